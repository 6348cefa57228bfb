//! What can befall only an embedded vector index, or only one on a server.

use std::fs;

use collex_catalog::{AnsweringModel, Content};

use crate::{
    Shelves,
    contract::{MODEL, alike, files, settled},
    ids,
    outages::{THINGS, by_title, keep_up, until_nearest_are},
    services::{Alphabet, MockService},
};

#[tokio::test]
async fn an_embedded_index_is_built_again_whichever_file_is_damaged() {
    let (shelves, _, search) = Shelves::pots(&None).await;
    drop(search);
    for at in 0..files(&shelves.looks()).len() {
        let file = &files(&shelves.looks())[at];
        let mut handle = fs::File::options().write(true).open(file).unwrap();
        let length = handle.metadata().unwrap().len();
        match at % 3 {
            0 => std::io::Write::write_all(&mut handle, &vec![0xff; length.min(4096) as usize]).unwrap(),
            1 => handle.set_len(length / 2).unwrap(),
            _ => fs::remove_file(file).unwrap(),
        }
        assert_eq!(alike(&shelves.on(&None).await).await, ["b", "c", "d"], "{file:?}");
    }
}

#[tokio::test]
async fn an_embedded_index_with_a_graph_is_not_taken_for_damaged() {
    const WIDTH: usize = 4096;
    let shelves = Shelves::new();
    let names: Vec<_> = ["a".into()].into_iter().chain((1..1100).map(|number| number.to_string())).collect();
    shelves.add("pots", "Pots", &names.iter().map(|id| (id.as_str(), "Jug", "x")).collect::<Vec<_>>());
    let vector = |number: usize| {
        let (sin, cos) = (number as f32 / 500.0).sin_cos();
        [vec![sin, cos], vec![0.0; WIDTH - 2]].concat()
    };
    let pictures: Vec<_> =
        (0..1100).map(|number| (Content::Picture((number as u128).into()), vector(number))).collect();
    shelves.catalog.put_vectors(MODEL, &pictures).unwrap();
    let texts = shelves.catalog.missing_vectors(MODEL, 10).unwrap().into_iter().map(|text| (text, vector(0)));
    shelves.catalog.put_vectors(MODEL, &texts.collect::<Vec<_>>()).unwrap();
    shelves.on(&None).await.index_looks().await.unwrap();
    assert!(files(&shelves.looks()).iter().any(|file| file.ends_with("graph.bin")));

    fs::write(shelves.looks().join("witness"), "").unwrap();
    for _ in 0..2 {
        let search = shelves.on(&None).await;
        assert_eq!(alike(&search).await[..3], ["1", "2", "3"]);
        search.index_looks().await.unwrap();
        assert!(shelves.looks().join("witness").exists());
    }

    // Its log has been trimmed, and it still takes later writes for later.
    assert!(!shelves.looks().join("pictures/wal/closed-0").exists());
    shelves.catalog.put_vectors(MODEL, &[(Content::Picture(1.into()), vector(1100))]).unwrap();
    assert_eq!(alike(&shelves.on(&None).await).await[..3], ["2", "3", "4"]);
    assert!(shelves.looks().join("witness").exists());
}

#[cfg(unix)]
#[tokio::test]
async fn an_embedded_index_that_is_cut_short_while_in_use_is_built_again() {
    let (shelves, _, search) = Shelves::pots(&None).await;
    let vectors = files(&shelves.looks()).into_iter().filter(|file| file.ends_with("chunk_0.mmap"));
    assert_ne!(vectors.map(|file| fs::write(file, "").unwrap()).count(), 0);
    assert_eq!(alike(&search).await, ["b", "c", "d"]);
}

#[tokio::test]
async fn an_index_that_disagrees_with_the_catalogue_is_filled_again_behind_the_first_searches() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    let search = shelves.served(&[&service], None).await;
    search.index_looks().await.unwrap();
    shelves.add("more", "More", &[("a", "Axe", "x")]);
    settled(&search).await;
    drop(search);
    // The feed of changes says nothing of vectors that are stored while another model answers.
    let answer_with = |model: &str| {
        shelves.catalog.set_answering_model(&AnsweringModel { identity: model.into(), source: None }).unwrap()
    };
    answer_with("another");
    let missing = shelves.catalog.missing_vectors("plain", 10).unwrap().into_iter();
    shelves.catalog.put_vectors("plain", &missing.map(|text| (text, vec![0.0, 1.0])).collect::<Vec<_>>()).unwrap();
    answer_with("plain");

    let search = shelves.served(&[&service], None).await;
    assert_eq!(ids(&by_title(&search, "amber").await), ["b", "c", "z"]);
    keep_up(&search);
    until_nearest_are(&search, &["a", "b", "c", "z"]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn words_go_on_while_an_embedded_index_is_slow_to_come() {
    let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
    shelves.add("things", "Things", &THINGS);
    shelves.served(&[&service], None).await.index_looks().await.unwrap();
    // Reading a pipe waits for its writer.
    let pipe = shelves.looks().join("checkpoint.json");
    fs::remove_file(&pipe).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());

    let search = shelves.served(&[&service], None).await;
    keep_up(&search);
    tokio::task::yield_now().await;
    let found = by_title(&search, "cup").await;
    tokio::fs::write(pipe, "").await.unwrap();
    assert_eq!((ids(&found), found.words_only), (vec!["c"], true));
    until_nearest_are(&search, &["b", "c", "z"]).await;
}

mod on_a_qdrant_server {
    use std::{fs, time::Duration};

