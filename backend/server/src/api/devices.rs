//! Linking another device, so that two cookies reach the same lists, chats and lessons.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use collex_protocol::LinkKey;
use collex_visitors::{DEVICE_LINK_MINUTES, Visitors};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Shared, error::AppError, visit::Visit};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(count, disconnect))
        .routes(routes!(leave))
        .routes(routes!(make_link))
        .routes(routes!(link))
}

#[derive(Serialize, ToSchema)]
struct LinkedDevices {
    /// Not counting this one.
    others: u32,
}

/// Counts the linked devices.
#[utoipa::path(get, path = "/api/devices", responses((status = OK, description = "Their number", body = LinkedDevices)))]
async fn count(State(app): State<Shared>, visit: Visit) -> Result<Json<LinkedDevices>, AppError> {
    Ok(Json(LinkedDevices { others: app.kept(&visit, Visitors::other_devices).await? }))
}

/// Disconnects all other devices.
///
/// They are left with nothing, and an unused device link stops working.
#[utoipa::path(delete, path = "/api/devices", responses((status = NO_CONTENT, description = "Disconnected")))]
async fn disconnect(State(app): State<Shared>, visit: Visit) -> Result<StatusCode, AppError> {
    app.on_device(&visit, Visitors::disconnect_other_devices).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Disconnects this device.
///
/// It is left with nothing, unless no other is linked.
#[utoipa::path(post, path = "/api/devices/leave", responses((status = NO_CONTENT, description = "Disconnected")))]
async fn leave(State(app): State<Shared>, visit: Visit) -> Result<StatusCode, AppError> {
    app.on_device(&visit, Visitors::disconnect_device).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct DeviceLink {
    key: LinkKey,
    /// The page that asks the other browser to confirm.
    address: String,
    /// How long it is good for.
    minutes: u32,
}

/// Makes a link for another device.
///
/// It works once, replaces any earlier one, and cannot be read again.
#[utoipa::path(post, path = "/api/devices/links",
    responses((status = CREATED, description = "The link", body = DeviceLink)))]
async fn make_link(State(app): State<Shared>, visit: Visit) -> Result<(StatusCode, Json<DeviceLink>), AppError> {
    let (key, link) = app.new_device_link(&visit).await?;
    Ok((StatusCode::CREATED, Json(DeviceLink { key, address: link.address, minutes: DEVICE_LINK_MINUTES })))
}

/// Uses a device link.
///
/// From then on this cookie and the link's maker reach everything that either had.
#[utoipa::path(post, path = "/api/devices/links/{key}", params(("key" = String, Path, description = "The link's key")),
    responses((status = NO_CONTENT, description = "Linked")))]
async fn link(State(app): State<Shared>, visit: Visit, Path(key): Path<LinkKey>) -> Result<StatusCode, AppError> {
    app.on_device(&visit, move |store, device| store.link_device(device, &key)).await?;
    Ok(StatusCode::NO_CONTENT)
}
