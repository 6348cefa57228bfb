//! Which embedding model answers, and with which index.
//!
//! A search takes its query's vector and the index from one [`Model`], so two are never mixed. When the settings name
//! another, the earlier one goes on answering until the indexer has embedded everything and calls [`Search::switch_to`].

use std::sync::{Arc, atomic::Ordering};

use collex_catalog::AnsweringModel;
use collex_embedding::{EmbedError, Embedder, Priority};
use itertools::Itertools;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::sync::OnceCell;

use crate::{Inner, Result, Search, SearchError, looks::LookIndex, ordinary::Ordinary, outage::Part};

/// About 8 MB for the default model.
const CACHED_QUERIES: usize = 2048;
/// Longer texts seldom come twice.
const MAX_CACHED_BYTES: usize = 1024;

pub(crate) struct Model {
    pub identity: String,
    /// It gives vectors of no other model.
    pub embedder: Embedder,
    pub ordinary: OnceCell<Arc<Ordinary>>,
    /// Each page and facet of a search, and each pupil of a class, asks for the same texts again.
    queries: Cache<String, Vec<f32>>,
}

impl Model {
    /// A vector for each text, in order.
    pub async fn queries(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>> {
        let cached = texts.iter().map(|text| self.queries.get(text)).collect_vec();
        let new = texts.iter().zip(&cached).filter(|(_, cached)| cached.is_none()).map(|(text, _)| text.clone());
        let new = new.collect_vec();
        let embedded = self.embedder.texts(new.clone(), Priority::Query).await?;
        for (text, vector) in new.into_iter().zip(&embedded).filter(|(text, _)| text.len() <= MAX_CACHED_BYTES) {
            self.queries.insert(text, vector.clone());
        }
        let mut embedded = embedded.into_iter();
        Ok(cached.into_iter().filter_map(|cached| cached.or_else(|| embedded.next())).collect())
    }
}

/// Both are set up on first use: a word search should wait neither for Qdrant nor for an embedding service.
#[derive(Default)]
pub(crate) struct Answering {
    model: OnceCell<Mutex<Arc<Model>>>,
    index: Mutex<Option<Arc<LookIndex>>>,
    /// Held by whoever opens an index, or changes the model.
    opening: tokio::sync::Mutex<()>,
}

impl Answering {
    fn sound_index(&self) -> Option<Arc<LookIndex>> {
        self.index.lock().clone().filter(|index| !index.is_broken())
    }
}

impl Search {
    /// The model that answers.
    pub(crate) async fn model(&self) -> Result<Arc<Model>> {
        Ok(self.model_slot().await?.lock().clone())
    }

    /// The model that the settings name.
    pub(crate) async fn wanted_model(&self) -> Result<Arc<Model>> {
        let (answering, wanted) = (self.model().await?, self.wanted().await?);
        Ok(if wanted.identity == answering.identity { answering } else { self.set_up(wanted).await })
    }

    /// The index of the model that answers, opened and given the stored vectors if it is new or has failed.
    pub(crate) async fn looks(&self) -> Result<Arc<LookIndex>> {
        if let Some(index) = self.0.answering.sound_index() {
            return Ok(index);
        }
        // On a task of its own: a caller that gives up half way must not leave Qdrant's lock to a second opener.
        let search = self.clone();
        tokio::spawn(async move { search.open_looks().await }).await.map_err(std::io::Error::from)?
    }

    /// Runs blocking work on the index. If that turns out to be damaged or lost, it is mended and the work done again.
    pub(crate) async fn with_looks<T: Send + 'static>(&self, work: fn(&Inner, &LookIndex) -> Result<T>) -> Result<T> {
        let index = self.looks().await?;
        match self.blocking(move |inner| work(inner, &index)).await {
            Err(SearchError::Looks(_)) => {
                let index = self.looks().await?;
                self.blocking(move |inner| work(inner, &index)).await
            }
            done => done,
        }
    }

    /// Makes this the model that answers, once its index is complete.
    pub(crate) async fn switch_to(&self, model: Arc<Model>) -> Result<()> {
        if self.model().await?.identity == model.identity {
            return Ok(());
        }
        let search = self.clone();
        tokio::spawn(async move { search.switch(model).await }).await.map_err(std::io::Error::from)?
    }

    /// Saves the indexes for a shutdown: waits for a write to the vector index that is under way, and begins no other.
    pub async fn flush(&self) -> Result<()> {
        self.index_words().await?;
        let _alone = self.0.answering.opening.lock().await;
        self.blocking(|inner| {
            inner.answering.sound_index().inspect(|index| index.stop_writing());
            Ok(())
        })
        .await
    }

