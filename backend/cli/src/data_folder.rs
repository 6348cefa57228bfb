//! Whether a data folder may be used at all, and clearing away what a crash or a failure has left in it.

use std::{
    fs::{self, File},
    io,
    path::Path,
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use collex_storage::{Database, lacks_room};

use crate::museum::{Museum, plain};

/// The catalogue first: chats refer to it, and not the other way round.
pub const DATABASES: [Database; 2] = [collex_catalog::DATABASE, collex_visitors::DATABASE];
/// This file is there for as long as a restore is incomplete.
pub const RESTORING: &str = "restoring";
const TIDY_EVERY: Duration = Duration::from_secs(3600);

/// Every command asks this first. It writes nothing.
pub fn refuse_unfit(folder: &Path) -> Result<()> {
    refuse_newer(folder)?;
    let place = folder.display();
    ensure!(
        !folder.join(RESTORING).exists(),
        "a restore into {place} has not finished; if it was interrupted, run `collex restore` again"
    );
    // A new catalogue would take every picture for a leftover.
    let Database { file, picture_folder, .. } = collex_catalog::DATABASE;
    ensure!(
        folder.join(file).metadata().is_ok_and(|file| file.len() > 0) || !folder.join(picture_folder).exists(),
        "{file} is missing from {place}, or empty, although its pictures are there; put it back, restore a backup, \
         or delete {picture_folder}/ to start afresh"
    );
    Ok(())
}

pub fn refuse_newer(folder: &Path) -> Result<()> {
    ensure!(
        !DATABASES.iter().any(|database| database.is_newer(folder)),
        "{} was written by a newer CollEX, and has been left as it is; update CollEX to use it",
        folder.display()
    );
    Ok(())
}

/// Says what to do about a failure that is the disk's.
pub fn advise(error: anyhow::Error) -> anyhow::Error {
    let failure = format!("{error:#}");
    if lacks_room(&failure) {
        anyhow!(
            "{failure}\nThe disk is full or cannot be written. What was saved before is safe; make room, and run this again."
        )
    } else if failure.contains("disk image is malformed") || failure.contains("file is not a database") {
        anyhow!("{failure}\nA database is damaged. `collex doctor` says which, and what to do.")
    } else {
        error
    }
}

/// Only its owner can enter it. It need not be new.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Only its owner can read it.
pub fn create_private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)
}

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
