//! A focus, a crop, and examples with and without words.

use collex_tests::museum::Museum;
use image::{RgbImage, imageops};
use serde_json::Value;

use crate::column;

/// Each is in the quarter of that number, in reading order.
const QUARTERS: [(&str, &str); 4] = [
    ("Male fern frond", "a fern"),
    ("Amethyst", "a purple crystal"),
    ("Trefoil knot", "a knot"),
    ("Japanese maple leaf", "a red leaf"),
];

fn search(museum: &Museum, arguments: &[&str]) -> Value {
    museum.json([&["search"], arguments].concat())["hits"].take()
}

fn picture(museum: &Museum, title: &str) -> std::path::PathBuf {
    museum.picture(&search(museum, &[title, "--mode", "words"])[0]["picture"])
}

/// Twice as wide as high, so that a region in the model's square would be in the wrong place.
fn collage(museum: &Museum, titles: [&str; 4]) -> RgbImage {
    let mut collage = RgbImage::from_pixel(1200, 600, [255; 3].into());
    for (title, at) in titles.into_iter().zip(0..) {
        let part = image::open(picture(museum, title)).unwrap().thumbnail(600, 300).into_rgb8();
        imageops::replace(&mut collage, &part, at % 2 * 600 + i64::from(600 - part.width()) / 2, at / 2 * 300);
    }
    collage
}

#[test]
fn a_focus_lifts_the_picture_that_has_it_and_points_at_it() {
    let museum = Museum::with_sample();
    let folder = museum.scratch("boards");
    std::fs::create_dir_all(&folder).unwrap();
    collage(&museum, QUARTERS.map(|(title, _)| title)).save(folder.join("mixed.png")).unwrap();
    collage(&museum, ["Cube", "Tetrahedron", "Octahedron", "Icosahedron"]).save(folder.join("solids.png")).unwrap();
    std::fs::write(folder.join("records.csv"), "id,image\nmixed,mixed.png\nsolids,solids.png\n").unwrap();
    museum.json(["import", folder.to_str().unwrap()]);

    let context = ["four shapes", "--collection", "boards"];
    let plain = search(&museum, &context);
    assert_eq!((column(&plain, "id")[0], &plain[0]["region"]), ("solids", &Value::Null));
    for (quarter, (_, focus)) in QUARTERS.into_iter().enumerate() {
        let hits = search(&museum, &[&context[..], &["--focus", focus]].concat());
        assert_eq!(column(&hits, "id")[0], "mixed", "{focus}");
        let region = &hits[0]["region"];
        let in_far_half = |start: &str, length: &str| {
            usize::from(region[start].as_f64().unwrap() + region[length].as_f64().unwrap() / 2.0 > 0.5)
        };
        assert_eq!(in_far_half("x", "width") + 2 * in_far_half("y", "height"), quarter, "{focus}: {region}");
    }

    let by_crop = search(&museum, &["--like", "boards/mixed", "--crop", "0.1,0,0.3,0.5"]);
    assert_eq!(column(&by_crop, "id")[0], "male-fern");
    let photo = folder.join("mixed.png");
    let others = ["--where", "collection!=boards"];
    let by_crop =
        search(&museum, &[&["--image", photo.to_str().unwrap(), "--crop", "0.6,0,0.3,0.5"], &others[..]].concat());
    assert_eq!(column(&by_crop, "id")[0], "amethyst");
}

#[test]
fn words_steer_an_example() {
    let museum = Museum::with_sample();
    for (text, expected) in [("purple", ["amethyst", "fluorite-cube"]), ("green", ["emerald", "fluorite-octahedron"])] {
        let hits = search(&museum, &[text, "--like", "crystal-habits/quartz-rock-crystal", "--limit", "2"]);
        assert_eq!(column(&hits, "collection"), ["crystal-habits"; 2], "{text}");
        assert!(column(&hits, "id").iter().any(|id| expected.contains(id)), "{text}: {:?}", column(&hits, "id"));
    }
}

#[test]
fn several_examples_count_and_unliked_ones_push_their_kin_down() {
    let museum = Museum::with_sample();
    let rank = |arguments: &[&str], id: &str| {
        let hits = search(&museum, &[arguments, &["--limit", "60"]].concat());
        column(&hits, "id").iter().position(|found| *found == id)
    };
    let oak = ["--like", "leaves/english-oak"];
    let with_knot = [&oak[..], &["--like", "mathematical-models/trefoil-knot"]].concat();
    assert!(rank(&with_knot, "figure-eight-knot").unwrap() < rank(&oak, "figure-eight-knot").unwrap());
    assert_eq!([rank(&with_knot, "english-oak"), rank(&with_knot, "trefoil-knot")], [None; 2]);

    let leaves = ["a leaf", "--mode", "looks"];
    let no_beech = [&leaves[..], &["--unlike", "leaves/beech-autumn"]].concat();
    assert_eq!(rank(&no_beech, "beech-autumn"), None);
    assert!(rank(&no_beech, "beech-spring").unwrap() > rank(&leaves, "beech-spring").unwrap());
}
