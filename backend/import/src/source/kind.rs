//! What kind of file this is.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use crate::{
    files::has_picture_ending,
    plain::{delimited, text},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Delimited,
    Workbook,
    Json,
    /// For the readers of the exchange formats, if for any.
    Exchange,
    Picture,
    Zip,
    Gzip,
    Tar,
    Unknown,
}

impl Kind {
    /// Enough for the many files of a folder.
    pub fn by_name(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" | "tsv" | "tab" => Self::Delimited,
            "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => Self::Workbook,
            "json" | "jsonl" | "ndjson" | "geojson" | "jsonld" => Self::Json,
            "xml" | "lido" | "pq" | "parquet" => Self::Exchange,
            "zip" => Self::Zip,
            "gz" | "tgz" => Self::Gzip,
            "tar" => Self::Tar,
            _ if has_picture_ending(&path.to_string_lossy()) => Self::Picture,
            "txt" if delimited::is_table(path) => Self::Delimited,
            "" if starts_as_picture(path) => Self::Picture,
            _ => Self::Unknown,
        }
    }

    /// By content first: an export called `.xls` is often a tab-separated text.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut head = vec![];
        File::open(path)?.take(4_096).read_to_end(&mut head)?;
        let text = text::decode(&head)?;
        let is_binary = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len() + 40;
        Ok(match (&head[..], Self::by_name(path)) {
            ([b'P', b'K', 3 | 5, ..], _) if is_workbook(path) => Self::Workbook,
            ([b'P', b'K', 3 | 5, ..], _) => Self::Zip,
            ([0xd0, 0xcf, 0x11, 0xe0, ..], _) => Self::Workbook,
            ([0x1f, 0x8b, ..], _) => Self::Gzip,
            _ if Self::is_tar(&head) => Self::Tar,
            ([b'P', b'A', b'R', b'1', ..], _) => Self::Exchange,
            (_, Self::Picture) => Self::Picture,
            _ if is_binary && collex_pictures::looks_like_picture(&head) => Self::Picture,
            _ if is_binary || head.starts_with(b"%PDF") => Self::Unknown,
            _ if text.trim_start().starts_with('<') => Self::Exchange,
            (_, named @ (Self::Delimited | Self::Json)) => named,
            _ if text.trim_start().starts_with(['{', '[']) => Self::Json,
            _ => Self::Delimited,
        })
    }

    pub fn is_tar(head: &[u8]) -> bool {
        head.get(257..262) == Some(b"ustar")
    }

    pub fn is_archive(self) -> bool {
        matches!(self, Self::Zip | Self::Gzip | Self::Tar)
    }
}

fn starts_as_picture(path: &Path) -> bool {
    let mut head = vec![];
    let read =
        File::open(path).and_then(|file| file.take(collex_pictures::SIGNATURE_BYTES as u64).read_to_end(&mut head));
    read.is_ok() && collex_pictures::looks_like_picture(&head)
}

fn is_workbook(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| zip::ZipArchive::new(BufReader::new(file)).ok());
    let marks = ["xl/workbook.xml", "xl/workbook.bin", "META-INF/manifest.xml"];
    zip.is_some_and(|zip| marks.iter().any(|mark| zip.index_for_name(mark).is_some()))
}

/// What systems and programs leave in folders.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '~']) || ["__MACOSX", "@eaDir", "datapackage.json", "package.json"].contains(&name)
}
