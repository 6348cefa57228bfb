//! What the terms of Darwin Core and its extensions become in a record.

use collex_protocol::FieldRole;
use itertools::Itertools;

use super::table::{Cells, Table, last_word};
use crate::{
    columns::names::{self, Words},
    files::parted,
    formats::{
        entry::Entry,
        media::may_be_picture,
        terms::{self, Field},
        text::{joined, scalars},
    },
    web,
};

/// Older terms, and those that other formats call differently.
const SAME: [(Words, &str); 6] = [
    (Words("collector"), "recorded_by"),
    (Words("earliest_date_collected"), "event_date"),
    (Words("vernacular_name"), "common_name"),
    (Words("references"), "link"),
    (Words("license access_rights"), "rights"),
    (Words("catalogue_number"), "catalog_number"),
];
/// A name alone misleads here: an identification has a date too, and a geological period is no year.
const ROLES: [(Words, FieldRole); 6] = [
    (Words("verbatim_event_date latest_date_collected"), FieldRole::Date),
    (
        Words("continent county municipality island island_group water_body higher_geography verbatim_locality"),
        FieldRole::Place,
    ),
    (Words("kingdom phylum class order"), FieldRole::Subject),
    (Words("preparations"), FieldRole::Material),
    (Words("*remarks *notes *citation name_published_in verbatim_label"), FieldRole::Description),
    (
        Words(
            "*_id id *_key *_code *_number *_numbers *latitude *longitude *_meters *datum coordinate_* modified created
             year month day *_day_of_year *_count last_* has_* issue barcode",
        ),
        FieldRole::Identifier,
    ),
];
const NAMES: &str = "scientific_name accepted_name_usage verbatim_scientific_name verbatim_identification";

/// The core's columns by number, with the most telling first.
pub(super) fn fields(core: &Table) -> Vec<(usize, Field)> {
    let fields = core.columns.iter().map(|column| field(&column.term)).enumerate();
    let rank = |field: &Field| match (terms::rank(&field.info.name), field.info.role) {
        (_, FieldRole::Rights | FieldRole::Link) => usize::MAX,
        (None, FieldRole::Identifier) => usize::MAX - 1,
        (rank, _) => rank.unwrap_or(usize::MAX - 2),
    };
    fields.sorted_by_key(|(_, field)| rank(field)).collect()
}

fn field(term: &str) -> Field {
    let name = SAME.iter().find(|(words, _)| words.has(term)).map_or(term, |(_, name)| name);
    match (terms::rank(name), ROLES.iter().find(|(words, _)| words.has(name))) {
        (Some(_), _) => Field::named(name),
        (None, role) => Field::named(name).with_role(role.map_or(FieldRole::Other, |(_, role)| *role)),
    }
}

pub(super) fn read_core(cells: Cells, fields: &[(usize, Field)], entry: &mut Entry) {
    entry.offer_id(cells.first("occurrence_id material_sample_id"));
    let title = title(cells);
    entry.add_titles([&title]);
    for (at, field) in fields {
        let (column, value) = (&cells.columns[*at], cells.values[*at].as_str());
        let list = || value.split(&column.separator).map(str::trim);
        match column.term.as_str() {
            _ if value.is_empty() => {}
            "scientific_name" | "title" if value == title => {}
            "associated_media" => list().flat_map(addresses).for_each(|file| add_media(file, "", "", entry)),
            "dynamic_properties" if let Ok(serde_json::Value::Object(properties)) = serde_json::from_str(value) => {
                properties
                    .iter()
                    .for_each(|(name, value)| entry.add(self::field(&crate::columns::plain(name)), scalars(value)));
            }
            _ if field.info.role == FieldRole::Description => entry.add(field.clone(), [value]),
            _ if field.info.role == FieldRole::Date => entry.add(field.clone(), [without_midnight(value)]),
            _ => entry.add(field.clone(), list()),
        }
    }
    if !entry.has(|field| field.info.name == "event_date") {
        let parts = ["year", "month", "day"].map(|part| cells.first(part)).into_iter();
        entry.add(
            "event_date",
            [parts
                .map_while(|part| part.parse::<u16>().ok().filter(|part| *part > 0))
                .map(|part| format!("{part:02}"))
                .join("-")],
        );
    }
}

