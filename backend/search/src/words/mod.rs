//! The word index: one tantivy document for each record and collection. It also filters, sorts and counts.

mod document;
mod filtering;
pub(crate) mod keys;
mod matching;
mod selection;
pub(crate) mod spelling;
mod variants;

use std::path::Path;

use collex_catalog::{Catalog, ChangeNumber, Entry, Feed, Listed, Scope};
pub(crate) use document::SHORT_VALUE;
pub(crate) use filtering::Among;
pub(crate) use matching::{WordMatch, WordMatches};
use parking_lot::Mutex;
use rayon::prelude::*;
pub(crate) use selection::Selection;
use serde::{Deserialize, Serialize};
use tantivy::{
    Index, IndexReader, IndexWriter, ReloadPolicy, Term,
    query::{BooleanQuery, BoostQuery, ConstScoreQuery, Query, TermQuery},
    schema::IndexRecordOption,
};

use self::document::{ANALYZER, Document, Fields, Workbench, schema};
use crate::{Result, clear};

/// Raise it when the schema, the spelling rules or the reading of facts change, and every index is rebuilt.
const LAYOUT: u32 = 3;
const WRITER_MEMORY: usize = 128 << 20;
/// Records that one thread reads and analyses at a time. Four threads keep the one writer busy.
const SHARE: usize = 256;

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
        let (listing, newest) = (catalog.listing(&Scope::Everything)?, self.newest_entry()?);
        let (mut change, benches) = (*indexed, Mutex::default());
        while change < goal {
            let mut changes = catalog.changes(Feed::Words, change, 1024)?;
            changes.retain(|&(number, _)| number <= goal);
            change = changes.last().map_or(goal, |&(number, _)| number);
            let entries: Vec<Entry> = changes.into_iter().map(|(_, entry)| entry).collect();
            // Each deletion is looked up in every segment, and an import brings mostly records that none holds.
            for entry in entries.iter().map(|&entry| i64::from(entry)).filter(|&entry| entry <= newest) {
                writer.delete_term(Term::from_field_i64(self.fields.entry, entry));
            }
            self.add(&writer, catalog, &listing, entries, &benches)?;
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

    /// No entry in the index is higher. It asks the files, since a catch-up may have failed after its commit.
    fn newest_entry(&self) -> Result<i64> {
        self.reader.reload()?;
        let mut newest = 0;
        for segment in self.reader.searcher().segment_readers() {
            newest = newest.max(segment.fast_fields().i64("entry")?.max_value());
        }
        Ok(newest)
    }

    fn add(
        &self,
        writer: &IndexWriter,
        catalog: &Catalog,
        listing: &[Listed],
        entries: Vec<Entry>,
        benches: &Mutex<Vec<Workbench>>,
    ) -> Result<()> {
        let mut keys = vec![];
        for entry in entries {
            match entry {
                Entry::Record(key) => keys.push(key),
                Entry::Collection(key) => {
                    if let Some(listed) = listing.iter().find(|listed| listed.key == key) {
                        writer.add_document(
                            Document::new(self.fields, &mut Workbench::default()).of_collection(listed),
                        )?;
                    }
                }
            }
        }
        keys.par_chunks(SHARE).try_for_each(|keys| {
            let mut bench = benches.lock().pop().unwrap_or_default();
            for (key, record) in catalog.records_listed(listing, keys)? {
                if let Some(listed) = listing.iter().find(|listed| listed.collection.name == record.collection) {
                    writer.add_document(Document::new(self.fields, &mut bench).of_record(key, listed, &record))?;
                }
            }
            benches.lock().push(bench);
            Ok(())
        })
    }
}

fn exactly(term: Term) -> Box<dyn Query> {
    Box::new(TermQuery::new(term, IndexRecordOption::Basic))
}

/// Of none, it matches nothing.
fn all(queries: impl IntoIterator<Item = Box<dyn Query>>) -> Box<dyn Query> {
    Box::new(BooleanQuery::intersection(queries.into_iter().collect()))
}

fn any(queries: impl IntoIterator<Item = Box<dyn Query>>) -> Box<dyn Query> {
    Box::new(BooleanQuery::union(queries.into_iter().collect()))
}

fn constant(query: Box<dyn Query>, score: f32) -> Box<dyn Query> {
    Box::new(ConstScoreQuery::new(query, score))
}

fn boosted(query: Box<dyn Query>, weight: f32) -> Box<dyn Query> {
    Box::new(BoostQuery::new(query, weight))
}
