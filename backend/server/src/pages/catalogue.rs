//! The pages of collections and records, and the search page.

use std::time::Duration;

use axum::{
    extract::{Path, Query, State},
    http::StatusCode,
    response::Html,
};
use bytes::Bytes;
use collex_catalog::Scope;
use collex_frontend::views::{self, Paging, SearchOutcome, SearchPage};
use collex_protocol::{CollectionName, Fit, Record, RecordRef, SearchMode, SearchRequest};
use collex_search::{Likeness, Match};
use serde::Deserialize;

use crate::{
    Shared,
    error::AppError,
    form::{PhotoForm, QueryForm},
    visit::Visit,
};

/// Fills the last row of a grid with two to six columns.
const PAGE_SIZE: usize = 60;
const SEARCH_PAGE_SIZE: usize = 30;
const SIMILAR_SHOWN: usize = 5;
/// A record's page does not wait longer than this for its look-alikes.
const SIMILAR_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub struct PageNumber {
    page: Option<u16>,
}

impl PageNumber {
    fn get(&self) -> usize {
        self.page.unwrap_or(1).max(1).into()
    }
}

pub async fn collections(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    Ok(Html(views::collections_page(&visit.site, &app.collections(&visit.scope).await?)))
}

pub async fn collection(
    State(app): State<Shared>,
    Visit { scope, site, .. }: Visit,
    Path(name): Path<CollectionName>,
    Query(page): Query<PageNumber>,
) -> Result<Html<String>, AppError> {
    let render = move |catalog: &collex_catalog::Catalog| {
        let listing = catalog.listing(&scope)?;
        let listed =
            listing.iter().find(|listed| listed.collection.name == name).ok_or(AppError::NotFound("collection"))?;
        let pages = (listed.collection.records as usize).div_ceil(PAGE_SIZE).max(1);
        let page = page.get().min(pages);
        let records = catalog.page(&scope, listed.key, ((page - 1) * PAGE_SIZE) as u32, PAGE_SIZE as u32)?;
        Ok(Html(views::collection_page(&site, &listed.collection, &records, Paging { page, pages })))
    };
    app.catalog.run(render).await
}

pub async fn record(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Html<String>, AppError> {
    let record = app.record(&visit.scope, wanted).await?;
    let collection = app.collection(&visit.scope, record.collection.clone()).await?;
    let similar = similar(&app, &visit.scope, &record).await.unwrap_or_default();
    Ok(Html(views::record_page(&visit.site, &record, &collection, &similar)))
}

/// The page is complete without them, so any failure just leaves them out.
async fn similar(app: &Shared, scope: &Scope, record: &Record) -> Option<Vec<Record>> {
    record.pictures.first()?;
    let like = vec![Likeness::Record(record.reference())];
    let query = collex_search::Query { like, mode: SearchMode::Looks, limit: SIMILAR_SHOWN, ..Default::default() };
    let found = tokio::time::timeout(SIMILAR_PATIENCE, app.search.find(scope, query)).await.ok()?.ok()?;
    Some(found.matches.into_iter().filter(|found| !found.nearest).map(|found| found.record).collect())
}

pub async fn search(
    State(app): State<Shared>,
    visit: Visit,
    Query(page): Query<PageNumber>,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<(StatusCode, Html<String>), AppError> {
    search_page(&app, &visit, request, None, page.get()).await
}

pub async fn search_by_photo(
    State(app): State<Shared>,
    visit: Visit,
    form: PhotoForm<SearchRequest>,
) -> Result<(StatusCode, Html<String>), AppError> {
    search_page(&app, &visit, form.fields, form.photo, 1).await
}

async fn search_page(
    app: &Shared,
    visit: &Visit,
    request: SearchRequest,
    photo: Option<Bytes>,
    page: usize,
) -> Result<(StatusCode, Html<String>), AppError> {
    let asked = request.q.is_some() || photo.is_some() || request.collection.is_some();
    let outcome = if asked { Some(find(app, &visit.scope, &request, photo, page).await) } else { None };
    let mut status = StatusCode::OK;
    let outcome = outcome.map(|outcome| {
        outcome.map_err(|error| {
            status = error.status();
            error.message(visit.site.locale)
        })
    });
    let collections = &app.collections(&visit.scope).await?;
    let page = SearchPage { request: &request, collections, status: &app.agent.status(), outcome };
    Ok((status, Html(views::search_page(&visit.site, &page))))
}

async fn find(
    app: &Shared,
    scope: &Scope,
    request: &SearchRequest,
    photo: Option<Bytes>,
    page: usize,
) -> Result<SearchOutcome, AppError> {
    let query = collex_search::Query {
        offset: (page - 1) * SEARCH_PAGE_SIZE,
        limit: SEARCH_PAGE_SIZE,
        ..collex_search::Query::from_request(request.clone(), photo)
    };
    let found = app.search.find(scope, query).await?;
    // Look-alikes have no end, so only records that have the words are paged.
    let pages = (found.total.unwrap_or(0) as usize).div_ceil(SEARCH_PAGE_SIZE).max(page);
    let (nearest, matches): (Vec<_>, Vec<_>) =
        found.matches.into_iter().partition(|one| one.nearest || found.fit == Fit::Nearest);
    let cards = |matches: Vec<Match>| matches.into_iter().map(|one| (one.record, one.picture)).collect();
    Ok(SearchOutcome {
        matches: cards(matches),
        nearest: cards(nearest),
        total: found.total,
        paging: Paging { page, pages },
    })
}
