//! The lines in which work waits for a model.
//!
//! A model has a few seats. Who gets the next is decided in rounds: a visitor has one ticket in each, so thirty
//! questions of one visitor hold up the next visitor no longer than one would. Start at [`Lines::join`].

use std::collections::HashMap;

use collex_models::{ChatModel, vision::VisionModel};
use collex_visitors::VisitorId;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::{Agent, AgentError, LookError, Result};

/// One visitor may fill this part of a line.
const VISITOR_SHARE: usize = 8;
/// A look takes many times as long as a message, so its line is that much shorter.
const LOOK_SHARE: usize = 4;

/// Turns and looks, over all models.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Load {
    pub answering: usize,
    pub waiting: usize,
}

/// By the model's name.
#[derive(PartialEq, Eq, Hash)]
enum For {
    Chat(String),
    Look(String),
}

#[derive(Default)]
pub(crate) struct Lines(Mutex<HashMap<For, watch::Sender<Line>>>);

#[derive(Default)]
struct Line {
    seats: usize,
    /// That of the ticket which was seated last.
    round: u64,
    issued: u64,
    seated: Vec<Entry>,
    /// The next first.
    waiting: Vec<Entry>,
}

struct Entry {
    number: u64,
    round: u64,
    visitor: VisitorId,
}

/// A place in a line, and in time a seat. Dropping it gives up either.
pub struct Ticket {
    line: watch::Sender<Line>,
    number: u64,
}

impl Agent {
    /// Waits in line for a model, for work outside a chat. The seat is held until the ticket is dropped.
    pub async fn seat(&self, visitor: &VisitorId, model: &dyn ChatModel) -> Result<Ticket> {
        let ticket = self.line_up(visitor, model)?;
        ticket.seated().await;
        Ok(ticket)
    }

    pub fn load(&self) -> Load {
        self.0.lines.0.lock().values().fold(Load::default(), |load, line| {
            let line = line.borrow();
            Load { answering: load.answering + line.seated.len(), waiting: load.waiting + line.waiting.len() }
        })
    }

    pub(crate) fn line_up(&self, visitor: &VisitorId, model: &dyn ChatModel) -> Result<Ticket> {
        self.0.lines.join(For::Chat(model.info().name), model.at_once(), self.0.limits.waiting, visitor)
    }

    pub(crate) fn line_up_to_look(&self, visitor: &VisitorId, model: &dyn VisionModel) -> Result<Ticket, LookError> {
        let info = model.info();
        // The built-in model looks at one picture at a time, while the next is decoded.
        let seats = if info.destination.is_none() { 2 } else { 8 };
        let longest = self.0.limits.waiting.div_ceil(LOOK_SHARE);
        self.0.lines.join(For::Look(info.name), seats, longest, visitor).map_err(|_| LookError::Busy)
    }
}

impl Lines {
    /// Refuses at once if `longest` are waiting already, or the visitor's share of that.
    fn join(&self, model: For, seats: usize, longest: usize, visitor: &VisitorId) -> Result<Ticket> {
        let line = self.0.lock().entry(model).or_default().clone();
        let mut number = None;
        line.send_if_modified(|line| {
            line.seats = seats;
            let own = line.waiting.iter().filter(|entry| entry.visitor == *visitor).count();
            let has_room = line.waiting.len() < longest && own < longest.div_ceil(VISITOR_SHARE);
            number = (has_room || line.seated.len() < seats).then(|| line.add(visitor));
            number.is_some()
        });
        Ok(Ticket { number: number.ok_or(AgentError::Overloaded)?, line })
    }
}

impl Line {
    fn add(&mut self, visitor: &VisitorId) -> u64 {
        let own = self.waiting.iter().filter(|entry| entry.visitor == *visitor);
        let round = own.map(|entry| entry.round).fold(self.round, u64::max) + 1;
        self.issued += 1;
        let place = self.waiting.partition_point(|entry| entry.round <= round);
        self.waiting.insert(place, Entry { number: self.issued, round, visitor: visitor.clone() });
        self.fill_seats();
        self.issued
    }

    fn fill_seats(&mut self) {
        while self.seated.len() < self.seats && !self.waiting.is_empty() {
            let next = self.waiting.remove(0);
            self.round = next.round;
            self.seated.push(next);
        }
    }

    fn position(&self, number: u64) -> u32 {
        self.waiting.iter().position(|entry| entry.number == number).map_or(0, |at| at as u32 + 1)
    }
}

impl Ticket {
    /// 1 is next, and 0 is seated.
    pub(crate) fn position(&self) -> u32 {
        self.line.borrow().position(self.number)
    }

    pub(crate) async fn seated(&self) {
        self.line.subscribe().wait_for(|line| line.position(self.number) == 0).await.ok();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.line.send_modify(|line| {
            line.seated.retain(|entry| entry.number != self.number);
            line.waiting.retain(|entry| entry.number != self.number);
            line.fill_seats();
        });
    }
}
