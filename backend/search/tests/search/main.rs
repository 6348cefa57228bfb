//! No model runs here: word search needs none, and vectors are stored by the test or come from a mock service.

mod contract;
mod dates;
mod filters;
mod mending;
mod outages;
mod quality;
mod services;
mod spellings;

use std::fs;

use collex_catalog::{Catalog, CollectionDraft, CollectionKey, Content, RecordDraft, Scope};
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_protocol::{FieldInfo, FieldRole, Fit, Picture, RecordRef, SearchMode, Translation};
use collex_search::{Likeness, Query, Results, Search, SearchError};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tempfile::TempDir;

struct Shelves {
    folder: TempDir,
    catalog: Catalog,
}

impl Shelves {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { catalog: Catalog::open(folder.path()).unwrap(), folder }
    }

    /// Records as id, title and subject. The nth has picture n.
    fn add(&self, name: &str, title: &str, records: &[(&str, &str, &str)]) -> CollectionKey {
        let draft = CollectionDraft {
            private: vec![],
            name: name.parse().unwrap(),
            location: "here".into(),
            texts: [(String::new(), Translation { title: Some(title.into()), ..Translation::default() })].into(),
            licence: None,
            source: None,
            contacts: vec![],
            fields: vec![FieldInfo { name: "subject".into(), label: "Subject".into(), role: FieldRole::Subject }],
        };
        let key = self.catalog.put_collection(&draft, false).unwrap();
        let draft = |(&(id, title, subject), picture): (&(&str, &str, &str), u128)| RecordDraft {
            title: Some(title.into()),
            values: vec![("subject".into(), subject.into())],
            pictures: vec![Picture::new(picture.into(), 1, 1)],
            ..RecordDraft::new(id.parse().unwrap())
        };
        self.catalog.put_records(key, "here", &records.iter().zip(0..).map(draft).collect::<Vec<_>>()).unwrap();
        key
    }

    async fn open(&self, model: &str) -> Search {
        let embedder = Embedder::local(model, Precision::Int8, ModelStore::new(self.folder.path().join("models")));
        Search::open(self.folder.path(), self.catalog.clone(), embedder).await.unwrap()
    }

    /// Gives picture n the direction n × 10°.
    async fn embed(&self, search: &Search) {
        let vector = |n: u8| (f32::from(n) * 10.0).to_radians().sin_cos();
        let vectors: Vec<_> =
            (0..9).map(|n| (Content::Picture(u128::from(n).into()), vec![vector(n).0, vector(n).1])).collect();
        self.catalog.put_vectors(&search.embedder().identity().await.unwrap(), &vectors).unwrap();
    }
}

fn words(text: &str) -> Query {
    Query { text: Some(text.into()), mode: SearchMode::Words, ..Query::default() }
}

fn like(collection: &str, id: &str) -> Query {
    let record = RecordRef { collection: collection.parse().unwrap(), id: id.parse().unwrap() };
    Query { like: vec![Likeness::Record(record)], mode: SearchMode::Looks, ..Query::default() }
}

fn ids(results: &Results) -> Vec<&str> {
    results.matches.iter().map(|found| found.record.id.as_str()).collect()
}

#[tokio::test]
async fn spellings_of_a_word_find_the_same_record() {
    let shelves = Shelves::new();
    let records = [
        ("beetle", "Ka\u{308}fer", "x"),
        ("ram", "Ram’s Head", "x"),
        ("vase", "青花瓷花瓶", "x"),
        ("poet", "Poet", "x"),
        ("pot", "Pot", "x"),
    ];
    shelves.add("things", "Things", &records);
    let search = shelves.open("some/model").await;
    let spellings = [
        ("käfer", "beetle"),
        ("KAFER", "beetle"),
        ("kaefer", "beetle"),
        ("the rams", "ram"),
        ("花瓶", "vase"),
        ("pots", "pot"),
    ];
    for (typed, id) in spellings {
        assert_eq!(ids(&search.find(&Scope::Everything, words(typed)).await.unwrap()), [id], "{typed}");
    }
}

#[tokio::test]
async fn a_whole_identifier_comes_before_longer_ones() {
    let shelves = Shelves::new();
    shelves.add(
        "things",
        "Things",
        &[("8001-903/3", "Lid 8001-903", "x"), ("8001-903", "Box", "x"), ("903-8001", "Pan", "x")],
    );
    let results = shelves.open("some/model").await.find(&Scope::Everything, words("8001-903")).await.unwrap();
    assert_eq!((ids(&results), results.total), (vec!["8001-903", "8001-903/3"], Some(2)));
}

#[tokio::test]
async fn a_total_is_not_the_size_of_a_page() {
    let shelves = Shelves::new();
    let numbers: Vec<_> = (0..250).map(|number| number.to_string()).collect();
    let records: Vec<_> =
        numbers.iter().zip(0..).map(|(id, n)| (id.as_str(), "Coin", if n < 102 { "silver" } else { "gold" })).collect();
    shelves.add("money", "Money", &records);
    let search = shelves.open("some/model").await;
    let page = search.find(&Scope::Everything, Query { limit: 5, offset: 100, ..words("silver coins") }).await.unwrap();
    assert_eq!((page.total, page.matches.len()), (Some(102), 2));
    let near = search.find(&Scope::Everything, words("silver submarine")).await.unwrap();
    assert_eq!((near.total, near.fit), (Some(0), Fit::Nearest));
}

