//! Where a visitor's photos have been.

use collex_protocol::PictureHash;

use crate::{Result, VisitorId, Visitors};

impl Visitors {
    /// The chat models that the visitor gave this photo to. None if it is not theirs.
    pub fn models_given(&self, visitor: &VisitorId, photo: &PictureHash) -> Result<Vec<String>> {
        let db = self.db.lock();
        let mut query = db.prepare_cached(
            "SELECT DISTINCT event ->> 'model' FROM events JOIN chats ON id = chat WHERE photo = ?1 AND visitor = ?2",
        )?;
        Ok(query.query_map([photo.as_str(), &visitor.0], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}
