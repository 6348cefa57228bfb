//! Rows to records, for tables as people keep them: a title above the header, empty rows, a total below.

use std::{collections::HashSet, ops::ControlFlow};

use itertools::{Itertools, izip};

use super::{MAX_NAME_LENGTH, MAX_VALUES, too_many_values};
use crate::{
    Problem,
    columns::{
        MAX_COLUMNS,
        names::{self, Words},
        plain, private,
    },
    reading::{Item, Sink, SourceRecord},
    report::clipped,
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
    /// For each column, the heading of its group if that looks private, as "Insurance" above "Amount".
    private_groups: Vec<Option<String>>,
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

        // A lone cell at the left is the table's title.
        let above = rows.iter().find(|above| above.line + 1 == row.line).map(|above| &above.cells[..]);
        let above = above.filter(|cells| cells.iter().skip(1).any(|cell| !cell.is_empty())).unwrap_or_default();
        let above = |at: usize| above.get(at).filter(|cell| (1..60).contains(&cell.len()));
        let private_groups = (0..row.cells.len().min(MAX_COLUMNS + 1)).scan(None, |group, at| {
            *group = above(at).map_or(*group, |heading| private::by_name(&plain(heading)).then_some(heading));
            Some(group.cloned())
        });
        let private_groups = private_groups.collect();

        let mut taken = HashSet::new();
        let name = |(at, cell): (usize, &String)| {
            // A name that is merged across both rows stands in the upper.
            let cell = clipped(above(at).filter(|_| cell.is_empty()).unwrap_or(cell), MAX_NAME_LENGTH);
            let name = Some(plain(cell)).filter(|name| !name.is_empty()).unwrap_or_else(|| unnamed(at));
            let numbered = (2..).map(|number| format!("{name}_{number}"));
            [name.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
        };
        let names = row.cells.iter().take(MAX_COLUMNS + 1).enumerate().map(name).collect();
        Some(Self { row: (*row).clone(), names, private_groups })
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
        let Header { row, names, private_groups } = self.header;
        if row.usual() == 0 {
            let why = "this row was taken for the column names, though none is a usual one; check with --dry-run";
            sink(Item::Remark(Problem::at(&self.place, Some(row.line), why)))?;
        }
        for (name, written, group) in izip!(names, &row.cells, private_groups).filter(|column| !column.1.is_empty()) {
            let mut field = names::field(name);
            // A header that is written for people keeps its spelling.
            let is_worded = written.contains([' ', '.', '-', '/']) && !written.contains('_');
            if is_worded && written.starts_with(char::is_uppercase) && written.contains(char::is_lowercase) {
                field.label = clipped(written, MAX_NAME_LENGTH).split_whitespace().join(" ");
            }
            if let Some(group) = group.as_ref().filter(|_| !names::marks_a_record(name)) {
                field.label = format!("{group}: {}", field.label);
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
        if self.is_note(&row) {
            return sink(Item::Remark(Problem::at(&self.place, Some(row.line), "this note was passed over")));
        }
        if row.cells.iter().map(|cell| cell.matches('|').count()).sum::<usize>() > MAX_VALUES {
            return sink(Item::Skipped(Problem::at(&self.place, Some(row.line), too_many_values())));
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

    /// Such as "Printed on 3 May", alone in the column of the ids.
    fn is_note(&self, row: &Row) -> bool {
        let (Some(text), [first, _, _, ..]) = (row.cells.first(), &self.header.names[..]) else { return false };
        let is_word = |word: &&str| word.chars().all(char::is_alphabetic) && word.contains(char::is_lowercase);
        let is_worded = || text.contains(": ") || text.split_whitespace().filter(is_word).count() >= 2;
        row.filled() == 1 && is_worded() && names::identifies(first)
    }
}

fn unnamed(at: usize) -> String {
    format!("column_{}", at + 1)
}

fn is_total(row: &Row) -> bool {
    let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
    let is_amount = |cell: &String| !cell.contains(char::is_alphabetic) || private::is_money(cell);
    let is_word = |first: &String| first.len() < 20 && TOTALS.has(&plain(first));
    filled.next().is_some_and(is_word) && row.filled() > 1 && filled.all(is_amount)
}
