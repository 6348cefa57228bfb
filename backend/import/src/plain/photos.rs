//! A folder of pictures with no table. Each is a record, known by its path.

use itertools::Itertools;

use crate::{
    files::{PictureFile, PictureFiles, stem},
    reading::{Item, Sink, SourcePicture, SourceRecord},
};

pub(crate) fn read(files: &PictureFiles, sink: Sink) {
    let record = |file: &PictureFile| SourceRecord {
        file: file.path.display().to_string(),
        id: Some(file.name.clone()),
        title: Some(stem(&file.name).split('_').join(" ")),
        values: Vec::from_iter(file.name.rsplit_once('/').map(|(folder, _)| ("folder".into(), folder.into()))),
        pictures: vec![SourcePicture { reference: file.name.clone(), caption: None }],
        ..SourceRecord::default()
    };
    _ = files.all.iter().try_for_each(|file| sink(Item::Record(record(file))));
}
