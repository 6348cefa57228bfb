//! One language's expressions for saving and for lessons, compiled from `prompts/built-in/keeping/`.

use std::{
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use collex_prompts::built_in::Language;
use itertools::Itertools;
use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::gloss::western_digit;

/// Between the tens and the units of a number in words.
const JOINT: &str = "(?:-| |und| y | e | et )?";
/// Between the ends of a range, of which the first counts.
const RANGE: &str = "(?: ?[-–/~到至] ?|[- ](?:to|and|or|bis|und|à|et|a|y|e|до|sampai|থেকে)[- ])";

static NAMES: LazyLock<Regex> = LazyLock::new(|| Regex::new("~?([A-Z]{3,})~?").expect("a valid pattern"));

pub struct Phrasebook {
    rules: Vec<Rule>,
    /// Each word with its value, the longest first.
    numbers: Vec<(String, &'static str)>,
    languages: Vec<(String, &'static str)>,
}

struct Rule {
    kind: &'static str,
    value: &'static str,
    pattern: Regex,
}

/// A place where a text fits a line.
pub struct Fit<'t> {
    pub at: Range<usize>,
    pub kind: &'static str,
    /// What follows the line's kind, such as `+0.5` or `n+5`.
    pub value: &'static str,
    /// The words that stand for its NUM, LANG or TITLE.
    pub words: &'t str,
}

impl Phrasebook {
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<Vec<OnceLock<Phrasebook>>> =
            LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
        let at = Language::all().position(|other| other == language).unwrap_or(0);
        ALL[at].get_or_init(|| Self::new(language))
    }

    fn new(language: Language) -> Self {
        let words = |wanted: &str| {
            let lines = language.keeping().filter(|(what, _)| *what == wanted);
            let words = lines.flat_map(|(_, line)| line.split(' ')).filter_map(|entry| entry.split_once(':'));
            let words = words.map(|(value, word)| (word.replace('_', " ").nfc().collect::<String>(), value));
            words.sorted_by_key(|(word, _)| usize::MAX - word.len()).collect_vec()
        };
        let mut book = Self { rules: vec![], numbers: words("numbers"), languages: words("names") };
        let is_rule = |what: &str| !NAMES.is_match(what) && !["numbers", "names"].contains(&what);
        for (what, written) in language.keeping().filter(|(what, _)| is_rule(what)) {
            let (kind, value) = what.split_once(' ').unwrap_or((what, ""));
            let has_spaces = !matches!(language.tag(), "zh" | "ko");
            let start = if has_spaces && !written.starts_with('…') { r"\b{start-half}" } else { "" };
            // An expression may also end in the space before the next word.
            let end = if has_spaces { r"(?:\b{end-half}|\b{start})" } else { "" };
            let pattern = book.expanded(written.trim_start_matches('…'), language, &mut 0);
            let pattern = format!("(?i){start}(?:{pattern}){end}").nfc().collect::<String>();
            book.rules.push(Rule { kind, value, pattern: Regex::new(&pattern).expect("a valid pattern") });
        }
        book
    }

    /// `values` counts the named groups so far.
    fn expanded(&self, pattern: &str, language: Language, values: &mut usize) -> String {
        let any = |words: &[(String, &str)]| format!("(?:{})", words.iter().map(|(word, _)| word).join("|"));
        let expand = |name: &Captures| {
            let number = any(&self.numbers);
            let (value, after) = match &name[1] {
                "NUM" => {
                    (format!(r"\d+(?:[.,]\d)?|{number}(?:{JOINT}{number})?"), format!(r"(?:{RANGE}(?:\d+|{number}))?"))
                }
                "LANG" => (any(&self.languages), String::new()),
                "TITLE" => ("[^,.;:!?，。！？]+?".into(), String::new()),
                "ONE" => (r"[^\s,.;:!?]+?".into(), String::new()),
                name => {
                    let (_, pattern) = language.keeping().find(|(what, _)| *what == name).expect("the name has a line");
                    return format!("(?:{})", self.expanded(pattern, language, values));
                }
            };
            *values += 1;
            format!("(?<value{values}>{value}){after}")
        };
        NAMES.replace_all(pattern, expand).into()
    }

    /// For each line of this kind in turn, every place that fits it.
    pub fn fits<'t>(&'t self, kind: &'t str, text: &'t str) -> impl Iterator<Item = impl Iterator<Item = Fit<'t>>> {
        self.rules.iter().filter(move |rule| rule.kind == kind).map(move |Rule { kind, value, pattern }| {
            pattern.captures_iter(text).map(move |found| {
                let words = pattern.capture_names().flatten().find_map(|name| found.name(name));
                Fit { at: found.get_match().range(), kind, value, words: words.map_or("", |words| words.as_str()) }
            })
        })
    }

    /// What a line such as `age n+5` or `minutes 60n` gives.
    pub fn amount(&self, fit: &Fit) -> Option<u32> {
        let Some((times, plus)) = fit.value.split_once('n') else { return fit.value.parse().ok() };
        let [times, plus] = [(times, 1.0), (plus, 0.0)].map(|(written, usual)| written.parse().unwrap_or(usual));
        Some((self.number(fit.words)? * times + plus) as u32)
    }

    fn number(&self, words: &str) -> Option<f32> {
        let words = words.to_lowercase();
        let Some((word, first)) = self.numbers.iter().find(|(word, _)| words.starts_with(word)) else {
            return words.chars().map(western_digit).collect::<String>().replace(',', ".").parse().ok();
        };
        let second = self.numbers.iter().find(|(other, _)| words[word.len()..].ends_with(other));
        let (first, second) = (first.parse::<u8>().ok()?, second.and_then(|(_, it)| it.parse().ok()).unwrap_or(0));
        // "Eight and nine" is no number, as "fünfundvierzig" is.
        let is_one = first.max(second).is_multiple_of(10) && first.min(second) < 10;
        Some(f32::from(if is_one { first + second } else { first }))
    }

    pub fn language(&self, fit: &Fit) -> Option<Language> {
        let (_, tag) = self.languages.iter().find(|(name, _)| *name == fit.words.to_lowercase())?;
        Language::tagged(tag)
    }
}
