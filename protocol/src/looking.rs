//! Looking at pictures. Whatever a model saw is machine-read: it is shown as such, and never stands for the catalogue.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{PictureHash, RecordRef, Region};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum LookTask {
    Answer {
        question: String,
    },
    /// A short alt text, or a detailed description.
    Caption {
        #[serde(default)]
        detailed: bool,
    },
    Read,
    /// Locates the named things, or without names the prominent ones.
    Detect {
        #[serde(default)]
        names: Vec<String>,
    },
}

/// What to do with a picture.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Look {
    #[serde(flatten)]
    pub task: LookTask,
    /// The part to look at.
    #[serde(default)]
    pub crop: Option<Region>,
    /// Look closer, and say what is seen there, rather than repeat the first answer.
    #[serde(default)]
    pub again: bool,
}

/// What a model saw.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Sight {
    /// `None` for a visitor's photo.
    pub record: Option<RecordRef>,
    pub picture: PictureHash,
    /// As it was carried out: on looking again, `crop` is the closer part that was chosen.
    pub look: Look,
    /// The answer, the caption, the lines read or the names found. Empty if there was nothing to read or find.
    pub text: String,
    /// On looking again, a caption of the closer part.
    pub closer: Option<String>,
    /// In fractions of the whole picture, also when a part was looked at.
    pub boxes: Vec<Located>,
    /// The boxes only show roughly where to look.
    pub approximate: bool,
    /// The text is in English because the model knows nothing else, and the visitor may not have wanted that.
    pub english_only: bool,
    /// For people to read.
    pub model: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Located {
    pub name: String,
    pub region: Region,
}

/// Two to five records side by side.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Comparison {
    pub records: Vec<RecordRef>,
    /// The one that looks least like the rest, if three or more have pictures and one stands out.
    pub odd_one_out: Option<RecordRef>,
}
