//! A transcript as the body of a chat completion request, cut to fit the model's context.

use std::collections::HashSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use collex_prompts::remote as prompts;
use collex_protocol::{Part, Step, ToolCall, ToolSpec, Turn};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    chunks::invented_id,
    provider::{Kind, Provider},
    results::{Detail, Results, clip, data},
};
use crate::{Doubt, Transcript};

/// Older turns are never sent, however large the context.
const MOST_TURNS: usize = 40;
const SHORTEST_REPLY: usize = 256;

/// In tokens; providers charge between a few hundred and this.
pub(super) const PHOTO_SIZE: usize = 1_600;
/// The share of the room for history that may name the records of turns that are left off.
const RECALL_SHARE: usize = 8;

/// What a request carries beside the transcript.
pub(super) struct Extras {
    /// The latest upload, as a data URL.
    pub photo: Option<String>,
    /// Makes it a request to mend this sentence.
    pub doubt: Option<Doubt>,
}

pub(super) struct Request {
    pub body: Value,
    /// An estimate, without the reply.
    pub tokens: usize,
    /// The most tokens that the reply may have.
    pub reply_size: usize,
}

impl Request {
    pub fn new(
        provider: &Provider,
        model: &str,
        context_size: usize,
        transcript: &Transcript,
        extras: &Extras,
    ) -> Self {
        let reply_size = provider.max_tokens.unwrap_or(context_size / 4).min((context_size / 2).max(SHORTEST_REPLY));
        let mut body = settings(provider, model, reply_size);
        // Ollama has no `tool_choice` and other servers may ignore it, so they are offered no tools instead. Hosted
        // providers keep theirs: Anthropic rejects a history of calls without them.
        if !transcript.tools.is_empty() && (!transcript.must_answer || provider.kind.hosted().is_some()) {
            body["tools"] = transcript.tools.iter().map(|spec| tool(spec, provider.kind)).collect();
            if transcript.must_answer {
                body["tool_choice"] = "none".into();
            }
        }

        let mut messages = vec![json!({ "role": "system", "content": prompts::SYSTEM })];
        let history = History { transcript, provider_name: &provider.name, photo: extras.photo.as_deref() };
        let mending = extras.doubt.as_ref().map(|doubt| history.mending(doubt)).unwrap_or_default();
        let closing = if transcript.must_answer && mending.is_empty() { prompts::MUST_ANSWER.trim() } else { "" };
        let fixed = tokens(&body.to_string()) + size(&messages) + size(&mending) + tokens(closing);
        messages.extend(history.within(context_size.saturating_sub(reply_size + fixed)));
        // Not a message of its own: Anthropic moves system messages to the start, and some chat templates take no
        // user message after a tool's.
        if let Some(last) = messages.last_mut().and_then(text_of).filter(|_| !closing.is_empty()) {
            *last = format!("{last}\n\n{closing}");
        }
        messages.extend(mending);
        mend_call_ids(&mut messages);
        let tokens = tokens(&body.to_string()) + size(&messages);
        body["messages"] = messages.into();
        Self { tokens, body, reply_size }
    }
}

/// A body that has all but its messages and tools.
pub(super) fn settings(provider: &Provider, model: &str, reply_size: usize) -> Value {
    let mut body = json!({ "model": model, "stream": true, provider.token_limit_field(model): reply_size });
    body["stream_options"] = json!({ "include_usage": true });
    if let Some(effort) = provider.reasoning_effort(model) {
        body["reasoning_effort"] = effort.into();
    }
    if let Some(temperature) = provider.temperature {
        body["temperature"] = temperature.into();
    }
    body
}

pub(super) fn data_url(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
}

