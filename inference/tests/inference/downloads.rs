//! Downloads from a mock hub on loopback, which redirects to its storage as the real one does.

use std::{
    collections::{HashMap, VecDeque},
    fs, io,
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    extract::{Path, State},
    http::{HeaderMap, Method, StatusCode},
    response::{IntoResponse, Response},
    routing::get,
};
use collex_basics::ModelState;
use collex_inference::{Hub, ModelFiles, ModelStore, Progress, Result};
use futures::{StreamExt, stream};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};
use tokio::net::TcpListener;

use crate::until;

const MODEL: &str = "museum/tiny";
const WEIGHTS: &str = "model.safetensors";
const CONFIG: &[u8] = b"{}";
const SIZE: usize = 300_000;

fn weights() -> Vec<u8> {
    (0..SIZE).map(|at| (at % 251) as u8).collect()
}

/// What goes wrong with one request to the storage.
enum Fault {
    CutAfter(usize),
    SilentAfter(usize),
    IgnoreRange,
    Garble,
    Status(StatusCode),
}

#[derive(Default)]
struct Mock {
    files: HashMap<String, Vec<u8>>,
    storage: String,
    token: Option<&'static str>,
    faults: VecDeque<Fault>,
    revisions: Vec<String>,
    /// The first byte that each request to the storage asked for.
    starts: Vec<usize>,
    storage_saw_a_token: bool,
}

type Shared = Arc<Mutex<Mock>>;

