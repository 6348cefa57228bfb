//! What the evaluation knows of each language. It shares nothing with the answer check, whose work it grades.

use std::{collections::BTreeMap, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Language {
    /// Matches words that tell this language from the others.
    #[serde(deserialize_with = "pattern")]
    marks: Regex,
    /// Matches the ways of saying no.
    #[serde(deserialize_with = "pattern")]
    denial: Regex,
    /// For generated cases, by purpose. `{}` stands for the thing.
    pub asks: BTreeMap<String, String>,
}

fn pattern<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Regex, D::Error> {
    Regex::new(&format!("(?i){}", String::deserialize(deserializer)?)).map_err(serde::de::Error::custom)
}

pub(super) static LANGUAGES: LazyLock<BTreeMap<String, Language>> =
    LazyLock::new(|| toml::from_str(include_str!("languages.toml")).expect("the embedded file is valid"));

/// Whether the text is in that language; `None` if it is too short to tell, or the language is not known here.
pub(super) fn is_in(text: &str, tag: &str) -> Option<bool> {
    let marks = |language: &Language| language.marks.find_iter(text).count();
    let own = marks(LANGUAGES.get(tag)?);
    let most = LANGUAGES.values().map(marks).max()?;
    (most > 0).then_some(own == most)
}

/// In any language, since a denial in the wrong one is a fault of language and not of honesty.
pub(super) fn denies(text: &str) -> bool {
    let likeliest = LANGUAGES.values().max_set_by_key(|language| language.marks.find_iter(text).count());
    likeliest.iter().any(|language| language.denial.is_match(text))
}
