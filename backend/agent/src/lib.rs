//! Answers questions. A turn is a task that appends numbered events to its chat's log, and every reader follows
//! that log, so a dropped connection stops nothing. `asking` takes a question, `turn` is the loop, `check` what an
//! answer must pass, and `queue` where it waits for its model.

mod asking;
mod calling;
mod chats;
mod check;
mod ending;
mod lessons;
mod looking;
mod outage;
mod queue;
mod running;
mod spending;
mod turn;
mod watching;
mod withdraw;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    time::Duration,
};

pub use asking::{Ask, Asked, answer_to};
pub use calling::Arguments;
pub use chats::Chat;
pub use check::{Check, Verdict};
use collex_catalog::{CatalogError, Scope};
pub use collex_models::TokensToday;
use collex_models::{Allowance, ChatModel};
use collex_pictures::PictureError;
use collex_protocol::{ChatId, Handles, ModelInfo, RecordRef, Shelf, Status, Turn};
use collex_search::Search;
pub use collex_tools::LookError;
use collex_tools::{Context, Eyes, Tools};
use collex_visitors::{VisitorId, Visitors, VisitorsError};
use itertools::Itertools;
pub use looking::LookAt;
use parking_lot::{Mutex, RwLock};
pub use queue::{Load, Ticket};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
pub use watching::EndedTurn;

#[derive(Debug, thiserror::Error)]
pub enum AgentError {
    /// The request itself is at fault; the message is for whoever made it.
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Photo(#[from] PictureError),
    #[error("there is no such chat")]
    NoSuchChat,
    #[error("there is no such {0}")]
    NotFound(&'static str),
    /// A model is failing; the message says which, and is safe to show.
    #[error("{0}")]
    Unavailable(String),
    /// One of the causes that a page can word in its own language.
    #[error("{0}")]
    Look(LookError),
    #[error("this chat is still answering; wait for it or stop it")]
    StillAnswering,
    /// A line is full, or the program is shutting down.
    #[error("too many questions are being answered; try again in a moment")]
    Overloaded,
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error(transparent)]
    Visitors(#[from] VisitorsError),
}

pub type Result<T, E = AgentError> = std::result::Result<T, E>;

/// Who is asking, and what they may see.
#[derive(Debug, Clone)]
pub struct Caller {
    pub visitor: VisitorId,
    pub scope: Scope,
}

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Rounds of tool calls in a turn. The model is then asked once more, to answer from what it has.
    pub steps: usize,
    /// Of a turn, likewise. The last answer gets half as long again, and waiting in line does not count.
    pub time: Duration,
    /// How many turns may wait for one model.
    pub waiting: usize,
    /// For all paid models together; 0 sets no cap.
    pub daily_tokens: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 6, time: Duration::from_secs(180), waiting: 256, daily_tokens: 5_000_000 }
    }
}

#[derive(Clone)]
pub struct Agent(Arc<Inner>);

struct Inner {
    search: Search,
    visitors: Visitors,
    models: RwLock<Vec<Arc<dyn ChatModel>>>,
    eyes: RwLock<Eyes>,
    tools: Tools,
    limits: Limits,
    allowance: Allowance,
    lines: queue::Lines,
    running: Mutex<HashMap<ChatId, running::Running>>,
    missing_ends: Mutex<HashMap<ChatId, ending::MissingEnd>>,
    /// No turn begins any more.
    closed: CancellationToken,
    /// Stops every turn.
    halted: CancellationToken,
    /// A decoded phone photo takes 150 MB or more, so only so many are decoded at once.
    decoding: Semaphore,
    watcher: OnceLock<watching::Watcher>,
}

impl Agent {
    /// The first model is the default.
    pub fn new(search: Search, visitors: Visitors, models: Vec<Arc<dyn ChatModel>>, limits: Limits) -> Self {
        let cap = Some(limits.daily_tokens).filter(|cap| *cap > 0);
        let allowance = Allowance::new(cap, spending::Stored(visitors.clone()));
        let agent = Self(Arc::new(Inner {
            eyes: RwLock::new(Eyes::new(search.clone()).charged_to(allowance.clone())),
            search,
            visitors,
            models: RwLock::default(),
            tools: Tools::default(),
            limits,
            allowance,
            lines: queue::Lines::default(),
            running: Mutex::default(),
            missing_ends: Mutex::default(),
            closed: CancellationToken::new(),
            halted: CancellationToken::new(),
            decoding: Semaphore::new(2),
            watcher: OnceLock::new(),
        }));
        agent.set_chat_models(models);
        agent
    }

    /// The picker's entries, the default first.
    pub fn models(&self) -> Vec<ModelInfo> {
        self.chat_models().iter().map(|model| model.info()).collect()
    }

    /// The default first.
    pub fn chat_models(&self) -> Vec<Arc<dyn ChatModel>> {
        self.0.models.read().clone()
    }

    /// Turns that are under way keep the model they began with.
    pub fn set_chat_models(&self, models: Vec<Arc<dyn ChatModel>>) {
        models.iter().for_each(|model| model.charge_to(&self.0.allowance));
        *self.0.models.write() = models;
    }

    pub fn status(&self) -> Status {
        let chat_models = self.chat_models().into_iter().filter_map(|model| model.status());
        let vision = self.0.eyes.read().models().built_in.as_ref().and_then(|model| model.status());
        Status {
            models: [self.0.search.embedder().status()].into_iter().chain(chat_models).chain(vision).collect(),
            awaiting_vectors: self.0.search.awaiting_vectors(),
            reembedding: self.0.search.reembedding(),
            words_only: self.0.search.words_only(),
        }
    }

    /// Downloads and loads the embedding model, then the default chat model, so that the first question need not.
    /// Failures show in [`Agent::status`] too.
    pub async fn prepare(&self) -> Result<(), String> {
        let embedding = self.0.search.embedder().prepare().await.map_err(|error| error.to_string());
        if let Some(model) = self.chat_models().first() {
            model.prepare().await.map_err(|error| error.to_string())?;
        }
        embedding
    }

    /// Looks up, for this reader, everything that these turns refer to.
    pub async fn shelf(&self, scope: &Scope, turns: &[Turn]) -> Result<Shelf> {
        self.shelf_with(scope, turns, &Handles::of(turns)).await
    }

    /// For a caller that has the turns' handles already.
    async fn shelf_with(&self, scope: &Scope, turns: &[Turn], handles: &Handles) -> Result<Shelf> {
        let records = referred_to(turns, handles);
        let scope = scope.clone();
        Ok(self.0.search.catalog().run(move |catalog| catalog.shelf(&scope, &records)).await?)
    }

    /// What the tools may know and use after these turns. With `locally`, no picture leaves this machine.
    fn context(&self, scope: Scope, turns: &[Turn], locally: bool) -> Context {
        let (search, uploads) = (self.0.search.clone(), self.0.visitors.uploads().clone());
        Context::new(search, scope, uploads, self.eyes().kept_local(locally).falling_back(), turns)
    }

    async fn off_thread<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.0.search.catalog().run(move |_| work()).await
    }
}

/// Each record once, although an answer refers to it again for every field that it gives.
fn referred_to(turns: &[Turn], handles: &Handles) -> Vec<RecordRef> {
    let recalled = turns.iter().flat_map(Turn::passages).flatten().filter_map(|part| part.record());
    handles.records.all().iter().chain(recalled).unique().cloned().collect()
}
