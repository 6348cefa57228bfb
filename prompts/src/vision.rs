//! What a vision model is asked: the files in `vision/`.

use serde::Serialize;

use crate::templates::render;

/// Put into the built-in model's mouth when it is asked for the prominent things, as it will not write a plain list.
pub const THINGS_START: &str = include_str!("../vision/things-start.txt");

/// One request about a picture. `hints` are lines such as "Title: Harbour at dusk".
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum Request<'a> {
    Answer {
        question: &'a str,
        /// The visitor's own words, if they differ.
        asked: Option<&'a str>,
        hints: &'a [String],
        /// `yes_no`, `choice`, `comparison`, `count` or `open`.
        kind: Option<&'a str>,
        /// The only answers allowed, if any.
        choices: &'a [String],
    },
    Caption {
        detailed: bool,
        hints: &'a [String],
    },
    Read,
    /// Only the built-in model is asked this, as it makes text up where there is none.
    HasText,
    /// Whether a thing is there, for a model that cannot point.
    Shows {
        name: &'a str,
    },
    /// `order` and `scale` say how boxes are written; without them only names are wanted.
    Detect {
        names: &'a [String],
        key: Option<&'a str>,
        order: Option<&'a str>,
        scale: Option<&'a str>,
    },
}

impl Request<'_> {
    /// Short and plain, for the small model that runs in this program.
    pub fn built_in(&self) -> String {
        render("vision/built-in", self)
    }

    pub fn remote(&self) -> String {
        render("vision/remote", self)
    }
}
