//! Clears away what a crash or a failure has left in the data folder.

use std::{fs, path::Path, time::Duration};

use crate::museum::{Museum, plain};

const TIDY_EVERY: Duration = Duration::from_secs(3600);

/// Removes the temporary files that a killed owner left. Only for one that has just taken the lock.
pub fn remove_partial(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".tmp")) {
        fs::remove_file(entry.path()).ok();
    }
}

impl Museum {
    /// Removes the files that nothing refers to. It is safe beside any other work, and a failure loses nothing.
    pub async fn tidy(&self) {
        let visitors = self.visitors.clone();
        let tidying = self.catalog.run(move |catalog| {
            collex_import::clear_leftovers(catalog).map_err(plain).and(visitors.sweep_uploads().map_err(plain))
        });
        if let Err(error) = tidying.await {
            tracing::warn!("unused files could not be removed: {error}");
        }
    }

    pub async fn keep_tidy(self) {
        loop {
            self.tidy().await;
            tokio::time::sleep(TIDY_EVERY).await;
        }
    }
}
