//! What can be read out of a record's text to filter, sort and count by. The text itself stays as written.

pub(crate) mod dates;
pub(crate) mod measures;

use collex_protocol::{Field, FieldRole, Record};
use itertools::Itertools;

/// The years of the record's most telling date that can be read: a plain one before any other, and a period last.
pub(crate) fn years(record: &Record) -> Option<dates::Years> {
    let rank = |field: &&Field| match field.name.as_str() {
        "date" | "dated" | "datierung" | "datum" => 0,
        name if ["period", "century", "epoche"].iter().any(|vague| name.contains(vague)) => 2,
        _ => 1,
    };
    let dates = record.fields_of(FieldRole::Date).sorted_by_key(rank);
    dates.flat_map(|field| &field.values).find_map(|text| dates::Years::read(text))
}

/// A field's values one by one. Catalogues list subjects and makers with semicolons, and library headings narrow
/// down as in "Women--Sports--1890", where the first step is the subject.
pub(crate) fn headings(field: &Field) -> impl Iterator<Item = &str> {
    let is_list = matches!(field.role, FieldRole::Subject | FieldRole::Maker | FieldRole::Material | FieldRole::Place);
    let items = field.values.iter().flat_map(move |value| value.split(move |c| is_list && c == ';'));
    let first_steps = items
        .map(|item| item.split_once("--").filter(|_| field.role == FieldRole::Subject).map_or(item, |steps| steps.0));
    first_steps.map(str::trim).filter(|heading| !heading.is_empty())
}
