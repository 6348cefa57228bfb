//! Text that stays text in Markdown.

use itertools::Itertools;

use crate::citation::one_line;

/// On one line. It makes no emphasis, link, picture, HTML, table, list or heading, in CommonMark or GitHub's dialect.
pub fn text(text: &str) -> String {
    let text = one_line(text);
    let mut written = String::new();
    for (at, letter) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let is_active = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '|' | '~' | '$' | '^' | '{' | '@' => true,
            '-' | '+' | '=' => at == 0,
            // Before a link of ours, it would make a picture of it.
            '!' => after.is_empty(),
            ':' => at == 0 || after.starts_with("//"),
            '.' | ')' => {
                let is_web = at >= 3 && before.as_bytes()[at - 3..].eq_ignore_ascii_case(b"www");
                is_web || at > 0 && before.bytes().all(|byte| byte.is_ascii_digit())
            }
            _ => false,
        };
        written.extend(is_active.then_some('\\').into_iter().chain([letter]));
    }
    written
}

/// A paragraph for each line.
pub fn quotation(lines: &str) -> String {
    lines.lines().map(text).filter(|line| !line.is_empty()).map(|line| format!("> {line}")).join("\n>\n")
}

/// `address` is one of the site's own, and so percent-encoded.
pub fn link(label: &str, address: &str) -> String {
    format!("[{}](<{address}>)", text(label))
}
