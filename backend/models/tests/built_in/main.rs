//! The built-in chat model.

mod choices;
mod llama;
mod stories;
