//! Finding records: the one search behind the agent's tools, REST and the command line.

use std::sync::Arc;

use collex_catalog::{CollectionKey, Content, Entry, Listed, RecordKey, Scope, VectorKind};
use collex_embedding::Priority;
use collex_protocol::{CollectionName, Fit, SearchMode};
use itertools::Itertools;

use crate::{
    Inner, Likeness, Match, Query, Result, Results, Search, SearchError,
    identify::CANDIDATES,
    looks::LookIndex,
    ranking::{Ranked, SHOWS_IT, blend, dot, rank},
    words::{Among, WordMatches},
};

/// Candidates are gathered in steps of this many, so that neighbouring pages rank the same set.
const DEPTH: usize = 200;
/// From this cosine on, two pictures are alike.
const ALIKE: f32 = 0.6;
/// From this cosine on, two titles mean much the same.
const SAME_MEANING: f32 = 0.8;

/// What the look-alikes should look like.
pub(crate) struct Look {
    pub index: Arc<LookIndex>,
    pub vector: Vec<f32>,
    pub kind: VectorKind,
    /// The vector comes from a picture, not from text.
    of_picture: bool,
    /// The record that it comes from.
    source: Option<Entry>,
}

impl Look {
    fn threshold(&self) -> f32 {
        match (self.of_picture, self.kind) {
            (true, VectorKind::Picture) => ALIKE,
            (false, VectorKind::Title | VectorKind::Collection) => SAME_MEANING,
            _ => SHOWS_IT,
        }
    }
}

impl Search {
    pub async fn find(&self, scope: &Scope, query: Query) -> Result<Results> {
        let query = query.checked()?;
        let kind = if query.mode == SearchMode::Titles { VectorKind::Title } else { VectorKind::Picture };
        let look = self.look(scope, &query, kind).await?;
        let by_look = query.mode != SearchMode::Words && (query.text.is_some() || query.like.is_some());
        let awaiting_vectors = if by_look { self.awaiting_vectors() } else { 0 };
        let scope = scope.clone();
        let results = self.blocking(move |inner| inner.find(&scope, &query, look)).await?;
        Ok(Results { awaiting_vectors, ..results })
    }

    /// The exact number of records that have all the words, or of all records if there are none.
    pub async fn count(&self, scope: &Scope, text: Option<String>, collection: Option<CollectionName>) -> Result<u64> {
        let query = Query { text, collection, mode: SearchMode::Words, limit: 0, ..Query::default() };
        Ok(self.find(scope, query).await?.total.unwrap_or(0))
    }

    /// `None` if the query has no look, or if its words can do without one while there are no vectors.
    pub(crate) async fn look(&self, scope: &Scope, query: &Query, kind: VectorKind) -> Result<Option<Look>> {
        if query.mode == SearchMode::Words || (query.text.is_none() && query.like.is_none()) {
            return Ok(None);
        }
        let index = self.looks().await?;
        if !index.has(kind) {
            let words_will_do = query.mode == SearchMode::Both && query.like.is_none();
            return match self.awaiting_vectors() {
                waiting if waiting > 0 && !words_will_do => Err(SearchError::NotIndexed(waiting)),
                _ => Ok(None),
            };
        }
        let mut look = Look { index, vector: vec![], kind, of_picture: query.like.is_some(), source: None };
        let mut parts = vec![];
        match &query.like {
            Some(Likeness::Photo(file)) => {
                for vector in self.0.embedder.pictures(vec![file.clone()], Priority::Query).await? {
                    parts.push((1.0, vector.map_err(|error| SearchError::Invalid(error.to_string()))?));
                }
            }
            Some(Likeness::Record(record)) => {
                let (scope, record, model) = (scope.clone(), record.clone(), look.index.model.clone());
                let (entry, own_kind, vector) =
                    self.blocking(move |inner| inner.own_vector(&scope, &record, &model)).await?;
                look.source = Some(entry);
                look.of_picture = own_kind == VectorKind::Picture;
                parts.push((1.0, vector));
            }
            None => {}
        }
        let asked = query.asked.as_ref().filter(|asked| Some(*asked) != query.text.as_ref());
        let texts = [(1.0, query.text.as_ref()), (0.5, asked), (1.0, query.focus.as_ref())];
        let (weights, texts): (Vec<f32>, Vec<String>) =
            texts.into_iter().filter_map(|(weight, text)| Some((weight, text?.clone()))).unzip();
        if !texts.is_empty() {
            parts.extend(weights.into_iter().zip(self.0.embedder.texts(texts, Priority::Query).await?));
        }
        look.vector = blend(&parts);
        Ok(Some(look))
    }
}

impl Inner {
    /// A record's first picture stands for it; later ones are often backs and labels. Failing that, its title does.
    fn own_vector(
        &self,
        scope: &Scope,
        record: &collex_protocol::RecordRef,
        model: &str,
    ) -> Result<(Entry, VectorKind, Vec<f32>)> {
        let key = self.catalog.record_key(scope, record)?;
        let entry =
            Entry::Record(key.ok_or_else(|| SearchError::Invalid("that record is not in the catalogue".into()))?);
        for kind in [VectorKind::Picture, VectorKind::Title] {
            if let Some((_, vector)) = self.catalog.vectors(model, kind, &[entry])?.into_iter().flatten().next() {
                return Ok((entry, kind, vector));
            }
        }
        Err(SearchError::Invalid("that record has no indexed picture or title to compare".into()))
    }

