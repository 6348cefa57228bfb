//! A limit on the size of files stands in for a full disk, since it takes no privileges.

use std::{os::unix::process::CommandExt, process::Output};

use collex_tests::provider::Scripted;
use serde_json::Value;

use crate::fixtures::*;

const ADVICE: &str = "make room, and run this again";

fn limited(rig: &Rig, bytes: u64, arguments: &[&str]) -> Output {
    let (mut command, limit) = (rig.museum.command(arguments), libc::rlimit { rlim_cur: bytes, rlim_max: bytes });
    // SAFETY: `setrlimit` is a bare system call, which is safe between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::setrlimit(libc::RLIMIT_FSIZE, &limit);
            Ok(())
        });
    }
    command.output().unwrap()
}

#[test]
fn an_import_that_runs_out_of_room_says_so_and_can_be_completed() {
    let rig = Rig::with_jugs();
    let source = rig.jugs("jugs", 0..100);
    // Its files are made at their full length, and only that meets the limit.
    std::fs::remove_dir_all(rig.museum.data().join("indexes/looks")).unwrap();
    // These fail at the start, among the records, among the vectors, and in the vector index.
    for bytes in [0, 40_000, 150_000, 1_000_000] {
        let output = limited(&rig, bytes, &["import", &source]);
        assert_eq!(output.status.code(), Some(1), "{bytes}: {}", stderr(&output));
        assert!(stderr(&output).contains(ADVICE), "{bytes}: {}", stderr(&output));
        let records = rig.museum.json(["collections"])[0]["records"].as_u64().unwrap();
        assert!(records >= 24);
        assert_eq!(rig.museum.json(["search", "jug", "--mode", "words"])["total"], records);
        assert_eq!(files(&rig.museum.data().join("pictures")).len() as u64, 2 * records, "{bytes}");
    }
    rig.museum.json(["import", &source]);
    let found = rig.museum.json(["search", "stripes", "--mode", "looks", "--limit", "150"]);
    assert_eq!(found["hits"].as_array().unwrap().len(), 100);
    assert_eq!(rig.museum.json(["doctor"])["healthy"], true);
}

#[tokio::test]
async fn a_server_on_a_full_disk_answers_searches_refuses_writes_and_goes_on_once_there_is_room() {
    let rig = Rig::with_jugs();
    let server = rig.museum.serve();
    let visit = rig.visit(&server);
    let chat = rig.chat(&visit, 100).await;
    let expected = visit.answers().await;
    let (reply, gate) = Scripted::gated("Hello there. ", "Welcome.");
    rig.provider.then(reply);
    let answering = visit.ask(&chat, "And now?", None).await.unwrap();
    rig.provider.asked(2).await;

    server.limit_files(Some(0));
    gate.open();
    let cut_short = answer_in(&answering.text().await.unwrap()).expect("the reader is told");
    assert_eq!(cut_short["end"]["kind"], "failed");
    for photo in [None, Some(101)] {
        let refused = visit.ask("api/chats", "Hello?", photo).await.unwrap();
        assert_eq!(refused.status(), 507);
        assert!(text(&refused.json::<Value>().await.unwrap()["error"]).contains("disk is full"));
    }
    let listing = visit.request(reqwest::Method::POST, "api/lists").json(&serde_json::json!({ "title": "Kept" }));
    assert_eq!(listing.send().await.unwrap().status(), 507);
    let source = rig.jugs("jugs", 0..30);
    assert!(rig.museum.error(["import", &source]).contains(ADVICE));
    assert!(rig.museum.error(["remove", "jugs"]).contains(ADVICE));
    visit.assert_answers(&expected, "on a full disk").await;

    server.limit_files(None);
    assert_eq!(rig.museum.json(["import", &source])["added"], 6);
    assert_eq!(visit.titles("mode=looks&q=stripes").await.len(), 30);
    rig.provider.then(Scripted::text("Hello again."));
    visit.ask(&chat, "Once more?", None).await.unwrap().text().await.unwrap();
    let turns = visit.json(&chat).await["turns"].as_array().unwrap().clone();
    let ends: Vec<_> = turns.iter().map(|turn| &turn["answer"]["end"]["kind"]).collect();
    assert_eq!(ends, ["answered", "failed", "answered"]);
    assert_eq!(visit.json("api/chats").await.as_array().unwrap().len(), 1);
    assert_eq!(files(&rig.museum.data().join("uploads")).len(), 2);
}

#[tokio::test]
async fn a_server_whose_vector_index_finds_no_room_catches_up_by_itself() {
    let rig = Rig::with_jugs();
    let server = rig.museum.serve();
    let visit = rig.visit(&server);
    // There is room for the catalogue's log, but not for Qdrant's files.
    server.limit_files(Some(2_000_000));
    std::fs::remove_dir_all(rig.museum.data().join("indexes/looks")).ok();
    rig.museum.json(["import", &rig.jugs("jugs", 0..30), "--no-embed"]);
    assert!(rig.museum.error(["index"]).contains(ADVICE));
    assert_eq!(visit.titles("mode=words&q=jug").await.len(), 30);

    server.limit_files(None);
    let found = async || visit.get("api/search?mode=looks&q=stripes&limit=50").await.json::<Value>().await.unwrap();
    eventually("all are found by look", async || found().await["hits"].as_array().is_some_and(|all| all.len() == 30))
        .await;
}

#[test]
fn a_backup_or_restore_that_runs_out_of_room_is_not_taken_for_whole() {
    let rig = Rig::with_jugs();
    let shelf = rig.museum.scratch("backups");
    let backup = shelf.join("monday").to_str().unwrap().to_owned();
    assert!(stderr(&limited(&rig, 50_000, &["backup", &backup])).contains(ADVICE));
    assert_eq!(std::fs::read_dir(&shelf).unwrap().count(), 0);

    rig.museum.json(["backup", &backup]);
    let rig = Rig { museum: rig.museum.twin(), ..rig };
    assert!(stderr(&limited(&rig, 50_000, &["restore", &backup])).contains(ADVICE));
    assert!(rig.museum.error(["collections"]).contains("run `collex restore` again"));
    rig.museum.json(["restore", &backup]);
    assert_eq!(rig.museum.json(["collections"])[0]["records"], 24);
}
