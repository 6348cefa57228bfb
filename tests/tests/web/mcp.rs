//! The Model Context Protocol, at `/mcp` and from `collex mcp`.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Stdio},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use image::{ImageFormat, Rgb, RgbImage};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::fixtures::*;

const ODDITY: &str = "odds/MIN:12/a (2)?#%";

fn message(method: &str, parameters: Value) -> Value {
    json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": parameters })
}

fn greeting() -> Value {
    let client = json!({ "name": "test", "version": "1" });
    json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client })
}

impl Caller {
    fn over_mcp(&self, method: &str, parameters: Value) -> RequestBuilder {
        let request = self.request(Method::POST, "mcp").header("accept", "application/json, text/event-stream");
        request.header("mcp-protocol-version", "2025-06-18").json(&message(method, parameters))
    }

    async fn mcp(&self, method: &str, parameters: Value) -> Value {
        self.over_mcp(method, parameters).send().await.unwrap().json().await.unwrap()
    }

    /// The result of calling a tool.
    pub async fn tool(&self, name: &str, arguments: Value) -> Value {
        self.mcp("tools/call", json!({ "name": name, "arguments": arguments })).await["result"].take()
    }
}

/// What a successful result says, which is the same as text.
fn facts(result: &Value) -> &Value {
    assert_eq!(result["isError"], false, "{result}");
    let text: Value = serde_json::from_str(result["content"][0]["text"].as_str().unwrap()).unwrap();
    assert_eq!(text, result["structuredContent"]);
    &result["structuredContent"]
}

fn pictures(result: &Value) -> Vec<RgbImage> {
    let images = result["content"].as_array().unwrap().iter().filter(|block| block["type"] == "image");
    let files = images.map(|block| BASE64_STANDARD.decode(block["data"].as_str().unwrap()).unwrap());
    files.map(|file| image::load_from_memory(&file).unwrap().into_rgb8()).collect()
}

#[tokio::test]
async fn every_tool_of_the_agent_is_listed_and_called_with_references_that_last() {
    let eyes = MockProvider::start([Scripted::text("A leaf.")]);
    let site = Site::of(Museum::with_sample().with("COLLEX_VISION_URL", &eyes.url()));
    let client = site.client();
    assert!(client.mcp("initialize", greeting()).await["result"]["instructions"].is_string());
    let listed = client.mcp("tools/list", json!({})).await["result"]["tools"].take();
    for chat_only in ["handle", "Handle", "(r3)", "(p1)", "uploaded", "click"] {
        assert!(!listed.to_string().contains(chat_only), "{chat_only} in {listed}");
    }
    let offered: Vec<_> = listed.as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap()).collect();
    site.provider.then(Scripted::text("Hello."));
    client.post("api/chats", json!({ "text": "Hello" })).await.text().await.unwrap();
    let of_a_chat = site.provider.last_request().body["tools"].take();
    let of_a_chat = of_a_chat.as_array().unwrap().iter().map(|tool| tool["function"]["name"].as_str().unwrap());
    assert_eq!(offered, of_a_chat.filter(|name| !["save_to_list", "make_lesson"].contains(name)).collect::<Vec<_>>());

    let (oak, fern) = ("leaves/english-oak", "leaves/male-fern");
    let calls = [
        ("statistics", json!({}), "/records", json!(60)),
        ("find_collections", json!({}), "/total", json!(3)),
        ("get_collection", json!({ "collection": "leaves" }), "/collections/0/name", json!("leaves")),
        ("search_records", json!({ "query": "English oak", "mode": "words" }), "/records/0/reference", json!(oak)),
        ("similar_records", json!({ "like": oak }), "/records/0/collection", json!("leaves")),
        ("get_record", json!({ "record": oak }), "/records/0/url", json!(site.url("records/leaves/english-oak"))),
        ("find_connections", json!({ "record": oak }), "/kind", json!("connections")),
        ("count_records", json!({ "group_by": "collection" }), "/count", json!(60)),
        ("suggest_ideas", json!({}), "/kind", json!("ideas")),
        ("look_at_picture", json!({ "picture": oak, "task": "caption" }), "/text", json!("A leaf.")),
        ("compare_records", json!({ "records": [oak, fern] }), "/records/1/reference", json!(fern)),
    ];
    assert_eq!(offered, calls.iter().map(|(name, ..)| *name).collect::<Vec<_>>());
    for (name, arguments, place, expected) in calls {
        let result = client.tool(name, arguments).await;
        assert_eq!(facts(&result).pointer(place), Some(&expected), "{name}: {}", facts(&result));
        assert_eq!(pictures(&result).is_empty(), !facts(&result)["records"].is_array(), "{name}");
    }

    let record = client.json(&format!("api/records/{fern}")).await;
    let photo = BASE64_STANDARD.encode(fs::read(site.museum.picture(&record["picture"])).unwrap());
    let found = client.tool("similar_records", json!({ "image": photo })).await;
    assert_eq!(facts(&found)["records"][0]["reference"], fern);
    assert_eq!(facts(&found)["total"], Value::Null);
}

