//! The log and the metrics.

use collex_tests::provider::Scripted;
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixtures::*;

const KEY: &str = "0123456789abcdef0123456789abcdef";

#[tokio::test]
async fn a_json_log_has_a_line_for_each_request_and_nothing_private() {
    let site = Site::of(odds_and_ends().with("COLLEX_LOG_FORMAT", "json").with("COLLEX_CHAT_KEY", "providers-key"));
    let client = site.client();
    site.provider.then(search_for("confided")).then(Scripted::text("No."));
    let asked = client.post("api/chats", json!({ "text": "Something confided" })).await;
    let cookie = asked.headers()["set-cookie"].to_str().unwrap().split(['=', ';']).nth(1).unwrap().to_owned();
    let chat = events(&asked.text().await.unwrap())[0]["chat"].as_str().unwrap().to_owned();
    client.tool("search_records", json!({ "query": "confided", "mode": "words" })).await;
    for path in ["search?q=confided&mode=words", &format!("api/chats/{chat}"), &format!("curator/link/{KEY}")] {
        client.get(path).await;
    }
    client.get("confided").await;

    let log = site.server.log_with("\"unknown\"");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    let line = lines.iter().find(|line| line["route"] == "/api/chats/{chat}").unwrap();
    assert_eq!((&line["method"], &line["status"], &line["level"]), (&json!("GET"), &json!(200), &json!("INFO")));
    assert!(line["milliseconds"].is_number() && line["timestamp"].is_string());
    assert_eq!(lines.iter().filter(|line| line["target"] == "collex::request").count(), 6);
    for private in ["confided", "providers-key", &cookie, &chat, KEY] {
        assert!(!log.contains(private), "{private} in {log}");
    }
    assert_eq!(log.matches("curator/link/").count(), log.matches("curator/link/{").count(), "{log}");
}

#[tokio::test]
async fn metrics_count_requests_by_pattern_and_turns_by_model_and_end() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    // The mock reports one token for each request.
    site.provider.then(search_for("button")).then(Scripted::text("Yes.")).then(Scripted::error(401, "no"));
    for text in ["Buttons?", "More?"] {
        client.post("api/chats", json!({ "text": text })).await.text().await.unwrap();
    }
    for number in 1..=3 {
        client.get(&format!("api/records/odds/b{number}")).await;
        client.request(format!("ODD{number}").parse().unwrap(), &format!("odd/{number}")).send().await.unwrap();
    }
    let model = client.json("api/models").await[0]["name"].take();

    let metrics = client.get("metrics").await.text().await.unwrap();
    let record = r#"method="GET",route="/api/records/{collection}/{id}""#;
    for line in [
        format!(r#"collex_http_requests_total{{{record},status="200"}} 3"#),
        format!("collex_http_request_duration_seconds_count{{{record}}} 3"),
        r#"collex_http_requests_total{method="other",route="unknown",status="404"} 3"#.into(),
        format!(r#"collex_turns_total{{model={model},end="answered"}} 1"#),
        format!(r#"collex_turns_total{{model={model},end="failed"}} 1"#),
        format!(r#"collex_tokens_total{{model={model},kind="read"}} 2"#),
        r#"collex_searches_total{source="chat",found="true"} 1"#.into(),
        "collex_turns_waiting 0.0".into(),
        "collex_records 71.0".into(),
        "# EOF".into(),
    ] {
        assert!(metrics.lines().any(|given| given == line), "{line} is not in {metrics}");
    }
    let manual = include_str!("../../../docs/monitoring.md");
    for name in metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(manual.contains(&format!("`{name}")), "{name} is not in the manual");
    }

    let through_a_proxy = || client.request(Method::GET, "metrics").header("x-forwarded-for", "203.0.113.7");
    assert_eq!(through_a_proxy().send().await.unwrap().status(), 401);
    let token = site.museum.json(["token", "new", "prometheus"])["token"].take();
    assert_eq!(through_a_proxy().bearer_auth(token.as_str().unwrap()).send().await.unwrap().status(), 200);
}
