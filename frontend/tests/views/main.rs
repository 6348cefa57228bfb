//! What the views make of model text, record text and languages.

mod colours;
mod languages;
mod trust;

use collex_frontend::{
    Site,
    views::{ChatPage, Composer, TurnView, chat_page},
};
use collex_protocol::*;
use proptest::{prelude::*, test_runner::RngSeed};

fn site() -> Site {
    Site { base: "/museum".into(), ..Site::default() }
}

fn record(title: &str, value: &str) -> Record {
    Record {
        translations: Default::default(),
        collection: "ambers".parse().unwrap(),
        collection_title: "Ambers".into(),
        id: "77/AO 84?".parse().unwrap(),
        title: title.into(),
        fields: vec![Field {
            name: "note".into(),
            label: "Note".into(),
            role: FieldRole::Other,
            values: vec![value.into()],
        }],
        card_fields: vec!["note".into()],
        pictures: vec![],
    }
}

fn text(text: &str) -> Part {
    Part::Text { text: text.into() }
}

fn turn(answer: Vec<Part>) -> Turn {
    let question = Question { text: "Rams?".into(), photo: None, model: "any".into() };
    Turn { answer, end: Some(End::Answered), ..Turn::new(question) }
}

fn slot(name: &str, turn: &Turn, records: &[Record]) -> String {
    slot_on(&site(), name, turn, records)
}

fn slot_on(site: &Site, name: &str, turn: &Turn, records: &[Record]) -> String {
    let shelf = Shelf {
        records: records.iter().map(|record| (record.reference(), record.clone())).collect(),
        collections: vec![],
    };
    let view = TurnView { site, chat: &1.into(), position: 0, turn, shelf: &shelf, status: &Status::default() };
    view.slots().into_iter().find(|slot| slot.name == name).unwrap().html.replace("<!>", "")
}

fn answer(parts: Vec<Part>, records: &[Record]) -> String {
    slot("answer", &turn(parts), records)
}

#[test]
fn markdown_continues_around_a_reference() {
    let ram = record("Ram", "");
    let html = answer(vec![text("- **"), Part::Record { record: ram.reference() }, text("** is *old*")], &[ram]);
    assert!(
        html.contains(
            r#"<li><strong><a href="/museum/records/ambers/77%2FAO%2084%3F">Ram</a></strong> is <em>old</em></li>"#
        ),
        "{html}"
    );
}

