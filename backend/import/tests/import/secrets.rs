//! Private values that a column's name alone does not give away.

use itertools::Itertools;

use crate::{Desk, counts, fields, workbooks::workbook};

fn shown(desk: &Desk) -> String {
    desk.records().iter().flat_map(fields).join(" ")
}

#[test]
fn money_and_qualified_names_start_private_but_a_face_value_does_not() {
    let desk = Desk::new();
    desk.import(
        "id;title;Wert in €;Value 2019;Vers.-Summe;Standortnummer;Aufbewahrung;Straße;Ankauf;Bid;Denomination;Gewicht\n\
         1;$5;1;2;3;R4;Keller;Ring 7;1.350,00 €;£40;$5;12\n",
    );
    assert_eq!((desk.titles().concat(), shown(&desk)), ("$5".into(), "denomination=$5 gewicht=12".into()));
}

#[test]
fn nested_values_keep_the_name_that_shows_them_to_be_private() {
    let desk = Desk::new();
    let record = r#"{"id": 1, "title": "Jug", "acquisition": {"method": "sale", "value": 4800},
        "value": {"amount": 900, "currency": "EUR"}, "height": {"value": 12, "unit": "cm"}}"#;
    desk.write("jug.json", record);
    desk.import_as("jug.json", None).unwrap();
    assert_eq!(shown(&desk), "acquisition_method=sale height=12 height_unit=cm");
}

#[test]
fn a_heading_above_the_names_counts() {
    let desk = Desk::new();
    desk.import(",,Insurance,,Making,,Price\nid,title,Amount,Reviewed,Maker,Date,\n1,Jug,48000,yes,Ames,1850,70\n");
    assert_eq!(shown(&desk), "maker=Ames date=1850");
    let desk = Desk::new();
    desk.import("Insurance list,,\nid,title,maker\n1,Jug,Ames\n");
    assert_eq!(shown(&desk), "maker=Ames", "a table's title is no group");
}

#[test]
fn sheets_and_files_of_valuations_or_donors_are_passed_over() {
    let desk = Desk::new();
    let sheets = [
        ("Valuations", "Accession No.|Amount|Date|Description\n7|99000|2019|By letter"),
        ("Objects", "Accession No.|Title\n7|Jug"),
        ("Donors", "Title|Name|Town\nMrs|Ann Lee|Ely"),
    ];
    desk.write("house/objects.xlsx", workbook(&sheets));
    desk.write("house/Leihgeber.csv", "Name;Ort\nBo Bell;Kiel\n");
    let report = desk.import_as("house", None).unwrap();
    assert_eq!((desk.titles().concat(), report.problems.len(), report.failed), ("Jug".into(), 3, 0));
    assert_eq!(counts(&desk.import_as("house/Leihgeber.csv", None).unwrap()), [1, 0, 0, 0]);
}

#[test]
fn a_private_value_cannot_slip_into_the_place_of_a_lost_cell() {
    let museum = Desk::new();
    let report = museum.import("id,title,place,insurance value\n1,Jug,Bonn,900\n2,Cup,800\n3,Pot,Ulm,700\n");
    assert_eq!((report.skipped, report.problems[0].line), (1, Some(3)));
    assert_eq!(museum.ids(), ["1", "3"]);
}
