//! An institution's name, logo and colour. The last two are files, since the content security policy allows no other.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::IntoResponse,
};
use bytes::Bytes;
use collex_frontend::{Brand, Colour};

use crate::{Shared, error::AppError};

/// An SVG may style itself, and can run nothing even when it is opened as a page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

#[derive(Clone)]
pub struct Logo {
    media_type: &'static str,
    file: Bytes,
}

impl Logo {
    pub const MAX_BYTES: u64 = 1 << 20;

    /// `None` unless it is a PNG, JPEG, WebP or SVG file.
    pub fn new(file: Vec<u8>) -> Option<Self> {
        let media_type = match &file[..] {
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [0xff, 0xd8, ..] => "image/jpeg",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            text if String::from_utf8_lossy(text).contains("<svg") => "image/svg+xml",
            _ => return None,
        };
        Some(Self { media_type, file: file.into() })
    }
}

pub struct Branding {
    pub(crate) brand: Arc<Brand>,
    logo: Option<Logo>,
    style: Option<Bytes>,
}

impl Branding {
    pub fn new(name: Option<String>, logo: Option<Logo>, colour: Option<Colour>) -> Self {
        let style = colour.map(|colour| Bytes::from(colour.style_sheet()));
        let address = |file: &Bytes, name| format!("/brand/{}/{name}", &blake3::hash(file).to_hex()[..12]);
        let brand = Brand {
            name,
            logo: logo.as_ref().map(|logo| address(&logo.file, "logo")),
            style: style.as_ref().map(|style| address(style, "colour.css")),
        };
        Self { brand: Arc::new(brand), logo, style }
    }
}

pub async fn file(
    State(app): State<Shared>,
    Path((version, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, AppError> {
    let (Branding { brand, logo, style }, address) =
        (&app.gate.hosting.branding, Some(format!("/brand/{version}/{name}")));
    let (media_type, file) = match (logo, style) {
        (Some(logo), _) if address == brand.logo => (logo.media_type, logo.file.clone()),
        (_, Some(style)) if address == brand.style => ("text/css; charset=utf-8", style.clone()),
        _ => return Err(AppError::NotFound("file")),
    };
    let for_good = "public, max-age=31536000, immutable";
    Ok(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, for_good), (CONTENT_SECURITY_POLICY, POLICY)], file))
}
