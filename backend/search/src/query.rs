//! What can be asked of a search, and what comes back.

use bytes::Bytes;
use collex_catalog::{RecordKey, Scope};
use collex_protocol::{
    CollectionName, Condition, Facet, Fit, Hit, Matched, PictureHash, Record, RecordRef, Region, SearchMode,
    SearchRequest, SearchResults,
};

use crate::{Result, Search, SearchError};

const DEFAULT_LIMIT: usize = 20;
const MAX_LIMIT: usize = 2_000;
const MAX_OFFSET: usize = 100_000;
const MAX_CHARACTERS: usize = 10_000;
const MAX_CONDITIONS: usize = 40;
const MAX_EXAMPLES: usize = 20;

/// With neither `text` nor `like`, it lists records in the order of import.
#[derive(Debug, Clone)]
pub struct Query {
    pub text: Option<String>,
    /// The visitor's own sentence, where `text` is a model's rewrite of it. It counts towards the look.
    pub asked: Option<String>,
    /// A detail that counts as much as all the rest towards the look.
    pub focus: Option<String>,
    /// At most one of them is a photo.
    pub like: Vec<Likeness>,
    pub unlike: Vec<RecordRef>,
    /// The part of the photo, or else of the first liked record's picture, that counts.
    pub crop: Option<Region>,
    /// The picture that stands for the first liked record, if not its first. A photo takes its place.
    pub picture: Option<PictureHash>,
    pub mode: SearchMode,
    pub collection: Option<CollectionName>,
    pub conditions: Vec<Condition>,
    /// A field as conditions name it, after a minus to descend. Without it, the best come first.
    pub sort: Option<String>,
    pub facets: bool,
    /// The matches are only a few suggestions: no next page has to agree with them, and a near miss does no harm.
    pub rough: bool,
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
    /// Search by look was wanted but is down, so only the words were used.
    pub words_only: bool,
    pub matches: Vec<Match>,
    /// Of all that have the words, or else of the look-alikes that fit.
    pub facets: Vec<Facet>,
}

#[derive(Debug, Clone)]
pub struct Match {
    pub(crate) key: RecordKey,
    pub record: Record,
    /// The picture that matched best, if looks played a part.
    pub picture: Option<PictureHash>,
    /// It only fills up the page. Such records come last.
    pub nearest: bool,
    /// Where in that picture the focus is.
    pub region: Option<Region>,
    pub matched: Matched,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            text: None,
            asked: None,
            focus: None,
            like: vec![],
            unlike: vec![],
            crop: None,
            picture: None,
            conditions: vec![],
            sort: None,
            facets: false,
            rough: false,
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
        for text in [&mut self.text, &mut self.asked, &mut self.focus, &mut self.sort] {
            *text = text.take().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
            if text.as_ref().is_some_and(|text| text.chars().count() > MAX_CHARACTERS) {
                return refuse(format!("a search can have at most {MAX_CHARACTERS} characters"));
            }
        }
        if self.lists() {
            self.text.clone_from(&self.focus);
        }
        if self.limit > MAX_LIMIT || self.offset > MAX_OFFSET {
            return refuse(format!("the limit can be at most {MAX_LIMIT}, and the offset at most {MAX_OFFSET}"));
        }
        if self.mode == SearchMode::Words && !self.like.is_empty() {
            return refuse("a picture cannot be searched for by words; use the mode looks or both".into());
        }
        let too_long = |condition: &Condition| condition.field.len() + condition.value.len() > MAX_CHARACTERS;
        if self.conditions.len() > MAX_CONDITIONS || self.conditions.iter().any(too_long) {
            return refuse(format!("a search can have at most {MAX_CONDITIONS} conditions of {MAX_CHARACTERS} bytes"));
        }
        if self.like.len() + self.unlike.len() > MAX_EXAMPLES {
            return refuse(format!("a search can have at most {MAX_EXAMPLES} examples"));
        }
        if self.crop.is_some() && self.like.is_empty() {
            return refuse("a crop needs a photo or a record to be cut from".into());
        }
        if !self.unlike.is_empty() && (self.lists() || self.mode == SearchMode::Words) {
            return refuse("\"unlike\" needs a search by look to steer: add words, a photo or a record".into());
        }
        Ok(self)
    }

    /// As REST, the Explore page and the command line put it.
    pub fn from_request(request: SearchRequest, photo: Option<Bytes>) -> Self {
        let records = request.like.into_iter().map(|path| Likeness::Record(path.0));
        Self {
            text: request.q,
            asked: None,
            focus: request.focus,
            like: photo.map(Likeness::Photo).into_iter().chain(records).collect(),
            unlike: request.unlike.into_iter().map(|path| path.0).collect(),
            crop: request.crop.map(|crop| crop.0),
            picture: request.picture,
            mode: request.mode.unwrap_or_default(),
            collection: request.collection,
            conditions: request.conditions,
            sort: request.sort,
            facets: request.facets.unwrap_or(false),
            rough: false,
            limit: request.limit.unwrap_or(DEFAULT_LIMIT),
            offset: request.offset.unwrap_or(0),
        }
    }

    /// There is nothing to rank by.
    pub(crate) fn lists(&self) -> bool {
        self.text.is_none() && self.like.is_empty()
    }

    pub(crate) fn has_look(&self) -> bool {
        self.mode != SearchMode::Words && !self.lists()
    }

    pub(crate) fn photo(&self) -> Option<&Bytes> {
        self.like.iter().find_map(|like| if let Likeness::Photo(file) = like { Some(file) } else { None })
    }
}

impl Search {
    /// A search as REST and the command line put it.
    pub async fn respond(&self, scope: &Scope, request: SearchRequest, photo: Option<Bytes>) -> Result<SearchResults> {
        let results = self.find(scope, Query::from_request(request, photo)).await?;
        let hit = |found: Match| Hit {
            nearest: found.nearest,
            region: found.region,
            matched: found.matched,
            ..found.record.hit(found.picture.as_ref())
        };
        Ok(SearchResults {
            total: results.total,
            confident: results.fit != Fit::Nearest,
            awaiting_vectors: results.awaiting_vectors,
            words_only: results.words_only,
            hits: results.matches.into_iter().map(hit).collect(),
            facets: results.facets,
        })
    }
}
