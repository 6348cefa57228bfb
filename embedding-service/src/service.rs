//! The REST interface to an [`Embedder`].

use std::{sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::{Body, HttpBody, to_bytes},
    extract::{
        DefaultBodyLimit, Query, State,
        rejection::{JsonRejection, QueryRejection},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use collex_pictures::{MAX_BYTES, PictureError};
use tokio::{sync::Semaphore, time::timeout};

use crate::{
    EmbedError, Embedder, PerPriority, Priority,
    framing::Framing,
    wire::{About, MAX_TEXTS, Options, Problem, Texts, Vectors},
};

const MAX_JSON_BYTES: usize = 4 << 20;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Clone)]
struct Service {
    embedder: Embedder,
    /// A permit for each kilobyte of picture files in memory.
    uploads: Arc<PerPriority<Semaphore>>,
}

/// The routes of the `collex-embedding` program. They check no credentials.
pub fn router(embedder: Embedder) -> Router {
    let uploads = Arc::new(PerPriority::new(|_| Semaphore::new(kilobytes(MAX_BYTES) as usize)));
    Router::new()
        .route("/healthz", get("ok"))
        .route("/model", get(about))
        .route("/prepare", post(prepare))
        .route("/texts", post(texts).layer(DefaultBodyLimit::max(MAX_JSON_BYTES)))
        .route("/picture", post(|service, options, body| picture(service, options, body, Framing::Plain)))
        .route("/views", post(|service, options, body| picture(service, options, body, Framing::Views)))
        .with_state(Service { embedder, uploads })
}

async fn about(State(Service { embedder, .. }): State<Service>) -> Result<Json<About>, Refusal> {
    Ok(Json(About { model: embedder.identity().await?, status: embedder.status() }))
}

async fn prepare(service: State<Service>) -> Result<Json<About>, Refusal> {
    service.embedder.prepare().await?;
    about(service).await
}

async fn texts(
    State(Service { embedder, .. }): State<Service>,
    options: Result<Query<Options>, QueryRejection>,
    request: Result<Json<Texts>, JsonRejection>,
) -> Result<Json<Vectors>, Refusal> {
    let Json(Texts { texts }) = request.map_err(|rejection| Refusal(rejection.status(), rejection.body_text()))?;
    if texts.len() > MAX_TEXTS {
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("send at most {MAX_TEXTS} texts in one request")));
    }
    let vectors = embedder.texts(texts, priority(options)?).await?;
    Ok(Json(Vectors { model: embedder.identity().await?, vectors }))
}

async fn picture(
    State(Service { embedder, uploads }): State<Service>,
    options: Result<Query<Options>, QueryRejection>,
    body: Body,
    framing: Framing,
) -> Result<Json<Vectors>, Refusal> {
    let priority = priority(options)?;
    let size = body.size_hint().upper().unwrap_or(MAX_BYTES);
    if size > MAX_BYTES {
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, PictureError::TooLarge.to_string()));
    }
    let room = timeout(UPLOAD_TIMEOUT, uploads.of(priority).acquire_many(kilobytes(size))).await;
    let _room = room.map_err(|_| EmbedError::Overloaded)?;
    let Ok(Ok(file)) = timeout(UPLOAD_TIMEOUT, to_bytes(body, size as usize)).await else {
        return Err(Refusal(StatusCode::BAD_REQUEST, "the picture did not arrive whole; send it again".into()));
    };
    let vectors = embedder.framed(vec![file], framing, priority).await?.remove(0)?;
    Ok(Json(Vectors { model: embedder.identity().await?, vectors }))
}

fn priority(options: Result<Query<Options>, QueryRejection>) -> Result<Priority, Refusal> {
    let options = options.map_err(|rejection| Refusal(rejection.status(), rejection.body_text()))?;
    Ok(options.priority.unwrap_or(Priority::Query))
}

fn kilobytes(bytes: u64) -> u32 {
    bytes.div_ceil(1024) as u32
}

struct Refusal(StatusCode, String);

impl From<EmbedError> for Refusal {
    fn from(error: EmbedError) -> Self {
        let status = match error {
            EmbedError::Picture(_) => StatusCode::UNPROCESSABLE_ENTITY,
            EmbedError::Overloaded => StatusCode::TOO_MANY_REQUESTS,
            _ => {
                tracing::error!(%error, "cannot embed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        Self(status, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(Problem { error: self.1 })).into_response()
    }
}