async fn resolve(
    State(mock): State<Shared>,
    Path((revision, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Response {
    let mut mock = mock.lock();
    mock.revisions.push(revision);
    if mock
        .token
        .is_some_and(|token| headers.get("authorization").is_none_or(|given| *given != format!("Bearer {token}")))
    {
        return StatusCode::UNAUTHORIZED.into_response();
    }
    let commit = ("x-repo-commit", "c0ffee".to_owned());
    match mock.files.get(&name) {
        None => StatusCode::NOT_FOUND.into_response(),
        Some(file) if name.ends_with(".json") => ([commit], file.clone()).into_response(),
        Some(file) => {
            let checksum: String = Sha256::digest(file).iter().map(|byte| format!("{byte:02x}")).collect();
            let linked = [("x-linked-etag", format!("\"{checksum}\"")), ("x-linked-size", file.len().to_string())];
            (StatusCode::FOUND, [commit, ("location", format!("{}/{name}", mock.storage))], linked).into_response()
        }
    }
}

async fn storage(State(mock): State<Shared>, Path(name): Path<String>, method: Method, headers: HeaderMap) -> Response {
    assert_eq!(method, Method::GET);
    let mut mock = mock.lock();
    let range =
        headers.get("range").map(|range| range.to_str().unwrap().trim_start_matches("bytes=").trim_end_matches('-'));
    let start = range.map_or(0, |start| start.parse().unwrap());
    mock.starts.push(start);
    mock.storage_saw_a_token |= headers.contains_key("authorization");

    let status = if range.is_some() { StatusCode::PARTIAL_CONTENT } else { StatusCode::OK };
    let rest = mock.files[&name][start..].to_vec();
    let first = |count| stream::iter([io::Result::Ok(rest[..count].to_vec())]);
    let body = match mock.faults.pop_front() {
        None => rest.into(),
        Some(Fault::CutAfter(count)) => Body::from_stream(first(count).chain(stream::once(async {
            // Lets the first part leave before the connection is closed.
            tokio::time::sleep(Duration::from_millis(30)).await;
            Err(io::Error::other("cut"))
        }))),
        Some(Fault::SilentAfter(count)) => Body::from_stream(first(count).chain(stream::pending())),
        Some(Fault::Garble) => vec![7; rest.len()].into(),
        Some(Fault::IgnoreRange) => return mock.files[&name].clone().into_response(),
        Some(Fault::Status(status)) => return status.into_response(),
    };
    (status, body).into_response()
}

async fn serve(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

struct Setting {
    mock: Shared,
    hub: Hub,
    folder: TempDir,
    progress: Progress,
}

impl Setting {
    async fn with(faults: impl IntoIterator<Item = Fault>) -> Self {
        let files = HashMap::from([("config.json".into(), CONFIG.into()), (WEIGHTS.into(), weights())]);
        let mock = Arc::new(Mutex::new(Mock { files, faults: faults.into_iter().collect(), ..Mock::default() }));
        let storage = serve(Router::new().route("/{name}", get(storage)).with_state(mock.clone())).await;
        mock.lock().storage = storage;
        let route = format!("/{MODEL}/resolve/{{revision}}/{{name}}");
        let endpoint = serve(Router::new().route(&route, get(resolve)).with_state(mock.clone())).await;
        let hub = Hub { retry_wait: Duration::from_millis(1), ..Hub::at(&endpoint) };
        Self { mock, hub, folder: tempdir().unwrap(), progress: Progress::new(MODEL) }
    }

    /// With a new store each time, as a new process would have.
    async fn fetch(&self) -> Result<ModelFiles> {
        let store = ModelStore::new(self.folder.path().into()).with_hub(self.hub.clone());
        store.fetch(MODEL, &["config.json"], &self.progress).await
    }

    async fn fetched_weights(&self) -> Vec<u8> {
        fs::read(self.fetch().await.unwrap().path(WEIGHTS)).unwrap()
    }

    async fn failure(&self) -> String {
        self.fetch().await.unwrap_err().to_string()
    }

    fn starts(&self) -> Vec<usize> {
        self.mock.lock().starts.clone()
    }
}

#[tokio::test]
async fn a_model_comes_from_one_commit_and_then_needs_no_network() {
    let setting = Setting::with([]).await;
    assert!(setting.fetched_weights().await == weights());
    let revisions = std::mem::take(&mut setting.mock.lock().revisions);
    assert!(revisions[0] == "main" && revisions[1..].iter().all(|revision| revision == "c0ffee"), "{revisions:?}");

    assert!(setting.fetched_weights().await == weights());
    assert!(setting.mock.lock().revisions.is_empty());
}

#[tokio::test]
async fn a_download_goes_on_from_each_cut_as_long_as_it_gets_further() {
    let setting = Setting::with((0..8).map(|_| Fault::CutAfter(20_000))).await;
    assert!(setting.fetched_weights().await == weights());
    assert_eq!(setting.starts(), (0..=8).map(|cuts| cuts * 20_000).collect::<Vec<_>>());
}

#[tokio::test]
async fn an_interrupted_program_shows_its_progress_and_the_next_one_resumes() {
    let setting = Setting::with([Fault::SilentAfter(100_000)]).await;
    let so_far = ModelState::Downloading { done: (CONFIG.len() + 100_000) as u64, total: (CONFIG.len() + SIZE) as u64 };
    tokio::select! {
        _ = setting.fetch() => panic!("the storage is silent"),
        () = until(|| setting.progress.status().state == so_far) => {}
    }

    assert!(setting.fetched_weights().await == weights());
    assert!(matches!(setting.starts()[..], [0, 1..=100_000]), "{:?}", setting.starts());
}

#[tokio::test]
async fn silence_a_busy_server_and_one_without_ranges_are_survived() {
    let busy = [StatusCode::SERVICE_UNAVAILABLE, StatusCode::TOO_MANY_REQUESTS].map(Fault::Status);
    let mut setting =
        Setting::with([Fault::SilentAfter(50_000)].into_iter().chain(busy).chain([Fault::IgnoreRange])).await;
    setting.hub.timeout = Duration::from_secs(1);

    assert!(setting.fetched_weights().await == weights());
    assert_eq!(setting.starts(), [0, 50_000, 50_000, 50_000]);
}

#[tokio::test]
async fn a_server_that_keeps_failing_ends_in_advice() {
    let setting = Setting::with((0..100).map(|_| Fault::Status(StatusCode::BAD_GATEWAY))).await;
    let failure = setting.failure().await;
    assert!(failure.contains("502") && failure.contains("try again"), "{failure}");
    assert_eq!(setting.starts().len(), 5);
}

#[tokio::test]
async fn a_file_with_the_wrong_checksum_is_not_kept() {
    let setting = Setting::with([Fault::Garble]).await;
    assert!(setting.failure().await.contains("model.safetensors arrived damaged"));

    assert!(setting.fetched_weights().await == weights());
    assert_eq!(setting.starts(), [0, 0]);
}

#[tokio::test]
async fn two_programs_at_once_download_a_file_once() {
    let setting = Setting::with([Fault::CutAfter(1000)]).await;
    let (one, other) = tokio::join!(setting.fetched_weights(), setting.fetched_weights());
    assert!(one == weights() && other == weights());
    assert_eq!(setting.starts(), [0, 1000]);
}

#[tokio::test]
async fn the_token_goes_to_the_hub_and_no_further() {
    let mut setting = Setting::with([]).await;
    setting.mock.lock().token = Some("hf_test");
    assert!(setting.failure().await.contains("set HF_TOKEN"));

    setting.hub.token = Some("hf_test".into());
    assert!(setting.fetched_weights().await == weights());
    assert!(!setting.mock.lock().storage_saw_a_token);
    assert!(!format!("{:?}", setting.hub).contains("hf_test"));
}

#[tokio::test]
async fn shards_are_found_through_their_index() {
    let setting = Setting::with([]).await;
    setting.mock.lock().files.remove(WEIGHTS);
    assert!(setting.failure().await.contains("no file model.safetensors for it"));

    let index = r#"{"weight_map": {"a": "1.safetensors", "b": "2.safetensors", "c": "1.safetensors"}}"#;
    let shards = [("model.safetensors.index.json", index), ("1.safetensors", "one"), ("2.safetensors", "two")];
    setting.mock.lock().files.extend(shards.map(|(name, content)| (name.into(), content.into())));
    let files = setting.fetch().await.unwrap();
    assert_eq!(
        ["1.safetensors", "2.safetensors"].map(|name| fs::read_to_string(files.path(name)).unwrap()),
        ["one", "two"]
    );
}

#[tokio::test]
async fn a_shard_cannot_lie_outside_its_folder() {
    let setting = Setting::with([]).await;
    setting.mock.lock().files.remove(WEIGHTS);
    setting.mock.lock().files.insert("model.safetensors.index.json".into(), br#"{"weight_map": {"a": "../a"}}"#.into());
    assert!(setting.failure().await.contains("\"../a\" is not the name of a file"));
}

#[tokio::test]
async fn the_hugging_face_cache_is_used_only_when_it_has_every_file() {
    let cache = tempdir().unwrap();
    let repository = cache.path().join("models--museum--tiny");
    let snapshot = repository.join("snapshots/abc");
    fs::create_dir_all(&snapshot).unwrap();
    fs::create_dir_all(repository.join("refs")).unwrap();
    fs::write(repository.join("refs/main"), "abc").unwrap();
    fs::write(snapshot.join(WEIGHTS), "cached").unwrap();
    let with_cache = async || {
        let mut setting = Setting::with([]).await;
        setting.hub.cache = Some(cache.path().into());
        setting
    };
    assert!(with_cache().await.fetched_weights().await == weights());

    fs::write(snapshot.join("config.json"), CONFIG).unwrap();
    let setting = with_cache().await;
    assert_eq!(setting.fetched_weights().await, b"cached");
    assert!(setting.mock.lock().revisions.is_empty());
}
