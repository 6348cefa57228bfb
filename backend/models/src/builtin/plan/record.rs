//! Calls about one record: which one is meant, its fields, and its kin.

use collex_protocol::{Fit, Record};
use serde_json::{Value, json};

use super::{Halt, Plan, WHICH_RECORD, sifting::Sifted, words};
use crate::builtin::{
    call::{ShortCall, Target, Words},
    facts, names,
    scene::Shown,
    speech::Filling,
};

impl<'a> Plan<'a> {
    pub(super) fn details(&mut self, target: &Target) -> Result<(), Halt> {
        match self.scene.pointed_at(target) {
            Some(Shown::Collection(_)) => return self.about(target),
            Some(Shown::Idea(theme, _)) => {
                return self.search(Some(&Words { own: theme.clone(), english: None }), None);
            }
            _ => {}
        }
        let record = self.record(target)?;
        self.speech.overview(record);
        self.open(record)
    }

    pub(super) fn facts(&mut self, topics: &[String], of: &Target) -> Result<(), Halt> {
        if matches!(self.scene.pointed_at(of), Some(Shown::Collection(_)))
            && (*of != Target::It || self.scene.record.is_none())
        {
            return self.about(of);
        }
        // "What is the capital of France?" has the form of a question about a record.
        if let Target::Named(subject) = of
            && !topics.iter().any(|topic| facts::is_catalogued(topic, &self.transcript.shelf.collections))
            && self.in_view(subject).is_none()
        {
            return self.decline(subject);
        }
        let record = self.record(of)?;
        self.speech.facts(record, self.transcript.shelf.collection(&record.collection), topics);
        self.open(record)
    }

    pub(super) fn similar(&mut self, like: &Target, within: Option<&Target>) -> Result<(), Halt> {
        let within = within.and_then(|target| self.collection(target));
        let record = self.record(like)?;
        let like = self.transcript.handles.records.handle(&record.reference());
        let compare = record.pictures.is_empty().then_some("titles");
        let arguments = json!({ "like": like, "compare": compare, "collection": within.map(|it| &it.name) });
        let none = self.page("similar_records", arguments)?.found.is_empty();
        self.speech.say(if none { "similar-none" } else { "similar" }, &[Filling::Record(record)]);
        self.say_within(within);
        Ok(())
    }

    pub(super) fn photo(&mut self, tool: &'static str, arguments: Value, call: &ShortCall) -> Result<(), Halt> {
        let results = self.page(tool, arguments)?;
        let record = self.on_shelf(&results.found.first().ok_or(Halt::Instead("similar-none"))?.record)?;
        let sentence = match results.fit {
            Fit::SameObject => "photo-same",
            Fit::Similar | Fit::Matches => "photo-similar",
            Fit::Nearest => return Err(Halt::Instead("photo-nearest")),
        };
        self.speech.say(sentence, &[Filling::Record(record)]);
        self.speech.paragraph();
        let collection = self.transcript.shelf.collection(&record.collection);
        match (call, collection) {
            (ShortCall::Fact { topics, .. }, _) => self.speech.facts(record, collection, topics),
            (ShortCall::Collection(_), Some(collection)) => self.speech.collection(collection),
            _ if results.fit == Fit::SameObject => self.speech.main_fields(record),
            _ => {}
        }
        Ok(())
    }

    /// The record that is meant: one in view if it fits, or else the best of a search.
    fn record(&mut self, target: &Target) -> Result<&'a Record, Halt> {
        let shelved = |record| self.transcript.shelf.records.get(record);
        let name = match target {
            Target::Named(name) => name,
            Target::It => return self.on_shelf(self.scene.record.as_ref().ok_or(WHICH_RECORD)?),
            _ => return self.on_shelf(self.scene.pointed_at(target).and_then(Shown::record).ok_or(WHICH_RECORD)?),
        };
        if let Some(record) = self.in_view(name) {
            return Ok(record);
        }
        let results = self.matches(name, &Sifted::under(self.refinement.conditions()))?;
        let found: Vec<_> = results.found.iter().filter_map(|found| shelved(&found.record)).collect();
        let named = names::record(name, &found);
        // What only looks like the Mona Lisa has another painter.
        if named.is_none() && results.total.is_none() {
            self.speech.say("found-nearest", &[words(&name.own)]);
            return Err(Halt::Done);
        }
        if named.is_none() && found.len() > 1 {
            self.speech.say("record-best", &[]);
        }
        named.or(found.first().copied()).ok_or(WHICH_RECORD)
    }

    fn in_view(&self, name: &Words) -> Option<&'a Record> {
        let records = self.scene.records.iter().filter_map(|record| self.transcript.shelf.records.get(record));
        names::record(name, &records.collect::<Vec<_>>())
    }

    /// Makes the record the subject of the chat. Its fields are on the shelf already, so a limit is no obstacle.
    fn open(&self, record: &Record) -> Result<(), Halt> {
        let handle = self.transcript.handles.records.handle(&record.reference());
        match self.tool("get_record", json!({ "record": handle })) {
            Err(call @ Halt::Call(..)) => Err(call),
            _ => Ok(()),
        }
    }
}
