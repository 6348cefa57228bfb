//! Lessons and their quizzes as JSON.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
    http::StatusCode,
};
use collex_protocol::{LessonChanges, LessonId, LessonSummary, LessonWish, PosedQuestion, QuizKind, ShownLesson};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    Shared,
    error::AppError,
    lessons::handouts::{self, answer_all, edition},
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(all, make))
        .routes(routes!(show, change, delete))
        .routes(routes!(write))
        .routes(routes!(add_question))
        .routes(routes!(replace_question, remove_question))
        .routes(routes!(quiz, mark))
        .routes(routes!(handouts::detail))
        .routes(routes!(handouts::download))
}

type Shown = Result<Json<ShownLesson>, AppError>;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LessonWriting {
    /// The `name` of a model that has a `destination`. The default is the first of those.
    model: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QuestionWish {
    /// Without it, any kind that the objects allow.
    kind: Option<QuizKind>,
}

#[derive(Serialize, ToSchema)]
struct Quiz {
    topic: String,
    language: String,
    /// Changes with the questions.
    edition: String,
    questions: Vec<PosedQuestion>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QuizAnswers {
    /// The position of a choice, from 0, for every question.
    answers: Vec<usize>,
    /// If given, answers to an older quiz are refused.
    edition: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct QuizMarks {
    /// How many answers were right.
    score: usize,
    /// The position of each question's right choice.
    right: Vec<usize>,
}

/// Lists the caller's lessons.
#[utoipa::path(get, path = "/api/lessons", responses((status = OK, description = "Latest first", body = Vec<LessonSummary>)))]
async fn all(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<LessonSummary>>, AppError> {
    app.lessons(&visit).await.map(Json)
}

/// Makes a lesson, with no chat model.
///
/// Objects that fit the topic are gathered into a new list. If none clearly fits, the reply is 400.
#[utoipa::path(post, path = "/api/lessons", request_body = LessonWish,
    responses((status = CREATED, description = "The lesson", body = ShownLesson)))]
async fn make(
    State(app): State<Shared>,
    visit: Visit,
    body: Result<Json<LessonWish>, JsonRejection>,
) -> Result<(StatusCode, Json<ShownLesson>), AppError> {
    let id = app.make_lesson(&visit, body?.0).await?;
    Ok((StatusCode::CREATED, Json(app.lesson(&visit, &id).await?)))
}

/// A lesson, with its quiz and the answers.
#[utoipa::path(get, path = "/api/lessons/{lesson}", responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<LessonId>) -> Shown {
    app.lesson(&visit, &id).await.map(Json)
}

/// Changes a lesson.
#[utoipa::path(patch, path = "/api/lessons/{lesson}", request_body = LessonChanges,
    responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn change(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    body: Result<Json<LessonChanges>, JsonRejection>,
) -> Shown {
    app.change_lesson(&visit, &id, body?.0).await?;
    app.lesson(&visit, &id).await.map(Json)
}

/// Deletes a lesson. Its list stays.
#[utoipa::path(delete, path = "/api/lessons/{lesson}", responses((status = NO_CONTENT, description = "Deleted")))]
async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<LessonId>) -> Result<StatusCode, AppError> {
    app.delete_lesson(&visit, id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Has a provider's model write a lesson's text.
///
/// The model gets the topic, the age and the objects' records. Each sentence is checked against the catalogue, and the
/// teacher's own text stays. The reply waits for the model, for up to 150 seconds.
#[utoipa::path(post, path = "/api/lessons/{lesson}/writing", request_body = LessonWriting,
    responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn write(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    body: Result<Json<LessonWriting>, JsonRejection>,
) -> Shown {
    let Json(LessonWriting { model }) = body?;
    app.write_lesson(&visit, &id, model.as_deref()).await?;
    app.lesson(&visit, &id).await.map(Json)
}

/// Adds a question to the quiz.
///
/// The reply is 409 if the objects allow no further one with exactly one right choice.
#[utoipa::path(post, path = "/api/lessons/{lesson}/questions", request_body = QuestionWish,
    responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn add_question(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    body: Result<Json<QuestionWish>, JsonRejection>,
) -> Shown {
    let Json(QuestionWish { kind }) = body?;
    app.change_quiz(&visit, &id, move |setter, plan| setter.add(plan, kind)).await?;
    app.lesson(&visit, &id).await.map(Json)
}

/// Replaces a question with another.
#[utoipa::path(put, path = "/api/lessons/{lesson}/questions/{number}", request_body = QuestionWish,
    params(("number" = usize, Path, description = "A question's number, from 1")),
    responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn replace_question(
    State(app): State<Shared>,
    visit: Visit,
    Path((id, number)): Path<(LessonId, usize)>,
    body: Result<Json<QuestionWish>, JsonRejection>,
) -> Shown {
    let Json(QuestionWish { kind }) = body?;
    app.change_quiz(&visit, &id, move |setter, plan| setter.replace(plan, number.wrapping_sub(1), kind)).await?;
    app.lesson(&visit, &id).await.map(Json)
}

/// Removes a question.
#[utoipa::path(delete, path = "/api/lessons/{lesson}/questions/{number}",
    params(("number" = usize, Path, description = "A question's number, from 1")),
    responses((status = OK, description = "The lesson", body = ShownLesson)))]
async fn remove_question(
    State(app): State<Shared>,
    visit: Visit,
    Path((id, number)): Path<(LessonId, usize)>,
) -> Shown {
    app.change_quiz(&visit, &id, move |setter, plan| setter.remove(plan, number.wrapping_sub(1))).await?;
    app.lesson(&visit, &id).await.map(Json)
}

/// A lesson's quiz without the answers.
///
/// The class that the lesson is given to may have this too.
#[utoipa::path(get, path = "/api/lessons/{lesson}/quiz", responses((status = OK, description = "The quiz", body = Quiz)))]
async fn quiz(State(app): State<Shared>, visit: Visit, Path(id): Path<LessonId>) -> Result<Json<Quiz>, AppError> {
    let lesson = app.lesson_to_play(&visit, &id).await?;
    let (edition, ShownLesson { topic, language, quiz, .. }) = (edition(&lesson), lesson);
    Ok(Json(Quiz { topic, language, edition, questions: quiz.into_iter().map(|question| question.posed).collect() }))
}

/// Marks answers to the whole quiz. Nothing is stored.
#[utoipa::path(post, path = "/api/lessons/{lesson}/quiz", request_body = QuizAnswers,
    responses((status = OK, description = "The marks", body = QuizMarks)))]
async fn mark(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    body: Result<Json<QuizAnswers>, JsonRejection>,
) -> Result<Json<QuizMarks>, AppError> {
    let (lesson, Json(given)) = (app.lesson_to_play(&visit, &id).await?, body?);
    if !answer_all(&given.answers, &lesson) || given.edition.is_some_and(|given| given != edition(&lesson)) {
        return Err(AppError::mistake("quiz-changed"));
    }
    let right: Vec<_> = lesson.quiz.iter().map(|question| question.right).collect();
    Ok(Json(QuizMarks {
        score: right.iter().zip(&given.answers).filter(|(right, given)| right == given).count(),
        right,
    }))
}
