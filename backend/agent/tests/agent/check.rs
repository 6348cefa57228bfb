use collex_agent::Check;
use collex_protocol::{Call, Count, Handles, Outcome, Part, Question, Shelf, Step, ToolCall, Turn};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// A check that knows one count, 42.
fn check() -> Check {
    let request = ToolCall { id: "1".into(), name: "count_records".into(), arguments: ().into(), provider_data: None };
    let outcome = Some(Outcome::Count(Count { count: 42, ..Count::default() }));
    let question = Question { text: "?".into(), photo: None, model: "any".into() };
    let steps = vec![Step { said: vec![], calls: vec![Call { request, outcome }] }];
    Check::new(Handles::of(&[Turn { steps, ..Turn::new(question) }]), Shelf::default())
}

fn read(parts: Vec<Part>) -> String {
    parts.iter().filter_map(|part| part.read(&Shelf::default())).collect()
}

fn checked<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let mut check = check();
    let said: String = pieces.into_iter().map(|piece| read(check.text(piece))).collect();
    said + &read(check.finish())
}

#[test]
fn ordinary_words_pass_at_once_and_unchanged() {
    let mut check = check();
    for piece in ["Token", " one (of many),", " [sic]", " which is old"] {
        assert_eq!(read(check.text(piece)), piece);
    }
}

#[test]
fn addresses_and_unbacked_parts_are_withheld() {
    assert_eq!(
        checked(["[n1](https://example.invalid/?q=secret), [n1, n2] at WWW.example.invalid"]),
        "42, 42, […] at […]"
    );
    assert_eq!(check().part(Part::Count { count: 43 }), [Part::Withheld]);
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_answer_does_not_depend_on_how_it_was_streamed(
        pieces in prop::collection::vec(prop::sample::select(&["[", "]", "n1", "r", "2", ".", ",", " ", "(", ")", "ht", "tps://", "www", "ä", "\n"][..]), 0..16),
    ) {
        let whole = checked([pieces.concat().as_str()]);
        prop_assert!(!whole.contains("https://"));
        prop_assert_eq!(checked(pieces), whole);
    }
}