#[tokio::test]
async fn a_result_has_exact_totals_fields_working_links_and_pictures() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let page = client.tool("search_records", json!({ "query": "button", "mode": "words", "limit": 2 })).await;
    assert_eq!((&facts(&page)["total"], facts(&page)["records"].as_array().unwrap().len()), (&json!(BUTTONS), 2));
    assert!(facts(&page)["summary"].as_str().unwrap().contains("70"));

    let without_looks = client.tool("search_records", json!({ "query": "oddity" })).await;
    assert_eq!((&facts(&without_looks)["words_only"], &facts(&without_looks)["total"]), (&json!(true), &json!(1)));

    let result = client.tool("get_record", json!({ "record": ODDITY, "about": null })).await;
    let record = &facts(&result)["records"][0];
    assert_eq!((&record["reference"], &record["fields"]["note"]), (&json!(ODDITY), &json!(["oddity"])));
    assert_eq!(pictures(&result).iter().map(RgbImage::dimensions).collect::<Vec<_>>(), [(40, 20)]);
    let counted = client.tool("count_records", json!({ "query": "button" })).await;
    for link in [&record["url"], &record["pictures"][0]["url"], &facts(&counted)["url"]] {
        let path = link.as_str().unwrap().strip_prefix(&site.server.url).unwrap();
        assert_eq!(client.get(path).await.status(), 200, "{path}");
    }
}

#[tokio::test]
async fn a_clients_photo_is_looked_at_without_its_metadata_and_is_not_kept() {
    let eyes = MockProvider::start([Scripted::text("Stripes.")]);
    let site = Site::of(without_models().with("COLLEX_VISION_URL", &eyes.url()));
    let mut photo = encoded(RgbImage::from_fn(64, 32, |x, _| Rgb([x as u8 * 4; 3])), ImageFormat::Jpeg);
    photo.splice(2..2, *b"\xff\xe1\x00\x13Exif\0\0GPSLatitude");
    let image = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(photo));
    let result = site.client().tool("look_at_picture", json!({ "image": image, "task": "caption" })).await;
    assert_eq!(facts(&result)["text"], "Stripes.");
    assert!(facts(&result)["summary"].as_str().unwrap().contains("machine-read"));

    let request = eyes.last_request();
    let sent = request.messages()[0]["content"][0]["image_url"]["url"].as_str().unwrap().split(',').nth(1).unwrap();
    assert!(!BASE64_STANDARD.decode(sent).unwrap().windows(3).any(|bytes| bytes == b"GPS"));
    assert_eq!(fs::read_dir(site.museum.data().join("uploads")).into_iter().flatten().count(), 0);
}

#[tokio::test]
async fn mistakes_say_what_to_do_and_other_sites_are_refused() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let red = BASE64_STANDARD.encode(encoded(RgbImage::from_pixel(9, 9, Rgb([200, 0, 0])), ImageFormat::Png));
    for (name, arguments, says) in [
        ("get_record", json!({ "record": "r1" }), "collection/id"),
        ("get_record", json!({ "record": 7 }), "collection/id"),
        ("get_record", json!({ "record": "odds/none" }), "no record odds/none"),
        ("get_record", json!({}), "`record`"),
        ("get_record", json!({ "record": ODDITY, "image": red }), "takes no `image`"),
        ("get_collection", json!({ "collection": "none" }), "there are: odds"),
        ("search_records", json!({ "where": ["date"] }), "date<1900"),
        ("search_records", json!({ "like": vec![ODDITY; 21] }), "at most 20"),
        ("similar_records", json!({ "image": site.url("healthz") }), "base64"),
        ("similar_records", json!({ "image": "d29yZHM=" }), "not a picture"),
        ("similar_records", json!({ "image": red, "like": ODDITY }), "not both"),
        ("look_at_picture", json!({ "picture": ODDITY, "task": "read" }), "vision"),
    ] {
        let result = client.tool(name, arguments).await;
        assert_eq!(result["isError"], true, "{says}");
        assert!(result["content"][0]["text"].as_str().unwrap().contains(says), "{result} lacks {says}");
    }
    for name in ["save_to_list", "make_lesson", "none"] {
        assert_eq!(client.mcp("tools/call", json!({ "name": name })).await["error"]["code"], -32602);
    }
    for (header, value) in [("origin", "https://elsewhere.example"), ("host", "elsewhere.example")] {
        assert_eq!(client.over_mcp("tools/list", json!({})).header(header, value).send().await.unwrap().status(), 403);
    }
    assert_eq!(client.get("mcp").await.status(), 405);
}

