//! Lists over REST and by asking. `sharing` has their links, and `story` walks them in a browser.

mod sharing;
mod story;

use collex_tests::provider::Scripted;
use reqwest::{Method, multipart::Form};
use serde_json::{Value, json};

use crate::fixtures::*;

const ODD_ID: &str = "MIN:12/a (2)?#%";

fn records(ids: &[&str]) -> Value {
    ids.iter().map(|id| json!({ "collection": "odds", "id": id })).collect()
}

fn ids(list: &Value) -> Vec<&str> {
    list["entries"].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()).collect()
}

/// A request that must succeed. It gives null where the reply has no body.
pub async fn done(client: &Caller, method: Method, path: &str, body: Value) -> Value {
    let response = client.request(method, path).json(&body).send().await.unwrap();
    let (status, text) = (response.status(), response.text().await.unwrap());
    assert!(status.is_success(), "{path}: {status} {text}");
    serde_json::from_str(&text).unwrap_or_default()
}

/// The list's path in the REST interface, and its id.
async fn new_list(client: &Caller, title: &str, ids: &[&str]) -> (String, Value) {
    let list = done(client, Method::POST, "api/lists", json!({ "title": title, "entries": records(ids) })).await;
    (format!("api/lists/{}", list["id"].as_str().unwrap()), list["id"].clone())
}

async fn page(client: &Caller, path: &str) -> String {
    client.get(path).await.error_for_status().unwrap().text().await.unwrap()
}

#[tokio::test]
async fn every_change_to_a_list_is_undone_in_turn() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let (list, _) = new_list(&client, "Buttons", &["b1", "b2", "b1"]).await;
    let odd = format!("{list}/entries/odds/MIN%3A12%2Fa%20%282%29%3F%23%25");
    let mut states = vec![];
    for (method, path, body, expected) in [
        (Method::POST, format!("{list}/entries"), json!({ "entries": records(&[ODD_ID]) }), &["b1", "b2", ODD_ID][..]),
        (Method::PUT, format!("{list}/order"), json!({ "records": records(&[ODD_ID, "b1"]) }), &[ODD_ID, "b2", "b1"]),
        (Method::PATCH, odd, json!({ "note": "</textarea><b>Look" }), &[ODD_ID, "b2", "b1"]),
        (Method::PATCH, list.clone(), json!({ "title": MARKUP_TITLE }), &[ODD_ID, "b2", "b1"]),
        (Method::DELETE, format!("{list}/entries/odds/b2"), Value::Null, &[ODD_ID, "b1"]),
    ] {
        let before = client.json(&list).await;
        let after = done(&client, method, &path, body).await;
        assert_eq!(ids(&after), expected);
        states.push((before, after["change"]["number"].clone()));
    }
    let last = client.json(&list).await;
    assert_eq!((&last["title"], &last["entries"][0]["note"]), (&json!(MARKUP_TITLE), &json!("</textarea><b>Look")));
    for path in [list.trim_start_matches("api/"), "lists"] {
        let html = page(&client, path).await;
        assert!(!html.contains("<b>Look") && !html.contains("><img src=x"), "{html}");
    }
    let again = done(&client, Method::POST, &format!("{list}/entries"), json!({ "entries": records(&["b1"]) })).await;
    assert_eq!(again, last);

    states.push((last, done(&client, Method::DELETE, &list, Value::Null).await["number"].clone()));
    assert_eq!(client.json("api/lists").await, json!([]));
    let site = site.restarted();
    assert_eq!(site.client().json("api/lists/changes").await, json!([]));
    for (before, number) in states.into_iter().rev() {
        assert_eq!(client.json("api/lists/changes").await[0]["number"], number);
        done(&client, Method::POST, &format!("api/lists/changes/{number}/undo"), Value::Null).await;
        let now = client.json(&list).await;
        assert_eq!((&now["title"], &now["entries"]), (&before["title"], &before["entries"]));
    }
}

