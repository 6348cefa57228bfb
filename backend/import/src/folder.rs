//! The collection folder: `records.csv`, an optional `collection.toml`, and pictures by relative path.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Component, Path, PathBuf},
};

use collex_catalog::CollectionDraft;
use collex_protocol::{RecordId, Translation};
use itertools::Itertools;
use serde::Deserialize;

use crate::{
    Options, Origin, Problem, columns,
    table::{Row, Table},
};

const TABLE: &str = "records.csv";
const DESCRIPTION: &str = "collection.toml";
/// Room for millions of records.
const MAX_TABLE_BYTES: u64 = 2 << 30;
const MAX_DESCRIPTION_BYTES: u64 = 1 << 20;

const TITLE: &[&str] = &["title", "titel"];
const PICTURES: &[&str] = &["image", "images", "picture", "pictures", "bild", "bilder"];
const CAPTIONS: &[&str] = &["image_captions", "image_caption"];

pub(crate) struct CollectionFolder {
    pub draft: CollectionDraft,
    pub table: PathBuf,
    pub rows: Vec<Result<SourceRecord, Problem>>,
}

pub(crate) struct SourceRecord {
    pub line: u64,
    pub id: RecordId,
    pub title: Option<String>,
    pub values: Vec<(String, String)>,
    /// Each as written, with its caption.
    pub pictures: Vec<(String, Option<String>)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Description {
    title: Option<String>,
    description: Option<String>,
    #[serde(alias = "license")]
    licence: Option<String>,
    source: Option<String>,
    contacts: Vec<String>,
    /// By column name.
    labels: HashMap<String, String>,
    /// Holds `title_de`, `description_fr` and so on.
    #[serde(flatten)]
    rest: toml::Table,
}

/// The tables that a source holds: itself, the one in it, or those in its folders.
pub(crate) fn find_tables(source: &Path) -> Result<Vec<PathBuf>, Problem> {
    let unreadable = |error| Problem::new(source, None, format!("cannot be opened: {error}"));
    if fs::metadata(source).map_err(unreadable)?.is_file() {
        let is_table =
            source.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("tsv"));
        let other = || Problem::new(source, None, "only collection folders and CSV tables can be imported");
        return is_table.then(|| vec![source.to_owned()]).ok_or_else(other);
    }
    // A folder that describes a collection but lacks its table is reported, not overlooked.
    let table_in =
        |folder: &Path| named(folder, TABLE).or_else(|| named(folder, DESCRIPTION).map(|_| folder.join(TABLE)));
    if let Some(table) = table_in(source) {
        return Ok(vec![table]);
    }
    let folders = fs::read_dir(source).map_err(unreadable)?.flatten().map(|entry| entry.path());
    let tables = folders.filter_map(|folder| table_in(&folder)).sorted().collect_vec();
    if tables.is_empty() {
        return Err(Problem::new(
            source,
            None,
            format!("there is no {TABLE} in this folder or in the folders directly in it"),
        ));
    }
    Ok(tables)
}

/// A file in a folder, in whatever letter case.
fn named(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path())
}

impl CollectionFolder {
    pub fn open(table_path: &Path, origin: &Origin, options: &Options) -> Result<Self, Problem> {
        let problem = |line, message| Problem::new(table_path, line, message);
        let table =
            Table::read(&read(table_path, MAX_TABLE_BYTES)?).map_err(|fault| problem(fault.line, fault.message))?;

        let absolute = std::path::absolute(table_path).map_err(|error| problem(None, error.to_string()))?;
        let folder =
            absolute.parent().unwrap_or(&absolute).canonicalize().map_err(|error| problem(None, error.to_string()))?;
        let file_name = absolute.file_name().unwrap_or_default();
        let of_folder = file_name.eq_ignore_ascii_case(TABLE);
        let location = if of_folder { folder.clone() } else { folder.join(file_name) };
        let stem = if of_folder { folder.file_name() } else { location.file_stem() };
        let name = options.collection.clone().map_or_else(|| stem.unwrap_or_default().to_string_lossy().parse(), Ok);
        let described = named(&folder, DESCRIPTION).filter(|_| of_folder);
        let description = described.map(|path| Description::read(&path)).transpose()?.unwrap_or_default();

        let layout = Layout::of(&table.columns);
        let mut fields = columns::describe(&layout.fields.iter().map(|(_, name)| name.clone()).collect_vec());
        for (column, label) in &description.labels {
            let labelled = fields.iter_mut().filter(|field| field.name == columns::plain(column));
            labelled.for_each(|field| field.label.clone_from(label));
        }
        let mut first_lines = HashMap::new();
        let rows = table.rows.into_iter().map(|row| {
            let row = row.map_err(|fault| problem(fault.line, fault.message))?;
            let record = layout.record(&row).map_err(|message| problem(Some(row.line), message))?;
            match *first_lines.entry(record.id.clone()).or_insert(row.line) {
                first if first == row.line => Ok(record),
                first => {
                    Err(problem(Some(row.line), format!("the id \"{}\" is already used on line {first}", record.id)))
                }
            }
        });
        let draft = CollectionDraft {
            private: vec![],
            name: name.map_err(|error| problem(None, format!("{error}; name it with --collection")))?,
            location: match origin {
                Origin::Path => location.display().to_string(),
                Origin::Label(label) => (*label).to_owned(),
            },
            texts: description.texts(),
            licence: description.licence,
            source: description.source,
            contacts: description.contacts,
            fields,
        };
        Ok(Self { draft, rows: rows.collect(), table: table_path.to_owned() })
    }
}

