//! The loop, the same for every model: stream a reply, run its calls together, and repeat until it is an answer.

mod calls;
mod lessons;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use collex_models::{ChatModel, Doubt, ModelError, Reply, Transcript};
use collex_pictures::PictureSize;
use collex_protocol::{End, Event, Handles, LessonId, Outcome, Part, ToolCall, Turn, fold};
use collex_visitors::{EventNumber, OwnChat};
use futures::{FutureExt, StreamExt};
use tokio::time::{Instant, timeout, timeout_at};

use crate::{
    Agent, AgentError, Caller, Check, EndedTurn, Ticket, Verdict,
    check::{is_backed, notice, tongue_of},
    ending::MissingEnd,
    running::Claim,
};

/// A place in line is logged no more often, since every turn that ends moves all the others up.
const TELL_EVERY: Duration = Duration::from_secs(1);
/// In bytes of one reply: some twenty pages.
const MAX_SPEECH: usize = 60_000;
/// Each costs a request. A reply with more sentences in doubt than this is past mending.
const MAX_MENDS: usize = 3;
/// In bytes.
const MAX_MEND: usize = 4_000;
const FINDINGS_LISTED: usize = 8;

pub(crate) struct TurnTask {
    pub agent: Agent,
    pub caller: Caller,
    pub chat: OwnChat,
    pub model: Arc<dyn ChatModel>,
    /// The chat so far, kept equal to its log.
    pub turns: Vec<Turn>,
    pub last_event: EventNumber,
    /// The lessons of the turn that this one retries or edits.
    pub superseded: Vec<LessonId>,
    /// In the line for `model`.
    pub ticket: Option<Ticket>,
    pub claim: Claim,
}

