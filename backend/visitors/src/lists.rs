//! A visitor's lists, and undoing what was done to them.
//!
//! Every change goes through [`change`], which sets the list as it was aside; undoing puts that back. Nothing here knows
//! the catalogue, so a list may refer to records that its reader must not see.

use std::collections::HashSet;

use collex_protocol::{
    ChangeNumber, List, ListChange, ListChangeKind, ListEntry, ListId, MAX_LIST_ENTRIES, MAX_LIST_NOTE, MAX_LIST_TITLE,
    RecordRef,
};
use rusqlite::{Connection, Row, params};
use serde::de::DeserializeOwned;

use crate::{Result, VisitorId, Visitors, VisitorsError, devices::visitor_of, shares::PREVIEW_SECONDS};

pub const MAX_LISTS: usize = 100;
/// How many of a visitor's changes can be undone.
pub const UNDO_DEPTH: usize = 30;
const UNDO_SECONDS: u32 = 86_400;

/// Why lists, their links or a device link refused. All but `Store` are safe to show.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("there is no such list")]
    NoSuchList,
    #[error("that record is not on the list")]
    NoSuchEntry,
    #[error("a list needs a title of at most {MAX_LIST_TITLE} characters")]
    BadTitle,
    #[error("a note can have at most {MAX_LIST_NOTE} characters")]
    LongNote,
    #[error("a list can hold at most {MAX_LIST_ENTRIES} records; start another")]
    Full,
    #[error("a visitor can have at most {MAX_LISTS} lists; one has to be deleted first")]
    TooMany,
    #[error("that can no longer be undone")]
    NothingToUndo,
    #[error("there is no such link")]
    NoSuchShare,
    #[error("there are too many links; withdraw one first")]
    TooManyShares,
    #[error("that device link is used or too old")]
    SpentDeviceLink,
    #[error("that device link is for another device")]
    OwnDeviceLink,
    #[error("too many devices are linked; disconnect them first")]
    TooManyDevices,
    #[error(transparent)]
    Store(VisitorsError),
}

impl<E: Into<VisitorsError>> From<E> for ListError {
    fn from(error: E) -> Self {
        Self::Store(error.into())
    }
}

#[derive(Debug, Clone)]
pub enum ListEdit {
    /// At the end. A record that is there already keeps its place and its note.
    Add(Vec<ListEntry>),
    Remove(RecordRef),
    Annotate(RecordRef, String),
    /// These records take each other's places, so that they come in this order. The others stay where they are.
    Order(Vec<RecordRef>),
    Rename(String),
}

#[derive(Debug, Clone)]
pub struct Edited {
    pub list: List,
    /// `None` if the list was like this already.
    pub change: Option<ListChange>,
}

impl Visitors {
    /// The one that was changed last comes first.
    pub fn lists(&self, visitor: &VisitorId) -> Result<Vec<List>, ListError> {
        all(&self.reader.lock(), visitor)
    }

    /// Someone else's is [`ListError::NoSuchList`] too.
    pub fn list(&self, visitor: &VisitorId, id: &ListId) -> Result<List, ListError> {
        one(&self.reader.lock(), visitor, id)
    }

    pub fn create_list(&self, visitor: &VisitorId, title: &str, entries: Vec<ListEntry>) -> Result<Edited, ListError> {
        self.at_once(|db| create(db, &visitor_of(db, visitor)?, title, entries))
    }

    pub fn edit_list(&self, visitor: &VisitorId, id: &ListId, wish: ListEdit) -> Result<Edited, ListError> {
        self.at_once(|db| {
            let visitor = &visitor_of(db, visitor)?;
            edit(db, visitor, one(db, visitor, id)?, wish)
        })
    }

    /// Adds to the list with this title, whatever its capitals, or without a title to the latest list. If there is none,
    /// it is made, and `untitled` stands in for a missing title.
    pub fn save_to_list(
        &self,
        visitor: &VisitorId,
        title: Option<&str>,
        untitled: &str,
        entries: Vec<ListEntry>,
    ) -> Result<Edited, ListError> {
        let wanted = title.map(tidy_title).transpose()?.map(|title| title.to_lowercase());
        let is_meant = |list: &List| wanted.as_ref().is_none_or(|wanted| *wanted == list.title.to_lowercase());
        self.at_once(|db| {
            let visitor = &visitor_of(db, visitor)?;
            match all(db, visitor)?.into_iter().find(is_meant) {
                Some(list) => edit(db, visitor, list, ListEdit::Add(entries)),
                None => create(db, visitor, title.unwrap_or(untitled), entries),
            }
        })
    }

