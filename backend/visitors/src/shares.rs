//! Read-only links to a list or a chat.
//!
//! A link begins as a preview, whose snapshot never changes. Publishing only lets others open it, so they get exactly
//! what its owner saw.

use collex_protocol::{ChatId, CollectionName, LinkKey, List, Personal, RecordRef};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::{EventNumber, ListError, Result, VisitorId, Visitors, lists::json};

/// Of one visitor, not counting previews.
pub const MAX_SHARES: usize = 100;
/// A further one replaces the oldest.
const MAX_PREVIEWS: u32 = 10;
pub(crate) const PREVIEW_SECONDS: u32 = 86_400;

/// Selects for [`from_row`]. Editing a chat's first question leaves its link with nothing to show.
const STANDING: &str = "SELECT key, visitor, updated, published, personal, snapshot FROM shares
    WHERE (chat IS NULL OR (SELECT min(number) FROM events WHERE events.chat = shares.chat)
        <= snapshot ->> '$.chat.last_event')";

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Snapshot {
    List(List),
    Chat(ChatSnapshot),
}

/// It copies no words. They are read from the chat's log, so what an edit or a curator takes out of that is gone here too.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ChatSnapshot {
    pub id: ChatId,
    /// Tells whether the title is still the one that was previewed.
    pub title_hash: String,
    pub turns: usize,
    /// Numbers are never reused, so a turn that replaces one of these lies beyond it.
    pub last_event: EventNumber,
    /// What the owner could see.
    pub records: Vec<RecordRef>,
    pub collections: Vec<CollectionName>,
}

#[derive(Debug, Clone)]
pub struct StoredShare {
    pub key: LinkKey,
    pub owner: VisitorId,
    /// Seconds since 1970.
    pub updated: i64,
    pub published: bool,
    pub personal: Personal,
    pub snapshot: Snapshot,
}

impl Visitors {
    /// The snapshot must be of one of the visitor's own lists or chats.
    pub fn preview_share(
        &self,
        visitor: &VisitorId,
        snapshot: &Snapshot,
        personal: Personal,
    ) -> Result<LinkKey, ListError> {
        let key = LinkKey::from(uuid::Uuid::new_v4().as_u128());
        let (list, chat) = match snapshot {
            Snapshot::List(list) => (Some(list.id.as_str()), None),
            Snapshot::Chat(chat) => (None, Some(chat.id.as_str())),
        };
        let (personal, snapshot) = (serde_json::to_string(&personal)?, serde_json::to_string(snapshot)?);
        self.at_once(|db| {
            db.execute(
                "DELETE FROM shares WHERE rowid IN
                 (SELECT rowid FROM shares WHERE visitor = ?1 AND NOT published ORDER BY rowid DESC LIMIT -1 OFFSET ?2)",
                params![visitor.0, MAX_PREVIEWS - 1],
            )?;
            let added = db.execute(
                "INSERT INTO shares (key, visitor, list, chat, personal, snapshot, updated)
                 SELECT ?1, ?2, ?3, ?4, ?5, ?6, unixepoch()
                 WHERE EXISTS (SELECT 1 FROM lists WHERE id = ?3 AND visitor = ?2)
                 OR EXISTS (SELECT 1 FROM chats WHERE id = ?4 AND visitor = ?2)",
                params![key.as_str(), visitor.0, list, chat, personal, snapshot],
            )?;
            if added == 0 { Err(ListError::NoSuchShare) } else { Ok(key) }
        })
    }

    pub fn publish_share(&self, visitor: &VisitorId, key: &LinkKey) -> Result<(), ListError> {
        self.at_once(|db| {
            let others = format!("SELECT count(*) FROM ({STANDING} AND visitor = ?1 AND published AND key <> ?2)");
            let others: u32 = db.query_row(&others, [&visitor.0, key.as_str()], |row| row.get(0))?;
            let sql = "UPDATE shares SET published = 1, updated = unixepoch() WHERE visitor = ?1 AND key = ?2";
            match db.execute(sql, [&visitor.0, key.as_str()])? {
                0 => Err(ListError::NoSuchShare),
                _ if others as usize >= MAX_SHARES => Err(ListError::TooManyShares),
                _ => Ok(()),
            }
        })
    }

    pub fn withdraw_share(&self, visitor: &VisitorId, key: &LinkKey) -> Result<(), ListError> {
        match self
            .db
            .lock()
            .execute("DELETE FROM shares WHERE visitor = ?1 AND key = ?2", [&visitor.0, key.as_str()])?
        {
            0 => Err(ListError::NoSuchShare),
            _ => Ok(()),
        }
    }

    /// Anyone's published link, or the reader's own preview.
    pub fn share(&self, reader: &VisitorId, key: &LinkKey) -> Result<StoredShare, ListError> {
        let db = self.reader.lock();
        let mut query = db.prepare_cached(&format!("{STANDING} AND key = ?1 AND (published OR visitor = ?2)"))?;
        query.query_and_then([key.as_str(), &reader.0], from_row)?.next().ok_or(ListError::NoSuchShare)?
    }

    /// The visitor's published links, latest first.
    pub fn shares(&self, visitor: &VisitorId) -> Result<Vec<StoredShare>, ListError> {
        let db = self.reader.lock();
        let mut query = db.prepare_cached(&format!("{STANDING} AND visitor = ?1 AND published ORDER BY rowid DESC"))?;
        query.query_and_then([&visitor.0], from_row)?.collect()
    }

    /// How many of the snapshot's turns no edit has replaced. They are the chat's first.
    pub fn turns_left(&self, snapshot: &ChatSnapshot) -> Result<usize, ListError> {
        let ended: u32 = self.db.lock().query_row(
            "SELECT count(*) FROM events WHERE chat = ?1 AND number <= ?2 AND event ->> 'event' = 'ended'",
            params![snapshot.id.as_str(), snapshot.last_event],
            |row| row.get(0),
        )?;
        Ok(snapshot.turns.min(ended as usize))
    }
}

fn from_row(row: &Row) -> Result<StoredShare, ListError> {
    Ok(StoredShare {
        key: row.get::<_, String>(0)?.parse()?,
        owner: VisitorId(row.get(1)?),
        updated: row.get(2)?,
        published: row.get(3)?,
        personal: json(row, 4)?,
        snapshot: json(row, 5)?,
    })
}
