//! The pages outside a chat.

use std::{convert::Infallible, sync::Arc};

use axum::{Router, body::Body, extract::Path, routing::get};
use collex_tests::{browser::MESSAGE, museum::Museum, provider::Scripted};
use futures::{StreamExt, stream};
use tokio::{net::TcpListener, sync::Notify};

use crate::fixtures::*;

in_both_builds!(
    a_newcomer_loads_the_sample_and_looks_around,
    records_and_answers_stay_text,
    a_download_shows_as_it_goes
);

async fn a_newcomer_loads_the_sample_and_looks_around(islands: bool) {
    let (site, browser) = Site::visited(without_models(), islands).await;
    browser.sees("pre", "collex import").await;
    browser.click("form[action$=sample] button").await;
    browser.sees(".collection-card .title", "Crystal habits").await;
    browser.reload().await;
    browser.assert_sound(&site.server.url).await;
    assert!(browser.text(".picker").await.contains(&format!("sends to {}", site.provider.host())));

    let example = &browser.texts(".example").await[0];
    let found = site.client().json(&format!("api/search?mode=words&q={}", &example["Show me ".len()..])).await;
    assert!(found["total"].as_u64() > Some(0), "{example} finds nothing");

    browser.follow(".collection-card .title").await;
    browser.assert_sound(&site.server.url).await;
    let quartzes = browser.texts(".card:has(a[href*=quartz]) dl").await;
    assert_eq!(browser.texts(".card:has(a[href*=quartz]) .title").await, ["Quartz", "Quartz"]);
    assert_ne!(quartzes[0], quartzes[1], "cards with one title differ in their fields");

    browser.follow(".card .title").await;
    browser.reload().await;
    browser.assert_sound(&site.server.url).await;
    assert_eq!(browser.text(":is(h1, .label > .identifier)").await, "Amethyst\nCR-001");
    browser.follow(".ask-about button").await;
    assert_eq!(browser.run("return shown(arguments[0])[0].value", MESSAGE).await, "Tell me about Amethyst (CR-001)");

    browser.click(".languages summary").await;
    browser.follow(".languages [lang=de]").await;
    browser.follow("nav a[href$=collections]").await;
    assert_eq!(browser.text("h1").await, "Sammlungen");
    assert!(browser.texts(".title").await.contains(&"Kristallformen".into()));
}

async fn records_and_answers_stay_text(islands: bool) {
    let (site, browser) = Site::visited(odds_and_ends(), islands).await;
    let stays_text = async || {
        assert!(browser.text("main").await.contains(MARKUP_TITLE));
        let made = "return document.querySelectorAll('[onerror], main i, main script, [href^=javascript]').length";
        assert_eq!(browser.run(made, ()).await, 0);
        browser.assert_sound(&site.server.url).await;
    };
    stays_text().await;

    let elsewhere = format!("http://{}/?q=secret", site.provider.host());
    let leaks = format!("![x]({elsewhere}) ![y][1] ![z](/z) <img src=\"/z\"> [link](javascript:alert(1))\n\n[1]: /z");
    site.provider.then(search_for("oddity")).then(Scripted::text(&format!("[r1] [r1.url]\n[r9] {leaks}")));
    browser.ask(MARKUP_TITLE).await;
    stays_text().await;
    assert_eq!(
        browser.texts("[data-slot=answer] :is(a:not(.cite), img)").await,
        [MARKUP_TITLE],
        "only the record is a link"
    );

    browser.follow("[data-slot=answer] a").await;
    stays_text().await;
    assert!(browser.text(".facts").await.contains("javascript:alert(1)"));
    for page in ["collections/odds", "search?q=oddity&mode=words", "chats"] {
        browser.goto(&site.url(page)).await;
        stays_text().await;
    }
}

async fn a_download_shows_as_it_goes(islands: bool) {
    const MEGABYTE: usize = 1_000_000;
    let more = Arc::new(Notify::new());
    let go_on = more.clone();
    // Nine megabytes of weights, of which three come at once, three on request, and the rest never.
    let file = async move |Path(path): Path<String>| {
        if !path.ends_with(".safetensors") {
            return ([("content-length", 2)], Body::from("{}"));
        }
        let later = stream::once(async move { go_on.notified().await });
        let pieces = stream::iter([()]).chain(later).chain(stream::pending());
        (
            [("content-length", 9 * MEGABYTE)],
            Body::from_stream(pieces.map(|()| Ok::<_, Infallible>(vec![0; 3 * MEGABYTE]))),
        )
    };
    let hub = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let museum =
        Museum::empty().with("HF_ENDPOINT", &format!("http://{}", hub.local_addr().unwrap())).with("HF_TOKEN", "");
    tokio::spawn(axum::serve(hub, Router::new().route("/{*path}", get(file))).into_future());
    let models = museum.scratch("models");
    let museum = museum.with("COLLEX_MODELS", models.to_str().unwrap()).with("COLLEX_EMBEDDING_MODEL", "makers/slow");

    let (site, browser) = Site::visited(museum, islands).await;
    let shows = "(document.querySelector('iframe')?.contentDocument ?? document).body.innerText.includes(arguments[0])";
    browser.until(shows, "Downloading slow: 3 of 9 MB").await;
    browser.run("window.stayed = true", ()).await;
    more.notify_one();
    browser.until(shows, "Downloading slow: 6 of 9 MB").await;
    assert_eq!(browser.run("return window.stayed", ()).await, true, "the page itself was not reloaded");
    browser.assert_sound(&site.server.url).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn long_lists_are_paged() {
    let (site, browser) = Site::visited(odds_and_ends(), false).await;
    for (start, expected) in [("collections/odds", BUTTONS + 1), ("search?q=button&mode=words", BUTTONS)] {
        browser.goto(&site.url(start)).await;
        let mut seen = browser.texts(".card .identifier").await;
        assert!(seen.len() < expected);
        while !browser.texts("[rel=next]").await.is_empty() {
            browser.follow("[rel=next]").await;
            seen.extend(browser.texts(".card .identifier").await);
        }
        assert_eq!(seen.len(), expected);
        assert_eq!(seen.iter().collect::<std::collections::HashSet<_>>().len(), expected);
    }
    browser.goto(&site.url("records/odds/none")).await;
    assert_eq!(browser.text("h1").await, "Not found");
}
