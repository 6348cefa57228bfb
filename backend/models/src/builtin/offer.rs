//! Which calls make sense in a chat's state, and the grammar that allows only those.

use std::sync::LazyLock;

use collex_prompts::built_in::Language;
use itertools::Itertools;
use regex::Regex;
use serde::Serialize;

use super::{call::ORDINALS, gist::Gist};

/// Pointers, and how a message says them.
static PLACES: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
    let compiled = |pattern| Regex::new(&format!("(?i){pattern}")).expect("a valid pattern");
    collex_prompts::built_in::places().map(|(pointer, pattern)| (pointer, compiled(pattern))).collect()
});

fn places_in(message: &str) -> Vec<&'static str> {
    PLACES.iter().filter(|(_, said)| said.is_match(message)).map(|(pointer, _)| *pointer).collect()
}

/// All that the model learns of the chat, however long that is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Offer {
    /// The message came with a photo, so it is about the object in the photo.
    pub photo: bool,
    /// A tool has returned something to point at or to follow up.
    pub shown: bool,
    /// The latest list is a page of records.
    pub page: bool,
}

impl Offer {
    pub(super) fn has(self, verb: &str, message: &str) -> bool {
        match verb {
            "details" | "fact" | "similar" | "collection" | "search" => true,
            _ if self.photo => false,
            // A message that points into the page is not asking for another page.
            "more" => self.shown && places_in(message).is_empty(),
            "narrow" => self.page,
            "also" => self.shown,
            _ => true,
        }
    }

    /// A Lark grammar for this verb, in which the only words to search for, and places to point at, are the message's.
    pub(super) fn grammar(self, gist: Gist, message: &str) -> String {
        #[derive(Serialize)]
        struct Variables<'a> {
            verb: &'a str,
            language: Option<&'a str>,
            names: Option<bool>,
            confines: bool,
            pointers: Vec<&'a str>,
            words: Vec<String>,
            letters: Vec<char>,
        }
        let spaced =
            message.split(|letter: char| letter.is_whitespace() || letter.is_control() || ";=".contains(letter));
        // Each as written, bare, and in pieces: "l'espace," also gives "l'espace" and "espace".
        let words = spaced.flat_map(|word| {
            let bare = word.trim_matches(is_mark);
            [word.trim_end_matches(['?', '!']), bare].into_iter().chain(bare.split(is_mark))
        });
        let words = words.filter(|word| !word.is_empty()).flat_map(|word| [word.into(), word.to_lowercase()]);
        let words = words.pad_using(1, |_| "all".into()).unique().collect();
        let letters = message.chars().filter(|letter| is_unspaced(*letter)).unique().collect();
        let pointers = match places_in(message) {
            _ if self.photo => vec!["it"],
            // With nothing to point at, "it" gets a question back.
            _ if !self.shown => vec!["it"],
            // It may be said in a way, or a language, that is not listed.
            none if none.is_empty() => ["it", "last"].into_iter().chain(ORDINALS).collect(),
            said => said,
        };
        let Gist { verb, language, names, confines } = gist;
        collex_prompts::built_in::grammar(Variables {
            verb,
            language: language.map(Language::name),
            names,
            confines,
            pointers,
            words,
            letters,
        })
    }
}

fn is_mark(letter: char) -> bool {
    letter.is_ascii_punctuation() || "¿¡«»„“”‘’…–—।。，、？！：；（）「」《》".contains(letter)
}

/// Of a script in which spaces do not mark off the words to search for: Thai, kana, Han and Hangul.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}
