//! Everything that a query finds, rather than a page of it.

use collex_catalog::{Entry, RecordKey, Scope};
use collex_protocol::{CollectionName, MAX_LOOK_ALIKES};
use itertools::Itertools;

use crate::{Inner, Query, Result, Search, words::keys};

/// The set that a query's facets count. It holds keys, so the records can be read a few at a time.
#[derive(Debug, Clone)]
pub struct ResultSet {
    /// In the query's order. Without one the best come first, and from there on it is the order of import.
    pub records: Vec<RecordKey>,
    /// Those that the records belong to.
    pub collections: Vec<CollectionName>,
    /// They are all that have the words and meet the conditions. Otherwise they are the look-alikes that fit.
    pub is_exact: bool,
    /// Search by look was wanted but is not available just now.
    pub words_only: bool,
}

impl Search {
    /// The query's limit and offset play no part.
    pub async fn find_all(&self, scope: &Scope, query: Query) -> Result<ResultSet> {
        let query = Query { limit: MAX_LOOK_ALIKES, offset: 0, facets: false, ..query }.checked()?;
        let found = self.find(scope, query.clone()).await?;
        let fitting = found.matches.iter().filter(|found| !found.nearest);
        let best = fitting.clone().map(|found| found.key).collect_vec();
        if found.total.is_some_and(|total| total > 0) {
            let scope = scope.clone();
            let exact = self.blocking(move |inner| inner.exact_set(&scope, &query, &best)).await?;
            return Ok(ResultSet { words_only: found.words_only, ..exact });
        }
        let collections = fitting.map(|found| found.record.collection.clone()).unique().collect();
        Ok(ResultSet {
            is_exact: best.is_empty() && found.total.is_some(),
            records: best,
            collections,
            words_only: found.words_only,
        })
    }
}

impl Inner {
    fn exact_set(&self, scope: &Scope, query: &Query, best: &[RecordKey]) -> Result<ResultSet> {
        let listing = self.catalog.listing(scope)?;
        let among = self.words.among_records(scope, &listing, query.collection.as_ref(), &query.conditions)?;
        let selection = match &query.text {
            Some(text) => self.words.select(&self.words.search(text, &among, 0)?, [])?,
            None => self.words.select_all(&among)?,
        };
        let records = match &query.sort {
            Some(sort) => {
                let key = keys::resolve(sort.trim_start_matches('-'), &listing)?;
                let sorted = selection.sorted(&key, sort.starts_with('-'), selection.count() as usize)?;
                sorted.into_iter().filter_map(Entry::record).collect()
            }
            None => {
                let all = selection.entries()?.into_iter().filter_map(Entry::record).sorted().collect_vec();
                best.iter().filter(|key| all.binary_search(key).is_ok()).chain(&all).copied().unique().collect()
            }
        };
        let holders = selection.facets(&[keys::COLLECTION.to_owned()], listing.len(), &listing)?;
        let collections = holders.iter().flat_map(|facet| &facet.groups).filter_map(|group| group.value.parse().ok());
        Ok(ResultSet { records, collections: collections.collect(), is_exact: true, words_only: false })
    }
}
