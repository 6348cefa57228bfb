//! Which chats are answering just now: one turn a chat at a time, and a way to stop it or wait for it.

use std::time::SystemTime;

use collex_protocol::ChatId;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{Agent, AgentError, Result};

/// A turn under way, as others see it.
#[derive(Clone)]
pub(crate) struct Running {
    pub since: SystemTime,
    pub stop: CancellationToken,
    /// Changes with each event, and closes when the turn is over.
    pub logged: watch::Receiver<()>,
}

impl Running {
    pub async fn ended(mut self) {
        while self.logged.changed().await.is_ok() {}
    }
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
    pub(crate) fn running(&self, chat: &ChatId) -> Option<Running> {
        self.0.running.lock().get(chat).cloned()
    }

    pub(crate) fn claim(&self, chat: &ChatId) -> Result<Claim> {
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
}
