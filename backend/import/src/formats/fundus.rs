//! The Parquet export of FUNDus, the collection portal of the University of Hamburg.
//!
//! `records.pq` has a row for each picture of each record of every collection, and `collections.pq` describes those.
//! `murag_id` is made anew for each export, so records are known by collection and `fundus_id`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

use collex_protocol::FieldRole;
use itertools::Itertools;
use parquet::{
    file::reader::{FileReader, SerializedFileReader},
    record::{self, reader::RowIter},
};
use serde_json::{Map, Value};

use super::{
    documents::{ending, files},
    entry::Entry,
    folder_of,
    groups::Gathering,
    output::{Outcome, Output},
    problem,
    terms::Field,
    text::{heading, joined, plain_text, scalars},
};
use crate::{Problem, reading::Item};

const RECORD_COLUMNS: [&str; 2] = ["fundus_id", "collection_name"];
const COLLECTION_COLUMNS: [&str; 2] = ["collection_name", "title_de"];
const CONTACT_PARTS: [&str; 10] = [
    "contact_name",
    "position",
    "department",
    "institution",
    "street",
    "city",
    "email",
    "tel",
    "www_name",
    "www_department",
];
/// The reader holds this many values of each of some thousand columns.
const BATCH_ROWS: usize = 128;

/// Without its empty columns.
type Row = Map<String, Value>;

fn is_parquet(file: &Path) -> bool {
    matches!(ending(file).as_str(), "pq" | "parquet")
}

/// The library panics at some damaged files.
fn guarded<T>(file: &Path, read: impl FnOnce() -> parquet::errors::Result<T>) -> Result<T, Problem> {
    let outcome = catch_unwind(AssertUnwindSafe(read)).map_err(|_| "it is damaged".to_owned());
    let fault =
        |why| problem(file.display(), None, format!("this Parquet file cannot be read ({why}); export it again"));
    outcome.and_then(|outcome| outcome.map_err(|error| error.to_string())).map_err(fault)
}

fn open(file: &Path) -> Result<SerializedFileReader<File>, Problem> {
    guarded(file, || SerializedFileReader::new(File::open(file)?))
}

fn has_columns(file: &Path, names: &[&str]) -> Result<bool, Problem> {
    let reader = open(file)?;
    let columns = reader.metadata().file_metadata().schema().get_fields();
    Ok(names.iter().all(|name| columns.iter().any(|column| column.name() == *name)))
}

/// In the folder or one below it; or else the file itself, or one beside it.
fn table(path: &Path, columns: &[&str]) -> Option<PathBuf> {
    let near = if path.is_dir() { files(path, 2) } else { files(folder_of(path), 1) };
    let mut tables = [path.to_owned()].into_iter().chain(near).filter(|file| is_parquet(file));
    tables.find(|file| has_columns(file, columns) == Ok(true))
}

pub(super) fn is_export(path: &Path) -> Result<bool, Problem> {
    if path.is_dir() {
        return Ok(table(path, &RECORD_COLUMNS).or_else(|| table(path, &COLLECTION_COLUMNS)).is_some());
    }
    if is_parquet(path) && !has_columns(path, &RECORD_COLUMNS)? && !has_columns(path, &COLLECTION_COLUMNS)? {
        let why = "of Parquet files, only the records.pq of a FUNDus export is read; save this table as CSV";
        return Err(problem(path.display(), None, why));
    }
    Ok(is_parquet(path))
}

fn each_row(file: &Path, mut each: impl FnMut(Row) -> Outcome) -> Outcome {
    let mut rows = RowIter::from_file_into(Box::new(open(file)?)).with_batch_size(BATCH_ROWS);
    while let Some(row) = guarded(file, || rows.next().transpose())? {
        let filled = row.into_columns().into_iter().filter(|(_, value)| *value != record::Field::Null);
        each(filled.map(|(name, value)| (name, value.to_json_value())).collect())?;
    }
    Ok(())
}

fn values(value: Option<&Value>) -> Vec<String> {
    // Python's words for nothing were saved as text.
    let is_something = |text: &String| !matches!(text.trim(), "" | "None" | "nan" | "NaN" | "<NA>");
    value.into_iter().flat_map(scalars).filter(is_something).collect()
}

fn text(value: Option<&Value>) -> String {
    joined(values(value), " ")
}

fn list<'a>(row: &'a Row, name: &str) -> &'a [Value] {
    row.get(name).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

