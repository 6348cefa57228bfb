//! A transcript as the body of a chat completion request, cut to fit the model's context.

use std::collections::HashSet;

use collex_prompts::remote as prompts;
use collex_protocol::{Part, Step, ToolCall, ToolSpec, Turn};
use serde_json::{Value, json};

use super::{
    chunks::invented_id,
    provider::{Kind, Provider},
    results::{Detail, Results},
};
use crate::Transcript;

/// Older turns are never sent, however large the context.
const MOST_TURNS: usize = 40;
const SHORTEST_REPLY: usize = 256;

pub(super) struct Request {
    pub body: Value,
    /// An estimate, without the reply.
    pub tokens: usize,
}

impl Request {
    pub fn new(provider: &Provider, model: &str, context_size: usize, transcript: &Transcript) -> Self {
        let reply_size = provider.max_tokens.unwrap_or(context_size / 4).min((context_size / 2).max(SHORTEST_REPLY));
        let mut body = json!({ "model": model, "stream": true, provider.token_limit_field(model): reply_size });
        if let Some(effort) = provider.reasoning_effort(model) {
            body["reasoning_effort"] = effort.into();
        }
        if let Some(temperature) = provider.temperature {
            body["temperature"] = temperature.into();
        }
        // Ollama has no `tool_choice` and other servers may ignore it, so they are offered no tools instead. Hosted
        // providers keep theirs: Anthropic rejects a history of calls without them.
        if !transcript.tools.is_empty() && (!transcript.must_answer || provider.kind.hosted().is_some()) {
            body["tools"] = transcript.tools.iter().map(|spec| tool(spec, provider.kind)).collect();
            if transcript.must_answer {
                body["tool_choice"] = "none".into();
            }
        }

        let mut messages = vec![json!({ "role": "system", "content": prompts::SYSTEM })];
        let closing = if transcript.must_answer { prompts::MUST_ANSWER } else { "" };
        let fixed = tokens(&body.to_string()) + size(&messages) + tokens(closing);
        let history = History { transcript, provider_name: &provider.name };
        messages.extend(history.within(context_size.saturating_sub(reply_size + fixed)));
        // Not a message of its own: Anthropic moves system messages to the start, and some chat templates take no
        // user message after a tool's.
        if let (true, Some(Value::String(last))) =
            (transcript.must_answer, messages.last_mut().and_then(|message| message.get_mut("content")))
        {
            *last = format!("{last}\n\n{}", closing.trim());
        }
        mend_call_ids(&mut messages);
        body["messages"] = messages.into();
        Self { tokens: tokens(&body.to_string()), body }
    }
}

fn tool(spec: &ToolSpec, kind: Kind) -> Value {
    let mut function = json!({ "name": spec.name, "description": spec.description });
    // Gemini has been known to reject an object without properties, where others insist on a schema.
    if kind != Kind::Gemini || spec.parameters["properties"] != json!({}) {
        function["parameters"] = spec.parameters.clone();
    }
    json!({ "type": "function", "function": function })
}

struct History<'a> {
    transcript: &'a Transcript,
    provider_name: &'a str,
}

