//! The access code: the page that asks for it, and the cookie that remembers it.

use axum::{
    Form, Router,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header, uri::PathAndQuery},
    response::{AppendHeaders, Html, IntoResponse, Redirect, Response},
    routing::get,
};
use collex_frontend::views;
use serde::Deserialize;

use super::Gate;
use crate::{App, Shared, error::AppError, visit::Visit};

pub const PASS_COOKIE: &str = "collex_pass";
const PASS_SECONDS: u64 = 180 * 86_400;

pub fn routes() -> Router<Shared> {
    Router::new().route("/enter", get(form).post(enter))
}

/// Phones add capitals and spaces of their own.
pub(super) fn plain(code: &str) -> String {
    code.trim().to_lowercase()
}

/// Hashes are compared in constant time.
fn are_same(one: &str, other: &str) -> bool {
    blake3::hash(one.as_bytes()) == blake3::hash(other.as_bytes())
}

impl Gate {
    pub(super) fn is_code(&self, attempt: &str) -> bool {
        self.hosting.access_code.as_deref().is_some_and(|code| are_same(&plain(code), &plain(attempt)))
    }

    /// True of anything where there is no code.
    pub(super) fn is_passed_by(&self, shown: Option<&str>) -> bool {
        self.pass.as_deref().is_none_or(|pass| shown.is_some_and(|shown| are_same(pass, shown)))
    }
}

impl App {
    /// The header that spares this browser the access code from now on.
    pub(crate) fn pass_cookie(&self, request: &HeaderMap) -> AppendHeaders<Option<(HeaderName, String)>> {
        let cookie = self.gate.pass.as_deref().map(|pass| self.cookie(request, PASS_COOKIE, pass, "", PASS_SECONDS));
        AppendHeaders(cookie.map(|cookie| (header::SET_COOKIE, cookie)))
    }
}

/// In place of the page at `path`, to which the right code leads on.
pub(super) fn ask(visit: &Visit, path: &str) -> Response {
    if visit.wants_json {
        return AppError::Known(StatusCode::UNAUTHORIZED, "problem-no-code").into_response();
    }
    let query = &visit.site.query;
    let next = if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") };
    let page = Html(views::code_page(&visit.site, &next, None));
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], page).into_response()
}

/// Changing the language after a wrong code leads here, and the start page asks again.
async fn form(visit: Visit) -> Redirect {
    Redirect::to(&visit.site.path("/"))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    code: String,
    next: String,
}

async fn enter(
    State(app): State<Shared>,
    visit: Visit,
    headers: HeaderMap,
    Form(Entry { code, next }): Form<Entry>,
) -> Response {
    let refused = |error: AppError| {
        let page = Html(views::code_page(&visit.site, &next, Some(&error.message(visit.site.locale))));
        (error.status(), error.headers(), page).into_response()
    };
    if let Err(error) = app.gate.limits.may_guess(&visit) {
        return refused(error);
    }
    if app.gate.pass.is_some() && !app.gate.is_code(&code) {
        app.gate.limits.guessed_wrong(&visit);
        return refused(AppError::Known(StatusCode::UNAUTHORIZED, "code-wrong"));
    }
    // Browsers take `//host` and `/\host` for another site.
    let is_ours = next.strip_prefix('/').is_some_and(|rest| !rest.starts_with(['/', '\\']))
        && next.is_ascii()
        && next.parse::<PathAndQuery>().is_ok_and(|parsed| parsed.as_str() == next);
    (app.pass_cookie(&headers), Redirect::to(&visit.site.path(if is_ours { &next } else { "/" }))).into_response()
}
