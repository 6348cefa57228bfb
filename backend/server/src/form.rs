//! Forms, in which a blank field counts as absent: browsers send every field, filled in or not.

use std::time::Duration;

use axum::{
    extract::{FromRequest, FromRequestParts, Multipart, Request, multipart::Field},
    http::request::Parts,
};
use bytes::Bytes;
use collex_frontend::wire::MAX_PHOTO_BYTES;
use serde::de::DeserializeOwned;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};
use url::form_urlencoded;

use crate::error::AppError;

/// Room for the largest photo and the fields beside it.
pub const MAX_BODY_BYTES: usize = MAX_PHOTO_BYTES + (1 << 20);
/// Bounds the memory that uploads take. Further ones wait, unread, in their connections.
const PHOTOS_AT_ONCE: usize = 12;
const PHOTO_PATIENCE: Duration = Duration::from_secs(300);
const MAX_FIELDS: usize = 32;
const PHOTO_FIELDS: [&str; 3] = ["photo", "camera", "image"];

/// A `multipart/form-data` body.
pub struct PhotoForm<T> {
    pub fields: T,
    pub photo: Option<Bytes>,
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for PhotoForm<T> {
    type Rejection = AppError;

    async fn from_request(request: Request, state: &S) -> Result<Self, AppError> {
        let mut parts = Multipart::from_request(request, state).await.map_err(|_| {
            AppError::Invalid("send the fields as multipart/form-data, with the picture in the field \"photo\"".into())
        })?;
        let (mut texts, mut photo) = (vec![], None);
        for _ in 0..MAX_FIELDS {
            let Some(part) = parts.next_field().await? else {
                return Ok(Self { fields: from_pairs(texts)?, photo });
            };
            let name = part.name().unwrap_or_default().to_owned();
            if PHOTO_FIELDS.contains(&name.as_str()) {
                // A browser sends a file with an empty name for an input that was left alone.
                if photo.is_none() && part.file_name() != Some("") {
                    photo = Some(receive(part).await?);
                }
            } else {
                texts.push((name, part.text().await?.replace("\r\n", "\n")));
            }
        }
        Err(AppError::Invalid(format!("a form can have at most {MAX_FIELDS} fields")))
    }
}

/// A photo that holds one of the places in memory for as long as anything refers to it.
struct Held {
    file: Bytes,
    _place: SemaphorePermit<'static>,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.file
    }
}

async fn receive(part: Field<'_>) -> Result<Bytes, AppError> {
    static PLACES: Semaphore = Semaphore::const_new(PHOTOS_AT_ONCE);
    let received =
        async { Ok(Held { _place: PLACES.acquire().await.map_err(AppError::internal)?, file: part.bytes().await? }) };
    let too_slow = |_| AppError::unavailable("problem-photo-slow");
    let held: Result<Held, AppError> = timeout(PHOTO_PATIENCE, received).await.map_err(too_slow)?;
    // The body's own limit leaves room for other fields.
    Some(Bytes::from_owner(held?)).filter(|photo| photo.len() <= MAX_PHOTO_BYTES).ok_or(AppError::TooLarge)
}

/// A query string.
pub struct QueryForm<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for QueryForm<T> {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        from_pairs(form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned()).map(Self)
    }
}

pub fn from_pairs<T: DeserializeOwned>(pairs: impl IntoIterator<Item = (String, String)>) -> Result<T, AppError> {
    let filled = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    let encoded = form_urlencoded::Serializer::new(String::new()).extend_pairs(filled).finish();
    let fields = serde_html_form::Deserializer::from_bytes(encoded.as_bytes());
    serde_path_to_error::deserialize(fields).map_err(|error| AppError::Invalid(error.to_string()))
}
