//! What holds for all documents: telling them apart, folders of them, encodings and limits.

use std::ops::ControlFlow;

use collex_import::{formats::Format, reading::Input};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    Site, folder, format_of,
    iiif::manifest,
    lido::JUG,
    oai::{record, response},
    read, read_file,
};

fn titled(title: &str) -> String {
    record("1", &format!("<title>{title}</title>"))
}

fn runner() -> TestRunner {
    TestRunner::new(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })
}

#[test]
fn a_mixed_folder_gives_what_can_be_read_and_names_the_rest() {
    let folder = folder(&[
        ("a/jug.xml", JUG.replace('§', "")),
        ("b/map.xml", titled("Map")),
        ("b/torn.xml", titled("Torn").replace("</record>", "")),
        ("print.json", manifest("print").to_string()),
        ("books.xml", "<collection><record><leader/></record></collection>".into()),
        ("loans.csv", "id,title".into()),
        ("jug.jpg", String::new()),
        ("._jug.xml", String::new()),
    ]);
    let all = read(folder.path());
    assert_eq!((all.titles(), &*all.failure), (vec!["Krug mit Blüten & Vögeln", "Map", "print"], ""));
    assert!(all.skipped.contains("torn.xml:1: the XML ends inside <record>"), "{}", all.skipped);
    assert!(all.remarks.contains("<collection>") && all.remarks.contains("loans.csv") && !all.remarks.contains("jug"));
}

#[test]
fn other_sources_are_left_alone_and_other_xml_is_named() {
    let mentions = r#"{"type": "Vase", "seeAlso": {"@context": "http://iiif.io/api/presentation/3/context.json", "type": "Manifest"}}"#;
    let folder = folder(&[
        ("objects.csv", "id"),
        ("vase.json", mentions),
        ("stray.xml", &titled("Stray")),
        ("ead.xml", "<ead/>"),
    ]);
    assert_eq!((format_of(folder.path()), format_of(&folder.path().join("vase.json"))), (Ok(None), Ok(None)));
    let refusal = format_of(&folder.path().join("ead.xml")).unwrap_err().message;
    assert!(refusal.contains("<ead>") && refusal.contains("LIDO"));
}

#[test]
fn encodings_are_honoured_and_a_wrong_one_is_not_guessed() {
    let declared =
        |encoding: &str| format!("<?xml version='1.0' encoding='{encoding}'?>\r\n{}", titled("Größe&nbsp;&#x31;"));
    let latin = |text: String| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let wide = |text: String, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for file in [
        format!("\u{feff}{}", declared("ISO-8859-1")).into_bytes(),
        latin(declared("ISO-8859-1")),
        declared("UTF-16").into_bytes(),
        wide(format!("\u{feff}{}", declared("UTF-16")), u16::to_le_bytes),
        wide(declared("UTF-16BE"), u16::to_be_bytes),
    ] {
        assert_eq!(read_file("record.xml", file).titles(), ["Größe 1"]);
    }
    assert!(
        read_file("record.xml", latin(declared("UTF-8"))).failure.contains("record.xml:2: the XML is not in UTF-8")
    );
}

#[test]
fn bombs_are_refused_by_stated_limits() {
    let entities =
        "<!DOCTYPE lido [<!ENTITY a 'aaaaaaaaaa'><!ENTITY b '&a;&a;&a;&a;'><!ENTITY c SYSTEM 'secret.txt'>]>";
    for (xml, why) in [
        (format!("{entities}<lido><lidoRecID>&b;&c;</lidoRecID></lido>"), "declares entities"),
        (format!("<lido>{}", "<a>".repeat(100_000)), "more than 100 elements deep"),
        (format!("<lido>{}</lido>", "<a/>".repeat(300_000)), "more than 200000 elements"),
        (format!("<lido>{}</lido>", "a".repeat(17 << 20)), "larger than 16 MB"),
    ] {
        let failure = read_file("bomb.xml", xml).failure;
        assert!(failure.contains(why), "{failure}");
    }
    let nested = manifest("a").to_string().replace("[\"a\"]", &"[".repeat(100_000));
    assert!(read_file("deep.json", nested).failure.contains("recursion limit"));
}

#[test]
fn a_reader_stops_when_it_is_told_to() {
    let folder = folder(&[("list.xml", response(&titled("Map").repeat(500)))]);
    let mut items = 0;
    let outcome = Format::DublinCore.read(&Input::Path(folder.path().into()), &Site::default(), &mut |_| {
        items += 1;
        if items < 150 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((outcome, items), (Ok(()), 150));
}

#[test]
fn any_title_survives_being_written_as_xml() {
    let outcome = runner().run(&r#"[a-zäß漢&<>"'|]{1,8}( [0-9;#é]{1,8}){0,3}"#, |title| {
        let escaped = title.replace('&', "&amp;").replace('<', "&lt;");
        let reading = read_file("record.xml", titled(&escaped));
        prop_assert_eq!(reading.titles(), [title]);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_document_cut_off_anywhere_never_passes_for_whole() {
    let documents = [format!("<lidoWrap>{}</lidoWrap>", JUG.replace('§', "")), response(&titled("Map").repeat(3))];
    let outcome = runner().run(&any::<(Index, Index)>(), |(which, at)| {
        let whole = which.get(&documents).as_bytes();
        let reading = read_file("cut.xml", &whole[..1 + at.index(whole.len() - 1)]);
        prop_assert!(!reading.failure.is_empty());
        Ok(())
    });
    outcome.unwrap();
}
