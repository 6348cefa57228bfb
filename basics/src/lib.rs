//! Ids, and the few types that `pictures` and `inference` share with the rest. `protocol` exports them all again.
//!
//! Those two crates are half of a build, and this way a change to `protocol` does not rebuild them.

mod ids;
mod model;
mod picture;

pub use ids::*;
pub use model::*;
pub use picture::*;
