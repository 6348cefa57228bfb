//! What the agent loop and every model agree on.

use std::path::PathBuf;

use async_trait::async_trait;
use collex_prompts::built_in::Language;
use collex_protocol::{Handles, ModelInfo, ModelStatus, Part, Shelf, Tokens, ToolCall, ToolSpec, Turn};
use futures::stream::{self, BoxStream};
use serde::Serialize;

use crate::Allowance;

/// How many turns a hosted model is given at once.
pub(crate) const MANY_AT_ONCE: usize = 256;

/// A chat so far, in no provider's format.
#[derive(Debug, Clone, Default)]
pub struct Transcript {
    /// Never empty; the last one is being answered.
    pub turns: Vec<Turn>,
    pub handles: Handles,
    pub shelf: Shelf,
    pub tools: Vec<ToolSpec>,
    /// A limit has been reached: answer from what there is, and call nothing.
    pub must_answer: bool,
    /// That of the latest message whose words give it away.
    pub language: Language,
    /// The stored JPEG of the chat's latest upload, which has no metadata.
    pub photo: Option<PathBuf>,
}

/// A sentence that failed the check, which the reader has not seen.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Doubt {
    /// As the model wrote it.
    pub sentence: String,
    pub fault: Fault,
    /// The words at fault.
    pub words: String,
    /// What the catalogue has instead.
    pub instead: Vec<Recorded>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// A handle that no tool returned, or a field that its record lacks.
    Handle,
    /// A web address, an image or HTML.
    Markup,
    /// The field that the words are about says otherwise, is less certain, or is not there.
    Fact,
    Quotation,
    /// No tool counted this.
    Total,
    /// No tool returned such a thing.
    Holding,
    /// It denies what the catalogue says.
    Denial,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Recorded {
    /// Such as `r3.date` or `n1`.
    pub handle: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    /// The next piece of Markdown, in which handles (see [`Handles`]) stand for what tools returned.
    Text(String),
    /// The next piece, already typed. A reference is checked like a handle. Words are trusted, so they must be this
    /// program's own stock wording and never a model's.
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
    /// Nothing was sent.
    #[error("Today’s allowance for paid models is used up. Try again tomorrow, or raise daily_tokens.")]
    Spent,
}

#[async_trait]
pub trait ChatModel: Send + Sync {
    fn info(&self) -> ModelInfo;

    /// Progress of a model that runs in this program.
    fn status(&self) -> Option<ModelStatus> {
        None
    }

    /// How many turns it takes at once. Further ones wait in line.
    fn at_once(&self) -> usize {
        MANY_AT_ONCE
    }

    /// A paid model counts its tokens against this from now on.
    fn charge_to(&self, _: &Allowance) {}

    /// Whether it is a paid model, and the day's tokens are used up.
    fn is_spent(&self) -> bool {
        false
    }

    /// Downloads and loads what the model needs. A turn's clock starts after this.
    async fn prepare(&self) -> Result<(), ModelError> {
        Ok(())
    }

    /// One step: some speech, some calls, or both. Dropping the stream halts the model.
    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>>;

    /// Text to stand in place of a sentence of the running reply. The last turn's answer is what has been shown so
    /// far. If there is none, or it fails the check too, the sentence is withheld.
    fn mend(&self, _transcript: Transcript, _doubt: Doubt) -> BoxStream<'_, Result<Reply, ModelError>> {
        Box::pin(stream::empty())
    }
}
