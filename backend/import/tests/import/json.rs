use proptest::prelude::*;
use serde_json::json;

use crate::{Desk, counts, fields, seeded, widths};

#[test]
fn records_are_found_however_they_are_wrapped() {
    let (jug, cup) = (r#"{"id": "007", "title": "Jug"}"#, r#"{"id": 8.0, "title": "Cup"}"#);
    let desk = Desk::new();
    for document in [
        format!("[{jug}, {cup}]"),
        format!("\u{feff}[\r\n{jug},\r\n{cup}\r\n]"),
        format!("{jug}\n\n{cup}\n"),
        format!("{jug}{cup}").replace(',', ",\n"),
        format!(r#"{{"total": 2, "links": [{{"rel": "next"}}], "data": [{jug}, {cup}]}}"#),
        format!(r#"{{"title": "Our pots", "pots": [{jug}, {cup}]}}"#),
        format!(r#"{{"took": 1, "hits": {{"hits": [{{"_source": {jug}}}, {{"_source": {cup}}}]}}}}"#),
        r#"{"007": {"title": "Jug"}, "8": {"title": "Cup"}}"#.to_owned(),
    ] {
        desk.write("pots.json", &document);
        let report = desk.import_as("pots.json", None).unwrap();
        assert_eq!((report.tally.added + report.tally.unchanged, report.skipped), (2, 0), "{document}");
        assert_eq!((desk.ids().join(" "), desk.titles().join(" ")), ("007 8".into(), "Jug Cup".into()), "{document}");
    }
}

#[test]
fn nested_values_become_fields() {
    let desk = Desk::new();
    let leaf = |name| json!({"id": 9, "name": name});
    let record = json!({
        "id": 1, "title": "Jug", "note": "a|b", "glaze": null, "dateRange": {"endYear": 1860, "text": "c. 1850–60"},
        "makers": [{"id": 4, "name": "Ames", "role": "potter"}, {"id": 5, "name": "Bell", "role": "painter"}],
        "subjects": {"name": "subject", "children": [{"name": "nature", "children": [leaf("oak"), leaf("wren")]}]},
        "metadata": [{"label": "Find Spot", "value": "Vulci"}],
        "images": [{"url": "front.png", "caption": "Front"}],
    });
    desk.write("pots/1/jug.json", record.to_string());
    desk.write("pots/2/cup.json", r#"{"title": "Cup", "images": [{"url": "front.png"}]}"#);
    desk.picture("pots/1/front.png", 10);
    desk.picture("pots/2/front.png", 20);
    desk.import_as("pots", None).unwrap();
    let [jug, cup] = &desk.records()[..] else { panic!("{:?}", desk.ids()) };
    let expected = "note=a|b, date_range=c. 1850–60, date_range_end_year=1860, makers=Ames|Bell, makers_id=4|5, \
        makers_role=potter|painter, subjects=oak|wren, subjects_broader=nature, find_spot=Vulci";
    assert_eq!((fields(jug).join(", "), jug.field("note").unwrap().values.len()), (expected.into(), 1));
    assert_eq!((widths(jug), jug.pictures[0].caption.as_deref()), (vec![10], Some("Front")));
    assert_eq!((cup.id.as_str(), widths(cup)), ("2/cup", vec![20]));
}

#[test]
fn a_bad_line_or_file_is_skipped_and_a_list_that_breaks_off_is_refused() {
    let desk = Desk::new();
    desk.write("lines.jsonl", "{\"id\": 1, \"ti\n{\"id\": 2}\n7\n");
    let report = desk.import_as("lines.jsonl", None).unwrap();
    assert_eq!((counts(&report), report.problems[0].line, report.problems[1].line), ([1, 0, 0, 2], Some(1), Some(3)));

    desk.write("files/a.json", "{\"id\": 1,}");
    desk.write("files/b.json", "{\"id\": 2}");
    assert_eq!(counts(&desk.import_as("files", None).unwrap()), [1, 0, 0, 1]);

    desk.write("cut.json", "[{\"id\": 1},\n{\"id\": 2");
    assert!(desk.refusal("cut.json").contains("cut.json:2: the JSON is empty or cut short"));
}

#[test]
fn deep_or_huge_json_is_refused() {
    let desk = Desk::new();
    desk.write("deep.json", "[".repeat(100_000));
    assert!(desk.refusal("deep.json").contains("nested more than"));
    desk.write("huge.json", format!("[{{\"title\": \"{}\"}}]", "a".repeat(17 << 20)));
    assert!(desk.refusal("huge.json").contains("larger than 16 MB"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_document_makes_the_reader_panic(pieces in prop::collection::vec(prop::sample::select(&[
        "{", "}", "[", "]", ",", "\n", "1", "null", "\"id\":", "\"data\":", "\"children\":", "\"name\":", "\"x\"", "{\"id\":1}",
    ][..]), 0..12)) {
        thread_local!(static DESK: Desk = Desk::new());
        DESK.with(|desk| {
            desk.write("any.json", pieces.concat());
            let source = collex_import::Input::Path(desk.path("any.json"));
            match collex_import::preview(&desk.catalog, &source, &crate::offline(), &mut |_| true) {
                Ok(shown) => assert!(!shown.collections.is_empty() || !shown.problems.is_empty()),
                Err(error) => assert!(error.to_string().contains("any.json")),
            }
        });
    }
}
