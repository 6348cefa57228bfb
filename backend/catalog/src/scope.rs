//! Which records a caller may see.

use crate::{CollectionKey, RecordKey, keys::to_json};

/// Comes from whoever is calling, never from a model.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// These whole collections, and these single records. A collection is seen as far as its records are.
    Only {
        collections: Vec<CollectionKey>,
        records: Vec<RecordKey>,
    },
}

/// True of a row of `records` that is within the scope bound to `?1`.
pub(crate) const IN_SCOPE: &str = "(?1 IS NULL
    OR records.collection IN (SELECT value FROM json_each(?1, '$[0]'))
    OR records.key IN (SELECT value FROM json_each(?1, '$[1]')))";

impl Scope {
    pub(crate) fn parameter(&self) -> Option<String> {
        match self {
            Self::Everything => None,
            Self::Only { collections, records } => Some(to_json(&(collections, records))),
        }
    }

    pub(crate) fn has_all_of(&self, collection: CollectionKey) -> bool {
        match self {
            Self::Everything => true,
            Self::Only { collections, .. } => collections.contains(&collection),
        }
    }
}
