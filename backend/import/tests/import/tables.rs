//! Tables, collection folders and importing again.

use std::fs;

use collex_catalog::Scope;
use collex_import::{ImportError, Input, Options, Progress, Step, import};
use collex_protocol::FieldRole;
use proptest::prelude::*;

use crate::{Desk, counts, named, offline, seeded, widths};

#[test]
fn importing_again_changes_only_what_changed() {
    let desk = Desk::new();
    desk.picture("pots/images/a.png", 10);
    desk.picture("pots/images/b.png", 20);
    let table = "id,title,image,image_captions\n1,Jug,images/a.png|images/b.png,|Base\n2,Bowl,,\n3,Cup,images/a.png,\n";
    assert_eq!(counts(&desk.import(table)), [3, 0, 0, 0]);
    let jug = &desk.records()[0];
    assert_eq!([&jug.pictures[0].caption, &jug.pictures[1].caption], [&None, &Some("Base".to_owned())]);
    assert_eq!(counts(&desk.import(table)), [0, 0, 3, 0]);

    desk.picture("pots/images/b.png", 30);
    assert_eq!(counts(&desk.import(table.replace("Bowl", "Dish") + "4,Lid,,\n")), [1, 2, 1, 0]);
}

#[test]
fn bad_rows_and_pictures_are_reported_by_line_and_the_rest_goes_on() {
    let desk = Desk::new();
    desk.picture("elsewhere.png", 0);
    fs::write(desk.path("pots/broken.jpg"), "no picture").unwrap();
    let report = desk.import(
        "id,title,image\n1,\"Two\nlines\",\n\n,No id,\n1,Again,\n2,Lost,gone.jpg\n3,Broken,broken.jpg\n\
         4,Escaping,../elsewhere.png\n5,Vase, blue,x\n6,\"Open quote,\n7,Fine,\n8,\"Also, fine\",\nstray\n",
    );
    let expected = [
        (5, "no id"),
        (6, "already used on line 2"),
        (7, "gone.jpg"),
        (8, "broken.jpg was left out"),
        (9, "outside"),
        (10, "this row 4"),
        (11, "never closed"),
        (14, "this row 1"),
    ];
    assert_eq!(report.problems.len(), expected.len(), "{:#?}", report.problems);
    for (problem, (line, words)) in report.problems.iter().zip(expected) {
        assert!(problem.file.ends_with("records.csv") && problem.line == Some(line), "{problem}");
        assert!(problem.message.contains(words), "{problem}");
    }
    let ids: Vec<_> = desk.records().iter().map(|record| record.id.to_string()).collect();
    assert_eq!(ids, ["1", "2", "3", "4", "7", "8"]);
    assert_eq!(counts(&report), [6, 0, 0, 5]);
}

#[test]
fn quotation_marks_around_part_of_a_cell_stay() {
    let desk = Desk::new();
    assert_eq!(desk.import("id,title\n1,\"Blue\" vase\n2, \"Jug, \"\"old\"\"\" \n3,Ruler 12\"\n").problems, []);
    assert_eq!(desk.titles(), ["\"Blue\" vase", "Jug, \"old\"", "Ruler 12\""]);
}

#[test]
fn an_inch_sign_does_not_let_a_stray_quote_swallow_rows() {
    let report = Desk::new().import("id,title,note\n1,\"Open vase,x\n2,Bowl,y\n3,Ruler 12\",z\n4,Cup,w\n");
    assert_eq!((counts(&report), report.problems[0].line), ([3, 0, 0, 1], Some(2)));
}

#[test]
fn a_picture_that_has_gone_missing_is_kept_and_a_replaced_one_is_deleted() {
    let desk = Desk::new();
    let table = "id,title,image\n1,Jug,a.png\n";
    desk.picture("pots/a.png", 10);
    desk.import(table);
    let stored = desk.catalog.pictures().path(&desk.records()[0].pictures[0].hash, collex_pictures::PictureSize::Full);
    fs::remove_file(desk.path("pots/a.png")).unwrap();
    let report = desk.import(table);
    assert_eq!((counts(&report), report.problems.len(), stored.exists()), ([0, 0, 1, 0], 1, true));
    desk.picture("pots/a.png", 20);
    assert_eq!((counts(&desk.import(table)), stored.exists()), ([0, 1, 0, 0], false));
}

