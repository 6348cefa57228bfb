//! CSV and its kin.
//!
//! The rows are cut here and not by a CSV library, because a quotation mark that is never closed must cost one row and
//! not all that follow, and because people put a space between a separator and a quoted cell.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
    ops::ControlFlow,
    path::Path,
};

use itertools::Itertools;

use super::{
    MAX_RECORD_BYTES,
    table::{Header, PREAMBLE_ROWS, Row, Table},
    text,
};
use crate::{
    Problem,
    columns::private,
    reading::{Item, Sink},
};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const HEAD_BYTES: u64 = 1 << 20;

pub(crate) fn read(path: &Path, sink: Sink) -> Result<(), Problem> {
    let unreadable = |error| Problem::unreadable(path, error);
    let Some(Dialect { separator, header, width, is_even, .. }) = Dialect::of(path).map_err(unreadable)? else {
        return Err(Problem::new(path, None, "the file is empty"));
    };
    if let Some(fault) = header.fault() {
        return Err(Problem::new(path, Some(header.row.line), fault));
    }
    let table = Table { place: path.display().to_string(), header: &header, constant: None };
    let mut rows = Rows::new(BufReader::new(text::open(path).map_err(unreadable)?), separator);
    // Some programs leave off empty cells at the end of a row, but a row that stops before its title is broken.
    let needed = header.names.iter().rposition(|name| name == "id" || name == "title").map_or(0, |at| at + 1);
    let named = header.row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
    rows.shape = Some((header.names.len(), needed));
    // Where other rows are whole, a short one may have lost any cell, and a private one would slip into its place.
    let guarded = is_even && header.names.iter().any(|name| private::by_name(name));
    let needed = if guarded { named } else { needed };

    let mut flow = table.begin(sink);
    let (mut was_short, mut was_garbled) = (false, false);
    while let (ControlFlow::Continue(()), Some(row)) = (flow, rows.next().map_err(unreadable)?) {
        let at = |line, message: &str| Problem::new(path, Some(line), message);
        let row = match row {
            Ok(row) if row.line <= header.row.line || row.filled() == 0 => continue,
            Err(line) if line <= header.row.line => continue,
            Ok(row) => row,
            Err(line) => {
                flow = sink(Item::Skipped(at(line, "a quotation mark is never closed")));
                continue;
            }
        };
        let counts = || format!("the header has {named} cells and this row {}", row.cells.len());
        let garbled = row.cells.iter().any(|cell| text::is_garbled(cell));
        if garbled && !std::mem::replace(&mut was_garbled, true) {
            _ = sink(Item::Remark(at(
                row.line,
                "some letters cannot be read from here on; save the table as \"CSV UTF-8\"",
            )));
        }
        // One cell too many has pushed the rest into other columns, even if the last is empty.
        flow = if row.cells.len() > width || row.cells.iter().skip(header.names.len()).any(|cell| !cell.is_empty()) {
            sink(Item::Skipped(at(row.line, &(counts() + "; put a cell that holds the separator in quotes"))))
        } else if row.cells.len() < needed.max(named.min(2)) {
            sink(Item::Skipped(at(row.line, &counts())))
        } else {
            if row.cells.len() < named && !std::mem::replace(&mut was_short, true) {
                _ = sink(Item::Remark(at(
                    row.line,
                    &(counts() + "; here and below, missing cells were taken as empty"),
                )));
            }
            table.row(row, sink)
        };
    }
    Ok(())
}

/// For a `.txt` in a folder, which is more often a letter.
pub(crate) fn is_table(path: &Path) -> bool {
    Dialect::of(path)
        .ok()
        .flatten()
        .is_some_and(|Dialect { fit: (.., usual, agreeing), .. }| usual >= 2 && agreeing > 0)
}

struct Dialect {
    separator: char,
    header: Header,
    /// The most cells that a row may have. Some programs end every row but the header with a separator.
    width: usize,
    /// Whether most of the first rows have a cell for every column.
    is_even: bool,
    /// Whether the file names this separator, has several columns with it, how many usual names, and rows that agree.
    fit: (bool, bool, usize, usize),
}

