//! Data folders of other versions: an older one opens whole, and a newer one is left exactly as it is.

use std::fs;

use reqwest::Method;
use rusqlite::{Connection, config::DbConfig};
use serde_json::{Value, json};

use crate::fixtures::*;

#[test]
fn every_command_refuses_a_newer_folder_and_changes_no_byte() {
    let rig = Rig::with_jugs();
    let (data, source) = (rig.museum.data(), rig.jugs("jugs", 0..30));
    let [backup, other] = ["monday", "tuesday"].map(|name| rig.museum.scratch(name).to_str().unwrap().to_owned());
    rig.museum.json(["backup", &backup]);
    // All of this would be cleared away or rebuilt, and the setting may be one of the newer version.
    for left in [".tmpAbCdEf", "owner.json", "incoming/a/b", "importing/a/b", "indexes/words/meta.json"] {
        fs::create_dir_all(data.join(left).parent().unwrap()).unwrap();
        fs::write(data.join(left), "left").unwrap();
    }
    fs::write(data.join("collex.toml"), "holograms = true").unwrap();
    fs::remove_file(data.join("owner.lock")).unwrap();
    fs::remove_dir_all(data.join("indexes/looks")).unwrap();
    let commands: [&[&str]; 11] = [
        &[],
        &["serve", "--port", "0"],
        &["collections"],
        &["import", &source],
        &["index"],
        &["curator-link"],
        &["token", "list"],
        &["mcp"],
        &["doctor"],
        &["backup", &other],
        &["restore", &backup],
    ];

    // If the newer version crashed, only SQLite's log has its number.
    for (name, has_crashed) in [("catalogue", false), ("catalogue", true), ("visitors", false), ("visitors", true)] {
        let set_version = |version: u32| {
            let db = Connection::open(data.join(name).with_extension("sqlite")).unwrap();
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_crashed).unwrap();
            let before = db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
            db.pragma_update(None, "user_version", version).unwrap();
            before
        };
        let known = set_version(1000);
        let before = contents(&data);
        for command in commands {
            let output = rig.museum.run(command);
            let said = stderr(&output) + &String::from_utf8_lossy(&output.stdout);
            assert!(!output.status.success() && said.contains("newer CollEX"), "{command:?}: {said}");
            assert!(contents(&data) == before, "{command:?} changed a folder with newer {name}, crashed {has_crashed}");
        }
        set_version(known);
    }
}

#[tokio::test]
async fn a_folder_of_the_first_release_opens_whole() {
    const CHAT: &str = "api/chats/9bdc421626a741969aaa78c982a4741e";
    const COOKIE: &str = "collex_visitor=55b0d015a7004362947976a85afe6e5a";
    let rig = Rig::empty();
    fs::create_dir(rig.museum.data()).unwrap();
    let open = |name: &str| Connection::open(rig.museum.data().join(name)).unwrap();
    open("catalogue.sqlite").execute_batch(include_str!("released/catalogue.sql")).unwrap();
    open("visitors.sqlite").execute_batch(include_str!("released/visitors.sql")).unwrap();
    // Or it would have expired.
    open("visitors.sqlite").execute_batch("UPDATE chats SET updated = unixepoch()").unwrap();

    // It can be backed up before it is migrated.
    let (backup, restored) = (rig.museum.scratch("old").to_str().unwrap().to_owned(), rig.museum.twin());
    rig.museum.json(["backup", &backup]);
    restored.json(["restore", &backup]);

    for museum in [&rig.museum, &restored] {
        let server = museum.serve();
        let visit = rig.visit(&server);
        let found = visit.json("api/search?mode=words&q=beetle").await["hits"][0].clone();
        assert_eq!(found["title"], "Beetle bowl");
        assert_eq!(found["fields"], json!({ "date": ["1903"], "maker": ["Tobias Ahlgren"] }));
        let collection = visit.json("api/collections/jugs").await;
        assert_eq!((&collection["title"], &collection["records"]), (&json!("Jugs and bowls"), &json!(3)));

        let own = |method| visit.request(method, CHAT).header("cookie", COOKIE);
        rig.provider.then(collex_tests::provider::Scripted::text("See the [r1]."));
        own(Method::POST).json(&json!({ "text": "Which was it?" })).send().await.unwrap().text().await.unwrap();
        let chat: Value = own(Method::GET).send().await.unwrap().json().await.unwrap();
        let answer = |turn: usize| &chat["turns"][turn]["answer"];
        assert_eq!(answer(0)["text"], "We have the Zebra jug. It was made by Ada Okonkwo.");
        assert_eq!((&answer(0)["cards"][0]["id"], answer(0)["tools"].as_array().unwrap().len()), (&json!("007"), 4));
        assert_eq!([&answer(1)["end"]["kind"], &answer(2)["text"]], ["failed", "See the Zebra jug."]);

        let signing_in = visit.request(Method::POST, "curator/sign-in").form(&[("password", "three tall giraffes")]);
        assert!(signing_in.send().await.unwrap().text().await.unwrap().contains("/curator/collections/jugs"));
        assert_eq!(museum.json(["doctor"])["healthy"], true);
    }
}
