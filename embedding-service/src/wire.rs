//! What the service and its client say to each other.

use collex_inference::Priority;
use collex_protocol::ModelStatus;
use serde::{Deserialize, Serialize};

/// In one request.
pub const MAX_TEXTS: usize = 256;

/// The query string of a request for vectors.
#[derive(Default, Serialize, Deserialize)]
pub struct Options {
    pub priority: Option<Priority>,
}

#[derive(Serialize, Deserialize)]
pub struct Texts {
    pub texts: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Vectors {
    /// The identity of the model that made them.
    pub model: String,
    pub vectors: Vec<Vec<f32>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    pub model: String,
    pub status: ModelStatus,
}

#[derive(Serialize, Deserialize)]
pub struct Problem {
    pub error: String,
}
