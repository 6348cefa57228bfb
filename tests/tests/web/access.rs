//! Who gets an answer, and what stays private.

use collex_tests::provider::Scripted;
use image::{ImageFormat, RgbImage};
use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::json;

use crate::fixtures::*;

#[tokio::test]
async fn only_known_names_and_our_own_pages_are_answered() {
    let site = Site::of(without_models().with("COLLEX_ALLOWED_HOSTS", "[museum.example]"));
    let own = format!("http://127.0.0.1:{}", site.server.port());
    let status = async |method, path, header, value: &str| {
        site.client().request(method, path).header(header, value).send().await.unwrap().status()
    };
    for (host, expected) in [
        ("localhost:8080", 200),
        ("[::1]:8080", 200),
        ("Museum.Example", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
    ] {
        assert_eq!(status(Method::GET, "api/collections", "host", host).await, expected, "{host}");
    }
    assert_eq!(status(Method::GET, "healthz", "host", "other.example").await, 200);

    let stop = format!("chats/{}/stop", "0".repeat(32));
    for (origin, expected) in [
        (own.as_str(), 404),
        ("https://museum.example", 404),
        ("https://other.example", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ] {
        assert_eq!(status(Method::POST, &stop, "origin", origin).await, expected, "{origin}");
    }
    let refused =
        site.client().request(Method::POST, "chats").header("origin", "https://other.example").send().await.unwrap();
    assert!(!refused.headers().contains_key("set-cookie"), "a foreign form must not replace the visitor's cookie");
}

#[tokio::test]
async fn pages_carry_the_policy_and_a_cookie_that_scripts_cannot_read() {
    let site = Site::of(without_models());
    let page = site.client().get("").await;
    let header = |name| page.headers()[name].to_str().unwrap();
    assert!(header("content-security-policy").starts_with("default-src 'none'"));
    assert!(!header("content-security-policy").contains("unsafe-inline"));
    for rule in ["HttpOnly", "SameSite=Lax", "Path=/museum/chat;"] {
        assert!(header("set-cookie").contains(rule), "{rule}");
    }

    let html = page.text().await.unwrap();
    let style = html.split('"').find(|value| value.ends_with("style.css")).unwrap();
    let style = site.client().get(style.strip_prefix("/museum/chat/").unwrap()).await;
    assert!(style.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    assert!(!style.headers().contains_key("set-cookie"));
    for outside in ["../chat", "../../"] {
        let page = site.client().get(outside).await;
        assert!(page.status() == 200 || page.headers()["location"] == "/museum/chat/", "{outside}");
    }
}

#[tokio::test]
async fn a_chat_and_its_photo_belong_to_one_cookie() {
    let site = Site::of(odds_and_ends());
    site.provider.then(Scripted::text("A black square."));
    let (owner, stranger) = (site.client(), site.client());
    let photo = Part::bytes(encoded(RgbImage::new(30, 30), ImageFormat::Png)).file_name("photo.png");
    let form = Form::new().text("text", "What is this?").part("photo", photo);
    let asked = owner.request(Method::POST, "api/chats").multipart(form).send().await.unwrap();
    let asked = events(&asked.text().await.unwrap());
    let (chat, photo) = (asked[0]["chat"].as_str().unwrap(), asked[1]["photo"].as_str().unwrap());

    let private = [
        format!("chats/{chat}"),
        format!("chats/{chat}/turns/0"),
        format!("api/chats/{chat}"),
        format!("api/chats/{chat}/events"),
        format!("uploads/{photo}/thumbnail"),
        format!("uploads/{photo}/full"),
    ];
    for path in &private {
        assert_eq!(owner.get(path).await.status(), 200, "{path}");
        assert_eq!(stranger.get(path).await.status(), 404, "{path}");
    }
    assert_eq!(owner.get(&format!("pictures/{photo}/full")).await.status(), 404);
    assert_eq!(stranger.json("api/chats").await, json!([]));
    for (method, path, body) in [
        (Method::POST, format!("api/chats/{chat}"), json!({ "text": "Mine now" })),
        (Method::PATCH, format!("api/chats/{chat}"), json!({ "title": "Mine now" })),
        (Method::DELETE, format!("api/chats/{chat}"), json!({})),
        (Method::POST, format!("api/chats/{chat}/stop"), json!({})),
        (Method::POST, format!("chats/{chat}/delete"), json!({})),
    ] {
        assert_eq!(stranger.request(method, &path).json(&body).send().await.unwrap().status(), 404, "{path}");
    }
    assert_eq!(owner.json("api/chats").await[0]["title"], "What is this?");

    owner.request(Method::DELETE, &format!("api/chats/{chat}")).send().await.unwrap();
    for path in &private {
        assert_eq!(owner.get(path).await.status(), 404, "{path}");
    }
}

#[tokio::test]
async fn a_visitor_cannot_add_the_sample_to_a_museums_catalogue() {
    let site = Site::of(odds_and_ends());
    let visitor = site.client();
    assert_eq!(visitor.post("sample", json!({})).await.status(), 303);
    assert!(visitor.get("").await.text().await.unwrap().contains("71 records · 1 collection"));
}
