//! Which records a caller may see.

use collex_protocol::{CollectionName, RecordRef};

use crate::{Catalog, CollectionKey, RecordKey, Result, keys::to_json};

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

impl Catalog {
    /// The scope of these collections and records. A name that the catalogue lacks adds nothing.
    pub fn scope_of(&self, collections: &[CollectionName], records: &[RecordRef]) -> Result<Scope> {
        self.read(|db| {
            let keys = |sql: &str, wanted: String| -> Result<Vec<i64>> {
                Ok(db.prepare_cached(sql)?.query_map([wanted], |row| row.get(0))?.collect::<Result<_, _>>()?)
            };
            let whole = "SELECT key FROM collections WHERE name IN (SELECT value FROM json_each(?1))";
            let single = "SELECT records.key FROM json_each(?1) AS wanted
                CROSS JOIN collections ON name = wanted.value ->> 'collection'
                CROSS JOIN records ON collection = collections.key AND records.id = wanted.value ->> 'id'";
            Ok(Scope::Only {
                collections: keys(whole, to_json(&collections))?.into_iter().map(CollectionKey).collect(),
                records: keys(single, to_json(&records))?.into_iter().map(RecordKey).collect(),
            })
        })
    }
}
