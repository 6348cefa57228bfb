//! An address's share of the models' lines.
//!
//! The agent takes turns between visitors, but a cleared cookie makes a new one, and the rates alone would let one
//! address fill a line. The share applies only while someone waits.

use std::{convert::Infallible, net::IpAddr, sync::Arc, time::Duration};

use collex_agent::{Ask, Asked};
use quick_cache::sync::Cache;
use tokio::sync::oneshot;

use super::limits::{BUCKETS, network, too_many};
use crate::{App, error::AppError, visit::Visit};

/// Unanswered questions of one address, past which it does not join a line: one for each of 60 pupils.
const IN_HAND: f64 = 64.0;

/// Each unanswered question holds on to its address's entry.
pub struct Askers(Cache<IpAddr, Arc<()>>);

impl Askers {
    pub fn new() -> Self {
        Self(Cache::new(BUCKETS))
    }

    /// With how many other questions the address has in hand.
    fn join(&self, address: IpAddr) -> (Arc<()>, usize) {
        let Ok(held) = self.0.get_or_insert_with(&network(address), || Ok::<_, Infallible>(Arc::default()));
        // The cache and this question hold the other two.
        let in_hand = Arc::strong_count(&held).saturating_sub(2);
        (held, in_hand)
    }
}

impl App {
    /// Starts a turn, within the share of the visit's address.
    pub(crate) async fn ask(&self, visit: &Visit, ask: Ask) -> Result<Asked, AppError> {
        let (agent, caller) = (self.agent.clone(), visit.caller());
        if self.gate.limits.spares(visit) {
            return Ok(agent.ask(&caller, ask).await?);
        }
        let (held, in_hand) = self.gate.askers.join(visit.address);
        if in_hand >= ((IN_HAND * self.gate.hosting.rate_limits) as usize).max(1) && agent.load().waiting > 0 {
            return Err(too_many(Duration::from_secs(10)));
        }

        // On a task of its own, since a turn outlasts its request.
        let (begun, beginning) = oneshot::channel();
        tokio::spawn(async move {
            let (_held, asked) = (held, agent.ask(&caller, ask).await);
            let running = asked.as_ref().ok().cloned();
            begun.send(asked).ok();
            agent.answer(&caller, running?).await.ok()
        });
        Ok(beginning.await.map_err(AppError::internal)??)
    }
}
