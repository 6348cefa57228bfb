//! The daily cap as the agent keeps it: where the count is stored, and which model goes on once it is reached.

use std::sync::Arc;

use collex_models::{ChatModel, Ledger, TokensToday};
use collex_visitors::Visitors;

use crate::Agent;

pub(crate) struct Stored(pub Visitors);

/// After a failure the cap still holds, until the next restart.
impl Ledger for Stored {
    fn read(&self, day: i64) -> u64 {
        let days = self.0.tokens_by_day(1).inspect_err(|error| tracing::error!("today's tokens are unknown: {error}"));
        days.unwrap_or_default().into_iter().find(|(known, _)| *known == day).map_or(0, |(_, used)| used)
    }

    fn write(&self, day: i64, used: u64) {
        if let Err(error) = self.0.record_tokens(day, used) {
            tracing::error!("today's tokens could not be stored: {error}");
        }
    }
}

impl Agent {
    /// What paid models have used since midnight UTC.
    pub fn tokens_today(&self) -> TokensToday {
        self.0.allowance.today()
    }

    /// The built-in model, unless it is off. No other provider takes over, since the visitor has not chosen it.
    pub(crate) fn stand_in(&self) -> Option<Arc<dyn ChatModel>> {
        self.chat_models().into_iter().find(|model| model.info().destination.is_none() && !model.is_spent())
    }
}