/// A message's words, also where a photo follows them.
fn text_of(message: &mut Value) -> Option<&mut String> {
    let place = if message["content"].is_array() { "/content/0/text" } else { "/content" };
    if let Value::String(text) = message.pointer_mut(place)? { Some(text) } else { None }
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
    photo: Option<&'a str>,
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
                let answer = self.speech(&turns[at].answer).unwrap_or_else(|| silence(&turns[at]).trim().into());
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
        let is_short = rendered.iter().map(|(size, _)| size).sum::<usize>() <= room && turns.len() == all.len();
        let for_recall = if is_short || current == 0 { 0 } else { room / RECALL_SHARE };
        for (at, cut) in cuts {
            if rendered.iter().map(|(size, _)| size).sum::<usize>() <= room - for_recall {
                break;
            }
            rendered[at] = cut.map(|(detail, skipped)| render(at, detail, skipped)).unwrap_or_default();
        }
        let left_off = all.len() - rendered.iter().filter(|(_, messages)| !messages.is_empty()).count();
        let mut messages = rendered.into_iter().flat_map(|(_, messages)| messages).collect_vec();
        if let Some(first) = messages.first_mut().and_then(text_of).filter(|_| left_off > 0) {
            *first = format!("{}\n\n{first}", self.recall(&all[..left_off], for_recall));
        }
        messages
    }

    /// The handles and titles of these turns' records, as many as fit: those spoken of first, and the latest first.
    fn recall(&self, turns: &[Turn], room: usize) -> String {
        let Transcript { handles, shelf, .. } = self.transcript;
        let spoken_of = turns.iter().rev().flat_map(|turn| turn.answer.iter().filter_map(Part::record).cloned());
        let shown = turns.iter().rev().flat_map(Turn::cards).map(|found| found.record);
        let line =
            |record| Some(json!({ handles.records.handle(&record)?: clip(&shelf.records.get(&record)?.title, 60) }));
        let mut used = tokens(&prompts::trimmed(" "));
        let lines = spoken_of.chain(shown).unique().filter_map(line).take_while(|line| {
            used += size(std::slice::from_ref(line)) + 2;
            used <= room
        });
        prompts::trimmed(&data(&lines.collect_vec()))
    }

    /// The answer so far with the doubted sentence, and what is wrong with that.
    fn mending(&self, doubt: &Doubt) -> Vec<Value> {
        let shown = self.transcript.turns.last().and_then(|turn| self.speech(&turn.answer)).unwrap_or_default();
        let instead = doubt.instead.iter().map(|it| json!({ &it.handle: clip(&it.value, 300) })).collect_vec();
        vec![
            json!({ "role": "assistant", "content": format!("{shown} {}", doubt.sentence).trim() }),
            json!({ "role": "user", "content": prompts::mend(&doubt.fault, &clip(&doubt.words, 200), &data(&instead)) }),
        ]
    }

    fn turn(&self, turn: &Turn, detail: Detail, skipped_steps: usize) -> Vec<Value> {
        let Transcript { handles, shelf, turns, .. } = self.transcript;
        let handle = turn.question.photo.as_ref().and_then(|photo| handles.photos.handle(photo));
        let is_latest =
            turns.iter().rfind(|turn| turn.question.photo.is_some()).is_some_and(|it| std::ptr::eq(it, turn));
        let photo = self.photo.filter(|_| is_latest && detail != Detail::Least);
        let question = prompts::question(&turn.question.text, handle.as_deref(), photo.is_some());
        let content = match photo {
            Some(url) => {
                json!([{ "type": "text", "text": question }, { "type": "image_url", "image_url": { "url": url } }])
            }
            None => question.into(),
        };
        let mut messages = vec![json!({ "role": "user", "content": content })];
        // What is asked now decides which sentences of a long field are shown, also in a record opened before.
        let now = turns.last().map_or("", |now| &now.question.text);
        for step in turn.steps.iter().skip(skipped_steps).filter(|step| !step.calls.is_empty()) {
            messages.push(self.calls(step, turn.question.model == self.provider_name));
            messages.extend(step.calls.iter().map(|call| {
                let asked = &format!("{} {now}", call.request.arguments["about"].as_str().unwrap_or_default());
                let result = Results { handles, shelf, detail, asked }.render(call.outcome.as_ref());
                json!({ "role": "tool", "tool_call_id": call.request.id, "content": result })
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

    /// What the model said, with handles again, less what has since left the shelf. Our notices are left out, or
    /// it would take them for its own words and copy them.
    fn speech(&self, parts: &[Part]) -> Option<String> {
        let Transcript { handles, shelf, .. } = self.transcript;
        let present = parts.iter().filter(|part| !matches!(part, Part::Notice { .. }) && part.read(shelf).is_some());
        Some(present.filter_map(|part| handles.markup(part)).collect::<String>()).filter(|text| !text.trim().is_empty())
    }
}

/// Why nothing of a turn's answer is left to replay.
fn silence(turn: &Turn) -> &'static str {
    let had_answer = turn.answer.iter().any(|part| !matches!(part, Part::Notice { .. } | Part::Text { .. }));
    if had_answer || turn.doubted.withheld > 0 { prompts::WITHHELD } else { prompts::UNANSWERED }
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
    let size = |message: &Value| match message["content"].get(0) {
        Some(words) => tokens(&words.to_string()) + PHOTO_SIZE,
        None => tokens(&message.to_string()),
    };
    messages.iter().map(size).sum()
}

/// Without the provider's tokenizer: 3.5 ASCII characters a token, and a token for each other character.
pub(super) fn tokens(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 2 } else { 7 }).sum::<usize>().div_ceil(7)
}
