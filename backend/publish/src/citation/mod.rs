//! How a record is cited. Everything in a citation is the catalogue's word: what it leaves open stays open.

mod dating;
mod names;

use chrono::NaiveDate;
use collex_protocol::{FieldRole, Record};
pub use dating::Dating;
use itertools::Itertools;
pub use names::Name;

use crate::{Imprint, quiz::facts::doubts_of_maker};

/// The names of fields that say who keeps the object.
const KEEPERS: [&str; 6] = ["institution", "institution_name", "repository", "repository_name", "museum", "holder"];

/// Each text is a single line.
#[derive(Debug, Clone, PartialEq)]
pub struct Citation {
    pub makers: Vec<Name>,
    pub title: String,
    pub dating: Option<Dating>,
    pub institution: Option<String>,
    pub collection: String,
    /// The catalogue number, or else the id.
    pub number: String,
    /// The record's page here.
    pub page: String,
    /// Its page at the source.
    pub source: Option<String>,
    pub accessed: NaiveDate,
}

impl Citation {
    pub fn of(record: &Record, imprint: &dyn Imprint, accessed: NaiveDate) -> Self {
        let keeper = record.fields.iter().find(|field| KEEPERS.contains(&field.name.to_lowercase().as_str()));
        Self {
            makers: makers(record),
            title: one_line(&record.title),
            dating: Dating::of(record),
            institution: keeper.map(|field| one_line(&field.text())),
            collection: one_line(&record.collection_title),
            number: one_line(record.identifier()),
            page: imprint.record(&record.reference()),
            source: record.source_link().map(str::to_owned),
            accessed,
        }
    }

    /// Institution, collection and number.
    pub fn whereabouts(&self) -> String {
        self.institution.iter().chain([&self.collection, &self.number]).dedup().join(", ")
    }

    /// Without the addresses.
    pub fn description(&self) -> String {
        let date = self.dating.as_ref().map(Dating::to_string).unwrap_or_default();
        let parts = [self.makers.iter().join("; "), self.title.clone(), date, self.whereabouts()];
        let closed = |part: &String| if part.ends_with(['.', '?', '!']) { part.clone() } else { format!("{part}.") };
        parts.iter().filter(|part| !part.is_empty()).map(closed).join(" ")
    }

    /// To paste into a footnote.
    pub fn text(&self, imprint: &dyn Imprint) -> String {
        let accessed = imprint.with("cite-accessed", &[("date", &self.accessed.to_string())]);
        let source = self.source.as_ref().map(|link| format!(" {}: {link}", imprint.text("source")));
        format!("{} {} ({accessed}).{}", self.description(), self.page, source.unwrap_or_default())
    }
}

/// A doubt in a field of its own stays with the names. It does not say which of them it is about.
fn makers(record: &Record) -> Vec<Name> {
    let values = record.fields_of(FieldRole::Maker).flat_map(|field| &field.values);
    let names = values.flat_map(|value| Name::all_in(&one_line(value))).unique().collect_vec();
    match one_line(&doubts_of_maker(record).join("; ")) {
        doubts if doubts.is_empty() || names.is_empty() => names,
        doubts => vec![Name::Whole(format!("{} ({doubts})", names.iter().join("; ")))],
    }
}

pub(crate) fn one_line(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).join(" ")
}
