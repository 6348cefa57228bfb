//! What columns are taken for, and the ids of rows that have none.

use collex_catalog::Scope;
use collex_import::{ColumnRole, Options};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{Desk, counts, fields, offline, seeded};

fn roles(table: &str) -> String {
    let desk = Desk::new();
    desk.write("table.csv", table);
    let roles = desk.preview("table.csv").columns.iter().map(|column| column.role).join(" ");
    assert!(desk.catalog.collections(&Scope::Curator).unwrap().is_empty(), "a preview writes nothing");
    roles
}

fn correcting(column: &str, role: ColumnRole) -> Options {
    Options { columns: [(column.to_owned(), role)].into(), ..offline() }
}

#[test]
fn usual_names_are_recognised_in_english_and_german() {
    for (table, expected) in [
        (
            "Inv.-Nr.;Bezeichnung;Künstler/in;Datierung;Bilddatei;Bildrechte;Permalink;Erwerbungsjahr\n\
             007;Krug;Ames;um 1850;a.jpg;CC0;https://m.example/7;1950",
            "id title maker date pictures rights link other",
        ),
        (
            "Object ID,Accession Number,Object Name,Title,Artist Display Name,Artist Role,Object Date,Primary Image\n\
             5,1987.12,Jug,Blue jug,Ames,Potter,1850,https://m.example/5",
            "id catalogue_number other title maker other date pictures",
        ),
        ("personid,ulanid,displayname,lastname\n1,50,Ada Ames,Ames\n2,51,Bo Bell,Bell", "id other title other"),
        (
            "authors,plant,thumbnail,image\nAmes,Pear,https://m.example/1/t,https://m.example/1\n\
             Ames,Plum,https://m.example/2/t,https://m.example/2",
            "maker title link pictures",
        ),
        (
            "artist_id,title,subject_count,geodetic_datum\n1,Jug,2,WGS 84\n2,Cup,3,WGS 84",
            "identifier title other other",
        ),
        ("title\nVase, blue\nJug", "title"),
    ] {
        assert_eq!(roles(table), expected, "{table}");
    }
}

#[test]
fn columns_that_look_confidential_start_private() {
    let private = "Insurance Value,Valuation,Purchase price,Estimated value (EUR),Storage location,Current Location,Shelf,\
        Donor address,E-Mail,Phone,Versicherungswert,Schätzwert,Ankaufspreis,Standort,Lagerort,Anschrift des Stifters,\
        Telefon,Interne Bemerkung,Wert in €,Standortnummer,Aufbewahrung,Vers.-Summe,Straße";
    let public = "place,provenance,Provenienz,location,Fundort,Herstellungsort,face value,Nennwert,credit line,donor,\
        shelfmark,web address,magazine,costume,locality,Bewertung,mobile type,box lid";
    let (desk, names) = (Desk::new(), format!("{private},{public}"));
    desk.write("table.csv", format!("id,title,{names}\n1,Jug{}", ",Paris".repeat(names.split(',').count())));
    let columns = desk.preview("table.csv").columns;
    let marked = names.split(',').zip(&columns[2..]).filter(|(_, column)| column.private);
    assert_eq!(marked.map(|(name, _)| name).join(","), private);

    desk.write("values.csv", "id,title,location,who,sum\n1,Jug,\"Store 2, shelf 4\",ada@m.example,900 €");
    let report = desk.import_as("values.csv", None).unwrap();
    assert_eq!(report.private, ["values/location", "values/who", "values/sum"]);
    assert!(desk.records()[0].fields.is_empty());
    assert_eq!(desk.records_in(&Scope::Curator)[0].fields.len(), 3);
}

