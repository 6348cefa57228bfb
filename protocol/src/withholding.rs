//! What is left of a chat's log for a reader who may no longer see all that it refers to.
//!
//! A page looks each reference up on the reader's [`Shelf`]. Whoever gets the events themselves would still learn a
//! record's id, a quotation from it, or what was seen in its picture.

use crate::{Event, Outcome, Part, RecordRef, Shelf};

impl Event {
    pub fn keep_to(&mut self, shelf: &Shelf) {
        match self {
            Self::Said { part } if part.read(shelf).is_none() => *part = Part::Withheld,
            Self::Returned { outcome, .. } => outcome.keep_to(shelf),
            _ => {}
        }
    }
}

impl Outcome {
    /// A list loses the entries that are gone, and anything else is withheld whole.
    pub fn keep_to(&mut self, shelf: &Shelf) {
        let stays = |record: &RecordRef| shelf.records.contains_key(record);
        match self {
            Self::Records { records, .. } | Self::Lesson { records, .. } => {
                records.retain(|found| stays(&found.record))
            }
            Self::Saved { records, .. } => records.retain(stays),
            Self::Connections { connections } => connections.retain(|kin| stays(&kin.found.record)),
            Self::Ideas { ideas } => ideas.retain(|idea| stays(&idea.example.record)),
            Self::Collections { collections, .. } => collections.retain(|name| shelf.collection(name).is_some()),
            Self::Compared(comparison) if !comparison.records.iter().all(stays) => {
                comparison.records.retain(stays);
                comparison.odd_one_out = None;
            }
            _ => {}
        }
        let counted = if let Self::Count(count) = &*self { count.collection.as_slice() } else { &[] };
        if !self.records().iter().all(|found| stays(&found.record))
            || self.collections().iter().chain(counted).any(|name| shelf.collection(name).is_none())
        {
            *self = Self::Failed { message: "no longer available".into() };
        }
    }
}