    async fn model_slot(&self) -> Result<&Mutex<Arc<Model>>> {
        self.0.answering.model.get_or_try_init(|| self.first_model()).await
    }

    async fn first_model(&self) -> Result<Mutex<Arc<Model>>> {
        let wanted = self.wanted().await;
        let chosen = self.blocking(move |inner| inner.choose(wanted)).await?;
        Ok(Mutex::new(self.set_up(chosen).await))
    }

    async fn wanted(&self) -> Result<AnsweringModel, EmbedError> {
        Ok(AnsweringModel { identity: self.0.embedder.identity().await?, source: self.0.embedder.source() })
    }

    async fn set_up(&self, AnsweringModel { identity, source }: AnsweringModel) -> Arc<Model> {
        let embedder = self.0.embedder.for_model(&identity, source.as_deref()).await;
        Arc::new(Model { identity, embedder, ordinary: OnceCell::new(), queries: Cache::new(CACHED_QUERIES) })
    }

    async fn open_looks(&self) -> Result<Arc<LookIndex>> {
        let _alone = self.0.answering.opening.lock().await;
        if let Some(index) = self.0.answering.sound_index() {
            return Ok(index);
        }
        let model = self.model().await?;
        let opening = self.blocking(move |inner| {
            let broken = inner.answering.index.lock().take();
            if let Some(wrong) = broken.inspect(|index| index.close()).filter(|index| index.is_wrong()) {
                tracing::warn!("the vector index does not agree with the catalogue, and is filled again");
                inner.home.discard(&wrong.model.identity)?;
            }
            let index = Arc::new(LookIndex::open(&inner.home, &inner.catalog, &model)?);
            inner.answer_from(&index);
            Ok(index)
        });
        let index = opening.await.map_err(|error| match error {
            SearchError::Io(error) => SearchError::Looks(error.to_string()),
            other => other,
        })?;
        self.recovered(Part::Index);
        Ok(index)
    }

    async fn switch(&self, model: Arc<Model>) -> Result<()> {
        let _alone = self.0.answering.opening.lock().await;
        if self.model().await?.identity == model.identity {
            return Ok(());
        }
        self.blocking(move |inner| {
            inner.home.discard(&model.identity)?;
            let index = Arc::new(LookIndex::open(&inner.home, &inner.catalog, &model)?);
            index.optimise()?;
            let answering = AnsweringModel { identity: model.identity.clone(), source: model.embedder.source() };
            inner.catalog.set_answering_model(&answering)?;
            tracing::info!("searches by look now use {}", model.identity);
            inner.answering.model.get().inspect(|slot| *slot.lock() = model);
            inner.answer_from(&index);
            Ok(())
        })
        .await?;
        self.recovered(Part::Model);
        self.recovered(Part::Index);
        Ok(())
    }
}

impl Inner {
    /// The model that has answered so far goes on, as long as it has embedded more than the wanted one.
    fn choose(&self, wanted: Result<AnsweringModel, EmbedError>) -> Result<AnsweringModel> {
        let missing = |model: &AnsweringModel| self.catalog.count_missing_vectors(&model.identity);
        let chosen = match (self.catalog.answering_model()?, wanted) {
            (Some(kept), Ok(wanted)) if kept.identity == wanted.identity => {
                // Its folder may have moved.
                if wanted.source.is_some() && wanted != kept {
                    self.catalog.set_answering_model(&wanted).ok();
                }
                wanted
            }
            (Some(kept), Ok(wanted)) if missing(&kept)? < missing(&wanted)? => {
                self.reembedding.store(missing(&wanted)?, Ordering::Relaxed);
                kept
            }
            (Some(kept), Err(error)) => {
                if let EmbedError::Model(error) = error {
                    tracing::warn!("searches by look go on with {}: {error}", kept.identity);
                }
                kept
            }
            (_, wanted) => {
                let wanted = wanted?;
                self.home.discard(&wanted.identity)?;
                self.catalog.set_answering_model(&wanted)?;
                wanted
            }
        };
        self.awaiting_vectors.store(missing(&chosen)?, Ordering::Relaxed);
        Ok(chosen)
    }

    /// A search that still holds the index before it fails, and is tried again.
    fn answer_from(&self, index: &Arc<LookIndex>) {
        let before = self.answering.index.lock().replace(index.clone());
        before.inspect(|index| index.close());
        if let Err(error) = self.home.discard_all_but(&index.model.identity) {
            tracing::warn!("the index of an earlier model could not be deleted: {error}");
        }
    }
}
