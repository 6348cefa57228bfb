//! Finding objects that fit a topic and differ from each other.

use collex_catalog::Scope;
use collex_protocol::{CollectionName, FieldRole, Record, RecordRef};
use collex_search::{Match, Query, Search};
use itertools::Itertools;

use super::{LessonError, Looks, first_picture};
use crate::quiz::{detail::bears_detail, facts, words};

/// Deep enough that one large collection does not hide what the others have.
const POOL: usize = 400;
/// In bytes. A word in a longer field may be a passing mention.
const SHORT_FIELD: usize = 200;
/// From this cosine on, two pictures are as good as one.
const SAME_LOOK: f32 = 0.97;

struct Candidate {
    record: Record,
    merit: f32,
    title: Vec<String>,
    /// What it would be dull to have twice, each with how dull.
    traits: [(Option<String>, f32); 4],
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
    let found = search.find(scope, query).await?.matches;
    let candidates = found.into_iter().enumerate().filter_map(|(rank, found)| Candidate::new(rank, found, topic));
    let candidates = candidates.collect_vec();
    let looks = Looks::of(search, candidates.iter().filter_map(|it| first_picture(&it.record)).collect()).await?;
    let chosen = search.catalog().run(move |_| varied(candidates, &looks, count)).await;
    if chosen.is_empty() { Err(LessonError::NothingFits) } else { Ok(chosen) }
}

impl Candidate {
    fn new(rank: usize, Match { record, nearest, matched, .. }: Match, topic: &str) -> Option<Self> {
        let is_telling = |name: &String| record.field(name).is_none_or(|field| field.text().len() <= SHORT_FIELD);
        let is_named = !nearest && matched.fields.iter().any(is_telling);
        let is_shown = !nearest && matched.look;
        // In a collection called "Leaves", no record needs to say that it is one.
        let is_filed_under = words::is_within(topic, &record.collection_title);
        let evidence = [is_named, is_shown, is_filed_under].into_iter().filter(|holds| *holds).count();
        if evidence == 0 {
            return None;
        }
        let printable = if bears_detail(record.pictures.first()?) { 0.45 } else { 0.0 };
        let years = facts::years_made(&record);
        let merit = 0.5 / (1.0 + rank as f32 / 40.0) + 0.15 * evidence.min(2) as f32 + printable;
        let first = |role| record.fields_of(role).next().map(|field| field.text());
        let title = words::of(&record.title);
        let traits = [
            (first(FieldRole::Subject).or_else(|| Some(title.iter().take(2).join(" "))), 0.25),
            (first(FieldRole::Maker), 0.1),
            (years.map(|years| years.decade().to_string()), 0.08),
            (Some(record.collection.to_string()), 0.12),
        ];
        Some(Self { record, merit, title, traits, likeness: 0.0, repeats: 0.0 })
    }

    fn worth(&self) -> f32 {
        self.merit - self.repeats - (self.likeness - 0.6).max(0.0)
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
