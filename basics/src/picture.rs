//! A picture, and a part of one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::PictureHash;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Picture {
    pub hash: PictureHash,
    /// Of the upright picture, in pixels.
    pub width: u32,
    pub height: u32,
    /// The source's.
    pub caption: Option<String>,
    #[serde(default, skip_serializing_if = "MachineRead::is_empty")]
    pub machine_read: MachineRead,
}

impl Picture {
    pub fn new(hash: PictureHash, width: u32, height: u32) -> Self {
        Self { hash, width, height, caption: None, machine_read: MachineRead::default() }
    }
}

/// What `collex enrich` read in a picture.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MachineRead {
    pub caption: Option<String>,
    pub text: Option<String>,
}

impl MachineRead {
    pub fn is_empty(&self) -> bool {
        self.caption.is_none() && self.text.is_none()
    }
}

/// In fractions of the upright picture.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Region {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Region {
    pub const WHOLE: Self = Self { x: 0.0, y: 0.0, width: 1.0, height: 1.0 };

    /// Whether it has a size and lies within the picture, give or take rounding.
    pub fn is_in_picture(self) -> bool {
        let fits = |start: f32, length: f32| (0.0..1.0).contains(&start) && length > 0.0 && start + length <= 1.001;
        fits(self.x, self.width) && fits(self.y, self.height)
    }

    /// `inner`, which is in fractions of this region, in fractions of the picture.
    pub fn part(self, inner: Self) -> Self {
        let (x, y) = (self.x + inner.x * self.width, self.y + inner.y * self.height);
        Self { x, y, width: inner.width * self.width, height: inner.height * self.height }
    }

    /// The area that they share.
    pub fn overlap(self, other: Self) -> f32 {
        let across = self.right().min(other.right()) - self.x.max(other.x);
        across.max(0.0) * (self.bottom().min(other.bottom()) - self.y.max(other.y)).max(0.0)
    }

    fn right(self) -> f32 {
        self.x + self.width
    }

    fn bottom(self) -> f32 {
        self.y + self.height
    }
}
