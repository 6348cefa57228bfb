//! A tool's outcome as a remote model reads it: a sentence of ours, then the catalogue's text as JSON lines.
//!
//! Things go by their handles. Ids and web addresses are left out, and so is whatever is not on the shelf.

use std::sync::LazyLock;

use collex_protocol::{
    Collection, CollectionName, Count, Field, FieldRole, Handles, Idea, Outcome, Record, Shelf, Sight,
};
use itertools::Itertools;
use regex::Regex;
use serde_json::{Map, Value, json};

use super::excerpt::{excerpt, is_asked_about};

/// How much of a result is put to the model. Less is used as the context fills.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Full,
    Brief,
    Least,
}

/// In characters.
#[derive(Clone, Copy)]
struct Room {
    each: usize,
    all: usize,
}

impl Detail {
    fn in_a_list(self) -> Room {
        match self {
            Self::Full => Room { each: 120, all: 480 },
            Self::Brief => Room { each: 60, all: 160 },
            Self::Least => Room { each: 60, all: 0 },
        }
    }

    fn alone(self) -> Room {
        match self {
            Self::Full => Room { each: 2000, all: 8000 },
            Self::Brief => Room { each: 300, all: 2000 },
            Self::Least => Room { each: 80, all: 600 },
        }
    }
}

pub(super) struct Results<'a> {
    pub handles: &'a Handles,
    pub shelf: &'a Shelf,
    pub detail: Detail,
    /// Sentences with these words are the last to be cut from a long field.
    pub asked: &'a str,
}

