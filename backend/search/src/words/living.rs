//! Ranking that depends only on what the catalogue holds, so that a rebuilt index answers as the old one did.
//!
//! Left to itself, tantivy counts deleted documents in its statistics and breaks ties by the order of indexing.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
    sync::Arc,
};

use parking_lot::{Mutex, RwLock};
use tantivy::{
    DocAddress, Score, Searcher, Term,
    query::{Bm25StatisticsProvider, EnableScoring, Query},
    schema::{Field, IndexRecordOption},
};

use crate::Result;

/// Scores are compared in these steps, since the order in which their parts are added differs between segments.
const STEPS: f64 = 1024.0;

/// The latest state of the index. Searches under way keep the one that they began with.
pub(super) struct Reader(RwLock<Arc<Living>>);

impl Reader {
    pub fn new(searcher: Searcher) -> Self {
        Self(RwLock::new(Living::of(searcher, 0)))
    }

    pub fn show(&self, searcher: Searcher) {
        let mut living = self.0.write();
        *living = Living::of(searcher, living.generation + 1);
    }

    pub fn searcher(&self) -> Searcher {
        self.0.read().searcher.clone()
    }

    pub fn living(&self) -> Arc<Living> {
        self.0.read().clone()
    }
}

/// The documents that have not been deleted.
pub(super) struct Living {
    pub searcher: Searcher,
    /// How many states came before it.
    pub generation: u64,
    tokens: Mutex<HashMap<Field, u64>>,
}

impl Living {
    fn of(searcher: Searcher, generation: u64) -> Arc<Self> {
        Arc::new(Self { searcher, generation, tokens: Mutex::default() })
    }

    /// The best `depth` matches, with ties in the order of import, and how many there are in all.
    pub fn best(&self, query: &dyn Query, depth: usize) -> Result<(Vec<(Score, DocAddress)>, usize)> {
        let weight = query.weight(EnableScoring::enabled_from_statistics_provider(self, &self.searcher))?;
        let (mut kept, mut total) = (BinaryHeap::new(), 0);
        for (segment, ordinal) in self.searcher.segment_readers().iter().zip(0..) {
            let entries = segment.fast_fields().i64("entry")?;
            weight.for_each(segment, &mut |doc, score| {
                if segment.is_deleted(doc) {
                    return;
                }
                total += 1;
                let rank = Reverse((f64::from(score) * STEPS + 0.5) as i64);
                if kept.len() == depth && kept.peek().is_some_and(|&(worst, _, _)| rank > worst) {
                    return;
                }
                kept.push((rank, entries.first(doc), DocAddress::new(ordinal, doc)));
                if kept.len() > depth {
                    kept.pop();
                }
            })?;
        }
        let scored = |(Reverse(steps), _, address)| ((steps as f64 / STEPS) as Score, address);
        Ok((kept.into_sorted_vec().into_iter().map(scored).collect(), total))
    }
}

impl Bm25StatisticsProvider for Living {
    fn total_num_tokens(&self, field: Field) -> tantivy::Result<u64> {
        if let Some(&tokens) = self.tokens.lock().get(&field) {
            return Ok(tokens);
        }
        let mut tokens = 0;
        for segment in self.searcher.segment_readers() {
            tokens += match segment.fieldnorms_readers().get_field(field)? {
                Some(lengths) => segment.doc_ids_alive().map(|doc| u64::from(lengths.fieldnorm(doc))).sum(),
                None => u64::from(segment.num_docs()),
            };
        }
        // The mean length is a divisor.
        Ok(*self.tokens.lock().entry(field).or_insert(tokens.max(1)))
    }

    fn total_num_docs(&self) -> tantivy::Result<u64> {
        Ok(self.searcher.num_docs())
    }

    fn doc_freq(&self, term: &Term) -> tantivy::Result<u64> {
        let mut having = 0;
        for segment in self.searcher.segment_readers() {
            let index = segment.inverted_index(term.field())?;
            having += u64::from(match segment.alive_bitset() {
                Some(alive) => index
                    .read_postings(term, IndexRecordOption::Basic)?
                    .map_or(0, |postings| postings.doc_freq_given_deletes(alive)),
                None => index.doc_freq(term)?,
            });
        }
        Ok(having)
    }
}