    /// Its links are withdrawn, and stay so if this is undone.
    pub fn delete_list(&self, visitor: &VisitorId, id: &ListId) -> Result<ListChange, ListError> {
        self.at_once(|db| {
            let list = one(db, visitor, id)?;
            db.execute("DELETE FROM lists WHERE id = ?1", [id.as_str()])?;
            change(db, visitor, ListChangeKind::Deleted, Some(&list), &list)
        })
    }

    /// What can be undone now, which is the last change of each list. Latest first.
    pub fn undoable_changes(&self, visitor: &VisitorId) -> Result<Vec<ListChange>, ListError> {
        undoable(&self.reader.lock(), visitor)
    }

    /// Returns the list as it is now, which is `None` once its making is undone.
    pub fn undo_change(&self, visitor: &VisitorId, number: ChangeNumber) -> Result<Option<List>, ListError> {
        self.at_once(|db| {
            let undone = undoable(db, visitor)?.into_iter().find(|change| change.number == number);
            let undone = undone.ok_or(ListError::NothingToUndo)?;
            let sql = "DELETE FROM list_changes WHERE number = ?1 RETURNING earlier";
            let Some(earlier) = db.query_row_and_then(sql, [number.0], |row| json::<Option<List>>(row, 0))? else {
                db.execute("DELETE FROM lists WHERE id = ?1", [undone.list.as_str()])?;
                return Ok(None);
            };
            if undone.kind == ListChangeKind::Deleted {
                check_room(db, visitor)?;
            }
            write(db, visitor, earlier, number).map(Some)
        })
    }

    /// Deletes the copies of lists that can no longer be brought back or published at `now`.
    pub(crate) fn forget_set_aside(&self, now: i64) -> Result<()> {
        let db = self.db.lock();
        db.execute("DELETE FROM list_changes WHERE updated <= ?1 - ?2", params![now, UNDO_SECONDS])?;
        db.execute("DELETE FROM shares WHERE NOT published AND updated <= ?1 - ?2", params![now, PREVIEW_SECONDS])?;
        Ok(())
    }

