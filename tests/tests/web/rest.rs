//! The REST interface, and how streams travel.

use collex_tests::provider::Scripted;
use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::fixtures::*;

#[tokio::test]
async fn the_catalogue_reads_the_same_as_on_the_command_line() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let found = client.json("api/search?q=button&mode=words&focus=&collection=&limit=5").await;
    assert_eq!((&found["total"], found["hits"].as_array().unwrap().len()), (&json!(BUTTONS), 5));
    assert_eq!(found, site.museum.json(["search", "button", "--mode", "words", "--limit", "5"]));

    let collections = client.json("api/collections").await;
    assert_eq!((&collections[0]["name"], &collections[0]["records"]), (&json!("odds"), &json!(BUTTONS + 1)));
    assert_eq!(client.json("api/collections/odds").await, collections[0]);

    let record = client.json("api/records/odds/MIN%3A12%2Fa%20%282%29%3F%23%25").await;
    assert_eq!((&record["title"], &record["fields"]["note"]), (&json!(MARKUP_TITLE), &json!(["oddity"])));
    let picture = client.get(&format!("pictures/{}/full", record["pictures"][0]["hash"].as_str().unwrap())).await;
    assert_eq!(image::load_from_memory(&picture.bytes().await.unwrap()).unwrap().width(), 40);

    assert_eq!(client.json("api/models").await[0]["destination"], site.provider.host());
    assert!(client.json("api/status").await["models"][0]["state"].is_string());
}

#[tokio::test]
async fn every_failure_is_json_that_says_what_is_wrong() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let get = |path| client.request(Method::GET, path);
    let ask = || client.request(Method::POST, "api/chats");
    let photo = |file: Vec<u8>| ask().multipart(Form::new().part("photo", Part::bytes(file).file_name("a.jpg")));
    for (request, status, says) in [
        (get("api/search?mode=smell"), 400, "looks"),
        (get("api/search?limit=-1"), 400, "Limit"),
        (get("api/search?limit=999999"), 400, "at most"),
        (get("api/search?q=a&mode=words&collection=none"), 404, "collection"),
        (get("api/records/odds/none"), 404, "record"),
        (get("api/chats/7"), 400, "32 hexadecimal digits"),
        (get("api/nothing"), 404, "no such"),
        (client.request(Method::PUT, "api/collections"), 405, "Not Allowed"),
        (client.request(Method::POST, "api/search").body("x"), 400, "multipart"),
        (ask().json(&json!({ "txet": "Hello" })), 400, "`text`"),
        (ask().json(&json!({ "text": " " })), 400, "Write a message"),
        (ask().json(&json!({ "text": "Hello", "model": "none" })), 400, "choose one of"),
        (photo(b"\0\0\0\x18ftypheic\0\0\0\0".into()), 400, "HEIC"),
        (photo(b"These are only words.".into()), 400, "not a picture"),
        (photo(vec![0; (51 << 20) + 1]), 413, "50 MB"),
    ] {
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), status, "{says}");
        let failure: Value = response.json().await.unwrap();
        assert!(failure["error"].as_str().unwrap().contains(says), "{failure} lacks {says}");
    }
    assert_eq!(client.json("api/chats").await, json!([]));
}

#[tokio::test]
async fn an_answer_streams_unbuffered_and_resumes_where_it_broke_off() {
    let site = Site::of(odds_and_ends());
    let signed = json!({
        "index": 0, "id": "a", "extra_content": { "google": { "thought_signature": "opaque-signature" } },
        "function": { "name": "search_records", "arguments": r#"{"query": "oddity", "mode": "words"}"# },
    });
    let (answer, gate) = Scripted::gated("Yes. ", "[r1].");
    site.provider.then(Scripted::stream().tool_delta(signed).finish("tool_calls")).then(answer);
    let client = site.client();

    let request = client.request(Method::POST, "api/chats").header("accept-encoding", "gzip");
    let mut stream = request.json(&json!({ "text": "Anything odd?" })).send().await.unwrap();
    assert_eq!(stream.headers()["x-accel-buffering"], "no");
    assert!(!stream.headers().contains_key("content-encoding"));
    let first = read_until(&mut stream, "Yes").await;
    drop(stream);
    assert!(site.provider.last_request().body.to_string().contains("opaque-signature"));
    assert!(!first.contains("opaque-signature"));
    let first = events(&first);
    let chat = format!("api/chats/{}", first[0]["chat"].as_str().unwrap());
    assert_eq!(client.post(&chat, json!({ "text": "Hurry" })).await.status(), 409);

    let last_seen = first.last().unwrap()["id"].as_str().unwrap();
    let resumed =
        client.request(Method::GET, &format!("{chat}/events")).header("last-event-id", last_seen).send().await;
    gate.open();
    let rest = events(&resumed.unwrap().text().await.unwrap());
    let whole = client.get(&format!("{chat}/events")).await.text().await.unwrap();
    assert_eq!([&first[1..], &rest].concat(), events(&whole));
    assert!(!whole.contains("opaque-signature"));

    let answer = &rest.last().unwrap()["answer"];
    assert_eq!(answer["text"], format!("Yes. {MARKUP_TITLE}."));
    assert_eq!(&client.json(&chat).await["turns"][0]["answer"], answer);
}

#[tokio::test]
async fn a_chat_is_stopped_continued_and_renamed() {
    let site = Site::of(odds_and_ends());
    site.provider.then(Scripted::endless()).then(Scripted::text("Briefly."));
    let client = site.client();
    let mut stream = client.post("api/chats", json!({ "text": "Go on" })).await;
    let chat = stream.headers()["location"].to_str().unwrap().replace("/museum/chat/", "");
    read_until(&mut stream, "goes").await;
    assert_eq!(client.post(&format!("{chat}/stop"), json!({})).await.status(), 204);
    site.provider.hung_up().await;
    assert!(stream.text().await.unwrap().contains(r#""kind":"stopped""#));

    client.post(&chat, json!({ "replacing": 0 })).await.text().await.unwrap();
    client.request(Method::PATCH, &chat).json(&json!({ "title": "Short" })).send().await.unwrap();
    let chat = client.json(&chat).await;
    assert_eq!((&chat["title"], chat["turns"].as_array().unwrap().len()), (&json!("Short"), 1));
    assert_eq!(chat["turns"][0]["answer"]["text"], "Briefly.");
}

#[tokio::test]
async fn a_page_without_islands_streams_while_other_pages_are_compressed() {
    let site = Site::of(odds_and_ends().with("COLLEX_ISLANDS", "false"));
    let (answer, gate) = Scripted::gated("First. ", "And last.");
    site.provider.then(answer);
    let client = site.client();
    let asked =
        client.request(Method::POST, "chats").multipart(Form::new().text("text", "Well?")).send().await.unwrap();
    let chat = asked.headers()["location"].to_str().unwrap().replace("/museum/chat/", "");
    let page = async || client.request(Method::GET, &chat).header("accept-encoding", "gzip").send().await.unwrap();

    let mut streamed = page().await;
    assert_eq!(streamed.headers()["x-accel-buffering"], "no");
    assert!(!read_until(&mut streamed, "First").await.contains("<script"));
    gate.open();
    let rest = streamed.text().await.unwrap();
    assert!(rest.contains("First. And last.") && rest.ends_with("</html>"), "{rest}");
    assert_eq!(page().await.headers()["content-encoding"], "gzip");
}
