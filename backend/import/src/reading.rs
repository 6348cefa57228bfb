//! What every reader yields. A reader only says what its source says, and the pipeline does the rest.

use std::{collections::BTreeMap, ops::ControlFlow, path::PathBuf};

use collex_catalog::TranslatedValue;
use collex_protocol::{CollectionName, FieldInfo, Translation};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::Problem;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// A file or a folder. By the time a reader sees it, an archive has been unpacked.
    Path(PathBuf),
    Address(Url),
}

impl Input {
    /// What a person means by this: a web address, or else a path.
    pub fn typed(text: &str) -> Self {
        crate::web::address(text.trim()).map_or_else(|| Self::Path(text.into()), Self::Address)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    /// Opens the collection that the items after it belong to. It comes first.
    Collection(About),
    /// The label and role of a field, before its first value. Without this, they are guessed from its name.
    Field(FieldInfo),
    Record(SourceRecord),
    /// The source says that the record with this id is gone.
    Deleted(String),
    /// Something that did not become a record.
    Skipped(Problem),
    /// Worth telling, though no record was lost.
    Remark(Problem),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct About {
    /// Only where one source holds several collections. Otherwise it is named after the source.
    pub name: Option<CollectionName>,
    /// By language; `""` is the one shown by default.
    pub texts: BTreeMap<String, Translation>,
    pub licence: Option<String>,
    pub source: Option<String>,
    pub contacts: Vec<String>,
    /// How many records are to come, if that is known.
    pub records: Option<u64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceRecord {
    /// Where it stands, for messages.
    pub file: String,
    pub line: Option<u64>,
    pub id: Option<String>,
    pub title: Option<String>,
    /// Field name and value, as plain text.
    pub values: Vec<(String, String)>,
    pub translations: Vec<TranslatedValue>,
    pub pictures: Vec<SourcePicture>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SourcePicture {
    /// A web address, or a path relative to the source's folder.
    pub reference: String,
    pub caption: Option<String>,
}

/// Takes a reader's items, and breaks to make it stop.
pub type Sink<'a> = &'a mut dyn FnMut(Item) -> ControlFlow<()>;

/// Fetches documents, politely and within the limits on hosts and size. It blocks.
pub trait Web: Sync {
    /// The error says why not, in words for a curator.
    fn get(&self, address: &Url) -> Result<Vec<u8>, String>;
}
