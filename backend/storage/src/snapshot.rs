//! A database as it stood at one moment, while others go on writing.

use std::{collections::BTreeSet, path::Path};

use rusqlite::{Connection, OpenFlags, ffi};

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
        let copy = Connection::open(path)?;
        // `VACUUM INTO` cannot run inside the transaction that holds the moment.
        // SAFETY: Both connections are open and used by this thread alone, and the backup is finished before they close.
        let code = unsafe {
            let backup = ffi::sqlite3_backup_init(copy.handle(), c"main".as_ptr(), self.db.handle(), c"main".as_ptr());
            if backup.is_null() {
                ffi::sqlite3_errcode(copy.handle())
            } else {
                let code = ffi::sqlite3_backup_step(backup, -1);
                ffi::sqlite3_backup_finish(backup);
                code
            }
        };
        if code != ffi::SQLITE_DONE {
            return Err(Error::SqliteFailure(ffi::Error::new(code), None));
        }
        copy.execute_batch("PRAGMA journal_mode = DELETE")
    }
}
