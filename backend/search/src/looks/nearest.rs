//! How the nearest entries are sought: by comparing all that pass a filter where they are few, and else in the graph.

use std::collections::HashSet;

use collex_catalog::{CollectionKey, Entry, VectorKind};
use itertools::Itertools;

use super::{LookIndex, Store, point_id};
use crate::Result;

/// Comparing so many entries takes as long as keeping one more candidate in the graph.
const COMPARED: usize = 8;

/// The entries that a search may return.
pub(crate) enum Passing {
    All,
    /// Every record of these, which saves listing them.
    Collections {
        keys: Vec<CollectionKey>,
        records: usize,
    },
    Entries(Vec<Entry>),
}

/// How many candidates a walk through the graph keeps. A filter leaves gaps in the graph, and so takes more.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    open: usize,
    filtered: usize,
}

impl Beam {
    /// For a few suggestions, where a near miss does no harm.
    pub const ROUGH: Self = Self { open: 64, filtered: 192 };
    /// For a picture among pictures, or a text among titles.
    pub const NEAR: Self = Self { open: 200, filtered: 2048 };
    /// A text lies far from all pictures, and the way to its nearest is hard to find.
    pub const FAR: Self = Self { open: 768, filtered: 2048 };
}

/// One request to a [`Store`].
pub(super) struct Sought<'a> {
    pub kind: VectorKind,
    pub vector: &'a [f32],
    pub within: Within,
    /// `None` compares all.
    pub beam: Option<usize>,
    pub limit: usize,
}

pub(super) enum Within {
    All,
    Collections(Vec<String>),
    Points(Vec<u64>),
}

/// A collection as its records' points name it.
pub(super) fn label(collection: CollectionKey) -> String {
    collection.0.to_string()
}

impl LookIndex {
    /// The entries most like `vector` with their cosines, best first.
    pub fn nearest(
        &self,
        kind: VectorKind,
        vector: &[f32],
        passing: &Passing,
        beam: Beam,
        limit: usize,
    ) -> Result<Vec<(Entry, f32)>> {
        let size = self.store.checkpoint().sizes[kind as usize] as usize;
        let ask = |within, beam: Option<usize>, limit: usize| -> Result<Vec<(Entry, f32)>> {
            let sought = Sought { kind, vector, within, beam: beam.map(|beam| beam.max(limit)), limit };
            let points = self.using(|store: &dyn Store| store.nearest(sought))?;
            Ok(points.into_iter().map(|(id, cosine)| (Entry::from(id.cast_signed()), cosine)).collect())
        };
        let are_many = |count: usize| count > COMPARED * beam.filtered.max(limit);
        match passing {
            _ if limit == 0 || size == 0 => Ok(vec![]),
            Passing::Collections { records: 0, .. } => Ok(vec![]),
            Passing::Entries(entries) if entries.is_empty() => Ok(vec![]),
            Passing::All => ask(Within::All, Some(beam.open), limit),
            Passing::Collections { keys, records } => {
                let within = || Within::Collections(keys.iter().copied().map(label).collect());
                let walked = if are_many(*records) { ask(within(), Some(beam.filtered), limit)? } else { vec![] };
                // A walk can end early, where few of the records have vectors.
                if walked.len() == limit { Ok(walked) } else { ask(within(), None, limit) }
            }
            Passing::Entries(entries) => {
                // The graph falls apart without the entries that fail, so all are walked through and sifted afterwards.
                let may_suffice = are_many(entries.len()) && entries.len() * beam.filtered > size * limit;
                let mut walked = if may_suffice { ask(Within::All, Some(0), beam.filtered)? } else { vec![] };
                let found: HashSet<_> = walked.iter().map(|&(entry, _)| entry).collect();
                let passed: HashSet<_> = entries.iter().filter(|entry| found.contains(entry)).collect();
                walked.retain(|(entry, _)| passed.contains(entry));
                walked.truncate(limit);
                if walked.len() == limit {
                    return Ok(walked);
                }
                ask(Within::Points(entries.iter().copied().map(point_id).collect_vec()), None, limit)
            }
        }
    }
}
