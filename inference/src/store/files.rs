//! A complete model on disk, and the place for what is derived from it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::{InferenceError, Result};

pub(super) const WEIGHTS: &str = "model.safetensors";
pub(super) const SHARD_INDEX: &str = "model.safetensors.index.json";

#[derive(Debug, Clone)]
pub struct ModelFiles {
    folder: PathBuf,
    weights: Vec<String>,
    store: PathBuf,
}

impl ModelFiles {
    /// Fails unless the weights and all `others` are in `folder`.
    pub(super) fn open(folder: PathBuf, others: &[&str], store: PathBuf) -> Result<Self> {
        let sharded = !folder.join(WEIGHTS).is_file() && folder.join(SHARD_INDEX).is_file();
        let weights = if sharded { shards(&folder.join(SHARD_INDEX))? } else { vec![WEIGHTS.into()] };
        let files = Self { folder, weights, store };
        let missing = files.with_weights(others).find(|path| !path.is_file());
        match missing {
            Some(path) => {
                Err(InferenceError::at(&path)("it is missing; copy it there from the model's page on the hub"))
            }
            None => Ok(files),
        }
    }

    pub(super) fn of_gguf(file: &Path, store: PathBuf) -> Result<Self> {
        match (file.parent(), file.file_name().and_then(|name| name.to_str())) {
            (Some(folder), Some(name)) if file.is_file() => {
                Ok(Self { folder: folder.into(), weights: vec![name.into()], store })
            }
            _ => Err(InferenceError::at(file)("there is no such file; download the model and give its full path")),
        }
    }

    /// The file that holds the whole model, if it is of that kind.
    pub(crate) fn gguf(&self) -> Option<PathBuf> {
        self.weights().find(|path| is_gguf(path))
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn json<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        read_json(&self.path(file))
    }

    pub(crate) fn weights(&self) -> impl Iterator<Item = PathBuf> {
        self.weights.iter().map(|file| self.path(file))
    }

    /// A folder, perhaps not made yet, for anything computed from the weights and `others`. It changes when they do.
    pub fn derived_folder(&self, others: &[&str]) -> Result<PathBuf> {
        Ok(self.store.join("derived").join(self.digest(others)?))
    }

    pub(super) fn digest(&self, others: &[&str]) -> Result<String> {
        let mut all = Sha256::new();
        for path in self.with_weights(others) {
            all.update(self.remembered_sha256(&path).map_err(InferenceError::at(&path))?);
        }
        Ok(hex(&all.finalize()[..12]))
    }

    fn with_weights(&self, others: &[&str]) -> impl Iterator<Item = PathBuf> {
        others.iter().map(|file| self.path(file)).chain(self.weights())
    }

    /// Hashing a checkpoint takes seconds, so it is done again only when the file has been touched.
    fn remembered_sha256(&self, path: &Path) -> io::Result<String> {
        let metadata = fs::metadata(path)?;
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            // Unlike the modification time, this cannot be carried over by a copy.
            (metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = metadata.created().ok();
        let stamp = format!("{:?}", (fs::canonicalize(path)?, metadata.len(), metadata.modified()?, changed));
        let note = self.store.join("digests").join(hex(&Sha256::digest(stamp)[..16]));
        if let Ok(digest) = fs::read_to_string(&note) {
            return Ok(digest);
        }
        let digest = sha256(path)?;
        if let Err(error) = write_atomically(&note, digest.as_bytes()) {
            tracing::warn!(%error, store = %self.store.display(), "cannot write to the model store; starts will be slow");
        }
        Ok(digest)
    }
}

pub(super) fn is_gguf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gguf"))
}

/// The files that a shard index refers to.
pub(super) fn shards(index: &Path) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Index {
        weight_map: BTreeMap<String, String>,
    }
    let files: BTreeSet<String> = read_json::<Index>(index)?.weight_map.into_values().collect();
    match files.iter().find(|file| !is_plain_name(file)) {
        Some(file) => Err(InferenceError::at(index)(format!("\"{file}\" is not the name of a file beside it"))),
        None => Ok(files.into_iter().collect()),
    }
}

/// Safe as one segment of a path or a URL.
pub(super) fn is_plain_name(name: &str) -> bool {
    name.starts_with(|first| first != '.') && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&fs::read(path).map_err(InferenceError::at(path))?).map_err(InferenceError::at(path))
}

pub(super) fn sha256(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 20, File::open(path)?);
    let mut digest = Sha256::new();
    while let chunk @ [_, ..] = file.fill_buf()? {
        digest.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
    Ok(hex(&digest.finalize()))
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The file appears whole or not at all, even after a power cut or with two writers.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("store paths have a folder");
    fs::create_dir_all(folder)?;
    // Ordinary permissions, so that a store filled by one account can be read by another.
    let mut partial = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    partial.write_all(content)?;
    partial.as_file().sync_data()?;
    partial.persist(path)?;
    Ok(())
}
