use collex_import::reading::Input;
use collex_protocol::FieldRole;
use serde_json::{Value, json};

use crate::{Reading, Site, folder, read, read_file};

fn address(name: &str) -> String {
    format!("https://library.example/{name}")
}

pub fn manifest(name: &str) -> Value {
    json!({"@context": "http://iiif.io/api/presentation/3/context.json", "id": address(name), "type": "Manifest",
        "label": {"none": [name]}})
}

fn collection(name: &str, members: &[&str]) -> Value {
    let member =
        |id: &&str| json!({"id": if id.contains('.') { id.to_string() } else { address(id) }, "type": "Manifest"});
    let mut collection = manifest(name);
    (collection["type"], collection["items"]) = (json!("Collection"), members.iter().map(member).collect());
    collection
}

fn canvas(body: Value) -> Value {
    json!({"type": "Canvas", "label": {"en": ["Front"]}, "items": [{"items": [{"motivation": "painting", "body": body}]}]})
}

#[test]
fn version_3_gives_plain_text_translations_and_one_picture_a_canvas() {
    let image = |name| json!({"id": address(name), "type": "Image"});
    let mut print = manifest("print");
    print["label"] = json!({"fr": ["Le port"], "en": ["The <unnamed> harbour"]});
    print["summary"] = json!({"en": ["<p>One &amp; two.</p><p>Three.</p><script>alert(1)</script>"]});
    print["metadata"] = json!([
        {"label": {"fr": ["Auteur"], "en": ["Artist"]}, "value": {"none": ["<a href='https://a.example'>North Studio</a>"]}},
        {"label": {"en": ["Subject"]}, "value": {"en": ["Ships", "Cranes"], "fr": ["Navires"]}},
        {"label": {"en": ["Permalink"]}, "value": {"none": ["<a href='https://a.example/?a=1&amp;b=2&lang=en'>here</a>"]}},
    ]);
    print["navDate"] = json!("1902-05-01T00:00:00Z");
    print["rights"] = json!("http://creativecommons.org/licenses/by/4.0/");
    print["requiredStatement"] = json!({"label": {"en": ["Held by"]}, "value": {"en": ["Town library"]}});
    print["items"] = json!([
        canvas(json!({"type": "Choice", "items": [image("day.jpg"), image("x-ray.jpg")]})),
        {"type": "Canvas", "items": []},
        canvas(json!({"id": address("talk.mp4"), "type": "Sound"})),
        canvas(json!({"type": "SpecificResource", "source": image("back.jpg")})),
    ]);
    let print = read_file("print.json", format!("\u{feff}{print}"));
    assert_eq!((print.titles(), print.translated(0, "fr", None)), (vec!["The <unnamed> harbour"], vec!["Le port"]));
    assert_eq!(print.values(0, "description"), ["One & two.\n\nThree."]);
    assert_eq!(print.with_role(0, FieldRole::Maker), ["North Studio"]);
    assert_eq!(print.collections[0].texts["fr"].labels["artist"], "Auteur");
    assert_eq!(
        (print.values(0, "subject"), print.translated(0, "fr", Some("subject"))),
        (vec!["Ships", "Cranes"], vec!["Navires"])
    );
    assert_eq!(print.values(0, "permalink"), ["https://a.example/?a=1&b=2&lang=en"]);
    assert_eq!(print.with_role(0, FieldRole::Date), ["1902-05-01"]);
    assert_eq!(print.with_role(0, FieldRole::Rights), ["http://creativecommons.org/licenses/by/4.0/", "Town library"]);
    assert_eq!(print.pictures(0), [address("day.jpg"), address("back.jpg")]);
    assert_eq!(print.values(0, "other_media"), [address("x-ray.jpg"), address("talk.mp4")]);
}

#[test]
fn version_2_reads_alike() {
    let choice = json!({"@type": "oa:Choice", "item": ["rdf:nil"], "default": {"@id": address("1.jpg"), "@type": "dctypes:Image"}});
    let book = json!({"@id": address("book"), "@type": "sc:Manifest", "attribution": "Town library",
        "label": [{"@value": "Llyfr", "@language": "cy-GB"}, {"@value": "Book", "@language": "en"}],
        "metadata": [{"label": "Date:", "value": 1750}, {"label": "Title", "value": "Book"}],
        "sequences": [{"canvases": [{"label": "1r", "images": [{"motivation": "sc:painting", "resource": choice}]}]}]});
    let book = read_file("book.json", book.to_string());
    assert_eq!((book.titles(), book.translated(0, "cy", None)), (vec!["Book"], vec!["Llyfr"]));
    assert_eq!(
        (book.with_role(0, FieldRole::Date), book.with_role(0, FieldRole::Rights)),
        (vec!["1750"], vec!["Town library"])
    );
    assert_eq!(
        (book.pictures(0), book.records[0].pictures[0].caption.as_deref()),
        (vec![&*address("1.jpg")], Some("1r"))
    );
    assert_eq!(book.values(0, "other_titles"), [""; 0]);
}

