//! What the files of queries and cases have in common.

/// The lines that are not blank, each with its number from 1. Spreadsheets put a byte order mark before the first.
pub(crate) fn numbered_lines(file: &str) -> impl Iterator<Item = (&str, usize)> {
    file.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(text, _)| !text.trim().is_empty())
}

/// The language of a case that names none.
pub(crate) fn english() -> String {
    "en".into()
}
