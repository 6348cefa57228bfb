//! A researcher on the sample, by keyboard wherever it matters.

use collex_tests::{
    browser::{ARROW_DOWN, ARROW_RIGHT, Browser, ENTER},
    museum::Museum,
    provider::Scripted,
};
use serde_json::Value;

use crate::fixtures::*;

in_both_builds!(a_researcher_goes_from_a_filtered_search_to_exports);

async fn a_researcher_goes_from_a_filtered_search_to_exports(islands: bool) {
    let (site, browser) = Site::visited(Museum::with_sample(), islands).await;
    browser.goto(&site.url("search?mode=words")).await;
    browser.tab_to("[name=q]").await;
    browser.press("quartz").await;
    browser.follow_by_keyboard(".words button").await;
    browser.tab_to(".narrowing input[name=where]:not([type=hidden])").await;
    browser.press("crystal_system=trigonal").await;
    browser.follow_by_keyboard(".narrowing button").await;
    let numbers = browser.texts(".results > .cards:first-of-type .identifier").await;
    assert!(numbers.len() > 1, "{numbers:?}");

    browser.tab_to(".export summary").await;
    browser.press(ENTER).await;
    browser.sees(".export .hint", &format!("every record that has these words: {}.", numbers.len())).await;
    for (format, ending, per_record) in [
        ("csv", ".csv", "\r\n\"crystal-habits\""),
        ("json", ".json", "\"citation\":"),
        ("bibtex", ".bib", "@misc{"),
        ("ris", ".ris", "TY  - "),
        ("csl", ".csl.json", "\"type\":\"document\""),
        ("iiif", ".iiif.json", "/canvas/1\",\"type\":\"Canvas\""),
    ] {
        let file = download(&browser, &format!(".export [href$='={format}']"), ending).await;
        assert_eq!(file.matches(per_record).count(), numbers.len(), "{file}");
        assert!(numbers.iter().all(|number| file.contains(number)), "{file}");
    }

    browser.follow(".card .more-like").await;
    browser.click(".export summary").await;
    browser.sees(".export .hint", "not a complete list").await;
    let alike: Value = serde_json::from_str(&download(&browser, ".export [href$='=json']", ".json").await).unwrap();
    assert_eq!(alike["records"][0]["identifier"], browser.texts(".card .identifier").await[0]);

    browser.follow_by_keyboard(".card .title").await;
    cites(&browser, islands).await;
    zooms(&browser, islands).await;
    browser.assert_sound(&site.server.url).await;

    site.provider.then(search_for("quartz")).then(Scripted::text("Here is [r1]."));
    browser.goto(&site.server.url).await;
    let reply = browser.ask("Any quartz?").await;
    let trail = download(&browser, ".trail", ".md").await;
    assert!(trail.contains("## 1. Any quartz?") && trail.contains(&reply.identifiers[0]), "{trail}");
}

async fn download(browser: &Browser, link: &str, ending: &str) -> String {
    browser.tab_to(link).await;
    browser.press(ENTER).await;
    browser.downloaded(ending).await
}

async fn cites(browser: &Browser, islands: bool) {
    let citation = browser.run("return shown('#cite textarea')[0].value", ()).await;
    let (citation, title) = (citation.as_str().unwrap(), browser.text("h1").await);
    assert!(citation.contains(&title) && citation.contains("/records/crystal-habits/"), "{citation}");
    if islands {
        let watch = "addEventListener('copy', ({ target }) =>
            window.copied = target.value.slice(target.selectionStart, target.selectionEnd))";
        browser.run(watch, ()).await;
        browser.tab_to("#cite button").await;
        browser.press(ENTER).await;
        browser.sees("#cite [role=status]", "Copied").await;
        assert_eq!(browser.run("return window.copied", ()).await, citation);
    }
    assert!(download(browser, "#cite [href$='=ris']", ".ris").await.contains(&format!("TI  - {title}")));
}

async fn zooms(browser: &Browser, islands: bool) {
    browser.follow_by_keyboard(".caption [href*='/zoom']").await;
    browser.until("shown('.pane img')[0].naturalWidth", ()).await;
    let height = async || browser.run("return shown('.pane img')[0].height", ()).await.as_f64().unwrap();
    let fitted = height().await;
    browser.tab_to("[name=zoom]").await;
    browser.press(&ARROW_RIGHT.repeat(2)).await;
    assert_eq!((height().await / fitted).round(), 4.0);
    let below_middle = "(pane => pane.scrollTop - (pane.scrollHeight - pane.clientHeight) / 2)(shown('.pane')[0])";
    browser.until(&format!("Math.abs({below_middle}) < 20"), ()).await;

    browser.tab_to(".pane").await;
    browser.press(&ARROW_DOWN.repeat(2)).await;
    browser.until(&format!("{below_middle} > 30"), ()).await;
    if islands {
        browser.press("-").await;
        assert_eq!((height().await / fitted).round(), 2.0);
        browser.press("0").await;
        assert_eq!(height().await, fitted);
    }
}
