//! The rule: a question is asked only while the catalogue makes exactly one choice right, and nothing shown says which.

use collex_protocol::{Field, FieldRole, QuizQuestion, Record, Shelf};
use collex_search::Years;
use itertools::Itertools;

use super::{
    detail::bears_detail,
    facts::{self, exclude_each_other, mentions},
    words,
};
use crate::lesson::first_picture;

/// Dates that are closer may be two ways of rounding the same one.
const YEARS_APART: i32 = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Settled {
    /// The position of the right record, or of the right order among all orders.
    pub right: usize,
    /// What the catalogue says of each record: its maker, place, date, class or title.
    pub values: Vec<String>,
}

/// `None` unless the question has exactly one right choice.
pub fn settle(question: &QuizQuestion, shelf: &Shelf) -> Option<Settled> {
    let records: Vec<&Record> = question.records().iter().map(|it| shelf.records.get(it)).collect::<Option<_>>()?;
    let is_complete = match question {
        QuizQuestion::OddOneOut { .. } => records.len() == 4,
        QuizQuestion::DateOrder { .. } => records.len() == 3,
        _ => (3..=4).contains(&records.len()),
    };
    is_complete.then(|| settle_among(question, &records, shelf))?
}

/// The same for any number of choices, so that they can be added one by one.
pub(super) fn settle_among(question: &QuizQuestion, records: &[&Record], shelf: &Shelf) -> Option<Settled> {
    let pictures: Vec<_> = records.iter().map(|record| first_picture(record)).collect::<Option<_>>()?;
    if !pictures.iter().all_unique() {
        return None;
    }
    match question {
        QuizQuestion::Detail { pictures: compared, of, .. } => {
            let is_sound = pictures == *compared
                && *of < records.len()
                && records.iter().all(|record| bears_detail(&record.pictures[0]));
            is_sound.then(|| Settled { right: *of, values: records.iter().map(|it| it.title.clone()).collect() })
        }
        QuizQuestion::OddOneOut { field, .. } => odd_one_out(records, field),
        QuizQuestion::DateOrder { .. } => date_order(records),
        QuizQuestion::Who { of, .. } => one_of(records, *of, shelf, facts::maker),
        QuizQuestion::Where { of, field, .. } => {
            let settled = one_of(records, *of, shelf, |record| facts::place(record, field))?;
            are_of_one_rank(records, &settled.values).then_some(settled)
        }
    }
}

/// The same field of the same collection, written to the same depth.
fn are_of_one_rank(records: &[&Record], values: &[String]) -> bool {
    records.iter().map(|record| &record.collection).all_equal()
        && values.iter().map(|value| value.matches(',').count()).all_equal()
}

/// What a pupil can read beside or in the picture, in any language.
fn legible(record: &Record) -> impl Iterator<Item = &String> {
    let of_picture = record.pictures.iter().take(1).flat_map(|it| it.caption.iter().chain(&it.machine_read.text));
    record.translations.values().filter_map(|it| it.title.as_ref()).chain(of_picture).chain([&record.title])
}

fn gives_away(record: &Record, value: &str) -> bool {
    legible(record).cloned().chain(record.credits().map(Field::text)).any(|text| words::are_related(&text, value))
}

fn one_of(records: &[&Record], of: usize, shelf: &Shelf, value: impl Fn(&Record) -> Option<String>) -> Option<Settled> {
    let values: Vec<String> = records.iter().map(|record| value(record)).collect::<Option<_>>()?;
    let (subject, right) = (records.get(of)?, values.get(of)?);
    let licence = shelf.collection(&subject.collection).and_then(|collection| collection.licence.clone());
    let is_sound = values.iter().tuple_combinations().all(|(one, other)| exclude_each_other(one, other))
        && values.iter().all(|value| value == right || !mentions(subject, value))
        && !gives_away(subject, right)
        && !licence.into_iter().chain([subject.collection_title.clone()]).any(|text| words::are_related(&text, right));
    is_sound.then_some(Settled { right: of, values })
}

/// A date classes objects by their century, and so across collections.
pub(super) fn is_by_date(records: &[&Record], field: &str) -> bool {
    records.iter().any(|record| record.field(field).is_some_and(|field| field.role == FieldRole::Date))
}

fn shows_a_year(records: &[&Record]) -> bool {
    records.iter().any(|record| {
        // The year of a gift says little, unless it is also that of the making.
        let credited =
            record.credits().flat_map(|field| words::of(&field.text())).filter_map(|word| word.parse::<i32>().ok());
        let is_own = |year: i32| facts::years_made(record).is_some_and(|made| (made.from..=made.to).contains(&year));
        legible(record).any(|text| Years::read(text).is_some()) || credited.filter(|year| *year > 1000).any(is_own)
    })
}

fn odd_one_out(records: &[&Record], field: &str) -> Option<Settled> {
    let by_date = is_by_date(records, field);
    let class = |record: &&Record| if by_date { facts::century(record) } else { facts::class(record, field) };
    let values: Vec<String> = records.iter().map(class).collect::<Option<_>>()?;
    let is_alone = |value: &String| values.iter().filter(|other| *other == value).count() == 1;
    let odd = values.iter().positions(is_alone).exactly_one().ok()?;
    let shared = values.iter().find(|value| !is_alone(value))?;
    if by_date {
        return (!shows_a_year(records)).then_some(Settled { right: odd, values });
    }
    let is_place = records[odd].field(field)?.role == FieldRole::Place;
    let is_sound = are_of_one_rank(records, if is_place { &values } else { &[] })
        && exclude_each_other(shared, &values[odd])
        && !mentions(records[odd], shared)
        && records.iter().zip(&values).all(|(record, own)| !gives_away(record, own));
    is_sound.then_some(Settled { right: odd, values })
}

fn date_order(records: &[&Record]) -> Option<Settled> {
    let dates: Vec<(Years, String)> = records.iter().map(|record| facts::sure_date(record)).collect::<Option<_>>()?;
    let order = (0..dates.len()).sorted_by_key(|&at| dates[at].0.from).collect_vec();
    let is_sound = order.iter().tuple_windows().all(|(&a, &b)| dates[a].0.to + YEARS_APART <= dates[b].0.from)
        && !shows_a_year(records);
    let right = orders(dates.len()).position(|other| other == order).filter(|_| is_sound)?;
    Some(Settled { right, values: dates.into_iter().map(|(_, written)| written).collect() })
}

/// The choices of a question on dates.
pub(super) fn orders(count: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..count).permutations(count)
}
