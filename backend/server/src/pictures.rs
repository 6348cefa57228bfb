//! Pictures of records, and visitors' own photos.

use std::path::PathBuf;

use axum::{
    body::Body,
    extract::{Path, State},
    http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use collex_pictures::PictureSize;
use collex_protocol::PictureHash;
use tokio_util::io::ReaderStream;

use crate::{Shared, error::AppError, visit::Visit};

const MISSING: AppError = AppError::NotFound("picture");

pub async fn of_record(
    State(app): State<Shared>,
    visit: Visit,
    Path((hash, size)): Path<(PictureHash, String)>,
) -> Result<Response, AppError> {
    let path = app.catalog.pictures().path(&hash, size_named(&size)?);
    let shown = app.catalog.run(move |catalog| catalog.shows_picture(&visit.scope, &hash)).await?;
    if shown { jpeg(path, "private, max-age=86400").await } else { Err(MISSING) }
}

pub async fn uploaded(
    State(app): State<Shared>,
    visit: Visit,
    Path((hash, size)): Path<(PictureHash, String)>,
) -> Result<Response, AppError> {
    let path = app.agent.upload(&visit.caller(), &hash, size_named(&size)?).await?;
    jpeg(path.ok_or(MISSING)?, "no-store").await
}

fn size_named(name: &str) -> Result<PictureSize, AppError> {
    match name {
        "thumbnail" => Ok(PictureSize::Thumbnail),
        "full" => Ok(PictureSize::Full),
        _ => Err(MISSING),
    }
}

async fn jpeg(path: PathBuf, caching: &'static str) -> Result<Response, AppError> {
    let file = tokio::fs::File::open(path).await.map_err(|_| MISSING)?;
    let length = file.metadata().await.map_err(AppError::internal)?.len();
    let body = Body::from_stream(ReaderStream::with_capacity(file, 64 << 10));
    Ok(([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, caching)], [(CONTENT_LENGTH, length)], body).into_response())
}
