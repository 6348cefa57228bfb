//! What both SQLite files of a data folder need, whatever they hold: a version that can be read without touching them,
//! snapshots while another process writes, and telling a full disk from other failures. All calls block.

mod snapshot;

use std::path::Path;

use rusqlite::{Connection, OpenFlags};
pub use rusqlite::{Error, Result};
pub use snapshot::Snapshot;
use url::Url;

/// One of the SQLite files, with the picture files that belong to it.
#[derive(Debug, Clone, Copy)]
pub struct Database {
    pub file: &'static str,
    /// How many migrations this program knows.
    pub version: usize,
    pub picture_folder: &'static str,
    /// A query for the hash of each picture that a row refers to.
    pub pictures_used: &'static str,
}

impl Database {
    /// Whether a later version of this program has written the file. One that cannot be read is not newer.
    ///
    /// Call it before this process opens the file otherwise: it takes no locks, and closing drops those of the process.
    pub fn is_newer(&self, folder: &Path) -> bool {
        let version = |parameters| {
            let mut address = Url::from_file_path(std::path::absolute(folder.join(self.file)).ok()?).ok()?;
            address.set_query(parameters);
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            let db = Connection::open_with_flags(address.as_str(), flags).ok()?;
            db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).ok()
        };
        // Even a read-only connection would create or rewrite the log's index. Only a lost index leaves no choice.
        let found = match folder.join(format!("{}-wal", self.file)).metadata() {
            Ok(log) if log.len() > 0 => version(Some("readonly_shm=1")).or_else(|| version(None)),
            _ => version(Some("immutable=1")),
        };
        found.is_some_and(|found| found as usize > self.version)
    }
}

/// The way in from async code.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(value) => value,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        // The runtime is shutting down, and takes this task with it.
        Err(_) => std::future::pending().await,
    }
}

/// Whether a failure is that of a full disk, a quota or a limit on the size of files.
///
/// It goes by the text, since tantivy, Qdrant and jobs from another process pass their causes on as nothing else.
pub fn lacks_room(failure: &str) -> bool {
    // SQLite reports a quota or a size limit as an I/O error.
    const SIGNS: [&str; 7] = [
        "no space left on device",
        "no storage space",
        "not enough space on the disk",
        "quota exceeded (os error",
        "file too large",
        "database or disk is full",
        "disk i/o error",
    ];
    let failure = failure.to_lowercase();
    SIGNS.iter().any(|sign| failure.contains(sign))
}
