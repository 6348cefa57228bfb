//! The one path from a failure to a response.
//!
//! An [`AppError`] chooses the status. [`explain`] then words it, and axum's own refusals too, as JSON or as a page.

use std::{fmt::Display, sync::Arc};

use axum::{
    Json,
    body::to_bytes,
    extract::{Request, multipart::MultipartError, rejection::JsonRejection},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use collex_agent::{AgentError, LookError};
use collex_catalog::CatalogError;
use collex_frontend::{
    Locale, views,
    wire::{MAX_PHOTO_BYTES, Refused},
};
use collex_pictures::{MAX_PIXELS, PictureError};
use collex_search::{EmbedError, SearchError};
use collex_visitors::VisitorsError;

use crate::visit::{Visit, header_text};

const BUSY: AppError = AppError::Later(StatusCode::SERVICE_UNAVAILABLE, "problem-busy", 10);

#[derive(Debug)]
pub enum AppError {
    /// The id of a message in the pages' languages.
    Known(StatusCode, &'static str),
    /// A message that is in the reader's language already.
    Worded(StatusCode, String),
    /// As `Known`, with the seconds after which to try again. The message may count them.
    Later(StatusCode, &'static str, u64),
    Invalid(String),
    Photo(PictureError),
    TooLarge,
    Forbidden(String),
    /// What kind of thing was asked for.
    NotFound(&'static str),
    StillAnswering,
    Unavailable(String),
    /// The cause is in the log.
    Internal,
}

impl AppError {
    /// Causes can hold paths and queries, so they go to the log and no further.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        if collex_storage::lacks_room(&cause.to_string()) {
            return Self::Known(StatusCode::INSUFFICIENT_STORAGE, "problem-disk-full");
        }
        Self::Internal
    }

    pub fn mistake(message: &'static str) -> Self {
        Self::Known(StatusCode::BAD_REQUEST, message)
    }

    pub fn unavailable(message: &'static str) -> Self {
        Self::Known(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    /// What goes with the status, also where a page explains the failure itself.
    pub fn headers(&self) -> HeaderMap {
        let mut headers = HeaderMap::new();
        if let Self::Later(_, _, seconds) = self {
            headers.insert(header::RETRY_AFTER, (*seconds).into());
        }
        if self.status() == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        headers
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Known(status, _) | Self::Worded(status, _) | Self::Later(status, ..) => *status,
            Self::TooLarge | Self::Photo(PictureError::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Invalid(_) | Self::Photo(_) => StatusCode::BAD_REQUEST,
            Self::Forbidden(_) => StatusCode::FORBIDDEN,
            Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::StillAnswering => StatusCode::CONFLICT,
            Self::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub fn message(&self, locale: Locale) -> String {
        match self {
            Self::Known(_, id) => locale.text(id),
            Self::Worded(_, message) => message.clone(),
            Self::Later(_, id, seconds) => locale.counted(id, *seconds),
            Self::Invalid(why) | Self::Forbidden(why) | Self::Unavailable(why) => sentence(why),
            Self::Photo(PictureError::Unsupported(format)) => {
                locale.with("problem-photo-format", &[("format", format)])
            }
            Self::Photo(PictureError::NotAPicture) => locale.text("problem-not-a-picture"),
            Self::Photo(PictureError::Empty) => locale.text("problem-photo-empty"),
            Self::Photo(PictureError::CutShort(format) | PictureError::Damaged { format, .. }) => {
                locale.with("problem-photo-damaged", &[("format", format)])
            }
            Self::Photo(PictureError::TooManyPixels { .. }) => {
                locale.counted("problem-photo-pixels", MAX_PIXELS / 1_000_000)
            }
            Self::Photo(other) => sentence(&other.to_string()),
            Self::TooLarge => locale.counted("problem-photo-too-large", MAX_PHOTO_BYTES as u64 >> 20),
            Self::NotFound(what) => locale.with("problem-not-found", &[("what", what)]),
            Self::StillAnswering => locale.text("problem-still-answering"),
            Self::Internal => locale.text("problem-internal"),
        }
    }
}

fn sentence(clause: &str) -> String {
    // Some languages end a sentence with another mark.
    if clause.ends_with(['。', '।']) {
        return clause.to_owned();
    }
    let mut letters = clause.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

impl IntoResponse for AppError {
    fn into_response(self) -> Response {
        let mut response = (self.status(), self.headers()).into_response();
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}

pub async fn explain(visit: Visit, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let status = response.status();
    let kind = header_text(response.headers(), "content-type");
    if status.as_u16() < 400 || kind.starts_with("text/html") || kind.starts_with("application/json") {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    // Only a request that was admitted has one of its own.
    let admitted = parts.extensions.remove::<Visit>();
    let (was_admitted, visit) = (admitted.is_some(), admitted.unwrap_or(visit));
    let message = match parts.extensions.get::<Arc<AppError>>() {
        Some(error) => error.message(visit.site.locale),
        None if status.is_server_error() => AppError::Internal.message(visit.site.locale),
        None => match to_bytes(body, 4096).await {
            Ok(text) if !text.is_empty() => sentence(&String::from_utf8_lossy(&text)),
            _ => sentence(status.canonical_reason().unwrap_or_default()),
        },
    };
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    if visit.wants_json {
        (parts, Json(Refused { error: message })).into_response()
    } else if status == StatusCode::FORBIDDEN && !was_admitted {
        // A page's style sheet would be refused as well.
        (parts, message).into_response()
    } else {
        let title =
            visit.site.text(if status == StatusCode::NOT_FOUND { "problem-not-found-title" } else { "problem-title" });
        (parts, Html(views::problem_page(&visit.site, &title, &message))).into_response()
    }
}

impl From<CatalogError> for AppError {
    fn from(error: CatalogError) -> Self {
        Self::internal(error)
    }
}

impl From<VisitorsError> for AppError {
    fn from(error: VisitorsError) -> Self {
        match error {
            VisitorsError::BudgetSpent => Self::Known(StatusCode::FORBIDDEN, "class-spent"),
            VisitorsError::TokenRefused => Self::mistake("token-refused"),
            other => Self::internal(other),
        }
    }
}

impl From<SearchError> for AppError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Invalid(why) => Self::Invalid(why),
            SearchError::NoSuchCollection(_) => Self::NotFound("collection"),
            SearchError::NotIndexed(_) => Self::unavailable("problem-not-indexed"),
            SearchError::NoLooks(_) => Self::unavailable("problem-no-looks"),
            SearchError::Embedding(EmbedError::Overloaded) => BUSY,
            SearchError::Embedding(cause) => {
                tracing::error!(%cause, "a search by look failed");
                Self::unavailable("problem-no-looks")
            }
            other => Self::internal(other),
        }
    }
}

impl From<AgentError> for AppError {
    fn from(error: AgentError) -> Self {
        match error {
            AgentError::Invalid(why) => Self::Invalid(why),
            AgentError::Photo(PictureError::Io(cause)) => Self::internal(cause),
            AgentError::Photo(why) => Self::Photo(why),
            AgentError::NoSuchChat => Self::NotFound("chat"),
            AgentError::NotFound(what) => Self::NotFound(what),
            AgentError::Unavailable(why) => Self::Unavailable(why),
            AgentError::Look(why) => why.into(),
            AgentError::StillAnswering => Self::StillAnswering,
            AgentError::Overloaded => BUSY,
            AgentError::Visitors(why) => why.into(),
            other => Self::internal(other),
        }
    }
}

impl From<LookError> for AppError {
    fn from(error: LookError) -> Self {
        match error {
            LookError::Blank => Self::mistake("problem-blank"),
            LookError::TooSmall { .. } => Self::mistake("problem-part-too-small"),
            LookError::NoCloser => Self::mistake("problem-no-closer"),
            LookError::OnlyEnglish => Self::mistake("problem-only-english"),
            LookError::Lost => Self::Known(StatusCode::NOT_FOUND, "problem-lost"),
            LookError::Off => Self::unavailable("problem-no-vision"),
            LookError::OnlyHosted => Self::unavailable("problem-stays-here"),
            LookError::Busy => BUSY,
            other => Self::internal(other),
        }
    }
}

impl From<JsonRejection> for AppError {
    fn from(why: JsonRejection) -> Self {
        match why.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::Worded(why.status(), sentence(&why.body_text())),
            _ => Self::Invalid(why.body_text()),
        }
    }
}

impl From<MultipartError> for AppError {
    fn from(error: MultipartError) -> Self {
        if error.status() == StatusCode::PAYLOAD_TOO_LARGE { Self::TooLarge } else { Self::Invalid(error.body_text()) }
    }
}
