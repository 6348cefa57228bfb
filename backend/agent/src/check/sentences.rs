//! Where a sentence ends, decided by the text alone and so the same however it is streamed.

use super::{
    lexicon::{Meaning, Tongue},
    tokens::tokens,
};

pub const OPEN_GENERAL: &str = "<general>";
pub const CLOSE_GENERAL: &str = "</general>";
/// In bytes. Text that never ends a sentence is cut at the next space after this, or at twice as much.
const LONGEST: usize = 1_500;

/// A full stop after these never ends a sentence, nor does one after a single letter.
const ABBREVIATIONS: &[&str] = &[
    "ca", "approx", "aprox", "env", "no", "nos", "nr", "inv", "cat", "vol", "fig", "pl", "dr", "mr", "mrs", "st", "jr",
    "prof", "univ", "av", "apr", "bzw", "vgl", "geb", "vs", "cf", "sp", "var", "diam", "séc", "ок",
];
/// After these it does if a capital follows.
const CLOSING_ABBREVIATIONS: &[&str] =
    &["b.c", "a.d", "b.c.e", "c.e", "d.c", "a.c", "j.-c", "chr", "jh", "etc", "in", "g", "m", "э", "н.э", "г", "гг"];

/// The text so far does not tell.
struct Undecided;

/// How long the first sentence or `general` tag is, with the space before it. `None` if more text must come first.
pub fn first(text: &str, ended: bool) -> Option<usize> {
    match scan(text, ended) {
        Ok(length) => Some(length),
        Err(Undecided) => (ended && !text.is_empty()).then_some(text.len()),
    }
}

/// The sentences of a finished text.
pub fn all(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (sentence, rest) = text.split_at(first(text, true)?);
        text = rest;
        Some(sentence)
    })
}

fn scan(text: &str, ended: bool) -> Result<usize, Undecided> {
    let start = text.len() - text.trim_start().len();
    // Endless space would otherwise be read again with each chunk.
    if start > LONGEST {
        return Ok(text.floor_char_boundary(LONGEST));
    }
    let is_row = text[start..].starts_with('|');
    let mut open: Vec<char> = vec![];
    for (at, letter) in text.char_indices().skip_while(|(at, _)| *at < start) {
        let (rest, after) = (&text[at..], at + letter.len_utf8());
        if letter == '<' {
            for tag in [OPEN_GENERAL, CLOSE_GENERAL] {
                if rest.get(..tag.len()).is_some_and(|begun| begun.eq_ignore_ascii_case(tag)) {
                    return Ok(if at == start { at + tag.len() } else { text[..at].trim_end().len() });
                } else if !ended && rest.len() < tag.len() && tag.starts_with(&rest.to_ascii_lowercase()) {
                    return Err(Undecided);
                }
            }
        }
        if letter == '\n' || at - start > LONGEST && (letter.is_whitespace() || at - start > 2 * LONGEST) {
            return Ok(at);
        }
        track(&mut open, letter);
        if is_row {
            continue;
        }
        if "。！？।".contains(letter) && open.is_empty() {
            return Ok(after);
        }
        if ".!?".contains(letter) {
            let following = text[after..].trim_start_matches(|closer| "*_)]\"”“’»".contains(closer));
            let end = text.len() - following.len();
            let mut still_open = open.clone();
            text[after..end].chars().for_each(|closer| track(&mut still_open, closer));
            let spaced = following.chars().next().ok_or(Undecided)?.is_whitespace();
            // "Bronze(?) tube" and "“Ram.” is its title" go on.
            let is_enclosed = !open.is_empty();
            if spaced && still_open.is_empty() && ends(&text[start..at], letter, is_enclosed, following, ended)? {
                return Ok(end);
            }
        }
    }
    Err(Undecided)
}

/// The mark that closes a quotation which this one opens.
pub fn closing_quote(letter: char) -> Option<char> {
    let pairs = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('»', '«'), ('「', '」'), ('《', '》'), ('『', '』')];
    pairs.into_iter().find(|(opening, _)| *opening == letter).map(|(_, closing)| closing)
}

/// Keeps the marks that would close the brackets and quotations now open.
fn track(open: &mut Vec<char>, letter: char) {
    if open.last() == Some(&letter) || open.last() == Some(&'“') && "\"”".contains(letter) {
        open.pop();
    } else {
        let bracket = [('(', ')'), ('[', ']'), ('（', '）')].into_iter().find(|(opening, _)| *opening == letter);
        open.extend(bracket.map(|(_, closing)| closing).or(closing_quote(letter)));
    }
}

fn ends(before: &str, stop: char, is_enclosed: bool, following: &str, ended: bool) -> Result<bool, Undecided> {
    let word = before.rsplit(|letter: char| !letter.is_alphanumeric() && !".-".contains(letter)).next().unwrap_or("");
    let (lower, next) = (word.to_lowercase(), following.trim_start());
    let opens = || next.chars().next().map(|first| first.is_uppercase() || "[*".contains(first)).ok_or(Undecided);
    if is_enclosed {
        return opens();
    }
    if stop != '.' {
        return Ok(true);
    }
    if (1..=2).contains(&word.len()) && word.chars().all(|letter| letter.is_ascii_digit()) {
        // The number of a list item, or a German ordinal.
        if !before[..before.len() - word.len()].contains(char::is_alphanumeric) || !opens()? {
            return Ok(false);
        }
        let length = next.find(char::is_whitespace).or(ended.then_some(next.len())).ok_or(Undecided)?;
        let next_word = tokens(&next[..length]);
        let is_month = |phrase: &super::lexicon::Phrase| matches!(phrase.meaning, Meaning::Month(_));
        let goes_on = ["Jahr", "Jh", "Hälfte"].iter().any(|stem| next[..length].starts_with(stem))
            || !next_word.is_empty() && Tongue::German.phrases(&next_word).any(is_month);
        return Ok(!goes_on);
    }
    let is_initial = word.rsplit(['.', '-']).next().is_some_and(|last| {
        last.chars().count() == 1 && last.chars().all(|letter| letter.is_lowercase() || letter.is_uppercase())
    });
    // "55 g." may end a sentence, and "Mary G." does not.
    if CLOSING_ABBREVIATIONS.contains(&lower.as_str()) && (word.chars().count() > 1 || word == lower) {
        return opens();
    }
    Ok(!is_initial && !ABBREVIATIONS.contains(&lower.as_str()))
}
