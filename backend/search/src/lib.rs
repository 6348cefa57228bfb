//! Finds records and collections by words (tantivy) and by look (Qdrant).
//!
//! Both are indexes of the catalogue: `indexer` keeps them in step with it, and can rebuild them from it without a
//! model. Start reading at [`Search::find`].

mod collections;
mod connections;
mod count;
mod facts;
mod find;
mod identify;
mod indexer;
mod look;
mod looks;
mod ordinary;
mod pointing;
mod quality;
mod query;
mod ranking;
mod result_set;
mod sighting;
mod themes;
mod upkeep;
mod words;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicU64},
};

pub use collections::FoundCollections;
use collex_catalog::{Catalog, CatalogError};
use collex_embedding::{EmbedError, Embedder};
pub use facts::dates::Years;
pub use pointing::Place;
pub use query::{Likeness, Match, Query, Results};
pub use result_set::ResultSet;
use tokio::sync::{Mutex, OnceCell};
pub use upkeep::WordsReport;

use crate::{looks::LookIndex, words::WordIndex};

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    /// The request itself is at fault; the message is for whoever made it.
    #[error("{0}")]
    Invalid(String),
    #[error("there is no collection named \"{0}\"")]
    NoSuchCollection(String),
    #[error(
        "searching by look is not ready: {0} pictures and titles have yet to be indexed. `collex serve` does that in the background, and `collex index` at once"
    )]
    NotIndexed(u64),
    #[error(transparent)]
    Embedding(#[from] EmbedError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error("the word index failed: {0}")]
    Words(#[from] tantivy::TantivyError),
    #[error("the vector index failed: {0}")]
    Looks(#[from] qdrant_edge::OperationError),
    #[error("an index could not be read or written: {0}")]
    Io(#[from] std::io::Error),
}

pub type Result<T, E = SearchError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Search(Arc<Inner>);

struct Inner {
    catalog: Catalog,
    embedder: Embedder,
    folder: PathBuf,
    words: WordIndex,
    /// Opened on first use: a word search should wait neither for Qdrant nor for an embedding service.
    looks: OnceCell<Arc<LookIndex>>,
    /// Held by whoever is working through the missing vectors.
    embedding: Mutex<indexer::Unreadable>,
    awaiting_vectors: AtomicU64,
}

impl Search {
    /// Opens the indexes in a data folder, and brings the word index up to date.
    pub async fn open(folder: &Path, catalog: Catalog, embedder: Embedder) -> Result<Self> {
        let folder = folder.join("indexes");
        let words_folder = folder.join("words");
        let words = catalog.run(move |catalog| WordIndex::open(&words_folder, catalog)).await?;
        let search = Self(Arc::new(Inner {
            catalog,
            embedder,
            folder,
            words,
            looks: OnceCell::new(),
            embedding: Mutex::default(),
            awaiting_vectors: AtomicU64::new(0),
        }));
        search.index_words().await?;
        Ok(search)
    }

    pub fn catalog(&self) -> &Catalog {
        &self.0.catalog
    }

    pub fn embedder(&self) -> &Embedder {
        &self.0.embedder
    }

    async fn blocking<T: Send + 'static>(&self, work: impl FnOnce(&Inner) -> Result<T> + Send + 'static) -> Result<T> {
        let inner = self.0.clone();
        self.0.catalog.run(move |_| work(&inner)).await
    }
}

/// Indexes hold nothing that the catalogue lacks, so the cure for any doubt about one is to start it again.
fn clear(folder: &Path) -> std::io::Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    std::fs::create_dir_all(folder)
}
