//! What is indexed of a record and of a collection.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use collex_catalog::{Entry, Listed, RecordKey};
use collex_protocol::{FieldRole, Picture, Record};
use itertools::Itertools;
use tantivy::{
    TantivyDocument,
    schema::{FAST, Field, INDEXED, IndexRecordOption, Schema, TextFieldIndexing, TextOptions},
    tokenizer::TextAnalyzer,
};

use super::{keys, spelling};
use crate::facts::{self, measures};

pub(super) const ANALYZER: &str = "spellings";
/// A word in a longer value than this is a passing mention, and the value is nothing to count by.
pub(crate) const SHORT_VALUE: usize = 200;
/// No shorter word is a compound.
const SHORTEST_COMPOUND: usize = 6;
/// Some tens of megabytes.
const KNOWN_VALUES: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub entry: Field,
    /// Of a record. Collections have none.
    pub collection: Field,
    pub title: Field,
    pub facts: Field,
    pub notes: Field,
    /// Whole titles, identifiers and links.
    pub whole: Field,
    /// Long terms backwards, to find those that end in a word.
    pub endings: Field,
    /// By key: each whole value, and nothing at all to show that there is one.
    pub values: Field,
    /// By key: each term of each value.
    pub value_words: Field,
    /// By key, as a column: each value, comparable and as written.
    pub groups: Field,
    /// By key, also as a column.
    pub numbers: Field,
}

pub(super) fn schema() -> (Schema, Fields) {
    let indexing = TextFieldIndexing::default();
    let positions = indexing.clone().set_tokenizer(ANALYZER).set_index_option(IndexRecordOption::WithFreqsAndPositions);
    let text = TextOptions::default().set_indexing_options(positions);
    let terms = TextOptions::default().set_indexing_options(indexing.set_tokenizer("raw").set_fieldnorms(false));
    let mut schema = Schema::builder();
    let fields = Fields {
        entry: schema.add_i64_field("entry", INDEXED | FAST),
        collection: schema.add_i64_field("collection", INDEXED),
        title: schema.add_text_field("title", text.clone()),
        facts: schema.add_text_field("facts", text.clone()),
        notes: schema.add_text_field("notes", text),
        whole: schema.add_text_field("whole", terms.clone()),
        endings: schema.add_text_field("endings", terms.clone()),
        values: schema.add_text_field("values", terms.clone()),
        value_words: schema.add_text_field("value_words", terms.clone()),
        groups: schema.add_text_field("groups", FAST),
        numbers: schema.add_text_field("numbers", terms | FAST),
    };
    (schema.build(), fields)
}

/// A text for a field of the index.
#[derive(Clone)]
struct Addition {
    field: Field,
    text: Arc<str>,
    /// A document takes only the first of those that agree in this many bytes. Running text has none.
    identity: Option<usize>,
}

/// What one thread keeps from document to document. Most values of a catalogue recur, and are analysed once.
pub(super) struct Workbench {
    analyzer: TextAnalyzer,
    known: HashMap<(String, FieldRole, String), Vec<Addition>>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self { analyzer: spelling::analyzer(), known: HashMap::new() }
    }
}

pub(super) struct Document<'a> {
    fields: Fields,
    bench: &'a mut Workbench,
    document: TantivyDocument,
    additions: Vec<Addition>,
}

impl<'a> Document<'a> {
    pub fn new(fields: Fields, bench: &'a mut Workbench) -> Self {
        Self { fields, bench, document: TantivyDocument::new(), additions: vec![] }
    }

    pub fn of_collection(mut self, Listed { key, collection, .. }: &Listed) -> TantivyDocument {
        self.document.add_i64(self.fields.entry, Entry::Collection(*key).into());
        self.document.add_text(self.fields.title, collection.name.as_str());
        let translated = collection.translations.values().map(|text| (text.title.as_ref(), text.description.as_ref()));
        for (title, description) in translated.chain([(Some(&collection.title), Some(&collection.description))]) {
            title.into_iter().for_each(|title| self.document.add_text(self.fields.title, title));
            description.into_iter().for_each(|description| self.document.add_text(self.fields.facts, description));
        }
        self.document
    }

