//! Lessons: [`gather`] finds the objects, [`Brief::draft`] makes a plan of them, [`revise`] changes it, and [`show`]
//! words it for a reader. Nothing here stores anything.

mod draft;
mod gather;
mod label;
mod revise;
mod show;

use std::collections::HashMap;

use collex_catalog::{CatalogError, Content, Scope};
use collex_pictures::PictureStore;
use collex_protocol::{PictureHash, Record, RecordRef, Shelf};
use collex_search::{Search, SearchError};
pub use draft::{Brief, scale};
pub use gather::gather;
use itertools::Itertools;
pub(crate) use label::exhibit;
pub use revise::revise;
pub use show::show;

/// How many records a lesson and its quiz can draw on.
const MAX_AT_HAND: usize = 80;

/// Gives a message of the pages, from a language's tag, the message's id and its arguments.
pub type Phrasebook = fn(&str, &str, &[(&str, &str)]) -> String;

/// Each message is a clause that is safe to show, up to `Search`.
#[derive(Debug, thiserror::Error)]
pub enum LessonError {
    #[error("{0}")]
    Invalid(String),
    #[error("a lesson needs a topic")]
    NoTopic,
    #[error("nothing with a picture in the catalogue clearly fits this topic, so no lesson was made")]
    NothingFits,
    #[error("a lesson needs at least one object with a picture")]
    NoPictures,
    #[error("these objects allow no further question with exactly one right answer")]
    NoOtherQuestion,
    #[error("there are too many lessons; one has to be deleted first")]
    TooMany,
    #[error("there is no such question")]
    NoSuchQuestion,
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

/// The records that a lesson can be made of, as one caller sees them.
pub struct Materials {
    pub shelf: Shelf,
    /// Those that are on the shelf and have a picture, in the order given.
    pub at_hand: Vec<RecordRef>,
    pub looks: Looks,
    pub pictures: PictureStore,
}

impl Materials {
    pub async fn load(search: &Search, scope: &Scope, records: Vec<RecordRef>) -> Result<Self, LessonError> {
        let (scope, mut at_hand) = (scope.clone(), records.into_iter().unique().collect_vec());
        let wanted = at_hand.clone();
        let shelf = search.catalog().run(move |catalog| catalog.shelf(&scope, &wanted)).await?;
        at_hand.retain(|record| shelf.records.get(record).is_some_and(|record| !record.pictures.is_empty()));
        at_hand.truncate(MAX_AT_HAND);
        let pictures = at_hand.iter().filter_map(|record| first_picture(&shelf.records[record])).collect();
        let looks = Looks::of(search, pictures).await?;
        Ok(Self { shelf, at_hand, looks, pictures: search.catalog().pictures().clone() })
    }
}

/// The vectors of pictures, as far as they have any. No model is run for them.
#[derive(Default)]
pub struct Looks(pub HashMap<PictureHash, Vec<f32>>);

impl Looks {
    async fn of(search: &Search, pictures: Vec<PictureHash>) -> Result<Self, LessonError> {
        let Ok(model) = search.embedder().identity().await else { return Ok(Self::default()) };
        let contents = pictures.iter().cloned().map(Content::Picture).collect_vec();
        let vectors = search.catalog().run(move |catalog| catalog.vectors_of(&model, &contents)).await?;
        Ok(Self(pictures.into_iter().zip(vectors).filter_map(|(hash, vector)| Some((hash, vector?))).collect()))
    }

    /// The cosine of two records' first pictures, where it is known.
    pub(crate) fn likeness(&self, one: &Record, other: &Record) -> Option<f32> {
        let (one, other) = (&one.pictures.first()?.hash, &other.pictures.first()?.hash);
        if one == other {
            return Some(1.0);
        }
        Some(collex_search::dot(self.0.get(one)?, self.0.get(other)?))
    }
}

/// A lesson shows each record by its first picture, which is the one that a source leads with.
pub(crate) fn first_picture(record: &Record) -> Option<PictureHash> {
    record.pictures.first().map(|picture| picture.hash.clone())
}

/// The lesson's language.
#[derive(Clone, Copy)]
pub(crate) struct Speech<'a> {
    pub language: &'a str,
    pub phrasebook: Phrasebook,
}

impl Speech<'_> {
    pub fn say(self, id: &str, arguments: &[(&str, &str)]) -> String {
        (self.phrasebook)(self.language, id, arguments)
    }
}
