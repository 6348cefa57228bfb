//! Writing what a source says. Only what differs is touched, and only values whose origin is the source.

use std::ops::AddAssign;

use collex_protocol::{Collection, CollectionName, Correction, FieldInfo, FieldRole, PictureHash};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::{
    Catalog, CollectionDraft, CollectionKey, Content, Entry, Feed, RecordDraft, RecordKey, Result, Scope, VectorKind,
    curation::{WITH_ITS_COLLECTION, correct, correction, curate, curation},
    drafts::{TITLE, collection_draft},
    keys::to_json,
    links::{attach_fetched, pictures_of},
    listing::{described, described_with},
    sources::{same_source, source_key},
    vectors::set_embeddables,
};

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
            let key = match collection_key(db, &draft.name)? {
                Some(key) if !named => same_source(db, key, draft).map(|()| key)?,
                Some(key) => key,
                None => CollectionKey(db.query_row(
                    "INSERT INTO collections (name, contacts, fields) VALUES (?1, '[]', '[]') RETURNING key",
                    [draft.name.as_str()],
                    |row| row.get(0),
                )?),
            };
            let sql = "INSERT OR IGNORE INTO sources (collection, location) VALUES (?1, ?2)";
            if db.execute(sql, params![key.0, draft.location])? > 0 {
                Feed::Words.note(db, Entry::Collection(key))?;
            }
            changing_collection(db, key, || {
                let fields = merged_fields(&draft.fields, collection_draft(db, key)?.fields.iter());
                db.execute("UPDATE collections SET fields = ?2 WHERE key = ?1", params![key.0, to_json(&fields)])?;
                if !draft.texts.is_empty() {
                    describe(db, key, draft)?;
                }
                curate(db, key, |curation| {
                    draft.private.iter().for_each(|field| _ = curation.private.entry(field.clone()).or_insert(true));
                })
            })?;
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

    /// Adds or updates records from one of the collection's locations, all or none. Their pictures must already be
    /// in the store.
    pub fn put_records(&self, collection: CollectionKey, location: &str, drafts: &[RecordDraft]) -> Result<Tally> {
        self.put_all(collection, location, drafts.iter().map(|draft| (draft, None)))
    }

    /// As [`Self::put_records`], for an export. A correction fills in where the record has none, in the same commit,
    /// so that what was hidden is never shown. A record that is there stays with the source that it came from.
    pub fn restore_records(
        &self,
        collection: CollectionKey,
        location: &str,
        records: &[(RecordDraft, Correction)],
    ) -> Result<Tally> {
        self.put_all(collection, location, records.iter().map(|(draft, correction)| (draft, Some(correction))))
    }

    fn put_all<'a>(
        &self,
        collection: CollectionKey,
        location: &str,
        records: impl Iterator<Item = (&'a RecordDraft, Option<&'a Correction>)>,
    ) -> Result<Tally> {
        let mut replaced = vec![];
        let tally = self.write(|db| {
            let (own, hidden) = (source_key(db, collection, location)?, curation(db, collection)?.hidden);
            let mut tally = Tally::default();
            let mut find =
                db.prepare_cached("SELECT key, fingerprint, source FROM records WHERE collection = ?1 AND id = ?2")?;
            for (draft, restored) in records {
                let fingerprint = *blake3::hash(to_json(draft).as_bytes()).as_bytes();
                let wanted = params![collection.0, draft.id.as_str()];
                let known = find.query_row(wanted, |row| <(i64, [u8; 32], i64)>::try_from(row)).optional()?;
                let source = known.filter(|_| restored.is_some()).map_or(own, |(.., source)| source);
                let into = Destination { collection, source, hidden };
                let key = match known {
                    Some((key, before, from)) if before == fingerprint => {
                        if from != source {
                            db.prepare_cached("UPDATE records SET source = ?2 WHERE key = ?1")?
                                .execute([key, source])?;
                        }
                        tally.unchanged += 1;
                        RecordKey(key)
                    }
                    Some((key, ..)) => {
                        replaced.extend(clear_record(db, RecordKey(key))?);
                        tally.updated += 1;
                        let key = put_record(db, &into, draft, &fingerprint)?;
                        note_record(db, key).map(|()| key)?
                    }
                    None => {
                        tally.added += 1;
                        let key = put_record(db, &into, draft, &fingerprint)?;
                        note_new_record(db, key, draft).map(|()| key)?
                    }
                };
                if let Some(restored) = restored.filter(|restored| **restored != Correction::default()) {
                    fill_in(db, key, restored.clone())?;
                }
            }
            Ok(tally)
        })?;
        self.remove_unused(&replaced)?;
        Ok(tally)
    }
}

fn fill_in(db: &Connection, record: RecordKey, mut restored: Correction) -> Result<()> {
    let here = correction(db, record)?;
    restored.hidden |= here.hidden;
    restored.title = here.title.or(restored.title);
    restored.values.extend(here.values);
    correct(db, record, &restored)
}

struct Destination {
    collection: CollectionKey,
    source: i64,
    hidden: bool,
}

