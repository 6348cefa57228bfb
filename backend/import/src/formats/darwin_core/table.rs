//! The core or an extension, read as `meta.xml` says and never as its header row does.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::Encoding;

use crate::{
    Problem,
    columns::plain,
    formats::{
        inside,
        output::{Outcome, Output},
        problem,
        xml::{Element, decoded},
    },
    ration::Ration,
    reading::{Item, Web},
    web,
};

const MAX_ROW_BYTES: u64 = 16 << 20;

pub(super) struct Table {
    pub row_type: String,
    pub columns: Vec<Column>,
    descriptor: String,
    locations: Vec<String>,
    id: Option<usize>,
    encoding: &'static Encoding,
    dialect: csv::ReaderBuilder,
    header_lines: usize,
}

pub(super) struct Column {
    /// The end of its term's address, as in `scientific_name`.
    pub term: String,
    index: Option<usize>,
    default: String,
    /// Parts a list within a value.
    pub separator: String,
}

pub(super) struct Row {
    pub place: String,
    pub line: u64,
    /// Its own in the core, and the core's in an extension.
    pub id: String,
    /// One for each column.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub columns: &'a [Column],
    pub values: &'a [String],
}

impl<'a> Cells<'a> {
    /// The value of the first of these terms that has one, or nothing. They are parted by spaces.
    pub fn first(self, terms: &str) -> &'a str {
        let value = |term| self.filled().find(|(column, _)| column.term == term).map(|(_, value)| value);
        terms.split_ascii_whitespace().find_map(value).unwrap_or_default()
    }

    pub fn filled(self) -> impl Iterator<Item = (&'a Column, &'a str)> {
        self.columns.iter().zip(self.values.iter().map(String::as_str)).filter(|(_, value)| !value.is_empty())
    }
}

pub(super) fn last_word(address: &str) -> String {
    plain(address.trim_end_matches('/').rsplit(['/', '#', ':']).next().unwrap_or(address))
}

impl Table {
    pub fn new(element: &Element, descriptor: &Path) -> Result<Self, Problem> {
        let fault = |why: String| problem(descriptor.display(), Some(element.line), why);
        let sign = |name: &str, default: &str| {
            let written = element.attribute(name).unwrap_or(default);
            // Whatever else ends a line, the line feed does, and cells are trimmed.
            let sign = written.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r").replace("\r\n", "\n");
            match sign.as_bytes() {
                [] => Ok(None),
                [byte] => Ok(Some(*byte)),
                _ => Err(fault(format!("{name} is \"{written}\", and only a single ASCII character can be read"))),
            }
        };
        let mut dialect = csv::ReaderBuilder::new();
        let quote = sign("fieldsEnclosedBy", "\"")?;
        dialect.has_headers(false).flexible(true).quoting(quote.is_some()).quote(quote.unwrap_or(b'"'));
        dialect.delimiter(sign("fieldsTerminatedBy", ",")?.unwrap_or(b','));
        dialect.terminator(csv::Terminator::Any(sign("linesTerminatedBy", "\n")?.unwrap_or(b'\n')));

        let label = element.attribute("encoding").filter(|label| !label.is_empty()).unwrap_or("UTF-8");
        let encoding =
            Encoding::for_label(label.as_bytes()).ok_or_else(|| fault(format!("the encoding {label} is not known")))?;
        let number = |element: &Element, name: &str| {
            let parse =
                |text: &str| text.trim().parse().map_err(|_| fault(format!("{name} is \"{text}\", and not a number")));
            element.attribute(name).filter(|text| !text.is_empty()).map(parse).transpose()
        };
        let column = |field: &Element| {
            Ok(Column {
                term: last_word(field.attribute("term").unwrap_or_default()),
                index: number(field, "index")?,
                default: field.attribute("default").unwrap_or_default().into(),
                separator: field.attribute("delimitedBy").filter(|sign| !sign.is_empty()).unwrap_or("|").into(),
            })
        };
        Ok(Self {
            row_type: element.attribute("rowType").unwrap_or_default().trim().into(),
            columns: element.all("field").into_iter().map(column).collect::<Result<_, Problem>>()?,
            descriptor: descriptor.display().to_string(),
            locations: element.texts("files/location").into_iter().map(|location| location.value).collect(),
            id: element.all("id|coreid").first().map(|id| number(id, "index")).transpose()?.flatten(),
            encoding,
            dialect,
            header_lines: number(element, "ignoreHeaderLines")?.unwrap_or(0),
        })
    }

    pub fn cells<'a>(&'a self, values: &'a [String]) -> Cells<'a> {
        Cells { columns: &self.columns, values }
    }

    pub fn read(
        &self,
        folder: &Path,
        web: &dyn Web,
        output: &mut Output,
        each: &mut dyn FnMut(Row, &mut Output) -> Outcome,
    ) -> Outcome {
        for location in &self.locations {
            let (place, bytes) = self.open(location, folder, web)?;
            let ration = Ration::new("a row", MAX_ROW_BYTES);
            let mut reader = self.dialect.from_reader(ration.of(decoded(bytes, Some(self.encoding))));
            for row in reader.byte_records().skip(self.header_lines) {
                ration.renew();
                let row = row.map_err(|error| problem(&place, None, error))?;
                let line = row.position().map_or(0, csv::Position::line);
                let Ok(row) = csv::StringRecord::from_byte_record(row) else {
                    let why = "this row is not in UTF-8; correct the encoding that meta.xml gives";
                    output.send(Item::Skipped(problem(&place, Some(line), why)))?;
                    continue;
                };
                // Databases write a missing value so.
                let cell = |index: Option<usize>| {
                    Some(row.get(index?)?.trim()).filter(|cell| !matches!(*cell, "" | "\\N" | "NULL"))
                };
                if (0..row.len()).any(|index| cell(Some(index)).is_some()) {
                    let cells = self.columns.iter().map(|column| cell(column.index).unwrap_or(&column.default).into());
                    let id = cell(self.id).unwrap_or_default().into();
                    each(Row { place: place.clone(), line, id, cells: cells.collect() }, output)?;
                }
            }
        }
        Ok(())
    }

    fn open(&self, location: &str, folder: &Path, web: &dyn Web) -> Result<(String, Box<dyn Read>), Problem> {
        if let Some(address) = web::address(location) {
            let bytes = web.get(&address).map_err(|why| problem(location, None, why))?;
            return Ok((location.into(), Box::new(std::io::Cursor::new(bytes))));
        }
        let missing = || problem(&self.descriptor, None, format!("it names {location}, which is not in the archive"));
        let file = inside(folder, &folder.join(location.replace('\\', "/"))).ok_or_else(missing)?;
        let bytes = File::open(&file).map_err(|error| problem(file.display(), None, error))?;
        Ok((file.display().to_string(), Box::new(bytes)))
    }
}
