//! Whatever a record, a visitor or a model wrote stays text in every format.

use collex_protocol::FieldRole::{Date, Maker, Rights, Subject};
use collex_publish::{Sheet, Trail};
use itertools::Itertools;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use pulldown_cmark::{Event as Markup, Options, Parser, Tag};
use serde_json::{Value, json};

use super::*;

const SYNTAX: &[&str] = &[
    "=",
    "+",
    "-",
    "@",
    ";",
    ",",
    "\"",
    "'",
    " ",
    "\n",
    "\r\n",
    "\t",
    "\0",
    "\u{2028}",
    "\u{85}",
    "\\",
    "{",
    "}",
    "%",
    "#",
    "$",
    "&",
    "_",
    "~",
    "^",
    "<",
    ">",
    "|",
    "*",
    "`",
    "[",
    "]",
    "(",
    ")",
    "!",
    ":",
    ".",
    "1",
    "007",
    "a",
    "é",
    "花",
    " and ",
    "@misc{x,",
    "\nER  - \n",
    "<b>",
    "&amp;",
    "![x](https://example.invalid/)",
    "www.",
    "\n# ",
    "\n---\n",
    "1. ",
    "    ",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(SYNTAX), 1..10).prop_map(|pieces| pieces.concat())
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ").split_whitespace().join(" ")
}

fn twice(text: &str) -> [Record; 2] {
    let fields = [("maker", Maker, text), ("date", Date, text), ("rights", Rights, text), ("title", Subject, text)];
    ["1", "2"].map(|id| record(id, text, &fields))
}

