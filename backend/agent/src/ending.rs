//! Ending every turn: when the program shuts down, and when the disk has no room for a turn's last event.

use std::time::Duration;

use collex_protocol::{End, Event};
use collex_visitors::{EventNumber, OwnChat, Visitors};

use crate::{Agent, Result};

/// A stopped turn ends at once. This only keeps a stuck one from holding up the shutdown.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

/// The end of a turn that could not be logged, with the number that it will get.
#[derive(Clone)]
pub(crate) struct MissingEnd(pub EventNumber, pub End);

impl Agent {
    /// Refuses new questions, gives those in hand `grace` to be answered, and ends the rest with a notice. It returns
    /// once every turn has ended, and so every stream that follows one.
    pub async fn shut_down(&self, grace: Duration) {
        self.0.closed.cancel();
        if tokio::time::timeout(grace, self.idle()).await.is_err() {
            self.0.halted.cancel();
            tokio::time::timeout(STOP_PATIENCE, self.idle()).await.ok();
        }
    }

    async fn idle(&self) {
        let running: Vec<_> = self.0.running.lock().values().cloned().collect();
        for turn in running {
            turn.ended().await;
        }
    }

    /// Tries again to log the end of the chat's last turn, if that is missing.
    pub(crate) async fn log_missing_end(&self, chat: &OwnChat) -> Result<()> {
        if self.missing_end(chat).is_none() {
            return Ok(());
        }
        let (agent, chat) = (self.clone(), chat.clone());
        let log = move |visitors: &Visitors| -> Result<()> {
            // Held throughout, so that two readers do not both log it.
            let mut missing = agent.0.missing_ends.lock();
            if let Some(MissingEnd(_, end)) = missing.get(chat.id()).cloned() {
                visitors.append(&chat, &Event::Ended { end }, None)?;
                missing.remove(chat.id());
            }
            Ok(())
        };
        self.0.visitors.run(log).await
    }

    pub(crate) fn missing_end(&self, chat: &OwnChat) -> Option<MissingEnd> {
        self.0.missing_ends.lock().get(chat.id()).cloned()
    }
}
