//! What can be read out of a record's text to filter, sort and count by. The text itself stays as written.

pub(crate) mod dates;
pub(crate) mod measures;

use collex_protocol::{Field, FieldRole, Record};

/// The years of the record's first date that can be read.
pub(crate) fn years(record: &Record) -> Option<dates::Years> {
    record.fields_of(FieldRole::Date).flat_map(|field| &field.values).find_map(|text| dates::Years::read(text))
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
