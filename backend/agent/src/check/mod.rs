//! What a model's words pass through before they are logged: a sentence at a time, by rules, with no judge model.
//!
//! `sentences` cuts the stream, the same however it was chunked, and `layout` follows its lists and tables. For each
//! sentence, `markup` expands handles, `statement` finds the records it names, `claims` its values and the field each
//! is about, and `subject` the records each clause speaks of. `judge` holds the claims against what is `known`: a
//! record's fields in `support` and `credits`, counts in `totals`. `verdict` makes parts of what passed. The words of all ten
//! languages are data, read by `lexicon`.

mod amounts;
mod claims;
mod comparisons;
mod credits;
mod cue;
mod denials;
mod evidence;
mod figures;
mod general;
mod judge;
mod known;
mod layout;
mod lexicon;
mod markup;
mod names;
mod numerals;
mod reading;
mod rules;
mod sentences;
mod statement;
mod subject;
mod support;
mod tokens;
mod totals;
mod verdict;

use std::collections::HashSet;

use collex_models::{Doubt, Fault, Recorded, Transcript};
use collex_protocol::{Part, Turn};
pub(crate) use known::{notice, tongue_of};
pub(crate) use markup::is_backed;

use self::{
    known::Known,
    layout::Layout,
    lexicon::Tongue,
    markup::Marked,
    sentences::{CLOSE_GENERAL, OPEN_GENERAL},
    statement::Statement,
    subject::{Topic, best_fitting},
    tokens::spoken,
};

/// Why a sentence fails.
#[derive(Debug)]
struct Flaw {
    fault: Fault,
    words: String,
    instead: Vec<Recorded>,
}

impl Flaw {
    fn new(fault: Fault, words: impl Into<String>) -> Self {
        Self { fault, words: words.into(), instead: vec![] }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Passed(Vec<Part>),
    /// Follow it with [`Check::mend`] or [`Check::withhold`].
    Doubted(Doubt),
}

/// Where in an answer the check is.
#[derive(Debug, Clone)]
struct Place {
    layout: Layout,
    tongue: Tongue,
    is_in_general: bool,
    follows_general: bool,
}

/// The check of one reply.
pub struct Check {
    known: Known,
    place: Place,
    /// Text that is not yet a whole sentence.
    held: String,
    /// The space and list marker of the sentence in doubt.
    lead: String,
    /// The words of the sentences shown, and of those that came as mends.
    shown: HashSet<Vec<String>>,
    mends: HashSet<Vec<String>>,
    has_given_notice: bool,
    follows_gap: bool,
}

impl Check {
    pub fn new(transcript: &Transcript) -> Self {
        let tongue = tongue_of(&transcript.turns);
        let known = Known::new(transcript, tongue);
        let layout = Layout::new(opening_topic(&transcript.turns, &known, tongue));
        Self {
            known,
            place: Place { layout, tongue, is_in_general: false, follows_general: false },
            held: String::new(),
            lead: String::new(),
            shown: HashSet::new(),
            mends: HashSet::new(),
            has_given_notice: transcript.turns.last().is_some_and(|turn| turn.doubted.withheld > 0),
            follows_gap: false,
        }
    }

    pub fn push(&mut self, more: &str) {
        self.held.push_str(more);
    }

    /// Whether [`Check::next`] has anything to give. This is quick, which a verdict may not be.
    pub fn is_ready(&self, ended: bool) -> bool {
        sentences::first(&self.held, ended).is_some()
    }

    /// The verdict on the next whole sentence. Once the text has `ended`, whatever is left is one.
    pub fn next(&mut self, ended: bool) -> Option<Verdict> {
        let piece: String = self.held.drain(..sentences::first(&self.held, ended)?).collect();
        if let Some(space) = self.take_tag(&piece) {
            return Some(Verdict::Passed(space));
        }
        let (lead, sentence) = self.place.layout.enter(&piece);
        // A model may mend more than it was asked to, and so have said this already.
        if self.mends.remove(&spoken(sentence)) {
            return Some(Verdict::Passed(vec![]));
        }
        Some(match self.place.check(sentence, &self.known) {
            Ok(parts) => {
                self.shown.insert(spoken(sentence));
                self.follows_gap &= sentence.is_empty();
                Verdict::Passed(led_by(lead, parts))
            }
            Err(Flaw { fault, words, instead }) => {
                self.lead = lead.into();
                Verdict::Doubted(Doubt { sentence: sentence.into(), fault, words, instead })
            }
        })
    }