fn rows(file: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(file.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_spreadsheet_finds_no_formula_number_or_date() {
    let marked = ["=1+1", "007", "1-2", "1E5", "-3", "@x", " =1", "MAR-1", "Sept 2", "Mai 1910", "TRUE", "'Tis"];
    let plain = ["", "Glass; wood", "CR-012", "May", "March of 1910", "Käfer\nzwei"];
    let file = String::from_utf8(Sheet::new(&[&marked[..], &plain[..]].concat()).take()).unwrap();
    let expected = marked.map(|cell| format!("'{cell}")).into_iter().chain(plain.map(String::from)).collect_vec();
    assert_eq!(rows(&file, b','), [expected]);
}

#[test]
fn no_records_make_a_whole_file_too() {
    let json = |format| serde_json::from_str::<Value>(&exported(format, &[], "", None)).unwrap();
    assert_eq!((json(ExportFormat::Csl), &json(ExportFormat::Json)["total"]), (json!([]), &json!(0)));
    assert_eq!(rows(&exported(ExportFormat::Csv, &[], "", None), b',').len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn csv_keeps_its_shape_and_has_no_formula_whatever_separates(text in text()) {
        let file = exported(ExportFormat::Csv, &twice(&text), &text, Some(&text));
        let table = rows(&file, b',');
        prop_assert!(table.len() == 3 && table.iter().all(|row| row.len() == 11) && table[0].iter().all_unique());
        let bare = |cell: &str| on_one_line(&cell.replace('\'', ""));
        prop_assert_eq!(bare(&table[1][2]), bare(&text));
        for cell in [b',', b';', b'\t'].into_iter().flat_map(|separator| rows(&file, separator)).flatten() {
            prop_assert!(!cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@']), "{cell:?}");
        }
    }

    #[test]
    fn bibtex_has_a_balanced_line_for_each_field_and_no_command(text in text()) {
        let file = exported(ExportFormat::Bibtex, &twice(&text), &text, Some(&text));
        let (comment, entries) = file.split_once('\n').unwrap();
        prop_assert!(!comment.contains('@'));
        let (fields, frame): (Vec<_>, Vec<_>) = entries.lines().partition(|line| line.starts_with("  "));
        prop_assert_eq!(frame, ["", "@misc{jugs-1,", "}", "", "@misc{jugs-2,", "}"]);
        let ours = regex::Regex::new(r"\\[#$%&_]|\\text(backslash|brace(left|right)|ascii(tilde|circum)|less|greater|bar)\{\}").unwrap();
        for line in fields {
            let value = line.split_once(" = {").unwrap().1.strip_suffix("},").unwrap();
            let rest = ours.replace_all(value, "");
            prop_assert!(!rest.contains(['\\', '#', '$', '%', '&', '_', '~', '^']), "{line}");
            let step = |depth: u32, c| depth.checked_add_signed(i32::from(c == '{') - i32::from(c == '}'));
            prop_assert_eq!(rest.chars().try_fold(0, step), Some(0));
        }
    }

    #[test]
    fn ris_has_a_tag_on_every_line_and_ends_each_record_once(text in text()) {
        let file = exported(ExportFormat::Ris, &twice(&text), &text, Some(&text));
        let lines = file.split(['\r', '\n', '\u{2028}', '\u{85}']).filter(|line| !line.is_empty()).collect_vec();
        prop_assert!(lines.iter().all(|line| line.get(2..6) == Some("  - ")));
        let frame = lines.iter().map(|line| &line[..2]).filter(|tag| ["TY", "ER"].contains(tag)).collect_vec();
        prop_assert_eq!(frame, ["TY", "ER", "TY", "ER"]);
    }

    #[test]
    fn the_json_formats_read_back(text in text()) {
        let read = |format| serde_json::from_str::<Value>(&exported(format, &twice(&text), &text, None)).unwrap();
        let second = &read(ExportFormat::Json)["records"][1];
        for read in [&second["title"], &second["note"], &second["fields"]["date"][0]] {
            prop_assert_eq!(read.as_str(), Some(text.as_str()));
        }
        let cited = &read(ExportFormat::Csl)[1];
        prop_assert_eq!(cited["title"].as_str().unwrap_or_default(), on_one_line(&text));
        let manifest = read(ExportFormat::Iiif);
        let value = manifest["items"][1]["metadata"][0]["value"]["none"][0].as_str().unwrap();
        let html = value.strip_prefix("<span>").and_then(|rest| rest.strip_suffix("</span>"));
        prop_assert!(!html.unwrap_or(value).contains('<'));
        let shown = html.map_or(value.into(), |html| html.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
        prop_assert_eq!(shown, text);
    }

    #[test]
    fn a_trail_has_only_its_own_markup(text in text()) {
        let text = format!("{text}x");
        let (markup, words) = parsed(&trail(&text));
        prop_assert_eq!(markup, parsed(&trail("x")).0);
        prop_assert!(words.contains(&format!("1. {}", on_one_line(&text))), "{words}");
    }
}

fn trail(text: &str) -> String {
    let jug = record("1", text, &[("date", Date, text)]);
    let arguments = json!({ "query": text, "focus": text, "where": [format!("date=x{text}")] });
    let outcome = Outcome::Records { records: vec![jug.reference().into()], total: Some(1), fit: Fit::Matches };
    let call =
        |name: &str| ToolCall { id: "1".into(), name: name.into(), arguments: arguments.clone(), provider_data: None };
    let mut turns = vec![];
    for event in [
        Event::Asked(Question { text: text.into(), photo: None, model: text.into() }),
        Event::Called { calls: vec![call("search_records"), call(text)] },
        Event::Returned { call: 0, outcome },
        Event::Said { part: Part::Text { text: text.into() } },
        Event::Ended { end: End::Failed { message: text.into() } },
    ] {
        fold(&mut turns, event);
    }
    let shelf = &Shelf { records: [(jug.reference(), jug)].into(), collections: vec![] };
    Trail { title: text, turns: &turns, shelf, models: &[], updated: TODAY, today: TODAY, imprint: &Museum }.markdown()
}

/// Everything but paragraphs and text, and the text.
fn parsed(markdown: &str) -> (Vec<String>, String) {
    let (mut markup, mut words) = (vec![], String::new());
    for event in Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Markup::Text(text) => words.push_str(&text),
            Markup::Start(Tag::Paragraph) | Markup::End(_) => {}
            Markup::Start(Tag::Link { dest_url, .. }) => markup.push(dest_url.split('?').next().unwrap().to_owned()),
            other => markup.push(format!("{other:?}")),
        }
    }
    (markup, words)
}
