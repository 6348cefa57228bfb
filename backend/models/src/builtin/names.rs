//! Which shown record, collection or field a few words name. Forgiving of case, punctuation and plural endings.

use collex_protocol::{Collection, Record};

use super::call::Words;

/// Words that a name may come wrapped in, as in "the bee collection".
const WRAPPING: [&str; 16] = [
    "the",
    "a",
    "an",
    "of",
    "and",
    "with",
    "one",
    "this",
    "that",
    "its",
    "collection",
    "collections",
    "sammlung",
    "colección",
    "coleção",
    "koleksi",
];

fn split(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn same_word(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    match long.strip_prefix(short) {
        Some("") => true,
        Some(ending) if short.len() >= 3 && matches!(ending, "s" | "es") => true,
        // Other languages' endings; numbers must match exactly.
        Some(ending) => short.len() >= 5 && ending.chars().count() <= 2 && long.chars().all(char::is_alphabetic),
        None => false,
    }
}

/// The share of the name's words that the text has.
fn share(name: &str, text: &str) -> f32 {
    let wanted: Vec<String> = split(name).filter(|word| !WRAPPING.contains(&word.as_str())).collect();
    let present: Vec<String> = split(text).collect();
    let found = wanted.iter().filter(|word| present.iter().any(|other| same_word(word, other))).count();
    found as f32 / wanted.len().max(1) as f32
}

/// Whether a label is the word, or begins as it does: "Mohs hardness" for "hard".
pub fn labels(label: &str, word: &str) -> bool {
    mentions(label, word) || (word.len() >= 4 && split(label).any(|part| part.starts_with(word)))
}

/// Whether the name is all wrapping, as "the collection" is.
pub fn is_blank(name: &Words) -> bool {
    name.versions().any(|name| split(name).all(|word| WRAPPING.contains(&word.as_str())))
}

pub fn mentions(text: &str, name: &str) -> bool {
    share(name, text) == 1.0
}

/// The first record that has the name as its number or title, or else within its title, or else on its card.
pub fn record<'a>(name: &Words, records: &[&'a Record]) -> Option<&'a Record> {
    let is = |text: &str| name.versions().any(|name| split(name).eq(split(text)));
    let within = |text: &str| name.versions().any(|name| mentions(text, name));
    let card = |record: &Record| record.fields_on_card().fold(record.title.clone(), |all, it| all + " " + &it.text());
    let first = |fits: &dyn Fn(&Record) -> bool| records.iter().copied().find(|record| fits(record));
    first(&|record| is(record.identifier()) || is(record.id.as_str()) || is(&record.title))
        .or_else(|| first(&|record| within(&record.title)))
        .or_else(|| first(&|record| within(&card(record))))
}

/// The collection whose name and titles, or else description, have most of the words, and more than half of them.
pub fn collection<'a>(name: &Words, collections: &'a [Collection]) -> Option<&'a Collection> {
    let fit = |collection: &Collection| {
        let translated = collection.translations.values().filter_map(|translation| translation.title.as_deref());
        let titles = translated.fold(format!("{} {}", collection.name, collection.title), |all, it| all + " " + it);
        let best = |text: &str| name.versions().map(|name| share(name, text)).fold(0.0, f32::max);
        (best(&format!("{titles} {}", collection.description)), best(&titles))
    };
    let fits = collections.iter().rev().map(|collection| (fit(collection), collection));
    let good = fits.filter(|((anywhere, _), _)| *anywhere > 0.5);
    good.max_by(|((a, b), _), ((c, d), _)| (a + b).total_cmp(&(c + d))).map(|(_, collection)| collection)
}

/// The one collection that has all the words in its name or title.
pub fn titled<'a>(words: &str, collections: &'a [Collection]) -> Option<&'a Collection> {
    let mut titled = collections.iter().filter(|it| mentions(&format!("{} {}", it.name, it.title), words));
    titled.next().filter(|_| titled.next().is_none())
}
