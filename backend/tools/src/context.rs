//! Who is calling, and what their handles stand for.

use std::{collections::HashMap, sync::Arc};

use bytes::Bytes;
use collex_catalog::Scope;
use collex_models::vision::VisionModel;
use collex_pictures::{PictureSize, PictureStore};
use collex_protocol::{CollectionName, Handles, Outcome, PictureHash, Record, RecordRef, Sight, Turn};
use collex_search::{Likeness, Search};
use collex_visitors::{VisitorId, Visitors};
use itertools::Itertools;

use crate::{Eyes, ToolError};

pub struct Context {
    pub search: Search,
    pub scope: Scope,
    pub handles: Handles,
    pub uploads: PictureStore,
    /// Outside a chat, the file of the one photo, which is not among the uploads.
    pub given: Option<Bytes>,
    /// Absent where the caller has no lists of their own, as over MCP.
    pub keeper: Option<Keeper>,
    pub(crate) eyes: Eyes,
    /// What has been seen in this chat, in order.
    pub(crate) sights: Vec<Sight>,
    /// The picture by which a search in this chat last found each record.
    pub(crate) matched: HashMap<RecordRef, PictureHash>,
}

/// The visitor for whom lists and lessons are kept.
#[derive(Clone)]
pub struct Keeper {
    pub visitors: Visitors,
    pub visitor: VisitorId,
    /// The visitor's, as a tag. A lesson is in it unless another is asked for.
    pub language: &'static str,
    /// In that language, the title of a list that they have not named.
    pub untitled: String,
}

/// Models also write handles as they do in answers.
fn bare(handle: &str) -> &str {
    handle.trim().trim_matches(['[', ']'])
}

impl Context {
    pub fn new(search: Search, scope: Scope, uploads: PictureStore, eyes: Eyes, turns: &[Turn]) -> Self {
        let searches = turns.iter().flat_map(Turn::outcomes).filter(|it| matches!(it, Outcome::Records { .. }));
        let matched = searches.flat_map(Outcome::records).filter_map(|it| Some((it.record, it.picture?))).collect();
        let sights = turns.iter().flat_map(Turn::sights).cloned().collect();
        Self { search, scope, handles: Handles::of(turns), uploads, given: None, keeper: None, eyes, sights, matched }
    }

    /// The model that would look at a picture now.
    pub fn vision_model(&self) -> Option<&Arc<dyn VisionModel>> {
        self.eyes.model().ok()
    }

    pub(crate) fn photo(&self, handle: &str) -> Option<&PictureHash> {
        self.handles.photos.get(bare(handle))
    }

    pub(crate) fn record(&self, handle: &str) -> Result<RecordRef, ToolError> {
        let unknown = || ToolError::Mistake("that is not the handle of a record in this chat; search first".into());
        self.handles.records.get(bare(handle)).cloned().ok_or_else(unknown)
    }

    pub(crate) async fn open(&self, handle: &str) -> Result<Record, ToolError> {
        let (scope, wanted) = (self.scope.clone(), self.record(handle)?);
        let record = self.search.catalog().run(move |catalog| catalog.record(&scope, &wanted)).await?;
        record.ok_or_else(|| ToolError::Mistake("that record is no longer in the catalogue".into()))
    }

    pub(crate) async fn likeness(&self, handle: &str) -> Result<Likeness, ToolError> {
        let Some(photo) = self.photo(handle) else {
            return self.record(handle).map(Likeness::Record);
        };
        if let Some(file) = &self.given {
            return Ok(Likeness::Photo(file.clone()));
        }
        let file = tokio::fs::read(self.uploads.path(photo, PictureSize::Full)).await;
        let gone = |_| ToolError::Mistake("that photo is no longer there; ask for it again".into());
        Ok(Likeness::Photo(file.map_err(gone)?.into()))
    }

    /// By handle, name or title, or by the handle of one of its records.
    pub(crate) async fn collection(&self, given: &str) -> Result<CollectionName, ToolError> {
        let scope = self.scope.clone();
        let listing = self.search.catalog().run(move |catalog| catalog.listing(&scope)).await?;
        let mut collections = listing.iter().map(|listed| &listed.collection);
        let of_record = self.handles.records.get(bare(given)).map(|record| &record.collection);
        let wanted = self.handles.collections.get(bare(given)).or(of_record).map_or(given, CollectionName::as_str);
        let same = |text: &str| text.to_lowercase() == wanted.trim().to_lowercase();
        let found = (collections.clone().find(|collection| collection.name.as_str() == wanted))
            .or_else(|| collections.find(|collection| same(collection.name.as_str()) || same(&collection.title)));
        found.map(|collection| collection.name.clone()).ok_or_else(|| {
            let names = listing.iter().take(50).map(|listed| &listed.collection.name).join(", ");
            ToolError::Mistake(format!("there is no such collection; there are: {names}"))
        })
    }

    pub(crate) async fn within(&self, given: Option<String>) -> Result<Option<CollectionName>, ToolError> {
        match given {
            Some(given) => self.collection(&given).await.map(Some),
            None => Ok(None),
        }
    }
}
