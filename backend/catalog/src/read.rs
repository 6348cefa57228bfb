//! Reading collections and records, within a scope.

use std::sync::Arc;

use collex_protocol::{
    Collection, CollectionName, Curation, Field, MachineRead, Picture, PictureHash, Record, RecordRef, Shelf,
    Statistics,
};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{
    Catalog, CollectionKey, Feed, RecordKey, Result, Scope,
    curation::curation,
    drafts::{TITLE, collection_draft},
    keys::{from_json, id, to_json},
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
            let listing = self.listing_in(db, if *scope == Scope::Curator { scope } else { &Scope::Everything })?;
            records(db, scope, &listing, keys)
        })
    }

    /// For an index, which must not have the collections counted again after every batch of an import. `listing` is
    /// of [`Scope::Everything`], and no older than the changes that are being indexed.
    pub fn records_listed(&self, listing: &[Listed], keys: &[RecordKey]) -> Result<Vec<(RecordKey, Record)>> {
        self.read(|db| records(db, &Scope::Everything, listing, keys))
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
    let mut listing = vec![];
    for key in query.query_map([], |row| row.get(0).map(CollectionKey))? {
        let key = key?;
        let curation = curation(db, key)?;
        if *scope != Scope::Curator && curation.hidden {
            continue;
        }
        listing.push(listed(db, scope, key, curation)?);
    }
    listing.sort_by_cached_key(|listed| listed.collection.title.to_lowercase());
    Ok(listing.into())
}

/// Only the collections that are seen in part are counted again, since each of a pupil's requests comes here.
fn narrowed(db: &Connection, all: &[Listed], scope: &Scope, records: &[RecordKey]) -> Result<Arc<[Listed]>> {
    let in_part: Vec<CollectionKey> = db
        .prepare_cached("SELECT DISTINCT collection FROM records WHERE key IN (SELECT value FROM json_each(?1))")?
        .query_map([to_json(&records)], |row| row.get(0).map(CollectionKey))?
        .collect::<Result<_, _>>()?;
    let mut listing = vec![];
    for whole in all {
        if scope.has_all_of(whole.key) {
            listing.push(whole.clone());
        } else if in_part.contains(&whole.key) {
            let part = listed(db, scope, whole.key, curation(db, whole.key)?)?;
            listing.extend((part.collection.records > 0).then_some(part));
        }
    }
    Ok(listing.into())
}

fn listed(db: &Connection, scope: &Scope, key: CollectionKey, curation: Curation) -> Result<Listed> {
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

    let mut collection = described_with(db, scope, key, curation)?;
    collection.records = records;
    collection.covers = covers.collect::<Result<_, _>>()?;
    Ok(Listed { key, collection, pictures })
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

fn record_key(db: &Connection, scope: &Scope, record: &RecordRef) -> Result<Option<RecordKey>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT records.key FROM collections JOIN records ON collection = collections.key
         WHERE {IN_SCOPE} AND name = ?2 AND id = ?3"
    ))?;
    let wanted = params![scope.parameter(), record.collection.as_str(), record.id.as_str()];
    Ok(query.query_row(wanted, |row| row.get(0).map(RecordKey)).optional()?)
}

fn records(db: &Connection, scope: &Scope, listing: &[Listed], keys: &[RecordKey]) -> Result<Vec<(RecordKey, Record)>> {
    let read = |&key: &RecordKey| Ok(record(db, scope, listing, key)?.map(|record| (key, record)));
    keys.iter().filter_map(|key| read(key).transpose()).collect()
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

    let mut record = Record {
        collection: collection.name.clone(),
        collection_title: collection.title.clone(),
        id,
        title,
        fields: vec![],
        card_fields: vec![],
        pictures: pictures(db, key)?,
        translations: Default::default(),
    };
    add_values(db, key, collection, &mut record)?;
    let filled = collection.card_fields.iter().filter(|name| record.field(name).is_some());
    record.card_fields = filled.take(2).cloned().collect();
    for (language, text) in &collection.translations {
        let labels = text.labels.iter().filter(|(name, _)| record.field(name).is_some());
        let labels = labels.map(|(name, label)| (name.clone(), label.clone())).collect();
        let translation = record.translations.entry(language.clone()).or_default();
        (translation.collection_title, translation.labels) = (text.title.clone(), labels);
    }
    Ok(Some(record))
}

/// The curator's values come first, and silence the source's of the same field in every language.
fn add_values(db: &Connection, key: RecordKey, collection: &Collection, record: &mut Record) -> Result<()> {
    let mut values = db.prepare_cached(
        "SELECT origin = 'curator', field, language, value FROM record_values WHERE record = ?1
         ORDER BY origin, position",
    )?;
    let (mut rows, mut corrected) = (values.query([key.0])?, Vec::<String>::new());
    while let Some(row) = rows.next()? {
        let (by_curator, name, language, value) = <(bool, String, String, String)>::try_from(row)?;
        if by_curator {
            corrected.push(name.clone());
        }
        if value.is_empty() || !by_curator && corrected.contains(&name) {
            continue;
        }
        match (collection.fields.iter().find(|info| info.name == name), language.is_empty()) {
            (None, true) if name == TITLE => record.title = value,
            (None, false) if name == TITLE => record.translations.entry(language).or_default().title = Some(value),
            (None, _) => {}
            (Some(_), false) => {
                record.translations.entry(language).or_default().values.entry(name).or_default().push(value);
            }
            (Some(info), true) => match record.fields.iter_mut().rfind(|field| field.name == name) {
                Some(field) => field.values.push(value),
                None => {
                    record.fields.push(Field { name, label: info.label.clone(), role: info.role, values: vec![value] })
                }
            },
        }
    }
    if !corrected.is_empty() {
        record.fields.sort_by_cached_key(|field| collection.fields.iter().position(|info| info.name == field.name));
    }
    Ok(())
}

fn pictures(db: &Connection, key: RecordKey) -> Result<Vec<Picture>> {
    let mut query = db.prepare_cached(
        "SELECT hash, width, height, record_pictures.caption, nullif(readings.caption, ''), nullif(text, '')
         FROM record_pictures LEFT JOIN machine_readings AS readings USING (hash) WHERE record = ?1 ORDER BY position",
    )?;
    let rows = query.query_map([key.0], |row| {
        Ok(Picture { machine_read: MachineRead { caption: row.get(4)?, text: row.get(5)? }, ..picture(row)? })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(crate) fn picture(row: &Row) -> rusqlite::Result<Picture> {
    Ok(Picture { caption: row.get(3)?, ..Picture::new(id(row, 0)?, row.get(1)?, row.get(2)?) })
}
