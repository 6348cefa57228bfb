//! Calls about one record: which one is meant, its fields, and those like it.

use std::sync::LazyLock;

use collex_protocol::{Field, FieldRole, Fit, Record, RecordRef};
use itertools::Itertools;
use regex::Regex;
use serde_json::{Value, json};

use super::{Halt, Plan, WHICH_RECORD, words};
use crate::builtin::{
    call::{Looking, ShortCall, Target, Words},
    evidence::{self, Evidence},
    facts,
    message::{cues, is_subject, topics, wording},
    names,
    scene::Shown,
    speech::Filling,
};

/// "That bee", "the ship one", and in the last group a mere "the ship".
static POINTING: LazyLock<Regex> =
    LazyLock::new(|| cues::whole_words(r"(?:that|this) (\w+)|the (\w+) one|one with (?:the |an? )?(\w+)|the (\w+)"));

impl<'a> Plan<'a> {
    pub(super) fn details(&mut self, target: &Target) -> Result<(), Halt> {
        match self.scene.pointed_at(target) {
            Some(Shown::Collection(_)) => return self.about(target),
            Some(Shown::Idea(theme, _)) => return self.search(Some(&Words::plain(theme)), None),
            _ => {}
        }
        if matches!(self.scene.pointed_at(&Target::It), Some(Shown::Collection(_)))
            && self.message.says("that")
            && self.collection(target).is_some()
        {
            return self.about(target);
        }
        if let Target::Named(name) = target
            && let Some(collection) = names::whole_title(name.in_english(), &self.transcript.shelf.collections)
        {
            return self.about(&Target::Named(Words::plain(collection.name.as_str())));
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
        if let Some(records) = self.several(of) {
            self.facts_of_each(&records, topics);
            return Ok(());
        }
        // "What is the capital of France?" has the form of a question about a record.
        if let Target::Named(subject) = of
            && !topics.iter().any(|topic| facts::is_catalogued(topic, &self.transcript.shelf.collections))
            && self.in_view(subject).is_none()
            && self.message.code().is_none()
            && !self.message.says("two-steps")
            && !self.message.says("asks-whether")
        {
            return self.decline(subject);
        }
        let record = self.record(of)?;
        let is_undescribed = record.fields_of(FieldRole::Description).next().is_none() && !record.pictures.is_empty();
        if topics == ["description"] && is_undescribed {
            return self.look_at(Some(record), Looking::Caption);
        }
        self.speech.facts(record, self.transcript.shelf.collection(&record.collection), topics, self.message);
        self.open(record)
    }

    /// "Edges?" asks for no search if the record being talked about has a field of that name.
    pub(super) fn bare_label(&self) -> Option<String> {
        let record = self.transcript.shelf.records.get(self.scene.record.as_ref()?)?;
        let label = &evidence::named_in(record, &self.message.english).first()?.field.label;
        let words = facts::other_words(self.message);
        let is_all = match &words[..] {
            // As in "chemical formula?".
            [kind, last] if self.message.english.ends_with('?') && !is_subject(kind) => names::mentions(label, last),
            words => words.iter().all(|word| names::mentions(label, word)),
        };
        (is_all && self.scene.is_chosen() && !self.message.says("seeking")).then(|| label.clone())
    }

    /// Nor does "how many edges?" ask for a count of records. It gives that field's label, and whose field it is.
    pub(super) fn counted_field(&self) -> Option<(String, Target)> {
        let Self { message, scene, transcript, .. } = self;
        if !self.refinement.is_plain() || wording::names_records(&message.english) {
            return None;
        }
        let words = facts::other_words(message);
        let beside = |label: &str| words.iter().filter(|word| !names::mentions(label, word)).join(" ");
        let is_said = |label: &str| names::mentions(&message.english, label);
        let is_in_view = (scene.is_chosen() && !message.says("seeking")) || message.says("it");
        let record = scene.pointed_at(&Target::It).and_then(Shown::record).filter(|_| is_in_view);
        let mut own = self.shelved(record.into_iter()).into_iter().flat_map(|record| &record.fields);
        let is_number = |field: &Field| field.text().starts_with(char::is_numeric);
        if let Some(field) = own.find(|it| is_number(it) && is_said(&it.label) && beside(&it.label).is_empty()) {
            return Some((field.label.clone(), Target::It));
        }
        let counted = &message.english[cues::found(&message.english, "how-many-has").first()?.clone()];
        let mut fields = transcript.shelf.collections.iter().flat_map(|collection| &collection.fields);
        let field = fields.find(|it| topics::named(&it.label).is_none() && names::mentions(counted, &it.label))?;
        let name = Some(beside(&field.label)).filter(|name| !name.is_empty())?;
        Some((field.label.clone(), Target::Named(message.words(&name))))
    }

    /// The sentences that answer a "why" about a record in view.
    pub(super) fn reasons(&self, call: &ShortCall) -> Option<(&'a Record, Vec<Evidence<'a>>)> {
        let target = match call {
            _ if !self.message.says("cause") || self.scene.is_on_photo => return None,
            ShortCall::Fact { of: it, .. } | ShortCall::Look { task: Looking::Answer, at: it } => it,
            ShortCall::Details(it) => it,
            ShortCall::General(_) if self.message.says("it") => &Target::It,
            _ => return None,
        };
        let record = match target {
            Target::It => self.pointed_out().or_else(|| self.shelved(self.scene.record.iter()).pop())?,
            Target::Named(name) => self.in_view(name)?,
            _ => self.on_shelf(self.scene.pointed_at(target)?.record()?).ok()?,
        };
        let told = evidence::reasons(record, &facts::other_words(self.message));
        (!told.is_empty()).then_some((record, told))
    }

    pub(super) fn similar(&mut self, like: &Target, within: Option<&Target>) -> Result<(), Halt> {
        let within = within.and_then(|target| self.collection(target));
        let record = self.record(like)?;
        if self.message.says("same-maker") {
            return self.by_same_maker(record);
        }
        let like = self.transcript.handles.records.handle(&record.reference());
        let (collection, conditions) = (within.map(|it| &it.name), self.refinement.conditions());
        let results = if conditions.is_empty() {
            let compare = record.pictures.is_empty().then_some("titles");
            self.page("similar_records", json!({ "like": like, "compare": compare, "collection": collection }))?
        } else {
            self.page("search_records", json!({ "like": [like], "collection": collection, "where": conditions }))?
        };
        self.speech.say(if results.found.is_empty() { "similar-none" } else { "similar" }, &[Filling::Record(record)]);
        self.say_within(within);
        self.say_period();
        Ok(())
    }

    fn by_same_maker(&mut self, record: &Record) -> Result<(), Halt> {
        let Some(maker) = record.fields_of(FieldRole::Maker).find_map(|field| field.values.first()) else {
            self.speech.say("missing", &[Filling::Topic("maker"), Filling::Record(record)]);
            return Ok(());
        };
        let results = self.page("search_records", json!({ "where": [format!("maker={maker}")] }))?;
        self.speech.say("found", &[words(maker)]);
        self.offer_more(results);
        Ok(())
    }

    pub(super) fn photo(&mut self, tool: &'static str, arguments: Value, call: &ShortCall) -> Result<(), Halt> {
        let results = self.page(tool, arguments);
        if let ShortCall::Look { task, .. } = call {
            self.look_at(None, *task)?;
            self.speech.paragraph();
        }
        // The look is an answer even if the search failed.
        let results =
            results.map_err(|halt| if matches!(call, ShortCall::Look { .. }) { halt.or_done() } else { halt })?;
        let Some(first) = results.found.first().filter(|_| results.fit != Fit::Nearest) else {
            self.speech.say(if results.found.is_empty() { "similar-none" } else { "photo-nearest" }, &[]);
            return Ok(());
        };
        let (record, is_same) = (self.on_shelf(&first.record)?, results.fit == Fit::SameObject);
        self.speech.say(if is_same { "photo-same" } else { "photo-similar" }, &[Filling::Record(record)]);
        self.speech.paragraph();
        let collection = self.transcript.shelf.collection(&record.collection);
        match (call, collection) {
            (ShortCall::Look { .. }, _) => {}
            (ShortCall::Fact { topics, .. }, _) => self.speech.facts(record, collection, topics, self.message),
            (ShortCall::Collection(_), Some(collection)) => self.speech.collection(collection),
            _ if is_same => self.speech.main_fields(record),
            _ => {}
        }
        Ok(())
    }

    /// The record that is meant: one in view if it fits, or else the best of a search.
    pub(super) fn record(&mut self, target: &Target) -> Result<&'a Record, Halt> {
        self.record_among(target, None)
    }

