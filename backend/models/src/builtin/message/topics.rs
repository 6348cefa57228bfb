//! What a question asks about a record, and by which labels and words a record answers it.

use std::sync::LazyLock;

use collex_prompts::built_in::topics;
use collex_protocol::FieldRole;
use itertools::Itertools;
use regex::{Captures, Regex};

use super::cues::{blanked, whole_words};

/// The topics that fields have roles for, in the order that an overview gives them.
pub const ROLES: [(&str, FieldRole); 11] = [
    ("maker", FieldRole::Maker),
    ("culture", FieldRole::Culture),
    ("date", FieldRole::Date),
    ("place", FieldRole::Place),
    ("material", FieldRole::Material),
    ("size", FieldRole::Size),
    ("subject", FieldRole::Subject),
    ("description", FieldRole::Description),
    ("rights", FieldRole::Rights),
    ("number", FieldRole::CatalogueNumber),
    ("link", FieldRole::Link),
];

static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let part = |topic: &str, part: &str| {
        let (_, pattern) = topics().find(|(what, _)| what.split_once(' ') == Some((topic, part)))?;
        Some(Regex::new(&format!("(?i){pattern}")).expect("a valid pattern"))
    };
    let topic = |(what, asks): (&'static str, &str)| {
        let name = what.strip_suffix(" asks")?;
        let role = ROLES.iter().find(|(known, _)| *known == name).map(|(_, role)| *role);
        let [labels, within, quotes] = ["labels", "within", "quotes"].map(|it| part(name, it));
        Some(Topic { name, role, asks: whole_words(asks), labels, within, quotes })
    };
    topics().filter_map(topic).collect()
});
static CLAUSES: LazyLock<Regex> = LazyLock::new(|| Regex::new("(?i)[,;?] | and ").expect("a valid pattern"));
static WHO_WHEN_WHERE: LazyLock<Regex> = LazyLock::new(|| whole_words("whom?|when|where|year"));

pub struct Topic {
    pub name: &'static str,
    pub role: Option<FieldRole>,
    asks: Regex,
    /// Finds the fields that answer it.
    pub labels: Option<Regex>,
    /// Finds the fields in which a sentence may answer it.
    pub within: Option<Regex>,
    /// Finds that sentence.
    pub quotes: Option<Regex>,
}

/// The topic of this name, or that these words ask about.
pub fn named(words: &str) -> Option<&'static Topic> {
    TOPICS.iter().find(|topic| topic.name == words).or_else(|| asked(words).0.first().copied())
}

/// The topics that the text asks about, and the text without the words that do.
pub fn asked(text: &str) -> (Vec<&'static Topic>, String) {
    let without = |clause: &str, said: &Regex| {
        // Where a pattern has groups, a name may stand between them.
        let asking = |found: Captures| {
            let groups = found.iter().flatten().map(|group| group.range()).collect_vec();
            groups[usize::from(groups.len() > 1)..].to_vec()
        };
        blanked(clause, said.captures_iter(clause).flat_map(asking))
    };
    let (mut asked, mut rest) = (vec![], vec![]);
    for clause in CLAUSES.split(text) {
        let mut clause = clause.to_owned();
        for topic in TOPICS.iter() {
            if topic.asks.is_match(&clause) {
                asked.push(topic);
                clause = without(&clause, &topic.asks);
                // "Where was it bought?" does not ask where it is from.
                if topic.role.is_none() {
                    clause = without(&clause, &WHO_WHEN_WHERE);
                }
            }
        }
        rest.push(clause);
    }
    (asked.into_iter().unique_by(|topic| topic.name).collect(), rest.join(" , "))
}
