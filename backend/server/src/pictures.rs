//! Pictures of records, and visitors' own photos.

use std::path::PathBuf;

use axum::{
    body::Body,
    extract::{Path, State},
    http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use collex_pictures::PictureSize;
use collex_protocol::{PictureHash, Region};
use tokio::{sync::Semaphore, task::spawn_blocking};
use tokio_util::io::ReaderStream;

use crate::{Shared, error::AppError, visit::Visit};

const MISSING: AppError = AppError::NotFound("picture");
const FOR_A_DAY: &str = "private, max-age=86400";

pub async fn of_record(
    State(app): State<Shared>,
    visit: Visit,
    Path((hash, size)): Path<(PictureHash, String)>,
) -> Result<Response, AppError> {
    let for_screen = size == "screen";
    let path = app.catalog.pictures().path(&hash, if for_screen { PictureSize::Full } else { size_named(&size)? });
    if !app.catalog.run(move |catalog| catalog.shows_picture(&visit.scope, &hash)).await? {
        return Err(MISSING);
    }
    if !for_screen {
        return jpeg(path, FOR_A_DAY).await;
    }
    let reduced = reduced_from(async { tokio::fs::read(path).await.map(Bytes::from).map_err(|_| MISSING) }).await?;
    Ok(([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, FOR_A_DAY)], reduced).into_response())
}

/// A picture file as a JPEG of at most 2,048 pixels a side, without metadata.
pub async fn reduced(file: Bytes) -> Result<Bytes, AppError> {
    reduced_from(async { Ok(file) }).await
}

/// The file is got only when its turn has come: a decoded scan can take hundreds of megabytes.
async fn reduced_from(file: impl Future<Output = Result<Bytes, AppError>>) -> Result<Bytes, AppError> {
    static DECODING: Semaphore = Semaphore::const_new(2);
    let turn = DECODING.acquire().await.map_err(AppError::internal)?;
    let file = file.await?;
    let reduce = move || {
        let _turn = turn;
        collex_pictures::crop(&file, Region::WHOLE).map(Bytes::from)
    };
    spawn_blocking(reduce).await.map_err(AppError::internal)?.map_err(AppError::Photo)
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
