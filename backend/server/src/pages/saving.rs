//! The save button. One press saves to the latest list; what follows offers another list instead, or to undo it.

use axum::{
    Json, Router,
    extract::State,
    http::{HeaderMap, Uri, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use collex_frontend::{Site, views::lists::SavedView};
use collex_protocol::{ChangeNumber, List, ListId, RecordPath};
use collex_visitors::{Edited, ListEdit, ListError, VisitorId, Visitors};
use serde::{Deserialize, Serialize};

use crate::{
    Shared,
    error::AppError,
    form::{PhotoForm, QueryForm},
    visit::Visit,
};

pub fn routes() -> Router<Shared> {
    Router::new().route("/lists/save", get(show).post(save))
}

#[derive(Deserialize)]
struct Saving {
    record: RecordPath,
    list: Option<ListId>,
    /// Of a new list.
    title: Option<String>,
    /// The saving that this one corrects.
    instead_of: Option<ChangeNumber>,
    /// It is to be on no list after all.
    #[serde(default)]
    undo: bool,
    back: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    record: RecordPath,
    list: Option<ListId>,
    change: Option<ChangeNumber>,
    back: Option<String>,
}

async fn save(
    State(app): State<Shared>,
    visit: Visit,
    headers: HeaderMap,
    PhotoForm { fields, .. }: PhotoForm<Saving>,
) -> Result<Response, AppError> {
    let Saving { record, list, title, instead_of, undo, back } = fields;
    let entries = app.savable(&visit.scope, vec![record.0.clone().into()]).await?;
    let untitled = visit.site.text("list-untitled");
    let place = move |store: &Visitors, visitor: &VisitorId| {
        if undo {
            store.undo_change(visitor, instead_of.ok_or(ListError::NothingToUndo)?)?;
            return Ok((None, None));
        }
        let Edited { list, change } = match list {
            Some(id) => store.edit_list(visitor, &id, ListEdit::Add(entries))?,
            None => store.save_to_list(visitor, title.as_deref(), &untitled, entries)?,
        };
        // Last, so that a refusal loses nothing. If the first list has changed since, the record stays on both.
        let changes = store.undoable_changes(visitor)?;
        match changes.into_iter().find(|earlier| Some(earlier.number) == instead_of) {
            Some(earlier) if earlier.list == list.id => return Ok((Some(list.id), Some(earlier.number))),
            Some(earlier) => _ = store.undo_change(visitor, earlier.number)?,
            None => {}
        }
        Ok((Some(list.id), change.map(|change| change.number)))
    };
    let (list, change) = app.kept(&visit, place).await?;
    let back = back.or_else(|| Some(headers.get(header::REFERER)?.to_str().ok()?.to_owned()));
    let saved = Saved { record, list, change, back: back.and_then(|address| own_page(&visit.site, &address)) };
    if visit.wants_json {
        return Ok(Json(shown(&app, &visit, saved, |view| view.slots()).await?).into_response());
    }
    let query = serde_html_form::to_string(saved).map_err(AppError::internal)?;
    Ok(Redirect::to(&visit.site.path(&format!("/lists/save?{query}"))).into_response())
}

async fn show(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(saved): QueryForm<Saved>,
) -> Result<Html<String>, AppError> {
    shown(&app, &visit, saved, |view| Html(view.page())).await
}

async fn shown<T>(app: &Shared, visit: &Visit, saved: Saved, render: fn(&SavedView) -> T) -> Result<T, AppError> {
    let (site, RecordPath(wanted)) = (&visit.site, saved.record);
    let record = &app.record(&visit.scope, wanted.clone()).await?;
    let lists = app.kept(visit, Visitors::lists).await?;
    // The back button may bring this page up again after the saving was undone.
    let holds_it = |list: &&List| list.entries.iter().any(|entry| entry.record == wanted);
    let list = lists.iter().find(|list| Some(&list.id) == saved.list.as_ref()).filter(holds_it).map(List::summary);
    let lists = &lists.iter().map(List::summary).collect::<Vec<_>>();
    let back = &saved.back.and_then(|address| own_page(site, &address)).unwrap_or_else(|| site.path("/"));
    let change = saved.change.filter(|_| list.is_some());
    Ok(render(&SavedView { site, record, list: list.as_ref(), change, lists, back }))
}

/// The path and query of an address, if a browser would look for them on this site.
fn own_page(site: &Site, address: &str) -> Option<String> {
    let page = address.parse::<Uri>().ok()?.path_and_query()?.to_string();
    let beneath = page.strip_prefix(&site.path("/"))?;
    (!beneath.starts_with(['/', '\\'])).then_some(page)
}
