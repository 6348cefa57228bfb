//! Where the data folder is, who may read it, and whether it is fit for use.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use collex_storage::{Database, lacks_room};

/// The catalogue first: chats refer to it, and not the other way round.
pub const DATABASES: [Database; 2] = [collex_catalog::DATABASE, collex_visitors::DATABASE];
/// This file is there for as long as a restore is incomplete.
pub const RESTORING: &str = "restoring";

/// Creates the folder if need be, for its owner alone: it will hold visitors' chats.
pub fn create(chosen: Option<PathBuf>) -> Result<PathBuf> {
    let usual = || dirs::data_dir().map(|folder| folder.join("collex"));
    let folder = chosen.or_else(usual).context("this system has no data directory; name a folder with --data")?;
    create_private_folder(&folder).with_context(|| format!("cannot create the data folder {}", folder.display()))?;
    Ok(folder)
}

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
