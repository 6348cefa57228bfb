//! `fundus/` is a made-up export, written with pandas as the real one is: minerals, casts, and coins without records.

use std::{
    fs,
    path::{Path, PathBuf},
};

use collex_protocol::FieldRole;

use crate::{read, read_file};

fn export() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/fundus")
}

#[test]
fn rows_are_grouped_into_records_and_collections() {
    for path in [export(), export().join("records.pq"), export().join("collections.pq")] {
        let all = read(&path);
        let names: Vec<_> =
            all.collections.iter().map(|about| (about.name.as_ref().unwrap().as_str(), about.records)).collect();
        assert_eq!(names, [("casts", Some(1)), ("minerals", Some(2))]);
        assert_eq!((all.ids(), all.titles()), (vec!["10", "9", "10"], vec!["Torso", "Quartz", "Azurite"]));
        assert_eq!(all.pictures(2), ["record_pix/minerals/azurite front.png", "record_pix/minerals/azurite back.png"]);
        assert!(all.remarks.contains("left out: coins"));
    }
}

#[test]
fn texts_and_labels_come_in_both_languages_and_blanks_go() {
    let all = read(&export());
    let [casts, minerals] = &all.collections[..] else { panic!("there are two collections") };
    assert_eq!(casts.texts[""].title.as_deref(), Some("Abgüsse"));
    assert_eq!(minerals.texts[""].description.as_deref(), Some("Crystals & ores."));
    assert_eq!(
        (minerals.texts["de"].title.as_deref(), &*minerals.texts["de"].labels["fo"]),
        (Some("Mineralien"), "Fundort")
    );
    assert_eq!(minerals.contacts, ["Collections office, minerals@example.org"]);
    assert_eq!(["fo", "j", "farbe"].map(|name| &*all.fields[name].label), ["Locality", "Jahr", "Farbe"]);
    let roles = [FieldRole::CatalogueNumber, FieldRole::Place, FieldRole::Date];
    assert_eq!(roles.map(|role| all.with_role(2, role)), [["007"], ["Tsumeb"], ["1911"]]);
    assert_eq!(all.records[0].values, [("material".into(), "plaster".into())]);
    assert_eq!(all.values(1, "fo"), [""; 0]);
}

#[test]
fn records_alone_are_read_and_a_damaged_file_is_named() {
    let records = fs::read(export().join("records.pq")).unwrap();
    let alone = read_file("records.pq", &records);
    assert!(alone.records.len() == 3 && alone.remarks.contains("no collections.pq"));
    assert!(read_file("records.pq", &records[..records.len() / 2]).failure.contains("Parquet file cannot be read"));
}
