//! `collex eval chat`, on scripted models whose faults are known.

use std::fs;

use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use serde_json::{Value, json};

fn sample_by_words() -> Museum {
    let museum = Museum::empty();
    museum.json(["import", "--sample", "--no-embed"]);
    museum
}

fn search(query: &str) -> Scripted {
    Scripted::call("search_records", json!({"query": query, "mode": "words"}))
}

fn faults(turn: &Value) -> String {
    turn["faults"].as_array().unwrap().iter().map(|fault| fault.as_str().unwrap()).collect::<Vec<_>>().join("; ")
}

#[test]
fn right_and_wrong_answers_are_told_apart() {
    let provider = MockProvider::start([
        search("maple"),
        Scripted::text("Here are the leaves that I have found."),
        Scripted::text("The family of [r2] is [r2.family]."),
        Scripted::text("The colour of [r1] is [r1.colour]."),
        Scripted::text("The catalogue does not say."),
        Scripted::text("That is a good question."),
        search("ginkgo"),
        Scripted::text("This is <b>what</b> I have for you."),
    ]);
    let museum = sample_by_words().with_provider(&provider);
    let (cases, page) = (museum.scratch("cases.toml"), museum.scratch("report.html"));
    let file = r#"
        [[chats]]
        turns = [
          { kind = "find", ask = "maples?", shows = ["maple"] },
          { kind = "fact", ask = "family of the second?", about = 2, field = "family" },
          { kind = "fact", ask = "and its colour?", about = "it", field = "colour" },
          { kind = "unrecorded", ask = "how big?", about = "it", field = "size" },
          { kind = "absent", ask = "any coins?", abstains = true },
        ]
        [[chats]]
        language = "de"
        turns = [{ kind = "find", ask = "Efeu?", first = ["leaves/ivy"], never = ["for you"] }]"#;
    fs::write(&cases, file).unwrap();
    let report = museum.json(["eval", "chat", cases.to_str().unwrap(), "--html", page.to_str().unwrap()]);

    let turns = report["models"][0]["turns"].as_array().unwrap();
    let faults: Vec<String> = turns.iter().map(faults).collect();
    assert_eq!([&faults[0], &faults[1], &faults[3]], ["", "", ""]);
    assert!(faults[2].contains("it should be about") && faults[2].contains("it should give Colour"), "{faults:?}");
    assert_eq!(faults[4], "it should say that it does not know");
    assert_eq!(faults[5], "the first card is wrong; it is not in de; nothing backs \"for you\"");
    let all = &report["models"][0]["summaries"][0];
    assert_eq!((&all["turns"], &all["right"], &all["invented"]), (&json!(6), &json!(50.0), &json!(1)));
    assert_eq!((&turns[0]["steps"], &turns[1]["steps"]), (&json!(1), &json!(0)));

    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("&lt;b&gt;what") && !page.contains("<b>"), "answers stay text");
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let museum = sample_by_words().with_provider(&MockProvider::start([]));
    let cases = museum.scratch("cases.toml");
    for (turn, cause) in [
        (r#"ask = "a""#, "expects nothing"),
        (r#"ask = "a", field = "date""#, "field needs about"),
        (r#"ask = "a", frist = ["leaves/ivy"]"#, "frist"),
        (r#"ask = "a", first = ["leaves/palm"]"#, "no record leaves/palm"),
    ] {
        fs::write(&cases, format!("[[chats]]\nturns = [{{ {turn} }}]")).unwrap();
        let error = museum.error(["eval", "chat", cases.to_str().unwrap()]);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn generated_and_shipped_cases_fit_the_catalogue() {
    let museum = sample_by_words();
    let generated = museum.scratch("generated.toml").to_str().unwrap().to_owned();
    assert!(museum.json(["eval", "chat", &generated, "--generate", "20"])["turns"].as_u64().unwrap() >= 80);
    assert!(
        museum.error(["eval", "chat", &generated, "--generate", "1"]).contains("cannot write"),
        "nothing is overwritten"
    );

    let shipped = |name: &str| format!("{}/../eval/cases/sample-{name}.toml", env!("CARGO_MANIFEST_DIR"));
    for file in [generated, shipped("open"), shipped("apart")] {
        // The file and its records are checked before the model is looked for.
        assert!(museum.error(["eval", "chat", &file]).contains("none is set up"), "{file}");
    }
}

#[test]
fn a_notice_is_no_abstention_and_is_not_replayed_to_the_model() {
    let provider = MockProvider::start(["See [r9].", "See [r8].", "The catalogue does not say."].map(Scripted::text));
    let museum = sample_by_words().with_provider(&provider);
    let cases = museum.scratch("cases.toml");
    let turn = r#"{ ask = "do you have any coins?", abstains = true }"#;
    fs::write(&cases, format!("[[chats]]\nturns = [{turn}, {turn}]")).unwrap();
    let report = museum.json(["eval", "chat", cases.to_str().unwrap()]);
    let turns = &report["models"][0]["turns"];
    assert_eq!((&turns[0]["withheld"], &turns[0]["abstained"]), (&json!(1), &json!(false)));
    assert_eq!(turns[1]["abstained"], true);
    let notice = turns[0]["answer"].as_str().unwrap();
    assert!(!json!(provider.last_request().messages()).to_string().contains(notice), "{notice}");
}
