use collex_import::reading::Input;
use collex_protocol::FieldRole;

use crate::{Reading, Site, folder, read};

const TABS: &str = r#"fieldsTerminatedBy="\t" fieldsEnclosedBy="" ignoreHeaderLines="1""#;

/// The id is the first column, and the terms follow in order.
fn table(element: &str, row_type: &str, dialect: &str, file: &str, terms: &str) -> String {
    let field = |(term, at)| format!("<field index='{at}' term='http://rs.tdwg.org/dwc/terms/{term}'/>");
    let fields: String = terms.split(' ').zip(1..).map(field).collect();
    let id = if element == "core" { "id" } else { "coreid" };
    format!(
        "<{element} rowType='http://{row_type}' {dialect}><files><location>{file}</location></files><{id} index='0'/>{fields}</{element}>"
    )
}

fn archive(tables: &[String]) -> String {
    format!("<archive xmlns='http://rs.tdwg.org/dwc/text/'>{}</archive>", tables.concat())
}

fn core(dialect: &str, file: &str, terms: &str) -> String {
    table("core", "rs.tdwg.org/dwc/terms/Occurrence", dialect, file, terms)
}

#[test]
fn the_descriptor_rules_with_its_defaults_and_constants() {
    let terms =
        "scientificName catalogNumber recordedBy year month dateIdentified geodeticDatum dynamicProperties country";
    let described = core("encoding='ISO-8859-1'", "rows.txt", terms)
        .replace("index='9'", "index='9' default='Chile'")
        .replace("</core>", "<field term='http://purl.org/dc/terms/license' default='CC0'/></core>");
    let rows = b"01,\"Poa annua L., 1753\",007,M\xfcller Expedition | Field class,1911,6,1990,WGS84,\"{\"\"hostPlant\"\":\"\"none\"\"}\",\r\n\r\n02,Poa alpina,,,,,,,,Peru\r\n";
    let eml = "<eml><dataset><title>Grasses</title><abstract><para>Dried.</para></abstract>
        <contact><organizationName>Herbarium</organizationName></contact></dataset></eml>";
    let folder =
        folder(&[("meta.xml", archive(&[described]).as_bytes()), ("rows.txt", rows), ("eml.xml", eml.as_bytes())]);
    let grasses = read(folder.path());
    assert_eq!((grasses.ids(), grasses.titles()), (vec!["01", "02"], vec!["Poa annua L., 1753", "Poa alpina"]));
    assert_eq!(grasses.with_role(0, FieldRole::CatalogueNumber), ["007"]);
    assert_eq!(grasses.with_role(0, FieldRole::Maker), ["Müller Expedition", "Field class"]);
    assert_eq!(grasses.with_role(0, FieldRole::Date), ["1911-06"]);
    assert_eq!([0, 1].map(|at| grasses.with_role(at, FieldRole::Place)), [["Chile"], ["Peru"]]);
    assert_eq!((grasses.values(0, "host_plant"), grasses.with_role(1, FieldRole::Rights)), (vec!["none"], vec!["CC0"]));
    let about = &grasses.collections[0];
    assert_eq!(
        (about.texts[""].title.as_deref(), about.texts[""].description.as_deref()),
        (Some("Grasses"), Some("Dried."))
    );
    assert_eq!(about.contacts, ["Herbarium"]);
}

#[test]
fn extensions_join_in_any_order_and_each_kind_of_media_has_its_own_term_for_the_file() {
    let extension = |row_type, file, terms| table("extension", row_type, TABS, file, terms);
    let described = archive(&[
        core(TABS, "core.txt", "scientificName locality"),
        extension("rs.gbif.org/terms/1.0/Multimedia", "gbif.txt", "identifier references type license"),
        extension("rs.tdwg.org/ac/terms/Multimedia", "https://data.example/ac.txt", "identifier accessURI caption"),
        extension("rs.gbif.org/terms/1.0/VernacularName", "names.txt", "vernacularName"),
        extension(
            "rs.tdwg.org/dwc/terms/MeasurementOrFact",
            "facts.txt",
            "measurementType measurementValue measurementUnit",
        ),
        extension("rs.tdwg.org/dwc/terms/Identification", "earlier.txt", "scientificName identifiedBy"),
    ]);
    let folder = folder(&[
        ("meta.xml", &*described),
        ("core.txt", "id\tlocality\tname\n1\tApis\t\"Old\" mill, 5\" deep\n2\tBombus\t\n"),
        (
            "gbif.txt",
            "-\n2\thttps://m.example/b\thttps://m.example/page\tStillImage\tCC0\n1\thttps://m.example/buzz\t\tSound\n2\tpix/c.jpg\n9\tlost.jpg\n",
        ),
        ("names.txt", "-\n1\thoney bee\n"),
        ("facts.txt", "-\n1\tWing length\t9\tmm\n"),
        ("earlier.txt", "-\n2\tApis\tField class\n"),
    ]);
    let site =
        Site::default().with("https://data.example/ac.txt", "-\n1\turn:uuid:1\thttps://m.example/a\tFrom above\n");
    let bees = Reading::of(Input::Path(folder.path().into()), &site);
    assert_eq!((bees.titles(), bees.values(0, "locality")), (vec!["Apis", "Bombus"], vec!["\"Old\" mill, 5\" deep"]));
    assert_eq!(
        (bees.pictures(0), bees.pictures(1)),
        (vec!["https://m.example/a"], vec!["https://m.example/b", "pix/c.jpg"])
    );
    assert_eq!(
        (bees.values(0, "other_media"), bees.values(1, "picture_rights")),
        (vec!["https://m.example/buzz"], vec!["CC0"])
    );
    assert_eq!((bees.values(0, "common_name"), bees.with_role(0, FieldRole::Size)), (vec!["honey bee"], vec!["9 mm"]));
    assert_eq!(bees.values(1, "identification"), ["Scientific name: Apis; Identified by: Field class"]);
    assert!(bees.remarks.contains("could not be joined to a row of its core: 1"), "{}", bees.remarks);
}

#[test]
fn a_table_outside_the_archive_is_not_read() {
    let folder = folder(&[("secret.txt", "1,Secret")]);
    let secret = folder.path().join("secret.txt").display().to_string();
    std::fs::create_dir(folder.path().join("archive")).unwrap();
    for location in ["../secret.txt", &secret] {
        std::fs::write(folder.path().join("archive/meta.xml"), archive(&[core("", location, "scientificName")]))
            .unwrap();
        let reading = read(&folder.path().join("archive"));
        assert!(reading.records.is_empty() && reading.failure.contains("not in the archive"));
    }
}

#[test]
fn a_row_in_the_wrong_encoding_is_reported_and_not_garbled() {
    let described = archive(&[core("", "rows.txt", "scientificName")]);
    let rows = read(folder(&[("meta.xml", described.as_bytes()), ("rows.txt", b"1,Apis\n2,M\xfccke\n")]).path());
    assert_eq!(rows.titles(), ["Apis"]);
    assert!(rows.skipped.contains("rows.txt:2: this row is not in UTF-8"), "{}", rows.skipped);
}

#[test]
fn a_row_that_repeats_an_id_is_kept_and_reported() {
    let described = archive(&[core("", "rows.txt", "scientificName")]);
    let rows = read(folder(&[("meta.xml", &*described), ("rows.txt", "t1,Apis\nt1,Apicula\n")]).path());
    assert_eq!((rows.ids(), rows.titles()), (vec!["t1", "t1-2"], vec!["Apis", "Apicula"]));
    assert!(rows.remarks.contains("an earlier row has the id \"t1\""), "{}", rows.remarks);
}
