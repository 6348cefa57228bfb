//! Looking at pictures outside a chat, for pages and the API. It is the tools' own implementation.

use std::sync::Arc;

use collex_catalog::Scope;
use collex_models::{Provider, RemoteVision, stays_here};
use collex_protocol::{Comparison, Look, ModelInfo, PictureHash, RecordRef, Sight};
use collex_search::SearchError;
use collex_tools::{Eyes, LookError, Subject, VisionModels};

use crate::{Agent, AgentError, Caller, Result};

#[derive(Debug, Clone, PartialEq)]
pub enum LookAt {
    /// Without `picture`, the view that fits the task is chosen.
    Record { record: RecordRef, picture: Option<PictureHash> },
    /// A photo in one of the caller's chats.
    Upload(PictureHash),
}

impl Agent {
    /// Looks that are under way keep the model they began with.
    pub fn set_vision_models(&self, models: VisionModels) {
        let mut eyes = self.0.eyes.write();
        *eyes = eyes.clone().with_models(models);
    }

    /// `None` goes back to the built-in vision model.
    pub fn set_vision_provider(&self, provider: Option<Provider>) {
        let provider = provider.map(|provider| Arc::new(RemoteVision::new(provider)) as _);
        self.set_vision_models(VisionModels { provider, ..self.eyes().models().clone() });
    }

    /// For whoever may see everything, and has files of their own to look at.
    pub fn eyes(&self) -> Eyes {
        self.0.eyes.read().clone()
    }

    /// The model that looks at the catalogue's pictures; `None` if there is none.
    pub fn vision_model(&self) -> Option<ModelInfo> {
        self.eyes().model().ok().map(|model| model.info())
    }

    /// The model that would look at one of the caller's photos.
    pub async fn vision_model_for_upload(&self, caller: &Caller, photo: &PictureHash) -> Result<Option<ModelInfo>> {
        Ok(self.eyes_for_upload(caller, photo).await?.model().ok().map(|model| model.info()))
    }

    /// A photo from a local chat stays here, wherever it is looked at from.
    async fn eyes_for_upload(&self, caller: &Caller, photo: &PictureHash) -> Result<Eyes> {
        let (visitor, photo) = (caller.visitor.clone(), photo.clone());
        let given_to = self.0.visitors.run(move |visitors| visitors.models_given(&visitor, &photo)).await?;
        if given_to.is_empty() {
            return Err(AgentError::NotFound("photo"));
        }
        let went_out = self.models().iter().any(|model| given_to.contains(&model.name) && !stays_here(model));
        Ok(self.eyes().kept_local(!went_out))
    }

    pub async fn look(&self, caller: &Caller, at: LookAt, look: Look) -> Result<Sight> {
        let mut eyes = self.eyes();
        let subject = match at {
            LookAt::Record { record, picture } => {
                let scope = caller.scope.clone();
                let record = self.0.search.catalog().run(move |catalog| catalog.record(&scope, &record)).await?;
                let record = record.ok_or(AgentError::NotFound("record"))?;
                match picture {
                    Some(picture) => eyes.exactly(&record, &picture)?,
                    None => eyes.view(&record, &look.task, None, None).await?,
                }
            }
            LookAt::Upload(photo) => {
                eyes = self.eyes_for_upload(caller, &photo).await?;
                Subject::stored(self.0.visitors.uploads(), photo)
            }
        };
        // A curator sees private fields, which no model may.
        let subject = if caller.scope == Scope::Curator { subject.with_title_alone() } else { subject };
        let eyes = eyes.falling_back();
        let ticket = self.line_up_to_look(&caller.visitor, eyes.model()?.as_ref())?;
        ticket.seated().await;
        self.spend(caller).await?;
        Ok(eyes.look(subject, look, None).await?)
    }

    pub async fn compare(&self, caller: &Caller, records: Vec<RecordRef>) -> Result<Comparison> {
        Ok(collex_tools::compare(&self.0.search, &caller.scope, records).await?)
    }
}

impl From<LookError> for AgentError {
    fn from(error: LookError) -> Self {
        match error {
            LookError::Invalid(why) | LookError::Search(SearchError::Invalid(why)) => Self::Invalid(why),
            LookError::NotFound(what) => Self::NotFound(what),
            LookError::Picture(why) => Self::Photo(why),
            LookError::Model(why) => Self::Unavailable(why.to_string()),
            LookError::Search(cause) => {
                tracing::error!("a thing could not be placed in a picture: {cause}");
                Self::Unavailable("the embedding model, which places things in a picture, is not available".into())
            }
            LookError::Catalog(cause) => Self::Catalog(cause),
            known => Self::Look(known),
        }
    }
}
