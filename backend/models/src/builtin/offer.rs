//! Which calls make sense in a chat's state, and the grammar that allows only those.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde::Serialize;

use super::call::{ORDINALS, ShortCall};

/// Pointers, and how a message says them.
pub(super) static PLACES: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
    let compiled = |pattern| Regex::new(&format!("(?i){pattern}")).expect("a valid pattern");
    collex_prompts::built_in::places().map(|(pointer, pattern)| (pointer, compiled(pattern))).collect()
});

fn places_in(message: &str) -> Vec<&'static str> {
    PLACES.iter().filter(|(_, said)| said.is_match(message)).map(|(pointer, _)| *pointer).collect()
}

/// All that the model learns of the chat, however long that is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Offer {
    /// The message came with a photo, so it is about the object in the photo.
    pub photo: bool,
    /// A tool has returned something to point at or to follow up.
    pub shown: bool,
    /// The latest list is a page of records.
    pub page: bool,
}

impl Offer {
    /// A message that points into the page is not asking for another page.
    pub(super) fn for_message(self, message: &str) -> Self {
        Self { page: self.page && places_in(message).is_empty(), ..self }
    }

    /// A Lark grammar in which the only words to search for, and places to point at, are those of `message`.
    pub(super) fn grammar(self, message: &str) -> String {
        #[derive(Serialize)]
        struct Variables<'a> {
            #[serde(flatten)]
            offer: Offer,
            pointers: Vec<&'a str>,
            words: Vec<&'a str>,
            letters: Vec<char>,
        }
        let spaced =
            message.split(|letter: char| letter.is_whitespace() || letter.is_control() || ";=".contains(letter));
        // Each as written, bare, and in pieces: "l'espace," also gives "l'espace" and "espace".
        let words = spaced.flat_map(|word| {
            let bare = word.trim_matches(is_mark);
            [word.trim_end_matches(['?', '!']), bare].into_iter().chain(bare.split(is_mark))
        });
        let words = words.filter(|word| !word.is_empty()).chain(["all"]).unique().collect();
        let letters = message.chars().filter(|letter| is_unspaced(*letter)).unique().collect();
        let pointers = match places_in(message) {
            _ if self.photo || !self.shown => vec!["it"],
            // It may be said in a way, or a language, that is not listed.
            none if none.is_empty() => ["it", "last"].into_iter().chain(ORDINALS).collect(),
            said => said,
        };
        collex_prompts::built_in::grammar(Variables { offer: self, pointers, words, letters })
    }

    /// Whether an example with this call is worth showing.
    pub(super) fn suits(self, call: &ShortCall) -> bool {
        use ShortCall::{Also, Collection, Details, Fact, More, Narrow, Search, Similar};
        match call {
            Details(_) | Fact { .. } | Similar { .. } | Collection(_) | Search { .. } => true,
            _ if self.photo => false,
            More | Narrow(_) => self.page,
            Also(_) => self.shown,
            _ => true,
        }
    }
}

pub(super) fn is_mark(letter: char) -> bool {
    letter.is_ascii_punctuation() || "¿¡«»„“”‘’…–—।。，、？！：；（）「」《》".contains(letter)
}

/// Of a script in which spaces do not mark off the words to search for: Thai, kana, Han and Hangul.
pub(super) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}
