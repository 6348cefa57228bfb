//! How far a model is from being ready.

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
