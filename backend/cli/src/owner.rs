//! One process owns a data folder, because the indexes lock it and the models are large.
//!
//! The owner takes jobs from other commands on a loopback port, which it writes with a token to a file that only
//! its user can read.

use std::{
    fs::{self, File, TryLockError},
    io,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use axum::{
    Json, Router,
    body::Body,
    extract::{DefaultBodyLimit, FromRequest, Request},
    http::{Method, StatusCode, header::AUTHORIZATION},
    middleware::{Next, from_fn},
    response::{IntoResponse, Response},
    routing::post,
};
use futures::{StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};
use tokio::{net::TcpListener, sync::Notify, task::JoinHandle};
use tokio_util::{
    codec::{FramedRead, LinesCodec},
    io::StreamReader,
    sync::CancellationToken,
};

use crate::{
    job::{Done, Job, Message, Messages},
    logging,
    museum::{Museum, plain},
    progress::Display,
    settings::Settings,
    tidying::remove_partial,
};

pub const LOCK_FILE: &str = "owner.lock";
const POLL: Duration = Duration::from_millis(50);
/// An owner publishes itself once its indexes are open, which takes a while if they must be rebuilt.
const PATIENCE: Duration = Duration::from_secs(600);
const MAX_JOB_BYTES: usize = 2 << 30;
const TRIES: usize = 50;

/// Has the folder's owner carry out a job: this process if the folder is free, and otherwise the one that holds it.
/// `finish` gets the result at once, while this process may still have other commands' jobs to see through.
pub async fn delegate<T>(
    folder: &Path,
    settings: &Settings,
    job: Job,
    finish: impl FnOnce(Done) -> Result<T>,
) -> Result<T> {
    for _ in 0..TRIES {
        match Access::to(folder).await? {
            Access::Free(lock) => {
                let (museum, after_crash) = (Museum::open(folder, settings).await?, lock.after_crash);
                let ownership = lock.publish(museum.clone(), None).await?;
                let outcome = follow(job.run(museum.clone())).await.and_then(finish);
                // A server does these two as it runs.
                if after_crash {
                    museum.tidy().await;
                }
                ownership.release().await;
                museum.monitor.save().await;
                let settled = museum.agent.settle_withdrawals().await.map_err(plain);
                return outcome.and_then(|value| settled.and(Ok(value)));
            }
            // The owner may be finishing just now, in which case the folder is free next time round.
            Access::Owned(owner) => match owner.submit(&job).await? {
                Some(messages) => return follow(messages).await.and_then(finish),
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            },
        }
    }
    bail!("another CollEX holds {} and cannot be reached from here", folder.display())
}

/// Shows a job's progress until it is done.
pub async fn follow(mut messages: Messages) -> Result<Done> {
    let mut display = Display::default();
    loop {
        match messages.next().await.context("the CollEX that holds the data folder stopped before it had finished")? {
            Message::Progress(stage) => display.show(stage),
            Message::Done(done) => return Ok(done),
            Message::Failed(why) => bail!(why),
        }
    }
}

pub enum Access {
    Free(Lock),
    Owned(Owner),
}

pub struct Lock {
    /// The system lets go of it however the process ends.
    _file: File,
    published: PathBuf,
    /// Whether the last owner ended without saying so.
    after_crash: bool,
    gives_way: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Owner {
    address: SocketAddr,
    token: String,
    /// Where its pages are, if it is a server.
    pub serving: Option<String>,
    /// It only holds the folder for `collex mcp`, and leaves when it is asked to.
    gives_way: bool,
}

pub struct Ownership {
    lock: Lock,
    closing: CancellationToken,
    listener: JoinHandle<io::Result<()>>,
    job_came: Arc<Notify>,
}

impl Access {
    /// A holder for `collex mcp` is sent away, so that no command waits for it or runs with its settings.
    pub async fn to(folder: &Path) -> Result<Self> {
        let began = Instant::now();
        loop {
            match Self::beside_holder(folder).await? {
                Self::Owned(owner) if owner.gives_way && began.elapsed() < PATIENCE => {
                    // It may have left already.
                    owner.request(Method::DELETE)?.timeout(Duration::from_secs(5)).send().await.ok();
                    tokio::time::sleep(POLL).await;
                }
                access => return Ok(access),
            }
        }
    }

    pub async fn beside_holder(folder: &Path) -> Result<Self> {
        let unusable = || format!("cannot use the data folder {}", folder.display());
        let file = File::create(folder.join(LOCK_FILE)).with_context(unusable)?;
        let published = folder.join("owner.json");
        let began = Instant::now();
        let mut told = false;
        while began.elapsed() < PATIENCE {
            match file.try_lock() {
                Ok(()) => {
                    let after_crash = fs::remove_file(&published).is_ok();
                    remove_partial(folder);
                    return Ok(Self::Free(Lock { _file: file, published, after_crash, gives_way: false }));
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error).with_context(unusable),
            }
            match fs::read(&published) {
                Ok(owner) => return Ok(Self::Owned(serde_json::from_slice(&owner).with_context(unusable)?)),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error).with_context(unusable),
                Err(_) => tokio::time::sleep(POLL).await,
            }
            if !told && began.elapsed() > Duration::from_secs(2) {
                logging::tell("Waiting for the CollEX that holds the data folder");
                told = true;
            }
        }
        bail!("another CollEX holds {} and does not answer", folder.display())
    }
}

impl Lock {
    pub fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }

    /// Starts taking other commands' jobs.
    pub async fn publish(self, museum: Museum, serving: Option<String>) -> Result<Ownership> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.context("cannot listen on loopback")?;
        let token = uuid::Uuid::new_v4().simple().to_string();
        let owner = Owner { address: listener.local_addr()?, token, serving, gives_way: self.gives_way };
        // Temporary files are created for their owner alone.
        let file = tempfile::NamedTempFile::new_in(self.published.parent().context("the data folder has no path")?)?;
        serde_json::to_writer(&file, &owner).context("cannot write to the data folder")?;
        file.persist(&self.published)?;

        let expected = blake3::hash(format!("Bearer {}", owner.token).as_bytes());
        let (closing, job_came) = (CancellationToken::new(), Arc::new(Notify::new()));
        let (leaving, came) = (closing.clone(), job_came.clone());
        let mut methods = post(move |request| {
            came.notify_one();
            take_job(museum.clone(), request)
        });
        if self.gives_way {
            methods = methods.delete(move || async move { leaving.cancel() });
        }
        let guard = from_fn(move |request, next| admit(expected, request, next));
        let router = Router::new().route("/", methods).layer(guard).layer(DefaultBodyLimit::max(MAX_JOB_BYTES));
        let server = axum::serve(listener, router).with_graceful_shutdown(closing.clone().cancelled_owned());
        Ok(Ownership { lock: self, closing, listener: tokio::spawn(server.into_future()), job_came })
    }
}

