//! What a curator withdraws leaves visitors' lists and shared links too.

use collex_tests::provider::Scripted;

use super::*;
use crate::lists::done;

#[tokio::test]
async fn a_hidden_record_leaves_lists_and_links_and_joins_no_link_later() {
    let site = with_jugs();
    let (curator, owner, reader) = (site.curator().await, site.client(), site.client());
    let entry = |id: &str| json!({ "collection": "jugs", "id": id, "note": format!("Note on {id}") });
    let list = json!({ "title": "Jugs", "entries": [entry("8/b"), entry("007"), entry("9")] });
    let id = done(&owner, Method::POST, "api/lists", list).await["id"].clone();
    let list = format!("lists/{}", id.as_str().unwrap());
    site.provider.then(search_for("zebra")).then(Scripted::text("The Zebra jug is by Quirina Vandersloot."));
    let stream = owner.post("api/chats", json!({ "text": "Anything striped?" })).await.text().await.unwrap();
    let chat = events(&stream)[0]["chat"].clone();
    let share = async || {
        let mut paths = vec![];
        for wish in [json!({ "list": id, "notes": true }), json!({ "chat": chat })] {
            let key = done(&owner, Method::POST, "api/shares", wish).await["share"]["key"].clone();
            let key = key.as_str().unwrap();
            done(&owner, Method::POST, &format!("api/shares/{key}/publish"), Value::Null).await;
            paths.extend([format!("shared/{key}"), format!("api/shared/{key}")]);
        }
        paths
    };
    let shows_it = async |client: &Caller, path: &str| {
        let text = client.html(path).await;
        ["Zebra jug", "Vandersloot", "Note on 007"].iter().any(|words| text.contains(words))
    };
    let hide = async |hidden: &str| curator.save("curator/records/jugs/007/visibility", &[("hidden", hidden)]).await;

    let before = share().await;
    hide("true").await;
    for path in &before {
        assert!(!shows_it(&reader, path).await, "{path}");
    }
    assert!(!shows_it(&owner, &list).await && !shows_it(&owner, &format!("api/{list}")).await);
    assert_eq!(owner.json("api/lists").await[0]["records"], 2);
    assert_eq!(owner.post(&format!("api/{list}/entries"), json!({ "entries": [entry("007")] })).await.status(), 404);
    owner.save(&format!("{list}/entries"), &[("record", "jugs/9"), ("wish", "up")]).await;
    let meanwhile = share().await;

    hide("false").await;
    for (before, meanwhile) in before.iter().zip(&meanwhile) {
        assert!(shows_it(&reader, before).await && !shows_it(&reader, meanwhile).await, "{before}");
    }
    let entries = owner.json(&format!("api/{list}")).await["entries"].clone();
    assert_eq!([0, 1, 2].map(|at| entries[at]["note"].clone()), ["Note on 9", "Note on 007", "Note on 8/b"]);
}
