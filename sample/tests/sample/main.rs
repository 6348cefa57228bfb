//! The sample as an importer meets it, and the awkward cases that other crates' tests rely on it to hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use collex_sample::SampleError;

const COLLECTIONS: [(&str, usize); 3] = [("crystal-habits", 22), ("mathematical-models", 20), ("leaves", 18)];

type Files = BTreeMap<PathBuf, Vec<u8>>;
type Row = BTreeMap<String, String>;

static SAMPLE: LazyLock<Files> = LazyLock::new(write_and_read_back);

fn write_and_read_back() -> Files {
    let parent = tempfile::tempdir().unwrap();
    let root = parent.path().join("not yet there");
    collex_sample::write(&root).unwrap();
    let (mut files, mut pending) = (Files::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.insert(path.strip_prefix(&root).unwrap().to_owned(), fs::read(path).unwrap());
        }
    }
    files
}

fn file(collection: &str, name: &str) -> &'static [u8] {
    &SAMPLE[&Path::new(collection).join(name)]
}

fn rows(collection: &str) -> Vec<Row> {
    csv::Reader::from_reader(file(collection, "records.csv")).deserialize().collect::<Result<_, _>>().unwrap()
}

#[test]
fn three_described_collections_hold_sixty_records_with_their_own_ids_and_numbers() {
    let (mut ids, mut numbers) = (BTreeSet::new(), BTreeSet::new());
    for (collection, count) in COLLECTIONS {
        let about: BTreeMap<String, String> = toml::from_slice(file(collection, "collection.toml")).unwrap();
        for key in ["title", "title_de", "description", "description_de", "licence", "source"] {
            assert!(!about[key].is_empty(), "{key} of {collection}");
        }
        assert!(about["description"].contains("drawings") && about["description_de"].contains("Zeichnungen"));
        assert!(file(collection, "records.csv").starts_with(b"id,title,image,"));
        assert_eq!(rows(collection).len(), count);
        for row in rows(collection) {
            assert!(!row["catalogue_number"].is_empty() && row["medium"].contains("drawing"), "{row:?}");
            ids.insert(row["id"].clone());
            numbers.insert(row["catalogue_number"].clone());
        }
    }
    assert_eq!((ids.len(), numbers.len()), (60, 60));
}

#[test]
fn every_picture_is_captioned_readable_and_unlike_the_others() {
    let mut pictures = BTreeSet::new();
    for (collection, _) in COLLECTIONS {
        for row in rows(collection) {
            assert_eq!(row["image"].split('|').count(), row["image_captions"].split('|').count(), "{row:?}");
            for name in row["image"].split('|') {
                let picture = image::load_from_memory(file(collection, name)).unwrap().into_luma8();
                assert_eq!(picture.dimensions(), (640, 640));
                let steps = picture.as_raw().windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 20).count();
                assert!(steps > 500, "{name} is blank");
                assert!(pictures.insert(file(collection, name)), "{name} is a repeat");
            }
        }
    }
    assert_eq!(SAMPLE.len(), pictures.len() + 2 * COLLECTIONS.len(), "a file belongs to no record");
}

#[test]
fn it_holds_the_awkward_cases_of_real_catalogues() {
    let crystals = rows("crystal-habits");
    let pyrites: Vec<_> = crystals.iter().filter(|row| row["title"] == "Pyrite").map(|row| &row["habit"]).collect();
    assert_eq!(pyrites, ["cubic", "pyritohedral"], "a repeated title, told apart by a field");
    assert!(crystals.iter().all(|row| !row.contains_key("creator") && !row["date"].is_empty()), "a date but no maker");
    assert!(crystals.iter().any(|row| row["subjects"].contains("; ")), "several values in a cell");
    assert!(rows("leaves").iter().all(|row| row["image_captions"].ends_with("|Printed label")), "several pictures");
    let models = rows("mathematical-models");
    assert!(models.iter().any(|row| row["title"].contains('ö')), "umlauts");
    assert!(models.iter().any(|row| row["described_by"].is_empty()), "empty cells");
}

#[test]
fn writing_again_gives_the_same_bytes() {
    assert!(write_and_read_back() == *SAMPLE);
}

#[test]
fn a_folder_that_cannot_be_made_is_named_in_the_error() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let error = collex_sample::write(in_the_way.path()).unwrap_err();
    assert!(matches!(&error, SampleError::Write { path, .. } if path.starts_with(in_the_way.path())), "{error}");
}
