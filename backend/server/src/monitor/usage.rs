//! Usage on its way to the database. A search only adds to a count in memory, which is written out behind it.

use std::time::Duration;

use collex_protocol::Usage;
use collex_visitors::{Miss, Visitors};
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    task::spawn_blocking,
    time::{sleep, timeout},
};

use super::Monitor;

/// How long counts gather before they are written together.
const GATHERING: Duration = Duration::from_secs(1);
/// Old searches must go even when nobody comes.
const EXPIRE_EVERY: Duration = Duration::from_secs(3600);
const MOST_UNSAVED: usize = 1_000;

pub struct Ledger {
    visitors: Visitors,
    kept_days: u32,
    unsaved: Mutex<(Usage, Vec<Miss>)>,
    /// Held while writing, so that whoever has saved can read all that was counted before.
    saving: Mutex<()>,
    added: Notify,
}

impl Ledger {
    pub fn new(visitors: Visitors, kept_days: u32) -> Self {
        Self { visitors, kept_days, unsaved: Mutex::default(), saving: Mutex::default(), added: Notify::new() }
    }

    pub fn add(&self, usage: Usage, miss: Option<Miss>) {
        let (counts, misses) = &mut *self.unsaved.lock();
        *counts += usage;
        if self.kept_days > 0 && misses.len() < MOST_UNSAVED {
            misses.extend(miss);
        }
        self.added.notify_one();
    }

    fn save(&self) {
        let _saving = self.saving.lock();
        let (usage, misses) = std::mem::take(&mut *self.unsaved.lock());
        if let Err(error) = self.visitors.add_usage(usage, &misses, self.kept_days) {
            tracing::warn!("some usage went uncounted: {error}");
        }
    }
}

impl Monitor {
    pub(crate) fn missed_search_days(&self) -> u32 {
        self.ledger.kept_days
    }

    /// Writes out what has been counted.
    pub async fn save(&self) {
        let ledger = self.ledger.clone();
        spawn_blocking(move || ledger.save()).await.ok();
    }

    /// Never returns.
    pub async fn keep_saving(self) {
        loop {
            self.save().await;
            timeout(EXPIRE_EVERY, self.ledger.added.notified()).await.ok();
            sleep(GATHERING).await;
        }
    }
}
