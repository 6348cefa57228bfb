use std::{future::ready, sync::Arc, time::Duration};

use async_trait::async_trait;
use collex_agent::{Agent, AgentError, Ask, Asked, Caller, Limits, Load};
use collex_catalog::Scope;
use collex_models::{ChatModel, ModelError, Reply, Transcript};
use collex_protocol::{End, Event, ModelInfo};
use collex_visitors::VisitorId;
use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::harness::{Pottery, says};

/// Takes one turn at a time, and notes their questions.
#[derive(Default)]
struct Single(Mutex<Vec<String>>);

#[async_trait]
impl ChatModel for Single {
    fn info(&self) -> ModelInfo {
        ModelInfo { name: "single".into(), label: "Single".into(), destination: None }
    }

    fn at_once(&self) -> usize {
        1
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        self.0.lock().push(transcript.turns.last().unwrap().question.text.clone());
        says("Fine.")
    }
}

async fn single(limits: Limits) -> (Pottery, Arc<Single>) {
    let (pottery, model) = (Pottery::with_limits(limits, |_| says("")).await, Arc::new(Single::default()));
    pottery.agent.set_chat_models(vec![model.clone()]);
    (pottery, model)
}

/// The visitor is the text's first letter.
async fn ask(agent: &Agent, text: &str) -> Result<(Caller, Asked), AgentError> {
    let caller = Caller { visitor: VisitorId::from_secret(&text[..1]), scope: Scope::Everything };
    let asked = agent.ask(&caller, Ask { text: text.into(), ..Ask::default() }).await?;
    Ok((caller, asked))
}

async fn told(agent: &Agent, (caller, asked): &(Caller, Asked), position: u32) {
    let events = agent.follow(caller, &asked.chat, 0).await.unwrap();
    assert!(events.any(|event| ready(event.unwrap().1 == Event::Waiting { position })).await);
}

#[tokio::test]
async fn visitors_take_turns_and_each_is_told_their_place() {
    let (pottery, model) = single(Limits::default()).await;
    let agent = &pottery.agent;
    let seat = agent.seat(&pottery.caller.visitor, model.as_ref()).await.unwrap();
    let mut all = vec![];
    for text in ["a1", "a2", "a3", "b1", "b2", "c1", "d1"] {
        all.push(ask(agent, text).await.unwrap());
    }
    told(agent, &all[6], 4).await;
    agent.stop(&all[5].0, &all[5].1.chat).await.unwrap();
    told(agent, &all[6], 3).await;
    assert_eq!(agent.load(), Load { answering: 1, waiting: 6 });

    drop(seat);
    for (caller, asked) in all {
        agent.answer(&caller, asked).await.unwrap();
    }
    assert_eq!(*model.0.lock(), ["a1", "b1", "d1", "a2", "b2", "a3"]);
    assert_eq!(agent.load(), Load::default());
}

#[tokio::test]
async fn one_visitor_cannot_fill_the_line_and_a_full_line_refuses_everyone() {
    let (pottery, model) = single(Limits { waiting: 8, ..Limits::default() }).await;
    let _seat = pottery.agent.seat(&pottery.caller.visitor, model.as_ref()).await.unwrap();
    let mut refused = vec![];
    for text in ["a1", "a2", "b", "c", "d", "e", "f", "g", "h", "i"] {
        refused.extend(matches!(ask(&pottery.agent, text).await, Err(AgentError::Overloaded)).then_some(text));
    }
    assert_eq!(refused, ["a2", "i"]);
}

#[tokio::test]
async fn waiting_takes_nothing_from_the_turns_time() {
    let time = Duration::from_secs(3);
    let (pottery, model) = single(Limits { time, ..Limits::default() }).await;
    let seat = pottery.agent.seat(&pottery.caller.visitor, model.as_ref()).await.unwrap();
    let (caller, asked) = ask(&pottery.agent, "a").await.unwrap();
    tokio::time::sleep(time + time / 10).await;
    drop(seat);
    assert_eq!(pottery.agent.answer(&caller, asked).await.unwrap().end, End::Answered);
}

#[tokio::test]
async fn shutting_down_lets_a_turn_finish_and_refuses_the_next() {
    let go = CancellationToken::new();
    let held = go.clone();
    let model = move |_: &Transcript| stream::once(held.clone().cancelled_owned()).flat_map(|()| says("Fine.")).boxed();
    let pottery = Pottery::open(model).await;
    let agent = &pottery.agent;
    let (caller, asked) = ask(agent, "a").await.unwrap();
    let meanwhile = async {
        assert!(matches!(ask(agent, "b").await, Err(AgentError::Overloaded)));
        go.cancel();
    };
    tokio::join!(biased; agent.shut_down(Duration::from_secs(600)), meanwhile);
    assert_eq!(agent.chat(&caller, &asked.chat).await.unwrap().turns[0].end, Some(End::Answered));
}

#[tokio::test]
async fn after_the_grace_a_turn_is_ended_with_a_notice_in_its_language() {
    let pottery = Pottery::open(|_| stream::pending().boxed()).await;
    let (caller, asked) = ask(&pottery.agent, "Zeig mir bitte die Sammlungen").await.unwrap();
    pottery.agent.shut_down(Duration::ZERO).await;
    let end = pottery.agent.answer(&caller, asked).await.unwrap().end;
    assert!(matches!(&end, End::Failed { message } if message.contains("wurde beendet")), "{end:?}");
}
