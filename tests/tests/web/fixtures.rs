//! What the web tests start from.

use std::{
    fmt::Write,
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use collex_tests::{
    browser::Browser,
    museum::{Museum, Server},
    provider::{MockProvider, Scripted},
};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use reqwest::{Client, Method, RequestBuilder, Response, redirect::Policy};
use serde_json::{Value, json};
use walkdir::WalkDir;

pub const BASE_PATH: &str = "/museum/chat";
pub const MARKUP_TITLE: &str = "<img src=x onerror=alert(1)>";
/// More than a page of a collection.
pub const BUTTONS: usize = 70;

/// An empty catalogue with no model to load.
pub fn without_models() -> Museum {
    let museum = Museum::empty();
    let nothing = museum.scratch("no-model");
    fs::create_dir(&nothing).unwrap();
    museum.with("COLLEX_EMBEDDING_MODEL", nothing.to_str().unwrap())
}

/// The collection `odds`: many buttons, and one record made of everything that must stay text.
pub fn odds_and_ends() -> Museum {
    let museum = without_models();
    let folder = museum.scratch("odds");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("red.png"), encoded(RgbImage::from_pixel(40, 20, Rgb([200, 30, 30])), ImageFormat::Png))
        .unwrap();
    let about =
        format!("title = \"Odds <i>and</i> ends\"\ndescription = \"{MARKUP_TITLE}\"\nsource = \"javascript:alert(1)\"");
    fs::write(folder.join("collection.toml"), about).unwrap();
    let mut table =
        format!("id,title,image,url,note\nMIN:12/a (2)?#%,{MARKUP_TITLE},red.png,javascript:alert(1),oddity\n");
    for number in 1..=BUTTONS {
        writeln!(table, "b{number},Button {number},,https://example.org/{number},").unwrap();
    }
    fs::write(folder.join("records.csv"), table).unwrap();
    museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    museum
}

pub fn encoded(picture: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(vec![]);
    DynamicImage::from(picture).write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn search_for(words: &str) -> Scripted {
    Scripted::call("search_records", json!({ "query": words, "mode": "words" }))
}

/// A server beneath [`BASE_PATH`], with a scripted provider after any model of the museum's own.
pub struct Site {
    pub server: Server,
    pub museum: Museum,
    pub provider: MockProvider,
}

impl Site {
    pub fn of(museum: Museum) -> Self {
        let provider = MockProvider::start([]);
        let museum = museum.with_provider(&provider).with("COLLEX_BASE_PATH", BASE_PATH);
        Self { server: museum.serve(), museum, provider }
    }

    /// The site with a browser on its start page.
    pub async fn visited(museum: Museum, islands: bool) -> (Self, Browser) {
        let site = Self::of(museum.with("COLLEX_ISLANDS", &islands.to_string()));
        let browser = Browser::open().await;
        browser.goto(&site.server.url).await;
        let scripts = browser.run("return document.scripts.length", ()).await;
        assert_eq!(
            scripts,
            u8::from(islands),
            "to test the islands, run `cargo xtask wasm` and build the binary again"
        );
        (site, browser)
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.server.url)
    }

    /// Kills the server, and starts another at the same address.
    pub fn restarted(self) -> Self {
        let Self { server, museum, provider } = self;
        let port = server.port();
        drop(server);
        Self { server: museum.serve_on(port), museum, provider }
    }

    /// An HTTP client with cookies of its own.
    pub fn client(&self) -> Caller {
        // A kept connection would be dead after a restart, or after a refusal that left its body unread.
        let client = Client::builder().no_proxy().cookie_store(true).redirect(Policy::none()).pool_max_idle_per_host(0);
        Caller { client: client.build().unwrap(), base: self.server.url.clone() }
    }

    /// The picture of the sample's record with this catalogue number.
    pub async fn picture_of(&self, number: &str) -> PathBuf {
        let found = self.client().json(&format!("api/search?mode=words&q={number}")).await;
        self.museum.picture(&found["hits"][0]["picture"])
    }
}

pub struct Caller {
    client: Client,
    base: String,
}

impl Caller {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base))
    }

    pub async fn get(&self, path: &str) -> Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    pub async fn json(&self, path: &str) -> Value {
        self.get(path).await.error_for_status().unwrap().json().await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Response {
        self.request(Method::POST, path).json(&body).send().await.unwrap()
    }
}

/// The data of each server-sent event, with its id added as `id`.
pub fn events(stream: &str) -> Vec<Value> {
    let event = |block: &str| {
        let field = |name| block.lines().find_map(|line| line.strip_prefix(name));
        let mut data: Value = serde_json::from_str(field("data: ")?).unwrap();
        data["id"] = field("id: ").into();
        Some(data)
    };
    stream.split("\n\n").filter_map(event).collect()
}

/// Reads a response that is still open, as far as `text`.
pub async fn read_until(response: &mut Response, text: &str) -> String {
    let mut read = vec![];
    while !String::from_utf8_lossy(&read).contains(text) {
        let chunk = tokio::time::timeout(std::time::Duration::from_secs(60), response.chunk()).await;
        read.extend(chunk.expect("the stream is not held back").unwrap().expect("the stream goes on"));
    }
    String::from_utf8_lossy(&read).into_owned()
}

/// The files beneath a folder, which need not exist.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
}

/// Whether any file beneath it has these words.
pub fn holds(folder: &Path, words: &str) -> bool {
    files_in(folder).any(|path| fs::read(path).is_ok_and(|file| String::from_utf8_lossy(&file).contains(words)))
}

/// Each file of the server's source, without its white space.
pub fn server_sources() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../backend/server/src");
    let read = |file: PathBuf| {
        let source: String = fs::read_to_string(&file).unwrap().split_whitespace().collect();
        (file, source)
    };
    files_in(&folder).map(read).collect()
}
