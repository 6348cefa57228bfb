//! Reads a data file and writes it out as a collection folder: `collection.toml`, `records.csv` and `images/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::SampleError;
use crate::picture::Picture;

/// What a record's pictures are computed from. Each collection has its own kind.
pub trait Drawing: DeserializeOwned + Sync {
    const FOLDER: &str;
    const DATA: &str;

    /// The record's pictures with their captions, the main one first.
    fn pictures(record: &Record<Self>) -> Result<Vec<(String, Picture)>, SampleError>;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collection<D> {
    about: About,
    /// The fields that become columns, in order.
    columns: Vec<String>,
    /// Fields that are the same throughout.
    every_record: BTreeMap<String, String>,
    #[serde(rename = "record")]
    pub records: Vec<Record<D>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct About {
    title: String,
    title_de: String,
    description: String,
    description_de: String,
    licence: String,
    source: String,
}

#[derive(Deserialize)]
pub struct Record<D> {
    pub id: String,
    pub title: String,
    pub drawing: D,
    #[serde(flatten)]
    fields: BTreeMap<String, String>,
}

impl<D> Record<D> {
    /// Empty if the record lacks the field.
    pub fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

impl<D: Drawing> Collection<D> {
    pub fn read() -> Result<Self, SampleError> {
        let mut collection: Self = toml::from_str(D::DATA).map_err(SampleError::faulty)?;
        for record in &mut collection.records {
            record.fields.extend(collection.every_record.clone());
            if let Some(stray) = record.fields.keys().find(|name| !collection.columns.contains(name)) {
                return Err(SampleError::Faulty(format!("`{stray}` of {} is not a column", record.id)));
            }
        }
        Ok(collection)
    }

    pub fn write(&self, parent: &Path) -> Result<(), SampleError> {
        let folder = parent.join(D::FOLDER);
        let images = folder.join("images");
        fs::create_dir_all(&images).map_err(|source| SampleError::Write { path: images, source })?;
        let rows: Vec<_> =
            self.records.par_iter().map(|record| self.draw(record, &folder)).collect::<Result<_, _>>()?;

        let mut table = csv::Writer::from_writer(Vec::new());
        let columns = self.columns.iter().map(String::as_str);
        let header = ["id", "title", "image"].into_iter().chain(columns).chain(["image_captions"]);
        table.write_record(header).map_err(SampleError::faulty)?;
        rows.iter().try_for_each(|row| table.write_record(row)).map_err(SampleError::faulty)?;
        save(&folder, "records.csv", &table.into_inner().map_err(SampleError::faulty)?)?;
        save(&folder, "collection.toml", toml::to_string(&self.about).map_err(SampleError::faulty)?.as_bytes())
    }

    /// Saves the record's pictures and returns its row.
    fn draw(&self, record: &Record<D>, folder: &Path) -> Result<Vec<String>, SampleError> {
        let (mut files, mut captions) = (Vec::new(), Vec::new());
        for (number, (caption, picture)) in (1..).zip(D::pictures(record)?) {
            let file = format!("images/{}-{number}.jpg", record.id);
            save(folder, &file, &picture.jpeg()?)?;
            files.push(file);
            captions.push(caption);
        }
        let mut row = vec![record.id.clone(), record.title.clone(), files.join("|")];
        row.extend(self.columns.iter().map(|name| record.field(name).to_owned()));
        row.push(captions.join("|"));
        Ok(row)
    }
}

fn save(folder: &Path, name: &str, contents: &[u8]) -> Result<(), SampleError> {
    let path = folder.join(name);
    fs::write(&path, contents).map_err(|source| SampleError::Write { path, source })
}
