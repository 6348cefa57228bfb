//! Taking a question: it is refused at once or logged, and then a task of its own answers it.

use std::sync::Arc;

use bytes::Bytes;
use collex_models::{ChatModel, builtin::language_of};
use collex_protocol::{Answer, ChatId, Event, Question, Shelf, Turn, fold};
use collex_visitors::{EventNumber, OwnChat};
use futures::StreamExt;
use itertools::Itertools;

use crate::{
    Agent, AgentError, Caller, Result,
    chats::{folded, title},
    running::Claim,
    turn::TurnTask,
};

const MAX_QUESTION: usize = 8_000;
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
        let model = self.stand_in().filter(|_| model.is_spent()).unwrap_or(model);
        let ticket = Some(self.line_up(&caller.visitor, model.as_ref())?);
        if let Some(file) = ask.photo {
            let _decoding = self.0.decoding.acquire().await;
            let held = held.clone();
            photo = Some(self.off_thread(move || held.add(&file).map(|added| added.hash)).await?);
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
        let number = self.0.visitors.run(move |visitors| visitors.append(&logged, &question, replacing)).await?;
        claim.logged.send_replace(());
        let asked = Asked { chat: chat.id().clone(), turn: turns.len() - 1, after: number - 1 };
        let task = TurnTask { agent: self, caller, chat, model, turns, last_event: number, superseded, ticket, claim };
        tokio::spawn(task.run());
        Ok(asked)
    }

    /// Takes one message out of the budget of the caller's class, if they are a pupil.
    pub(crate) async fn spend(&self, caller: &Caller) -> Result<()> {
        let visitor = caller.visitor.clone();
        Ok(self.0.visitors.run(move |visitors| visitors.spend(&visitor)).await?)
    }

    async fn start(&self, caller: &Caller, question: &str) -> Result<(OwnChat, Claim)> {
        let (visitor, title) = (caller.visitor.clone(), title(question).unwrap_or_else(|| "Photo".into()));
        let chat = self.0.visitors.run(move |visitors| visitors.start_chat(&visitor, &title)).await?;
        match self.claim(chat.id()) {
            Ok(claim) => Ok((chat, claim)),
            Err(refusal) => {
                self.0.visitors.run(move |visitors| visitors.delete(&chat)).await?;
                Err(refusal)
            }
        }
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
}

/// A finished turn, with catalogue values in the language of its question where the source has them.
pub fn answer_to(turn: &Turn, chat: ChatId, shelf: &Shelf) -> Answer {
    turn.to_answer(chat, shelf, language_of(std::slice::from_ref(turn)).tag())
}
