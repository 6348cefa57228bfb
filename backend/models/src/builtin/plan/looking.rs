//! Looking at a record's picture or at the visitor's photo. What was seen is always said to be machine-read.

use std::sync::LazyLock;

use collex_protocol::{LookTask, Outcome, Part, Record, Sight};
use itertools::Itertools;
use regex::Regex;
use serde_json::{Value, json};

use super::{FAILED, Halt, Plan, WHICH_RECORD};
use crate::builtin::{
    call::{Looking, Target},
    evidence, facts,
    message::{cues, topics, wording},
    names,
    speech::Filling,
};

const MOST_NAMES: usize = 4;

/// A place in the list means nothing to whoever sees one picture.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let place = r"(?:the )?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|last|[1-8](?:st|nd|rd|th))";
    cues::whole_words(&format!(r"{place}(?: (?:one|picture|photo|image|painting|object))?|(?:number |no\. ?|#)[1-8]"))
});
static VIEW: LazyLock<Regex> = LazyLock::new(|| {
    cues::whole_words(
        "(back|side|top|profile|dorsal|front|detail) (?:view|picture|photo)|on the (back|reverse|underside)",
    )
});

impl<'a> Plan<'a> {
    pub(super) fn look(&mut self, task: Looking, at: &Target) -> Result<(), Halt> {
        let has_photo = !self.transcript.handles.photos.all().is_empty();
        let is_photo = self.turn.question.photo.is_some()
            || (has_photo && self.message.says("my-photo"))
            || (*at == Target::It && self.scene.is_on_photo);
        // "That bird" and "the tallest tree" are then things in its picture, and no other records.
        let stays = *at == Target::It && self.scene.is_chosen() && matches!(task, Looking::Answer | Looking::Point);
        let record = match &self.scene.record {
            _ if is_photo => None,
            Some(record) if stays => Some(self.on_shelf(record)?),
            _ => Some(self.record(at)?),
        };
        // "How many faces does it have?" needs no look if there is a field for just that.
        if let (Some(record), Looking::Answer) = (record, task)
            && let [told] = &evidence::named_in(record, &self.message.english)[..]
            && !self.message.says("look")
            && facts::other_words(self.message).iter().all(|word| names::mentions(&told.field.label, word))
        {
            self.speech.facts(record, None, std::slice::from_ref(&told.field.label), self.message);
            return self.open(record);
        }
        self.look_at(record, task)
    }

    /// `None` is the latest photo.
    pub(super) fn look_at(&mut self, record: Option<&'a Record>, task: Looking) -> Result<(), Halt> {
        let text = &self.message.english;
        let mut arguments = match task {
            Looking::Answer if self.message.language.is_english() => {
                json!({ "task": "answer", "question": PLACE.replace(text, "it"), "asked": self.message.original() })
            }
            // The tool has it translated only for a model that needs that.
            Looking::Answer => json!({ "task": "answer", "asked": self.message.original() }),
            Looking::Caption => json!({ "task": "caption", "detailed": !self.message.says("brief") }),
            Looking::Read => json!({ "task": "read" }),
            Looking::Point => {
                let rest = PLACE.replace(&cues::blanked(text, cues::found(text, "pointing")), ",").into_owned();
                let names = wording::phrases(&rest, &[]).into_iter().take(MOST_NAMES);
                json!({ "task": "detect", "names": names.collect_vec() })
            }
        };
        let view = VIEW.captures(text).and_then(|found| found.get(1).or(found.get(2)));
        arguments["view"] = json!(view.filter(|_| record.is_some()).map(|view| view.as_str()));
        self.tell_sight(record, arguments)?;
        if let (Some(record), Looking::Answer) = (record, task) {
            self.add_catalogue(record);
        }
        Ok(())
    }

    pub(super) fn look_again(&mut self) -> Result<(), Halt> {
        let Some(sight) = &self.scene.sight else {
            let can_look = self.scene.record.is_some() || self.scene.is_on_photo;
            let wants_look = can_look && self.message.says("look");
            return if wants_look { self.look(Looking::Caption, &Target::It) } else { Err(Halt::Instead("sure")) };
        };
        let record = sight.record.as_ref().map(|record| self.on_shelf(record)).transpose()?;
        let task = match sight.look.task {
            LookTask::Answer { .. } => "answer",
            LookTask::Caption { .. } => "caption",
            LookTask::Read => "read",
            LookTask::Detect { .. } => "detect",
        };
        let detailed = (sight.look.task == LookTask::Caption { detailed: true }).then_some(true);
        self.tell_sight(record, json!({ "task": task, "detailed": detailed, "again": true }))
    }

    fn tell_sight(&mut self, record: Option<&Record>, mut arguments: Value) -> Result<(), Halt> {
        let handles = &self.transcript.handles;
        let picture = match record {
            Some(record) if record.pictures.is_empty() => {
                self.speech.say("no-picture", &[Filling::Record(record)]);
                return self.open(record);
            }
            Some(record) => handles.records.handle(&record.reference()),
            None => handles.photos.all().last().and_then(|photo| handles.photos.handle(photo)),
        };
        arguments["picture"] = picture.ok_or(WHICH_RECORD)?.into();
        match self.outcome("look_at_picture", arguments)? {
            Outcome::Seen(sight) => self.say_sight(record, sight),
            Outcome::Failed { message } => {
                let cause = format!("{}.", message.trim_end_matches('.'));
                self.speech.say("look-failed", &[Filling::Quoted("cause", &cause)]);
            }
            _ => return Err(FAILED),
        }
        Ok(())
    }

    fn say_sight(&mut self, record: Option<&Record>, sight: &Sight) {
        match record {
            _ if sight.text.is_empty() && sight.look.task == LookTask::Read => {
                return self.speech.say("look-no-text", &[]);
            }
            _ if sight.text.is_empty() => return self.speech.say("look-not-found", &[]),
            _ if sight.look.again => self.speech.say("look-again", &[]),
            Some(record) => self.speech.say("look", &[Filling::Record(record)]),
            None => self.speech.say("look-photo", &[]),
        }
        self.speech.paragraph();
        self.speech.part(Part::Seen { sight: Box::new(sight.clone()) });
        self.speech.paragraph();
        if !sight.boxes.is_empty() {
            self.speech.say(if sight.approximate { "look-roughly" } else { "look-marked" }, &[]);
        }
        if sight.english_only && !self.message.language.is_english() {
            self.speech.say("look-english", &[]);
        }
    }

    /// A curator's words on the matter are worth more than a small model's glance.
    fn add_catalogue(&mut self, record: &Record) {
        let (text, words) = (&self.message.english, facts::other_words(self.message));
        let mut told = evidence::named_in(record, text);
        if told.is_empty() && words.is_empty() {
            told.extend(topics::asked(text).0.into_iter().flat_map(|topic| evidence::on(record, topic, &[])).take(2));
        } else if told.is_empty() {
            told.extend(evidence::quoted(record, &words).into_iter().take(2));
        }
        if !told.is_empty() {
            self.speech.paragraph();
            self.speech.say("look-catalogue", &[]);
            self.speech.evidence(record, &told);
        }
    }
}
