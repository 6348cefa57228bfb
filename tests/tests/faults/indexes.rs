//! Indexes that are deleted or damaged are built again from the catalogue, with no model and the same answers.

use std::{fs, path::Path};

use crate::fixtures::*;

type Harm = fn(&Path);

const HARMS: [(&str, Harm); 4] = [
    ("deleted", |file| fs::remove_file(file).unwrap()),
    ("emptied", |file| fs::write(file, "").unwrap()),
    ("cut short", |file| {
        let file = fs::File::options().write(true).open(file).unwrap();
        file.set_len(file.metadata().unwrap().len() / 2).unwrap();
    }),
    // The length stays, and mostly the head and foot too.
    ("overwritten", |file| {
        let length = fs::metadata(file).unwrap().len().min(2048);
        let file = fs::File::options().write(true).open(file).unwrap();
        std::os::unix::fs::FileExt::write_all_at(&file, &vec![0xa5; length as usize / 4], length / 4).unwrap();
    }),
];

/// Through commands, each of which opens the indexes afresh.
fn answers(rig: &Rig) -> [serde_json::Value; 2] {
    [&["search", "\"tall blue\" jug", "--facets"][..], &["search", "pitcher", "--mode", "titles"]]
        .map(|query| rig.museum.json(query))
}

/// `COLLEX_TEST_EVERY_FILE` tries every harm on every file, rather than a few of them.
#[test]
fn damage_to_any_one_file_is_mended() {
    let rig = Rig::with_jugs();
    let (expected, mut dice) = (answers(&rig), fastrand::Rng::with_seed(1));
    for index in ["words", "looks"] {
        // Names change with each rebuild, but their kinds do not.
        let by_kind = || {
            let mut all = files(&rig.museum.data().join("indexes").join(index));
            all.retain(|file| file.metadata().unwrap().len() > 0);
            all.sort_by_key(|file| (file.extension().map(ToOwned::to_owned), file.file_name().map(ToOwned::to_owned)));
            all
        };
        let mut cases: Vec<_> = (0..by_kind().len()).flat_map(|at| HARMS.map(|harm| (at, harm))).collect();
        dice.shuffle(&mut cases);
        cases.truncate(if std::env::var_os("COLLEX_TEST_EVERY_FILE").is_some() { usize::MAX } else { 8 });
        for (at, (name, harm)) in cases {
            let files = by_kind();
            let file = &files[at % files.len()];
            harm(file);
            assert_eq!(answers(&rig), expected, "{} was {name}", file.display());
        }
    }
}

#[test]
fn damage_to_every_file_is_mended_without_a_model() {
    let rig = Rig::with_jugs();
    let expected = answers(&rig);
    for (name, harm) in HARMS {
        files(&rig.museum.data().join("indexes")).iter().for_each(|file| harm(file));
        let requests = rig.embedding.requests();
        assert_eq!(rig.museum.json(["doctor"])["healthy"], true);
        assert_eq!(rig.embedding.requests(), requests);
        assert_eq!(answers(&rig), expected, "every file was {name}");
    }
}

#[test]
fn a_sound_word_index_is_not_built_again() {
    let rig = Rig::with_jugs();
    let before = contents(&rig.museum.data().join("indexes/words"));
    answers(&rig);
    rig.museum.json(["doctor"]);
    assert!(before == contents(&rig.museum.data().join("indexes/words")));
}

#[tokio::test]
async fn a_server_outlasts_the_deletion_of_its_indexes() {
    let rig = Rig::with_jugs();
    let server = rig.museum.serve();
    let visit = rig.visit(&server);
    rig.museum.json(["index"]);
    let expected = visit.answers().await;

    fs::remove_dir_all(rig.museum.data().join("indexes")).unwrap();
    visit.assert_answers(&expected, "with the files gone").await;
    assert_eq!(rig.museum.json(["import", &rig.jugs("jugs", 0..30)])["added"], 6);
    for query in ["mode=words&q=jug", "mode=looks&q=stripes", "mode=titles&q=pitcher"] {
        assert_eq!(visit.titles(query).await.len(), 30, "{query}");
    }

    let expected = visit.answers().await;
    drop(server);
    rig.visit(&rig.museum.serve()).assert_answers(&expected, "after a restart").await;
}
