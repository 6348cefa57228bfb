//! Which fields of a record, or sentences of them, answer a question.

use std::cmp::Reverse;

use collex_protocol::{Field, FieldRole, Part, Record};
use itertools::Itertools;
use regex::Regex;

use super::{
    message::{
        cues,
        topics::{self, Topic},
    },
    names,
};

/// Longer fields are given only when asked for.
const SHORT_CHARACTERS: usize = 400;
/// A value of fewer words is no prose.
const FEWEST_WORDS: usize = 8;
const MOST_QUOTES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Evidence<'a> {
    pub field: &'a Field,
    /// `None` for the whole field.
    pub sentence: Option<&'a str>,
}

impl<'a> Evidence<'a> {
    pub fn whole(field: &'a Field) -> Self {
        Self { field, sentence: None }
    }

    /// Its field's first sentence.
    pub fn opening(self) -> Self {
        sentences(vec![self.field]).next().unwrap_or(self)
    }

    pub fn part(&self, record: &Record) -> Part {
        let (record, name) = (record.reference(), self.field.name.clone());
        match self.sentence {
            Some(sentence) => Part::Quote { record, name, text: sentence.into() },
            None => Part::Field { record, name },
        }
    }
}

pub fn is_short(field: &Field) -> bool {
    field.text().chars().count() <= SHORT_CHARACTERS
}

fn is_prose(field: &Field) -> bool {
    let is_text = matches!(field.role, FieldRole::Description | FieldRole::Other);
    is_text && field.values.iter().any(|value| value.split(' ').count() >= FEWEST_WORDS || !is_short(field))
}

fn labelled<'a>(record: &'a Record, labels: &Option<Regex>) -> Vec<&'a Field> {
    let is_so =
        |field: &&Field| labels.as_ref().is_some_and(|it| it.is_match(&field.label) || it.is_match(&field.name));
    record.fields.iter().filter(is_so).collect()
}

/// What the record has on the topic. Of many sentences, those with most of the question's `words` are taken.
pub fn on<'a>(record: &'a Record, topic: &Topic, words: &[String]) -> Vec<Evidence<'a>> {
    let by_role = record.fields.iter().filter(|field| Some(field.role) == topic.role).collect_vec();
    let fields = if by_role.is_empty() { labelled(record, &topic.labels) } else { by_role };
    let Some(quotes) = &topic.quotes else { return fields.into_iter().map(Evidence::whole).collect() };
    let quoted = |fields: Vec<&'a Field>| {
        let fitting = sentences(fields).filter(|it| quotes.is_match(text(it))).enumerate();
        let best = fitting.k_smallest_by_key(MOST_QUOTES, |(at, it)| (Reverse(hits(it, words)), *at));
        best.sorted_by_key(|(at, _)| *at).map(|(_, sentence)| sentence).collect_vec()
    };
    if !fields.is_empty() {
        let told = |field| Some(quoted(vec![field])).filter(|it| !is_short(field) && !it.is_empty());
        return fields.into_iter().flat_map(|field| told(field).unwrap_or(vec![Evidence::whole(field)])).collect();
    }
    let within = labelled(record, &topic.within);
    quoted(if within.is_empty() { record.fields.iter().filter(|field| is_prose(field)).collect() } else { within })
}

/// The start of the field that would have answered the topic.
pub fn nearest<'a>(record: &'a Record, topic: &Topic) -> Option<Evidence<'a>> {
    sentences(labelled(record, &topic.within)).next()
}

/// The fields that have one of these words in their label, or else the values and sentences that have them.
pub fn with_words<'a>(record: &'a Record, words: &[String]) -> Vec<Evidence<'a>> {
    let is_value = |field: &&Field| {
        let is_fact = !is_prose(field) && field.role != FieldRole::Link;
        is_fact && !words.is_empty() && names::mentions(&field.text(), &words.join(" "))
    };
    let values = record.fields.iter().filter(is_value).map(Evidence::whole).collect_vec();
    let labelled = labelled_by(record, words);
    if labelled.is_empty() { [values, quoted(record, words)].concat() } else { labelled }
}

