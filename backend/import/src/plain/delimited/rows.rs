//! Gives the CSV library one row at a time, with its quotation marks put right.
//!
//! Given the whole file, it would let a mark that is never closed swallow all the rows that follow.

use std::{
    collections::{HashMap, VecDeque},
    io::{self, BufRead},
    sync::LazyLock,
};

use regex::{Captures, Regex};

use super::SEPARATORS;
use crate::plain::{MAX_RECORD_BYTES, table::Row};

/// For each separator, a quoted cell after it: what is within the marks and, once they are closed, what follows them.
static QUOTED: LazyLock<HashMap<char, Regex>> = LazyLock::new(|| {
    let quoted = |separator| Regex::new(&format!(r#"[{separator}] *"((?:[^"]|"")*)(?:"([^{separator}]*))?"#));
    SEPARATORS.map(|separator| (separator, quoted(separator).expect("the pattern is valid"))).into()
});

pub(super) struct Rows<R> {
    text: R,
    separator: char,
    table: csv::Reader<VecDeque<u8>>,
    /// The number of columns, and of those up to the id and title.
    pub shape: Option<(usize, usize)>,
    /// Lines that a stray quotation mark had swallowed.
    again: VecDeque<String>,
    line: u64,
    after_return: bool,
}

impl<R: BufRead> Rows<R> {
    pub fn new(text: R, separator: char) -> Self {
        let mut dialect = csv::ReaderBuilder::new();
        let table = dialect.has_headers(false).flexible(true).delimiter(separator as u8).from_reader(VecDeque::new());
        Self { text, separator, table, shape: None, again: VecDeque::new(), line: 0, after_return: false }
    }

    /// A row, or the line of a stray quotation mark.
    pub fn next(&mut self) -> io::Result<Option<Result<Row, u64>>> {
        let (line, separator, mut lines, mut bytes) = (self.line + 1, self.separator, vec![], 0);
        let (mut row, mut is_open, mut is_ragged) = (String::new(), false, false);
        while let Some(text) = self.next_line()? {
            // Every cell comes after a separator, and one that goes on from the line before is opened again.
            let goes_on = std::mem::take(&mut is_open);
            let opened = format!("{separator}{}{text}", if goes_on { "\"" } else { "" });
            let mended = QUOTED[&separator].replace_all(&opened, |cell: &Captures| match cell.get(2) {
                None => {
                    is_open = true;
                    format!("{separator}\"{}", &cell[1])
                }
                Some(rest) if rest.as_str().trim_matches(' ').is_empty() => format!("{separator}\"{}\"", &cell[1]),
                // As in `"Blue" vase`: the marks are part of the text.
                Some(rest) => {
                    is_ragged = true;
                    format!("{separator}\"\"\"{}\"\"{}\"", &cell[1], rest.as_str().replace('"', "\"\""))
                }
            });
            row.push_str(&mended[if goes_on { 2 } else { 0 }..]);
            row.push('\n');
            bytes += text.len() as u64 + 32;
            lines.push(text);
            if !is_open || bytes > MAX_RECORD_BYTES {
                break;
            }
        }
        if lines.is_empty() {
            return Ok(None);
        }
        if !is_open {
            let cells = self.cells(&row)?;
            if lines.len() == 1 || !(is_ragged || self.holds_rows(&cells, &lines)) {
                return Ok(Some(Ok(Row { line, cells })));
            }
        }
        lines.drain(1..).rev().for_each(|swallowed| self.again.push_front(swallowed));
        self.line = line;
        Ok(Some(Err(line)))
    }

    /// The row is whole and begins with a separator, so the library never reads on to the end of its input.
    fn cells(&mut self, row: &str) -> io::Result<Vec<String>> {
        let mut record = csv::StringRecord::new();
        self.table.get_mut().extend(row.as_bytes());
        self.table.read_record(&mut record)?;
        Ok(record.iter().skip(1).map(unguarded).collect())
    }

    /// An inch sign further down can close a stray quote. The title then holds lines that are each a row.
    fn holds_rows(&self, cells: &[String], lines: &[String]) -> bool {
        self.shape.is_some_and(|(columns, needed)| {
            let is_row = |line: &String| line.matches(self.separator).count() + 1 >= columns;
            columns > 1 && cells.iter().take(needed).any(|cell| cell.contains('\n')) && lines.iter().all(is_row)
        })
    }

    /// A line may end as on Unix, Windows or an old Mac.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        self.line += 1;
        if let Some(line) = self.again.pop_front() {
            return Ok(Some(line));
        }
        if std::mem::take(&mut self.after_return) && self.text.fill_buf()?.first() == Some(&b'\n') {
            self.text.consume(1);
        }
        let mut line = vec![];
        loop {
            let buffer = self.text.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            line.extend(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.text.consume(used);
            if line.len() as u64 > MAX_RECORD_BYTES {
                return Err(io::Error::other(format!(
                    "line {} is longer than {} MB",
                    self.line,
                    MAX_RECORD_BYTES >> 20
                )));
            }
            if end.is_some() || used == 0 {
                return Ok((used > 0 || !line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }
}

/// `="007"` is how a file keeps Excel from dropping leading zeros.
fn unguarded(cell: &str) -> String {
    let text = cell.trim();
    let guarded = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    guarded.filter(|inner| inner.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(text).to_owned()
}
