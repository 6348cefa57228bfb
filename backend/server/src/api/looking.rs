//! Looking at pictures and comparing records, as JSON.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
};
use collex_agent::LookAt;
use collex_protocol::{Aligned, Hit, Look, PictureHash, RecordPath, RecordRef, Sight, align};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::QueryOf;
use crate::{Shared, error::AppError, form::QueryForm, visit::Visit};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(at_record)).routes(routes!(at_upload)).routes(routes!(compare))
}

/// What to do with one of a record's pictures.
#[derive(Deserialize, ToSchema)]
struct RecordLook {
    /// Without it, the view that fits the task is chosen.
    picture: Option<PictureHash>,
    #[serde(flatten)]
    look: Look,
}

/// Has the vision model look at a record's picture.
///
/// The reply waits for the model, which the first look may have to download; `/api/status` shows how far that is.
/// Closing the connection ends the look.
#[utoipa::path(post, path = "/api/records/{collection}/{id}/look", request_body = RecordLook,
    responses((status = OK, description = "What the model saw", body = Sight)))]
async fn at_record(
    State(app): State<Shared>,
    visit: Visit,
    Path(record): Path<RecordRef>,
    body: Result<Json<RecordLook>, JsonRejection>,
) -> Result<Json<Sight>, AppError> {
    let Json(RecordLook { picture, look }) = body?;
    Ok(Json(app.agent.look(&visit.caller(), LookAt::Record { record, picture }, look).await?))
}

/// Has the vision model look at a photo from one of your chats.
#[utoipa::path(post, path = "/api/uploads/{hash}/look", request_body = Look,
    responses((status = OK, description = "What the model saw", body = Sight)))]
async fn at_upload(
    State(app): State<Shared>,
    visit: Visit,
    Path(photo): Path<PictureHash>,
    body: Result<Json<Look>, JsonRejection>,
) -> Result<Json<Sight>, AppError> {
    Ok(Json(app.agent.look(&visit.caller(), LookAt::Upload(photo), body?.0).await?))
}

#[derive(Deserialize, ToSchema)]
struct Choice {
    /// Two to five records, as `collection/id`.
    #[serde(default)]
    record: Vec<RecordPath>,
}

/// Records side by side. Each row of `fields` has a cell for each record.
#[derive(Serialize, ToSchema)]
struct Compared {
    records: Vec<Hit>,
    fields: Vec<Aligned>,
    /// The one that looks least like the rest, if three or more have pictures and one stands out.
    odd_one_out: Option<RecordRef>,
}

/// Sets records side by side.
#[utoipa::path(get, path = "/api/compare", params(QueryOf<Choice>),
    responses((status = OK, description = "Their fields, aligned", body = Compared)))]
async fn compare(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(Choice { record }): QueryForm<Choice>,
) -> Result<Json<Compared>, AppError> {
    let comparison = app.agent.compare(&visit.caller(), record.into_iter().map(|path| path.0).collect()).await?;
    let records = app.records(&visit.scope, comparison.records).await?;
    Ok(Json(Compared {
        records: records.iter().map(|record| record.hit(None)).collect(),
        fields: align(&records),
        odd_one_out: comparison.odd_one_out,
    }))
}
