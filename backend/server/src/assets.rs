//! The style sheet, scripts and wasm bundle, all from inside the binary.

use std::sync::LazyLock;

use axum::{
    extract::Path,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::IntoResponse,
};
use collex_frontend::ASSETS;

use crate::error::AppError;

const SCRIPT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/collex.js"));
const WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/collex_bg.wasm"));

/// Whether this build embeds the wasm bundle.
pub const HAS_ISLANDS: bool = !WASM.is_empty();

/// Changes with the content of any asset, so that browsers may keep them for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = blake3::Hasher::new();
    all().for_each(|(_, _, content)| _ = hasher.update(content));
    hasher.finalize().to_hex()[..12].to_owned()
});

fn all() -> impl Iterator<Item = (&'static str, &'static str, &'static [u8])> {
    let bundle =
        [("collex.js", "text/javascript; charset=utf-8", SCRIPT), ("collex_bg.wasm", "application/wasm", WASM)];
    let pages = ASSETS.map(|(name, kind, content)| (name, kind, content.as_bytes()));
    pages.into_iter().chain(bundle.into_iter().filter(|_| HAS_ISLANDS))
}

pub async fn asset(Path((version, name)): Path<(String, String)>) -> Result<impl IntoResponse, AppError> {
    let found = all().find(|(known, ..)| *known == name && version == *VERSION);
    let (_, kind, content) = found.ok_or(AppError::NotFound("file"))?;
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=31536000, immutable")], content))
}
