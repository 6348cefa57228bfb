//! A curator's corrections and marks. They lie over what the source says, and no import touches them.

use collex_protocol::{Correction, Curation};
use rusqlite::{Connection, params};

use crate::{
    Catalog, CollectionKey, Entry, Feed, RecordKey, Result,
    drafts::TITLE,
    keys::{from_json, to_json},
    withdrawals::{withdraw_collection, withdraw_field, withdraw_record},
    write::{changing_collection, note_record, record_keys},
};

/// The parts of `records.hidden`.
const ITSELF: u8 = 1;
pub(crate) const WITH_ITS_COLLECTION: u8 = 2;

impl Catalog {
    pub fn curation(&self, collection: CollectionKey) -> Result<Curation> {
        self.read(|db| curation(db, collection))
    }

    pub fn curate(&self, collection: CollectionKey, change: impl FnOnce(&mut Curation)) -> Result<()> {
        self.write(|db| changing_collection(db, collection, || curate(db, collection, change)))
    }

    pub fn correction(&self, record: RecordKey) -> Result<Correction> {
        self.read(|db| correction(db, record))
    }

    /// Replaces the corrections of these records, all or none.
    pub fn correct(&self, corrections: &[(RecordKey, Correction)]) -> Result<()> {
        self.write(|db| corrections.iter().try_for_each(|(record, wanted)| correct(db, *record, wanted)))
    }
}

pub(crate) fn curation(db: &Connection, collection: CollectionKey) -> Result<Curation> {
    let mut query = db.prepare_cached("SELECT curation FROM collections WHERE key = ?1")?;
    Ok(query.query_row([collection.0], |row| from_json(row, 0))?)
}

pub(crate) fn curate(db: &Connection, collection: CollectionKey, change: impl FnOnce(&mut Curation)) -> Result<()> {
    let before = curation(db, collection)?;
    let mut after = before.clone();
    change(&mut after);
    if after == before {
        return Ok(());
    }
    if after.hidden && !before.hidden {
        withdraw_collection(db, collection)?;
        record_keys(db, collection)?.into_iter().try_for_each(|record| withdraw_record(db, record))?;
    }
    for field in after.private.keys().filter(|field| after.is_private(field) && !before.is_private(field)) {
        withdraw_field(db, collection, field)?;
    }
    db.execute("UPDATE collections SET curation = ?2 WHERE key = ?1", params![collection.0, to_json(&after)])?;
    if after.hidden != before.hidden {
        let mark = if after.hidden { WITH_ITS_COLLECTION } else { 0 };
        let sql = "UPDATE records SET hidden = hidden & ?2 | ?3 WHERE collection = ?1";
        db.execute(sql, params![collection.0, ITSELF, mark])?;
        for record in record_keys(db, collection)? {
            Feed::Words.note(db, Entry::Record(record))?;
            Feed::Vectors.note(db, Entry::Record(record))?;
        }
    }
    Feed::Words.note(db, Entry::Collection(collection))
}

pub(crate) fn correction(db: &Connection, record: RecordKey) -> Result<Correction> {
    let mut hidden = db.prepare_cached("SELECT hidden & ?2 FROM records WHERE key = ?1")?;
    let mut correction =
        Correction { hidden: hidden.query_row(params![record.0, ITSELF], |row| row.get(0))?, ..Correction::default() };
    let mut values = db.prepare_cached(
        "SELECT field, value FROM record_values WHERE record = ?1 AND origin = 'curator' ORDER BY position",
    )?;
    for row in values.query_map([record.0], |row| <(String, String)>::try_from(row))? {
        match row? {
            (field, title) if field == TITLE => correction.title = Some(title),
            (field, value) => correction.values.entry(field).or_default().extend((!value.is_empty()).then_some(value)),
        }
    }
    Ok(correction)
}

pub(crate) fn correct(db: &Connection, record: RecordKey, wanted: &Correction) -> Result<()> {
    let before = correction(db, record)?;
    if &before == wanted {
        return Ok(());
    }
    if wanted.hidden {
        withdraw_record(db, record)?;
    }
    db.execute("DELETE FROM record_values WHERE record = ?1 AND origin = 'curator'", [record.0])?;
    let mut rows: Vec<(&str, &str)> = wanted.title.iter().map(|title| (TITLE, title.as_str())).collect();
    for (field, values) in &wanted.values {
        rows.extend(values.iter().map(|value| (field.as_str(), value.as_str())));
        // An empty value blanks the field.
        rows.extend(values.is_empty().then_some((field.as_str(), "")));
    }
    let mut insert = db.prepare_cached("INSERT INTO record_values VALUES (?1, 'curator', ?2, ?3, '', ?4)")?;
    for (position, (field, value)) in (0_u32..).zip(rows) {
        insert.execute(params![record.0, position, field, value])?;
    }
    if wanted.hidden != before.hidden {
        let sql = "UPDATE records SET hidden = hidden & ?2 | ?3 WHERE key = ?1";
        db.execute(sql, params![record.0, WITH_ITS_COLLECTION, if wanted.hidden { ITSELF } else { 0 }])?;
        Feed::Vectors.note(db, Entry::Record(record))?;
    }
    note_record(db, record)
}
