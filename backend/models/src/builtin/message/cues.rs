//! Turns of phrase in a message's English: those that speak for a verb, and places in a list.

use std::{ops::Range, sync::LazyLock};

use collex_prompts::built_in::{cues, places};
use itertools::Itertools;
use regex::Regex;

use crate::builtin::call::{Target, Words};

const IT: &str = "(?:it|this|that|(?:this|that) one|the (?:first|second|third|fourth|last)(?: one)?)";
const PICTURE: &str = r"(?:(?:the|this|that|my) )?(?:\w+ )?(?:picture|image|photo|photograph|painting|scene|drawing)";
const NUMBERS: [&str; 4] = ["two", "three", "four", "five"];
/// After an ordinal, these show that it is no place in a list.
const NOT_LISTED: [&str; 11] =
    ["century", "world", "week", "year", "time", "night", "lady", "supper", "name", "grade", "half"];

static CUES: LazyLock<Vec<(&str, &str, Regex)>> = LazyLock::new(|| {
    let compiled = |(what, pattern): (&'static str, &str)| {
        let (kind, value) = what.split_once(' ')?;
        Some((kind, value, whole_words(&pattern.replace("PICTURE", PICTURE).replace("IT", IT))))
    };
    cues().filter_map(compiled).collect()
});
static PLACES: LazyLock<Vec<(Target, Regex)>> =
    LazyLock::new(|| places().map(|(pointer, pattern)| (Words::plain(pointer).into(), whole_words(pattern))).collect());
static RUN: LazyLock<Regex> = LazyLock::new(|| whole_words("(first|top|last) (two|three|four|five|[2-5])"));
static DIGIT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?:^| )([1-8])\b").expect("a valid pattern"));

/// Unicode's word classes would make each pattern a hundred times larger, and the text is English.
pub fn whole_words(pattern: &str) -> Regex {
    let pattern = pattern.replace(r"\w", r"[^\s.,?!;:]").replace(r"\W", r"[\s.,?!;:)]").replace(r"\d", "[0-9]");
    Regex::new(&format!(r"(?i)(?-u:\b{{start-half}})(?:{pattern})(?-u:\b{{end-half}})")).expect("a valid pattern")
}

/// Each place where the text has the cue of this name.
pub fn found(text: &str, name: &str) -> Vec<Range<usize>> {
    let patterns = CUES.iter().filter(|(kind, value, _)| (*kind, *value) == ("says", name));
    patterns.flat_map(|(.., pattern)| pattern.find_iter(text)).map(|found| found.range()).collect()
}

/// The text with a comma in place of each of these stretches.
pub fn blanked(text: &str, stretches: impl IntoIterator<Item = Range<usize>>) -> String {
    replaced(text, stretches, ",")
}

pub fn replaced(text: &str, stretches: impl IntoIterator<Item = Range<usize>>, by: &str) -> String {
    let (mut rest, mut read) = (String::new(), 0);
    for stretch in stretches.into_iter().sorted_by_key(|stretch| stretch.start) {
        rest = rest + text.get(read..stretch.start).unwrap_or_default() + " " + by + " ";
        read = read.max(stretch.end);
    }
    rest + &text[read..]
}

/// What the text's cues add to a verb's score.
pub fn bonus(text: &str, verb: &str) -> f32 {
    let own = CUES.iter().filter(|(kind, _, pattern)| *kind == verb && pattern.is_match(text));
    own.filter_map(|(_, bonus, _)| bonus.parse::<f32>().ok()).sum()
}

/// As [`places_in`], without those that the text takes back: "the first, no, the third" and "the third, not the first".
pub fn places_meant(text: &str, listed: usize) -> Vec<Target> {
    let places = places_in(text, listed);
    let is_meant = |(at, (_, said)): &(usize, &(Target, Range<usize>))| {
        let between = places.get(at + 1).and_then(|(_, next)| text.get(said.start..next.start));
        let is_corrected = between.is_some_and(|between| !found(between, "rather").is_empty());
        let is_denied = |said: &Range<usize>| !found(&text[..said.start], "not-that").is_empty();
        let stands = !is_corrected || places.get(at + 1).is_some_and(|(_, next)| is_denied(next));
        places.len() == 1 || (stands && !is_denied(said))
    };
    places.iter().enumerate().filter(is_meant).map(|(_, (place, _))| place.clone()).collect()
}

/// The places in a list of this length that the text names, in its order, and where it does.
pub fn places_in(text: &str, listed: usize) -> Vec<(Target, Range<usize>)> {
    if let Some(run) = RUN.captures(text) {
        let spelled = NUMBERS.iter().position(|number| run[2].eq_ignore_ascii_case(number)).map(|at| at + 2);
        let length = spelled.or(run[2].parse().ok()).unwrap_or(2);
        let start = if run[1].eq_ignore_ascii_case("last") { listed.saturating_sub(length) } else { 0 };
        return (start..start + length).map(|at| (Target::Position(at), run.get_match().range())).collect();
    }
    let is_place = |at: &Range<usize>| {
        let after = &text[at.end..];
        let next =
            after.trim_start_matches([' ', '-']).split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
        let is_title = text[at.clone()].starts_with(char::is_uppercase) && next.starts_with(char::is_uppercase);
        let is_code = after.strip_prefix(['.', '-']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        // As in "when was it first shown?".
        let is_adverb =
            text[..at.start].ends_with("it ") || (next.ends_with("ed") && !text[..at.start].ends_with("the "));
        !is_title && !is_code && !is_adverb && !NOT_LISTED.contains(&next.to_lowercase().as_str())
    };
    let named = PLACES.iter().flat_map(|(place, said)| said.find_iter(text).map(|it| (place.clone(), it.range())));
    let mut named = named.filter(|(_, at)| is_place(at)).collect_vec();
    // A bare digit is a place only on its own, or in a comparison.
    if text.len() <= 2 || bonus(text, "compare") > 0.0 {
        let digits = DIGIT.captures_iter(text).filter_map(|found| found.get(1)).filter(|it| is_place(&it.range()));
        named.extend(digits.map(|digit| (Words::plain(digit.as_str()).into(), digit.range())));
    }
    named.sort_by_key(|(_, at)| at.start);
    named.dedup_by(|one, other| one.0 == other.0);
    named
}
