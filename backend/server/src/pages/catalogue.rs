//! The pages of collections and records.

use std::time::Duration;

use axum::{
    extract::{Path, Query, State},
    response::Html,
};
use collex_catalog::Scope;
use collex_frontend::views::{self, Paging};
use collex_protocol::{CollectionName, Record, RecordRef, SearchMode};
use collex_search::Likeness;
use serde::Deserialize;

use crate::{Shared, error::AppError, visit::Visit};

/// Fills the last row of a grid with two to six columns.
pub const PAGE_SIZE: usize = 60;
const SIMILAR_SHOWN: usize = 5;
/// A record's page does not wait longer than this for its look-alikes and connections.
const SIMILAR_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub struct PageNumber {
    page: Option<u16>,
}

impl PageNumber {
    pub fn get(&self) -> usize {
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
        Ok(Html(views::collection_page(&site, &listed.collection, &records, Paging { page, pages, open_ended: false })))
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
    let kin = tokio::time::timeout(SIMILAR_PATIENCE, app.connections(&visit.scope, &record));
    let (similar, kin) = tokio::join!(similar(&app, &visit.scope, &record), kin);
    let (similar, kin) = (similar.unwrap_or_default(), kin.ok().and_then(Result::ok).unwrap_or_default());
    Ok(Html(views::record_page(&visit.site, &record, &collection, &similar, &kin)))
}

/// The page is complete without them, so any failure just leaves them out.
async fn similar(app: &Shared, scope: &Scope, record: &Record) -> Option<Vec<Record>> {
    record.pictures.first()?;
    let like = vec![Likeness::Record(record.reference())];
    let query = collex_search::Query { like, mode: SearchMode::Looks, limit: SIMILAR_SHOWN, ..Default::default() };
    let found = tokio::time::timeout(SIMILAR_PATIENCE, app.search.find(scope, query)).await.ok()?.ok()?;
    Some(found.matches.into_iter().filter(|found| !found.nearest).map(|found| found.record).collect())
}
