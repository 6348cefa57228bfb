//! Texts and pictures as unit vectors, computed in this process or by the `collex-embedding` service.
//!
//! Start at [`Embedder`]. Behind it, `local` runs the model, with `batching` in front; `client` and [`router`] are the
//! two ends of the REST interface in `wire`, and `remote` shares work out among several services.

mod batching;
mod client;
mod framing;
mod local;
mod remote;
mod service;
mod wire;

use std::sync::Arc;

use bytes::Bytes;
use collex_inference::InferenceError;
pub use collex_inference::{ModelStore, Precision, Priority};
use collex_protocol::ModelStatus;
use framing::Framing;
pub use framing::regions;
use futures::{StreamExt, TryStreamExt, stream};
pub use service::router;
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

pub const DEFAULT_MODEL: &str = "google/siglip2-base-patch16-224";

/// Calls of one priority that may be under way at once. More are refused, since they would only wait ever longer.
pub const MAX_CALLS: usize = 256;

#[derive(Debug, Clone, thiserror::Error)]
pub enum EmbedError {
    /// This one file cannot be decoded, now or later.
    #[error("{0}")]
    Picture(String),
    #[error("too many searches are waiting for the embedding model; try again in a moment")]
    Overloaded,
    #[error(transparent)]
    Model(#[from] InferenceError),
    #[error("the embedding service at {address} runs {found}, not {expected}")]
    OtherModel { address: String, expected: String, found: String },
    #[error("the embedding service at {address} failed: {why}")]
    Service { address: String, why: String },
}

/// A picture as search sees it: in its own proportions, which suits long and cut-out objects, and part by part.
#[derive(Debug, Clone, PartialEq)]
pub struct Views {
    pub whole: Vec<f32>,
    /// One for each of [`regions`].
    pub regions: Vec<Vec<f32>>,
}

/// What one service said when it was asked for its model.
#[derive(Debug, Clone)]
pub struct ServiceReport {
    /// Host and port.
    pub address: String,
    /// The model's identity.
    pub model: Result<String, EmbedError>,
}

/// Clones share one model. Dropping a call's future abandons its work.
#[derive(Clone)]
pub struct Embedder(Arc<Shared>);

struct Shared {
    backend: Backend,
    calls: PerPriority<Semaphore>,
}

enum Backend {
    Local(local::Local),
    Remote(remote::Remote),
}

impl Embedder {
    /// `model` is a hub name or a folder. Nothing is downloaded or loaded until it is needed.
    pub fn local(model: &str, precision: Precision, store: ModelStore) -> Self {
        Self::new(Backend::Local(local::Local::new(model, precision, store)))
    }

    /// Uses `collex-embedding` services, and holds them to the model of the first that answers.
    pub fn remote(first: Url, others: impl IntoIterator<Item = Url>) -> Self {
        Self::new(Backend::Remote(remote::Remote::new(first, others)))
    }

    /// An embedder for the model of this identity, and never another. It may be one that was in use earlier, from
    /// this [source](Self::source): that is looked for among the same services or on this machine, but not downloaded.
    pub async fn for_model(&self, identity: &str, source: Option<&str>) -> Self {
        match &self.0.backend {
            Backend::Local(local) if local.identity().await.is_ok_and(|own| own == identity) => self.clone(),
            Backend::Local(local) => Self::new(Backend::Local(local.earlier(identity, source))),
            Backend::Remote(remote) => Self::new(Backend::Remote(remote.held_to(identity))),
        }
    }

    /// The hub name or absolute folder of a model that runs in this process.
    pub fn source(&self) -> Option<String> {
        match &self.0.backend {
            Backend::Local(local) => Some(local.source()),
            Backend::Remote(_) => None,
        }
    }

    /// Asks every service for its model, within seconds. If the first now runs another, so does this embedder.
    pub async fn survey(&self) -> Vec<ServiceReport> {
        match &self.0.backend {
            Backend::Local(_) => vec![],
            Backend::Remote(remote) => remote.survey().await,
        }
    }

