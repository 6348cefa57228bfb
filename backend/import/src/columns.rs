//! What a column means, from the names that museums usually give it in English and German.

use collex_protocol::{FieldInfo, FieldRole};
use itertools::Itertools;

/// The numbers that people quote, the most binding first. A catalogue number may be only a place in a book.
const NUMBERS: &[&str] = &[
    "accession_number",
    "accession_no",
    "inventory_number",
    "inventory_no",
    "inventarnummer",
    "object_number",
    "objektnummer",
    "catalogue_number",
    "catalog_number",
    "catalogno",
    "katalognummer",
];

/// The first role that has the last word of a name, or failing that any word, is the name's.
const ROLES: &[(FieldRole, &[&str])] = &[
    (FieldRole::Link, &["url", "uri", "link", "permalink"]),
    (FieldRole::Identifier, &["id", "number", "no", "nr", "nummer", "code", "identifier"]),
    (FieldRole::Rights, &["rights", "licence", "license", "copyright", "rechte", "lizenz"]),
    (
        FieldRole::Maker,
        &[
            "maker",
            "makers",
            "creator",
            "creators",
            "artist",
            "artists",
            "author",
            "authors",
            "contributor",
            "contributors",
            "manufacturer",
            "designer",
            "painter",
            "künstler",
            "hersteller",
            "urheber",
            "autor",
        ],
    ),
    (FieldRole::Date, &["date", "dated", "year", "period", "century", "datum", "datierung", "jahr", "epoche"]),
    (FieldRole::Culture, &["culture", "kultur"]),
    (FieldRole::Place, &["place", "country", "locality", "region", "province", "county", "ort", "fundort", "land"]),
    (FieldRole::Material, &["material", "materials", "medium", "technique", "technik"]),
    (FieldRole::Size, &["dimensions", "size", "measurements", "maße", "masse", "größe"]),
    (
        FieldRole::Subject,
        &[
            "subject",
            "subjects",
            "keywords",
            "tags",
            "category",
            "theme",
            "common",
            "vernacular",
            "schlagworte",
            "thema",
        ],
    ),
    (FieldRole::Description, &["description", "alt", "notes", "beschreibung"]),
];

/// A date or a maker of these events is not the object's.
const OTHER_EVENTS: &[&str] = &[
    "acquisition",
    "acquired",
    "accession",
    "birth",
    "death",
    "modified",
    "updated",
    "erwerb",
    "day",
    "nationality",
    "photo",
    "photograph",
    "foto",
    "image",
    "scan",
    "entry",
    "record",
    "exhibition",
    "restoration",
];

/// `Accession No.`, `accession-no` and `accessionNo` are all `accession_no`.
pub(crate) fn plain(name: &str) -> String {
    let mut spaced = String::new();
    for (before, c) in [' '].into_iter().chain(name.chars()).tuple_windows() {
        if before.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("_")
}

pub(crate) fn describe(names: &[String]) -> Vec<FieldInfo> {
    let number = NUMBERS.iter().find_map(|number| names.iter().find(|name| name == number));
    let info = |name: &String| FieldInfo {
        name: name.clone(),
        label: label(name),
        role: if Some(name) == number { FieldRole::CatalogueNumber } else { role(name) },
    };
    names.iter().map(info).collect()
}

fn role(name: &str) -> FieldRole {
    let words = name.split('_').collect_vec();
    let with = |word: &&str| ROLES.iter().find(|(_, known)| known.contains(word)).map(|(role, _)| *role);
    let role = words.iter().rev().find_map(with).unwrap_or(FieldRole::Other);
    let of_another_event = words.iter().any(|word| OTHER_EVENTS.contains(word));
    // "Artist's dates" and "maker's country" describe a person.
    let of_a_person = role != FieldRole::Maker && words.first().and_then(with) == Some(FieldRole::Maker);
    match role {
        FieldRole::Link | FieldRole::Identifier | FieldRole::Rights | FieldRole::Description => role,
        _ if NUMBERS.contains(&name) => FieldRole::Identifier,
        _ if of_another_event || of_a_person => FieldRole::Other,
        _ => role,
    }
}

fn label(name: &str) -> String {
    let words =
        name.split('_').map(|word| if matches!(word, "id" | "url") { word.to_uppercase() } else { word.into() });
    let spaced = words.collect_vec().join(" ");
    let mut letters = spaced.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
