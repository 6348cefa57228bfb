//! Which records a caller may see.

use crate::{CollectionKey, RecordKey, keys::to_json};

/// Comes from whoever is calling, never from a model.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Scope {
    /// Everything that is public: no hidden record and no private field.
    Everything,
    /// Of that, these whole collections and these single records. A collection is seen as far as its records are.
    Only { collections: Vec<CollectionKey>, records: Vec<RecordKey> },
    /// Hidden records and private fields too. The indexes hold neither, so a search cannot find them.
    Curator,
}

/// True of a row of `records` that is within the scope bound to `?1`.
pub(crate) const IN_SCOPE: &str = "(?1 IS 'true' OR records.hidden = 0 AND (?1 IS NULL
    OR records.collection IN (SELECT value FROM json_each(?1, '$[0]'))
    OR records.key IN (SELECT value FROM json_each(?1, '$[1]'))))";

impl Scope {
    pub(crate) fn parameter(&self) -> Option<String> {
        match self {
            Self::Everything => None,
            Self::Only { collections, records } => Some(to_json(&(collections, records))),
            Self::Curator => Some(to_json(&true)),
        }
    }

    pub(crate) fn has_all_of(&self, collection: CollectionKey) -> bool {
        match self {
            Self::Everything | Self::Curator => true,
            Self::Only { collections, .. } => collections.contains(&collection),
        }
    }
}
