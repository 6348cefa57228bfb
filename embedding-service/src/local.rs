//! SigLIP in this process. Each tower loads when it is first used.

use std::{path::Path, sync::Arc};

use bytes::Bytes;
use collex_inference::{
    ComputePool, InferenceError, ModelStore, OnDemand, Precision, Priority, Progress, blocking,
    siglip::{Patches, Resampling, Siglip, TextTower, VisionTower},
};
use collex_pictures::Filter;
use collex_protocol::{ModelState, ModelStatus};
use futures::{StreamExt, TryStreamExt, stream};
use tokio::sync::{OnceCell, Semaphore};

use crate::{EmbedError, PerPriority, batching::Batcher, framing::Framing};

/// Part of the identity. Raise it when a change to decoding, scaling or tokenising makes stored vectors stale.
const PREPROCESSING: u32 = 1;
/// With more at once, a layer would keep a query waiting for too long and gain nothing.
const MAX_PICTURE_BATCH: usize = 16;

pub struct Local {
    source: Arc<Source>,
    siglip: Arc<OnDemand<Siglip>>,
    text: OnDemand<Batcher<String>>,
    vision: OnDemand<Vision>,
    /// Bounds the memory of pictures decoded at full size.
    decoders: PerPriority<Arc<Semaphore>>,
}

struct Vision {
    tower: Arc<VisionTower>,
    batcher: Batcher<Patches, Vec<Vec<f32>>>,
}

struct Source {
    model: String,
    store: ModelStore,
    precision: Precision,
    first_identity: OnceCell<String>,
    /// It only answers until another has embedded everything, which is not worth a download.
    is_earlier: bool,
}

impl Source {
    async fn identity_now(&self) -> Result<String, InferenceError> {
        Ok(format!("{}@{PREPROCESSING}", self.store.identity(&self.model, Siglip::FILES).await?))
    }

    async fn identity(&self) -> Result<&String, InferenceError> {
        self.first_identity.get_or_try_init(|| self.identity_now()).await
    }

    async fn check_still_here(&self) -> Result<(), InferenceError> {
        let (store, model) = (self.store.clone(), self.model.clone());
        let is_here = blocking(move || store.has(&model)).await.unwrap_or(false);
        if is_here && self.check_unchanged().await.is_ok() {
            return Ok(());
        }
        let why = "it is the earlier embedding model, and is not on this machine any more as it was";
        Err(InferenceError::at(Path::new(&self.model))(why))
    }

    /// A folder can be overwritten between the naming of its model and the loading of a part of it.
    async fn check_unchanged(&self) -> Result<(), InferenceError> {
        if *self.identity().await? == self.identity_now().await? {
            return Ok(());
        }
        Err(InferenceError::at(Path::new(&self.model))("it has changed since the start; restart to use the new model"))
    }
}

impl Local {
    pub fn new(model: &str, precision: Precision, store: ModelStore) -> Self {
        Self::of(Source { model: model.into(), store, precision, first_identity: OnceCell::new(), is_earlier: false })
    }

    /// Where the source is not known, a hub model's identity gives its name.
    pub fn earlier(&self, identity: &str, source: Option<&str>) -> Self {
        let model = source.unwrap_or_else(|| identity.rsplit_once('@').map_or(identity, |(name, _)| name));
        Self::of(Source {
            model: model.into(),
            store: self.source.store.clone(),
            precision: self.source.precision,
            first_identity: identity.to_owned().into(),
            is_earlier: true,
        })
    }

    fn of(source: Source) -> Self {
        let (name, source) = (display_name(&source.model), Arc::new(source));
        let origin = source.clone();
        let siglip = Arc::new(OnDemand::new(Progress::new(&name), move |progress| {
            let source = origin.clone();
            async move {
                source.identity().await?;
                if source.is_earlier {
                    source.check_still_here().await?;
                }
                let files = source.store.fetch(&source.model, Siglip::FILES, &progress).await?;
                blocking(move || Siglip::open(files, source.precision)).await
            }
        }));
        let text = part(&source, &siglip, |siglip| {
            let tower = siglip.text_tower()?;
            Ok(Batcher::new(text_batch(), move |texts, turn| tower.embed(texts, turn)))
        });
        let vision = part(&source, &siglip, |siglip| {
            let tower = Arc::new(siglip.vision_tower()?);
            Ok(Vision {
                tower: tower.clone(),
                batcher: Batcher::new(picture_batch(), move |pictures, turn| tower.embed(pictures, turn)),
            })
        });
        let decoders = PerPriority::new(|_| Arc::new(Semaphore::new(ComputePool::shared().threads().min(4))));
        Self { source, siglip, text, vision, decoders }
    }

