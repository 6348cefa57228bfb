//! Reading collections and records, within a scope.

use std::{collections::BTreeMap, sync::Arc};

use collex_protocol::{
    Collection, CollectionName, Field, Picture, PictureHash, Record, RecordRef, Shelf, Statistics, Translation,
};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{
    Catalog, CollectionKey, Feed, RecordKey, Result, Scope,
    keys::{from_json, id},
    scope::IN_SCOPE,
};

const COVERS: u64 = 4;

/// A collection with what only the backend needs to know of it.
#[derive(Debug, Clone)]
pub struct Listed {
    pub key: CollectionKey,
    pub collection: Collection,
    pictures: u64,
}

impl Catalog {
    /// The collections in scope, by title.
    pub fn listing(&self, scope: &Scope) -> Result<Arc<[Listed]>> {
        self.read(|db| self.listing_in(db, scope))
    }

    pub fn collections(&self, scope: &Scope) -> Result<Vec<Collection>> {
        Ok(self.listing(scope)?.iter().map(|listed| listed.collection.clone()).collect())
    }

    pub fn collection(&self, scope: &Scope, name: &CollectionName) -> Result<Option<Collection>> {
        Ok(self.listing(scope)?.iter().map(|listed| &listed.collection).find(|found| &found.name == name).cloned())
    }

    pub fn statistics(&self, scope: &Scope) -> Result<Statistics> {
        let listing = self.listing(scope)?;
        Ok(Statistics {
            collections: listing.len() as u64,
            records: listing.iter().map(|listed| listed.collection.records).sum(),
            pictures: listing.iter().map(|listed| listed.pictures).sum(),
        })
    }

    pub fn record_key(&self, scope: &Scope, record: &RecordRef) -> Result<Option<RecordKey>> {
        self.read(|db| record_key(db, scope, record))
    }

    pub fn record(&self, scope: &Scope, record: &RecordRef) -> Result<Option<Record>> {
        Ok(self.shelf(scope, [record])?.records.remove(record))
    }

    /// In the order given, leaving out those that are gone or out of scope.
    pub fn records(&self, scope: &Scope, keys: &[RecordKey]) -> Result<Vec<(RecordKey, Record)>> {
        self.read(|db| {
            let listing = self.listing_in(db, &Scope::Everything)?;
            let read = |&key: &RecordKey| Ok(record(db, scope, &listing, key)?.map(|record| (key, record)));
            keys.iter().filter_map(|key| read(key).transpose()).collect()
        })
    }

    /// A page of a collection's records, in the order of import.
    pub fn page(&self, scope: &Scope, collection: CollectionKey, offset: u32, limit: u32) -> Result<Vec<Record>> {
        let keys: Vec<RecordKey> = self.read(|db| {
            let sql = format!("SELECT key FROM records WHERE {IN_SCOPE} AND collection = ?2 ORDER BY key LIMIT ?3, ?4");
            let mut query = db.prepare_cached(&sql)?;
            let rows = query.query_map(params![scope.parameter(), collection.0, offset, limit], |row| row.get(0))?;
            Ok(rows.map(|key| key.map(RecordKey)).collect::<Result<_, _>>()?)
        })?;
        Ok(self.records(scope, &keys)?.into_iter().map(|(_, record)| record).collect())
    }

    /// Looks up what a chat refers to.
    pub fn shelf<'a>(&self, scope: &Scope, records: impl IntoIterator<Item = &'a RecordRef>) -> Result<Shelf> {
        self.read(|db| {
            let listing = self.listing_in(db, scope)?;
            let collections = listing.iter().map(|listed| listed.collection.clone()).collect();
            let mut shelf = Shelf { collections, ..Shelf::default() };
            for reference in records {
                if let Some(key) = record_key(db, scope, reference)? {
                    shelf.records.extend(record(db, scope, &listing, key)?.map(|record| (reference.clone(), record)));
                }
            }
            Ok(shelf)
        })
    }

    /// Whether a record in scope has this picture.
    pub fn shows_picture(&self, scope: &Scope, hash: &PictureHash) -> Result<bool> {
        self.read(|db| {
            let sql =
                format!("SELECT 1 FROM record_pictures JOIN records ON key = record WHERE {IN_SCOPE} AND hash = ?2");
            Ok(db.prepare_cached(&sql)?.exists(params![scope.parameter(), hash.as_str()])?)
        })
    }

    /// Every page and search needs the listing, and counting takes time, so the unscoped one is kept until a change.
    fn listing_in(&self, db: &Connection, scope: &Scope) -> Result<Arc<[Listed]>> {
        if *scope != Scope::Everything {
            return listing(db, scope);
        }
        let change = Feed::Words.latest(db)?;
        if let Some((_, kept)) = self.0.listing.lock().as_ref().filter(|(at, _)| *at == change) {
            return Ok(kept.clone());
        }
        let fresh = listing(db, scope)?;
        *self.0.listing.lock() = Some((change, fresh.clone()));
        Ok(fresh)
    }
}

