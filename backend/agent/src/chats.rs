//! What a visitor can do with their own chats: read, follow, stop, rename and delete them.

use std::path::PathBuf;

use async_stream::try_stream;
use collex_pictures::PictureSize;
use collex_protocol::{ChatId, ChatSummary, Event, PictureHash, Shelf, Turn, fold};
use collex_visitors::{EventNumber, OwnChat};
use futures::stream::BoxStream;
use itertools::Itertools;

use crate::{Agent, AgentError, Caller, Result, ending::MissingEnd};

const MAX_TITLE: usize = 80;

#[derive(Debug, Clone)]
pub struct Chat {
    pub summary: ChatSummary,
    pub turns: Vec<Turn>,
    pub shelf: Shelf,
    /// Follow from here to get what is not in `turns` yet.
    pub last_event: EventNumber,
}

impl Agent {
    /// The chat's events after `after`, as they are logged. The stream ends when no turn is running.
    pub async fn follow(
        &self,
        caller: &Caller,
        id: &ChatId,
        mut after: EventNumber,
    ) -> Result<BoxStream<'static, Result<(EventNumber, Event)>>> {
        let (agent, chat) = (self.clone(), self.own(caller, id).await?);
        let mut logged = self.running(id).map(|running| running.logged);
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
        if let Some(running) = self.running(id) {
            running.stop.cancel();
            running.ended().await;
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
        Ok(self.0.visitors.run(move |visitors| visitors.rename(&chat, &title)).await?)
    }

    pub async fn delete(&self, caller: &Caller, id: &ChatId) -> Result<()> {
        self.stop(caller, id).await?;
        let chat = self.own(caller, id).await?;
        self.0.missing_ends.lock().remove(id);
        Ok(self.0.visitors.run(move |visitors| visitors.delete(&chat)).await?)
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
        Ok(self.0.visitors.run(move |visitors| visitors.erase(&visitor)).await?)
    }

    /// Where the JPEG of an uploaded photo is, if it is in one of the caller's chats.
    pub async fn upload(&self, caller: &Caller, photo: &PictureHash, size: PictureSize) -> Result<Option<PathBuf>> {
        let (visitor, photo) = (caller.visitor.clone(), photo.clone());
        let path = self.0.visitors.uploads().path(&photo, size);
        Ok(self.0.visitors.run(move |visitors| visitors.owns_upload(&visitor, &photo)).await?.then_some(path))
    }

    pub(crate) async fn own(&self, caller: &Caller, id: &ChatId) -> Result<OwnChat> {
        let (visitor, id) = (caller.visitor.clone(), id.clone());
        self.0.visitors.run(move |visitors| visitors.own(&visitor, &id)).await?.ok_or(AgentError::NoSuchChat)
    }

    pub(crate) async fn events(&self, chat: &OwnChat, after: EventNumber) -> Result<Vec<(EventNumber, Event)>> {
        self.withdraw_from(std::slice::from_ref(chat)).await?;
        self.logged(chat, after).await
    }

    /// With the last turn's end, even if there is still no room to log it.
    async fn logged(&self, chat: &OwnChat, after: EventNumber) -> Result<Vec<(EventNumber, Event)>> {
        self.log_missing_end(chat).await.ok();
        let (missing, chat) = (self.missing_end(chat), chat.clone());
        let mut events = self.0.visitors.run(move |visitors| visitors.events(&chat, after)).await?;
        let last = events.last().map_or(after, |(number, _)| *number);
        events.extend(missing.filter(|end| end.0 > last).map(|MissingEnd(number, end)| (number, Event::Ended { end })));
        Ok(events)
    }
}

pub(crate) fn folded(events: Vec<(EventNumber, Event)>) -> Vec<Turn> {
    let mut turns = vec![];
    events.into_iter().for_each(|(_, event)| fold(&mut turns, event));
    turns
}

pub(crate) fn title(text: &str) -> Option<String> {
    let line = text.split_whitespace().join(" ");
    match line.char_indices().nth(MAX_TITLE) {
        Some((cut, _)) => Some(format!("{}…", line[..cut].trim_end())),
        None => (!line.is_empty()).then_some(line),
    }
}
