//! Tells the reader when a turn or a tool had to search without search by look.

use std::time::Instant;

use collex_protocol::{Outcome, Part, Turn};

use crate::{Agent, check::notice};

impl Agent {
    /// Whether this is the outcome of a search that, begun no earlier than `began`, may have had only words to go by.
    pub fn lacked_looks(&self, outcome: &Outcome, began: Instant) -> bool {
        use Outcome::{Collections, Connections, Failed, Ideas, Records};
        matches!(outcome, Records { .. } | Collections { .. } | Ideas { .. } | Connections { .. } | Failed { .. })
            && self.0.search.looks_failed_since(began)
    }
}

/// What to add to the answer of the last turn.
pub(crate) fn remark(agent: &Agent, turns: &[Turn], began: Instant) -> Vec<Part> {
    if !turns.last().is_some_and(|turn| turn.outcomes().any(|outcome| agent.lacked_looks(outcome, began))) {
        return vec![];
    }
    vec![Part::Text { text: "\n\n".into() }, Part::Notice { text: notice(turns, "words-only") }]
}
