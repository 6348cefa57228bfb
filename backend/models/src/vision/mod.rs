//! Vision models behind one seam, [`VisionModel`]: `built_in` runs in this program, and
//! [`RemoteVision`](crate::RemoteVision) is any OpenAI-compatible model.
//!
//! A model is given pixels and never a file, so no metadata can reach it. `question` works out what kind of answer is
//! wanted, and `boxes` reads each family's way of pointing.

pub(crate) mod boxes;
mod built_in;
mod question;
mod tidy;

use std::sync::Arc;

use async_trait::async_trait;
pub use built_in::{BuiltInVision, DEFAULT_BUILT_IN_VISION_MODEL};
pub use collex_inference::Priority;
use collex_pictures::RgbImage;
use collex_protocol::{Located, ModelInfo, ModelStatus};
pub use question::{Aids, Enquiry, Form, Kind, is_english};

use crate::{Allowance, ModelError};

/// The most things that are named or boxed in one picture.
pub const MOST_THINGS: usize = 12;

/// Stands in a reading for text that could not be made out.
pub const ILLEGIBLE: &str = "[?]";

/// A picture, or a part of one, as it is put before a model.
#[derive(Debug, Clone)]
pub struct Shown {
    pub pixels: Arc<RgbImage>,
    /// For a model that shares this program's cores.
    pub priority: Priority,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Detected {
    /// In fractions of what was shown.
    Boxes { boxes: Vec<Located>, approximate: bool },
    /// The model sees these, but cannot say where.
    Names(Vec<String>),
}

/// Dropping a call's future halts the model. `hints` are lines from the catalogue, such as "Date: 1890".
#[async_trait]
pub trait VisionModel: Send + Sync {
    fn info(&self) -> ModelInfo;

    /// Progress of a model that runs in this program.
    fn status(&self) -> Option<ModelStatus> {
        None
    }

    /// A paid model counts its tokens against this from now on.
    fn charge_to(&self, _: &Allowance) {}

    /// Whether it is a paid model, and the day's tokens are used up.
    fn is_spent(&self) -> bool {
        false
    }

    /// Downloads and loads what the model needs.
    async fn prepare(&self) -> Result<(), ModelError> {
        Ok(())
    }

    /// Whether it must be asked in English.
    fn english_only(&self) -> bool {
        false
    }

    /// The aids that its questions of this kind get.
    fn aids(&self, _: Kind) -> Aids {
        Aids::ALL
    }

    /// Without a picture it can only guess, which is an evaluation's floor.
    async fn answer(&self, picture: Option<&Shown>, enquiry: &Enquiry) -> Result<String, ModelError>;

    async fn caption(&self, picture: &Shown, detailed: bool, hints: &[String]) -> Result<String, ModelError>;

    /// Empty if there is no text.
    async fn read(&self, picture: &Shown) -> Result<String, ModelError>;

    /// Those of `names` that are there, or without names the prominent things.
    async fn detect(&self, picture: &Shown, names: &[String]) -> Result<Detected, ModelError>;
}

/// Whatever puts a visitor's words into English for a model that knows nothing else.
#[async_trait]
pub trait Interpreter: Send + Sync {
    /// English comes back as it is.
    async fn in_english(&self, text: &str) -> Result<String, ModelError>;
}
