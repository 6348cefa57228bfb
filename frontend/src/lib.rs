//! The pages of CollEX, and the islands that run in them.
//!
//! A view is a function from a [`Site`] (locale and base path) and protocol types to HTML; nothing here does I/O. Every
//! page works as plain links and forms. Islands add paste, drop and updates in place, and never render catalogue or
//! model text themselves: they insert fragments from the server. Start with `views/turn.rs`.

#[cfg(not(target_arch = "wasm32"))]
mod brand;
mod islands;
#[cfg(not(target_arch = "wasm32"))]
mod locale;
#[cfg(not(target_arch = "wasm32"))]
mod site;
#[cfg(not(target_arch = "wasm32"))]
pub mod views;

pub use islands::wire;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    brand::{Brand, Colour, NotAColour},
    locale::Locale,
    site::{ASSETS, Classroom, Site},
};
