//! What keeps this file and the uploads whole: commits that wait for the disk, and no photo without a chat.

use std::ops::{Deref, DerefMut};

use collex_protocol::Event;
use collex_storage::Database;
use parking_lot::MutexGuard;
use rusqlite::Connection;

use crate::{MIGRATIONS, Result, Visitors};

pub const DATABASE: Database = Database {
    file: "visitors.sqlite",
    version: MIGRATIONS.len(),
    picture_folder: "uploads",
    pictures_used: "SELECT DISTINCT photo FROM events WHERE photo IS NOT NULL",
};

/// When a write reaches the disk. Either kind survives a killed process.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commit {
    /// Before the call returns, and all earlier writes with it. This is the connection's default.
    Now,
    /// For what is frequent and may be lost in a power cut, such as each streamed word.
    Soon,
}

impl Commit {
    pub fn of(event: &Event) -> Self {
        if matches!(event, Event::Asked(_) | Event::Ended { .. }) { Self::Now } else { Self::Soon }
    }
}

pub(crate) struct Writer<'a>(MutexGuard<'a, Connection>);

impl Deref for Writer<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl DerefMut for Writer<'_> {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        // It fails only inside a transaction, and none outlives its connection's borrow.
        self.0.execute_batch("PRAGMA synchronous = FULL").ok();
    }
}

impl Visitors {
    pub(crate) fn lock_for(&self, commit: Commit) -> Result<Writer<'_>> {
        let db = Writer(self.db.lock());
        if commit == Commit::Soon {
            db.execute_batch("PRAGMA synchronous = NORMAL")?;
        }
        Ok(db)
    }

    /// Removes the photos that no chat has, which a crash or a refused question leaves.
    pub fn sweep_uploads(&self) -> Result<()> {
        self.uploads.take_stock()?.into_iter().try_for_each(|photo| self.remove_unused(&self.db.lock(), &[photo]))
    }
}
