//! Ending a server in good order. Nothing depends on it: a killed one loses only the answers that it was writing.

use std::{io, time::Duration};

use anyhow::{Result, bail};
use tokio::time::timeout;

use crate::{museum::Museum, owner::Ownership};

/// For the last events of the turns that were cut short to reach their readers.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// An index that takes longer is built again at the next start.
const FLUSH: Duration = Duration::from_secs(10);

/// SIGTERM and Ctrl-C. Once this exists, they no longer end the process by themselves.
pub struct Signals {
    #[cfg(unix)]
    both: [tokio::signal::unix::Signal; 2],
}

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { both: [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?] })
    }

    pub async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.both;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        Ok(Self {})
    }

    pub async fn next(&mut self) {
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending().await
        }
    }
}

/// Has a limit on the size of files fail a write, as a full disk does, rather than end the process.
pub fn outlast_file_limits() {
    // The handler stays when the listener goes.
    #[cfg(unix)]
    tokio::signal::unix::signal(libc::SIGXFSZ.into()).ok();
}

/// Gives requests, turns and other commands' jobs `grace` to finish, and then saves the indexes. `requests` ends with
/// the last of them. A further signal cuts all that short.
pub async fn wind_down(
    museum: &Museum,
    ownership: Ownership,
    requests: impl Future,
    grace: Duration,
    mut signals: Signals,
) -> Result<()> {
    let in_order = async {
        let work = async { tokio::join!(museum.agent.shut_down(grace), requests, ownership.release()) };
        if timeout(grace + LAST_WORDS, work).await.is_err() {
            tracing::warn!("some requests had not finished after shutdown_seconds, and were cut off");
        }
        museum.monitor.save().await;
        match timeout(FLUSH, museum.search.flush()).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => tracing::warn!("the indexes will catch up at the next start: {error}"),
            Err(_) => tracing::warn!("the vector index is still being written, and will be rebuilt at the next start"),
        }
    };
    tokio::select! {
        () = in_order => Ok(()),
        () = signals.next() => bail!("stopped at once; everything that had been saved is safe"),
    }
}
