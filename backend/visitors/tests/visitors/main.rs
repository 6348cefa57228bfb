//! The store of what visitors keep, on real files.

mod devices;
mod lists;
mod usage;
