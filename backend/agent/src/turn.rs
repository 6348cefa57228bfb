//! The loop, the same for every model: stream a reply, run its calls together, and repeat until it is an answer.

use std::{panic::AssertUnwindSafe, sync::Arc};

use collex_catalog::Scope;
use collex_models::{ChatModel, ModelError, Reply, Transcript};
use collex_protocol::{End, Event, Handles, Outcome, Part, ToolCall, Turn, fold};
use collex_tools::given;
use collex_visitors::OwnChat;
use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::time::{Instant, timeout_at};

use crate::{Agent, AgentError, Check, chats::Claim};

const MAX_CALLS_A_STEP: usize = 8;
/// In bytes of one reply: some twenty pages.
const MAX_SPEECH: usize = 60_000;
const FINDINGS_LISTED: usize = 8;

pub(crate) struct TurnTask {
    pub agent: Agent,
    pub scope: Scope,
    pub chat: OwnChat,
    pub model: Arc<dyn ChatModel>,
    /// The chat so far, kept equal to its log.
    pub turns: Vec<Turn>,
    pub claim: Claim,
}

/// Why a turn ends early.
#[derive(Debug, thiserror::Error)]
enum Halt {
    #[error("stopped")]
    Stopped,
    #[error("out of time or space")]
    Limit,
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    Internal(#[from] AgentError),
}

impl TurnTask {
    pub async fn run(mut self) {
        let internal = || End::Failed { message: "Something went wrong inside CollEX. Please try again.".into() };
        let end = match AssertUnwindSafe(self.converse()).catch_unwind().await {
            Ok(Ok(end)) => end,
            Ok(Err(Halt::Stopped)) => End::Stopped,
            Ok(Err(Halt::Limit)) => End::Limited,
            Ok(Err(Halt::Model(error))) => End::Failed { message: error.to_string() },
            Ok(Err(Halt::Internal(error))) => {
                tracing::error!("a turn failed: {error}");
                internal()
            }
            Err(_panic) => internal(),
        };
        if let Err(error) = self.log(Event::Ended { end }).await {
            tracing::error!("the end of a turn could not be logged: {error}");
        }
    }

    async fn converse(&mut self) -> Result<End, Halt> {
        // A download shows its own progress, and does not count against the turn.
        self.claim.stop.run_until_cancelled(self.model.prepare()).await.ok_or(Halt::Stopped)??;
        let limits = self.agent.0.limits;
        match self.work(Instant::now() + limits.time).await {
            Err(Halt::Limit) => {}
            done => return done.map(|()| End::Answered),
        }
        if self.turn().answer.is_empty() {
            match self.reply(true, Instant::now() + limits.time / 2).await {
                Ok(_) | Err(Halt::Limit) => {}
                Err(Halt::Model(_)) if !self.turn().steps.is_empty() => {}
                Err(halt) => return Err(halt),
            }
        }
        self.list_findings_if_silent().await?;
        Ok(End::Limited)
    }

    async fn work(&mut self, deadline: Instant) -> Result<(), Halt> {
        for _ in 0..self.agent.0.limits.steps {
            let calls = self.reply(false, deadline).await?;
            if calls.is_empty() {
                return self.list_findings_if_silent().await;
            }
            let calls = self.not_yet_made(calls);
            if calls.is_empty() {
                break;
            }
            self.call(calls, deadline).await?;
        }
        Err(Halt::Limit)
    }

    /// Logs what the model says as it says it, and returns the calls that it wants.
    async fn reply(&mut self, must_answer: bool, deadline: Instant) -> Result<Vec<ToolCall>, Halt> {
        let (handles, shelf) = (Handles::of(&self.turns), self.agent.shelf(&self.scope, &self.turns).await?);
        let mut check = Check::new(handles.clone(), shelf.clone());
        let tools = self.agent.0.tools.specs();
        let model = self.model.clone();
        let mut replies = model.reply(Transcript {
            turns: self.turns.clone(),
            handles,
            shelf,
            tools,
            must_answer,
            ..Transcript::default()
        });
        let (mut calls, mut spoken) = (vec![], 0);
        while let Some(reply) = self.bounded(deadline, replies.next()).await?.transpose()? {
            let parts = match reply {
                Reply::Text(text) => {
                    spoken += text.len();
                    check.text(&text)
                }
                Reply::Part(part) => check.part(part),
                Reply::FollowUps(follow_ups) => self.log(Event::Suggested { follow_ups }).await.map(|()| vec![])?,
                Reply::Used(tokens) => self.log(Event::Used { tokens }).await.map(|()| vec![])?,
                Reply::Calls(wanted) => {
                    calls = wanted;
                    break;
                }
            };
            self.say(parts).await?;
            if spoken > MAX_SPEECH {
                return Err(Halt::Limit);
            }
        }
        self.say(check.finish()).await?;
        Ok(calls)
    }

