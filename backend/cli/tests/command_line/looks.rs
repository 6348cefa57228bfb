use collex_tests::museum::Museum;
use serde_json::Value;

use crate::column;

fn first_title(museum: &Museum, arguments: &[&str]) -> String {
    column(&museum.json([&["search"], arguments].concat())["hits"], "title")[0].to_owned()
}

#[test]
fn pictures_are_found_by_what_they_show_in_any_language() {
    let museum = Museum::with_sample();
    for text in ["a fern", "ein Farn", "папоротник"] {
        assert_eq!(first_title(&museum, &[text, "--mode", "looks"]), "Male fern frond", "{text}");
    }
    let by_look = museum.json(["search", "green", "--mode", "looks", "--collection", "crystal-habits"]);
    assert_eq!(by_look["total"], Value::Null);
    assert!(column(&by_look["hits"], "collection").iter().all(|name| *name == "crystal-habits"));

    assert_eq!(museum.json(["search", "LF-999"])["confident"], false, "no picture shows a number");
    let absent = museum.json(["search", "submarine"]);
    assert_eq!([&absent["confident"], &absent["hits"][0]["nearest"]], [false, true]);
}

#[test]
fn a_cropped_photo_finds_its_record_and_embeds_like_its_picture() {
    let museum = Museum::with_sample();
    let original = museum.picture(&museum.json(["search", "ginkgo"])["hits"][0]["picture"]);
    let photo = museum.scratch("photo.png");
    let picture = image::open(&original).unwrap();
    picture.crop_imm(40, 30, picture.width() * 5 / 6, picture.height() * 5 / 6).save(&photo).unwrap();
    let (original, photo) = (original.to_str().unwrap(), photo.to_str().unwrap());
    assert_eq!(first_title(&museum, &["--image", photo]), "Ginkgo leaf");

    let vectors: Vec<Vec<f32>> =
        serde_json::from_value(museum.json(["embed", "--image", original, "--text", "a leaf", "--image", photo]))
            .unwrap();
    let dot = |a: usize, b: usize| vectors[a].iter().zip(&vectors[b]).map(|(a, b)| a * b).sum::<f32>();
    assert!((0..3).all(|at| (dot(at, at) - 1.0).abs() < 1e-4));
    assert!(dot(1, 2) > 0.85 && dot(0, 1) < 0.3, "texts come first");
}

#[test]
fn lost_indexes_and_an_unchanged_import_need_no_model() {
    let museum = Museum::with_sample();
    let before = museum.json(["search", "purple crystal"]);
    std::fs::remove_dir_all(museum.data().join("indexes")).unwrap();

    let nowhere = museum.scratch("no-models");
    let mut import = museum.command(["import", "--sample", "--json"]);
    // A loopback port that nothing listens on: any download would fail.
    let output = import
        .env("COLLEX_MODELS", &nowhere)
        .env("HF_HOME", &nowhere)
        .env("HF_ENDPOINT", "http://127.0.0.1:1")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["unchanged"], 60);
    assert_eq!(museum.json(["search", "purple crystal"]), before);
}
