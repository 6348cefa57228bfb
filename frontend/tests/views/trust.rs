//! How a turn tells the catalogue's words from a model's, and what it compares.

use collex_frontend::{Locale, Site};
use collex_protocol::*;

use crate::{answer, record, slot, slot_on, text, turn};

const MARKUP: &str = "<i>*a*</i>";

fn sight(of: &Record) -> Sight {
    let region = Region { x: 0.25, y: 0.5, width: 0.5, height: 0.25 };
    Sight {
        record: Some(of.reference()),
        picture: of.pictures[0].hash.clone(),
        look: Look { task: LookTask::Answer { question: MARKUP.into() }, crop: Some(region), again: false },
        text: format!("seen {MARKUP}"),
        closer: Some(MARKUP.into()),
        boxes: vec![Located { name: MARKUP.into(), region }],
        approximate: true,
        english_only: true,
        model: MARKUP.into(),
    }
}

fn pictured() -> Record {
    Record { pictures: vec![Picture::new(7.into(), 640, 480)], ..record("Ram", "Amber") }
}

fn returning(outcome: Outcome, answer: Vec<Part>) -> Turn {
    let request = ToolCall { id: "1".into(), name: "any".into(), arguments: ().into(), provider_data: None };
    Turn { steps: vec![Step { said: vec![], calls: vec![Call { request, outcome: Some(outcome) }] }], ..turn(answer) }
}

#[test]
fn a_citation_leads_to_its_field_once_and_only_while_it_is_there() {
    let mut ram = record("Ram", "500 B.C.");
    ram.fields[0].name = "made in".into();
    let (record, name) = (ram.reference(), String::from("made in"));
    let cite = Part::Cite { record: record.clone(), name: name.clone() };
    let parts = vec![Part::Field { record, name }, cite.clone(), text(". It is old"), cite, text(".")];
    let html = answer(parts.clone(), &[ram]);
    assert_eq!(html.matches("77%2FAO%2084%3F#field-made%20in").count(), 2, "{html}");
    assert!(!html.contains(". It is old") && html.contains("Source: Note of Ram"), "{html}");
    assert!(!answer(parts, &[]).contains("<a"));
}

#[test]
fn general_knowledge_stands_apart_and_a_notice_stays_text() {
    let general = Part::General { text: "Amber is **resin**. [x](https://example.invalid)".into() };
    let html = answer(vec![text("Here."), general, Part::Notice { text: MARKUP.into() }], &[]);
    let apart = html.split_once(r#"<div class="general""#).unwrap().1.split_once("</div>").unwrap().0;
    assert!(apart.contains("not from the catalogue") && apart.contains("<strong>resin</strong>"), "{html}");
    assert!(!apart.contains("Here.") && !html.contains("<a"), "{html}");
    assert!(html.contains("&lt;i&gt;*a*&lt;/i&gt;"), "{html}");
}

#[test]
fn what_was_seen_is_marked_boxed_and_never_parsed() {
    let ram = [pictured()];
    let seen = Box::new(sight(&ram[0]));
    let unquoted = returning(Outcome::Seen(seen.clone()), vec![]);
    let panel = slot("cards", &unquoted, &ram);
    for expected in
        ["Machine-read", "approximate.", "English only", r#"x="25.0%" y="50.0%""#, "M25 50h50v25H25z", "seen &lt;"]
    {
        assert!(panel.contains(expected), "{expected} in {panel}");
    }
    let quoted = returning(Outcome::Seen(seen.clone()), vec![Part::Seen { sight: seen }]);
    let said = slot("answer", &quoted, &ram);
    assert!(said.contains("seen &lt;i&gt;*a*") && said.contains("Machine-read"), "{said}");
    assert!(!slot("cards", &quoted, &ram).contains("seen &lt;"), "the words stand once");
    assert!(!panel.contains("<i>"), "{panel}");
    assert!(!(slot("cards", &quoted, &[]) + &slot("answer", &quoted, &[])).contains("seen"), "they go with the record");
}

#[test]
fn a_machine_caption_supplies_missing_alt_text_and_says_so() {
    let mut ram = pictured();
    ram.pictures[0].machine_read.caption = Some("A brown ram".into());
    let turn = turn(vec![Part::Record { record: ram.reference() }]);
    let german = Site { locale: Locale::German, ..Site::default() };
    assert!(slot_on(&german, "cards", &turn, &[ram.clone()]).contains(r#"alt="A brown ram (Maschinell gelesen)""#));
    ram.pictures[0].caption = Some("Left side".into());
    assert!(slot("cards", &turn, &[ram]).contains(r#"alt="Left side""#));
}

#[test]
fn follow_ups_are_buttons_of_the_composer() {
    let html = slot("state", &Turn { follow_ups: vec![MARKUP.into()], ..turn(vec![]) }, &[]);
    assert!(html.contains(r#"form="composer" name="prompt" value="&lt;i&gt;"#) && !html.contains("<i>"), "{html}");
}

fn with_fields(collection: &str, id: &str, fields: &[(&str, FieldRole, &[&str])]) -> Record {
    let field = |&(name, role, values): &(&str, FieldRole, &[&str])| Field {
        name: name.into(),
        label: name.into(),
        role,
        values: values.iter().map(|&value| value.into()).collect(),
    };
    let (collection, id) = (collection.parse().unwrap(), id.parse().unwrap());
    Record { collection, id, fields: fields.iter().map(field).collect(), ..record("Thing", "") }
}

#[test]
fn fields_are_aligned_by_name_in_a_collection_and_by_role_across_them() {
    use FieldRole::*;
    let cup = with_fields(
        "pots",
        "1",
        &[("ware", Other, &["Red"]), ("potter", Maker, &["Ann", "Bo"]), ("made", Date, &["1900"])],
    );
    let jug = with_fields(
        "pots",
        "2",
        &[("potter", Maker, &["bo", "Ann"]), ("painter", Maker, &["Cy"]), ("made", Date, &["1900?"])],
    );
    let print = with_fields("prints", "1", &[("year", Date, &["1900"]), ("artist", Maker, &["Di"])]);
    let rows =
        |records: &[Record]| -> Vec<_> { align(records).into_iter().map(|row| (row.label, row.differs)).collect() };
    let row = |label: &str, differs| (label.to_owned(), differs);
    assert_eq!(
        rows(&[cup.clone(), jug]),
        [row("ware", true), row("potter", false), row("made", true), row("painter", true)]
    );
    assert_eq!(rows(&[cup.clone(), print.clone()]), [row("potter", true), row("made", false), row("ware", true)]);

    let comparison =
        Comparison { records: vec![cup.reference(), print.reference()], odd_one_out: Some(print.reference()) };
    let html = slot("cards", &returning(Outcome::Compared(comparison), vec![]), &[cup, print]);
    assert!(html.contains("Maker") && !html.contains("1900"), "a turn shows only what differs: {html}");
    assert_eq!(html.matches("Odd one out").count(), 1);
    assert!(html.contains("/museum/compare?record=pots%2F1&amp;record=prints%2F1"), "{html}");
}
