//! The way to a Qdrant server: its settings, and calls that end in time and never show the key.

use std::{num::NonZeroU32, sync::LazyLock, time::Duration};

use qdrant_client::{Qdrant, QdrantError};
use serde::{Deserialize, Serialize};
use tokio::runtime::{Builder, Runtime};
use url::Url;

use crate::{Result, SearchError};

/// For writing and counting, which no visitor waits for.
const WORK: Duration = Duration::from_secs(60);
/// gRPC's status codes.
const NOT_FOUND: i32 = 5;
const PERMISSION_DENIED: i32 = 7;
const UNAUTHENTICATED: i32 = 16;

/// Searches run on blocking threads, which may outlive the program's own runtime.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let runtime = Builder::new_multi_thread().worker_threads(1).thread_name("qdrant").enable_all().build();
    runtime.expect("the system can start threads")
});

/// How the server keeps the vectors. After a change they are filled in again.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QdrantLayout {
    /// `None` leaves it to the server, as does the next.
    pub shards: Option<NonZeroU32>,
    pub replicas: Option<NonZeroU32>,
    pub quantisation: Quantisation,
}

/// A smaller copy of the vectors for the server's memory. The originals stay on its disk and give the final scores.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quantisation {
    #[default]
    None,
    /// A byte for each number.
    Int8,
    /// A bit for each number.
    Binary,
}

/// It has no `Debug`, since it holds the key.
#[derive(Clone)]
pub struct QdrantServer {
    url: Url,
    key: Option<String>,
    pub(crate) layout: QdrantLayout,
    pub(crate) patience: Duration,
}

impl QdrantServer {
    /// `patience` is how long a search waits for it. Nothing is sent yet.
    pub fn new(url: &str, key: Option<String>, layout: QdrantLayout, patience: Duration) -> Result<Self> {
        let refuse = |why: &str| Err(SearchError::Invalid(why.into()));
        let Some(url) = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https")) else {
            return refuse("qdrant_url must be the address of Qdrant's gRPC port, such as http://localhost:6334");
        };
        if !url.username().is_empty() || url.password().is_some() || url.query().is_some() || url.path() != "/" {
            return refuse(
                "qdrant_url can hold only a scheme, a host and a port; the key goes in COLLEX_QDRANT_API_KEY",
            );
        }
        // The client would quote a key that it cannot send.
        let key = key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        if key.as_ref().is_some_and(|key| !key.bytes().all(|byte| matches!(byte, b' '..=b'~'))) {
            return refuse("COLLEX_QDRANT_API_KEY can hold only printable ASCII characters");
        }
        Ok(Self { url, key, layout, patience })
    }

    /// Host and port.
    pub(crate) fn address(&self) -> &str {
        &self.url[url::Position::BeforeHost..url::Position::AfterPort]
    }

    /// It connects at the first call.
    pub(crate) fn connection(&self) -> Result<Connection> {
        // The check for a compatible version would block, and print to stdout.
        let mut config = Qdrant::from_url(self.url.as_str()).api_key(self.key.clone()).skip_compatibility_check();
        config.set_pool_size(1);
        let client = config.timeout(WORK.max(self.patience)).connect_timeout(self.patience).build();
        Ok(Connection { client: client.map_err(|error| self.explained(error))?, server: self.clone() })
    }

    fn explained(&self, error: QdrantError) -> SearchError {
        let why = match &error {
            QdrantError::ResponseError { status } | QdrantError::ResourceExhaustedError { status, .. } => {
                match i32::from(status.code()) {
                    NOT_FOUND => return SearchError::Looks(format!("Qdrant at {} has lost it", self.address())),
                    PERMISSION_DENIED | UNAUTHENTICATED => {
                        "it refuses the key. Set COLLEX_QDRANT_API_KEY to one that may write".into()
                    }
                    _ => {
                        format!("{}. Check that it runs, and that this is its gRPC port (6334)", gist(status.message()))
                    }
                }
            }
            other => other.to_string(),
        };
        self.failure(self.key.iter().fold(why, |why, key| why.replace(key, "[key]")))
    }

    fn failure(&self, why: String) -> SearchError {
        SearchError::Qdrant { address: self.address().into(), why }
    }
}

/// The client words a failure to connect as a dump of nested errors, of which the innermost says it all.
fn gist(message: &str) -> &str {
    let of_the_system = message.rsplit_once("message: \"").and_then(|(_, rest)| rest.split('"').next());
    of_the_system.unwrap_or(message)
}

/// Its calls block.
pub(crate) struct Connection {
    pub client: Qdrant,
    pub server: QdrantServer,
}

impl Connection {
    /// For a call that a search may be waiting for.
    pub fn ask<T>(&self, call: impl Future<Output = Result<T, QdrantError>>) -> Result<T> {
        self.within(self.server.patience, call)
    }

    pub fn work<T>(&self, call: impl Future<Output = Result<T, QdrantError>>) -> Result<T> {
        self.within(WORK.max(self.server.patience), call)
    }

    /// The server's version, if it answers and takes the key.
    pub fn version(&self) -> Result<String> {
        self.ask(async {
            self.client.list_collections().await?;
            Ok(self.client.health_check().await?.version)
        })
    }

    fn within<T>(&self, limit: Duration, call: impl Future<Output = Result<T, QdrantError>>) -> Result<T> {
        let answer = RUNTIME.block_on(async { tokio::time::timeout(limit, call).await });
        let late = |_| self.server.failure(format!("it did not answer within {} s", limit.as_secs_f32()));
        answer.map_err(late)?.map_err(|error| self.server.explained(error))
    }
}
