//! Lessons as a visit may see and change them, for pages and REST alike. A pupil gets only the quiz of their class.

mod editor;
pub mod handouts;

use axum::{
    Router,
    http::StatusCode,
    routing::{get, post},
};
use collex_agent::Caller;
use collex_catalog::Catalog;
use collex_frontend::Locale;
use collex_protocol::{
    Lesson, LessonChanges, LessonId, LessonPlan, LessonSummary, LessonWish, MAX_LESSON_OBJECTS, RecordRef, ShownLesson,
};
use collex_publish::{
    lesson::{LessonError, Materials, revise, show},
    quiz::Setter,
};
use collex_tools::{Keeper, MakingError};
use collex_visitors::{ListError, Reviser};

use crate::{App, Shared, error::AppError, visit::Visit};

const NO_LESSON: AppError = AppError::Known(StatusCode::NOT_FOUND, "problem-no-lesson");

pub fn pages() -> Router<Shared> {
    Router::new()
        .route("/lessons", get(editor::start).post(editor::make))
        .route("/lessons/{lesson}", get(editor::show).post(editor::save))
        .route("/lessons/{lesson}/writing", post(editor::write))
        .route("/lessons/{lesson}/delete", post(editor::delete))
        .route("/lessons/{lesson}/worksheet", get(handouts::worksheet))
        .route("/lessons/{lesson}/key", get(handouts::key))
        .route("/lessons/{lesson}/slides", get(handouts::slides))
        .route("/lessons/{lesson}/download", get(handouts::download))
        .route("/lessons/{lesson}/quiz", get(handouts::quiz))
        .route("/lessons/{lesson}/quiz/{number}/detail", get(handouts::detail))
}

fn phrasebook(language: &str, id: &str, arguments: &[(&str, &str)]) -> String {
    Locale::from_tag(language).unwrap_or_default().with(id, arguments)
}

impl App {
    pub(crate) async fn lessons(&self, visit: &Visit) -> Result<Vec<LessonSummary>, AppError> {
        let visitor = visit.visitor.clone();
        Ok(self.visitors.run(move |visitors| visitors.lessons(&visitor)).await?)
    }

    pub(crate) async fn make_lesson(&self, visit: &Visit, wish: LessonWish) -> Result<LessonId, AppError> {
        let (language, untitled) = (visit.site.locale.tag(), visit.site.text("list-untitled"));
        let keeper = Keeper { visitors: self.visitors.clone(), visitor: visit.visitor.clone(), language, untitled };
        Ok(keeper.make_lesson(&self.search, &visit.scope, wish).await?.lesson.id)
    }

    pub(crate) async fn lesson(&self, visit: &Visit, id: &LessonId) -> Result<ShownLesson, AppError> {
        self.shown_to(visit.caller(), id).await
    }

    /// Also that of a pupil's class. Nothing of it but the topic and the questions may reach them.
    pub(crate) async fn lesson_to_play(&self, visit: &Visit, id: &LessonId) -> Result<ShownLesson, AppError> {
        let teacher = visit.pupil().filter(|pupil| pupil.lesson.as_ref() == Some(id)).map(|pupil| &pupil.teacher);
        self.shown_to(Caller { visitor: teacher.unwrap_or(&visit.visitor).clone(), ..visit.caller() }, id).await
    }

    async fn shown_to(&self, reader: Caller, id: &LessonId) -> Result<ShownLesson, AppError> {
        let lesson = self.agent.lesson(&reader, id).await?.ok_or(NO_LESSON)?;
        let word = move |catalog: &Catalog| {
            let shelf = catalog.shelf(&reader.scope, &referred_to(&lesson.plan))?;
            Ok(show(&lesson, &shelf, phrasebook))
        };
        self.catalog.run(word).await
    }

    pub(crate) async fn change_lesson(
        &self,
        visit: &Visit,
        id: &LessonId,
        changes: LessonChanges,
    ) -> Result<(), AppError> {
        let named = changes.objects.iter().flatten().map(|object| object.record.clone());
        let named = named.take(MAX_LESSON_OBJECTS).collect();
        self.rework(visit, id, named, |plan, materials| revise(&plan, changes, materials, phrasebook)).await
    }

