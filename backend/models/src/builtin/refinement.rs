//! The period, order and grouping that a message gives its search or count: "before 1900", "oldest", "by decade".
//!
//! They are read from the message rather than written by the model, which would miscopy numbers.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::call::Words;

const DATE: &str = r"(?:(?:(?:early|mid|late)[- ])?\d{1,2}(?:st|nd|rd|th|\.)[- ]?(?:century|jahrhunderts?|jh\.?)|\d{3,4}(?:s|ern?)?)(?: ?(?:b\.?c\.?e?\.?|v\. ?chr\.?|a\.?d\.?))?";
/// What is left of "the oldest one you have" once the order is taken out.
const FILLERS: [&str; 8] = ["the", "a", "one", "ones", "die", "der", "das", "of"];

static PATTERNS: LazyLock<Vec<(&str, &str, Regex)>> = LazyLock::new(|| {
    let compiled = |(what, pattern): (&'static str, &str)| {
        let (kind, value) = what.split_once(' ')?;
        // It must end a word, or "from 1923.45" would be a year.
        let whole = format!(r"(?i)\b(?:{})(?:[.,?!]*(?:\s|$))", pattern.replace("DATE", DATE));
        Some((kind, value, Regex::new(&whole).expect("a valid pattern")))
    };
    collex_prompts::built_in::refinements().filter_map(compiled).collect()
});

/// A tool's argument, and the visitor's words for it.
#[derive(Debug)]
pub struct Said<'a> {
    pub argument: String,
    pub words: &'a str,
}

#[derive(Debug)]
pub struct Refinement<'a> {
    pub period: Option<Said<'a>>,
    pub order: Option<Said<'a>>,
    pub grouping: Option<Said<'a>>,
    message: &'a str,
}

impl<'a> Refinement<'a> {
    pub fn of(message: &'a str) -> Self {
        let read = |wanted: &str| {
            PATTERNS.iter().filter(|(kind, ..)| *kind == wanted).find_map(|(_, value, pattern)| {
                let (found, mut argument) = (pattern.captures(message)?, String::new());
                found.expand(value, &mut argument);
                Some(Said { argument, words: found.get_match().as_str().trim_end_matches([' ', ',', '?', '!']) })
            })
        };
        Self { period: read("where"), order: read("sort"), grouping: read("by"), message }
    }

    pub fn conditions(&self) -> Option<[&str; 1]> {
        self.period.as_ref().map(|period| [period.argument.as_str()])
    }

    /// The words to search for, without those that the refinement accounts for.
    pub fn without(&self, words: &Words) -> Option<Words> {
        let plain = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let said = [&self.period, &self.order, &self.grouping].into_iter().flatten();
        let taken = said.flat_map(|said| said.words.split(' ').map(plain)).collect_vec();
        if taken.is_empty() {
            return Some(words.clone());
        }
        let is_spare = |word: &&str| taken.contains(&plain(word)) || FILLERS.contains(&plain(word).as_str());
        let rest =
            |text: &str| Some(text.split(' ').filter(|word| !is_spare(word)).join(" ")).filter(|rest| !rest.is_empty());
        // The model may take "oldest" for the name of the thing, which then comes right after it.
        let ordered =
            || rest(&plain(self.message.split_once(self.order.as_ref()?.words)?.1.split_whitespace().next()?));
        let own = rest(&words.own).or_else(ordered)?;
        Some(Words { own, english: words.english.as_deref().and_then(rest) }).filter(|rest| !rest.is_anything())
    }
}
