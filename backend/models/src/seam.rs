//! What the agent loop and every model agree on.

use async_trait::async_trait;
use collex_protocol::{Handles, ModelInfo, ModelStatus, Part, Shelf, Tokens, ToolCall, ToolSpec, Turn};
use futures::stream::BoxStream;

/// A chat so far, in no provider's format.
#[derive(Debug, Clone)]
pub struct Transcript {
    /// Never empty; the last one is being answered.
    pub turns: Vec<Turn>,
    pub handles: Handles,
    pub shelf: Shelf,
    pub tools: Vec<ToolSpec>,
    /// A limit has been reached: answer from what there is, and call nothing.
    pub must_answer: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    /// The next piece of Markdown, in which handles (see [`Handles`]) stand for what tools returned.
    Text(String),
    /// The next piece, already typed. It goes through the same check.
    Part(Part),
    /// Questions that could come next.
    FollowUps(Vec<String>),
    /// What this step cost. It comes before any calls.
    Used(Tokens),
    /// Tools to run together before the model is asked again. Ends the reply.
    Calls(Vec<ToolCall>),
}

/// Messages are shown to visitors: they say what to do next, and hold no keys, paths or raw responses.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ModelError {
    /// The model could not be obtained, loaded or reached.
    #[error("{0}")]
    Unavailable(String),
    /// The provider turned the request down.
    #[error("{0}")]
    Refused(String),
    /// The reply broke off or made no sense.
    #[error("{0}")]
    Broken(String),
}

#[async_trait]
pub trait ChatModel: Send + Sync {
    fn info(&self) -> ModelInfo;

    /// Progress of a model that runs in this program.
    fn status(&self) -> Option<ModelStatus> {
        None
    }

    /// Downloads and loads what the model needs. A turn's clock starts after this.
    async fn prepare(&self) -> Result<(), ModelError> {
        Ok(())
    }

    /// One step: some speech, some calls, or both. Dropping the stream halts the model.
    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>>;
}
