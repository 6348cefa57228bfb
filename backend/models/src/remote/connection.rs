//! HTTP to one provider: async-openai over a transport of our own.
//!
//! The library's transport loses the status of any error that is not shaped like OpenAI's, waits out `Retry-After`
//! however long, and has no timeouts. This one bounds every wait and every body, and follows no redirect, so that
//! messages and the key go only where the picker says.

use std::{io, sync::Arc, time::Duration};

use async_openai::{
    Client,
    config::{Config, OpenAIConfig},
    error::OpenAIError,
    middleware::HttpRequestFactory,
};
use futures::{StreamExt, stream::BoxStream};
use reqwest::{
    Request, Response,
    header::{CONTENT_TYPE, RETRY_AFTER},
};
use serde_json::Value;
use tokio::time::{sleep, timeout};

use super::{
    failure::{Failure, error_in},
    provider::{Key, Provider},
    veil::{Veil, without_traces},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Before the second and the third attempt, unless the provider names a time.
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(750)];
/// Past this, a visitor is better served by being told than by waiting.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// Streamed, the longest reply takes about 3 MB.
const LARGEST_BODY: usize = 16 << 20;

pub(super) struct Connection {
    client: Client<OpenAIConfig>,
    transport: Arc<Transport>,
}

struct Transport {
    http: reqwest::Client,
    provider: Provider,
}

impl Connection {
    pub fn new(provider: &Provider) -> Result<Self, Failure> {
        let key = match &provider.key {
            Key::Missing => return Err(Failure::NoKey),
            Key::NotNeeded => "",
            Key::Given(key) => key,
        };
        let mut http = reqwest::Client::builder().connect_timeout(CONNECT_TIMEOUT);
        if provider.is_on_this_machine() {
            http = http.no_proxy();
        }
        if provider.base_url.scheme() == "http" {
            // Needs no certificates, so it also works where the system has none.
            http = http.tls_certs_only([]);
        }
        let http = http.redirect(reqwest::redirect::Policy::none()).build().map_err(|error| {
            tracing::error!(?error, "could not set up an HTTP client");
            Failure::Unreachable
        })?;

        // Each of the four would otherwise be read from OpenAI's environment variables.
        let config = OpenAIConfig::new()
            .with_api_base(provider.base_url.as_str().trim_end_matches('/'))
            .with_api_key(key)
            .with_org_id("")
            .with_project_id("");
        let transport = Arc::new(Transport { http: http.clone(), provider: provider.clone() });
        let for_service = transport.clone();
        let service = tower::service_fn(move |factory: HttpRequestFactory| {
            let transport = for_service.clone();
            async move {
                let events = transport.events(factory.build().await?).await;
                events.map_err(|failure| OpenAIError::Boxed(Box::new(failure)))
            }
        });
        Ok(Self { client: Client::build(http, config).with_http_service(service), transport })
    }

    /// The entries of `/models`.
    pub async fn models(&self) -> Result<Vec<Value>, Failure> {
        let config = self.client.config();
        let request = self.transport.http.get(config.url("/models")).headers(config.headers());
        let response = self.transport.send(request.build().map_err(|_| Failure::Unreachable)?).await?;
        match self.transport.read(response).await.get_mut("data").map(Value::take) {
            Some(Value::Array(models)) => Ok(models),
            // Ollama, before any model has been pulled.
            Some(Value::Null) => Ok(vec![]),
            _ => Err(Failure::NotCompatible),
        }
    }

    /// The chunks of a streamed completion. Dropping them closes the connection.
    pub async fn complete(&self, body: &Value) -> Result<BoxStream<'_, Result<Value, Failure>>, Failure> {
        let mut chunks =
            self.client.chat().create_stream_byot::<_, Value>(body).await.map_err(|error| match error {
                OpenAIError::Boxed(error) => error.downcast().map_or(Failure::Rejected, |failure| *failure),
                _ => Failure::Unreachable,
            })?;
        let transport = &self.transport;
        Ok(Box::pin(async_stream::try_stream! {
            while let Some(chunk) = transport.in_time(chunks.next()).await? {
                let chunk = chunk.map_err(|_| Failure::BrokenOff)?;
                // A failure after the headers have gone out comes as an event.
                let errors = [&chunk["error"], &chunk["choices"][0]["error"]];
                if let Some(error) = errors.into_iter().find(|error| !error.is_null()) {
                    Err(transport.failure(None, error, None))?;
                }
                yield chunk;
            }
        }))
    }
}

impl Transport {
    async fn events(&self, request: Request) -> Result<Response, Failure> {
        let response = self.send(request).await?;
        let content_type = response.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok()).unwrap_or("");
        if content_type.starts_with("application/json") || content_type.starts_with("text/html") {
            let body = self.read(response).await;
            return Err(body.get("error").map_or(Failure::NotCompatible, |error| self.failure(None, error, None)));
        }
        Ok(self.guarded(response))
    }

    async fn send(&self, mut request: Request) -> Result<Response, Failure> {
        if matches!(self.provider.key, Key::NotNeeded) {
            request.headers_mut().remove(reqwest::header::AUTHORIZATION);
        }
        for pause in PAUSES {
            let Some(copy) = request.try_clone() else { break };
            match self.send_once(copy).await {
                Ok(response) => return Ok(response),
                Err(failure) => sleep(failure.wait(pause).filter(|wait| *wait <= LONGEST_PAUSE).ok_or(failure)?).await,
            }
        }
        self.send_once(request).await
    }

    async fn send_once(&self, request: Request) -> Result<Response, Failure> {
        let response = self.in_time(self.http.execute(request)).await?.map_err(|error| {
            tracing::warn!(provider = self.provider.name, ?error, "could not reach a chat provider");
            Failure::Unreachable
        })?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let seconds = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Err(self.failure(Some(status.as_u16()), error_in(&self.read(response).await), retry_after))
    }

    /// A whole body as JSON; null if it is anything else or does not come.
    async fn read(&self, response: Response) -> Value {
        self.in_time(self.guarded(response).json()).await.ok().and_then(Result::ok).unwrap_or_default()
    }

    async fn in_time<T>(&self, work: impl Future<Output = T>) -> Result<T, Failure> {
        timeout(self.provider.idle_timeout, work).await.map_err(|_| Failure::Silent)
    }

    /// Logs the provider's reason for whoever runs the program; visitors get only the [`Failure`].
    fn failure(&self, status: Option<u16>, error: &Value, retry_after: Option<Duration>) -> Failure {
        let failure = Failure::of(status, error, retry_after);
        let reason = error["message"].as_str().or(error.as_str()).unwrap_or_default();
        // Some providers quote a few letters of the key that they reject.
        let reason = if failure == Failure::BadKey { "the key was not accepted" } else { reason };
        let reason = without_traces(&reason[..reason.floor_char_boundary(300)], &self.provider.key);
        tracing::warn!(provider = self.provider.name, status, reason, "a chat provider failed");
        failure
    }

    /// The body, bounded and without the key. The library logs any event that it cannot parse.
    fn guarded(&self, response: Response) -> Response {
        let (mut size, mut veil) = (0, Veil::of(&self.provider.key));
        let pieces = response.bytes_stream().map(Some).chain(futures::stream::iter([None]));
        let body = pieces.map(move |bytes| {
            let Some(bytes) = bytes.transpose().map_err(io::Error::other)? else { return Ok(veil.rest()) };
            size += bytes.len();
            if size <= LARGEST_BODY { Ok(veil.push(&bytes)) } else { Err(io::Error::other("the body is too large")) }
        });
        http::Response::new(reqwest::Body::wrap_stream(body)).into()
    }
}
