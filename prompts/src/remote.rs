//! What an OpenAI-compatible model is told: the files in `remote/`.

use minijinja::{Value, context};
use serde::Serialize;

use crate::templates::render;

/// The instructions, ending with how to turn a wish into a search.
pub const SYSTEM: &str = concat!(include_str!("../remote/system.md"), "\n", include_str!("../remote/queries.md"));
/// Closes the last message once a limit is reached.
pub const MUST_ANSWER: &str = include_str!("../remote/must-answer.md");
/// Stands for the answer of a turn that has none, since some chat templates insist that speakers alternate.
pub const UNANSWERED: &str = include_str!("../remote/unanswered.md");
/// Likewise, for an answer of which nothing passed the check or is still in the catalogue.
pub const WITHHELD: &str = include_str!("../remote/withheld.md");

/// A visitor's message, with the handle of their photo and whether the photo itself goes with it.
pub fn question(text: &str, photo: Option<&str>, is_attached: bool) -> String {
    render("remote/question", context! { text, photo, is_attached })
}

/// Opens the oldest message of a chat whose start was left off. `data` names the records that came up there.
pub fn trimmed(data: &str) -> String {
    render("remote/trimmed", context! { data })
}

/// Asks for one sentence again. `fault` is a name that `mend.jinja` knows, and `data` what the catalogue has instead.
pub fn mend(fault: &impl Serialize, words: &str, data: &str) -> String {
    render("remote/mend", context! { fault, words, data })
}

/// A tool's result. `facts` has a `kind` and what `result.jinja` says of that kind; `data` is the catalogue's text.
pub fn result(facts: &impl Serialize, data: &str) -> String {
    render("remote/result", context! { data, ..Value::from_serialize(facts) })
}