    pub async fn identity(&self) -> Result<String, EmbedError> {
        Ok(self.source.identity().await?.clone())
    }

    pub fn source(&self) -> String {
        let folder = Path::new(&self.source.model);
        let absolute = folder.is_dir().then(|| std::path::absolute(folder).ok()).flatten();
        absolute.map_or_else(|| self.source.model.clone(), |folder| folder.to_string_lossy().into())
    }

    pub async fn prepare(&self) -> Result<(), EmbedError> {
        tokio::try_join!(self.text.get(), self.vision.get())?;
        Ok(())
    }

    /// The download's state, and after it that of whichever tower is not ready though it has been asked for.
    pub fn status(&self) -> ModelStatus {
        let mut status = self.siglip.status();
        if status.state == ModelState::Ready {
            let mut towers = [self.text.status().state, self.vision.status().state].into_iter();
            status.state = towers
                .find(|state| !matches!(state, ModelState::Idle | ModelState::Ready))
                .unwrap_or(ModelState::Ready);
        }
        status
    }

    pub async fn texts(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let batcher = self.text.get().await?;
        let vectors = stream::iter(texts).map(|text| batcher.embed(text, priority));
        Ok(vectors.buffered(2 * text_batch()).try_collect().await?)
    }

    /// The vector of the whole, then those of any regions.
    pub async fn picture(
        &self,
        file: Bytes,
        framing: Framing,
        priority: Priority,
    ) -> Result<Vec<Vec<f32>>, EmbedError> {
        let vision = self.vision.get().await?;
        let decoder = self.decoders.of(priority).clone().acquire_owned().await.expect("the semaphore is never closed");
        let tower = vision.tower.clone();
        // Outside the compute pool, where a huge scan would hold up every query until it was decoded.
        let decoding = tokio::task::spawn_blocking(move || {
            let _decoder = decoder;
            let picture = collex_pictures::decode(&file).map_err(|error| EmbedError::Picture(error.to_string()))?;
            let filter = match tower.resampling() {
                Resampling::Bilinear => Filter::Bilinear,
                Resampling::Bicubic => Filter::CatmullRom,
            };
            let (square, windows) = framing.frame(&picture, tower.side(), filter);
            Ok::<_, EmbedError>(tower.patches(&square, &windows)?)
        });
        let patches = match decoding.await {
            Err(error) if error.is_panic() => Err(EmbedError::Picture("the picture is damaged".into())),
            decoded => decoded.map_err(InferenceError::from)?,
        };
        Ok(vision.batcher.embed(patches?, priority).await?)
    }
}

/// Something loaded from the checkpoint on first use.
fn part<T: Send + Sync + 'static>(
    source: &Arc<Source>,
    siglip: &Arc<OnDemand<Siglip>>,
    load: fn(&Siglip) -> Result<T, InferenceError>,
) -> OnDemand<T> {
    let (source, siglip) = (source.clone(), siglip.clone());
    OnDemand::new(Progress::new(&source.model), move |_| {
        let (source, siglip) = (source.clone(), siglip.clone());
        async move {
            let siglip = siglip.get().await?;
            source.check_unchanged().await?;
            blocking(move || load(&siglip)).await
        }
    })
}

fn text_batch() -> usize {
    TextTower::batch_size(picture_batch())
}

/// A picture for each thread.
pub fn picture_batch() -> usize {
    ComputePool::shared().threads().min(MAX_PICTURE_BATCH)
}

/// Visitors see this, so a folder is shown without its path.
fn display_name(model: &str) -> String {
    let path = Path::new(model);
    match path.file_name() {
        Some(name) if path.is_absolute() || path.is_dir() => name.to_string_lossy().into(),
        _ => model.into(),
    }
}
