//! The built-in chat model.

mod choices;
