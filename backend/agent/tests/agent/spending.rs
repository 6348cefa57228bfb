use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use collex_agent::{Ask, Limits};
use collex_models::{
    Allowance, Ledger, ModelError, Provider, Remote,
    vision::{Priority, Shown},
};
use collex_pictures::RgbImage;
use collex_protocol::End;
use collex_tests::provider::{MockProvider, Scripted};
use futures::future::join_all;
use serde_json::json;

use crate::harness::{Pottery, says};

fn provider(mock: &MockProvider, free: bool) -> Provider {
    serde_json::from_value(json!({ "name": "paid", "base_url": mock.url(), "model": "m", "free": free })).unwrap()
}

/// The provider is the default, and a scripted model stands for the built-in one.
async fn capped(daily_tokens: u64, provider: Provider) -> Pottery {
    let pottery = Pottery::with_limits(Limits { daily_tokens, ..Limits::default() }, |_| says("Gut.")).await;
    let built_in = pottery.agent.chat_models().remove(0);
    pottery.agent.set_chat_models(vec![Arc::new(Remote::new(provider)), built_in]);
    pottery
}

fn costing(tokens: Option<(u64, u64)>) -> Scripted {
    Scripted::stream().say("Fine.").finish_costing("stop", tokens)
}

#[tokio::test]
async fn turns_at_once_pass_the_cap_by_one_request_at_most_and_the_rest_go_on_with_the_built_in_model() {
    let mock = MockProvider::start([]);
    mock.answer_with(|_| costing(Some((2_900, 100))));
    let pottery = capped(20_000, provider(&mock, false)).await;

    let answers = join_all((0..20).map(|_| pottery.ask(None, "Zeig mir bitte die Sammlungen"))).await;

    assert_eq!((mock.request_count(), pottery.agent.tokens_today().used), (7, 21_000));
    let switched: Vec<_> = answers.iter().filter(|answer| answer.model == "scripted").collect();
    assert_eq!(switched.len(), 13);
    assert!(switched.iter().all(|it| it.text.starts_with("Das Tageskontingent") && it.text.ends_with("\n\nGut.")));
    assert!(answers.iter().all(|answer| answer.end == End::Answered));
    // Tomorrow the chat is back with the model that the visitor chose.
    let chat = pottery.agent.chat(&pottery.caller, &switched[0].chat).await.unwrap();
    assert_eq!(chat.turns[0].question.model, "paid");
}

#[tokio::test]
async fn a_provider_that_reports_no_usage_is_charged_an_estimate_and_a_refusal_costs_nothing() {
    let mock = MockProvider::start([Scripted::error(400, "no"), costing(None), costing(Some((0, 0)))]);
    let pottery = capped(0, provider(&mock, false)).await;
    let mut used = vec![];
    for _ in 0..3 {
        pottery.ask(None, "Hello").await;
        used.push(pottery.agent.tokens_today().used);
    }
    let sent = mock.last_request().body.to_string().len() as u64;
    assert!(used[0] == 0 && (sent / 5..sent / 3).contains(&used[1]) && used[2] == 2 * used[1], "{used:?} of {sent}");
}

#[tokio::test]
async fn a_turn_that_is_stopped_is_charged_and_one_that_runs_out_midway_is_finished() {
    let call = json!({ "index": 0, "id": "a", "function": { "name": "statistics", "arguments": "{}" } });
    let dear = Scripted::stream().tool_delta(call).finish_costing("tool_calls", Some((50_000, 0)));
    let mock = MockProvider::start([Scripted::silence(), dear]);
    let pottery = capped(50_000, provider(&mock, false)).await;
    let asked = pottery.agent.ask(&pottery.caller, Ask { text: "Hello".into(), ..Ask::default() }).await.unwrap();
    mock.asked(1).await;
    pottery.agent.stop(&pottery.caller, &asked.chat).await.unwrap();
    assert!(pottery.agent.tokens_today().used > 1_000);

    let answer = pottery.ask(None, "How many are there?").await;
    assert_eq!((answer.tools.len(), answer.model.as_str(), answer.end), (1, "scripted", End::Answered));
}

#[tokio::test]
async fn looks_share_the_cap_and_a_free_provider_is_outside_it() {
    let mock = MockProvider::start([costing(Some((900, 100))), costing(Some((900, 100)))]);
    let pottery = capped(1_000, provider(&mock, true)).await;
    pottery.agent.set_vision_provider(Some(provider(&mock, false)));
    let (eyes, picture) =
        (pottery.agent.eyes(), Shown { pixels: RgbImage::new(8, 8).into(), priority: Priority::Vision });
    let model = eyes.model().unwrap();

    assert_eq!(model.caption(&picture, false, &[]).await, Ok("Fine.".into()));
    assert_eq!(model.caption(&picture, false, &[]).await, Err(ModelError::Spent));
    assert_eq!((pottery.ask(None, "Hello").await.model.as_str(), pottery.agent.tokens_today().used), ("paid", 1_000));
}

#[tokio::test]
async fn the_allowance_is_whole_again_the_next_day() {
    struct Calendar(Arc<AtomicI64>);

    impl Ledger for Calendar {
        fn today(&self) -> i64 {
            self.0.load(Relaxed)
        }

        fn read(&self, _: i64) -> u64 {
            10
        }

        fn write(&self, _: i64, _: u64) {}
    }

    let day = Arc::new(AtomicI64::new(1));
    let allowance = Allowance::new(Some(10), Calendar(day.clone()));
    assert!(allowance.reserve(1, true).await.is_none());
    day.store(2, Relaxed);
    assert!(allowance.reserve(1, true).await.is_some());
}
