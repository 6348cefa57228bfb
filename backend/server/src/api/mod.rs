//! The REST interface.

mod catalogue;
mod chats;
mod looking;

use axum::{
    Json,
    extract::State,
    routing::{get, post},
};
use utoipa_axum::router::OpenApiRouter;

use crate::{Shared, photo_limit};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .route("/api/status", get(async |State(app): State<Shared>| Json(app.agent.status())))
        .route("/api/models", get(async |State(app): State<Shared>| Json(app.agent.models())))
        .route("/api/vision-model", get(async |State(app): State<Shared>| Json(app.agent.vision_model())))
        .route("/api/search", get(catalogue::search).post(catalogue::search_by_photo).layer(photo_limit()))
        .route("/api/count", get(catalogue::count))
        .route("/api/collections", get(catalogue::collections))
        .route("/api/collections/{name}", get(catalogue::collection))
        .route("/api/records/{collection}/{id}", get(catalogue::record))
        .route("/api/records/{collection}/{id}/connections", get(catalogue::connections))
        .route("/api/records/{collection}/{id}/look", post(looking::at_record))
        .route("/api/uploads/{hash}/look", post(looking::at_upload))
        .route("/api/compare", get(looking::compare))
        .route("/api/chats", get(chats::list).post(chats::ask).layer(photo_limit()))
        .route("/api/chats/{chat}", get(chats::show).patch(chats::rename).delete(chats::delete))
        .route("/api/chats/{chat}", post(chats::ask).layer(photo_limit()))
        .route("/api/chats/{chat}/events", get(chats::events))
        .route("/api/chats/{chat}/stop", post(chats::stop))
}
