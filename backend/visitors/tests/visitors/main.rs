//! The store of what visitors keep, on real files.

mod devices;
mod erasing;
mod lists;
mod usage;
