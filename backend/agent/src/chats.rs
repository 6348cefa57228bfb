//! What a visitor can do with their own chats.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use async_stream::try_stream;
use bytes::Bytes;
use collex_models::{ChatModel, builtin::language_of};
use collex_pictures::PictureSize;
use collex_protocol::{Answer, ChatId, ChatSummary, Event, PictureHash, Question, Shelf, Turn, fold};
use collex_visitors::{EventNumber, OwnChat};
use futures::{StreamExt, stream::BoxStream};
use itertools::Itertools;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{Agent, AgentError, Caller, Result, Running, ending::MissingEnd, turn::TurnTask};

const MAX_QUESTION: usize = 8_000;
const MAX_TITLE: usize = 80;
const MAX_TURNS: usize = 1_000;

#[derive(Debug, Clone, Default)]
pub struct Ask {
    /// `None` starts a new chat.
    pub chat: Option<ChatId>,
    pub text: String,
    /// A picture file.
    pub photo: Option<Bytes>,
    /// `None` keeps to the chat's model, or takes the default.
    pub model: Option<String>,
    /// To edit or retry: this turn (from 0) and all after it are dropped. Its photo is kept unless there is a new
    /// one, and so is its text if `text` is blank.
    pub replacing: Option<usize>,
    /// The asker has had their share of the daily cap, so the built-in model answers as if it were reached.
    pub share_is_spent: bool,
}

/// A turn that has begun.
#[derive(Debug, Clone)]
pub struct Asked {
    pub chat: ChatId,
    /// Its position in the chat, from 0.
    pub turn: usize,
    /// Follow from here to get all its events.
    pub after: EventNumber,
}

#[derive(Debug, Clone)]
pub struct Chat {
    pub summary: ChatSummary,
    pub turns: Vec<Turn>,
    pub shelf: Shelf,
    /// Follow from here to get what is not in `turns` yet.
    pub last_event: EventNumber,
}

/// The right to run a turn in a chat. Dropping it tells readers that the turn is over.
pub(crate) struct Claim {
    agent: Agent,
    chat: ChatId,
    pub stop: CancellationToken,
    pub logged: watch::Sender<()>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.agent.0.running.lock().remove(&self.chat);
    }
}

impl Agent {
    /// Logs the question and starts answering it in the background.
    pub async fn ask(&self, caller: &Caller, ask: Ask) -> Result<Asked> {
        // On a task of its own: a caller that hangs up now must not leave a question that nothing answers.
        let (agent, caller) = (self.clone(), caller.clone());
        let begun = tokio::spawn(async move { agent.begin(caller, ask).await }).await;
        begun.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
    }

    /// Waits for the whole answer.
    pub async fn answer(&self, caller: &Caller, asked: Asked) -> Result<Answer> {
        let mut events = self.follow(caller, &asked.chat, asked.after).await?;
        let mut turns = vec![];
        while let Some((_, event)) = events.next().await.transpose()? {
            fold(&mut turns, event);
        }
        let shelf = self.shelf(&caller.scope, &turns).await?;
        Ok(answer_to(turns.first().ok_or(AgentError::NoSuchChat)?, asked.chat, &shelf))
    }

    async fn begin(self, caller: Caller, ask: Ask) -> Result<Asked> {
        let invalid = |why: &str| Err(AgentError::Invalid(why.to_owned()));
        let mut text = ask.text.trim().to_owned();
        if text.chars().count() > MAX_QUESTION {
            return invalid(&format!("a message can have at most {MAX_QUESTION} characters"));
        }
        let mut known = None;
        let mut events = vec![];
        if let Some(id) = &ask.chat {
            let chat = self.own(&caller, id).await?;
            let claim = self.claim(id)?;
            self.log_missing_end(&chat).await?;
            events = self.events(&chat, 0).await?;
            known = Some((chat, claim));
        }
        let openings = events.iter().filter(|(_, event)| matches!(event, Event::Asked(_))).map(|(number, _)| *number);
        let replacing = ask.replacing.and_then(|turn| openings.clone().nth(turn));
        let mut turns = folded(events);
        let model = self.model(ask.model.as_deref(), turns.last())?;

        let (mut photo, mut superseded) = (None, vec![]);
        if let Some(turn) = ask.replacing {
            let Some(old) = turns.drain(turn.min(turns.len())..).next() else {
                return invalid("there is no such turn");
            };
            superseded.extend(old.lessons().cloned());
            photo = old.question.photo;
            if text.is_empty() {
                text = old.question.text;
            }
        }
        if turns.len() >= MAX_TURNS {
            return invalid("this chat is full; start a new one");
        }
        // Until the question is logged, nothing else says that its photo is in use.
        let held = self.0.visitors.uploads().holding();
        let asked_of = model.info().name;
        let model = self.stand_in().filter(|_| model.is_spent() || ask.share_is_spent).unwrap_or(model);
        let ticket = Some(self.line_up(&caller.visitor, model.as_ref())?);
        if let Some(file) = ask.photo {
            let _decoding = self.0.decoding.acquire().await;
            let held = held.clone();
            photo = Some(self.stored(move |_| Ok(held.add(&file)?.hash)).await?);
        }
        if text.is_empty() && photo.is_none() {
            return invalid("write a message or add a photo");
        }
        self.spend(&caller).await?;

        let (chat, claim) = match known {
            Some(known) => known,
            None => self.start(&caller, &text).await?,
        };
        let question = Event::Asked(Question { text, photo, model: asked_of });
        fold(&mut turns, question.clone());
        let logged = chat.clone();
        let number = self.stored(move |visitors| Ok(visitors.append(&logged, &question, replacing)?)).await?;
        claim.logged.send_replace(());
        let asked = Asked { chat: chat.id().clone(), turn: turns.len() - 1, after: number - 1 };
        let task = TurnTask { agent: self, caller, chat, model, turns, last_event: number, superseded, ticket, claim };
        tokio::spawn(task.run());
        Ok(asked)
    }

