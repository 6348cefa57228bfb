//! Pictures of records, and visitors' own photos.

use std::{path::PathBuf, sync::LazyLock};

use axum::{
    body::Body,
    extract::{Path, State},
    http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use collex_catalog::Scope;
use collex_pictures::{PictureSize, cut, decode, to_jpeg};
use collex_protocol::{PictureHash, Region};
use quick_cache::{Weighter, sync::Cache};
use tokio::{sync::Semaphore, task::spawn_blocking};
use tokio_util::io::ReaderStream;

use crate::{Shared, error::AppError, other_sites, visit::Visit};

const MISSING: AppError = AppError::NotFound("picture");
const FOR_A_DAY: &str = "private, max-age=86400";
const SCREEN_BYTES_KEPT: u64 = 64 << 20;
const SCREENS_EXPECTED: usize = 48;

/// Reducing a large scan takes seconds, and a class opens the same one together. A hash names the content, so nothing
/// here grows stale.
static SCREENS: LazyLock<Cache<PictureHash, Bytes, ByLength>> =
    LazyLock::new(|| Cache::with_weighter(SCREENS_EXPECTED, SCREEN_BYTES_KEPT, ByLength));

#[derive(Clone)]
struct ByLength;

impl Weighter<PictureHash, Bytes> for ByLength {
    fn weight(&self, _: &PictureHash, jpeg: &Bytes) -> u64 {
        jpeg.len() as u64
    }
}

pub async fn of_record(
    State(app): State<Shared>,
    visit: Visit,
    Path((hash, size)): Path<(PictureHash, String)>,
) -> Result<Response, AppError> {
    let for_screen = size == "screen";
    let path = app.catalog.pictures().path(&hash, if for_screen { PictureSize::Full } else { size_named(&size)? });
    let (is_public, wanted) = (visit.scope == Scope::Everything, hash.clone());
    if !app.catalog.run(move |catalog| catalog.shows_picture(&visit.scope, &wanted)).await? {
        return Err(MISSING);
    }
    let picture = if for_screen {
        let file = async { tokio::fs::read(path).await.map(Bytes::from).map_err(|_| MISSING) };
        let reduced = SCREENS.get_or_insert_async(&hash, reduced_from(file)).await?;
        ([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, FOR_A_DAY)], reduced).into_response()
    } else {
        jpeg(path, FOR_A_DAY).await?
    };
    Ok(if is_public { other_sites::opened(picture) } else { picture })
}

/// A picture file as a JPEG of at most 2,048 pixels a side, without metadata.
pub async fn reduced(file: Bytes) -> Result<Bytes, AppError> {
    reduced_from(async { Ok(file) }).await
}

async fn reduced_from(file: impl Future<Output = Result<Bytes, AppError>>) -> Result<Bytes, AppError> {
    part_of(file, Region::WHOLE, 2048).await
}

/// The file is got only when its turn has come: a decoded scan can take hundreds of megabytes.
pub async fn part_of(
    file: impl Future<Output = Result<Bytes, AppError>>,
    region: Region,
    side: u32,
) -> Result<Bytes, AppError> {
    static DECODING: Semaphore = Semaphore::const_new(2);
    let turn = DECODING.acquire().await.map_err(AppError::internal)?;
    let file = file.await?;
    let reduce = move || {
        let _turn = turn;
        to_jpeg(&cut(&decode(&file)?, region, side)).map(Bytes::from)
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