    /// Takes note of a `general` tag, and gives the space before it.
    fn take_tag(&mut self, piece: &str) -> Option<Vec<Part>> {
        let tag = [OPEN_GENERAL, CLOSE_GENERAL].into_iter().find(|tag| piece.trim().eq_ignore_ascii_case(tag))?;
        self.place.is_in_general = tag == OPEN_GENERAL;
        Some(led_by(&piece[..piece.len() - tag.len()], vec![]))
    }

    /// The parts that replace the sentence in doubt, if all that is new in `text` passes.
    pub fn mend(&mut self, text: &str) -> Option<Vec<Part>> {
        let before = self.place.clone();
        let mended = self.try_mend(text);
        self.place.is_in_general = before.is_in_general;
        if mended.is_none() {
            self.place = before;
        }
        mended
    }

    fn try_mend(&mut self, text: &str) -> Option<Vec<Part>> {
        let (mut parts, mut said) = (vec![], vec![]);
        for piece in sentences::all(text.trim()) {
            if self.take_tag(piece).is_some() {
                continue;
            }
            // It takes the doubted sentence's place in the layout, whatever markers it comes with.
            let (_, sentence) = Layout::new(Topic::default()).enter(piece);
            let words = spoken(sentence);
            if words.is_empty() || self.shown.contains(&words) {
                continue;
            }
            let lead = if parts.is_empty() {
                &self.lead
            } else if self.place.layout.line.is_row {
                "\n"
            } else {
                " "
            };
            parts.extend(led_by(lead, self.place.check(sentence, &self.known).ok()?));
            said.push(words);
        }
        self.shown.extend(said.iter().cloned());
        self.mends.extend(said);
        self.follows_gap &= parts.is_empty();
        Some(parts).filter(|parts| !parts.is_empty())
    }

    /// What stands for the sentence in doubt: the turn's one notice, or after that a mark for each gap.
    pub fn withhold(&mut self) -> Vec<Part> {
        let gap = match std::mem::replace(&mut self.has_given_notice, true) {
            false => Part::Notice { text: format!("({})", self.place.tongue.notice("withheld")) },
            true => Part::Withheld,
        };
        match std::mem::replace(&mut self.follows_gap, true) {
            true if !self.lead.contains('\n') => vec![],
            _ => led_by(&self.lead, vec![gap]),
        }
    }
}

fn led_by(lead: &str, mut parts: Vec<Part>) -> Vec<Part> {
    match parts.first_mut() {
        Some(Part::Text { text } | Part::General { text }) => text.insert_str(0, lead),
        _ if lead.is_empty() => {}
        _ => parts.insert(0, Part::Text { text: lead.into() }),
    }
    parts
}

/// What an answer is about before it names anything: what its turn opened, or the question names, or is in view.
fn opening_topic(turns: &[Turn], known: &Known, tongue: Tongue) -> Topic {
    let Some((turn, earlier)) = turns.split_last() else { return Topic::default() };
    let question = Marked { text: turn.question.text.clone(), handles: vec![] };
    let question = Statement::new(&question, known, tongue, &[], false);
    let asked_about: Vec<usize> = question.mentions.iter().flat_map(|mention| mention.records.clone()).collect();
    let has_results = turn.outcomes().any(|outcome| !outcome.records().is_empty());
    let before = earlier.last().filter(|_| !has_results).map(|last| [known.opened(last), known.spoken_of(last)]);
    let before = before.into_iter().flatten().find(|records| !records.is_empty()).unwrap_or_default();
    let described = best_fitting(known, &question.reading.keys(question.reading.all()), &before);
    let described = described.filter(|records| !has_results || records.len() == 1).unwrap_or_default();
    let choices = [known.opened(turn), asked_about, described, before, known.view.clone()];
    let records = choices.into_iter().find(|records| !records.is_empty()).unwrap_or_default();
    let collection = turn.outcomes().rev().find_map(|outcome| match outcome.collections() {
        [only] if !has_results => known.handles.collections.all().iter().position(|name| name == only),
        _ => None,
    });
    Topic { group: records.clone(), records, collection, lists_holdings: false }
}
