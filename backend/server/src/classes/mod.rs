//! Class links, for pages and REST alike: what a teacher may ask for, and what a pupil's visit becomes.

mod holdings;
pub mod pages;

use std::{ops::RangeInclusive, sync::Arc};

use axum::{
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use collex_frontend::{Classroom, views};
use collex_protocol::{ClassId, LinkKey};
use collex_visitors::{Allowance, Class, ClassPlan, MAX_CLASSES};

use crate::{
    App,
    access::Cost,
    error::AppError,
    visit::{Pupil, Role, Visit},
};

/// In characters.
const MAX_TITLE: usize = 100;
const MAX_QUESTION: usize = 300;
const MAX_QUESTIONS: usize = 10;
const MESSAGES: RangeInclusive<u32> = 1..=10_000;
const LONGEST_SECONDS: i64 = 366 * 86_400;
/// Ten for each of 30 pupils.
pub const USUAL_MESSAGES: u32 = 300;
pub const USUAL_HOURS: u32 = 7 * 24;

const NO_SUCH_CLASS: AppError = AppError::NotFound("class");

/// Seconds since 1970.
pub fn in_hours(hours: u32) -> i64 {
    chrono::Utc::now().timestamp() + i64::from(hours) * 3600
}

/// The answer to whoever comes with the key of a class that has ended or was withdrawn.
pub fn ended(visit: &Visit) -> Response {
    if visit.wants_json {
        return AppError::Known(StatusCode::GONE, "class-ended-lead").into_response();
    }
    (StatusCode::GONE, Html(views::class_ended_page(&visit.site))).into_response()
}

impl App {
    pub(crate) async fn start_class(
        &self,
        visit: &Visit,
        plan: ClassPlan,
        expires: i64,
        messages: u32,
    ) -> Result<Class, AppError> {
        visit.not_for_pupils()?;
        if expires <= in_hours(0) {
            return Err(AppError::mistake("class-bad-end"));
        }
        let (plan, allowance) = (self.checked(visit, plan).await?, self.allowance(visit, expires, messages)?);
        let teacher = visit.visitor.clone();
        let started = self.visitors.run(move |visitors| visitors.start_class(&teacher, &plan, &allowance)).await?;
        let too_many = || visit.site.locale.counted("class-too-many", MAX_CLASSES.into());
        started.ok_or_else(|| AppError::Worded(StatusCode::CONFLICT, too_many()))
    }

    async fn checked(&self, visit: &Visit, mut plan: ClassPlan) -> Result<ClassPlan, AppError> {
        let locale = visit.site.locale;
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = |text: &str, most: usize| text.chars().count() <= most && !text.contains(char::is_control);
        plan.title = one_line(&plan.title);
        if plan.title.is_empty() || !fits(&plan.title, MAX_TITLE) {
            return Err(AppError::Invalid(locale.counted("class-bad-title", MAX_TITLE as u64)));
        }
        plan.questions = plan.questions.iter().map(|line| one_line(line)).filter(|line| !line.is_empty()).collect();
        if plan.questions.len() > MAX_QUESTIONS || !plan.questions.iter().all(|line| fits(line, MAX_QUESTION)) {
            let [most, longest] = [MAX_QUESTIONS, MAX_QUESTION].map(|limit| locale.number(limit as u64));
            return Err(AppError::Invalid(
                locale.with("class-bad-questions", &[("most", &most), ("longest", &longest)]),
            ));
        }
        if plan.collections.is_empty() && plan.list.is_none() && plan.lesson.is_none() {
            return Err(AppError::mistake("class-nothing-chosen"));
        }
        plan.collections.sort();
        plan.collections.dedup();
        let offer = self.class_offer(visit).await?;
        if !plan.collections.iter().all(|name| offer.collections.iter().any(|offered| offered.name == *name)) {
            return Err(AppError::NotFound("collection"));
        }
        if plan.list.as_ref().is_some_and(|list| !offer.lists.iter().any(|(id, _)| id == list)) {
            return Err(AppError::NotFound("list"));
        }
        if plan.lesson.as_ref().is_some_and(|lesson| !offer.lessons.iter().any(|(id, _)| id == lesson)) {
            return Err(AppError::NotFound("lesson"));
        }
        Ok(plan)
    }

    fn allowance(&self, visit: &Visit, expires: i64, messages: u32) -> Result<Allowance, AppError> {
        if !(0..=in_hours(0) + LONGEST_SECONDS).contains(&expires) {
            return Err(AppError::mistake("class-bad-end"));
        }
        if !MESSAGES.contains(&messages) {
            return Err(AppError::Invalid(visit.site.locale.counted("class-bad-messages", (*MESSAGES.end()).into())));
        }
        Ok(Allowance { expires, messages, pass: self.gate.pass.clone() })
    }

    /// The visitor's own, newest first.
    pub(crate) async fn classes(&self, visit: &Visit) -> Result<Vec<Class>, AppError> {
        visit.not_for_pupils()?;
        let teacher = visit.visitor.clone();
        Ok(self.visitors.run(move |visitors| visitors.classes(&teacher)).await?)
    }

    pub(crate) async fn class(&self, visit: &Visit, id: ClassId) -> Result<Class, AppError> {
        let teacher = visit.visitor.clone();
        self.visitors.run(move |visitors| visitors.class(&teacher, &id)).await?.ok_or(NO_SUCH_CLASS)
    }

    pub(crate) async fn pupils(&self, class: &Class) -> Result<u32, AppError> {
        let id = class.id.clone();
        Ok(self.visitors.run(move |visitors| visitors.pupils(&id)).await?)
    }

    /// What is not given stays as it is. An end in the past closes the class until it is given another.
    pub(crate) async fn extend_class(
        &self,
        visit: &Visit,
        id: ClassId,
        expires: Option<i64>,
        messages: Option<u32>,
    ) -> Result<Class, AppError> {
        let Class { id, teacher, allowance: old, .. } = self.class(visit, id).await?;
        let allowance = self.allowance(visit, expires.unwrap_or(old.expires), messages.unwrap_or(old.messages))?;
        self.visitors.run(move |visitors| visitors.allow(&teacher, &id, &allowance)).await?.ok_or(NO_SUCH_CLASS)
    }

    /// Deletes the class, and what its pupils made.
    pub(crate) async fn withdraw_class(&self, visit: &Visit, id: ClassId) -> Result<(), AppError> {
        let teacher = visit.visitor.clone();
        self.visitors
            .run(move |visitors| visitors.withdraw_class(&teacher, &id))
            .await?
            .then_some(())
            .ok_or(NO_SUCH_CLASS)?;
        self.erase_strays(visit).await
    }

    pub(crate) fn class_link(&self, visit: &Visit, class: &Class) -> views::SharedLink {
        self.shared_link(visit, &visit.site.path(&format!("/join/{}", class.key)))
    }

    /// Also one that has ended.
    pub(crate) async fn class_behind(&self, key: LinkKey) -> Result<Option<Class>, AppError> {
        Ok(self.visitors.run(move |visitors| visitors.class_behind(&key)).await?)
    }

    /// Makes this the visit of a pupil.
    pub(crate) async fn seat_in(&self, class: Class, visit: &mut Visit) -> Result<(), AppError> {
        visit.scope = self.scope_of(&class).await?;
        visit.site.class = Some(Arc::new(Classroom {
            messages_left: class.messages_left(),
            expires: class.allowance.expires,
            is_teacher: class.teacher == visit.visitor,
            title: class.plan.title,
            questions: class.plan.questions,
            lesson: class.plan.lesson.clone(),
        }));
        visit.visitor = visit.device.in_class(&class.id);
        visit.role = Role::Pupil(Arc::new(Pupil { teacher: class.teacher, lesson: class.plan.lesson }));
        Ok(())
    }

    /// For a use of a model that does not go through the agent's chats or looks, which count themselves.
    pub(crate) async fn spend(&self, visit: &Visit) -> Result<(), AppError> {
        self.gate.limits.charge(visit, Cost::Model)?;
        let visitor = visit.visitor.clone();
        Ok(self.visitors.run(move |visitors| visitors.spend(&visitor)).await?)
    }
}