#[tokio::test]
async fn strangers_and_bad_input_change_nothing() {
    let site = Site::of(odds_and_ends());
    let (owner, stranger) = (site.client(), site.client());
    let (list, id) = new_list(&owner, "Mine", &["b1"]).await;
    let before = owner.json(&list).await;
    let (entries, entry, order) =
        (format!("{list}/entries"), format!("{list}/entries/odds/b1"), format!("{list}/order"));
    let undo = format!("api/lists/changes/{}/undo", owner.json("api/lists/changes").await[0]["number"]);
    for (client, method, path, body, status) in [
        (&stranger, Method::GET, list.as_str(), Value::Null, 404),
        (&stranger, Method::GET, list.trim_start_matches("api/"), Value::Null, 404),
        (&stranger, Method::PATCH, &list, json!({ "title": "Theirs" }), 404),
        (&stranger, Method::DELETE, &list, Value::Null, 404),
        (&stranger, Method::POST, &entries, json!({ "entries": records(&["b2"]) }), 404),
        (&stranger, Method::DELETE, &entry, Value::Null, 404),
        (&stranger, Method::POST, &undo, Value::Null, 409),
        (&stranger, Method::POST, "api/shares", json!({ "list": id }), 404),
        (&owner, Method::POST, "api/lists", json!({ "title": " \n" }), 400),
        (&owner, Method::POST, "api/lists", json!({ "name": "Mine" }), 400),
        (&owner, Method::GET, "api/lists/7", Value::Null, 400),
        (&owner, Method::POST, &entries, json!({ "entries": records(&["b2", "none"]) }), 404),
        (&owner, Method::POST, &entries, json!({ "entries": records(&["b2"; 1001]) }), 409),
        (&owner, Method::PATCH, &entry, json!({ "note": "x".repeat(1001) }), 400),
        (&owner, Method::PUT, &order, json!({ "records": records(&["b2", "b1"]) }), 404),
        (&owner, Method::POST, "api/shares", json!({}), 400),
    ] {
        assert_eq!(client.request(method, path).json(&body).send().await.unwrap().status(), status, "{path} {body}");
    }
    assert_eq!(owner.json(&list).await, before);
    assert_eq!(owner.json("api/lists").await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_way_back_from_saving_stays_on_this_site() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    for (back, expected) in [
        ("/museum/chat/search?q=button", "/museum/chat/search?q=button"),
        ("https://elsewhere.invalid/museum/chat/lists", "/museum/chat/lists"),
        ("//elsewhere.invalid/", "/museum/chat/"),
        ("javascript:alert(1)", "/museum/chat/"),
    ] {
        let form = Form::new().text("record", "odds/b1").text("back", back);
        let saved = client.request(Method::POST, "lists/save").multipart(form).send().await.unwrap();
        let html = page(&client, &saved.headers()["location"].to_str().unwrap().replacen("/museum/chat/", "", 1)).await;
        assert!(html.contains(&format!("name=\"back\" value=\"{expected}\"")), "{back}: {html}");
    }
}

#[tokio::test]
async fn asking_saves_once_and_only_adds() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let save = async |arguments: Value| {
        site.provider.then(search_for("oddity")).then(Scripted::call("save_to_list", arguments));
        site.provider.then(Scripted::text("Done."));
        let stream = client.post("api/chats", json!({ "text": "Keep the oddity" })).await.text().await.unwrap();
        events(&stream).into_iter().rfind(|event| event["event"] == "returned").unwrap()["outcome"].clone()
    };
    assert_eq!(save(json!({ "records": ["r1", "r9"] })).await["kind"], "failed");
    assert_eq!(client.json("api/lists").await, json!([]));
    let first = save(json!({ "records": ["r1", "[r1]"] })).await;
    assert_eq!((&first["kind"], &first["records"]), (&json!("saved"), &records(&[ODD_ID])));

    let (list, id) = new_list(&client, "Käfer", &["b1"]).await;
    assert_eq!(save(json!({ "records": ["r1"] })).await["list"], id);
    let changes = client.json("api/lists/changes").await;
    assert_eq!(save(json!({ "records": ["r1"], "list": "KÄFER" })).await["list"], id);
    assert_eq!(client.json("api/lists/changes").await, changes);
    assert_eq!(ids(&client.json(&list).await), ["b1", ODD_ID]);
    assert_eq!(save(json!({ "records": ["r1"], "list": "New" })).await["title"], "New");
    assert_eq!(client.json("api/lists").await.as_array().unwrap().len(), 3);
}
