//! Simple and qualified Dublin Core, with the terms that Europeana and the DPLA add to it.

use collex_protocol::FieldRole;
use itertools::Itertools;

use crate::{
    columns::{names::Words, plain},
    formats::{
        entry::Entry,
        media::{is_named_as_picture, may_be_picture},
        terms::{self, Field},
        text::{Text, plain_text},
        xml::Element,
    },
    web,
};

/// Repositories list several of these in one element, with semicolons.
const LISTS: [&str; 8] =
    ["creator", "contributor", "subject", "object_type", "place", "period", "language", "publisher"];

pub(super) fn code(name: &str) -> Field {
    Field::named(name).with_role(FieldRole::Identifier)
}

pub(super) fn read(object: &Element, entry: &mut Entry) {
    let first_language = object.texts("title").into_iter().next().and_then(|title| title.language);
    entry.language = first_language.unwrap_or_else(|| entry.language.clone());
    let (mut pictures, mut values) = (vec![], vec![]);
    // The day of making comes before any other date.
    for element in object.children().sorted_by_key(|element| element.name != "created") {
        let text = element.text();
        let text =
            text.map(|own| if own.is_empty() { element.attribute("resource").unwrap_or("").into() } else { own });
        match (element.name.as_str(), picture(&element.name, &text.value)) {
            _ if text.value.is_empty() => {}
            (_, Some((rank, reference))) => pictures.push((rank, reference.to_owned())),
            ("title", _) => entry.add_titles([text]),
            ("format", _) if let Some(file) = typed_file(&text.value) => {
                values.push(("other_media".into(), file.into()))
            }
            (term, _) => values.push((field(term, &text.value), text)),
        }
    }
    // Repository software stamps a record with the moment of its deposit. Only failing all else is that its date.
    let is_stamp = |(field, text): &(Field, Text)| {
        field.info.name == "date" && text.value.ends_with('Z') && !text.value.ends_with("T00:00:00Z")
    };
    let has_better = values.iter().any(|value| value.0.info.role == FieldRole::Date && !is_stamp(value));
    for value in values.iter_mut().filter(|value| value.0.info.name == "date" && value.1.value.ends_with('Z')) {
        if has_better && is_stamp(value) {
            value.0 = "record_date".into();
        }
        value.1.value.truncate(value.1.value.find('T').unwrap_or(value.1.value.len()));
    }
    values.sort_by_cached_key(|(field, _)| {
        (terms::rank(&field.info.name).unwrap_or(usize::MAX), field.info.name.clone())
    });
    for same in values.chunk_by(|a, b| a.0.info.name == b.0.info.name) {
        let is_list = LISTS.contains(&same[0].0.info.name.as_str());
        let parts = same.iter().flat_map(|(_, text)| {
            // An entity ends with a semicolon too.
            let whole = if is_list { plain_text(&text.value, FieldRole::Subject) } else { text.value.clone() };
            let parts = whole.split(|c| is_list && c == ';');
            parts.map(|part| Text::new(text.language.as_deref(), part)).collect_vec()
        });
        entry.add(same[0].0.clone(), parts);
    }

    let best = pictures.iter().map(|(rank, _)| *rank).min();
    for (_, reference) in pictures.iter().filter(|(rank, _)| Some(*rank) == best) {
        entry.add_picture(reference, "");
    }
    // For a record without a header.
    let identifiers = object.texts("identifier").into_iter().map(|identifier| identifier.value);
    identifiers.sorted_by_key(|id| web::address(id).is_none()).for_each(|id| entry.offer_id(&id));
}

/// Dublin Core has no place for pictures, so they stand in several. Thumbnails rank last.
fn picture<'a>(term: &str, value: &'a str) -> Option<(u8, &'a str)> {
    let reference = typed_file(value).unwrap_or(value);
    let rank = match term {
        _ if web::address(reference).is_none() => None,
        "isShownBy" | "hasView" => may_be_picture(reference, "").then_some(0),
        "object" => may_be_picture(reference, "").then_some(1),
        "preview" | "thumbnail" => Some(2),
        "identifier" | "relation" | "format" | "hasFormat" | "hasVersion" | "source" | "description" => {
            is_named_as_picture(reference).then(|| if reference.to_lowercase().contains("thumb") { 2 } else { 0 })
        }
        _ => None,
    };
    Some((rank?, reference))
}

/// The address in what DSpace writes as "application/pdf ADDRESS".
fn typed_file(value: &str) -> Option<&str> {
    let (kind, file) = value.split_once(' ')?;
    (kind.contains('/') && web::address(kind).is_none() && web::address(file).is_some()).then_some(file)
}

fn field(term: &str, value: &str) -> Field {
    let is_years = value.contains(|c: char| c.is_ascii_digit()) && !value.contains(char::is_alphabetic);
    let is_media_type = ["application/", "image/", "text/", "audio/", "video/"].iter().any(|it| value.starts_with(it));
    Field::named(match term {
        "identifier" | "isShownAt" if web::address(value).is_some() => "link",
        "isShownBy" | "hasView" | "object" => "other_media",
        "alternative" => "other_titles",
        // These say too little to be a subject.
        "type" if Words("image still_image text physical_object other").has(&plain(value)) => "type",
        "type" => "object_type",
        "created" => "date",
        "issued" => "date_issued",
        "available" | "modified" | "valid" | "dateAccepted" | "dateSubmitted" | "dateCopyrighted" => return code(term),
        "temporal" => "period",
        "coverage" if is_years => "period",
        "coverage" | "spatial" => "place",
        "medium" => "material",
        "extent" => "dimensions",
        "format" if is_media_type || is_years => "file_format",
        "abstract" => "description",
        "tableOfContents" => "contents",
        "relation" => "related",
        "isPartOf" => "part_of",
        "license" | "accessRights" => "rights",
        "dataProvider" => "held_by",
        other => other,
    })
}