    /// A call that this turn has already made would only return the same again.
    fn not_yet_made(&self, wanted: Vec<ToolCall>) -> Vec<ToolCall> {
        let same = |a: &ToolCall, b: &ToolCall| a.name == b.name && given(&a.arguments) == given(&b.arguments);
        let of_the_round = wanted.first().and_then(|call| call.provider_data.clone());
        let mut fresh: Vec<ToolCall> = vec![];
        for call in wanted {
            let repeated = self.turn().calls().map(|made| &made.request).chain(&fresh).any(|made| same(made, &call));
            if !repeated && fresh.len() < MAX_CALLS_A_STEP {
                fresh.push(call);
            }
        }
        // A provider may hang data for the whole round on its first call.
        if let Some(first) = fresh.first_mut() {
            first.provider_data = first.provider_data.take().or(of_the_round);
        }
        fresh
    }

    async fn call(&mut self, calls: Vec<ToolCall>, deadline: Instant) -> Result<(), Halt> {
        let agent = self.agent.clone();
        let context = agent.context(self.scope.clone(), &self.turns, self.model.as_ref());
        self.log(Event::Called { calls: calls.clone() }).await?;
        let (tools, context) = (&agent.0.tools, &context);
        let mut running = FuturesUnordered::new();
        for (at, call) in calls.into_iter().enumerate() {
            running.push(async move { (at, tools.call(context, &call.name, &call.arguments).await) });
        }
        while let Some((call, outcome)) = self.bounded(deadline, running.next()).await? {
            self.log(Event::Returned { call, outcome }).await?;
        }
        Ok(())
    }

    /// Where the model has no words for what was found, the findings speak for themselves.
    async fn list_findings_if_silent(&mut self) -> Result<(), Halt> {
        let turn = self.turn();
        if !turn.answer.is_empty() {
            return Ok(());
        }
        let records = turn.cards().into_iter().map(|found| Part::Record { record: found.record });
        let collections = turn.collection_cards().into_iter().map(|collection| Part::Collection { collection });
        let counts = turn.outcomes().filter_map(|outcome| match outcome {
            Outcome::Count(counted) => Some(Part::Count { count: counted.count }),
            _ => None,
        });
        let findings = records.chain(collections).chain(counts).take(FINDINGS_LISTED);
        let list: Vec<Part> = findings.flat_map(|finding| [Part::Text { text: "\n- ".into() }, finding]).collect();
        if list.is_empty() {
            return Err(
                ModelError::Broken("The model gave no answer. Try again, or choose another model.".into()).into()
            );
        }
        self.say(list).await
    }

    /// Every wait for a model or a tool goes through here. Writes to the log do not, so they are never cut short.
    async fn bounded<T>(&self, deadline: Instant, wait: impl Future<Output = T>) -> Result<T, Halt> {
        if Instant::now() >= deadline {
            return Err(Halt::Limit);
        }
        let waited = self.claim.stop.run_until_cancelled(timeout_at(deadline, wait)).await;
        waited.ok_or(Halt::Stopped)?.map_err(|_| Halt::Limit)
    }

    async fn say(&mut self, parts: Vec<Part>) -> Result<(), Halt> {
        for part in parts {
            let blank = matches!(&part, Part::Text { text } if text.trim().is_empty());
            if !(blank && self.turn().answer.is_empty()) {
                self.log(Event::Said { part }).await?;
            }
        }
        Ok(())
    }

    async fn log(&mut self, event: Event) -> Result<(), AgentError> {
        let (chat, stored) = (self.chat.clone(), event.clone());
        self.agent.stored(move |visitors| Ok(visitors.append(&chat, &stored, None)?)).await?;
        fold(&mut self.turns, event);
        self.claim.logged.send_replace(());
        Ok(())
    }

    fn turn(&self) -> &Turn {
        self.turns.last().expect("the question is logged before the task starts")
    }
}
