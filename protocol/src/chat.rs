//! A chat is a log of [`Event`]s. They hold references, never copies of records, and this JSON is what is stored.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    ChatId, CollectionName, Comparison, Connection, Count, Hit, LessonId, ListId, PictureHash, RecordRef, Region,
    Sight, Statistics,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Opens a turn.
    Asked(Question),
    /// The turn's place in the line for a model: 1 is next, and 0 ends the wait.
    Waiting {
        position: u32,
    },
    /// This model answers from here on, because the day's tokens for the one that was asked are used up.
    Switched {
        model: String,
    },
    /// A piece of the answer that has passed the check.
    Said {
        part: Part,
    },
    Called {
        calls: Vec<ToolCall>,
    },
    /// `call` is a position in the latest `Called`.
    Returned {
        call: usize,
        outcome: Outcome,
    },
    /// Questions that could come next, in the language of the answer.
    Suggested {
        follow_ups: Vec<String>,
    },
    /// What one request to the model cost.
    Used {
        tokens: Tokens,
    },
    /// A sentence failed the check, and was mended or else withheld. The sentence itself is never logged.
    Doubted {
        mended: bool,
    },
    Ended {
        end: End,
    },
}

/// How many sentences of a turn failed the check, by what became of them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Doubted {
    pub mended: u32,
    pub withheld: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tokens {
    pub read: u64,
    pub written: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Question {
    pub text: String,
    pub photo: Option<PictureHash>,
    /// A [`ModelInfo::name`](crate::ModelInfo::name).
    pub model: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// Whatever the model sent; text that was not JSON is kept as a string.
    pub arguments: serde_json::Value,
    /// Opaque data that the provider wants back with this call. Never shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub provider_data: Option<serde_json::Value>,
}

/// A tool as a model is told of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// A JSON schema of an object, in the subset that every provider accepts.
    pub parameters: serde_json::Value,
}

/// What a tool returned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    Statistics(Statistics),
    /// A list or a search of collections; `total` counts all that match, also those left off. Where it is 0, any
    /// that are given are only the nearest.
    Collections {
        collections: Vec<CollectionName>,
        total: u64,
    },
    /// One collection in full.
    Collection {
        collection: CollectionName,
    },
    /// One page of records. `total` is exact, and `None` for look-alikes.
    Records {
        records: Vec<Found>,
        total: Option<u64>,
        fit: Fit,
    },
    /// One record in full.
    Record {
        record: RecordRef,
    },
    Count(Count),
    /// A record's kin in other collections.
    Connections {
        connections: Vec<Connection>,
    },
    Ideas {
        ideas: Vec<Idea>,
    },
    Seen(Box<Sight>),
    Compared(Comparison),
    /// These records are now on one of the visitor's lists.
    Saved {
        list: ListId,
        title: String,
        records: Vec<RecordRef>,
    },
    /// A new lesson of the visitor's, with the objects that were gathered into a list for it.
    Lesson {
        lesson: LessonId,
        list: ListId,
        topic: String,
        age: u8,
        minutes: u16,
        records: Vec<Found>,
    },
    /// Worded for the model, so that it can correct itself.
    Failed {
        message: String,
    },
}

/// How well a page of records answers what was asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    /// They match the words or clearly show the thing.
    Matches,
    /// They look like the given record or photo.
    Similar,
    /// The first is very likely the object in the photo; the rest are similar.
    SameObject,
    /// Nothing fits; these are only the nearest things.
    Nearest,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Found {
    pub record: RecordRef,
    /// The picture that matched, if the match was by look.
    pub picture: Option<PictureHash>,
    /// Where in that picture the focus is.
    pub region: Option<Region>,
}

impl From<RecordRef> for Found {
    fn from(record: RecordRef) -> Self {
        Self { record, picture: None, region: None }
    }
}

/// A theme that the catalogue can back up. Choosing it asks to be shown `theme`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Idea {
    /// A title or field value, as written in the catalogue.
    pub theme: String,
    /// How many records a count of the theme gives.
    pub records: u64,
    pub example: Found,
}

/// A piece of an answer. The parts of a turn are read end to end, like words of a sentence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Part {
    /// The model's own words, in Markdown that may continue in the next part.
    Text { text: String },
    /// Reads as the record's title, and links to it.
    Record { record: RecordRef },
    /// Reads as the field's values.
    Field { record: RecordRef, name: String },
    /// Reads as these words of a field, for as long as the field holds them.
    Quote { record: RecordRef, name: String, text: String },
    /// Reads as nothing, and links to the field that backs the words before it.
    Cite { record: RecordRef, name: String },
    /// Reads as what a model saw, marked as machine-read.
    Seen { sight: Box<Sight> },
    /// The model's general knowledge, in Markdown. It is shown apart from what the catalogue says.
    General { text: String },
    /// The server's own plain words, such as that a sentence was withheld.
    Notice { text: String },
    /// Reads as the collection's title, and links to it.
    Collection { collection: CollectionName },
    /// Reads as that text of the collection.
    About { collection: CollectionName, topic: CollectionTopic },
    /// A number that a tool counted.
    Count { count: u64 },
    /// Reads as the theme, and is a button that asks for it.
    Idea { idea: Idea },
    /// Stands where something failed the check.
    Withheld,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CollectionTopic {
    Description,
    Licence,
    Source,
    Contacts,
    Records,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum End {
    Answered,
    /// A bound on steps or time was reached; the answer is from what had been found by then.
    Limited,
    Stopped,
    /// `message` is plain and safe to show.
    Failed {
        message: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ChatSummary {
    pub id: ChatId,
    pub title: String,
    /// Seconds since 1970.
    pub updated: i64,
}

/// One finished turn, as `collex ask --json` prints it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Answer {
    pub chat: ChatId,
    pub text: String,
    pub cards: Vec<Hit>,
    pub tools: Vec<ToolUse>,
    pub collections: Vec<CollectionName>,
    pub ideas: Vec<String>,
    pub sights: Vec<Sight>,
    /// The lists that it saved records to.
    pub lists: Vec<ListId>,
    /// The lessons that it made.
    pub lessons: Vec<LessonId>,
    /// The model that answered, which after the daily cap is not the one that was asked.
    pub model: String,
    pub follow_ups: Vec<String>,
    pub tokens: Tokens,
    pub doubted: Doubted,
    pub end: End,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolUse {
    pub name: String,
    pub arguments: serde_json::Value,
}
