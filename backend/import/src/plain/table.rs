//! Rows to records, for tables as people keep them: a title above the header, empty rows, a total below.

use std::{collections::HashSet, ops::ControlFlow};

use itertools::Itertools;

use crate::{
    Problem,
    columns::{
        MAX_COLUMNS,
        names::{self, Words},
        plain,
    },
    reading::{Item, Sink, SourceRecord},
};

/// How far down the header is looked for.
pub(super) const PREAMBLE_ROWS: usize = 30;
const TOTALS: Words = Words("total totals sum grand_total summe gesamt gesamtsumme insgesamt");
const UNITS: Words = Words("mm cm m in inch inches ft g kg mg oz lb ml l eur usd gbp chf");
/// How databases write an empty cell.
const NOTHING: [&str; 3] = ["", "NULL", "\\N"];

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub line: u64,
    /// Trimmed.
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// How many cells read like usual column names.
    pub fn usual(&self) -> usize {
        self.cells.iter().take(MAX_COLUMNS).filter(|cell| cell.len() < 60 && names::is_usual(&plain(cell))).count()
    }
}

#[derive(Debug, Clone)]
pub(super) struct Header {
    pub row: Row,
    /// Plain and distinct.
    pub names: Vec<String>,
}

impl Header {
    /// Among the first rows that are not empty.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let is_comment = |row: &&Row| row.cells.first().is_some_and(|cell| cell.starts_with("# ")) && row.usual() < 2;
        let rows = rows.iter().take(PREAMBLE_ROWS).filter(|row| !is_comment(row)).collect_vec();
        let widest = rows.iter().map(|row| row.filled()).max()?;
        let first_wide = rows.iter().position(|row| row.filled() * 3 > widest * 2)?;
        // A row of group names may stand above it. Further down, what reads like names is values.
        let near = rows.iter().take(first_wide + 2).map(|row| (row.usual(), row));
        let named =
            near.filter(|(usual, row)| *usual >= 2 && usual * 4 >= row.filled()).rev().max_by_key(|(usual, _)| *usual);
        let is_lone_name =
            |row: &&&Row| matches!(&row.cells[..], [only] if plain(only) == "id" || names::is_title(&plain(only)));
        let row = named.map(|(_, row)| row).or(rows.first().filter(is_lone_name)).unwrap_or(&rows[first_wide]);

        let mut taken = HashSet::new();
        let name = |(at, cell): (usize, &String)| {
            let name = Some(plain(cell)).filter(|name| !name.is_empty()).unwrap_or_else(|| unnamed(at));
            let numbered = (2..).map(|number| format!("{name}_{number}"));
            [name.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
        };
        let names = row.cells.iter().take(MAX_COLUMNS + 1).enumerate().map(name).collect();
        Some(Self { row: (*row).clone(), names })
    }

    /// Why it cannot be a header, if so.
    pub fn fault(&self) -> Option<String> {
        let numbers = self.row.cells.iter().filter(|cell| cell.parse::<f64>().is_ok()).count();
        if self.names.len() > MAX_COLUMNS {
            Some(format!("there are more than {MAX_COLUMNS} columns"))
        } else {
            let is_values = numbers > 0 && self.row.usual() * 2 <= numbers;
            is_values.then(|| "this row holds values, not names; put a row of column names above the table".into())
        }
    }
}

pub(super) struct Table<'a> {
    /// For messages.
    pub place: String,
    pub header: &'a Header,
    /// Given to every record.
    pub constant: Option<(String, String)>,
}

impl Table<'_> {
    pub fn begin(&self, sink: Sink) -> ControlFlow<()> {
        let Header { row, names } = self.header;
        if row.usual() == 0 {
            let why = "this row was taken for the column names, though none is a usual one; check with --dry-run";
            sink(Item::Remark(Problem::at(&self.place, Some(row.line), why)))?;
        }
        for (name, written) in names.iter().zip(&row.cells).filter(|(_, written)| !written.is_empty()) {
            let mut field = names::field(name);
            // A header that is written for people keeps its spelling.
            let is_worded = written.contains([' ', '.', '-', '/']) && !written.contains('_');
            if is_worded && written.starts_with(char::is_uppercase) && written.contains(char::is_lowercase) {
                field.label = written.split_whitespace().join(" ");
            }
            sink(Item::Field(field))?;
        }
        ControlFlow::Continue(())
    }

    pub fn row(&self, row: Row, sink: Sink) -> ControlFlow<()> {
        if row.line <= self.header.row.line || row.filled() == 0 || row.cells == self.header.row.cells {
            return ControlFlow::Continue(());
        }
        let is_unit =
            |cell: &String| cell.len() < 10 && plain(cell).split('_').all(|word| word.is_empty() || UNITS.has(word));
        let is_units = row.line == self.header.row.line + 1 && row.cells.iter().all(is_unit);
        if let Some(what) = is_units.then_some("units").or(is_total(&row).then_some("totals")) {
            let why = format!("this row of {what} was passed over");
            return sink(Item::Remark(Problem::at(&self.place, Some(row.line), why)));
        }
        let name = |at: usize| self.header.names.get(at).cloned().unwrap_or_else(|| unnamed(at));
        let filled = row.cells.into_iter().enumerate().filter(|(_, cell)| !NOTHING.contains(&cell.as_str()));
        let values = filled.map(|(at, cell)| (name(at), cell)).chain(self.constant.clone()).collect();
        sink(Item::Record(SourceRecord {
            file: self.place.clone(),
            line: Some(row.line),
            values,
            ..Default::default()
        }))
    }
}

fn unnamed(at: usize) -> String {
    format!("column_{}", at + 1)
}

fn is_total(row: &Row) -> bool {
    let mut rest = row.cells.iter().skip_while(|cell| cell.is_empty());
    let Some(first) = rest.next() else { return false };
    let is_amount = |cell: &String| !cell.contains(char::is_alphabetic);
    first.len() < 20 && rest.all(is_amount) && row.filled() > 1 && TOTALS.has(&plain(first))
}
