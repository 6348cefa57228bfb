//! What is noted about the use of this program: a log line for each request, metrics, and the curator's usage page.
//!
//! Logs and metrics know a request only by its route's pattern, so they hold no key, id or words. `docs/monitoring.md`
//! says what is stored.

mod metrics;
mod searches;
mod usage;

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    middleware::Next,
    response::Response,
};
use collex_agent::{Agent, EndedTurn};
use collex_catalog::Scope;
use collex_protocol::{SearchSource, Usage};
use collex_visitors::{GoesWith, Miss, VisitorId, Visitors};
pub(crate) use metrics::routes;
pub(crate) use searches::Searched;

use self::{metrics::Metrics, usage::Ledger};
use crate::{Shared, visit::Visit};

const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/// Clones share one count.
#[derive(Clone)]
pub struct Monitor {
    metrics: Arc<Metrics>,
    ledger: Arc<Ledger>,
}

impl Monitor {
    /// The words of searches that found nothing are kept for `missed_search_days`.
    pub fn new(visitors: Visitors, missed_search_days: u32) -> Self {
        Self { metrics: Arc::new(Metrics::new()), ledger: Arc::new(Ledger::new(visitors, missed_search_days)) }
    }

    /// Notes a search on the Explore page or over REST.
    pub(crate) fn searched_in(&self, visit: &Visit, source: SearchSource, search: Option<Searched>) {
        self.searched(&visit.scope, source, &GoesWith::Browser(visit.seal.clone()), search);
    }

    pub(crate) fn searched(&self, scope: &Scope, source: SearchSource, goes_with: &GoesWith, search: Option<Searched>) {
        let Some(search) = search else { return };
        self.metrics.searched(source, search.found);
        // What a class link leaves out is no gap in the catalogue.
        let words = search.words.filter(|_| !search.found && *scope == Scope::Everything);
        let miss = words.map(|words| Miss { words, source, narrowed: search.narrowed, goes_with: goes_with.clone() });
        self.ledger.add(Usage { searches: 1, missed: (!search.found).into(), ..Usage::default() }, miss);
    }

    pub(crate) fn watch(&self, agent: &Agent) {
        let monitor = self.clone();
        agent.watch_turns(move |turn| monitor.turn_ended(turn));
    }

    fn turn_ended(&self, EndedTurn { caller, chat, turn, end, is_first, took }: EndedTurn) {
        self.metrics.turn_ended(turn, end, took);
        // An evaluation asks hundreds of questions that no visitor had.
        if caller.visitor == VisitorId::command_line() {
            return;
        }
        let tokens = turn.tokens.read.saturating_add(turn.tokens.written);
        self.ledger.add(Usage { chats: is_first.into(), questions: 1, tokens, ..Usage::default() }, None);
        self.searched(&caller.scope, SearchSource::Chat, &GoesWith::Chat(chat.clone()), Searched::in_turn(turn));
    }
}

/// Times a request up to the head of its reply, since a stream lasts as long as its answer.
pub async fn observe(State(app): State<Shared>, request: Request, next: Next) -> Response {
    let method = METHODS.into_iter().find(|known| request.method() == *known).unwrap_or("other");
    let pattern = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let route = pattern.map_or("unknown", |pattern| pattern.strip_prefix(&app.base_path).unwrap_or(pattern)).to_owned();
    let began = Instant::now();
    let response = next.run(request).await;
    let (status, took) = (response.status().as_u16(), began.elapsed());
    let milliseconds = took.as_micros() as f64 / 1000.0;
    tracing::info!(target: "collex::request", method, route, status, milliseconds, "answered");
    app.monitor.metrics.answered(method, route, status, took);
    response
}
