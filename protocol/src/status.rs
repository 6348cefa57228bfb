//! What the program is busy with, for progress signs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ModelStatus;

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
    /// Pictures and titles that a new embedding model has yet to embed, while the earlier one answers.
    pub reembedding: u64,
    /// Search by look is not available just now.
    pub words_only: bool,
}
