//! `collex doctor`.

use std::{fs, os::unix::fs::FileExt};

use collex_tests::museum::Museum;
use serde_json::Value;

use crate::fixtures::*;

/// The findings of this level. It also holds the command to its promises.
fn found(museum: &Museum, level: &str) -> Vec<Value> {
    let output = museum.run(["doctor", "--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", stderr(&output)));
    let findings = report["findings"].as_array().unwrap();
    let is_healthy = findings.iter().all(|finding| finding["level"] != "fault");
    assert_eq!((output.status.success(), &report["healthy"]), (is_healthy, &is_healthy.into()));
    assert!(findings.iter().all(|finding| (finding["level"] == "ok") == finding["advice"].is_null()), "{report}");
    findings.iter().filter(|finding| finding["level"] == level).cloned().collect()
}

fn checks(museum: &Museum, level: &str) -> Vec<String> {
    found(museum, level).iter().map(|finding| text(&finding["check"])).collect()
}

#[test]
fn a_sound_folder_passes_with_and_without_a_server_and_no_model_is_asked() {
    let rig = Rig::with_jugs();
    let requests = rig.embedding.requests();
    let passed = checks(&rig.museum, "ok");
    for check in ["settings", "catalogue.sqlite", "pictures", "provider custom", "word index", "picture vectors"] {
        assert!(passed.iter().any(|passed| passed == check), "{check} is not among {passed:?}");
    }
    assert!(passed.iter().any(|check| check.contains("embedding service")), "{passed:?}");
    let _server = rig.museum.serve();
    assert_eq!(checks(&rig.museum, "ok"), passed);
    assert_eq!((rig.embedding.requests(), rig.provider.requests().len()), (requests, 0));
}

#[test]
fn broken_settings_are_a_finding_and_the_files_are_still_checked() {
    let rig = Rig::with_jugs();
    let settings = rig.museum.data().join("collex.toml");
    for (written, check, named) in [("prot = 1", "settings", "prot"), ("default_model = \"none\"", "starting", "none")]
    {
        fs::write(&settings, written).unwrap();
        let [fault] = &found(&rig.museum, "fault")[..] else { panic!("{written} is not one fault") };
        assert!(fault["check"] == check && text(&fault["message"]).contains(named), "{fault}");
        assert!(checks(&rig.museum, "ok").contains(&"pictures".into()));
    }
}

#[test]
fn a_model_provider_or_service_that_is_missing_is_named_and_no_key_is() {
    let Rig { museum, provider, embedding, .. } = Rig::with_jugs();
    let (nothing, store) = (museum.scratch("nothing"), museum.scratch("models"));
    fs::create_dir(&nothing).unwrap();
    let museum = museum
        .with("COLLEX_MODELS", store.to_str().unwrap())
        .with("COLLEX_BUILT_IN_MODEL", nothing.to_str().unwrap())
        .with("COLLEX_BUILT_IN_VISION_MODEL", "nobody/nothing")
        .with("COLLEX_CHAT_MODEL", "unlisted")
        .with("COLLEX_CHAT_KEY", "sk-sesame");
    assert_eq!(checks(&museum, "fault"), ["built_in_model"]);
    let warnings = checks(&museum, "warning");
    assert!(["built_in_vision_model", "provider custom"].iter().all(|it| warnings.contains(&it.to_string())));

    // Each mock is now asked what only the other knows.
    let museum = museum.with("COLLEX_CHAT_URL", &embedding.url).with("COLLEX_EMBEDDING_URL", &provider.url());
    let museum = museum.with("COLLEX_CHAT_MODEL", "");
    let faults = checks(&museum, "fault");
    assert!(faults.contains(&"provider custom".into()) && faults.iter().any(|it| it.contains("embedding service")));
    assert!(!String::from_utf8_lossy(&museum.run(["doctor"]).stdout).contains("sesame"));
}

#[test]
fn lost_pictures_are_found_and_an_import_brings_them_back() {
    let rig = Rig::with_jugs();
    let stored = files(&rig.museum.data().join("pictures/full"));
    fs::remove_file(&stored[0]).unwrap();
    let whole = fs::read(&stored[1]).unwrap();
    fs::write(&stored[1], &whole[..whole.len() - 20]).unwrap();
    let [fault] = &found(&rig.museum, "fault")[..] else { panic!("that is one fault") };
    assert!(text(&fault["message"]).starts_with("2 of 24"), "{fault}");
    rig.museum.json(["import", &rig.jugs("jugs", 0..24)]);
    assert_eq!(checks(&rig.museum, "fault"), [""; 0]);
}

#[test]
fn a_damaged_database_is_found_and_not_backed_up() {
    for (name, at) in [("catalogue.sqlite", 3 * 4096), ("visitors.sqlite", 0)] {
        let rig = Rig::with_jugs();
        let path = rig.museum.data().join(name);
        rusqlite::Connection::open(&path).unwrap().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        fs::File::options().write(true).open(path).unwrap().write_all_at(&[0; 4096], at).unwrap();
        assert_eq!(checks(&rig.museum, "fault"), [name]);
        let backup = rig.museum.scratch("monday");
        assert!(rig.museum.error(["backup", backup.to_str().unwrap()]).contains("collex doctor"));
        assert!(!backup.exists());
    }
}

#[test]
fn a_word_index_that_is_damaged_under_a_server_is_mended() {
    let rig = Rig::with_jugs();
    let _server = rig.museum.serve();
    let words = files(&rig.museum.data().join("indexes/words"));
    let postings = words.iter().find(|file| file.extension().is_some_and(|kind| kind == "idx")).unwrap();
    fs::File::options().write(true).open(postings).unwrap().write_all_at(&[0xa5; 16], 16).unwrap();
    assert!(checks(&rig.museum, "warning").contains(&"word index".into()));
    assert!(checks(&rig.museum, "ok").contains(&"word index".into()));
    assert_eq!(rig.museum.json(["search", "jug", "--mode", "words"])["total"], 24);
}
