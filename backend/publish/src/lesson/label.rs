//! What a lesson says of an object from the catalogue alone: its label, its credit and a line of description.

use collex_protocol::{Exhibit, Field, FieldRole, LessonFact, Record, Shelf};
use itertools::Itertools;

use super::Speech;
use crate::quiz::{facts, words};

const FACTS: usize = 5;
/// How many of them the worksheet asks for.
const ASKED: usize = 2;
/// In characters: what fits on a label, on a line of a worksheet, and on a slide.
const LONGEST_FACT: usize = 90;
const LONGEST_ANSWER: usize = 45;
const LONGEST_STORY: usize = 260;

pub(crate) fn exhibit(record: &Record, shelf: &Shelf) -> Option<Exhibit> {
    Some(Exhibit {
        record: record.reference(),
        title: record.title.clone(),
        picture: record.pictures.first()?.clone(),
        credit: credit(record),
        licence: shelf.collection(&record.collection).and_then(|collection| collection.licence.clone()),
    })
}

fn credit(record: &Record) -> String {
    [record.collection_title.clone()].into_iter().chain(record.credits().map(Field::text)).unique().join(" · ")
}

/// `quizzed` are fields that the quiz asks about, and that the lesson must so have taught. A fact that all of
/// `fellows` share is not worth asking for.
pub(super) fn label(record: &Record, fellows: &[&Record], quizzed: &[&str], speech: Speech) -> Vec<LessonFact> {
    let is_shared = |field: &Field| {
        fellows.len() > 1 && fellows.iter().all(|it| it.field(&field.name).is_some_and(|it| it.values == field.values))
    };
    let by_role = [
        FieldRole::Maker,
        FieldRole::Date,
        FieldRole::Culture,
        FieldRole::Place,
        FieldRole::Material,
        FieldRole::Subject,
    ];
    let by_role = by_role.into_iter().filter_map(|role| record.fields_of(role).next());
    let is_quizzed = |field: &Field| quizzed.contains(&field.name.as_str());
    let fits = |field: &&Field| {
        use FieldRole::*;
        !matches!(field.role, Description | CatalogueNumber | Identifier | Rights | Link)
            && field.text().chars().count() <= LONGEST_FACT
            && !field.text().starts_with(&record.title)
    };
    let fields = by_role.chain(record.fields.iter().filter(|field| is_quizzed(field))).chain(record.fields_on_card());
    let fields = fields.filter(fits).unique_by(|field| &field.name).sorted_by_key(|field| is_shared(field));
    let fields = fields.enumerate().filter(|(at, field)| *at < FACTS || is_quizzed(field));

    let mut to_ask = ASKED;
    let fact = |(_, field): (usize, &Field)| {
        let question = match field.role {
            _ if to_ask == 0 || is_shared(field) || field.text().chars().count() > LONGEST_ANSWER => None,
            // The title is printed above the blank.
            _ if words::are_related(&record.title, &field.text()) => None,
            FieldRole::Maker => facts::maker(record).map(|_| speech.say("lesson-ask-who", &[])),
            FieldRole::Date if facts::is_of_making(record, field) => Some(speech.say("lesson-ask-when", &[])),
            FieldRole::Size => None,
            FieldRole::Subject | FieldRole::Other if facts::class(record, &field.name).is_none() => None,
            _ => Some(format!("{}:", field.label)),
        };
        to_ask -= usize::from(question.is_some());
        LessonFact { label: field.label.clone(), value: facts::unpadded(field), asked: question }
    };
    fields.map(fact).collect()
}

/// The start of its description, in whole sentences; empty if there is none that would fit a slide.
pub(super) fn story(record: &Record) -> String {
    // "1 photograph : safety negative" describes the carrier.
    let described = record.fields_of(FieldRole::Description).flat_map(|field| &field.values);
    let prose = described.filter(|text| !text.starts_with(|first: char| first.is_ascii_digit()));
    let Some(text) = prose.max_by_key(|text| text.len()).map(|text| text.split_whitespace().join(" ")) else {
        return String::new();
    };
    let Some((limit, _)) = text.char_indices().nth(LONGEST_STORY) else { return text };
    let ends_a_sentence = |&(at, stop): &(usize, &str)| {
        let word = text[..at].rsplit([' ', '.']).next().unwrap_or_default();
        stop == "。" || word.chars().count() > 3 && text[at + 1..].starts_with(' ')
    };
    let end = text[..limit].rmatch_indices(['.', '。']).find(ends_a_sentence);
    end.map(|(at, stop)| text[..at + stop.len()].to_owned()).unwrap_or_default()
}
