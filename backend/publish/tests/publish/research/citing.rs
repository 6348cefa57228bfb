//! A citation says what the catalogue says, and no more.

use collex_protocol::FieldRole::{CatalogueNumber, Date, Link, Maker, Other};
use collex_publish::{Citation, Dating, Name};
use serde_json::{Value, json};

use super::*;

fn cited(fields: &[(&str, FieldRole, &str)]) -> Citation {
    Citation::of(&record("1", "Jug", fields), &Museum, TODAY)
}

#[test]
fn a_name_is_split_only_where_the_catalogue_has_a_persons_heading() {
    for (heading, family, given) in [
        ("Parks, Gordon, 1912-2006, photographer", "Parks", "Gordon"),
        ("Arnold, Mary Daisy, ca. 1873-1955", "Arnold", "Mary Daisy"),
        ("Mayo, Katherine A.", "Mayo", "Katherine A."),
        ("Strange, M.", "Strange", "M."),
    ] {
        let person = Name::Person { family: family.into(), given: given.into() };
        assert_eq!(cited(&[("maker", Maker, heading)]).makers, [person]);
    }
    for whole in [
        "Vincent van Gogh",
        "Wang Hui",
        "Porter & Coates",
        "Chapman and Hall",
        "Smith, Elder & Co., 1816-1917",
        "Nestlé, S. A.",
        "Washington, D.C.",
        "Meissen, Germany",
        "NASA/ESA, the Hubble Heritage Team",
        "King, Martin L., Jr.",
        "Rubens, Peter P., workshop of",
        "Rembrandt (Dutch; 1606–1669)",
    ] {
        assert_eq!(cited(&[("maker", Maker, whole)]).makers, [Name::Whole(whole.into())]);
    }
    assert_eq!(
        cited(&[("maker", Maker, "Currier; Ives;")]).makers,
        ["Currier", "Ives"].map(|it| Name::Whole(it.into()))
    );
}

#[test]
fn a_doubt_in_a_field_of_its_own_stays_with_the_maker() {
    let with = |name, text| cited(&[("artist", Maker, "Mayo, Katherine A."), (name, Other, text)]).description();
    assert_eq!(with("artist_role", "attributed to"), "Mayo, Katherine A. (attributed to). Jug. Jugs, 1.");
    assert_eq!(with("artist_prefix", "After"), "Mayo, Katherine A. (After). Jug. Jugs, 1.");
    assert_eq!(with("artist_role", "artist"), "Mayo, Katherine A. Jug. Jugs, 1.");
    assert_eq!(with("attribution_text", "Photo by the Print Department"), "Mayo, Katherine A. Jug. Jugs, 1.");
}

#[test]
fn a_doubtful_date_gives_no_year() {
    let dating = |fields: &[(&str, FieldRole, &str)]| cited(fields).dating;
    assert_eq!(dating(&[("date", Date, "1890")]), Some(Dating::Year(1890)));
    assert_eq!(dating(&[("date", Date, "2027-01-02")]), Some(Dating::Day(TODAY)));
    assert_eq!(dating(&[]), None);
    for doubtful in ["ca. 1890", "1890?", "1890s", "1832 - 1836", "525–480 B.C.", "-500", "+890", "9999", "1890-02-30"]
    {
        assert_eq!(dating(&[("date", Date, doubtful)]), Some(Dating::Written(doubtful.into())));
    }
    let written = |text: &str| Some(Dating::Written(text.into()));
    assert_eq!(dating(&[("year", Date, "1800"), ("date_text", Date, "c.1800")]), written("c.1800"));
    assert_eq!(dating(&[("from_year", Date, "1800"), ("to_year", Date, "1850")]), written("1800; 1850"));
    assert_eq!(dating(&[("year", Date, "1850"), ("period", Date, "19th century")]), Some(Dating::Year(1850)));
}

#[test]
fn each_format_cites_a_record_in_its_own_way() {
    let fields = [
        ("maker", Maker, "Porter & Coates; Mayo, Katherine A."),
        ("date", Date, "ca. 1890"),
        ("institution", Other, "Town Museum"),
        ("number", CatalogueNumber, "1-2"),
        ("image_url", Link, "https://source.example/1.jpg"),
        ("url", Link, "https://source.example/1"),
    ];
    let jugs = [record("1", "100% Jug?", &fields)];
    assert_eq!(
        Citation::of(&jugs[0], &Museum, TODAY).text(&Museum),
        "Porter & Coates; Mayo, Katherine A. 100% Jug? ca. 1890. Town Museum, Jugs, 1-2. \
         https://museum.example/chat/records/31 (cite-accessed 2027-01-02). source: https://source.example/1"
    );
    let file = |format| exported(format, &jugs, "Mine", Some("CC0"));
    let bibtex = r"% Mine

@misc{jugs-1,
  author = {{Porter \& Coates} and Mayo, Katherine A.},
  title = {{100\% Jug?}},
  note = {field-date: ca. 1890},
  howpublished = {Town Museum, Jugs, 1-2},
  url = {https://museum.example/chat/records/31},
  urldate = {2027-01-02},
  source = {https://source.example/1},
  copyright = {CC0},
  annote = {Mine},
}
";
    assert_eq!(file(ExportFormat::Bibtex), bibtex);
    let ris = file(ExportFormat::Ris);
    assert!(
        ris.contains("AU  - Porter & Coates,\r\nAU  - Mayo, Katherine A.\r\nN1  - field-date: ca. 1890\r\n"),
        "{ris}"
    );
    let csl: Value = serde_json::from_str(&file(ExportFormat::Csl)).unwrap();
    assert_eq!(
        csl[0]["author"],
        json!([{ "literal": "Porter & Coates" }, { "family": "Mayo", "given": "Katherine A." }])
    );
    assert_eq!(csl[0]["issued"], json!({ "literal": "ca. 1890" }));
}

#[test]
fn bibtex_keys_differ_even_where_ids_have_the_same_letters() {
    let records = ["a/1", "A-1", "花", "瓶"].map(|id| record(id, "Jug", &[]));
    let file = exported(ExportFormat::Bibtex, &records, "", None);
    let keys: Vec<_> = file.lines().filter_map(|line| line.strip_prefix("@misc{")).collect();
    assert_eq!(keys, ["jugs-a-1,", "jugs-A-1:2,", "jugs,", "jugs:2,"]);
}
