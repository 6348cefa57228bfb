//! Importing and exporting.
