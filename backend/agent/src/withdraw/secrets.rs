//! What one chat must no longer hold, and how a copy of it is known: by words that nothing public in the chat has.

use std::{collections::HashSet, sync::LazyLock, time::SystemTime};

use collex_catalog::Withdrawal;
use collex_protocol::{CollectionName, RecordRef, Shelf};
use regex::{Captures, Regex, RegexBuilder};
use unicode_segmentation::UnicodeSegmentation;

/// Stands where something was cut.
pub const GAP: &str = "[…]";
/// So many words in a row are a copy, however common each is.
const RUN: usize = 3;
/// In words. A longer value is prose, in which most words tell nothing alone.
const SHORT_VALUE: usize = 6;
/// In bytes, so that two ideographs are enough.
const SHORTEST_NAME: usize = 4;

pub struct Secrets {
    pub shelf: Shelf,
    /// Runs of up to [`RUN`] words.
    public: HashSet<String>,
    phrases: HashSet<String>,
    /// Whole values that a page may have put into the visitor's own message, as a click on an idea does.
    names: Vec<String>,
    /// Every withdrawn value, public elsewhere or not, with its record.
    values: Vec<(RecordRef, String)>,
    /// Whether the chat has met anything that is withdrawn.
    pub met: bool,
    /// When the latest of these was withdrawn.
    pub since: Option<SystemTime>,
}

impl Secrets {
    /// `known` are the collections that the chat has heard of.
    pub fn new(shelf: Shelf, mut withdrawals: Vec<Withdrawal>, known: &[CollectionName]) -> Self {
        withdrawals.retain(|withdrawal| known.contains(&withdrawal.collection) && is_in_force(withdrawal, &shelf));
        let (public, phrases, met) = (HashSet::new(), HashSet::new(), !withdrawals.is_empty());
        let since = withdrawals.iter().map(|withdrawal| withdrawal.made).max();
        let mut secrets = Self { shelf, public, phrases, names: vec![], values: vec![], met, since };
        for Withdrawal { collection, record, field, names, texts, .. } in withdrawals {
            match (&record, &field) {
                (None, Some(_)) => names.iter().for_each(|label| secrets.add_label(label)),
                (Some(_), Some(_)) => texts.iter().for_each(|value| secrets.add_name(value)),
                (_, None) => {
                    names.iter().for_each(|title| secrets.add_name(title));
                    texts.iter().for_each(|text| secrets.add(text));
                }
            }
            if let Some(id) = record {
                let record = RecordRef { collection, id };
                secrets.values.extend(names.into_iter().chain(texts).map(|text| (record.clone(), text)));
            }
        }
        secrets
    }

    pub fn add_name(&mut self, name: &str) {
        self.add(name);
        if name.len() >= SHORTEST_NAME && runs(&words(name), RUN).any(|run| self.phrases.contains(&run)) {
            self.names.push(name.to_owned());
        }
    }

    /// Only as a whole: "Insurance value" does not make "value" a secret.
    pub fn add_label(&mut self, label: &str) {
        let words = words(label);
        self.add_phrases(words.windows(words.len().clamp(1, RUN)).map(|run| run.join(" ")));
    }

    fn add(&mut self, text: &str) {
        self.add_label(text);
        let all = words(text);
        let capitalised: HashSet<String> =
            text.unicode_words().skip(1).filter(|word| word.starts_with(char::is_uppercase)).flat_map(words).collect();
        let telling = all.iter().filter(|word| match word.chars().count() {
            _ if word.contains(char::is_numeric) => true,
            ..4 => false,
            4..8 => all.len() <= SHORT_VALUE || capitalised.contains(*word),
            _ => true,
        });
        self.add_phrases(telling.cloned());
    }

    fn add_phrases(&mut self, phrases: impl Iterator<Item = String>) {
        // Most chats have met nothing, and are spared this.
        if self.public.is_empty() {
            self.public =
                public_texts(&self.shelf).flat_map(|text| runs(&words(text), RUN).collect::<Vec<_>>()).collect();
        }
        self.met = true;
        let tells = |phrase: &String| phrase.len() > 2 || phrase.len() == 2 && phrase.contains(char::is_numeric);
        self.phrases.extend(phrases.filter(|phrase| tells(phrase) && !self.public.contains(phrase)));
    }

    pub fn are_in(&self, text: &str) -> bool {
        // Korean and other scripts join endings to a word.
        runs(&words(text), RUN).any(|run| self.phrases.contains(&run))
            || self.names.iter().any(|name| !name.is_ascii() && text.contains(name))
    }

    /// Whether it is part of a withdrawn value of that record, or without one of any.
    pub fn are_source_of(&self, text: &str, record: Option<&RecordRef>) -> bool {
        self.values.iter().any(|(own, value)| record.is_none_or(|record| record == own) && value.contains(text))
    }

    /// A visitor's own words, less any whole title or private value.
    pub fn blanked(&self, text: &str) -> String {
        let lower = text.to_lowercase();
        let mut present: Vec<_> = self.names.iter().filter(|name| lower.contains(&name.to_lowercase())).collect();
        present.sort_by_key(|name| std::cmp::Reverse(name.len()));
        present.into_iter().fold(text.to_owned(), |text, name| {
            let pattern = format!(r"(?-u:\b{{start-half}}){}(?-u:\b{{end-half}})", regex::escape(name));
            match RegexBuilder::new(&pattern).case_insensitive(true).build() {
                Ok(pattern) => pattern.replace_all(&text, GAP).into_owned(),
                Err(_too_long) => GAP.to_owned(),
            }
        })
    }
}

/// A curator may have shown it again since.
fn is_in_force(withdrawal: &Withdrawal, shelf: &Shelf) -> bool {
    let Some(collection) = shelf.collection(&withdrawal.collection) else { return true };
    match (&withdrawal.field, withdrawal.record.clone()) {
        (Some(field), _) => collection.fields.iter().all(|info| info.name != *field),
        (None, Some(id)) => !shelf.records.contains_key(&RecordRef { collection: collection.name.clone(), id }),
        (None, None) => false,
    }
}

fn public_texts(shelf: &Shelf) -> impl Iterator<Item = &String> {
    let of_records = shelf.records.values().flat_map(|record| {
        let translated =
            record.translations.values().flat_map(|it| it.title.iter().chain(it.values.values().flatten()));
        let fields = record.fields.iter().flat_map(|field| field.values.iter().chain([&field.label]));
        fields.chain(translated).chain([&record.title])
    });
    of_records.chain(shelf.collections.iter().flat_map(|collection| [&collection.title, &collection.description]))
}

/// In lower case, with `48,000` and `48 000` both as `48000`.
fn words(text: &str) -> Vec<String> {
    static GROUPED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u:\b)[0-9]{1,3}(?:[ ,.'’\u{a0}\u{202f}][0-9]{3})+(?-u:\b)").expect("the pattern is valid")
    });
    let plain = GROUPED.replace_all(text, |number: &Captures| number[0].replace(|c: char| !c.is_ascii_digit(), ""));
    let pieces = plain.unicode_words().flat_map(|word| word.split(['\'', '’', '.', ',', ':', ';', '_']));
    pieces.filter(|piece| !piece.is_empty()).map(str::to_lowercase).collect()
}

fn runs(words: &[String], longest: usize) -> impl Iterator<Item = String> {
    (1..=longest).flat_map(|length| words.windows(length).map(|run| run.join(" ")))
}
