//! A strong model that has made a lesson in a chat goes on to write its text.

use collex_protocol::{Event, Tokens};
use itertools::Itertools;

use super::{Halt, TurnTask};

impl TurnTask {
    /// It comes after the answer, which so need not wait. If it fails, the lesson keeps its templates.
    pub(super) async fn write_lessons(&mut self) -> Result<(), Halt> {
        let can_write = self.model.info().destination.is_some() && !self.model.is_spent();
        for lesson in self.turn().lessons().filter(|_| can_write).cloned().collect_vec() {
            let mut tokens = Tokens::default();
            let writing = self.agent.write_with(self.model.as_ref(), &self.caller, &lesson, &mut tokens);
            if let Err(error) = self.claim.stop.run_until_cancelled(writing).await.ok_or(Halt::Stopped)? {
                tracing::warn!("a lesson keeps its templates: {error}");
            }
            if tokens != Tokens::default() {
                self.log(Event::Used { tokens }).await?;
            }
        }
        Ok(())
    }
}
