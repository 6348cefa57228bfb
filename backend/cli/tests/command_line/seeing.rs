//! Looking at pictures: with a scripted provider, and in the ignored tests with the built-in model.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use collex_tests::{
    museum::Museum,
    provider::{ChatRequest, MockProvider, Scripted},
};
use image::RgbImage;
use serde_json::{Value, json};

use crate::column;

const OAK: &str = "leaves/english-oak";

fn seeing(museum: Museum, replies: &[&str]) -> (Museum, MockProvider) {
    let eyes = MockProvider::start(replies.iter().map(|reply| Scripted::text(reply)));
    (museum.with("COLLEX_VISION_URL", &eyes.url()), eyes)
}

fn prompt(request: &ChatRequest) -> &str {
    request.messages()[0]["content"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap()
}

fn sent(request: &ChatRequest) -> Vec<u8> {
    let url = request.messages()[0]["content"][0]["image_url"]["url"].as_str().unwrap();
    BASE64_STANDARD.decode(url.strip_prefix("data:image/jpeg;base64,").unwrap()).unwrap()
}

fn sent_size(request: &ChatRequest) -> (u32, u32) {
    image::load_from_memory(&sent(request)).unwrap().into_rgb8().dimensions()
}

/// In percent.
fn sides(region: &Value) -> [u32; 4] {
    ["x", "y", "width", "height"].map(|side| (100.0 * region[side].as_f64().unwrap()).round() as u32)
}

/// Writes a picture that is not blank, and returns its path.
fn drawing(museum: &Museum, name: &str, width: u32) -> String {
    let path = museum.scratch(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    RgbImage::from_fn(width, 200, |x, y| [x as u8, y as u8, 0].into()).save(&path).unwrap();
    path.to_str().unwrap().to_owned()
}

/// A jug with three views, 300, 310 and 320 pixels wide, and a bowl with none. Nothing is embedded.
fn with_jug() -> Museum {
    let museum = Museum::empty();
    for (name, width) in [("a", 300), ("b", 310), ("c", 320)] {
        drawing(&museum, &format!("pottery/{name}.png"), width);
    }
    let rows = "id,title,date,image,image_captions\njug,Harvest jug,1890,a.png|b.png|c.png,Harvest jug|Etikett|Underside\nbowl,Bowl,1900,,";
    fs::write(museum.scratch("pottery/records.csv"), rows).unwrap();
    museum.json(["import", museum.scratch("pottery").to_str().unwrap(), "--no-embed"]);
    museum
}

#[test]
fn the_view_follows_the_captions_and_hints_are_kept_from_reading() {
    let (museum, eyes) = seeing(with_jug(), &["```text\nNo. 17\nDevon\n```", "yes.", "A brown jug.", "NO TEXT"]);
    assert_eq!(museum.json(["look", "pottery/jug", "--read"])["text"], "No. 17\nDevon");
    assert_eq!(museum.json(["look", "pottery/jug", "--ask", "Is there a mark on its base?"])["text"], "Yes");
    assert_eq!(museum.json(["look", "pottery/jug"])["text"], "A brown jug.");
    assert_eq!(museum.json(["look", "pottery/jug", "--read", "--view", "3"])["text"], "");

    let requests = eyes.requests();
    assert_eq!(requests.iter().map(|request| sent_size(request).0).collect::<Vec<_>>(), [310, 320, 300, 320]);
    assert!(!prompt(&requests[0]).contains("Harvest"));
    let asked = prompt(&requests[1]);
    assert!(asked.contains("Title: Harvest jug\nDate: 1890\n") && asked.contains("Yes | No"), "{asked}");
}

#[test]
fn a_photo_leaves_without_its_metadata_and_boxes_are_of_the_whole_picture() {
    let (museum, eyes) = seeing(Museum::empty(), &[r#"[{"label": "jug", "box_2d": [0, 500, 500, 1000]}]"#; 3]);
    let photo = drawing(&museum, "photo.jpg", 400);
    let pixels = fs::read(&photo).unwrap();
    fs::write(&photo, [&pixels[..2], b"\xff\xe1\x00\x13Exif\0\0GPSLatitude", &pixels[2..]].concat()).unwrap();
    let detect = |museum: &Museum| {
        let sight = museum.json(["look", "--image", &photo, "--crop", "0.5,0.5,0.5,0.5", "--detect", "jug"]);
        (sides(&sight["boxes"][0]["region"]), sight["approximate"] == true)
    };
    assert_eq!(detect(&museum), ([50, 75, 25, 25], true));
    let museum = museum.with("COLLEX_VISION_MODEL", "gemini-flash").with("COLLEX_VISION_KEY", "not-a-key");
    assert_eq!(detect(&museum), ([75, 50, 25, 25], false));
    assert_eq!(detect(&museum.with("COLLEX_VISION_BOXES", "xy_1000")), ([50, 75, 25, 25], false));

    let request = eyes.last_request();
    assert_eq!((sent_size(&request), request.header("authorization")), ((200, 100), Some("Bearer not-a-key")));
    assert!(!sent(&request).windows(4).any(|bytes| bytes == b"Exif"));
}

#[test]
fn what_cannot_be_looked_at_is_named_and_not_sent() {
    let (museum, eyes) = seeing(with_jug(), &[]);
    let [empty, words, blank] = ["empty.jpg", "words.jpg", "blank.png"].map(|name| museum.scratch(name));
    fs::write(&empty, "").unwrap();
    fs::write(&words, "These are not the bytes of a picture.").unwrap();
    RgbImage::new(50, 50).save(&blank).unwrap();
    let lost = museum.json(["search", "jug", "--mode", "words"])["hits"][0]["picture"].clone();
    fs::remove_file(museum.picture(&lost)).unwrap();
    for (arguments, cause) in [
        (&["--image", empty.to_str().unwrap()][..], "is empty"),
        (&["--image", words.to_str().unwrap()], "is not a"),
        (&["--image", blank.to_str().unwrap()], "is blank"),
        (&["pottery/jug"], "has been lost"),
        (&["pottery/jug", "--view", "2", "--crop", "0,0,0.01,1"], "only 3 × 200 pixels"),
        (&["pottery/jug", "--view", "4"], "from 1 to 3"),
        (&["pottery/jug", "--ask", " "], "write a question"),
        (&["pottery/jug", "--model", "other"], "one of: built-in, vision"),
        (&["pottery/jug", "--model", "built-in"], "no vision model"),
        (&["pottery/bowl"], "has no picture"),
        (&["pottery/cup"], "no record pottery/cup"),
    ] {
        let error = museum.error(["look"].iter().chain(arguments));
        assert!(error.contains(cause), "{arguments:?}: {error}");
    }
    assert!(eyes.requests().is_empty());
    eyes.then(Scripted::error(500, "image input is not supported"));
    assert!(museum.error(["look", "pottery/jug", "--view", "2"]).contains("does not take pictures"));
}

#[test]
fn looking_again_goes_closer_each_time_and_a_failed_look_does_not_end_the_chat() {
    let look = |arguments| Scripted::call("look_at_picture", arguments);
    let again = || look(json!({"picture": "r1", "task": "answer", "again": true}));
    let chat = MockProvider::start([
        Scripted::call("search_records", json!({"query": "jug", "mode": "words"})),
        look(json!({"picture": "r1", "task": "read", "view": 9})),
        look(json!({"picture": "r1", "task": "answer", "question": "What is at the left?", "view": 2})),
        Scripted::text("[s1]"),
        again(),
        Scripted::text("[s2]"),
        again(),
        Scripted::text("[s3]"),
    ]);
    let (museum, eyes) = seeing(with_jug().with_provider(&chat), &["A fish", "A wing", "A bird", "A beak", "A hen"]);
    let first = museum.json(["ask", "What is at the left of the jug?"]);
    assert_eq!(column(&first["sights"], "text"), ["A fish"]);
    assert!(chat.last_request().texts("tool").iter().any(|result| result.contains("from 1 to 3")));

    let doubt = || museum.json(["ask", "Look again", "--chat", first["chat"].as_str().unwrap()])["sights"][0].clone();
    let (second, third) = (doubt(), doubt());
    assert_eq!([&second["closer"], &second["text"], &third["text"]], ["A wing", "A bird", "A hen"]);
    assert_eq!(sides(&second["look"]["crop"]), [0, 6, 50, 88]);
    assert_eq!(eyes.requests().iter().map(|it| sent_size(it).0).collect::<Vec<_>>(), [310, 155, 155, 78, 78]);
    assert!(prompt(&eyes.last_request()).contains("What is at the left?"));
}

#[test]
fn enriching_goes_on_where_it_stopped_and_makes_labels_searchable() {
    let (museum, eyes) = seeing(with_jug(), &["A speckled vessel", "NO TEXT"]);
    let enrich = ["enrich", "--captions", "--text"];
    let first = museum.json(enrich.iter().chain(&["--limit", "1"]));
    assert_eq!([&first["captioned"], &first["without_text"], &first["left"]], [1, 1, 2]);
    assert!(!prompt(&eyes.requests()[0]).contains("1890"));

    eyes.then(Scripted::text("A card")).then(Scripted::text("Barnstaple 4471")).then(Scripted::error(400, "no"));
    assert!(museum.error(enrich).contains("1 of the pictures could not be looked at"));
    eyes.then(Scripted::text("A ring")).then(Scripted::text("[?]"));
    assert_eq!(museum.json(enrich)["without_text"], 1);
    assert_eq!((museum.json(enrich)["captioned"].as_u64(), eyes.requests().len()), (Some(0), 7));

    for words in ["speckled", "Barnstaple"] {
        let hits = &museum.json(["search", words, "--mode", "words"])["hits"];
        assert_eq!(column(hits, "title"), ["Harvest jug"]);
        assert_eq!(hits[0]["fields"], json!({"date": ["1890"]}));
    }
    assert!(museum.error(["enrich", "--text", "--collection", "glass"]).contains("no collection"));
}

#[test]
fn the_evaluation_marks_any_model_beside_its_floor() {
    let boxed = r#"[{"label": "jug", "bbox_2d": [0, 0, 500, 500]}]"#;
    let (museum, eyes) = seeing(Museum::empty(), &["It is red.", "Blue", "No. 1Z34", boxed, "[]"]);
    drawing(&museum, "a.png", 100);
    let cases = [
        json!({"image": "a.png", "task": "answer", "question": "What colour is it?", "answers": ["red"]}),
        json!({"image": "a.png", "task": "read", "text": "No. 1234"}),
        json!({"image": "a.png", "task": "detect", "name": "jug", "region": "0.6,0.6,0.2,0.2"}),
        json!({"image": "a.png", "task": "detect", "name": "cup"}),
    ];
    let file = museum.scratch("cases.jsonl");
    fs::write(&file, cases.map(|case| case.to_string()).join("\n")).unwrap();
    let report = museum.json(["eval", "vision", file.to_str().unwrap()]);
    assert_eq!(column(&report["questions"], "group"), ["all", "open", "en"]);
    assert_eq!(report["questions"][0]["scores"], json!([100.0, 0.0]));
    assert_eq!(report["readings"], json!([{"group": "Latin", "cases": 1, "scores": [12.5]}]));
    assert_eq!([&report["detections"][0]["scores"][0], &report["detections"][1]["scores"][0]], [100.0, 0.0]);
    assert!(!eyes.requests()[1].body.to_string().contains("image_url"));
}

#[test]
fn the_odd_one_out_is_found_by_look() {
    let search = |query, limit| ("search_records", json!({"query": query, "mode": "words", "limit": limit}));
    let chat = MockProvider::start([
        Scripted::calls([search("cube", 1), search("leaf", 3)]),
        Scripted::call("compare_records", json!({"records": ["r2", "r3", "r1", "r4"]})),
        Scripted::text("Here they are."),
    ]);
    let museum = Museum::with_sample().with_provider(&chat);
    let answer = museum.json(["ask", "Compare a cube with some leaves"]);
    assert_eq!(answer["tools"][2]["name"], "compare_records");
    let request = chat.last_request();
    let compared = request.texts("tool").pop().unwrap();
    assert!(compared.contains("least like the rest: r1"), "{compared}");
}

#[test]
fn without_captions_the_label_is_known_by_its_look() {
    let (sample, _eyes) = seeing(Museum::with_sample(), &["A", "B"]);
    let [sheet, label] = ["1", "2"].map(|view| sample.json(["look", OAK, "--view", view])["picture"].clone());
    let (museum, _eyes) = seeing(Museum::empty(), &["A", "B"]);
    fs::create_dir(museum.scratch("plants")).unwrap();
    for (name, hash) in [("a", &sheet), ("b", &label)] {
        fs::copy(sample.picture(&json!({"hash": hash})), museum.scratch(&format!("plants/{name}.jpg"))).unwrap();
    }
    fs::write(museum.scratch("plants/records.csv"), "id,title,image\nab,One,a.jpg|b.jpg\nba,Two,b.jpg|a.jpg").unwrap();
    museum.json(["import", museum.scratch("plants").to_str().unwrap(), "--no-embed"]);
    let read = |record| museum.json(["look", record, "--read"])["picture"].clone();
    let label = collex_pictures::hash(&fs::read(museum.scratch("plants/b.jpg")).unwrap());
    assert_eq!([read("plants/ab"), read("plants/ba")], [label.as_str(); 2]);
}

#[test]
#[ignore = "downloads the built-in vision model, 1 GB"]
fn the_built_in_model_reads_answers_and_points() {
    let museum = Museum::with_sample().with_built_in_vision();
    let _server = museum.serve();
    let label = museum.json(["look", OAK, "--read"]);
    let lines: Vec<_> = label["text"].as_str().unwrap().lines().collect();
    assert!(
        lines.contains(&"No. LF-001") && lines.iter().any(|line| line.eq_ignore_ascii_case("Quercus robur")),
        "{lines:?}"
    );
    assert_eq!(museum.json(["look", OAK, "--read", "--view", "1", "--crop", "0.3,0.2,0.4,0.4"])["text"], "");
    assert_eq!(museum.json(["look", OAK, "--ask", "Is the leaf green?"])["text"], "Yes");

    let found = museum.json(["look", OAK, "--view", "1", "--detect", "leaf,bicycle"]);
    assert_eq!((column(&found["boxes"], "name"), &found["approximate"]), (vec!["leaf"], &json!(true)));
    let again = museum.json(["look", OAK, "--ask", "What colour is the leaf?", "--again"]);
    assert!(again["closer"].as_str().unwrap().contains("lea") && sides(&again["look"]["crop"])[2] < 100, "{again}");
}
