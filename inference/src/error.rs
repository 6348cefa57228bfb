//! What can go wrong between a model's name and its output.

use std::{fmt::Display, path::Path};

/// Cloneable, because one failed load is reported to everyone who waited for it.
#[derive(Debug, Clone, thiserror::Error)]
pub enum InferenceError {
    #[error("\"{0}\" is neither a folder nor a model name such as google/siglip2-base-patch16-224")]
    UnknownModel(String),
    #[error("{model} could not be downloaded: {why}")]
    Download { model: String, why: String },
    #[error("{path} could not be used: {why}")]
    File { path: String, why: String },
    #[error("the model's files are damaged or of an unsupported kind: {0}")]
    Unsupported(String),
    #[error("the model failed: {0}")]
    Compute(String),
    #[error("the work was cancelled")]
    Cancelled,
}

pub type Result<T, E = InferenceError> = std::result::Result<T, E>;

impl InferenceError {
    /// Names a file but not its folder, which is no visitor's business.
    pub(crate) fn for_visitors(&self) -> String {
        let bare = |path: &str| Path::new(path).file_name().unwrap_or_default().display().to_string();
        match self {
            Self::File { path, why } => Self::File { path: bare(path), why: why.clone() }.to_string(),
            Self::UnknownModel(name) => Self::UnknownModel(bare(name)).to_string(),
            other => other.to_string(),
        }
    }

    /// For `map_err`: names the file that the failure concerns.
    pub fn at<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |why| Self::File { path: path.display().to_string(), why: why.to_string() }
    }
}

impl From<candle_core::Error> for InferenceError {
    fn from(error: candle_core::Error) -> Self {
        Self::Compute(error.to_string())
    }
}

impl From<tokio::task::JoinError> for InferenceError {
    fn from(error: tokio::task::JoinError) -> Self {
        if error.is_cancelled() { Self::Cancelled } else { Self::Compute(error.to_string()) }
    }
}
