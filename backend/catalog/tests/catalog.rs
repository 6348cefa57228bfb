use std::collections::BTreeMap;

use collex_catalog::{
    Catalog, CatalogError, ChangeNumber, CollectionDraft, CollectionKey, Content, Entry, Feed, RecordDraft, Regions,
    Scope, VectorKind,
};
use collex_protocol::{Correction, FieldInfo, FieldRole, Picture, RecordRef};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn collection(catalog: &Catalog, name: &str) -> CollectionKey {
    let draft = CollectionDraft {
        private: vec![],
        name: name.parse().unwrap(),
        location: "here".into(),
        texts: BTreeMap::new(),
        licence: None,
        source: None,
        contacts: vec![],
        fields: vec![FieldInfo { name: "note".into(), label: "Note".into(), role: FieldRole::Other }],
    };
    catalog.put_collection(&draft, false).unwrap()
}

fn record(id: &str, title: &str, picture: u128) -> RecordDraft {
    let pictures = vec![Picture::new(picture.into(), 4, 3)];
    RecordDraft { title: Some(title.into()), values: vec![], pictures, ..RecordDraft::new(id.parse().unwrap()) }
}

fn reference(collection: &str, id: &str) -> RecordRef {
    RecordRef { collection: collection.parse().unwrap(), id: id.parse().unwrap() }
}

#[test]
fn a_scope_hides_records_counts_covers_and_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let catalog = Catalog::open(folder.path()).unwrap();
    let [open, mixed, closed] = ["open", "mixed", "closed"].map(|name| collection(&catalog, name));
    catalog.put_records(open, "here", &[record("a", "A", 1)]).unwrap();
    catalog.put_records(mixed, "here", &[record("hidden", "B", 2), record("shown", "C", 3)]).unwrap();
    catalog.put_records(closed, "here", &[record("d", "D", 4)]).unwrap();
    let shown = catalog.record_key(&Scope::Everything, &reference("mixed", "shown")).unwrap().unwrap();
    let scope = Scope::Only { collections: vec![open], records: vec![shown] };

    let seen = catalog.collections(&scope).unwrap();
    let summary: Vec<_> = seen.iter().map(|one| (one.name.as_str(), one.records, one.covers[0].hash.clone())).collect();
    assert_eq!(summary, [("mixed", 1, 3.into()), ("open", 1, 1.into())]);
    assert_eq!(catalog.statistics(&scope).unwrap().pictures, 2);
    assert_eq!(catalog.record(&scope, &reference("mixed", "hidden")).unwrap(), None);
    assert_eq!(catalog.page(&scope, mixed, 0, 10).unwrap().len(), 1);
    assert_eq!(
        [1, 2, 3, 4].map(|hash| catalog.shows_picture(&scope, &hash.into()).unwrap()),
        [true, false, true, false]
    );
}

#[test]
fn equal_things_are_embedded_once_for_each_model() {
    let folder = tempfile::tempdir().unwrap();
    let catalog = Catalog::open(folder.path()).unwrap();
    let key = collection(&catalog, "jugs");
    catalog.put_records(key, "here", &[record("1", "Jug", 7), record("2", "Jug", 7)]).unwrap();
    let missing = catalog.missing_vectors("old", 10).unwrap();
    assert_eq!(missing, [Content::Text("jugs".into()), Content::Picture(7.into()), Content::Text("Jug".into())]);

    let vectors: Vec<_> = missing.into_iter().map(|content| (content, vec![0.6, -0.8])).collect();
    catalog.put_vectors("old", &vectors).unwrap();
    assert_eq!(["old", "new"].map(|model| catalog.count_missing_vectors(model).unwrap()), [0, 3]);
    let entry = Entry::Record(catalog.record_key(&Scope::Everything, &reference("jugs", "2")).unwrap().unwrap());
    assert_eq!(catalog.vectors("old", VectorKind::Title, &[entry]).unwrap()[0][0].1, [0.6, -0.8]);
    assert!(catalog.vectors("new", VectorKind::Title, &[entry]).unwrap()[0].is_empty());

    // Once nothing was missing, only later changes are read.
    catalog.put_records(key, "here", &[record("2", "Pot", 7), record("3", "Jug", 8)]).unwrap();
    assert_eq!(["old", "new"].map(|model| catalog.count_missing_vectors(model).unwrap()), [2, 5]);
    assert_eq!(catalog.missing_vectors("old", 10).unwrap(), [Content::Picture(8.into()), Content::Text("Pot".into())]);
}

#[test]
fn a_folder_from_a_newer_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    drop(Catalog::open(folder.path()).unwrap());
    let db = rusqlite::Connection::open(folder.path().join("catalogue.sqlite")).unwrap();
    db.execute_batch("PRAGMA user_version = 9999").unwrap();
    assert!(matches!(Catalog::open(folder.path()), Err(CatalogError::TooNew)));
}

