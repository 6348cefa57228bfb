//! IIIF manifests, and the rights that they state.

use serde_json::{Value, json};

use super::*;

fn manifest(records: &[Record], licence: Option<&str>) -> Value {
    serde_json::from_str(&exported(ExportFormat::Iiif, records, "Mine", licence)).unwrap()
}

#[test]
fn rights_are_stated_only_for_a_licence_without_exceptions() {
    let by = Some("http://creativecommons.org/licenses/by/4.0/");
    for (licence, expected) in [
        ("CC BY 4.0, © 2019 A Trust", by),
        ("https://creativecommons.org/licenses/by/4.0/deed.de", by),
        ("cc-by-nc-sa-3.0", Some("http://creativecommons.org/licenses/by-nc-sa/3.0/")),
        ("Images: CC0 1.0, as stated in each record", Some("http://creativecommons.org/publicdomain/zero/1.0/")),
        ("http://rightsstatements.org/vocab/InC/1.0/", Some("http://rightsstatements.org/vocab/InC/1.0/")),
        ("CC BY", None),
        ("Public domain", None),
        ("Images: no known restrictions. Table: CC0 1.0", None),
        ("CC0 (metadata)", None),
        ("CC BY 4.0, except the pictures", None),
        ("CC0; pictures: all rights reserved", None),
        ("CC0; pictures © the artist, all rights reserved", None),
        ("https://creativecommons.org.example/licenses/by/4.0/", None),
    ] {
        let manifest = manifest(&[record("1", "Jug", &[])], Some(licence));
        assert_eq!(manifest["rights"].as_str(), expected, "{licence}");
        assert_eq!(manifest["requiredStatement"]["value"]["none"], json!(["Jugs, 1", licence]));
    }
}

#[test]
fn each_picture_is_a_canvas_with_its_own_records_rights() {
    let mut open = record("1", "Jug", &[("credit_line", FieldRole::Other, "Gift of a potter")]);
    open.pictures = vec![Picture::new(1.into(), 40, 20), Picture::new(2.into(), 30, 60)];
    let reserved = record("2", "Bowl", &[("rights", FieldRole::Rights, "© The estate")]);
    let manifest = manifest(&[open, reserved], Some("CC0"));
    let [front, back, empty] = manifest["items"].as_array().unwrap().as_slice() else { panic!("{manifest}") };
    assert_eq!(front["requiredStatement"]["value"]["none"], json!(["Jugs, 1", "Gift of a potter", "CC0"]));
    assert!(front["rights"].is_string() && empty["rights"].is_null() && manifest["rights"].is_null());
    let painting = &back["items"][0]["items"][0];
    assert_eq!((&painting["target"], &painting["body"]["height"]), (&back["id"], &json!(60)));
    assert_ne!(front["id"], back["id"]);
    assert_eq!(empty["items"], json!([]));
}
