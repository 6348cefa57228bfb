//! What the program is busy with, for progress signs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ModelStatus {
    /// The hub name or folder name.
    pub name: String,
    #[serde(flatten)]
    pub state: ModelState,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum ModelState {
    /// Nothing has asked for it yet.
    #[default]
    Idle,
    /// In bytes.
    Downloading {
        done: u64,
        total: u64,
    },
    /// Quantising or loading.
    Preparing,
    Ready,
    /// The next use tries again.
    Failed {
        message: String,
    },
}

/// An entry of the model picker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ModelInfo {
    /// What `--model` and the picker's form take.
    pub name: String,
    pub label: String,
    /// The host that messages go to; `None` when they stay in this program.
    pub destination: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Status {
    /// The embedding model first, then the chat models that run in this program.
    pub models: Vec<ModelStatus>,
    /// Pictures and titles that cannot be searched by look yet.
    pub awaiting_vectors: u64,
}
