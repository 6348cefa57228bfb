//! Embedding services and Qdrant servers that fail, hang, or come back as something else.

use std::time::{Duration, Instant};

use collex_catalog::Scope;
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_protocol::SearchMode;
use collex_search::{QdrantLayout, QdrantServer, Query, Results, Search, SearchError};

use crate::{
    Shelves, ids, like,
    services::{Alphabet, Cable, Health, MockService, until},
    words,
};

pub const THINGS: [(&str, &str, &str); 3] = [("b", "Bowl", "x"), ("c", "Cup", "x"), ("z", "Zither", "x")];

impl Shelves {
    pub async fn served(&self, services: &[&MockService], qdrant: Option<QdrantServer>) -> Search {
        let embedder =
            Embedder::remote(services[0].url.clone(), services[1..].iter().map(|service| service.url.clone()));
        Search::open_with(self.folder.path(), self.catalog.clone(), embedder, qdrant).await.unwrap()
    }
}

pub async fn by_title(search: &Search, text: &str) -> Results {
    search.find(&Scope::Everything, Query { mode: SearchMode::Titles, ..words(text) }).await.unwrap()
}

/// Waits until the titles come in this order for a text that begins with "a".
pub async fn until_nearest_are(search: &Search, expected: &[&str]) {
    let query = Query { mode: SearchMode::Titles, ..words("amber") };
    until(async || search.find(&Scope::Everything, query.clone()).await.is_ok_and(|found| ids(&found) == expected))
        .await;
}

pub fn keep_up(search: &Search) -> tokio::task::JoinHandle<()> {
    let search = search.clone();
    tokio::spawn(async move { search.keep_up().await })
}

#[tokio::test]
async fn words_go_on_while_the_embedding_service_is_away_and_looks_return_with_it() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    shelves.served(&[&service], None).await.index_looks().await.unwrap();

    for (health, from_the_start) in [(Health::Down, true), (Health::Down, false), (Health::Hanging, false)] {
        let search = shelves.served(&[&service], None).await;
        if !from_the_start {
            assert_eq!(ids(&by_title(&search, "amber").await), ["b", "c", "z"]);
        }
        service.behaviour.lock().health = health;
        let found = by_title(&search, "cup").await;
        assert_eq!((ids(&found), found.words_only, search.words_only()), (vec!["c"], true, true), "{health:?}");
        let alike = search.find(&Scope::Everything, like("things", "b")).await.unwrap();
        assert_eq!((ids(&alike).len(), alike.words_only), (2, false), "stored vectors need no model");

        service.behaviour.lock().health = Health::Up;
        until(async || !search.words_only()).await;
        assert_eq!(ids(&by_title(&search, "yarn").await), ["z", "c", "b"]);
    }
}

#[tokio::test]
async fn that_words_stood_in_is_known_also_when_nothing_is_down_any_more() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    let search = shelves.served(&[&service], None).await;
    search.index_looks().await.unwrap();

    for health in [Health::Overloaded, Health::Down] {
        let began = Instant::now();
        assert!(!by_title(&search, "amber").await.words_only && !search.looks_failed_since(began));
        service.behaviour.lock().health = health;
        assert!(by_title(&search, "cup").await.words_only, "{health:?}");
        service.behaviour.lock().health = Health::Up;
        until(async || !search.words_only()).await;
        assert!(search.looks_failed_since(began), "{health:?}");
    }
}

#[tokio::test]
async fn what_is_imported_during_an_outage_is_embedded_after_it() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    service.behaviour.lock().health = Health::Down;
    let search = shelves.served(&[&service], None).await;
    keep_up(&search);
    until(async || search.words_only()).await;
    assert!(search.check_services().await[0].state.is_err());
    shelves.add("things", "Things", &THINGS);
    until(async || ids(&by_title(&search, "cup").await) == ["c"]).await;

    service.behaviour.lock().health = Health::Up;
    until_nearest_are(&search, &["b", "c", "z"]).await;
    assert_eq!(search.check_services().await[0].state.as_deref(), Ok("plain"));
}

