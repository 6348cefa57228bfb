//! Read-only links: the preview, the page that a reader gets, and the owner's overview.

use axum::{
    Form, Router,
    extract::{Path, State},
    http::header::CONTENT_TYPE,
    middleware::map_response,
    response::{Html, IntoResponse, Redirect},
    routing::{get, post},
};
use chrono::Utc;
use collex_frontend::views::lists::{SharedPage, shared_chat_page, shared_list_page, shares_page};
use collex_pictures::PictureSize;
use collex_protocol::{LinkKey, PictureHash, ShareSource};

use crate::{
    Shared,
    error::AppError,
    sharing::{OpenShare, ShareWish, SharedContent, unlisted},
    visit::Visit,
};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/shares", get(all).post(preview))
        .route("/shares/{key}/publish", post(publish))
        .route("/shares/{key}/delete", post(withdraw))
        .route("/shared/{key}", get(show))
        .route("/shared/{key}/copy", post(copy))
        .route("/shared/{key}/photos/{hash}", get(photo))
        .route_layer(map_response(unlisted))
}

async fn all(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    Ok(Html(shares_page(&visit.site, &app.shares(&visit).await?, Utc::now().timestamp())))
}

async fn preview(State(app): State<Shared>, visit: Visit, Form(wish): Form<ShareWish>) -> Result<Redirect, AppError> {
    Ok(Redirect::to(&visit.site.shared(&app.preview_share(&visit, wish).await?)))
}

async fn publish(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Redirect, AppError> {
    app.publish_share(&visit, &key).await?;
    Ok(Redirect::to(&visit.site.shared(&key)))
}

async fn withdraw(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Redirect, AppError> {
    let share = app.withdraw_share(&visit, key).await?;
    Ok(Redirect::to(&match &share.of {
        _ if share.published => visit.site.path("/shares"),
        ShareSource::List(list) => visit.site.list(list),
        ShareSource::Chat(chat) => visit.site.chat(chat),
    }))
}

async fn show(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Html<String>, AppError> {
    let (site, OpenShare { own, content }) = (&visit.site, app.shared(&visit, &key).await?);
    let link = own.as_ref().map(|_| app.shared_link(&visit, &site.shared(&key)));
    let page = SharedPage { key: &key, own: own.as_ref().zip(link.as_ref()) };
    Ok(Html(match &content {
        SharedContent::List(open) => shared_list_page(site, &page, &open.list, &open.records),
        SharedContent::Chat(chat) => shared_chat_page(site, &page, chat),
    }))
}

async fn copy(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Redirect, AppError> {
    Ok(Redirect::to(&visit.site.list(&app.copy_shared(&visit, &key).await?.list.id)))
}

/// Only as small as it was previewed.
async fn photo(
    State(app): State<Shared>,
    visit: Visit,
    Path((key, hash)): Path<(LinkKey, PictureHash)>,
) -> Result<impl IntoResponse, AppError> {
    const MISSING: AppError = AppError::NotFound("picture");
    let SharedContent::Chat(chat) = app.shared(&visit, &key).await?.content else { return Err(MISSING) };
    chat.turns.iter().find(|turn| turn.question.photo.as_ref() == Some(&hash)).ok_or(MISSING)?;
    let file = tokio::fs::read(app.visitors.uploads().path(&hash, PictureSize::Thumbnail)).await;
    Ok(([(CONTENT_TYPE, "image/jpeg")], file.map_err(|_| MISSING)?))
}
