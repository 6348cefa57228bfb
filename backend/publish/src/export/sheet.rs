//! CSV whose cells stay text in a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// How months, and the two truth values, begin in the languages of the pages that use Latin or Cyrillic letters.
const CONVERTED: &str = "jan ene feb fev fév mar mär mrz apr abr avr may mai mei jun jui jul aug ago aoû agu sep set oct \
    okt out nov dec dez dic déc des янв фев мар апр май мая июн июл авг сен окт ноя дек";
const TRUTHS: &str = "true false wahr falsch vrai faux verdadero falso verdadeiro истина ложь";

pub struct Sheet {
    written: Vec<u8>,
}

impl Sheet {
    pub fn new(columns: &[impl AsRef<str>]) -> Self {
        // Excel takes a file without this mark for the system's own encoding.
        let mut sheet = Self { written: "\u{feff}".into() };
        sheet.row(columns);
        sheet
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut style = WriterBuilder::new();
        let mut row = style.quote_style(QuoteStyle::Always).terminator(Terminator::CRLF).from_writer(&mut self.written);
        row.write_record(cells.into_iter().map(|cell| as_text(cell.as_ref()))).expect("memory takes a row");
        row.flush().expect("memory takes a row");
    }

    /// What has been written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }
}

/// A spreadsheet runs `=…` as a formula, and makes a number or date of `007`, `3-4` or `MAR-1`. An apostrophe stops both.
fn as_text(cell: &str) -> String {
    let is_safe = cell.is_empty() || cell.starts_with(char::is_alphabetic) && !is_converted(cell);
    let mut text = String::from(if is_safe { "" } else { "'" });
    // Where a spreadsheet separates by semicolons it ignores our quotes, and starts a cell at each of those and each line.
    let mut starts_cell = false;
    for letter in cell.chars() {
        if starts_cell && matches!(letter, '=' | '+' | '-' | '@') {
            text.push('\'');
        }
        starts_cell = letter == ';' || letter.is_control() || starts_cell && matches!(letter, ' ' | '"');
        text.push(if letter.is_control() && letter != '\n' { ' ' } else { letter });
    }
    text
}

fn is_converted(cell: &str) -> bool {
    let (word, rest) = cell.split_at(cell.find(|c: char| !c.is_alphabetic()).unwrap_or(cell.len()));
    if rest.contains(char::is_alphabetic) {
        return false;
    }
    let word = word.to_lowercase();
    if rest.contains(char::is_numeric) {
        CONVERTED.split(' ').any(|month| word.starts_with(month))
    } else {
        TRUTHS.split(' ').any(|truth| word == truth)
    }
}
