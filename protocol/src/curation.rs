//! What a curator has decided. It is kept apart from what a source says, so it survives every import.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{PictureHash, RecordId};

/// Of a collection. `None` leaves the source's word standing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Curation {
    pub hidden: bool,
    pub title: Option<String>,
    pub description: Option<String>,
    pub contacts: Option<Vec<String>>,
    pub card_fields: Option<Vec<String>>,
    /// Whether a field is private, by name. An import adds those that look it, and never changes an entry.
    pub private: BTreeMap<String, bool>,
}

impl Curation {
    pub fn is_private(&self, field: &str) -> bool {
        self.private.get(field) == Some(&true)
    }
}

/// Of a record.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Correction {
    pub hidden: bool,
    pub title: Option<String>,
    /// These replace the source's values of the named fields. No values blank a field.
    pub values: BTreeMap<String, Vec<String>>,
}

/// What a curator may want to mend in a collection.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Quality {
    /// By kind, then in the order of import.
    pub flaws: Vec<Flaw>,
    /// Pictures that were not compared by look, mostly because they have no vector yet.
    pub uncompared: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub id: RecordId,
    pub title: String,
    /// Why a picture is broken, the address of one that is still to be fetched, or the date as it is written.
    pub detail: String,
    /// The picture that has a twin.
    pub picture: Option<PictureHash>,
    pub twin: Option<Twin>,
}

/// An earlier record with the same picture, or one like it.
#[derive(Debug, Clone, PartialEq)]
pub struct Twin {
    pub id: RecordId,
    pub title: String,
    pub picture: PictureHash,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlawKind {
    BrokenPicture,
    NoPicture,
    SamePicture,
    AlikePicture,
    NoTitle,
    UnreadDate,
}

impl FlawKind {
    pub const ALL: [Self; 6] =
        [Self::BrokenPicture, Self::NoPicture, Self::SamePicture, Self::AlikePicture, Self::NoTitle, Self::UnreadDate];

    pub fn name(self) -> &'static str {
        match self {
            Self::BrokenPicture => "broken-picture",
            Self::NoPicture => "no-picture",
            Self::SamePicture => "same-picture",
            Self::AlikePicture => "alike-picture",
            Self::NoTitle => "no-title",
            Self::UnreadDate => "unread-date",
        }
    }
}
