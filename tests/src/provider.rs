//! A scripted OpenAI-compatible provider on loopback.
//!
//! Start a [`MockProvider`] with one [`Scripted`] reply for each request it will get, and hand [`MockProvider::url`] to
//! the product as `COLLEX_CHAT_URL`. It runs on a thread of its own, so tests may block.

use std::{
    collections::VecDeque,
    convert::Infallible,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

/// The one model that `/models` lists, unless [`MockProvider::list_models`] says otherwise.
pub const MOCK_MODEL: &str = "mock-model";

/// How long the waiting methods wait before they fail the test.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct MockProvider {
    address: SocketAddr,
    shared: Arc<Shared>,
    _stop_on_drop: oneshot::Sender<()>,
}

type Responder = dyn Fn(&ChatRequest) -> Scripted + Send;

struct Shared {
    script: Mutex<VecDeque<Scripted>>,
    /// Answers once the script has run out.
    otherwise: Mutex<Box<Responder>>,
    models: Mutex<Value>,
    seen: watch::Sender<Seen>,
}

#[derive(Default)]
struct Seen {
    requests: Vec<ChatRequest>,
    listings: Vec<HeaderMap>,
    hang_ups: usize,
}

impl MockProvider {
    pub fn start(script: impl IntoIterator<Item = Scripted>) -> Self {
        let shared = Arc::new(Shared {
            script: Mutex::new(script.into_iter().collect()),
            otherwise: Mutex::new(Box::new(|_| Scripted::error(400, "the script has run out"))),
            models: Mutex::new(json!([{ "id": MOCK_MODEL, "object": "model" }])),
            seen: watch::Sender::default(),
        });
        let routes = Router::new().route("/v1/models", get(list_models)).route("/v1/chat/completions", post(complete));
        let routes = routes.with_state(shared.clone());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap();
        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).into_future());
                stopped.await.ok();
            });
        });
        Self { address, shared, _stop_on_drop: stop }
    }

    /// The base URL.
    pub fn url(&self) -> String {
        format!("http://{}/v1", self.address)
    }

    /// As the model picker names it.
    pub fn host(&self) -> String {
        self.address.to_string()
    }

    /// Adds to the end of the script.
    pub fn then(&self, reply: Scripted) -> &Self {
        self.shared.script.lock().unwrap().push_back(reply);
        self
    }

    /// For requests that come in no fixed order.
    pub fn answer_with(&self, responder: impl Fn(&ChatRequest) -> Scripted + Send + 'static) {
        *self.shared.otherwise.lock().unwrap() = Box::new(responder);
    }

    /// Sets the `data` array of `/models`.
    pub fn list_models(&self, models: Value) {
        *self.shared.models.lock().unwrap() = models;
    }

    /// Every request for a completion so far.
    pub fn requests(&self) -> Vec<ChatRequest> {
        self.shared.seen.borrow().requests.clone()
    }

    pub fn request_count(&self) -> usize {
        self.shared.seen.borrow().requests.len()
    }

    pub fn last_request(&self) -> ChatRequest {
        self.requests().pop().expect("the provider has had no request")
    }

    /// The headers of every request for `/models` so far.
    pub fn listings(&self) -> Vec<HeaderMap> {
        self.shared.seen.borrow().listings.clone()
    }

    /// Waits until `count` completions have been asked for.
    pub async fn asked(&self, count: usize) {
        self.wait_until("enough requests came", |seen| seen.requests.len() >= count).await;
    }

    /// Waits until a client has closed its connection in the middle of a reply.
    pub async fn hung_up(&self) {
        self.wait_until("the client closed its connection", |seen| seen.hang_ups > 0).await;
    }

    async fn wait_until(&self, what: &str, done: impl FnMut(&Seen) -> bool) {
        let mut seen = self.shared.seen.subscribe();
        let in_time = tokio::time::timeout(PATIENCE, seen.wait_for(done)).await.is_ok();
        assert!(in_time, "gave up waiting until {what}");
    }
}

#[derive(Debug, Clone)]
pub struct ChatRequest {
    pub headers: HeaderMap,
    pub body: Value,
}

impl ChatRequest {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().expect("a request has messages")
    }

    /// The text of each message with this role: `system`, `user`, `assistant` or `tool`.
    pub fn texts(&self, role: &str) -> Vec<&str> {
        let of_role = self.messages().iter().filter(|message| message["role"] == role);
        of_role.filter_map(|message| message["content"].as_str()).collect()
    }
}

/// The reply to one request.
#[derive(Clone)]
pub struct Scripted {
    status: StatusCode,
    headers: Vec<(&'static str, String)>,
    pieces: VecDeque<Piece>,
}

#[derive(Clone)]
enum Piece {
    Bytes(String),
    Wait(Gate),
    Forever(String),
}

/// Holds back the rest of a reply until it is opened.
#[derive(Clone, Default)]
pub struct Gate(watch::Sender<bool>);

impl Gate {
    pub fn open(&self) {
        self.0.send_replace(true);
    }
}

impl Scripted {
    /// An answer, in pieces short enough to split its handles.
    pub fn text(text: &str) -> Self {
        Self::stream().say(text).finish("stop")
    }

    pub fn call(name: &str, arguments: Value) -> Self {
        Self::calls([(name, arguments)])
    }

