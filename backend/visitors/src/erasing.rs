//! Deleting all that a visitor has left, on request or in time, and then its traces in the file.
//!
//! A visitor's things are the rows of every table that has a column `visitor`, so a new table needs no code here.

use std::collections::BTreeSet;

use rusqlite::{Connection, params};

use crate::{OwnChat, Result, VisitorId, Visitors, chats::summary};

const DAY: i64 = 86_400;
/// Writing the file afresh holds up every chat, so a larger file is rewritten only once a day.
const QUICK_TO_REWRITE: i64 = 8 << 20;

/// In days after the last change; 0 keeps things for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Retention {
    /// Each chat, with its photos.
    pub chat_days: u32,
    /// Everything else. It goes together, so that no lesson outlives its list.
    pub list_days: u32,
}

impl Visitors {
    /// The pupils that this browser has been, in any class.
    pub fn as_pupils(&self, device: &VisitorId) -> Result<Vec<VisitorId>> {
        owners(&self.db.lock(), &format!("*/{}", device.0))
    }

    /// Pupils whose class is gone, and whose things no one can reach any more.
    pub fn strays(&self) -> Result<Vec<VisitorId>> {
        let db = self.db.lock();
        let (mut is_kept, mut strays) = (db.prepare_cached("SELECT 1 FROM classes WHERE id = ?1")?, vec![]);
        for pupil in owners(&db, "*/*")? {
            if !is_kept.exists([pupil.class()])? {
                strays.push(pupil);
            }
        }
        Ok(strays)
    }

    pub fn erase(&self, visitor: &VisitorId) -> Result<()> {
        for chat in self.chats(visitor)? {
            self.delete(&chat)?;
        }
        erase_all_but_chats(&mut self.db.lock(), &visitor.0)
    }

    /// Deletes what is past its time at `now`, in seconds since 1970.
    pub fn expire(&self, retention: Retention, now: i64) -> Result<()> {
        let limit = |days: u32| if days == 0 { i64::MIN } else { now - i64::from(days) * DAY };
        while let Some(chat) = self.chat_older_than(limit(retention.chat_days))? {
            self.delete(&chat)?;
        }
        {
            let mut db = self.db.lock();
            for visitor in idle_since(&db, limit(retention.list_days))? {
                erase_all_but_chats(&mut db, &visitor)?;
            }
        }
        self.forget_set_aside(now)?;
        self.strays()?.iter().try_for_each(|pupil| self.erase(pupil))
    }

    fn chat_older_than(&self, limit: i64) -> Result<Option<OwnChat>> {
        let db = self.db.lock();
        let mut query = db.prepare_cached("SELECT id, title, updated FROM chats WHERE updated < ?1 LIMIT 1")?;
        query.query_and_then([limit], |row| summary(row).map(OwnChat))?.next().transpose()
    }

    /// Takes the traces of deleted rows out of the file and its log.
    ///
    /// SQLite zeroes a deleted row, but not a copy left behind when rows were moved between pages. Only writing the
    /// file afresh removes those. A large file waits for a call that is `at_leisure`.
    pub fn scrub(&self, at_leisure: bool) -> Result<()> {
        let rewritten = self.rewrite_file(at_leisure);
        // Also on a disk that is too full for the rewriting.
        self.forget_overwritten().and(rewritten)
    }

    fn rewrite_file(&self, at_leisure: bool) -> Result<()> {
        let db = self.db.lock();
        let is_due: bool = db.query_row(
            "SELECT page_count * page_size <= ?1 OR ?2 AND rewritten < unixepoch() - ?3
             FROM site, pragma_page_count, pragma_page_size",
            params![QUICK_TO_REWRITE, at_leisure, DAY],
            |row| row.get(0),
        )?;
        if is_due {
            db.execute_batch("VACUUM; UPDATE site SET rewritten = unixepoch()")?;
        }
        Ok(())
    }
}

pub(crate) fn texts(db: &Connection, sql: &str, parameters: impl rusqlite::Params) -> Result<Vec<String>> {
    Ok(db.prepare(sql)?.query_map(parameters, |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub(crate) fn tables_with(db: &Connection, column: &str) -> Result<Vec<String>> {
    let sql = "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND columns.name = ?1";
    texts(db, sql, [column])
}

fn owners(db: &Connection, pattern: &str) -> Result<Vec<VisitorId>> {
    let mut owners = BTreeSet::new();
    for table in tables_with(db, "visitor")? {
        owners.extend(texts(db, &format!("SELECT DISTINCT visitor FROM {table} WHERE visitor GLOB ?1"), [pattern])?);
    }
    Ok(owners.into_iter().map(VisitorId).collect())
}

/// Those who have changed nothing but chats since then.
fn idle_since(db: &Connection, limit: i64) -> Result<Vec<String>> {
    let dated = tables_with(db, "updated")?;
    let tables = tables_with(db, "visitor")?.into_iter().filter(|table| table != "chats" && dated.contains(table));
    let rows: Vec<_> = tables.map(|table| format!("SELECT visitor, updated FROM {table}")).collect();
    let rows = rows.join(" UNION ALL ");
    texts(db, &format!("SELECT visitor FROM ({rows}) GROUP BY visitor HAVING max(updated) < ?1"), [limit])
}

/// Chats have files, and go through [`Visitors::delete`]. Linked devices stay, if they still have one to reach.
fn erase_all_but_chats(db: &mut Connection, visitor: &str) -> Result<()> {
    let transaction = db.transaction()?;
    let has_chats = transaction.prepare("SELECT 1 FROM chats WHERE visitor = ?1")?.exists([visitor])?;
    let stays = |table: &str| table == "chats" || table == "devices" && has_chats;
    for table in tables_with(&transaction, "visitor")?.iter().filter(|table| !stays(table)) {
        transaction.execute(&format!("DELETE FROM {table} WHERE visitor = ?1"), [visitor])?;
    }
    Ok(transaction.commit()?)
}
