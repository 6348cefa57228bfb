//! What a vision model read in the pictures. It is kept by picture, apart from every catalogue value.

use collex_protocol::PictureHash;
use rusqlite::params;

use crate::{Catalog, CollectionKey, Entry, Feed, RecordKey, Result, keys::id};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Caption,
    Text,
}

impl Reading {
    fn column(self) -> &'static str {
        match self {
            Self::Caption => "caption",
            Self::Text => "text",
        }
    }
}

impl Catalog {
    /// The public pictures that lack this reading, each with the first record that shows it.
    pub fn unread(&self, reading: Reading, within: Option<CollectionKey>) -> Result<Vec<(RecordKey, PictureHash)>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT min(record), hash FROM record_pictures JOIN records ON key = record
                 LEFT JOIN machine_readings AS readings USING (hash)
                 WHERE readings.{} IS NULL AND hidden = 0 AND (?1 IS NULL OR collection = ?1)
                 GROUP BY hash ORDER BY 1, min(position)",
                reading.column()
            ))?;
            let rows = query.query_map([within.map(|key| key.0)], |row| Ok((RecordKey(row.get(0)?), id(row, 1)?)))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// An empty `text` notes that the model looked and found nothing.
    pub fn put_reading(&self, picture: &PictureHash, reading: Reading, text: &str) -> Result<()> {
        self.write(|db| {
            let column = reading.column();
            let sql = format!(
                "INSERT INTO machine_readings (hash, {column}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {column} = ?2"
            );
            db.execute(&sql, params![picture.as_str(), text])?;
            let mut users = db.prepare_cached("SELECT DISTINCT record FROM record_pictures WHERE hash = ?1")?;
            for record in users.query_map([picture.as_str()], |row| row.get(0))? {
                Feed::Words.note(db, Entry::Record(RecordKey(record?)))?;
            }
            Ok(())
        })
    }
}
