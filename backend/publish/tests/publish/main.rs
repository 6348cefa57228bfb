//! Lessons, quizzes and exports, on records that are made up here.

mod plans;
mod questions;
mod research;

use collex_pictures::PictureStore;
use collex_protocol::*;
use collex_publish::lesson::{Brief, Looks, Materials};

/// The message's id and its arguments stand for its wording.
fn phrasebook(language: &str, id: &str, arguments: &[(&str, &str)]) -> String {
    arguments.iter().fold(format!("{language}:{id}"), |text, (_, value)| format!("{text} {value}"))
}

/// With a picture that is too small for details. Each field has its role by its name, and `|` parts its values.
fn record(number: usize, fields: &[(&str, &str)]) -> Record {
    let field = |&(name, values): &(&str, &str)| Field {
        name: name.into(),
        label: name.into(),
        role: match name {
            "artist" => FieldRole::Maker,
            "country" | "place" => FieldRole::Place,
            "medium" => FieldRole::Material,
            "tags" => FieldRole::Subject,
            _ if name.contains("date") => FieldRole::Date,
            _ => FieldRole::Other,
        },
        values: values.split('|').map(String::from).collect(),
    };
    Record {
        collection: "cabinet".parse().unwrap(),
        collection_title: "Cabinet".into(),
        id: format!("o{number}").parse().unwrap(),
        title: fields.iter().find(|(name, _)| *name == "title").map_or("Object", |(_, title)| title).into(),
        fields: fields.iter().filter(|(name, _)| *name != "title").map(field).collect(),
        card_fields: vec![],
        pictures: vec![Picture::new((number as u128).into(), 200, 150)],
        translations: Default::default(),
    }
}

fn materials(records: Vec<Record>) -> Materials {
    let at_hand = records.iter().map(Record::reference).collect();
    let records = records.into_iter().map(|record| (record.reference(), record)).collect();
    let pictures = PictureStore::for_records("no pictures".into());
    Materials { shelf: Shelf { records, collections: vec![] }, at_hand, looks: Looks::default(), pictures }
}

fn drafted(minutes: u16, objects: usize, materials: &Materials) -> LessonPlan {
    let wish = LessonWish { topic: Some("Things".into()), minutes: Some(minutes), ..LessonWish::default() };
    Brief::new(&wish).unwrap().draft(1.into(), objects, materials)
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
