//! The word index: one tantivy document for each record and collection. It also filters, sorts and counts.

mod document;
mod files;
mod filtering;
pub(crate) mod keys;
mod living;
mod matching;
mod selection;
pub(crate) mod spelling;
mod variants;

use std::path::{Path, PathBuf};

use collex_catalog::{Catalog, ChangeNumber, Entry, Feed, Listed, Scope};
use collex_storage::lacks_room;
pub(crate) use document::SHORT_VALUE;
pub(crate) use filtering::Among;
pub(crate) use matching::{WordMatch, WordMatches};
use parking_lot::Mutex;
use rayon::prelude::*;
pub(crate) use selection::Selection;
use tantivy::{
    IndexWriter, Searcher, Term,
    query::{BooleanQuery, BoostQuery, ConstScoreQuery, Query, TermQuery},
    schema::IndexRecordOption,
};

use self::{
    document::{Document, Fields, Workbench, schema},
    files::{Files, Scrutiny},
    living::Reader,
};
use crate::{Result, SearchError, WordsReport};

const WRITER_MEMORY: usize = 128 << 20;
/// Records that one thread reads and analyses at a time. Four threads keep the one writer busy.
const SHARE: usize = 256;

pub(crate) struct WordIndex {
    folder: PathBuf,
    /// It goes on answering from the old files while new ones are built.
    reader: Reader,
    fields: Fields,
    /// How far the reader has come. Whoever writes holds it.
    shown: Mutex<ChangeNumber>,
}

impl WordIndex {
    /// Starts afresh if what is there is damaged, or is not of this catalogue as it now stands.
    pub fn open(folder: &Path, catalog: &Catalog) -> Result<Self> {
        files::remove_partial(folder);
        let files = Files::open(folder, catalog, Scrutiny::Checksums)?.filter(|files| files.searcher().is_ok());
        let files = files.map_or_else(|| Files::anew(folder), Ok)?;
        let reader = Reader::new(files.searcher()?);
        Ok(Self { folder: folder.to_owned(), reader, fields: schema().1, shown: Mutex::new(files.change) })
    }

    /// It changes whenever searches may find something else.
    pub fn generation(&self) -> u64 {
        self.reader.living().generation
    }

    pub fn catch_up(&self, catalog: &Catalog) -> Result<()> {
        let mut shown = self.shown.lock();
        if *shown < catalog.latest_change(Feed::Words)? {
            self.update(&mut shown, catalog, Scrutiny::Glance)?;
        }
        Ok(())
    }

    pub fn mend(&self, catalog: &Catalog) -> Result<WordsReport> {
        let mut shown = self.shown.lock();
        let mut rebuilt = self.update(&mut shown, catalog, Scrutiny::Checksums)?;
        let expected = catalog.statistics(&Scope::Everything)?;
        // During an import the two differ with good reason.
        let is_at_rest = *shown == catalog.latest_change(Feed::Words)?;
        if is_at_rest && self.reader.searcher().num_docs() != expected.records + expected.collections {
            *shown = self.follow(Files::anew(&self.folder)?, catalog)?;
            rebuilt = true;
        }
        Ok(WordsReport { indexed: self.reader.searcher().num_docs(), rebuilt })
    }

    /// Returns whether it had to start afresh.
    fn update(&self, shown: &mut ChangeNumber, catalog: &Catalog, scrutiny: Scrutiny) -> Result<bool> {
        match Files::open(&self.folder, catalog, scrutiny)?.map(|files| self.follow(files, catalog)) {
            Some(Ok(change)) => {
                *shown = change;
                return Ok(false);
            }
            // Starting afresh would not help with these.
            Some(Err(error)) if matches!(error, SearchError::Catalog(_)) || lacks_room(&error.to_string()) => {
                return Err(error);
            }
            Some(Err(error)) => tracing::warn!("building the word index again: {error}"),
            None => tracing::warn!("building the word index again, since its files are missing or damaged"),
        }
        *shown = self.follow(Files::anew(&self.folder)?, catalog)?;
        Ok(true)
    }

    /// Brings the files up to date and shows them to searches.
    fn follow(&self, files: Files, catalog: &Catalog) -> Result<ChangeNumber> {
        let goal = catalog.latest_change(Feed::Words)?;
        if files.change < goal {
            let mut writer: IndexWriter = files.index.writer_with_num_threads(1, WRITER_MEMORY)?;
            // A commit that failed leaves files under the very names that this one will choose.
            writer.garbage_collect_files().wait()?;
            let written = self.write(&writer, &files, catalog, goal);
            // First, because only this tells why the writer's thread has failed.
            let mut commit = writer.prepare_commit()?;
            written?;
            commit.set_payload(&Files::checkpoint(catalog, goal)?);
            commit.commit()?;
            writer.wait_merging_threads()?;
        }
        self.reader.show(files.searcher()?);
        Ok(goal)
    }

    fn write(&self, writer: &IndexWriter, files: &Files, catalog: &Catalog, goal: ChangeNumber) -> Result<()> {
        let (listing, newest) = (catalog.listing(&Scope::Everything)?, newest_entry(&files.searcher()?)?);
        let (mut change, benches) = (files.change, Mutex::default());
        while change < goal {
            let mut changes = catalog.changes(Feed::Words, change, 1024)?;
            changes.retain(|&(number, _)| number <= goal);
            change = changes.last().map_or(goal, |&(number, _)| number);
            let entries: Vec<Entry> = changes.into_iter().map(|(_, entry)| entry).collect();
            // Each deletion is looked up in every segment, and an import brings mostly records that none holds.
            for entry in entries.iter().map(|&entry| i64::from(entry)).filter(|&entry| entry <= newest) {
                writer.delete_term(Term::from_field_i64(self.fields.entry, entry));
            }
            self.add(writer, catalog, &listing, entries, &benches)?;
        }
        Ok(())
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

/// No entry in the index is higher.
fn newest_entry(searcher: &Searcher) -> Result<i64> {
    let mut newest = 0;
    for segment in searcher.segment_readers() {
        newest = newest.max(segment.fast_fields().i64("entry")?.max_value());
    }
    Ok(newest)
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
