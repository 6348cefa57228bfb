//! A collection's quality report, as a page and as CSV.

use axum::{
    extract::{Path, State},
    response::{Html, IntoResponse},
};
use collex_frontend::views::curator::{self as views, record_path};
use collex_protocol::{Collection, CollectionName, Quality};
use collex_publish::Sheet;

use super::listed;
use crate::{App, Shared, error::AppError, exporting::attachment, visit::Visit};

const COLUMNS: [&str; 6] = ["problem", "id", "title", "detail", "other_id", "edit_page"];

async fn report(app: &App, name: CollectionName) -> Result<(Collection, Quality), AppError> {
    let listed = app.curating(move |catalog| listed(catalog, &name)).await?;
    Ok((listed.collection, app.search.quality(listed.key).await?))
}

pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    Path(name): Path<CollectionName>,
) -> Result<Html<String>, AppError> {
    let (collection, quality) = report(&app, name).await?;
    Ok(Html(views::quality_page(&visit.site, &collection, &quality)))
}

pub async fn download(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Path(name): Path<CollectionName>,
) -> Result<impl IntoResponse, AppError> {
    let (Collection { name, .. }, quality) = report(&app, name).await?;
    let head = attachment(name.as_str(), "-quality.csv", "text/csv; charset=utf-8");
    let write = move || {
        let mut sheet = Sheet::new(&COLUMNS);
        for flaw in &quality.flaws {
            let problem = site.text(&format!("curator-flaw-{}", flaw.kind.name()));
            let page = site.absolute(&record_path(&site, &name, &flaw.id));
            let other = flaw.twin.as_ref().map_or("", |twin| twin.id.as_str());
            sheet.row([&problem, flaw.id.as_str(), &flaw.title, &flaw.detail, other, &page]);
        }
        sheet.take()
    };
    Ok((head, app.catalog.run(move |_| write()).await))
}
