//! Who is asking: their cookie, language, role and scope.
//!
//! [`identify`] knows only what needs no look-up. `access::admit` then adds the token or the class.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::{FromRequestParts, Query, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::Response,
};
use axum_extra::extract::CookieJar;
use collex_agent::Caller;
use collex_catalog::Scope;
use collex_frontend::{Locale, Site};
use collex_protocol::LessonId;
use collex_visitors::{Seal, VisitorId};
use serde::Deserialize;

use crate::{App, Shared, access, assets, error::AppError};

const VISITOR_COOKIE: &str = "collex_visitor";
const LANGUAGE_COOKIE: &str = "collex_language";
/// The longest that browsers allow. Each visit to a page renews it.
const COOKIE_SECONDS: u64 = 400 * 86_400;
/// Anything shorter was not made by this server, and could be guessed.
const SECRET_LENGTH: usize = 32;

#[derive(Clone)]
pub struct Visit {
    /// Whose things the request works on.
    pub visitor: VisitorId,
    /// The browser, or the API token.
    pub device: VisitorId,
    /// That device's too.
    pub seal: Seal,
    pub role: Role,
    pub scope: Scope,
    pub site: Site,
    /// The caller is a program or an island, and not a browser that will show the reply as a page.
    pub wants_json: bool,
    /// The client's, as far as trusted proxies vouch for it.
    pub address: IpAddr,
    /// The connection is from loopback, be it a proxy's.
    pub is_on_this_computer: bool,
    /// And no proxy can be behind it.
    pub is_local: bool,
}

#[derive(Clone)]
pub enum Role {
    Visitor,
    Pupil(Arc<Pupil>),
    /// An API token that only reads.
    Reader,
    /// An API token that curates, or beneath `/curator` the sign-in.
    Curator,
}

pub struct Pupil {
    pub teacher: VisitorId,
    /// The teacher's lesson whose quiz the class may play.
    pub lesson: Option<LessonId>,
}

impl Visit {
    pub fn caller(&self) -> Caller {
        Caller { visitor: self.visitor.clone(), scope: self.scope.clone() }
    }

    pub fn pupil(&self) -> Option<&Pupil> {
        if let Role::Pupil(pupil) = &self.role { Some(pupil) } else { None }
    }

    pub fn not_for_pupils(&self) -> Result<(), AppError> {
        self.pupil().is_none().then_some(()).ok_or(AppError::Known(StatusCode::FORBIDDEN, "class-not-here"))
    }

    pub fn is_staff(&self) -> bool {
        matches!(self.role, Role::Reader | Role::Curator)
    }

    pub fn staff_only(&self) -> Result<(), AppError> {
        self.is_staff().then_some(()).ok_or(AppError::Known(StatusCode::UNAUTHORIZED, "problem-bad-token"))
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        parts.extensions.get().cloned().ok_or_else(|| AppError::internal("a route lies outside `visit::identify`"))
    }
}

#[derive(Deserialize)]
struct LanguageChoice {
    lang: String,
}

pub async fn identify(State(app): State<Shared>, cookies: CookieJar, mut request: Request, next: Next) -> Response {
    let kept = cookies.get(VISITOR_COOKIE).map(|cookie| cookie.value().to_owned());
    let kept =
        kept.filter(|secret| secret.len() == SECRET_LENGTH && secret.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let secret = kept.unwrap_or_else(VisitorId::new_secret);

    let (headers, path) = (request.headers(), request.uri().path());
    let chosen =
        Query::<LanguageChoice>::try_from_uri(request.uri()).ok().and_then(|choice| Locale::from_tag(&choice.lang));
    let remembered = cookies.get(LANGUAGE_COOKIE).and_then(|cookie| Locale::from_tag(cookie.value()));
    let (device, shown) = (VisitorId::from_secret(&secret), access::Shown::by(headers, &cookies));
    let visit = Visit {
        visitor: device.clone(),
        device,
        seal: Seal::from_secret(&secret),
        role: Role::Visitor,
        scope: Scope::Everything,
        site: Site {
            locale: chosen.or(remembered).unwrap_or_else(|| Locale::negotiate(header_text(headers, "accept-language"))),
            origin: app.gate.origin(&request),
            base: app.base_path.clone(),
            brand: app.gate.hosting.branding.brand.clone(),
            class: None,
            islands: app.islands && assets::HAS_ISLANDS,
            asset_version: assets::VERSION.as_str(),
            query: request.uri().query().unwrap_or_default().to_owned(),
        },
        wants_json: path.starts_with("/api/") || path == "/mcp" || header_text(headers, "accept") == "application/json",
        address: app.gate.client(&request),
        is_on_this_computer: access::peer(&request).is_loopback(),
        is_local: app.gate.is_local(&request),
    };
    let cookies = [(VISITOR_COOKIE, Some(secret.as_str())), (LANGUAGE_COOKIE, chosen.map(Locale::tag))]
        .map(|(name, value)| HeaderValue::try_from(app.cookie(headers, name, value?, "", COOKIE_SECONDS)).ok());
    request.extensions_mut().insert(visit);
    request.extensions_mut().insert(shown);

    let mut response = next.run(request).await;
    // Assets and pictures may be cached, and must not carry anyone's cookie. A refused form from another site comes
    // without ours, and a new one would take the visitor's chats away.
    let cached =
        response.headers().get(header::CACHE_CONTROL).is_some_and(|rule| !rule.as_bytes().starts_with(b"no-store"));
    if !cached && response.status() != StatusCode::FORBIDDEN {
        for cookie in cookies.into_iter().flatten() {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
    }
    response
}

impl App {
    /// A `Set-Cookie` value. `path` lies beneath the base path, and is empty for the whole site.
    pub(crate) fn cookie(&self, request: &HeaderMap, name: &str, value: &str, path: &str, seconds: u64) -> String {
        let path = Some(format!("{}{path}", self.base_path)).filter(|path| !path.is_empty()).unwrap_or("/".into());
        let secure = if self.gate.is_https(request) { "; Secure" } else { "" };
        format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
    }
}

/// Empty if it is missing or is not text.
pub fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
