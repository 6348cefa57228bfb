//! Signing in and out, and setting the password by the one-time link or by the old password.

use std::{sync::Arc, time::Duration};

use axum::{
    Form, Router,
    extract::{DefaultBodyLimit, Path, Query, State},
    http::{HeaderMap, StatusCode, uri::PathAndQuery},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use collex_frontend::{
    Site,
    views::curator::{self as views, SignIn},
};
use collex_visitors::{Account, NewPassword, PASSWORD_LENGTH, VisitorsError};
use serde::Deserialize;
use tokio::{sync::Mutex, time::Instant};

use super::session::{Session, entering};
use crate::{App, Shared, error::AppError, visit::Visit};

const FREE_ATTEMPTS: u32 = 5;
/// The wait doubles up to this. Any longer, and a stranger's few guesses would keep the curator out.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const FIRST_WAIT: Duration = Duration::from_secs(5);
const MAX_FORM_BYTES: usize = 32 << 10;
const HOME: &str = "/curator";

/// Open to everyone.
pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/curator/sign-in", get(form).post(sign_in))
        .route("/curator/link/{token}", get(link_form).post(redeem_link))
        .layer(DefaultBodyLimit::max(MAX_FORM_BYTES))
}

/// Wrong passwords in a row, from anyone: there is one account, and behind a proxy everyone has one address.
#[derive(Default)]
pub struct Attempts(Arc<Mutex<Failures>>);

#[derive(Default)]
struct Failures {
    count: u32,
    next_try: Option<Instant>,
}

/// A status, and the sentence for it.
struct Refusal(StatusCode, String);

/// Runs a check of the password, which gives `None` for a wrong one. One runs at a time, which bounds their memory.
async fn attempt<T: Send + 'static>(
    app: &App,
    site: &Site,
    check: impl FnOnce(&Account) -> Result<Option<T>, VisitorsError> + Send + 'static,
) -> Result<Result<T, Refusal>, AppError> {
    let mut failures = app.desk.attempts.0.clone().lock_owned().await;
    if let Some(wait) = failures.next_try.and_then(|then| then.checked_duration_since(Instant::now())) {
        let sentence = site.locale.counted("curator-throttled", wait.as_secs() + 1);
        return Ok(Err(Refusal(StatusCode::TOO_MANY_REQUESTS, sentence)));
    }
    // Counted where it is checked, so that hanging up does not make a guess free.
    let passed = app.account(move |account| {
        let passed = check(account)?;
        failures.count = if passed.is_some() { 0 } else { failures.count.saturating_add(1) };
        let wait = |beyond: u32| (FIRST_WAIT * 2_u32.pow(beyond.min(8))).min(LONGEST_WAIT);
        failures.next_try = failures.count.checked_sub(FREE_ATTEMPTS).map(|beyond| Instant::now() + wait(beyond));
        Ok(passed)
    });
    Ok(passed.await?.ok_or_else(|| Refusal(StatusCode::FORBIDDEN, site.text("curator-wrong-password"))))
}

pub async fn page(app: &App, site: &Site, next: &str, problem: Option<&str>) -> Result<Html<String>, AppError> {
    let has_password = app.account(Account::has_password).await?;
    Ok(Html(views::sign_in_page(site, &SignIn { has_password, next, problem })))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    password: String,
    new: String,
    again: String,
    next: String,
}

impl Fields {
    fn new_password(&self, site: &Site) -> Result<NewPassword, Refusal> {
        let refused = |sentence| Refusal(StatusCode::BAD_REQUEST, sentence);
        if self.new != self.again {
            return Err(refused(site.text("curator-passwords-differ")));
        }
        let [shortest, longest] = [PASSWORD_LENGTH.start(), PASSWORD_LENGTH.end()].map(usize::to_string);
        let rule = [("shortest", shortest.as_str()), ("longest", longest.as_str())];
        NewPassword::new(self.new.clone()).ok_or_else(|| refused(site.locale.with("curator-password-length", &rule)))
    }
}

async fn form(State(app): State<Shared>, visit: Visit, Query(fields): Query<Fields>) -> Result<Html<String>, AppError> {
    page(&app, &visit.site, &fields.next, None).await
}

async fn sign_in(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    headers: HeaderMap,
    Form(Fields { password, next, .. }): Form<Fields>,
) -> Result<Response, AppError> {
    match attempt(&app, &site, move |account| account.sign_in(&password)).await? {
        Ok(session) => {
            let is_ours = next.starts_with("/curator/") && next.is_ascii() && next.parse::<PathAndQuery>().is_ok();
            Ok(entering(&app, &headers, Some(&session), if is_ours { &next } else { HOME }))
        }
        Err(Refusal(status, why)) => Ok((status, page(&app, &site, &next, Some(&why)).await?).into_response()),
    }
}

pub async fn sign_out(
    State(app): State<Shared>,
    Session(session): Session,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    app.account(move |account| account.sign_out(&session)).await?;
    Ok(entering(&app, &headers, None, "/curator/sign-in"))
}

async fn stale_link(app: &App, site: &Site) -> Result<Response, AppError> {
    Ok((StatusCode::GONE, page(app, site, "", Some(&site.text("curator-stale-link"))).await?).into_response())
}

/// The link's own page, with a refusal if there is one.
async fn link_page(app: &App, site: &Site, token: String, refusal: Option<Refusal>) -> Result<Response, AppError> {
    let asked = token.clone();
    if !app.account(move |account| account.knows_link(&asked)).await? {
        return stale_link(app, site).await;
    }
    let (status, problem) = refusal.map_or((StatusCode::OK, None), |Refusal(status, why)| (status, Some(why)));
    Ok((status, Html(views::link_page(site, &token, *PASSWORD_LENGTH.start(), problem.as_deref()))).into_response())
}

async fn link_form(State(app): State<Shared>, visit: Visit, Path(token): Path<String>) -> Result<Response, AppError> {
    link_page(&app, &visit.site, token, None).await
}

async fn redeem_link(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Path(token): Path<String>,
    headers: HeaderMap,
    Form(fields): Form<Fields>,
) -> Result<Response, AppError> {
    let password = match fields.new_password(&site) {
        Ok(password) => password,
        Err(refusal) => return link_page(&app, &site, token, Some(refusal)).await,
    };
    let Some(session) = app.account(move |account| account.redeem_link(&token, &password)).await? else {
        return stale_link(&app, &site).await;
    };
    *app.desk.attempts.0.lock().await = Failures::default();
    Ok(entering(&app, &headers, Some(&session), HOME))
}

pub async fn password_form(visit: Visit) -> Html<String> {
    Html(views::password_page(&visit.site, *PASSWORD_LENGTH.start(), None))
}

pub async fn change_password(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Session(session): Session,
    headers: HeaderMap,
    Form(fields): Form<Fields>,
) -> Result<Response, AppError> {
    let changed = match fields.new_password(&site) {
        Ok(new) => {
            let change = move |account: &Account| {
                if account.is_password(&fields.password)? { account.change_password(&session, &new) } else { Ok(None) }
            };
            attempt(&app, &site, change).await?
        }
        Err(refusal) => Err(refusal),
    };
    Ok(match changed {
        Ok(session) => entering(&app, &headers, Some(&session), "/curator/password?done=password"),
        Err(Refusal(status, why)) => {
            (status, Html(views::password_page(&site, *PASSWORD_LENGTH.start(), Some(&why)))).into_response()
        }
    })
}
