//! Carries out a short call: which real tools it takes, and what to say of their outcomes.
//!
//! Each call is written as straight-line code and run again from the top at every step of the turn. A tool that has
//! already been called gives its outcome; the first that has not ends the step with [`Halt::Call`]. So nothing is
//! kept between steps, and the model runs once a turn.

mod collections;
mod counting;
mod finding;
mod keeping;
mod looking;
mod record;
mod several;
mod sifting;

use collex_protocol::{Fit, Found, Outcome, Part, Record, RecordRef, Turn};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    call::{ShortCall, Target},
    message::{Message, refinement::Refinement},
    scene::Scene,
    speech::{Filling, Speech},
};
use crate::Transcript;

pub enum Next {
    /// These tools, side by side.
    Call(Vec<(&'static str, Value)>),
    Say(Vec<Part>),
}

enum Halt {
    Call(Vec<(&'static str, Value)>),
    /// Say this stock sentence, and nothing else.
    Instead(&'static str),
    /// The answer so far is all there is to say.
    Done,
}

const FAILED: Halt = Halt::Instead("failed");
const WHICH_RECORD: Halt = Halt::Instead("which-record");
const WHICH_COLLECTION: Halt = Halt::Instead("which-collection");

/// A page of records.
#[derive(Clone, Copy)]
struct Results<'a> {
    found: &'a [Found],
    total: Option<u64>,
    fit: Fit,
}

struct Plan<'a> {
    transcript: &'a Transcript,
    turn: &'a Turn,
    scene: &'a Scene,
    message: &'a Message,
    refinement: Refinement,
    /// The call follows up the search or count before.
    follows: bool,
    speech: Speech,
}

/// The call that looks for the object in the message's photo. Words cannot change it, so it need not wait for the model.
pub fn photo_search(transcript: &Transcript, turn: &Turn) -> Option<(&'static str, Value)> {
    let photo = transcript.handles.photos.handle(turn.question.photo.as_ref()?)?;
    Some(("similar_records", json!({ "like": photo })))
}

pub fn next(
    transcript: &Transcript,
    scene: &Scene,
    message: &Message,
    call: &ShortCall,
    refinement: Refinement,
    follows: bool,
) -> Next {
    let turn = transcript.turns.last().expect("there is a question");
    let mut plan =
        Plan { transcript, turn, scene, message, refinement, follows, speech: Speech::new(message.language) };
    let ended = match photo_search(transcript, turn) {
        Some((tool, arguments)) => plan.photo(tool, arguments, call),
        None => plan.carry_out(call),
    };
    match ended {
        Err(Halt::Call(calls)) => return Next::Call(calls),
        Err(Halt::Instead(sentence)) => {
            plan.speech = Speech::new(message.language);
            plan.speech.say(sentence, &[]);
        }
        Ok(()) | Err(Halt::Done) => {}
    }
    Next::Say(plan.speech.finish())
}

impl<'a> Plan<'a> {
    fn carry_out(&mut self, call: &ShortCall) -> Result<(), Halt> {
        match call {
            ShortCall::Help => Err(Halt::Instead("help")),
            ShortCall::Hello => Err(Halt::Instead("hello")),
            ShortCall::Thanks => Err(Halt::Instead("thanks")),
            ShortCall::Unclear
            | ShortCall::General(_)
            | ShortCall::Search { .. }
            | ShortCall::Details(Target::Named(_))
                if let Some(label) = self.bare_label() =>
            {
                self.facts(&[label], &Target::It)
            }
            ShortCall::Count { within: None | Some(Target::It), .. }
                if let Some((label, of)) = self.counted_field() =>
            {
                self.facts(&[label], &of)
            }
            _ if let Some((record, told)) = self.reasons(call) => {
                self.speech.quotes(record, &told);
                self.open(record)
            }
            ShortCall::Unclear | ShortCall::Also(_) | ShortCall::Narrow(_) => Err(Halt::Instead("unclear")),
            ShortCall::General(subject) => self.decline(subject),
            _ if self.transcript.shelf.collections.is_empty() => Err(Halt::Instead("empty")),
            ShortCall::Search { words, within } => self.search(words.as_ref(), within.as_ref()),
            ShortCall::Count { words, within } => self.count(words.as_ref(), within.as_ref()),
            ShortCall::More => self.more(),
            ShortCall::Similar { like, within } => self.similar(like, within.as_ref()),
            // "The oldest clock" is no title to look up.
            ShortCall::Details(Target::Named(words)) if self.refinement.order.is_some() => {
                self.search(Some(words), None)
            }
            ShortCall::Look { task, at } => self.look(*task, at),
            ShortCall::Again => self.look_again(),
            ShortCall::Compare(targets) => self.compare(targets),
            ShortCall::Kin(target) => self.kin(target),
            ShortCall::Details(target) => self.details(target),
            ShortCall::Fact { topics, of } => self.facts(topics, of),
            ShortCall::Collection(target) => self.about(target),
            ShortCall::Collections(words) => self.collections(words.as_ref()),
            ShortCall::Statistics => self.count(None, None),
            ShortCall::Save(targets) => self.save(targets),
            ShortCall::Lesson(topic) => self.lesson(topic.as_ref()),
            ShortCall::Ideas(topic) => self.ideas(topic.as_ref()),
        }
    }

    /// The outcome of this call, unless it failed.
    fn tool(&self, name: &'static str, arguments: Value) -> Result<&'a Outcome, Halt> {
        Some(self.outcome(name, arguments)?).filter(|it| !matches!(it, Outcome::Failed { .. })).ok_or(FAILED)
    }

    /// Null arguments and empty lists are left out.
    fn outcome(&self, name: &'static str, mut arguments: Value) -> Result<&'a Outcome, Halt> {
        if let Value::Object(arguments) = &mut arguments {
            arguments.retain(|_, value| !value.is_null() && *value != json!([]));
        }
        let made = self.turn.calls().find(|call| call.request.name == name && call.request.arguments == arguments);
        match made.map(|call| &call.outcome) {
            Some(Some(outcome)) => Ok(outcome),
            None if !self.transcript.must_answer => Err(Halt::Call(vec![(name, arguments)])),
            _ => Err(Halt::Instead("cut-short")),
        }
    }

    fn page(&self, tool: &'static str, arguments: Value) -> Result<Results<'a>, Halt> {
        let Outcome::Records { records, total, fit } = self.tool(tool, arguments)? else { return Err(FAILED) };
        Ok(Results { found: records, total: *total, fit: *fit })
    }

    fn on_shelf(&self, record: &RecordRef) -> Result<&'a Record, Halt> {
        self.transcript.shelf.records.get(record).ok_or(WHICH_RECORD)
    }
}

impl Halt {
    /// For a call that the answer can do without.
    fn or_done(self) -> Self {
        if matches!(self, Self::Call(..)) { self } else { Self::Done }
    }
}

/// All these results, for which the calls that are still wanting are made in one step.
fn together<T>(results: impl Iterator<Item = Result<T, Halt>>) -> Result<Vec<T>, Halt> {
    let (mut done, mut calls) = (vec![], vec![]);
    for result in results {
        match result {
            Ok(value) => done.push(value),
            Err(Halt::Call(more)) => calls.extend(more),
            Err(other) => return Err(other),
        }
    }
    let calls = calls.into_iter().unique_by(|(name, arguments)| (*name, arguments.to_string())).collect_vec();
    if calls.is_empty() { Ok(done) } else { Err(Halt::Call(calls)) }
}

fn words(text: &str) -> Filling<'_> {
    Filling::Quoted("words", text)
}
