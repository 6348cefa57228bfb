//! Looking at pictures from a record's page, a photo's page, a chat and REST, with a scripted vision model.

use std::fs;

use collex_tests::{
    browser::Browser,
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use crate::fixtures::*;

in_both_builds!(a_view_is_read_cropped_and_looked_at_again, a_photo_is_looked_at_and_searched_by_a_part);

const RESULT: &str = "[data-slot=sight]";
const FOUND: &str = r#"[{"label": "<i>knob</i>", "bbox_2d": [250, 500, 750, 1000]}]"#;

/// The record `jars/1` has two views, of which the second is larger than any screen.
fn jars() -> (Museum, MockProvider) {
    let museum = without_models();
    let folder = museum.scratch("jars");
    fs::create_dir(&folder).unwrap();
    for (name, width) in [("front.jpg", 400), ("label.jpg", 2400)] {
        let picture = RgbImage::from_fn(width, width / 2, |x, y| Rgb([x as u8, y as u8, 90]));
        fs::write(folder.join(name), encoded(picture, ImageFormat::Jpeg)).unwrap();
    }
    let table = "id,title,image,image_captions,date\n1,Jar,front.jpg|label.jpg,Front|Label,1887\n";
    fs::write(folder.join("records.csv"), table).unwrap();
    museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    with_eyes(museum)
}

fn with_eyes(museum: Museum) -> (Museum, MockProvider) {
    let eyes = MockProvider::start([]);
    (museum.with("COLLEX_VISION_URL", &eyes.url()), eyes)
}

/// Presses a button of the picture's form, and waits until its result has these words.
async fn press(browser: &Browser, button: &str, result: &str) {
    browser.click(button).await;
    browser.sees(RESULT, result).await;
    browser.until("document.readyState == 'complete' && !document.querySelector('[data-sending]')", ()).await;
}

/// Where a shape lies on the picture, in whole percent.
async fn place(browser: &Browser, shape: &str) -> Value {
    browser.until("shown('.frame img')[0].naturalWidth", ()).await;
    let script = "const [picture, shape] = ['.frame img', arguments[0]].map(s => shown(s)[0].getBoundingClientRect());
        const [across, down] = [picture.width, picture.height];
        return [(shape.x - picture.x) / across, (shape.y - picture.y) / down, shape.width / across, shape.height / down]
            .map(share => Math.round(share * 20) * 5)";
    browser.run(script, shape).await
}

/// The right half of the upper half: by mouse where an island listens, and else by its numbers.
async fn choose_a_part(browser: &Browser, islands: bool) {
    if islands {
        browser.drag(".frame", "mouse", [0.5, 0.5], [1.05, -0.02]).await;
    } else {
        browser.click(".crop summary").await;
        browser.fill(".crop [name=left]", "50").await;
        browser.fill(".crop [name=height]", "50").await;
    }
}

async fn a_view_is_read_cropped_and_looked_at_again(islands: bool) {
    let (museum, eyes) = jars();
    let (site, browser) = Site::visited(museum, islands).await;
    browser.goto(&site.url("records/jars/1")).await;
    browser.sees(".looking .hint", &format!("the picture is sent to {}", eyes.host())).await;
    browser.follow(".views a:last-child").await;
    assert_eq!(browser.text(".caption span").await, "Label");
    browser.until("shown('.frame img')[0].currentSrc.endsWith('/screen')", ()).await;

    let (reading, gate) = Scripted::gated("No. 12\n", "<b>Köln</b>");
    eyes.then(reading);
    browser.run("window.stayed = true", ()).await;
    browser.click("[value=read]").await;
    browser.sees(RESULT, "Looking at the picture").await;
    gate.open();
    browser.sees(".seen", "No. 12\n<b>Köln</b>").await;
    browser.sees(".provenance", "Machine-read").await;
    assert_eq!(browser.run("return window.stayed == true", ()).await, islands, "islands update in place");
    browser.until("document.readyState == 'complete'", ()).await;

    press(&browser, "[value=ask]", "First write a question").await;
    eyes.then(Scripted::error(401, "Incorrect key sk-secret"));
    press(&browser, "[value=caption]", "API key").await;

    eyes.then(Scripted::text(FOUND));
    choose_a_part(&browser, islands).await;
    press(&browser, "[value=detect]", "<i>knob</i>").await;
    assert_eq!(place(&browser, ".mask .edge").await, json!([50, 0, 50, 50]));
    let found = place(&browser, ".boxes .found").await;
    assert_eq!((&found[1], &found[2], &found[3]), (&json!(25), &json!(25), &json!(25)), "in the whole picture");

    eyes.then(Scripted::text("A lid.")).then(Scripted::text("Something round.")).then(Scripted::text("A stopper."));
    browser.fill("[name=words]", "What is on top?").await;
    press(&browser, "[value=ask]", "A lid.").await;
    press(&browser, "[name=again]", "A stopper.").await;
    browser.sees(".sight .closer", "Something round.").await;
    assert!(place(&browser, ".boxes .closer").await[0].as_u64() >= Some(50), "it stays within the chosen part");
    assert!(eyes.last_request().body.to_string().contains("What is on top?"));
    browser.assert_sound(&site.server.url).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_part_is_chosen_by_finger_or_keyboard() {
    let (museum, _eyes) = jars();
    let (site, browser) = Site::visited(museum, true).await;
    browser.goto(&site.url("records/jars/1")).await;
    browser.drag(".frame", "touch", [0.1, 0.2], [0.4, 0.6]).await;
    assert!(browser.texts(".crop[open]").await.is_empty(), "a finger scrolls until a part is asked for");

    browser.press_enter(".crop summary").await;
    browser.until("shown('.crop [name=width]')[0]?.value == 50", ()).await;
    browser.fill(".crop [name=left]", "40").await;
    assert_eq!(place(&browser, ".mask .edge").await, json!([40, 25, 50, 50]));
    browser.drag(".frame", "touch", [0.1, 0.2], [0.4, 0.6]).await;
    assert_eq!(place(&browser, ".mask .edge").await, json!([10, 20, 30, 40]));
    browser.click(".crop summary").await;
    browser.until("!document.querySelector('.mask .edge').getAttribute('d')", ()).await;
}

async fn a_photo_is_looked_at_and_searched_by_a_part(islands: bool) {
    let (museum, eyes) = with_eyes(Museum::with_sample());
    let (site, browser) = Site::visited(museum, islands).await;
    // Two objects on one photo, of which the upper right one is meant.
    let mut photo = RgbImage::from_pixel(800, 800, Rgb([255; 3]));
    for (number, x, y) in [("MM-013", 400, 0), ("LF-005", 0, 400)] {
        let object = image::open(site.picture_of(number).await).unwrap().thumbnail(400, 400).into_rgb8();
        image::imageops::replace(&mut photo, &object, x, y);
    }
    photo.save(site.museum.scratch("two.png")).unwrap();

    let look = Scripted::call("look_at_picture", json!({ "picture": "p1", "task": "detect" }));
    site.provider.then(look).then(Scripted::text("[s1]"));
    eyes.then(Scripted::text(FOUND));
    browser.attach("photo", &site.museum.scratch("two.png")).await;
    assert!(browser.ask("What is in it?").await.text.contains("<i>knob</i>"));
    assert_eq!(place(&browser, ".sighting .found").await, json!([25, 50, 50, 50]));
    browser.assert_sound(&site.server.url).await;

    browser.follow(".question > a").await;
    let page = browser.url().await;
    eyes.then(Scripted::text("A knot."));
    choose_a_part(&browser, islands).await;
    press(&browser, "[value=caption]", "A knot.").await;
    browser.follow("[value=search]").await;
    assert_eq!(browser.texts(".card .identifier").await[0], "MM-013");

    browser.click(".crop summary").await;
    for (side, value) in [("left", "0"), ("top", "50")] {
        browser.fill(&format!(".crop [name={side}]"), value).await;
    }
    browser.follow(".crop .button").await;
    assert_eq!(browser.texts(".card .identifier").await[0], "LF-005");
    browser.assert_sound(&site.server.url).await;
    assert_eq!(site.client().get(&page[site.server.url.len()..]).await.status(), 404, "the photo is private");
}

#[tokio::test]
async fn rest_looks_at_the_fitting_view_and_names_what_is_wrong() {
    let (museum, eyes) = jars();
    let site = Site::of(museum);
    let client = site.client();
    let views = &client.json("api/records/jars/1").await["pictures"];
    assert_eq!(client.json("api/vision-model").await["destination"], eyes.host());

    eyes.then(Scripted::text("No. 12"));
    let sight: Value = client.post("api/records/jars/1/look", json!({ "task": "read" })).await.json().await.unwrap();
    assert_eq!((&sight["text"], &sight["picture"]), (&json!("No. 12"), &views[1]["hash"]));
    let reduced = client.get(&format!("pictures/{}/screen", views[1]["hash"].as_str().unwrap())).await;
    assert_eq!(image::load_from_memory(&reduced.bytes().await.unwrap()).unwrap().width(), 2048);

    let (jar, other) = ("api/records/jars/1/look", "0".repeat(32));
    let part = |x: f64, width: f64| json!({ "task": "read", "crop": { "x": x, "y": 0, "width": width, "height": 1 } });
    for (path, body, status, says) in [
        (jar, json!({ "task": "smell" }), 400, "`caption`"),
        (jar, json!({ "task": "answer", "question": "x".repeat(501) }), 400, "at most 500"),
        (jar, part(0.5, 0.6), 400, "within the picture"),
        (jar, part(0.5, 0.0001), 400, "too few pixels"),
        (jar, json!({ "task": "read", "picture": other }), 404, "picture"),
        ("api/records/jars/2/look", json!({ "task": "read" }), 404, "record"),
        (&format!("api/uploads/{other}/look"), json!({ "task": "read" }), 404, "photo"),
    ] {
        let response = client.post(path, body).await;
        assert_eq!(response.status(), status, "{says}");
        let failure = response.text().await.unwrap();
        assert!(failure.contains(says), "{failure} lacks {says}");
    }
    assert_eq!(client.get(jar).await.status(), 405);
    assert_eq!(eyes.requests().len(), 1);
}

#[tokio::test]
async fn without_a_vision_model_nothing_offers_to_look_and_the_refusal_is_translated() {
    let site = Site::of(odds_and_ends());
    let (client, record) = (site.client(), "records/odds/MIN%3A12%2Fa%20%282%29%3F%23%25");
    let page = client.get(&format!("{record}?lang=ru")).await.text().await.unwrap();
    assert!(page.contains(r#"value="search""#) && !page.contains(r#"value="read""#));
    let refusal = client.post(&format!("api/{record}/look"), json!({ "task": "read" })).await;
    assert_eq!(refusal.status(), 503);
    assert!(refusal.text().await.unwrap().contains("Модель зрения не настроена"));
}

#[tokio::test]
async fn rest_keeps_nothing_of_a_record_that_is_gone() {
    let (museum, eyes) = jars();
    let site = Site::of(museum);
    let look = Scripted::call("look_at_picture", json!({ "picture": "r1", "task": "read" }));
    site.provider.then(search_for("1887")).then(look).then(Scripted::text("[r1], [r1.date]: [s1]"));
    eyes.then(Scripted::text("Poison"));
    let client = site.client();
    let asked = client.post("api/chats", json!({ "text": "Well?" })).await;
    let chat = asked.headers()["location"].to_str().unwrap().replace("/museum/chat/", "");
    asked.text().await.unwrap();
    let hash = client.json("api/records/jars/1").await["pictures"][1]["hash"].as_str().unwrap().to_owned();

    for there in [true, false] {
        for path in [chat.clone(), format!("{chat}/events"), chat.replace("api/", "")] {
            let reply = client.get(&path).await.error_for_status().unwrap().text().await.unwrap();
            for trace in ["jars", "Jar", "Poison", &hash] {
                assert_eq!(reply.contains(trace), there, "{trace} in {path}: {reply}");
            }
        }
        if there {
            site.museum.json(["remove", "jars"]);
        }
    }
}

#[tokio::test]
#[ignore = "needs the embedding model"]
async fn a_search_takes_a_part_of_any_view() {
    let sample = Site::of(Museum::with_sample());
    let folder = sample.museum.scratch("boxes");
    fs::create_dir(&folder).unwrap();
    for (number, name) in [("MM-013", "knot.jpg"), ("LF-005", "leaf.jpg")] {
        fs::copy(sample.picture_of(number).await, folder.join(name)).unwrap();
    }
    fs::write(folder.join("records.csv"), "id,title,image\n1,Box,knot.jpg|leaf.jpg\n").unwrap();
    sample.museum.json(["import", folder.to_str().unwrap()]);
    let client = sample.client();
    for (view, expected) in [(1, "MM-013"), (2, "LF-005")] {
        let form = reqwest::multipart::Form::new().text("task", "search").text("left", "3");
        let sent =
            client.request(reqwest::Method::POST, &format!("records/boxes/1?view={view}")).multipart(form).send();
        let search = sent.await.unwrap().headers()["location"].to_str().unwrap().replace("/museum/chat/", "api/");
        assert!(search.contains("crop=0.03"), "{search}");
        assert_eq!(client.json(&search).await["hits"][0]["identifier"], expected);
    }
}
