//! Lessons, each stored whole as its plan.

use collex_protocol::{Lesson, LessonId, LessonPlan, LessonSummary};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{Result, VisitorId, Visitors, devices::visitor_of};

pub const MAX_LESSONS: usize = 100;

/// Who changes a lesson. Only a teacher's change makes it newer, or theirs to keep.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reviser {
    Teacher,
    Program,
}

impl Visitors {
    /// `None` if the visitor has [`MAX_LESSONS`] already. `made_list` says that its list was gathered for it.
    pub fn create_lesson(&self, visitor: &VisitorId, plan: LessonPlan, made_list: bool) -> Result<Option<Lesson>> {
        let id = LessonId::from(uuid::Uuid::new_v4().as_u128());
        let db = self.db.lock();
        let visitor = visitor_of(&db, visitor)?;
        // Here and below, `query_row` would stop before the commit, and so not see it fail.
        let inserted = db.query_one(
            "INSERT INTO lessons (id, visitor, updated, plan, made_list) SELECT ?1, ?2, unixepoch(), ?3, ?4
             WHERE (SELECT count(*) FROM lessons WHERE visitor = ?2) < ?5 RETURNING updated",
            params![id.as_str(), visitor.0, serde_json::to_string(&plan)?, made_list, MAX_LESSONS as u32],
            |row| row.get(0),
        );
        Ok(inserted.optional()?.map(|updated| Lesson { id, updated, plan }))
    }

    /// `None` alike for a lesson that does not exist and for someone else's.
    pub fn lesson(&self, visitor: &VisitorId, id: &LessonId) -> Result<Option<Lesson>> {
        read(&self.reader.lock(), visitor, id)
    }

    /// Latest first.
    pub fn lessons(&self, visitor: &VisitorId) -> Result<Vec<LessonSummary>> {
        let db = self.reader.lock();
        let mut query = db.prepare_cached(
            "SELECT id, updated, plan FROM lessons WHERE visitor = ?1 ORDER BY updated DESC, rowid DESC",
        )?;
        let summary = |row: &Row| {
            let Lesson { id, updated, plan } = lesson(row)?;
            Ok(LessonSummary { id, age: plan.age, minutes: plan.minutes(), topic: plan.topic, updated })
        };
        query.query_and_then([&visitor.0], summary)?.collect()
    }

    /// Reads, changes and writes in one step. It gives the lesson as it is afterwards.
    pub fn revise_lesson(
        &self,
        visitor: &VisitorId,
        id: &LessonId,
        by: Reviser,
        change: impl FnOnce(&mut LessonPlan),
    ) -> Result<Option<Lesson>> {
        let db = self.db.lock();
        let Some(mut lesson) = read(&db, visitor, id)? else { return Ok(None) };
        let before = lesson.plan.clone();
        change(&mut lesson.plan);
        if lesson.plan != before {
            lesson.updated = db.query_one(
                "UPDATE lessons SET plan = ?2, edited = edited OR ?3, updated = iif(?3, unixepoch(), updated)
                 WHERE id = ?1 RETURNING updated",
                params![id.as_str(), serde_json::to_string(&lesson.plan)?, by == Reviser::Teacher],
                |row| row.get(0),
            )?;
        }
        Ok(Some(lesson))
    }

    /// Whether there was such a lesson. Its list stays.
    pub fn delete_lesson(&self, visitor: &VisitorId, id: &LessonId) -> Result<bool> {
        let sql = "DELETE FROM lessons WHERE id = ?1 AND visitor = ?2";
        Ok(self.db.lock().execute(sql, [id.as_str(), &visitor.0])? > 0)
    }

    /// Deletes a lesson that its teacher has done nothing with, and likewise the list that was gathered for it.
    pub fn discard_untouched_lesson(&self, visitor: &VisitorId, id: &LessonId) -> Result<bool> {
        let mut db = self.db.lock();
        let transaction = db.transaction()?;
        let discarded = transaction.query_row(
            "DELETE FROM lessons WHERE id = ?1 AND visitor = ?2 AND NOT edited
             AND NOT EXISTS (SELECT 1 FROM classes WHERE visitor = ?2 AND classes.plan ->> 'lesson' = ?1)
             RETURNING iif(made_list, plan ->> 'list', NULL), updated",
            [id.as_str(), &visitor.0],
            |row| Ok((row.get::<_, Option<String>>(0)?, row.get::<_, i64>(1)?)),
        );
        let Some((list, made)) = discarded.optional()? else { return Ok(false) };
        let list_went = transaction.execute(
            "DELETE FROM lists WHERE id = ?1 AND updated <= ?2 AND NOT EXISTS (SELECT 1 FROM shares WHERE list = ?1)
             AND NOT EXISTS (SELECT 1 FROM classes WHERE visitor = lists.visitor AND plan ->> 'list' = ?1)
             AND NOT EXISTS (SELECT 1 FROM lessons WHERE visitor = lists.visitor AND plan ->> 'list' = ?1)",
            params![list, made],
        )?;
        transaction.execute("DELETE FROM list_changes WHERE list = ?1 AND ?2", params![list, list_went > 0])?;
        transaction.commit()?;
        Ok(true)
    }

    /// Whoever they belong to, so never for a visitor's request.
    pub fn every_lesson(&self) -> Result<Vec<(VisitorId, LessonId)>> {
        let db = self.db.lock();
        db.prepare("SELECT visitor, id FROM lessons")?
            .query_and_then([], |row| Ok((VisitorId(row.get(0)?), row.get::<_, String>(1)?.try_into()?)))?
            .collect()
    }
}

fn read(db: &Connection, visitor: &VisitorId, id: &LessonId) -> Result<Option<Lesson>> {
    let mut query = db.prepare_cached("SELECT id, updated, plan FROM lessons WHERE id = ?1 AND visitor = ?2")?;
    query.query_and_then([id.as_str(), &visitor.0], lesson)?.next().transpose()
}

fn lesson(row: &Row) -> Result<Lesson> {
    let plan = serde_json::from_str(&row.get::<_, String>(2)?)?;
    Ok(Lesson { id: row.get::<_, String>(0)?.try_into()?, updated: row.get(1)?, plan })
}
