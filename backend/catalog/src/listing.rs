//! The collections within a scope: what is said of them, how much they hold, and their covers.

use std::sync::Arc;

use collex_protocol::{Collection, CollectionName, Curation, Picture, Statistics};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    Catalog, CollectionKey, Feed, RecordKey, Result, Scope,
    curation::curation,
    drafts::collection_draft,
    keys::{from_json, to_json},
    read::picture,
};

const COVERS: usize = 4;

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

    /// Every page and search needs the listing, so the unscoped one is kept until a change.
    pub(crate) fn listing_in(&self, db: &Connection, scope: &Scope) -> Result<Arc<[Listed]>> {
        match scope {
            Scope::Everything => {}
            Scope::Only { records, .. } => {
                return narrowed(db, &self.listing_in(db, &Scope::Everything)?, scope, records);
            }
            Scope::Curator => return listing(db, scope),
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
    let (mut listing, with_hidden) = (vec![], *scope == Scope::Curator);
    for key in query.query_map([], |row| row.get(0).map(CollectionKey))? {
        let key = key?;
        let curation = curation(db, key)?;
        if curation.hidden && !with_hidden {
            continue;
        }
        let (records, pictures): (i64, i64) = db
            .prepare_cached(
                "SELECT coalesce(sum(records), 0), coalesce(sum(pictures), 0) FROM tallies
                 WHERE collection = ?1 AND (hidden = 0 OR ?2)",
            )?
            .query_row(params![key.0, with_hidden], |row| row.try_into())?;
        let covers = if pictures > 0 { covers(db, key, with_hidden)? } else { vec![] };
        let collection = Collection { records: records as u64, covers, ..described_with(db, scope, key, curation)? };
        listing.push(Listed { key, collection, pictures: pictures as u64 });
    }
    listing.sort_by_cached_key(|listed| listed.collection.title.to_lowercase());
    Ok(listing.into())
}

/// From across the collection, by its keys, which need no counting. Where the pictures end early, the first ones fill up.
fn covers(db: &Connection, collection: CollectionKey, with_hidden: bool) -> Result<Vec<Picture>> {
    let end = |which: &str| -> Result<i64> {
        let sql = format!("SELECT {which}(key) FROM records WHERE collection = ?1");
        Ok(db.prepare_cached(&sql)?.query_row([collection.0], |row| row.get(0))?)
    };
    let (first, last) = (end("min")?, end("max")?);
    let mut next = db.prepare_cached(
        "SELECT key FROM records JOIN record_pictures ON record = key AND position = 0
         WHERE collection = ?1 AND (hidden = 0 OR ?2) AND key >= ?3 ORDER BY key LIMIT 1",
    )?;
    let mut keys = Vec::<i64>::new();
    for step in [(last + 1 - first) / COVERS as i64, 0] {
        let mut from = first;
        while keys.len() < COVERS {
            let found = next.query_row(params![collection.0, with_hidden, from], |row| row.get(0)).optional()?;
            let Some(key) = found else { break };
            if !keys.contains(&key) {
                keys.push(key);
            }
            from = (key + 1).max(from + step);
        }
    }
    keys.sort();
    keys.into_iter().map(|key| first_picture(db, key)).collect()
}

fn first_picture(db: &Connection, record: i64) -> Result<Picture> {
    let sql = "SELECT hash, width, height, caption FROM record_pictures WHERE record = ?1 AND position = 0";
    Ok(db.prepare_cached(sql)?.query_row([record], picture)?)
}

/// It reads only the single records, since each of a pupil's requests comes here.
fn narrowed(db: &Connection, all: &[Listed], scope: &Scope, records: &[RecordKey]) -> Result<Arc<[Listed]>> {
    let singles: Vec<(i64, i64, u32)> = db
        .prepare_cached(
            "SELECT key, collection, (SELECT count(*) FROM record_pictures WHERE record = key) FROM records
             WHERE key IN (SELECT value FROM json_each(?1)) AND hidden = 0 ORDER BY key",
        )?
        .query_map([to_json(&records)], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let mut listing = vec![];
    for whole in all {
        let own = singles.iter().filter(|&&(_, collection, _)| collection == whole.key.0);
        if scope.has_all_of(whole.key) {
            listing.push(whole.clone());
        } else if let records @ 1.. = own.clone().count() as u64 {
            let illustrated: Vec<_> = own.filter(|&&(.., pictures)| pictures > 0).collect();
            let shown = illustrated.len().min(COVERS);
            let covers = (0..shown).map(|at| first_picture(db, illustrated[at * illustrated.len() / shown].0));
            let collection = Collection { records, covers: covers.collect::<Result<_>>()?, ..whole.collection.clone() };
            let pictures = illustrated.iter().map(|&&(.., pictures)| u64::from(pictures)).sum();
            listing.push(Listed { key: whole.key, collection, pictures });
        }
    }
    Ok(listing.into())
}

/// What the collection and its curator say of it, with no count or covers. Private fields are left out here, and
/// records show only the fields of their collection, so that they reach no visitor, index or model.
pub(crate) fn described(db: &Connection, scope: &Scope, key: CollectionKey) -> Result<Collection> {
    described_with(db, scope, key, curation(db, key)?)
}

pub(crate) fn described_with(
    db: &Connection,
    scope: &Scope,
    key: CollectionKey,
    curation: Curation,
) -> Result<Collection> {
    let mut draft = collection_draft(db, key)?;
    let suggested: Vec<String> = db
        .prepare_cached("SELECT card_fields FROM collections WHERE key = ?1")?
        .query_row([key.0], |row| from_json(row, 0))?;
    let shown = |field: &String| *scope == Scope::Curator || !curation.is_private(field);
    let own = draft.texts.remove("").unwrap_or_default();
    for text in draft.texts.values_mut() {
        text.labels.retain(|field, _| shown(field));
        // A translation of what the curator replaced would bring it back.
        text.title.take_if(|_| curation.title.is_some());
        text.description.take_if(|_| curation.description.is_some());
    }
    Ok(Collection {
        fields: draft.fields.into_iter().filter(|field| shown(&field.name)).collect(),
        card_fields: curation.card_fields.clone().unwrap_or(suggested).into_iter().filter(shown).collect(),
        title: curation.title.or(own.title).unwrap_or_else(|| draft.name.to_string()),
        description: curation.description.or(own.description).unwrap_or_default(),
        contacts: curation.contacts.unwrap_or(draft.contacts),
        name: draft.name,
        translations: draft.texts,
        licence: draft.licence,
        source: draft.source,
        records: 0,
        covers: vec![],
    })
}
