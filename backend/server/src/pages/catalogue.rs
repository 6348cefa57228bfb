//! The pages of collections.

use axum::{
    extract::{Path, Query, State},
    response::Html,
};
use collex_frontend::views::{self, Paging};
use collex_protocol::CollectionName;
use serde::Deserialize;

use crate::{Shared, error::AppError, visit::Visit};

/// Fills the last row of a grid with two to six columns.
pub const PAGE_SIZE: usize = 60;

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
