//! Which calls make sense in a chat's state, and the grammar that allows only those.

use itertools::Itertools;
use serde::Serialize;

use super::{
    gist::Gist,
    message::{Message, cues},
};

/// All that the model learns of the chat, however long that is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Offer {
    /// The message came with a photo, so it is about the object in the photo.
    pub photo: bool,
    /// A tool has returned something to point at or to follow up.
    pub shown: bool,
    /// The latest list is a page of records.
    pub page: bool,
    /// "It" is a record or a photo.
    pub record: bool,
    /// The length of the latest list.
    pub listed: usize,
}

impl Offer {
    pub(super) fn has(self, verb: &str, message: &Message) -> bool {
        let points = self.listed > 0 && !cues::places_in(&message.english, self.listed).is_empty();
        let names = || message.code().is_some() || (message.name().is_some() && !message.says("count"));
        match verb {
            "details" | "fact" | "similar" | "collection" | "search" | "read" => true,
            "look" | "describe" | "point" => self.photo || self.record || names(),
            _ if self.photo => false,
            "again" | "also" => self.shown,
            "kin" => self.record || names(),
            "count" | "compare" | "thanks" | "save" | "lesson" => true,
            // A message that points into the list is about what it points at.
            _ if points => false,
            "more" => self.shown,
            "narrow" => self.page,
            _ => true,
        }
    }

    /// A Lark grammar for this verb, in which the only words to search for, and places to point at, are the message's.
    pub(super) fn grammar(self, Gist { verb, names, confines }: Gist, message: &str) -> String {
        #[derive(Serialize)]
        struct Variables<'a> {
            verb: &'a str,
            names: Option<bool>,
            confines: bool,
            pointers: Vec<String>,
            words: Vec<String>,
        }
        // Each as written, bare, and in pieces: "Ram's," also gives "Ram's" and "Ram".
        let words = message.split([' ', ';', '=']).flat_map(|word| {
            let bare = word.trim_matches(is_mark);
            [word.trim_end_matches(['?', '!']), bare].into_iter().chain(bare.split(is_mark))
        });
        let words = words.filter(|word| !word.is_empty()).map(Into::into);
        let words = words.pad_using(1, |_| "all".into()).unique().collect();
        let places = cues::places_meant(message, self.listed).into_iter().filter(|_| self.shown && !self.photo);
        let pointers = places.map(|place| place.to_string()).pad_using(1, |_| "it".into()).collect();
        collex_prompts::built_in::grammar(Variables { verb, names, confines, pointers, words })
    }
}

fn is_mark(letter: char) -> bool {
    letter.is_ascii_punctuation() || "«»„“”‘’…–—（）「」《》".contains(letter)
}
