//! How the nearest entries are sought: in the graph, or by comparing all that pass a filter.

use collex_catalog::{CollectionKey, Entry, VectorKind};
use itertools::Itertools;

use super::{LookIndex, Store, point_id};
use crate::Result;

/// Comparing so many entries takes as long as keeping one more candidate in the graph.
const COMPARED: usize = 8;
/// The candidates of a rough walk among some collections.
const ROUGH_AMONG: usize = 128;
/// How many of the nearest are sifted for those that pass a wide filter.
const SIFTED: usize = 2048;

/// The entries that a search may return.
pub(crate) enum Passing {
    All,
    /// Every record of these, which saves listing them.
    Collections {
        keys: Vec<CollectionKey>,
        records: usize,
    },
    /// In order.
    Entries(Vec<Entry>),
}

/// How many candidates a walk through the graph keeps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Beam {
    /// For a few suggestions, where a near miss does no harm.
    Rough,
    /// For a picture among pictures, or a text among titles.
    Near,
    /// A text lies far from all pictures, and the way to its nearest is hard to find.
    Far,
}

impl Beam {
    /// It must grow with the graph, to find as many of the nearest.
    fn width(self, entries: usize) -> usize {
        let growth = (entries as f32 / 65_536.0).max(1.0).powf(0.65);
        match self {
            Self::Rough => 48,
            Self::Near => (128.0 * growth) as usize,
            Self::Far => (384.0 * growth) as usize,
        }
    }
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
        match passing {
            _ if limit == 0 || size == 0 => Ok(vec![]),
            Passing::Collections { records: 0, .. } => Ok(vec![]),
            Passing::Entries(entries) if entries.is_empty() => Ok(vec![]),
            Passing::All => ask(Within::All, Some(beam.width(size)), limit),
            Passing::Collections { keys, records } => {
                let within = || Within::Collections(keys.iter().copied().map(label).collect());
                // A filter leaves gaps in the graph: at a million entries, a walk missed one in ten however wide.
                let may_walk = beam == Beam::Rough && *records > COMPARED * ROUGH_AMONG;
                let walked = if may_walk { ask(within(), Some(ROUGH_AMONG), limit)? } else { vec![] };
                // A walk can end early, where few of the records have vectors.
                if walked.len() == limit { Ok(walked) } else { ask(within(), None, limit) }
            }
            Passing::Entries(entries) => {
                let may_suffice = entries.len() > COMPARED * SIFTED && entries.len() * SIFTED > size * limit;
                let mut walked = if may_suffice { ask(Within::All, Some(beam.width(size)), SIFTED)? } else { vec![] };
                walked.retain(|(entry, _)| entries.binary_search(entry).is_ok());
                walked.truncate(limit);
                if walked.len() == limit {
                    return Ok(walked);
                }
                ask(Within::Points(entries.iter().copied().map(point_id).collect_vec()), None, limit)
            }
        }
    }
}
