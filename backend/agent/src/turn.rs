//! The loop, the same for every model: stream a reply, run its calls together, and repeat until it is an answer.

use std::{panic::AssertUnwindSafe, sync::Arc};

use collex_catalog::Scope;
use collex_models::{ChatModel, Doubt, ModelError, Reply, Transcript};
use collex_pictures::PictureSize;
use collex_protocol::{End, Event, Handles, Outcome, Part, ToolCall, Turn, fold};
use collex_tools::given;
use collex_visitors::OwnChat;
use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::time::{Instant, timeout_at};

use crate::{
    Agent, AgentError, Check, Verdict,
    chats::Claim,
    check::{is_backed, tongue_of},
};

const MAX_CALLS_A_STEP: usize = 8;
/// In bytes of one reply: some twenty pages.
const MAX_SPEECH: usize = 60_000;
/// Each costs a request. A reply with more sentences in doubt than this is past mending.
const MAX_MENDS: usize = 3;
/// In bytes.
const MAX_MEND: usize = 4_000;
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

/// One reply on its way through the check.
struct Hearing {
    transcript: Transcript,
    /// Made at the first free text, since reading the records takes time.
    check: Option<Check>,
    mends_left: usize,
    deadline: Instant,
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
        let tongue = tongue_of(&self.turns);
        let internal = || End::Failed { message: tongue.notice("went-wrong") };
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

    async fn work(&mut self, mut deadline: Instant) -> Result<(), Halt> {
        for _ in 0..self.agent.0.limits.steps {
            let calls = self.reply(false, deadline).await?;
            if calls.is_empty() {
                return self.list_findings_if_silent().await;
            }
            let calls = self.not_yet_made(calls);
            if calls.is_empty() {
                break;
            }
            self.call(calls, &mut deadline).await?;
        }
        Err(Halt::Limit)
    }

    /// Logs what the model says as each sentence passes the check, and returns the calls that it wants.
    async fn reply(&mut self, must_answer: bool, deadline: Instant) -> Result<Vec<ToolCall>, Halt> {
        let transcript = self.transcript(must_answer).await?;
        let model = self.model.clone();
        let mut replies = model.reply(transcript.clone());
        let mut hearing = Hearing { transcript, check: None, mends_left: MAX_MENDS, deadline };
        let (mut calls, mut spoken) = (vec![], 0);
        while let Some(reply) = self.bounded(deadline, replies.next()).await? {
            match reply {
                Ok(Reply::Text(text)) => {
                    spoken += text.len();
                    if spoken > MAX_SPEECH {
                        return Err(Halt::Limit);
                    }
                    self.hear(&mut hearing, text).await?;
                }
                Ok(Reply::Part(part)) => {
                    self.pass_on(&mut hearing, true).await?;
                    let Transcript { handles, shelf, .. } = &hearing.transcript;
                    self.say(vec![if is_backed(&part, handles, shelf) { part } else { Part::Withheld }]).await?;
                }
                Ok(Reply::FollowUps(follow_ups)) => {
                    self.pass_on(&mut hearing, true).await?;
                    self.log(Event::Suggested { follow_ups }).await?;
                }
                Ok(Reply::Used(tokens)) => self.log(Event::Used { tokens }).await?,
                Ok(Reply::Calls(wanted)) => {
                    calls = wanted;
                    break;
                }
                Err(error) => {
                    hearing.mends_left = 0;
                    self.pass_on(&mut hearing, true).await?;
                    return Err(error.into());
                }
            }
        }
        drop(replies);
        self.pass_on(&mut hearing, true).await?;
        Ok(calls)
    }

    async fn transcript(&self, must_answer: bool) -> Result<Transcript, Halt> {
        let photo = self.turns.iter().rev().find_map(|turn| turn.question.photo.as_ref());
        Ok(Transcript {
            turns: self.turns.clone(),
            handles: Handles::of(&self.turns),
            shelf: self.agent.shelf(&self.scope, &self.turns).await?,
            tools: self.agent.0.tools.specs(),
            must_answer,
            language: tongue_of(&self.turns).language(),
            photo: photo.map(|photo| self.agent.0.visitors.uploads().path(photo, PictureSize::Full)),
        })
    }