/// The fields whose labels have most of these words.
pub fn labelled_by<'a>(record: &'a Record, words: &[String]) -> Vec<Evidence<'a>> {
    let in_label = |field: &&Field| words.iter().filter(|word| names::labels(&field.label, word)).count();
    let fields = record.fields.iter().filter(|field| in_label(field) > 0).max_set_by_key(in_label);
    fields.into_iter().map(Evidence::whole).collect()
}

/// The sentences of the record's prose that have more than half of the words, its title's aside.
pub fn quoted<'a>(record: &'a Record, words: &[String]) -> Vec<Evidence<'a>> {
    let own = words.iter().filter(|word| !names::mentions(&record.title, word)).cloned().collect_vec();
    let words = if own.is_empty() { words } else { &own };
    best(
        sentences(record.fields.iter().filter(|field| is_prose(field)).collect()),
        words,
        words.len().div_ceil(2).max(1),
    )
}

/// As [`quoted`], each with the sentence after it if that is the one to give a cause.
pub fn reasons<'a>(record: &'a Record, words: &[String]) -> Vec<Evidence<'a>> {
    let gives_cause = |it: &Evidence| !cues::found(text(it), "gives-cause").is_empty();
    let with_cause = |quote: Evidence<'a>| {
        let next = sentences(vec![quote.field]).skip_while(|it| *it != quote).nth(1);
        [Some(quote), next.filter(|next| gives_cause(next) && !gives_cause(&quote))]
    };
    quoted(record, words).into_iter().flat_map(with_cause).flatten().collect()
}

/// The short fields whose whole label is in the question, such as "crystal system".
pub fn named_in<'a>(record: &'a Record, question: &str) -> Vec<Evidence<'a>> {
    // "Who is the artist" is left to the topic, and "the collection" is no field.
    let is_named = |field: &&Field| {
        let is_own = field.label.contains(' ') || topics::named(&field.label).is_none_or(|it| it.role.is_none());
        is_own && is_short(field) && names::mentions(question, &field.label)
    };
    record.fields.iter().filter(is_named).map(Evidence::whole).collect()
}

fn text<'a>(evidence: &Evidence<'a>) -> &'a str {
    evidence.sentence.unwrap_or_default()
}

fn hits(sentence: &Evidence, words: &[String]) -> usize {
    words.iter().filter(|word| names::has_form_of(text(sentence), word)).count()
}

fn best<'a>(sentences: impl Iterator<Item = Evidence<'a>>, words: &[String], fewest: usize) -> Vec<Evidence<'a>> {
    let mut best = sentences.filter(|sentence| hits(sentence, words) >= fewest).max_set_by_key(|it| hits(it, words));
    best.truncate(MOST_QUOTES);
    best
}

fn sentences(fields: Vec<&Field>) -> impl Iterator<Item = Evidence<'_>> {
    fields.into_iter().flat_map(|field| {
        field.values.iter().flat_map(|value| split(value)).map(move |it| Evidence { field, sentence: Some(it) })
    })
}

/// Unicode's own rule would end a sentence inside "J. Paul Getty" and "500 B.C. Etruria".
fn split(text: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (vec![], 0);
    for (at, mark) in text.match_indices(['.', '!', '?', '。', '।', '\n']) {
        let (end, word) = (at + mark.len(), text[..at].rsplit([' ', '.', '(']).next().unwrap_or_default());
        let starts_another = text[end..].strip_prefix(' ').is_some_and(|rest| !rest.starts_with(char::is_lowercase));
        let is_short_form =
            word.chars().count() == 1 || ["ca", "no", "cf", "St", "Dr", "Mr", "Mrs", "fig", "cat"].contains(&word);
        if !mark.is_ascii() || mark == "\n" || (starts_another && !is_short_form) {
            sentences.push(text[start..end].trim());
            start = end;
        }
    }
    sentences.into_iter().chain([text[start..].trim()]).filter(|sentence| !sentence.is_empty()).collect()
}
