//! A chat that saves records and makes lessons.

use collex_tests::provider::Scripted;
use serde_json::{Value, json};

use crate::fixtures::*;

#[tokio::test]
async fn a_turn_links_to_its_list_and_lesson_and_neither_a_repeat_nor_a_retry_piles_lessons_up() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let lesson = |topic: &str| ("make_lesson", json!({ "topic": topic, "records": ["r1"], "age": 9 }));
    site.provider.answer_with(move |request| match request.texts("tool").len() {
        _ if request.body.get("tools").is_none() => Scripted::text("Hello."),
        0 => Scripted::call("search_records", json!({ "query": "oddity", "mode": "words" })),
        1 => Scripted::calls([
            ("save_to_list", json!({ "records": ["r1"], "list": "<Odd>" })),
            lesson("One"),
            lesson("Two"),
        ]),
        4 => Scripted::calls([lesson("Three")]),
        _ => Scripted::text("Your lesson is ready."),
    });
    let ask = async |path: &str, body: Value| {
        events(&client.post(path, body).await.text().await.unwrap()).pop().unwrap()["answer"].take()
    };

    let first = ask("api/chats", json!({ "text": "Go" })).await;
    let chat = first["chat"].as_str().unwrap();
    let again = ask(&format!("api/chats/{chat}"), json!({ "replacing": 0 })).await;

    let lessons = client.json("api/lessons").await;
    assert_eq!((lessons.as_array().unwrap().len(), &lessons[0]["id"]), (1, &again["lessons"][0]), "{again}");
    assert_ne!(first["lessons"], again["lessons"]);
    assert_eq!(client.json("api/lists").await.as_array().unwrap().len(), 2);
    let page = client.get(&format!("chats/{chat}")).await.text().await.unwrap();
    for (kind, id) in [("lists", &again["lists"][0]), ("lessons", &again["lessons"][0])] {
        let path = format!("{kind}/{}", id.as_str().unwrap());
        assert!(page.contains(&format!("{BASE_PATH}/{path}\"")) && client.get(&path).await.status() == 200, "{path}");
    }
    assert!(page.contains("“&lt;Odd&gt;”") && page.contains("Lesson on “One” · age 9"));
    let told = site.provider.requests().iter().map(|request| request.texts("tool").join("\n")).collect::<String>();
    assert!(told.contains("The lesson is made: for age 9") && told.contains("a question gets one lesson"));
}
