//! Ideas that the catalogue can back up: the subjects and titles that recur among the records on a topic.

use std::collections::{HashMap, HashSet};

use collex_catalog::Scope;
use collex_protocol::{CountRequest, FieldRole, Found, Idea, PictureHash, Record, SearchMode};
use itertools::Itertools;

use crate::{
    Inner, Match, Query, Result, Search, facts,
    words::{SHORT_VALUE, spelling},
};

const POOL: usize = 150;
/// Without a topic, each collection is sampled in this many runs of records.
const RUNS: u32 = 8;
const RUN: u32 = 8;

struct Candidate {
    record: Record,
    picture: Option<PictureHash>,
}

struct Theme {
    text: String,
    weight: f32,
    /// Positions in the pool, best first.
    members: Vec<usize>,
}

impl Search {
    /// At most `limit` ideas, best first; none if nothing fits the topic. Without a topic they come from each
    /// collection in turn, and no model is run.
    pub async fn ideas(&self, scope: &Scope, topic: Option<String>, limit: usize) -> Result<Vec<Idea>> {
        let (scope, topic) = (scope.clone(), topic.filter(|topic| !topic.trim().is_empty()));
        let Some(topic) = topic else {
            let afresh =
                move |inner: &Inner, scope: &Scope| inner.ideas(scope, &inner.samples(scope, limit)?, "", limit);
            return self
                .blocking(move |inner| inner.recalling(&scope)?.answer(("ideas", limit), || afresh(inner, &scope)))
                .await;
        };
        let pools = [self.on_topic(&scope, &topic).await?];
        self.blocking(move |inner| inner.ideas(&scope, &pools, &spelling::whole(&topic), limit)).await
    }

    /// The records that fit, and those of collections that describe themselves by the topic.
    async fn on_topic(&self, scope: &Scope, topic: &str) -> Result<Vec<Candidate>> {
        let query = Query { text: Some(topic.to_owned()), limit: POOL, ..Query::default() };
        let about = self.find_collections(scope, Query { mode: SearchMode::Words, ..query.clone() }).await?;
        let mut pool = self.find(scope, query).await?.matches;
        let in_passing =
            |record: &Record, name: &String| record.field(name).is_some_and(|field| field.text().len() > SHORT_VALUE);
        pool.retain(|Match { record, matched, nearest, .. }| {
            let is_about_it = matched.look
                || matched.fields.is_empty()
                || !matched.fields.iter().all(|name| in_passing(record, name));
            (!nearest && is_about_it) || (about.matching && about.names.contains(&record.collection))
        });
        Ok(pool.into_iter().map(|found| Candidate { record: found.record, picture: found.picture }).collect())
    }
}

impl Inner {
    fn ideas(&self, scope: &Scope, pools: &[Vec<Candidate>], topic: &str, limit: usize) -> Result<Vec<Idea>> {
        let ranked = pools.iter().flat_map(|pool| themes(pool, topic, limit).into_iter().enumerate());
        let in_turn = ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, theme)| theme);
        let idea = |(theme, example): (String, Found)| {
            let records = self.count(scope, CountRequest { q: Some(theme.clone()), ..CountRequest::default() })?.count;
            Ok(Idea { records, theme, example })
        };
        in_turn.unique_by(|(theme, _)| spelling::whole(theme)).take(limit).map(idea).collect()
    }

    fn samples(&self, scope: &Scope, collections: usize) -> Result<Vec<Vec<Candidate>>> {
        let listing = self.catalog.listing(scope)?;
        let largest = listing.iter().sorted_by_key(|listed| std::cmp::Reverse(listed.collection.records));
        let mut pools = vec![];
        for listed in largest.take(collections) {
            let stride = (listed.collection.records as u32 / RUNS).max(RUN);
            let mut pool = vec![];
            for run in 0..RUNS {
                let records = self.catalog.page(scope, listed.key, run * stride, RUN)?;
                pool.extend(records.into_iter().map(|record| Candidate { record, picture: None }));
            }
            pools.push(pool);
        }
        Ok(pools)
    }
}

/// The best themes of a pool that do not merely rename each other, each with an example of its own.
fn themes(pool: &[Candidate], topic: &str, limit: usize) -> Vec<(String, Found)> {
    let mut themes: HashMap<String, Theme> = HashMap::new();
    for (position, found) in pool.iter().enumerate() {
        for (text, prior) in labels(&found.record).unique_by(|(text, _)| text.to_lowercase()) {
            let new = || Theme { text: text.to_owned(), weight: 0.0, members: vec![] };
            let theme = themes.entry(spelling::whole(text)).or_insert_with(new);
            theme.weight += prior / (position as f32 + 20.0).sqrt();
            theme.members.push(position);
        }
    }
    themes.remove(topic);
    // What nearly every record says ("Drawing", "Insecta") divides nothing.
    let divides = |theme: &Theme| pool.len() < 4 || theme.members.len() * 3 <= pool.len() * 2;
    let best_first =
        themes.into_values().filter(divides).sorted_by(|a, b| b.weight.total_cmp(&a.weight).then(a.text.cmp(&b.text)));

    let mut covered = HashSet::new();
    let distinct = best_first.filter_map(|theme| {
        let fresh = theme.members.iter().copied().filter(|member| !covered.contains(member)).collect_vec();
        if fresh.len() * 2 <= theme.members.len() {
            return None;
        }
        covered.extend(theme.members);
        let example = &pool[fresh[0]];
        Some((theme.text, Found { record: example.record.reference(), picture: example.picture.clone(), region: None }))
    });
    distinct.take(limit).collect()
}

/// The short phrases that a record is filed under, each with how likely it is to name a theme.
fn labels(record: &Record) -> impl Iterator<Item = (&str, f32)> {
    let fields = record.fields.iter().flat_map(|field| {
        let prior = match field.role {
            FieldRole::Subject => 3.0,
            FieldRole::Culture | FieldRole::Material | FieldRole::Place => 0.6,
            FieldRole::Other => 0.3,
            _ => 0.0,
        };
        facts::headings(field).map(move |heading| (heading, prior))
    });
    let is_phrase = |text: &str| {
        (2..=40).contains(&text.chars().count()) && !text.contains(|c: char| c.is_ascii_digit() || "()[]/".contains(c))
    };
    fields.chain([(record.title.as_str(), 1.0)]).filter(move |&(text, prior)| prior > 0.0 && is_phrase(text))
}