    fn new(backend: Backend) -> Self {
        Self(Arc::new(Shared { backend, calls: PerPriority::new(|_| Semaphore::new(MAX_CALLS)) }))
    }

    /// Names the vector space: the model and the preprocessing, but not the precision. It needs no download, and every
    /// vector from this embedder belongs to it, until a [survey](Self::survey) finds another.
    pub async fn identity(&self) -> Result<String, EmbedError> {
        match &self.0.backend {
            Backend::Local(local) => local.identity().await,
            Backend::Remote(remote) => remote.identity().await,
        }
    }

    /// Downloads and loads the model now rather than on first use.
    pub async fn prepare(&self) -> Result<(), EmbedError> {
        match &self.0.backend {
            Backend::Local(local) => local.prepare().await,
            Backend::Remote(remote) => remote.prepare().await,
        }
    }

    pub fn status(&self) -> ModelStatus {
        match &self.0.backend {
            Backend::Local(local) => local.status(),
            Backend::Remote(remote) => remote.status(),
        }
    }

    /// A vector for each text, in order. Only about the first 50 words of a text count.
    pub async fn texts(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let _call = self.admit(priority)?;
        match &self.0.backend {
            _ if texts.is_empty() => Ok(vec![]),
            Backend::Local(local) => local.texts(texts, priority).await,
            Backend::Remote(remote) => remote.texts(texts, priority).await,
        }
    }

    /// The model's plain vector for each picture file, in order. One that cannot be decoded fails only itself.
    pub async fn pictures(
        &self,
        files: Vec<Bytes>,
        priority: Priority,
    ) -> Result<Vec<Result<Vec<f32>, EmbedError>>, EmbedError> {
        let embedded = self.framed(files, Framing::Plain, priority).await?;
        Ok(embedded.into_iter().map(|vectors| Ok(vectors?.remove(0))).collect())
    }

    /// As [`Self::pictures`], and at almost the same cost.
    pub async fn views(
        &self,
        files: Vec<Bytes>,
        priority: Priority,
    ) -> Result<Vec<Result<Views, EmbedError>>, EmbedError> {
        let views = |mut vectors: Vec<Vec<f32>>| Views { whole: vectors.remove(0), regions: vectors };
        Ok(self.framed(files, Framing::Views, priority).await?.into_iter().map(|vectors| vectors.map(views)).collect())
    }

    async fn framed(
        &self,
        files: Vec<Bytes>,
        framing: Framing,
        priority: Priority,
    ) -> Result<Vec<Result<Vec<Vec<f32>>, EmbedError>>, EmbedError> {
        let _call = self.admit(priority)?;
        let embed = |file| async move {
            let vector = match &self.0.backend {
                Backend::Local(local) => local.picture(file, framing, priority).await,
                Backend::Remote(remote) => remote.picture(file, framing, priority).await,
            };
            match vector {
                Ok(_) | Err(EmbedError::Picture(_)) => Ok(vector),
                Err(error) => Err(error),
            }
        };
        // Enough ahead that the next batch is decoded while this one runs.
        let ahead = match &self.0.backend {
            Backend::Local(_) => 3 * local::picture_batch(),
            Backend::Remote(_) => remote::PICTURES_AHEAD,
        };
        stream::iter(files).map(embed).buffered(ahead).try_collect().await
    }

    fn admit(&self, priority: Priority) -> Result<SemaphorePermit<'_>, EmbedError> {
        self.0.calls.of(priority).try_acquire().map_err(|_| EmbedError::Overloaded)
    }
}

/// One of something for each priority, so that a query never queues behind import work.
struct PerPriority<T>([T; 4]);

impl<T> PerPriority<T> {
    fn new(make: impl FnMut(Priority) -> T) -> Self {
        Self([Priority::Query, Priority::Chat, Priority::Vision, Priority::Import].map(make))
    }

    fn of(&self, priority: Priority) -> &T {
        &self.0[priority as usize]
    }
}
