//! Lists of saved records. They hold references, which are looked up again whenever they are shown.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ListId, RecordRef};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct List {
    pub id: ListId,
    pub title: String,
    /// Seconds since 1970.
    pub updated: i64,
    /// In the owner's order. A record appears once.
    pub entries: Vec<ListEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ListEntry {
    #[serde(flatten)]
    pub record: RecordRef,
    /// The owner's own words; often empty.
    #[serde(default)]
    pub note: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ListSummary {
    pub id: ListId,
    pub title: String,
    /// Seconds since 1970.
    pub updated: i64,
    pub records: u64,
}
