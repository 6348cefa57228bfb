use std::{fs, path::PathBuf};

use collex_catalog::{Catalog, Scope};
use collex_import::{ImportError, Options, Origin, Report, import};
use collex_protocol::{FieldRole, Record};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tempfile::TempDir;

struct Desk {
    folder: TempDir,
    catalog: Catalog,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { catalog: Catalog::open(&folder.path().join("data")).unwrap(), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn picture(&self, name: &str, shade: u8) {
        image::RgbImage::from_pixel(6, 4, image::Rgb([shade; 3])).save(self.path(name)).unwrap();
    }

    fn import_as(&self, source: &str, name: Option<&str>) -> Result<Report, ImportError> {
        let options = Options { collection: name.map(|name| name.parse().unwrap()), no_fetch: false };
        import(&self.catalog, &self.path(source), Origin::Path, &options, &mut |_| true)
    }

    fn import(&self, table: impl AsRef<[u8]>) -> Report {
        fs::write(self.path("pots/records.csv"), table).unwrap();
        self.import_as("pots", None).unwrap()
    }

    fn records(&self) -> Vec<Record> {
        let listing = self.catalog.listing(&Scope::Everything).unwrap();
        listing.iter().flat_map(|listed| self.catalog.page(&Scope::Everything, listed.key, 0, 100).unwrap()).collect()
    }
}

fn counts(report: &Report) -> [u64; 4] {
    [report.tally.added, report.tally.updated, report.tally.unchanged, report.skipped]
}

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
        (8, "not a JPEG"),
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
        tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ];
    for variant in variants {
        assert_eq!(counts(&desk.import(&variant)), [0, 0, 2, 0], "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn an_unusable_table_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (table, cause) in [(&b"id,title\n1,K\xe4fer\n"[..], ":2: this is not UTF-8"), (b"name\nJug\n", "\"id\" column")]
    {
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

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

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
        prop_assert_eq!(report.skipped, report.problems.len() as u64);
        prop_assert!(report.tally.added >= 1);
    }
}
