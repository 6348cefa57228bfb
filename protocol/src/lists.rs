//! Lists of saved records. They hold references, which are looked up again whenever they are shown.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ChatId, LinkKey, ListId, RecordRef};

/// In characters.
pub const MAX_LIST_TITLE: usize = 200;
/// In characters.
pub const MAX_LIST_NOTE: usize = 1_000;
pub const MAX_LIST_ENTRIES: usize = 1_000;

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

impl From<RecordRef> for ListEntry {
    fn from(record: RecordRef) -> Self {
        Self { record, note: String::new() }
    }
}

impl List {
    pub fn summary(&self) -> ListSummary {
        let records = self.entries.len() as u64;
        ListSummary { id: self.id.clone(), title: self.title.clone(), updated: self.updated, records }
    }
}

/// Names a change. Later changes have higher numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct ChangeNumber(pub i64);

/// Something that was done to a list, and can be undone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ListChange {
    pub number: ChangeNumber,
    pub list: ListId,
    /// The list's, afterwards.
    pub title: String,
    pub kind: ListChangeKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListChangeKind {
    Created,
    Added,
    Removed,
    Annotated,
    Ordered,
    Renamed,
    Deleted,
}

/// A read-only link, as its owner knows it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Share {
    pub key: LinkKey,
    pub of: ShareSource,
    pub title: String,
    /// Seconds since 1970.
    pub updated: i64,
    /// Until then it is a preview, which only its owner can open.
    pub published: bool,
    pub personal: Personal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShareSource {
    List(ListId),
    Chat(ChatId),
}

/// What a link does with the notes of its list, or the photos of its chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Personal {
    /// There are none.
    Absent,
    LeftOut,
    Included,
}
