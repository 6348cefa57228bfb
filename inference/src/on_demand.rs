//! Loading a model when it is first needed, and saying how far that has come.

use std::sync::Arc;

use collex_basics::{ModelState, ModelStatus};
use futures::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;

use crate::Result;

/// A model's state, shared between whatever loads it and whatever shows it.
#[derive(Debug, Clone)]
pub struct Progress(Arc<Mutex<ModelStatus>>);

impl Progress {
    pub fn new(name: &str) -> Self {
        Self(Arc::new(Mutex::new(ModelStatus { name: name.into(), state: ModelState::Idle })))
    }

    pub fn status(&self) -> ModelStatus {
        self.0.lock().clone()
    }

    pub fn set(&self, state: ModelState) {
        self.0.lock().state = state;
    }
}

type Attempt<T> = Shared<BoxFuture<'static, Result<Arc<T>>>>;

/// Loads on first use, once for all callers, and goes on even if they all leave. After a failure the next use tries again.
pub struct OnDemand<T> {
    load: Box<dyn Fn(Progress) -> BoxFuture<'static, Result<T>> + Send + Sync>,
    progress: Progress,
    attempt: Arc<Mutex<Option<Attempt<T>>>>,
}

impl<T: Send + Sync + 'static> OnDemand<T> {
    /// `load` only has to report downloads; the other states are set here.
    pub fn new<F>(progress: Progress, load: impl Fn(Progress) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        Self { load: Box::new(move |progress| load(progress).boxed()), progress, attempt: Arc::default() }
    }

    pub async fn get(&self) -> Result<Arc<T>> {
        let attempt = {
            let mut attempt = self.attempt.lock();
            // A failure normally clears itself, but not one whose runtime was shut down under it.
            attempt.take_if(|attempt| matches!(attempt.peek(), Some(Err(_))));
            attempt.get_or_insert_with(|| self.start()).clone()
        };
        attempt.await
    }

    pub fn status(&self) -> ModelStatus {
        self.progress.status()
    }

    fn start(&self) -> Attempt<T> {
        self.progress.set(ModelState::Preparing);
        // A task of its own, so that even a panic in it ends as a failure that can be retried.
        let loading = tokio::spawn((self.load)(self.progress.clone()));
        let (progress, attempt) = (self.progress.clone(), self.attempt.clone());
        let watching = tokio::spawn(async move {
            let loaded = loading.await.unwrap_or_else(|error| Err(error.into()));
            match &loaded {
                Ok(_) => progress.set(ModelState::Ready),
                Err(error) => {
                    progress.set(ModelState::Failed { message: error.for_visitors() });
                    attempt.lock().take();
                }
            }
            loaded.map(Arc::new)
        });
        async { watching.await? }.boxed().shared()
    }
}

/// Runs file work, such as opening a checkpoint, off the async threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await?
}
