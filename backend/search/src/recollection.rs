//! Answers that many pages need alike, and that take longer the larger the catalogue: kept until anything changes.

use std::{any::Any, fmt::Debug, sync::Arc};

use collex_catalog::{ChangeNumber, Feed, Scope};
use quick_cache::sync::Cache;

use crate::{Inner, Result};

/// Of a few kilobytes at most.
const ANSWERS: usize = 8192;
/// A longer question seldom comes twice.
const LONGEST_QUESTION: usize = 512;

/// By the catalogue's latest change, the state of the word index, and the question.
pub(crate) struct Recollection(Cache<(ChangeNumber, u64, String), Arc<dyn Any + Send + Sync>>);

impl Default for Recollection {
    fn default() -> Self {
        Self(Cache::new(ANSWERS))
    }
}

impl Inner {
    /// `work` may depend on nothing but the question, the records and the word index. Only what everyone may see is kept.
    pub(crate) fn recalled<T: Clone + Send + Sync + 'static>(
        &self,
        scope: &Scope,
        question: impl Debug,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let question = format!("{question:?}");
        if *scope != Scope::Everything || question.len() > LONGEST_QUESTION {
            return work();
        }
        let key = (self.catalog.latest_change(Feed::Words)?, self.words.generation(), question);
        if let Some(answer) = self.recollection.0.get(&key).and_then(|answer| answer.downcast_ref::<T>().cloned()) {
            return Ok(answer);
        }
        work().inspect(|answer| self.recollection.0.insert(key, Arc::new(answer.clone())))
    }
}
