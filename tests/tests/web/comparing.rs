//! Records side by side, and the way from an answer to the field that backs it.

use collex_tests::{museum::Museum, provider::Scripted};
use serde_json::json;

use crate::fixtures::*;

in_both_builds!(records_are_ticked_compared_and_cited);

async fn records_are_ticked_compared_and_cited(islands: bool) {
    let (site, browser) = Site::visited(Museum::with_sample(), islands).await;
    site.provider.then(search_for("quartz")).then(Scripted::text("See [r1.catalogue_number]."));
    let found = browser.ask("Any quartz?").await;
    let chat = browser.url().await;
    assert_eq!(browser.texts("#compare").await, [""; 0]);
    browser.click(".card:nth-child(1) .pick input").await;
    browser.click(".card:nth-child(2) .pick input").await;
    browser.follow("#compare .button").await;
    assert_eq!(browser.texts("thead .identifier").await, found.identifiers[..2]);
    assert!(browser.text("tr.differs").await.contains(&found.identifiers[0]));
    assert!(!browser.texts("tr.same").await.is_empty() && browser.texts(".odd").await.is_empty());

    browser.fill("#add [name=q]", "LF-005").await;
    browser.follow("#add .search button").await;
    browser.follow("#add .add").await;
    browser.reload().await;
    assert_eq!(browser.texts("th:has(.odd) .identifier").await, ["LF-005"]);
    browser.assert_sound(&site.server.url).await;
    browser.follow("thead .remove").await;
    assert_eq!(browser.texts("thead .identifier").await, [&found.identifiers[1], "LF-005"]);

    browser.goto(&chat).await;
    site.provider
        .then(Scripted::call("compare_records", json!({ "records": ["r1", "r2"] })))
        .then(Scripted::text("Here."));
    browser.ask("Compare the first two").await;
    assert_eq!(browser.texts(".compared thead .identifier").await, found.identifiers[..2]);
    browser.follow(".cite").await;
    assert_eq!(browser.text(":target dd").await, found.identifiers[0]);
    browser.follow(".ask-about a").await;
    assert_eq!(browser.text(".lead").await, "Choose two to five records.");
    browser.assert_sound(&site.server.url).await;
}

#[tokio::test]
async fn rest_refuses_a_wrong_choice_and_the_page_makes_the_best_of_it() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let choice = |ids: &[&str]| ids.iter().map(|id| format!("record=odds/{id}")).collect::<Vec<_>>().join("&");
    let compared = client.json(&format!("api/compare?{}", choice(&["b2", "b1"]))).await;
    assert_eq!((&compared["records"][0]["id"], &compared["odd_one_out"]), (&json!("b2"), &json!(null)));
    let row = &compared["fields"][0];
    assert_eq!((&row["differs"], &row["cells"][1][0]["values"]), (&json!(true), &json!(["https://example.org/1"])));

    for (ids, status, says, columns) in [
        (&["b1", "b1"][..], 400, "Choose two to five", 1),
        (&["b1", "b2", "b3", "b4", "b5", "b6"], 400, "These are the first five", 5),
        (&["b1", "b2", "none"], 404, "no longer available", 2),
    ] {
        assert_eq!(client.get(&format!("api/compare?{}", choice(ids))).await.status(), status);
        let page = client.get(&format!("compare?{}", choice(ids))).await.text().await.unwrap();
        assert!(page.contains(says) && page.contains(&format!("data-columns=\"{columns}\"")), "{page}");
    }
}
