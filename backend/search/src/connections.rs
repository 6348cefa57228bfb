//! A record's kin in other collections, each with its reason.

use collex_catalog::Scope;
use collex_protocol::{Condition, Connection, FieldRole, Found, Reason, Record, SearchMode, Test};
use itertools::Itertools;

use crate::{Likeness, Query, Result, Search, SearchError, facts, words::spelling};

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

impl Search {
    /// At most `limit`, taking from each reason in turn.
    pub async fn connections(&self, scope: &Scope, record: &Record, limit: usize) -> Result<Vec<Connection>> {
        let elsewhere = Condition::new("collection", Test::IsNot, record.collection.as_str());
        let mut searches = vec![];
        for (role, name) in SHARED {
            let values =
                record.fields_of(role).flat_map(|field| facts::headings(field).map(move |value| (field, value)));
            for (field, value) in values.filter(|(_, value)| names_something(value)).take(VALUES_A_ROLE) {
                let sought = if role == FieldRole::Maker { name_alone(value) } else { value };
                let conditions = vec![elsewhere.clone(), Condition::new(name, Test::Is, sought)];
                let reason = Reason::Shares { label: field.label.clone(), value: value.to_owned() };
                searches.push((reason, Some((role, sought)), Query { conditions, limit, ..Query::default() }));
            }
        }
        let like = vec![Likeness::Record(record.reference())];
        searches.push((
            Reason::Look,
            None,
            Query { like, mode: SearchMode::Looks, conditions: vec![elsewhere], limit, ..Query::default() },
        ));

        let mut kin = vec![];
        for (reason, shared, query) in searches {
            let matches = match self.find(scope, query).await {
                // A record without a vector still has its other kin.
                Err(
                    SearchError::NotIndexed(_)
                    | SearchError::Invalid(_)
                    | SearchError::NoLooks(_)
                    | SearchError::Embedding(_),
                ) => continue,
                other => other?.matches,
            };
            let true_kin = matches
                .into_iter()
                .filter(|found| !found.nearest && shared.is_none_or(|(role, value)| has(&found.record, role, value)));
            let found =
                true_kin.map(|found| Found { record: found.record.reference(), picture: found.picture, region: None });
            kin.extend(found.map(|found| Connection { found, reason: reason.clone() }).enumerate());
        }
        let in_turn = kin.into_iter().sorted_by_key(|(rank, _)| *rank).map(|(_, connection)| connection);
        Ok(in_turn.unique_by(|connection| connection.found.record.clone()).take(limit).collect())
    }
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
