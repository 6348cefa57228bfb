//! Models behind two seams, [`ChatModel`] and [`vision::VisionModel`]. Adapters own their prompts, how results are put
//! to the model, and opaque provider data; the agent loop never asks which model it has.

mod allowance;
pub mod builtin;
mod remote;
mod seam;
pub mod vision;

pub use allowance::{Allowance, Charge, Ledger, TokensToday};
pub use builtin::{BuiltIn, DEFAULT_BUILT_IN_MODEL};
pub use remote::{InvalidProvider, Provider, Remote, RemoteVision, stays_here};
pub use seam::{ChatModel, Doubt, Fault, ModelError, Recorded, Reply, Transcript};
