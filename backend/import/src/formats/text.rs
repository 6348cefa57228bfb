//! Values as plain text, each with its language.

use std::sync::LazyLock;

use collex_protocol::FieldRole;
use itertools::Itertools;
use nanohtml2text::html2text;
use regex::{Captures, Regex};

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Only real tags, since a title may well read "<unknown>" or "a < b".
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i-u)</(?:a|b|i|u|p|em|strong|span|div|small|sub|sup|ul|ol|li|h\d|td|font|cite|script)\s*>|<(?:br|p)\s*/?>|<img\s",
    )
});
static AMPERSAND: LazyLock<Regex> = LazyLock::new(|| pattern(r"&(?:#?[a-zA-Z0-9]{1,8};)?"));
static TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\s(?i:href)\s*=\s*(?:"([^"]*)"|'([^']*)')"#));

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Text {
    /// A primary language tag in lower case.
    pub language: Option<String>,
    pub value: String,
}

impl Text {
    pub fn new(tag: Option<&str>, value: impl Into<String>) -> Self {
        let primary = tag.and_then(|tag| tag.trim().split(['-', '_']).next()).unwrap_or_default().to_lowercase();
        let language = match primary.as_str() {
            "und" | "zxx" | "mul" => None,
            // Libraries use three letters. These are the languages that the pages come in.
            "eng" => Some("en".into()),
            "ger" | "deu" => Some("de".into()),
            _ => (matches!(primary.len(), 2 | 3) && primary.bytes().all(|byte| byte.is_ascii_lowercase()))
                .then_some(primary),
        };
        Self { language, value: value.into() }
    }

    pub fn map(self, change: impl FnOnce(String) -> String) -> Self {
        Self { value: change(self.value), ..self }
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(value: T) -> Self {
        Self { language: None, value: value.into() }
    }
}

/// Of one thing said in several languages, the texts in the first of `wanted` that is there, or else in its first
/// language. Texts without a language belong to all.
pub(super) fn in_language<'a>(texts: &'a [Text], wanted: &[&str]) -> impl Iterator<Item = &'a str> + use<'a> {
    let languages = || texts.iter().filter_map(|text| text.language.as_deref());
    let chosen = wanted.iter().find_map(|wanted| languages().find(|own| own == wanted)).or_else(|| languages().next());
    let fits = move |text: &&Text| text.language.is_none() || text.language.as_deref() == chosen;
    texts.iter().filter(fits).map(|text| text.value.as_str())
}

/// Without markup or a file's indentation. A name loses the address that it links to, and a link all else.
pub(super) fn plain_text(value: &str, role: FieldRole) -> String {
    use FieldRole::*;
    let text = match role {
        _ if !value.contains('<') || !TAG.is_match(value) => {
            let text = AMPERSAND.replace_all(value, |entity: &Captures| from_html(&entity[0]));
            return if role == Description { paragraphs(&text) } else { one_line(&text) };
        }
        Link if let Some(target) = TARGET.captures(value) => from_html(target.extract::<1>().1[0]),
        Description | Rights | Link | Other => from_html(value),
        _ => from_html(&TARGET.replace_all(value, "")),
    };
    let lines = text.lines().map(one_line).filter(|line| !line.is_empty());
    lines.collect_vec().join(if role == Description { "\n\n" } else { "; " })
}

/// Only what ends in a semicolon is an entity: the `&lang=` of a web address is none.
fn from_html(html: &str) -> String {
    html2text(
        &AMPERSAND.replace_all(html, |found: &Captures| if &found[0] == "&" { "&amp;" } else { &found[0] }.to_owned()),
    )
}

/// For a title, a caption or a label.
pub(super) fn heading(value: &str) -> Option<String> {
    Some(plain_text(value, FieldRole::Subject)).filter(|heading| heading.contains(|c| !matches!(c, '-' | ' ')))
}

pub(super) fn one_line(text: &str) -> String {
    text.split(|c: char| matches!(c, ' ' | '\u{a0}') || c.is_control())
        .filter(|word| !word.is_empty())
        .join(" ")
        .trim()
        .into()
}

fn paragraphs(text: &str) -> String {
    let lines = text.lines().map(one_line).collect_vec();
    lines.split(String::is_empty).filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).join("\n\n")
}

/// The parts that are not blank.
pub(super) fn joined<T: AsRef<str>>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    parts.into_iter().map(|part| part.as_ref().trim().to_owned()).filter(|part| !part.is_empty()).join(separator)
}

/// What a JSON value holds, with the parts of an object or a list one by one.
pub(super) fn scalars(value: &serde_json::Value) -> Vec<String> {
    use serde_json::Value::*;
    match value {
        Null => vec![],
        String(text) => vec![text.clone()],
        // A column of whole numbers with gaps is often stored as fractions.
        Number(number) => vec![number.to_string().trim_end_matches(".0").into()],
        Bool(truth) => vec![truth.to_string()],
        Array(items) => items.iter().flat_map(scalars).collect(),
        Object(parts) => parts.values().flat_map(scalars).collect(),
    }
}
