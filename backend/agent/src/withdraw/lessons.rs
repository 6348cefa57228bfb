//! Lessons hold copies too: a model's text, and what a teacher has made of that or of a description.

use collex_catalog::{Catalog, Scope};
use collex_protocol::{LessonId, LessonPlan, Part, Wording};
use collex_visitors::{Reviser, VisitorId};
use itertools::Itertools;

use super::{
    ONE_AT_A_TIME,
    secrets::{GAP, Secrets},
    speech,
};
use crate::{Agent, Result, lessons::says_something};

impl Agent {
    pub(super) async fn clean_lessons(&self) -> Result<()> {
        for (visitor, lesson) in self.0.visitors.run(|visitors| visitors.every_lesson()).await? {
            self.clean_lesson(&visitor, &lesson).await?;
        }
        Ok(())
    }

    pub(crate) async fn clean_lesson(&self, visitor: &VisitorId, id: &LessonId) -> Result<()> {
        let _alone = ONE_AT_A_TIME.lock().await;
        let (visitors, visitor, id) = (self.0.visitors.clone(), visitor.clone(), id.clone());
        let work = move |catalog: &Catalog| {
            let Some(lesson) = visitors.lesson(&visitor, &id)? else { return Ok(()) };
            let records = lesson.plan.records().into_iter().chain(lesson.plan.read_by_model).unique().collect_vec();
            let collections = records.iter().map(|record| record.collection.clone()).unique().collect_vec();
            let shelf = catalog.shelf(&Scope::Everything, &records)?;
            let secrets = Secrets::new(shelf, catalog.withdrawals(&records)?, &collections);
            if secrets.met {
                visitors.revise_lesson(&visitor, &id, Reviser::Program, |plan| clean(plan, &secrets))?;
            }
            Ok(())
        };
        self.0.search.catalog().run(work).await
    }
}

fn clean(plan: &mut LessonPlan, secrets: &Secrets) {
    plan.topic = secrets.blanked(&plan.topic);
    for object in plan.objects.iter_mut().filter(|object| !secrets.shelf.records.contains_key(&object.record)) {
        let written = object.questions.iter_mut().chain([&mut object.story]);
        written.filter(|it| matches!(it, Wording::Model(_))).for_each(|wording| *wording = Wording::Stock);
    }
    let left_of = |parts: &[Part]| speech::cleaned(&parts.iter().collect_vec(), secrets).into_iter().flatten();
    for wording in plan.wordings_mut() {
        match wording {
            Wording::Stock => {}
            // The teacher sees the gap, and can mend it.
            Wording::Teacher(text) => {
                let left = left_of(&[Part::Text { text: text.clone() }]);
                *text = left.filter_map(|part| part.read(&secrets.shelf)).collect();
            }
            Wording::Model(parts) => {
                let without_gap = |part| match part {
                    Part::Text { text } => Some(Part::Text { text: text.replace(GAP, "") }),
                    Part::General { text } => {
                        Some(Part::General { text: text.replace(GAP, "") }).filter(|_| text.trim() != GAP)
                    }
                    other => Some(other),
                };
                let left = left_of(parts).filter_map(without_gap).collect_vec();
                *wording = if says_something(&left) { Wording::Model(left) } else { Wording::Stock };
            }
        }
    }
}
