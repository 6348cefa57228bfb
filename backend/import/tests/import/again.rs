//! What a newer export must not cost: pictures, marks, and the way its columns are read.

use std::fs;

use collex_catalog::Scope;
use collex_import::{ColumnRole, Options};
use collex_protocol::{Correction, RecordRef};

use crate::{Desk, counts, fields, named, offline, widths};

#[test]
fn new_photos_sent_without_the_old_ones_strip_no_record() {
    let by_name = "id,title\n1,Jug\n2,Cup\n";
    let (first, second) = ("id,title,image\n1,Jug,1.png\n2,Cup,\n", "id,title,image\n1,Jug,1.png|2.png\n2,Cup,\n");
    for (first, second, expected) in [(by_name, by_name, [&[1][..], &[2]]), (first, second, [&[1, 2], &[]])] {
        let desk = Desk::new();
        desk.picture("pots/1.png", 1);
        desk.import(first);
        fs::remove_file(desk.path("pots/1.png")).unwrap();
        desk.picture("pots/2.png", 2);
        desk.import(second);
        assert_eq!(desk.records().iter().map(widths).collect::<Vec<_>>(), expected);
        assert_eq!(counts(&desk.import(second)), [0, 0, 2, 0]);
    }
}

#[test]
fn an_export_under_a_new_name_is_read_as_before_and_answers_for_what_is_missing() {
    let desk = Desk::new();
    desk.write("may.csv", "key,title,kurz\na,x,Jug\nb,x,Cup\nc,x,Lid\n");
    let columns = [("key".to_owned(), ColumnRole::Id), ("kurz".to_owned(), ColumnRole::Title)].into();
    desk.import_with("may.csv", &Options { columns, ..named("pots") }).unwrap();
    desk.write("one.csv", "key,title,kurz\na,y,Jug\n");
    let report = desk.import_with("one.csv", &Options { delete_missing: true, ..named("pots") }).unwrap();
    assert_eq!((counts(&report), report.deleted), ([0, 1, 0, 0], 0), "a few rows are not the whole export");

    desk.import_as("may.csv", Some("pots")).unwrap();
    desk.write("june.csv", "key,title,kurz\na,x,Jug\nb,x,Cup\n");
    let report = desk.import_as("june.csv", Some("pots")).unwrap();
    assert_eq!((counts(&report), report.missing.first), ([0, 0, 2, 0], vec!["pots/c".to_owned()]));
    assert_eq!(desk.import_with("june.csv", &Options { delete_missing: true, ..named("pots") }).unwrap().deleted, 1);
}

#[test]
fn a_hidden_row_without_an_id_stays_hidden_as_namesakes_come_and_go() {
    let (red, blue, green) = ("Bead,red\n", "Bead,blue\n", "Bead,green\n");
    for rows in
        [[&[red][..], &[blue, red], &[green, red, blue], &[red]], [&[red, blue], &[red], &[red, green], &[blue, red]]]
    {
        let desk = Desk::new();
        let import = |rows: &[&str]| desk.import(format!("title,colour\n{}", rows.concat()));
        import(rows[0]);
        let first = desk.records().remove(0);
        let key = desk.catalog.record_key(&Scope::Curator, &RecordRef { collection: first.collection, id: first.id });
        desk.catalog.correct(&[(key.unwrap().unwrap(), Correction { hidden: true, ..Correction::default() })]).unwrap();
        for later in &rows[1..] {
            assert_eq!(import(later).tally.updated, 0, "{later:?}");
            assert!(desk.records().iter().all(|bead| fields(bead) != ["colour=red"]), "{later:?}");
        }
        assert_eq!(desk.records().len(), 2);
    }
}

#[test]
fn a_private_column_that_is_renamed_stays_private() {
    let desk = Desk::new();
    desk.write("pots/records.csv", "id,title,notes,glaze\n1,Jug,stolen?,tin\n");
    desk.import_with("pots", &Options { private: [("notes".into(), true)].into(), ..offline() }).unwrap();
    let report = desk.import("id,title,remarks,glaze\n1,Jug,stolen?,tin\n");
    assert!(report.problems[0].message.contains("\"notes\" renamed"));
    desk.import("id,title,remarks,glaze,rim\n1,Jug,stolen?,tin,gilt\n");
    assert_eq!(fields(&desk.records()[0]), ["glaze=tin", "rim=gilt"]);
}
