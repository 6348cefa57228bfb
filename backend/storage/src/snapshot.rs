//! A database as it stood at one moment, while others go on writing.

use std::{collections::BTreeSet, path::Path};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
    ffi,
};

use crate::{Database, Error, Result};

/// SQLite's log grows for as long as one lives.
pub struct Snapshot {
    db: Connection,
    pictures_used: &'static str,
}

impl Database {
    /// Neither creates nor migrates the file.
    pub fn snapshot(&self, folder: &Path) -> Result<Snapshot> {
        // Only a connection that may write clears the log's files away when it is the last to close.
        let db = Connection::open_with_flags(folder.join(self.file), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.execute_batch("PRAGMA query_only = ON; BEGIN")?;
        // The first read fixes the moment.
        db.query_row("PRAGMA schema_version", [], |_| Ok(()))?;
        Ok(Snapshot { db, pictures_used: self.pictures_used })
    }
}

impl Snapshot {
    /// The hashes of the pictures that it refers to.
    pub fn pictures(&self) -> Result<BTreeSet<String>> {
        self.db.prepare(self.pictures_used)?.query_map([], |row| row.get(0))?.collect()
    }

    /// Reads every page, and describes the first damage that it meets.
    pub fn damage(&self) -> Result<Option<String>> {
        let verdict: String = self.db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        Ok((verdict != "ok").then(|| verdict.replace('\n', " ")))
    }

    /// Writes it out as one file that needs no log.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        let mut copy = Connection::open(path)?;
        // `VACUUM INTO` cannot run inside the transaction that holds the moment.
        if Backup::new(&self.db, &mut copy)?.step(-1)? != StepResult::Done {
            return Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None));
        }
        copy.execute_batch("PRAGMA journal_mode = DELETE")
    }
}
