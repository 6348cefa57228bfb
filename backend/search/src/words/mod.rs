//! The word index: one tantivy document for each record and collection.

mod matching;
pub(crate) mod spelling;

use std::path::Path;

use collex_catalog::{Catalog, ChangeNumber, CollectionKey, Entry, Feed, Listed, RecordKey, Scope};
use collex_protocol::{FieldRole, Record};
pub(crate) use matching::{Among, WordMatch, WordMatches};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tantivy::{
    Index, IndexReader, IndexWriter, ReloadPolicy, TantivyDocument, Term,
    schema::{FAST, Field, INDEXED, IndexRecordOption, STRING, Schema, TextFieldIndexing, TextOptions},
};

use crate::{Result, clear};

/// Raise it when the schema or the spelling rules change, and every index is rebuilt.
const LAYOUT: u32 = 1;
const ANALYZER: &str = "spellings";
/// A word in a longer value than this is a passing mention.
const SHORT_VALUE: usize = 200;
const WRITER_MEMORY: usize = 64 << 20;

#[derive(Clone, Copy)]
struct Fields {
    entry: Field,
    /// Of a record. Collections have none.
    collection: Field,
    title: Field,
    facts: Field,
    notes: Field,
    /// Whole titles, identifiers and links.
    whole: Field,
}

/// Committed with the documents, so the two cannot disagree.
#[derive(PartialEq, Serialize, Deserialize)]
struct Checkpoint {
    layout: u32,
    catalogue: String,
    change: ChangeNumber,
}

pub(crate) struct WordIndex {
    index: Index,
    reader: IndexReader,
    fields: Fields,
    indexed: Mutex<ChangeNumber>,
}

fn schema() -> (Schema, Fields) {
    let indexing =
        TextFieldIndexing::default().set_tokenizer(ANALYZER).set_index_option(IndexRecordOption::WithFreqsAndPositions);
    let text = TextOptions::default().set_indexing_options(indexing);
    let mut schema = Schema::builder();
    let fields = Fields {
        entry: schema.add_i64_field("entry", INDEXED | FAST),
        collection: schema.add_i64_field("collection", INDEXED),
        title: schema.add_text_field("title", text.clone()),
        facts: schema.add_text_field("facts", text.clone()),
        notes: schema.add_text_field("notes", text),
        whole: schema.add_text_field("whole", STRING),
    };
    (schema.build(), fields)
}

impl WordIndex {
    /// Starts afresh if what is there is damaged, or is not of this catalogue as it now stands.
    pub fn open(folder: &Path, catalog: &Catalog) -> Result<Self> {
        let latest = catalog.latest_change(Feed::Words)?;
        let reopened = || {
            let index = Index::open_in_dir(folder).ok()?;
            let at: Checkpoint = serde_json::from_str(&index.load_metas().ok()?.payload?).ok()?;
            let usable = at.layout == LAYOUT && at.catalogue == catalog.id() && at.change <= latest;
            usable.then(|| Self::new(index, at.change).ok())?
        };
        reopened().map(Ok).unwrap_or_else(|| {
            clear(folder)?;
            Self::new(Index::create_in_dir(folder, schema().0)?, ChangeNumber::default())
        })
    }

    fn new(index: Index, indexed: ChangeNumber) -> Result<Self> {
        index.tokenizers().register(ANALYZER, spelling::analyzer());
        let reader = index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self { index, reader, fields: schema().1, indexed: Mutex::new(indexed) })
    }

    pub fn catch_up(&self, catalog: &Catalog) -> Result<()> {
        let mut indexed = self.indexed.lock();
        let goal = catalog.latest_change(Feed::Words)?;
        if *indexed >= goal {
            return Ok(());
        }
        let mut writer: IndexWriter = self.index.writer_with_num_threads(1, WRITER_MEMORY)?;
        let mut change = *indexed;
        while change < goal {
            let changes = catalog.changes(Feed::Words, change, 1024)?;
            change = changes.last().map_or(goal, |&(number, _)| number);
            self.replace(&writer, catalog, changes.into_iter().map(|(_, entry)| entry))?;
        }
        let checkpoint = Checkpoint { layout: LAYOUT, catalogue: catalog.id().to_owned(), change };
        let mut commit = writer.prepare_commit()?;
        commit.set_payload(&serde_json::to_string(&checkpoint).map_err(std::io::Error::from)?);
        commit.commit()?;
        writer.wait_merging_threads()?;
        self.reader.reload()?;
        *indexed = change;
        Ok(())
    }

    fn replace(&self, writer: &IndexWriter, catalog: &Catalog, entries: impl Iterator<Item = Entry>) -> Result<()> {
        let listing = catalog.listing(&Scope::Everything)?;
        let mut keys = vec![];
        for entry in entries {
            writer.delete_term(Term::from_field_i64(self.fields.entry, entry.into()));
            match entry {
                Entry::Record(key) => keys.push(key),
                Entry::Collection(key) => {
                    if let Some(listed) = listing.iter().find(|listed| listed.key == key) {
                        writer.add_document(self.collection_document(listed))?;
                    }
                }
            }
        }
        for (key, record) in catalog.records(&Scope::Everything, &keys)? {
            if let Some(listed) = listing.iter().find(|listed| listed.collection.name == record.collection) {
                writer.add_document(self.record_document(key, listed.key, &record))?;
            }
        }
        Ok(())
    }

    fn record_document(&self, key: RecordKey, collection: CollectionKey, record: &Record) -> TantivyDocument {
        let fields = self.fields;
        let mut document = TantivyDocument::new();
        document.add_i64(fields.entry, Entry::Record(key).into());
        document.add_i64(fields.collection, collection.0);
        document.add_text(fields.title, &record.title);
        document.add_text(fields.facts, record.id.as_str());
        document.add_text(fields.whole, spelling::whole(&record.title));
        document.add_text(fields.whole, spelling::whole(record.id.as_str()));
        for field in &record.fields {
            for value in &field.values {
                if matches!(field.role, FieldRole::CatalogueNumber | FieldRole::Identifier | FieldRole::Link) {
                    document.add_text(fields.whole, spelling::whole(value));
                }
                // The pieces of an address ("art", "search", "images") say nothing about the object.
                if field.role != FieldRole::Link {
                    document.add_text(if value.len() > SHORT_VALUE { fields.notes } else { fields.facts }, value);
                }
            }
        }
        for caption in record.pictures.iter().filter_map(|picture| picture.caption.as_ref()) {
            document.add_text(fields.notes, caption);
        }
        document
    }

    fn collection_document(&self, Listed { key, collection, .. }: &Listed) -> TantivyDocument {
        let mut document = TantivyDocument::new();
        document.add_i64(self.fields.entry, Entry::Collection(*key).into());
        document.add_text(self.fields.title, collection.name.as_str());
        let translated = collection.translations.values().map(|text| (text.title.as_ref(), text.description.as_ref()));
        for (title, description) in translated.chain([(Some(&collection.title), Some(&collection.description))]) {
            title.into_iter().for_each(|title| document.add_text(self.fields.title, title));
            description.into_iter().for_each(|description| document.add_text(self.fields.facts, description));
        }
        document
    }
}
