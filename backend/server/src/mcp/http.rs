//! `/mcp`: the Streamable HTTP transport, without sessions. Each request is a visit like any other.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    body::Body,
    extract::{Request, State},
    response::Response,
    routing::post,
};
use collex_agent::AgentError;
use collex_tools::LOOK_AT_PICTURE;
use collex_visitors::GoesWith;
use futures::FutureExt;
use rmcp::{
    model::CallToolResult,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};
use tokio::{sync::Semaphore, time::timeout};

use super::{Call, Server, Toolbox, refusal};
use crate::{
    Shared,
    error::AppError,
    visit::{Visit, header_text},
};

/// Room for a picture of 12 MB in base64.
const MAX_BODY_BYTES: usize = 17 << 20;
/// A longer body may hold a picture, and only so many of those are in memory. Further ones wait, unread.
const SHORT_BODY_BYTES: u64 = 64 << 10;
static LONG_BODIES: Semaphore = Semaphore::const_new(8);
const PATIENCE: Duration = Duration::from_secs(30);

pub fn routes() -> Router<Shared> {
    Router::new().route("/mcp", post(answer))
}

async fn answer(State(app): State<Shared>, visit: Visit, request: Request) -> Result<Response, AppError> {
    let length = header_text(request.headers(), "content-length").parse::<u64>();
    let _place = match length {
        Ok(..=SHORT_BODY_BYTES) => None,
        _ => Some(timeout(PATIENCE, LONG_BODIES.acquire()).await.map_err(|_| AgentError::Overloaded)?),
    };
    let server = Server(move |call| carry_out(app.clone(), visit.clone(), call).boxed());
    // `Host` and `Origin` have been checked, as for every route.
    let settings = StreamableHttpServerConfig::default()
        .disable_allowed_hosts()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(MAX_BODY_BYTES);
    let service =
        StreamableHttpService::new(move || Ok(server.clone()), Arc::new(NeverSessionManager::default()), settings);
    Ok(service.handle(request).await.map(Body::new))
}

async fn carry_out(app: Shared, visit: Visit, call: Call) -> CallToolResult {
    if call.tool == LOOK_AT_PICTURE
        && let Err(error) = app.spend(&visit).await
    {
        return refusal(&error);
    }
    let toolbox = Toolbox {
        agent: &app.agent,
        catalog: &app.catalog,
        monitor: &app.monitor,
        start_page: Some(visit.site.absolute(&visit.site.path("/"))),
        caller: visit.caller(),
        goes_with: GoesWith::Browser(visit.seal),
    };
    toolbox.call(call).await
}
