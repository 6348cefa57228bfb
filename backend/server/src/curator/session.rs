//! The curator's cookie, and the guard that asks for it.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::CookieJar;
use collex_catalog::Scope;
use collex_visitors::{Account, SESSION_SECONDS, VisitorsError};
use url::form_urlencoded;

use super::sign_in;
use crate::{App, Shared, error::AppError, visit::Visit};

const COOKIE: &str = "collex_curator";

/// The token of the session that a request came with.
#[derive(Clone)]
pub struct Session(pub String);

/// It decides by the head of a request, so no stranger's body is read.
pub async fn guard(
    State(app): State<Shared>,
    visit: Visit,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Result<Response, AppError> {
    if let Some(token) = cookies.get(COOKIE).map(|cookie| cookie.value().to_owned()) {
        let session = Session(token.clone());
        if app.account(move |account| account.knows_session(&token)).await? {
            request.extensions_mut().insert(session);
            request.extensions_mut().insert(Visit { scope: Scope::Curator, ..visit });
            return Ok(next.run(request).await);
        }
    }
    if matches!(*request.method(), Method::GET | Method::HEAD) {
        let wanted = request.uri().path_and_query().map_or("", |wanted| wanted.as_str());
        let query = form_urlencoded::Serializer::new(String::new()).append_pair("next", wanted).finish();
        return Ok(Redirect::to(&visit.site.path(&format!("/curator/sign-in?{query}"))).into_response());
    }
    let problem = visit.site.text("curator-signed-out");
    Ok((StatusCode::FORBIDDEN, sign_in::page(&app, &visit.site, "", Some(&problem)).await?).into_response())
}

/// Goes on to `address` with this session, or with `None` signed out. The cookie is sent to no visitor's page.
pub fn entering(app: &App, request: &HeaderMap, session: Option<&str>, address: &str) -> Response {
    let (base, seconds) = (&app.base_path, session.map_or(0, |_| SESSION_SECONDS));
    let secure = if is_https(request) { "; Secure" } else { "" };
    let token = session.unwrap_or_default();
    let cookie = format!("{COOKIE}={token}; Path={base}/curator; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    ([(header::SET_COOKIE, cookie)], Redirect::to(&format!("{base}{address}"))).into_response()
}

/// As a proxy or the browser itself says.
pub fn is_https(request: &HeaderMap) -> bool {
    let starts = |name: &str| request.get(name).is_some_and(|value| value.as_bytes().starts_with(b"https"));
    starts("x-forwarded-proto") || starts("origin")
}

impl App {
    pub(super) async fn account<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Account) -> Result<T, VisitorsError> + Send + 'static,
    ) -> Result<T, AppError> {
        let account = self.desk.account.clone();
        self.catalog.run(move |_| work(&account)).await.map_err(AppError::internal)
    }
}
