//! Changing what is already logged. Only withdrawing something from the catalogue does that.

use collex_protocol::Event;
use rusqlite::params;

use crate::{EventNumber, OwnChat, Result, Visitors, chats::summary};

impl Visitors {
    /// Whoever they belong to, so never for a visitor's request.
    pub fn every_chat(&self) -> Result<Vec<OwnChat>> {
        let db = self.db.lock();
        db.prepare("SELECT id, title, updated FROM chats")?
            .query_and_then([], |row| summary(row).map(OwnChat))?
            .collect()
    }

    /// Replaces these events, or with `None` deletes them, and the title if one is given: all or nothing.
    pub fn rewrite(&self, chat: &OwnChat, title: Option<&str>, events: &[(EventNumber, Option<Event>)]) -> Result<()> {
        let (mut db, id) = (self.db.lock(), chat.id().as_str());
        let transaction = db.transaction()?;
        transaction.execute("UPDATE chats SET title = coalesce(?2, title) WHERE id = ?1", params![id, title])?;
        for (number, event) in events {
            match event {
                Some(event) => transaction
                    .prepare_cached("UPDATE events SET event = ?3 WHERE chat = ?1 AND number = ?2")?
                    .execute(params![id, number, serde_json::to_string(event)?])?,
                None => transaction
                    .prepare_cached("DELETE FROM events WHERE chat = ?1 AND number = ?2")?
                    .execute(params![id, number])?,
            };
        }
        Ok(transaction.commit()?)
    }

    /// Empties SQLite's log, which still holds what was overwritten.
    pub fn forget_overwritten(&self) -> Result<()> {
        Ok(self.db.lock().query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }
}
