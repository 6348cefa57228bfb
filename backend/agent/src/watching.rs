//! Telling whoever keeps count that a turn has ended.

use std::time::Duration;

use collex_protocol::{ChatId, End, Turn};

use crate::{Agent, Caller};

pub(crate) type Watcher = Box<dyn Fn(EndedTurn) + Send + Sync>;

pub struct EndedTurn<'a> {
    pub caller: &'a Caller,
    pub chat: &'a ChatId,
    pub turn: &'a Turn,
    pub end: &'a End,
    /// It began its chat.
    pub is_first: bool,
    pub took: Duration,
}

impl Agent {
    /// Only the first watcher counts. It hears of an end before the turn's readers do, and must not block.
    pub fn watch_turns(&self, watcher: impl Fn(EndedTurn) + Send + Sync + 'static) {
        self.0.watcher.set(Box::new(watcher)).ok();
    }
}
