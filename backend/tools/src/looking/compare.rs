//! Records side by side. It needs no vision model.

use collex_catalog::Scope;
use collex_protocol::{Comparison, RecordRef};
use collex_search::Search;
use itertools::Itertools;

use super::{LookError, Result};

/// A record's first picture stands for it, since later ones are often backs and labels.
pub async fn compare(search: &Search, scope: &Scope, records: Vec<RecordRef>) -> Result<Comparison> {
    let records = records.into_iter().unique().collect_vec();
    if !(2..=5).contains(&records.len()) {
        return Err(LookError::Invalid("choose two to five different records to compare".into()));
    }
    let (scope, wanted) = (scope.clone(), records.clone());
    let shelf = search.catalog().run(move |catalog| catalog.shelf(&scope, &wanted)).await?;
    let (mut pictured, mut pictures) = (vec![], vec![]);
    for record in &records {
        if let Some(picture) = shelf.records.get(record).ok_or(LookError::NotFound("record"))?.pictures.first() {
            pictured.push(record);
            pictures.push(picture.hash.clone());
        }
    }
    // The fields can be compared all the same.
    let odd = search.odd_one_out(&pictures).await.inspect_err(|error| tracing::warn!("no odd one out: {error}"));
    let odd_one_out = odd.ok().flatten().map(|at| pictured[at].clone());
    Ok(Comparison { records, odd_one_out })
}
