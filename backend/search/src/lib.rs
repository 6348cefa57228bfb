//! Finds records and collections by words (tantivy) and by look (Qdrant).
//!
//! Both are indexes of the catalogue: `indexer` keeps them in step with it, and can rebuild them from it without a
//! model. Start reading at [`Search::find`]. `model` says which embedding model answers, and `outage` what happens while
//! that or Qdrant is down.

mod collections;
mod connections;
mod count;
mod facts;
mod find;
mod identify;
mod indexer;
mod look;
mod looks;
mod model;
mod ordinary;
mod outage;
mod pointing;
mod quality;
mod query;
mod ranking;
mod recollection;
mod reports;
mod result_set;
mod sighting;
mod themes;
mod upkeep;
mod words;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64},
    },
    time::Instant,
};

pub use collections::FoundCollections;
use collex_catalog::{Catalog, CatalogError};
pub use collex_embedding::EmbedError;
use collex_embedding::Embedder;
pub use facts::dates::Years;
pub use looks::{QdrantLayout, QdrantServer, Quantisation};
pub use pointing::Place;
pub use query::{Likeness, Match, Query, Results};
pub use ranking::dot;
pub use reports::{IndexReport, ServiceReport};
pub use result_set::ResultSet;
use tokio::sync::{Mutex, Notify};
pub use upkeep::WordsReport;

use crate::{looks::Home, model::Answering, outage::Outages, recollection::Recollection, words::WordIndex};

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
    /// It is damaged or lost, and is mended when it is next opened.
    #[error("the vector index failed: {0}")]
    Looks(String),
    #[error("Qdrant at {address} failed: {why}")]
    Qdrant { address: String, why: String },
    /// For a search that has no words to fall back on. The cause is for the operator.
    #[error("searching by look is not available just now, since {0}")]
    NoLooks(String),
    #[error("an index could not be read or written: {0}")]
    Io(#[from] std::io::Error),
}

pub type Result<T, E = SearchError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Search(Arc<Inner>);

struct Inner {
    catalog: Catalog,
    /// Of the model that the settings name, which need not be the one that answers.
    embedder: Embedder,
    words: WordIndex,
    recollection: Recollection,
    home: Home,
    answering: Answering,
    outages: Outages,
    /// When a search last had to do without its look.
    looks_failed: parking_lot::Mutex<Option<Instant>>,
    /// Held by whoever is working through the missing vectors.
    embedding: Mutex<indexer::Unreadable>,
    /// Tells the indexer that it is worth trying again.
    resume: Notify,
    is_keeping_up: AtomicBool,
    awaiting_vectors: AtomicU64,
    reembedding: AtomicU64,
}

impl Search {
    /// Opens the indexes in a data folder, and brings the word index up to date.
    pub async fn open(folder: &Path, catalog: Catalog, embedder: Embedder) -> Result<Self> {
        Self::open_with(folder, catalog, embedder, None).await
    }

    /// The same, with the vectors on a Qdrant server if there is one. That is not asked anything yet.
    pub async fn open_with(
        folder: &Path,
        catalog: Catalog,
        embedder: Embedder,
        server: Option<QdrantServer>,
    ) -> Result<Self> {
        let folder = folder.join("indexes");
        let words_folder = folder.join("words");
        let words = catalog.run(move |catalog| WordIndex::open(&words_folder, catalog)).await?;
        let search = Self(Arc::new(Inner {
            catalog,
            embedder,
            words,
            recollection: Recollection::default(),
            home: Home { folder: folder.join("looks"), server },
            answering: Answering::default(),
            outages: Outages::default(),
            looks_failed: parking_lot::Mutex::default(),
            embedding: Mutex::default(),
            resume: Notify::new(),
            is_keeping_up: AtomicBool::new(false),
            awaiting_vectors: AtomicU64::new(0),
            reembedding: AtomicU64::new(0),
        }));
        search.index_words().await?;
        Ok(search)
    }

    pub fn catalog(&self) -> &Catalog {
        &self.0.catalog
    }

    /// Of the model that the settings name.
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
