//! What a newcomer does first, on the sample, with the real built-in model and no key.

use std::path::Path;

use collex_tests::{browser::Browser, museum::Museum};
use image::{Rgb, RgbImage};
use tokio::sync::Mutex;

use crate::fixtures::*;

in_both_builds!(a_teacher_and_a_visitor_use_the_built_in_model);

/// The models take gigabytes.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

async fn a_teacher_and_a_visitor_use_the_built_in_model(islands: bool) {
    let _turn = ONE_AT_A_TIME.lock().await;

    let (site, browser) = Site::visited(Museum::with_sample().with_built_in_model(), islands).await;
    picks_the_built_in_model(&browser).await;
    gets_to_know_the_catalogue(&browser).await;
    prepares_a_lesson(&browser).await;
    follows_an_interest(&browser).await;
    shows_a_photo(&site, &browser).await;
    browser.assert_sound(&site.server.url).await;
    assert!(site.provider.requests().is_empty(), "nothing left the program");
}

#[tokio::test]
#[ignore = "needs Chromium, and the built-in chat and vision models"]
async fn a_visitor_asks_about_a_picture_doubts_it_and_has_a_label_read() {
    let _turn = ONE_AT_A_TIME.lock().await;
    let (site, browser) = Site::visited(Museum::with_sample().with_built_in_model().with_built_in_vision(), true).await;
    picks_the_built_in_model(&browser).await;
    let photo = site.museum.scratch("tilted.png");
    cropped_and_tilted(&site.picture_of("LF-005").await).save(&photo).unwrap();
    browser.attach("photo", &photo).await;
    assert_eq!(browser.ask("What is this?").await.identifiers[0], "LF-005");

    let shown = async |selector: &str| browser.text(&format!(".turn:last-child {selector}")).await;
    browser.ask("What is at its base?").await;
    assert!(shown(".subject").await.contains("LF-005") && shown(".provenance").await.contains("SmolVLM"));
    assert!(!shown(".seen:not(.nothing)").await.is_empty());
    assert_eq!(browser.run("return shown('.boxes .closer').length", ()).await, 0);

    browser.ask("Are you sure? Look again").await;
    assert_eq!(browser.run("return shown('.turn:last-child .boxes .closer').length", ()).await, 1);
    assert!(!shown(".seen:not(.nothing)").await.is_empty());

    let read = browser.ask("Read its label").await;
    assert!(shown(".seen").await.contains("LF-005"), "{read:?}");
    browser.follow(".turn:last-child .subject a").await;
    assert_eq!(browser.text(".caption span").await, "Printed label");
    browser.click("[value=read]").await;
    browser.sees(".seen", "LF-005").await;
    browser.assert_sound(&site.server.url).await;
    assert!(site.provider.requests().is_empty(), "nothing left the program");
}

/// The provider is there to show that the picker decides where messages go.
async fn picks_the_built_in_model(browser: &Browser) {
    let pick = "[...shown('select')[0].options].find(option => option.text.includes('runs here')).selected = true";
    browser.run(pick, ()).await;
}

async fn gets_to_know_the_catalogue(browser: &Browser) {
    let abilities = browser.choose(".example[value='What can you do?']").await;
    assert!(abilities.text.contains("photo"), "{abilities:?}");
    let count = browser.ask("How many records are there?").await;
    assert!(count.text.contains("60 records"), "{count:?}");
    let list = browser.ask("List the collections").await;
    assert_eq!(list.collections, ["Crystal habits", "Leaves", "Mathematical models"]);
}

async fn prepares_a_lesson(browser: &Browser) {
    let ideas = browser.ask("I teach about trees tomorrow").await;
    assert!(ideas.ideas.len() >= 2, "{ideas:?}");
    let shown = browser.choose(".turn:last-child .idea-card .title").await;
    assert_eq!(browser.text(".turn:last-child h2").await, format!("Show me {}", ideas.ideas[0]));
    assert!(shown.identifiers[0].starts_with("LF-") && !shown.notes.contains("nearest"), "{shown:?}");
}

async fn follows_an_interest(browser: &Browser) {
    let found = browser.ask("Show me purple crystals").await;
    assert!(found.identifiers[0].starts_with("CR-"), "{found:?}");
    let alike = browser.ask("More like the first").await;
    assert!(alike.text.contains(&found.titles[0]) && alike.notes.contains("look alike"), "{alike:?}");
    assert_ne!(alike.identifiers[0], found.identifiers[0]);

    let maker = browser.ask("Who made it and when?").await;
    assert!(maker.text.contains("No maker is recorded") && maker.text.contains("2027"), "{maker:?}");
    let collection = browser.ask("Tell me about its collection").await;
    assert_eq!(collection.collections, ["Crystal habits"]);
    assert!(collection.text.contains("seven crystal systems"), "{collection:?}");

    let vague = browser.ask("I want to see something nice").await;
    assert!(vague.text.contains('?') && vague.titles.is_empty(), "{vague:?}");
}

async fn shows_a_photo(site: &Site, browser: &Browser) {
    let photo = site.museum.scratch("tilted.png");
    cropped_and_tilted(&site.picture_of("CR-012").await).save(&photo).unwrap();
    browser.attach("photo", &photo).await;
    let found = browser.ask("What is this?").await;
    assert_eq!(found.identifiers[0], "CR-012");
    browser.follow(".turn:last-child .card .title").await;
    assert_eq!(browser.text("h1").await, "Ruby");
}

/// The middle three quarters, turned by 12 degrees.
fn cropped_and_tilted(picture: &Path) -> RgbImage {
    let picture = image::open(picture).unwrap().into_rgb8();
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let (sine, cosine) = 12_f32.to_radians().sin_cos();
    RgbImage::from_fn(400, 400, |x, y| {
        let (x, y) = ((x as f32 / 400.0 - 0.5) * width * 0.75, (y as f32 / 400.0 - 0.5) * height * 0.75);
        let (x, y) = (width / 2.0 + x * cosine - y * sine, height / 2.0 + x * sine + y * cosine);
        picture.get_pixel_checked(x as u32, y as u32).copied().unwrap_or(Rgb([90, 70, 50]))
    })
}
