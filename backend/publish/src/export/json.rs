//! The records with every value exactly as the catalogue has it.

use collex_protocol::{Collection, Field, Picture};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Entry, Format, Heading, closing, opening};

pub struct Json;

impl Format for Json {
    fn begin(&mut self, heading: &Heading) -> Vec<u8> {
        let described = |Collection { name, title, licence, source, fields, .. }: &Collection| json!({ "name": name, "title": title, "licence": licence, "source": source, "fields": fields });
        let head = json!({
            "title": heading.title,
            "description": heading.description,
            "address": heading.address,
            "exported": heading.date,
            "collections": heading.collections.iter().map(described).collect_vec(),
        });
        opening(&head, "records")
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let Entry { record, imprint, citation, .. } = entry;
        let named = |field: &Field| (field.name.clone(), Value::from(field.values.clone()));
        let picture = |Picture { hash, width, height, caption, .. }: &Picture| json!({ "url": imprint.picture(hash), "width": width, "height": height, "caption": caption });
        entry.item(&json!({
            "collection": record.collection,
            "id": record.id,
            "title": record.title,
            "identifier": record.identifier(),
            "fields": record.fields.iter().map(named).collect::<Map<_, _>>(),
            "translations": record.translations,
            "pictures": record.pictures.iter().map(picture).collect_vec(),
            "page": citation.page,
            "citation": citation.text(*imprint),
            "note": entry.note,
        }))
    }

    fn end(&mut self, _: &Heading, records: usize) -> Vec<u8> {
        closing(&json!({ "total": records }))
    }
}
