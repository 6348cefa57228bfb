//! A whole set of records, to count by field and to sort.

use std::{collections::HashMap, ops::Range};

use collex_catalog::{Entry, Listed};
use collex_protocol::{Facet, Group};
use itertools::Itertools;
use tantivy::{
    DocId, DocSet, Searcher, SegmentReader, TERMINATED,
    columnar::StrColumn,
    query::{EnableScoring, Query},
};

use super::{Among, WordIndex, WordMatches, any, keys};
use crate::Result;

pub(crate) struct Selection {
    searcher: Searcher,
    /// For each segment.
    documents: Vec<Vec<DocId>>,
}

#[derive(Default)]
struct Tally {
    /// By comparable value: how many records, and the first spelling in the alphabet.
    values: HashMap<String, (u64, String)>,
    filled: u64,
}

impl WordIndex {
    /// All that pass the filter.
    pub fn select_all(&self, among: &Among) -> Result<Selection> {
        self.selection(among.query.as_ref())
    }

    /// All that have the words, and these others.
    pub fn select(&self, words: &WordMatches, others: impl IntoIterator<Item = Entry>) -> Result<Selection> {
        self.selection(any(words.query.iter().map(|query| query.box_clone()).chain([self.these(others)])).as_ref())
    }

    /// It stops at the first, where counting would go on.
    pub(super) fn has_any(&self, query: &dyn Query) -> Result<bool> {
        let searcher = self.reader.searcher();
        let weight = query.weight(EnableScoring::disabled_from_searcher(&searcher))?;
        for segment in searcher.segment_readers() {
            let mut found = weight.scorer(segment, 1.0)?;
            while found.doc() != TERMINATED {
                if !segment.is_deleted(found.doc()) {
                    return Ok(true);
                }
                found.advance();
            }
        }
        Ok(false)
    }

    pub(super) fn selection(&self, query: &dyn Query) -> Result<Selection> {
        let searcher = self.reader.searcher();
        let weight = query.weight(EnableScoring::disabled_from_searcher(&searcher))?;
        let mut documents = vec![];
        for segment in searcher.segment_readers() {
            let mut found = vec![];
            weight.for_each_no_score(segment, &mut |block| {
                found.extend(block.iter().filter(|&&doc| !segment.is_deleted(doc)))
            })?;
            documents.push(found);
        }
        Ok(Selection { searcher, documents })
    }
}

impl Selection {
    pub fn count(&self) -> u64 {
        self.documents.iter().map(|documents| documents.len() as u64).sum()
    }

    fn segments(&self) -> impl Iterator<Item = (&SegmentReader, &Vec<DocId>)> {
        self.searcher.segment_readers().iter().zip(&self.documents).filter(|(_, documents)| !documents.is_empty())
    }

