//! Writing what a source says. Only what differs is touched, and only values whose origin is the source.

use std::{collections::BTreeMap, ops::AddAssign};

use collex_protocol::{CollectionName, FieldInfo, FieldRole, Picture, PictureHash, RecordId, Translation};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::{
    Catalog, CatalogError, CollectionKey, Content, Entry, Feed, RecordKey, Result, Scope, VectorKind,
    keys::{id, to_json},
    read::described,
    vectors::set_embeddables,
};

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
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct RecordDraft {
    pub id: RecordId,
    pub title: Option<String>,
    /// Field name and value; a field with several values appears several times in a row.
    pub values: Vec<(String, String)>,
    pub pictures: Vec<Picture>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub added: u64,
    pub updated: u64,
    pub unchanged: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.added += other.added;
        self.updated += other.updated;
        self.unchanged += other.unchanged;
    }
}

impl Catalog {
    /// Creates or updates a collection. One that came from elsewhere is refused unless the user `named` it.
    pub fn put_collection(&self, draft: &CollectionDraft, named: bool) -> Result<CollectionKey> {
        self.write(|db| {
            let known = collection_key(db, &draft.name)?;
            let before = known.map(|key| described(db, key)).transpose()?;
            let key = match known {
                Some(key) if !named => same_source(db, key, draft).map(|()| key)?,
                Some(key) => key,
                None => CollectionKey(db.query_row(
                    "INSERT INTO collections (name, contacts, fields) VALUES (?1, '[]', '[]') RETURNING key",
                    [draft.name.as_str()],
                    |row| row.get(0),
                )?),
            };
            db.execute("INSERT OR IGNORE INTO collection_imports VALUES (?1, ?2)", params![key.0, draft.location])?;

            let fields = merged_fields(&draft.fields, before.iter().flat_map(|before| &before.fields));
            db.execute("UPDATE collections SET fields = ?2 WHERE key = ?1", params![key.0, to_json(&fields)])?;
            if !draft.texts.is_empty() {
                describe(db, key, draft)?;
            }

            let after = described(db, key)?;
            if before.as_ref() != Some(&after) {
                let translated =
                    after.translations.values().flat_map(|text| [&text.title, &text.description]).flatten();
                let texts = [&after.title, &after.description].into_iter().chain(translated);
                let wanted = texts.filter(|text| !text.is_empty()).map(|text| Content::Text(text.clone()));
                set_embeddables(db, Entry::Collection(key), wanted.map(|text| (VectorKind::Collection, text)))?;
                Feed::Words.note(db, Entry::Collection(key))?;
            }
            // Records are indexed with their collection's licence and the roles of its fields.
            if before.is_some_and(|before| (&before.licence, &before.fields) != (&after.licence, &after.fields)) {
                entries(db, key)?.into_iter().try_for_each(|entry| Feed::Words.note(db, entry))?;
            }
            Ok(key)
        })
    }

    pub fn set_card_fields(&self, collection: CollectionKey, names: &[String]) -> Result<()> {
        self.write(|db| {
            let sql = "UPDATE collections SET card_fields = ?2 WHERE key = ?1 AND card_fields != ?2";
            if db.execute(sql, params![collection.0, to_json(&names)])? > 0 {
                Feed::Words.note(db, Entry::Collection(collection))?;
            }
            Ok(())
        })
    }

    /// Adds or updates records, all or none. Their pictures must already be in the store.
    pub fn put_records(&self, collection: CollectionKey, drafts: &[RecordDraft]) -> Result<Tally> {
        let mut replaced = vec![];
        let tally = self.write(|db| {
            let mut tally = Tally::default();
            let mut known = db.prepare_cached("SELECT fingerprint FROM records WHERE collection = ?1 AND id = ?2")?;
            for draft in drafts {
                let fingerprint = *blake3::hash(to_json(draft).as_bytes()).as_bytes();
                let before: Option<[u8; 32]> =
                    known.query_row(params![collection.0, draft.id.as_str()], |row| row.get(0)).optional()?;
                match before {
                    Some(before) if before == fingerprint => {
                        tally.unchanged += 1;
                        continue;
                    }
                    Some(_) => tally.updated += 1,
                    None => tally.added += 1,
                }
                replaced.extend(put_record(db, collection, draft, &fingerprint)?);
            }
            Ok(tally)
        })?;
        for hash in replaced {
            if !self.shows_picture(&Scope::Everything, &hash)? {
                self.pictures().remove(&hash)?;
            }
        }
        Ok(tally)
    }