#[tokio::test]
async fn a_query_is_embedded_once() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    let search = shelves.served(&[&service], None).await;
    search.index_looks().await.unwrap();
    service.behaviour.lock().texts.clear();
    for text in ["amber", "yarn", "amber", "yarn"] {
        assert_eq!(ids(&by_title(&search, text).await)[0], if text == "amber" { "b" } else { "z" });
    }
    assert_eq!(service.behaviour.lock().texts, ["amber", "yarn"]);
}

#[tokio::test]
async fn a_service_that_comes_back_with_another_model_is_followed() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    let search = shelves.served(&[&service], None).await;
    search.index_looks().await.unwrap();

    service.behaviour.lock().model = Alphabet::Folded;
    assert!(by_title(&search, "amber").await.words_only, "its vectors are never held against the others");
    keep_up(&search);
    until_nearest_are(&search, &["z", "b", "c"]).await;
}

#[tokio::test]
async fn an_earlier_model_that_is_gone_leaves_words_and_likeness_to_records() {
    let shelves = Shelves::new();
    shelves.add("pots", "Pots", &[("a", "Jug", "x"), ("b", "Bowl", "x")]);
    let first = shelves.open("first/model").await;
    shelves.embed(&first).await;
    assert_eq!(ids(&first.find(&Scope::Everything, like("pots", "a")).await.unwrap()), ["b"]);
    drop(first);

    let second = shelves.open("second/model").await;
    let found = second.find(&Scope::Everything, Query { mode: SearchMode::Both, ..words("jug") }).await.unwrap();
    assert_eq!((ids(&found), found.words_only, second.reembedding()), (vec!["a"], true, 5));
    assert_eq!(ids(&second.find(&Scope::Everything, like("pots", "a")).await.unwrap()), ["b"]);
}

#[tokio::test]
async fn words_go_on_without_the_qdrant_server_and_its_key_is_never_shown() {
    const KEY: &str = "a-secret-key";
    for (scheme, health) in [("http", Health::Down), ("http", Health::Hanging), ("https", Health::Down)] {
        let (shelves, cable) = (Shelves::new(), Cable::to(None, health).await);
        shelves.add("things", "Things", &THINGS);
        let (url, patience) = (format!("{scheme}://{}", cable.address), Duration::from_millis(200));
        let qdrant = QdrantServer::new(&url, Some(KEY.into()), QdrantLayout::default(), patience).unwrap();
        let embedder = Embedder::local("some/model", Precision::Int8, ModelStore::new(shelves.folder.path().into()));
        let search =
            Search::open_with(shelves.folder.path(), shelves.catalog.clone(), embedder, Some(qdrant)).await.unwrap();

        let found = search.find(&Scope::Everything, Query { mode: SearchMode::Both, ..words("cup") }).await.unwrap();
        assert_eq!((ids(&found), found.words_only), (vec!["c"], true), "{url}");
        assert!(!search.find(&Scope::Everything, words("cup")).await.unwrap().words_only);
        let refused = search.find(&Scope::Everything, like("things", "b")).await.unwrap_err();
        assert!(matches!(refused, SearchError::NoLooks(_)), "{refused}");
        for why in [refused.to_string(), search.check_services().await.remove(0).state.unwrap_err()] {
            assert!(why.contains(&cable.address.to_string()) && !why.contains(KEY), "{why}");
        }
    }
}

#[test]
fn a_wrong_address_or_key_is_refused_without_being_quoted() {
    for (url, key) in
        [("qdrant:6334", "k"), ("http://me:secret@qdrant:6334", "k"), ("http://qdrant:6334", "secret\u{7}é")]
    {
        let refused = QdrantServer::new(url, Some(key.into()), QdrantLayout::default(), Duration::ZERO).err().unwrap();
        assert!(!refused.to_string().contains("secret"), "{refused}");
    }
}
