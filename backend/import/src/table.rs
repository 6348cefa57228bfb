//! Reads a table as people and spreadsheets save it: any usual separator, a title above the header, empty rows.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

use crate::columns::plain;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How far down the header is looked for.
const PREAMBLE_ROWS: usize = 30;
const MAX_COLUMNS: usize = 2_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    pub line: Option<u64>,
    pub message: String,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub line: u64,
    /// Trimmed; there may be fewer than there are columns.
    pub cells: StringRecord,
}

pub(crate) struct Table {
    /// Plain, distinct names; one of them is `id`.
    pub columns: Vec<String>,
    pub rows: Vec<Result<Row, Fault>>,
}

/// A record with where it stands in the text.
struct Located<'a> {
    line: u64,
    cells: StringRecord,
    raw: &'a str,
    end: usize,
}

impl Table {
    pub fn read(file: &[u8]) -> Result<Self, Fault> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
        if malformed {
            let line = text.split('\u{fffd}').next().map(|before| before.matches('\n').count() as u64 + 1);
            return Err(Fault { line, message: "this is not UTF-8 text; save the table as \"CSV UTF-8\"".into() });
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");

        let headers = SEPARATORS.into_iter().filter_map(|separator| {
            let has_id = |row: &Located| row.cells.iter().any(|cell| plain(cell) == "id");
            Some((separator, records(&text, separator, 0, 1).take(PREAMBLE_ROWS).find(has_id)?))
        });
        let Some((separator, header)) = headers.rev().max_by_key(|(_, header)| header.cells.len()) else {
            let message = "no header row with an \"id\" column was found; the table should start with id,title,image";
            return Err(Fault { line: None, message: message.into() });
        };
        if header.cells.len() > MAX_COLUMNS {
            return Err(Fault {
                line: Some(header.line),
                message: format!("there are more than {MAX_COLUMNS} columns"),
            });
        }
        let columns = distinct_names(&header.cells);
        let rows = rows(&text, separator, &header, &columns);
        Ok(Self { columns, rows })
    }
}

fn rows(text: &str, separator: u8, header: &Located, columns: &[String]) -> Vec<Result<Row, Fault>> {
    // Some programs leave off empty cells at the end of a row, but a row that stops before its title is broken.
    let needed = columns.iter().rposition(|name| name == "id" || name == "title").map_or(1, |at| at + 1);
    let mut rows = vec![];
    let mut rest = records(text, separator, header.end, header.line + header.raw.matches('\n').count() as u64);
    while let Some(Located { line, cells, raw, end }) = rest.next() {
        let filled = cells.iter().collect_vec().iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
        let fault = |message: String| Err(Fault { line: Some(line), message });
        // An inch sign further down can close a stray quote. The title then holds lines that are each a row.
        let holds_rows = || {
            let is_row = |line: &str| line.matches(char::from(separator)).count() + 1 >= columns.len();
            cells.iter().take(needed).any(|cell| cell.contains('\n')) && raw.lines().all(is_row)
        };
        if let Some(first_line) = raw.trim_end().find('\n').filter(|_| has_stray_quote(raw, separator) || holds_rows())
        {
            // The reader has taken the following rows for one cell. Go back for them.
            rows.push(fault("a quotation mark is never closed".into()));
            rest = records(text, separator, end - raw.len() + first_line + 1, line + 1);
        } else if filled == 0 || cells == header.cells {
            continue;
        } else if filled > columns.len() || cells.len() < needed {
            let hint = if filled > columns.len() { "; put a cell that holds the separator in quotes" } else { "" };
            rows.push(fault(format!("the header has {} cells and this row {}{hint}", columns.len(), cells.len())));
        } else {
            rows.push(Ok(Row { line, cells }));
        }
    }
    rows
}

/// Whether a quoted cell runs to the end of the file, or is closed in the middle of some other cell.
fn has_stray_quote(raw: &str, separator: u8) -> bool {
    let (mut quoted, mut at_start) = (false, true);
    let mut bytes = raw.bytes().peekable();
    while let Some(byte) = bytes.next() {
        if byte == b'"' && !quoted {
            quoted = at_start;
        } else if byte == b'"' && bytes.next_if_eq(&b'"').is_none() {
            quoted = false;
            while bytes.next_if_eq(&b' ').is_some() {}
            if bytes.peek().is_some_and(|&next| next != separator && next != b'\n') {
                return true;
            }
        }
        at_start = !quoted && byte == separator;
    }
    quoted
}

/// The records from byte `start` on, which is on line `line`.
fn records(text: &str, separator: u8, start: usize, mut line: u64) -> impl Iterator<Item = Located<'_>> {
    let mut options = ReaderBuilder::new();
    let mut reader =
        options.has_headers(false).flexible(true).delimiter(separator).from_reader(&text.as_bytes()[start..]);
    let mut from = start;
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        // Valid text in memory, read flexibly, has no errors to give.
        reader.read_record(&mut cells).ok().filter(|&more| more)?;
        cells.trim();
        let end = start + reader.position().byte() as usize;
        let raw = text[from..end].trim_start_matches('\n');
        let first_line = line + (end - from - raw.len()) as u64;
        (from, line) = (end, first_line + raw.matches('\n').count() as u64);
        Some(Located { line: first_line, cells, raw, end })
    })
}

fn distinct_names(header: &StringRecord) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |(at, cell): (usize, &str)| {
        let name = Some(plain(cell)).filter(|name| !name.is_empty()).unwrap_or_else(|| format!("column_{}", at + 1));
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        [name.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
    };
    header.iter().enumerate().map(name).collect()
}
