//! The client of one `collex-embedding` service. No call waits long for a service that has stopped answering.

use std::{
    fmt::Display,
    sync::Arc,
    time::{Duration, Instant},
};

use bytes::Bytes;
use collex_protocol::ModelState;
use parking_lot::Mutex;
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use tokio::{
    sync::OnceCell,
    time::{sleep, timeout},
};
use url::Url;

use crate::{
    EmbedError, Priority,
    framing::{Framing, regions},
    wire::{About, Options, Problem, Texts, Vectors},
};

/// For a question that needs no model, while someone waits for a search.
const QUICK_ANSWER: Duration = Duration::from_secs(2);
/// For the same otherwise.
const ANSWER: Duration = Duration::from_secs(20);
/// For the vectors of a search, which has other services or its words to fall back on.
const QUERY: Duration = Duration::from_secs(5);
const QUERY_EACH_TEXT: Duration = Duration::from_millis(250);
const QUERY_PICTURE: Duration = Duration::from_secs(30);
/// For other vectors, from a model that is loaded.
const WORK: Duration = Duration::from_secs(1800);
const POLL: Duration = Duration::from_secs(1);
/// For so long after a failure, searches do not ask the service again.
const REST: Duration = Duration::from_secs(1);

pub enum Work {
    Texts(Vec<String>),
    Picture(Bytes, Framing),
}

#[derive(Clone)]
pub enum Heard {
    Nothing,
    Runs(About),
    Failure(Instant, EmbedError),
}

pub struct Client {
    url: Url,
    http: OnceCell<reqwest::Client>,
    heard: Mutex<Heard>,
    /// Each call under way holds a clone.
    calls: Arc<()>,
}

impl Client {
    pub fn new(url: Url) -> Self {
        Self { url, http: OnceCell::new(), heard: Mutex::new(Heard::Nothing), calls: Arc::default() }
    }

    /// Without any password that the URL holds.
    pub fn address(&self) -> String {
        self.url[url::Position::BeforeHost..url::Position::AfterPort].into()
    }

    pub fn heard(&self) -> Heard {
        self.heard.lock().clone()
    }

    /// The calls that are under way.
    pub fn busy(&self) -> usize {
        Arc::strong_count(&self.calls) - 1
    }

    /// The identity of the model that it runs, unless that has failed.
    pub async fn model(&self) -> Result<String, EmbedError> {
        let about = self.about(Priority::Query).await?;
        match about.status.state {
            ModelState::Failed { message } => Err(self.failure(message)),
            _ => Ok(about.model),
        }
    }

    pub async fn model_unless_down(&self) -> Result<String, EmbedError> {
        self.rested()?;
        Ok(self.about(Priority::Query).await?.model)
    }

    /// Returns once the service has `model` loaded.
    pub async fn prepare(&self, model: &str, priority: Priority) -> Result<(), EmbedError> {
        let is_ready = |about: &About| about.model == model && about.status.state == ModelState::Ready;
        if matches!(self.heard(), Heard::Runs(about) if is_ready(&about)) {
            return Ok(());
        }
        let about = self.about(priority).await?;
        self.insist_on(model, &about.model)?;
        if !is_ready(&about) {
            let about: About = self.while_alive(self.request(Method::POST, "prepare").await?, priority).await?;
            *self.heard.lock() = Heard::Runs(about.clone());
            self.insist_on(model, &about.model)?;
        }
        Ok(())
    }

    pub async fn vectors(&self, model: &str, work: &Work, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        let _call = self.calls.clone();
        if priority != Priority::Query {
            return self.ask(model, work, priority).await;
        }
        self.rested()?;
        let patience = match work {
            Work::Texts(texts) => QUERY + QUERY_EACH_TEXT * texts.len() as u32,
            Work::Picture(..) => QUERY_PICTURE,
        };
        let late = |_| self.failure(format!("it gave no vectors within {} s", patience.as_secs()));
        timeout(patience, self.ask(model, work, priority)).await.map_err(late)?
    }

    async fn ask(&self, model: &str, work: &Work, priority: Priority) -> Result<Vec<Vec<f32>>, EmbedError> {
        self.prepare(model, priority).await?;
        let (request, count) = match work {
            Work::Texts(texts) => {
                (self.request(Method::POST, "texts").await?.json(&Texts { texts: texts.clone() }), texts.len())
            }
            Work::Picture(file, Framing::Plain) => (self.request(Method::POST, "picture").await?.body(file.clone()), 1),
            Work::Picture(file, Framing::Views) => {
                (self.request(Method::POST, "views").await?.body(file.clone()), 1 + regions().count())
            }
        };
        let request = request.query(&Options { priority: Some(priority) }).timeout(WORK);
        let Vectors { model: found, vectors } = self.while_alive(request, priority).await?;
        self.insist_on(model, &found).inspect_err(|_| *self.heard.lock() = Heard::Nothing)?;
        let is_unit = |vector: &Vec<f32>| (vector.iter().map(|value| value * value).sum::<f32>() - 1.).abs() < 1e-2;
        if vectors.len() != count || !vectors.iter().all(is_unit) {
            return Err(self.failure("it did not answer with a unit vector for each input"));
        }
        Ok(vectors)
    }

    async fn about(&self, priority: Priority) -> Result<About, EmbedError> {
        let patience = if priority == Priority::Query { QUICK_ANSWER } else { ANSWER };
        let about: About = self.send(self.request(Method::GET, "model").await?.timeout(patience)).await?;
        *self.heard.lock() = Heard::Runs(about.clone());
        Ok(about)
    }

    /// Waits for a slow answer only as long as the service still reports its state, which also keeps ours fresh.
    async fn while_alive<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
        priority: Priority,
    ) -> Result<T, EmbedError> {
        let watch = async {
            loop {
                sleep(POLL).await;
                self.about(priority).await?;
            }
        };
        tokio::select! {
            answer = self.send(request) => answer,
            failure = watch => failure,
        }
    }

    async fn request(&self, method: Method, route: &str) -> Result<RequestBuilder, EmbedError> {
        let build = || async { reqwest::Client::builder().connect_timeout(ANSWER).build() };
        let http = self.http.get_or_try_init(build).await.map_err(|error| self.failure(error))?;
        let mut url = self.url.clone();
        url.set_path(&format!("{}/{route}", self.url.path().trim_end_matches('/')));
        Ok(http.request(method, url))
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, EmbedError> {
        let response = request.send().await.map_err(|error| {
            let cause = anyhow::Error::new(error.without_url()).root_cause().to_string();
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

    fn insist_on(&self, expected: &str, found: &str) -> Result<(), EmbedError> {
        if expected == found {
            return Ok(());
        }
        Err(EmbedError::OtherModel { address: self.address(), expected: expected.into(), found: found.into() })
    }

    fn rested(&self) -> Result<(), EmbedError> {
        match self.heard() {
            Heard::Failure(at, error) if at.elapsed() < REST => Err(error),
            _ => Ok(()),
        }
    }

    fn failure(&self, why: impl Display) -> EmbedError {
        let error = EmbedError::Service { address: self.address(), why: why.to_string() };
        *self.heard.lock() = Heard::Failure(Instant::now(), error.clone());
        error
    }
}
