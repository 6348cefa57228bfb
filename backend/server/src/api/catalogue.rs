//! The catalogue as JSON.

use axum::{
    Json,
    extract::{Path, State},
};
use collex_protocol::{
    Collection, CollectionName, Connection, Count, CountRequest, Hit, Picture, Reason, Record, RecordRef,
    SearchRequest, SearchResults,
};
use serde::Serialize;

use crate::{
    Shared,
    error::AppError,
    form::{PhotoForm, QueryForm},
    visit::Visit,
};

pub async fn collections(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<Collection>>, AppError> {
    app.collections(&visit.scope).await.map(Json)
}

pub async fn collection(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
) -> Result<Json<Collection>, AppError> {
    app.collection(&visit.scope, name).await.map(Json)
}

/// A record has the shape of a search hit, so that a client reads both alike.
#[derive(Serialize)]
pub struct WholeRecord {
    #[serde(flatten)]
    hit: Hit,
    pictures: Vec<Picture>,
}

pub async fn record(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Json<WholeRecord>, AppError> {
    let record = app.record(&visit.scope, wanted).await?;
    Ok(Json(WholeRecord { hit: record.hit(None), pictures: record.pictures }))
}

#[derive(Serialize)]
pub struct Kin {
    #[serde(flatten)]
    hit: Hit,
    reason: Reason,
}

pub async fn connections(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Json<Vec<Kin>>, AppError> {
    let record = app.record(&visit.scope, wanted).await?;
    let kin =
        |(other, Connection { found, reason }): (Record, _)| Kin { hit: other.hit(found.picture.as_ref()), reason };
    Ok(Json(app.connections(&visit.scope, &record).await?.into_iter().map(kin).collect()))
}

pub async fn count(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(request): QueryForm<CountRequest>,
) -> Result<Json<Count>, AppError> {
    Ok(Json(app.search.count(&visit.scope, request).await?))
}

pub async fn search(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<Json<SearchResults>, AppError> {
    Ok(Json(app.search.respond(&visit.scope, request, None).await?))
}

pub async fn search_by_photo(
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
    Ok(Json(app.search.respond(&visit.scope, request, photo).await?))
}