fn title(cells: Cells) -> String {
    let binomial = joined(["genus", "specific_epithet", "infraspecific_epithet"].map(|part| cells.first(part)), " ");
    let event = joined([cells.first("locality sampling_protocol"), without_midnight(cells.first("event_date"))], ", ");
    let others = cells.first("vernacular_name title family order class phylum kingdom");
    [cells.first(NAMES), &binomial, others, &event]
        .into_iter()
        .find(|title| !title.is_empty())
        .unwrap_or_default()
        .into()
}

/// A database's way to write a day.
fn without_midnight(date: &str) -> &str {
    let is_midnight = |time: &str| time.starts_with("00:00") && time.chars().all(|c| "0:.Z+".contains(c));
    date.split_once(['T', ' ']).filter(|(_, time)| is_midnight(time)).map_or(date, |(day, _)| day)
}

/// Older archives part them with semicolons or commas, which an address may hold too.
fn addresses(list: &str) -> Vec<&str> {
    parted(list, |parts| parts.iter().all(|part| web::address(part).is_some()))
}

fn add_media(file: &str, kind: &str, caption: &str, entry: &mut Entry) {
    if may_be_picture(file, kind) { entry.add_picture(file, caption) } else { entry.add("other_media", [file]) }
}

pub(super) fn read_extension(row_type: &str, cells: Cells, entry: &mut Entry) {
    let prose = |name: &str| Field::named(name).with_role(FieldRole::Description);
    // Two row types end in "Multimedia", and only in GBIF's is the identifier the file.
    match (row_type.contains("://rs.gbif.org/"), last_word(row_type).as_str()) {
        (true, "multimedia" | "image") => read_media(cells, cells.first("identifier access_uri"), entry),
        (false, "multimedia" | "document") => {
            let variants = "access_uri good_quality_access_uri medium_quality_access_uri best_quality_access_uri \
                            thumbnail_access_uri thumbnail_url";
            read_media(cells, cells.first(variants), entry);
        }
        (_, "description") => {
            let kind = last_word(cells.first("type"));
            let is_taken =
                kind.is_empty() || entry.has(|own| own.info.name == kind && own.info.role != FieldRole::Description);
            entry.add(prose(if is_taken { "description" } else { &kind }), [cells.first("description")]);
        }
        (_, "vernacular_name") => entry.add("common_name", [cells.first("vernacular_name")]),
        (_, kind) if kind.contains("measurement_or_fact") && !cells.first("measurement_type").is_empty() => {
            let (label, unit) = (cells.first("measurement_type"), cells.first("measurement_unit"));
            let role = if matches!(unit, "mm" | "cm") { FieldRole::Size } else { FieldRole::Other };
            let value = Some(cells.first("measurement_value")).filter(|value| !value.is_empty());
            entry.add(
                Field::named(label).labelled(label).with_role(role),
                value.map(|value| joined([value, unit], " ")),
            );
        }
        (_, kind) => {
            match cells.first("bibliographic_citation full_reference") {
                citation if kind == "reference" && !citation.is_empty() => entry.add(prose("literature"), [citation]),
                _ => entry.add(prose(kind), [in_one_line(cells)]),
            }
            // What a taxon or an event is then found by.
            entry.add("country", [cells.first("country")]);
            if kind == "occurrence" {
                entry.add("subject", [cells.first(NAMES)]);
            }
        }
    }
}

fn in_one_line(cells: Cells) -> String {
    let telling = cells.filled().filter(|(column, _)| !column.term.ends_with("_id"));
    telling.map(|(column, value)| format!("{}: {value}", names::field(&column.term).label)).join("; ")
}

fn read_media(cells: Cells, file: &str, entry: &mut Entry) {
    let kind = joined(
        cells.filled().filter(|(column, _)| matches!(column.term.as_str(), "type" | "format")).map(|cell| cell.1),
        " ",
    );
    if file.is_empty() {
        // A text of its own, or only a page that shows the picture.
        let field = if last_word(cells.first("type")) == "text" { "full_text" } else { "picture_notes" };
        entry.add(Field::named(field).with_role(FieldRole::Description), [cells.first("description")]);
        entry.add("other_media", [cells.first("references further_information_url")]);
        entry.add("rights", [cells.first("license usage_terms rights")]);
        return;
    }
    let caption = cells.first("caption title description");
    add_media(file, &kind, caption, entry);
    entry.add("picture_notes", Some(cells.first("description")).filter(|description| *description != caption));
    entry.add("picture_rights", ["license", "usage_terms", "rights"].map(|term| cells.first(term)));
    entry.add("picture_credit", ["creator", "rights_holder", "owner", "credit"].map(|term| cells.first(term)));
}
