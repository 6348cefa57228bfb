//! The service and its client, on loopback.

use std::{process::Stdio, sync::Arc};

use axum::{Router, extract::Request};
use collex_embedding::{EmbedError, Embedder, Precision, Priority, router};
use collex_protocol::ModelState;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    process::Command,
};
use tower::ServiceExt;
use url::Url;

use crate::{pattern, strings, tiny::TinyModel};

async fn serve(router: Router) -> Url {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

#[tokio::test]
async fn the_program_gives_the_vectors_that_the_library_does() {
    let model = TinyModel::new(1);
    let mut command = Command::new(env!("CARGO_BIN_EXE_collex-embedding"));
    command.args(["--port", "0", "--model"]).arg(model.folder()).arg("--store").arg(model.store());
    let mut program = command.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    let url = BufReader::new(program.stdout.take().unwrap()).lines().next_line().await.unwrap().unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    let (remote, local) = (Embedder::remote(url.parse().unwrap(), []), model.embedder(Precision::Int8));

    assert_eq!(remote.identity().await.unwrap(), local.identity().await.unwrap());
    let texts: Vec<String> = (0..300).map(|length| "ab".repeat(length % 9)).collect();
    assert_eq!(
        remote.texts(texts.clone(), Priority::Import).await.unwrap(),
        local.texts(texts, Priority::Query).await.unwrap()
    );
    let pictures = async |embedder: &Embedder| {
        let files = vec![pattern(1), "not a picture".into(), pattern(2)];
        let views = embedder.views(files.clone(), Priority::Query).await.unwrap();
        assert_eq!(views[0].as_ref().unwrap().regions.len(), collex_embedding::regions().count());
        format!("{views:?} {:?}", embedder.pictures(files, Priority::Query).await.unwrap())
    };
    assert_eq!(pictures(&remote).await, pictures(&local).await);
    assert_eq!(remote.status().state, ModelState::Ready);

    program.kill().await.unwrap();
    let error = remote.texts(strings(&["amber"]), Priority::Query).await.unwrap_err();
    assert!(error.to_string().contains("Check that collex-embedding is running"), "{error}");
    assert!(matches!(remote.status().state, ModelState::Failed { .. }));
}

#[tokio::test]
async fn a_service_that_changes_its_model_is_not_believed() {
    let (first, second) = (TinyModel::new(1), TinyModel::new(2));
    let serving = Arc::new(Mutex::new(router(first.embedder(Precision::Int8))));
    let current = serving.clone();
    let proxy = tower::service_fn(move |request: Request| current.lock().clone().oneshot(request));
    let remote = Embedder::remote(
        serve(Router::new().nest_service("/behind/a/proxy", proxy)).await.join("behind/a/proxy").unwrap(),
        [],
    );
    remote.texts(strings(&["amber"]), Priority::Query).await.unwrap();
    let identity = remote.identity().await.unwrap();

    *serving.lock() = router(second.embedder(Precision::Int8));
    assert!(matches!(remote.texts(strings(&["amber"]), Priority::Query).await, Err(EmbedError::OtherModel { .. })));
    assert!(matches!(remote.pictures(vec![pattern(1)], Priority::Import).await, Err(EmbedError::OtherModel { .. })));
    assert_eq!(remote.identity().await.unwrap(), identity);

    let held = remote.for_model(&identity, None).await;
    assert_eq!(remote.survey().await[0].model.as_ref().unwrap(), &remote.identity().await.unwrap());
    assert_ne!(remote.identity().await.unwrap(), identity);
    assert!(matches!(held.texts(strings(&["amber"]), Priority::Query).await, Err(EmbedError::OtherModel { .. })));
}

#[tokio::test]
async fn services_share_the_work_and_stand_in_for_those_that_fail_hang_or_run_another_model() {
    let (model, other) = (TinyModel::new(1), TinyModel::new(2));
    let (local, foreign) = (model.embedder(Precision::Int8), other.embedder(Precision::Int8));
    let asked = Arc::new(Mutex::new([0; 2]));
    let counted = |at: usize| {
        let (asked, service) = (asked.clone(), router(local.clone()));
        Router::new().fallback_service(tower::service_fn(move |request: Request| {
            asked.lock()[at] += usize::from(request.uri().path() == "/texts");
            service.clone().oneshot(request)
        }))
    };
    let (first, second) = (serve(counted(0)).await, serve(counted(1)).await);
    let failing = serve(Router::new().fallback(axum::http::StatusCode::BAD_GATEWAY)).await;
    let hanging = serve(Router::new().fallback(std::future::pending::<()>)).await;
    let remote = Embedder::remote(failing, [first, serve(router(foreign.clone())).await, hanging, second]);

    let working: Vec<_> = remote.survey().await.iter().map(|service| service.model.is_ok()).collect();
    assert_eq!(working, [false, true, true, false, true]);
    local.prepare().await.unwrap();
    remote.survey().await;
    let amber = async |embedder: &Embedder| embedder.texts(strings(&["amber"]), Priority::Import).await.unwrap();
    for _ in 0..10 {
        assert_eq!(amber(&remote).await, amber(&local).await);
    }
    assert!(asked.lock().iter().all(|&calls| calls > 0), "{asked:?}");
    let held = remote.for_model(&foreign.identity().await.unwrap(), None).await;
    assert_eq!(amber(&held).await, amber(&foreign).await);
}

#[tokio::test]
async fn some_other_server_is_recognised_as_such() {
    let remote = Embedder::remote(serve(Router::new().fallback("<html>")).await, []);
    assert!(remote.identity().await.unwrap_err().to_string().contains("Check the address"));
}

#[tokio::test]
async fn bad_requests_get_their_status_and_a_reason() {
    let model = TinyModel::new(1);
    let url = serve(router(model.embedder(Precision::Int8))).await;
    for (route, body, status, reason) in [
        ("texts", json!({ "text": "amber" }), 422, "texts"),
        ("texts", json!({ "texts": vec![""; 257] }), 413, "at most 256"),
        ("texts?priority=urgent", json!({ "texts": [] }), 400, "urgent"),
        ("picture", json!("a text"), 422, "not a JPEG"),
    ] {
        let response = reqwest::Client::new().post(url.join(route).unwrap()).json(&body).send().await.unwrap();
        assert_eq!(response.status(), status, "{route}");
        let problem: Value = response.json().await.unwrap();
        assert!(problem["error"].as_str().unwrap().contains(reason), "{problem}");
    }
}
