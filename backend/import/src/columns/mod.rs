//! What the columns of a source mean: `names` and `private` read a name, `survey` looks at the values, and `layout`
//! decides, with the curator's corrections.

mod layout;
pub(crate) mod names;
pub(crate) mod private;
mod survey;

use std::{fmt, str::FromStr};

use collex_protocol::FieldRole;
use itertools::Itertools;
pub(crate) use layout::{Layout, Notes, Wishes};
pub(crate) use names::plain;
use serde::{Deserialize, Serialize};
pub(crate) use survey::{MAX_COLUMNS, Survey};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// In lower case with underscores, as in `accession_no`.
    pub name: String,
    pub label: String,
    pub role: ColumnRole,
    pub private: bool,
    /// How many records have a value.
    pub filled: u64,
    pub samples: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum ColumnRole {
    Id,
    Title,
    Pictures,
    /// In the order of the pictures.
    Captions,
    Field(FieldRole),
}

impl ColumnRole {
    pub const ALL: [Self; 17] = [
        Self::Id,
        Self::Title,
        Self::Pictures,
        Self::Captions,
        Self::Field(FieldRole::CatalogueNumber),
        Self::Field(FieldRole::Maker),
        Self::Field(FieldRole::Date),
        Self::Field(FieldRole::Culture),
        Self::Field(FieldRole::Place),
        Self::Field(FieldRole::Material),
        Self::Field(FieldRole::Size),
        Self::Field(FieldRole::Subject),
        Self::Field(FieldRole::Description),
        Self::Field(FieldRole::Identifier),
        Self::Field(FieldRole::Rights),
        Self::Field(FieldRole::Link),
        Self::Field(FieldRole::Other),
    ];

    /// Whether only one column can have it.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Id | Self::Title | Self::Field(FieldRole::CatalogueNumber))
    }
}

impl fmt::Display for ColumnRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(role) => f.pad(&plain(&format!("{role:?}"))),
            own => f.pad(&plain(&format!("{own:?}"))),
        }
    }
}

impl FromStr for ColumnRole {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|role| role.to_string() == plain(text));
        known.ok_or_else(|| format!("\"{text}\" is no role; the roles are {}", Self::ALL.iter().join(", ")))
    }
}

impl TryFrom<String> for ColumnRole {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<ColumnRole> for String {
    fn from(role: ColumnRole) -> Self {
        role.to_string()
    }
}
