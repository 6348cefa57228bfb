//! From a model's name to its files on disk.
//!
//! A name is a folder or a GGUF file, used where it is, or a hub name. A hub model is looked for in the store's own
//! folder, then in the Hugging Face cache, and only then downloaded: once its files are complete, the network is
//! never touched.

mod files;
mod hub;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

pub use files::ModelFiles;
pub(crate) use files::write_atomically;
pub use hub::Hub;

use crate::{InferenceError, Progress, Result, blocking};

#[derive(Debug, Clone)]
pub struct ModelStore {
    folder: PathBuf,
    hub: Hub,
}

enum Source {
    Folder(PathBuf),
    Gguf(PathBuf),
    Hub(String),
}

impl Source {
    fn of(model: &str) -> Result<Self> {
        let is_name = |part: &str| files::is_plain_name(part) && !part.contains("--");
        if Path::new(model).is_dir() {
            Ok(Self::Folder(model.into()))
        } else if files::is_gguf(Path::new(model)) {
            Ok(Self::Gguf(model.into()))
        } else if model.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name)) {
            Ok(Self::Hub(model.into()))
        } else {
            Err(InferenceError::UnknownModel(model.into()))
        }
    }
}

impl ModelStore {
    /// Keeps downloads and quantised weights in `folder`, and finds the hub as the Hugging Face tools do.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, hub: Hub::from_environment() }
    }

    pub fn default_folder() -> PathBuf {
        dirs::cache_dir().unwrap_or_else(|| ".cache".into()).join("collex").join("models")
    }

    pub fn with_hub(self, hub: Hub) -> Self {
        Self { hub, ..self }
    }

    /// The model's safetensors weights, whole or sharded, and the other files named. A GGUF file needs no others.
    pub async fn fetch(&self, model: &str, others: &'static [&'static str], progress: &Progress) -> Result<ModelFiles> {
        let (store, name) = (self.clone(), model.to_owned());
        if let Some(files) = blocking(move || store.on_disk(&name, others)).await? {
            return Ok(files);
        }
        let (store, folder) = (self.folder.clone(), self.download_folder(model));
        self.hub.download(model, others, &folder, progress).await?;
        progress.set(collex_basics::ModelState::Preparing);
        blocking(move || ModelFiles::open(folder, others, store)).await
    }

    /// What stands for the model in an index: a hub model's name, or a digest of a folder's files, wherever it lies.
    pub async fn identity(&self, model: &str, others: &'static [&'static str]) -> Result<String> {
        let (store, model) = (self.folder.clone(), model.to_owned());
        blocking(move || match Source::of(&model)? {
            Source::Hub(name) => Ok(name),
            Source::Gguf(file) => Ok(format!("file-{}", ModelFiles::of_gguf(&file, store)?.digest(&[])?)),
            Source::Folder(folder) => {
                Ok(format!("folder-{}", ModelFiles::open(folder, others, store)?.digest(others)?))
            }
        })
        .await
    }

    /// Whether its weights are on this machine, so that nothing has to be downloaded. Blocks.
    pub fn has(&self, model: &str) -> Result<bool> {
        Ok(self.on_disk(model, &[])?.is_some())
    }

    fn on_disk(&self, model: &str, others: &[&str]) -> Result<Option<ModelFiles>> {
        let open = |folder| ModelFiles::open(folder, others, self.folder.clone());
        match Source::of(model)? {
            Source::Folder(folder) => open(folder).map(Some),
            Source::Gguf(file) => ModelFiles::of_gguf(&file, self.folder.clone()).map(Some),
            Source::Hub(name) => {
                Ok(open(self.download_folder(&name)).ok().or_else(|| open(self.snapshot(&name)?).ok()))
            }
        }
    }

    fn download_folder(&self, name: &str) -> PathBuf {
        self.folder.join(name.replace('/', "--"))
    }

    fn snapshot(&self, name: &str) -> Option<PathBuf> {
        let repository = self.hub.cache.as_ref()?.join(format!("models--{}", name.replace('/', "--")));
        let commit = fs::read_to_string(repository.join("refs").join("main")).ok()?;
        Some(repository.join("snapshots").join(commit.trim()))
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
