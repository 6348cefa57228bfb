//! The curator's pages.
