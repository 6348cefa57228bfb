//! Records side by side. The address holds the whole choice.

use axum::{extract::State, response::Html};
use collex_frontend::views::{self, ComparePage};
use collex_protocol::{COMPARED, Fit, Record, RecordPath, RecordRef};
use collex_search::Query;
use serde::Deserialize;

use super::record::similar;
use crate::{Shared, error::AppError, form::QueryForm, visit::Visit};

const CANDIDATES: usize = 10;

#[derive(Deserialize)]
pub struct Choice {
    #[serde(default)]
    record: Vec<RecordPath>,
    /// Words to find further records by.
    q: Option<String>,
}

/// Too many records, or some that are gone, still give a page: one that says so and compares the rest.
pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(Choice { record, q }): QueryForm<Choice>,
) -> Result<Html<String>, AppError> {
    let Visit { scope, site, .. } = &visit;
    let (mut wanted, mut notices) = (Vec::<RecordRef>::new(), vec![]);
    for RecordPath(record) in record {
        if wanted.contains(&record) {
            continue;
        }
        if wanted.len() == *COMPARED.end() {
            notices.push(site.text("compare-too-many"));
            break;
        }
        wanted.push(record);
    }
    let records = app.records(scope, wanted.clone()).await?;
    notices.extend((records.len() < wanted.len()).then(|| site.text("compare-gone")));

    let chosen: Vec<_> = records.iter().map(Record::reference).collect();
    let mut odd_one_out = None;
    if COMPARED.contains(&chosen.len()) {
        odd_one_out = app.agent.compare(&visit.caller(), chosen.clone()).await?.odd_one_out;
    }
    let words = q.filter(|words| !words.trim().is_empty());
    let mut candidates = match &words {
        _ if chosen.len() == *COMPARED.end() => vec![],
        None => similar(&app, scope, &records, CANDIDATES).await,
        Some(words) => {
            let query = Query { text: Some(words.clone()), limit: CANDIDATES + chosen.len(), ..Query::default() };
            let found = app.search.find(scope, query).await.map_err(AppError::from);
            let found = found.inspect_err(|error| notices.push(error.message(site.locale)));
            let fitting = found.into_iter().filter(|found| found.fit != Fit::Nearest);
            fitting.flat_map(|found| found.matches).filter(|found| !found.nearest).map(|found| found.record).collect()
        }
    };
    candidates.retain(|record| !chosen.contains(&record.reference()));
    candidates.truncate(CANDIDATES);
    let page = ComparePage {
        records: &records,
        odd_one_out: odd_one_out.as_ref(),
        notices: &notices,
        words: words.as_deref(),
        candidates: &candidates,
    };
    Ok(Html(views::compare_page(site, &page)))
}
