//! Looking the word index over on request.

use crate::{Result, Search};

/// How the word index stands against the catalogue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WordsReport {
    /// Records and collections.
    pub indexed: u64,
    /// Whether it was damaged or did not agree with the catalogue, and so has been built again.
    pub rebuilt: bool,
}

impl Search {
    /// Checks every byte of the word index, and its entries against the catalogue. What is wrong is mended.
    pub async fn mend_words(&self) -> Result<WordsReport> {
        self.blocking(|inner| inner.words.mend(&inner.catalog)).await
    }
}
