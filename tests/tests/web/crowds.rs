//! Many visitors at once, what they may cost, and what a provider's key must stay out of.

use collex_tests::{
    crowd::Crowd,
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use reqwest::{Method, Response, multipart::Form};
use serde_json::{Value, json};

use crate::fixtures::*;

async fn answer(client: &Caller, text: &str) -> Value {
    let stream = client.post("api/chats", json!({ "text": text })).await.text().await.unwrap();
    events(&stream).pop().unwrap()["answer"].take()
}

/// With a twentieth of the usual limits, behind a proxy.
fn hosted(museum: Museum) -> Site {
    Site::of(museum.with("COLLEX_RATE_LIMITS", "0.05").with("COLLEX_TRUSTED_PROXIES", "127.0.0.1"))
}

const SCHOOL: &str = "192.0.2.1";
const ELSEWHERE: &str = "192.0.2.2";

async fn post_from(address: &str, client: &Caller, path: &str, body: Value) -> Response {
    client.request(Method::POST, path).header("x-forwarded-for", address).json(&body).send().await.unwrap()
}

#[tokio::test]
async fn only_so_many_browsers_at_one_address_begin_to_keep_lists() {
    let site = hosted(without_models());
    let keep = async |address: &str, client: &Caller| {
        post_from(address, client, "api/lists", json!({ "title": "Jugs" })).await.status()
    };
    let browsers = [(); 16].map(|()| site.client());
    for browser in &browsers[..15] {
        assert_eq!(keep(SCHOOL, browser).await, 201);
    }
    assert_eq!(keep(SCHOOL, &browsers[15]).await, 429);
    assert_eq!(keep(SCHOOL, &browsers[0]).await, 201);
    assert_eq!(keep(ELSEWHERE, &browsers[15]).await, 201);
}

#[tokio::test]
async fn one_address_cannot_fill_a_line_by_clearing_its_cookies() {
    let (held, gate) = Scripted::gated("One. ", "Done.");
    let (provider, museum) = (MockProvider::start([held]), odds_and_ends());
    for _ in 0..3 {
        provider.then(Scripted::text("Yours."));
    }
    let settings = format!("[[providers]]\nname = 'slow'\nbase_url = '{}'\nat_once = 1", provider.url());
    std::fs::write(museum.data().join("collex.toml"), settings).unwrap();
    let site = hosted(museum);
    for (address, status) in [(SCHOOL, 200), (SCHOOL, 200), (SCHOOL, 200), (SCHOOL, 429), (ELSEWHERE, 200)] {
        let question = json!({ "text": "Hello", "model": "slow" });
        assert_eq!(post_from(address, &site.client(), "api/chats", question).await.status(), status);
    }
    gate.open();
}

#[tokio::test]
async fn two_hundred_chats_at_once_each_get_their_own_answer() {
    let site = Site::of(odds_and_ends());
    Crowd::at(&site.server.url).chats_with(&site.provider, 200, "oddity").await;
    assert!(!site.server.log().contains("ERROR"), "{}", site.server.log());
}

#[tokio::test]
async fn a_visitor_sees_their_place_in_line_and_past_its_end_is_told_when_to_come_back() {
    let (held, gate) = Scripted::gated("One. ", "Done.");
    let (provider, museum) = (MockProvider::start([held, Scripted::text("Yours.")]), odds_and_ends());
    let settings =
        format!("waiting_turns = 1\n[[providers]]\nname = 'slow'\nbase_url = '{}'\nat_once = 1", provider.url());
    std::fs::write(museum.data().join("collex.toml"), settings).unwrap();
    let site = Site::of(museum.with("COLLEX_ISLANDS", "false"));
    let [first, second, third] = [(); 3].map(|()| site.client());
    let question = || json!({ "text": "Hello", "model": "slow" });

    let _answering = first.post("api/chats", question()).await;
    provider.asked(1).await;
    let mut waiting = second.post("api/chats", question()).await;
    let told = events(&read_until(&mut waiting, "\"position\":1}\nid: 2\n\n").await);
    let chat = told[0]["chat"].as_str().unwrap();
    read_until(&mut second.get(&format!("chats/{chat}")).await, "number 1 in line").await;
    read_until(&mut second.get(&format!("chats/{chat}/turns/0")).await, "number 1 in line").await;

    let form = third.request(Method::POST, "chats").multipart(Form::new().text("text", "Mine").text("model", "slow"));
    for refused in [third.post("api/chats", question()).await, form.send().await.unwrap()] {
        assert_eq!((refused.status().as_u16(), refused.headers()["retry-after"].to_str().unwrap()), (503, "10"));
    }
    assert_eq!(third.json("api/chats").await, json!([]));

    // The connection drops, and the turn keeps its place.
    drop(waiting);
    gate.open();
    let resumed = second.request(Method::GET, &format!("api/chats/{chat}/events")).header("last-event-id", "2");
    let rest = events(&resumed.send().await.unwrap().text().await.unwrap());
    assert_eq!((&rest[0]["position"], &rest.last().unwrap()["answer"]["text"]), (&json!(0), &json!("Yours.")));
}

#[tokio::test]
async fn the_daily_cap_outlasts_a_crash_and_is_explained_in_the_visitors_language() {
    let site = Site::of(odds_and_ends().with("COLLEX_DAILY_TOKENS", "1000"));
    site.provider.then(Scripted::stream().say("Hello.").finish_costing("stop", Some((900, 100))));
    assert_eq!(answer(&site.client(), "Hello").await["text"], "Hello.");

    let site = site.restarted();
    let refused = answer(&site.client(), "Zeig mir bitte die Sammlungen").await;
    assert!(refused["end"]["message"].as_str().unwrap().contains("Tageskontingent"), "{refused}");
    assert_eq!(site.provider.request_count(), 1);
}

#[tokio::test]
async fn a_key_that_the_provider_echoes_reaches_no_page_log_or_file() {
    const KEY: &str = "sk-test-4f9a1c77e2b05d68";
    let site = Site::of(odds_and_ends().with("COLLEX_CHAT_KEY", KEY).with("COLLEX_LOG", "debug,tantivy=warn"));
    site.provider.list_models(json!([{ "id": format!("model-for-{KEY}") }]));
    // A server asks for the list as it starts.
    let site = site.restarted();
    let echoes = [
        vec![Scripted::call("count_records", json!({ "query": KEY })), Scripted::text(&format!("Hello, {KEY}."))],
        vec![Scripted::error(400, &format!("Bearer {KEY} is odd, and so is {}…", &KEY[..20]))],
        vec![Scripted::error(401, &format!("Incorrect API key provided: {KEY}"))],
        vec![Scripted::stream().event(json!({ "error": { "message": format!("lost {KEY}") } }))],
        vec![Scripted::stream().raw(&format!("data: no JSON for {}", &KEY[..9])).raw(&format!("{}\n\n", &KEY[9..]))],
    ];
    let (client, mut seen) = (site.client(), String::new());
    for replies in echoes {
        replies.into_iter().for_each(|reply| _ = site.provider.then(reply));
        let stream = client.post("api/chats", json!({ "text": "Hello" })).await.text().await.unwrap();
        let page = client.get(&format!("chats/{}", events(&stream)[0]["chat"].as_str().unwrap())).await;
        seen.extend([stream, page.text().await.unwrap()]);
    }
    seen += &client.json("api/models").await.to_string();
    assert!(seen.contains("Hello, (key).") && seen.contains("model-for-(key)"), "{seen}");
    assert_eq!(site.provider.last_request().header("authorization"), Some(&*format!("Bearer {KEY}")));

    let stored = ["visitors.sqlite", "visitors.sqlite-wal"].map(|file| std::fs::read(site.museum.data().join(file)));
    let stored: Vec<u8> = stored.into_iter().flatten().flatten().collect();
    for text in [&seen, &site.server.log(), &*String::from_utf8_lossy(&stored)] {
        assert!(!text.contains(&KEY[8..18]));
    }
}