/// One reply on its way through the check.
struct Hearing {
    transcript: Arc<Transcript>,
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
        let (began, is_first) = (Instant::now(), self.last_event == 1);
        let ended = AssertUnwindSafe(self.converse_with_any()).catch_unwind().await;
        self.ticket = None;
        self.say(crate::outage::remark(&self.agent, &self.turns, began.into_std())).await.ok();
        let failed = |id| End::Failed { message: notice(&self.turns, id) };
        let end = match ended {
            Ok(Ok(end)) => end,
            Ok(Err(Halt::Stopped)) if self.agent.0.halted.is_cancelled() => failed("shut-down"),
            Ok(Err(Halt::Stopped)) => End::Stopped,
            Ok(Err(Halt::Limit)) => End::Limited,
            Ok(Err(Halt::Model(ModelError::Spent))) => failed("spent"),
            Ok(Err(Halt::Model(error))) => End::Failed { message: error.to_string() },
            Ok(Err(Halt::Internal(AgentError::Overloaded))) => failed("busy"),
            Ok(Err(Halt::Internal(error))) => {
                tracing::error!("a turn failed: {error}");
                failed("went-wrong")
            }
            Err(_panic) => failed("went-wrong"),
        };
        if let Some(watcher) = self.agent.0.watcher.get() {
            let (caller, chat, turn) = (&self.caller, self.chat.id(), self.turn());
            watcher(EndedTurn { caller, chat, turn, end: &end, is_first, took: began.elapsed() });
        }
        self.end(end).await;
    }

    async fn end(&mut self, end: End) {
        if let Err(error) = self.log(Event::Ended { end: end.clone() }).await {
            tracing::error!("the end of a turn could not be logged: {error}");
            self.agent.0.missing_ends.lock().insert(self.chat.id().clone(), MissingEnd(self.last_event + 1, end));
        }
    }

    /// With the model that was asked, and with the built-in one from where that has no tokens left.
    async fn converse_with_any(&mut self) -> Result<End, Halt> {
        if self.model.info().name == self.turn().question.model {
            match self.converse().await {
                Err(Halt::Model(ModelError::Spent)) => {}
                ended => return ended,
            }
            self.model = self.agent.stand_in().ok_or(ModelError::Spent)?;
            self.ticket = Some(self.agent.line_up(&self.caller.visitor, self.model.as_ref())?);
        }
        self.log(Event::Switched { model: self.model.info().name }).await?;
        let text = notice(&self.turns, "switched");
        self.say(vec![Part::Notice { text }, Part::Text { text: "\n\n".into() }]).await?;
        self.converse().await
    }

    /// Logs the turn's place in line until it is seated.
    async fn wait_in_line(&mut self, ticket: &Ticket) -> Result<(), Halt> {
        loop {
            let position = ticket.position();
            if position != self.turn().waiting.unwrap_or(0) {
                self.log(Event::Waiting { position }).await?;
            }
            if position == 0 {
                return Ok(());
            }
            self.claim.stop.run_until_cancelled(timeout(TELL_EVERY, ticket.seated())).await.ok_or(Halt::Stopped)?.ok();
        }
    }

    async fn converse(&mut self) -> Result<End, Halt> {
        // Waiting in line and downloading show their own progress, and do not count against the turn.
        if let Some(ticket) = self.ticket.take() {
            self.wait_in_line(&ticket).await?;
            self.ticket = Some(ticket);
        }
        self.claim.stop.run_until_cancelled(self.model.prepare()).await.ok_or(Halt::Stopped)??;
        let limits = self.agent.0.limits;
        match self.work(Instant::now() + limits.time).await {
            Err(Halt::Limit) => {}
            Ok(()) => return self.write_lessons().await.map(|()| End::Answered),
            Err(halt) => return Err(halt),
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
        let mut hearing = Hearing { transcript: Arc::new(transcript), check: None, mends_left: MAX_MENDS, deadline };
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
                    let Transcript { handles, shelf, .. } = &*hearing.transcript;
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
        let handles = Handles::of(&self.turns);
        let shelf = self.agent.shelf_with(&self.caller.scope, &self.turns, &handles).await?;
        Ok(Transcript {
            turns: self.turns.clone(),
            handles,
            shelf,
            tools: self.agent.0.tools.specs(),
            must_answer,
            language: tongue_of(&self.turns).language(),
            photo: photo.map(|photo| self.agent.0.visitors.uploads().path(photo, PictureSize::Full)),
        })
    }

    async fn hear(&mut self, hearing: &mut Hearing, text: String) -> Result<(), Halt> {
        if hearing.check.is_none() {
            let transcript = hearing.transcript.clone();
            hearing.check = Some(self.agent.off_thread(move || Check::new(&transcript)).await);
        }
        hearing.check.iter_mut().for_each(|check| check.push(&text));
        self.pass_on(hearing, false).await
    }

    /// Logs each whole sentence that has come, or what takes its place.
    async fn pass_on(&mut self, hearing: &mut Hearing, ended: bool) -> Result<(), Halt> {
        while let Some(mut check) = hearing.check.take_if(|check| check.is_ready(ended)) {
            let verdict;
            (verdict, check) =
                self.bounded(hearing.deadline, self.agent.off_thread(move || (check.next(ended), check))).await?;
            match verdict {
                Some(Verdict::Doubted(doubt)) => {
                    let text = self.mend(hearing, doubt).await?;
                    let mended;
                    (mended, check) = self.agent.off_thread(move || (check.mend(&text), check)).await;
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
        let transcript =
            Transcript { turns: self.turns.clone(), must_answer: true, ..Transcript::clone(&hearing.transcript) };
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
            return Err(ModelError::Broken(notice(&self.turns, "no-answer")).into());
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
        self.last_event = self.agent.0.visitors.run(move |visitors| visitors.append(&chat, &stored, None)).await?;
        fold(&mut self.turns, event);
        self.claim.logged.send_replace(());
        Ok(())
    }

    fn turn(&self) -> &Turn {
        self.turns.last().expect("the question is logged before the task starts")
    }
}
