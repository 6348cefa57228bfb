//! Calls that leave something behind: records on a list, and a lesson.

use collex_protocol::{Outcome, Record, Turn};
use itertools::Itertools;
use serde_json::json;

use super::{Halt, Plan, WHICH_RECORD, words};
use crate::builtin::{
    call::{Target, Words},
    earlier_call,
    message::keeping::Particulars,
    names,
    scene::Shown,
    speech::Filling,
};

impl<'a> Plan<'a> {
    pub(super) fn save(&mut self, targets: &[Target]) -> Result<(), Halt> {
        let wish = Particulars::of_saving(self.message);
        if wish.wants_other {
            return Err(Halt::Instead("list-elsewhere"));
        }
        let records = self.meant(targets, &wish)?;
        match self.outcome("save_to_list", json!({ "records": self.handles(&records), "list": wish.list }))? {
            Outcome::Saved { title, .. } => match records[..] {
                [only] => self.speech.say("saved-one", &[Filling::Record(only), words(title)]),
                _ => self.speech.say("saved", &[words(title)]),
            },
            failed => self.say_why("saving-failed", failed),
        }
        Ok(())
    }

    pub(super) fn lesson(&mut self, topic: Option<&Words>) -> Result<(), Halt> {
        let wish = Particulars::of_lesson(self.message);
        let (named, places) = (wish.collection().0, wish.places(self.scene.listed()));
        let within = named.as_ref().and_then(|target| self.collection(target));
        // A name that is no collection's says what the lesson is about.
        let topic = topic.or(if let (Some(Target::Named(name)), None) = (&named, within) { Some(name) } else { None });
        let list = wish.list.as_deref().or_else(|| self.saved_to().filter(|_| self.message.says("my-list")));
        let language = wish.language.unwrap_or(self.message.language).tag();
        let mut arguments = json!({ "age": wish.age, "minutes": wish.minutes, "language": language, "list": list });
        arguments["topic"] = json!(topic.map(|topic| &topic.own).or(within.map(|it| &it.title)));

        let has_records = self.scene.list().next().is_some() || self.scene.record.is_some();
        let points = wish.is_of_these || !places.is_empty() || topic.is_none() && within.is_none();
        match topic {
            _ if list.is_some() => {}
            // It was filled by the button, or in another chat.
            _ if places.is_empty() && wish.is_of_own_list => arguments["latest_list"] = true.into(),
            _ if points && has_records => {
                let records = self.meant(&places, &wish)?;
                arguments["records"] = json!(self.handles(&records));
                let in_view = self.lesson_in_view().filter(|_| topic.is_none());
                if let Some(Outcome::Lesson { topic, age, minutes, .. }) = in_view {
                    if places.is_empty() && wish.age.is_none() && wish.minutes.is_none() && wish.language.is_none() {
                        return Err(Halt::Instead("lesson-has-all"));
                    }
                    arguments["topic"] = json!(topic);
                    arguments["age"] = wish.age.unwrap_or((*age).into()).into();
                    arguments["minutes"] = wish.minutes.unwrap_or((*minutes).into()).into();
                } else if arguments["topic"].is_null() {
                    arguments["topic"] =
                        self.last_sought().unwrap_or_else(|| records[0].collection_title.clone()).into();
                }
            }
            None if within.is_none() => return Err(Halt::Instead("lesson-topic")),
            _ => {
                let query = topic.map(|topic| self.in_catalogue(topic, within)).transpose()?;
                arguments["query"] = json!(query.filter(|query| arguments["topic"] != **query));
                arguments["collection"] = json!(within.map(|it| &it.name));
            }
        }
        match self.outcome("make_lesson", arguments)? {
            Outcome::Lesson { topic, age, minutes, .. } => {
                let (age, minutes) = (age.to_string(), minutes.to_string());
                self.speech
                    .say("lesson", &[words(topic), Filling::Quoted("age", &age), Filling::Quoted("minutes", &minutes)]);
            }
            failed => self.say_why("lesson-failed", failed),
        }
        Ok(())
    }

    /// At least one record. Without targets, those in view.
    fn meant(&mut self, targets: &[Target], wish: &Particulars) -> Result<Vec<&'a Record>, Halt> {
        let listed = self.shelved(self.scene.list());
        let mut records = match targets {
            [] if wish.rest.says("both") && listed.len() != 2 && self.scene.chosen.len() > 1 => {
                self.shelved(self.scene.chosen[..2].iter().rev())
            }
            [] if listed.is_empty() => self.shelved(self.scene.record.iter()),
            [] => listed,
            // "All the Roman ones"
            [Target::Named(name)] if wish.rest.says("all-of") => {
                listed.into_iter().filter(|record| names::described(name, &[record]).is_some()).collect()
            }
            _ => vec![],
        };
        for target in if records.is_empty() { targets } else { &[] } {
            match target {
                Target::Named(_) => records.push(self.record_among(target, Some(1))?),
                Target::It => records.extend(self.shelved(self.scene.record.iter())),
                place => records.extend(self.shelved(self.scene.pointed_at(place).and_then(Shown::record).into_iter())),
            }
        }
        Some(records.into_iter().unique_by(|it| it.reference()).collect_vec())
            .filter(|it| !it.is_empty())
            .ok_or(WHICH_RECORD)
    }

    fn handles(&self, records: &[&Record]) -> Vec<String> {
        records.iter().filter_map(|record| self.transcript.handles.records.handle(&record.reference())).collect()
    }

    /// Latest first.
    fn earlier(&self) -> impl Iterator<Item = &'a Turn> + use<'a> {
        self.transcript.turns.iter().rev().skip(1)
    }

    /// The title of the list that this chat last saved to.
    fn saved_to(&self) -> Option<&'a str> {
        self.earlier().flat_map(Turn::outcomes).find_map(|outcome| match outcome {
            Outcome::Saved { title, .. } => Some(title.as_str()),
            _ => None,
        })
    }

    /// The lesson whose objects are the latest list.
    fn lesson_in_view(&self) -> Option<&'a Outcome> {
        let mut outcomes = self.earlier().flat_map(|turn| turn.outcomes().rev());
        let listing =
            outcomes.find(|it| matches!(it, Outcome::Lesson { .. } | Outcome::Records { .. } | Outcome::Ideas { .. }));
        listing.filter(|it| matches!(it, Outcome::Lesson { .. }))
    }

    /// The visitor's words for the latest search.
    fn last_sought(&self) -> Option<String> {
        Some(self.earlier().filter_map(earlier_call).find_map(|call| call.sought())?.0?.own)
    }

    fn say_why(&mut self, sentence: &str, failed: &Outcome) {
        let cause = if let Outcome::Failed { message } = failed { message.as_str() } else { "" };
        self.speech.say(sentence, &[Filling::Quoted("cause", cause)]);
    }
}
