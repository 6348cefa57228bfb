//! What an import tells its curator.

use std::{fmt, path::Path};

use collex_catalog::Tally;
use collex_protocol::{CollectionName, RecordRef};
use serde::{Deserialize, Serialize};

const MOST_PROBLEMS: usize = 1_000;
const MOST_LISTED: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    #[serde(flatten)]
    pub tally: Tally,
    /// Rows that did not become records.
    pub skipped: u64,
    pub problems: Vec<Problem>,
    /// Beyond those listed.
    pub more_problems: u64,
    pub collections: Vec<CollectionName>,
    /// How many files or collections could not be read to their end.
    pub failed: u64,
    pub deleted: u64,
    /// Records that have left the source and are still in the catalogue, as `collection/id`.
    pub missing: Listing,
    /// All of those, for a caller that offers to delete them afterwards. None if the source was not read in full.
    #[serde(skip)]
    pub missing_records: Vec<RecordRef>,
    /// Picture files that no record has.
    pub unmatched_pictures: Listing,
    /// The private fields, as `collection/field`.
    pub private: Vec<String>,
    /// Of the pictures given by address.
    pub pictures: Fetched,
    /// Addresses that have given no picture yet.
    pub unfetched: u64,
}

impl Report {
    pub(crate) fn note(&mut self, problem: Problem) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(problem);
        } else {
            self.more_problems += 1;
        }
    }

    pub(crate) fn skip(&mut self, problem: Problem) {
        self.skipped += 1;
        self.note(problem);
    }

    /// A failure is listed however many problems came before it.
    pub(crate) fn fail(&mut self, problem: Problem) {
        self.failed += 1;
        self.problems.push(problem);
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fetched {
    pub fetched: u64,
    pub failed: u64,
}

/// A count, with the first of the things counted.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub count: u64,
    pub first: Vec<String>,
}

impl Extend<String> for Listing {
    fn extend<T: IntoIterator<Item = String>>(&mut self, names: T) {
        for name in names {
            self.count += 1;
            self.first.extend((self.first.len() < MOST_LISTED).then_some(name));
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<u64>,
    pub message: String,
}

impl Problem {
    pub(crate) fn new(file: &Path, line: Option<u64>, message: impl fmt::Display) -> Self {
        Self::at(file.display(), line, message)
    }

    pub(crate) fn at(place: impl fmt::Display, line: Option<u64>, message: impl fmt::Display) -> Self {
        Self { file: place.to_string(), line, message: message.to_string() }
    }

    pub(crate) fn unreadable(file: &Path, error: impl fmt::Display) -> Self {
        Self::new(file, None, format!("it cannot be read: {error}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

/// At most so many characters of a text.
pub(crate) fn clipped(text: &str, length: usize) -> &str {
    text.char_indices().nth(length).map_or(text, |(end, _)| &text[..end])
}
