//! The log, on stderr: text for a terminal, or for a server one JSON object a line.

use std::{
    fmt::Display,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use serde::Deserialize;
use tracing_subscriber::EnvFilter;

static IS_JSON: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

pub fn start(format: LogFormat) {
    let is_json = matches!(format, LogFormat::Json);
    // In a terminal, a line for each request would soon scroll the address and the curator's link away.
    let usual = if is_json { "error,collex=info" } else { "error,collex=warn" };
    let filter = EnvFilter::try_from_env("COLLEX_LOG").unwrap_or_else(|_| EnvFilter::new(usual));
    // Below that level, it writes out whole requests with their headers.
    let filter = filter.add_directive("rmcp=error".parse().expect("the directive is valid"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).with_ansi(false);
    if is_json {
        log.json().flatten_event(true).with_current_span(false).with_span_list(false).init();
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    } else {
        log.init();
    }
    IS_JSON.store(is_json, Relaxed);
}

/// Whether a program reads stderr, and will keep what it reads.
pub fn is_json() -> bool {
    IS_JSON.load(Relaxed)
}

/// Says something to whoever started the program, in the log's format.
pub fn tell(message: impl Display) {
    if is_json() { tracing::info!("{message}") } else { eprintln!("{message}") }
}

/// Says why the program ends.
pub fn fail(why: impl Display) {
    if is_json() { tracing::error!("{why}") } else { eprintln!("error: {why}") }
}