#[derive(Debug, Clone)]
enum Step {
    Put(&'static str, u8, Vec<String>),
    Remove(&'static str),
    Reopen,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let name = || prop_oneof![Just("left"), Just("right")];
    let values = prop::collection::vec(prop_oneof![Just("same".to_owned()), ".{1,8}"], 0..3);
    let put = (name(), 0..4_u8, values).prop_map(|(name, id, values)| Step::Put(name, id, values));
    prop::collection::vec(prop_oneof![8 => put, 1 => name().prop_map(Step::Remove), 1 => Just(Step::Reopen)], 1..20)
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_follower_of_the_changes_always_agrees_with_a_plain_map(steps in steps()) {
        let folder = tempfile::tempdir().unwrap();
        let mut catalog = Catalog::open(folder.path()).unwrap();
        let (mut expected, mut followed, mut checkpoint) = (BTreeMap::new(), BTreeMap::new(), ChangeNumber::default());
        for step in steps {
            match step {
                Step::Put(name, id, values) => {
                    let notes = values.iter().map(|value| ("note".to_owned(), value.clone())).collect();
                    let draft = RecordDraft { values: notes, ..record(&id.to_string(), "Title", 1) };
                    let tally = catalog.put_records(collection(&catalog, name), "here", &[draft]).unwrap();
                    let before = expected.insert(reference(name, &id.to_string()), values.clone());
                    prop_assert_eq!((tally.added == 1, tally.unchanged == 1), (before.is_none(), before == Some(values)));
                }
                Step::Remove(name) => {
                    catalog.remove_collection(&name.parse().unwrap()).unwrap();
                    expected.retain(|record, _| record.collection.as_str() != name);
                }
                Step::Reopen => catalog = Catalog::open(folder.path()).unwrap(),
            }
            for (number, entry) in catalog.changes(Feed::Words, checkpoint, 100).unwrap() {
                checkpoint = number;
                let Entry::Record(key) = entry else { continue };
                followed.remove(&key);
                followed.extend(catalog.records(&Scope::Everything, &[key]).unwrap());
            }
            let notes = |record: &collex_protocol::Record| record.field("note").map(|field| field.values.clone());
            let seen: BTreeMap<_, _> = followed.values().map(|record| (record.reference(), notes(record).unwrap_or_default())).collect();
            prop_assert_eq!(&seen, &expected);
            prop_assert_eq!(catalog.statistics(&Scope::Everything).unwrap().records, expected.len() as u64);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn tallies_and_covers_are_those_of_the_records_shown(steps in prop::collection::vec((0..6_u8, 0..8_u8, 0..3_u128), 40)) {
        let folder = tempfile::tempdir().unwrap();
        let catalog = Catalog::open(folder.path()).unwrap();
        let key = collection(&catalog, "jugs");
        for (kind, number, amount) in steps {
            let id = number.to_string();
            let known = catalog.record_key(&Scope::Curator, &reference("jugs", &id)).unwrap();
            match (kind, known) {
                (0, _) => catalog.curate(key, |curation| curation.hidden = amount == 0).unwrap(),
                (1, Some(record)) => catalog.correct(&[(record, Correction { hidden: amount > 0, ..Correction::default() })]).unwrap(),
                (2, Some(_)) => prop_assert_eq!(catalog.remove_records(key, &[id.parse().unwrap()]).unwrap(), 1),
                _ => {
                    let pictures = (0..amount).map(|at| Picture::new((10 * u128::from(number) + at).into(), 4, 3)).collect();
                    catalog.put_records(key, "here", &[RecordDraft { pictures, ..record(&id, "Jug", 0) }]).unwrap();
                }
            }
            let single = Scope::Only { collections: vec![], records: known.into_iter().collect() };
            for scope in [Scope::Everything, Scope::Curator, single] {
                let (shown, counted) = (catalog.page(&scope, key, 0, 100).unwrap(), catalog.statistics(&scope).unwrap());
                let pictures: usize = shown.iter().map(|record| record.pictures.len()).sum();
                prop_assert_eq!((counted.records, counted.pictures), (shown.len() as u64, pictures as u64));
                let firsts: Vec<_> = shown.iter().filter_map(|record| record.pictures.first()).collect();
                let covers: Vec<_> = catalog.collections(&scope).unwrap().into_iter().flat_map(|it| it.covers).collect();
                prop_assert_eq!(covers.len(), firsts.len().min(4));
                prop_assert!(covers.iter().all(|cover| firsts.contains(&cover)));
            }
        }
    }
}

#[test]
fn regions_keep_their_scores_and_go_with_their_picture() {
    let folder = tempfile::tempdir().unwrap();
    let catalog = Catalog::open(folder.path()).unwrap();
    catalog.put_records(collection(&catalog, "pots"), "here", &[record("a", "Jug", 7)]).unwrap();
    // An odd width, so that the last byte is half used.
    let wave = |pace: f32| -> Vec<f32> { (0..255).map(|at| (at as f32 * pace).sin() / 11.3).collect() };
    let (whole, parts) = (wave(1.0), [wave(1.7), wave(2.3), wave(1.0)]);
    let (picture, regions) = (Content::Picture(7.into()), Regions::new(&whole, &parts));
    catalog.put_vectors_with_regions("model", &[(picture.clone(), whole.clone())], &[(7.into(), regions)]).unwrap();

    for query in &parts {
        let score = |vector: &[f32]| vector.iter().zip(query).map(|(a, b)| a * b).sum::<f32>();
        let gains: Vec<f32> = catalog.regions("model", &picture.hash()).unwrap().gains(query).collect();
        assert_eq!(gains.len(), parts.len());
        assert!(
            gains.iter().zip(&parts).all(|(gain, part)| (score(&whole) + gain - score(part)).abs() < 0.03),
            "{gains:?}"
        );
    }
    assert_eq!(catalog.regions("another model", &picture.hash()).unwrap(), Regions::default());
    catalog.remove_collection(&"pots".parse().unwrap()).unwrap();
    assert_eq!(catalog.regions("model", &picture.hash()).unwrap(), Regions::default());
}
