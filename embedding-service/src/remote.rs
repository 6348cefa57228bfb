//! The client of a `collex-embedding` service.
//!
//! Every answer names its model, and one that differs from the first is an error: a service restarted with another
//! model must not fill an index with vectors from a different space.

use std::{fmt::Display, sync::OnceLock, time::Duration};

use bytes::Bytes;
use collex_inference::Progress;
use collex_pictures::{MAX_BYTES, PictureError};
use collex_protocol::{ModelState, ModelStatus};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use tokio::{sync::OnceCell, time::sleep};
use url::Url;

use crate::{
    EmbedError, Priority,
    framing::{Framing, regions},
    wire::{About, MAX_TEXTS, Options, Problem, Texts, Vectors},
};

/// Pictures of one call that are at the service at once, which batches them.
pub const PICTURES_AHEAD: usize = 16;
/// More than the model reads, and few enough that a full request stays within the service's limit.
const MAX_CHARACTERS: usize = 2048;
/// For a question that needs no model.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);
/// For vectors from a model that is loaded.
const WORK_TIMEOUT: Duration = Duration::from_secs(1800);
const POLL: Duration = Duration::from_secs(1);

pub struct Remote {
    url: Url,
    client: OnceCell<Client>,
    identity: OnceLock<String>,
    prepared: OnceCell<()>,
    progress: Progress,
}

impl Remote {
    pub fn new(url: Url) -> Self {
        let progress = Progress::new(&address(&url));
        Self { url, client: OnceCell::new(), identity: OnceLock::new(), prepared: OnceCell::new(), progress }
    }

    /// As last heard.
    pub fn status(&self) -> ModelStatus {
        self.progress.status()
    }

    pub async fn identity(&self) -> Result<String, EmbedError> {
        match self.identity.get() {
            Some(identity) => Ok(identity.clone()),
            None => self.about().await,
        }
    }

    /// Has no time limit, because the service may have gigabytes to download.
    pub async fn prepare(&self) -> Result<(), EmbedError> {
        let about: About = self.while_alive(self.request(Method::POST, "prepare").await?).await?;
        self.heard(&about.model, about.status.state)
    }

    pub async fn texts(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let mut vectors = Vec::with_capacity(texts.len());
        for texts in texts.chunks(MAX_TEXTS) {
            let texts: Vec<String> = texts.iter().map(|text| text.chars().take(MAX_CHARACTERS).collect()).collect();
            let (count, request) = (texts.len(), self.request(Method::POST, "texts").await?.json(&Texts { texts }));
            vectors.extend(self.vectors(request, count, priority).await?);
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
        let (route, count) = match framing {
            Framing::Plain => ("picture", 1),
            Framing::Views => ("views", 1 + regions().count()),
        };
        self.vectors(self.request(Method::POST, route).await?.body(file), count, priority).await
    }

    async fn vectors(
        &self,
        request: RequestBuilder,
        count: usize,
        priority: Priority,
    ) -> Result<Vec<Vec<f32>>, EmbedError> {
        self.prepared.get_or_try_init(|| self.prepare()).await?;
        let request = request.query(&Options { priority: Some(priority) }).timeout(WORK_TIMEOUT);
        let Vectors { model, vectors } = self.while_alive(request).await?;
        self.heard(&model, ModelState::Ready)?;
        let is_unit = |vector: &Vec<f32>| (vector.iter().map(|value| value * value).sum::<f32>() - 1.).abs() < 1e-2;
        if vectors.len() != count || !vectors.iter().all(is_unit) {
            return Err(self.failure("it did not answer with a unit vector for each input"));
        }
        Ok(vectors)
    }

    async fn about(&self) -> Result<String, EmbedError> {
        let about: About = self.send(self.request(Method::GET, "model").await?.timeout(ANSWER_TIMEOUT)).await?;
        self.heard(&about.model, about.status.state)?;
        Ok(about.model)
    }

    /// Waits for a slow answer only as long as the service still reports its state, which also keeps ours fresh.
    async fn while_alive<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, EmbedError> {
        let watch = async {
            loop {
                sleep(POLL).await;
                self.about().await?;
            }
        };
        tokio::select! {
            answer = self.send(request) => answer,
            failure = watch => failure,
        }
    }

    async fn request(&self, method: Method, route: &str) -> Result<RequestBuilder, EmbedError> {
        let build = || async { Client::builder().connect_timeout(ANSWER_TIMEOUT).build() };
        let client = self.client.get_or_try_init(build).await.map_err(|error| self.failure(error))?;
        let mut url = self.url.clone();
        url.set_path(&format!("{}/{route}", self.url.path().trim_end_matches('/')));
        Ok(client.request(method, url))
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, EmbedError> {
        let response = request.send().await.map_err(|error| {
            let cause = anyhow::Error::new(error).root_cause().to_string();
            self.failure(format!("{cause}. Check that collex-embedding is running there"))
        })?;
        let status = response.status();
        let stranger =
            || self.failure(format!("its answer ({status}) is not one of collex-embedding's. Check the address"));
        if status.is_success() {
            return response.json().await.map_err(|_| stranger());
        }
        Err(match (status, response.json::<Problem>().await) {
            (StatusCode::TOO_MANY_REQUESTS, _) => EmbedError::Overloaded,
            (StatusCode::UNPROCESSABLE_ENTITY, Ok(problem)) => EmbedError::Picture(problem.error),
            (_, Ok(problem)) => self.failure(problem.error),
            (_, Err(_)) => stranger(),
        })
    }

    fn heard(&self, model: &str, state: ModelState) -> Result<(), EmbedError> {
        let expected = self.identity.get_or_init(|| model.into());
        if expected != model {
            return Err(self.failed(EmbedError::ModelChanged { expected: expected.clone(), found: model.into() }));
        }
        self.progress.set(state);
        Ok(())
    }

    fn failure(&self, why: impl Display) -> EmbedError {
        self.failed(EmbedError::Service { address: address(&self.url), why: why.to_string() })
    }

    fn failed(&self, error: EmbedError) -> EmbedError {
        self.progress.set(ModelState::Failed { message: error.to_string() });
        error
    }
}

/// Without any password that the URL holds.
fn address(url: &Url) -> String {
    url[url::Position::BeforeHost..url::Position::AfterPort].into()
}
