//! Downloads from a Hugging Face hub: resumable, checked, and safe when two processes want the same model.
//!
//! A file gets its final name only when it is whole. Until then it is named after its ETag, so that a resumed
//! download never continues another version.

use std::{
    error::Error,
    fmt,
    fs::TryLockError,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use collex_basics::ModelState;
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, header, redirect::Policy};
use sha2::{Digest, Sha256};
use tokio::{fs, io::AsyncWriteExt, time::sleep};

use super::{
    files::{SHARD_INDEX, WEIGHTS, hex, is_plain_name, sha256, shards},
    variable,
};
use crate::{InferenceError, Progress, Result};

/// Attempts in a row that may fail without bringing the download any further.
const ATTEMPTS: u32 = 5;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// Holds the commit that a folder's files come from.
const REVISION: &str = "revision";

/// Where hub models come from.
#[derive(Clone)]
pub struct Hub {
    pub endpoint: String,
    pub token: Option<String>,
    /// The Hugging Face tools' cache, which is only read.
    pub cache: Option<PathBuf>,
    /// How long a connection may stay silent.
    pub timeout: Duration,
    /// The wait after a first failure; it doubles with each further one.
    pub retry_wait: Duration,
}

impl fmt::Debug for Hub {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Hub").field("endpoint", &self.endpoint).finish_non_exhaustive()
    }
}

impl Hub {
    pub fn at(endpoint: &str) -> Self {
        let endpoint = endpoint.trim_end_matches('/').into();
        Self {
            endpoint,
            token: None,
            cache: None,
            timeout: Duration::from_secs(60),
            retry_wait: Duration::from_millis(500),
        }
    }

    pub(super) fn from_environment() -> Self {
        let folder = |name| variable(name).map(PathBuf::from);
        let caches = || folder("XDG_CACHE_HOME").or_else(|| Some(dirs::home_dir()?.join(".cache")));
        let home = || folder("HF_HOME").or_else(|| Some(caches()?.join("huggingface")));
        let mut hub = Self::at(variable("HF_ENDPOINT").as_deref().unwrap_or("https://huggingface.co"));
        hub.token = variable("HF_TOKEN");
        hub.cache = folder("HF_HUB_CACHE").or_else(|| Some(home()?.join("hub")));
        if let Some(seconds) = variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|seconds| seconds.parse().ok()) {
            hub.timeout = Duration::from_secs(seconds);
        }
        hub
    }

    pub(super) async fn download(
        &self,
        model: &str,
        others: &[&str],
        folder: &Path,
        progress: &Progress,
    ) -> Result<()> {
        let run = async { Download::new(self, model, folder, progress).await?.run(others).await };
        run.await.map_err(|failure| InferenceError::Download { model: model.into(), why: failure.to_string() })
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}. Check the connection and try again, or name a folder that holds the model")]
    Passing(String),
    #[error("the hub has no file {0} for it. Check the model's name")]
    Missing(String),
    #[error("the hub answered {0}. Check the model's name, and set HF_TOKEN if it is private or gated")]
    Refused(StatusCode),
    #[error("{0} arrived damaged and was thrown away. Try again")]
    Damaged(String),
    #[error("the model folder cannot be written: {0}")]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Other(#[from] InferenceError),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let mut cause: &dyn Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Passing(format!("the connection to the hub failed ({cause})"))
    }
}

struct RemoteFile {
    name: String,
    size: u64,
    etag: String,
}

impl RemoteFile {
    /// Large files are tagged with their SHA-256.
    fn checksum(&self) -> Option<&str> {
        (self.etag.len() == 64 && self.etag.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(&self.etag)
    }
}

struct Download<'a> {
    hub: &'a Hub,
    model: &'a str,
    folder: &'a Path,
    progress: &'a Progress,
    revision: Option<String>,
    /// Stays on the hub: the checksum is on its redirect, and the ETag of the storage behind it means something else.
    asking: Client,
    fetching: Client,
}

impl<'a> Download<'a> {
    async fn new(hub: &'a Hub, model: &'a str, folder: &'a Path, progress: &'a Progress) -> Result<Self, Failure> {
        let client = |redirects| {
            let builder = Client::builder().user_agent(concat!("collex/", env!("CARGO_PKG_VERSION")));
            builder.connect_timeout(CONNECT_TIMEOUT).read_timeout(hub.timeout).redirect(redirects).build()
        };
        let within_hub = Policy::custom(|attempt| match attempt.previous() {
            [first, rest @ ..] if rest.len() < 5 && first.origin() == attempt.url().origin() => attempt.follow(),
            _ => attempt.stop(),
        });
        let revision = fs::read_to_string(folder.join(REVISION)).await.ok().filter(|commit| is_plain_name(commit));
        Ok(Self {
            hub,
            model,
            folder,
            progress,
            revision,
            asking: client(within_hub)?,
            fetching: client(Policy::default())?,
        })
    }

    async fn run(mut self, others: &[&str]) -> Result<(), Failure> {
        let mut files = vec![];
        for name in others {
            files.push(self.describe(name).await?);
        }
        match self.describe(WEIGHTS).await {
            Err(no_weights @ (Failure::Missing(_) | Failure::Refused(_))) => {
                let index = self.describe(SHARD_INDEX).await.map_err(|_| no_weights)?;
                self.obtain(&index, |_| ()).await?;
                for name in shards(&self.folder.join(SHARD_INDEX))? {
                    files.push(self.describe(&name).await?);
                }
            }
            weights => files.push(weights?),
        }

        let total = files.iter().fold(0, |total, file| file.size.saturating_add(total));
        let mut before = 0;
        for file in &files {
            self.obtain(file, |done| self.progress.set(ModelState::Downloading { done: before + done, total })).await?;
            before += file.size;
        }
        Ok(())
    }

