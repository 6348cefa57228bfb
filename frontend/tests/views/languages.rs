//! The ten languages: their files, plurals and numbers, and catalogue values in them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use collex_frontend::{Locale, Site};
use collex_protocol::*;

use crate::{record, slot_on, turn};

/// All of its files, end to end.
fn file(locale: Locale) -> String {
    let folder = format!("{}/locales/{}", env!("CARGO_MANIFEST_DIR"), locale.tag());
    let files = fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let is_marked = |file: &str| locale == Locale::English || file.is_empty() || file.starts_with("# Model-translated");
    files.inspect(|file| assert!(is_marked(file), "{locale:?}: {file}")).collect()
}

/// The variables of each message. `$count` is left out, since only a language with plurals needs it.
fn variables(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" = ").unwrap().0;
        }
        let named = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(id).or_default().extend(named.filter(|name| *name != "count"));
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = file(Locale::English);
    let english = variables(&english);
    for locale in Locale::ALL.into_iter().skip(1) {
        let file = file(locale);
        let messages = variables(&file);
        for id in english.keys().chain(messages.keys()) {
            assert_eq!(messages.get(id), english.get(id), "{id} in {locale:?}");
        }
        assert_ne!(locale.text("start-title"), Locale::English.text("start-title"));
    }
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    use Locale::*;
    for (locale, count, expected) in [
        (English, 1, "1 record"),
        (English, 1_234_567, "1,234,567 records"),
        (German, 64_469, "64.469 Objekte"),
        (French, 0, "0 notice"),
        (French, 2_000_000, "2\u{202f}000\u{202f}000 notices"),
        (Spanish, 1234, "1234 registros"),
        (Spanish, 12_345, "12.345 registros"),
        (Portuguese, 1234, "1.234 registros"),
        (Russian, 21, "21 запись"),
        (Russian, 1003, "1\u{a0}003 записи"),
        (Russian, 11, "11 записей"),
        (Chinese, 1000, "1,000 条记录"),
        (Korean, 1, "기록 1건"),
        (Indonesian, 64_469, "64.469 catatan"),
        (Bengali, 1_234_567, "১২,৩৪,৫৬৭টি রেকর্ড"),
    ] {
        assert_eq!(locale.counted("records", count), expected);
    }
}

#[test]
fn the_browsers_wishes_choose_the_language() {
    for (accepted, expected) in [
        ("it-CH, de-AT;q=0.8, en;q=0.5", Locale::German),
        ("pt-BR,pt;q=0.9", Locale::Portuguese),
        ("zh-Hans-CN", Locale::Chinese),
        ("en;q=0.2, ko", Locale::Korean),
        ("fr;q=0, ja", Locale::English),
        ("ja", Locale::English),
        ("", Locale::English),
    ] {
        assert_eq!(Locale::negotiate(accepted), expected, "{accepted}");
    }
}

#[test]
fn catalogue_values_are_in_the_readers_language_where_the_source_has_it() {
    let mut ram = record("Ram", "Amber, carved");
    let translation = RecordTranslation {
        title: Some("Widder".into()),
        values: [("note".into(), vec!["Bernstein, geschnitzt".into()])].into(),
        labels: [("note".into(), "Anmerkung".into())].into(),
        ..RecordTranslation::default()
    };
    ram.translations.insert("de-AT".into(), translation);
    let (record, name) = (ram.reference(), String::from("note"));
    let turn = turn(vec![
        Part::Record { record: record.clone() },
        Part::Field { record: record.clone(), name: name.clone() },
        Part::Quote { record, name, text: "carved".into() },
    ]);
    for (locale, expected) in [
        (Locale::German, ["Widder", "Bernstein, geschnitzt", "Anmerkung"]),
        (Locale::French, ["Ram", "Amber, carved", "Note"]),
    ] {
        let shown = |name| slot_on(&Site { locale, ..Site::default() }, name, &turn, std::slice::from_ref(&ram));
        for text in expected {
            assert!(shown("answer").contains(text) && shown("cards").contains(text), "{text} in {locale:?}");
        }
        assert!(shown("answer").contains(">carved</q>"), "a quotation stays as it was cut");
    }
}
