//! Readers of the exchange formats, in which every value has its known place.

use crate::{
    Problem,
    reading::{Input, Sink, Web},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {}

impl Format {
    /// By content. `None` leaves the input to the readers of tables, JSON and picture folders.
    pub fn of(_input: &Input, _web: &dyn Web) -> Result<Option<Self>, Problem> {
        Ok(None)
    }

    /// For people, such as "LIDO".
    pub fn name(self) -> &'static str {
        match self {}
    }

    /// An error means that the source could not be read to its end.
    pub fn read(self, _input: &Input, _web: &dyn Web, _sink: Sink) -> Result<(), Problem> {
        match self {}
    }
}
