//! Measures search, chat and vision on a museum's own catalogue, through the same code that visitors get.
//!
//! [`Questions`] reads a file of queries with their right answers, and [`retrieval`] asks them. [`chat`] and [`vision`]
//! do the like for conversations and pictures.

pub mod chat;
mod figures;
mod files;
mod questions;
mod retrieval;
pub mod vision;

use collex_catalog::CatalogError;
use collex_search::SearchError;
pub use questions::{Question, Questions};
pub use retrieval::{Retrieval, Row, Scores, retrieval};

#[derive(Debug, thiserror::Error)]
pub enum EvalError {
    #[error("the first line must name the columns, separated by tabs: language, query and record_id")]
    Header,
    #[error("there are no queries below the first line")]
    Empty,
    #[error("line {line}: {why}")]
    Line { line: usize, why: String },
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}
