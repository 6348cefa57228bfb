use collex_tests::museum::Museum;
use serde_json::json;

use crate::{column, pottery};

#[test]
fn records_are_imported_listed_found_by_words_and_removed_without_any_model() {
    let museum = Museum::empty().with("COLLEX_EMBEDDING_MODEL", "no/model");
    let source = pottery(&museum, "007,Jug,tin|lead\n,Nameless,\n8,Bowl,salt\n");
    let report = museum.json(["import", &source, "--no-embed"]);
    assert_eq!(["added", "updated", "unchanged", "skipped"].map(|key| &report[key]), [2, 0, 0, 1]);
    assert_eq!(report["problems"][0]["line"], 3);

    let listed = &museum.json(["collections"])[0];
    assert_eq!(
        [&listed["name"], &listed["title"], &listed["records"]],
        [&json!("pottery"), &json!("pottery"), &json!(2)]
    );
    let found = museum.json(["search", "jugs"]);
    assert_eq!([&found["total"], &found["confident"]], [&json!(1), &json!(true)]);
    for (key, value) in
        [("collection", json!("pottery")), ("id", json!("007")), ("fields", json!({"glaze": ["tin", "lead"]}))]
    {
        assert_eq!(found["hits"][0][key], value);
    }
    assert_eq!(found["hits"][0].get("region"), Some(&json!(null)));
    assert!(museum.error(["search", "jug", "--mode", "looks"]).contains("collex index"));

    museum.json(["remove", "pottery"]);
    assert!(column(&museum.json(["search", "jug"])["hits"], "id").is_empty());
}

#[test]
fn mistakes_fail_with_their_cause() {
    let museum = Museum::empty();
    assert!(museum.error(["import", "nowhere"]).contains("nowhere"));
    assert!(museum.error(["search", "jug", "--collection", "coins"]).contains("no collection named \"coins\""));
    assert!(museum.error(["search", "--image", "lost.jpg"]).contains("lost.jpg"));
    assert!(museum.error(["ask", "Hello"]).contains("no chat model"));
    std::fs::write(museum.data().join("collex.toml"), "prot = 1").unwrap();
    assert!(museum.error(["collections"]).contains("prot"));
}

#[test]
fn a_record_cannot_steer_the_terminal() {
    let museum = Museum::empty();
    museum.json(["import", &pottery(&museum, "1,Jug \u{1b}[2J,\n"), "--no-embed"]);
    let printed = String::from_utf8(museum.run(["search", "jug", "--mode", "words"]).stdout).unwrap();
    assert!(printed.contains("Jug [2J"), "{printed:?}");
}

#[test]
fn every_setting_is_documented() {
    let museum = Museum::empty();
    std::fs::create_dir(museum.data()).unwrap();
    std::fs::write(museum.data().join("collex.toml"), "unknown = 1").unwrap();
    let message = museum.error(["collections"]);
    let settings: Vec<_> = message
        .split_once("one of")
        .unwrap()
        .1
        .split('`')
        .skip(1)
        .step_by(2)
        .filter(|name| name.len() > 2 && !name.contains(' '))
        .collect();
    assert!(settings.len() > 10, "{message}");
    for setting in settings {
        assert!(include_str!("../../../../docs/settings.md").contains(&format!("| `{setting}`")), "{setting}");
    }
}
