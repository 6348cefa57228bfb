//! A collection's quality report, as a page and as CSV.

use axum::{
    extract::{Path, State},
    response::{Html, IntoResponse},
};
use collex_frontend::views::curator::{self as views, record_path};
use collex_protocol::{Collection, CollectionName, Quality};
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{attachment, listed};
use crate::{App, Shared, error::AppError, visit::Visit};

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
    let origin = site.origin.clone();
    let head = attachment(&name, "-quality.csv", "text/csv; charset=utf-8");
    let write = move || -> Result<Vec<u8>, csv::Error> {
        // Excel takes a file without this mark for the system's own encoding.
        let mut table = WriterBuilder::new()
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        table.write_record(COLUMNS)?;
        for flaw in &quality.flaws {
            let problem = site.text(&format!("curator-flaw-{}", flaw.kind.name()));
            let page = format!("{origin}{}", record_path(&site, &name, &flaw.id));
            let other = flaw.twin.as_ref().map_or("", |twin| twin.id.as_str());
            table.write_record([&problem, flaw.id.as_str(), &flaw.title, &flaw.detail, other, &page].map(as_text))?;
        }
        table.into_inner().map_err(|error| error.into_error().into())
    };
    Ok((head, app.catalog.run(move |_| write()).await.map_err(AppError::internal)?))
}

/// A spreadsheet runs `=…` as a formula, and makes a number or date of `007` or `3-4`. An apostrophe stops both.
fn as_text(cell: &str) -> String {
    let is_safe = cell.is_empty() || cell.starts_with(char::is_alphabetic);
    // Where a spreadsheet separates by semicolons or tabs, it would start a cell there.
    let cell = cell.replace(';', ",").replace(char::is_control, " ");
    if is_safe { cell } else { format!("'{cell}") }
}
