//! CSV and its kin: which separator a file has, and which of its rows are sound.

mod rows;

use std::{
    io::{self, BufReader, Read},
    ops::ControlFlow,
    path::Path,
};

use itertools::Itertools;

use self::rows::Rows;
use super::{
    table::{Header, PREAMBLE_ROWS, Table},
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
