//! What visitors and operators are told while a service is down.

use collex_tests::{museum::Museum, provider::Scripted};
use serde_json::json;
use tokio::net::TcpListener;

use crate::fixtures::*;

const KEY: &str = "0123456789";

/// An address where every connection is closed at once.
async fn broken_service() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    url
}

#[tokio::test(flavor = "multi_thread")]
async fn without_either_service_every_way_in_finds_by_words_and_says_so() {
    let (first, second) = (broken_service().await, broken_service().await);
    for (variable, value) in
        [("COLLEX_EMBEDDING_URL", format!("{first}, {second}")), ("COLLEX_QDRANT_URL", first.clone())]
    {
        let museum = Museum::with_sample().with(variable, &value).with("COLLEX_QDRANT_API_KEY", KEY);
        let alone = museum.run(["search", "ginkgo"]);
        let (found, said) = (String::from_utf8_lossy(&alone.stdout), String::from_utf8_lossy(&alone.stderr));
        assert!(found.contains("Ginkgo leaf") && said.contains("only words were searched"), "{found}{said}");

        let site = Site::of(museum);
        let client = site.client();
        let found = client.json("api/search?q=ginkgo").await;
        assert_eq!((&found["hits"][0]["id"], &found["words_only"]), (&json!("ginkgo"), &json!(true)));
        assert_eq!(client.json("api/search?q=ginkgo&mode=words").await["words_only"], false);
        let export = client.get("api/search/export?q=ginkgo").await;
        assert!(export.headers()["content-disposition"].to_str().unwrap().contains("words%2Donly"));
        assert!(export.text().await.unwrap().contains("Search by words works"));
        let probe = reqwest::Client::builder().no_proxy().build().unwrap();
        let health = probe.get(format!("http://127.0.0.1:{}/healthz", site.server.port())).send().await.unwrap();
        assert_eq!(health.status(), 200, "a container's probe knows no base path");

        let page = client.get("search?q=ginkgo").await.text().await.unwrap();
        assert!(page.contains("Ginkgo leaf") && page.contains("Search by words works"), "{page}");
        assert!(!page.contains(first.trim_start_matches("http://")), "visitors are shown no address");

        site.provider.then(Scripted::call("search_records", json!({ "query": "ginkgo" })));
        site.provider.then(Scripted::text("Wir haben ein [r1]."));
        let answer = site.museum.json(["ask", "Haben Sie ein Blatt von einem Ginkgo?"]);
        assert!(answer["text"].as_str().unwrap().ends_with("Die Wortsuche funktioniert."), "{answer}");
        assert_eq!(answer["cards"][0]["id"], "ginkgo");
        assert!(![&*said, &*site.server.log()].iter().any(|log| log.contains(KEY) || log.contains("panicked")));
    }
}
