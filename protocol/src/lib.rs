//! The types that cross crate borders and the wire. Nothing here does I/O, so all of it builds for the browser.
//!
//! Start with [`Record`] and [`Collection`], then [`Event`] for what a chat is made of.

mod catalogue;
mod chat;
mod comparing;
mod curation;
mod exports;
mod filter;
mod handles;
mod lessons;
mod lists;
mod looking;
mod search;
mod status;
mod turn;
mod usage;
mod withholding;

pub use catalogue::*;
pub use chat::*;
pub use collex_basics::*;
pub use comparing::*;
pub use curation::*;
pub use exports::*;
pub use filter::*;
pub use handles::*;
pub use lessons::*;
pub use lists::*;
pub use looking::*;
pub use search::*;
pub use status::*;
pub use turn::*;
pub use usage::*;
