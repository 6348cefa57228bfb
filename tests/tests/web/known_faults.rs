//! Faults that similar products have had, where only the whole product can show that they are absent.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use image::{GrayImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use serde_json::{Value, json};

use crate::fixtures::*;

/// Imports the collection `things`, and gives the report.
fn import(museum: &Museum, table: &str, pictures: &[(&str, &[u8])]) -> Value {
    let folder = museum.scratch("things");
    fs::create_dir_all(&folder).unwrap();
    pictures.iter().for_each(|(name, file)| fs::write(folder.join(name), file).unwrap());
    fs::write(folder.join("records.csv"), table).unwrap();
    let output = museum.run(["import", folder.to_str().unwrap(), "--no-embed", "--json"]);
    serde_json::from_slice(&output.stdout).unwrap()
}

async fn picture(client: &Caller, id: &str, size: &str) -> GrayImage {
    let record = client.json(&format!("api/records/things/{id}")).await;
    let file = client.get(&format!("pictures/{}/{size}", record["picture"]["hash"].as_str().unwrap())).await;
    image::load_from_memory(&file.bytes().await.unwrap()).unwrap().into_luma8()
}

/// 40 × 20 as it is stored, and dark on the left; upright it is 20 × 40, and dark on top.
fn sideways() -> (RgbImage, Vec<u8>) {
    let stored = RgbImage::from_fn(40, 20, |x, _| Rgb([if x < 20 { 10 } else { 240 }; 3]));
    let mut file = encoded(stored.clone(), ImageFormat::Jpeg);
    file.splice(2..2, *b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0");
    (stored, file)
}

#[tokio::test]
async fn thumbnails_and_the_vision_model_get_pictures_upright_and_on_white() {
    let museum = without_models();
    let mut line_art = std::io::Cursor::new(vec![]);
    let drawing = RgbaImage::from_fn(40, 20, |x, _| Rgba([0, 0, 0, if (16..24).contains(&x) { 255 } else { 0 }]));
    drawing.write_to(&mut line_art, ImageFormat::Png).unwrap();
    let pictures = [("a.jpg", &sideways().1[..]), ("b.png", line_art.get_ref())];
    import(&museum, "id,title,image\nturned,Photo,a.jpg\nline,Drawing,b.png\n", &pictures);
    let eyes = MockProvider::start([]);
    let site = Site::of(museum.with("COLLEX_VISION_URL", &eyes.url()).with("COLLEX_VISION_BOXES", "xy_1000"));
    let client = site.client();

    for (id, size, dark, light) in [("turned", (20, 40), (10, 5), (10, 35)), ("line", (40, 20), (20, 10), (3, 10))] {
        eyes.then(Scripted::text(r#"[{"label": "dark part", "bbox_2d": [0, 0, 1000, 500]}]"#));
        let sight = client.post(&format!("api/records/things/{id}/look"), json!({ "task": "detect" })).await;
        let sight: Value = sight.json().await.unwrap();
        assert_eq!(sight["boxes"][0]["region"], json!({ "x": 0.0, "y": 0.0, "width": 1.0, "height": 0.5 }));
        let request = eyes.last_request();
        let sent = request.messages()[0]["content"][0]["image_url"]["url"].as_str().unwrap().split(',').nth(1).unwrap();
        let sent = image::load_from_memory(&BASE64_STANDARD.decode(sent).unwrap()).unwrap().into_luma8();
        for shown in [sent, picture(&client, id, "thumbnail").await] {
            assert_eq!(shown.dimensions(), size, "{id}");
            assert!(shown[dark][0] < 40 && shown[light][0] > 215, "{id}");
        }
    }
}

#[test]
fn a_sideways_photo_is_embedded_upright() {
    let museum = Museum::empty();
    let (stored, file) = sideways();
    let files = [file, encoded(imageops::rotate90(&stored), ImageFormat::Jpeg), encoded(stored, ImageFormat::Jpeg)];
    let mut arguments = vec!["embed".to_owned()];
    for (number, file) in files.iter().enumerate() {
        let path = museum.scratch(&format!("{number}.jpg"));
        fs::write(&path, file).unwrap();
        arguments.extend(["--image".into(), path.to_str().unwrap().into()]);
    }
    let [photo, upright, stored]: [Vec<f64>; 3] = serde_json::from_value(museum.json(arguments)).unwrap();
    let likeness = |other: &[f64]| photo.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    assert!(likeness(&upright) > likeness(&stored), "{} and {}", likeness(&upright), likeness(&stored));
}

/// A grey, uncompressed TIFF, whatever its pixels are.
fn tiff(width: u32, height: u32, pixels: &[u8]) -> Vec<u8> {
    let tags =
        [(256, width), (257, height), (258, 8), (259, 1), (262, 1), (273, 110), (278, height), (279, width * height)];
    let mut file = b"II*\0\x08\0\0\0\x08\0".to_vec();
    for (tag, value) in tags {
        let kind: u16 = if matches!(tag, 258 | 259 | 262) { 3 } else { 4 };
        file.extend([&u16::to_le_bytes(tag)[..], &kind.to_le_bytes(), &[1, 0, 0, 0], &value.to_le_bytes()].concat());
    }
    [&file[..], &[0; 4], pixels].concat()
}

#[tokio::test]
async fn a_vast_scan_is_reported_and_a_large_one_beside_it_stays_sharp() {
    let museum = without_models();
    let (vast, large) = (tiff(60_000, 60_000, &[0; 64]), tiff(8000, 6000, &[0, 255].repeat(24_000_000)));
    let table = "id,title,image\nvast,Map,vast.tif\nlarge,Plan,large.tif\n";
    let report = import(&museum, table, &[("vast.tif", &vast), ("large.tif", &large)]);
    assert_eq!((&report["added"], report["problems"].as_array().unwrap().len()), (&json!(2), 1));
    assert!(report["problems"][0].to_string().replace(',', "").contains("60000"), "{report}");

    let site = Site::of(museum);
    let full = picture(&site.client(), "large", "full").await;
    assert_eq!(full.dimensions(), (8000, 6000));
    assert!(full[(4000, 3000)][0] < 40 && full[(4001, 3000)][0] > 215, "lines of one pixel stay apart");
}

#[tokio::test]
async fn a_catalogue_number_is_never_read_as_query_syntax() {
    let site = Site::of(odds_and_ends());
    let found = site.client().json("api/search?mode=words&q=MIN%3A12%2Fa+%282%29").await;
    assert_eq!((&found["total"], &found["hits"][0]["title"]), (&json!(1), &json!(MARKUP_TITLE)));
}

#[tokio::test]
async fn a_model_is_told_the_total_and_only_what_its_tools_returned_becomes_a_link() {
    let museum = without_models();
    let coins: String = (1..=102).map(|number| format!("c{number},Silver coin,1850\n")).collect();
    import(&museum, &format!("id,title,date\n{coins}b,Bronze bell,1700\n"), &[]);
    let site = Site::of(museum);
    let leaks = "![x](https://example.invalid/?q=secret) ![y][1] <img src=\"https://example.invalid/\">";
    site.provider
        .then(Scripted::call("search_records", json!({ "query": "coin", "mode": "words", "limit": 5 })))
        .then(search_for("bell"))
        .then(Scripted::text(&format!("See [r6]. And see [r7].\n\n{leaks}\n\n[1]: https://example.invalid/1")));
    let client = site.client();
    let streamed = events(&client.post("api/chats", json!({ "text": "Coins? Bells?" })).await.text().await.unwrap());
    let told = site.provider.requests()[1].texts("tool").concat();
    assert!(told.contains("102") && told.matches("Silver coin").count() == 5, "{told}");

    let page = client.get(&format!("chats/{}", streamed[0]["chat"].as_str().unwrap())).await.text().await.unwrap();
    let answer = page.split_once("data-slot=\"answer\"").unwrap().1.split("data-slot=").next().unwrap();
    let linked: Vec<_> = answer.split("/records/things/").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(linked, ["b"], "{answer}");
    assert!(!answer.contains("<img") && !page.contains("=\"https://example.invalid"), "{answer}");
}
