//! The harness of the whole-product tests. It drives the product from outside, and depends on none of its crates.

pub mod browser;
pub mod crowd;
pub mod museum;
pub mod provider;