#[test]
fn a_picture_is_asked_for_in_the_words_of_its_service() {
    let new = |level| json!({"id": address("s/"), "type": "ImageService3", "profile": level});
    let old = |profile| json!({"@id": address("s"), "profile": [profile, {"supports": ["sizeByW"]}]});
    let with_sizes = |mut service: Value| {
        service["sizes"] = json!([{"width": 150, "height": 300}, {"width": 1200, "height": 2400}]);
        service
    };
    for (service, height, asked) in [
        (new("level2"), 8000, "s/full/!2000,2000/0/default.jpg"),
        (new("level1"), 8000, "s/full/1000,/0/default.jpg"),
        (new("level2"), 900, "s/full/max/0/default.jpg"),
        (new("level0"), 8000, "own.jpg"),
        (with_sizes(new("level0")), 8000, "s/full/1200,2400/0/default.jpg"),
        (with_sizes(old("http://iiif.io/api/image/2/level0.json")), 8000, "s/full/1200,/0/default.jpg"),
        (old("http://iiif.io/api/image/2/level1.json"), 900, "s/full/full/0/default.jpg"),
        (
            old("http://library.stanford.edu/iiif/image-api/1.1/compliance.html#level1"),
            8000,
            "s/full/1000,/0/native.jpg",
        ),
        (old("http://iiif.io/api/auth/1/login"), 8000, "own.jpg"),
    ] {
        let mut sheet = manifest("sheet");
        let image = json!({"id": address("own.jpg"), "type": "Image", "width": height / 2, "height": height, "service": [service]});
        sheet["items"] = json!([canvas(image)]);
        assert_eq!(read_file("sheet.json", sheet.to_string()).pictures(0), [address(asked)]);
    }
}

#[test]
fn a_collection_on_the_web_is_followed_through_pages_and_circles() {
    let top = json!({"@id": address("top"), "@type": "sc:Collection", "label": "All", "first": address("page1")});
    let page = json!({"@type": "sc:Collection", "manifests": [address("a"), address("lost")], "members": [{"@id": address("a")}], "next": "page2"});
    let last = json!({"@type": "sc:Collection", "collections": [address("maps")], "next": {"@id": address("page1")}});
    let documents = [("top", top), ("page1", page), ("page2", last), ("maps", collection("maps", &["b", "top", "a"]))];
    let documents = documents.into_iter().chain(["a", "b"].map(|name| (name, manifest(name))));
    let all = documents.fold(Site::default(), |site, (name, it)| site.with(&address(name), it)).read(&address("top"));
    assert_eq!((all.titles(), all.values(1, "part_of"), &*all.failure), (vec!["a", "b"], vec!["maps"], ""));
    assert_eq!(all.collections[0].texts[""].title.as_deref(), Some("All"));
    assert_eq!(all.skipped, format!("{}: it answered 404\n", address("lost")));
}

#[test]
fn endless_nesting_is_cut_off() {
    let level = |at: usize| collection(&at.to_string(), &[&(at + 1).to_string()]);
    let site = (0..40).fold(Site::default(), |site, at| site.with(&address(&at.to_string()), level(at)));
    assert!(site.read(&address("0")).skipped.contains("nested more than 16 deep"));
    assert!(site.asked().len() < 20);
}

#[test]
fn members_beside_a_collection_are_read_from_there_and_none_from_outside() {
    let files = [
        ("source/all.json", collection("all", &["a", "sub/b.json", "c", "../secret.json"])),
        ("source/named-otherwise.json", manifest("a")),
        ("source/sub/b.json", manifest("b")),
        ("source/loose.json", manifest("loose")),
        ("secret.json", manifest("secret")),
    ];
    let folder = folder(&files.map(|(name, it)| (name, it.to_string())));
    let site = Site::default().with(&address("c"), manifest("c"));
    let all = Reading::of(Input::Path(folder.path().join("source/all.json")), &site);
    assert_eq!((all.titles(), site.asked()), (vec!["a", "b", "c"], vec![address("c")]));
    assert!(all.skipped.contains("../secret.json is neither"));
    assert_eq!(read(&folder.path().join("source")).titles(), ["a", "b", "loose"]);
}

#[test]
fn an_empty_collection_says_so_and_a_broken_manifest_where() {
    assert!(read_file("none.json", collection("Loans", &[]).to_string()).remarks.contains("\"Loans\" is empty"));
    let mistyped = collection("Loans", &[]).to_string().replace("Collection", "collection");
    assert!(read_file("slip.json", mistyped).failure.contains("its type is neither"));
    let cut = manifest("a").to_string().replace("}}", "");
    assert!(read_file("cut.json", cut).failure.contains("cut.json:1: this is not valid JSON"));
}
