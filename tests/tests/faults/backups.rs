//! `collex backup` and `collex restore`.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use collex_tests::museum::Museum;
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixtures::*;

fn back_up(museum: &Museum, name: &str) -> String {
    let path = museum.scratch(name).to_str().unwrap().to_owned();
    assert_eq!(museum.json(["backup", &path])["missing"], json!([]));
    path
}

#[tokio::test]
async fn a_backup_of_a_running_server_is_private_and_answers_identically_once_restored() {
    let rig = Rig::with_jugs();
    fs::write(rig.museum.data().join("collex.toml"), "base_path = \"/museum\"\nlogo = \"crest.png\"").unwrap();
    fs::write(rig.museum.data().join("crest.png"), picture(1)).unwrap();
    let server = rig.museum.serve();
    let visit = rig.visit(&server);
    // An index with a history: deleted records, and changed ones that are indexed out of their order.
    rig.museum.json(["import", &rig.source("gone", (0..40).map(|id| (id, "Tall tall jug".into(), 200 + id)))]);
    let changed = (0..6).rev().map(|id| (id, format!("Green jug {}", 90 + id), id));
    rig.museum.json(["import", &rig.source("jugs", changed)]);
    rig.museum.json(["import", &rig.source("gone", [(0, "Jug".into(), 200)].into_iter()), "--delete-missing"]);
    let chat = rig.chat(&visit, 100).await.replace("museum/", "");
    let (expected, said) = (visit.answers().await, visit.json(&chat).await);
    let photo = format!("uploads/{}/full", text(&said["turns"][0]["question"]["photo"]));
    let pixels = visit.get(&photo).await.bytes().await.unwrap();

    let backup = back_up(&rig.museum, "monday");
    for entry in walkdir::WalkDir::new(&backup).into_iter().map(Result::unwrap) {
        assert_eq!(entry.metadata().unwrap().permissions().mode() & 0o077, 0, "{entry:?}");
    }
    visit.request(Method::DELETE, &chat).send().await.unwrap().error_for_status().unwrap();
    rig.museum.json(["remove", "jugs"]);

    let (restored, requests, sealed) = (rig.museum.twin(), rig.embedding.requests(), contents(Path::new(&backup)));
    let output = restored.run(["restore", &backup]);
    assert_eq!((output.status.success(), stderr(&output).as_str()), (true, ""));
    assert_eq!(rig.embedding.requests(), requests);
    assert!(["words", "looks"].iter().all(|index| !files(&restored.data().join("indexes").join(index)).is_empty()));
    assert!(contents(Path::new(&backup)) == sealed);

    let server = restored.serve();
    let visit = rig.visit(&server);
    assert!(server.url.ends_with("/museum/"));
    visit.assert_answers(&expected, "after a restore").await;
    assert_eq!(visit.json(&chat).await, said);
    assert_eq!(visit.get(&photo).await.bytes().await.unwrap(), pixels);
}

#[test]
fn a_backup_amid_imports_and_deletions_has_exactly_the_pictures_of_its_records() {
    let rig = Rig::with_jugs();
    let _server = rig.museum.serve();
    let is_over = AtomicBool::new(false);
    let backups = std::thread::scope(|threads| {
        threads.spawn(|| {
            for round in (1..12).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                let records = (0..40).map(|id| (id, "Bowl".into(), 100 * round + id));
                rig.museum.json(["import", &rig.source("bowls", records), "--no-embed"]);
                if round % 2 == 0 {
                    rig.museum.json(["remove", "bowls"]);
                }
            }
        });
        let backups: Vec<_> = (0..5).map(|number| back_up(&rig.museum, &format!("backup-{number}"))).collect();
        is_over.store(true, Ordering::Relaxed);
        backups
    });
    for backup in backups {
        let backup = Path::new(&backup);
        let catalogue = rusqlite::Connection::open(backup.join("catalogue.sqlite")).unwrap();
        let mut query = catalogue.prepare("SELECT DISTINCT hash FROM record_pictures ORDER BY hash").unwrap();
        let used: Vec<String> = query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        for size in ["pictures/full", "pictures/thumbnail"] {
            let stored = files(&backup.join(size));
            assert_eq!(stored.iter().map(|file| file.file_stem().unwrap().to_str().unwrap()).collect::<Vec<_>>(), used);
        }
    }
}

