//! Stand-ins for what lies outside the process: an embedding service, and a network that can fail.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Request, State},
    http::StatusCode,
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Health {
    Up,
    Down,
    Hanging,
    Overloaded,
}

/// A text's first letter gives its direction. The two models differ in width, and in the order of the letters.
#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    Plain,
    /// Here "z" lies between "a" and "b".
    Folded,
}

impl Alphabet {
    fn identity(self) -> &'static str {
        if self == Self::Plain { "plain" } else { "folded" }
    }

    fn vector(self, text: &str) -> Vec<f32> {
        let place = f32::from(text.bytes().next().unwrap_or_default().to_ascii_lowercase().wrapping_sub(b'a') % 26);
        let place = if self == Self::Folded && place == 25.0 { 0.5 } else { place };
        let (sin, cos) = (3.0 * place).to_radians().sin_cos();
        if self == Self::Plain { vec![sin, cos] } else { vec![0.0, cos, sin] }
    }
}

pub struct Behaviour {
    pub model: Alphabet,
    pub health: Health,
    /// How many more pictures it will embed before it fails.
    pub pictures_left: usize,
    pub texts: Vec<String>,
}

type Shared = Arc<Mutex<Behaviour>>;

pub struct MockService {
    pub url: Url,
    pub behaviour: Shared,
}

impl MockService {
    pub async fn new(model: Alphabet) -> Self {
        let behaviour = Behaviour { model, health: Health::Up, pictures_left: usize::MAX, texts: vec![] };
        let behaviour = Arc::new(Mutex::new(behaviour));
        let router = Router::new()
            .route("/model", get(about))
            .route("/texts", post(texts))
            .route("/views", post(views))
            .layer(from_fn_with_state(behaviour.clone(), by_health))
            .with_state(behaviour.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { url, behaviour }
    }
}

async fn by_health(State(behaviour): State<Shared>, request: Request, next: Next) -> Response {
    let health = behaviour.lock().health;
    match health {
        Health::Up => next.run(request).await,
        Health::Down => StatusCode::BAD_GATEWAY.into_response(),
        Health::Hanging => std::future::pending().await,
        Health::Overloaded => StatusCode::TOO_MANY_REQUESTS.into_response(),
    }
}

async fn about(State(behaviour): State<Shared>) -> Json<Value> {
    Json(json!({ "model": behaviour.lock().model.identity(), "status": { "name": "mock", "state": "ready" } }))
}

async fn texts(State(behaviour): State<Shared>, Json(asked): Json<Value>) -> Json<Value> {
    let texts: Vec<String> = serde_json::from_value(asked["texts"].clone()).unwrap();
    let mut behaviour = behaviour.lock();
    let vectors: Vec<_> = texts.iter().map(|text| behaviour.model.vector(text)).collect();
    behaviour.texts.extend(texts);
    Json(json!({ "model": behaviour.model.identity(), "vectors": vectors }))
}

async fn views(State(behaviour): State<Shared>, _picture: Bytes) -> Result<Json<Value>, StatusCode> {
    let mut behaviour = behaviour.lock();
    behaviour.pictures_left = behaviour.pictures_left.checked_sub(1).ok_or(StatusCode::TOO_MANY_REQUESTS)?;
    let vectors = vec![behaviour.model.vector("m"); 1 + collex_embedding::regions().count()];
    Ok(Json(json!({ "model": behaviour.model.identity(), "vectors": vectors })))
}

/// Passes connections on while it is up. A change of its health ends those that are open.
pub struct Cable {
    pub address: SocketAddr,
    pub health: watch::Sender<Health>,
}

impl Cable {
    pub async fn to(far_end: Option<String>, health: Health) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let cable = Self { address: listener.local_addr().unwrap(), health: watch::Sender::new(health) };
        let health = cable.health.subscribe();
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (mut health, far_end) = (health.clone(), far_end.clone());
                let now = *health.borrow_and_update();
                let carry = async move {
                    match (now, far_end) {
                        (Health::Up, Some(far_end)) => {
                            let mut far = TcpStream::connect(far_end).await.unwrap();
                            [&near, &far].iter().for_each(|end| end.set_nodelay(true).unwrap());
                            tokio::io::copy_bidirectional(&mut near, &mut far).await.ok();
                        }
                        (Health::Hanging, _) => std::future::pending().await,
                        _ => {}
                    }
                };
                tokio::spawn(async move {
                    tokio::select! {
                        () = carry => {}
                        _ = health.changed() => {}
                    }
                });
            }
        });
        cable
    }
}

pub async fn until(holds: impl AsyncFn() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), waiting).await.expect("it comes true");
}
