//! What people take away: lessons with their quizzes, citations, and exports.

mod citation;
mod export;
mod imprint;
pub mod lesson;
pub mod quiz;
mod trail;

pub use citation::{Citation, Dating, Name};
pub use export::{Export, Heading, Sheet};
pub use imprint::Imprint;
pub use trail::Trail;
