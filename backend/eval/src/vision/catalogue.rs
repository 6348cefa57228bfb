//! Questions from a museum's own catalogue, by a field that says what each picture shows.

use collex_catalog::{Catalog, Scope};
use collex_models::vision::Kind;
use collex_protocol::{CollectionName, Record, RecordPath};
use itertools::Itertools;

use super::{Case, Cases, Result, Truth, VisionEvalError};
use crate::files::english;

/// Only so many records are considered.
const MOST_RECORDS: u32 = 20_000;
/// A longer value is a description, which no reply would repeat.
const MOST_WORDS: usize = 3;

/// Four questions each about up to `pictures` records, whose values of `field` (or titles) differ. It blocks.
pub fn from_catalogue(catalog: &Catalog, collection: &CollectionName, field: &str, pictures: usize) -> Result<Cases> {
    let listing = catalog.listing(&Scope::Everything)?;
    let listed = listing.iter().find(|listed| listed.collection.name == *collection);
    let listed =
        listed.ok_or_else(|| VisionEvalError::Invalid(format!("there is no collection named \"{collection}\"")))?;
    let records = catalog.page(&Scope::Everything, listed.key, 0, MOST_RECORDS)?;
    let values = |record: &Record| -> Vec<String> {
        let title = (field == "title").then(|| vec![record.title.clone()]);
        let all = record.field(field).map(|field| field.values.clone()).or(title).unwrap_or_default();
        all.iter().map(|value| value.to_lowercase()).filter(|value| is_a_name(value)).collect()
    };
    let shown = records.iter().filter(|record| !record.pictures.is_empty());
    let shown = shown.filter_map(|record| Some((record, values(record).into_iter().next()?))).collect_vec();
    // The commonest values first: they are what visitors will ask about.
    let counts = shown.iter().counts_by(|(_, value)| value);
    let each_once = shown.iter().unique_by(|(_, value)| value);
    let chosen = each_once.sorted_by_key(|(_, value)| std::cmp::Reverse(counts[value])).collect_vec();

    let mut cases = vec![];
    for (at, (record, value)) in chosen.iter().enumerate().take(pictures) {
        let own = values(record);
        let mut others = chosen[at + 1..].iter().chain(&chosen[..at]).map(|(_, other)| other);
        let Some(other) = others.find(|other| !own.contains(other)) else { continue };
        let (first, second) = if at % 2 == 0 { (value, other) } else { (other, value) };
        let questions = [
            (Kind::YesNo, format!("Does this picture show {value}?"), vec!["yes".into()]),
            (Kind::YesNo, format!("Does this picture show {other}?"), vec!["no".into()]),
            (Kind::Choice, format!("Which does this picture show: {first} or {second}?"), in_either_number(value)),
            (
                Kind::Open,
                "What does this picture show?".into(),
                own.iter().flat_map(|it| in_either_number(it)).collect(),
            ),
        ];
        cases.extend(questions.map(|(kind, question, answers)| Case {
            line: 0,
            image: None,
            record: Some(RecordPath(record.reference())),
            hints: vec![],
            set: Some(collection.to_string()),
            truth: Truth::Answer { question, answers, kind: Some(kind), language: english() },
        }));
    }
    if cases.is_empty() {
        let why = format!("{collection} has no two pictures with different short values of \"{field}\"");
        return Err(VisionEvalError::Invalid(why));
    }
    Ok(Cases(cases))
}

fn is_a_name(value: &str) -> bool {
    value.split_whitespace().count() <= MOST_WORDS && value.chars().all(|c| c.is_alphabetic() || " -’'".contains(c))
}

/// "Peach" is as right as "peaches". The forms that are no words do no harm.
fn in_either_number(name: &str) -> Vec<String> {
    let singular =
        [("ies", "y"), ("es", ""), ("s", "")].map(|(end, was)| Some(format!("{}{was}", name.strip_suffix(end)?)));
    let plural = (!name.ends_with('s')).then(|| format!("{name}s"));
    [Some(name.to_owned()), plural].into_iter().chain(singular).flatten().collect()
}