#[test]
fn a_backup_replaces_nothing_names_lost_pictures_and_clears_away_a_killed_one() {
    let rig = Rig::with_jugs();
    let backup = back_up(&rig.museum, "monday");
    assert!(rig.museum.error(["backup", &backup]).contains("exists already"));
    assert!(rig.museum.twin().error(["backup", &format!("{backup}-2")]).contains("there is no catalogue"));

    let killed = rig.museum.scratch(".collex-partial-AbCdEf");
    fs::create_dir(&killed).unwrap();
    fs::write(killed.join("in-use"), "").unwrap();
    let lost = files(&rig.museum.data().join("pictures")).remove(0);
    fs::remove_file(&lost).unwrap();
    // Settings need not be valid to be saved.
    fs::write(rig.museum.data().join("collex.toml"), "port = [").unwrap();
    let report = rig.museum.json(["backup", &format!("{backup}-2")]);
    assert_eq!(report["missing"], json!([lost.strip_prefix(rig.museum.data()).unwrap()]));
    assert!(!killed.exists());
    let restored = rig.museum.twin();
    let output = restored.run(["restore", &format!("{backup}-2")]);
    assert!(output.status.success() && stderr(&output).contains("collex doctor"), "{}", stderr(&output));
    fs::remove_file(restored.data().join("collex.toml")).unwrap();
    assert_eq!(restored.json(["collections"])[0]["records"], 24);
}

#[test]
fn a_restore_overwrites_no_folder_served_or_not() {
    let rig = Rig::with_jugs();
    let backup = back_up(&rig.museum, "monday");
    let before = contents(&rig.museum.data());
    assert!(rig.museum.error(["restore", &backup]).contains("is not empty"));
    assert_eq!(rig.museum.json(["restore", &backup, "--check"])["files"], 50);
    assert!(contents(&rig.museum.data()) == before);

    let served = rig.museum.twin();
    let _server = served.serve();
    assert!(served.error(["restore", &backup]).contains("is not empty"));
    assert_eq!(served.json(["collections"]), json!([]));
}

#[test]
fn a_backup_that_is_damaged_or_newer_is_refused_before_anything_is_written() {
    let rig = Rig::with_jugs();
    let backup = back_up(&rig.museum, "monday");
    let (folder, empty) = (Path::new(&backup), rig.museum.twin());
    let refused = |file: &Path, change: &dyn Fn(Vec<u8>) -> Option<Vec<u8>>, why: &str| {
        let sound = fs::read(file).unwrap();
        change(sound.clone()).map_or_else(|| fs::remove_file(file), |bytes| fs::write(file, bytes)).unwrap();
        let error = empty.error(["restore", &backup]);
        assert!(error.contains(why), "{}: {error}", file.display());
        assert!(files(&empty.data()).is_empty());
        fs::write(file, sound).unwrap();
    };
    let flip = |at: usize| {
        move |mut bytes: Vec<u8>| {
            bytes[at] ^= 0x40;
            Some(bytes)
        }
    };
    let edit = |change: fn(&mut Value)| {
        move |bytes: Vec<u8>| {
            let mut manifest = serde_json::from_slice(&bytes).unwrap();
            change(&mut manifest);
            Some(manifest.to_string().into_bytes())
        }
    };
    let (picture, manifest) = (files(&folder.join("pictures")).remove(0), folder.join("backup.json"));
    refused(&picture, &flip(200), "is damaged");
    refused(&picture, &|_| None, "is not in the backup");
    refused(&folder.join("catalogue.sqlite"), &flip(9000), "is damaged");
    refused(&manifest, &|bytes| Some(bytes[..500].into()), "is damaged");
    refused(&manifest, &|_| None, "is not a folder that `collex backup` wrote");
    refused(
        &manifest,
        &edit(|it| it["files"]["../monday/visitors.sqlite"] = it["files"]["visitors.sqlite"].clone()),
        "is damaged",
    );
    refused(&manifest, &edit(|it| *it = json!({ "format": 2 })), "newer CollEX");
    // That byte is the last of SQLite's `user_version`.
    refused(&folder.join("visitors.sqlite"), &flip(63), "newer CollEX");
    empty.json(["restore", &backup]);
}
