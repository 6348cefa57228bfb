//! Linking and disconnecting devices. Opening a device link changes nothing; only its form does.

use axum::{
    Router,
    extract::{Path, State},
    middleware::map_response,
    response::{Html, Redirect},
    routing::{get, post},
};
use collex_frontend::views::{
    SharedLink,
    lists::{device_link_page, devices_page},
};
use collex_protocol::LinkKey;
use collex_visitors::{DEVICE_LINK_MINUTES, Visitors};

use crate::{Shared, error::AppError, sharing::unlisted, visit::Visit};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/devices", get(show).post(make_link))
        .route("/devices/disconnect", post(disconnect))
        .route("/devices/leave", post(leave))
        .route("/devices/{key}", get(ask).post(link))
        .route_layer(map_response(unlisted))
}

async fn show(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    page(&app, &visit, None).await
}

/// There is no address to send the browser on to, since the key is not stored.
async fn make_link(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    let (_, link) = app.new_device_link(&visit).await?;
    page(&app, &visit, Some(&link)).await
}

async fn page(app: &Shared, visit: &Visit, link: Option<&SharedLink>) -> Result<Html<String>, AppError> {
    visit.not_for_pupils()?;
    let others = app.kept(visit, Visitors::other_devices).await?;
    Ok(Html(devices_page(&visit.site, others, link.map(|link| (link, DEVICE_LINK_MINUTES)))))
}

async fn ask(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Html<String>, AppError> {
    visit.not_for_pupils()?;
    let page = device_link_page(&visit.site, &key);
    app.kept(&visit, move |store, visitor| store.check_device_link(visitor, &key)).await?;
    Ok(Html(page))
}

async fn link(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<Redirect, AppError> {
    app.on_device(&visit, move |store, device| store.link_device(device, &key)).await?;
    Ok(Redirect::to(&visit.site.path("/lists")))
}

async fn disconnect(State(app): State<Shared>, visit: Visit) -> Result<Redirect, AppError> {
    app.on_device(&visit, Visitors::disconnect_other_devices).await?;
    Ok(Redirect::to(&visit.site.path("/devices")))
}

async fn leave(State(app): State<Shared>, visit: Visit) -> Result<Redirect, AppError> {
    app.on_device(&visit, Visitors::disconnect_device).await?;
    Ok(Redirect::to(&visit.site.path("/lists")))
}
