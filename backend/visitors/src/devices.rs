//! Linking browsers, so that they are one visitor.
//!
//! A browser on its own is known by the hash of its cookie. Linking moves the things of both to an id that no cookie
//! hashes to, and `devices` says who may use it. So a browser whose row goes has lost them, even if it made them.

use std::collections::HashSet;

use collex_protocol::LinkKey;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    ListError, Result, VisitorId, Visitors,
    account::hashed,
    erasing::{tables_with, texts},
};

pub const DEVICE_LINK_MINUTES: u32 = 10;
const MAX_DEVICES: u32 = 20;

impl Visitors {
    /// If not, the browser is a visitor of its own. Unlike [`Visitors::visitor_of`], this does not block.
    pub fn may_be_linked(&self, device: &VisitorId) -> bool {
        self.ever_linked.read().contains(device)
    }

    /// Whose things this browser reaches. `device` is made from its cookie.
    pub fn visitor_of(&self, device: &VisitorId) -> Result<VisitorId> {
        let link = link_of(&self.reader.lock(), device)?;
        let Some((visitor, is_stale)) = link else { return Ok(device.clone()) };
        // Neither a busy writer nor a full disk may keep anyone from reading. The next request tries again.
        if is_stale && let Some(db) = self.db.try_lock() {
            db.execute("UPDATE devices SET updated = unixepoch() WHERE device = ?1", [&device.0]).ok();
        }
        Ok(visitor)
    }

    /// How many further browsers are this visitor.
    pub fn other_devices(&self, visitor: &VisitorId) -> Result<u32, ListError> {
        Ok(linked(&self.db.lock(), visitor)?.saturating_sub(1))
    }

    /// Any earlier link of the visitor's stops working.
    pub fn new_device_link(&self, visitor: &VisitorId) -> Result<LinkKey, ListError> {
        let key = LinkKey::from(uuid::Uuid::new_v4().as_u128());
        self.at_once(|db| {
            db.execute(
                "DELETE FROM device_links WHERE visitor = ?1 OR updated <= unixepoch() - 60 * ?2",
                params![visitor.0, DEVICE_LINK_MINUTES],
            )?;
            db.execute("INSERT INTO device_links VALUES (?1, ?2, unixepoch())", [&hashed(key.as_str()), &visitor.0])?;
            Ok(key)
        })
    }

    /// Whether this visitor could use the link. That does not use it up, since chat apps fetch the links they show.
    pub fn check_device_link(&self, visitor: &VisitorId, key: &LinkKey) -> Result<(), ListError> {
        inviter(&self.db.lock(), visitor, key).map(drop)
    }

    /// Uses the link up. This browser and the link's maker become one visitor, who has all that either had.
    pub fn link_device(&self, device: &VisitorId, key: &LinkKey) -> Result<(), ListError> {
        self.at_once(|db| {
            let joining = visitor_of(db, device)?;
            let inviting = inviter(db, &joining, key)?;
            db.execute("DELETE FROM device_links WHERE visitor IN (?1, ?2)", [&inviting.0, &joining.0])?;
            let together = match (linked(db, &inviting)?, linked(db, &joining)?) {
                (0, 0) => VisitorId::from_secret(&format!("linked {}", VisitorId::new_secret())),
                (0, _) => joining.clone(),
                _ => inviting.clone(),
            };
            for visitor in [inviting, joining].iter().filter(|visitor| **visitor != together) {
                if linked(db, visitor)? == 0 {
                    self.ever_linked.write().insert(visitor.clone());
                    db.execute("INSERT OR REPLACE INTO devices VALUES (?1, ?1, unixepoch())", [&visitor.0])?;
                }
                hand_over(db, visitor, &together)?;
            }
            if linked(db, &together)? > MAX_DEVICES { Err(ListError::TooManyDevices) } else { Ok(()) }
        })
    }

    /// The other browsers are left with nothing, and an unused device link stops working.
    pub fn disconnect_other_devices(&self, device: &VisitorId) -> Result<(), ListError> {
        self.disconnect(device, "DELETE FROM devices WHERE visitor = ?1 AND device <> ?2")
    }

    /// This browser is left with nothing, unless it is the last one that reaches the visitor's things.
    pub fn disconnect_device(&self, device: &VisitorId) -> Result<(), ListError> {
        self.disconnect(
            device,
            "DELETE FROM devices WHERE device = ?2 AND (SELECT count(*) FROM devices WHERE visitor = ?1) > 1",
        )
    }

    fn disconnect(&self, device: &VisitorId, deletion: &str) -> Result<(), ListError> {
        self.at_once(|db| {
            let visitor = visitor_of(db, device)?;
            db.execute("DELETE FROM device_links WHERE visitor = ?1", [&visitor.0])?;
            db.execute(deletion, [&visitor.0, &device.0])?;
            Ok(())
        })
    }
}

/// Whose things a linked browser reaches, and whether it was last seen more than a day ago.
fn link_of(db: &Connection, device: &VisitorId) -> Result<Option<(VisitorId, bool)>> {
    let mut query =
        db.prepare_cached("SELECT visitor, updated < unixepoch() - 86400 FROM devices WHERE device = ?1")?;
    Ok(query.query_row([&device.0], |row| Ok((VisitorId(row.get(0)?), row.get(1)?))).optional()?)
}

/// Whatever stores a new thing asks this too, since its request or turn may have begun before the browser was linked.
pub(crate) fn visitor_of(db: &Connection, device: &VisitorId) -> Result<VisitorId> {
    Ok(link_of(db, device)?.map_or_else(|| device.clone(), |(visitor, _)| visitor))
}

pub(crate) fn all_linked(db: &Connection) -> Result<HashSet<VisitorId>> {
    Ok(texts(db, "SELECT device FROM devices", [])?.into_iter().map(VisitorId).collect())
}

fn linked(db: &Connection, visitor: &VisitorId) -> Result<u32> {
    Ok(db.query_row("SELECT count(*) FROM devices WHERE visitor = ?1", [&visitor.0], |row| row.get(0))?)
}

fn inviter(db: &Connection, joining: &VisitorId, key: &LinkKey) -> Result<VisitorId, ListError> {
    let sql = "SELECT visitor FROM device_links WHERE hash = ?1 AND updated > unixepoch() - 60 * ?2";
    let found = db.query_row(sql, params![hashed(key.as_str()), DEVICE_LINK_MINUTES], |row| row.get(0)).optional()?;
    let inviting = VisitorId(found.ok_or(ListError::SpentDeviceLink)?);
    if inviting == *joining { Err(ListError::OwnDeviceLink) } else { Ok(inviting) }
}

/// The tables are found by their `visitor` column, so that a new one cannot be forgotten. Where a visitor can have only
/// one row, that of `to` stays.
fn hand_over(db: &Connection, from: &VisitorId, to: &VisitorId) -> Result<()> {
    for table in tables_with(db, "visitor")? {
        db.execute(&format!("UPDATE OR IGNORE \"{table}\" SET visitor = ?2 WHERE visitor = ?1"), [&from.0, &to.0])?;
        db.execute(&format!("DELETE FROM \"{table}\" WHERE visitor = ?1"), [&from.0])?;
    }
    Ok(())
}
