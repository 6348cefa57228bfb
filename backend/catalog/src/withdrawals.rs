//! What has been hidden, deleted or made private, for whoever keeps copies of it.
//!
//! A withdrawal commits together with the write that causes it, and stays until it is settled. So no crash and no way
//! of writing gets round it, and it can still say what a deleted record held.

use std::time::{Duration, SystemTime};

use collex_protocol::{CollectionName, RecordId, RecordRef};
use rusqlite::{Connection, Row, params};

use crate::{
    Catalog, CollectionKey, RecordKey, Result, Scope,
    drafts::TITLE,
    keys::{from_json, id, to_json},
    listing::described,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WithdrawalNumber(i64);

#[derive(Debug, Clone, PartialEq)]
pub struct Withdrawal {
    pub made: SystemTime,
    pub collection: CollectionName,
    /// `None` for what the collection itself says.
    pub record: Option<RecordId>,
    /// `None` for all of it.
    pub field: Option<String>,
    /// The titles of a record or collection, or the labels of a collection's field.
    pub names: Vec<String>,
    pub texts: Vec<String>,
}

impl Catalog {
    /// `None` when all are settled, as they nearly always are.
    pub fn latest_withdrawal(&self) -> Result<Option<WithdrawalNumber>> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT max(number) FROM withdrawals")?;
            Ok(query.query_row([], |row| row.get::<_, Option<i64>>(0))?.map(WithdrawalNumber))
        })
    }

    /// The unsettled withdrawals from these records, and from what any collection itself says.
    pub fn withdrawals(&self, records: &[RecordRef]) -> Result<Vec<Withdrawal>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT collection, record, field, names, texts, made FROM withdrawals
                 WHERE record IS ?1 AND (?1 IS NULL OR collection = ?2)",
            )?;
            let wanted = records.iter().map(|record| [Some(record.id.as_str()), Some(record.collection.as_str())]);
            let mut found = vec![];
            for wanted in wanted.chain([[None, None]]) {
                found.extend(query.query_map(wanted, withdrawal)?.collect::<Result<Vec<_>, _>>()?);
            }
            Ok(found)
        })
    }

    pub fn settle_withdrawals(&self, up_to: WithdrawalNumber) -> Result<()> {
        self.write(|db| Ok(db.execute("DELETE FROM withdrawals WHERE number <= ?1", [up_to.0]).map(drop)?))
    }
}

fn withdrawal(row: &Row) -> rusqlite::Result<Withdrawal> {
    Ok(Withdrawal {
        made: SystemTime::UNIX_EPOCH + Duration::try_from_secs_f64(row.get(5)?).unwrap_or_default(),
        collection: id(row, 0)?,
        record: row.get_ref(1)?.as_str_or_null()?.map(|_| id(row, 1)).transpose()?,
        field: row.get(2)?,
        names: from_json(row, 3)?,
        texts: from_json(row, 4)?,
    })
}

/// Call it before the record is hidden or deleted. One that is hidden already was withdrawn then.
pub(crate) fn withdraw_record(db: &Connection, record: RecordKey) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO withdrawals (collection, record, names, texts)
         SELECT name, id,
            (SELECT json_insert(json_group_array(value), '$[#]', title) FROM record_values
             WHERE record = ?1 AND field = ?2),
            (SELECT json_group_array(value) FROM (
                SELECT value FROM record_values WHERE record = ?1 AND field != ?2
                UNION SELECT caption FROM record_pictures WHERE record = ?1
                UNION SELECT concat_ws(' ', readings.caption, text)
                    FROM record_pictures JOIN machine_readings AS readings USING (hash) WHERE record = ?1
             ) WHERE value != '')
         FROM records JOIN collections ON collections.key = collection WHERE records.key = ?1 AND hidden = 0",
    )?
    .execute(params![record.0, TITLE])?;
    Ok(())
}

/// What the collection says of itself. Its records are withdrawn one by one.
pub(crate) fn withdraw_collection(db: &Connection, key: CollectionKey) -> Result<()> {
    let collection = described(db, &Scope::Everything, key)?;
    let (mut names, mut texts) = (vec![collection.title], collection.contacts);
    texts.push(collection.description);
    for translation in collection.translations.into_values() {
        names.extend(translation.title);
        texts.extend(translation.description);
    }
    note_own(db, &collection.name, None, &names, &texts)
}

pub(crate) fn withdraw_field(db: &Connection, key: CollectionKey, field: &str) -> Result<()> {
    let collection = described(db, &Scope::Curator, key)?;
    let filled = db.execute(
        "INSERT INTO withdrawals (collection, record, field, names, texts)
         SELECT ?3, id, field, '[]', json_group_array(value) FROM records CROSS JOIN record_values ON record = key
         WHERE collection = ?1 AND field = ?2 AND hidden = 0 GROUP BY key",
        params![key.0, field, collection.name.as_str()],
    )?;
    // A field that arrives as private has been in no chat.
    if filled == 0 {
        return Ok(());
    }
    let label = collection.fields.iter().filter(|info| info.name == field).map(|info| &info.label);
    let translated = collection.translations.values().filter_map(|translation| translation.labels.get(field));
    let names: Vec<String> = label.chain(translated).cloned().chain([field.to_owned()]).collect();
    note_own(db, &collection.name, Some(field), &names, &[])
}

fn note_own(
    db: &Connection,
    collection: &CollectionName,
    field: Option<&str>,
    names: &[String],
    texts: &[String],
) -> Result<()> {
    let sql = "INSERT INTO withdrawals (collection, field, names, texts) VALUES (?1, ?2, ?3, ?4)";
    db.execute(sql, params![collection.as_str(), field, to_json(&names), to_json(&texts)])?;
    Ok(())
}
