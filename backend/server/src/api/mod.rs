//! The REST interface. Each handler describes itself, and `description` makes one OpenAPI document of that.

mod catalogue;
mod chats;
mod classes;
mod description;
mod devices;
mod exports;
mod lessons;
mod lists;
mod looking;
mod manual;
mod privacy;
mod shares;
mod state;

pub(crate) use description::QueryOf;
pub(crate) use exports::trail;
use utoipa_axum::router::OpenApiRouter;

use crate::Shared;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .merge(catalogue::routes())
        .merge(chats::routes())
        .merge(devices::routes())
        .merge(exports::routes())
        .merge(classes::routes())
        .merge(lessons::routes())
        .merge(lists::routes())
        .merge(looking::routes())
        .merge(manual::routes())
        .merge(privacy::routes())
        .merge(shares::routes())
        .merge(state::routes())
}
