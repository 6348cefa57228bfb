//! Exports, citations and trails as pages and REST both give them.

use std::{collections::HashSet, io};

use async_stream::try_stream;
use axum::{
    body::Body,
    extract::{FromRequestParts, OriginalUri},
    http::{HeaderName, header, request::Parts},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use chrono::{DateTime, NaiveDate, Utc};
use collex_catalog::{Catalog, CatalogError, RecordKey, Scope};
use collex_frontend::{Site, views::Exploration};
use collex_protocol::{ChatId, CollectionName, ExportFormat, PictureHash, Record, RecordRef, SearchRequest};
use collex_publish::{Citation, Export, Heading, Imprint, Trail};
use collex_search::{Query, ResultSet};
use futures::Stream;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{App, error::AppError, form::QueryForm, lists::OpenList, visit::Visit};

/// How many records are read and written at a time.
const BATCH: usize = 256;
const MAX_FILE_NAME: usize = 60;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatChoice {
    /// `csv`, `json` (the default), `bibtex`, `ris`, `csl` for CSL-JSON, or `iiif` for a Presentation 3 manifest.
    #[param(value_type = Option<String>, example = "csv")]
    pub format: Option<ExportFormat>,
}

/// The file that a request asks for.
pub struct Wanted {
    format: ExportFormat,
    /// The request's own, which a manifest has as its id.
    address: String,
}

impl<S: Send + Sync> FromRequestParts<S> for Wanted {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let QueryForm(FormatChoice { format }) = QueryForm::from_request_parts(parts, state).await?;
        let Ok(OriginalUri(uri)) = OriginalUri::from_request_parts(parts, state).await;
        let address = uri.path_and_query().map(ToString::to_string).unwrap_or_default();
        Ok(Self { format: format.unwrap_or_default(), address })
    }
}

impl Wanted {
    fn file(&self, name: &str, content: Body) -> Response {
        (attachment(&file_name(name), self.format.file_ending(), self.format.media_type()), content).into_response()
    }
}

/// What an export says of itself.
struct Contents {
    title: String,
    description: String,
    collections: HashSet<CollectionName>,
    has_notes: bool,
}

impl App {
    /// Everything that the search finds, written while it is sent.
    pub(crate) async fn export_search(
        &self,
        visit: &Visit,
        wanted: &Wanted,
        request: SearchRequest,
        photo: Option<Bytes>,
    ) -> Result<Response, AppError> {
        let exploration = Exploration::new(request.clone(), None);
        let found = self.search.find_all(&visit.scope, Query::from_request(request, photo)).await?;
        let ResultSet { records, collections, is_exact, words_only } = found;
        let title = exploration.title(&visit.site);
        // Some formats have no other place to say so.
        let name = match (words_only, is_exact) {
            (true, _) => format!("words-only {title}"),
            (false, true) => title.clone(),
            (false, false) => format!("look-alikes {title}"),
        };
        let mut description = exploration.holdings(&visit.site, is_exact.then_some(records.len() as u64));
        if words_only {
            description = format!("{description} {}", visit.site.text("words-only"));
        }
        let contents =
            Contents { title, description, collections: collections.into_iter().collect(), has_notes: false };
        let export = self.begin_export(visit, wanted, contents).await?;
        let content = Body::from_stream(written(self.catalog.clone(), visit.scope.clone(), records, export));
        Ok(wanted.file(&name, content))
    }

    pub(crate) async fn export_list(
        &self,
        visit: &Visit,
        wanted: &Wanted,
        open: OpenList,
    ) -> Result<Response, AppError> {
        let OpenList { list, records } = open;
        let description = visit.site.locale.counted("records", records.len() as u64);
        let collections = records.iter().map(|record| record.collection.clone()).collect();
        let contents = Contents { title: list.title.clone(), description, collections, has_notes: true };
        let mut export = self.begin_export(visit, wanted, contents).await?;
        let write = move |_: &Catalog| {
            records.iter().zip(&list.entries).for_each(|(record, entry)| export.add(record, &entry.note));
            export.finish()
        };
        Ok(wanted.file(&list.title, self.catalog.run(write).await.into()))
    }

