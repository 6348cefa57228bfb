//! How far a long job is, and whether its caller still wants it.

use std::time::Instant;

use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};

use crate::{ImportError, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Counts the files of an archive, or the megabytes of a download.
    Unpacking,
    /// Counts records, to learn what their columns hold.
    Surveying,
    /// Counts records going into the catalogue.
    Reading,
    /// Counts pictures.
    Fetching,
    /// Counts records going into an export.
    Writing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub step: Step,
    pub collection: Option<CollectionName>,
    pub done: u64,
    pub total: Option<u64>,
    /// Spent on this step.
    pub seconds: f64,
}

impl Progress {
    pub fn per_second(&self) -> f64 {
        if self.seconds > 0.0 { self.done as f64 / self.seconds } else { 0.0 }
    }

    pub fn seconds_left(&self) -> Option<u64> {
        let left = self.total?.saturating_sub(self.done);
        (self.per_second() > 0.0).then(|| (left as f64 / self.per_second()).ceil() as u64)
    }
}

pub(crate) struct Meter<'a> {
    tell: &'a mut dyn FnMut(Progress) -> bool,
    at: Progress,
    began: Instant,
}

impl<'a> Meter<'a> {
    pub fn new(tell: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        let at = Progress { step: Step::Unpacking, collection: None, done: 0, total: None, seconds: 0.0 };
        Self { tell, at, began: Instant::now() }
    }

    pub fn begin(&mut self, step: Step, collection: Option<&CollectionName>, total: Option<u64>) {
        self.at = Progress { step, collection: collection.cloned(), done: 0, total, seconds: 0.0 };
        self.began = Instant::now();
    }

    /// Fails once the job is cancelled.
    pub fn advance(&mut self, by: u64) -> Result<()> {
        self.at.done += by;
        self.at.total = self.at.total.map(|total| total.max(self.at.done));
        self.at.seconds = self.began.elapsed().as_secs_f64();
        if (self.tell)(self.at.clone()) { Ok(()) } else { Err(ImportError::Cancelled) }
    }
}