    /// Takes one message out of the budget of the caller's class, if they are a pupil.
    pub(crate) async fn spend(&self, caller: &Caller) -> Result<()> {
        let visitor = caller.visitor.clone();
        self.stored(move |visitors| Ok(visitors.spend(&visitor)?)).await
    }

    async fn start(&self, caller: &Caller, question: &str) -> Result<(OwnChat, Claim)> {
        let (visitor, title) = (caller.visitor.clone(), title(question).unwrap_or_else(|| "Photo".into()));
        let chat = self.stored(move |visitors| Ok(visitors.start_chat(&visitor, &title)?)).await?;
        match self.claim(chat.id()) {
            Ok(claim) => Ok((chat, claim)),
            Err(refusal) => self.stored(move |visitors| Ok(visitors.delete(&chat)?)).await.and(Err(refusal)),
        }
    }

    fn claim(&self, chat: &ChatId) -> Result<Claim> {
        let mut running = self.0.running.lock();
        if running.contains_key(chat) {
            return Err(AgentError::StillAnswering);
        }
        if self.0.closed.is_cancelled() {
            return Err(AgentError::Overloaded);
        }
        let (stop, (logged, following)) = (self.0.halted.child_token(), watch::channel(()));
        running.insert(chat.clone(), Running { since: SystemTime::now(), stop: stop.clone(), logged: following });
        Ok(Claim { agent: self.clone(), chat: chat.clone(), stop, logged })
    }

    /// A chat that ran locally is never moved to a provider unasked, even if its model has been switched off.
    fn model(&self, chosen: Option<&str>, last: Option<&Turn>) -> Result<Arc<dyn ChatModel>> {
        let models = self.chat_models();
        let found = match chosen.or(last.map(|turn| turn.question.model.as_str())) {
            Some(name) => models.iter().find(|model| model.info().name == name),
            None => models.first(),
        };
        found.cloned().ok_or_else(|| {
            AgentError::Invalid(match models.iter().map(|model| model.info().name).join(", ") {
                names if names.is_empty() => {
                    "no chat model is set up; turn on the built-in one or add a provider".into()
                }
                names => format!("that model is not set up; choose one of: {names}"),
            })
        })
    }