#[tokio::test]
async fn a_collections_title_counts_for_records_that_never_use_the_word() {
    let shelves = Shelves::new();
    shelves.add("insects", "Bee specimens", &[("1", "Andrena", "x"), ("2", "Bombus", "x")]);
    shelves.add("art", "American museums", &[("3", "American Gothic", "x"), ("4", "Water lilies", "x")]);
    let search = shelves.open("some/model").await;
    for (text, count) in [("bees", 2), ("bombus bee", 1), ("american", 1)] {
        assert_eq!(search.find(&Scope::Everything, words(text)).await.unwrap().total.unwrap(), count, "{text}");
    }
}

#[tokio::test]
async fn scope_and_collection_filter_words_and_looks_alike() {
    let shelves = Shelves::new();
    let open = shelves.add("open", "Open", &[("a", "Jug", "x"), ("b", "Jug", "x"), ("c", "Jug", "x")]);
    shelves.add("closed", "Closed", &[("y", "Jug", "x"), ("z", "Jug", "x")]);
    shelves.embed(&shelves.open("some/model").await).await;
    let search = shelves.open("some/model").await;
    let scope = Scope::Only { collections: vec![open], records: vec![] };

    assert_eq!(ids(&search.find(&Scope::Everything, like("open", "a")).await.unwrap()), ["y", "b", "z", "c"]);
    assert_eq!(ids(&search.find(&scope, like("open", "a")).await.unwrap()), ["b", "c"]);
    assert_eq!(search.find(&scope, words("jug")).await.unwrap().total.unwrap(), 3);
    let within = Query { collection: "closed".parse().ok(), ..like("open", "c") };
    assert_eq!(ids(&search.find(&Scope::Everything, within.clone()).await.unwrap()), ["z", "y"]);
    assert!(matches!(search.find(&scope, within).await, Err(SearchError::NoSuchCollection(_))));
    assert!(matches!(search.find(&scope, like("closed", "y")).await, Err(SearchError::Invalid(_))));
}

#[tokio::test]
async fn damaged_indexes_are_rebuilt_and_removed_records_stay_gone() {
    let shelves = Shelves::new();
    shelves.add("kept", "Kept", &[("a", "Jug", "x"), ("b", "Jug", "x")]);
    shelves.add("gone", "Gone", &[("z", "Jug", "x")]);
    let search = shelves.open("some/model").await;
    shelves.embed(&search).await;
    assert_eq!(ids(&search.find(&Scope::Everything, like("kept", "a")).await.unwrap()), ["z", "b"]);
    drop(search);

    shelves.catalog.remove_collection(&"gone".parse().unwrap()).unwrap();
    for damaged in [None, Some("words/meta.json")] {
        damaged.inspect(|file| fs::write(shelves.folder.path().join("indexes").join(file), "{").unwrap());
        let search = shelves.open("some/model").await;
        assert_eq!(ids(&search.find(&Scope::Everything, words("jug")).await.unwrap()), ["a", "b"], "{damaged:?}");
        assert_eq!(ids(&search.find(&Scope::Everything, like("kept", "a")).await.unwrap()), ["b"], "{damaged:?}");
    }
}

#[tokio::test]
async fn ideas_are_the_subjects_that_divide_a_topic() {
    let shelves = Shelves::new();
    let records = [("1", "Malus", "apples"), ("2", "Malus", "apples"), ("3", "Pyrus", "pears"), ("4", "Ficus", "figs")];
    let key = shelves.add("paintings", "Fruit paintings", &records);
    let search = shelves.open("some/model").await;
    let ideas = search.ideas(&Scope::Everything, Some("fruit".into()), 6).await.unwrap();
    let themes: Vec<_> = ideas.iter().map(|idea| (idea.theme.as_str(), idea.records)).collect();
    assert_eq!(themes, [("apples", 2), ("pears", 1), ("figs", 1)]);
    let offered = async || search.ideas(&Scope::Everything, None, 6).await.unwrap().len();
    assert_eq!([offered().await, offered().await], [3, 3]);
    shelves.catalog.remove_records(key, &["4".parse().unwrap()]).unwrap();
    assert_eq!(offered().await, 2, "what is kept does not outlast a change");
    assert_eq!(search.ideas(&Scope::Everything, Some("submarines".into()), 6).await.unwrap(), []);
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_title_finds_its_record(titles in prop::collection::vec(r#"[a-zßé花Ж][\PC"():*^~\\ -]{0,12}"#, 20)) {
        let shelves = Shelves::new();
        let ids: Vec<_> = (0..titles.len()).map(|at| format!("id{at}")).collect();
        shelves.add("things", "Things", &ids.iter().zip(&titles).map(|(id, title)| (&**id, &**title, "x")).collect::<Vec<_>>());
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let search = shelves.open("some/model").await;
            for title in &titles {
                let results = search.find(&Scope::Everything, words(title)).await.unwrap();
                assert!(results.matches.iter().any(|found| &found.record.title == title && !found.nearest), "{title:?}");
            }
        });
    }
}