fn listing(db: &Connection, scope: &Scope) -> Result<Arc<[Listed]>> {
    let mut query = db.prepare_cached("SELECT key FROM collections")?;
    let mut listing = vec![];
    for key in query.query_map([], |row| row.get(0).map(CollectionKey))? {
        let listed = listed(db, scope, key?)?;
        if listed.collection.records > 0 || scope.has_all_of(listed.key) {
            listing.push(listed);
        }
    }
    listing.sort_by_cached_key(|listed| listed.collection.title.to_lowercase());
    Ok(listing.into())
}

fn listed(db: &Connection, scope: &Scope, key: CollectionKey) -> Result<Listed> {
    let within = params![scope.parameter(), key.0];
    let count = |from: &str| -> Result<u64> {
        let sql = format!("SELECT count(*) FROM {from} WHERE {IN_SCOPE} AND collection = ?2");
        Ok(db.prepare_cached(&sql)?.query_row(within, |row| row.get::<_, i64>(0))? as u64)
    };
    let records = count("records")?;
    let pictures = count("records JOIN record_pictures ON record = key")?;
    let illustrated = count("records JOIN record_pictures ON record = key AND position = 0")?;

    let mut cover = db.prepare_cached(&format!(
        "SELECT hash, width, height, caption FROM records JOIN record_pictures ON record = key AND position = 0
         WHERE {IN_SCOPE} AND collection = ?2 ORDER BY key LIMIT ?3, 1"
    ))?;
    let shown = illustrated.min(COVERS);
    let covers = (0..shown)
        .map(|at| cover.query_row(params![scope.parameter(), key.0, (at * illustrated / shown) as i64], picture));

    let mut collection = described(db, key)?;
    collection.records = records;
    collection.covers = covers.collect::<Result<_, _>>()?;
    Ok(Listed { key, collection, pictures })
}

/// What the collection says of itself, with no count or covers.
pub(crate) fn described(db: &Connection, key: CollectionKey) -> Result<Collection> {
    let mut texts = db.prepare_cached(
        "SELECT language, title, description FROM collection_texts WHERE collection = ?1 AND origin = 'source'",
    )?;
    let mut translations: BTreeMap<String, Translation> = texts
        .query_map([key.0], |row| Ok((row.get(0)?, Translation { title: row.get(1)?, description: row.get(2)? })))?
        .collect::<Result<_, _>>()?;
    let own = translations.remove("").unwrap_or_default();
    let mut query = db.prepare_cached(
        "SELECT name, licence, source, contacts, fields, card_fields FROM collections WHERE key = ?1",
    )?;
    Ok(query.query_row([key.0], |row| {
        Ok(Collection {
            name: id(row, 0)?,
            title: own.title.map_or_else(|| row.get(0), Ok)?,
            description: own.description.unwrap_or_default(),
            translations,
            licence: row.get(1)?,
            source: row.get(2)?,
            contacts: from_json(row, 3)?,
            fields: from_json(row, 4)?,
            card_fields: from_json(row, 5)?,
            records: 0,
            covers: vec![],
        })
    })?)
}

fn record_key(db: &Connection, scope: &Scope, record: &RecordRef) -> Result<Option<RecordKey>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT records.key FROM collections JOIN records ON collection = collections.key
         WHERE {IN_SCOPE} AND name = ?2 AND id = ?3"
    ))?;
    let wanted = params![scope.parameter(), record.collection.as_str(), record.id.as_str()];
    Ok(query.query_row(wanted, |row| row.get(0).map(RecordKey)).optional()?)
}

fn record(db: &Connection, scope: &Scope, listing: &[Listed], key: RecordKey) -> Result<Option<Record>> {
    let head = db
        .prepare_cached(&format!("SELECT collection, id, title FROM records WHERE {IN_SCOPE} AND key = ?2"))?
        .query_row(params![scope.parameter(), key.0], |row| Ok((CollectionKey(row.get(0)?), id(row, 1)?, row.get(2)?)))
        .optional()?;
    let Some((collection, id, title)) = head else { return Ok(None) };
    let Some(Listed { collection, .. }) = listing.iter().find(|listed| listed.key == collection) else {
        return Ok(None);
    };

    let mut fields: Vec<Field> = vec![];
    let mut values = db.prepare_cached(
        "SELECT field, value FROM record_values WHERE record = ?1 AND origin = 'source' ORDER BY position",
    )?;
    for row in values.query_map([key.0], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))? {
        let (name, value) = row?;
        if let Some(field) = fields.last_mut().filter(|field| field.name == name) {
            field.values.push(value);
        } else if let Some(info) = collection.fields.iter().find(|info| info.name == name) {
            fields.push(Field { name, label: info.label.clone(), role: info.role, values: vec![value] });
        }
    }
    let mut pictures = db.prepare_cached(
        "SELECT hash, width, height, caption FROM record_pictures WHERE record = ?1 ORDER BY position",
    )?;
    let filled = |name: &&String| fields.iter().any(|field| &field.name == *name);
    Ok(Some(Record {
        collection: collection.name.clone(),
        collection_title: collection.title.clone(),
        id,
        title,
        card_fields: collection.card_fields.iter().filter(filled).take(2).cloned().collect(),
        pictures: pictures.query_map([key.0], picture)?.collect::<Result<_, _>>()?,
        fields,
    }))
}

fn picture(row: &Row) -> rusqlite::Result<Picture> {
    Ok(Picture { hash: id(row, 0)?, width: row.get(1)?, height: row.get(2)?, caption: row.get(3)? })
}
