//! What the server and the islands say to each other. All HTML in it is rendered by the server.

use serde::{Deserialize, Serialize};

/// Well above the largest JPEG that a phone writes.
pub const MAX_PHOTO_BYTES: usize = 50 << 20;

/// Of a question about a picture, or the names of things to find in it.
pub const MAX_LOOK_CHARACTERS: usize = 500;

/// A part of a picture as forms have it: in percent.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const FIELDS: [&str; 4] = ["left", "top", "width", "height"];

    /// `None` if all are blank. Otherwise it reaches the picture's edge where one is blank, and never goes beyond.
    pub fn from_fields(fields: [Option<f32>; 4]) -> Option<Self> {
        let [left, top, width, height] = fields;
        let (left, top) = (left.unwrap_or(0.0), top.unwrap_or(0.0));
        let reach = |start: f32, length: Option<f32>| length.unwrap_or(100.0).min(100.0 - start);
        let area = Self { left, top, width: reach(left, width), height: reach(top, height) };
        fields.iter().any(Option::is_some).then_some(area)
    }

    pub fn fields(self) -> [(&'static str, String); 4] {
        let values = [self.left, self.top, self.width, self.height];
        std::array::from_fn(|at| (Self::FIELDS[at], ((values[at] * 10.0).round() / 10.0).to_string()))
    }

    /// SVG paths in a square of 100: all that lies around it, and its edge.
    pub fn paths(self) -> [String; 2] {
        let Self { left, top, width, height } = self;
        let edge = format!("M{left} {top}h{width}v{height}H{left}z");
        [format!("M0 0H100V100H0z{edge}"), edge]
    }
}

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

/// The parts of a running turn or a look that changed. A stream starts with every part, so reconnecting loses nothing.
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