    fn find(&self, scope: &Scope, query: &Query, look: Option<Look>) -> Result<Results> {
        let listing = self.catalog.listing(scope)?;
        let collection = query.collection.as_ref().map(|name| key_of(&listing, name)).transpose()?;
        let among = Among::Records { scope, listing: &listing, collection };
        if query.text.is_none() && query.like.is_none() {
            let (keys, total) = self.words.list(among, query.offset, query.limit)?;
            let records = self.catalog.records(scope, &keys)?.into_iter();
            let matches = records.map(|(key, record)| Match { key, record, picture: None, nearest: false }).collect();
            return Ok(Results { total: Some(total), fit: Fit::Matches, awaiting_vectors: 0, matches });
        }

        let by_words = query.like.is_none() && matches!(query.mode, SearchMode::Words | SearchMode::Both);
        let text = query.text.as_deref().filter(|_| by_words);
        let depth = (query.offset + query.limit + 1).next_multiple_of(DEPTH);
        let (words, mut ranked) = self.ranked(text, look.as_ref(), among, depth)?;
        if look.is_none() && words.total > 0 {
            ranked.retain(|found| found.fits);
        }

        let mut fit = match (ranked.first(), &query.like) {
            (Some(best), None) if best.fits => Fit::Matches,
            (Some(best), Some(_)) if best.fits => Fit::Similar,
            _ => Fit::Nearest,
        };
        if let (Some(Likeness::Photo(photo)), false) = (&query.like, query.mode == SearchMode::Titles) {
            let candidates = self.matches(scope, &ranked[..ranked.len().min(CANDIDATES)], look.as_ref())?;
            let shown = self.identify(photo, &candidates).map(|at| candidates[at].key);
            if let Some(at) = ranked.iter().position(|found| Some(found.entry) == shown.map(Entry::Record)) {
                ranked[at].fits = true;
                ranked[..=at].rotate_right(1);
                fit = if query.offset == 0 { Fit::SameObject } else { Fit::Similar };
            }
        }
        let page = ranked.into_iter().skip(query.offset).take(query.limit).collect_vec();
        Ok(Results {
            total: (text.is_some() && (words.total > 0 || look.is_none())).then_some(words.total),
            fit,
            awaiting_vectors: 0,
            matches: self.matches(scope, &page, look.as_ref())?,
        })
    }

    pub(crate) fn ranked(
        &self,
        text: Option<&str>,
        look: Option<&Look>,
        among: Among,
        depth: usize,
    ) -> Result<(WordMatches, Vec<Ranked>)> {
        let words = text.map(|text| self.words.search(text, among, depth)).transpose()?.unwrap_or_default();
        let Some(look) = look else {
            let ranked = rank(&words.best, &[], f32::INFINITY);
            return Ok((words, ranked));
        };
        let passing = self.words.passing(among)?;
        let mut looks = look.index.nearest(look.kind, &look.vector, passing.as_deref(), depth)?;
        let worded = words.best.iter().map(|found| found.entry).collect_vec();
        looks.extend(look.index.nearest(look.kind, &look.vector, Some(&worded), worded.len())?);
        looks.retain(|&(entry, _)| Some(entry) != look.source);
        let ranked = rank(&words.best, &looks, look.threshold());
        Ok((words, ranked))
    }

    fn matches(&self, scope: &Scope, page: &[Ranked], look: Option<&Look>) -> Result<Vec<Match>> {
        let key = |found: &Ranked| RecordKey(found.entry.into());
        let mut matches = vec![];
        for (record_key, record) in self.catalog.records(scope, &page.iter().map(key).collect_vec())? {
            let mut picture = None;
            if let Some(look) = look.filter(|look| look.kind == VectorKind::Picture && record.pictures.len() > 1) {
                let vectors = self.catalog.vectors(&look.index.model, look.kind, &[Entry::Record(record_key)])?;
                let scored = vectors.into_iter().flatten().map(|(hash, vector)| (hash, dot(&vector, &look.vector)));
                let best = scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(hash, _)| hash);
                let mut hashes = record.pictures.iter().map(|picture| picture.hash.clone());
                picture = hashes.find(|hash| Some(Content::Picture(hash.clone()).hash()) == best);
            }
            let nearest = !page.iter().any(|found| key(found) == record_key && found.fits);
            matches.push(Match { key: record_key, record, picture, nearest });
        }
        Ok(matches)
    }
}

fn key_of(listing: &[Listed], name: &CollectionName) -> Result<CollectionKey> {
    let listed = listing.iter().find(|listed| &listed.collection.name == name);
    listed.map(|listed| listed.key).ok_or_else(|| SearchError::NoSuchCollection(name.clone()))
}
