//! Connections, and how long a client may take over its request.

use std::{
    io,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use async_stream::stream;
use axum::{
    Extension, Router,
    body::{Body, HttpBody},
    extract::{ConnectInfo, Request, State},
    http::StatusCode,
    middleware::Next,
    response::Response,
    serve::Listener,
};
use futures::StreamExt;
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto::Builder,
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    time::{Instant, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::Layer;

use crate::{Shared, error::AppError};

/// A body that trickles in more slowly runs out of time in the end.
const BYTES_A_SECOND: f64 = 1_000.0;

/// As `axum::serve`, which waits for a request's head for ever. After `stop` it returns when the last response is done.
pub async fn serve(mut listener: TcpListener, router: Router, patience: Duration, stop: impl Future<Output = ()>) {
    let (connections, stopping, mut stop) = (TaskTracker::new(), CancellationToken::new(), pin!(stop));
    loop {
        let (socket, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        // Streamed words are tiny packets, which must not wait for each other.
        socket.set_nodelay(true).ok();
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router.clone()));
        let stopping = stopping.clone();
        connections.spawn(async move {
            let mut builder = Builder::new(TokioExecutor::new()).http1_only();
            builder.http1().timer(TokioTimer::new()).header_read_timeout(patience);
            let mut connection = pin!(builder.serve_connection(TokioIo::new(socket), service));
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        });
    }
    drop(listener);
    stopping.cancel();
    connections.close();
    connections.wait().await;
}

/// Gives up on a body that stalls or trickles. Time in which the handler is not reading does not count.
pub async fn hurry(State(app): State<Shared>, request: Request, next: Next) -> Result<Response, AppError> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let (patience, gave_up) = (app.gate.hosting.patience, Arc::new(AtomicBool::new(false)));
    let (giving_up, (head, body)) = (gave_up.clone(), request.into_parts());
    let pieces = stream! {
        let (mut pieces, mut left) = (body.into_data_stream(), patience);
        loop {
            let asked = Instant::now();
            let Ok(piece) = timeout(left, pieces.next()).await else {
                giving_up.store(true, Ordering::Relaxed);
                yield Err(axum::Error::new(io::Error::from(io::ErrorKind::TimedOut)));
                break;
            };
            let Some(piece) = piece else { break };
            let earned = piece.as_ref().map_or(0.0, |bytes| bytes.len() as f64 / BYTES_A_SECOND);
            left = (left.saturating_sub(asked.elapsed()) + Duration::from_secs_f64(earned)).min(patience);
            yield piece;
        }
    };
    let response = next.run(Request::from_parts(head, Body::from_stream(pieces))).await;
    if gave_up.load(Ordering::Relaxed) {
        return Err(AppError::Known(StatusCode::REQUEST_TIMEOUT, "problem-too-slow"));
    }
    Ok(response)
}
