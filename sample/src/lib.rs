//! The built-in sample: three small collections of drawn teaching objects. It is also the test fixture.
//!
//! Each collection is one file in `data/`, which holds every record's facts and the few numbers from which its
//! pictures are computed. [`write`] turns them into collection folders, the same bytes every time.

mod collection;
mod crystals;
mod field;
mod geometry;
mod leaves;
mod models;
mod noise;
mod picture;
mod print;
mod studio;

use std::path::{Path, PathBuf};

use crate::collection::Collection;

#[derive(Debug, thiserror::Error)]
pub enum SampleError {
    #[error("could not write {}; check that the folder is writable and the disk not full", path.display())]
    Write { path: PathBuf, source: std::io::Error },
    /// A mistake in this crate or its data files.
    #[error("the built-in sample is faulty: {0}")]
    Faulty(String),
}

impl SampleError {
    fn faulty(cause: impl ToString) -> Self {
        Self::Faulty(cause.to_string())
    }
}

/// Writes the collection folders `crystal-habits`, `mathematical-models` and `leaves` inside `folder`, which is
/// created if need be. This blocks, and keeps every core busy for a second or two.
pub fn write(folder: &Path) -> Result<(), SampleError> {
    Collection::<crystals::Crystal>::read()?.write(folder)?;
    Collection::<models::Model>::read()?.write(folder)?;
    Collection::<leaves::Leaf>::read()?.write(folder)
}