#[test]
fn a_private_column_never_becomes_the_title_the_id_or_a_card_field() {
    let desk = Desk::new();
    desk.write("pots.csv", "Inventory No,Name,Standort,Glaze\nA1,Ada Ames,Depot Nord,tin\nA2,Bo Bell,Depot Süd,lead\n");
    let hiding = Options { private: [("Name".into(), true), ("Inventory No".into(), true)].into(), ..offline() };
    desk.import_with("pots.csv", &hiding).unwrap();
    assert_eq!(counts(&desk.import_as("pots.csv", None).unwrap()), [0, 0, 2, 0], "the marks last");
    let seen = format!("{:?}{:?}", desk.records(), desk.catalog.collections(&Scope::Everything).unwrap());
    assert!(!["Ames", "A1", "Depot", "standort"].iter().any(|secret| seen.contains(secret)), "{seen}");

    let refused = desk.import_with("pots.csv", &correcting("Standort", ColumnRole::Title)).unwrap_err();
    assert!(refused.to_string().contains("is private"));
    let misspelt = Options { private: [("Glace".into(), true)].into(), ..offline() };
    assert!(desk.import_with("pots.csv", &misspelt).unwrap_err().to_string().contains("no column \"Glace\""));

    desk.import_with("pots.csv", &Options { private: [("standort".into(), false)].into(), ..offline() }).unwrap();
    desk.import_as("pots.csv", None).unwrap();
    assert!(format!("{:?}", desk.records()).contains("Depot Nord"));
}

#[test]
fn corrections_are_remembered() {
    let desk = Desk::new();
    desk.write("pots.csv", "id,title,Kurz Text,Wer\n1,x,Jug,Ames\n");
    desk.import_with("pots.csv", &correcting("Kurz Text", ColumnRole::Title)).unwrap();
    desk.import_with("pots.csv", &correcting("wer", "maker".parse().unwrap())).unwrap();
    assert_eq!(counts(&desk.import_as("pots.csv", None).unwrap()), [0, 0, 1, 0]);
    let jug = &desk.records()[0];
    assert_eq!((jug.title.as_str(), fields(jug).join(" ")), ("Jug", "title=x wer=Ames".into()));
    assert_eq!(jug.field("wer").unwrap().role, collex_protocol::FieldRole::Maker);
}

#[test]
fn a_catalogue_number_serves_as_the_id_with_its_faults_reported() {
    let desk = Desk::new();
    desk.write("pots.csv", "Inventarnummer;Titel\n007;Krug\n008;Napf\n007;Kanne\n;Scherbe\n009;Tasse\n");
    let report = desk.import_as("pots.csv", None).unwrap();
    assert_eq!((counts(&report), report.problems[0].line), ([4, 0, 0, 1], Some(4)));
    assert_eq!((desk.ids()[0].as_str(), desk.titles().join(" ")), ("007", "Krug Napf Scherbe Tasse".into()));
}

#[test]
fn made_ids_survive_edits_and_new_columns_and_keep_identical_rows() {
    let desk = Desk::new();
    let report = desk.import("title,maker,note\nJug,Ames,chipped\nBead,,blue\nBead,,red\nBead,,red\n");
    assert_eq!((counts(&report), report.problems[0].line), ([4, 0, 0, 0], Some(5)));
    let report = desk.import("id,maker,title,note\n1,,Bead,red\n2,Ames,Jug,mended\n3,,Bead,red\n4,,Bead,blue\n");
    assert_eq!((report.tally.added, report.missing.count), (0, 0));
}

#[test]
fn day_counts_and_rounded_numbers_are_pointed_out() {
    let report = Desk::new().import("id,title,date\n1.2E+11,Jug,14246\n");
    assert!(report.problems[0].message.contains("rounded") && report.problems[1].message.contains("day counts"));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn made_ids_survive_any_order(
        (rows, shuffled) in prop::collection::vec("(Jug|Cup),(Ames|),(a|b|)", 1..9)
            .prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
    ) {
        let desk = Desk::new();
        let count = rows.len() as u64;
        prop_assert_eq!(counts(&desk.import(format!("title,maker,note\n{}", rows.join("\n")))), [count, 0, 0, 0]);
        prop_assert_eq!(counts(&desk.import(format!("title,maker,note\n{}", shuffled.join("\n")))), [0, 0, count, 0]);
    }
}
