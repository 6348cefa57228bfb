//! Exports, citations and research trails.

use std::collections::BTreeMap;

use axum::{
    Json,
    extract::{Path, State},
    response::Response,
};
use collex_protocol::{ChatId, ExportFormat, LinkKey, ListId, RecordRef, SearchRequest};
use serde::{Serialize, de::IgnoredAny};
use utoipa::{
    IntoResponses, ToSchema,
    openapi::{self, Content, RefOr, ResponseBuilder},
};
use utoipa_axum::{
    router::{OpenApiRouter, UtoipaMethodRouterExt},
    routes,
};

use super::QueryOf;
use crate::{
    Shared,
    error::AppError,
    exporting::{self, FormatChoice, Wanted},
    form::{PhotoForm, QueryForm},
    photo_limit,
    sharing::SharedContent,
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(of_search, of_search_by_photo).layer(photo_limit()))
        .routes(routes!(of_list))
        .routes(routes!(of_shared_list))
        .routes(routes!(of_record))
        .routes(routes!(citation))
        .routes(routes!(trail))
}

/// The reply of every export.
struct File;

impl IntoResponses for File {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let file = ResponseBuilder::new().description("The file");
        let kinds = ExportFormat::ALL.into_iter().filter_map(|format| format.media_type().split(';').next());
        [("200".into(), kinds.fold(file, |file, kind| file.content(kind, Content::default())).build().into())].into()
    }
}

/// Exports everything that a search finds.
///
/// That is every record that has the words and meets the conditions, however many. If none has the words, or the search
/// is by look, it is the look-alikes that fit, at most 200. `limit` and `offset` play no part.
#[utoipa::path(get, path = "/api/search/export", params(FormatChoice, QueryOf<SearchRequest>), responses(File))]
async fn of_search(
    State(app): State<Shared>,
    visit: Visit,
    wanted: Wanted,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<Response, AppError> {
    app.export_search(&visit, &wanted, request, None).await
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the form")]
struct ExportPhoto {
    /// A picture file.
    #[schema(format = Binary)]
    photo: String,
}

/// Exports the look-alikes of a photo.
#[utoipa::path(post, path = "/api/search/export", params(FormatChoice, QueryOf<SearchRequest>),
    request_body(content = ExportPhoto, content_type = "multipart/form-data"), responses(File))]
async fn of_search_by_photo(
    State(app): State<Shared>,
    visit: Visit,
    wanted: Wanted,
    QueryForm(request): QueryForm<SearchRequest>,
    form: PhotoForm<IgnoredAny>,
) -> Result<Response, AppError> {
    app.export_search(&visit, &wanted, request, form.photo).await
}

/// Exports one of the visitor's lists, with its notes.
#[utoipa::path(get, path = "/api/lists/{list}/export", params(FormatChoice), responses(File))]
async fn of_list(
    State(app): State<Shared>,
    visit: Visit,
    wanted: Wanted,
    Path(id): Path<ListId>,
) -> Result<Response, AppError> {
    app.export_list(&visit, &wanted, app.list(&visit, &id).await?).await
}

/// Exports a shared list, as it was shared.
#[utoipa::path(get, path = "/api/shared/{key}/export", params(FormatChoice), responses(File))]
async fn of_shared_list(
    State(app): State<Shared>,
    visit: Visit,
    wanted: Wanted,
    Path(key): Path<LinkKey>,
) -> Result<Response, AppError> {
    let SharedContent::List(list) = app.shared(&visit, &key).await?.content else {
        return Err(AppError::Invalid("only a list can be exported, and this link is to a chat".into()));
    };
    app.export_list(&visit, &wanted, list).await
}

/// Exports one record.
#[utoipa::path(get, path = "/api/records/{collection}/{id}/export", params(FormatChoice), responses(File))]
async fn of_record(
    State(app): State<Shared>,
    visit: Visit,
    wanted: Wanted,
    Path(record): Path<RecordRef>,
) -> Result<Response, AppError> {
    app.export_record(&visit, &wanted, &app.record(&visit.scope, record).await?).await
}

#[derive(Serialize, ToSchema)]
struct CitationText {
    /// Maker, title, date, collection, number and address, as far as the catalogue has them.
    text: String,
}

/// A record's citation as plain text.
#[utoipa::path(get, path = "/api/records/{collection}/{id}/citation",
    responses((status = OK, description = "The citation", body = CitationText)))]
async fn citation(
    State(app): State<Shared>,
    visit: Visit,
    Path(record): Path<RecordRef>,
) -> Result<Json<CitationText>, AppError> {
    let record = app.record(&visit.scope, record).await?;
    Ok(Json(CitationText { text: exporting::citation(&visit.site, &record) }))
}

/// A chat as a research trail.
///
/// It has the questions, each search with its filters, total and a link that runs it again, the answers, the records
/// used, the models and the date.
#[utoipa::path(get, path = "/api/chats/{chat}/trail",
    responses((status = OK, description = "The trail", content((String = "text/markdown")))))]
pub async fn trail(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<Response, AppError> {
    app.trail(&visit, &id).await
}
