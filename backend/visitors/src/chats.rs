//! Chats as logs of numbered events.

use collex_protocol::{ChatId, ChatSummary, End, Event, PictureHash};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{Commit, Result, VisitorId, Visitors, devices::visitor_of};

/// Rises within a chat, from 1.
pub type EventNumber = u32;

/// Proof that a chat belongs to the visitor who is asking.
#[derive(Debug, Clone)]
pub struct OwnChat(pub(crate) ChatSummary);

impl OwnChat {
    pub fn id(&self) -> &ChatId {
        &self.0.id
    }

    pub fn summary(&self) -> &ChatSummary {
        &self.0
    }
}

impl Visitors {
    pub fn start_chat(&self, visitor: &VisitorId, title: &str) -> Result<OwnChat> {
        let id = ChatId::from(uuid::Uuid::new_v4().as_u128());
        let db = self.db.lock();
        let visitor = visitor_of(&db, visitor)?;
        // `query_row` would stop before the commit, and so not see it fail.
        let updated = db.query_one(
            "INSERT INTO chats (id, visitor, title, updated) VALUES (?1, ?2, ?3, unixepoch()) RETURNING updated",
            [id.as_str(), &visitor.0, title],
            |row| row.get(0),
        )?;
        Ok(OwnChat(ChatSummary { id, title: title.to_owned(), updated }))
    }

    /// `None` alike for a chat that does not exist and for someone else's.
    pub fn own(&self, visitor: &VisitorId, id: &ChatId) -> Result<Option<OwnChat>> {
        let db = self.reader.lock();
        let mut query = db.prepare_cached("SELECT title, updated FROM chats WHERE id = ?1 AND visitor = ?2")?;
        let found = query.query_row([id.as_str(), &visitor.0], |row| {
            Ok(OwnChat(ChatSummary { id: id.clone(), title: row.get(0)?, updated: row.get(1)? }))
        });
        Ok(found.optional()?)
    }

    /// Latest first.
    pub fn chats(&self, visitor: &VisitorId) -> Result<Vec<OwnChat>> {
        let db = self.reader.lock();
        let mut query = db.prepare_cached(
            "SELECT id, title, updated FROM chats WHERE visitor = ?1 ORDER BY updated DESC, rowid DESC",
        )?;
        query.query_and_then([&visitor.0], |row| summary(row).map(OwnChat))?.collect()
    }

    pub fn rename(&self, chat: &OwnChat, title: &str) -> Result<()> {
        self.db.lock().execute("UPDATE chats SET title = ?2 WHERE id = ?1", [chat.id().as_str(), title])?;
        Ok(())
    }

    /// Deletes the chat, and its photos unless another chat has them too.
    pub fn delete(&self, chat: &OwnChat) -> Result<()> {
        let db = self.db.lock();
        let photos = photos_from(&db, chat.id(), 0)?;
        db.execute("DELETE FROM chats WHERE id = ?1", [chat.id().as_str()])?;
        self.remove_unused(&db, &photos)
    }

    pub fn events(&self, chat: &OwnChat, after: EventNumber) -> Result<Vec<(EventNumber, Event)>> {
        let db = self.db.lock();
        let mut query =
            db.prepare_cached("SELECT number, event FROM events WHERE chat = ?1 AND number > ?2 ORDER BY number")?;
        let rows = query.query_and_then(params![chat.id().as_str(), after], |row| {
            Ok((row.get(0)?, serde_json::from_str(&row.get::<_, String>(1)?)?))
        })?;
        rows.collect()
    }

    /// Appends an event. With `replacing`, the events from that number on are dropped in the same step.
    pub fn append(&self, chat: &OwnChat, event: &Event, replacing: Option<EventNumber>) -> Result<EventNumber> {
        let mut db = self.lock_for(Commit::of(event))?;
        let transaction = db.transaction()?;
        let mut photos = vec![];
        if let Some(from) = replacing {
            photos = photos_from(&transaction, chat.id(), from)?;
            transaction
                .execute("DELETE FROM events WHERE chat = ?1 AND number >= ?2", params![chat.id().as_str(), from])?;
        }
        let number = append(&transaction, chat.id().as_str(), event)?;
        transaction.commit()?;
        self.remove_unused(&db, &photos)?;
        Ok(number)
    }

    pub fn owns_upload(&self, visitor: &VisitorId, photo: &PictureHash) -> Result<bool> {
        let db = self.reader.lock();
        let mut query =
            db.prepare_cached("SELECT 1 FROM events JOIN chats ON id = chat WHERE photo = ?1 AND visitor = ?2")?;
        Ok(query.exists([photo.as_str(), &visitor.0])?)
    }

    pub(crate) fn end_interrupted_turns(&self) -> Result<()> {
        let mut db = self.db.lock();
        let transaction = db.transaction()?;
        // Their first question never reached the log.
        transaction.execute("DELETE FROM chats WHERE last_event = 0", [])?;
        let running: Vec<String> = transaction
            .prepare("SELECT id FROM chats WHERE running")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let end = End::Failed { message: "CollEX was shut down before this answer was finished.".into() };
        for chat in running {
            append(&transaction, &chat, &Event::Ended { end: end.clone() })?;
        }
        Ok(transaction.commit()?)
    }

    pub(crate) fn remove_unused(&self, db: &Connection, photos: &[PictureHash]) -> Result<()> {
        for photo in photos {
            if !db.prepare_cached("SELECT 1 FROM events WHERE photo = ?1")?.exists([photo.as_str()])? {
                self.uploads.remove(photo)?;
            }
        }
        Ok(())
    }
}

/// From the columns `id, title, updated`.
pub(crate) fn summary(row: &Row) -> Result<ChatSummary> {
    Ok(ChatSummary { id: row.get::<_, String>(0)?.try_into()?, title: row.get(1)?, updated: row.get(2)? })
}

fn append(db: &Connection, chat: &str, event: &Event) -> Result<EventNumber> {
    let number = db
        .prepare_cached(
            "UPDATE chats SET last_event = last_event + 1, updated = unixepoch(), running = ?2
             WHERE id = ?1 RETURNING last_event",
        )?
        .query_row(params![chat, !matches!(event, Event::Ended { .. })], |row| row.get(0))?;
    let photo = if let Event::Asked(question) = event { question.photo.as_ref() } else { None };
    db.prepare_cached("INSERT INTO events VALUES (?1, ?2, ?3, ?4)")?.execute(params![
        chat,
        number,
        serde_json::to_string(event)?,
        photo.map(PictureHash::as_str)
    ])?;
    Ok(number)
}

fn photos_from(db: &Connection, chat: &ChatId, from: EventNumber) -> Result<Vec<PictureHash>> {
    db.prepare_cached("SELECT photo FROM events WHERE chat = ?1 AND number >= ?2 AND photo IS NOT NULL")?
        .query_and_then(params![chat.as_str(), from], |row| Ok(row.get::<_, String>(0)?.try_into()?))?
        .collect()
}
