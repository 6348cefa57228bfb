//! Finding objects that fit a topic and differ from each other.

use std::collections::HashMap;

use collex_catalog::Scope;
use collex_protocol::{CollectionName, FieldRole, Record, RecordRef, SearchMode};
use collex_search::{Match, Query, Search};
use itertools::Itertools;

use super::{LessonError, Looks, first_picture};
use crate::quiz::{detail::bears_detail, facts, words};

/// Deep enough that one large collection does not hide what the others have.
const POOL: usize = 300;
/// In bytes. A word in a longer field may be a passing mention.
const SHORT_FIELD: usize = 200;
/// From this cosine on, two pictures are as good as one.
const SAME_LOOK: f32 = 0.97;

/// Where a record has the topic's words, from the least telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    /// Only as the title of its collection: among "Leaves", no record needs to say that it is one.
    Collection,
    /// As its maker, culture or place.
    Origin,
    Field,
    Title,
}

struct Candidate {
    record: Record,
    merit: f32,
    title: Vec<String>,
    /// What it would be dull to have twice, each with how dull.
    traits: [(Option<String>, f32); 5],
    /// How like it is to the likest of the chosen, and how much it repeats all of them.
    likeness: f32,
    repeats: f32,
}

/// At most `count` records with pictures, the best first. Never a record that is only the nearest thing.
pub async fn gather(
    search: &Search,
    scope: &Scope,
    topic: &str,
    collection: Option<CollectionName>,
    count: usize,
) -> Result<Vec<RecordRef>, LessonError> {
    let pictured = vec!["picture=yes".parse().expect("the condition is well formed")];
    let query = Query { text: Some(topic.into()), collection, conditions: pictured, limit: POOL, ..Query::default() };
    let found = search.find(scope, query.clone()).await?.matches.into_iter();
    let found = found.map(|found| (naming(&found, topic), !found.nearest && found.matched.look, found.record));
    let mut found = found.collect_vec();

    // Once the catalogue names a thing, a search leaves out what merely looks like it. That is right for "Van Gogh", but
    // most fruit is not called fruit. The topic is such a thing if the look goes with titles, and not with origins.
    let is_shown = |namings: &[Naming]| found.iter().any(|it| it.1 && it.0.is_some_and(|it| namings.contains(&it)));
    let mut sights = HashMap::new();
    let is_a_name =
        is_shown(&[Naming::Origin]) || found.iter().any(|it| words::is_within(topic, &it.2.collection_title));
    if is_a_name {
        // A tangerine is amber only in colour.
        found.retain(|(naming, ..)| naming.is_some());
    } else if is_shown(&[Naming::Title, Naming::Field]) {
        // Nor is a picture of dunes about space for being by "Japan Space Systems".
        found.retain(|(naming, ..)| *naming != Some(Naming::Origin));
        let alike = search.find(scope, Query { mode: SearchMode::Looks, ..query }).await?.matches;
        let alike = alike.into_iter().filter(|found| !found.nearest).collect_vec();
        let total = alike.len() as f32;
        for (rank, Match { record, .. }) in alike.into_iter().enumerate() {
            sights.insert(record.reference(), 1.0 - 0.7 * rank as f32 / total);
            found.push((None, false, record));
        }
    }
    let candidate = |(rank, (naming, is_shown, record)): (usize, (Option<Naming>, bool, Record))| {
        let sight = sights.get(&record.reference()).copied();
        let sight = sight.or(is_shown.then(|| 1.0 / (1.0 + rank as f32 / 40.0)));
        // Where the thing can be seen, a mere word is weak: a bird's-eye view has no bird.
        let weight = if sights.is_empty() || sight.is_some() { 1.0 } else { 0.2 };
        let by_words = naming.map(|naming| weight * [0.1, 0.3, 0.15, 0.3][naming as usize]);
        Candidate::new(record, by_words.into_iter().chain(sight.map(|sight| 0.4 * sight)).reduce(|a: f32, b| a + b)?)
    };
    let candidates = found.into_iter().unique_by(|it| it.2.reference()).enumerate().filter_map(candidate).collect_vec();
    let looks = Looks::of(search, candidates.iter().filter_map(|it| first_picture(&it.record)).collect()).await?;
    let chosen = search.catalog().run(move |_| varied(candidates, &looks, count)).await;
    if chosen.is_empty() { Err(LessonError::NothingFits) } else { Ok(chosen) }
}

fn naming(Match { record, nearest, matched, .. }: &Match, topic: &str) -> Option<Naming> {
    let in_field = |name: &String| match record.field(name) {
        None => Some(Naming::Title),
        Some(field) if matches!(field.role, FieldRole::Maker | FieldRole::Culture | FieldRole::Place) => {
            // One word of a name is not the name.
            let is_partial = words::telling(topic).len() > 1 && !words::is_within(topic, &field.text());
            (!is_partial).then_some(Naming::Origin)
        }
        Some(field) => (field.text().len() <= SHORT_FIELD).then_some(Naming::Field),
    };
    let namings = matched.fields.iter().filter(|_| !nearest).filter_map(in_field).collect_vec();
    // A self-portrait by Van Gogh may have his name in its title too.
    let own = namings.iter().find(|naming| **naming == Naming::Origin).or(namings.iter().max()).copied();
    own.or_else(|| words::is_within(topic, &record.collection_title).then_some(Naming::Collection))
}

impl Candidate {
    fn new(record: Record, evidence: f32) -> Option<Self> {
        let printable = if bears_detail(record.pictures.first()?) { 0.3 } else { 0.0 };
        let first = |role| record.fields_of(role).next().map(|field| field.text());
        let title = words::of(&record.title);
        let traits = [
            (first(FieldRole::Subject), 0.2),
            (words::telling(&record.title).into_iter().next(), 0.15),
            (first(FieldRole::Maker), 0.06),
            (facts::years_made(&record).map(|years| years.decade().to_string()), 0.05),
            (Some(record.collection.to_string()), 0.07),
        ];
        Some(Self { record, merit: evidence + printable, title, traits, likeness: 0.0, repeats: 0.0 })
    }

    fn worth(&self) -> f32 {
        self.merit - self.repeats - (self.likeness - 0.7).max(0.0)
    }
}

/// Each time takes the candidate whose merit most outweighs what it has in common with those already taken.
fn varied(mut candidates: Vec<Candidate>, looks: &Looks, count: usize) -> Vec<RecordRef> {
    let mut chosen = vec![];
    while chosen.len() < count {
        let Some(best) = candidates.iter().position_min_by(|a, b| b.worth().total_cmp(&a.worth())) else { break };
        let taken = candidates.remove(best);
        candidates.retain_mut(|other| {
            other.likeness = other.likeness.max(looks.likeness(&taken.record, &other.record).unwrap_or(0.0));
            let shared = other.traits.iter().zip(&taken.traits).filter(|(a, b)| a.0.is_some() && a.0 == b.0);
            other.repeats += shared.map(|((_, dullness), _)| dullness).sum::<f32>();
            other.title != taken.title && other.likeness < SAME_LOOK
        });
        chosen.push(taken.record.reference());
    }
    chosen
}
