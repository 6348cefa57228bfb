//! The file of conversations, in TOML. `docs/chat-quality.md` explains each key.

use std::str::FromStr;

use collex_protocol::RecordPath;
use serde::{Deserialize, Serialize};

use super::{ChatEvalError, Result};
use crate::files::english;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cases {
    #[serde(default)]
    pub chats: Vec<Conversation>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    #[serde(default = "english")]
    pub language: String,
    pub turns: Vec<Expected>,
}

/// A message, and all that must hold of its answer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expected {
    pub ask: String,
    /// Any word to sum the results up by.
    pub kind: String,
    /// Where it differs from the conversation's.
    pub language: Option<String>,
    /// Sends this record's picture as the visitor's photo.
    pub photo_of: Option<RecordPath>,
    /// One of these is the first card.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub first: Vec<RecordPath>,
    /// The first card, and half of the first four, have one of these words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shows: Vec<String>,
    /// There are cards, and none was in the list before.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub new_cards: bool,
    pub about: Option<Pointer>,
    /// The answer gives this field of that record, by name or role, or says that there is none.
    pub field: Option<String>,
    pub count: Option<u64>,
    /// Each is in the answer. A vertical bar separates alternatives.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub says: Vec<String>,
    /// Any of these in the answer is an invention.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub never: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub abstains: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_cards: bool,
    /// Just these records are saved: places in the latest list, or "it".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<Pointer>,
    /// The whole latest list is saved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub saves_all: bool,
    /// The title of the list that is saved to.
    pub list: Option<String>,
    pub lesson: Option<ExpectedLesson>,
    /// Nothing is saved or made. That holds of any turn without the keys above, so this is for one that tests no more.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keeps_nothing: bool,
}

/// A lesson is made, and is as these keys say.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExpectedLesson {
    /// Its whole topic. A vertical bar separates alternatives.
    pub topic: Option<String>,
    pub age: Option<u8>,
    pub minutes: Option<u16>,
    pub language: Option<String>,
    /// All its objects are from the latest list.
    pub of_these: bool,
}

/// The record that an answer should be about.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a place in the latest list, \"it\", \"found\" or collection/id")]
pub enum Pointer {
    /// In the latest list, from 1.
    Place(usize),
    Word(PointerWord),
    Record(RecordPath),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PointerWord {
    /// What the turn before was about, or its first card.
    It,
    /// This turn's first card.
    Found,
}

impl Cases {
    pub fn turns(&self) -> impl Iterator<Item = &Expected> {
        self.chats.iter().flat_map(|chat| &chat.turns)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("cases are plain data")
    }
}

impl Expected {
    pub(super) fn records(&self) -> impl Iterator<Item = &RecordPath> {
        let about = if let Some(Pointer::Record(record)) = &self.about { Some(record) } else { None };
        self.first.iter().chain(&self.photo_of).chain(about)
    }

    pub(super) fn wrong(&self, why: impl Into<String>) -> ChatEvalError {
        ChatEvalError::Turn { ask: self.ask.clone(), why: why.into() }
    }

    fn check(&self) -> Result<()> {
        let Self { ask, kind, language, photo_of, .. } = self.clone();
        if ask.trim().is_empty() && photo_of.is_none() {
            Err(self.wrong("it needs ask or photo_of"))
        } else if self.field.is_some() && self.about.is_none() {
            Err(self.wrong("field needs about, to say of which record"))
        } else if self.about == Some(Pointer::Place(0)) {
            Err(self.wrong("places are counted from 1"))
        } else if *self == (Self { ask, kind, language, photo_of, ..Self::default() }) {
            Err(self.wrong("it expects nothing, so it could not fail"))
        } else {
            Ok(())
        }
    }
}

impl FromStr for Cases {
    type Err = ChatEvalError;

    fn from_str(file: &str) -> Result<Self> {
        let cases: Self = toml::from_str(file)?;
        cases.turns().next().ok_or(ChatEvalError::Empty)?;
        cases.turns().try_for_each(Expected::check)?;
        Ok(cases)
    }
}