    /// All or nothing.
    pub(crate) fn at_once<T>(&self, work: impl FnOnce(&Connection) -> Result<T, ListError>) -> Result<T, ListError> {
        let mut db = self.db.lock();
        let transaction = db.transaction()?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T, ListError> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

fn from_row(row: &Row) -> Result<List, ListError> {
    let id = row.get::<_, String>(0)?.parse()?;
    Ok(List { id, title: row.get(1)?, updated: row.get(2)?, entries: json(row, 3)? })
}

fn all(db: &Connection, visitor: &VisitorId) -> Result<Vec<List>, ListError> {
    db.prepare_cached("SELECT id, title, updated, entries FROM lists WHERE visitor = ?1 ORDER BY touched DESC")?
        .query_and_then([&visitor.0], from_row)?
        .collect()
}

fn one(db: &Connection, visitor: &VisitorId, id: &ListId) -> Result<List, ListError> {
    db.prepare_cached("SELECT id, title, updated, entries FROM lists WHERE id = ?1 AND visitor = ?2")?
        .query_and_then([id.as_str(), &visitor.0], from_row)?
        .next()
        .ok_or(ListError::NoSuchList)?
}

fn undoable(db: &Connection, visitor: &VisitorId) -> Result<Vec<ListChange>, ListError> {
    let read = |row: &Row| -> Result<ListChange, ListError> {
        let list = row.get::<_, String>(1)?.parse()?;
        Ok(ListChange { number: ChangeNumber(row.get(0)?), list, title: row.get(2)?, kind: json(row, 3)? })
    };
    db.prepare_cached(
        "SELECT number, list, title, kind FROM list_changes
         WHERE number IN (SELECT max(number) FROM list_changes WHERE visitor = ?1 GROUP BY list)
         AND updated > unixepoch() - ?2 ORDER BY number DESC",
    )?
    .query_and_then(params![visitor.0, UNDO_SECONDS], read)?
    .collect()
}

fn check_room(db: &Connection, visitor: &VisitorId) -> Result<(), ListError> {
    let lists: u32 = db.query_row("SELECT count(*) FROM lists WHERE visitor = ?1", [&visitor.0], |row| row.get(0))?;
    if lists as usize >= MAX_LISTS { Err(ListError::TooMany) } else { Ok(()) }
}

fn create(db: &Connection, visitor: &VisitorId, title: &str, entries: Vec<ListEntry>) -> Result<Edited, ListError> {
    let id = ListId::from(uuid::Uuid::new_v4().as_u128());
    let mut list = List { id, title: tidy_title(title)?, updated: 0, entries: vec![] };
    apply(&mut list, ListEdit::Add(entries))?;
    check_room(db, visitor)?;
    let change = change(db, visitor, ListChangeKind::Created, None, &list)?;
    Ok(Edited { list: write(db, visitor, list, change.number)?, change: Some(change) })
}

fn edit(db: &Connection, visitor: &VisitorId, earlier: List, wish: ListEdit) -> Result<Edited, ListError> {
    let mut list = earlier.clone();
    let kind = apply(&mut list, wish)?;
    if list == earlier {
        return Ok(Edited { list, change: None });
    }
    let change = change(db, visitor, kind, Some(&earlier), &list)?;
    Ok(Edited { list: write(db, visitor, list, change.number)?, change: Some(change) })
}

/// Notes what is being done to `list`, and forgets the oldest change if there are too many.
fn change(
    db: &Connection,
    visitor: &VisitorId,
    kind: ListChangeKind,
    earlier: Option<&List>,
    list: &List,
) -> Result<ListChange, ListError> {
    let number = db.query_row(
        "INSERT INTO list_changes (visitor, list, title, kind, earlier, updated)
         VALUES (?1, ?2, ?3, ?4, ?5, unixepoch()) RETURNING number",
        params![
            visitor.0,
            list.id.as_str(),
            list.title,
            serde_json::to_string(&kind)?,
            serde_json::to_string(&earlier)?
        ],
        |row| row.get(0),
    )?;
    db.execute(
        "DELETE FROM list_changes
         WHERE number IN (SELECT number FROM list_changes WHERE visitor = ?1 ORDER BY number DESC LIMIT -1 OFFSET ?2)",
        params![visitor.0, UNDO_DEPTH as u32],
    )?;
    Ok(ListChange { number: ChangeNumber(number), list: list.id.clone(), title: list.title.clone(), kind })
}

fn write(db: &Connection, visitor: &VisitorId, list: List, touched: ChangeNumber) -> Result<List, ListError> {
    // Not `REPLACE`, which would delete the list's links along with the old row.
    let updated = db.query_row(
        "INSERT INTO lists (id, visitor, title, entries, updated, touched) VALUES (?1, ?2, ?3, ?4, unixepoch(), ?5)
         ON CONFLICT (id) DO UPDATE SET title = ?3, entries = ?4, updated = unixepoch(), touched = ?5
         RETURNING updated",
        params![list.id.as_str(), visitor.0, list.title, serde_json::to_string(&list.entries)?, touched.0],
        |row| row.get(0),
    )?;
    Ok(List { updated, ..list })
}

fn apply(List { title, entries, .. }: &mut List, wish: ListEdit) -> Result<ListChangeKind, ListError> {
    let place = |entries: &[ListEntry], record: &RecordRef| {
        entries.iter().position(|entry| entry.record == *record).ok_or(ListError::NoSuchEntry)
    };
    Ok(match wish {
        ListEdit::Add(more) => {
            let mut known: HashSet<_> = entries.iter().map(|entry| entry.record.clone()).collect();
            for entry in more.into_iter().filter(|entry| known.insert(entry.record.clone())) {
                entries.push(ListEntry { note: tidy_note(&entry.note)?, ..entry });
            }
            if entries.len() > MAX_LIST_ENTRIES {
                return Err(ListError::Full);
            }
            ListChangeKind::Added
        }
        ListEdit::Remove(record) => {
            entries.remove(place(entries, &record)?);
            ListChangeKind::Removed
        }
        ListEdit::Annotate(record, note) => {
            let at = place(entries, &record)?;
            entries[at].note = tidy_note(&note)?;
            ListChangeKind::Annotated
        }
        ListEdit::Order(records) => {
            let mut named = HashSet::new();
            let places = records.iter().filter(|record| named.insert(*record)).map(|record| place(entries, record));
            let mut places = places.collect::<Result<Vec<_>, _>>()?;
            let moved: Vec<_> = places.iter().map(|&at| entries[at].clone()).collect();
            places.sort_unstable();
            places.into_iter().zip(moved).for_each(|(at, entry)| entries[at] = entry);
            ListChangeKind::Ordered
        }
        ListEdit::Rename(new) => {
            *title = tidy_title(&new)?;
            ListChangeKind::Renamed
        }
    })
}

fn tidy_title(title: &str) -> Result<String, ListError> {
    let line = title.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    if (1..=MAX_LIST_TITLE).contains(&line.chars().count()) { Ok(line) } else { Err(ListError::BadTitle) }
}

/// A form sends each line break as two characters.
fn tidy_note(note: &str) -> Result<String, ListError> {
    let note = note.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "").trim().to_owned();
    if note.chars().count() <= MAX_LIST_NOTE { Ok(note) } else { Err(ListError::LongNote) }
}
