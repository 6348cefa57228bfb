//! Brings collections into the catalogue. A reader (`folder`, `table`) only yields rows; `pipeline` does the rest.
//!
//! A bad row or picture becomes a [`Problem`] and the import goes on. Importing again changes only what changed.

mod cards;
mod columns;
mod folder;
pub mod formats;
mod pipeline;
pub mod reading;
mod table;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use collex_catalog::{Catalog, CatalogError, Tally};
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};

use crate::folder::CollectionFolder;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Options {
    /// Imports under this name, also into a collection that came from elsewhere.
    pub collection: Option<CollectionName>,
    /// Passes over pictures given as web addresses without reporting them.
    pub no_fetch: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    #[serde(flatten)]
    pub tally: Tally,
    /// Rows that did not become records.
    pub skipped: u64,
    pub problems: Vec<Problem>,
    pub collections: Vec<CollectionName>,
    /// How many collections could not be imported at all.
    pub failed: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<u64>,
    pub message: String,
}

impl Problem {
    fn new(file: &Path, line: Option<u64>, message: impl fmt::Display) -> Self {
        Self { file: file.display().to_string(), line, message: message.to_string() }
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

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// Nothing of this source or collection can be imported.
    #[error("{0}")]
    Unusable(Problem),
    #[error("the import was cancelled; what it had read is kept, and importing again completes it")]
    Cancelled,
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub collection: CollectionName,
    pub done: u64,
    pub rows: u64,
}

/// Where a source is remembered to have come from.
pub enum Origin<'a> {
    /// Its own path.
    Path,
    /// This label, for a source that was written to a temporary folder.
    Label(&'a str),
}

/// Imports a collection folder, its table, or a folder of collection folders. Blocks.
/// `progress` is called after each batch, and cancels the import by returning false.
pub fn import(
    catalog: &Catalog,
    source: &Path,
    origin: Origin,
    options: &Options,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Report, ImportError> {
    let tables: Vec<PathBuf> = folder::find_tables(source).map_err(ImportError::Unusable)?;
    if tables.len() > 1 && options.collection.is_some() {
        let why = format!("this holds {} collections, and --collection can name only one", tables.len());
        return Err(ImportError::Unusable(Problem::new(source, None, why)));
    }
    let mut report = Report::default();
    for table in &tables {
        let opened = CollectionFolder::open(table, &origin, options).map_err(ImportError::Unusable);
        match opened.and_then(|folder| pipeline::run(catalog, folder, options, &mut report, progress)) {
            Err(ImportError::Unusable(problem)) if tables.len() > 1 => {
                report.failed += 1;
                report.problems.push(problem);
            }
            other => other?,
        }
    }
    Ok(report)
}