    use collex_catalog::Scope;
    use collex_search::{QdrantLayout, QdrantServer, Quantisation};
    use qdrant_client::{
        Payload, Qdrant,
        qdrant::{DeletePointsBuilder, Filter, SetPayloadPointsBuilder, Value},
    };

    use crate::{
        Shelves,
        contract::{
            alike, layout, server, server_key, server_url, settled, the_nearest_are_those_that_comparing_all_would_find,
        },
        ids, like,
        outages::{THINGS, by_title, keep_up, until_nearest_are},
        services::{Alphabet, Cable, Health, MockService, until},
    };

    fn operator() -> Qdrant {
        let client = Qdrant::from_url(&server_url()).api_key(server_key()).timeout(Duration::from_secs(60));
        client.skip_compatibility_check().build().unwrap()
    }

    fn collection(shelves: &Shelves) -> String {
        let saved = fs::read(shelves.looks().join("server.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&saved).unwrap()["collection"]["name"].as_str().unwrap().into()
    }

    #[tokio::test]
    #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
    async fn whatever_the_server_loses_is_filled_in_again() {
        let (shelves, _, search) = Shelves::pots(&Some(server(&server_url(), layout()))).await;
        operator().delete_collection(collection(&shelves)).await.unwrap();
        assert_eq!(alike(&search).await, ["b", "c", "d"]);

        let deleting = || DeletePointsBuilder::new(collection(&shelves)).wait(true);
        operator().delete_points(deleting().points(Filter::default())).await.unwrap();
        assert_eq!(alike(&search).await, ["b", "c", "d"]);

        let before = collection(&shelves);
        operator().delete_points(deleting().points(vec![2_u64])).await.unwrap();
        keep_up(&search);
        until(async || {
            search.find(&Scope::Everything, like("pots", "a")).await.is_ok_and(|found| ids(&found) == ["b", "c", "d"])
        })
        .await;
        assert!(!operator().collection_exists(before).await.unwrap(), "nothing is left behind");
    }

    #[tokio::test]
    #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
    async fn looks_return_with_the_server_and_have_what_was_imported_meanwhile() {
        let url: url::Url = server_url().parse().unwrap();
        let cable = Cable::to(Some(url.authority().into()), Health::Down).await;
        let (shelves, service) = (Shelves::new(), MockService::new(Alphabet::Plain).await);
        shelves.add("things", "Things", &THINGS);
        let search = shelves.served(&[&service], Some(server(&format!("http://{}", cable.address), layout()))).await;
        keep_up(&search);
        assert!(by_title(&search, "cup").await.words_only);
        cable.health.send_replace(Health::Up);
        until_nearest_are(&search, &["b", "c", "z"]).await;

        cable.health.send_replace(Health::Down);
        until(async || search.words_only()).await;
        shelves.add("more", "More", &[("a", "Axe", "x")]);
        cable.health.send_replace(Health::Up);
        until_nearest_are(&search, &["a", "b", "c", "z"]).await;
    }

    #[tokio::test]
    #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
    async fn another_layout_takes_the_place_of_the_first() {
        let (shelves, _, search) = Shelves::pots(&Some(server(&server_url(), layout()))).await;
        drop(search);
        for quantisation in [Quantisation::Int8, Quantisation::Binary] {
            let layout = QdrantLayout { shards: 3.try_into().ok(), quantisation, ..layout() };
            let (before, qdrant) = (collection(&shelves), Some(server(&server_url(), layout)));
            assert_eq!(settled(&shelves.on(&qdrant).await).await, 4);
            assert!(!operator().collection_exists(before).await.unwrap());
            let made = operator().collection_info(collection(&shelves)).await.unwrap().result.unwrap().config.unwrap();
            let params = made.params.unwrap();
            assert_eq!((params.shard_number, made.quantization_config.is_some()), (3, true));
            assert!(layout.replicas.is_none_or(|replicas| params.replication_factor == Some(replicas.get())));
            the_nearest_are_those_that_comparing_all_would_find(qdrant).await;
        }
    }

    #[tokio::test]
    #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
    async fn only_what_the_same_catalogue_abandoned_a_week_ago_is_swept_away() {
        let qdrant = Some(server(&server_url(), layout()));
        let ((ours, ..), (theirs, ..)) = (Shelves::pots(&qdrant).await, Shelves::pots(&qdrant).await);
        let abandon = async || {
            let name = collection(&ours);
            fs::remove_dir_all(ours.looks()).unwrap();
            assert_eq!(alike(&ours.on(&qdrant).await).await, ["b", "c", "d"]);
            name
        };
        let (old, of_another) = (abandon().await, collection(&theirs));
        for name in [&old, &of_another] {
            let long_ago = SetPayloadPointsBuilder::new(name, Payload::from([("time", Value::from(1_i64))]));
            operator().set_payload(long_ago.points_selector(vec![0_u64]).wait(true)).await.unwrap();
        }
        let recent = abandon().await;
        for (name, is_kept) in [(old, false), (recent, true), (of_another, true)] {
            assert_eq!(operator().collection_exists(name).await.unwrap(), is_kept);
        }
    }

    #[tokio::test]
    #[ignore = "needs a Qdrant server at COLLEX_TEST_QDRANT_URL"]
    async fn a_wrong_key_is_named_as_the_cause_and_not_shown() {
        server_key().expect("the server has a key, which COLLEX_TEST_QDRANT_API_KEY gives");
        let wrong = QdrantServer::new(&server_url(), Some("not-the-key".into()), layout(), Duration::from_secs(60));
        let why = Shelves::new().on(&wrong.ok()).await.check_services().await.remove(0).state.unwrap_err();
        assert!(why.contains("refuses the key") && !why.contains("not-the-key"), "{why}");
    }
}
