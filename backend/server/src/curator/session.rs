//! The curator's cookie, and the guard that asks for it or for a token that curates.

use axum::{
    extract::{FromRequestParts, Request, State},
    http::{HeaderMap, Method, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::CookieJar;
use collex_catalog::Scope;
use collex_visitors::{Account, SESSION_SECONDS, VisitorsError};
use url::form_urlencoded;

use super::sign_in;
use crate::{
    App, Shared,
    error::AppError,
    visit::{Role, Visit},
};

const COOKIE: &str = "collex_curator";

/// The token of the session that a request came with.
#[derive(Clone)]
pub struct Session(pub String);

/// For what an API token may not do.
impl<S: Sync> FromRequestParts<S> for Session {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, AppError> {
        parts.extensions.get().cloned().ok_or(AppError::Known(StatusCode::FORBIDDEN, "token-cannot"))
    }
}

/// It decides by the head of a request, so no stranger's body is read.
pub async fn guard(
    State(app): State<Shared>,
    visit: Visit,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Result<Response, AppError> {
    match visit.role {
        Role::Curator => {
            request.extensions_mut().insert(Visit { scope: Scope::Curator, ..visit });
            return Ok(next.run(request).await);
        }
        Role::Reader => return Err(AppError::Known(StatusCode::FORBIDDEN, "token-cannot")),
        Role::Visitor | Role::Pupil(_) => {}
    }
    if let Some(token) = cookies.get(COOKIE).map(|cookie| cookie.value().to_owned()) {
        let session = Session(token.clone());
        if app.account(move |account| account.knows_session(&token)).await? {
            request.extensions_mut().insert(session);
            request.extensions_mut().insert(Visit { role: Role::Curator, scope: Scope::Curator, ..visit });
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

/// Goes on to `address` with this session, or with `None` signed out. The cookie is sent to no visitor's page, so the
/// curator gets the pass for those too.
pub fn entering(app: &App, request: &HeaderMap, session: Option<&str>, address: &str) -> Response {
    let seconds = session.map_or(0, |_| SESSION_SECONDS.into());
    let cookie = app.cookie(request, COOKIE, session.unwrap_or_default(), "/curator", seconds);
    let (pass, onward) = (session.map(|_| app.pass_cookie(request)), format!("{}{address}", app.base_path));
    ([(header::SET_COOKIE, cookie)], pass, Redirect::to(&onward)).into_response()
}

impl App {
    pub(crate) async fn account<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Account) -> Result<T, VisitorsError> + Send + 'static,
    ) -> Result<T, AppError> {
        let account = self.desk.account.clone();
        Ok(self.catalog.run(move |_| work(&account)).await?)
    }
}