impl Results<'_> {
    /// `None` stands for a call that never returned.
    pub fn render(&self, outcome: Option<&Outcome>) -> String {
        let gone = || (json!({ "kind": "gone" }), vec![]);
        let (facts, lines): (Value, Vec<Value>) = match outcome {
            None => (json!({ "kind": "cancelled" }), vec![]),
            Some(Outcome::Seen(sight)) if sight.is_on(self.shelf) => self.seen(sight),
            Some(Outcome::Seen(_)) => gone(),
            Some(saved @ Outcome::Saved { title, .. }) => self.kept(saved, json!({ "kind": "saved" }), "list", title),
            Some(lesson @ Outcome::Lesson { topic, age, minutes, .. }) => {
                self.kept(lesson, json!({ "kind": "lesson", "age": age, "minutes": minutes }), "topic", topic)
            }
            Some(Outcome::Compared(comparison)) => {
                let records =
                    comparison.records.iter().filter_map(|record| self.shelf.records.get(record)).collect_vec();
                let odd = comparison.odd_one_out.as_ref().filter(|_| records.len() == comparison.records.len());
                let room = self.detail.alone();
                let room = Room { each: room.each.min(300), all: room.all / comparison.records.len().max(1) };
                let lines = records.iter().map(|record| self.whole_record(record, room));
                let facts = json!({ "kind": "compared", "odd": odd.and_then(|odd| self.handles.records.handle(odd)) });
                (facts, lines.chain(self.collections_of(&records)).collect())
            }
            Some(Outcome::Failed { message }) => (json!({ "kind": "failed", "message": clip(message, 600) }), vec![]),
            Some(Outcome::Statistics(all)) => {
                let [collections, records, pictures] =
                    [all.collections, all.records, all.pictures].map(|n| self.count(n));
                let facts = json!({ "kind": "statistics", "collections": collections, "records": records, "pictures": pictures });
                (facts, vec![])
            }
            Some(Outcome::Count(count)) => self.counted(count),
            Some(Outcome::Connections { connections }) => {
                let lines = connections.iter().filter_map(|kin| {
                    let mut line = self.listed_record(self.shelf.records.get(&kin.found.record)?);
                    line["reason"] = json!(kin.reason);
                    Some(line)
                });
                let lines = lines.collect_vec();
                (json!({ "kind": "connections", "shown": lines.len() }), lines)
            }
            Some(Outcome::Collections { collections, total }) => {
                let lines = collections.iter().filter_map(|name| self.listed_collection(name)).collect_vec();
                (json!({ "kind": "collections", "total": self.count(*total), "shown": lines.len() }), lines)
            }
            Some(Outcome::Collection { collection }) => match self.shelf.collection(collection) {
                Some(collection) => (json!({ "kind": "collection" }), vec![self.whole_collection(collection)]),
                None => gone(),
            },
            Some(Outcome::Records { records, total, fit }) => {
                let records = records.iter().filter_map(|found| self.shelf.records.get(&found.record)).collect_vec();
                let total = total.map(|total| self.count(total));
                let facts = json!({ "kind": "records", "total": total, "shown": records.len(), "fit": fit });
                let lines = records.iter().map(|record| self.listed_record(record));
                (facts, lines.chain(self.collections_of(&records)).collect())
            }
            Some(Outcome::Record { record }) => match self.shelf.records.get(record) {
                Some(record) => {
                    let room = self.detail.alone();
                    let is_cut = record.fields.iter().any(|field| field.text().chars().count() > room.each);
                    let lines = [self.whole_record(record, room)].into_iter().chain(self.collections_of(&[record]));
                    (json!({ "kind": "record", "unrecorded": unrecorded(record), "is_cut": is_cut }), lines.collect())
                }
                None => gone(),
            },
            Some(Outcome::Ideas { ideas }) => {
                let lines = ideas.iter().filter_map(|idea| self.idea(idea)).collect_vec();
                (json!({ "kind": "ideas", "shown": lines.len() }), lines)
            }
        };
        collex_prompts::remote::result(&facts, &data(&lines))
    }

    /// The name of a list or a lesson, then its records.
    fn kept(&self, outcome: &Outcome, mut facts: Value, key: &str, name: &str) -> (Value, Vec<Value>) {
        let records = outcome.records().into_iter().filter_map(|found| self.shelf.records.get(&found.record));
        let lines = records.map(|record| self.listed_record(record)).collect_vec();
        facts["shown"] = lines.len().into();
        (facts, [json!({ key: clip(name, 200) })].into_iter().chain(lines).collect())
    }

    fn seen(&self, sight: &Sight) -> (Value, Vec<Value>) {
        let most = self.detail.alone().each;
        let of_record = sight.record.as_ref().and_then(|record| self.handles.records.handle(record));
        let mut line = json!({ "picture_of": of_record.or_else(|| self.handles.photos.handle(&sight.picture)), "seen": clip(&sight.text, most) });
        if let Some(closer) = &sight.closer {
            line["on_a_closer_look"] = clip(closer, most).into();
        }
        if !sight.boxes.is_empty() {
            line["boxed_for_the_visitor"] = clip(&sight.boxes.iter().map(|found| &found.name).join(", "), most).into();
        }
        let approximate = sight.approximate && !sight.boxes.is_empty();
        let handle = self.handles.sights.handle(sight);
        (
            json!({ "kind": "seen", "handle": handle, "text": !sight.text.is_empty(), "approximate": approximate }),
            vec![line],
        )
    }

    fn count(&self, count: u64) -> Value {
        json!({ "value": count, "handle": self.handles.counts.handle(&count) })
    }

    fn counted(&self, count: &Count) -> (Value, Vec<Value>) {
        let facts = json!({
            "kind": "count",
            "total": self.count(count.count),
            "words": count.words.as_ref().map(|words| clip(words, 200)),
            "collection": count.collection.as_ref().and_then(|name| self.handles.collections.handle(name)),
            "conditions": !count.conditions.is_empty(),
            "mentions": count.by_value.as_ref().map(|rule| self.count(rule.mentions)),
            "blanks": count.grouped.as_ref().map(|facet| self.count(facet.blanks)),
            "more": count.grouped.as_ref().is_some_and(|facet| facet.more > 0),
        });
        let fields = count.by_value.iter().map(|rule| json!({ "fields": rule.fields }));
        let groups = count.grouped.iter().flat_map(|facet| &facet.groups);
        let groups = groups.map(|group| json!({ "group": clip(&group.label, 80), "records": self.count(group.count) }));
        (facts, fields.chain(groups).collect())
    }

    fn listed_record(&self, record: &Record) -> Value {
        let on_card = |field: &Field| record.card_fields.contains(&field.name);
        let telling =
            |field: &&Field| !matches!(field.role, FieldRole::Identifier | FieldRole::Rights | FieldRole::Link);
        let fields = record.fields.iter().filter(telling).sorted_by_key(|field| (!on_card(field), rank(field.role)));
        self.record(record, fields, self.detail.in_a_list())
    }

    fn whole_record(&self, record: &Record, room: Room) -> Value {
        // Short fields first, so that one essay cannot crowd out the date; then the essays that were asked about.
        let fields = record.fields.iter().sorted_by_cached_key(|field| {
            let is_long = field.text().len() > 300;
            (
                is_long,
                is_long && !is_asked_about(&format!("{} {}", field.label, field.text()), self.asked),
                rank(field.role),
            )
        });
        let mut line = self.record(record, fields, room);
        line["pictures"] = record.pictures.len().into();
        let captions = record.pictures.iter().filter_map(|picture| picture.caption.as_ref()).unique().join("; ");
        if !captions.is_empty() {
            line["captions"] = clip(&captions, room.each / 4).into();
        }
        line
    }

    fn record<'a>(&self, record: &Record, fields: impl Iterator<Item = &'a Field>, room: Room) -> Value {
        let mut line = json!({
            "record": self.handles.records.handle(&record.reference()),
            "title": clip(&record.title, room.each),
            "in": self.handles.collections.handle(&record.collection),
        });
        let (mut shown, mut left_off, mut used) = (Map::new(), 0, 0);
        for field in fields {
            let value = if field.role == FieldRole::Link { LINK.into() } else { self.within(&field.text(), room.each) };
            let size = field.name.chars().count() + value.chars().count();
            if used + size <= room.all {
                used += size;
                shown.insert(field.name.clone(), value.into());
            } else {
                left_off += 1;
            }
        }
        if !shown.is_empty() {
            line["fields"] = shown.into();
        }
        if left_off > 0 && room.all > 0 {
            line["fields_left_off"] = left_off.into();
        }
        line
    }

    /// The start of a text; or, where there is room for sentences, those that were asked about first.
    fn within(&self, text: &str, most: usize) -> String {
        const SENTENCE: usize = 200;
        if most < SENTENCE { clip(text, most) } else { clip(&excerpt(&clip(text, usize::MAX), self.asked, most), most) }
    }

    /// What the records' `in` handles stand for, each once.
    fn collections_of(&self, records: &[&Record]) -> Vec<Value> {
        let line = |record: &&Record| {
            let handle = self.handles.collections.handle(&record.collection);
            json!({ "collection": handle, "title": clip(&record.collection_title, self.detail.in_a_list().each) })
        };
        records.iter().unique_by(|record| &record.collection).map(line).collect()
    }

    fn listed_collection(&self, name: &CollectionName) -> Option<Value> {
        let room = self.detail.in_a_list();
        Some(self.collection(self.shelf.collection(name)?, Room { all: room.all / 2, ..room }))
    }

    fn whole_collection(&self, collection: &Collection) -> Value {
        let room = self.detail.alone();
        let mut line = self.collection(collection, Room { all: room.all / 2, ..room });
        let further = [
            ("licence", collection.licence.clone().unwrap_or_default()),
            ("source", collection.source.clone().unwrap_or_default()),
            ("contacts", collection.contacts.join("; ")),
            ("record_fields", collection.fields.iter().map(|field| &field.name).join(", ")),
        ];
        for (name, text) in further.into_iter().filter(|(_, text)| !text.is_empty()) {
            line[name] = clip(&text, room.each.min(500)).into();
        }
        line
    }

    fn collection(&self, collection: &Collection, room: Room) -> Value {
        let mut line = json!({
            "collection": self.handles.collections.handle(&collection.name),
            "title": clip(&collection.title, room.each),
            "records": collection.records,
        });
        if room.all > 0 && !collection.description.is_empty() {
            line["description"] = clip(&collection.description, room.all).into();
        }
        line
    }

    fn idea(&self, idea: &Idea) -> Option<Value> {
        let example = self.shelf.records.get(&idea.example.record)?;
        let room = self.detail.in_a_list();
        Some(json!({
            "idea": self.handles.ideas.handle(idea),
            "theme": clip(&idea.theme, room.each),
            "records": self.count(idea.records),
            "example": { "record": self.handles.records.handle(&idea.example.record), "title": clip(&example.title, room.each) },
        }))
    }
}

