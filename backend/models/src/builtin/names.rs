//! Which shown record, collection or field a few words name. Forgiving of case, punctuation and plural endings.

use collex_protocol::{Collection, FieldRole, Record};
use itertools::Itertools;

use super::{call::Words, evidence, message::is_slip};

/// Words that a name may come wrapped in, as in "the bee collection".
const WRAPPING: [&str; 15] = [
    "the",
    "a",
    "an",
    "of",
    "and",
    "with",
    "by",
    "from",
    "one",
    "this",
    "that",
    "its",
    "collection",
    "collections",
    "archive",
];

fn split(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn same_word(one: &str, other: &str) -> bool {
    let is_plural_of =
        |plural: &str, word: &str| plural.strip_suffix("ves").is_some_and(|it| Some(it) == word.strip_suffix('f'));
    if is_plural_of(one, other) || is_plural_of(other, one) {
        return true;
    }
    // "Watercolours" are "watercolors", and "cherries" begin as "cherry" does.
    let [one, other] = [one, other].map(|word| word.replace("lour", "lor").replace("ies", "ys"));
    let (one, other) = (one.as_str(), other.as_str());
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

/// Whether the text has the word, with any English ending: "carving" for "carved".
pub fn has_form_of(text: &str, word: &str) -> bool {
    let stem = |word: &str| {
        let stems = ["ing", "ions", "ion", "ed", "es", "e", "s"].into_iter().filter_map(|it| word.strip_suffix(it));
        stems.chain([word]).find(|stem| stem.len() >= 3).unwrap_or(word).to_owned()
    };
    let word = word.to_lowercase();
    split(text).any(|other| same_word(&word, &other) || stem(&word) == stem(&other))
}

fn fitting<'a>(name: &Words, records: &[&'a Record], text: impl Fn(&Record) -> String) -> Vec<&'a Record> {
    records.iter().copied().filter(|record| name.versions().any(|name| mentions(&text(record), name))).collect()
}

/// The title and the short values.
fn in_brief(record: &Record) -> String {
    let fields = record.fields.iter().filter(|field| evidence::is_short(field) && field.role != FieldRole::Link);
    fields.fold(record.title.clone(), |all, field| all + " " + &field.text())
}

/// The records that have the name as their number or their title.
pub fn titled_so<'a>(name: &Words, records: &[&'a Record]) -> Vec<&'a Record> {
    let is_code = |text: &str| name.versions().any(|name| split(name).eq(split(text)));
    let is_title = |title: &str| name.versions().any(|name| mentions(title, name) && mentions(name, title));
    let is_so =
        |record: &&Record| is_code(record.identifier()) || is_code(record.id.as_str()) || is_title(&record.title);
    records.iter().copied().filter(is_so).collect()
}

/// The records that have the name as their number or title, or else within their title, or else on their card.
pub fn records<'a>(name: &Words, records: &[&'a Record]) -> Vec<&'a Record> {
    let card = |record: &Record| record.fields_on_card().fold(record.title.clone(), |all, it| all + " " + &it.text());
    let tiers = [titled_so(name, records), fitting(name, records, |it| it.title.clone()), fitting(name, records, card)];
    tiers.into_iter().find(|records| !records.is_empty()).unwrap_or_default()
}

/// The first record that the words describe. No record of a bee says "bee", but its collection's title does.
pub fn described<'a>(words: &Words, records: &[&'a Record]) -> Option<&'a Record> {
    let told = |record: &Record| format!("{} {}", in_brief(record), record.collection_title);
    fitting(words, records, told).first().copied()
}

/// The words as this record spells them, if each is there as typed or with a slip.
pub fn respelt(typed: &str, record: &Record) -> Option<String> {
    let known = split(&in_brief(record)).collect_vec();
    let is_near = |typed: &str, word: &str| {
        let is_long = typed.len() >= 5 && typed.chars().all(char::is_alphabetic);
        let may_differ = typed.len() != word.len() || typed.len() >= 7;
        is_slip(typed, word) || (is_long && may_differ && strsim::osa_distance(typed, word) == 1)
    };
    let respelt = split(typed).filter(|word| !WRAPPING.contains(&word.as_str())).map(|typed| {
        let near = || known.iter().find(|word| is_near(&typed, word) || is_near(typed.trim_end_matches('s'), word));
        known.iter().find(|word| same_word(&typed, word)).or_else(near).cloned()
    });
    Some(respelt.collect::<Option<Vec<_>>>()?.join(" ")).filter(|words| !words.is_empty())
}

pub fn is_misspelt_in(name: &Words, record: Option<&&Record>) -> bool {
    record.is_some_and(|record| name.versions().any(|name| respelt(name, record).is_some()))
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

/// The collection that has just these words as its name or title.
pub fn whole_title<'a>(words: &str, collections: &'a [Collection]) -> Option<&'a Collection> {
    let is = |title: &str| mentions(title, words) && mentions(words, title);
    collections.iter().find(|collection| is(collection.name.as_str()) || is(&collection.title))
}

/// The one collection that has all the words in its name or title.
pub fn titled<'a>(words: &str, collections: &'a [Collection]) -> Option<&'a Collection> {
    let mut titled = collections.iter().filter(|it| mentions(&format!("{} {}", it.name, it.title), words));
    titled.next().filter(|_| titled.next().is_none())
}
