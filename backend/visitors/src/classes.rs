//! Class links: what each opens, until when, and how many messages it has left.
//!
//! Within a class a browser is a visitor of its own, [`VisitorId::in_class`]. So what a pupil makes is out of reach
//! outside the class, and a pupil's id alone says whose budget a question comes out of.

use collex_protocol::{ClassId, CollectionName, LessonId, LinkKey, ListId};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::{Result, VisitorId, Visitors, VisitorsError, devices::visitor_of};

/// For one teacher.
pub const MAX_CLASSES: u32 = 50;

const COLUMNS: &str = "id, visitor, key, plan, expires, expires - unixepoch(), messages, used, pass";

/// What a class sees. The list and the lesson are the teacher's, and are looked up again for each request.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassPlan {
    pub title: String,
    pub collections: Vec<CollectionName>,
    pub list: Option<ListId>,
    pub lesson: Option<LessonId>,
    pub questions: Vec<String>,
}

/// How far a class link goes.
#[derive(Debug, Clone, PartialEq)]
pub struct Allowance {
    /// Seconds since 1970.
    pub expires: i64,
    pub messages: u32,
    /// From [`Visitors::pass_for`], if the site had an access code when the teacher allowed this.
    pub pass: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub teacher: VisitorId,
    pub key: LinkKey,
    pub plan: ClassPlan,
    pub allowance: Allowance,
    /// 0 once it has ended.
    pub seconds_left: u64,
    /// Messages.
    pub used: u32,
}

impl Class {
    pub fn messages_left(&self) -> u32 {
        self.allowance.messages.saturating_sub(self.used)
    }
}

impl VisitorId {
    /// The pupil that this browser is in that class.
    pub fn in_class(&self, class: &ClassId) -> Self {
        Self(format!("{class}/{}", self.0))
    }

    pub fn is_pupil_on(&self, device: &Self) -> bool {
        self.0.split_once('/').is_some_and(|(_, own)| own == device.0)
    }

    pub(crate) fn class(&self) -> Option<&str> {
        self.0.split_once('/').map(|(class, _)| class)
    }
}

impl Visitors {
    /// `None` if the teacher has [`MAX_CLASSES`] already.
    pub fn start_class(&self, teacher: &VisitorId, plan: &ClassPlan, allowance: &Allowance) -> Result<Option<Class>> {
        let [id, key] = [(); 2].map(|()| uuid::Uuid::new_v4().simple().to_string());
        let (Allowance { expires, messages, pass }, plan) = (allowance, serde_json::to_string(plan)?);
        let db = self.db.lock();
        let teacher = visitor_of(&db, teacher)?;
        let started = query_classes(
            &db,
            "INSERT INTO classes (id, visitor, updated, key, plan, expires, messages, pass)
             SELECT ?1, ?2, unixepoch(), ?3, ?4, ?5, ?6, ?7
             WHERE (SELECT count(*) FROM classes WHERE visitor = ?2) < ?8 RETURNING {}",
            params![id, teacher.0, key, plan, expires, messages, pass, MAX_CLASSES],
        );
        Ok(started?.pop())
    }

    /// Newest first.
    pub fn classes(&self, teacher: &VisitorId) -> Result<Vec<Class>> {
        query_classes(
            &self.reader.lock(),
            "SELECT {} FROM classes WHERE visitor = ?1 ORDER BY rowid DESC",
            [&teacher.0],
        )
    }

    /// `None` alike for a class that does not exist and for someone else's.
    pub fn class(&self, teacher: &VisitorId, id: &ClassId) -> Result<Option<Class>> {
        let sql = "SELECT {} FROM classes WHERE visitor = ?1 AND id = ?2";
        Ok(query_classes(&self.reader.lock(), sql, [&teacher.0, id.as_str()])?.pop())
    }

    /// Also one that has ended.
    pub fn class_behind(&self, key: &LinkKey) -> Result<Option<Class>> {
        Ok(query_classes(&self.reader.lock(), "SELECT {} FROM classes WHERE key = ?1", [key.as_str()])?.pop())
    }

    pub fn allow(&self, teacher: &VisitorId, id: &ClassId, allowance: &Allowance) -> Result<Option<Class>> {
        let changed = query_classes(
            &self.db.lock(),
            "UPDATE classes SET expires = ?3, messages = ?4, pass = ?5, updated = unixepoch()
             WHERE visitor = ?1 AND id = ?2 RETURNING {}",
            params![teacher.0, id.as_str(), allowance.expires, allowance.messages, allowance.pass],
        );
        Ok(changed?.pop())
    }

    /// Whether there was such a class. Its pupils are [`Visitors::strays`] from now on.
    pub fn withdraw_class(&self, teacher: &VisitorId, id: &ClassId) -> Result<bool> {
        let sql = "DELETE FROM classes WHERE visitor = ?1 AND id = ?2";
        Ok(self.db.lock().execute(sql, [&teacher.0, id.as_str()])? > 0)
    }

    /// How many browsers have a chat in this class.
    pub fn pupils(&self, class: &ClassId) -> Result<u32> {
        let sql = "SELECT count(DISTINCT visitor) FROM chats WHERE visitor GLOB ?1";
        Ok(self.db.lock().query_row(sql, [format!("{class}/*")], |row| row.get(0))?)
    }

    /// Takes one message out of a pupil's class. Anyone else has no budget to run out of.
    pub fn spend(&self, visitor: &VisitorId) -> Result<()> {
        let Some(class) = visitor.class() else { return Ok(()) };
        let spent = self.db.lock().execute(
            "UPDATE classes SET used = used + 1, updated = unixepoch()
             WHERE id = ?1 AND used < messages AND expires > unixepoch()",
            [class],
        )?;
        if spent == 0 { Err(VisitorsError::BudgetSpent) } else { Ok(()) }
    }
}

/// `{}` in the statement stands for a class's columns.
fn query_classes(db: &Connection, sql: &str, parameters: impl rusqlite::Params) -> Result<Vec<Class>> {
    db.prepare_cached(&sql.replace("{}", COLUMNS))?.query_and_then(parameters, class)?.collect()
}

fn class(row: &Row) -> Result<Class> {
    let text = |column: usize| row.get::<_, String>(column);
    Ok(Class {
        id: text(0)?.try_into()?,
        teacher: VisitorId(text(1)?),
        key: text(2)?.try_into()?,
        plan: serde_json::from_str(&text(3)?)?,
        allowance: Allowance { expires: row.get(4)?, messages: row.get(6)?, pass: row.get(8)? },
        seconds_left: row.get::<_, i64>(5)?.try_into().unwrap_or(0),
        used: row.get(7)?,
    })
}
