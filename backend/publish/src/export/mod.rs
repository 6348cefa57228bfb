//! Records as a file for another program. An [`Export`] takes them one at a time and hands out what it has written,
//! so a whole catalogue needs no more memory than a few of them.

mod bibtex;
mod csl;
mod iiif;
mod json;
mod licences;
mod ris;
mod sheet;
mod table;

use chrono::NaiveDate;
use collex_protocol::{Collection, ExportFormat, FieldRole, Record};
use itertools::Itertools;
use serde_json::Value;
pub use sheet::Sheet;

use crate::{Citation, Imprint};

/// What is known before the first record.
pub struct Heading {
    pub title: String,
    /// What the set holds, in a sentence or two.
    pub description: String,
    /// Where this file can be had.
    pub address: String,
    pub date: NaiveDate,
    /// Those of the records. A table has their fields as its columns.
    pub collections: Vec<Collection>,
    /// The records come from a list, and so may have notes.
    pub has_notes: bool,
    pub imprint: Box<dyn Imprint>,
}

pub struct Export {
    heading: Heading,
    format: Box<dyn Format>,
    records: usize,
    written: Vec<u8>,
}

trait Format: Send {
    fn begin(&mut self, _: &Heading) -> Vec<u8> {
        vec![]
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8>;

    fn end(&mut self, _: &Heading, _records: usize) -> Vec<u8> {
        vec![]
    }
}

struct Entry<'a> {
    record: &'a Record,
    /// Empty if there is none.
    note: &'a str,
    citation: Citation,
    /// That of its collection.
    licence: Option<&'a str>,
    imprint: &'a dyn Imprint,
    is_first: bool,
}

impl Export {
    pub fn new(format: ExportFormat, heading: Heading) -> Self {
        let mut format: Box<dyn Format> = match format {
            ExportFormat::Csv => Box::new(table::Table::new(&heading)),
            ExportFormat::Json => Box::new(json::Json),
            ExportFormat::Bibtex => Box::new(bibtex::Bibtex::default()),
            ExportFormat::Ris => Box::new(ris::Ris),
            ExportFormat::Csl => Box::new(csl::Csl),
            ExportFormat::Iiif => Box::new(iiif::Manifest::default()),
        };
        Self { written: format.begin(&heading), heading, format, records: 0 }
    }

    pub fn add(&mut self, record: &Record, note: &str) {
        let Heading { collections, imprint, date, .. } = &self.heading;
        let collection = collections.iter().find(|collection| collection.name == record.collection);
        let entry = Entry {
            record,
            note,
            citation: Citation::of(record, imprint.as_ref(), *date),
            licence: collection.and_then(|collection| collection.licence.as_deref()),
            imprint: imprint.as_ref(),
            is_first: self.records == 0,
        };
        self.written.extend(self.format.entry(&entry));
        self.records += 1;
    }

    /// What has been written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }

    /// The rest of the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.written.extend(self.format.end(&self.heading, self.records));
        self.written
    }
}

impl Entry<'_> {
    fn values_of(&self, role: FieldRole) -> impl Iterator<Item = &str> {
        self.record.fields_of(role).flat_map(|field| &field.values).map(String::as_str)
    }

    /// Its own rights and credit lines, then its collection's licence.
    fn credits(&self) -> Vec<&str> {
        let own = self.record.credits().flat_map(|field| &field.values).map(String::as_str);
        own.chain(self.licence).unique().collect()
    }

    /// As an item of a JSON array, on a line of its own.
    fn item(&self, value: &Value) -> Vec<u8> {
        format!("{}\n{value}", if self.is_first { "" } else { "," }).into()
    }
}

/// An object as far as the first item of one more key, an array.
fn opening(object: &Value, array: &str) -> Vec<u8> {
    let object = object.to_string();
    format!("{},\"{array}\":[", &object[..object.len() - 1]).into()
}

/// The end of that array, and further keys.
fn closing(rest: &Value) -> Vec<u8> {
    let rest = rest.to_string();
    format!("\n]{}{}\n", if rest == "{}" { "" } else { "," }, &rest[1..]).into()
}

/// Without the keys that say nothing, which these formats forbid.
fn filled(mut object: Value) -> Value {
    if let Some(keys) = object.as_object_mut() {
        keys.retain(|_, value| !(value.is_null() || *value == "" || value.as_array().is_some_and(Vec::is_empty)));
    }
    object
}
