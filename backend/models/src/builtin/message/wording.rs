//! Which words of a message's English carry meaning, so that none of them is dropped unnoticed.

use std::{collections::HashMap, sync::LazyLock};

use collex_prompts::built_in::small_words;
use itertools::Itertools;

static KINDS: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| small_words().map(|(kind, word)| (word, kind)).collect());

fn bare(word: &str) -> &str {
    word.trim_matches(|mark: char| mark.is_ascii_punctuation() || "«»„“”‘’…–—「」《》".contains(mark))
}

pub fn plain(word: &str) -> String {
    let word = bare(word).to_lowercase().replace('’', "'");
    word.strip_suffix("'s").map_or(word.clone(), Into::into)
}

fn kind(word: &str) -> Option<&'static str> {
    KINDS.get(plain(word).as_str()).copied()
}

pub fn is_capitalised(word: &str) -> bool {
    bare(word).starts_with(char::is_uppercase)
}

/// Whether the text speaks of records at large, as "how many objects" does and "how many" does not.
pub fn names_records(text: &str) -> bool {
    text.split_whitespace().any(|word| kind(word) == Some("record"))
}

/// Such as "paintings", which a painting's record need not say.
pub fn is_medium(phrase: &str) -> bool {
    kind(phrase) == Some("medium")
}

pub fn is_link(word: &str) -> bool {
    kind(word) == Some("link")
}

pub fn is_small(word: &str) -> bool {
    let is_listed = |word: &str| kind(word).is_some_and(|kind| kind != "medium");
    is_listed(word) || bare(word).split(['-', '\'', '’']).all(|part| part.is_empty() || is_listed(part))
}

/// The runs of telling words that are not `used`. A name is a run of its own, and so is a word for a medium.
pub fn phrases(text: &str, used: &[String]) -> Vec<String> {
    let mut phrases: Vec<String> = vec![];
    // Whether the open run is capitalised.
    let mut open = None;
    let words = text.split_whitespace().collect_vec();
    for (at, word) in words.iter().enumerate() {
        let is_used = |word: &str| used.contains(&plain(word));
        // As in "Cleveland Museum of Art" and "Vincent van Gogh".
        let joins =
            ["of", "van", "von", "de", "da"].contains(word) && words.get(at + 1).is_some_and(|it| is_capitalised(it));
        let is_in_name = open == Some(true)
            && (joins || (is_capitalised(word) && !["i", "collection"].contains(&plain(word).as_str())));
        if (is_small(word) && !is_in_name)
            || is_used(word)
            || word.split(['-', '\'', '’']).any(|it| it.len() > 2 && is_used(it))
        {
            open = None;
            continue;
        }
        let capital = is_in_name || is_capitalised(word);
        let stem = bare(word).trim_end_matches("'s").trim_end_matches("’s");
        match phrases.last_mut() {
            Some(phrase) if open == Some(capital) && !is_medium(word) => *phrase = format!("{phrase} {stem}"),
            _ => phrases.push(stem.into()),
        }
        open = (!word.ends_with([',', '.', '?', '!', ';', ':']) && !is_medium(word)).then_some(capital);
    }
    phrases
}

/// What a "not" before this text denies, and how many bytes of the text that takes.
pub fn denied(text: &str) -> Option<(String, usize)> {
    let mut ended = false;
    let clause = text.split_whitespace().skip_while(|word| is_link(word)).take_while(|word| {
        let open = !ended && !is_small(word);
        ended = !word.ends_with(char::is_alphanumeric);
        open
    });
    let phrase = clause.map(bare).join(" ");
    let end = text.find(&phrase).filter(|_| !phrase.is_empty())? + phrase.len();
    Some((phrase, end))
}

/// Whether nothing but words such as "from the" is in the text.
pub fn only_links(text: &str) -> bool {
    text.split_whitespace().all(is_link)
}

/// Without small words at either end, unless they belong to a title, and without "photos of", which few records say.
pub fn trimmed(text: &str) -> Option<String> {
    let words = text.split_whitespace().collect_vec();
    let has_subject = words.iter().any(|word| !is_small(word) && !is_medium(word));
    let is_kept = |at: &usize| {
        let is_spare = is_small(words[*at]) || (is_medium(words[*at]) && has_subject);
        let is_title =
            is_capitalised(words[*at]) && words.len() > 1 && words.iter().filter(|it| is_capitalised(it)).count() > 1;
        is_title || !is_spare
    };
    let (first, last) = (0..words.len()).filter(is_kept).minmax().into_option()?;
    Some(words[first..=last].join(" ").trim_end_matches(['?', '!', ',']).into())
}