    /// The chat's events after `after`, as they are logged. The stream ends when no turn is running.
    pub async fn follow(
        &self,
        caller: &Caller,
        id: &ChatId,
        mut after: EventNumber,
    ) -> Result<BoxStream<'static, Result<(EventNumber, Event)>>> {
        let (agent, chat) = (self.clone(), self.own(caller, id).await?);
        let mut logged = self.0.running.lock().get(id).map(|running| running.logged.clone());
        Ok(Box::pin(try_stream! {
            loop {
                for (number, event) in agent.events(&chat, after).await? {
                    after = number;
                    yield (number, event);
                }
                let Some(running) = &mut logged else { break };
                if running.changed().await.is_err() {
                    logged = None;
                }
            }
        }))
    }

    /// Halts the running turn, if there is one, and returns once it has ended.
    pub async fn stop(&self, caller: &Caller, id: &ChatId) -> Result<()> {
        self.own(caller, id).await?;
        let running = self.0.running.lock().get(id).map(|running| (running.stop.clone(), running.logged.clone()));
        if let Some((stop, mut logged)) = running {
            stop.cancel();
            while logged.changed().await.is_ok() {}
        }
        Ok(())
    }

    pub async fn chat(&self, caller: &Caller, id: &ChatId) -> Result<Chat> {
        let (visitor, id) = (caller.visitor.clone(), id.clone());
        let mut found = self.cleaned(move |visitors| Ok(Vec::from_iter(visitors.own(&visitor, &id)?))).await?;
        let chat = found.pop().ok_or(AgentError::NoSuchChat)?;
        let events = self.logged(&chat, 0).await?;
        let last_event = events.last().map_or(0, |(number, _)| *number);
        let turns = folded(events);
        Ok(Chat { summary: chat.summary().clone(), shelf: self.shelf(&caller.scope, &turns).await?, turns, last_event })
    }

    /// Latest first.
    pub async fn chats(&self, caller: &Caller) -> Result<Vec<ChatSummary>> {
        let visitor = caller.visitor.clone();
        let chats = self.cleaned(move |visitors| Ok(visitors.chats(&visitor)?)).await?;
        Ok(chats.iter().map(|chat| chat.summary().clone()).collect())
    }

    pub async fn rename(&self, caller: &Caller, id: &ChatId, name: &str) -> Result<()> {
        let chat = self.own(caller, id).await?;
        let title = title(name).ok_or_else(|| AgentError::Invalid("a chat needs a name".into()))?;
        self.stored(move |visitors| Ok(visitors.rename(&chat, &title)?)).await
    }

    pub async fn delete(&self, caller: &Caller, id: &ChatId) -> Result<()> {
        self.stop(caller, id).await?;
        let chat = self.own(caller, id).await?;
        self.0.missing_ends.lock().remove(id);
        self.stored(move |visitors| Ok(visitors.delete(&chat)?)).await
    }

    /// Deletes all that is the caller's: chats, photos, lists and lessons.
    pub async fn erase(&self, caller: &Caller) -> Result<()> {
        // An answer that is under way could still save a list.
        for chat in self.chats(caller).await? {
            match self.stop(caller, &chat.id).await {
                Err(AgentError::NoSuchChat) => {}
                stopped => stopped?,
            }
        }
        let visitor = caller.visitor.clone();
        self.stored(move |visitors| Ok(visitors.erase(&visitor)?)).await
    }

    /// Where the JPEG of an uploaded photo is, if it is in one of the caller's chats.
    pub async fn upload(&self, caller: &Caller, photo: &PictureHash, size: PictureSize) -> Result<Option<PathBuf>> {
        let (visitor, photo) = (caller.visitor.clone(), photo.clone());
        self.stored(move |visitors| {
            Ok(visitors.owns_upload(&visitor, &photo)?.then(|| visitors.uploads().path(&photo, size)))
        })
        .await
    }

    async fn own(&self, caller: &Caller, id: &ChatId) -> Result<OwnChat> {
        let (visitor, id) = (caller.visitor.clone(), id.clone());
        self.stored(move |visitors| visitors.own(&visitor, &id)?.ok_or(AgentError::NoSuchChat)).await
    }

    async fn events(&self, chat: &OwnChat, after: EventNumber) -> Result<Vec<(EventNumber, Event)>> {
        self.withdraw_from(std::slice::from_ref(chat)).await?;
        self.logged(chat, after).await
    }

    /// With the last turn's end, even if there is still no room to log it.
    async fn logged(&self, chat: &OwnChat, after: EventNumber) -> Result<Vec<(EventNumber, Event)>> {
        self.log_missing_end(chat).await.ok();
        let (missing, chat) = (self.missing_end(chat), chat.clone());
        let mut events = self.stored(move |visitors| Ok(visitors.events(&chat, after)?)).await?;
        let last = events.last().map_or(after, |(number, _)| *number);
        events.extend(missing.filter(|end| end.0 > last).map(|MissingEnd(number, end)| (number, Event::Ended { end })));
        Ok(events)
    }
}

/// A finished turn, with catalogue values in the language of its question where the source has them.
pub fn answer_to(turn: &Turn, chat: ChatId, shelf: &Shelf) -> Answer {
    turn.to_answer(chat, shelf, language_of(std::slice::from_ref(turn)).tag())
}

fn folded(events: Vec<(EventNumber, Event)>) -> Vec<Turn> {
    let mut turns = vec![];
    events.into_iter().for_each(|(_, event)| fold(&mut turns, event));
    turns
}

fn title(text: &str) -> Option<String> {
    let line = text.split_whitespace().join(" ");
    match line.char_indices().nth(MAX_TITLE) {
        Some((cut, _)) => Some(format!("{}…", line[..cut].trim_end())),
        None => (!line.is_empty()).then_some(line),
    }
}