    /// Deletes a collection, its records, and the pictures and vectors that nothing else uses.
    /// Returns false if there is no such collection.
    pub fn remove_collection(&self, name: &CollectionName) -> Result<bool> {
        let unused = self.write(|db| {
            let Some(key) = collection_key(db, name)? else { return Ok(None) };
            let unused: Vec<PictureHash> = db
                .prepare(
                    "SELECT hash FROM record_pictures JOIN records ON key = record
                     GROUP BY hash HAVING min(collection = ?1)",
                )?
                .query_map([key.0], |row| id(row, 0))?
                .collect::<Result<_, _>>()?;
            for entry in entries(db, key)?.into_iter().chain([Entry::Collection(key)]) {
                set_embeddables(db, entry, [])?;
                Feed::Words.note(db, entry)?;
            }
            db.execute("DELETE FROM collections WHERE key = ?1", [key.0])?;
            db.execute("DELETE FROM vectors WHERE content NOT IN (SELECT content FROM embeddables)", [])?;
            Ok(Some(unused))
        })?;
        for hash in unused.iter().flatten() {
            self.pictures().remove(hash)?;
        }
        Ok(unused.is_some())
    }
}

fn entries(db: &Connection, collection: CollectionKey) -> Result<Vec<Entry>> {
    let mut records = db.prepare("SELECT key FROM records WHERE collection = ?1")?;
    Ok(records.query_map([collection.0], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn collection_key(db: &Connection, name: &CollectionName) -> Result<Option<CollectionKey>> {
    let key = db.query_row("SELECT key FROM collections WHERE name = ?1", [name.as_str()], |row| row.get(0));
    Ok(key.optional()?.map(CollectionKey))
}

fn same_source(db: &Connection, key: CollectionKey, draft: &CollectionDraft) -> Result<()> {
    let location: String = db.query_row(
        "SELECT location FROM collection_imports WHERE collection = ?1 ORDER BY location = ?2 DESC",
        params![key.0, draft.location],
        |row| row.get(0),
    )?;
    if location == draft.location {
        return Ok(());
    }
    Err(CatalogError::OtherSource { name: draft.name.clone(), location })
}

/// Records that this import does not mention keep their values, so their fields stay known.
fn merged_fields<'a>(new: &[FieldInfo], old: impl Iterator<Item = &'a FieldInfo>) -> Vec<FieldInfo> {
    let numbered = new.iter().any(|field| field.role == FieldRole::CatalogueNumber);
    let kept = old.filter(|old| new.iter().all(|new| new.name != old.name)).map(|old| match old.role {
        FieldRole::CatalogueNumber if numbered => FieldInfo { role: FieldRole::Identifier, ..old.clone() },
        _ => old.clone(),
    });
    new.iter().cloned().chain(kept).collect()
}

fn describe(db: &Connection, key: CollectionKey, draft: &CollectionDraft) -> Result<()> {
    db.execute(
        "UPDATE collections SET licence = ?2, source = ?3, contacts = ?4 WHERE key = ?1",
        params![key.0, draft.licence, draft.source, to_json(&draft.contacts)],
    )?;
    db.execute("DELETE FROM collection_texts WHERE collection = ?1 AND origin = 'source'", [key.0])?;
    for (language, text) in &draft.texts {
        db.execute(
            "INSERT INTO collection_texts VALUES (?1, ?2, 'source', ?3, ?4)",
            params![key.0, language, text.title, text.description],
        )?;
    }
    Ok(())
}

/// Returns the pictures that the record had before.
fn put_record(
    db: &Connection,
    collection: CollectionKey,
    draft: &RecordDraft,
    fingerprint: &[u8],
) -> Result<Vec<PictureHash>> {
    let title = draft.title.as_deref().unwrap_or(draft.id.as_str());
    let key: i64 = db
        .prepare_cached(
            "INSERT INTO records (collection, id, title, fingerprint) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET title = ?3, fingerprint = ?4 RETURNING key",
        )?
        .query_row(params![collection.0, draft.id.as_str(), title, fingerprint], |row| row.get(0))?;

    db.prepare_cached("DELETE FROM record_values WHERE record = ?1 AND origin = 'source'")?.execute([key])?;
    let mut insert = db.prepare_cached(
        "INSERT INTO record_values (record, origin, position, field, value) VALUES (?1, 'source', ?2, ?3, ?4)",
    )?;
    for (position, (field, value)) in (0_u32..).zip(&draft.values) {
        insert.execute(params![key, position, field, value])?;
    }

    let before = db
        .prepare_cached("DELETE FROM record_pictures WHERE record = ?1 RETURNING hash")?
        .query_map([key], |row| id(row, 0))?
        .collect::<Result<_, _>>()?;
    let mut insert = db.prepare_cached("INSERT INTO record_pictures VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
    for (position, picture) in (0_u32..).zip(&draft.pictures) {
        insert.execute(params![
            key,
            position,
            picture.hash.as_str(),
            picture.width,
            picture.height,
            picture.caption
        ])?;
    }

    let pictures = draft.pictures.iter().map(|picture| (VectorKind::Picture, Content::Picture(picture.hash.clone())));
    // An id that stands in for a title has no meaning to embed.
    let title = (title != draft.id.as_str()).then(|| (VectorKind::Title, Content::Text(title.to_owned())));
    let entry = Entry::Record(RecordKey(key));
    set_embeddables(db, entry, pictures.chain(title))?;
    Feed::Words.note(db, entry)?;
    Ok(before)
}
