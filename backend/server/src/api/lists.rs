//! A visitor's lists. Each change replies with the whole list, and with the number that undoes it.

use axum::{
    Json,
    extract::{Path, State, rejection::JsonRejection},
    http::StatusCode,
};
use collex_protocol::{
    ChangeNumber, CollectionName, Hit, List, ListChange, ListEntry, ListId, ListSummary, MAX_LIST_ENTRIES, RecordId,
    RecordRef,
};
use collex_visitors::{Edited, ListEdit, ListError, Visitors};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Shared, error::AppError, lists::OpenList, visit::Visit};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(all, create))
        .routes(routes!(show, rename, delete))
        .routes(routes!(add))
        .routes(routes!(annotate, remove))
        .routes(routes!(order))
        .routes(routes!(changes))
        .routes(routes!(undo))
}

#[derive(Serialize, ToSchema)]
pub struct WholeList {
    id: ListId,
    title: String,
    /// Seconds since 1970.
    updated: i64,
    entries: Vec<NotedHit>,
    /// What this request did, or null if it changed nothing.
    change: Option<ListChange>,
}

#[derive(Serialize, ToSchema)]
pub struct NotedHit {
    #[serde(flatten)]
    hit: Hit,
    note: String,
}

pub fn noted_hits(OpenList { list, records }: &OpenList) -> Vec<NotedHit> {
    let entries = list.entries.iter().zip(records);
    entries.map(|(entry, record)| NotedHit { hit: record.hit(None), note: entry.note.clone() }).collect()
}

fn whole(open: OpenList, change: Option<ListChange>) -> Json<WholeList> {
    let (entries, List { id, title, updated, .. }) = (noted_hits(&open), open.list);
    Json(WholeList { id, title, updated, entries, change })
}

pub async fn edited(app: &Shared, visit: &Visit, Edited { list, change }: Edited) -> Result<Json<WholeList>, AppError> {
    Ok(whole(app.open_list(&visit.scope, list).await?, change))
}

async fn edit(app: &Shared, visit: &Visit, id: &ListId, edit: ListEdit) -> Result<Json<WholeList>, AppError> {
    edited(app, visit, app.edit_list(visit, id, edit).await?).await
}

/// Lists the visitor's lists.
#[utoipa::path(get, path = "/api/lists",
    responses((status = OK, description = "The one changed last comes first", body = Vec<ListSummary>)))]
async fn all(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<ListSummary>>, AppError> {
    Ok(Json(app.lists(&visit).await?.iter().map(List::summary).collect()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewList {
    title: String,
    #[serde(default)]
    entries: Vec<ListEntry>,
}

/// Makes a list.
#[utoipa::path(post, path = "/api/lists", request_body = NewList,
    responses((status = CREATED, description = "The list", body = WholeList)))]
async fn create(
    State(app): State<Shared>,
    visit: Visit,
    body: Result<Json<NewList>, JsonRejection>,
) -> Result<(StatusCode, Json<WholeList>), AppError> {
    let Json(NewList { title, entries }) = body?;
    let entries = app.savable(&visit.scope, entries).await?;
    let made = app.kept(&visit, move |store, visitor| store.create_list(visitor, &title, entries)).await?;
    Ok((StatusCode::CREATED, edited(&app, &visit, made).await?))
}

/// Reads a list.
///
/// Records that have been hidden or deleted are left out.
#[utoipa::path(get, path = "/api/lists/{list}", params(("list" = String, Path, description = "A list's id")),
    responses((status = OK, description = "The list", body = WholeList)))]
async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<ListId>) -> Result<Json<WholeList>, AppError> {
    Ok(whole(app.list(&visit, &id).await?, None))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ListRenaming {
    title: String,
}

/// Renames a list.
#[utoipa::path(patch, path = "/api/lists/{list}", params(("list" = String, Path, description = "A list's id")),
    request_body = ListRenaming, responses((status = OK, description = "The list", body = WholeList)))]
async fn rename(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    body: Result<Json<ListRenaming>, JsonRejection>,
) -> Result<Json<WholeList>, AppError> {
    edit(&app, &visit, &id, ListEdit::Rename(body?.0.title)).await
}

