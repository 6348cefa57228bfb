//! What a vector index must do, whether it is embedded or on a server.
//!
//! `docs/scaling.md` says how to run the server's half.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use collex_catalog::{Catalog, CollectionKey, Content, RecordDraft, Scope};
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_protocol::{Condition, Picture, Test};
use collex_search::{QdrantLayout, QdrantServer, Query, Search};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::{
    Shelves, ids, like,
    outages::{THINGS, by_title},
    services::{Alphabet, MockService},
};

pub const MODEL: &str = "some/model@1";

type Qdrant = Option<QdrantServer>;

macro_rules! contract {
    ($($test:ident),+ $(,)?) => {
        mod embedded {
            $(#[tokio::test]
            async fn $test() {
                super::$test(None).await;
            })+
        }

        mod on_a_qdrant_server {
            $(#[tokio::test]
            #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
            async fn $test() {
                super::$test(Some(super::server(&super::server_url(), super::layout()))).await;
            })+
        }
    };
}

contract!(
    the_nearest_are_those_that_comparing_all_would_find,
    filters_that_pass_thousands_find_the_nearest_that_pass,
    a_record_counts_once_by_its_best_picture_and_follows_every_change,
    a_lost_index_is_filled_from_the_stored_vectors,
    a_catalogue_that_was_put_back_is_searched_as_it_was,
    copies_of_a_data_folder_go_their_own_ways,
    the_earlier_model_answers_until_the_new_one_has_embedded_everything,
);

pub fn server_url() -> String {
    env::var("COLLEX_TEST_QDRANT_URL").expect("COLLEX_TEST_QDRANT_URL names a Qdrant server")
}

pub fn server_key() -> Option<String> {
    env::var("COLLEX_TEST_QDRANT_API_KEY").ok()
}

pub fn layout() -> QdrantLayout {
    let number = |name| env::var(name).ok().map(|number| number.parse().unwrap());
    let (shards, replicas) = (number("COLLEX_TEST_QDRANT_SHARDS"), number("COLLEX_TEST_QDRANT_REPLICAS"));
    QdrantLayout { shards, replicas, ..QdrantLayout::default() }
}

pub fn server(url: &str, layout: QdrantLayout) -> QdrantServer {
    QdrantServer::new(url, server_key(), layout, Duration::from_secs(60)).unwrap()
}

impl Shelves {
    pub async fn on(&self, qdrant: &Qdrant) -> Search {
        let embedder =
            Embedder::local("some/model", Precision::Int8, ModelStore::new(self.folder.path().join("models")));
        Search::open_with(self.folder.path(), self.catalog.clone(), embedder, qdrant.clone()).await.unwrap()
    }

    /// The records a, b, c and d of `pots`, whose pictures lie 10° apart.
    pub async fn pots(qdrant: &Qdrant) -> (Self, CollectionKey, Search) {
        let shelves = Self::new();
        let key = shelves.add("pots", "Pots", &["a", "b", "c", "d"].map(|id| (id, "Jug", "x")));
        let search = shelves.on(qdrant).await;
        shelves.embed(&search).await;
        assert_eq!(alike(&search).await, ["b", "c", "d"]);
        (shelves, key, search)
    }

    fn give_pictures(&self, collection: CollectionKey, id: &str, pictures: &[u128]) {
        let pictures = pictures.iter().map(|&number| Picture::new(number.into(), 1, 1)).collect();
        let record = RecordDraft { pictures, ..RecordDraft::new(id.parse().unwrap()) };
        self.catalog.put_records(collection, "here", &[record]).unwrap();
    }

