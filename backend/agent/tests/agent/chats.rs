use collex_agent::{AgentError, Ask, Caller};
use collex_catalog::Scope;
use collex_pictures::PictureSize;
use collex_protocol::End;
use collex_visitors::{VisitorId, Visitors};
use futures::{StreamExt, stream};
use serde_json::json;

use crate::harness::{Pottery, calls, says, step};

const ONE_PIXEL_GIF: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[tokio::test]
async fn an_edit_replaces_its_turn_and_all_after_it() {
    let pottery = Pottery::open(|transcript| says(&transcript.turns.last().unwrap().question.text)).await;
    let chat = pottery.ask(None, "one").await.chat;
    pottery.ask(Some(&chat), "two").await;
    pottery.ask(Some(&chat), "three").await;
    let replace =
        |text: &str| Ask { chat: Some(chat.clone()), text: text.into(), replacing: Some(1), ..Ask::default() };
    assert_eq!(pottery.put(replace("deux")).await.text, "deux");
    assert_eq!(pottery.put(replace("")).await.text, "deux", "a retry asks the same again");
    let turns = pottery.agent.chat(&pottery.caller, &chat).await.unwrap().turns;
    assert_eq!(turns.iter().map(|turn| turn.question.text.as_str()).collect::<Vec<_>>(), ["one", "deux"]);
}

#[tokio::test]
async fn a_chat_and_its_photo_are_their_visitors_alone_and_go_together() {
    let pottery = Pottery::open(|_| says("Seen.")).await;
    let Pottery { agent, caller, .. } = &pottery;
    let chat = pottery.put(Ask { photo: Some(ONE_PIXEL_GIF.into()), ..Ask::default() }).await.chat;
    let photo = agent.chat(caller, &chat).await.unwrap().turns[0].question.photo.clone().unwrap();

    let stranger = Caller { visitor: VisitorId::from_secret("theirs"), scope: Scope::Everything };
    assert!(matches!(agent.chat(&stranger, &chat).await, Err(AgentError::NoSuchChat)));
    assert!(matches!(agent.delete(&stranger, &chat).await, Err(AgentError::NoSuchChat)));
    assert_eq!(agent.chats(&stranger).await.unwrap(), []);
    assert_eq!(agent.upload(&stranger, &photo, PictureSize::Full).await.unwrap(), None);

    let file = agent.upload(caller, &photo, PictureSize::Full).await.unwrap().unwrap();
    assert!(file.exists());
    agent.delete(caller, &chat).await.unwrap();
    assert!(!file.exists());
}

#[tokio::test]
async fn a_record_that_leaves_the_scope_leaves_old_answers_too() {
    let pottery = Pottery::open(|transcript| match step(transcript) {
        0 => calls(&[("search_records", json!({"query": "bowl"}))]),
        _ => says("[r1][r1.date]"),
    })
    .await;
    let answer = pottery.ask(None, "Bowls?").await;
    assert_eq!(answer.text, "Bowl1912");
    let narrowed = Caller { scope: Scope::Only { collections: vec![], records: vec![] }, ..pottery.caller.clone() };
    let chat = pottery.agent.chat(&narrowed, &answer.chat).await.unwrap();
    let replayed = chat.turns[0].to_answer(answer.chat, &chat.shelf, "en");
    assert_eq!((replayed.text.as_str(), replayed.cards.len()), ("", 0));
}

#[tokio::test]
async fn a_turn_that_a_crash_cut_short_is_ended_at_the_next_start() {
    let pottery = Pottery::open(|_| stream::pending().boxed()).await;
    let asked = pottery.agent.ask(&pottery.caller, Ask { text: "Hello".into(), ..Ask::default() }).await.unwrap();
    Visitors::open(pottery.folder.path()).unwrap();
    let chat = pottery.agent.chat(&pottery.caller, &asked.chat).await.unwrap();
    assert!(matches!(&chat.turns[0].end, Some(End::Failed { message }) if message.contains("shut down")));
}

#[tokio::test]
async fn a_title_is_given_in_the_language_of_the_question_where_the_source_has_it() {
    let pottery = Pottery::open(|transcript| match step(transcript) {
        0 => calls(&[("search_records", json!({"query": "bowl", "mode": "words"}))]),
        _ => says("[r1]"),
    })
    .await;
    assert_eq!(pottery.ask(None, "Habt ihr auch eine Schale für mich?").await.text, "Schale");
    assert_eq!(pottery.ask(None, "Avez-vous un bol pour moi ?").await.text, "Bowl");
}
