//! The built-in chat model.

mod chat;
mod choices;
mod conversation;
mod keeping;
mod languages;
mod llama;
mod looking;
mod misreadings;
mod stories;
