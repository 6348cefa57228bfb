//! Lengths and digests of an embedded index's files, which have no checksums of their own.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

/// Files in these folders hold plain numbers or what no search reads, and are most of the bytes. They are only sampled, while those
/// whose damage could crash the process are read whole.
const BULK: [&str; 3] = ["vector_storage", "payload_storage", "wal"];
const HEAD: u64 = 1 << 20;
const SAMPLES: u64 = 64;
const SAMPLE: u64 = 4096;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seals(Arc<Vec<Seal>>);

#[derive(Serialize, Deserialize)]
struct Seal {
    /// Within the index's folder.
    file: PathBuf,
    length: u64,
    digest: String,
}

impl Seal {
    fn is_mapped(&self) -> bool {
        self.file.extension().is_some_and(|extension| extension != "json" && extension != "info")
    }

    fn has_its_length(&self, folder: &Path) -> bool {
        fs::metadata(folder.join(&self.file)).is_ok_and(|file| file.len() == self.length)
    }
}

impl Seals {
    /// Of the files in the folder's shards.
    pub fn of(folder: &Path) -> io::Result<Self> {
        let mut files = vec![];
        for entry in WalkDir::new(folder).min_depth(2).into_iter().filter_entry(|entry| !is_temporary(entry.path())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.push(entry.path().strip_prefix(folder).map_err(io::Error::other)?.to_owned());
            }
        }
        // A log's next file is made in the background.
        let is_ahead = |file: &Path| {
            let beside = files.iter().filter(|other| other.parent() == file.parent());
            open_log(file).is_some_and(|number| beside.filter_map(|other| open_log(other)).any(|other| other < number))
        };
        let seal = |file: &PathBuf| -> io::Result<Seal> {
            let length = fs::metadata(folder.join(file))?.len();
            Ok(Seal { file: file.clone(), length, digest: digest(folder, file)? })
        };
        Ok(Self(Arc::new(files.iter().filter(|file| !is_ahead(file)).map(seal).try_collect()?)))
    }

    /// The files that hold vectors, within the index's folder.
    pub fn vectors(&self) -> impl Iterator<Item = PathBuf> {
        self.0.iter().map(|seal| seal.file.clone()).filter(|file| file.iter().any(|step| step == BULK[0]))
    }

    /// Whether a file is gone or has been cut short.
    pub fn has_lost(&self, folder: &Path) -> bool {
        self.all(|seal| fs::metadata(folder.join(&seal.file)).is_ok_and(|file| file.len() >= seal.length)).is_err()
    }

    /// The lengths of the files that a search may touch. Reading one that is cut short would end the process.
    pub fn check_mapped(&self, folder: &Path) -> Result<(), String> {
        self.all(|seal| !seal.is_mapped() || seal.has_its_length(folder))
    }

    pub fn check(&self, folder: &Path) -> Result<(), String> {
        self.all(|seal| {
            seal.has_its_length(folder) && digest(folder, &seal.file).is_ok_and(|digest| digest == seal.digest)
        })
    }

    fn all(&self, holds: impl Fn(&Seal) -> bool) -> Result<(), String> {
        match self.0.iter().find(|seal| !holds(seal)) {
            Some(seal) => Err(format!("{} is missing or damaged", seal.file.display())),
            None => Ok(()),
        }
    }
}

fn is_temporary(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("tmp-"))
}

fn open_log(file: &Path) -> Option<u64> {
    file.file_name()?.to_str()?.strip_prefix("open-")?.parse().ok()
}

fn digest(folder: &Path, name: &Path) -> io::Result<String> {
    let (mut file, mut hasher) = (File::open(folder.join(name))?, blake3::Hasher::new());
    let length = file.metadata()?.len();
    if length <= 2 * HEAD || !name.iter().any(|step| BULK.iter().any(|bulk| step == *bulk)) {
        hasher.update_reader(file)?;
    } else {
        hasher.update_reader((&file).take(HEAD))?;
        for sample in 1..=SAMPLES {
            file.seek(SeekFrom::Start(HEAD + (length - HEAD) * sample / SAMPLES - SAMPLE))?;
            hasher.update_reader((&file).take(SAMPLE))?;
        }
    }
    Ok(hasher.finalize().to_hex()[..32].into())
}
