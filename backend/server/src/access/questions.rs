//! An address's share of the models' lines and of the day's tokens.
//!
//! The agent takes turns between visitors, but a cleared cookie makes a new one, and the rates alone would let one
//! address fill a line or use the whole cap. Neither share applies while there is plenty.

use std::{
    convert::Infallible,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use chrono::{NaiveDate, Timelike, Utc};
use collex_agent::{Ask, Asked};
use quick_cache::sync::Cache;
use tokio::sync::oneshot;

use super::limits::{BUCKETS, network, too_many};
use crate::{App, error::AppError, visit::Visit};

/// Unanswered questions of one address, past which it does not join a line: one for each of 60 pupils.
const IN_HAND: f64 = 64.0;
/// Once this much of the daily cap is used, the rest is kept from an address that has used [`OWN_SHARE`] of it.
const SCARCE: f64 = 0.75;
const OWN_SHARE: f64 = 0.5;
/// Stands for a question whose cost is not known.
const USUAL_TOKENS: u64 = 8_000;

/// The tokens of each address's questions today. Each unanswered question holds on to its count.
pub struct Askers(Cache<(IpAddr, NaiveDate), Arc<AtomicU64>>);

impl Askers {
    pub fn new() -> Self {
        Self(Cache::new(BUCKETS))
    }

    /// With how many other questions the address has in hand.
    fn join(&self, address: IpAddr) -> (Arc<AtomicU64>, u64) {
        let key = (network(address), Utc::now().date_naive());
        let Ok(tokens) = self.0.get_or_insert_with(&key, || Ok::<_, Infallible>(Arc::default()));
        // The cache and this question hold the other two.
        let in_hand = Arc::strong_count(&tokens).saturating_sub(2);
        (tokens, in_hand as u64)
    }
}

impl App {
    /// Starts a turn, within the shares of the visit's address.
    pub(crate) async fn ask(&self, visit: &Visit, mut ask: Ask) -> Result<Asked, AppError> {
        let (agent, caller, factor) = (self.agent.clone(), visit.caller(), self.gate.hosting.rate_limits);
        if self.gate.limits.spares(visit) {
            return Ok(agent.ask(&caller, ask).await?);
        }
        let (tokens, in_hand) = self.gate.askers.join(visit.address);
        if in_hand >= ((IN_HAND * factor) as u64).max(1) && agent.load().waiting > 0 {
            return Err(too_many(Duration::from_secs(10)));
        }
        let today = agent.tokens_today();
        let reaches = |used: u64, share: f64| {
            today.cap.is_some_and(|cap| used.saturating_add(in_hand * USUAL_TOKENS) as f64 >= cap as f64 * share)
        };
        ask.share_is_spent = today.used > 0
            && reaches(today.used, SCARCE)
            && reaches(tokens.load(Ordering::Relaxed), OWN_SHARE * factor);
        if ask.share_is_spent && agent.models().iter().all(|model| model.destination.is_some()) {
            let to_midnight = 86_400 - Utc::now().num_seconds_from_midnight();
            return Err(too_many(Duration::from_secs(to_midnight.into())));
        }

        // On a task of its own, since a turn outlasts its request.
        let (begun, beginning) = oneshot::channel();
        tokio::spawn(async move {
            let asked = agent.ask(&caller, ask).await;
            let running = asked.as_ref().ok().cloned();
            begun.send(asked).ok();
            let Some(running) = running else { return };
            let answer = agent.answer(&caller, running).await;
            let used = answer.map_or(USUAL_TOKENS, |answer| answer.tokens.read.saturating_add(answer.tokens.written));
            tokens.fetch_add(used, Ordering::Relaxed);
        });
        Ok(beginning.await.map_err(AppError::internal)??)
    }
}
