//! Saving, arranging and handing on a list, in a browser.

use collex_tests::browser::{Browser, ENTER};

use super::*;

in_both_builds!(a_list_is_gathered_arranged_and_shared);

const ESCAPE: &str = "\u{e00c}";
const TAB: &str = "\u{e004}";

async fn order(browser: &Browser) -> Vec<String> {
    browser.texts("main ol > .card > .identifier").await
}

async fn a_list_is_gathered_arranged_and_shared(islands: bool) {
    let (site, browser) = Site::visited(odds_and_ends(), islands).await;
    let press = async |selector: &str| match islands {
        true => browser.click(selector).await,
        false => browser.follow(selector).await,
    };
    let audit = async || {
        browser.assert_sound(&site.server.url).await;
        if islands {
            browser.assert_accessible().await;
        }
    };
    let is_ready = async || browser.until("!document.querySelector('.saving:not([data-ready])')", ()).await;

    // In the middle of an answer.
    let (answer, gate) = Scripted::gated("Here. ", "That is all.");
    site.provider.then(search_for("oddity")).then(answer);
    browser.send("Anything odd?").await;
    browser.sees("[data-slot=answer]", "Here.").await;
    is_ready().await;
    press(".card .keep").await;
    browser.sees("[role=status]", &format!("Saved to “My list”: {MARKUP_TITLE}")).await;
    gate.open();
    if !islands {
        browser.assert_accessible().await;
        browser.follow(".saved .onward > a").await;
    }
    assert_eq!(browser.reply().await.text, "Here. That is all.");

    browser.goto(&site.url("records/odds/b1")).await;
    is_ready().await;
    press("main [form=save]").await;
    browser.sees("[role=status]", "Saved to “My list”: Button 1").await;
    press("[name=undo]").await;
    browser.sees("[role=status]", "Not saved: Button 1").await;
    if islands {
        browser.click(".saving summary").await;
        audit().await;
    }
    browser.fill(".new-list [name=title]", "Buttons").await;
    press(".new-list button").await;
    browser.sees("[role=status]", "Saved to “Buttons”: Button 1").await;

    for id in ["b2", "b3", "b4"] {
        browser.goto(&site.url("collections/odds")).await;
        is_ready().await;
        press(&format!(".keep[value='odds/{id}']")).await;
        browser.sees("[role=status]", "Saved to “Buttons”").await;
    }
    if islands {
        let is_on_the_button = "document.activeElement.matches('.keep[data-saved]')";
        browser.until(is_on_the_button, ()).await;
        browser.press(TAB).await;
        browser.until("document.activeElement.matches('.saving a')", ()).await;
        browser.press(ESCAPE).await;
        browser.until(&format!("{is_on_the_button} && !shown('.saving a').length"), ()).await;
        browser.press(ENTER).await;
        browser.sees("[role=status]", "Already on “Buttons”: Button 4").await;
        browser.click(".keep[value='odds/b5']").await;
        browser.sees("[role=status]", "Button 5").await;
        browser.click(".saving summary").await;
    } else {
        browser.goto(&site.url("records/odds/b5")).await;
        browser.follow("main [form=save]").await;
    }
    press(".other-lists button").await;
    browser.sees("[role=status]", "Saved to “My list”: Button 5").await;

    browser.goto(&site.url("lists")).await;
    assert_eq!(browser.texts(".lists .title").await, ["My list", "Buttons"]);
    audit().await;
    browser.follow(".lists li:nth-child(2) .title").await;
    assert_eq!(order(&browser).await, ["b1", "b2", "b3", "b4"]);

    // The focus follows the record, so that the same key moves it on.
    browser.follow_by_keyboard(".card:first-child [value=down]").await;
    browser.until("document.activeElement.matches('.card:nth-child(2) [value=down]')", ()).await;
    browser.press(ENTER).await;
    browser.until("document.activeElement.matches('.card:nth-child(3) [value=down]')", ()).await;
    browser.follow(".card:last-child [value=top]").await;
    browser.follow(".card:nth-child(2) [value=remove]").await;
    assert_eq!(order(&browser).await, ["b4", "b3", "b1"]);
    browser.follow(".last-change button").await;
    assert_eq!(order(&browser).await, ["b4", "b2", "b3", "b1"]);
    browser.click(".noting summary").await;
    browser.fill(".noting textarea", "Count the holes").await;
    audit().await;
    browser.follow(".noting button").await;
    browser.click(".rename summary").await;
    browser.fill(".rename input", "Year 5").await;
    browser.follow(".rename button").await;
    browser.click(".delete summary").await;
    browser.follow(".delete button").await;
    browser.sees(".deleted", "“Year 5” was deleted.").await;
    browser.follow(".deleted button").await;
    browser.assert_keyboard_reaches_all().await;

    browser.follow("[action$='/shares'] button").await;
    assert_eq!(browser.text(".remark").await, "");
    browser.follow(".owners-bar .personal").await;
    browser.follow(".owners-bar .publish").await;
    audit().await;
    let shared = browser.run("return shown('.owners-bar :is(input, textarea)')[0].value", ()).await;
    browser.goto(&site.url("shares")).await;
    browser.sees(".shares", "with notes").await;
    audit().await;
    browser.goto(&site.url("chats")).await;
    browser.follow("[action$='/shares'] button").await;
    browser.sees(".shared .turn", "That is all.").await;
    audit().await;
    browser.goto(&site.url("devices")).await;
    browser.follow(".devices button").await;
    audit().await;
    let device_link = browser.run("return shown('.devices :is(input, textarea)')[0].value", ()).await;

    let other = Browser::open().await;
    other.goto(shared.as_str().unwrap()).await;
    assert_eq!([other.text(".remark").await, other.text(".owners-bar").await], ["Count the holes", ""]);
    other.follow("[action$='/copy'] button").await;
    assert_eq!(order(&other).await, ["b4", "b2", "b3", "b1"]);
    other.goto(device_link.as_str().unwrap()).await;
    if islands {
        other.assert_accessible().await;
    }
    other.follow(".devices button").await;
    assert_eq!(other.texts(".lists .title").await, ["Year 5", "Year 5", "My list"]);
}