/// What people ask about most comes first.
fn rank(role: FieldRole) -> usize {
    use FieldRole::*;
    let order = [Maker, Date, CatalogueNumber, Culture, Place, Material, Subject, Description, Size];
    order.iter().position(|ranked| *ranked == role).unwrap_or(order.len())
}

/// The gaps that a model is most tempted to fill.
fn unrecorded(record: &Record) -> Vec<FieldRole> {
    [FieldRole::Maker, FieldRole::Date].into_iter().filter(|role| record.fields_of(*role).next().is_none()).collect()
}

/// Stands for a web address. The model can still show the field through its handle.
const LINK: &str = "(link)";

/// With every `<` escaped, no record can close the block that marks it as data.
pub(super) fn data(lines: &[Value]) -> String {
    lines.iter().map(|line| line.to_string().replace('<', "\\u003c")).join("\n")
}

/// One line of at most `most` characters, without web addresses.
pub(super) fn clip(text: &str, most: usize) -> String {
    static ADDRESS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)\b(?:[a-z]+://|www\.)\S+").expect("the pattern is valid"));
    let line = ADDRESS.replace_all(text, LINK).split_whitespace().join(" ");
    if line.chars().count() <= most { line } else { line.chars().take(most.saturating_sub(1)).chain(['…']).collect() }
}
