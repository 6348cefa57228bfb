//! The places that a collection was imported from.

use std::collections::HashMap;

use collex_protocol::{CollectionName, RecordId};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Catalog, CatalogError, CollectionDraft, CollectionKey, Result, keys::id, write::collection_key};

impl Catalog {
    /// A collection's key, hidden or not, and where it was imported from.
    pub fn sources_of(&self, name: &CollectionName) -> Result<Option<(CollectionKey, Vec<String>)>> {
        self.read(|db| {
            let Some(key) = collection_key(db, name)? else { return Ok(None) };
            let mut query = db.prepare_cached("SELECT location FROM sources WHERE collection = ?1 ORDER BY key")?;
            Ok(Some((key, query.query_map([key.0], |row| row.get(0))?.collect::<Result<_, _>>()?)))
        })
    }

    /// What the importer noted at its last import from there, such as how the columns were read.
    pub fn remembered(&self, name: &CollectionName, location: &str) -> Result<Option<String>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT remembered FROM sources JOIN collections ON collections.key = collection
                 WHERE name = ?1 AND location = ?2",
            )?;
            Ok(query.query_row([name.as_str(), location], |row| row.get(0)).optional()?.flatten())
        })
    }

    pub fn remember(&self, collection: CollectionKey, location: &str, notes: &str) -> Result<()> {
        self.write(|db| {
            let sql = "UPDATE sources SET remembered = ?3 WHERE collection = ?1 AND location = ?2";
            db.execute(sql, params![collection.0, location, notes])?;
            Ok(())
        })
    }

    /// How many of a collection's records last came from each place.
    pub fn records_by_source(&self, collection: CollectionKey) -> Result<HashMap<String, u32>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT location, count(*) FROM records JOIN sources ON sources.key = source
                 WHERE records.collection = ?1 GROUP BY source",
            )?;
            Ok(query.query_map([collection.0], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })
    }

    /// The records that came from one place count as another's from now on.
    pub fn move_source(&self, collection: CollectionKey, from: &str, to: &str) -> Result<()> {
        self.write(|db| {
            let (from, to) = (source_key(db, collection, from)?, source_key(db, collection, to)?);
            db.execute(
                "UPDATE records SET source = ?3 WHERE collection = ?1 AND source = ?2",
                [collection.0, from, to],
            )?;
            Ok(())
        })
    }

    /// The ids of the records that last came from there, for which `missing` holds.
    pub fn records_from(
        &self,
        collection: CollectionKey,
        location: &str,
        mut missing: impl FnMut(&RecordId) -> bool,
    ) -> Result<Vec<RecordId>> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT id FROM records WHERE collection = ?1 AND source = ?2")?;
            let ids = query.query_map([collection.0, source_key(db, collection, location)?], |row| id(row, 0))?;
            Ok(ids.filter(|id| id.as_ref().map_or(true, &mut missing)).collect::<Result<_, _>>()?)
        })
    }
}

pub(crate) fn source_key(db: &Connection, collection: CollectionKey, location: &str) -> Result<i64> {
    let mut query = db.prepare_cached("SELECT key FROM sources WHERE collection = ?1 AND location = ?2")?;
    Ok(query.query_row(params![collection.0, location], |row| row.get(0))?)
}

pub(crate) fn same_source(db: &Connection, key: CollectionKey, draft: &CollectionDraft) -> Result<()> {
    let location: String = db.query_row(
        "SELECT location FROM sources WHERE collection = ?1 ORDER BY location = ?2 DESC",
        params![key.0, draft.location],
        |row| row.get(0),
    )?;
    if location == draft.location {
        return Ok(());
    }
    Err(CatalogError::OtherSource { name: draft.name.clone(), location })
}
