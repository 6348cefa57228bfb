use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use serde_json::json;

use crate::column;

#[test]
fn a_chat_goes_on_from_command_to_command() {
    let provider = MockProvider::start([
        Scripted::call("search_records", json!({"query": "ginkgo", "limit": 1})),
        Scripted::text("We have a [r1]."),
        Scripted::calls([
            ("similar_records", json!({"like": "r1", "compare": "titles", "limit": 2})),
            ("find_collections", json!({"like": "r1"})),
        ]),
        Scripted::text("See [c1]."),
    ]);
    let museum = Museum::with_sample().with_provider(&provider);
    let first = museum.json(["ask", "Any ginkgo?"]);
    assert_eq!(first["text"], "We have a Ginkgo leaf.");
    assert_eq!(column(&first["cards"], "id"), ["ginkgo"]);
    assert!((2..=3).contains(&first["follow_ups"].as_array().unwrap().len()), "{first}");
    assert_eq!(first["tokens"], json!({"read": 2, "written": 2}));
    assert_eq!(first["tools"], json!([{"name": "search_records", "arguments": {"query": "ginkgo", "limit": 1}}]));

    let second = museum.json(["ask", "And others?", "--chat", first["chat"].as_str().unwrap()]);
    assert_eq!(column(&second["cards"], "collection"), ["leaves", "leaves"]);
    assert_eq!(second["collections"][0], "leaves");
    assert!(provider.last_request().texts("user").iter().any(|text| text.contains("Any ginkgo?")));
}

#[tokio::test]
async fn interrupting_a_command_stops_the_model_behind_the_server() {
    let provider = MockProvider::start([Scripted::endless()]);
    let museum = Museum::with_sample().with_provider(&provider);
    let _server = museum.serve();
    let mut asking = museum.command(["ask", "A long story, please"]).spawn().unwrap();
    provider.asked(1).await;
    asking.kill().unwrap();
    asking.wait().unwrap();
    provider.hung_up().await;
}
