//! Files computed from the model and a prompt, and kept for the next start.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use memmap2::{Mmap, MmapOptions};
use sha2::{Digest, Sha256};

use crate::store::write_atomically;

/// Part of each file's name. Raise it whenever a layout or the arithmetic changes.
const FORMAT: u32 = 1;
/// Every change of a prompt would otherwise leave hundreds of megabytes behind.
const MOST_FILES: usize = 10;

pub(super) struct Kept(PathBuf);

impl Kept {
    /// The file for what is computed from these numbers.
    pub fn of(folder: &Path, source: &[u32]) -> Self {
        let digest = Sha256::digest(bytemuck::cast_slice::<u32, u8>(source));
        let name: String = digest[..12].iter().map(|byte| format!("{byte:02x}")).collect();
        Self(folder.join(format!("{name}.v{FORMAT}")))
    }

    /// `None` unless it is there and has this size.
    pub fn read(&self, size: usize) -> Option<Mmap> {
        self.read_all().filter(|bytes| bytes.len() == size)
    }

    pub fn read_all(&self) -> Option<Mmap> {
        let file = File::open(&self.0).ok()?;
        // The files that were used longest ago are the ones to go. A store may well be read-only.
        file.set_modified(SystemTime::now()).ok();
        // SAFETY: these files are only ever replaced by a rename or removed, never changed in place.
        unsafe { MmapOptions::new().populate().map(&file) }.ok()
    }

    pub fn write(&self, bytes: &[u8]) {
        if let Err(error) = write_atomically(&self.0, bytes) {
            tracing::warn!(%error, path = %self.0.display(), "cannot write to the model store; starts will be slow");
        }
        let entries = self.0.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        files.sort();
        for (_, path) in files.iter().rev().skip(MOST_FILES) {
            // Another process may have removed it first.
            fs::remove_file(path).ok();
        }
    }
}