    /// In no order.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let mut entries = vec![];
        for (segment, documents) in self.segments() {
            let column = segment.fast_fields().i64("entry")?;
            entries.extend(documents.iter().filter_map(|&doc| column.first(doc)).map(Entry::from));
        }
        Ok(entries)
    }

    /// The first `limit` by a key: by its measurements or numbers if any record has such, else by its text. Blanks
    /// come last either way round, and ties in the order of import.
    pub fn sorted(&self, key: &str, descending: bool, limit: usize) -> Result<Vec<Entry>> {
        let key = if key == keys::DECADE { keys::DATE } else { key };
        let mut ranked = vec![];
        for (column, key) in [("numbers", keys::measured(key).as_str()), ("numbers", key), ("groups", key)] {
            ranked = self.first_values(column, key, descending, limit)?;
            if !ranked.is_empty() {
                break;
            }
        }
        ranked.sort_by(|a, b| if descending { b.0.cmp(&a.0) } else { a.0.cmp(&b.0) }.then(a.1.cmp(&b.1)));
        let blanks = if ranked.len() < limit { self.entries()?.into_iter().sorted().collect() } else { vec![] };
        Ok(ranked.into_iter().map(|(_, entry)| entry).chain(blanks).unique().take(limit).collect())
    }

    /// Each segment's first `limit` records that have a value, with it.
    fn first_values(&self, column: &str, key: &str, descending: bool, limit: usize) -> Result<Vec<(String, Entry)>> {
        let mut found = vec![];
        for (segment, documents) in self.segments() {
            let Some(column) = segment.fast_fields().str(column)? else { continue };
            let (entries, range) = (segment.fast_fields().i64("entry")?, ordinals(&column, key)?);
            let valued = documents.iter().filter_map(|&doc| {
                let own = column.term_ords(doc).filter(|ordinal| range.contains(ordinal));
                Some((if descending { own.max() } else { own.min() }?, Entry::from(entries.first(doc)?)))
            });
            let first = valued
                .k_smallest_by_key(limit, |&(ordinal, entry)| (if descending { !ordinal } else { ordinal }, entry));
            let (ordinals, entries): (Vec<_>, Vec<_>) = first.sorted().unzip();
            found.extend(terms(&column, &ordinals)?.into_iter().zip(entries));
        }
        Ok(found)
    }

    /// For each key, its `limit` commonest values; all decades.
    pub fn facets(&self, wanted: &[String], limit: usize, listing: &[Listed]) -> Result<Vec<Facet>> {
        let mut tallies = wanted.iter().map(|_| Tally::default()).collect_vec();
        for (segment, documents) in self.segments() {
            let Some(column) = segment.fast_fields().str("groups")? else { continue };
            let ranges: Vec<Range<u64>> = wanted.iter().map(|key| ordinals(&column, key)).try_collect()?;
            let mut key_of = vec![u8::MAX; column.num_terms()];
            for (key, range) in (0..u8::MAX).zip(&ranges) {
                key_of[range.start as usize..range.end as usize].fill(key);
            }
            let (mut counts, mut last_filled) = (vec![0_u32; column.num_terms()], vec![DocId::MAX; wanted.len()]);
            let mut own = vec![];
            for &doc in documents {
                // A record has dozens, and fetching them one by one would take most of the time.
                let rows = column.ords().index.value_row_ids(doc);
                own.resize(rows.len(), 0);
                column.ords().values.get_range(rows.start.into(), &mut own);
                for &ordinal in &own {
                    let key = usize::from(key_of[ordinal as usize]);
                    if let Some(last) = last_filled.get_mut(key) {
                        counts[ordinal as usize] += 1;
                        tallies[key].filled += u64::from(std::mem::replace(last, doc) != doc);
                    }
                }
            }
            for (tally, range) in tallies.iter_mut().zip(ranges) {
                let used = range.filter(|&ordinal| counts[ordinal as usize] > 0).collect_vec();
                for (term, &ordinal) in terms(&column, &used)?.iter().zip(&used) {
                    let Some((_, comparable, written)) = term.splitn(3, keys::GAP).collect_tuple() else { continue };
                    let (count, spelling) =
                        tally.values.entry(comparable.to_owned()).or_insert_with(|| (0, written.to_owned()));
                    *count += u64::from(counts[ordinal as usize]);
                    if written < spelling.as_str() {
                        *spelling = written.to_owned();
                    }
                }
            }
        }
        Ok(wanted.iter().zip(tallies).map(|(key, tally)| tally.facet(key, self.count(), limit, listing)).collect())
    }
}

impl Tally {
    fn facet(self, key: &str, records: u64, limit: usize, listing: &[Listed]) -> Facet {
        let distinct = self.values.len();
        let values = self.values.into_values();
        let kept = match key {
            keys::DECADE => values.sorted_by_key(|(_, year)| year.parse::<i32>().ok()).collect_vec(),
            _ => values.k_smallest_by(limit, |a, b| b.0.cmp(&a.0).then(a.1.cmp(&b.1))).collect(),
        };
        let label = |value: &str| match (key, value.parse::<i32>()) {
            (keys::DECADE, Ok(year @ ..0)) => format!("{}–{} BC", -year, -year - 9),
            (keys::DECADE, _) => format!("{value}s"),
            (keys::COLLECTION, _) => {
                let named = listing.iter().find(|listed| listed.collection.name.as_str() == value);
                named.map_or(value, |listed| &listed.collection.title).to_owned()
            }
            _ => value.to_owned(),
        };
        let groups = kept.into_iter().map(|(count, value)| Group { label: label(&value), value, count }).collect_vec();
        let (field, label) = keys::name_and_label(key, listing);
        Facet { field, label, more: (distinct - groups.len()) as u64, groups, blanks: records - self.filled }
    }
}

/// Where a key's terms stand in a column's dictionary.
fn ordinals(column: &StrColumn, key: &str) -> Result<Range<u64>> {
    let first_from = |term: String| -> Result<u64> {
        let mut rest = column.dictionary().range().ge(term).into_stream()?;
        Ok(if rest.advance() { rest.term_ord() } else { column.num_terms() as u64 })
    };
    Ok(first_from(keys::term(key, ""))?..first_from(keys::end(key))?)
}

fn terms(column: &StrColumn, sorted_ordinals: &[u64]) -> Result<Vec<String>> {
    let mut terms = vec![];
    column
        .dictionary()
        .sorted_ords_to_term_cb(sorted_ordinals, |term| terms.push(String::from_utf8_lossy(term).into_owned()))?;
    Ok(terms)
}
