//! Which models there are, and what they are busy with.

use axum::{Json, extract::State};
use collex_protocol::{ModelInfo, Status};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::Shared;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(status)).routes(routes!(models)).routes(routes!(vision_model))
}

/// Says how far the models and the indexes are.
#[utoipa::path(get, path = "/api/status", responses((status = OK, description = "The state", body = Status)))]
async fn status(State(app): State<Shared>) -> Json<Status> {
    Json(app.agent.status())
}

/// Lists the chat models.
#[utoipa::path(get, path = "/api/models",
    responses((status = OK, description = "The default first", body = Vec<ModelInfo>)))]
async fn models(State(app): State<Shared>) -> Json<Vec<ModelInfo>> {
    Json(app.agent.models())
}

/// Names the model that looks at records' pictures.
#[utoipa::path(get, path = "/api/vision-model",
    responses((status = OK, description = "The model, or null if there is none", body = Option<ModelInfo>)))]
async fn vision_model(State(app): State<Shared>) -> Json<Option<ModelInfo>> {
    Json(app.agent.vision_model())
}
