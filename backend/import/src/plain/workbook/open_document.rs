//! An OpenDocument sheet can say that a cell or a row repeats, and its reader then makes every copy in memory.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

/// In memory, for a value and a formula.
const CELL_BYTES: u64 = 64;

/// About how much memory the reader would take. Nothing for any other kind of file.
pub(super) fn bytes_when_read(path: &Path) -> u64 {
    let zip = File::open(path).ok().and_then(|file| zip::ZipArchive::new(BufReader::new(file)).ok());
    zip.and_then(|mut zip| zip.by_name("content.xml").ok().map(|content| measure(BufReader::new(content)))).unwrap_or(0)
}

#[derive(Default)]
struct Extent {
    /// Of the texts, and of the sheets before this one.
    bytes: u64,
    /// The last row and column of the current cell.
    at: (u64, u64),
    /// The last that hold a value. Sheets often end in a million empty rows, which cost nothing.
    filled: (u64, u64),
    /// How often the current row and cell repeat.
    copies: (u64, u64),
}

impl Extent {
    fn total(&self) -> u64 {
        self.filled.0.saturating_mul(self.filled.1).saturating_mul(CELL_BYTES).saturating_add(self.bytes)
    }

    fn add_text(&mut self, bytes: u64) {
        self.bytes = bytes.saturating_mul(self.copies.0).saturating_mul(self.copies.1).saturating_add(self.bytes);
    }

    fn begin(&mut self, tag: &BytesStart) {
        let attribute = |name: &str| {
            let mut all = tag.attributes();
            all.with_checks(false)
                .map_while(Result::ok)
                .find(|it| it.key.local_name().into_inner() == name)
                .map(|it| it.value.into_owned())
        };
        let count = |name| attribute(name).map_or(1, |count| count.parse().unwrap_or(u64::MAX));
        match tag.local_name().into_inner() {
            "table" => *self = Self { bytes: self.total(), ..Self::default() },
            "table-row" => {
                self.copies = (count("number-rows-repeated"), 0);
                self.at = (self.at.0.saturating_add(self.copies.0), 0);
            }
            "table-cell" | "covered-table-cell" => {
                self.copies.1 = count("number-columns-repeated");
                self.at.1 = self.at.1.saturating_add(self.copies.1);
                let held =
                    ["value-type", "value", "string-value", "date-value", "time-value", "formula"].map(attribute);
                if held.iter().any(Option::is_some) {
                    self.filled = (self.at.0, self.filled.1.max(self.at.1));
                    self.add_text(held.iter().flatten().map(|text| text.len() as u64).sum());
                }
            }
            // A run of spaces.
            "s" => self.add_text(count("c")),
            _ => {}
        }
    }
}

/// A fault in the XML is left for the reader to report.
fn measure(content: impl BufRead) -> u64 {
    let (mut reader, mut buffer, mut extent) = (Reader::from_reader(content), vec![], Extent::default());
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => extent.begin(&tag),
            Ok(Event::Text(text)) => extent.add_text(text.trim_ascii().len() as u64),
            Ok(Event::Eof) | Err(_) => return extent.total(),
            Ok(_) => {}
        }
        buffer.clear();
    }
}
