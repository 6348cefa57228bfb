use collex_protocol::FieldRole;

use crate::{Site, lido::JUG, read_file};

const BASE: &str = "https://archive.example/oai";
const FIRST: &str = "https://archive.example/oai?verb=ListRecords&metadataPrefix=oai_dc";
const SECOND: &str = "https://archive.example/oai?verb=ListRecords&resumptionToken=a%20b%2Bc%26d";
const TOKEN: &str = "<resumptionToken completeListSize='3'>\n a b+c&amp;d </resumptionToken>";

pub fn response(body: &str) -> String {
    format!(
        "<OAI-PMH xmlns='http://www.openarchives.org/OAI/2.0/'><responseDate>2020-01-01</responseDate>{body}</OAI-PMH>"
    )
}

pub fn record(id: &str, terms: &str) -> String {
    format!(
        "<record><header><identifier>{id}</identifier></header><metadata>\
         <o:dc xmlns:o='urn:o' xmlns='http://purl.org/dc/elements/1.1/' xmlns:t='http://purl.org/dc/terms/' xmlns:e='urn:e'>\
         {terms}</o:dc></metadata></record>"
    )
}

fn list(ids: &[&str], end: &str) -> String {
    let records: String = ids.iter().map(|id| record(id, "<title>Map</title>")).collect();
    response(&format!("<ListRecords>{records}{end}</ListRecords>"))
}

fn error(code: &str) -> String {
    response(&format!("<error code='{code}'>Sorry</error>"))
}

fn repository() -> Site {
    let identity =
        "<Identify><repositoryName>Town archive</repositoryName><deletedRecord>no</deletedRecord></Identify>";
    Site::default().with(BASE, error("badVerb")).with(&format!("{BASE}?verb=Identify"), response(identity))
}

#[test]
fn qualified_terms_get_their_roles() {
    let terms = "<t:title xml:lang='en'>Harbour</t:title><title xml:lang='de'>Hafen</title><t:alternative>Port</t:alternative>
        <date>2019-03-01T10:11:12Z</date><t:created>1902</t:created><creator>Studio, North; Studio, South;</creator>
        <subject>Ships; Cranes</subject><t:spatial>Kiel</t:spatial><t:extent>9 x 12 cm</t:extent><type>Image</type>
        <format>application/pdf https://archive.example/1.pdf</format>
        <description>&lt;p&gt;Seen from the &lt;b&gt;pier&lt;/b&gt;&lt;/p&gt;</description><identifier>F 0012</identifier>
        <identifier>https://archive.example/item/1</identifier><identifier>https://archive.example/1.JPG?v=2</identifier>
        <e:preview>https://archive.example/small/1</e:preview><t:license>CC0</t:license><t:audience>All</t:audience>";
    let photo = read_file("record.xml", record("oai:a:1", terms));
    assert_eq!(
        (photo.ids(), photo.titles(), photo.translated(0, "de", None)),
        (vec!["oai:a:1"], vec!["Harbour"], vec!["Hafen"])
    );
    assert_eq!(photo.pictures(0), ["https://archive.example/1.JPG?v=2"]);
    for (role, values) in [
        (FieldRole::Date, &["1902"][..]),
        (FieldRole::Maker, &["Studio, North", "Studio, South"]),
        (FieldRole::Subject, &["Ships", "Cranes"]),
        (FieldRole::Place, &["Kiel"]),
        (FieldRole::Size, &["9 x 12 cm"]),
        (FieldRole::Description, &["Port", "Seen from the pier"]),
        (FieldRole::CatalogueNumber, &["F 0012"]),
        (FieldRole::Link, &["https://archive.example/item/1", "https://archive.example/1.pdf"]),
        (FieldRole::Rights, &["CC0"]),
        (FieldRole::Other, &["All", "Image"]),
    ] {
        assert_eq!(photo.with_role(0, role), values);
    }
}