impl History<'_> {
    /// The turns as messages of about `room` tokens at most. The question and its latest step are always there, and a
    /// call never goes without its result.
    fn within(&self, room: usize) -> Vec<Value> {
        let all = &self.transcript.turns;
        let turns = &all[all.len().saturating_sub(MOST_TURNS)..];
        let Some(current) = turns.len().checked_sub(1) else { return vec![] };
        let render = |at: usize, detail, skipped_steps| {
            let mut messages = self.turn(&turns[at], detail, skipped_steps);
            if at < current {
                let answer = self.speech(&turns[at].answer).unwrap_or_else(|| prompts::UNANSWERED.trim().into());
                messages.push(json!({ "role": "assistant", "content": answer }));
            }
            (size(&messages), messages)
        };

        // What to give up, in order. The turn before this one stays longest: it is what "the first one" refers to.
        let previous = current.saturating_sub(1);
        let cuts = (0..current)
            .map(|at| (at, Some((Detail::Least, 0))))
            .chain((0..previous).map(|at| (at, None)))
            .chain([Detail::Brief, Detail::Least].map(|detail| (current, Some((detail, 0)))))
            .chain((previous..current).map(|at| (at, None)))
            .chain((1..turns[current].steps.len()).map(|skipped| (current, Some((Detail::Least, skipped)))));

        let mut rendered: Vec<_> = (0..=current).map(|at| render(at, Detail::Full, 0)).collect();
        for (at, cut) in cuts {
            if rendered.iter().map(|(size, _)| size).sum::<usize>() <= room {
                break;
            }
            rendered[at] = cut.map(|(detail, skipped)| render(at, detail, skipped)).unwrap_or_default();
        }
        rendered.into_iter().flat_map(|(_, messages)| messages).collect()
    }

    fn turn(&self, turn: &Turn, detail: Detail, skipped_steps: usize) -> Vec<Value> {
        let Transcript { handles, shelf, .. } = self.transcript;
        let photo = turn.question.photo.as_ref().and_then(|photo| handles.photos.handle(photo));
        let question = prompts::question(&turn.question.text, photo.as_deref());
        let results = Results { handles, shelf, detail };
        let mut messages = vec![json!({ "role": "user", "content": question })];
        for step in turn.steps.iter().skip(skipped_steps).filter(|step| !step.calls.is_empty()) {
            messages.push(self.calls(step, turn.question.model == self.provider_name));
            messages.extend(step.calls.iter().map(|call| {
                json!({ "role": "tool", "tool_call_id": call.request.id, "content": results.render(call.outcome.as_ref()) })
            }));
        }
        messages
    }

    /// Opaque data goes back only to the provider that made it.
    fn calls(&self, step: &Step, is_own: bool) -> Value {
        let mut message = json!({ "role": "assistant", "content": self.speech(&step.said) });
        let mut calls = vec![];
        for request in step.calls.iter().map(|call| &call.request) {
            let data = |key: &str| request.provider_data.as_ref().filter(|_| is_own)?.get(key).cloned();
            let mut call = json!({ "id": request.id, "type": "function", "function": function(request) });
            if let Some(extra) = data("extra_content") {
                call["extra_content"] = extra;
            }
            if let Some(details) = data("reasoning_details") {
                message["reasoning_details"] = details;
            }
            calls.push(call);
        }
        message["tool_calls"] = calls.into();
        message
    }

    /// What the model said, with handles again, less what has since left the shelf.
    fn speech(&self, parts: &[Part]) -> Option<String> {
        let Transcript { handles, shelf, .. } = self.transcript;
        let present = parts.iter().filter(|part| part.read(shelf).is_some());
        Some(present.filter_map(|part| handles.markup(part)).collect::<String>()).filter(|text| !text.trim().is_empty())
    }
}

/// Providers check the history too, so one malformed call would otherwise spoil the chat for good.
fn function(call: &ToolCall) -> Value {
    let name = if is_plain(&call.name, 64) { &call.name } else { "unknown" };
    let arguments = if call.arguments.is_object() { call.arguments.to_string() } else { "{}".into() };
    json!({ "name": name, "arguments": arguments })
}

/// Ids may come from other models, or start afresh at each step; providers want them short, plain and unique.
fn mend_call_ids(messages: &mut [Value]) {
    let mut taken = HashSet::new();
    let mut awaited = Vec::new().into_iter();
    for message in messages {
        if let Some(Value::Array(calls)) = message.get_mut("tool_calls") {
            let mend = |call: &mut Value| {
                let given = call["id"].as_str().filter(|id| is_plain(id, 40)).map(String::from);
                call["id"] = given.into_iter().chain((0..).map(invented_id)).find(|id| taken.insert(id.clone())).into();
                call["id"].clone()
            };
            awaited = calls.iter_mut().map(mend).collect::<Vec<_>>().into_iter();
        } else if let Some(id) = message.get_mut("tool_call_id") {
            *id = awaited.next().unwrap_or_default();
        }
    }
}

fn is_plain(name: &str, longest: usize) -> bool {
    (1..=longest).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'))
}

fn size(messages: &[Value]) -> usize {
    messages.iter().map(|message| tokens(&message.to_string())).sum()
}

/// Without the provider's tokenizer: 3.5 ASCII characters a token, and a token for each other character.
fn tokens(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 2 } else { 7 }).sum::<usize>().div_ceil(7)
}
