//! Who is asking: their cookie, language and scope.

use axum::{
    extract::{FromRequestParts, Query, Request, State},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::Response,
};
use axum_extra::extract::CookieJar;
use collex_agent::Caller;
use collex_catalog::Scope;
use collex_frontend::{Locale, Site};
use collex_visitors::VisitorId;
use serde::Deserialize;

use crate::{Shared, assets, error::AppError};

const VISITOR_COOKIE: &str = "collex_visitor";
const LANGUAGE_COOKIE: &str = "collex_language";
/// The longest that browsers allow. Each visit to a page renews it.
const COOKIE_SECONDS: u32 = 400 * 86_400;
/// Anything shorter was not made by this server, and could be guessed.
const SECRET_LENGTH: usize = 32;

#[derive(Clone)]
pub struct Visit {
    pub visitor: VisitorId,
    pub scope: Scope,
    pub site: Site,
    /// The caller is a program or an island, and not a browser that will show the reply as a page.
    pub wants_json: bool,
}

impl Visit {
    pub fn caller(&self) -> Caller {
        Caller { visitor: self.visitor.clone(), scope: self.scope.clone() }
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

    let chosen =
        Query::<LanguageChoice>::try_from_uri(request.uri()).ok().and_then(|choice| Locale::from_tag(&choice.lang));
    let remembered = cookies.get(LANGUAGE_COOKIE).and_then(|cookie| Locale::from_tag(cookie.value()));
    let visit = Visit {
        visitor: VisitorId::from_secret(&secret),
        scope: Scope::Everything,
        site: Site {
            locale: chosen
                .or(remembered)
                .unwrap_or_else(|| Locale::negotiate(header_text(&request, "accept-language"))),
            base: app.base_path.clone(),
            islands: app.islands && assets::HAS_ISLANDS,
            asset_version: assets::VERSION.as_str(),
            query: request.uri().query().unwrap_or_default().to_owned(),
        },
        wants_json: request.uri().path().starts_with("/api/") || header_text(&request, "accept") == "application/json",
    };
    let secure = if header_text(&request, "x-forwarded-proto") == "https" { "; Secure" } else { "" };
    request.extensions_mut().insert(visit);

    let mut response = next.run(request).await;
    // Assets and pictures may be cached, and must not carry anyone's cookie. A refused form from another site comes
    // without ours, and a new one would take the visitor's chats away.
    let cached =
        response.headers().get(header::CACHE_CONTROL).is_some_and(|rule| !rule.as_bytes().starts_with(b"no-store"));
    if !cached && response.status() != StatusCode::FORBIDDEN {
        let path = if app.base_path.is_empty() { "/" } else { &app.base_path };
        for (name, value) in [(VISITOR_COOKIE, Some(secret.as_str())), (LANGUAGE_COOKIE, chosen.map(Locale::tag))] {
            let Some(value) = value else { continue };
            let cookie =
                format!("{name}={value}; Path={path}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
            if let Ok(cookie) = HeaderValue::try_from(cookie) {
                response.headers_mut().append(header::SET_COOKIE, cookie);
            }
        }
    }
    response
}

fn header_text<'a>(request: &'a Request, name: &str) -> &'a str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
