use collex_eval::Questions;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

#[test]
fn columns_come_in_any_order_and_quotes_are_text() {
    let file = "\u{feff}Record_ID\tquery\tlanguage\r\n\r\na | b\t\"Big\" jug\ten\r\n\tsubmarine\r\n";
    let Questions(questions) = file.parse().unwrap();
    let [jug, submarine] = questions.as_slice() else { panic!("{questions:?}") };
    assert_eq!((jug.line, jug.query.as_str(), jug.language.as_str()), (3, "\"Big\" jug", "en"));
    assert_eq!(jug.answers, ["a".parse().unwrap(), "b".parse().unwrap()]);
    assert_eq!((submarine.answers.len(), submarine.language.as_str()), (0, "und"));
}

#[test]
fn a_flaw_is_named_with_its_line() {
    let flaw = |file: &str| file.parse::<Questions>().unwrap_err().to_string();
    assert!(flaw("").contains("first line") && flaw("language,query,record_id\nen,jug,a").contains("by tabs"));
    assert!(flaw("query\trecord_id\n").contains("no queries"));
    assert_eq!(flaw("query\trecord_id\njug\ta\n\tb"), "line 3: it has no query");
    assert!(flaw("query\trecord_id\nbig\tjug\ta").starts_with("line 2: it has more tabs"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_line_is_read_or_the_file_is_refused(body in "[a花 |\t\n\r\"]{0,30}") {
        if let Ok(Questions(questions)) = format!("query\trecord_id\tcollection\n{body}").parse() {
            prop_assert_eq!(questions.len(), body.lines().filter(|line| !line.trim().is_empty()).count());
        }
    }
}
