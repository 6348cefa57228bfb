//! Scripted conversations, held with any chat model through the real agent and graded without a judge model.
//!
//! [`Cases`] is the file, `grade` the rules, and [`ChatReport`] the result. [`generate`] writes cases from a catalogue.

mod cases;
mod generate;
mod grade;
mod keeping;
mod language;
mod report;

use std::time::Instant;

pub use cases::{Cases, Conversation, Expected, ExpectedLesson, Pointer};
use collex_agent::{Agent, AgentError, Ask, Caller};
use collex_catalog::{Catalog, CatalogError, Scope};
use collex_pictures::PictureSize;
use collex_protocol::{ChatId, Event, RecordPath};
use collex_search::SearchError;
use collex_visitors::VisitorId;
use futures::TryStreamExt;
pub use generate::generate;
pub use grade::Graded;
use grade::Grader;
pub use report::{ChatReport, ModelReport, Summary};

#[derive(Debug, thiserror::Error)]
pub enum ChatEvalError {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("there are no turns; each conversation starts with a line [[chats]]")]
    Empty,
    #[error("the turn \"{ask}\": {why}")]
    Turn { ask: String, why: String },
    #[error("the catalogue is empty, so there is nothing to ask about")]
    NothingToAsk,
    #[error("the model could not be prepared: {0}")]
    Model(String),
    #[error(transparent)]
    Agent(#[from] AgentError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error(transparent)]
    Search(#[from] SearchError),
}

type Result<T, E = ChatEvalError> = std::result::Result<T, E>;

/// Holds every conversation with each model in turn, or with the default one. `progress` hears how many turns are done.
pub async fn chat(
    agent: &Agent,
    catalog: &Catalog,
    cases: &Cases,
    models: &[String],
    mut progress: impl FnMut(usize),
) -> Result<ChatReport> {
    refuse_unknown_records(catalog, cases).await?;
    let known = agent.chat_models();
    let unknown = |name: &String| {
        let names: Vec<String> = known.iter().map(|model| model.info().name).collect();
        ChatEvalError::Model(format!("\"{name}\" is not set up; choose from: {}", names.join(", ")))
    };
    let named = |name| known.iter().find(|model| &model.info().name == name).ok_or_else(|| unknown(name));
    let chosen: Vec<_> = match models {
        [] => vec![known.first().ok_or_else(|| ChatEvalError::Model("none is set up".into()))?],
        names => names.iter().map(named).collect::<Result<_>>()?,
    };
    let (mut report, mut done) = (ChatReport::default(), 0);
    for model in chosen {
        // Or the first turn's time would hold the loading.
        model.prepare().await.map_err(|error| ChatEvalError::Model(error.to_string()))?;
        let (name, mut turns) = (model.info().name, vec![]);
        for conversation in &cases.chats {
            let mut talk = Talk::new(agent, catalog, &name);
            for expected in &conversation.turns {
                turns.push(talk.take_turn(conversation, expected).await?);
                done += 1;
                progress(done);
            }
        }
        report.models.push(ModelReport::new(name, turns));
    }
    Ok(report)
}

/// A case that names a record which is not there would fail every model alike, and blame the wrong party.
async fn refuse_unknown_records(catalog: &Catalog, cases: &Cases) -> Result<()> {
    let cases = cases.clone();
    let check = move |catalog: &Catalog| {
        for turn in cases.turns() {
            for RecordPath(record) in turn.records() {
                if catalog.record_key(&Scope::Everything, record)?.is_none() {
                    return Err(turn.wrong(format!("the catalogue has no record {}/{}", record.collection, record.id)));
                }
            }
        }
        Ok(())
    };
    catalog.run(check).await
}

/// One conversation, as a visitor of its own. Its chat, lists and lessons are deleted when it is dropped.
struct Talk<'a> {
    agent: &'a Agent,
    catalog: &'a Catalog,
    model: &'a str,
    caller: Caller,
    chat: Option<ChatId>,
    grader: Grader,
}

impl<'a> Talk<'a> {
    fn new(agent: &'a Agent, catalog: &'a Catalog, model: &'a str) -> Self {
        let caller = Caller { visitor: VisitorId::from_secret(&VisitorId::new_secret()), scope: Scope::Everything };
        Self { agent, catalog, model, caller, chat: None, grader: Grader::default() }
    }

    async fn take_turn(&mut self, conversation: &Conversation, expected: &Expected) -> Result<Graded> {
        let (text, model) = (expected.ask.clone(), Some(self.model.to_owned()));
        let ask = Ask { chat: self.chat.clone(), text, photo: self.photo(expected).await?, model, ..Ask::default() };
        let start = Instant::now();
        let asked = self.agent.ask(&self.caller, ask).await?;
        let id = self.chat.insert(asked.chat);
        let (mut events, mut first_cards) = (self.agent.follow(&self.caller, id, asked.after).await?, None);
        while let Some((_, event)) = events.try_next().await? {
            if matches!(event, Event::Returned { outcome, .. } if !outcome.records().is_empty()) {
                first_cards.get_or_insert(start.elapsed().as_secs_f64());
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        let chat = self.agent.chat(&self.caller, id).await?;
        let language = expected.language.as_ref().unwrap_or(&conversation.language);
        Ok(Graded { seconds, first_cards, ..self.grader.grade(expected, language, &chat) })
    }

    async fn photo(&self, expected: &Expected) -> Result<Option<bytes::Bytes>> {
        let Some(RecordPath(record)) = expected.photo_of.clone() else { return Ok(None) };
        let read = move |catalog: &Catalog| {
            let picture = catalog.record(&Scope::Everything, &record).ok()??.pictures.into_iter().next()?;
            std::fs::read(catalog.pictures().path(&picture.hash, PictureSize::Full)).ok()
        };
        let file = self.catalog.run(read).await;
        Ok(Some(file.ok_or_else(|| expected.wrong("the record of photo_of has no picture"))?.into()))
    }
}

impl Drop for Talk<'_> {
    fn drop(&mut self) {
        if self.chat.is_some() {
            let (agent, caller) = (self.agent.clone(), self.caller.clone());
            tokio::spawn(async move { agent.erase(&caller).await });
        }
    }
}
