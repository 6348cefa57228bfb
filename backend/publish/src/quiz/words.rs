//! Loose comparison of catalogue words. It errs towards "related", which only ever costs a question.

use any_ascii::any_ascii;

/// How many letters two words must begin with alike to be forms of one.
const STEM: usize = 4;

/// In lower case and without accents.
pub fn of(text: &str) -> Vec<String> {
    let plain = any_ascii(text).to_lowercase();
    plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Without initials and particles.
pub fn telling(text: &str) -> Vec<String> {
    of(text).into_iter().filter(|word| word.len() > 2 && !is_among(word, "the and der die das und")).collect()
}

/// `known` are parted by spaces. `anfang*` stands for any word that begins so.
pub fn is_among(word: &str, known: &str) -> bool {
    known.split_ascii_whitespace().any(|own| own.strip_suffix('*').map_or(word == own, |start| word.starts_with(start)))
}

pub fn has_any(text: &str, known: &str) -> bool {
    of(text).iter().any(|word| is_among(word, known))
}

fn are_forms(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    match short.get(..STEM) {
        Some(stem) => long.starts_with(stem) || long.contains(short),
        None => long.starts_with(short) && long.len() <= short.len() + 2,
    }
}

/// Whether they share a word, as "apples" and "crabapples" or "Ohio" and "Dayton, Ohio" do.
pub fn are_related(one: &str, other: &str) -> bool {
    let others = telling(other);
    telling(one).iter().any(|word| others.iter().any(|other| are_forms(word, other)))
}

/// Whether the text has every word of the phrase, in the singular or the plural.
pub fn is_within(phrase: &str, text: &str) -> bool {
    let (wanted, present) = (telling(phrase), telling(text));
    let is_there = |word: &String| present.iter().any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'));
    !wanted.is_empty() && wanted.iter().all(is_there)
}
