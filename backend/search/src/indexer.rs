//! Keeps the indexes in step with the catalogue.
//!
//! Each index follows its feed of changes from its checkpoint, and the vectors that the catalogue lacks are the
//! embedding queue. Importing, resuming, repairing, deleting and changing the model are all only this.

use std::{
    collections::HashSet,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use bytes::Bytes;
use collex_catalog::{Content, Regions};
use collex_embedding::{Priority, Views};
use collex_pictures::PictureSize;
use futures::{StreamExt, stream};
use itertools::{Either, Itertools};

use crate::{Result, Search, looks::LookIndex};

const QUEUE_PAGE: u32 = 1024;
const BATCH: usize = 16;
/// How soon new vectors become searchable during a long import.
const INDEX_EVERY: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_secs(30);

/// Pictures whose files are lost or damaged. They are passed over, and tried again at the next start.
pub(crate) type Unreadable = HashSet<Content>;

impl Search {
    /// Makes everything in the catalogue searchable by words.
    pub async fn index_words(&self) -> Result<()> {
        self.blocking(|inner| inner.words.catch_up(&inner.catalog)).await
    }

    /// Embeds whatever lacks a vector, and makes it searchable by look. Dropping the future loses at most two batches.
    pub async fn index_looks(&self) -> Result<()> {
        let mut unreadable = self.0.embedding.lock().await;
        let looks = self.looks().await?;
        loop {
            let missing = self.queue(&looks, &unreadable).await?;
            if missing.is_empty() {
                break;
            }
            if missing.iter().any(|content| matches!(content, Content::Picture(_))) {
                // Or the first search would wait for it.
                self.ordinary(&looks, Priority::Import).await?;
            }
            // Two batches at a time, so that the model works while the other is read and stored.
            let batches = missing.chunks(BATCH).map(<[Content]>::to_vec).collect_vec();
            let mut batches = stream::iter(batches).map(|batch| self.embed(&looks.model, batch)).buffered(2);
            let mut indexed = Instant::now();
            while let Some(failed) = batches.next().await {
                unreadable.extend(failed?);
                if indexed.elapsed() > INDEX_EVERY {
                    self.catch_up(&looks).await?;
                    indexed = Instant::now();
                }
            }
        }
        self.catch_up(&looks).await?;
        self.0.awaiting_vectors.store(0, Ordering::Relaxed);
        self.blocking(move |_| looks.optimise()).await
    }

    /// Follows the catalogue for good. A failure, such as a model that cannot be downloaded, is retried.
    pub async fn keep_up(&self) {
        tokio::join!(self.after_each_write(|| self.index_words()), self.after_each_write(|| self.index_looks()));
    }

    /// Pictures and titles that cannot be searched by look yet, as last counted.
    pub fn awaiting_vectors(&self) -> u64 {
        self.0.awaiting_vectors.load(Ordering::Relaxed)
    }

    async fn after_each_write<F: Future<Output = Result<()>>>(&self, work: impl Fn() -> F) {
        let mut written = self.0.catalog.watch();
        loop {
            written.mark_unchanged();
            let pause = match work().await {
                // Gathers the batches of an import into fewer commits.
                Ok(()) if written.changed().await.is_ok() => Duration::from_millis(300),
                Ok(()) => return,
                Err(error) => {
                    tracing::warn!("indexing will be tried again: {error}");
                    RETRY_AFTER
                }
            };
            tokio::time::sleep(pause).await;
        }
    }

    /// The vector index, opened and given the stored vectors on first use.
    pub(crate) async fn looks(&self) -> Result<Arc<LookIndex>> {
        if let Some(looks) = self.0.looks.get() {
            return Ok(looks.clone());
        }
        // On a task of its own: a caller that gives up half way must not leave Qdrant's lock to a second opener.
        let search = self.clone();
        let opening =
            tokio::spawn(async move { search.0.looks.get_or_try_init(|| search.open_looks()).await.cloned() });
        opening.await.map_err(std::io::Error::from)?
    }

    async fn open_looks(&self) -> Result<Arc<LookIndex>> {
        let model = self.0.embedder.identity().await?;
        self.blocking(move |inner| {
            let looks = LookIndex::open(inner.folder.join("looks"), &inner.catalog, model)?;
            looks.catch_up(&inner.catalog)?;
            inner.awaiting_vectors.store(inner.catalog.count_missing_vectors(&looks.model)?, Ordering::Relaxed);
            Ok(Arc::new(looks))
        })
        .await
    }

    async fn catch_up(&self, looks: &Arc<LookIndex>) -> Result<()> {
        let looks = looks.clone();
        self.blocking(move |inner| looks.catch_up(&inner.catalog)).await
    }

    async fn queue(&self, looks: &LookIndex, unreadable: &Unreadable) -> Result<Vec<Content>> {
        let (model, passed_over) = (looks.model.clone(), unreadable.len() as u32);
        let (mut missing, count) = self
            .blocking(move |inner| {
                let missing = inner.catalog.missing_vectors(&model, QUEUE_PAGE + passed_over)?;
                Ok((missing, inner.catalog.count_missing_vectors(&model)?))
            })
            .await?;
        missing.retain(|content| !unreadable.contains(content));
        if !missing.is_empty() {
            self.0.awaiting_vectors.store(count, Ordering::Relaxed);
        }
        Ok(missing)
    }

    /// Embeds and stores one batch, and returns what could not be read.
    async fn embed(&self, model: &str, batch: Vec<Content>) -> Result<Vec<Content>> {
        let size = batch.len() as u64;
        let (texts, hashes): (Vec<_>, Vec<_>) = batch.into_iter().partition_map(|content| match content {
            Content::Text(text) => Either::Left(text),
            Content::Picture(hash) => Either::Right(hash),
        });
        let (mut vectors, mut parts, mut unreadable) = (vec![], vec![], vec![]);
        if !texts.is_empty() {
            let embedded = self.0.embedder.texts(texts.clone(), Priority::Import).await?;
            vectors.extend(texts.into_iter().map(Content::Text).zip(embedded));
        }
        if !hashes.is_empty() {
            let mut files = vec![];
            for hash in &hashes {
                let file = tokio::fs::read(self.0.catalog.pictures().path(hash, PictureSize::Full)).await;
                // A lost file fails below as an empty one.
                files.push(Bytes::from(file.unwrap_or_default()));
            }
            for (hash, embedded) in hashes.into_iter().zip(self.0.embedder.views(files, Priority::Import).await?) {
                match embedded {
                    Ok(Views { whole, regions }) => {
                        parts.push((hash.clone(), Regions::new(&whole, &regions)));
                        vectors.push((Content::Picture(hash), whole));
                    }
                    Err(error) => {
                        tracing::warn!("the stored picture {hash} is unusable; import its collection again: {error}");
                        unreadable.push(Content::Picture(hash));
                    }
                }
            }
        }
        let model = model.to_owned();
        self.blocking(move |inner| Ok(inner.catalog.put_vectors_with_regions(&model, &vectors, &parts)?)).await?;
        // The last one is counted off only once the index has it too.
        let counted_off = |waiting: u64| Some(waiting.saturating_sub(size).max(1));
        self.0.awaiting_vectors.fetch_update(Ordering::Relaxed, Ordering::Relaxed, counted_off).ok();
        Ok(unreadable)
    }
}
