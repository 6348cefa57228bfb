//! Brings collections into the catalogue, and out again.
//!
//! `source` finds what there is to read. A reader (`plain` for tables, JSON and photos, `formats` for the exchange
//! formats) only yields [`reading::Item`]s. `pipeline` sets them aside on disk while `columns` learns what they hold,
//! and then `store` writes them or `preview` describes them. `web` fetches what is given by address.
//!
//! A bad row or picture becomes a [`Problem`] and the import goes on. Importing again changes only what changed.

mod cards;
mod columns;
mod export;
mod files;
pub mod formats;
mod ids;
mod matching;
mod pipeline;
mod plain;
mod preview;
mod progress;
mod ration;
pub mod reading;
mod records;
mod report;
mod restore;
mod scratch;
mod source;
mod spool;
mod store;
mod web;

use std::collections::BTreeMap;

use collex_catalog::{Catalog, CatalogError};
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};

pub use crate::{
    columns::{Column, ColumnRole},
    export::export,
    preview::{CollectionPreview, Preview, PreviewRecord, preview},
    progress::{Progress, Step},
    reading::Input,
    report::{Fetched, Listing, Problem, Report},
    scratch::clear_leftovers,
    web::{fetch_pictures, keep_fetching},
};
use crate::{pipeline::Run, progress::Meter, source::Source, store::Store};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Imports under this name, also into a collection that came from elsewhere.
    pub collection: Option<CollectionName>,
    /// Stands for the place of a source that has no lasting one, such as an upload.
    pub label: Option<String>,
    /// Corrections, by column name. They are remembered for the next import from the same place.
    pub columns: BTreeMap<String, ColumnRole>,
    /// Whether a column is private, by name. This is the curator's word, and lasts.
    pub private: BTreeMap<String, bool>,
    /// Deletes the records that came from this source and are no longer in it.
    pub delete_missing: bool,
    /// Leaves the pictures that are given by address for later.
    pub no_fetch: bool,
    /// May be asked although they are private or loopback. Each is `host` or `host:port`.
    pub allowed_hosts: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// This source, or this part of it, cannot be read.
    #[error("{0}")]
    Unusable(Problem),
    #[error("cancelled; what was done is kept, and running it again completes it")]
    Cancelled,
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

impl From<Problem> for ImportError {
    fn from(problem: Problem) -> Self {
        Self::Unusable(problem)
    }
}

/// A bare I/O error is of the data folder. One of the source becomes a [`Problem`] where it happens.
impl From<std::io::Error> for ImportError {
    fn from(error: std::io::Error) -> Self {
        Self::Catalog(error.into())
    }
}

type Result<T, E = ImportError> = std::result::Result<T, E>;

/// Reads a source into the catalogue, and then fetches its pictures. Blocks. `progress` cancels by returning false.
pub fn import(
    catalog: &Catalog,
    source: &Input,
    options: &Options,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Report> {
    let _underway = web::Underway::on(catalog);
    let mut meter = Meter::new(progress);
    let mut source = Source::open(catalog, source, options, &mut meter)?;
    let mut run = Run::new(catalog, options, meter);
    let mut store = Store::default();
    run.read(&mut source, &mut store)?;
    store.finish(&mut run, &source.web)?;
    Ok(run.report)
}