#[tokio::test]
async fn the_access_code_and_a_classs_scope_and_budget_hold() {
    let eyes = MockProvider::start([Scripted::text("A leaf.")]);
    let museum = Museum::with_sample().with("COLLEX_VISION_URL", &eyes.url());
    let site = Site::of(museum.with("COLLEX_ACCESS_CODE", "open-sesame"));
    assert_eq!(site.client().over_mcp("tools/list", json!({})).send().await.unwrap().status(), 401);
    let call = async |key: &str, name: &str, arguments: Value| {
        let request = site.client().over_mcp("tools/call", json!({ "name": name, "arguments": arguments }));
        request.bearer_auth(key).send().await.unwrap().json::<Value>().await.unwrap()["result"].take()
    };
    let elsewhere = call("open-sesame", "search_records", json!({ "where": ["collection!=leaves"] })).await;
    let elsewhere = &facts(&elsewhere)["records"][0]["reference"];

    let class = json!({ "title": "Trees", "collections": ["leaves"], "messages": 1 });
    let class = site.client().request(Method::POST, "api/classes").bearer_auth("open-sesame").json(&class);
    let class: Value = class.send().await.unwrap().json().await.unwrap();
    let (key, oak) = (class["key"].as_str().unwrap(), "leaves/english-oak");
    assert_eq!(facts(&call(key, "statistics", json!({})).await)["collections"], 1);
    assert_eq!(facts(&call(key, "find_connections", json!({ "record": oak })).await)["connections"], json!([]));
    assert_eq!(call(key, "get_record", json!({ "record": elsewhere })).await["isError"], true);
    for is_spent in [false, true] {
        let look = call(key, "look_at_picture", json!({ "picture": oak, "task": "caption" })).await;
        assert_eq!(look["isError"], is_spent, "{look}");
    }
}

/// A running `collex mcp`. Every line of its stdout must be the reply that is due.
struct Piped {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Piped {
    fn start(museum: &Museum) -> Self {
        let mut process = museum.command(["mcp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut piped = Self { replies: BufReader::new(process.stdout.take().unwrap()).lines(), process };
        assert_eq!(piped.ask("initialize", greeting())["serverInfo"]["name"], "collex");
        piped.send(json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
        piped
    }

    fn send(&mut self, message: Value) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Value {
        self.send(message(method, parameters));
        serde_json::from_str::<Value>(&self.replies.next().unwrap().unwrap()).unwrap()["result"].take()
    }

    fn oddity(&mut self) -> Value {
        let result = self.ask("tools/call", json!({ "name": "get_record", "arguments": { "record": ODDITY } }));
        assert_eq!((pictures(&result).len(), &facts(&result)["records"][0]["title"]), (1, &json!(MARKUP_TITLE)));
        facts(&result)["records"][0].clone()
    }
}

#[test]
fn over_stdio_it_gives_way_to_commands_and_servers_and_works_through_them() {
    let museum = odds_and_ends().with("COLLEX_LOG", "debug");
    let (mut first, mut second) = (Piped::start(&museum), Piped::start(&museum));
    assert!(first.ask("tools/list", json!({}))["tools"].as_array().unwrap().len() > 8);
    assert_eq!(first.oddity()["url"], Value::Null);
    second.oddity();

    // A command runs with its own settings, which only this one has.
    let provider = MockProvider::start([Scripted::text("Hello.")]);
    let asked = museum.command(["ask", "Hello"]).env("COLLEX_CHAT_URL", provider.url()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&asked.stdout).trim(), "Hello.");
    first.oddity();

    let server = museum.serve();
    assert!(first.oddity()["url"].as_str().unwrap().starts_with(&server.url));
    drop(server);
    second.oddity();

    // Its holder does not outlive it.
    second.process.kill().unwrap();
    second.process.wait().unwrap();
    fs::File::open(museum.data().join("owner.lock")).unwrap().lock().unwrap();
    first.oddity();
    assert!(first.process.wait().unwrap().success());
    assert!(first.replies.next().is_none());
}
