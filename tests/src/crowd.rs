//! Many visitors who ask at the same moment, over the REST interface.

use std::time::{Duration, Instant};

use futures::future::join_all;
use reqwest::{Client, Response};
use serde_json::{Value, json};

use crate::provider::{ChatRequest, Gate, MockProvider, Scripted};

/// What one visitor got for one question.
#[derive(Debug, Default)]
pub struct Heard {
    pub answer: Value,
    pub first_cards: Option<Duration>,
    /// The highest place in line that they were told.
    pub place: u64,
}

pub struct Crowd {
    url: String,
    client: Client,
}

impl Crowd {
    /// `url` is the start page of a server that the caller started.
    pub fn at(url: &str) -> Self {
        Self { url: url.into(), client: Client::builder().no_proxy().build().unwrap() }
    }

    /// Each question comes from a new visitor.
    pub async fn asks(&self, questions: &[String]) -> Vec<Heard> {
        let start = Instant::now();
        let ask = async |text: &String| {
            let request = self.client.post(format!("{}api/chats", self.url)).json(&json!({ "text": text }));
            listen(request.send().await.unwrap().error_for_status().unwrap(), start).await
        };
        join_all(questions.iter().map(ask)).await
    }

    /// Holds `count` chats that are all at the provider at once. Each searches for `words`, and must then be greeted
    /// by its own name and no other.
    pub async fn chats_with(&self, provider: &MockProvider, count: usize, words: &str) {
        let (gate, before) = (Gate::default(), provider.request_count());
        let (held, search) = (gate.clone(), json!({ "query": words, "mode": "words" }));
        provider.answer_with(move |request: &ChatRequest| match request.texts("tool")[..] {
            [] => Scripted::call("search_records", search.clone()),
            _ => Scripted::stream().say("Hello, ").wait_for(&held).say(request.texts("user")[0]).finish("stop"),
        });
        // In letters, since the answer check would doubt a number.
        let letters = |number: usize| number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
        let names: Vec<String> = (before..before + count).map(letters).map(|it: String| format!("zq{it}.")).collect();
        let release = async {
            provider.asked(before + 2 * count).await;
            gate.open();
        };
        let (heard, ()) = tokio::join!(self.asks(&names), release);
        for (name, Heard { answer, first_cards, .. }) in names.iter().zip(heard) {
            assert_eq!(
                (&answer["text"], &answer["end"]["kind"]),
                (&json!(format!("Hello, {name}")), &json!("answered"))
            );
            assert!(first_cards.is_some(), "{answer}");
        }
    }
}

async fn listen(mut response: Response, start: Instant) -> Heard {
    let (mut heard, mut unread) = (Heard::default(), vec![]);
    while let Some(chunk) = response.chunk().await.unwrap() {
        unread.extend(chunk);
        while let Some(end) = unread.iter().position(|byte| *byte == b'\n') {
            let line: Vec<u8> = unread.drain(..=end).collect();
            let Some(data) = line.strip_prefix(b"data: ") else { continue };
            let mut event: Value = serde_json::from_slice(data).unwrap();
            heard.place = heard.place.max(event["position"].as_u64().unwrap_or(0));
            if event["outcome"]["records"].as_array().is_some_and(|records| !records.is_empty()) {
                heard.first_cards.get_or_insert(start.elapsed());
            }
            if event["event"] == "ended" {
                heard.answer = event["answer"].take();
            }
        }
    }
    heard
}
