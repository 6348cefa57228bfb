//! Finding collections by their titles and descriptions.

use collex_catalog::{Entry, Scope, VectorKind};
use collex_protocol::CollectionName;

use crate::{Query, Result, Search};

/// How many to offer when none has the words.
const NEAREST: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct FoundCollections {
    /// Best first.
    pub names: Vec<CollectionName>,
    /// False when none has the words, and these are only the nearest in meaning or look.
    pub matching: bool,
}

impl Search {
    /// Takes the query's `text`, `like` and `mode`. With neither text nor likeness, all collections match.
    pub async fn find_collections(&self, scope: &Scope, query: Query) -> Result<FoundCollections> {
        let query = query.checked()?;
        let finding = self.by_look_or_words(scope, query, VectorKind::Collection, |inner, scope, query, look| {
            let listing = inner.catalog.listing(scope)?;
            if query.lists() {
                let names = listing.iter().map(|listed| listed.collection.name.clone()).collect();
                return Ok(FoundCollections { names, matching: true });
            }
            let among = inner.words.among_collections(&listing);
            let (words, mut ranked) = inner.ranked(query.text.as_deref(), look, &among, listing.len())?;
            let matching = words.total > 0;
            if matching {
                ranked.retain(|ranked| words.best.iter().any(|found| found.entry == ranked.entry && found.all_words));
            } else {
                ranked.truncate(NEAREST);
            }
            let listed = |entry| listing.iter().find(|listed| Entry::Collection(listed.key) == entry);
            let names =
                ranked.iter().filter_map(|ranked| Some(listed(ranked.entry)?.collection.name.clone())).collect();
            Ok(FoundCollections { names, matching })
        });
        Ok(finding.await?.0)
    }
}