    /// Of everything, with the indexes.
    fn copy(&self) -> Self {
        let folder = tempfile::TempDir::new().unwrap();
        for file in files(self.folder.path()).iter().filter(|file| !file.to_string_lossy().ends_with("-shm")) {
            let copy = folder.path().join(file.strip_prefix(self.folder.path()).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        Self { catalog: Catalog::open(folder.path()).unwrap(), folder }
    }

    /// The folder of the one vector index.
    pub fn looks(&self) -> PathBuf {
        let folders = fs::read_dir(self.folder.path().join("indexes/looks")).unwrap();
        folders.flatten().collect_vec().into_iter().exactly_one().unwrap().path()
    }
}

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let all = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    all.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// The pots that are most like pot a.
pub async fn alike(search: &Search) -> Vec<String> {
    ids(&search.find(&Scope::Everything, like("pots", "a")).await.unwrap()).into_iter().map(Into::into).collect()
}

/// Catches up, and gives the number of records that have a picture in the index.
pub async fn settled(search: &Search) -> u64 {
    let reports = search.check_indexes().await.unwrap();
    assert!(reports.iter().all(|report| report.expected == report.indexed), "{reports:?}");
    reports[0].indexed
}

pub async fn the_nearest_are_those_that_comparing_all_would_find(qdrant: Qdrant) {
    let (shelves, mut state) = (Shelves::new(), 1_u64);
    let mut noise = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 40) as f32 / (1 << 23) as f32 - 1.0
    };
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>();
    let unit = |vector: Vec<f32>| vector.iter().map(|number| number / dot(&vector, &vector).sqrt()).collect_vec();
    let vectors = (0..600).map(|_| unit((0..16).map(|_| noise()).collect())).collect_vec();
    let names = (0..vectors.len()).map(|number| number.to_string()).collect_vec();
    let records = names.iter().zip(0..).map(|(id, n)| (id.as_str(), "Jug", if n % 7 == 0 { "rare" } else { "common" }));
    shelves.add("pots", "Pots", &records.collect_vec());
    let stored = (0_u128..).map(|number| Content::Picture(number.into())).zip(vectors.clone()).collect_vec();
    shelves.catalog.put_vectors(MODEL, &stored).unwrap();

    let search = shelves.on(&qdrant).await;
    for (example, every) in [(0, 1), (1, 7), (599, 1), (42, 7)] {
        let others = (0..vectors.len()).filter(|&at| at != example && at % every == 0);
        let cosine = |at: &usize| dot(&vectors[*at], &vectors[example]);
        let best = others.sorted_by(|a, b| cosine(b).total_cmp(&cosine(a))).take(10).map(|at| names[at].as_str());
        let conditions = (every > 1).then(|| Condition::new("subject", Test::Is, "rare")).into_iter().collect();
        let query = Query { conditions, limit: 10, ..like("pots", &names[example]) };
        assert_eq!(ids(&search.find(&Scope::Everything, query).await.unwrap()), best.collect_vec());
    }
    assert_eq!(settled(&search).await, 600);
}

/// Each lies a little further from pot 0 than the one before, and pan n has the picture of pot n.
async fn filters_that_pass_thousands_find_the_nearest_that_pass(qdrant: Qdrant) {
    let (shelves, names) = (Shelves::new(), (0..19_000).map(|number| number.to_string()).collect_vec());
    let subject = |number: usize| {
        if number == 2 {
            "odd"
        } else if number < 2500 {
            "near"
        } else {
            "far"
        }
    };
    let records = names.iter().enumerate().map(|(number, id)| (id.as_str(), "Jug", subject(number))).collect_vec();
    shelves.add("pots", "Pots", &records);
    shelves.add("pans", "Pans", &records[..3]);
    let vector = |number: u16| <[f32; 2]>::from((f32::from(number).sqrt() / 100.0).sin_cos()).to_vec();
    let stored = (0..19_000).map(|number| (Content::Picture(u128::from(number).into()), vector(number)));
    shelves.catalog.put_vectors(MODEL, &stored.collect_vec()).unwrap();

    let search = shelves.on(&qdrant).await;
    for (conditions, expected) in [
        (vec!["collection=pots"], ["1", "2", "3"]),
        (vec!["collection!=pots"], ["0", "1", "2"]),
        (vec!["collection!=pans", "subject!=odd"], ["1", "3", "4"]),
        (vec!["subject=far"], ["2500", "2501", "2502"]),
    ] {
        let conditions = conditions.into_iter().map(|it| it.to_owned().try_into().unwrap()).collect();
        let query = Query { conditions, limit: 3, ..like("pots", "0") };
        assert_eq!(ids(&search.find(&Scope::Everything, query).await.unwrap()), expected);
    }
}

async fn a_record_counts_once_by_its_best_picture_and_follows_every_change(qdrant: Qdrant) {
    let (shelves, pots, search) = Shelves::pots(&qdrant).await;
    shelves.give_pictures(pots, "d", &[8, 0, 7]);
    assert_eq!((settled(&search).await, alike(&search).await), (4, vec!["d".into(), "b".into(), "c".into()]));

    shelves.give_pictures(pots, "d", &[]);
    shelves.catalog.remove_records(pots, &["b".parse().unwrap()]).unwrap();
    assert_eq!(settled(&search).await, 2);
    assert_eq!(alike(&search).await, ["c"]);

    search.flush().await.unwrap();
    drop(search);
    fs::write(shelves.looks().join("witness"), "").unwrap();
    for _ in 0..2 {
        assert_eq!(alike(&shelves.on(&qdrant).await).await, ["c"]);
        assert!(shelves.looks().join("witness").exists(), "a sound index is not built again");
    }
}

