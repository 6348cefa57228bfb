//! Refuses a workbook that would take too much memory, before its library opens it.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use zip::ZipArchive;

use super::open_document;
use crate::source::allowance::Allowance;

/// Of any part of a workbook but the sheets of an `.xlsx`, which are read as a stream.
const MAX_HELD_BYTES: u64 = 256 << 20;

pub(super) fn check(path: &Path) -> Result<(), String> {
    check_unpacked(path)?;
    if open_document::bytes_when_read(path) > MAX_HELD_BYTES {
        return Err(format!("the workbook's cells take more than {} MB; save it as CSV", MAX_HELD_BYTES >> 20));
    }
    Ok(())
}

/// A workbook is a zip that its library unpacks unchecked.
fn check_unpacked(path: &Path) -> Result<(), String> {
    let too_large = || format!("the workbook holds more than {} MB of text; save it as CSV", MAX_HELD_BYTES >> 20);
    let file = File::open(path).map_err(|error| error.to_string())?;
    let size = file.metadata().map_err(|error| error.to_string())?.len();
    let Ok(mut zip) = ZipArchive::new(BufReader::new(file)) else {
        return if size > MAX_HELD_BYTES { Err(too_large()) } else { Ok(()) };
    };
    let mut allowance = Allowance::default();
    allowance.earn(size);
    for at in 0..zip.len() {
        let entry = zip.by_index(at).map_err(|error| error.to_string())?;
        let is_streamed = entry.name().is_ok_and(|name| name.starts_with("xl/worksheets/") && name.ends_with(".xml"));
        let limit = if is_streamed { allowance.left() } else { allowance.left().min(MAX_HELD_BYTES) };
        let bytes =
            io::copy(&mut entry.take(limit.saturating_add(1)), &mut io::sink()).map_err(|error| error.to_string())?;
        allowance.spend(bytes)?;
        if bytes > limit {
            return Err(too_large());
        }
    }
    Ok(())
}
