//! Keeps the indexes in step with the catalogue.
//!
//! Each index follows its feed of changes from its checkpoint, and the vectors that the catalogue lacks are the
//! embedding queue. Importing, resuming, repairing, deleting and changing the model are all only this.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use bytes::Bytes;
use collex_catalog::{Content, Regions};
use collex_embedding::{Priority, Views};
use futures::{StreamExt, stream};
use itertools::{Either, Itertools};
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use crate::{Result, Search, model::Model, outage::Part};

const QUEUE_PAGE: u32 = 1024;
/// Listing a page reads all that is missing.
const MOST_PAGES: u64 = 32;
const BATCH: usize = 16;
/// How soon new vectors become searchable during a long import.
const INDEX_EVERY: Duration = Duration::from_secs(5);
/// Gathers the batches of an import into fewer commits.
const GATHER: Duration = Duration::from_millis(300);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LAST_RETRY: Duration = Duration::from_secs(30);

/// Pictures whose files are lost or damaged. They are passed over, and tried again at the next start.
pub(crate) type Unreadable = HashSet<Content>;

impl Search {
    /// Makes everything in the catalogue searchable by words.
    pub async fn index_words(&self) -> Result<()> {
        self.blocking(|inner| inner.words.catch_up(&inner.catalog)).await
    }

    /// Embeds whatever lacks a vector of the model that the settings name, and makes it searchable by look. Dropping the
    /// future loses at most two batches.
    pub async fn index_looks(&self) -> Result<()> {
        let mut unreadable = self.0.embedding.lock().await;
        let model = loop {
            self.follow().await;
            let model = self.wanted_model().await?;
            let (missing, left) = self.queue(&model, &unreadable).await?;
            if missing.is_empty() {
                break model;
            }
            if missing.iter().any(|content| matches!(content, Content::Picture(_))) {
                // Or the first search would wait for it.
                self.ordinary(&model, Priority::Import).await?;
            }
            // Two batches at a time, so that the model works while the other is read and stored.
            let batches = missing.chunks(BATCH).map(<[Content]>::to_vec).collect_vec();
            let mut batches = stream::iter(batches).map(|batch| self.embed(&model, batch, left)).buffered(2);
            let mut indexed = Instant::now();
            while let Some(failed) = batches.next().await {
                unreadable.extend(failed?);
                if indexed.elapsed() > INDEX_EVERY {
                    self.follow().await;
                    indexed = Instant::now();
                }
            }
        };
        self.switch_to(model).await?;
        self.0.reembedding.store(0, Ordering::Relaxed);
        self.with_looks(|inner, index| index.catch_up(&inner.catalog)).await?;
        self.0.awaiting_vectors.store(0, Ordering::Relaxed);
        self.with_looks(|_, index| index.optimise()).await
    }

    /// Follows the catalogue and watches the services, for good. What fails, such as a download, is tried again.
    pub async fn keep_up(&self) {
        self.0.is_keeping_up.store(true, Ordering::Relaxed);
        let never = Notify::new();
        tokio::join!(
            self.after_each_write(&never, || self.index_words()),
            self.after_each_write(&self.0.resume, async || {
                self.index_looks().await?;
                self.looks().await.map(|index| index.warm())
            }),
            self.watch_embedding_services(),
            self.watch_qdrant(),
            self.check_once(),
        );
    }

    /// Compares the vector index with the catalogue, beside the first searches rather than before them.
    async fn check_once(&self) {
        while self.check_indexes().await.is_err() {
            sleep(LAST_RETRY).await;
        }
    }

    /// Pictures and titles that cannot be searched by look yet, as last counted.
    pub fn awaiting_vectors(&self) -> u64 {
        self.0.awaiting_vectors.load(Ordering::Relaxed)
    }

    /// Pictures and titles that a new model has yet to embed while the earlier one answers, as last counted.
    pub fn reembedding(&self) -> u64 {
        self.0.reembedding.load(Ordering::Relaxed)
    }