/// The bytes of a picture that a table names. It must lie in the table's folder.
pub(crate) fn read_picture(table: &Path, written: &str) -> Result<Vec<u8>, String> {
    let relative = PathBuf::from(written.replace('\\', "/"));
    let folder = table.parent().unwrap_or(table).join(".");
    let outside = || "it is outside the collection's folder".to_owned();
    if !relative.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir)) {
        return Err(outside());
    }
    let path = folder.join(&relative).canonicalize().map_err(|error| format!("it cannot be opened: {error}"))?;
    // The folder of pictures may be a link to a larger disk, but no single picture may lead elsewhere.
    let pictures =
        relative.iter().find(|step| *step != ".").map(|first| folder.join(first)).filter(|first| first.is_dir());
    if ![Some(folder), pictures]
        .iter()
        .flatten()
        .any(|root| root.canonicalize().is_ok_and(|root| path.starts_with(root)))
    {
        return Err(outside());
    }
    read(&path, collex_pictures::MAX_BYTES).map_err(|problem| problem.message)
}

fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| Problem::new(path, None, format!("it cannot be read: {error}"));
    match fs::metadata(path).map_err(unreadable)? {
        file if !file.is_file() => Err(Problem::new(path, None, "it is not a file")),
        file if file.len() > limit => Err(Problem::new(path, None, format!("it is larger than {} MB", limit >> 20))),
        _ => fs::read(path).map_err(unreadable),
    }
}

impl Description {
    fn read(path: &Path) -> Result<Self, Problem> {
        let file = read(path, MAX_DESCRIPTION_BYTES)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&file);
        if malformed {
            return Err(Problem::new(path, None, "this is not UTF-8 text; save it as UTF-8"));
        }
        toml::from_str(&text).map_err(|error| {
            let line = error
                .span()
                .and_then(|span| text.get(..span.start))
                .map(|before| before.matches('\n').count() as u64 + 1);
            Problem::new(path, line, error.message())
        })
    }

    fn texts(&self) -> BTreeMap<String, Translation> {
        let mut texts = BTreeMap::new();
        if self.title.is_some() || self.description.is_some() || self.licence.is_some() || self.source.is_some() {
            texts.insert(
                String::new(),
                Translation {
                    title: self.title.clone(),
                    description: self.description.clone(),
                    ..Translation::default()
                },
            );
        }
        for (key, value) in &self.rest {
            let text = value.as_str().map(str::to_owned);
            match key.split_once('_') {
                Some(("title", language)) => texts.entry(language.to_owned()).or_default().title = text,
                Some(("description", language)) => texts.entry(language.to_owned()).or_default().description = text,
                _ => {}
            }
        }
        texts
    }
}

/// Which column holds what.
struct Layout {
    id: Option<usize>,
    title: Option<usize>,
    pictures: Option<usize>,
    captions: Option<usize>,
    fields: Vec<(usize, String)>,
}

impl Layout {
    fn of(columns: &[String]) -> Self {
        let find = |names: &[&str]| names.iter().find_map(|name| columns.iter().position(|column| column == name));
        let own = [find(&["id"]), find(TITLE), find(PICTURES), find(CAPTIONS)];
        let fields = columns.iter().cloned().enumerate().filter(|(at, _)| !own.contains(&Some(*at))).collect();
        Self { id: own[0], title: own[1], pictures: own[2], captions: own[3], fields }
    }

    fn record(&self, row: &Row) -> Result<SourceRecord, String> {
        let cell = |at: Option<usize>| at.and_then(|at| row.cells.get(at)).unwrap_or_default();
        let several =
            |at| cell(at).split('|').map(str::trim).map(|value| (!value.is_empty()).then(|| value.to_owned()));
        if cell(self.id).is_empty() {
            return Err("the row has no id".into());
        }
        let captioned = several(self.pictures).zip(several(self.captions).chain(std::iter::repeat(None)));
        let values = |(at, name): &(usize, String)| {
            several(Some(*at)).flatten().map(|value| (name.clone(), value)).collect_vec()
        };
        Ok(SourceRecord {
            line: row.line,
            id: cell(self.id).parse().map_err(|error| format!("{error}"))?,
            title: Some(cell(self.title).split_whitespace().join(" ")).filter(|title| !title.is_empty()),
            values: self.fields.iter().flat_map(values).collect(),
            pictures: captioned.filter_map(|(picture, caption)| Some((picture?, caption))).collect(),
        })
    }
}
