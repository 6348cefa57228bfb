//! Tables in the encodings that spreadsheets save, and with what people write around them.

use encoding_rs::{GBK, MACINTOSH, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::{Desk, counts, widths};

fn table(titles: &[&str]) -> String {
    (1..).zip(titles).fold("id;title\r\n".to_owned(), |table, (id, title)| format!("{table}{id};{title}\r\n"))
}

#[test]
fn letters_come_back_from_older_encodings() {
    let (german, french) = (["Schüssel", "Löffel, weiß", "Käfer"], ["Théière", "Café à Nîmes", "Château"]);
    for (encoding, titles) in [
        (MACINTOSH, &german[..]),
        (MACINTOSH, &french),
        (WINDOWS_1252, &german),
        (WINDOWS_1252, &french),
        (WINDOWS_1252, &["Plate, Ø 12 cm", "Bent by 30°"]),
        (WINDOWS_1252, &["The Queen’s jug", "“Blue”—or green", "1850–1860"]),
        (WINDOWS_1250, &["Džbán s víčkem", "Malovaný talíř", "Stříbrná lžíce"]),
        (WINDOWS_1251, &["Кувшин с крышкой", "Серебряная ложка"]),
        (WINDOWS_1253, &["Αμφορέας με καπάκι", "Ασημένιο κουτάλι"]),
        (SHIFT_JIS, &["ふたつきの水差し", "銀のスプーン"]),
        (GBK, &["带盖的青花瓷壶", "银制的勺子和盘子"]),
        (UTF_8, &["Käfer"]),
    ] {
        let desk = Desk::new();
        assert_eq!(desk.import(encoding.encode(&table(titles)).0).problems, []);
        assert_eq!(desk.titles(), titles, "{}", encoding.name());
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let desk = Desk::new();
        desk.import(table(&german).encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        assert_eq!(desk.titles(), german, "UTF-16 without a mark");
    }
}

#[test]
fn letters_that_cannot_be_read_are_pointed_out_and_spoil_no_others() {
    let desk = Desk::new();
    let report = desk.import([table(&["Große Schüssel", "Löffel, weiß"]).as_bytes(), b"3;Caf\xe9\r\n"].concat());
    assert_eq!((desk.titles()[0].as_str(), report.problems[0].line), ("Große Schüssel", Some(4)));
    let from_dos = Desk::new().import(b"id;title\r\n1;Sch\x81ssel\r\n2;K\x84fer\r\n3;L\x94ffel\r\n");
    assert!(from_dos.problems[0].message.contains("CSV UTF-8"));
}

#[test]
fn excels_unicode_text_is_the_table_of_its_folder() {
    let desk = Desk::new();
    let table = "\u{feff}Inventar\t\r\nInv.-Nr.\tBezeichnung\r\n0042\tLöffel\r\n";
    desk.write("haus/inventar.txt", table.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.write("haus/read me.txt", "Dear colleague, here are the photos.\nThe title, date and maker follow.\n");
    desk.picture("haus/Fotos/0042.png", 7);
    assert_eq!(counts(&desk.import_as("haus", None).unwrap()), [1, 0, 0, 0]);
    assert_eq!((desk.titles(), widths(&desk.records()[0])), (vec!["Löffel".to_owned()], vec![7]));
}

#[test]
fn totals_and_notes_below_a_table_are_no_records() {
    let desk = Desk::new();
    let below = ";Gesamt;1.295,50 EUR\nStand: 12.03.2024;;\nPrinted on 3 May;;\n";
    let report = desk.import(format!("Inv.-Nr.;Titel;Preis\n1;Krug;5\nK 12 a;;\n{below}"));
    assert_eq!((desk.ids().join(", "), report.problems.len()), ("1, K 12 a".into(), 3));
}

#[test]
fn a_small_file_cannot_grow_without_bound() {
    let (desk, long) = (Desk::new(), "k".repeat(50_000));
    let record = |id, values| format!("{{\"id\":{id},\"title\":\"Jug\",\"{long}\":[{}1]}}\n", "1,".repeat(values));
    desk.write("pots.jsonl", record(1, 100_000) + &record(2, 1));
    assert_eq!(counts(&desk.import_as("pots.jsonl", None).unwrap()), [1, 0, 0, 1]);
    desk.write("cups.csv", format!("id,title,{long}\n1,Cup,{}\n2,Cup,a|b\n", "a|".repeat(100_001)));
    assert_eq!(counts(&desk.import_as("cups.csv", None).unwrap()), [1, 0, 0, 1]);
    assert!(desk.records().iter().all(|record| record.fields[0].name.len() <= 200));
}
