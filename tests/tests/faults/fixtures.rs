//! What the tests of faults start from.

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    io::Cursor,
    ops::Range,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use collex_tests::{
    museum::{Museum, Server},
    provider::{MockProvider, Scripted},
};
use image::{ImageFormat, Rgb, RgbImage};
use reqwest::{
    Client, Method, RequestBuilder, Response,
    multipart::{Form, Part},
};
use serde_json::Value;

use crate::embedding::MockEmbedding;

/// By words, by both, by title, by example, and counted. Many of the jugs tie.
const QUERIES: [&str; 8] = [
    "api/collections",
    "api/search?mode=words&q=jug&limit=500&facets=true",
    "api/search?mode=words&q=blue+tall+jug&limit=7",
    "api/search?q=green+jug&limit=30",
    "api/search?mode=looks&q=stripes&limit=500",
    "api/search?mode=titles&q=pitcher&limit=500",
    "api/search?like=jugs/3&limit=30",
    "api/count?q=jug&by=glaze",
];

pub struct Rig {
    pub museum: Museum,
    pub provider: MockProvider,
    pub embedding: MockEmbedding,
    /// One visitor, whose cookie holds for every server on this machine.
    pub client: Client,
}

impl Rig {
    pub fn empty() -> Self {
        let (provider, embedding) = (MockProvider::start([]), MockEmbedding::start());
        let museum = Museum::empty().with_provider(&provider).with("COLLEX_EMBEDDING_URL", &embedding.url);
        let client = Client::builder().no_proxy().tls_certs_only([]).cookie_store(true).pool_max_idle_per_host(0);
        Self { museum, provider, embedding, client: client.build().unwrap() }
    }

    /// The collection `jugs`, with 24 records and their vectors.
    pub fn with_jugs() -> Self {
        let rig = Self::empty();
        rig.museum.json(["import", &rig.jugs("jugs", 0..24)]);
        rig
    }

    /// Writes a collection folder with these records, each with a picture of its own, and returns its path.
    pub fn jugs(&self, name: &str, ids: Range<u32>) -> String {
        let title = |id| format!("{} jug {id}", ["Blue", "Green", "Tall blue"][id as usize % 3]);
        self.source(name, ids.map(|id| (id, title(id), id)))
    }

    /// From the id, title and picture of each record.
    pub fn source(&self, name: &str, records: impl Iterator<Item = (u32, String, u32)>) -> String {
        let folder = self.museum.scratch(name);
        fs::create_dir_all(&folder).unwrap();
        let mut table = "id,title,image,glaze\n".to_owned();
        for (id, title, shown) in records {
            let file = folder.join(format!("{shown}.png"));
            if !file.exists() {
                fs::write(file, picture(shown)).unwrap();
            }
            writeln!(table, "{id},{title},{shown}.png,{}", ["tin", "salt"][id as usize % 2]).unwrap();
        }
        fs::write(folder.join("records.csv"), table).unwrap();
        folder.to_str().unwrap().to_owned()
    }

    pub fn visit(&self, server: &Server) -> Visit {
        Visit { client: self.client.clone(), base: server.url.clone() }
    }

    /// Holds a chat of one turn about a photo, and returns its address within the site.
    pub async fn chat(&self, visit: &Visit, photo: u32) -> String {
        self.provider.then(Scripted::text("Hello there."));
        let response = visit.ask("api/chats", "What is this?", Some(photo)).await.unwrap();
        let chat = chat_of(&response);
        assert_eq!(answer_in(&response.text().await.unwrap()).unwrap()["text"], "Hello there.");
        chat
    }
}

pub struct Visit {
    client: Client,
    base: String,
}

impl Visit {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base))
    }

    pub async fn get(&self, path: &str) -> Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    /// `None` for 404.
    pub async fn find(&self, path: &str) -> Option<Value> {
        let response = self.get(path).await;
        let (status, body) = (response.status(), response.text().await.unwrap());
        assert!(status == 200 || status == 404, "{path}: {status} {body}");
        (status == 200).then(|| serde_json::from_str(&body).unwrap())
    }

    pub async fn json(&self, path: &str) -> Value {
        self.find(path).await.unwrap_or_else(|| panic!("{path} is not there"))
    }

    pub async fn ask(&self, path: &str, text: &str, photo: Option<u32>) -> reqwest::Result<Response> {
        let mut form = Form::new().text("text", text.to_owned());
        if let Some(photo) = photo {
            form = form.part("photo", Part::bytes(picture(photo)).file_name("photo.png"));
        }
        self.request(Method::POST, path).multipart(form).send().await
    }

    /// The replies to [`QUERIES`].
    pub async fn answers(&self) -> BTreeMap<&'static str, Value> {
        let mut answers = BTreeMap::new();
        for query in QUERIES {
            answers.insert(query, self.json(query).await);
        }
        answers
    }

    pub async fn assert_answers(&self, expected: &BTreeMap<&'static str, Value>, when: &str) {
        for (query, answer) in self.answers().await {
            assert_eq!(answer, expected[query], "{query} {when}");
        }
    }

    /// Every hit's title by its id. A query with no more hits than that is taken to be complete.
    pub async fn titles(&self, query: &str) -> BTreeMap<u32, String> {
        let found = self.json(&format!("api/search?limit=190&{query}")).await;
        let hit = |hit: &Value| (text(&hit["id"]).parse().unwrap(), text(&hit["title"]));
        found["hits"].as_array().unwrap().iter().map(hit).collect()
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

pub fn chat_of(response: &Response) -> String {
    assert_eq!(response.status(), 200);
    response.headers()["location"].to_str().unwrap().trim_start_matches('/').to_owned()
}

/// That of the closing event, if the stream got so far.
pub fn answer_in(stream: &str) -> Option<Value> {
    let mut events = stream.lines().filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok());
    events.rfind(|event| event["event"] == "ended").map(|event| event["answer"].clone())
}

/// A small PNG, another for each number.
pub fn picture(number: u32) -> Vec<u8> {
    let mut dice = fastrand::Rng::with_seed(number.into());
    let mut file = Cursor::new(vec![]);
    let drawn = RgbImage::from_fn(12, 8, |_, _| Rgb([dice.u8(..), dice.u8(..), dice.u8(..)]));
    drawn.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// Every file beneath a folder, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files(folder).into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

pub fn stderr(output: &std::process::Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
