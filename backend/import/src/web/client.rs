//! Asks politely: few requests to a host at a time, a pause when it wants one, and no more once it keeps failing.

use std::{
    collections::HashMap,
    error::Error,
    io::{self, Write},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, SystemTime},
};

use backon::{ExponentialBuilder, Retryable};
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::{Response, StatusCode, header, redirect};
use tokio::{
    runtime::Runtime,
    sync::{Semaphore, watch},
    time::Instant,
};
use url::{Host, Origin, Url};

use super::guard::Allowed;
use crate::Result;

const AT_ONCE: usize = 2;
const RETRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A host that asks for a longer pause is left alone until next time.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// So is one on which this many addresses in a row have failed, retries and all.
const FAILURES: u32 = 5;
const REDIRECTS: usize = 10;
const SILENCE: Duration = Duration::from_secs(30);
/// Once a minute has passed, an answer must have come this fast.
const SLOWEST_BYTES_A_SECOND: u64 = 2_000;
const TICK: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error("the host {0} cannot be found")]
    NoHost(String),
    #[error("the server answered {0}")]
    Status(StatusCode),
    #[error("the server cannot be reached: {0}")]
    Connection(String),
    #[error("it was not asked for, because its host kept failing or wanted a long pause")]
    GivenUp,
}

impl Failure {
    fn may_pass(&self) -> bool {
        match self {
            Self::Status(status) => matches!(status.as_u16(), 408 | 429 | 500 | 502..=504),
            other => matches!(other, Self::Connection(_)),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let cause = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        Self::Connection(cause.map(ToString::to_string).unwrap_or_default())
    }
}

struct Server {
    turns: Semaphore,
    not_before: watch::Sender<Instant>,
    failures: AtomicU32,
}

/// Nothing is set up until it is needed, since most imports fetch nothing.
pub(crate) struct Client {
    allowed: Allowed,
    proxies: OnceLock<Matcher>,
    /// The direct one and the one for proxies.
    http: [OnceLock<Result<reqwest::Client, String>>; 2],
    servers: Mutex<HashMap<Origin, Arc<Server>>>,
    runtime: OnceLock<io::Result<Runtime>>,
}

impl Client {
    pub(super) fn new(allowed: Allowed) -> Self {
        Self {
            allowed,
            proxies: OnceLock::new(),
            http: Default::default(),
            servers: Mutex::default(),
            runtime: OnceLock::new(),
        }
    }

    /// Blocks until the work is done, or until `tick` fails.
    pub(super) fn wait<T>(&self, work: impl Future<Output = T>, tick: &mut dyn FnMut() -> Result<()>) -> Result<T> {
        let runtime = self.runtime.get_or_init(|| tokio::runtime::Builder::new_current_thread().enable_all().build());
        runtime.as_ref().map_err(|error| io::Error::from(error.kind()))?.block_on(async {
            let (mut work, mut ticks) = (std::pin::pin!(work), tokio::time::interval(TICK));
            loop {
                tokio::select! {
                    biased;
                    _ = ticks.tick() => tick()?,
                    done = &mut work => return Ok(done),
                }
            }
        })
    }

    /// Each try writes to a fresh `into`.
    pub(super) async fn get<W: Write>(
        &self,
        address: &Url,
        limit: u64,
        into: impl Fn() -> io::Result<W>,
    ) -> Result<W, Failure> {
        let server = self.server(address);
        let _turn = server.turns.acquire().await;
        let pauses = ExponentialBuilder::new().with_min_delay(FIRST_PAUSE).with_factor(3.0).with_max_times(RETRIES);
        let got = (|| self.try_once(address, limit, &into)).retry(pauses).when(Failure::may_pass).await;
        let count = |failures: u32| match &got {
            _ if failures >= FAILURES => None,
            Err(failure) if failure.may_pass() || matches!(failure, Failure::NoHost(_)) => Some(failures + 1),
            _ => Some(0),
        };
        server.failures.fetch_update(Ordering::Relaxed, Ordering::Relaxed, count).ok();
        got
    }

