//! SIGTERM and Ctrl-C.

use collex_tests::{museum::Server, provider::Scripted};
use reqwest::Method;

use crate::fixtures::*;

async fn until_closed(rig: &Rig, server: &Server) {
    let visit = rig.visit(server);
    eventually("it takes no connections", async || visit.request(Method::GET, "healthz").send().await.is_err()).await;
}

#[tokio::test]
async fn an_answer_under_way_is_finished_and_the_indexes_are_kept() {
    for signal in [libc::SIGTERM, libc::SIGINT] {
        let mut rig = Rig::with_jugs();
        rig.museum = rig.museum.with("COLLEX_SHUTDOWN_SECONDS", "600");
        let server = rig.museum.serve();
        let (reply, gate) = Scripted::gated("Hello there. ", "Welcome.");
        rig.provider.then(reply);
        let answering = rig.visit(&server).ask("api/chats", "Hello?", None).await.unwrap();
        let chat = chat_of(&answering);
        rig.museum.json(["index"]);
        let indexes = files(&rig.museum.data().join("indexes"));

        server.signal(signal);
        until_closed(&rig, &server).await;
        gate.open();
        let answer = answer_in(&answering.text().await.unwrap()).unwrap();
        assert_eq!([&answer["text"], &answer["end"]["kind"]], ["Hello there. Welcome.", "answered"]);
        assert!(server.exit().success());
        assert!(!rig.museum.data().join("owner.json").exists());

        let server = rig.museum.serve();
        assert_eq!(rig.visit(&server).json(&chat).await["turns"][0]["answer"], answer);
        assert_eq!(rig.visit(&server).titles("mode=looks&q=stripes").await.len(), 24);
        // Rebuilt ones would have files of other names.
        assert!(indexes.iter().all(|file| file.exists()));
    }
}

#[tokio::test]
async fn an_answer_that_takes_too_long_is_ended_and_its_reader_is_told() {
    let mut rig = Rig::empty();
    rig.museum = rig.museum.with("COLLEX_SHUTDOWN_SECONDS", "0");
    let server = rig.museum.serve();
    rig.provider.then(Scripted::silence());
    let answering = rig.visit(&server).ask("api/chats", "Hello?", None).await.unwrap();
    rig.provider.asked(1).await;

    server.signal(libc::SIGTERM);
    let end = answer_in(&answering.text().await.unwrap()).unwrap()["end"].clone();
    assert!(text(&end["message"]).contains("shut down"), "{end}");
    assert!(server.exit().success());
}

#[tokio::test]
async fn a_second_signal_ends_it_at_once() {
    let mut rig = Rig::empty();
    rig.museum = rig.museum.with("COLLEX_SHUTDOWN_SECONDS", "600");
    let server = rig.museum.serve();
    rig.provider.then(Scripted::silence());
    let chat = chat_of(&rig.visit(&server).ask("api/chats", "Hello?", None).await.unwrap());

    server.signal(libc::SIGTERM);
    until_closed(&rig, &server).await;
    server.signal(libc::SIGINT);
    assert_eq!(server.exit().code(), Some(1));
    let turn = rig.visit(&rig.museum.serve()).json(&chat).await["turns"][0].clone();
    assert_eq!([&turn["question"]["text"], &turn["answer"]["end"]["kind"]], ["Hello?", "failed"]);
}
