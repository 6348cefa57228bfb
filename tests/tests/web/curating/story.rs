//! A curator's first five minutes, in a browser.

use collex_tests::provider::{MockProvider, Scripted};

use super::*;

in_both_builds!(a_curator_goes_from_an_export_to_a_chat);

async fn a_curator_goes_from_an_export_to_a_chat(islands: bool) {
    let (site, browser) = Site::visited(without_models(), islands).await;
    let (export, photos) = (site.museum.scratch("jugs.csv"), site.museum.scratch("photos"));
    fs::write(&export, "Inv. no;Name of thing;Shelf note;Insurance value\n1987.12;Zebra jug;Northern cellar;48000\n1987.13;Plain jug;Attic;350\n").unwrap();
    fs::create_dir_all(photos.join("ceramics")).unwrap();
    fs::write(photos.join("ceramics/1987_12_a.png"), stripes(20)).unwrap();
    fs::write(photos.join("holiday.png"), stripes(220)).unwrap();
    let arrives_at = async |heading: &str| {
        browser.sees("h1", heading).await;
        browser.until("document.readyState == 'complete'", ()).await;
        browser.assert_sound(&site.server.url).await;
    };

    browser.goto(&site.server.sign_in_link()).await;
    browser.fill("[name=new]", PASSWORD).await;
    browser.fill("[name=again]", PASSWORD).await;
    browser.follow(".sheet .button").await;
    arrives_at("Import a collection").await;

    let campus = MockProvider::start([Scripted::call("find_collections", json!({}))]);
    browser.follow(".desk-bar [href$=models]").await;
    browser.fill("[name=address]", &campus.url()).await;
    browser.follow(".sheet .button").await;
    browser.sees(".models .done", "It works").await;
    browser.follow("[value=default]").await;

    browser.follow(".desk-bar [href$=import]").await;
    browser.attach("files", &export).await;
    browser.attach("folder", &photos).await;
    browser.click(".sheet .button").await;
    arrives_at("Check before importing").await;
    browser.sees(".listing", "holiday.png").await;
    browser.run("shown('[name=\"role:1\"]')[0].value = 'title'", ()).await;
    browser.click("[value=import]").await;
    arrives_at("The import is finished").await;
    browser.sees(".note", "Kept private: Insurance value").await;

    campus
        .then(search_for("zebra"))
        .then(Scripted::text("Here is what I found.\n\n[r1] is kept in the Northern cellar."));
    browser.follow(".ledger .button").await;
    let reply = browser.ask("Where is the striped one?").await;
    assert!(reply.titles == ["Zebra jug"] && reply.text.contains("Northern cellar"), "{reply:?}");
    assert!(campus.requests().iter().all(|request| !request.body.to_string().contains("48000")));
    let chat = browser.url().await;

    browser.goto(&site.url("curator")).await;
    browser.follow(".ledger [href$=quality]").await;
    browser.follow("#no-picture a").await;
    arrives_at("Plain jug").await;
    browser.click(".deletion summary").await;
    browser.follow(".deletion .danger").await;
    browser.sees(".done", "Deleted").await;
    browser.follow(".ledger a").await;
    browser.fill("[name='text:']", "Okapi jug").await;
    browser.follow(".pinned .button").await;
    arrives_at("Okapi jug").await;
    browser.sees(".source", "Zebra jug").await;

    browser.goto(&site.url("curator/collections/jugs")).await;
    browser.click("[name='private:shelf_note']").await;
    browser.follow("[action$=fields] .button").await;
    browser.follow("[action$=sign-out] button").await;
    arrives_at("Sign in").await;
    browser.goto(&chat).await;
    let reply = browser.reply().await;
    assert!(reply.titles == ["Okapi jug"] && reply.text.contains("Here is what I found"), "{reply:?}");
    assert!(!browser.text("body").await.contains("cellar"));
}
