//! Deleting records and collections, with the pictures, vectors and readings that nothing else uses.

use collex_protocol::{CollectionName, PictureHash, RecordId};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use crate::{
    Catalog, CollectionKey, DATABASE, Entry, Feed, RecordKey, Result,
    keys::id,
    links::pictures_of,
    vectors::set_embeddables,
    withdrawals::{withdraw_collection, withdraw_record},
    write::{collection_key, record_keys},
};

/// Other writes wait while these files are removed.
const REMOVED_AT_ONCE: usize = 1024;

impl Catalog {
    /// Returns false if there is no such collection.
    pub fn remove_collection(&self, name: &CollectionName) -> Result<bool> {
        let pictures = self.write(|db| {
            let Some(key) = collection_key(db, name)? else { return Ok(None) };
            withdraw_collection(db, key)?;
            let mut pictures = vec![];
            for record in record_keys(db, key)? {
                pictures.extend(remove_record(db, record)?);
            }
            set_embeddables(db, Entry::Collection(key), [])?;
            Feed::Words.note(db, Entry::Collection(key))?;
            db.execute("DELETE FROM collections WHERE key = ?1", [key.0])?;
            Ok(Some(pictures))
        })?;
        self.remove_unused(pictures.as_deref().unwrap_or_default())?;
        Ok(pictures.is_some())
    }

    /// Returns how many of them there were.
    pub fn remove_records(&self, collection: CollectionKey, ids: &[RecordId]) -> Result<u64> {
        let mut pictures = vec![];
        let removed = self.write(|db| {
            let mut find = db.prepare_cached("SELECT key FROM records WHERE collection = ?1 AND id = ?2")?;
            let mut removed = 0;
            for id in ids {
                if let Some(key) = find.query_row(params![collection.0, id.as_str()], |row| row.get(0)).optional()? {
                    pictures.extend(remove_record(db, RecordKey(key))?);
                    removed += 1;
                }
            }
            Ok(removed)
        })?;
        self.remove_unused(&pictures)?;
        Ok(removed)
    }

    /// Removes the pictures that no record has, which a crash or a failed import leaves.
    pub fn sweep_pictures(&self) -> Result<()> {
        let mut stored = self.pictures().take_stock()?;
        self.read(|db| {
            // A backup has the rows of these, but not their files.
            for fetched in
                db.prepare("SELECT hash FROM fetches WHERE hash IS NOT NULL")?.query_map([], |row| id(row, 0))?
            {
                stored.insert(fetched?);
            }
            for used in db.prepare(DATABASE.pictures_used)?.query_map([], |row| id(row, 0))? {
                stored.remove::<PictureHash>(&used?);
            }
            Ok(())
        })?;
        self.remove_unused(&Vec::from_iter(stored))
    }

    /// The rows go before the files, so that a crash leaves at worst a file too many.
    pub(crate) fn remove_unused(&self, pictures: &[PictureHash]) -> Result<()> {
        for pictures in pictures.chunks(REMOVED_AT_ONCE) {
            // Held to the end, so that no record gets one of them meanwhile.
            let mut db = self.0.writer.lock();
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut unused = vec![];
            for hash in pictures {
                let bound = [hash.as_str()];
                if !transaction.prepare_cached("SELECT 1 FROM record_pictures WHERE hash = ?1")?.exists(bound)? {
                    transaction.prepare_cached("DELETE FROM fetches WHERE hash = ?1")?.execute(bound)?;
                    transaction.prepare_cached("DELETE FROM machine_readings WHERE hash = ?1")?.execute(bound)?;
                    unused.push(hash);
                }
            }
            transaction.commit()?;
            unused.into_iter().try_for_each(|hash| self.pictures().remove(hash))?;
        }
        Ok(())
    }
}

/// Returns the pictures that it had.
fn remove_record(db: &Connection, record: RecordKey) -> Result<Vec<PictureHash>> {
    withdraw_record(db, record)?;
    let pictures = pictures_of(db, record)?;
    set_embeddables(db, Entry::Record(record), [])?;
    Feed::Words.note(db, Entry::Record(record))?;
    db.prepare_cached("DELETE FROM records WHERE key = ?1")?.execute([record.0])?;
    Ok(pictures)
}
