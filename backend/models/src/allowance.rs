//! The daily cap on the tokens of paid models.
//!
//! A request first reserves the most that it could cost, and is then charged what it did cost. While reservations
//! fill the rest of the cap, further requests wait for them. So however many turns run at once, the cap is passed by
//! at most one request. Reservations are stored before a request leaves, so a crash can only overcount.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

/// Where the day's use is kept.
pub trait Ledger: Send + Sync {
    /// Since 1970, in UTC.
    fn today(&self) -> i64 {
        chrono::Utc::now().timestamp() / 86_400
    }

    /// Blocks.
    fn read(&self, day: i64) -> u64;

    /// Blocks.
    fn write(&self, day: i64, used: u64);
}

/// Clones share one count.
#[derive(Clone)]
pub struct Allowance(Arc<Shared>);

struct Shared {
    cap: Option<u64>,
    ledger: Box<dyn Ledger>,
    count: Mutex<Count>,
    settled: watch::Sender<()>,
    /// Held from reading the count to having stored it, so that an older count is never stored last.
    storing: Mutex<()>,
}

#[derive(Clone, Copy)]
struct Count {
    day: i64,
    spent: u64,
    reserved: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TokensToday {
    pub used: u64,
    pub cap: Option<u64>,
}

/// One request's claim on the allowance. Dropping it charges what is owed by then.
#[derive(Default)]
pub struct Charge {
    /// `None` once settled, and for a model that costs nothing.
    allowance: Option<Allowance>,
    reserved: u64,
    pub owed: u64,
}

impl Allowance {
    /// Blocks while today's use is read.
    pub fn new(cap: Option<u64>, ledger: impl Ledger + 'static) -> Self {
        let day = ledger.today();
        let count = Mutex::new(Count { day, spent: ledger.read(day), reserved: 0 });
        let (settled, storing) = Default::default();
        Self(Arc::new(Shared { cap, ledger: Box::new(ledger), count, settled, storing }))
    }

    pub fn today(&self) -> TokensToday {
        TokensToday { used: self.with_count(|count| count.spent), cap: self.0.cap }
    }

    pub fn is_spent(&self) -> bool {
        self.is_reached(self.today().used)
    }

    /// `None` if the day's tokens are used up, or without `may_wait` if other requests have reserved the rest.
    pub async fn reserve(&self, tokens: u64, may_wait: bool) -> Option<Charge> {
        let mut settled = self.0.settled.subscribe();
        let take = |count: &mut Count| {
            let has_room = !self.is_reached(count.spent.saturating_add(count.reserved));
            count.reserved += if has_room { tokens } else { 0 };
            has_room
        };
        while !self.with_count(take) {
            if self.is_spent() || !may_wait {
                return None;
            }
            settled.changed().await.ok()?;
        }
        let charge = Charge { allowance: Some(self.clone()), reserved: tokens, owed: 0 };
        self.clone().store().await.ok();
        Some(charge)
    }

    fn is_reached(&self, tokens: u64) -> bool {
        self.0.cap.is_some_and(|cap| tokens >= cap)
    }

    fn with_count<T>(&self, work: impl FnOnce(&mut Count) -> T) -> T {
        let (mut count, day) = (self.0.count.lock(), self.0.ledger.today());
        if day > count.day {
            (count.day, count.spent) = (day, 0);
        }
        work(&mut count)
    }

    fn store(self) -> tokio::task::JoinHandle<()> {
        tokio::task::spawn_blocking(move || {
            let _storing = self.0.storing.lock();
            let Count { day, spent, reserved } = self.with_count(|count| *count);
            self.0.ledger.write(day, spent.saturating_add(reserved));
        })
    }
}

impl Charge {
    /// Returns once the new count is stored.
    pub async fn settle(mut self) {
        if let Some(allowance) = self.release() {
            allowance.store().await.ok();
        }
    }

    fn release(&mut self) -> Option<Allowance> {
        let allowance = self.allowance.take()?;
        let was_spent = allowance.is_spent();
        allowance.with_count(|count| {
            count.reserved -= self.reserved;
            count.spent = count.spent.saturating_add(self.owed);
        });
        allowance.0.settled.send_replace(());
        if allowance.is_spent() && !was_spent {
            tracing::warn!("paid models have used up daily_tokens, and rest until midnight UTC");
        }
        Some(allowance)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some(allowance) = self.release().filter(|_| tokio::runtime::Handle::try_current().is_ok()) {
            allowance.store();
        }
    }
}
