//! Room for downloads and unpacked archives. It is in the data folder, since the system's may be memory.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use collex_catalog::{Catalog, CatalogError};
use tempfile::TempDir;

const FOLDER: &str = "importing";
const LOCK: &str = "in-use";

pub(crate) struct Scratch {
    _lock: File,
    folder: TempDir,
}

/// Removes the downloads, unpacked archives and pictures that a killed or failed import left. Blocks.
pub fn clear_leftovers(catalog: &Catalog) -> Result<(), CatalogError> {
    if catalog.folder().join(FOLDER).exists() {
        drop(Scratch::new(catalog)?);
    }
    catalog.sweep_pictures()
}

impl Scratch {
    /// Also clears away what a killed import left.
    pub fn new(catalog: &Catalog) -> io::Result<Self> {
        // A folder is unlocked for a moment when it is new.
        static MAKING: Mutex<()> = Mutex::new(());
        let _making = MAKING.lock().unwrap_or_else(PoisonError::into_inner);
        let parent = catalog.folder().join(FOLDER);
        fs::create_dir_all(&parent)?;
        for left in fs::read_dir(&parent)?.flatten().map(|entry| entry.path()) {
            if File::open(left.join(LOCK)).map_or(true, |lock| lock.try_lock().is_ok()) {
                fs::remove_dir_all(left).ok();
            }
        }
        let folder = TempDir::with_prefix_in("source-", parent.canonicalize()?)?;
        let lock = File::create(folder.path().join(LOCK))?;
        lock.lock()?;
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A new folder, which goes with the rest.
    pub fn room(&self) -> io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in("part-", self.path())?.keep())
    }
}
