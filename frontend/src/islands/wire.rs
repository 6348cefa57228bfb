//! What the server and the islands say to each other. All HTML in it is rendered by the server.

use serde::{Deserialize, Serialize};

/// Well above the largest JPEG that a phone writes.
pub const MAX_PHOTO_BYTES: usize = 50 << 20;

/// The reply to a question that an island sent.
#[derive(Debug, Serialize, Deserialize)]
pub struct Accepted {
    /// The page that shows the new turn.
    pub location: String,
    /// The new turn's position. It replaces any turns from there on.
    pub turn: usize,
    pub html: String,
}

/// The body of every failure that is not a page.
#[derive(Debug, Serialize, Deserialize)]
pub struct Refused {
    pub error: String,
}

/// The parts of a running turn that changed. A stream of these starts with every part, so reconnecting loses nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Update {
    pub slots: Vec<Slot>,
    pub ended: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub name: String,
    /// One element, whose `data-slot` is `name`.
    pub html: String,
}