#[test]
fn a_saved_page_gives_records_deletions_and_word_of_what_it_lacks() {
    let others = format!(
        "<record><header status='deleted'><identifier>gone</identifier></header></record>
         <record><header><identifier>book</identifier></header><metadata><mods/></metadata></record>
         <record><header><identifier>jug</identifier></header><metadata>{}</metadata></record>{TOKEN}",
        JUG.replace('§', "")
    );
    let page = read_file("page.xml", list(&["a"], &others));
    assert_eq!((page.ids(), &page.deleted[..]), (vec!["a", "jug"], &["gone".to_owned()][..]));
    assert_eq!(page.values(1, "inventory_number"), ["1987.012"]);
    assert!(page.skipped.contains("the record book is in <mods>"), "{}", page.skipped);
    assert!(page.remarks.contains("one page of a longer list"));
}

#[test]
fn a_harvest_sends_the_token_alone_and_ends_at_an_empty_one() {
    let site = repository().with(FIRST, list(&["a", "b"], TOKEN)).with(SECOND, list(&["c"], "<resumptionToken/>"));
    let harvest = site.read(BASE);
    assert_eq!((harvest.ids(), &*harvest.failure), (vec!["a", "b", "c"], ""));
    assert_eq!(harvest.collections[0].texts[""].title.as_deref(), Some("Town archive"));
}

#[test]
fn a_repository_is_found_behind_an_address_that_only_answers_verbs() {
    let site =
        Site::default().with(&format!("{BASE}?verb=Identify"), response("<Identify/>")).with(FIRST, list(&["a"], ""));
    assert_eq!(site.read(BASE).ids(), ["a"]);
}

#[test]
fn after_a_bad_token_the_list_starts_again_without_repeats() {
    let site = repository().with(FIRST, list(&["a", "b"], TOKEN)).with(SECOND, error("badResumptionToken"));
    let given_up = site.read(BASE);
    assert_eq!(given_up.ids(), ["a", "b"]);
    assert!(given_up.failure.contains("badResumptionToken"));

    let recovered = site.with(SECOND, list(&["c"], "")).read(BASE);
    assert_eq!((recovered.ids(), &*recovered.failure), (vec!["a", "b", "c"], ""));
}

#[test]
fn a_list_that_breaks_off_or_never_ends_is_a_failure_that_keeps_its_records() {
    let cut = list(&["b"], "").replace("</ListRecords></OAI-PMH>", "");
    for (second, ids, why) in [
        (list(&["b"], TOKEN), &["a", "b"][..], "does not end"),
        ("<html><body>Maintenance</body></html>".into(), &["a"], "not an OAI-PMH response"),
        (String::new(), &["a"], "not an OAI-PMH response"),
        (cut, &["a", "b"], "ends inside <ListRecords>"),
    ] {
        let harvest = repository().with(FIRST, list(&["a"], TOKEN)).with(SECOND, second).read(BASE);
        assert_eq!(harvest.ids(), ids);
        assert!(harvest.failure.contains(why), "{}", harvest.failure);
    }
}

#[test]
fn a_typed_selection_is_kept_in_the_precision_that_the_repository_has() {
    let typed = format!("{BASE}?set=maps&from=2020-01-01T12:00:00Z");
    let asked = format!("{FIRST}&set=maps&from=2020-01-01");
    let harvest = repository().with(&typed, error("badVerb")).with(&asked, error("noRecordsMatch")).read(&typed);
    assert_eq!((harvest.records.len(), &*harvest.failure), (0, ""));
    assert!(harvest.remarks.contains("no such records") && harvest.remarks.contains("does not report deletions"));
}

#[test]
fn a_password_reaches_neither_messages_nor_the_collection() {
    let base = "https://me:secret@archive.example/oai";
    let first = FIRST.replace(BASE, base);
    let harvest = Site::default().with(base, error("badVerb")).with(&first, list(&["a"], TOKEN)).read(base);
    assert!(harvest.failure.contains("404"));
    assert!(!format!("{:?} {:?} {}", harvest.collections, harvest.records, harvest.failure).contains("secret"));
}
