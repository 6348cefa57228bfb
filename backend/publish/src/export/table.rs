//! A row for each record, and a column for each field of their collections.

use itertools::Itertools;

use super::{Entry, Format, Heading, Sheet};

/// Between the values of one cell, as an import reads them.
const BETWEEN: &str = " | ";
const FIRST: [&str; 3] = ["collection", "id", "title"];
const NOTE: &str = "list_note";
const LAST: [&str; 3] = ["record_page", "picture_urls", "collection_licence"];

pub struct Table {
    sheet: Sheet,
    fields: Vec<String>,
    has_notes: bool,
}

impl Table {
    pub fn new(&Heading { ref collections, has_notes, .. }: &Heading) -> Self {
        let fields = collections.iter().flat_map(|collection| &collection.fields);
        let fields = fields.map(|field| field.name.clone()).unique().collect_vec();
        let is_taken = |name: &str| FIRST.contains(&name) || LAST.contains(&name) || name == NOTE;
        let named = fields.iter().map(|name| if is_taken(name) { format!("{name} (field)") } else { name.clone() });
        let first = FIRST.into_iter().chain(has_notes.then_some(NOTE)).map(String::from);
        let columns = first.chain(named).chain(LAST.map(String::from)).collect_vec();
        Self { sheet: Sheet::new(&columns), fields, has_notes }
    }
}

impl Format for Table {
    fn begin(&mut self, _: &Heading) -> Vec<u8> {
        self.sheet.take()
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let record = entry.record;
        let first = [record.collection.as_str(), record.id.as_str(), &record.title];
        let first = first.into_iter().chain(self.has_notes.then_some(entry.note)).map(String::from);
        let values = |name: &String| record.field(name).map(|field| field.values.join(BETWEEN)).unwrap_or_default();
        let pictures = record.pictures.iter().map(|picture| entry.imprint.picture(&picture.hash)).join(BETWEEN);
        let last = [entry.citation.page.clone(), pictures, entry.licence.unwrap_or_default().to_owned()];
        self.sheet.row(first.chain(self.fields.iter().map(values)).chain(last));
        self.sheet.take()
    }
}
