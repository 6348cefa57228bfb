//! Collections and records as a source gives them, before any curator's word.

use std::collections::BTreeMap;

use collex_protocol::{CollectionName, Correction, FieldInfo, Picture, RecordId, Translation};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::{
    Catalog, CollectionKey, RecordKey, Result,
    curation::correction,
    keys::{from_json, id},
    read::picture,
};

/// Stands for the title among a record's stored values. No field has an empty name.
pub(crate) const TITLE: &str = "";

#[derive(Debug, Clone)]
pub struct CollectionDraft {
    pub name: CollectionName,
    /// Where it is being imported from.
    pub location: String,
    /// By language; `""` is the source's own. Empty if the source does not describe itself.
    pub texts: BTreeMap<String, Translation>,
    pub licence: Option<String>,
    pub source: Option<String>,
    pub contacts: Vec<String>,
    pub fields: Vec<FieldInfo>,
    /// The names of fields that start as private.
    pub private: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordDraft {
    pub id: RecordId,
    pub title: Option<String>,
    /// Field name and value.
    pub values: Vec<(String, String)>,
    pub translations: Vec<TranslatedValue>,
    pub pictures: Vec<Picture>,
    pub links: Vec<PictureLink>,
    pub faults: Vec<PictureFault>,
}

/// A value as the source also gives it in another language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TranslatedValue {
    /// A primary language tag in lower case, such as `de`.
    pub language: String,
    /// `None` for the title.
    pub field: Option<String>,
    pub value: String,
}

/// A picture that is to be fetched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureLink {
    pub address: String,
    pub caption: Option<String>,
}

/// A picture that a source names and that could not be had.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureFault {
    pub reference: String,
    pub why: String,
}

impl RecordDraft {
    /// A record of which nothing else is known.
    pub fn new(id: RecordId) -> Self {
        Self { id, title: None, values: vec![], translations: vec![], pictures: vec![], links: vec![], faults: vec![] }
    }
}

impl CollectionDraft {
    /// A collection that does not describe itself.
    pub fn new(name: CollectionName, location: impl Into<String>) -> Self {
        let (location, texts) = (location.into(), BTreeMap::new());
        Self { name, location, texts, licence: None, source: None, contacts: vec![], fields: vec![], private: vec![] }
    }
}

/// These give private fields and hidden records, and so are for curators alone.
impl Catalog {
    /// A collection as its sources gave it, with no location.
    pub fn collection_draft(&self, key: CollectionKey) -> Result<CollectionDraft> {
        self.read(|db| collection_draft(db, key))
    }

    /// The next records of a collection as their sources gave them, each with the curator's correction.
    pub fn record_drafts(
        &self,
        collection: CollectionKey,
        after: Option<RecordKey>,
        limit: u32,
    ) -> Result<Vec<(RecordKey, RecordDraft, Correction)>> {
        self.read(|db| {
            let mut keys =
                db.prepare_cached("SELECT key FROM records WHERE collection = ?1 AND key > ?2 ORDER BY key LIMIT ?3")?;
            let keys = keys.query_map(params![collection.0, after.map_or(0, |key| key.0), limit], |row| row.get(0))?;
            let read = |key: RecordKey| Ok((key, record_draft(db, key)?, correction(db, key)?));
            keys.map(|key| read(RecordKey(key?))).collect()
        })
    }

    pub fn record_draft(&self, key: RecordKey) -> Result<RecordDraft> {
        self.read(|db| record_draft(db, key))
    }
}

pub(crate) fn collection_draft(db: &Connection, key: CollectionKey) -> Result<CollectionDraft> {
    let mut texts =
        db.prepare_cached("SELECT language, title, description, labels FROM collection_texts WHERE collection = ?1")?;
    let texts = texts
        .query_map([key.0], |row| {
            Ok((row.get(0)?, Translation { title: row.get(1)?, description: row.get(2)?, labels: from_json(row, 3)? }))
        })?
        .collect::<Result<_, _>>()?;
    let mut head =
        db.prepare_cached("SELECT name, licence, source, contacts, fields FROM collections WHERE key = ?1")?;
    Ok(head.query_row([key.0], |row| {
        Ok(CollectionDraft {
            texts,
            licence: row.get(1)?,
            source: row.get(2)?,
            contacts: from_json(row, 3)?,
            fields: from_json(row, 4)?,
            ..CollectionDraft::new(id(row, 0)?, "")
        })
    })?)
}

fn record_draft(db: &Connection, key: RecordKey) -> Result<RecordDraft> {
    let (id, title): (RecordId, String) = db
        .prepare_cached("SELECT id, title FROM records WHERE key = ?1")?
        .query_row([key.0], |row| Ok((id(row, 0)?, row.get(1)?)))?;
    let mut draft = RecordDraft { title: (title != id.as_str()).then_some(title), ..RecordDraft::new(id) };
    let mut values = db.prepare_cached(
        "SELECT field, language, value FROM record_values WHERE record = ?1 AND origin = 'source' ORDER BY position",
    )?;
    for row in values.query_map([key.0], |row| <(String, String, String)>::try_from(row))? {
        match row? {
            (field, language, value) if language.is_empty() => draft.values.push((field, value)),
            (field, language, value) => {
                draft.translations.push(TranslatedValue { language, field: (field != TITLE).then_some(field), value });
            }
        }
    }
    draft.pictures = db
        .prepare_cached(
            "SELECT hash, width, height, caption FROM record_pictures
             WHERE record = ?1 AND NOT linked ORDER BY position",
        )?
        .query_map([key.0], picture)?
        .collect::<Result<_, _>>()?;
    draft.links = db
        .prepare_cached("SELECT address, caption FROM picture_links WHERE record = ?1 ORDER BY position")?
        .query_map([key.0], |row| Ok(PictureLink { address: row.get(0)?, caption: row.get(1)? }))?
        .collect::<Result<_, _>>()?;
    draft.faults = db
        .prepare_cached("SELECT reference, why FROM picture_faults WHERE record = ?1 ORDER BY rowid")?
        .query_map([key.0], |row| Ok(PictureFault { reference: row.get(0)?, why: row.get(1)? }))?
        .collect::<Result<_, _>>()?;
    Ok(draft)
}
