//! What a class can be given, and the scope that comes of it.

use collex_catalog::Scope;
use collex_frontend::views::ClassOffer;
use collex_visitors::{Class, ClassPlan, ListError};

use crate::{App, error::AppError, visit::Visit};

impl App {
    pub(super) async fn class_offer(&self, visit: &Visit) -> Result<ClassOffer, AppError> {
        let (collections, teacher) = (self.collections(&visit.scope).await?, visit.visitor.clone());
        let offer = self.visitors.run(move |visitors| -> Result<_, AppError> {
            let lists = visitors.lists(&teacher)?.into_iter().map(|list| (list.id, list.title)).collect();
            let lessons = visitors.lessons(&teacher)?.into_iter().map(|lesson| (lesson.id, lesson.topic)).collect();
            Ok(ClassOffer { collections, lists, lessons })
        });
        offer.await
    }

    /// As the list and the lesson are now. What has been deleted adds nothing.
    pub(super) async fn scope_of(&self, class: &Class) -> Result<Scope, AppError> {
        let (ClassPlan { collections, list, lesson, .. }, teacher) = (class.plan.clone(), class.teacher.clone());
        let chosen = self.visitors.run(move |visitors| -> Result<_, AppError> {
            let mut records = match list.map(|list| visitors.list(&teacher, &list)) {
                None | Some(Err(ListError::NoSuchList)) => vec![],
                Some(list) => list?.entries.into_iter().map(|entry| entry.record).collect(),
            };
            if let Some(lesson) = lesson {
                records.extend(visitors.lesson(&teacher, &lesson)?.iter().flat_map(|lesson| lesson.plan.records()));
            }
            Ok(records)
        });
        let records = chosen.await?;
        Ok(self.catalog.run(move |catalog| catalog.scope_of(&collections, &records)).await?)
    }
}
