//! The numbered changes that indexes follow.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::{Catalog, Entry, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChangeNumber(pub(crate) i64);

/// Each index has its own feed, so that a new vector does not index a record's words again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feed {
    Words,
    Vectors,
}

impl Feed {
    fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Vectors => "vectors",
        }
    }

    pub(crate) fn note(self, db: &Connection, entry: Entry) -> Result<()> {
        db.prepare_cached("INSERT OR REPLACE INTO changes (feed, entry) VALUES (?1, ?2)")?
            .execute(params![self.name(), entry])?;
        Ok(())
    }

    pub(crate) fn latest(self, db: &Connection) -> Result<ChangeNumber> {
        let mut query = db.prepare_cached("SELECT coalesce(max(number), 0) FROM changes WHERE feed = ?1")?;
        Ok(ChangeNumber(query.query_row([self.name()], |row| row.get(0))?))
    }
}

impl Catalog {
    /// The entries that changed or were deleted after `since`, oldest first. From the default number, that is all.
    pub fn changes(&self, feed: Feed, since: ChangeNumber, limit: u32) -> Result<Vec<(ChangeNumber, Entry)>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT number, entry FROM changes WHERE feed = ?1 AND number > ?2 ORDER BY number LIMIT ?3",
            )?;
            let rows = query
                .query_map(params![feed.name(), since.0, limit], |row| Ok((ChangeNumber(row.get(0)?), row.get(1)?)))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn latest_change(&self, feed: Feed) -> Result<ChangeNumber> {
        self.read(|db| feed.latest(db))
    }
}