#[test]
fn a_table_means_the_same_however_it_was_saved() {
    let desk = Desk::new();
    desk.import("id,title,made_of\n007,\"Vase; blau\",\"glass, blue|wood\"\n8,Käfer,\n");
    assert_eq!(desk.records()[0].field("made_of").unwrap().values, ["glass, blue", "wood"]);
    let tabbed = "\u{feff}id\ttitle\tmade_of\n007\tVase; blau\tglass, blue|wood\n8\tKäfer\n";
    let variants = [
        "\u{feff}ID;Title;Made Of\r\n007;\"Vase; blau\";glass, blue|wood\r\n8;Käfer;\r\n".into(),
        "Our pots,,\n,,\nid,title,made_of\n\n 007 ,Vase; blau,\"glass, blue | wood\"\n,,\n8,Käfer,".into(),
        "sep=;\rtitle;id;madeOf;\r\"Vase; blau\";007;glass, blue|wood;\rKäfer;8;;\r".into(),
        "# Exported: today\n# By: us\nDetails,,Values\nid, title, made_of\n=\"007\", \"Vase; blau\", \"glass, blue|wood\"\n8, Ka\u{308}fer, NULL\nTotal,,2\n".into(),
        b"id;title;made_of\n007;\"Vase; blau\";glass, blue|wood\n8;K\xe4fer;\n".to_vec(),
        "id,title,made_of\n-,,(cm)\n007,Vase;\u{a0}blau,\"glass,\u{a0}blue|wood\0\"\n8,Käfer,\n".into(),
        tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ];
    for variant in variants {
        assert_eq!(counts(&desk.import(&variant)), [0, 0, 2, 0], "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn an_unusable_table_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (table, cause) in [
        (&b""[..], "is empty"),
        (b"1,Jug,1850\n2,Bowl,1900\n", ":1: this row holds values"),
        (&[0; 600], "kind of file"),
    ] {
        fs::write(desk.path("pots/records.csv"), table).unwrap();
        let message = desk.import_as("pots", None).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(desk.catalog.collections(&Scope::Everything).unwrap().is_empty());
}

#[test]
fn another_source_joins_a_collection_only_when_named() {
    let desk = Desk::new();
    desk.import("id,title,glaze\n1,Jug,tin\n");
    fs::write(desk.path("other/pots/records.csv"), "id,title\n2,Bowl\n").unwrap();
    assert!(desk.import_as("other/pots", None).unwrap_err().to_string().contains("--collection"));
    assert_eq!(desk.records().len(), 1);
    desk.import_as("other/pots", Some("pots")).unwrap();
    assert_eq!(desk.records().len(), 2);
    assert_eq!(desk.records()[0].field("glaze").unwrap().values, ["tin"]);
}

#[test]
fn one_broken_collection_does_not_stop_its_neighbours() {
    let desk = Desk::new();
    fs::write(desk.path("all/a/records.csv"), "id,title\n1,Jug\n").unwrap();
    fs::write(desk.path("all/a/collection.toml"), "title = \"A\"\ndescription = unquoted\n").unwrap();
    fs::write(desk.path("all/b/records.csv"), "id,title\n1,Bowl\n").unwrap();
    let report = desk.import_as("all", None).unwrap();
    assert_eq!((report.failed, report.tally.added, report.problems[0].line), (1, 1, Some(2)));
}

#[test]
fn cards_show_what_tells_namesakes_apart() {
    let desk = Desk::new();
    desk.import(
        "id,title,catalogue_number,accession_number,culture,date,dimensions,acquisition_date\n\
         a,Bead,1,70.1,Roman,100,4 mm,1970\nb,Bead,2,70.2,Roman,100,5 mm,1970\nc,Bead,3,70.3,Roman,200,6 mm,1970\n",
    );
    let bead = &desk.records()[0];
    assert_eq!((bead.identifier(), bead.card_fields.join(" ").as_str()), ("70.1", "dimensions date"));
    assert_eq!(bead.fields_of(FieldRole::Date).count(), 1);
}

#[test]
fn records_that_left_the_source_are_reported_and_deleted_only_when_asked_after_a_full_read() {
    let desk = Desk::new();
    desk.import("id,title\n1,Jug\n2,Bowl\n3,Cup\n");
    desk.write("more.csv", "id,title\n9,Lid\n");
    desk.import_as("more.csv", Some("pots")).unwrap();
    let report = desk.import("id,title\n1,Jug\n3,Cup\n");
    assert_eq!((report.missing.first, report.missing_records.len(), report.deleted), (vec!["pots/2".to_owned()], 1, 0));

    let deleting = Options { delete_missing: true, ..offline() };
    for damaged in ["id,title\n1,Jug\n3,\"Cup\n", "id,title\n1,Jug\n,Cup\n", "id,title\n"] {
        desk.write("pots/records.csv", damaged);
        assert_eq!(desk.import_with("pots", &deleting).unwrap().deleted, 0, "{damaged}");
    }
    desk.write("pots/records.csv", "id,title\n1,Jug\n3,Cup\n");
    assert_eq!(desk.import_with("pots", &deleting).unwrap().deleted, 1);
    assert_eq!(desk.ids(), ["1", "3", "9"]);
}

#[test]
fn a_cancelled_import_keeps_whole_batches_and_the_next_one_completes_it() {
    let desk = Desk::new();
    desk.write("many.csv", (0..3_000).fold("id,title\n".to_owned(), |table, id| table + &format!("{id},Pot\n")));
    let mut last = None;
    let mut stop = |at: Progress| last.insert(at).step != Step::Reading;
    let cancelled = import(&desk.catalog, &Input::Path(desk.path("many.csv")), &offline(), &mut stop);
    assert!(matches!(cancelled, Err(ImportError::Cancelled)));
    let last = last.unwrap();
    assert!(last.total == Some(3_000) && last.done < 3_000 && last.seconds_left().is_some(), "{last:?}");
    assert_eq!(counts(&desk.import_as("many.csv", None).unwrap()), [3_000 - last.done, 0, last.done, 0]);
}

#[test]
fn each_table_in_a_folder_is_a_collection_and_a_bad_one_does_not_stop_the_rest() {
    let desk = Desk::new();
    desk.write("all/coins.txt", "id\ttitle\n1\tPenny\n");
    desk.write("all/empty.csv", "");
    desk.write("all/maps.json", r#"[{"id": 1, "title": "Elbe"}]"#);
    desk.write("all/notes.txt", "Dear colleague");
    let report = desk.import_as("all", None).unwrap();
    assert_eq!((report.failed, desk.titles()), (1, vec!["Penny".to_owned(), "Elbe".to_owned()]));
    assert!(report.problems[0].file.ends_with("empty.csv"));

    let joined = Desk::new();
    let report = import(&joined.catalog, &Input::Path(desk.path("all")), &named("both"), &mut |_| true).unwrap();
    assert_eq!(counts(&report), [1, 0, 0, 1], "the second id 1 is a duplicate");
}

#[test]
fn a_stray_separator_never_shifts_a_value_into_another_column() {
    let report = Desk::new().import("id,title,valuation,note\n1,Jug, blue,900,\n2,Cup,50,\n,Total,950,\n");
    assert_eq!((counts(&report), report.problems[0].line), ([1, 0, 0, 1], Some(2)));
    assert_eq!(counts(&Desk::new().import("id,title\n1,Jug,\n2,Cup,\n")), [2, 0, 0, 0]);
}

#[test]
fn a_label_stands_for_the_place_of_an_upload() {
    let desk = Desk::new();
    let options = Options { label: Some("an upload".into()), ..offline() };
    desk.write("first/pots.csv", "id,title\n1,Jug\n2,Bowl\n");
    desk.write("second/pots.csv", "id,title\n1,Jug\n,Cup\n");
    desk.import_with("first", &options).unwrap();
    let report = desk.import_with("second", &options).unwrap();
    assert_eq!((counts(&report), report.missing.count), ([0, 0, 1, 1], 1));
    assert_eq!(report.problems[0].file, "an upload/pots.csv");
}

#[test]
fn pictures_of_one_name_are_told_apart_by_their_folders() {
    let desk = Desk::new();
    (1..=4).for_each(|number| desk.picture(&format!("pots/fotos/{number}/front.png"), number));
    let report = desk.import(
        "id,title,image\na,Jug,D:/Haus/Fotos/1/Front.png\nb,Cup,2/front.tif\nc,Lid,fotos/3/front.png\nd,Pan,front.png\n",
    );
    assert_eq!(desk.records().iter().map(widths).collect::<Vec<_>>(), [vec![1], vec![2], vec![3], vec![]]);
    assert_eq!(report.unmatched_pictures.first, ["fotos/4/front.png"]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_cells_that_a_spreadsheet_writes_come_back(
        notes in prop::collection::vec("[aä花\"][a ,;\t\n\"'=花]{0,8}[a\"]", 1..6),
        separator in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut table = csv::WriterBuilder::new().delimiter(separator).from_writer(vec![]);
        table.write_record(["id", "title", "note"]).unwrap();
        for (id, note) in notes.iter().enumerate() {
            table.write_record([&id.to_string(), "Pot", note]).unwrap();
        }
        let desk = Desk::new();
        prop_assert_eq!(desk.import(table.into_inner().unwrap()).problems, vec![]);
        prop_assert_eq!(desk.records().iter().map(|record| record.fields[0].text()).collect::<Vec<_>>(), notes);
    }

    #[test]
    fn every_row_of_a_mangled_table_is_imported_or_reported(rows in "[ab1,\"\n ä]{0,60}") {
        let report = Desk::new().import(format!("id,title\n{rows}\nlast,One\n"));
        prop_assert!(report.skipped <= report.problems.len() as u64);
        prop_assert!(report.tally.added >= 1);
    }
}