async fn a_lost_index_is_filled_from_the_stored_vectors(qdrant: Qdrant) {
    let (shelves, pots, search) = Shelves::pots(&qdrant).await;
    fs::remove_dir_all(shelves.looks()).unwrap();
    shelves.give_pictures(pots, "e", &[0]);
    assert_eq!(settled(&search).await, 5);
    assert_eq!(alike(&search).await, ["e", "b", "c", "d"]);

    drop(search);
    fs::remove_dir_all(shelves.folder.path().join("indexes")).unwrap();
    assert_eq!(alike(&shelves.on(&qdrant).await).await, ["e", "b", "c", "d"]);
}

async fn a_catalogue_that_was_put_back_is_searched_as_it_was(qdrant: Qdrant) {
    let (shelves, pots, search) = Shelves::pots(&qdrant).await;
    let earlier = shelves.copy();
    shelves.give_pictures(pots, "d", &[0]);
    settled(&search).await;
    assert_eq!(alike(&search).await, ["d", "b", "c"]);
    drop(search);

    let stale = earlier.looks();
    fs::remove_dir_all(&stale).unwrap();
    fs::rename(shelves.looks(), stale).unwrap();
    assert_eq!(alike(&earlier.on(&qdrant).await).await, ["b", "c", "d"]);
}

async fn copies_of_a_data_folder_go_their_own_ways(qdrant: Qdrant) {
    let (first, pots, in_first) = Shelves::pots(&qdrant).await;
    let second = first.copy();
    let in_second = second.on(&qdrant).await;
    assert_eq!(alike(&in_second).await, ["b", "c", "d"]);

    first.give_pictures(pots, "d", &[0]);
    settled(&in_first).await;
    assert_eq!(alike(&in_second).await, ["b", "c", "d"]);
    second.give_pictures(pots, "c", &[0]);
    settled(&in_second).await;
    assert_eq!(alike(&in_first).await, ["d", "b", "c"]);
    assert_eq!(alike(&in_second).await, ["c", "b", "d"]);
}

async fn the_earlier_model_answers_until_the_new_one_has_embedded_everything(qdrant: Qdrant) {
    let (old, new) = (MockService::new(Alphabet::Plain).await, MockService::new(Alphabet::Folded).await);
    let shelves = Shelves::new();
    shelves.add("things", "Things", &THINGS);
    let names = (0..40).map(|number| number.to_string()).collect_vec();
    shelves.add("more", "More", &names.iter().map(|id| (id.as_str(), "Mug", "x")).collect_vec());
    let nearest = async |search: &Search| {
        let found = by_title(search, "amber").await;
        (ids(&found).first().map(|id| id.to_string()), found.words_only)
    };
    let (by_old, by_new) = ((Some("b".into()), false), (Some("z".into()), false));
    shelves.served(&[&old], qdrant.clone()).await.index_looks().await.unwrap();

    new.behaviour.lock().pictures_left = 32;
    let search = shelves.served(&[&new, &old], qdrant.clone()).await;
    assert_eq!((nearest(&search).await, search.reembedding()), (by_old.clone(), 46));
    search.index_looks().await.unwrap_err();
    assert_eq!(nearest(&search).await, by_old);
    drop(search);

    let changed_back = shelves.served(&[&old], qdrant.clone()).await;
    assert_eq!((nearest(&changed_back).await, changed_back.reembedding()), (by_old.clone(), 0));
    drop(changed_back);
    let without_old = shelves.served(&[&new], qdrant.clone()).await;
    assert_eq!(nearest(&without_old).await, (None, true));
    drop(without_old);

    new.behaviour.lock().pictures_left = usize::MAX;
    let search = shelves.served(&[&new, &old], qdrant.clone()).await;
    assert_eq!(nearest(&search).await, by_old);
    search.index_looks().await.unwrap();
    assert_eq!((nearest(&search).await, search.reembedding(), settled(&search).await), (by_new.clone(), 0, 43));
    drop(search);
    assert_eq!(nearest(&shelves.served(&[&new], qdrant.clone()).await).await, by_new);

    old.behaviour.lock().pictures_left = 0;
    assert_eq!(nearest(&shelves.served(&[&old], qdrant).await).await, by_old, "its vectors were kept");
    assert!(shelves.looks().exists());
}
