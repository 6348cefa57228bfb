//! The catalogue as JSON.

use axum::{
    Json,
    extract::{Path, State},
};
use bytes::Bytes;
use collex_protocol::{
    Collection, CollectionName, Connection, Count, CountRequest, Hit, Picture, Reason, Record, RecordRef,
    SearchRequest, SearchResults, SearchSource,
};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{
    router::{OpenApiRouter, UtoipaMethodRouterExt},
    routes,
};

use super::QueryOf;
use crate::{
    App, Shared,
    error::AppError,
    form::{PhotoForm, QueryForm},
    monitor::Searched,
    photo_limit,
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(search, search_by_photo).layer(photo_limit()))
        .routes(routes!(count))
        .routes(routes!(collections))
        .routes(routes!(collection))
        .routes(routes!(record))
        .routes(routes!(connections))
}

/// Lists the collections.
#[utoipa::path(get, path = "/api/collections",
    responses((status = OK, description = "Every collection", body = Vec<Collection>)))]
async fn collections(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<Collection>>, AppError> {
    app.collections(&visit.scope).await.map(Json)
}

/// Describes a collection and its fields.
#[utoipa::path(get, path = "/api/collections/{name}",
    responses((status = OK, description = "The collection", body = Collection)))]
async fn collection(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
) -> Result<Json<Collection>, AppError> {
    app.collection(&visit.scope, name).await.map(Json)
}

/// A record has the shape of a search hit, so that a client reads both alike.
#[derive(Serialize, ToSchema)]
struct WholeRecord {
    #[serde(flatten)]
    hit: Hit,
    pictures: Vec<Picture>,
}

/// Gives a record with all its fields and pictures.
///
/// A picture's JPEG is at `/pictures/{hash}/thumbnail`, `…/screen` or `…/full`, of at most 480, 2,048 or 8,192 pixels a
/// side.
#[utoipa::path(get, path = "/api/records/{collection}/{id}",
    responses((status = OK, description = "The record", body = WholeRecord)))]
async fn record(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Json<WholeRecord>, AppError> {
    let record = app.record(&visit.scope, wanted).await?;
    Ok(Json(WholeRecord { hit: record.hit(None), pictures: record.pictures }))
}

/// A record in another collection, and what connects it.
#[derive(Serialize, ToSchema)]
struct Kin {
    #[serde(flatten)]
    hit: Hit,
    reason: Reason,
}

/// Finds a record's kin in other collections.
#[utoipa::path(get, path = "/api/records/{collection}/{id}/connections",
    responses((status = OK, description = "At most 10, each with its reason", body = Vec<Kin>)))]
async fn connections(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Json<Vec<Kin>>, AppError> {
    let record = app.record(&visit.scope, wanted).await?;
    let kin =
        |(other, Connection { found, reason }): (Record, _)| Kin { hit: other.hit(found.picture.as_ref()), reason };
    Ok(Json(app.connections(&visit.scope, &record).await?.into_iter().map(kin).collect()))
}

/// Counts records exactly.
///
/// Without words, it counts all that meet the conditions. `where=FIELD=VALUE` selects one of the groups, and
/// `where=FIELD=` the blanks.
#[utoipa::path(get, path = "/api/count", params(QueryOf<CountRequest>),
    responses((status = OK, description = "The count, with the rule it was made by", body = Count)))]
async fn count(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(request): QueryForm<CountRequest>,
) -> Result<Json<Count>, AppError> {
    let count = app.search.count(&visit.scope, request).await?;
    app.monitor.searched_in(&visit, SearchSource::Rest, Searched::of_count(&count));
    Ok(Json(count))
}

/// Searches by words and by look.
///
/// The reply is what `collex search --json` prints.
#[utoipa::path(get, path = "/api/search", params(QueryOf<SearchRequest>),
    responses((status = OK, description = "One page of hits, best first", body = SearchResults)))]
async fn search(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<Json<SearchResults>, AppError> {
    respond(&app, &visit, request, None).await
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes what `PhotoForm` reads")]
struct SearchForm {
    /// A picture file of at most 50 MB.
    #[schema(nullable = false, format = Binary)]
    photo: Option<String>,
    #[serde(flatten)]
    fields: SearchRequest,
}

/// Searches with a photo.
///
/// The other parameters may be in the form or in the query string. The photo is not kept.
#[utoipa::path(post, path = "/api/search",
    request_body(content = SearchForm, content_type = "multipart/form-data"),
    responses((status = OK, description = "One page of hits, best first", body = SearchResults)))]
async fn search_by_photo(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(query): QueryForm<SearchRequest>,
    PhotoForm { fields, photo }: PhotoForm<SearchRequest>,
) -> Result<Json<SearchResults>, AppError> {
    let request = SearchRequest {
        q: fields.q.or(query.q),
        mode: fields.mode.or(query.mode),
        focus: fields.focus.or(query.focus),
        collection: fields.collection.or(query.collection),
        limit: fields.limit.or(query.limit),
        offset: fields.offset.or(query.offset),
        conditions: [fields.conditions, query.conditions].concat(),
        sort: fields.sort.or(query.sort),
        facets: fields.facets.or(query.facets),
        like: [fields.like, query.like].concat(),
        unlike: [fields.unlike, query.unlike].concat(),
        crop: fields.crop.or(query.crop),
        picture: fields.picture.or(query.picture),
    };
    respond(&app, &visit, request, photo).await
}

async fn respond(
    app: &App,
    visit: &Visit,
    request: SearchRequest,
    photo: Option<Bytes>,
) -> Result<Json<SearchResults>, AppError> {
    let has_photo = photo.is_some();
    let results = app.search.respond(&visit.scope, request.clone(), photo).await?;
    app.monitor.searched_in(visit, SearchSource::Rest, Searched::of_request(&request, has_photo, results.confident));
    Ok(Json(results))
}