/// Deletes a list.
///
/// Its links are withdrawn, and stay so if this is undone.
#[utoipa::path(delete, path = "/api/lists/{list}", params(("list" = String, Path, description = "A list's id")),
    responses((status = OK, description = "The change, which can be undone", body = ListChange)))]
async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<ListId>) -> Result<Json<ListChange>, AppError> {
    Ok(Json(app.kept(&visit, move |store, visitor| store.delete_list(visitor, &id)).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ListAdditions {
    entries: Vec<ListEntry>,
}

/// Adds records to the end of a list.
///
/// One that is there already keeps its place and its note. If one does not exist, none is added.
#[utoipa::path(post, path = "/api/lists/{list}/entries", params(("list" = String, Path, description = "A list's id")),
    request_body = ListAdditions, responses((status = OK, description = "The list", body = WholeList)))]
async fn add(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    body: Result<Json<ListAdditions>, JsonRejection>,
) -> Result<Json<WholeList>, AppError> {
    let entries = app.savable(&visit.scope, body?.0.entries).await?;
    edit(&app, &visit, &id, ListEdit::Add(entries)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ListNote {
    /// An empty one removes it.
    note: String,
}

/// Sets the note of a record on a list.
#[utoipa::path(patch, path = "/api/lists/{list}/entries/{collection}/{id}",
    params(("list" = String, Path, description = "A list's id"),
        ("collection" = String, Path, description = "The record's collection"),
        ("id" = String, Path, description = "The record's id")),
    request_body = ListNote, responses((status = OK, description = "The list", body = WholeList)))]
async fn annotate(
    State(app): State<Shared>,
    visit: Visit,
    Path((list, collection, id)): Path<(ListId, CollectionName, RecordId)>,
    body: Result<Json<ListNote>, JsonRejection>,
) -> Result<Json<WholeList>, AppError> {
    edit(&app, &visit, &list, ListEdit::Annotate(RecordRef { collection, id }, body?.0.note)).await
}

/// Removes a record from a list.
#[utoipa::path(delete, path = "/api/lists/{list}/entries/{collection}/{id}",
    params(("list" = String, Path, description = "A list's id"),
        ("collection" = String, Path, description = "The record's collection"),
        ("id" = String, Path, description = "The record's id")),
    responses((status = OK, description = "The list", body = WholeList)))]
async fn remove(
    State(app): State<Shared>,
    visit: Visit,
    Path((list, collection, id)): Path<(ListId, CollectionName, RecordId)>,
) -> Result<Json<WholeList>, AppError> {
    edit(&app, &visit, &list, ListEdit::Remove(RecordRef { collection, id })).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ListOrder {
    records: Vec<RecordRef>,
}

/// Reorders a list.
///
/// The records that are named take each other's places, so that they come in this order. Any others stay where they are.
#[utoipa::path(put, path = "/api/lists/{list}/order", params(("list" = String, Path, description = "A list's id")),
    request_body = ListOrder, responses((status = OK, description = "The list", body = WholeList)))]
async fn order(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    body: Result<Json<ListOrder>, JsonRejection>,
) -> Result<Json<WholeList>, AppError> {
    let Json(ListOrder { records }) = body?;
    if records.len() > MAX_LIST_ENTRIES {
        return Err(ListError::Full.into());
    }
    edit(&app, &visit, &id, ListEdit::Order(records)).await
}

/// Lists what can be undone.
///
/// That is the last change of each list, also of a deleted one.
#[utoipa::path(get, path = "/api/lists/changes",
    responses((status = OK, description = "Latest first", body = Vec<ListChange>)))]
async fn changes(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<ListChange>>, AppError> {
    Ok(Json(app.kept(&visit, Visitors::undoable_changes).await?))
}

/// Undoes a list's last change.
///
/// The one before it can be undone next.
#[utoipa::path(post, path = "/api/lists/changes/{change}/undo",
    params(("change" = i64, Path, description = "A change's number")),
    responses((status = NO_CONTENT, description = "Undone")))]
async fn undo(State(app): State<Shared>, visit: Visit, Path(change): Path<i64>) -> Result<StatusCode, AppError> {
    app.kept(&visit, move |store, visitor| store.undo_change(visitor, ChangeNumber(change))).await?;
    Ok(StatusCode::NO_CONTENT)
}
