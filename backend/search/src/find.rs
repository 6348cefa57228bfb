//! Finding records: the one search behind the agent's tools, REST, the pages and the command line.

use collex_catalog::{Entry, Listed, Scope, VectorKind};
use collex_protocol::{Facet, Fit, Matched, SearchMode};
use itertools::Itertools;

use crate::{
    Inner, Match, Query, Result, Results, Search,
    look::Look,
    ranking::Ranked,
    sighting::JUDGED,
    words::{Selection, WordMatches, keys},
};

/// Candidates are gathered in steps of this many, so that neighbouring pages rank the same set.
const DEPTH: usize = 200;
const GROUPS_A_FACET: usize = 12;

impl Search {
    pub async fn find(&self, scope: &Scope, query: Query) -> Result<Results> {
        let query = query.checked()?;
        let kind = if query.mode == SearchMode::Titles { VectorKind::Title } else { VectorKind::Picture };
        let wants_looks = query.has_look();
        let (results, words_only) = self.by_look_or_words(scope, query, kind, Inner::find).await?;
        let awaiting_vectors = if wants_looks { self.awaiting_vectors() } else { 0 };
        Ok(Results { awaiting_vectors, words_only, ..results })
    }
}

impl Inner {
    fn find(&self, scope: &Scope, query: &Query, look: Option<&Look>) -> Result<Results> {
        let recalling = query.lists().then(|| self.recalling(scope)).transpose()?;
        let listing = self.catalog.listing(scope)?;
        let among = self.words.among_records(scope, &listing, query.collection.as_ref(), &query.conditions)?;
        let by_words = query.like.is_empty() && matches!(query.mode, SearchMode::Words | SearchMode::Both);
        let text = query.text.as_deref().filter(|_| by_words);
        let end = query.offset + query.limit;
        // What is sorted or counted must be the same set on every page.
        let depth = match query {
            Query { sort: Some(_), .. } => DEPTH,
            Query { rough: true, .. } => end.max(JUDGED) + query.like.len(),
            _ => (end + 1).next_multiple_of(DEPTH),
        };

        let (words, mut ranked) = self.ranked(text, look, &among, depth)?;
        if look.is_none() && words.total > 0 {
            ranked.retain(|found| found.words.is_some_and(|words| words.all_words || words.by_variant));
        }
        let identified = self.identify(scope, query, look, &mut ranked)?;
        let fit = match ranked.first() {
            _ if identified && query.offset == 0 && query.sort.is_none() => Fit::SameObject,
            Some(best) if best.fits && !query.like.is_empty() => Fit::Similar,
            _ if query.lists() || ranked.first().is_some_and(|best| best.fits) => Fit::Matches,
            _ => Fit::Nearest,
        };

        let mut total = (text.is_some() && (words.total > 0 || look.is_none())).then_some(words.total);
        let mut order = ranked.iter().map(|found| found.entry).collect_vec();
        let mut facets = vec![];
        if query.lists() || query.sort.is_some() || query.facets {
            // The records that have the words are an exact set. Failing those, it is the look-alikes.
            let alike =
                ranked.iter().take(DEPTH).filter(|found| words.total == 0 && found.fits).map(|found| found.entry);
            let selection =
                if query.lists() { self.words.select_all(&among)? } else { self.words.select(&words, alike)? };
            if let Some(sort) = &query.sort {
                let key = keys::resolve(sort.trim_start_matches('-'), &listing)?;
                order = selection.sorted(&key, sort.starts_with('-'), end)?;
            } else if query.lists() {
                order = selection.entries()?.into_iter().k_smallest(end).collect();
            }
            total = query.lists().then(|| selection.count()).or(total);
            if query.facets {
                let (count, of) = (|| useful_facets(&selection, &listing), (&query.collection, &query.conditions));
                facets = recalling.map_or_else(count, |recalling| recalling.answer(("facets", of), count))?;
            }
        }
        let page = order.into_iter().skip(query.offset).take(query.limit).collect_vec();
        let matches = self.matches(scope, &page, &ranked, &words, look)?;
        Ok(Results { total, fit, awaiting_vectors: 0, words_only: false, matches, facets })
    }

    pub(crate) fn matches(
        &self,
        scope: &Scope,
        page: &[Entry],
        ranked: &[Ranked],
        words: &WordMatches,
        look: Option<&Look>,
    ) -> Result<Vec<Match>> {
        let keys = page.iter().filter_map(|entry| entry.record()).collect_vec();
        let mut matches = vec![];
        for (key, record) in self.catalog.records(scope, &keys)? {
            let rank = ranked.iter().find(|found| found.entry == Entry::Record(key));
            let view = look.map(|look| self.best_view(look, key, &record)).transpose()?.unwrap_or_default();
            let matched = Matched {
                exact: rank.and_then(|rank| rank.words).is_some_and(|words| words.exact),
                fields: words.found_in(&record),
                look: rank.is_some_and(|rank| rank.shows_it),
            };
            let nearest = rank.is_some_and(|rank| !rank.fits);
            matches.push(Match { key, record, picture: view.picture, region: view.region, nearest, matched });
        }
        Ok(matches)
    }
}

/// Those that every collection shares, and within one collection its own fields, where they divide the records.
fn useful_facets(selection: &Selection, listing: &[Listed]) -> Result<Vec<Facet>> {
    let mut facets = selection.facets(&keys::shared_facets(), GROUPS_A_FACET, listing)?;
    if let [only] = facets[0].groups.as_slice() {
        let own =
            listing.iter().filter(|listed| listed.collection.name.as_str() == only.value).flat_map(keys::own_facets);
        let mut own = selection.facets(&own.collect_vec(), GROUPS_A_FACET, listing)?;
        own.retain(|facet| facet.groups.len() > 1 && facet.groups[0].count > 1);
        facets.extend(own);
    }
    facets.retain(|facet| !facet.groups.is_empty());
    Ok(facets)
}
