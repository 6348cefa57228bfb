//! The curator's pages. This has what their tests share; `story` walks them in a browser.

mod correcting;
mod exports;
mod importing;
mod kept;
mod lessons;
mod models;
mod signing_in;
mod story;
mod usage;

use std::{fs, path::PathBuf, time::Duration};

use collex_tests::museum::Museum;
use image::{ImageFormat, Rgb, RgbImage};
use reqwest::{Method, Response};
use serde_json::{Value, json};

use crate::fixtures::*;

const PASSWORD: &str = "three tall giraffes";
const JUGS: &str = "id,title,image,maker,date,shelf note
007,Zebra jug,zebra.png,Quirina Vandersloot,1887,Northern cellar
8/b,Plain jug,plain.png,Tobias Ahlgren,1901,Attic
9,Käfer bowl,,Tobias Ahlgren,1903,Attic
";

fn stripes(red: u8) -> Vec<u8> {
    encoded(RgbImage::from_fn(48, 32, |x, _| Rgb([red, x as u8 * 5, 90])), ImageFormat::Png)
}

/// Writes the collection `jugs` with this table, and imports it on the command line.
fn import_jugs(museum: &Museum, table: &str) -> PathBuf {
    let folder = museum.scratch("jugs");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("zebra.png"), stripes(20)).unwrap();
    fs::write(folder.join("plain.png"), stripes(220)).unwrap();
    fs::write(folder.join("records.csv"), table).unwrap();
    museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    folder
}

fn with_jugs() -> Site {
    let museum = without_models();
    import_jugs(&museum, JUGS);
    Site::of(museum)
}

impl Site {
    /// A client that has used the printed link to set [`PASSWORD`].
    async fn curator(&self) -> Caller {
        let curator = self.client();
        let link = self.server.sign_in_link().replace(&self.server.url, "");
        assert_eq!(curator.submit(&link, &[("new", PASSWORD), ("again", PASSWORD)]).await.status(), 303);
        curator
    }
}

impl Caller {
    async fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Response {
        self.request(Method::POST, path).form(fields).send().await.unwrap()
    }

    /// Sends a form that must be taken.
    async fn save(&self, path: &str, fields: &[(&str, &str)]) {
        let response = self.submit(path, fields).await;
        assert_eq!(response.status(), 303, "{path}: {}", response.text().await.unwrap());
    }

    async fn html(&self, path: &str) -> String {
        let response = self.get(path).await;
        assert_eq!(response.status(), 200, "{path}");
        response.text().await.unwrap().replace("<!>", "")
    }

    async fn is_signed_in(&self) -> bool {
        self.get("curator/password").await.status() == 200
    }

    /// Starts a chat, and returns its id and its answer.
    async fn chat(&self, text: &str) -> (String, Value) {
        let events = events(&self.post("api/chats", json!({ "text": text })).await.text().await.unwrap());
        (events[0]["chat"].as_str().unwrap().to_owned(), events.last().unwrap()["answer"].clone())
    }

    async fn found(&self, words: &str) -> Value {
        self.json(&format!("api/search?mode=words&q={words}")).await["total"].clone()
    }
}

/// The value of a page's hidden field.
fn field(html: &str, name: &str) -> String {
    let (_, rest) =
        html.split_once(&format!("name=\"{name}\" value=\"")).unwrap_or_else(|| panic!("no {name} in {html}"));
    rest.split('"').next().unwrap().to_owned()
}

async fn eventually(what: &str, holds: impl AsyncFn() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    assert!(tokio::time::timeout(Duration::from_secs(60), waiting).await.is_ok(), "gave up waiting until {what}");
}

/// All that the chats' files hold, overwritten or not.
fn stored_chats(museum: &Museum) -> String {
    let files =
        ["visitors.sqlite", "visitors.sqlite-wal"].map(|name| fs::read(museum.data().join(name)).unwrap_or_default());
    String::from_utf8_lossy(&files.concat()).into_owned()
}