    fn request(&self, client: &Client, method: Method, file: &str) -> RequestBuilder {
        let revision = self.revision.as_deref().unwrap_or("main");
        let url = format!("{}/{}/resolve/{revision}/{file}", self.hub.endpoint, self.model);
        let request = client.request(method, url).header(header::ACCEPT_ENCODING, "identity");
        match &self.hub.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    /// The first answer fixes the commit, so that all files belong together.
    async fn describe(&mut self, name: &str) -> Result<RemoteFile, Failure> {
        let mut failures = 0;
        let response = loop {
            match send(self.request(&self.asking, Method::HEAD, name), name).await {
                Ok(response) => break response,
                Err(failure) => self.pause_after(failure, &mut failures).await?,
            }
        };
        let header = |name| response.headers().get(name)?.to_str().ok();
        if self.revision.is_none() {
            self.revision = header("x-repo-commit").filter(|commit| is_plain_name(commit)).map(Into::into);
        }
        let size = header("x-linked-size").or(header("content-length").filter(|_| response.status().is_success()));
        let size = size.and_then(|size| size.parse().ok());
        let size = size.ok_or_else(|| Failure::Passing(format!("the hub did not say how large {name} is")))?;
        let etag = header("x-linked-etag").or(header("etag")).unwrap_or_default();
        Ok(RemoteFile { name: name.into(), size, etag: etag.trim_start_matches("W/").trim_matches('"').to_lowercase() })
    }

    async fn obtain(&self, file: &RemoteFile, report: impl Fn(u64)) -> Result<(), Failure> {
        let whole = self.folder.join(&file.name);
        let version = hex(&Sha256::digest(format!("{} {}", file.size, file.etag))[..8]);
        let partial = self.folder.join(format!("{}.{version}.partial", file.name));

        fs::create_dir_all(self.folder).await?;
        // The system releases the lock when its process dies, and a living one gives up on a silent hub.
        let lock = fs::File::create(self.folder.join("lock")).await?.into_std().await;
        while let Err(refusal) = lock.try_lock() {
            if let TryLockError::Error(error) = refusal {
                return Err(error.into());
            }
            report(length(&partial).await.max(length(&whole).await));
            sleep(Duration::from_millis(100)).await;
        }
        if fs::try_exists(&whole).await? {
            return Ok(());
        }
        if let Some(revision) = &self.revision {
            fs::write(self.folder.join(REVISION), revision).await?;
        }

        let (mut failures, mut furthest) = (0, 0);
        while let Err(failure) = self.resume(file, &partial, &report).await {
            let reached = length(&partial).await;
            if reached > furthest {
                (failures, furthest) = (0, reached);
            }
            self.pause_after(failure, &mut failures).await?;
        }
        let path = partial.clone();
        let digest = crate::blocking(move || sha256(&path).map_err(InferenceError::at(&path))).await?;
        if length(&partial).await != file.size || file.checksum().is_some_and(|checksum| checksum != digest) {
            fs::remove_file(&partial).await?;
            return Err(Failure::Damaged(file.name.clone()));
        }
        Ok(fs::rename(&partial, &whole).await?)
    }

    async fn resume(&self, file: &RemoteFile, partial: &Path, report: impl Fn(u64)) -> Result<(), Failure> {
        let mut out = fs::OpenOptions::new().create(true).append(true).open(partial).await?;
        let mut done = out.metadata().await?.len();
        report(done);
        if done < file.size {
            let mut request = self.request(&self.fetching, Method::GET, &file.name);
            if done > 0 {
                request = request.header(header::RANGE, format!("bytes={done}-"));
            }
            let mut response = send(request, &file.name).await?;
            if response.status() != StatusCode::PARTIAL_CONTENT {
                (out, done) = (fs::File::create(partial).await?, 0);
            }
            while done < file.size {
                let chunk = response.chunk().await;
                // Whatever came before a failure has to be on disk when the next attempt measures it.
                out.flush().await?;
                let chunk = chunk?.ok_or_else(|| Failure::Passing(format!("{} was cut short", file.name)))?;
                out.write_all(&chunk).await?;
                done += chunk.len() as u64;
                report(done);
            }
        }
        out.flush().await?;
        Ok(out.sync_data().await?)
    }

    /// Waits before another attempt, or hands the failure back if there should be none.
    async fn pause_after(&self, failure: Failure, failures: &mut u32) -> Result<(), Failure> {
        if !matches!(failure, Failure::Passing(_)) || *failures + 1 >= ATTEMPTS {
            return Err(failure);
        }
        tracing::debug!(model = self.model, %failure, "retrying a download");
        sleep(self.hub.retry_wait * (1 << *failures)).await;
        *failures += 1;
        Ok(())
    }
}

async fn send(request: RequestBuilder, file: &str) -> Result<Response, Failure> {
    let response = request.send().await?;
    match response.status() {
        StatusCode::NOT_FOUND => Err(Failure::Missing(file.into())),
        status if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
            Err(Failure::Passing(format!("the hub answered {status}")))
        }
        status if status.is_client_error() => Err(Failure::Refused(status)),
        _ => Ok(response),
    }
}

async fn length(path: &Path) -> u64 {
    fs::metadata(path).await.map_or(0, |metadata| metadata.len())
}