    /// Calls to run together, their arguments streamed in pieces as OpenAI does.
    pub fn calls<'a>(calls: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let mut reply = Self::stream();
        for (index, (name, arguments)) in calls.into_iter().enumerate() {
            let function = json!({ "name": name, "arguments": "" });
            reply = reply.tool_delta(json!({ "index": index, "id": format!("call_{index}"), "function": function }));
            for piece in in_pieces(&arguments.to_string()) {
                reply = reply.tool_delta(json!({ "index": index, "function": { "arguments": piece } }));
            }
        }
        reply.finish("tool_calls")
    }

    /// Says `first`, and `rest` only once the gate is opened.
    pub fn gated(first: &str, rest: &str) -> (Self, Gate) {
        let gate = Gate::default();
        (Self::stream().say(first).wait_for(&gate).say(rest).finish("stop"), gate)
    }

    /// Says "And on it goes. " until the client hangs up.
    pub fn endless() -> Self {
        Self::stream().with(Piece::Forever(data(&chunk(json!({ "content": "And on it goes. " }), None))))
    }

    /// Accepts the request and never says anything.
    pub fn silence() -> Self {
        Self::stream().wait_for(&Gate::default())
    }

    /// An error in OpenAI's shape. The product tries a 429 or 5xx three times in all, and any other status once.
    pub fn error(status: u16, message: &str) -> Self {
        Self::json(status, json!({ "error": { "message": message, "type": "error", "param": null, "code": null } }))
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self::response(status, "application/json").raw(&body.to_string())
    }

    /// An empty event stream, to be built up piece by piece.
    pub fn stream() -> Self {
        Self::response(200, "text/event-stream")
    }

    pub fn response(status: u16, content_type: &str) -> Self {
        let status = StatusCode::from_u16(status).unwrap();
        Self { status, headers: vec![("content-type", content_type.into())], pieces: VecDeque::new() }
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn say(self, text: &str) -> Self {
        in_pieces(text).into_iter().fold(self, |reply, piece| reply.delta(json!({ "content": piece })))
    }

    pub fn tool_delta(self, call: Value) -> Self {
        self.delta(json!({ "tool_calls": [call] }))
    }

    pub fn delta(self, delta: Value) -> Self {
        self.event(chunk(delta, None))
    }

    pub fn event(self, event: Value) -> Self {
        self.raw(&data(&event))
    }

    pub fn raw(self, bytes: &str) -> Self {
        self.with(Piece::Bytes(bytes.into()))
    }

    pub fn wait_for(self, gate: &Gate) -> Self {
        self.with(Piece::Wait(gate.clone()))
    }

    /// The finish reason, the usage chunk with its empty `choices`, and `[DONE]`.
    pub fn finish(self, reason: &str) -> Self {
        self.finish_costing(reason, Some((1, 1)))
    }

    /// With these tokens read and written, or with no usage chunk.
    pub fn finish_costing(self, reason: &str, tokens: Option<(u64, u64)>) -> Self {
        let usage = |(read, written)| json!({ "choices": [], "usage": { "prompt_tokens": read, "completion_tokens": written } });
        tokens
            .map(usage)
            .into_iter()
            .fold(self.event(chunk(json!({}), Some(reason))), Self::event)
            .raw("data: [DONE]\n\n")
    }

    fn with(mut self, piece: Piece) -> Self {
        self.pieces.push_back(piece);
        self
    }
}

fn chunk(delta: Value, finish_reason: Option<&str>) -> Value {
    let choice = json!({ "index": 0, "delta": delta, "finish_reason": finish_reason });
    json!({ "id": "mock", "object": "chat.completion.chunk", "created": 0, "model": MOCK_MODEL, "choices": [choice] })
}

fn data(event: &Value) -> String {
    format!("data: {event}\n\n")
}

fn in_pieces(text: &str) -> Vec<String> {
    text.chars().collect::<Vec<_>>().chunks(3).map(String::from_iter).collect()
}

async fn list_models(State(shared): State<Arc<Shared>>, headers: HeaderMap) -> Json<Value> {
    shared.seen.send_modify(|seen| seen.listings.push(headers));
    Json(json!({ "object": "list", "data": *shared.models.lock().unwrap() }))
}

async fn complete(State(shared): State<Arc<Shared>>, headers: HeaderMap, Json(body): Json<Value>) -> Response {
    let (request, next) = (ChatRequest { headers, body }, shared.script.lock().unwrap().pop_front());
    let Scripted { status, headers, pieces } = next.unwrap_or_else(|| shared.otherwise.lock().unwrap()(&request));
    shared.seen.send_modify(|seen| seen.requests.push(request));
    let body =
        stream::unfold(Playback { pieces, shared }, async |mut playback| Some((playback.next().await?, playback)));
    let headers: HeaderMap =
        headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
    (status, headers, Body::from_stream(body.map(Ok::<_, Infallible>))).into_response()
}

/// The server drops a body when its client goes away, so one dropped with pieces left is a hang-up.
struct Playback {
    pieces: VecDeque<Piece>,
    shared: Arc<Shared>,
}

impl Playback {
    async fn next(&mut self) -> Option<String> {
        let bytes = match self.pieces.front()?.clone() {
            Piece::Bytes(bytes) => bytes,
            Piece::Wait(gate) => {
                gate.0.subscribe().wait_for(|open| *open).await.ok();
                String::new()
            }
            Piece::Forever(bytes) => {
                tokio::time::sleep(Duration::from_millis(20)).await;
                return Some(bytes);
            }
        };
        self.pieces.pop_front();
        Some(bytes)
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        if !self.pieces.is_empty() {
            self.shared.seen.send_modify(|seen| seen.hang_ups += 1);
        }
    }
}
