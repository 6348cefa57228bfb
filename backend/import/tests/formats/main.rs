//! The readers of the exchange formats, on small made-up sources and a web that is only a table of answers.

mod darwin_core;
mod documents;
mod fundus;
mod iiif;
mod lido;
mod oai;

use std::{collections::HashMap, fs, ops::ControlFlow, path::Path, sync::Mutex};

use collex_import::{
    Problem,
    formats::Format,
    reading::{About, Input, Item, SourceRecord, Web},
};
use collex_protocol::{FieldInfo, FieldRole};
use tempfile::TempDir;
use url::Url;

/// An address with several answers gives them in turn, and stays with the last.
#[derive(Default)]
struct Site {
    answers: Mutex<HashMap<String, Vec<String>>>,
    asked: Mutex<Vec<String>>,
}

impl Site {
    fn with(self, address: &str, answer: impl ToString) -> Self {
        self.answers.lock().unwrap().entry(address.into()).or_default().push(answer.to_string());
        self
    }

    fn read(&self, address: &str) -> Reading {
        Reading::of(Input::Address(address.parse().unwrap()), self)
    }

    fn asked(&self) -> Vec<String> {
        self.asked.lock().unwrap().clone()
    }
}

impl Web for Site {
    fn get(&self, address: &Url) -> Result<Vec<u8>, String> {
        self.asked.lock().unwrap().push(address.to_string());
        let mut answers = self.answers.lock().unwrap();
        let answers = answers.get_mut(address.as_str()).ok_or("it answered 404")?;
        Ok(if answers.len() > 1 { answers.remove(0) } else { answers[0].clone() }.into_bytes())
    }
}

fn folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn format_of(path: &Path) -> Result<Option<Format>, Problem> {
    Format::of(&Input::Path(path.into()), &Site::default())
}

fn read(path: &Path) -> Reading {
    Reading::of(Input::Path(path.into()), &Site::default())
}

fn read_file(name: &str, content: impl AsRef<[u8]>) -> Reading {
    read(&folder(&[(name, content)]).path().join(name))
}

#[derive(Default)]
struct Reading {
    collections: Vec<About>,
    fields: HashMap<String, FieldInfo>,
    records: Vec<SourceRecord>,
    deleted: Vec<String>,
    skipped: String,
    remarks: String,
    failure: String,
}

impl Reading {
    /// Also holds every reader to the order of items that the pipeline relies on.
    fn of(input: Input, web: &dyn Web) -> Self {
        let mut reading = Self::default();
        let outcome = Format::of(&input, web).and_then(|format| {
            format.expect("the format is recognised").read(&input, web, &mut |item| {
                assert!(matches!(item, Item::Collection(_)) || !reading.collections.is_empty());
                match item {
                    Item::Collection(about) => reading.collections.push(about),
                    Item::Field(field) => _ = reading.fields.insert(field.name.clone(), field),
                    Item::Record(record) => {
                        assert!(
                            record.values.iter().all(|(name, it)| reading.fields.contains_key(name) && !it.is_empty())
                        );
                        reading.records.push(record);
                    }
                    Item::Deleted(id) => reading.deleted.push(id),
                    Item::Skipped(problem) => reading.skipped += &format!("{problem}\n"),
                    Item::Remark(problem) => reading.remarks += &format!("{problem}\n"),
                }
                ControlFlow::Continue(())
            })
        });
        reading.failure = outcome.err().map(|problem| problem.to_string()).unwrap_or_default();
        reading
    }

    fn ids(&self) -> Vec<&str> {
        self.records.iter().map(|record| record.id.as_deref().unwrap_or_default()).collect()
    }

    fn titles(&self) -> Vec<&str> {
        self.records.iter().map(|record| record.title.as_deref().unwrap_or_default()).collect()
    }

    fn values(&self, at: usize, name: &str) -> Vec<&str> {
        self.records[at].values.iter().filter(|(own, _)| own == name).map(|(_, value)| value.as_str()).collect()
    }

    fn with_role(&self, at: usize, role: FieldRole) -> Vec<&str> {
        let values = self.records[at].values.iter().filter(|(name, _)| self.fields[name].role == role);
        values.map(|(_, value)| value.as_str()).collect()
    }

    /// `None` stands for the title.
    fn translated(&self, at: usize, language: &str, field: Option<&str>) -> Vec<&str> {
        let fitting =
            self.records[at].translations.iter().filter(|it| it.language == language && it.field.as_deref() == field);
        fitting.map(|translated| translated.value.as_str()).collect()
    }

    fn pictures(&self, at: usize) -> Vec<&str> {
        self.records[at].pictures.iter().map(|picture| picture.reference.as_str()).collect()
    }
}
