//! Looking at pictures.
