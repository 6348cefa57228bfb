//! Making and revoking API tokens. Both need the sign-in, so that a token cannot make itself a successor.

use axum::{
    Form,
    extract::State,
    http::StatusCode,
    response::{Html, Redirect},
};
use collex_frontend::{
    Site,
    views::curator::{self as views, TokenRow, TokensPage},
};
use collex_visitors::{Account, ApiToken};
use serde::Deserialize;

use super::{done, session::Session};
use crate::{App, Shared, error::AppError, visit::Visit};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    name: String,
    curates: bool,
}

async fn page(app: &App, site: &Site, page: TokensPage) -> Result<Html<String>, AppError> {
    let tokens = app.account(Account::api_tokens).await?.into_iter();
    let tokens = tokens.map(|ApiToken { name, curates, created }| TokenRow { name, curates, created }).collect();
    Ok(Html(views::tokens_page(site, &TokensPage { tokens, ..page })))
}

pub async fn show(State(app): State<Shared>, visit: Visit, _: Session) -> Result<Html<String>, AppError> {
    page(&app, &visit.site, TokensPage::default()).await
}

/// The reply shows the token, which no later page can.
pub async fn make(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    _: Session,
    Form(Fields { name, curates }): Form<Fields>,
) -> Result<(StatusCode, Html<String>), AppError> {
    let typed = name.clone();
    let (status, shown) = match app.account(move |account| account.new_api_token(&name, curates)).await {
        Ok(token) => (StatusCode::OK, TokensPage { made: Some(token), ..TokensPage::default() }),
        Err(error) => {
            let problem = Some(error.message(site.locale));
            (error.status(), TokensPage { name: typed, problem, ..TokensPage::default() })
        }
    };
    Ok((status, page(&app, &site, shown).await?))
}

pub async fn revoke(
    State(app): State<Shared>,
    visit: Visit,
    _: Session,
    Form(Fields { name, .. }): Form<Fields>,
) -> Result<Redirect, AppError> {
    app.account(move |account| account.revoke_api_token(&name)).await?;
    Ok(done(visit.site.path("/curator/tokens"), "revoked"))
}
