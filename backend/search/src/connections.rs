//! A record's kin in other collections, each with its reason.

use std::collections::VecDeque;

use collex_catalog::{Entry, RecordKey, Scope};
use collex_protocol::{Condition, Connection, FieldRole, Found, Reason, Record, SearchMode, Test};
use itertools::Itertools;

use crate::{Inner, Likeness, Match, Query, Result, Search, SearchError, facts, words::spelling};

/// In order of how much they say.
const SHARED: [(FieldRole, &str); 4] = [
    (FieldRole::Maker, "maker"),
    (FieldRole::Subject, "subject"),
    (FieldRole::Culture, "culture"),
    (FieldRole::Place, "place"),
];
const VALUES_A_ROLE: usize = 6;
/// What a catalogue writes for a blank. Two works by "Unknown" are not by one hand.
const NO_ONE: [&str; 8] = ["unknown", "unidentified", "anonymous", "unbekannt", "anonym", "various", "none", "stated"];

/// A value of the record that others may share.
struct Shared {
    role: FieldRole,
    sought: String,
    reason: Reason,
    /// The first records of other collections that a filter for it finds.
    holders: Vec<RecordKey>,
}

impl Search {
    /// At most `limit`, taking from each reason in turn.
    pub async fn connections(&self, scope: &Scope, record: &Record, limit: usize) -> Result<Vec<(Record, Connection)>> {
        let (like, conditions) = (vec![Likeness::Record(record.reference())], vec![elsewhere(record)]);
        let by_look = Query { like, mode: SearchMode::Looks, conditions, limit, rough: true, ..Query::default() };
        let alike = match self.find(scope, by_look).await {
            // A record without a vector still has its other kin.
            Err(
                SearchError::NotIndexed(_)
                | SearchError::Invalid(_)
                | SearchError::NoLooks(_)
                | SearchError::Embedding(_),
            ) => vec![],
            other => other?.matches,
        };
        let (scope, record) = (scope.clone(), record.clone());
        self.blocking(move |inner| inner.in_turn(&scope, inner.shared(&scope, &record, limit)?, alike, limit)).await
    }
}

impl Inner {
    fn shared(&self, scope: &Scope, record: &Record, limit: usize) -> Result<Vec<Shared>> {
        let recalling = self.recalling(scope)?;
        let (listing, mut shared) = (self.catalog.listing(scope)?, vec![]);
        for (role, name) in SHARED {
            let values =
                record.fields_of(role).flat_map(|field| facts::headings(field).map(move |value| (field, value)));
            for (field, value) in values.filter(|(_, value)| names_something(value)).take(VALUES_A_ROLE) {
                let sought = if role == FieldRole::Maker { name_alone(value) } else { value };
                let conditions = [elsewhere(record), Condition::new(name, Test::Is, sought)];
                let holders = recalling.answer(("holders", &conditions, limit), || {
                    let among = self.words.among_records(scope, &listing, None, &conditions)?;
                    let first = self.words.select_all(&among)?.entries()?.into_iter().k_smallest(limit);
                    Ok(first.filter_map(Entry::record).collect())
                });
                let holders = match holders {
                    Err(SearchError::Invalid(_)) => continue,
                    other => other?,
                };
                let reason = Reason::Shares { label: field.label.clone(), value: value.to_owned() };
                shared.push(Shared { role, sought: sought.to_owned(), reason, holders });
            }
        }
        Ok(shared)
    }

    /// Reads no more records than it needs.
    fn in_turn(
        &self,
        scope: &Scope,
        shared: Vec<Shared>,
        alike: Vec<Match>,
        limit: usize,
    ) -> Result<Vec<(Record, Connection)>> {
        type Kin<'a> = Box<dyn Iterator<Item = Result<(Record, Connection)>> + 'a>;
        let connected = |record: Record, picture, reason| {
            let found = Found { record: record.reference(), picture, region: None };
            (record, Connection { found, reason })
        };
        let sharing = |Shared { role, sought, reason, holders }| -> Kin {
            let records = holders.into_iter().map(|key| self.catalog.records(scope, &[key])).flatten_ok();
            let true_kin = records.filter_ok(move |(_, record)| has(record, role, &sought));
            Box::new(true_kin.map(move |found| Ok(connected(found?.1, None, reason.clone()))))
        };
        let fitting = alike.into_iter().filter(|found| !found.nearest);
        let by_look: Kin = Box::new(fitting.map(|found| Ok(connected(found.record, found.picture, Reason::Look))));
        let (mut reasons, mut kin) =
            (shared.into_iter().map(sharing).chain([by_look]).collect::<VecDeque<_>>(), vec![]);
        while let Some(mut reason) = reasons.pop_front().filter(|_| kin.len() < limit) {
            let Some((record, connection)) = reason.next().transpose()? else { continue };
            if kin.iter().all(|(_, known): &(_, Connection)| known.found.record != connection.found.record) {
                kin.push((record, connection));
            }
            reasons.push_back(reason);
        }
        Ok(kin)
    }
}

fn elsewhere(record: &Record) -> Condition {
    Condition::new("collection", Test::IsNot, record.collection.as_str())
}

fn names_something(value: &str) -> bool {
    spelling::whole(value).split(' ').all(|word| !word.is_empty() && !NO_ONE.contains(&word))
}

/// Without the years and roles of "Passmore, Deborah Griscom, 1840-1911, artist".
fn name_alone(maker: &str) -> &str {
    let name = maker.split(|c: char| c.is_ascii_digit() || c == '(').next().unwrap_or_default();
    Some(name.trim_end_matches([' ', ','])).filter(|name| !name.is_empty()).unwrap_or(maker)
}

/// The same words in any order. A filter also takes "John Smith" for "John Rubens Smith"; a stated reason must not.
fn has(record: &Record, role: FieldRole, value: &str) -> bool {
    let words = |text: &str| spelling::whole(text).split(' ').map(str::to_owned).sorted().collect_vec();
    let mut values = record.fields_of(role).flat_map(facts::headings);
    values.any(|own| words(if role == FieldRole::Maker { name_alone(own) } else { own }) == words(value))
}
