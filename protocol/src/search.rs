//! Searches and their results, as the command line and REST give them.

use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{CollectionName, Picture, PictureHash, Record, RecordId};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SearchMode {
    /// BM25 over titles and all fields.
    Words,
    /// Compares the query with the records' pictures.
    Looks,
    /// Compares the query with the meaning of the records' titles.
    Titles,
    /// Words and looks together.
    #[default]
    Both,
}

#[derive(Debug, thiserror::Error)]
#[error("the mode must be words, looks, titles or both")]
pub struct UnknownMode;

impl FromStr for SearchMode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        serde_json::from_value(text.to_lowercase().into()).map_err(|_| UnknownMode)
    }
}

/// The query string of `/api/search`. Without text or a picture, it lists records.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchRequest {
    pub q: Option<String>,
    pub mode: Option<SearchMode>,
    pub focus: Option<String>,
    pub collection: Option<CollectionName>,
    pub limit: Option<usize>,
    pub offset: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SearchResults {
    /// How many records match the words; `None` when the hits are only look-alikes.
    pub total: Option<u64>,
    /// False when the hits are only the nearest things.
    pub confident: bool,
    /// Pictures and titles that a search by look could not yet see.
    pub awaiting_vectors: u64,
    pub hits: Vec<Hit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub collection: CollectionName,
    pub id: RecordId,
    pub title: String,
    pub fields: BTreeMap<String, Vec<String>>,
    pub region: Option<Region>,
    pub identifier: String,
    /// The picture that matched best, or else the first.
    pub picture: Option<Picture>,
    /// It does not match, and is only among the nearest things. Such hits come last.
    pub nearest: bool,
}

/// In fractions of the upright picture.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Record {
    /// The picture with this hash, or else the first.
    pub fn picture(&self, preferred: Option<&PictureHash>) -> Option<&Picture> {
        self.pictures.iter().find(|picture| Some(&picture.hash) == preferred).or(self.pictures.first())
    }

    pub fn hit(&self, matched: Option<&PictureHash>) -> Hit {
        Hit {
            collection: self.collection.clone(),
            id: self.id.clone(),
            title: self.title.clone(),
            fields: self.fields.iter().map(|field| (field.name.clone(), field.values.clone())).collect(),
            region: None,
            identifier: self.identifier().to_owned(),
            picture: self.picture(matched).cloned(),
            nearest: false,
        }
    }
}
