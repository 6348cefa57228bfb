//! Read-only links. As on the pages, one is previewed first and then published.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
    http::StatusCode,
    middleware::map_response,
};
use collex_agent::answer_to;
use collex_protocol::{Hit, LinkKey, Share, Turn};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::lists::{NotedHit, WholeList, edited, noted_hits};
use crate::{
    Shared,
    error::AppError,
    sharing::{OpenShare, ShareWish, SharedContent, unlisted},
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(all, preview))
        .routes(routes!(withdraw))
        .routes(routes!(publish))
        .routes(routes!(show))
        .routes(routes!(copy))
        .route_layer(map_response(unlisted))
}

/// What a link shows. It has the `entries` of a list, or the `turns` of a chat.
#[derive(Serialize, ToSchema)]
struct SharedView {
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Vec<NotedHit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Vec<SharedTurn>>,
    /// Only for the link's owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<Share>,
    /// The page to hand out; only for the link's owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct SharedTurn {
    question: String,
    /// The path of the question's photo, if photos are included.
    photo: Option<String>,
    answer: String,
    cards: Vec<Hit>,
}

async fn view(app: &Shared, visit: &Visit, key: &LinkKey) -> Result<Json<SharedView>, AppError> {
    let (page, OpenShare { own: share, content }) = (visit.site.shared(key), app.shared(visit, key).await?);
    let address = share.as_ref().map(|_| app.shared_link(visit, &page).address);
    let (title, entries, turns) = match content {
        SharedContent::List(open) => (open.list.title.clone(), Some(noted_hits(&open)), None),
        SharedContent::Chat(chat) => {
            let shown = |turn: &Turn| {
                let answer = answer_to(turn, chat.id.clone(), &chat.shelf);
                let photo = turn.question.photo.as_ref().map(|photo| format!("{page}/photos/{photo}"));
                SharedTurn { question: turn.question.text.clone(), photo, answer: answer.text, cards: answer.cards }
            };
            (chat.title.clone(), None, Some(chat.turns.iter().map(shown).collect()))
        }
    };
    Ok(Json(SharedView { title, entries, turns, share, address }))
}

/// Lists the visitor's published links.
#[utoipa::path(get, path = "/api/shares", responses((status = OK, description = "Latest first", body = Vec<Share>)))]
async fn all(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<Share>>, AppError> {
    Ok(Json(app.shares(&visit).await?))
}

/// Previews a link to a list or a chat.
///
/// No one else can open it until it is published, and nothing that is added later appears in it.
#[utoipa::path(post, path = "/api/shares", request_body = ShareWish,
    responses((status = CREATED, description = "What the link will show", body = SharedView)))]
async fn preview(
    State(app): State<Shared>,
    visit: Visit,
    body: Result<Json<ShareWish>, JsonRejection>,
) -> Result<(StatusCode, Json<SharedView>), AppError> {
    let key = app.preview_share(&visit, body?.0).await?;
    Ok((StatusCode::CREATED, view(&app, &visit, &key).await?))
}

/// Publishes a preview.
#[utoipa::path(post, path = "/api/shares/{key}/publish", params(("key" = String, Path, description = "The link's key")),
    responses((status = OK, description = "What the link shows", body = SharedView)))]
async fn publish(
    State(app): State<Shared>,
    visit: Visit,
    Path(key): Path<LinkKey>,
) -> Result<Json<SharedView>, AppError> {
    app.publish_share(&visit, &key).await?;
    view(&app, &visit, &key).await
}

/// Withdraws a link or a preview, for good.
#[utoipa::path(delete, path = "/api/shares/{key}", params(("key" = String, Path, description = "The link's key")),
    responses((status = NO_CONTENT, description = "Withdrawn")))]
async fn withdraw(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<StatusCode, AppError> {
    app.withdraw_share(&visit, key).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reads a shared list or chat.
#[utoipa::path(get, path = "/api/shared/{key}", params(("key" = String, Path, description = "The link's key")),
    responses((status = OK, description = "What the link shows", body = SharedView)))]
async fn show(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Json<SharedView>, AppError> {
    view(&app, &visit, &key).await
}

/// Copies a shared list into the visitor's own.
#[utoipa::path(post, path = "/api/shared/{key}/copy", params(("key" = String, Path, description = "The link's key")),
    responses((status = CREATED, description = "The copy", body = WholeList)))]
async fn copy(
    State(app): State<Shared>,
    visit: Visit,
    Path(key): Path<LinkKey>,
) -> Result<(StatusCode, Json<WholeList>), AppError> {
    Ok((StatusCode::CREATED, edited(&app, &visit, app.copy_shared(&visit, &key).await?).await?))
}