async fn admit(expected: blake3::Hash, request: Request, next: Next) -> Response {
    // These hashes compare in constant time.
    if request.headers().get(AUTHORIZATION).map(|given| blake3::hash(given.as_bytes())) != Some(expected) {
        return StatusCode::UNAUTHORIZED.into_response();
    }
    next.run(request).await
}

async fn take_job(museum: Museum, request: Request) -> Response {
    match Json::<Job>::from_request(request, &()).await {
        Ok(Json(job)) => {
            let lines = job.run(museum).map(|message| serde_json::to_string(&message).map(|line| line + "\n"));
            Body::from_stream(lines).into_response()
        }
        Err(rejection) => rejection.into_response(),
    }
}

impl Ownership {
    /// For an owner that gives way: waits until it is asked to, or has had no job for this long.
    pub async fn wanted_or_idle(&self, idle: Duration) {
        let busy = async { while tokio::time::timeout(idle, self.job_came.notified()).await.is_ok() {} };
        self.closing.run_until_cancelled(busy).await;
    }

    /// Takes no more jobs, and finishes those that it has.
    pub async fn release(self) {
        fs::remove_file(&self.lock.published).ok();
        // The indexes stay open until the process ends, so the lock must too, also if this wait is given up.
        std::mem::forget(self.lock);
        self.closing.cancel();
        self.listener.await.ok();
    }
}

impl Owner {
    fn request(&self, method: Method) -> Result<reqwest::RequestBuilder> {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
        Ok(client.request(method, format!("http://{}/", self.address)).bearer_auth(&self.token))
    }

    /// `None` if the owner went away before it took the job.
    pub async fn submit(&self, job: &Job) -> Result<Option<Messages>> {
        let response = match self.request(Method::POST)?.json(job).send().await {
            Ok(response) => response,
            Err(error) if error.is_connect() || error.is_request() => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let refusal = "the CollEX that holds the data folder refused the command; is it another version?";
        let body =
            StreamReader::new(response.error_for_status().context(refusal)?.bytes_stream().map_err(io::Error::other));
        let lines = FramedRead::new(body, LinesCodec::new());
        Ok(Some(lines.filter_map(async |line| serde_json::from_str(&line.ok()?).ok()).boxed()))
    }
}