    async fn after_each_write<F: Future<Output = Result<()>>>(&self, or_when: &Notify, work: impl Fn() -> F) {
        let mut written = self.0.catalog.watch();
        let (mut pause, mut told) = (FIRST_RETRY, String::new());
        loop {
            written.mark_unchanged();
            match work().await.map_err(|error| error.to_string()) {
                Ok(()) => {
                    (pause, told) = (FIRST_RETRY, String::new());
                    tokio::select! {
                        _ = written.changed() => sleep(GATHER).await,
                        () = or_when.notified() => {}
                    }
                }
                Err(why) => {
                    if why != told {
                        tracing::warn!("indexing will be tried again: {why}");
                    }
                    timeout(pause, or_when.notified()).await.ok();
                    (pause, told) = (LAST_RETRY.min(2 * pause), why);
                }
            }
        }
    }

    /// Gives the index what is new, if it can be reached. Embedding goes on without it.
    async fn follow(&self) {
        if self.require(Part::Index).is_ok() && self.model().await.is_ok() {
            let followed = self.with_looks(|inner, index| index.catch_up(&inner.catalog)).await;
            followed.map_err(|error| self.noting(error)).ok();
        }
    }

    /// The next things to embed, and the count that they are part of.
    async fn queue(&self, model: &Model, unreadable: &Unreadable) -> Result<(Vec<Content>, &AtomicU64)> {
        let (model, answering) = (model.identity.clone(), self.model().await?.identity.clone());
        let (is_new, passed_over) = (model != answering, unreadable.len() as u32);
        let (mut missing, count) = self
            .blocking(move |inner| {
                if is_new {
                    inner.awaiting_vectors.store(inner.catalog.count_missing_vectors(&answering)?, Ordering::Relaxed);
                }
                // Counting reads only an index, and mostly shows that there is nothing to list.
                match inner.catalog.count_missing_vectors(&model)? {
                    0 => Ok((vec![], 0)),
                    count => {
                        let page = QUEUE_PAGE.max((count / MOST_PAGES) as u32);
                        Ok((inner.catalog.missing_vectors(&model, page + passed_over)?, count))
                    }
                }
            })
            .await?;
        missing.retain(|content| !unreadable.contains(content));
        let left = if is_new { &self.0.reembedding } else { &self.0.awaiting_vectors };
        if !missing.is_empty() {
            left.store(count, Ordering::Relaxed);
        }
        Ok((missing, left))
    }

    /// Embeds and stores one batch, and returns what could not be read.
    async fn embed(&self, model: &Model, batch: Vec<Content>, left: &AtomicU64) -> Result<Vec<Content>> {
        let size = batch.len() as u64;
        let (texts, hashes): (Vec<_>, Vec<_>) = batch.into_iter().partition_map(|content| match content {
            Content::Text(text) => Either::Left(text),
            Content::Picture(hash) => Either::Right(hash),
        });
        let (mut vectors, mut parts, mut unreadable) = (vec![], vec![], vec![]);
        if !texts.is_empty() {
            let embedded = model.embedder.texts(texts.clone(), Priority::Import).await?;
            vectors.extend(texts.into_iter().map(Content::Text).zip(embedded));
        }
        if !hashes.is_empty() {
            let mut files = vec![];
            for hash in &hashes {
                let file = tokio::fs::read(self.0.catalog.pictures().path_to_embed(hash)).await;
                // A lost file fails below as an empty one.
                files.push(Bytes::from(file.unwrap_or_default()));
            }
            for (hash, embedded) in hashes.into_iter().zip(model.embedder.views(files, Priority::Import).await?) {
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
        let model = model.identity.clone();
        self.blocking(move |inner| Ok(inner.catalog.put_vectors_with_regions(&model, &vectors, &parts)?)).await?;
        // The last one is counted off only once the index has it too.
        let counted_off = |waiting: u64| Some(waiting.saturating_sub(size).max(1));
        left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, counted_off).ok();
        Ok(unreadable)
    }
}