    pub fn of_record(mut self, key: RecordKey, listed: &Listed, record: &Record) -> TantivyDocument {
        let fields = self.fields;
        self.document.add_i64(fields.entry, Entry::Record(key).into());
        self.document.add_i64(fields.collection, listed.key.0);
        self.group(keys::COLLECTION, record.collection.as_str());
        self.group(keys::PICTURE, if record.pictures.is_empty() { "no" } else { "yes" });
        self.text(fields.title, &record.title, &[keys::TITLE]);
        self.group(keys::TITLE, &record.title);
        self.text(fields.facts, record.id.as_str(), &[]);
        self.once(fields.whole, spelling::whole(&record.title));
        self.once(fields.whole, spelling::whole(record.id.as_str()));
        record.fields.iter().for_each(|field| self.field(field));
        if let (None, Some(licence)) = (record.fields_of(FieldRole::Rights).next(), &listed.collection.licence) {
            self.group(keys::LICENCE, &licence.chars().take(1_000).collect::<String>());
        }
        for Picture { caption, machine_read, .. } in &record.pictures {
            for text in [caption, &machine_read.caption, &machine_read.text].into_iter().flatten() {
                self.text(fields.notes, text, &[]);
            }
        }
        for translation in record.translations.values() {
            translation.title.iter().for_each(|title| self.text(fields.title, title, &[keys::TITLE]));
            for (name, values) in &translation.values {
                values.iter().for_each(|value| self.text(fields.facts, value, &[name]));
            }
        }
        if let Some(years) = facts::years(record) {
            self.group(keys::DECADE, &years.decade().to_string());
            for (key, year) in [(keys::FROM, years.from), (keys::TO, years.to), (keys::DATE, years.middle())] {
                self.once(fields.numbers, keys::number(key, year.into()));
            }
        }
        let mut added = HashSet::with_capacity(self.additions.len());
        for Addition { field, text, identity } in &self.additions {
            if identity.is_none_or(|length| added.insert((*field, &text[..length]))) {
                self.document.add_text(*field, text);
            }
        }
        self.document
    }

    fn field(&mut self, field: &collex_protocol::Field) {
        let mut key = (field.name.clone(), field.role, String::new());
        for value in &field.values {
            key.2.clone_from(value);
            if let Some(known) = self.bench.known.get(&key) {
                self.additions.extend_from_slice(known);
                continue;
            }
            let first = self.additions.len();
            let (name, values) = (field.name.clone(), vec![value.clone()]);
            self.analyse(&collex_protocol::Field { name, label: String::new(), role: field.role, values });
            if self.bench.known.len() == KNOWN_VALUES {
                self.bench.known.clear();
            }
            if value.len() <= SHORT_VALUE {
                self.bench.known.insert(key.clone(), self.additions[first..].to_vec());
            }
        }
    }

    fn analyse(&mut self, field: &collex_protocol::Field) {
        let keys = [field.name.as_str()].into_iter().chain(keys::of_role(field.role)).collect_vec();
        keys.iter().for_each(|key| self.once(self.fields.values, keys::term(key, "")));
        let identifies = matches!(field.role, FieldRole::CatalogueNumber | FieldRole::Identifier | FieldRole::Link);
        for value in &field.values {
            // A code in a column that we do not know by name is an identifier all the same.
            let is_code = value.len() <= 40 && keys::is_code(value);
            if identifies || (is_code && field.role == FieldRole::Other) {
                self.once(self.fields.whole, spelling::whole(value));
            }
            // The pieces of an address ("art", "search", "images") say nothing about the object.
            if field.role != FieldRole::Link {
                self.text(if value.len() > SHORT_VALUE { self.fields.notes } else { self.fields.facts }, value, &keys);
            }
            self.numbers(field, value);
        }
        for heading in facts::headings(field).filter(|heading| heading.len() <= SHORT_VALUE) {
            keys.iter().for_each(|key| self.group(key, heading));
            if !identifies {
                let stems = spelling::stems(&mut self.bench.analyzer, heading);
                self.once(self.fields.values, keys::term(keys::ANY, &stems));
            }
        }
    }

    fn numbers(&mut self, field: &collex_protocol::Field, value: &str) {
        if let Some(quantity) = (value.len() <= 40).then(|| measures::quantity(value)).flatten() {
            let key = if quantity.has_unit { keys::measured(&field.name) } else { field.name.clone() };
            self.once(self.fields.numbers, keys::number(&key, quantity.amount));
        } else if field.role == FieldRole::Size {
            for (name, amount) in measures::dimensions(value) {
                self.once(self.fields.numbers, keys::number(&keys::measured(name), amount));
            }
        }
    }

    fn text(&mut self, field: Field, text: &str, keys: &[&str]) {
        self.additions.push(Addition { field, text: text.into(), identity: None });
        for term in spelling::terms(&mut self.bench.analyzer, text).into_iter().flatten() {
            keys.iter().for_each(|key| self.once(self.fields.value_words, keys::term(key, &term)));
            if term.len() >= SHORTEST_COMPOUND {
                self.once(self.fields.endings, term.chars().rev().collect());
            }
        }
    }

    fn group(&mut self, key: &str, value: &str) {
        let term = keys::term(key, &keys::comparable(key, value));
        let text = keys::term(&term, value).into();
        self.additions.push(Addition { field: self.fields.groups, text, identity: Some(term.len()) });
        self.once(self.fields.values, term);
        self.once(self.fields.values, keys::term(key, ""));
    }

    fn once(&mut self, field: Field, term: String) {
        self.additions.push(Addition { field, identity: Some(term.len()), text: term.into() });
    }
}
