//! A tool's outcome for a caller who has no chat to look things up in: the outcome itself, with its records and
//! collections written out, and their pictures.

use base64::{Engine, prelude::BASE64_STANDARD};
use collex_catalog::{Catalog, Scope};
use collex_frontend::Site;
use collex_pictures::PictureSize;
use collex_protocol::{Collection, Found, Hit, Outcome, Picture, Record, RecordPath, RecordRef, align};
use rmcp::model::{CallToolResult, ContentBlock};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::AppError;

/// Each takes some 300 tokens of the caller's context.
const MOST_PICTURES: usize = 8;
/// In characters, of a text in a list.
const LONGEST_LISTED: usize = 300;

pub fn result(
    catalog: &Catalog,
    scope: &Scope,
    site: Option<&Site>,
    mut outcome: Outcome,
    words_only: bool,
) -> Result<CallToolResult, AppError> {
    let shelf = catalog.shelf(scope, &outcome.records().into_iter().map(|found| found.record).collect::<Vec<_>>())?;
    outcome.keep_to(&shelf);
    if let Outcome::Failed { message } = outcome {
        return Err(AppError::Invalid(message));
    }
    let is_whole = matches!(outcome, Outcome::Record { .. } | Outcome::Collection { .. });
    let found = outcome.records();
    let records: Vec<_> = found.iter().filter_map(|found| Some((found, shelf.records.get(&found.record)?))).collect();

    let mut reply = json!(outcome);
    write_references(&mut reply);
    if let Some(summary) = summary(&outcome) {
        reply["summary"] = summary.into();
    }
    if !records.is_empty() {
        reply["records"] = records.iter().map(|(found, record)| described(site, found, record, is_whole)).collect();
    }
    if !outcome.collections().is_empty() {
        let collections = outcome.collections().iter().filter_map(|name| shelf.collection(name));
        reply["collections"] = collections.map(|collection| about(site, collection, is_whole)).collect();
    }
    if words_only {
        reply["words_only"] = true.into();
    }
    match &outcome {
        Outcome::Count(count) => {
            reply["url"] = site.map(|site| site.path(&format!("/search?{}", count.records().query_string()))).into();
        }
        Outcome::Compared(_) => {
            let rows = align(&records.iter().map(|&(_, record)| record.clone()).collect::<Vec<_>>());
            reply["differing"] = rows.into_iter().filter(|row| row.differs).map(|row| row.label).collect();
        }
        _ => {}
    }

    let mut result = CallToolResult::structured(reply);
    let shown =
        records.iter().flat_map(|&(found, record)| pictures(found, record, is_whole).map(move |it| (record, it)));
    for (record, picture) in shown.take(MOST_PICTURES) {
        // A lost file costs its picture, and not the result.
        let Ok(jpeg) = std::fs::read(catalog.pictures().path(&picture.hash, PictureSize::Thumbnail)) else { continue };
        result.content.push(ContentBlock::text(format!("A picture of {}:", reference(record.reference()))));
        result.content.push(ContentBlock::image(BASE64_STANDARD.encode(jpeg), "image/jpeg"));
    }
    Ok(result)
}

fn reference(record: RecordRef) -> String {
    RecordPath(record).into()
}

/// Writes every reference to a record as arguments take it.
fn write_references(value: &mut Value) {
    match (RecordRef::deserialize(&*value), value) {
        (Ok(record), value @ Value::Object(_)) => *value = reference(record).into(),
        (_, Value::Object(entries)) => entries.values_mut().for_each(write_references),
        (_, Value::Array(items)) => items.iter_mut().for_each(write_references),
        _ => {}
    }
}

/// Where a result is easily misread, the sentences that our own chat models are given.
fn summary(outcome: &Outcome) -> Option<String> {
    let number = |total: &u64| json!({ "value": total });
    let facts = match outcome {
        Outcome::Records { records, total, fit } => {
            json!({ "kind": "records", "total": total.as_ref().map(number), "shown": records.len(), "fit": fit })
        }
        Outcome::Collections { collections, total } => {
            json!({ "kind": "collections", "total": number(total), "shown": collections.len() })
        }
        Outcome::Seen(sight) => {
            let approximate = sight.approximate && !sight.boxes.is_empty();
            json!({ "kind": "seen", "text": !sight.text.is_empty(), "approximate": approximate })
        }
        _ => return None,
    };
    Some(collex_prompts::remote::result(&facts, "").replace('\n', " "))
}

/// All of a whole record's, and otherwise the one that matched.
fn pictures<'a>(found: &Found, record: &'a Record, is_whole: bool) -> impl Iterator<Item = &'a Picture> + use<'a> {
    let matched = record.picture(found.picture.as_ref());
    record.pictures.iter().filter(move |picture| is_whole || Some(*picture) == matched)
}

fn described(site: Option<&Site>, found: &Found, record: &Record, is_whole: bool) -> Value {
    let Hit { collection, id, title, identifier, mut fields, .. } = record.hit(None);
    if !is_whole {
        fields.values_mut().flatten().for_each(shorten);
    }
    let picture = |picture: &Picture| {
        let mut described = json!(picture);
        described["url"] = site.map(|site| site.picture_for_screen(picture)).into();
        described
    };
    json!({
        "reference": reference(record.reference()),
        "collection": collection,
        "id": id,
        "title": title,
        "identifier": identifier,
        "url": site.map(|site| site.record(&found.record)),
        "fields": fields,
        "pictures": pictures(found, record, is_whole).map(picture).collect::<Value>(),
        "region": found.region,
    })
}

fn about(site: Option<&Site>, collection: &Collection, is_whole: bool) -> Value {
    let Collection { name, title, records, licence, source, contacts, fields, .. } = collection;
    let mut description = collection.description.clone();
    if !is_whole {
        shorten(&mut description);
    }
    let url = site.map(|site| site.collection(name));
    let mut about = json!({ "name": name, "title": title, "records": records, "url": url, "description": description });
    if is_whole {
        (about["licence"], about["source"]) = (json!(licence), json!(source));
        (about["contacts"], about["fields"]) = (json!(contacts), json!(fields));
    }
    about
}

/// A link stays whole, since half of one leads nowhere.
fn shorten(text: &mut String) {
    if let Some((end, _)) = text.char_indices().nth(LONGEST_LISTED).filter(|_| !text.starts_with("http")) {
        text.replace_range(end.., "…");
    }
}
