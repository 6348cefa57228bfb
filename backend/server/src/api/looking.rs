//! Looking at pictures and comparing records, as JSON.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
};
use collex_agent::LookAt;
use collex_protocol::{Aligned, Hit, Look, PictureHash, RecordPath, RecordRef, Sight, align};
use serde::{Deserialize, Serialize};

use crate::{Shared, error::AppError, form::QueryForm, visit::Visit};

#[derive(Deserialize)]
pub struct RecordLook {
    /// Without it, the view that fits the task is chosen.
    picture: Option<PictureHash>,
    #[serde(flatten)]
    look: Look,
}

pub async fn at_record(
    State(app): State<Shared>,
    visit: Visit,
    Path(record): Path<RecordRef>,
    body: Result<Json<RecordLook>, JsonRejection>,
) -> Result<Json<Sight>, AppError> {
    let Json(RecordLook { picture, look }) = body?;
    Ok(Json(app.agent.look(&visit.caller(), LookAt::Record { record, picture }, look).await?))
}

pub async fn at_upload(
    State(app): State<Shared>,
    visit: Visit,
    Path(photo): Path<PictureHash>,
    body: Result<Json<Look>, JsonRejection>,
) -> Result<Json<Sight>, AppError> {
    Ok(Json(app.agent.look(&visit.caller(), LookAt::Upload(photo), body?.0).await?))
}

#[derive(Deserialize)]
pub struct Choice {
    #[serde(default)]
    record: Vec<RecordPath>,
}

#[derive(Serialize)]
pub struct Compared {
    records: Vec<Hit>,
    fields: Vec<Aligned>,
    odd_one_out: Option<RecordRef>,
}

pub async fn compare(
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