    async fn try_once<W: Write>(
        &self,
        address: &Url,
        limit: u64,
        into: impl Fn() -> io::Result<W>,
    ) -> Result<W, Failure> {
        let unwritten = |error: io::Error| Failure::Refused(format!("it cannot be saved: {error}"));
        let too_large = || Failure::Refused(format!("it is larger than {} MB", limit >> 20));
        let mut response = self.follow(address.clone()).await?;
        if response.content_length().is_some_and(|length| length > limit) {
            return Err(too_large());
        }
        let (mut body, mut length, began) = (into().map_err(unwritten)?, 0, Instant::now());
        while let Some(chunk) = response.chunk().await? {
            length += chunk.len() as u64;
            if length > limit {
                return Err(too_large());
            }
            if began.elapsed().as_secs() > 60 + length / SLOWEST_BYTES_A_SECOND {
                return Err(Failure::Connection("it answers too slowly".into()));
            }
            body.write_all(&chunk).map_err(unwritten)?;
        }
        Ok(body)
    }

    async fn follow(&self, mut address: Url) -> Result<Response, Failure> {
        for _ in 0..=REDIRECTS {
            let server = self.server(&address);
            if server.failures.load(Ordering::Relaxed) >= FAILURES {
                return Err(Failure::GivenUp);
            }
            self.allowed.check(&address).await?;
            let not_before = *server.not_before.borrow();
            tokio::time::sleep_until(not_before).await;
            let response = self.http(&address)?.get(address.clone()).send().await?;
            let said = |name| response.headers().get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok());
            match (response.status(), said(header::LOCATION).and_then(|next| address.join(next).ok())) {
                (status, _) if status.is_success() => return Ok(response),
                (status, Some(next)) if status.is_redirection() => address = next,
                (status, _) => {
                    match said(header::RETRY_AFTER).and_then(pause) {
                        Some(pause) if pause > LONGEST_PAUSE => server.failures.store(FAILURES, Ordering::Relaxed),
                        Some(pause) => server.not_before.send_modify(|at| *at = (Instant::now() + pause).max(*at)),
                        None => {}
                    }
                    return Err(Failure::Status(status));
                }
            }
        }
        Err(Failure::Refused(format!("it redirects more than {REDIRECTS} times")))
    }

    fn server(&self, address: &Url) -> Arc<Server> {
        let mut servers = self.servers.lock().unwrap_or_else(PoisonError::into_inner);
        let not_before = watch::Sender::new(Instant::now());
        let fresh = || Arc::new(Server { turns: Semaphore::new(AT_ONCE), not_before, failures: AtomicU32::new(0) });
        servers.entry(address.origin()).or_insert_with(fresh).clone()
    }

    /// A proxy is usually private itself, so the client for it cannot refuse private addresses.
    fn http(&self, address: &Url) -> Result<&reqwest::Client, Failure> {
        let is_here = match address.host() {
            Some(Host::Ipv4(literal)) => literal.is_loopback(),
            Some(Host::Ipv6(literal)) => literal.is_loopback(),
            other => other == Some(Host::Domain("localhost")),
        };
        let proxies = self.proxies.get_or_init(Matcher::from_env);
        let by_proxy = !is_here && address.as_str().parse().is_ok_and(|uri| proxies.intercept(&uri).is_some());
        let client = self.http[usize::from(by_proxy)].get_or_init(|| {
            let builder = reqwest::Client::builder()
                .user_agent(concat!("CollEX/", env!("CARGO_PKG_VERSION"), " (museum collection import)"))
                .redirect(redirect::Policy::none())
                .connect_timeout(SILENCE / 3)
                .read_timeout(SILENCE);
            let builder = if by_proxy { builder } else { builder.no_proxy().dns_resolver(self.allowed.clone()) };
            builder.build().map_err(|error| format!("nothing can be fetched on this system: {}", Failure::from(error)))
        });
        client.as_ref().map_err(|why| Failure::Refused(why.clone()))
    }
}

impl Drop for Client {
    /// A name that is still being looked up must not hold up a cancelled import.
    fn drop(&mut self) {
        self.runtime.take().into_iter().flatten().for_each(Runtime::shutdown_background);
    }
}

/// `Retry-After` is a number of seconds or a time.
fn pause(said: &str) -> Option<Duration> {
    let until = || httpdate::parse_http_date(said).ok()?.duration_since(SystemTime::now()).ok();
    said.trim().parse().ok().map(Duration::from_secs).or_else(until)
}