impl Dialect {
    fn of(path: &Path) -> io::Result<Option<Self>> {
        let mut head = vec![];
        text::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        Ok(SEPARATORS.into_iter().rev().filter_map(|separator| Self::with(&head, separator)).max_by_key(|it| it.fit))
    }

    fn with(head: &[u8], separator: char) -> Option<Self> {
        let mut rows = Rows::new(head, separator);
        let all = std::iter::from_fn(|| rows.next().ok().flatten()).flatten().filter(|row| row.filled() > 0);
        let hint = head.strip_prefix(b"sep=").and_then(<[u8]>::first);
        let first = all.skip(hint.is_some().into()).take(2 * PREAMBLE_ROWS).collect_vec();
        let header = Header::find(&first)?;
        let widths =
            first.iter().filter(|row| row.line > header.row.line).map(|row| row.cells.len()).sorted().collect_vec();
        let agreeing = widths.iter().filter(|&&width| width == header.names.len()).count();
        let width = widths.get(widths.len().saturating_sub(1) / 2).map_or(0, |&middle| middle).max(header.names.len());
        let is_hinted = hint.is_some_and(|&hinted| char::from(hinted) == separator);
        let fit = (is_hinted, header.row.filled() > 1, header.row.usual(), agreeing);
        Some(Self { separator, header, width, is_even: 2 * agreeing > widths.len(), fit })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Start,
    Bare,
    Quoted,
    /// After a quotation mark that came at this length of the cell.
    Closed(usize),
}

struct Rows<R> {
    text: R,
    separator: char,
    /// The number of columns, and of those up to the id and title.
    shape: Option<(usize, usize)>,
    /// Lines that a stray quotation mark had swallowed.
    again: VecDeque<String>,
    line: u64,
    after_return: bool,
}

impl<R: BufRead> Rows<R> {
    fn new(text: R, separator: char) -> Self {
        Self { text, separator, shape: None, again: VecDeque::new(), line: 0, after_return: false }
    }

    /// A row, or the line of a stray quotation mark.
    fn next(&mut self) -> io::Result<Option<Result<Row, u64>>> {
        let (line, mut lines, mut bytes) = (self.line + 1, vec![], 0);
        let (mut cells, mut cell, mut within, mut ragged) = (vec![], String::new(), Within::Start, false);
        while let Some(text) = self.next_line()? {
            for c in text.chars() {
                within = match (within, c) {
                    (Within::Quoted, '"') => Within::Closed(cell.len()),
                    (Within::Start | Within::Bare | Within::Closed(_), c) if c == self.separator => {
                        cells.push(finished(&mut cell));
                        Within::Start
                    }
                    (Within::Start, ' ') => Within::Start,
                    (Within::Start, '"') => Within::Quoted,
                    (Within::Closed(length), c) if c != ' ' && (c != '"' || length < cell.len()) => {
                        // As in `"Blue" vase`: the marks are part of the text.
                        cell = format!("\"{}\"{}{c}", &cell[..length], &cell[length..]);
                        ragged = true;
                        Within::Bare
                    }
                    (within, c) => {
                        cell.push(c);
                        match (within, c) {
                            (Within::Start, _) => Within::Bare,
                            (Within::Closed(_), '"') => Within::Quoted,
                            _ => within,
                        }
                    }
                };
            }
            bytes += text.len() as u64 + 32;
            lines.push(text);
            if within != Within::Quoted || bytes > MAX_RECORD_BYTES {
                break;
            }
            cell.push('\n');
        }
        if lines.is_empty() {
            return Ok(None);
        }
        cells.push(finished(&mut cell));
        if within == Within::Quoted || lines.len() > 1 && (ragged || self.holds_rows(&cells, &lines)) {
            lines.drain(1..).rev().for_each(|swallowed| self.again.push_front(swallowed));
            self.line = line;
            return Ok(Some(Err(line)));
        }
        Ok(Some(Ok(Row { line, cells })))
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

fn finished(cell: &mut String) -> String {
    let text = cell.trim();
    // `="007"` is how a file keeps Excel from dropping leading zeros.
    let guarded = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let text = guarded.filter(|inner| inner.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(text).to_owned();
    cell.clear();
    text
}
