//! What can be asked of a search, and what comes back.

use bytes::Bytes;
use collex_catalog::{RecordKey, Scope};
use collex_protocol::{
    CollectionName, Fit, Hit, PictureHash, Record, RecordRef, SearchMode, SearchRequest, SearchResults,
};

use crate::{Result, Search, SearchError};

const DEFAULT_LIMIT: usize = 20;
const MAX_LIMIT: usize = 2_000;
const MAX_OFFSET: usize = 100_000;
const MAX_CHARACTERS: usize = 10_000;

/// With neither `text` nor `like`, it lists records in the order of import.
#[derive(Debug, Clone)]
pub struct Query {
    pub text: Option<String>,
    /// The visitor's own sentence, where `text` is a model's rewrite of it. It counts towards the look.
    pub asked: Option<String>,
    /// A detail that counts as much as all the rest towards the look.
    pub focus: Option<String>,
    pub like: Option<Likeness>,
    pub mode: SearchMode,
    pub collection: Option<CollectionName>,
    pub limit: usize,
    pub offset: usize,
}

#[derive(Debug, Clone)]
pub enum Likeness {
    /// A picture file.
    Photo(Bytes),
    /// A record, which is itself left out of the results.
    Record(RecordRef),
}

#[derive(Debug, Clone)]
pub struct Results {
    /// How many records have all the words; `None` when the matches are only look-alikes.
    pub total: Option<u64>,
    pub fit: Fit,
    /// Pictures and titles that the search by look could not yet see.
    pub awaiting_vectors: u64,
    pub matches: Vec<Match>,
}

#[derive(Debug, Clone)]
pub struct Match {
    pub(crate) key: RecordKey,
    pub record: Record,
    /// The picture that matched best, if looks played a part.
    pub picture: Option<PictureHash>,
    /// It only fills up the page. Such records come last.
    pub nearest: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            text: None,
            asked: None,
            focus: None,
            like: None,
            mode: SearchMode::default(),
            collection: None,
            limit: DEFAULT_LIMIT,
            offset: 0,
        }
    }
}

impl Query {
    /// Blank texts become `None`, and anything past a limit is refused.
    pub(crate) fn checked(mut self) -> Result<Self> {
        let refuse = |why: String| Err(SearchError::Invalid(why));
        for text in [&mut self.text, &mut self.asked, &mut self.focus] {
            *text = text.take().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
            if text.as_ref().is_some_and(|text| text.chars().count() > MAX_CHARACTERS) {
                return refuse(format!("a search can have at most {MAX_CHARACTERS} characters"));
            }
        }
        if self.text.is_none() && self.like.is_none() {
            self.text = self.focus.take();
        }
        if self.limit > MAX_LIMIT || self.offset > MAX_OFFSET {
            return refuse(format!("the limit can be at most {MAX_LIMIT}, and the offset at most {MAX_OFFSET}"));
        }
        if self.mode == SearchMode::Words && self.like.is_some() {
            return refuse("a picture cannot be searched for by words; use the mode looks or both".into());
        }
        Ok(self)
    }
}

impl Search {
    /// A search as REST and the command line put it.
    pub async fn respond(&self, scope: &Scope, request: SearchRequest, photo: Option<Bytes>) -> Result<SearchResults> {
        let query = Query {
            text: request.q,
            asked: None,
            focus: request.focus,
            like: photo.map(Likeness::Photo),
            mode: request.mode.unwrap_or_default(),
            collection: request.collection,
            limit: request.limit.unwrap_or(DEFAULT_LIMIT),
            offset: request.offset.unwrap_or(0),
        };
        let results = self.find(scope, query).await?;
        let hit = |found: &Match| Hit { nearest: found.nearest, ..found.record.hit(found.picture.as_ref()) };
        Ok(SearchResults {
            total: results.total,
            confident: results.fit != Fit::Nearest,
            awaiting_vectors: results.awaiting_vectors,
            hits: results.matches.iter().map(hit).collect(),
        })
    }
}