    async fn hear(&mut self, hearing: &mut Hearing, text: String) -> Result<(), Halt> {
        if hearing.check.is_none() {
            let transcript = hearing.transcript.clone();
            hearing.check = Some(off_thread(move || Check::new(&transcript)).await);
        }
        hearing.check.iter_mut().for_each(|check| check.push(&text));
        self.pass_on(hearing, false).await
    }

    /// Logs each whole sentence that has come, or what takes its place.
    async fn pass_on(&mut self, hearing: &mut Hearing, ended: bool) -> Result<(), Halt> {
        while let Some(mut check) = hearing.check.take_if(|check| check.is_ready(ended)) {
            let verdict;
            (verdict, check) = self.bounded(hearing.deadline, off_thread(move || (check.next(ended), check))).await?;
            match verdict {
                Some(Verdict::Doubted(doubt)) => {
                    let text = self.mend(hearing, doubt).await?;
                    let mended;
                    (mended, check) = off_thread(move || (check.mend(&text), check)).await;
                    self.log(Event::Doubted { mended: mended.is_some() }).await?;
                    self.say(mended.unwrap_or_else(|| check.withhold())).await?;
                }
                Some(Verdict::Passed(parts)) => self.say(parts).await?,
                None => {}
            }
            hearing.check = Some(check);
        }
        Ok(())
    }

    /// What the model would say instead; nothing if it cannot be asked, fails, or runs out of time.
    async fn mend(&mut self, hearing: &mut Hearing, doubt: Doubt) -> Result<String, Halt> {
        tracing::debug!(fault = ?doubt.fault, "a sentence failed the check");
        let Some(left) = hearing.mends_left.checked_sub(1) else { return Ok(String::new()) };
        hearing.mends_left = left;
        let transcript = Transcript { turns: self.turns.clone(), must_answer: true, ..hearing.transcript.clone() };
        let (model, mut text) = (self.model.clone(), String::new());
        let mut replies = model.mend(transcript, doubt);
        // Half, so that the rest of the reply is not lost to it.
        let deadline = Instant::now() + hearing.deadline.saturating_duration_since(Instant::now()) / 2;
        loop {
            match self.bounded(deadline, replies.next()).await {
                Ok(None) => return Ok(text),
                Ok(Some(Ok(Reply::Text(more)))) if text.len() < MAX_MEND => text.push_str(&more),
                Ok(Some(Ok(Reply::Used(tokens)))) => self.log(Event::Used { tokens }).await?,
                Ok(Some(_)) | Err(Halt::Limit) => return Ok(String::new()),
                Err(halt) => return Err(halt),
            }
        }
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

    async fn call(&mut self, calls: Vec<ToolCall>, deadline: &mut Instant) -> Result<(), Halt> {
        let agent = self.agent.clone();
        let context = agent.context(self.scope.clone(), &self.turns, self.model.as_ref());
        self.log(Event::Called { calls: calls.clone() }).await?;
        // Nor does a download of the vision model count against the turn.
        let began = Instant::now();
        self.claim.stop.run_until_cancelled(context.prepare(&calls)).await.ok_or(Halt::Stopped)?;
        *deadline += began.elapsed();
        let (tools, context) = (&agent.0.tools, &context);
        let mut running = FuturesUnordered::new();
        for (at, call) in calls.into_iter().enumerate() {
            running.push(async move { (at, tools.call(context, &call.name, &call.arguments).await) });
        }
        while let Some((call, outcome)) = self.bounded(*deadline, running.next()).await? {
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
            return Err(ModelError::Broken(tongue_of(&self.turns).notice("no-answer")).into());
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

/// Reading long fields takes too long for an async thread.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
