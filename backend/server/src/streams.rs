//! Responses that arrive piece by piece, which neither this server nor a proxy may hold back.

use std::convert::Infallible;

use axum::{
    body::Body,
    http::{Extensions, HeaderMap, StatusCode, Version},
    response::{
        Html, IntoResponse, Response, Sse,
        sse::{Event, KeepAlive},
    },
};
use collex_frontend::wire::Slot;
use futures::{Stream, StreamExt};
use serde::Serialize;
use tower_http::compression::{DefaultPredicate, Predicate};

/// Tells nginx not to buffer, and our own compression to keep off.
const UNBUFFERED: (&str, &str) = ("x-accel-buffering", "no");

pub fn may_compress() -> impl Predicate {
    let is_whole = |_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions| !headers.contains_key(UNBUFFERED.0);
    DefaultPredicate::new().and(is_whole)
}

fn unbuffered(response: impl IntoResponse) -> Response {
    ([UNBUFFERED, ("cache-control", "no-store, no-transform")], response).into_response()
}

pub fn events(events: impl Stream<Item = Event> + Send + 'static) -> Response {
    unbuffered(Sse::new(events.map(Ok::<_, Infallible>)).keep_alive(KeepAlive::default()))
}

pub fn html(pieces: impl Stream<Item = String> + Send + 'static) -> Response {
    unbuffered(Html(Body::from_stream(pieces.map(Ok::<_, Infallible>))))
}

/// A piece of a streamed page. The line break keeps a quiet connection open.
pub fn slots<'a>(slots: impl IntoIterator<Item = &'a Slot>) -> String {
    slots.into_iter().map(|slot| slot.html.as_str()).chain(["\n"]).collect()
}

pub fn json_event(data: &impl Serialize) -> Event {
    Event::default().json_data(data).expect("wire types always serialise")
}
