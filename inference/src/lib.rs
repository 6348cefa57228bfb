//! The models that run in this program, on candle.
//!
//! A model's life: [`ModelStore`] obtains its files, [`Checkpoint`] turns them into [`Linear`] layers and tensors,
//! [`OnDemand`] does both on first use, and [`ComputePool`] runs it, a layer at a time, by [`Priority`].

mod checkpoint;
mod device;
mod error;
mod linear;
mod llama;
mod on_demand;
mod pool;
pub mod siglip;
pub mod smolvlm;
mod store;
mod vector;

pub use checkpoint::{Checkpoint, Table};
pub use error::{InferenceError, Result};
pub use linear::{Kernel, Linear, Precision, Prepare};
pub use llama::{Classifier, Completion, Llama, Prefix, Verdict};
pub use on_demand::{OnDemand, Progress, blocking};
pub use pool::{ComputePool, Priority, Turn};
pub use store::{Hub, ModelFiles, ModelStore};