    pub(crate) async fn export_record(
        &self,
        visit: &Visit,
        wanted: &Wanted,
        record: &Record,
    ) -> Result<Response, AppError> {
        let description = cite(&visit.site, record).description();
        let collections = [record.collection.clone()].into();
        let contents = Contents { title: record.title.clone(), description, collections, has_notes: false };
        let mut export = self.begin_export(visit, wanted, contents).await?;
        export.add(record, "");
        let name = format!("{} {}", record.collection, record.identifier());
        Ok(wanted.file(&name, export.finish().into()))
    }

    async fn begin_export(&self, visit: &Visit, wanted: &Wanted, contents: Contents) -> Result<Export, AppError> {
        let Contents { title, description, collections: named, has_notes } = contents;
        if named.is_empty() && wanted.format == ExportFormat::Iiif {
            return Err(AppError::mistake("problem-export-empty"));
        }
        let mut collections = self.collections(&visit.scope).await?;
        collections.retain(|collection| named.contains(&collection.name));
        let (address, imprint) = (visit.site.absolute(&wanted.address), Box::new(Abroad(visit.site.clone())));
        let heading = Heading { title, description, address, date: today(), collections, has_notes, imprint };
        Ok(Export::new(wanted.format, heading))
    }

    pub(crate) async fn trail(&self, visit: &Visit, id: &ChatId) -> Result<Response, AppError> {
        let chat = self.agent.chat(&visit.caller(), id).await?;
        let (models, imprint) = (self.agent.models(), Abroad(visit.site.clone()));
        let head = attachment(&file_name(&chat.summary.title), ".md", "text/markdown; charset=utf-8");
        let write = move |_: &Catalog| {
            let updated = DateTime::from_timestamp(chat.summary.updated, 0).unwrap_or_default().date_naive();
            let (title, turns, shelf) = (&chat.summary.title, &chat.turns, &chat.shelf);
            Trail { title, turns, shelf, models: &models, updated, today: today(), imprint: &imprint }.markdown()
        };
        Ok((head, self.catalog.run(write).await).into_response())
    }
}

/// The next batch is read only when the last has been sent, so a slow reader holds neither memory nor the catalogue. A
/// failure cuts the connection, so that a part is never taken for the whole.
fn written(
    catalog: Catalog,
    scope: Scope,
    records: Vec<RecordKey>,
    export: Export,
) -> impl Stream<Item = io::Result<Vec<u8>>> {
    try_stream! {
        let mut export = export;
        for batch in records.chunks(BATCH) {
            let (scope, batch) = (scope.clone(), batch.to_vec());
            let write = move |catalog: &Catalog| {
                catalog.records(&scope, &batch)?.iter().for_each(|(_, record)| export.add(record, ""));
                Ok::<_, CatalogError>(export)
            };
            let outcome = catalog.run(write).await.inspect_err(|cause| tracing::error!(%cause, "an export broke off"));
            export = outcome.map_err(io::Error::other)?;
            yield export.take();
        }
        yield export.finish();
    }
}

fn today() -> NaiveDate {
    Utc::now().date_naive()
}

fn cite(site: &Site, record: &Record) -> Citation {
    Citation::of(record, &Abroad(site.clone()), today())
}

pub fn citation(site: &Site, record: &Record) -> String {
    cite(site, record).text(&Abroad(site.clone()))
}

pub fn file_name(title: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() && c != '_';
    let words: Vec<_> = title.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "export".into() } else { words.join("-").chars().take(MAX_FILE_NAME).collect() }
}

/// The headers of a file to save.
pub fn attachment(name: &str, ending: &str, kind: &str) -> [(HeaderName, String); 2] {
    let name = name.replace(['/', '\\'], "_");
    let disposition = format!("attachment; filename*=UTF-8''{}{ending}", utf8_percent_encode(&name, NON_ALPHANUMERIC));
    [(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, disposition)]
}

/// The site as a file that has left it refers to it.
struct Abroad(Site);

impl Imprint for Abroad {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> Option<String> {
        Some(self.0.locale.with(id, arguments)).filter(|message| message != id)
    }

    fn records(&self, count: u64) -> String {
        self.0.locale.counted("records", count)
    }

    fn record(&self, record: &RecordRef) -> String {
        self.0.absolute(&self.0.record(record))
    }

    fn picture(&self, picture: &PictureHash) -> String {
        self.0.absolute(&self.0.picture(picture))
    }

    fn thumbnail(&self, picture: &PictureHash) -> String {
        self.0.absolute(&self.0.thumbnail(picture))
    }

    fn search(&self, request: SearchRequest) -> String {
        self.0.absolute(&Exploration::new(request, None).address(&self.0))
    }
}
