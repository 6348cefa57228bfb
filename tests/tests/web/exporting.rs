//! Exports, citations and trails over HTTP.

use std::{collections::HashSet, fmt::Write, fs};

use collex_tests::provider::Scripted;
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixtures::*;

const PUBLIC_URL: &str = "https://museum.example/museum/chat";
const ODDITY: &str = "records/odds/MIN%3A12%2Fa%20%282%29%3F%23%25";
/// More than a search returns at once.
const BEADS: usize = 2_100;

async fn text(caller: &Caller, path: &str) -> String {
    caller.get(path).await.error_for_status().unwrap().text().await.unwrap()
}

fn ids(records: &Value) -> Vec<&str> {
    records.as_array().unwrap().iter().map(|record| record["id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_whole_result_set_is_exported_in_its_order_however_long() {
    let museum = without_models();
    let mut table = String::from("id,title,date\n");
    for number in 0..BEADS {
        writeln!(table, "{number:04},{} bead,{}", ["Carnelian", "Glass", "Glass"][number % 3], 1500 + number % 400)
            .unwrap();
    }
    fs::write(museum.scratch("beads.csv"), table).unwrap();
    museum.json(["import", museum.scratch("beads.csv").to_str().unwrap(), "--no-embed"]);
    let site = Site::of(museum);
    let caller = site.client();

    let everything = caller.json("api/search/export?limit=5&offset=3").await;
    assert_eq!(ids(&everything["records"]).into_iter().collect::<HashSet<_>>().len(), BEADS);
    for query in
        ["q=glass&mode=words", "q=glass&mode=words&sort=-date", "where=date<1600&sort=date", "q=0007&mode=words"]
    {
        let page = caller.json(&format!("api/search?{query}&limit=50")).await;
        let export = caller.json(&format!("api/search/export?{query}")).await;
        assert_eq!(export["total"], page["total"], "{query}");
        assert!(ids(&export["records"]).starts_with(&ids(&page["hits"])), "{query}");
    }

    let csv = caller.get("search/export?q=carnelian&mode=words&format=csv").await;
    assert_eq!(csv.headers()["content-disposition"], "attachment; filename*=UTF-8''carnelian.csv");
    let csv = csv.text().await.unwrap();
    assert_eq!(csv.lines().count(), 1 + BEADS / 3);
    assert!(csv.contains(r#""beads","'0003","Carnelian bead","'1503""#), "{}", &csv[..400]);

    let mistyped = caller.json("api/search/export?q=carnelain&mode=words").await;
    assert!(mistyped["description"].as_str().unwrap().contains("not a complete list"), "{}", mistyped["description"]);
    assert_eq!(mistyped["total"], 200);
    assert_eq!(caller.json("api/search/export?where=date<1000&format=csl").await, json!([]));
    for mistake in ["format=xlsx", "where=date<1000&format=iiif", "where=nothing=1", "sort=nothing", "crop=0,0,1,1"] {
        assert_eq!(caller.get(&format!("api/search/export?{mistake}")).await.status(), 400, "{mistake}");
    }
}

#[tokio::test]
async fn a_record_has_one_address_a_preview_and_a_citation() {
    let site = Site::of(odds_and_ends().with("COLLEX_PUBLIC_URL", PUBLIC_URL));
    let (caller, page) = (site.client(), format!("{PUBLIC_URL}/{ODDITY}"));
    let html = text(&caller, &format!("{ODDITY}?view=1&lang=en")).await;
    for tag in [
        format!(r#"<link rel="canonical" href="{page}">"#),
        format!(r#"<meta property="og:image" content="{PUBLIC_URL}/pictures/"#),
        r#"<meta property="og:title" content="&lt;img src=x onerror=alert(1)&gt;">"#.into(),
    ] {
        assert!(html.split("</head>").next().unwrap().contains(&tag), "{tag} in {html}");
    }
    assert!(!html.contains(MARKUP_TITLE) && !html.contains("href=\"javascript"));
    let citation = caller.json(&format!("api/{ODDITY}/citation")).await;
    let start = format!("{MARKUP_TITLE}. Odds <i>and</i> ends, MIN:12/a (2)?#%. {page} (accessed 20");
    assert!(citation["text"].as_str().unwrap().starts_with(&start), "{citation}");
    assert_eq!(caller.get("records/odds/b1/zoom").await.status(), 404, "it has no picture");
}

#[tokio::test]
async fn another_site_may_read_public_manifests_and_their_pictures_only() {
    for public_url in [PUBLIC_URL, "http://192.168.1.23:8080", ""] {
        let site = Site::of(odds_and_ends().with("COLLEX_PUBLIC_URL", public_url));
        let is_hosted = public_url == PUBLIC_URL;
        let owner = site.client();
        let entries = json!([{ "collection": "odds", "id": "MIN:12/a (2)?#%", "note": "=Look again" }]);
        let list: Value =
            owner.post("api/lists", json!({ "title": "Mine", "entries": entries })).await.json().await.unwrap();
        let list = list["id"].as_str().unwrap();
        let private = format!("api/lists/{list}/export");
        assert!(text(&owner, &format!("{private}?format=csv")).await.contains(r#""'=Look again""#));
        assert_eq!(site.client().get(&private).await.status(), 404);
        let shared = format!("api/shared/{}/export", share(&owner, list).await);

        let from_viewer = |caller: &Caller, method: Method, path: &str| {
            // As to a container or to a laptop in its network, the request does not come from the server's computer.
            let request = caller.request(method, path).header("x-real-ip", "192.0.2.1");
            request.header("origin", "https://viewer.example").send()
        };
        let is_readable = async |path: &str| {
            assert_eq!(from_viewer(&owner, Method::GET, path).await.unwrap().status(), 403, "{path} with a cookie");
            let reply = from_viewer(&site.client(), Method::GET, path).await.unwrap();
            let is_open = reply.status() == 200 && reply.headers().contains_key("access-control-allow-origin");
            assert!(!is_open || !reply.headers().contains_key("set-cookie"));
            is_open
        };
        let manifest = site.client().json(&format!("{shared}?format=iiif")).await;
        assert!(!manifest.to_string().contains("Look again"), "the notes were not shared");
        let picture = manifest["items"][0]["items"][0]["items"][0]["body"]["id"].as_str().unwrap();
        assert!(picture.starts_with(if public_url.is_empty() { "http://127.0.0.1:" } else { public_url }));
        assert!(is_readable(picture.split_once("/chat/").unwrap().1).await);
        assert!(is_readable(&format!("{shared}?format=iiif")).await);
        for of_catalogue in
            ["api/search/export?format=iiif", "search/export?format=iiif", "api/records/odds/b1/export?format=iiif"]
        {
            assert_eq!(is_readable(of_catalogue).await, is_hosted, "{of_catalogue}");
        }
        for closed in [&format!("{private}?format=iiif"), &shared, "api/search/export", "api/chats?format=iiif"] {
            assert!(!is_readable(closed).await, "{closed}");
        }
        let asked = from_viewer(&site.client(), Method::OPTIONS, &format!("{shared}?format=iiif")).await.unwrap();
        assert_eq!(asked.headers()["access-control-allow-headers"], "accept");
    }
}

async fn share(owner: &Caller, list: &str) -> String {
    let preview: Value = owner.post("api/shares", json!({ "list": list })).await.json().await.unwrap();
    let key = preview["share"]["key"].as_str().unwrap();
    owner.post(&format!("api/shares/{key}/publish"), json!({})).await.error_for_status().unwrap();
    key.to_owned()
}

#[tokio::test]
async fn each_link_of_a_trail_gives_the_total_that_stands_beside_it() {
    let site = Site::of(odds_and_ends());
    let calls = [
        (
            "search_records",
            json!({ "query": "button", "mode": "words", "where": ["title!=Button 3"], "sort": "-title" }),
        ),
        ("search_records", json!({ "query": "oddity", "mode": "words", "collection": "[c1]", "focus": null })),
        ("search_records", json!({ "collection": "ODDS <i>and</i> ends", "where": ["picture=no"] })),
        ("count_records", json!({ "query": "Button 12", "collection": "r1" })),
        ("search_records", json!({ "collection": "nowhere" })),
    ];
    for (name, arguments) in calls {
        site.provider.then(Scripted::call(name, arguments));
    }
    site.provider.then(Scripted::text("Here is **[r9]**."));
    let caller = site.client();
    let asked =
        caller.post("api/chats", json!({ "text": "Any *buttons*?\n# Or ![x](https://example.invalid/)" })).await;
    let chat = events(&asked.text().await.unwrap())[0]["chat"].as_str().unwrap().to_owned();
    let trail = text(&caller, &format!("api/chats/{chat}/trail")).await;

    let mut totals = vec![];
    for step in trail.split("\n- ").filter(|step| step.contains("[Run this search again]")) {
        let total = step.lines().next().unwrap().rsplit(": ").next().unwrap();
        let address = step.split("again](<").nth(1).unwrap().split('>').next().unwrap();
        let page = text(&caller, address.strip_prefix(&site.server.url).unwrap()).await;
        assert!(page.contains(&format!(r#"<p class="note">{total}"#)), "{total} at {address}");
        totals.push(total);
    }
    assert_eq!(totals, ["69 records", "1 record", "70 records", "1 record"], "{trail}");
    for line in [
        r"## 1. Any \*buttons\*? \# Or !\[x\](https\://example.invalid/)",
        "  - only: title!=Button 3",
        "- Searching the records: did not work",
        r"> Here is \<img src=x onerror=alert(1)\>.",
        "## Records used",
    ] {
        assert!(trail.lines().any(|written| written == line), "{line} in {trail}");
    }
    assert!(trail.contains("Model: mock-model"), "{trail}");
    assert_eq!(site.client().get(&format!("api/chats/{chat}/trail")).await.status(), 404);
}