#[test]
fn catalogue_text_is_never_read_as_markdown_or_html() {
    let odd = record("<b>Ram</b>", "*a* [b](c) javascript:alert(1) (see https://example.org/a?b=1&c=2).");
    let field = Part::Field { record: odd.reference(), name: "note".into() };
    let html = answer(vec![Part::Record { record: odd.reference() }, field], &[odd]);
    assert!(html.contains("&lt;b&gt;Ram&lt;/b&gt;"), "{html}");
    assert!(
        html.contains(r#"*a* [b](c) javascript:alert(1) (see <a href="https://example.org/a?b=1&amp;c=2""#),
        "{html}"
    );
    assert_eq!(html.matches("<a ").count(), 3, "the record, the address and the citation");
}

#[test]
fn namesakes_are_told_apart_once() {
    let ram = record("Ram", "77/AO 84?");
    let both = [ram.clone(), Record { id: "other".parse().unwrap(), ..ram.clone() }];
    let name = Part::Record { record: ram.reference() };
    let number = Part::Field { record: ram.reference(), name: "note".into() };
    let mentions = |parts, records| answer(parts, records).matches("77/AO 84?").count();
    assert_eq!(mentions(vec![name.clone()], &both[..1]), 0);
    assert_eq!(mentions(vec![name.clone()], &both), 1);
    assert_eq!(mentions(vec![name, text(", "), number], &both), 1);
}

#[test]
fn a_record_that_is_gone_has_neither_link_nor_card() {
    let turn = turn(vec![Part::Record { record: record("Ram", "").reference() }]);
    assert!(slot("answer", &turn, &[]).contains("[no longer available]"));
    assert!(!slot("answer", &turn, &[]).contains("<a"));
    assert!(!slot("cards", &turn, &[]).contains("<li"));
}

#[test]
fn nearest_things_are_not_passed_off_as_matches() {
    let ram = record("Ram", "Etruscan");
    let cards = |fit| {
        let records = vec![Found { record: ram.reference(), picture: None, region: None }];
        let request = ToolCall { id: "1".into(), name: "search".into(), arguments: ().into(), provider_data: None };
        let call = Call { request, outcome: Some(Outcome::Records { records, total: Some(1200), fit }) };
        let steps = vec![Step { said: vec![], calls: vec![call.clone(), call] }];
        slot("cards", &Turn { steps, ..turn(vec![]) }, std::slice::from_ref(&ram))
    };
    assert!(cards(Fit::Nearest).contains("only the nearest things"));
    assert!(cards(Fit::Matches).contains("1 of 1,200 matching records"));
    assert_eq!(cards(Fit::Matches).matches("Etruscan").count(), 1, "a record found twice has one card");
}

#[test]
fn a_count_beside_a_search_is_shown_only_if_the_answer_gives_it() {
    let request = ToolCall { id: "1".into(), name: "tool".into(), arguments: ().into(), provider_data: None };
    let counted = Outcome::Count(collex_protocol::Count { count: 7, ..Default::default() });
    let searched = Outcome::Records { records: vec![], total: Some(0), fit: Fit::Matches };
    let has_panel = |outcomes: &[&Outcome], answer| {
        let calls = outcomes.iter().map(|&it| Call { request: request.clone(), outcome: Some(it.clone()) }).collect();
        let steps = vec![Step { said: vec![], calls }];
        slot("cards", &Turn { steps, ..turn(answer) }, &[]).contains("class=\"count\"")
    };
    assert!(has_panel(&[&counted], vec![]));
    assert!(!has_panel(&[&counted, &searched], vec![]));
    assert!(has_panel(&[&counted, &searched], vec![Part::Count { count: 7 }]));
}

#[test]
fn a_visitors_words_cannot_leave_a_text_field_or_split_the_page() {
    let words = "</textarea><i><!--slots-->\"><i>";
    let mut turn = turn(vec![]);
    turn.question.text = words.into();
    for islands in [true, false] {
        let page = ChatPage {
            chat: &ChatSummary { id: 1.into(), title: words.into(), updated: 0 },
            turns: std::slice::from_ref(&turn),
            shelf: &Shelf::default(),
            composer: &Composer { text: words.into(), ..Composer::default() },
            status: &Status::default(),
        };
        let (html, second_half) = chat_page(&Site { islands, ..site() }, &page);
        assert!(!html.contains("<i>"), "{html}");
        assert_eq!(second_half, None);
    }
}

#[test]
fn the_fingerprint_covers_every_source_of_the_islands() {
    let fingerprint = include_str!("../../src/islands/fingerprint.rs");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/islands")).unwrap() {
        let name = file.unwrap().file_name();
        assert!(name == "fingerprint.rs" || fingerprint.contains(&format!("{name:?}")), "{name:?} is missing");
    }
}

const MARKDOWN: &[&str] = &[
    "![x](https://example.invalid/x)",
    "[x](javascript:x)",
    "[x][1]",
    "![x][1]",
    "\n\n[1]: https://example.invalid\n",
    "<https://example.invalid>",
    "<img src=x>",
    "<script>",
    "<!--",
    "\n",
    "\n\n",
    "```",
    "\" x=\"",
    "`",
    "*",
    "# ",
    "> ",
    "- ",
    "|a|b|\n|:-|-:|\n",
    "&#xF0000;",
    "\u{F0001}",
    "[",
    "](",
    ")",
    "word",
    "    ",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn model_text_yields_only_plain_elements(pieces in prop::collection::vec(prop::sample::select(MARKDOWN), 0..16)) {
        let html = answer(pieces.into_iter().map(text).collect(), &[]);
        let plain = "p em strong h3 ul li pre code blockquote br hr table thead tbody tr th td";
        for tag in html.split('<').skip(2).map(|rest| rest.split_once('>').unwrap().0.trim_matches(['/', ' '])) {
            prop_assert!(tag == "div" || plain.split(' ').any(|allowed| allowed == tag), "<{tag}> in {html}");
        }
    }
}
