//! The ways a photo gets in. These need the embedding model.

use std::{fs, path::Path};

use collex_tests::{
    browser::{Browser, MESSAGE},
    museum::Museum,
    provider::Scripted,
};
use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::fixtures::*;

const TREFOIL: &str = "MM-013";

in_both_builds!(a_phones_photo_is_uploaded_and_found);

fn identify(site: &Site, photo: &str) {
    site.provider.then(Scripted::call("similar_records", json!({ "like": photo }))).then(Scripted::text("There."));
}

/// 48 megapixels and at least 12 MB, stored on its side with an EXIF orientation as phones do.
fn phone_photo(picture: &Path) -> Vec<u8> {
    let sideways = image::open(picture).unwrap().rotate270().into_rgb8();
    let mut exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec();
    exif.splice(0..0, [0xFF, 0xE1, 0, exif.len() as u8 + 2]);
    let large = collex_pictures::resize(&sideways, 8000, 6000, collex_pictures::Filter::Bilinear);
    let mut file = vec![];
    let encoder = jpeg_encoder::Encoder::new(&mut file, 95);
    encoder.encode(&large, 8000, 6000, jpeg_encoder::ColorType::Rgb).unwrap();
    file.splice(2..2, exif);
    // Phones append a video clip or a depth map after the picture.
    file.resize(file.len().max(12_000_000), 0);
    file
}

async fn a_phones_photo_is_uploaded_and_found(islands: bool) {
    let (site, browser) = Site::visited(Museum::with_sample(), islands).await;
    let (heic, photo) = (site.museum.scratch("a.jpg"), site.museum.scratch("phone.jpg"));
    fs::write(&heic, b"\0\0\0\x18ftypheic\0\0\0\0").unwrap();
    fs::write(&photo, phone_photo(&site.picture_of(TREFOIL).await)).unwrap();

    browser.attach("photo", &heic).await;
    browser.fill(MESSAGE, "What is this?").await;
    browser.click(".send").await;
    browser.sees("#problem", "HEIC").await;
    assert_eq!(browser.run("return shown(arguments[0])[0].value", MESSAGE).await, "What is this?");
    browser.errors().await;

    identify(&site, "p1");
    browser.attach("camera", &photo).await;
    browser.sees(":is(.preview, .attached)", if islands { "phone.jpg" } else { "Photo attached" }).await;
    assert_eq!(browser.choose(".send").await.identifiers[0], TREFOIL);
    browser.assert_sound(&site.server.url).await;
    let size =
        browser.run("const photo = shown('.question img')[0]; return [photo.naturalWidth, photo.naturalHeight]", ());
    assert_eq!(size.await, json!([360, 480]), "the photo stands upright");

    browser.goto(&site.url("search")).await;
    browser.attach("photo", &photo).await;
    browser.follow(".words .button").await;
    assert_eq!(browser.texts(".card .identifier").await[0], TREFOIL);

    browser.follow(".chosen a").await;
    browser.fill("[name=q]", "submarine").await;
    browser.follow(".words .button").await;
    assert!(browser.texts(".note").await[0].contains("only the nearest things"));
    browser.follow(".card .title").await;
    browser.sees(".band h2", "Looks similar").await;
    browser.assert_sound(&site.server.url).await;
}

/// Hands the page a file as the clipboard or a drag would. The browser gets the file from a spare input.
async fn hand_over(browser: &Browser, event: &str, file: &Path) {
    browser.run("document.body.insertAdjacentHTML('beforeend', '<input type=file name=spare>')", ()).await;
    browser.attach("spare", file).await;
    let script = "const data = new DataTransfer(), spare = document.querySelector('[name=spare]');
        data.items.add(spare.files[0]);
        spare.remove();
        const details = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        const kind = arguments[0] == 'paste' ? ClipboardEvent : DragEvent;
        return document.activeElement.dispatchEvent(new kind(arguments[0], details))";
    assert_eq!(browser.run(script, event).await, false, "the page takes the file, so the browser does not open it");
}

async fn hand_to_composer(browser: &Browser, event: &str, file: &Path) {
    hand_over(browser, event, file).await;
    browser.sees(".preview", file.file_name().unwrap().to_str().unwrap()).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_photo_is_pasted_dropped_or_taken_back() {
    let (site, browser) = Site::visited(Museum::with_sample(), true).await;
    for (event, number, handle) in [("paste", TREFOIL, "p1"), ("drop", "LF-005", "p2")] {
        identify(&site, handle);
        hand_to_composer(&browser, event, &site.picture_of(number).await).await;
        let reply = browser.choose(".send").await;
        assert_eq!(reply.identifiers[0], number);
        assert!(reply.notes.contains("very likely the object"), "{reply:?}");
        assert_eq!(browser.texts(".preview").await, [""; 0]);
    }

    hand_to_composer(&browser, "drop", &site.picture_of(TREFOIL).await).await;
    browser.click(".preview button").await;
    site.provider.then(Scripted::text("Only words."));
    browser.ask("Never mind").await;
    assert_eq!(browser.texts(".question img").await.len(), 2);

    browser.goto(&site.url("search")).await;
    // The island is running once it takes a drag.
    let drag = "(data => (data.items.add(new File([], 'a')),
        !document.dispatchEvent(new DragEvent('dragover', { cancelable: true, dataTransfer: data }))))(new DataTransfer())";
    browser.until(drag, ()).await;
    hand_over(&browser, "drop", &site.picture_of(TREFOIL).await).await;
    browser.sees(".chosen", "Your photo").await;
    browser.sees(".card:first-child .identifier", TREFOIL).await;
    browser.assert_sound(&site.server.url).await;
}

#[tokio::test]
#[ignore = "needs the embedding model"]
async fn rest_searches_with_a_picture() {
    let site = Site::of(Museum::with_sample());
    let photo = Part::bytes(fs::read(site.picture_of(TREFOIL).await).unwrap()).file_name("photo.jpg");
    let request = site.client().request(Method::POST, "api/search?limit=3").multipart(Form::new().part("photo", photo));
    let found: Value = request.send().await.unwrap().json().await.unwrap();
    assert_eq!((&found["hits"][0]["identifier"], &found["total"]), (&json!(TREFOIL), &Value::Null));
    assert_eq!(found["hits"].as_array().unwrap().len(), 3);
}