    /// As [`record`](Self::record), with a limit on the cards of that search.
    pub(super) fn record_among(&mut self, target: &Target, limit: Option<u64>) -> Result<&'a Record, Halt> {
        let is_ordered =
            self.refinement.order.is_some() && !self.refinement.halves && !self.message.says("it") && limit.is_none();
        let name = match target {
            Target::Named(name) => self.refinement.without(name).filter(|name| !name.is_anything()),
            Target::It => None,
            _ => return self.on_shelf(self.scene.pointed_at(target).and_then(Shown::record).ok_or(WHICH_RECORD)?),
        };
        let name = match name {
            _ if is_ordered => return self.first_in_order(name.as_ref()),
            Some(name) => name,
            None => {
                return self
                    .pointed_out()
                    .map_or_else(|| self.on_shelf(self.scene.record.as_ref().ok_or(WHICH_RECORD)?), Ok);
            }
        };
        if let Some(record) = self.in_view(&name) {
            return Ok(record);
        }
        let results = self.matches(&name, None, limit)?;
        let found = self.shelved(results.found.iter().map(|found| &found.record));
        let named = names::records(&name, &found);
        // What only looks like the Mona Lisa has another painter; but "find a lion" asks for any that looks like one.
        let is_described = self.message.says("two-steps") && !name.in_english().split(' ').any(wording::is_capitalised);
        if named.is_empty() && results.total.is_none() && !is_described && !names::is_misspelt_in(&name, found.first())
        {
            self.speech.say("found-nearest", &[words(&name.own)]);
            return Err(Halt::Done);
        }
        if named.len() != 1 && found.len() > 1 {
            self.speech.say("record-best", &[]);
        }
        named.first().or(found.first()).copied().ok_or(WHICH_RECORD)
    }

    pub(super) fn shelved<'r>(&self, records: impl Iterator<Item = &'r RecordRef>) -> Vec<&'a Record> {
        records.filter_map(|record| self.transcript.shelf.records.get(record)).collect()
    }

    /// The record on show that has this name.
    fn in_view(&self, name: &Words) -> Option<&'a Record> {
        let is_sought =
            (self.message.says("two-steps") || self.message.says("how-many-has")) && !self.message.says("that");
        let in_view = self.shelved(self.scene.in_view().filter(|_| !is_sought));
        // "The Bedroom" is not the bedroom scene that happens to be on show, if it was not pointed at.
        let is_title = name.in_english().split(' ').any(wording::is_capitalised) && !self.message.says("that");
        let fitting = if is_title { names::titled_so(name, &in_view) } else { names::records(name, &in_view) };
        let earlier = || self.shelved(self.scene.ever_shown().filter(|_| !is_sought && !is_title));
        let it = || self.shelved(self.scene.record.iter().filter(|_| !is_sought)).pop();
        let is_pointed_at = |pointer| self.message.english.contains(&format!("{pointer} {}", name.in_english()));
        let is_common_noun = name.in_english().chars().all(char::is_lowercase);
        let is_it = || {
            wording::is_medium(name.in_english()) || (is_common_noun && ["this", "that"].into_iter().any(is_pointed_at))
        };
        fitting.first().copied().or_else(|| names::described(name, &earlier())).or_else(|| it().filter(|_| is_it()))
    }

    /// The record that "that bee" is, where the call only says "it".
    fn pointed_out(&self) -> Option<&'a Record> {
        // "Is that Roman?" is no reason to turn to a Roman one.
        if self.message.says("yes-no") {
            return None;
        }
        POINTING.captures_iter(&self.message.english).find_map(|found| {
            let is_mere = found.get(4).is_some();
            let word = found.iter().skip(1).flatten().next()?.as_str();
            if wording::is_small(word) || wording::is_medium(word) || (is_mere && self.scene.is_chosen()) {
                return None;
            }
            let records = if is_mere { self.scene.in_view().collect_vec() } else { self.scene.ever_shown().collect() };
            names::described(&Words::plain(word), &self.shelved(records.into_iter()))
        })
    }

    /// Makes the record the subject of the chat. Its fields are on the shelf already, so a limit is no obstacle.
    pub(super) fn open(&self, record: &Record) -> Result<(), Halt> {
        let handle = self.transcript.handles.records.handle(&record.reference());
        match self.tool("get_record", json!({ "record": handle })) {
            Err(call @ Halt::Call(..)) => Err(call),
            _ => Ok(()),
        }
    }
}
