//! Citations, exports and trails.

mod citing;
mod escaping;
mod manifests;

use chrono::NaiveDate;
use collex_protocol::*;
use collex_publish::{Export, Heading, Imprint};

const SITE: &str = "https://museum.example/chat";
const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap();

/// A message reads as its id and its arguments.
struct Museum;

impl Imprint for Museum {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> Option<String> {
        Some(arguments.iter().fold(id.to_owned(), |text, (_, value)| format!("{text} {value}")))
    }

    fn records(&self, count: u64) -> String {
        format!("{count} records")
    }

    fn record(&self, record: &RecordRef) -> String {
        format!("{SITE}/records/{}", record.id.as_str().bytes().map(|byte| format!("{byte:x}")).collect::<String>())
    }

    fn picture(&self, picture: &PictureHash) -> String {
        format!("{SITE}/pictures/{picture}/full")
    }

    fn thumbnail(&self, picture: &PictureHash) -> String {
        format!("{SITE}/pictures/{picture}/thumbnail")
    }

    fn search(&self, request: SearchRequest) -> String {
        format!("{SITE}/search?{}", request.query_string())
    }
}

fn record(id: &str, title: &str, fields: &[(&str, FieldRole, &str)]) -> Record {
    let field = |&(name, role, value): &(&str, FieldRole, &str)| Field {
        name: name.into(),
        label: name.into(),
        role,
        values: vec![value.into()],
    };
    Record {
        collection: "jugs".parse().unwrap(),
        collection_title: "Jugs".into(),
        id: id.parse().unwrap(),
        title: title.into(),
        fields: fields.iter().map(field).collect(),
        card_fields: vec![],
        pictures: vec![],
        translations: Default::default(),
    }
}

/// The collection has the first record's fields.
fn collection(records: &[Record], licence: Option<&str>) -> Collection {
    let fields = records.first().into_iter().flat_map(|record| &record.fields);
    Collection {
        name: "jugs".parse().unwrap(),
        title: "Jugs".into(),
        description: String::new(),
        translations: Default::default(),
        licence: licence.map(String::from),
        source: None,
        contacts: vec![],
        fields: fields.map(|it| FieldInfo { name: it.name.clone(), label: it.label.clone(), role: it.role }).collect(),
        card_fields: vec![],
        records: records.len() as u64,
        covers: vec![],
    }
}

/// `note` is also the file's title and description.
fn exported(format: ExportFormat, records: &[Record], note: &str, licence: Option<&str>) -> String {
    let heading = Heading {
        title: note.into(),
        description: note.into(),
        address: format!("{SITE}/export"),
        date: TODAY,
        collections: vec![collection(records, licence)],
        has_notes: true,
        imprint: Box::new(Museum),
    };
    let (mut export, mut file) = (Export::new(format, heading), vec![]);
    for record in records {
        export.add(record, note);
        file.extend(export.take());
    }
    file.extend(export.finish());
    String::from_utf8(file).unwrap()
}