/// Makes a change to a collection, and tells the indexes of whatever that changes for visitors.
pub(crate) fn changing_collection(
    db: &Connection,
    key: CollectionKey,
    change: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let before = described(db, &Scope::Everything, key)?;
    change()?;
    let curation = curation(db, key)?;
    let hidden = curation.hidden;
    let after = described_with(db, &Scope::Everything, key, curation)?;
    let translated = after.translations.values().flat_map(|text| [&text.title, &text.description]).flatten();
    let texts = [&after.title, &after.description].into_iter().chain(translated);
    let wanted = texts.filter(|text| !text.is_empty() && !hidden).map(|text| Content::Text(text.clone()));
    set_embeddables(db, Entry::Collection(key), wanted.map(|text| (VectorKind::Collection, text)))?;
    if before != after {
        Feed::Words.note(db, Entry::Collection(key))?;
    }
    // Records are indexed with their collection's licence, and with its public fields and their roles.
    let indexed = |collection: Collection| (collection.licence, collection.fields);
    if indexed(before) != indexed(after) {
        record_keys(db, key)?.into_iter().try_for_each(|record| Feed::Words.note(db, Entry::Record(record)))?;
    }
    Ok(())
}

pub(crate) fn record_keys(db: &Connection, collection: CollectionKey) -> Result<Vec<RecordKey>> {
    let mut records = db.prepare("SELECT key FROM records WHERE collection = ?1")?;
    Ok(records.query_map([collection.0], |row| row.get(0).map(RecordKey))?.collect::<Result<_, _>>()?)
}

pub(crate) fn collection_key(db: &Connection, name: &CollectionName) -> Result<Option<CollectionKey>> {
    let key = db.query_row("SELECT key FROM collections WHERE name = ?1", [name.as_str()], |row| row.get(0));
    Ok(key.optional()?.map(CollectionKey))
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
            "INSERT INTO collection_texts VALUES (?1, ?2, 'source', ?3, ?4, ?5)",
            params![key.0, language, text.title, text.description, to_json(&text.labels)],
        )?;
    }
    Ok(())
}

/// Forgets what the source said of a record, and returns the pictures that it had.
fn clear_record(db: &Connection, record: RecordKey) -> Result<Vec<PictureHash>> {
    let pictures = pictures_of(db, record)?;
    for sql in [
        "DELETE FROM record_values WHERE record = ?1 AND origin = 'source'",
        "DELETE FROM record_pictures WHERE record = ?1",
        "DELETE FROM picture_links WHERE record = ?1",
        "DELETE FROM picture_faults WHERE record = ?1",
    ] {
        db.prepare_cached(sql)?.execute([record.0])?;
    }
    Ok(pictures)
}

fn put_record(db: &Connection, into: &Destination, draft: &RecordDraft, fingerprint: &[u8]) -> Result<RecordKey> {
    let title = draft.title.as_deref().unwrap_or(draft.id.as_str());
    let hidden = if into.hidden { WITH_ITS_COLLECTION } else { 0 };
    let head = params![into.collection.0, draft.id.as_str(), title, fingerprint, into.source, hidden];
    let key: i64 = db
        .prepare_cached(
            "INSERT INTO records (collection, id, title, fingerprint, source, hidden) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET title = ?3, fingerprint = ?4, source = ?5 RETURNING key",
        )?
        .query_row(head, |row| row.get(0))?;

    let own = draft.values.iter().map(|(field, value)| (field.as_str(), "", value));
    let translated =
        draft.translations.iter().map(|it| (it.field.as_deref().unwrap_or(TITLE), it.language.as_str(), &it.value));
    let mut insert = db.prepare_cached("INSERT INTO record_values VALUES (?1, 'source', ?2, ?3, ?4, ?5)")?;
    for (position, (field, language, value)) in (0_u32..).zip(own.chain(translated)) {
        insert.execute(params![key, position, field, language, value])?;
    }
    let mut insert = db.prepare_cached("INSERT INTO record_pictures VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)")?;
    for (position, it) in (0_u32..).zip(&draft.pictures) {
        insert.execute(params![key, position, it.hash.as_str(), it.width, it.height, it.caption])?;
    }
    let mut insert = db.prepare_cached("INSERT INTO picture_links VALUES (?1, ?2, ?3, ?4)")?;
    for (position, link) in (0_u32..).zip(&draft.links) {
        insert.execute(params![key, position, link.address, link.caption])?;
    }
    let mut insert = db.prepare_cached("INSERT INTO picture_faults VALUES (?1, ?2, ?3)")?;
    for fault in &draft.faults {
        insert.execute(params![key, fault.reference, fault.why])?;
    }
    if !draft.links.is_empty() {
        attach_fetched(db, RecordKey(key))?;
    }
    Ok(RecordKey(key))
}

/// A new record has no correction, so without links its draft says all that the indexes need.
fn note_new_record(db: &Connection, record: RecordKey, draft: &RecordDraft) -> Result<()> {
    if !draft.links.is_empty() {
        return note_record(db, record);
    }
    let title = draft.title.clone().filter(|title| title != draft.id.as_str());
    note(db, record, title, draft.pictures.iter().map(|picture| picture.hash.clone()).collect())
}

/// Tells the indexes of a record as it now stands.
pub(crate) fn note_record(db: &Connection, record: RecordKey) -> Result<()> {
    // An id that stands in for a title has no meaning to embed.
    let title: Option<String> = db
        .prepare_cached(
            "SELECT nullif(coalesce(value, title), id) FROM records
             LEFT JOIN record_values ON record = key AND origin = 'curator' AND field = ?2 WHERE key = ?1",
        )?
        .query_row(params![record.0, TITLE], |row| row.get(0))?;
    note(db, record, title, pictures_of(db, record)?)
}

fn note(db: &Connection, record: RecordKey, title: Option<String>, pictures: Vec<PictureHash>) -> Result<()> {
    let pictures = pictures.into_iter().map(|hash| (VectorKind::Picture, Content::Picture(hash)));
    let title = title.map(|title| (VectorKind::Title, Content::Text(title)));
    set_embeddables(db, Entry::Record(record), pictures.chain(title))?;
    Feed::Words.note(db, Entry::Record(record))
}
