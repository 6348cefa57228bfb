//! The word index on disk: whether it can be trusted, and how far it has followed the catalogue.

use std::{fs, io, path::Path};

use collex_catalog::{Catalog, ChangeNumber, Feed};
use serde::{Deserialize, Serialize};
use tantivy::{Index, IndexReader, ReloadPolicy, Searcher, index::SegmentComponent};

use super::{
    document::{ANALYZER, schema},
    spelling,
};
use crate::{Result, clear};

/// Raise it when the schema, the spelling rules or the reading of facts change, and every index is rebuilt.
const LAYOUT: u32 = 3;

/// Committed with the documents, so the two cannot disagree.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    layout: u32,
    catalogue: String,
    change: ChangeNumber,
}

pub(super) struct Files {
    pub index: Index,
    pub change: ChangeNumber,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scrutiny {
    /// That every file is there.
    Glance,
    /// That every byte is as it was written.
    Checksums,
}

impl Files {
    /// `None` if they are damaged, or are not of this catalogue as it now stands.
    pub fn open(folder: &Path, catalog: &Catalog, scrutiny: Scrutiny) -> Result<Option<Self>> {
        let latest = catalog.latest_change(Feed::Words)?;
        let reopened = || {
            let index = Index::open_in_dir(folder).ok()?;
            let metas = index.load_metas().ok()?;
            let change = match metas.payload {
                Some(payload) => {
                    let at: Checkpoint = serde_json::from_str(&payload).ok()?;
                    (at.layout == LAYOUT && at.catalogue == catalog.id()).then_some(at.change)?
                }
                None => metas.segments.is_empty().then(ChangeNumber::default)?,
            };
            // tantivy's own check passes over files that are missing.
            let mut files = metas.segments.iter().flat_map(|segment| {
                use SegmentComponent::*;
                let parts = [Postings, Positions, FastFields, FieldNorms, Terms, Store].into_iter();
                parts.chain(segment.has_deletes().then_some(Delete)).map(|part| segment.relative_path(part))
            });
            let is_whole = files.all(|file| match scrutiny {
                Scrutiny::Glance => folder.join(file).is_file(),
                Scrutiny::Checksums => index.directory().validate_checksum(&file).unwrap_or(false),
            });
            (is_whole && change <= latest && index.schema() == schema().0).then(|| Self::new(index, change))
        };
        Ok(reopened())
    }

    pub fn anew(folder: &Path) -> Result<Self> {
        clear(folder)?;
        Ok(Self::new(Index::create_in_dir(folder, schema().0)?, ChangeNumber::default()))
    }

    fn new(index: Index, change: ChangeNumber) -> Self {
        index.tokenizers().register(ANALYZER, spelling::analyzer());
        Self { index, change }
    }

    pub fn searcher(&self) -> Result<Searcher> {
        let reader: IndexReader = self.index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(reader.searcher())
    }

    /// To be committed with the documents up to this change.
    pub fn checkpoint(catalog: &Catalog, change: ChangeNumber) -> io::Result<String> {
        Ok(serde_json::to_string(&Checkpoint { layout: LAYOUT, catalogue: catalog.id().to_owned(), change })?)
    }
}

/// tantivy collects its own garbage, but for the lists that it was replacing when the process was killed.
pub(super) fn remove_partial(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".tmp")) {
        fs::remove_file(entry.path()).ok();
    }
}
