//! What a file that leaves the site needs to know of it.

use collex_protocol::{PictureHash, RecordRef, SearchRequest};

/// The site's words in the reader's language, and its addresses, which are all absolute.
pub trait Imprint: Send + Sync {
    /// `None` if there is no such message.
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> Option<String>;
    /// Such as "1,019 records".
    fn records(&self, count: u64) -> String;
    fn record(&self, record: &RecordRef) -> String;
    fn picture(&self, picture: &PictureHash) -> String;
    fn thumbnail(&self, picture: &PictureHash) -> String;
    fn search(&self, request: SearchRequest) -> String;

    fn text(&self, id: &str) -> String {
        self.with(id, &[])
    }

    fn with(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        self.message(id, arguments).unwrap_or_else(|| id.to_owned())
    }
}
