//! A chat in the browser, with a scripted provider.

use collex_tests::{
    browser::{Browser, MESSAGE},
    provider::{Gate, Scripted},
};
use serde_json::json;

use crate::fixtures::*;

in_both_builds!(an_answer_is_streamed_stopped_retried_and_edited, a_chat_outlasts_failures_reloads_and_restarts);

async fn an_answer_is_streamed_stopped_retried_and_edited(islands: bool) {
    let (site, browser) = Site::visited(odds_and_ends(), islands).await;
    let (before_words, before_end) = (Gate::default(), Gate::default());
    let answer = Scripted::stream().wait_for(&before_words).say("There are **[n1]** of them. ").wait_for(&before_end);
    site.provider.then(search_for("button")).then(answer.say("One is [r2].").finish("stop"));

    browser.send("Any buttons?").await;
    browser.sees(".note", "8 of 70 matching records").await;
    browser.sees(".steps li", "Searching the records").await;
    assert_eq!(browser.text("[data-slot=answer]").await, "", "cards come before any prose");
    before_words.open();
    browser.sees("[data-slot=answer] strong", "70").await;
    before_end.open();
    let reply = browser.reply().await;
    assert_eq!(reply.text, format!("There are 70 of them. One is {}.", reply.titles[1]));
    assert_eq!(reply.titles.len(), 8);
    assert_eq!(browser.texts(".steps li").await, [""; 0], "the steps have folded away");

    site.provider.then(Scripted::endless());
    browser.run("window.stayed = true", ()).await;
    browser.send("Tell me everything").await;
    assert_eq!(browser.run("return window.stayed == true", ()).await, islands, "islands update in place");
    browser.sees("[data-slot=answer]", "And on it goes.").await;
    let in_view = "shown(arguments[0])[0].getBoundingClientRect().top < innerHeight / 3";
    browser.until(in_view, "#turn-1").await;
    browser.click(".stop").await;
    site.provider.hung_up().await;
    browser.sees(".ending", "Stopped.").await;
    browser.reply().await;

    site.provider.then(Scripted::text("In short: buttons."));
    assert_eq!(browser.choose(".retry").await.text, "In short: buttons.");
    browser.until(in_view, "#turn-1").await;
    assert_eq!(browser.texts(".question h2").await, ["Any buttons?", "Tell me everything"]);

    site.provider.then(Scripted::text("No zips."));
    browser.click("#turn-0 .edit summary").await;
    browser.fill("#turn-0 textarea", "Any zips?").await;
    assert_eq!(browser.choose("#turn-0 .edit button").await.text, "No zips.");
    assert_eq!(browser.texts(".question h2").await, ["Any zips?"]);
    assert_eq!(site.provider.last_request().texts("user").len(), 1);
    browser.assert_sound(&site.server.url).await;
}

async fn a_chat_outlasts_failures_reloads_and_restarts(islands: bool) {
    let (site, browser) = Site::visited(odds_and_ends(), islands).await;
    site.provider.then(Scripted::error(401, "Incorrect key sk-secret"));
    let failed = browser.choose(".example[value='What can you do?']").await;
    assert!(failed.text.contains("API key") && !failed.text.contains("sk-secret"), "{failed:?}");
    site.provider.then(Scripted::text("Quite a lot."));
    assert_eq!(browser.choose(".retry").await.text, "Quite a lot.");

    browser.press_enter(MESSAGE).await;
    browser.sees("#problem", "Write a message or add a photo.").await;

    let (answer, gate) = Scripted::gated("Before. ", "And after the reload.");
    site.provider.then(answer);
    browser.send("Take your time").await;
    browser.sees("[data-slot=answer]", "Before").await;
    browser.reload().await;
    browser.sees("[data-slot=answer]", "Before").await;
    gate.open();
    assert_eq!(browser.reply().await.text, "Before. And after the reload.");

    site.provider.then(Scripted::gated("Cut. ", "Off.").0);
    browser.send("And now?").await;
    browser.sees("[data-slot=answer]", "Cut").await;
    let site = site.restarted();
    // An island reconnects by itself.
    if !islands {
        browser.reload().await;
    }
    assert!(browser.reply().await.text.contains("shut down"));
    assert_eq!(browser.texts(".question h2").await, ["What can you do?", "Take your time", "And now?"]);
    assert_eq!(browser.text("#problem").await, "");

    let stranger = Browser::open().await;
    stranger.goto(&browser.url().await).await;
    assert_eq!(stranger.text("h1").await, "Not found");
    stranger.goto(&site.url("chats")).await;
    assert_eq!(stranger.text(".lead").await, "You have no chats yet.");

    browser.click(".rename summary").await;
    browser.fill("[name=title]", "For Tuesday").await;
    browser.follow(".rename button").await;
    assert_eq!(browser.text("h1").await, "For Tuesday");
    browser.goto(&site.url("chats")).await;
    assert_eq!(browser.texts(".chats a").await, ["For Tuesday"]);
    browser.click(".delete summary").await;
    browser.follow(".delete button").await;
    assert_eq!(browser.text(".lead").await, "You have no chats yet.");
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn enter_that_confirms_a_composition_sends_nothing() {
    let (site, browser) = Site::visited(odds_and_ends(), true).await;
    browser.fill(MESSAGE, "花瓶").await;
    let press = "let sent = false;
        addEventListener('submit', () => sent = true, { capture: true, once: true });
        const key = { key: 'Enter', bubbles: true, cancelable: true, ...arguments[0] };
        shown('#composer textarea')[0].dispatchEvent(new KeyboardEvent('keydown', key));
        return sent";
    for key in [json!({ "isComposing": true }), json!({ "keyCode": 229 }), json!({ "shiftKey": true })] {
        assert_eq!(browser.run(press, key.clone()).await, false, "{key}");
    }

    site.provider.then(Scripted::text("A vase."));
    let twice = format!("const press = () => {{ {press} }}; return press() && press()");
    browser.starting(async { assert_eq!(browser.run(&twice, json!({ "keyCode": 13 })).await, true) }).await;
    assert_eq!(browser.reply().await.text, "A vase.");
    assert_eq!(browser.texts(".question h2").await, ["花瓶"]);
    assert_eq!(site.provider.requests().len(), 1);
}
