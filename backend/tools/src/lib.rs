//! What an agent can do with the catalogue. Each tool is the type of its arguments, and its doc comments are what a
//! model is told of it. Tools read only within the caller's scope, and write nothing but additions to the caller's own things.

mod collections;
mod context;
mod lesson;
mod looking;
mod records;
mod saving;
mod schema;

use collex_catalog::CatalogError;
use collex_protocol::{Outcome, ToolSpec};
use collex_search::SearchError;
pub use context::{Context, Keeper};
use futures::future::BoxFuture;
pub use lesson::{MadeLesson, MakingError};
pub use looking::{Eyes, LookError, Subject, VisionModels, compare};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub const MAKE_LESSON: &str = <lesson::MakeLesson as Tool>::NAME;
pub const LOOK_AT_PICTURE: &str = <looking::tools::LookAtPicture as Tool>::NAME;
/// These need a [`Keeper`].
pub const KEEPING: [&str; 2] = [<saving::SaveToList as Tool>::NAME, MAKE_LESSON];

#[derive(Debug, thiserror::Error)]
enum ToolError {
    /// The model can do better.
    #[error("{0}")]
    Mistake(String),
    #[error(transparent)]
    Look(#[from] LookError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

trait Tool: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;

    fn run(self, context: &Context) -> impl Future<Output = Result<Outcome, ToolError>> + Send;
}

struct Registered {
    spec: ToolSpec,
    run: for<'a> fn(&'a Context, Value) -> BoxFuture<'a, Result<Outcome, ToolError>>,
}

impl Registered {
    fn new<T: Tool>() -> Self {
        Self {
            spec: schema::spec::<T>(T::NAME),
            run: |context, arguments| {
                Box::pin(async move {
                    let mistake = |error| ToolError::Mistake(format!("the arguments do not fit: {error}"));
                    serde_json::from_value::<T>(arguments).map_err(mistake)?.run(context).await
                })
            },
        }
    }
}

pub struct Tools(Vec<Registered>);

impl Default for Tools {
    fn default() -> Self {
        Self(vec![
            Registered::new::<collections::Statistics>(),
            Registered::new::<collections::FindCollections>(),
            Registered::new::<collections::GetCollection>(),
            Registered::new::<records::SearchRecords>(),
            Registered::new::<records::SimilarRecords>(),
            Registered::new::<records::GetRecord>(),
            Registered::new::<records::FindConnections>(),
            Registered::new::<records::CountRecords>(),
            Registered::new::<records::SuggestIdeas>(),
            Registered::new::<looking::tools::LookAtPicture>(),
            Registered::new::<looking::tools::CompareRecords>(),
            Registered::new::<saving::SaveToList>(),
            Registered::new::<lesson::MakeLesson>(),
        ])
    }
}

impl Tools {
    pub fn specs(&self) -> Vec<ToolSpec> {
        self.0.iter().map(|tool| tool.spec.clone()).collect()
    }

    /// For a caller who has no lists or lessons.
    pub fn specs_without_keeping(&self) -> Vec<ToolSpec> {
        self.specs().into_iter().filter(|spec| !KEEPING.contains(&spec.name.as_str())).collect()
    }

    /// A failure is an outcome too, so that the model can correct itself or say what went wrong.
    pub async fn call(&self, context: &Context, name: &str, arguments: &Value) -> Outcome {
        let is_offered = context.keeper.is_some() || !KEEPING.contains(&name);
        let result = match (self.0.iter().find(|tool| is_offered && tool.spec.name == name), given(arguments)) {
            (Some(tool), Some(arguments)) => (tool.run)(context, arguments).await,
            (Some(_), None) => Err(ToolError::Mistake("the arguments must be a JSON object".into())),
            (None, _) => Err(ToolError::Mistake("there is no such tool".into())),
        };
        result.unwrap_or_else(|error| {
            let message = match error {
                ToolError::Mistake(message) | ToolError::Search(SearchError::Invalid(message)) => message,
                ToolError::Search(error @ SearchError::NoSuchCollection(_)) => error.to_string(),
                ToolError::Search(SearchError::NotIndexed(_)) => {
                    "pictures are still being indexed, so only searching by words works for now".into()
                }
                ToolError::Search(SearchError::NoLooks(_)) => {
                    "searching by look is down just now, so only searching by words works".into()
                }
                ToolError::Look(error) if !matches!(error, LookError::Search(_) | LookError::Catalog(_)) => {
                    error.to_string()
                }
                // Other causes can hold paths, so they stay in the log.
                error => {
                    tracing::error!("the tool {name} failed: {error}");
                    "the catalogue could not be searched just now".into()
                }
            };
            Outcome::Failed { message }
        })
    }
}

/// The arguments that say something. Models fill optional ones with `null` or `""`.
pub fn given(arguments: &Value) -> Option<Value> {
    let blank = |value: &Value| value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty());
    let mut object = if blank(arguments) { Default::default() } else { arguments.as_object()?.clone() };
    object.retain(|_, value| !blank(value));
    Some(object.into())
}
