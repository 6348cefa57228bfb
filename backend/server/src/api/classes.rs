//! Class links as JSON.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
    http::StatusCode,
};
use collex_protocol::{ClassId, CollectionName, LessonId, LinkKey, ListId};
use collex_visitors::{Class, ClassPlan};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    App, Shared,
    classes::{USUAL_HOURS, USUAL_MESSAGES, in_hours},
    error::AppError,
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(all, start)).routes(routes!(show, extend, withdraw)).routes(routes!(joined))
}

/// It needs collections, a list or a lesson, and may have all three.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClass {
    /// Pupils see it.
    title: String,
    #[serde(default)]
    collections: Vec<CollectionName>,
    /// One of the caller's.
    list: Option<ListId>,
    /// One of the caller's. Pupils see its objects and can play its quiz.
    lesson: Option<LessonId>,
    /// Up to 10 questions to start from.
    #[serde(default)]
    questions: Vec<String>,
    /// Seconds since 1970, at most a year ahead. The default is in a week.
    expires: Option<i64>,
    /// For the whole class, from 1 to 10,000. The default is 300.
    messages: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClassExtension {
    /// Seconds since 1970. A time in the past closes the class until it is given another.
    expires: Option<i64>,
    /// The new budget, which includes those already used.
    messages: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct ClassLink {
    id: ClassId,
    title: String,
    collections: Vec<CollectionName>,
    list: Option<ListId>,
    lesson: Option<LessonId>,
    questions: Vec<String>,
    /// Seconds since 1970.
    expires: i64,
    messages: u32,
    /// Of `messages`.
    used: u32,
    /// How many browsers have a chat in the class.
    pupils: u32,
    /// For pupils to open.
    link: String,
    /// Whether the link works on other devices than the server's own computer.
    shareable: bool,
    /// A program joins the class by sending it as `Authorization: Bearer KEY`.
    key: LinkKey,
}

async fn described(app: &App, visit: &Visit, class: Class) -> Result<ClassLink, AppError> {
    let (link, pupils) = (app.class_link(visit, &class), app.pupils(&class).await?);
    let Class { id, key, plan, allowance, used, .. } = class;
    let ClassPlan { title, collections, list, lesson, questions } = plan;
    let (expires, messages, shareable) = (allowance.expires, allowance.messages, link.code.is_some());
    let link = link.address;
    Ok(ClassLink {
        id,
        title,
        collections,
        list,
        lesson,
        questions,
        expires,
        messages,
        used,
        pupils,
        link,
        shareable,
        key,
    })
}

/// Lists the caller's class links, newest first.
#[utoipa::path(get, path = "/api/classes", responses((status = OK, description = "The links", body = Vec<ClassLink>)))]
async fn all(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<ClassLink>>, AppError> {
    let mut links = vec![];
    for class in app.classes(&visit).await? {
        links.push(described(&app, &visit, class).await?);
    }
    Ok(Json(links))
}

/// Makes a class link.
#[utoipa::path(post, path = "/api/classes", request_body = NewClass,
    responses((status = CREATED, description = "The link", body = ClassLink)))]
async fn start(
    State(app): State<Shared>,
    visit: Visit,
    body: Result<Json<NewClass>, JsonRejection>,
) -> Result<(StatusCode, Json<ClassLink>), AppError> {
    let Json(NewClass { title, collections, list, lesson, questions, expires, messages }) = body?;
    let plan = ClassPlan { title, collections, list, lesson, questions };
    let (expires, messages) = (expires.unwrap_or(in_hours(USUAL_HOURS)), messages.unwrap_or(USUAL_MESSAGES));
    let class = app.start_class(&visit, plan, expires, messages).await?;
    Ok((StatusCode::CREATED, Json(described(&app, &visit, class).await?)))
}

/// Shows a class link and its use.
#[utoipa::path(get, path = "/api/classes/{class}", params(("class" = String, Path, description = "A class's id")),
    responses((status = OK, description = "The link", body = ClassLink)))]
async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<ClassId>) -> Result<Json<ClassLink>, AppError> {
    Ok(Json(described(&app, &visit, app.class(&visit, id).await?).await?))
}

/// Changes when a class link ends, or its budget.
#[utoipa::path(patch, path = "/api/classes/{class}", params(("class" = String, Path, description = "A class's id")),
    request_body = ClassExtension, responses((status = OK, description = "The link", body = ClassLink)))]
async fn extend(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ClassId>,
    body: Result<Json<ClassExtension>, JsonRejection>,
) -> Result<Json<ClassLink>, AppError> {
    let Json(ClassExtension { expires, messages }) = body?;
    Ok(Json(described(&app, &visit, app.extend_class(&visit, id, expires, messages).await?).await?))
}

/// Withdraws a class link, and deletes what its pupils made.
#[utoipa::path(delete, path = "/api/classes/{class}", params(("class" = String, Path, description = "A class's id")),
    responses((status = NO_CONTENT, description = "Withdrawn")))]
async fn withdraw(State(app): State<Shared>, visit: Visit, Path(id): Path<ClassId>) -> Result<StatusCode, AppError> {
    app.withdraw_class(&visit, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct JoinedClass {
    title: String,
    questions: Vec<String>,
    /// Its quiz can be played.
    lesson: Option<LessonId>,
    /// Seconds since 1970.
    expires: i64,
    /// For the whole class.
    messages_left: u32,
}

/// Shows the class that the caller is a pupil of.
#[utoipa::path(get, path = "/api/class", responses((status = OK, description = "The class", body = JoinedClass)))]
async fn joined(visit: Visit) -> Result<Json<JoinedClass>, AppError> {
    let class = visit.site.class.as_deref().cloned().ok_or(AppError::NotFound("class"))?;
    let (expires, messages_left) = (class.expires, class.messages_left);
    Ok(Json(JoinedClass {
        title: class.title,
        questions: class.questions,
        lesson: class.lesson,
        expires,
        messages_left,
    }))
}