    pub(crate) async fn change_quiz(
        &self,
        visit: &Visit,
        id: &LessonId,
        change: impl FnOnce(&mut Setter, &mut LessonPlan) -> Result<(), LessonError> + Send + 'static,
    ) -> Result<(), AppError> {
        let set = |mut plan, materials: &Materials| change(&mut Setter::by_chance(materials), &mut plan).map(|()| plan);
        self.rework(visit, id, vec![], set).await
    }

    /// Works on a copy, with the lesson's list and `more` at hand, and keeps that unless the lesson has changed since.
    async fn rework(
        &self,
        visit: &Visit,
        id: &LessonId,
        more: Vec<RecordRef>,
        work: impl FnOnce(LessonPlan, &Materials) -> Result<LessonPlan, LessonError> + Send + 'static,
    ) -> Result<(), AppError> {
        let Lesson { id, plan: before, .. } = self.agent.lesson(&visit.caller(), id).await?.ok_or(NO_LESSON)?;
        let list = before.list.clone();
        let listed = self.kept(visit, move |store, visitor| match store.list(visitor, &list) {
            Err(ListError::NoSuchList) => Ok(vec![]),
            list => Ok(list?.entries),
        });
        let listed = listed.await?.into_iter().map(|entry| entry.record);
        let at_hand = more.into_iter().chain(before.records()).chain(listed).collect();
        let mut materials = Materials::load(&self.search, &visit.scope, at_hand).await?;
        let (visitors, Caller { visitor, scope }) = (self.visitors.clone(), visit.caller());
        let keep = move |catalog: &Catalog| {
            materials.shelf.records.extend(catalog.shelf(&scope, &before.read_by_model)?.records);
            let (after, mut is_kept) = (work(before.clone(), &materials)?, false);
            let swap = |stored: &mut LessonPlan| {
                if *stored == before {
                    (*stored, is_kept) = (after, true);
                }
            };
            visitors.revise_lesson(&visitor, &id, Reviser::Teacher, swap)?.ok_or(NO_LESSON)?;
            is_kept.then_some(()).ok_or(AppError::Known(StatusCode::CONFLICT, "problem-lesson-changed"))
        };
        self.catalog.run(keep).await
    }

    pub(crate) async fn write_lesson(&self, visit: &Visit, id: &LessonId, model: Option<&str>) -> Result<(), AppError> {
        self.agent.lesson(&visit.caller(), id).await?.ok_or(NO_LESSON)?;
        self.spend(visit).await?;
        Ok(self.agent.write_lesson(&visit.caller(), id, model).await?)
    }

    pub(crate) async fn delete_lesson(&self, visit: &Visit, id: LessonId) -> Result<(), AppError> {
        let visitor = visit.visitor.clone();
        self.visitors.run(move |visitors| visitors.delete_lesson(&visitor, &id)).await?.then_some(()).ok_or(NO_LESSON)
    }
}

/// A model's text may name an object that has since been removed.
fn referred_to(plan: &LessonPlan) -> Vec<RecordRef> {
    plan.records().into_iter().chain(plan.read_by_model.iter().cloned()).collect()
}

impl From<LessonError> for AppError {
    fn from(error: LessonError) -> Self {
        match error {
            LessonError::Invalid(why) => Self::Invalid(why),
            LessonError::NoTopic => Self::mistake("problem-lesson-topic"),
            LessonError::NothingFits => Self::mistake("problem-lesson-nothing"),
            LessonError::NoPictures => Self::mistake("problem-lesson-pictures"),
            LessonError::NoOtherQuestion => Self::Known(StatusCode::CONFLICT, "problem-lesson-question"),
            LessonError::TooMany => Self::Known(StatusCode::CONFLICT, "problem-many-lessons"),
            LessonError::NoSuchQuestion => Self::NotFound("question"),
            LessonError::Search(error) => error.into(),
            LessonError::Catalog(error) => error.into(),
        }
    }
}

impl From<MakingError> for AppError {
    fn from(error: MakingError) -> Self {
        match error {
            MakingError::Lesson(error) => error.into(),
            MakingError::List(error) => error.into(),
        }
    }
}
