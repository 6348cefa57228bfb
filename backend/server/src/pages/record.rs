//! A record's page.

use std::time::Duration;

use axum::{
    extract::{Path, State},
    response::Html,
};
use collex_catalog::Scope;
use collex_frontend::views::{self, Looking, RecordPage};
use collex_protocol::{Record, RecordRef, SearchMode};
use collex_search::{Likeness, Query};
use serde::Deserialize;

use crate::{Shared, error::AppError, exporting, form::QueryForm, visit::Visit};

const SIMILAR_SHOWN: usize = 5;
/// A page does not wait longer than this for look-alikes and connections.
const SIMILAR_PATIENCE: Duration = Duration::from_millis(500);

/// Which picture is shown large, counted from 1.
#[derive(Deserialize)]
pub struct View {
    view: Option<usize>,
}

pub struct Shown {
    pub record: Record,
    /// Counted from 0.
    pub view: usize,
}

pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
    QueryForm(view): QueryForm<View>,
) -> Result<Html<String>, AppError> {
    let looking = Looking { model: app.agent.vision_model(), ..Looking::default() };
    Shown::find(&app, &visit, wanted, view).await?.page(&app, &visit, &looking).await.map(Html)
}

pub async fn zoom(
    State(app): State<Shared>,
    visit: Visit,
    Path(wanted): Path<RecordRef>,
    QueryForm(view): QueryForm<View>,
) -> Result<Html<String>, AppError> {
    let Shown { record, view } = Shown::find(&app, &visit, wanted, view).await?;
    let picture = record.pictures.get(view).ok_or(AppError::NotFound("picture"))?;
    Ok(Html(views::zoom_page(&visit.site, &record, view, picture)))
}

impl Shown {
    /// A picture may have gone since the address was made. The first is shown then.
    pub async fn find(app: &Shared, visit: &Visit, wanted: RecordRef, View { view }: View) -> Result<Self, AppError> {
        let record = app.record(&visit.scope, wanted).await?;
        let view = view.and_then(|number| number.checked_sub(1)).filter(|&view| view < record.pictures.len());
        Ok(Self { record, view: view.unwrap_or(0) })
    }

    pub async fn page(
        &self,
        app: &Shared,
        Visit { scope, site, .. }: &Visit,
        looking: &Looking,
    ) -> Result<String, AppError> {
        let Self { record, view } = self;
        let collection = &app.collection(scope, record.collection.clone()).await?;
        let kin = tokio::time::timeout(SIMILAR_PATIENCE, app.connections(scope, record));
        let (similar, kin) = tokio::join!(similar(app, scope, std::slice::from_ref(record), SIMILAR_SHOWN), kin);
        let kin = &kin.ok().and_then(Result::ok).unwrap_or_default();
        let (similar, citation) = (&similar, &exporting::citation(site, record));
        Ok(views::record_page(site, &RecordPage { record, collection, view: *view, looking, citation, similar, kin }))
    }
}

/// Records that look like these. A page is complete without them, so any failure just leaves them out.
pub async fn similar(app: &Shared, scope: &Scope, records: &[Record], limit: usize) -> Vec<Record> {
    let pictured = records.iter().filter(|record| !record.pictures.is_empty());
    let like: Vec<_> = pictured.map(|record| Likeness::Record(record.reference())).collect();
    if like.is_empty() {
        return vec![];
    }
    let query = Query { like, mode: SearchMode::Looks, limit, rough: true, ..Query::default() };
    let Ok(Ok(found)) = tokio::time::timeout(SIMILAR_PATIENCE, app.search.find(scope, query)).await else {
        return vec![];
    };
    found.matches.into_iter().filter(|found| !found.nearest).map(|found| found.record).collect()
}
