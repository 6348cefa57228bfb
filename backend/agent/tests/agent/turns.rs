use std::{sync::Arc, time::Duration};

use collex_agent::{AgentError, Ask, Limits};
use collex_models::Reply;
use collex_protocol::{End, Event, Outcome};
use futures::{StreamExt, stream};
use serde_json::json;

use crate::harness::{Pottery, calls, says, step};

#[tokio::test]
async fn handles_from_two_searches_become_the_right_titles_fields_and_counts() {
    let pottery = Pottery::open(|transcript| match step(transcript) {
        0 => calls(&[
            ("search_records", json!({"query": "jug", "limit": 2})),
            ("search_records", json!({"query": "bowl"})),
        ]),
        _ => says("[n1] jugs in [c1]; the [r3] is from [r3.date]. Not [r4]. Nor [r1.maker]."),
    })
    .await;
    let answer = pottery.ask(None, "What is there?").await;
    let notice = "(A sentence is left out here, because the catalogue does not back it up.)";
    assert_eq!(answer.text, format!("12 jugs in pottery; the Bowl is from 1912. {notice}"));
    assert_eq!(answer.cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>(), ["0", "1", "12"]);
    assert_eq!(answer.end, End::Answered);
}

#[tokio::test]
async fn a_model_that_repeats_one_search_has_it_run_once_and_the_findings_are_the_answer() {
    let pottery = Pottery::open(|_| calls(&[("search_records", json!({"query": "bowl", "collection": null}))])).await;
    let answer = pottery.ask(None, "Bowls?").await;
    assert_eq!((answer.tools.len(), answer.text.as_str(), answer.end), (1, "- Bowl", End::Limited));
}

#[tokio::test]
async fn at_the_step_limit_the_model_is_told_to_answer() {
    let pottery =
        Pottery::with_limits(Limits { steps: 3, ..Limits::default() }, |transcript| match transcript.must_answer {
            true => says("So far: [r1]."),
            false => calls(&[("search_records", json!({"query": "jug", "offset": step(transcript)}))]),
        })
        .await;
    let answer = pottery.ask(None, "Jugs?").await;
    assert_eq!((answer.tools.len(), answer.text.as_str(), answer.end), (3, "So far: Jug.", End::Limited));
}

#[tokio::test]
async fn a_model_that_falls_silent_runs_into_the_time_limit() {
    let limits = Limits { time: Duration::from_millis(200), ..Limits::default() };
    let pottery = Pottery::with_limits(limits, |_| stream::pending().boxed()).await;
    assert!(matches!(pottery.ask(None, "Hello?").await.end, End::Failed { message } if message.contains("no answer")));
}

#[tokio::test]
async fn mistaken_calls_are_explained_to_the_model() {
    let pottery = Pottery::open(|transcript| match step(transcript) {
        0 => calls(&[
            ("get_record", json!({"record": "r1"})),
            ("count_records", json!({"collection": "coins"})),
            ("search_records", json!("{broken")),
            ("search_records", json!({"qeury": "jug"})),
            ("delete_everything", json!({})),
        ]),
        _ => says("Sorry."),
    })
    .await;
    let chat = pottery.ask(None, "Go").await.chat;
    let turns = pottery.agent.chat(&pottery.caller, &chat).await.unwrap().turns;
    assert_eq!(turns[0].outcomes().count(), 5);
    for (outcome, hint) in
        turns[0].outcomes().zip(["search first", "pottery", "JSON object", "`query`", "no such tool"])
    {
        assert!(matches!(outcome, Outcome::Failed { message } if message.contains(hint)), "{outcome:?}");
    }
}

#[tokio::test]
async fn stop_drops_the_models_stream_and_the_next_question_works() {
    let alive = Arc::new(());
    let held = Arc::downgrade(&alive);
    let pottery = Pottery::open(move |transcript| match (transcript.turns.len(), held.upgrade()) {
        (1, held) => {
            says("Once. ").chain(stream::pending()).inspect(move |_: &Result<Reply, _>| assert!(held.is_some())).boxed()
        }
        _ => says("Fine."),
    })
    .await;
    let Pottery { agent, caller, .. } = &pottery;
    let asked = agent.ask(caller, Ask { text: "A story".into(), ..Ask::default() }).await.unwrap();
    let events = agent.follow(caller, &asked.chat, 0).await.unwrap();
    Box::pin(events.filter(|event| std::future::ready(matches!(event, Ok((_, Event::Said { .. })))))).next().await;
    let again = Ask { chat: Some(asked.chat.clone()), text: "More".into(), ..Ask::default() };
    assert!(matches!(agent.ask(caller, again).await, Err(AgentError::StillAnswering)));
    assert_eq!(Arc::strong_count(&alive), 2, "a reader that hangs up stops nothing");

    agent.stop(caller, &asked.chat).await.unwrap();
    assert_eq!(Arc::strong_count(&alive), 1);
    assert_eq!(agent.chat(caller, &asked.chat).await.unwrap().turns[0].end, Some(End::Stopped));
    assert_eq!(pottery.ask(Some(&asked.chat), "And now?").await.text, "Fine.");
}
