//! The way in from async code, since every other call blocks.

use crate::Visitors;

impl Visitors {
    /// Runs blocking work on the visitors' things from async code.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&Self) -> T + Send + 'static) -> T {
        let visitors = self.clone();
        match tokio::task::spawn_blocking(move || work(&visitors)).await {
            Ok(value) => value,
            Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            // The runtime is shutting down, and takes this task with it.
            Err(_) => std::future::pending().await,
        }
    }
}
