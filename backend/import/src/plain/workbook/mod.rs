//! Excel and OpenDocument workbooks. Sheets with much the same columns are one collection.

mod numbers;
mod open_document;
mod size;

use std::{
    cmp::Reverse,
    fs::File,
    io::{self, BufReader},
    ops::ControlFlow,
    path::Path,
};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions};
use itertools::Itertools;

use super::{
    MAX_RECORD_BYTES,
    table::{Header, PREAMBLE_ROWS, Row, Table},
};
use crate::{
    Problem,
    columns::{MAX_COLUMNS, names, private},
    reading::{About, Item, Sink},
    source::allowance::Allowance,
};

/// The library makes every cell between the first and the last of an `.xls` sheet, at 32 bytes each.
const MAX_XLS_CELLS: usize = 8_000_000;

type Book = Sheets<BufReader<File>>;

struct Sheet {
    name: String,
    header: Header,
}

/// `name` is that of the first collection. Those of other sheets are named after it.
pub(crate) fn read(path: &Path, name: &str, sink: Sink) -> Result<(), Problem> {
    size::check(path).map_err(|why| Problem::new(path, None, why))?;
    // A workbook holds a text once, however many cells show it.
    let mut allowance = Allowance::default();
    allowance.earn(path.metadata().map_err(|error| Problem::unreadable(path, error))?.len());
    let damaged = |error: calamine::Error| {
        let why = if let calamine::Error::Io(own) = &error { own.to_string() } else { error.to_string() };
        Problem::new(path, None, format!("the workbook cannot be read: {why}"))
    };
    let mut book = open(path).map_err(damaged)?;
    let (mut sheets, mut passed_over) = (vec![], vec![]);
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let mut first = vec![];
        let mut keep = |row: Row| {
            first.extend((row.filled() > 0).then_some(row));
            if first.len() < PREAMBLE_ROWS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        _ = rows(&mut book, &sheet.name, &mut allowance, &mut keep).map_err(damaged)?;
        match Header::find(&first) {
            Some(header) if sheet.visible == SheetVisible::Visible => sheets.push(Sheet { name: sheet.name, header }),
            Some(_) => passed_over.push((sheet.name, "it is hidden")),
            None => {}
        }
    }
    let is_catalogue = |sheet: &Sheet| sheet.header.names.iter().any(|name| names::is_title_or_number(name));
    let main = sheets.iter().position_min_by_key(|sheet| {
        (
            !is_catalogue(sheet),
            private::is_side_table(&sheet.name),
            sheet.header.row.filled() < 2,
            Reverse(sheet.header.row.usual().min(3)),
        )
    });
    let main = sheets.remove(main.ok_or_else(|| Problem::new(path, None, "the workbook is empty"))?);
    if let Some(fault) = main.header.fault() {
        return Err(Problem::new(path, Some(main.header.row.line), fault));
    }
    let mut groups = vec![vec![main]];
    for sheet in sheets {
        match groups.iter_mut().find(|group| are_alike(&group[0].header, &sheet.header)) {
            Some(group) => group.push(sheet),
            None if private::is_side_table(&sheet.name) => passed_over.push((sheet.name, "it looks private")),
            None if is_catalogue(&sheet) && sheet.header.row.filled() > 1 => groups.push(vec![sheet]),
            None => passed_over.push((sheet.name, "it has no titles or catalogue numbers")),
        }
    }

    for (sheet, why) in passed_over {
        let message =
            format!("the sheet \"{sheet}\" was passed over: {why}. To import it, save it as a file of its own");
        _ = sink(Item::Remark(Problem::new(path, None, message)));
    }
    for (number, group) in groups.iter().enumerate() {
        let own_name = format!("{name}-{}", group[0].name).parse().ok().filter(|_| number > 0);
        _ = sink(Item::Collection(About { name: own_name, ..About::default() }));
        for Sheet { name, header } in group {
            let is_one_of_several = group.len() > 1 && !header.names.iter().any(|name| name == "sheet");
            let table = Table {
                place: format!("{}, sheet {}", path.display(), name),
                header,
                constant: is_one_of_several.then(|| ("sheet".to_owned(), name.clone())),
            };
            if table.begin(sink).is_break()
                || rows(&mut book, name, &mut allowance, &mut |row| table.row(row, sink)).map_err(damaged)?.is_break()
            {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The library goes by the ending, and old and new Excel files often have each other's.
fn open(path: &Path) -> Result<Book, calamine::Error> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_XLS_CELLS;
    match Xls::new_with_options(BufReader::new(File::open(path)?), options) {
        Ok(old) => Ok(Sheets::Xls(old)),
        Err(XlsError::CellLimitExceeded { .. }) => {
            let why = format!("its sheets span more than {MAX_XLS_CELLS} cells, empty ones included; save it as .xlsx");
            Err(io::Error::other(why).into())
        }
        Err(_) => calamine::open_workbook_auto(path)
            .or_else(|error| calamine::open_workbook(path).map(Sheets::Xlsx).map_err(|_| error)),
    }
}

/// Whether they share two columns in three, and among them those that records are known by.
fn are_alike(one: &Header, other: &Header) -> bool {
    let shared = one.names.iter().filter(|name| other.names.contains(name)).count();
    let mut keys = one.names.iter().filter(|name| names::identifies(name) || names::is_title(name));
    shared * 3 >= one.names.len().max(other.names.len()) * 2 && keys.all(|key| other.names.contains(key))
}

fn rows(
    book: &mut Book,
    sheet: &str,
    allowance: &mut Allowance,
    each: &mut dyn FnMut(Row) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, calamine::Error> {
    let mut row = Row { line: 0, cells: vec![] };
    let mut bytes = 0;
    let mut put = |(line, column): (u32, u32), text: String| {
        let (line, column) = (u64::from(line) + 1, (column as usize).min(MAX_COLUMNS));
        if line != row.line {
            bytes = 0;
            if each(std::mem::replace(&mut row, Row { line, cells: vec![] })).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        bytes += text.len() as u64;
        if bytes > MAX_RECORD_BYTES {
            return Err(io::Error::other(format!("row {line} is longer than {} MB", MAX_RECORD_BYTES >> 20)));
        }
        if allowance.spend(text.len() as u64).is_err() {
            return Err(io::Error::other("its cells show far more text than the file holds; save it as CSV"));
        }
        if !text.is_empty() {
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
        }
        Ok(ControlFlow::Continue(()))
    };
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(sheet)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = shown(&cell.get_value().clone().into(), format.map_or("", |format| &format.format_code));
            if put(cell.get_position(), text)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    } else if let Sheets::Xlsb(book) = book {
        let mut cells = book.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            if put(cell.get_position(), shown(&cell.get_value().clone().into(), ""))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    } else {
        let range = book.worksheet_range(sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        for (line, column, value) in range.used_cells() {
            if put((top + line as u32, left + column as u32), shown(value, ""))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(each(row))
}

fn shown(value: &Data, format: &str) -> String {
    match value {
        Data::Int(number) => numbers::number(*number as f64, format),
        Data::Float(number) => numbers::number(*number, format),
        Data::DateTime(date) => numbers::date(date, format),
        Data::DateTimeIso(text) => text.trim_end_matches("T00:00:00").to_owned(),
        Data::String(text) | Data::DurationIso(text) => text.trim().to_owned(),
        Data::Bool(_) | Data::Error(_) => value.to_string(),
        Data::Empty => String::new(),
    }
}