pub(super) fn read(path: &Path, output: &mut Output) -> Outcome {
    let missing = || problem(path.display(), None, "the export's records.pq is missing or damaged");
    let file = table(path, &RECORD_COLUMNS).ok_or_else(missing)?;
    let fault = |error: std::io::Error| problem(file.display(), None, error);
    let (mut described, mut remarks) = (BTreeMap::new(), vec![]);
    match table(&file, &COLLECTION_COLUMNS) {
        Some(collections) => each_row(&collections, |row| {
            described.insert(text(row.get("collection_name")), row);
            Ok(())
        })?,
        None => {
            remarks.push("there is no collections.pq beside it, so collections lack their titles and labels".into())
        }
    }

    let (mut gathering, mut ids) = (Gathering::new().map_err(fault)?, BTreeMap::<_, BTreeSet<_>>::new());
    each_row(&file, |row| {
        let (collection, id) = (text(row.get("collection_name")), text(row.get("fundus_id")));
        // A row without an id is a record by itself.
        let key = if id.is_empty() { format!("row {}", text(row.get("murag_id"))) } else { id };
        gathering.add(&[&collection, &key], &row).map_err(fault)?;
        // Shorter first, so that numbers are in order.
        ids.entry(collection).or_default().insert((key.len(), key));
        Ok(())
    })?;
    let mut groups = gathering.finish().map_err(fault)?;
    let empty = described.keys().filter(|name| !ids.contains_key(*name)).join(", ");
    remarks
        .extend((!empty.is_empty()).then(|| format!("these collections have no records, and are left out: {empty}")));
    remarks.extend(ids.is_empty().then(|| "this holds no records".into()));
    for remark in remarks {
        output.send(Item::Remark(problem(file.display(), None, remark)))?;
    }

    let folder = if path.is_dir() { path } else { folder_of(path) };
    for (at, (name, ids)) in ids.into_iter().enumerate() {
        if at > 0 {
            output.next_collection()?;
        }
        let collection = described.remove(&name).unwrap_or_default();
        (output.about.name, output.about.records) = (name.parse().ok(), Some(ids.len() as u64));
        let labelled = describe(&collection, output);
        for (_, key) in ids {
            let rows: Vec<Row> = groups.take(&[&name, &key]).map_err(fault)?;
            let mut entry = Entry::new(file.display(), None);
            rows.iter().take(1).for_each(|row| read_record(row, &collection, &labelled, &mut entry));
            rows.iter().for_each(|row| entry.add_picture(&picture(row, folder), ""));
            output.record(entry)?;
        }
    }
    Ok(())
}

/// Returns the labelled fields, each with its column.
fn describe(collection: &Row, output: &mut Output) -> Vec<(String, Field)> {
    let either =
        |names: [&str; 2]| names.map(|name| text(collection.get(name))).into_iter().find(|text| !text.is_empty());
    for (language, title, description) in [("", "title", "description"), ("de", "title_de", "description_de")] {
        output.texts(language).title = either([title, "title_de"]).and_then(|title| heading(&title));
        let description = either([description, "description_de"]);
        output.texts(language).description = description.map(|text| plain_text(&text, FieldRole::Description));
    }
    let contact = |contact: &Value| joined(CONTACT_PARTS.map(|part| text(contact.get(part))), ", ");
    output.about.contacts =
        list(collection, "contacts").iter().map(contact).filter(|contact| !contact.is_empty()).collect();

    let labelled = list(collection, "fields").iter().map(|field| {
        let [name, english, german] = ["name", "label_en", "label_de"].map(|part| text(field.get(part)));
        let roles = [&english, &german, &name]
            .into_iter()
            .filter(|words| !words.is_empty())
            .map(|words| Field::named(words).info.role);
        let role = roles.into_iter().find(|role| *role != FieldRole::Other).unwrap_or(FieldRole::Other);
        let mut field =
            demoted(Field::named(&name).labelled(if english.is_empty() { &german } else { &english }).with_role(role));
        field.labels = heading(&german).map(|label| ("de".into(), label)).into_iter().collect();
        output
            .texts("de")
            .labels
            .extend(field.labels.iter().map(|(_, label)| (field.info.name.clone(), label.clone())));
        (format!("details_{name}"), field)
    });
    labelled.collect()
}

/// `catalogno` is the number that people quote.
fn demoted(field: Field) -> Field {
    let is_rival = field.info.role == FieldRole::CatalogueNumber && field.info.name != "catalog_number";
    if is_rival { field.with_role(FieldRole::Identifier) } else { field }
}

fn read_record(row: &Row, collection: &Row, labelled: &[(String, Field)], entry: &mut Entry) {
    entry.offer_id(&text(row.get("fundus_id")));
    let of_fields =
        values(collection.get("title_fields")).into_iter().map(|name| text(row.get(&format!("details_{name}"))));
    // The export joins a title's parts even where one is "None".
    let own = joined(text(row.get("title")).split(' ').filter(|word| !matches!(*word, "None" | "nan")), " ");
    let title = [own, joined(of_fields, " "), text(row.get("catalogno"))].into_iter().find(|title| !title.is_empty());
    entry.add_titles(&title);
    entry.add("catalog_number", values(row.get("catalogno")));

    let others = row.keys().filter(|column| !labelled.iter().any(|(own, _)| own == *column));
    let others = others
        .filter_map(|column| Some((column.clone(), demoted(column.strip_prefix("details_")?.into()))))
        .collect_vec();
    for (column, field) in labelled.iter().chain(&others) {
        let repeats_title = |value: &String| field.info.name == "other_titles" && Some(value) == title.as_ref();
        entry.add(field.clone(), values(row.get(column)).into_iter().filter(|value| !repeats_title(value)));
    }
}

/// `image_path` starts with a slash, but from the export's folder.
fn picture(row: &Row, folder: &Path) -> String {
    let name = text(row.get("image_name"));
    match text(row.get("image_path")) {
        path if !path.is_empty() => path.trim_start_matches('/').into(),
        _ if name.is_empty() => name,
        _ => {
            let path = format!("record_pix/{}/{name}", text(row.get("collection_name")));
            if folder.join(&path).exists() { path } else { path.replace('+', " ") }
        }
    }
}
