//! Readers of sources that follow no standard: tables, JSON and photos. What their columns mean is decided later.

pub(crate) mod delimited;
pub(crate) mod description;
mod flatten;
pub(crate) mod json;
mod numbers;
pub(crate) mod photos;
mod table;
pub(crate) mod text;
pub(crate) mod workbook;

/// Of a row or a JSON record.
const MAX_RECORD_BYTES: u64 = 16 << 20;
