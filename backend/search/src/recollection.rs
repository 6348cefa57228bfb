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

/// The answers for one state of the catalogue and the word index.
pub(crate) struct Recalling<'a> {
    recollection: &'a Recollection,
    /// `None` for a narrower or wider scope than everyone's, for which nothing is kept.
    state: Option<(ChangeNumber, u64)>,
}

impl Inner {
    /// To be called before anything is read, so that no answer is kept for a later state than it was made from.
    pub(crate) fn recalling(&self, scope: &Scope) -> Result<Recalling<'_>> {
        let change = (*scope == Scope::Everything).then(|| self.catalog.latest_change(Feed::Words)).transpose()?;
        Ok(Recalling { recollection: &self.recollection, state: change.zip(Some(self.words.generation())) })
    }
}

impl Recalling<'_> {
    /// `work` may depend on nothing but the question, the records and the word index.
    pub fn answer<T: Clone + Send + Sync + 'static>(
        &self,
        question: impl Debug,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let (Recollection(answers), question) = (self.recollection, format!("{question:?}"));
        let Some((change, generation)) = self.state.filter(|_| question.len() <= LONGEST_QUESTION) else {
            return work();
        };
        let key = (change, generation, question);
        if let Some(answer) = answers.get(&key).and_then(|answer| answer.downcast_ref::<T>().cloned()) {
            return Ok(answer);
        }
        work().inspect(|answer| answers.insert(key, Arc::new(answer.clone())))
    }
}
