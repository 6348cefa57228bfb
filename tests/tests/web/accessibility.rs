//! The pages of the catalogue, of chats and of the curator: with axe-core, at 360 pixels, and by keyboard alone.

use std::fs;

use collex_tests::{
    browser::Browser,
    museum::Museum,
    provider::{Gate, Scripted},
};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;

use crate::fixtures::*;

in_both_builds!(a_streamed_answer_is_announced_once);

/// Collects the faults of many pages, so that one run shows them all.
struct Audit<'a> {
    browser: &'a Browser,
    faults: Vec<String>,
}

impl Audit<'_> {
    /// With what `opened` selects unfolded.
    async fn page(&mut self, opened: &str) {
        let browser = self.browser;
        let mut faults = browser.keyboard_faults().await;
        let unfold = "document.activeElement.blur();
            scrollTo(0, 0);
            if (arguments[0]) document.querySelector(arguments[0]).open = true";
        browser.run(unfold, opened).await;
        faults.extend(browser.accessibility_faults().await);
        let address = browser.url().await;
        self.faults.extend(faults.into_iter().map(|fault| format!("{address}: {fault}")));
    }

    async fn at(&mut self, address: String, opened: &str) {
        self.browser.goto(&address).await;
        self.page(opened).await;
    }

    fn passes(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n\n"));
    }
}

#[tokio::test]
#[ignore = "needs Chromium and axe-core"]
async fn the_audit_notices_faults() {
    let (_site, browser) = Site::visited(without_models(), false).await;
    browser.assert_accessible().await;
    let spoil =
        "document.querySelector('main').insertAdjacentHTML('beforeend', '<button id=mute></button><p id=wide>x</p>');
        mute.style.outline = 'none';
        wide.style.width = '400px'";
    browser.run(spoil, ()).await;
    let faults = [browser.accessibility_faults().await, browser.keyboard_faults().await].concat().join("\n");
    for fault in ["light, 1280 px: button-name", "dark, 360 px: the page is 4", "the focus does not show"] {
        assert!(faults.contains(fault), "{fault} in {faults}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium and axe-core"]
async fn the_visitors_pages_are_accessible() {
    let (site, browser) = Site::visited(Museum::with_sample(), true).await;
    let mut audit = Audit { browser: &browser, faults: vec![] };
    audit.page(".languages").await;
    for (path, opened) in [
        ("collections", ""),
        ("collections/leaves", ""),
        ("records/leaves/male-fern", ".crop"),
        ("records/leaves/male-fern/zoom", ""),
        ("search?q=oak&mode=words", ".export"),
        ("search?q=leaf&focus=stalk&where=family=Fagaceae&like=leaves/male-fern&lang=de", ".order"),
        ("search?where=nothing=1&lang=en", ""),
        ("compare?record=leaves/male-fern&record=leaves/ginkgo", ""),
        ("nowhere", ""),
    ] {
        audit.at(site.url(path), opened).await;
    }

    let calls = [
        ("search_records", json!({ "query": "quartz", "mode": "words", "limit": 3 })),
        ("count_records", json!({ "group_by": "collection" })),
        ("compare_records", json!({ "records": ["r1", "r2"] })),
        ("find_collections", json!({})),
        ("suggest_ideas", json!({})),
    ];
    for (name, arguments) in calls {
        site.provider.then(Scripted::call(name, arguments));
    }
    let answer = "[r1] is [r1.colour].\n\n| Name | Habit |\n|---|---|\n| [r2] | [r2.habit] |\n\n<general>Sand is mostly quartz.</general>";
    site.provider.then(Scripted::text(answer));
    browser.goto(&site.server.url).await;
    browser.attach("photo", &site.picture_of("CR-012").await).await;
    browser.ask("What is this?").await;
    audit.page(".steps").await;
    browser.follow(".question > a").await;
    audit.page("").await;
    audit.at(site.url("chats"), ".rename").await;
    audit.passes();
}

#[tokio::test]
#[ignore = "needs Chromium and axe-core"]
async fn the_curators_pages_are_accessible() {
    let (site, browser) = Site::visited(without_models(), false).await;
    let mut audit = Audit { browser: &browser, faults: vec![] };
    audit.at(site.url("curator"), "").await;
    audit.at(site.server.sign_in_link(), "").await;
    for field in ["[name=new]", "[name=again]"] {
        browser.fill(field, "three tall giraffes").await;
    }
    browser.follow(".sheet .button").await;
    audit.page("").await;

    let (table, photos) = (site.museum.scratch("jugs.csv"), site.museum.scratch("photos"));
    let rows =
        "id,title,image,date\n1,Zebra jug,1.png,1887\n2,Twin,1.png,500 BC\n3,Bowl,,some time\n4,Cup,lost.png,1950\n";
    fs::write(&table, rows).unwrap();
    fs::create_dir(&photos).unwrap();
    fs::write(photos.join("1.png"), encoded(RgbImage::from_pixel(40, 20, Rgb([200, 30, 30])), ImageFormat::Png))
        .unwrap();
    browser.attach("files", &table).await;
    browser.attach("folder", &photos).await;
    for (button, heading) in
        [(".sheet .button", "Check before importing"), ("[value=import]", "The import is finished")]
    {
        browser.click(button).await;
        browser.sees("h1", heading).await;
        browser.until("document.readyState == 'complete'", ()).await;
        audit.page("").await;
    }
    for (path, opened) in [
        ("curator", ""),
        ("curator/collections/jugs", ".deletion"),
        ("curator/collections/jugs/records", ""),
        ("curator/collections/jugs/quality", ".flaws details"),
        ("curator/records/jugs/1", ""),
        ("curator/models", ""),
        ("curator/password", ""),
        ("curator/tokens", ""),
        // Without islands, and with the histogram and the small picture that the sample lacks.
        ("", ""),
        ("search", ""),
        ("records/jugs/1", ""),
    ] {
        audit.at(site.url(path), opened).await;
    }
    browser.until("shown('.frame img')[0].width == 3 * 40", ()).await;
    audit.passes();
}

async fn a_streamed_answer_is_announced_once(islands: bool) {
    let (site, browser) = Site::visited(odds_and_ends(), islands).await;
    let gates = [Gate::default(), Gate::default(), Gate::default()];
    let answer = Scripted::stream().wait_for(&gates[0]).say("Good morning. ").wait_for(&gates[1]).say("Come along. ");
    site.provider.then(answer.wait_for(&gates[2]).say("Look around.").finish("stop"));
    browser.send("Hello").await;
    // What a screen reader is told: each change in a live region, and each alert that arrives.
    let listen = "window.heard = [];
        const live = '[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log], output';
        new MutationObserver(changes => {
            const nodes = changes.flatMap(change => [change.target, ...change.addedNodes]);
            const regions = new Set(nodes.map(node => (node.closest ? node : node.parentElement)?.closest(live)));
            heard.push(...[...regions].map(region => region?.textContent.trim()).filter(Boolean));
        }).observe(document.body, { subtree: true, childList: true, characterData: true })";
    browser.run(listen, ()).await;
    for (gate, words) in gates.iter().zip(["Good morning", "Come along"]) {
        gate.open();
        browser.sees("[data-slot=answer]", words).await;
    }
    assert_eq!(browser.run("return heard", ()).await, json!([]));
    gates[2].open();
    browser.reply().await;
    let expected = if islands { "Good morning. Come along. Look around." } else { "The answer is complete." };
    assert_eq!(browser.run("return heard", ()).await, json!([expected]));
}
