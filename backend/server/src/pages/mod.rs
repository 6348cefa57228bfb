//! The pages, and the forms and fragments that belong to them.

mod catalogue;
mod chat;
mod compare;
mod devices;
mod explore;
mod lists;
mod live;
mod looking;
mod recent_photos;
mod record;
mod saving;
mod shares;
mod start;

use axum::{
    Extension, Router,
    routing::{get, post},
};
pub use recent_photos::RecentPhotos;

use crate::{Shared, photo_limit};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(start::show))
        .route("/sample", post(start::import_sample))
        .route("/progress", get(start::progress))
        .route("/progress/frame", get(start::progress_frame))
        .route("/progress/looking", get(start::progress_of_looking))
        .route("/collections", get(catalogue::collections))
        .route("/collections/{name}", get(catalogue::collection))
        .route("/records/{collection}/{id}", get(record::show).post(looking::at_record))
        .route("/records/{collection}/{id}/zoom", get(record::zoom))
        .route("/uploads/{hash}", get(looking::upload).post(looking::at_upload))
        .merge(crate::lessons::pages())
        .merge(lists::routes())
        .merge(saving::routes())
        .merge(shares::routes())
        .merge(devices::routes())
        .route("/compare", get(compare::show))
        .route("/search", get(explore::show).post(explore::ask).layer(photo_limit()))
        .route("/search/export", get(explore::export))
        .route("/search/narrow", get(explore::narrow))
        .route("/search/photos/{hash}", get(explore::photo))
        .route("/chats", get(chat::list).post(chat::ask).layer(photo_limit()))
        .route("/chats/{chat}", get(chat::show).post(chat::ask).layer(photo_limit()))
        .route("/chats/{chat}/turns/{turn}", get(chat::updates))
        .route("/chats/{chat}/trail", get(crate::api::trail))
        .route("/chats/{chat}/stop", post(chat::stop))
        .route("/chats/{chat}/rename", post(chat::rename))
        .route("/chats/{chat}/delete", post(chat::delete))
        .layer(Extension(start::SampleImport::default()))
}
