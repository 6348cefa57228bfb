//! Tells the reader when a turn had to search without search by look.

use collex_protocol::{Outcome, Part, Turn};
use collex_search::Search;

use crate::check::tongue_of;

/// What to add to the answer of the last turn.
pub(crate) fn remark(search: &Search, turns: &[Turn]) -> Vec<Part> {
    let is_search = |outcome: &Outcome| {
        matches!(
            outcome,
            Outcome::Records { .. } | Outcome::Ideas { .. } | Outcome::Connections { .. } | Outcome::Failed { .. }
        )
    };
    if !search.words_only() || !turns.last().is_some_and(|turn| turn.outcomes().any(is_search)) {
        return vec![];
    }
    vec![Part::Text { text: "\n\n".into() }, Part::Notice { text: tongue_of(turns).notice("words-only") }]
}
