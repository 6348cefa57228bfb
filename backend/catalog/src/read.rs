//! Reading records, within a scope.

use collex_protocol::{Collection, Field, MachineRead, Picture, PictureHash, Record, RecordRef, Shelf};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{
    Catalog, CollectionKey, Entry, Listed, RecordKey, Result, Scope, drafts::TITLE, keys::id, scope::IN_SCOPE,
};

impl Catalog {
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
            let from = match scope.has_all_of(collection) {
                true => "records",
                false => "json_each(?1, '$[1]') AS single CROSS JOIN records ON records.key = single.value",
            };
            let sql = format!(
                "SELECT DISTINCT records.key FROM {from} WHERE {IN_SCOPE} AND collection = ?2
                 ORDER BY records.key LIMIT ?3, ?4"
            );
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

    /// For an index: the collection of each entry that is a record.
    pub fn holders(&self, entries: &[Entry]) -> Result<Vec<Option<CollectionKey>>> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT collection FROM records WHERE key = ?1")?;
            let holder = |entry| Ok(query.query_row([entry], |row| row.get(0).map(CollectionKey)).optional()?);
            entries.iter().map(holder).collect()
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
