//! An embedding service on loopback whose vectors are drawn at random, seeded by their input.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    net::{Ipv4Addr, TcpListener},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Path, State},
    routing::any,
};
use serde_json::{Value, json};
use tokio::sync::oneshot;

const MODEL: &str = "dice";
const WIDTH: usize = 16;

pub struct MockEmbedding {
    pub url: String,
    requests: Arc<AtomicUsize>,
    _stop_on_drop: oneshot::Sender<()>,
}

impl MockEmbedding {
    /// It runs on a thread of its own, so tests may block.
    pub fn start() -> Self {
        let requests = Arc::<AtomicUsize>::default();
        let routes = Router::new().route("/{route}", any(answer)).with_state(requests.clone());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).into_future());
                stopped.await.ok();
            });
        });
        Self { url, requests, _stop_on_drop: stop }
    }

    /// How often vectors have been asked for.
    pub fn requests(&self) -> usize {
        self.requests.load(Ordering::Relaxed)
    }
}

async fn answer(State(requests): State<Arc<AtomicUsize>>, Path(route): Path<String>, body: Bytes) -> Json<Value> {
    let vectors: Vec<_> = match route.as_str() {
        "texts" => {
            let asked: Value = serde_json::from_slice(&body).unwrap();
            asked["texts"].as_array().unwrap().iter().map(|text| vector(text.as_str())).collect()
        }
        "picture" => vec![vector(&body)],
        "views" => vec![vector(&body); 1 + collex_embedding::regions().count()],
        _ => return Json(json!({ "model": MODEL, "status": { "name": MODEL, "state": "ready" } })),
    };
    requests.fetch_add(1, Ordering::Relaxed);
    Json(json!({ "model": MODEL, "vectors": vectors }))
}

fn vector(input: impl Hash) -> Vec<f32> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let mut dice = fastrand::Rng::with_seed(hasher.finish());
    let drawn: [f32; WIDTH] = std::array::from_fn(|_| dice.f32() - 0.5);
    let length = drawn.iter().map(|value| value * value).sum::<f32>().sqrt();
    drawn.map(|value| value / length).into()
}
