//! What a curator has decided. It is kept apart from what a source says, so it survives every import.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Of a collection. `None` leaves the source's word standing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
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
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correction {
    pub hidden: bool,
    pub title: Option<String>,
    /// These replace the source's values of the named fields. No values blank a field.
    pub values: BTreeMap<String, Vec<String>>,
}
