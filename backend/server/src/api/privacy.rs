//! How long a visitor's things are kept, and deleting them all.

use axum::{Extension, Json, extract::State, http::StatusCode};
use collex_visitors::Retention;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Shared, error::AppError, pages::RecentPhotos, privacy, visit::Visit};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(retention, erase))
}

#[derive(Serialize, ToSchema)]
struct RetentionDays {
    /// A chat and its photos go this long after its last message; 0 is never.
    chat_days: u32,
    /// A visitor's lists, lessons and links go this long after the last change to any of them; 0 is never.
    list_days: u32,
}

/// Says how long a visitor's things are kept.
#[utoipa::path(get, path = "/api/privacy", responses((status = OK, description = "In days", body = RetentionDays)))]
async fn retention(State(app): State<Shared>) -> Json<RetentionDays> {
    let Retention { chat_days, list_days } = app.gate.hosting.retention;
    Json(RetentionDays { chat_days, list_days })
}

/// Deletes all of the caller's chats, photos, lists, lessons and links.
#[utoipa::path(delete, path = "/api/privacy", responses((status = NO_CONTENT, description = "Deleted")))]
async fn erase(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
) -> Result<StatusCode, AppError> {
    privacy::erase(app, visit, photos).await?;
    Ok(StatusCode::NO_CONTENT)
}
