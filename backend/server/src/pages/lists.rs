//! The pages of a visitor's lists, and their forms.

use axum::{
    Form, Router,
    extract::{Path, State},
    response::{Html, Redirect},
    routing::{get, post},
};
use chrono::Utc;
use collex_frontend::views::lists::{EntryWish, ListPage, ListPreview, list_page, lists_page};
use collex_protocol::{ChangeNumber, ListChangeKind, ListId, RecordPath};
use collex_visitors::{ListEdit, ListError, Visitors};
use serde::{Deserialize, Serialize};

use crate::{Shared, error::AppError, form::QueryForm, lists::OpenList, visit::Visit};

const COVERS: usize = 3;
/// How far into a list its covers are looked for.
const COVER_CANDIDATES: usize = 6;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/lists", get(all).post(create))
        .route("/lists/undo", post(undo))
        .route("/lists/{list}", get(show))
        .route("/lists/{list}/entries", post(arrange))
        .route("/lists/{list}/rename", post(rename))
        .route("/lists/{list}/delete", post(delete))
}

async fn all(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    let mut previews = vec![];
    for list in app.lists(&visit).await? {
        let first = list.entries.iter().take(COVER_CANDIDATES).map(|entry| entry.record.clone()).collect();
        let records = app.records(&visit.scope, first).await?;
        let covers = records.iter().filter_map(|record| record.picture(None).cloned()).take(COVERS).collect();
        previews.push(ListPreview { list: list.summary(), covers });
    }
    let mut deleted = app.kept(&visit, Visitors::undoable_changes).await?;
    deleted.retain(|change| change.kind == ListChangeKind::Deleted);
    Ok(Html(lists_page(&visit.site, &previews, &deleted, Utc::now().timestamp())))
}

/// What a form tells the page that it leads back to.
#[derive(Serialize, Deserialize)]
struct Arrival {
    at: Option<usize>,
    on: Option<EntryWish>,
    undone: Option<bool>,
}

async fn show(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    QueryForm(arrival): QueryForm<Arrival>,
) -> Result<Html<String>, AppError> {
    let OpenList { list, records } = &app.list(&visit, &id).await?;
    let changes = app.kept(&visit, Visitors::undoable_changes).await?;
    let change = changes.iter().find(|change| change.list == id);
    let (is_undone, focus) = (arrival.undone == Some(true), arrival.at.zip(arrival.on));
    Ok(Html(list_page(&visit.site, &ListPage { list, records, change, is_undone, focus })))
}

#[derive(Deserialize)]
struct Titling {
    title: String,
}

async fn create(State(app): State<Shared>, visit: Visit, Form(form): Form<Titling>) -> Result<Redirect, AppError> {
    let made = app.kept(&visit, move |store, visitor| store.create_list(visitor, &form.title, vec![])).await?;
    Ok(Redirect::to(&visit.site.list(&made.list.id)))
}

async fn rename(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    Form(form): Form<Titling>,
) -> Result<Redirect, AppError> {
    app.edit_list(&visit, &id, ListEdit::Rename(form.title)).await?;
    Ok(Redirect::to(&visit.site.list(&id)))
}

async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<ListId>) -> Result<Redirect, AppError> {
    app.kept(&visit, move |store, visitor| store.delete_list(visitor, &id)).await?;
    Ok(Redirect::to(&visit.site.path("/lists")))
}

#[derive(Deserialize)]
struct Arranging {
    record: RecordPath,
    wish: EntryWish,
    #[serde(default)]
    note: String,
}

async fn arrange(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ListId>,
    Form(Arranging { record: RecordPath(record), wish, note }): Form<Arranging>,
) -> Result<Redirect, AppError> {
    // Neighbours are those on the page, whatever hidden records lie between them.
    let shown: Vec<_> = app.list(&visit, &id).await?.list.entries.into_iter().map(|entry| entry.record).collect();
    let from = shown.iter().position(|other| *other == record).ok_or(ListError::NoSuchEntry)?;
    let moved = |to: usize| {
        let mut order = shown.clone();
        order.remove(from);
        order.insert(to, record.clone());
        (ListEdit::Order(order), to, wish)
    };
    let (edit, at, on) = match wish {
        EntryWish::Top => moved(0),
        EntryWish::Up => moved(from.saturating_sub(1)),
        EntryWish::Down => moved((from + 1).min(shown.len() - 1)),
        EntryWish::Note => (ListEdit::Annotate(record, note), from, wish),
        // Not on the next remove button, where a held key would empty the list.
        EntryWish::Remove => (ListEdit::Remove(record), from.min(shown.len().saturating_sub(2)), EntryWish::Note),
    };
    app.edit_list(&visit, &id, edit).await?;
    let arrival = serde_html_form::to_string(Arrival { at: Some(at), on: Some(on), undone: None });
    Ok(Redirect::to(&format!("{}?{}", visit.site.list(&id), arrival.map_err(AppError::internal)?)))
}

#[derive(Deserialize)]
struct Undoing {
    change: ChangeNumber,
}

async fn undo(State(app): State<Shared>, visit: Visit, Form(form): Form<Undoing>) -> Result<Redirect, AppError> {
    Ok(Redirect::to(&match app.kept(&visit, move |store, visitor| store.undo_change(visitor, form.change)).await? {
        Some(list) => format!("{}?undone=true", visit.site.list(&list.id)),
        None => visit.site.path("/lists"),
    }))
}
