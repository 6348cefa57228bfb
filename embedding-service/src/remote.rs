//! Several `collex-embedding` services as one embedder: the least busy one is asked, and the next if that fails.
//!
//! Every answer names its model, and one that differs from the embedder's is an error: a service restarted with another
//! model must not fill an index with vectors from a different space.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bytes::Bytes;
use collex_pictures::{MAX_BYTES, PictureError};
use collex_protocol::{ModelState, ModelStatus};
use futures::{StreamExt, future::join_all, stream::FuturesOrdered};
use parking_lot::Mutex;
use url::Url;

use crate::{
    EmbedError, Priority, ServiceReport,
    client::{Client, Heard, Work},
    framing::Framing,
    wire::MAX_TEXTS,
};

/// Pictures of one call that are at the services at once, which batch them.
pub const PICTURES_AHEAD: usize = 16;
/// More than the model reads, and few enough that a full request stays within the service's limit.
const MAX_CHARACTERS: usize = 2048;

pub struct Remote {
    /// Never empty.
    services: Arc<[Client]>,
    model: Mutex<Option<String>>,
    calls: AtomicUsize,
}

impl Remote {
    pub fn new(first: Url, others: impl IntoIterator<Item = Url>) -> Self {
        let services = [first].into_iter().chain(others).map(Client::new).collect();
        Self { services, model: Mutex::new(None), calls: AtomicUsize::new(0) }
    }

    /// Those of the same services that run this model.
    pub fn held_to(&self, model: &str) -> Self {
        Self { services: self.services.clone(), model: Mutex::new(Some(model.into())), calls: AtomicUsize::new(0) }
    }

    /// As last heard. Visitors see it, so it names no address.
    pub fn status(&self) -> ModelStatus {
        let model = self.model.lock().clone();
        let of_ours = |service: &Client| match service.heard() {
            Heard::Runs(about) if model.as_ref().is_none_or(|model| *model == about.model) => Some(about.status),
            _ => None,
        };
        let best = self.services.iter().filter_map(of_ours).min_by_key(|status| status.state != ModelState::Ready);
        best.unwrap_or_else(|| {
            let unasked = self.services.iter().any(|service| matches!(service.heard(), Heard::Nothing));
            let state =
                if unasked { ModelState::Idle } else { ModelState::Failed { message: "It does not answer.".into() } };
            ModelStatus { name: "The embedding service".into(), state }
        })
    }

    /// That of the first service in the list that answers.
    pub async fn identity(&self) -> Result<String, EmbedError> {
        if let Some(model) = self.model.lock().clone() {
            return Ok(model);
        }
        let mut answers: FuturesOrdered<_> = self.services.iter().map(Client::model_unless_down).collect();
        let mut first_failure = None;
        while let Some(answer) = answers.next().await {
            match answer {
                Ok(model) => return Ok(self.model.lock().get_or_insert(model).clone()),
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
        }
        Err(first_failure.expect("there is a service"))
    }

    /// Asks every service which model it runs, and takes on that of the first in the list.
    pub async fn survey(&self) -> Vec<ServiceReport> {
        let models = join_all(self.services.iter().map(Client::model)).await;
        if let Ok(model) = &models[0] {
            *self.model.lock() = Some(model.clone());
        }
        let report = |(service, model): (&Client, _)| ServiceReport { address: service.address(), model };
        self.services.iter().zip(models).map(report).collect()
    }

    /// It is enough that one succeeds. There is no time limit, because each may have gigabytes to download.
    pub async fn prepare(&self) -> Result<(), EmbedError> {
        let model = self.identity().await?;
        let prepared = join_all(self.services.iter().map(|service| service.prepare(&model, Priority::Import))).await;
        prepared.into_iter().reduce(|first, next| next.or(first)).expect("there is a service")
    }

    pub async fn texts(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let mut vectors = Vec::with_capacity(texts.len());
        for texts in texts.chunks(MAX_TEXTS) {
            let texts = texts.iter().map(|text| text.chars().take(MAX_CHARACTERS).collect()).collect();
            vectors.extend(self.vectors(Work::Texts(texts), priority).await?);
        }
        Ok(vectors)
    }

    pub async fn picture(
        &self,
        file: Bytes,
        framing: Framing,
        priority: Priority,
    ) -> Result<Vec<Vec<f32>>, EmbedError> {
        if file.len() as u64 > MAX_BYTES {
            return Err(EmbedError::Picture(PictureError::TooLarge.to_string()));
        }
        self.vectors(Work::Picture(file, framing), priority).await
    }

    async fn vectors(&self, work: Work, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let model = self.identity().await?;
        let mut services: Vec<_> = self.services.iter().collect();
        // So that equals take turns.
        services.rotate_left(self.calls.fetch_add(1, Ordering::Relaxed) % self.services.len());
        services.sort_by_cached_key(|service| (doubt(service.heard(), &model, priority), service.busy()));
        let mut first_failure = None;
        for service in services {
            match service.vectors(&model, &work, priority).await {
                done @ (Ok(_) | Err(EmbedError::Picture(_))) => return done,
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
        }
        Err(first_failure.expect("there is a service"))
    }
}

/// How unlikely a service is to answer at once. Only work that nobody waits for tries out an unknown one.
fn doubt(heard: Heard, model: &str, priority: Priority) -> u8 {
    match heard {
        Heard::Runs(about) if about.model == model => u8::from(about.status.state != ModelState::Ready),
        Heard::Nothing => u8::from(priority != Priority::Import),
        Heard::Runs(_) | Heard::Failure(..) => 2,
    }
}
