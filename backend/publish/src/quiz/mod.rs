//! Quiz questions with exactly one right choice.
//!
//! [`settle`] is that rule. The [`Setter`] offers only questions that meet it, and [`pose`] applies it again each time
//! one is shown, since a curator may have changed the facts. `facts` knows which values are beyond doubt, and `detail`
//! which parts of pictures can be told apart.

pub(crate) mod detail;
pub(crate) mod facts;
mod pose;
mod setter;
mod settle;
pub(crate) mod words;

pub use pose::pose;
pub use setter::Setter;
pub use settle::{Settled, settle};
