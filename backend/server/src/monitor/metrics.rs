//! `/metrics`, for Prometheus. Every label's values come from a bounded set: routes' patterns and models' names.

use std::time::Duration;

use axum::{
    Router,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
    routing::get,
};
use chrono::Utc;
use collex_catalog::Scope;
use collex_protocol::{End, ModelState, SearchSource, Turn};
use prometheus_client::{
    encoding::text::{encode, encode_registry},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::Histogram,
        info::Info,
    },
    registry::Registry,
};

use crate::{App, Shared, error::AppError, visit::Visit};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const REQUEST_SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
const TURN_SECONDS: [f64; 9] = [0.5, 1.0, 2.5, 5.0, 10.0, 20.0, 40.0, 90.0, 180.0];

type By<const N: usize, M> = Family<[(&'static str, String); N], M>;

pub struct Metrics {
    registry: Registry,
    requests: By<3, Counter>,
    request_seconds: By<2, Histogram>,
    searches: By<2, Counter>,
    turns: By<2, Counter>,
    turn_seconds: By<1, Histogram>,
    tokens: By<2, Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut all = Self {
            registry: Registry::default(),
            requests: Family::default(),
            request_seconds: Family::new_with_constructor(|| Histogram::new(REQUEST_SECONDS)),
            searches: Family::default(),
            turns: Family::default(),
            turn_seconds: Family::new_with_constructor(|| Histogram::new(TURN_SECONDS)),
            tokens: Family::default(),
        };
        let started = Utc::now().timestamp() as f64;
        all.registry.register("process_start_time_seconds", "Since 1970", ConstGauge::new(started));
        let own = all.registry.sub_registry_with_prefix("collex");
        own.register("build", "The program's version", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
        own.register("http_requests", "Requests answered", all.requests.clone());
        own.register("http_request_duration_seconds", "Time to the head of the reply", all.request_seconds.clone());
        own.register("searches", "Searches, and whether they found anything", all.searches.clone());
        own.register("turns", "Questions in chats, by how they ended", all.turns.clone());
        own.register("turn_duration_seconds", "Time from a question to its end", all.turn_seconds.clone());
        own.register("tokens", "Tokens that chat models have read and written", all.tokens.clone());
        all
    }

    pub fn answered(&self, method: &str, route: String, status: u16, took: Duration) {
        let (method, route) = (("method", method.to_owned()), ("route", route));
        self.request_seconds.get_or_create(&[method.clone(), route.clone()]).observe(took.as_secs_f64());
        self.requests.get_or_create(&[method, route, ("status", status.to_string())]).inc();
    }

    pub fn searched(&self, source: SearchSource, found: bool) {
        self.searches.get_or_create(&[("source", source.name().into()), ("found", found.to_string())]).inc();
    }

    pub fn turn_ended(&self, turn: &Turn, end: &End, took: Duration) {
        let model = || ("model", turn.model().to_owned());
        let end = match end {
            End::Answered => "answered",
            End::Limited => "limited",
            End::Stopped => "stopped",
            End::Failed { .. } => "failed",
        };
        self.turns.get_or_create(&[model(), ("end", end.into())]).inc();
        self.turn_seconds.get_or_create(&[model()]).observe(took.as_secs_f64());
        for (kind, tokens) in [("read", turn.tokens.read), ("written", turn.tokens.written)] {
            self.tokens.get_or_create(&[model(), ("kind", kind.into())]).inc_by(tokens);
        }
    }
}

pub fn routes() -> Router<Shared> {
    Router::new().route("/metrics", get(scrape))
}

async fn scrape(State(app): State<Shared>, visit: Visit) -> Result<Response, AppError> {
    if !visit.is_local {
        visit.staff_only()?;
    }
    let (mut text, present) = (String::new(), present_state(&app).await?);
    encode_registry(&mut text, &app.monitor.metrics.registry).map_err(AppError::internal)?;
    encode(&mut text, &present).map_err(AppError::internal)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text).into_response())
}

/// The gauges, which are read when they are asked for.
async fn present_state(app: &App) -> Result<Registry, AppError> {
    let read = |catalog: &collex_catalog::Catalog| catalog.statistics(&Scope::Everything).map(|all| (all, memory()));
    let (catalogue, memory) = app.catalog.run(read).await?;
    let (status, load, tokens) = (app.agent.status(), app.agent.load(), app.agent.tokens_today());
    let gauges = [
        ("collex_turns_answering", "Questions being answered", Some(load.answering as u64)),
        ("collex_turns_waiting", "Questions waiting in line for a model", Some(load.waiting as u64)),
        ("collex_tokens_today", "Tokens that count against the daily cap", Some(tokens.used)),
        ("collex_tokens_daily_cap", "The setting daily_tokens", tokens.cap),
        ("collex_records", "Public records", Some(catalogue.records)),
        ("collex_index_backlog", "Pictures and titles that await their vectors", Some(status.awaiting_vectors)),
        ("collex_reembedding_backlog", "Those left for a new embedding model", Some(status.reembedding)),
        ("collex_words_only", "1 while searching by look is down", Some(status.words_only.into())),
        ("process_resident_memory_bytes", "Resident memory", memory),
    ];
    let mut registry = Registry::default();
    for (name, help, value) in gauges {
        value.into_iter().for_each(|value| registry.register(name, help, ConstGauge::new(value as f64)));
    }
    let models = By::<2, Gauge>::default();
    for model in status.models {
        let state = match model.state {
            ModelState::Idle => "idle",
            ModelState::Downloading { .. } => "downloading",
            ModelState::Preparing => "preparing",
            ModelState::Ready => "ready",
            ModelState::Failed { .. } => "failed",
        };
        models.get_or_create(&[("model", model.name), ("state", state.into())]).set(1);
    }
    registry.register("collex_model_state", "1 for the state that each local model is in", models);
    Ok(registry)
}

/// In bytes. Only Linux says.
fn memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}
