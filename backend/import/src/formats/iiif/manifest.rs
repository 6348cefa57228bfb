//! A manifest as a record, with one picture for each canvas.

use collex_protocol::FieldRole;
use itertools::Itertools;

use super::{image, resource::Resource};
use crate::{
    columns::{names::Words, plain},
    formats::{
        entry::Entry,
        terms::Field,
        text::{Text, heading, in_language, joined, plain_text},
    },
    web,
};

/// What libraries call things, beyond the usual names of a museum's columns.
const LABELS: [(Words, FieldRole); 4] = [
    (Words("reference shelfmark shelf_mark classmark call_number cote"), FieldRole::CatalogueNumber),
    (Words("photographer illustrator engraver cartographer composer scribe auteur autore fotograf*"), FieldRole::Maker),
    (Words("created published issued dates date_s date_statement"), FieldRole::Date),
    (Words("extent"), FieldRole::Size),
];
const MAX_CONTENTS: usize = 500;

pub(super) fn read(manifest: Resource, place: &str, part_of: &[Text]) -> Entry {
    let mut entry = Entry::new(place, None);
    entry.offer_id(manifest.id().unwrap_or_default());
    entry.add_titles(manifest.texts("label"));
    for pair in manifest.each("metadata") {
        let field = field(pair);
        if field.info.name == "other_titles" {
            entry.add_titles(pair.texts("value"));
        } else {
            entry.add(field, pair.texts("value"));
        }
    }
    if !entry.has(|field| field.info.role == FieldRole::Date) {
        entry.add("date", manifest.word("navDate").and_then(|moment| moment.split('T').next()));
    }
    entry.add("description", manifest.texts("summary|description"));
    contents(manifest, &mut entry);
    entry.add("part_of", part_of.iter().cloned());
    manifest.each("partOf|within").for_each(|whole| entry.add("part_of", whole.texts("label")));
    manifest.each("provider").for_each(|provider| entry.add("provider", provider.texts("label")));

    let sequences = manifest.each("sequences").flat_map(|sequence| sequence.each("canvases"));
    for canvas in manifest.each("items").chain(sequences) {
        read_canvas(canvas, &mut entry);
    }
    rights(manifest, &mut entry);
    let addresses = |keys| manifest.each(keys).filter_map(Resource::id).filter(|id| web::address(id).is_some());
    entry.add("link", addresses("homepage|related"));
    entry.add("iiif_manifest", manifest.id().filter(|id| web::address(id).is_some()));
    entry.add("other_media", addresses("rendering|seeAlso"));
    entry
}

/// Named after its English label where it has one, so that its role can be told.
fn field(pair: Resource) -> Field {
    let labels = pair.texts("label");
    let label = in_language(&labels, &["en", "de"]).find_map(heading).unwrap_or_default();
    let mut field = Field::named(&label).labelled(&label);
    if let Some((_, role)) = LABELS.iter().find(|(words, _)| words.has(&plain(&label))) {
        field.info.role = *role;
    }
    let translated = labels.into_iter().filter_map(|text| Some((text.language?, heading(&text.value)?)));
    field.labels.extend(translated.filter(|(_, own)| *own != label));
    field
}

fn rights(manifest: Resource, entry: &mut Entry) {
    entry.add("rights", manifest.texts("rights|license"));
    entry.add("attribution", manifest.texts("attribution"));
    for statement in manifest.each("requiredStatement") {
        let field = Some(field(statement)).filter(|_| !statement.texts("label").is_empty());
        entry.add(field.unwrap_or_else(|| "attribution".into()).with_role(FieldRole::Rights), statement.texts("value"));
    }
}

fn contents(manifest: Resource, entry: &mut Entry) {
    let mut ranges = manifest.each("structures").collect_vec();
    ranges.reverse();
    for _ in 0..MAX_CONTENTS {
        let Some(range) = ranges.pop() else { break };
        entry.add("contents", range.texts("label"));
        ranges.extend(range.each("items").filter(|item| item.kind() == "Range").collect_vec().into_iter().rev());
    }
}

fn read_canvas(canvas: Resource, entry: &mut Entry) {
    let shown =
        |texts: Vec<Text>| joined(in_language(&texts, &["en"]).map(|text| plain_text(text, FieldRole::Other)), "; ");
    let annotations = canvas.each("items").flat_map(|page| page.each("items")).chain(canvas.each("images"));
    let painted =
        annotations.filter(|annotation| annotation.word("motivation").is_none_or(|why| why.ends_with("painting")));
    let bodies = painted.flat_map(|annotation| annotation.each("body|resource")).flat_map(contents_of);
    let is_image = |body: &Resource| matches!(body.kind(), "Image" | "StillImage" | "");
    let (images, others): (Vec<_>, Vec<_>) = bodies.partition(is_image);

    let mut addresses = images.iter().filter_map(|image| image::address(*image, canvas));
    let label = shown(canvas.texts("label"));
    entry.add_picture(&addresses.next().unwrap_or_default(), &label);
    // Further layers and details, such as an X-ray.
    let others = addresses.chain(others.iter().filter_map(|other| other.id()).map(str::to_owned));
    entry.add("other_media", others.filter(|address| web::address(address).is_some()));

    let pairs =
        canvas.each("metadata").map(|pair| joined([shown(pair.texts("label")), shown(pair.texts("value"))], ": "));
    let notes = joined([shown(canvas.texts("summary|description"))].into_iter().chain(pairs), "; ");
    if !notes.is_empty() {
        entry.add("picture_notes", [joined([heading(&label).unwrap_or_default(), notes], " – ")]);
    }
    for part in [canvas].into_iter().chain(images) {
        entry.add("picture_rights", part.texts("rights|license"));
        entry.add("picture_credit", part.texts("attribution"));
        part.each("requiredStatement").for_each(|statement| entry.add("picture_credit", statement.texts("value")));
    }
}

/// The things in a choice, with the default first, or the whole of which a part is shown.
fn contents_of(body: Resource) -> Vec<Resource> {
    match body.kind() {
        "Choice" => body.each("default|items|item").flat_map(contents_of).collect(),
        "SpecificResource" => body.each("source|full").flat_map(contents_of).collect(),
        _ if body.id() == Some("rdf:nil") => vec![],
        _ => vec![body],
    }
}
