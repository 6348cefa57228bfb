//! What callers of a local embedder can rely on.

use std::fs;

use bytes::Bytes;
use collex_embedding::{DEFAULT_MODEL, EmbedError, Embedder, MAX_CALLS, ModelStore, Precision, Priority};
use collex_inference::Hub;
use collex_protocol::ModelState;
use futures::future::join_all;

use crate::{cosine, pattern, png, strings, tiny::TinyModel};

#[tokio::test]
async fn int8_agrees_with_f32_at_awkward_sizes() {
    let model = TinyModel::new(1);
    let vectors = async |precision| {
        let embedder = model.embedder(precision);
        let pictures = embedder.pictures(vec![pattern(1), pattern(9)], Priority::Query).await.unwrap();
        let texts = embedder.texts(strings(&["amber ram", "", &"long ".repeat(5000)]), Priority::Query).await.unwrap();
        pictures.into_iter().map(Result::unwrap).chain(texts).collect::<Vec<_>>()
    };
    let (exact, quantised) = (vectors(Precision::F32).await, vectors(Precision::Int8).await);

    for (exact, quantised) in exact.iter().zip(&quantised) {
        assert!(exact != quantised && cosine(exact, quantised) > 0.995);
    }
    assert!(cosine(&exact[0], &exact[1]) < 0.99 && cosine(&exact[2], &exact[3]) < 0.99);
}

#[tokio::test]
async fn vectors_keep_their_order_and_value_whatever_they_are_batched_with() {
    let model = TinyModel::new(1);
    let embedder = model.embedder(Precision::Int8);
    let texts: Vec<String> = ('a'..='z').map(|letter| format!("{letter}{letter} object")).collect();
    let files: Vec<Bytes> = (0..20).map(pattern).collect();
    let (together, pictures) = tokio::join!(
        embedder.texts(texts.clone(), Priority::Import),
        embedder.pictures(files.clone(), Priority::Import)
    );

    let alone = join_all(texts.iter().map(|text| embedder.texts(vec![text.to_uppercase()], Priority::Query))).await;
    assert_eq!(alone.into_iter().flat_map(Result::unwrap).collect::<Vec<_>>(), together.unwrap());
    for (file, together) in files.into_iter().zip(pictures.unwrap()) {
        assert_eq!(embedder.pictures(vec![file], Priority::Query).await.unwrap().remove(0).unwrap(), together.unwrap());
    }
}

#[tokio::test]
async fn a_picture_of_any_shape_has_a_vector_for_each_region() {
    let model = TinyModel::new(1);
    let shapes = [(80, 80), (1, 1), (900, 2), (3, 700)];
    let files = shapes.map(|(width, height)| png(width, height, |x, y| [(x * 3) as u8, (y * 3) as u8, 0])).to_vec();
    let embedder = model.embedder(Precision::Int8);
    let views = embedder.views(files.clone(), Priority::Query).await.unwrap();
    for views in views.iter().map(|views| views.as_ref().unwrap()) {
        assert_eq!(views.regions.len(), collex_embedding::regions().count());
        assert!(views.regions.iter().any(|region| cosine(region, &views.whole) < 0.9999));
    }
    let plain = embedder.pictures(files[..1].to_vec(), Priority::Query).await.unwrap().remove(0).unwrap();
    assert_eq!(views[0].as_ref().unwrap().whole, plain, "a square without a plain ground needs no framing");
}

#[tokio::test]
async fn a_bad_file_fails_only_itself() {
    let model = TinyModel::new(1);
    let files = vec![pattern(1), Bytes::new(), "not a picture".into(), pattern(2).slice(..90), pattern(3)];
    let results = model.embedder(Precision::Int8).pictures(files, Priority::Import).await.unwrap();

    let bad = |result: &Result<_, _>| matches!(result, Err(EmbedError::Picture(_)));
    assert!(results[0].is_ok() && results[1..4].iter().all(bad) && results[4].is_ok());
}

#[tokio::test]
async fn overload_is_refused_and_leaves_other_priorities_alone() {
    let model = TinyModel::new(1);
    let embedder = model.embedder(Precision::Int8);
    let priorities = [Priority::Import; MAX_CALLS + 2].into_iter().chain([Priority::Query]);
    let results = join_all(priorities.map(|priority| embedder.texts(strings(&["amber"]), priority))).await;

    assert_eq!(results.iter().filter(|result| matches!(result, Err(EmbedError::Overloaded))).count(), 2);
    assert!(results.last().unwrap().is_ok());
    assert!(embedder.texts(strings(&["amber"]), Priority::Import).await.is_ok());
}

#[tokio::test]
async fn the_identity_needs_no_download_and_ignores_precision() {
    let folder = tempfile::tempdir().unwrap();
    let store = ModelStore::new(folder.path().into()).with_hub(Hub::at("no hub"));
    for precision in [Precision::Int8, Precision::F32] {
        let embedder = Embedder::local(DEFAULT_MODEL, precision, store.clone());
        assert_eq!(embedder.identity().await.unwrap(), "google/siglip2-base-patch16-224@1");
        assert_eq!(embedder.status().state, ModelState::Idle);
    }
}

#[tokio::test]
async fn a_folder_overwritten_meanwhile_gives_no_vectors_under_its_old_identity() {
    let model = TinyModel::new(1);
    let embedder = model.embedder(Precision::Int8);
    let identity = embedder.identity().await.unwrap();
    embedder.texts(strings(&["amber"]), Priority::Query).await.unwrap();

    model.write(2);
    fs::write(model.folder().join("preprocessor_config.json"), r#"{"resample": 2}"#).unwrap();
    let error = embedder.pictures(vec![pattern(1)], Priority::Query).await.unwrap_err();
    assert!(error.to_string().contains("has changed"), "{error}");
    assert_ne!(model.embedder(Precision::Int8).identity().await.unwrap(), identity);
}

#[tokio::test]
async fn a_failure_is_shown_and_mended_without_a_restart() {
    let model = TinyModel::new(1);
    let embedder = model.embedder(Precision::Int8);
    fs::remove_file(model.folder().join("tokenizer.json")).unwrap();
    assert!(embedder.prepare().await.is_err());
    assert!(matches!(embedder.status().state, ModelState::Failed { message } if message.contains("tokenizer.json")));

    model.write(1);
    embedder.prepare().await.unwrap();
    assert_eq!((embedder.status().name.as_str(), embedder.status().state), ("tiny", ModelState::Ready));
}

#[tokio::test]
async fn another_kind_of_model_is_refused_by_name() {
    let model = TinyModel::new(1);
    fs::write(model.folder().join("config.json"), r#"{"model_type": "clip"}"#).unwrap();
    let error = model.embedder(Precision::Int8).prepare().await.unwrap_err();
    assert!(error.to_string().contains("\"clip\" model; choose a SigLIP"), "{error}");
}
