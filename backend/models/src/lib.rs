//! Chat models behind one seam, [`ChatModel`]. Adapters own their prompts, how results are put to the model, and
//! opaque provider data; the agent loop never asks which model it has.

mod seam;

pub use seam::*;
