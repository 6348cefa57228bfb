//! The way of every request: names, token, rate, class, access code. What passes has its final [`Visit`].

use axum::{
    Extension,
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, StatusCode},
    middleware::Next,
    response::{IntoResponse, Response},
};
use axum_extra::extract::CookieJar;
use collex_protocol::LinkKey;
use collex_visitors::{Seal, TOKEN_PREFIX, VisitorId};

use super::{Cost, code};
use crate::{
    App, Shared, classes,
    error::AppError,
    visit::{Role, Visit, header_text},
};

pub const CLASS_COOKIE: &str = "collex_class";

pub async fn admit(
    State(app): State<Shared>,
    Extension(shown): Extension<Shown>,
    mut visit: Visit,
    mut request: Request,
    next: Next,
) -> Result<Response, AppError> {
    app.gate.check_names(&request)?;
    let path = request.uri().path().to_owned();
    let steps: Vec<&str> = path.strip_prefix("/api/").unwrap_or(path.trim_start_matches('/')).split('/').collect();
    let cost = Cost::of(request.method(), &steps);

    if let Some(token) = shown.bearer.clone().filter(|bearer| bearer.starts_with(TOKEN_PREFIX)) {
        as_program(&app, &mut visit, token).await?;
    } else {
        app.gate.limits.charge(&visit, cost)?;
        if matches!(cost, Cost::Change | Cost::Model) && is_kept(steps[0]) {
            app.gate.limits.may_keep(&visit)?;
        }
        if !matches!(steps[0], "assets" | "brand" | "pictures") && app.visitors.may_be_linked(&visit.device) {
            let device = visit.device.clone();
            visit.visitor = app.visitors.run(move |visitors| visitors.visitor_of(&device)).await?;
        }
        if !is_open(steps[0])
            && let Some(refusal) = check_class_and_code(&app, &mut visit, &shown, &path).await?
        {
            return Ok(refusal);
        }
    }

    let route = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    let takes_a_key = route.contains("{key}") || route.contains("{token}");
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;
    // A key is too long to guess, so a right one opens even for an address that is barred: a whole school may share it.
    if takes_a_key && matches!(response.status(), StatusCode::NOT_FOUND | StatusCode::GONE) {
        app.gate.limits.may_guess(&visit)?;
        app.gate.limits.guessed_wrong(&visit);
    }
    if cost == Cost::Deletion && response.status().as_u16() < 400 && steps[0] != "curator" {
        app.scrub().await;
    }
    // For the page that explains a failure.
    response.extensions_mut().insert(visit);
    Ok(response)
}

/// By a path's first step: these show nothing of the catalogue, or have a guard of their own.
fn is_open(step: &str) -> bool {
    matches!(step, "assets" | "brand" | "curator" | "enter" | "join" | "leave" | "metrics" | "privacy")
}

/// Likewise: these stay for as long as a visitor's lists do.
fn is_kept(step: &str) -> bool {
    matches!(step, "classes" | "lessons" | "lists" | "shared" | "shares")
}

/// What a request shows in order to get in.
#[derive(Clone)]
pub struct Shown {
    /// An API token, the access code, or a class's key.
    bearer: Option<String>,
    class: Option<String>,
    pass: Option<String>,
}

impl Shown {
    pub fn by(headers: &HeaderMap, cookies: &CookieJar) -> Self {
        let cookie = |name| cookies.get(name).map(|cookie| cookie.value().to_owned()).filter(|kept| !kept.is_empty());
        let authorization = header_text(headers, "authorization").split_once(' ');
        let bearer = authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Self {
            bearer: bearer.map(|(_, bearer)| bearer.trim().to_owned()),
            class: cookie(CLASS_COOKIE),
            pass: cookie(code::PASS_COOKIE),
        }
    }
}

/// A token is a visitor of its own, so a program needs no cookie.
async fn as_program(app: &App, visit: &mut Visit, token: String) -> Result<(), AppError> {
    let (visitor, seal) = (VisitorId::from_secret(&token), Seal::from_secret(&token));
    let Some(curates) = app.account(move |account| account.token_curates(&token)).await? else {
        app.gate.limits.may_guess(visit)?;
        app.gate.limits.guessed_wrong(visit);
        return Err(AppError::Known(StatusCode::UNAUTHORIZED, "problem-bad-token"));
    };
    visit.role = if curates { Role::Curator } else { Role::Reader };
    (visit.device, visit.visitor, visit.seal) = (visitor.clone(), visitor, seal);
    Ok(())
}

/// Narrows the visit to its class, if it has one. A key that opens nothing never leaves the visit as wide as it was.
async fn check_class_and_code(
    app: &App,
    visit: &mut Visit,
    shown: &Shown,
    path: &str,
) -> Result<Option<Response>, AppError> {
    let gate = &app.gate;
    let (mut may_pass, mut key) = (gate.is_passed_by(shown.pass.as_deref()), shown.class.clone());
    let mut is_guess = false;
    if let Some(bearer) = &shown.bearer {
        let is_key = bearer.parse::<LinkKey>().is_ok();
        // Anything else may be meant for a proxy in front.
        if is_key || !may_pass {
            gate.limits.may_guess(visit)?;
            if gate.is_code(bearer) {
                may_pass = true;
            } else if is_key {
                (key, is_guess) = (Some(bearer.clone()), true);
            } else {
                gate.limits.guessed_wrong(visit);
            }
        }
    }
    if let Some(key) = key {
        let class = match key.parse() {
            Ok(key) => app.class_behind(key).await?,
            Err(_) => None,
        };
        // The teacher's own pages stay theirs while they try the link.
        let is_teaching = path.starts_with("/classes") && class.as_ref().is_some_and(|it| it.teacher == visit.visitor);
        match class {
            _ if is_teaching => {}
            Some(class) if class.seconds_left > 0 => {
                // A link made under another code is worth no more than that code.
                may_pass |= gate.is_passed_by(class.allowance.pass.as_deref());
                app.seat_in(class, visit).await?;
            }
            class => {
                if is_guess && class.is_none() {
                    gate.limits.guessed_wrong(visit);
                }
                return Ok(Some(classes::ended(visit)));
            }
        }
    }
    Ok((!may_pass).then(|| code::ask(visit, path).into_response()))
}
