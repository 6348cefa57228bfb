//! Readers of sources that follow no standard: tables, JSON and photos. What their columns mean is decided later.

pub(crate) mod delimited;
pub(crate) mod description;
mod flatten;
pub(crate) mod json;
pub(crate) mod photos;
mod table;
pub(crate) mod text;
pub(crate) mod workbook;

/// Of a row or a JSON record.
const MAX_RECORD_BYTES: u64 = 16 << 20;
/// Of one record. Each value carries its column's name, so these two bound what a small file can grow to.
const MAX_VALUES: usize = 100_000;
const MAX_NAME_LENGTH: usize = 200;

fn too_many_values() -> String {
    format!("the record has more than {MAX_VALUES} values")
}
