//! The adapter for OpenAI-compatible models, against a scripted provider on loopback.

mod checking;
mod context;
mod failures;
mod rendering;
mod settings;
mod streams;

use collex_models::{ChatModel, ModelError, Remote, Reply, Transcript};
use collex_protocol::*;
use collex_tests::provider::{ChatRequest, MockProvider, Scripted};
use futures::StreamExt;
use serde_json::{Value, json};

const KEY: &str = "sk-not-a-real-key";

/// A model named "test" at the mock, with any further settings.
fn model_at(mock: &MockProvider, settings: Value) -> Remote {
    let mut entry = json!({ "name": "test", "base_url": mock.url(), "model": "some-model", "api_key": KEY });
    entry.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    Remote::new(serde_json::from_value(entry).unwrap())
}

#[derive(Debug, Default)]
struct Heard {
    text: String,
    calls: Vec<ToolCall>,
    error: Option<ModelError>,
}

impl Heard {
    fn failure(&self) -> String {
        self.error.as_ref().expect("the reply should have failed").to_string()
    }

    fn called(&self) -> Vec<(&str, Value)> {
        self.calls.iter().map(|call| (call.name.as_str(), call.arguments.clone())).collect()
    }
}

async fn listen(model: &Remote, transcript: Transcript) -> Heard {
    let mut heard = Heard::default();
    let mut replies = model.reply(transcript);
    while let Some(reply) = replies.next().await {
        assert!(heard.calls.is_empty() && heard.error.is_none(), "calls and errors end a reply");
        match reply {
            Ok(Reply::FollowUps(_) | Reply::Used(_)) => {}
            Ok(Reply::Text(text)) => heard.text.push_str(&text),
            Ok(Reply::Calls(calls)) => heard.calls = calls,
            Ok(Reply::Part(part)) => panic!("a remote model writes text, not {part:?}"),
            Err(error) => heard.error = Some(error),
        }
    }
    heard
}

/// What a first question hears of this reply.
async fn hear(reply: Scripted) -> Heard {
    let mock = MockProvider::start([reply]);
    listen(&model_at(&mock, json!({})), hello()).await
}

/// The request that a transcript becomes under these settings.
async fn sent(settings: Value, transcript: Transcript) -> ChatRequest {
    let mock = MockProvider::start([Scripted::text("Yes.")]);
    let heard = listen(&model_at(&mock, settings), transcript).await;
    assert_eq!((heard.text.as_str(), heard.error), ("Yes.", None));
    mock.last_request()
}

fn hello() -> Transcript {
    Chat::default().asks("Hello").transcript()
}

/// Builds a transcript from events, as the agent does.
#[derive(Default, Clone)]
struct Chat {
    turns: Vec<Turn>,
    shelf: Shelf,
}

impl Chat {
    fn event(mut self, event: Event) -> Self {
        fold(&mut self.turns, event);
        self
    }

    fn asks(self, text: &str) -> Self {
        self.event(Event::Asked(Question { text: text.into(), photo: None, model: "test".into() }))
    }

    fn calls(self, calls: Vec<ToolCall>) -> Self {
        self.event(Event::Called { calls })
    }

    /// One call and its outcome.
    fn gets(self, outcome: Outcome) -> Self {
        self.calls(vec![call("call_0", "search_records", json!({ "query": "ram" }))])
            .event(Event::Returned { call: 0, outcome })
    }

    fn finds(mut self, records: &[Record], total: Option<u64>, fit: Fit) -> Self {
        self.shelf.records.extend(records.iter().map(|record| (record.reference(), record.clone())));
        self.gets(Outcome::Records { records: records.iter().map(found).collect(), total, fit })
    }

    fn answers(self, parts: impl IntoIterator<Item = Part>) -> Self {
        let said = parts.into_iter().fold(self, |chat, part| chat.event(Event::Said { part }));
        said.event(Event::Ended { end: End::Answered })
    }

    fn transcript(self) -> Transcript {
        let search = ToolSpec {
            name: "search_records".into(),
            description: "Find records.".into(),
            parameters: json!({ "type": "object", "properties": { "query": { "type": "string" } } }),
        };
        let Self { turns, shelf } = self;
        Transcript { handles: Handles::of(&turns), turns, shelf, tools: vec![search], ..Transcript::default() }
    }
}

fn call(id: &str, name: &str, arguments: Value) -> ToolCall {
    ToolCall { id: id.into(), name: name.into(), arguments, provider_data: None }
}

fn words(text: &str) -> Part {
    Part::Text { text: text.into() }
}

fn found(record: &Record) -> Found {
    Found { record: record.reference(), picture: None, region: None }
}

fn field(name: &str, role: FieldRole, value: &str) -> Field {
    Field { name: name.into(), label: name.into(), role, values: vec![value.into()] }
}

fn amber(number: usize, title: &str) -> Record {
    Record {
        translations: Default::default(),
        collection: "source-name".parse().unwrap(),
        collection_title: "Carved ambers".into(),
        id: format!("source-id-{number}").parse().unwrap(),
        title: title.into(),
        fields: vec![
            field("page", FieldRole::Link, "https://museum.invalid/objects/1"),
            field("notes", FieldRole::Description, &"Worn smooth by handling. ".repeat(400)),
            field("culture", FieldRole::Culture, "Etruscan"),
            field("date", FieldRole::Date, "500 B.C."),
        ],
        card_fields: vec!["date".into(), "culture".into()],
        pictures: vec![],
    }
}

/// Providers reject a call without its result, a result without its call, and an id used twice.
fn assert_well_formed(request: &ChatRequest) {
    let (mut awaited, mut seen) = (vec![], vec![]);
    assert_eq!((&request.messages()[0]["role"], &request.messages()[1]["role"]), (&json!("system"), &json!("user")));
    for pair in request.messages().windows(2) {
        let message = &pair[1];
        if message["role"] == "tool" {
            assert_eq!(awaited.remove(0), &message["tool_call_id"]);
            continue;
        }
        assert!(awaited.is_empty(), "a call has no result");
        assert!(message["role"] != "system" && message["role"] != pair[0]["role"], "speakers alternate");
        for id in message["tool_calls"].as_array().into_iter().flatten().map(|call| &call["id"]) {
            assert!(!seen.contains(&id) && (1..=40).contains(&id.as_str().unwrap().len()), "{id} will not do");
            seen.push(id);
            awaited.push(id);
        }
    }
    assert!(awaited.is_empty(), "a call has no result");
}
