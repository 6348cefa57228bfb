//! What counts as a search, wherever it was made, and which of its words may be kept.

use collex_protocol::{Count, Fit, Outcome, SearchRequest, Turn};
use serde_json::Value;

/// In characters. Anything longer is a message rather than a search.
const LONGEST: usize = 100;

pub struct Searched {
    /// `None` if there were none, or none that may be kept.
    pub words: Option<String>,
    pub narrowed: bool,
    /// More than only the nearest things.
    pub found: bool,
}

impl Searched {
    /// `None` for a mere listing, and for a page after the first.
    pub fn of_request(request: &SearchRequest, has_photo: bool, found: bool) -> Option<Self> {
        let narrowed = request.collection.is_some() || !request.conditions.is_empty();
        let words = request.q.as_deref().or(request.focus.as_deref());
        let search = Self::new(words, has_photo || !request.like.is_empty(), narrowed, found);
        search.filter(|_| request.offset.unwrap_or(0) == 0)
    }

    pub fn of_count(count: &Count) -> Option<Self> {
        let narrowed = count.collection.is_some() || !count.conditions.is_empty();
        Self::new(count.words.as_deref(), false, narrowed, count.count > 0)
    }

    pub fn of_call(arguments: &Value, outcome: &Outcome) -> Option<Self> {
        let is_given = |name: &str| match &arguments[name] {
            Value::String(text) => !text.is_empty(),
            other => other.as_array().is_some_and(|items| !items.is_empty()),
        };
        match outcome {
            Outcome::Records { fit, .. } if arguments["offset"].as_u64().unwrap_or(0) == 0 => {
                let narrowed = is_given("collection") || is_given("where");
                Self::new(arguments["query"].as_str(), is_given("like"), narrowed, *fit != Fit::Nearest)
            }
            Outcome::Count(count) => Self::of_count(count),
            _ => None,
        }
    }

    /// A model tries synonyms and translations, so a question counts as one search, which has found something if any
    /// try did. It is known by the words of the first try.
    pub fn in_turn(turn: &Turn) -> Option<Self> {
        let tries = turn.calls().filter_map(|call| Self::of_call(&call.request.arguments, call.outcome.as_ref()?));
        tries.reduce(|first, next| Self { found: first.found || next.found, ..first })
    }

    fn new(words: Option<&str>, has_example: bool, narrowed: bool, found: bool) -> Option<Self> {
        let words = words.unwrap_or_default().split(|letter: char| letter.is_whitespace() || letter.is_control());
        let words = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase();
        if words.is_empty() && !has_example {
            return None;
        }
        let may_be_kept = (1..=LONGEST).contains(&words.chars().count()) && !words.contains('@');
        Some(Self { words: may_be_kept.then_some(words), narrowed: narrowed || has_example, found })
    }
}
