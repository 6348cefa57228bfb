//! Searches and their results, as the command line and REST give them.

use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{CollectionName, Condition, Facet, Found, Picture, PictureHash, Record, RecordId, RecordRef, Region};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct SearchRequest {
    /// Words, a catalogue number or a description. Without it or a picture, records are listed.
    pub q: Option<String>,
    /// `both` (the default) joins `words` and `looks`; `titles` compares the meaning of titles.
    pub mode: Option<SearchMode>,
    /// A detail that counts as much as all the rest towards the look.
    pub focus: Option<String>,
    /// A collection's name.
    pub collection: Option<CollectionName>,
    /// 20 by default, and at most 2,000.
    pub limit: Option<usize>,
    /// How many hits to pass over; at most 100,000.
    pub offset: Option<usize>,
    /// Conditions, such as `date<1900`, `culture=Etruscan` or `height>=10 cm`.
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// A field, after a minus to descend.
    pub sort: Option<String>,
    /// Also count the results by collection, decade, maker and more.
    pub facets: Option<bool>,
    /// Records, as `collection/id`, that the results should resemble.
    pub like: Vec<RecordPath>,
    /// Records that they should not resemble.
    pub unlike: Vec<RecordPath>,
    /// `x,y,width,height` in fractions: the part of the photo, or else of the first liked record, that counts.
    pub crop: Option<Crop>,
    /// The picture that stands for the first liked record, if not its first.
    pub picture: Option<PictureHash>,
}

impl SearchRequest {
    pub fn query_string(&self) -> String {
        serde_html_form::to_string(self).expect("a request is flat")
    }
}

/// A record, written `collection/id`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String)]
pub struct RecordPath(pub RecordRef);

/// A region, written `x,y,width,height`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String)]
pub struct Crop(pub Region);

#[derive(Debug, thiserror::Error)]
#[error("it should be written {0}")]
pub struct Miswritten(&'static str);

impl TryFrom<String> for RecordPath {
    type Error = Miswritten;

    fn try_from(text: String) -> Result<Self, Miswritten> {
        let read = |(collection, id): (&str, &str)| {
            let collection = collection.replace("%2F", "/").replace("%25", "%");
            Some(Self(RecordRef { collection: collection.parse().ok()?, id: id.parse().ok()? }))
        };
        text.split_once('/').and_then(read).ok_or(Miswritten("collection/id"))
    }
}

impl From<RecordPath> for String {
    fn from(RecordPath(record): RecordPath) -> Self {
        format!("{}/{}", record.collection.as_str().replace('%', "%25").replace('/', "%2F"), record.id)
    }
}

impl TryFrom<String> for Crop {
    type Error = Miswritten;

    fn try_from(text: String) -> Result<Self, Miswritten> {
        match text.split(',').map(|number| number.trim().parse()).collect::<Result<Vec<f32>, _>>().as_deref() {
            Ok(&[x, y, width, height]) if (Region { x, y, width, height }).is_in_picture() => {
                Ok(Self(Region { x, y, width, height }))
            }
            _ => Err(Miswritten("x,y,width,height in fractions of the picture, such as 0.25,0,0.5,0.5")),
        }
    }
}

impl From<Crop> for String {
    fn from(Crop(Region { x, y, width, height }): Crop) -> Self {
        format!("{x},{y},{width},{height}")
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SearchResults {
    /// How many records match the words; `None` when the hits are only look-alikes.
    pub total: Option<u64>,
    /// False when the hits are only the nearest things.
    pub confident: bool,
    /// Pictures and titles that a search by look could not yet see.
    pub awaiting_vectors: u64,
    /// Search by look was wanted but is not available just now, so only the words were used.
    pub words_only: bool,
    pub hits: Vec<Hit>,
    /// Empty unless they were asked for.
    pub facets: Vec<Facet>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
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
    pub matched: Matched,
}

/// Why a record was found.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Matched {
    /// The text is its whole title or one of its identifiers.
    pub exact: bool,
    /// The names of the fields that have some of the words, with `title` and `id` among them.
    pub fields: Vec<String>,
    /// Its picture shows the thing, or is like the example.
    pub look: bool,
}

/// A record in another collection that is kin to a given one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Connection {
    pub found: Found,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    Look,
    /// The label and value of a maker, subject, culture or place, as the given record has them.
    Shares {
        label: String,
        value: String,
    },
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
            matched: Matched::default(),
        }
    }
}
