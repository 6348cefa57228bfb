//! Puts a streamed reply together from its chunks.
//!
//! Chunks are read as loose JSON: every field is missing, null or of another type at some provider.

use collex_protocol::{Tokens, ToolCall};
use serde_json::{Map, Value, json};

use super::{failure::Failure, provider::Key, request::tokens, veil::Veil};

/// More than any sensible step needs; further calls are ignored.
const MOST_CALLS: usize = 16;

#[derive(Default)]
pub(super) struct Assembly {
    calls: Vec<PartialCall>,
    /// OpenRouter's form of Gemini's thought signatures.
    sealed_reasoning: Vec<Value>,
    speech: Speech,
    finish_reason: Option<String>,
    /// Some providers give a running total with every chunk.
    pub used: Option<Tokens>,
    /// An estimate of the tokens that have come, reasoning included; `None` before the first chunk.
    pub heard: Option<u64>,
    veil: Veil,
}

#[derive(Default)]
struct PartialCall {
    index: Option<u64>,
    id: String,
    name: String,
    arguments: String,
    extra_content: Option<Value>,
}

impl Assembly {
    pub fn new(key: &Key) -> Self {
        Self { veil: Veil::of(key), ..Self::default() }
    }

    /// In tokens: as the provider counts, or where it does not, `read` and what has come.
    pub fn cost(&self, read: u64) -> u64 {
        let counted = self.used.map(|used| used.read.saturating_add(used.written)).filter(|counted| *counted > 0);
        counted.unwrap_or(read + self.heard.unwrap_or(0))
    }

    /// The end of the text, which was held back in case it began the key.
    pub fn rest(&mut self) -> Option<String> {
        as_text(self.veil.rest())
    }

    /// Takes in a chunk, and gives the text that can be shown now.
    pub fn add(&mut self, chunk: &Value) -> Option<String> {
        let choice = &chunk["choices"][0];
        let delta = &choice["delta"];
        if let [Some(read), Some(written)] =
            ["prompt_tokens", "completion_tokens"].map(|name| chunk["usage"][name].as_u64())
        {
            // Gemini counts its thinking only in the total.
            let beyond_read = chunk["usage"]["total_tokens"].as_u64().unwrap_or(0).saturating_sub(read);
            self.used = Some(Tokens { read, written: written.max(beyond_read) });
        }
        *self.heard.get_or_insert(0) += size(delta);
        if let Some(reason) = text(&choice["finish_reason"]) {
            self.finish_reason = Some(reason.to_lowercase());
        }
        list(&delta["tool_calls"]).iter().for_each(|call| self.add_call(call));
        let sealed = list(&delta["reasoning_details"]).iter().filter(|item| item["type"] == "reasoning.encrypted");
        self.sealed_reasoning.extend(sealed.cloned());
        let said = self.speech.add(text(&delta["content"]).or(text(&delta["refusal"]))?)?;
        as_text(self.veil.push(said.as_bytes()))
    }

    pub fn has_spoken(&self) -> bool {
        matches!(self.speech, Speech::Speaking)
    }

    fn add_call(&mut self, delta: &Value) {
        let (index, id, name) = (delta["index"].as_u64(), text(&delta["id"]), text(&delta["function"]["name"]));
        let latest = self.calls.iter().rposition(|call| index.is_none() || call.index == index);
        // An index may be absent, or 0 for every call, so a new id or a second name also starts a call. A name that
        // only repeats while the arguments are still open does not.
        let continued = latest.filter(|&at| {
            let call = &self.calls[at];
            match (id.filter(|_| !call.id.is_empty()), name.filter(|_| !call.name.is_empty())) {
                (_, Some(name)) if name != call.name => false,
                (Some(id), _) if id != call.id => false,
                (_, Some(_)) => text(&delta["function"]["arguments"]).is_none() && id.is_some() || !call.is_whole(),
                (_, None) => true,
            }
        });
        let call = match continued {
            Some(at) => &mut self.calls[at],
            None if self.calls.len() > MOST_CALLS => return,
            None => self.calls.push_mut(PartialCall { index, ..PartialCall::default() }),
        };
        id.inspect(|id| call.id = (*id).into());
        name.inspect(|name| call.name = (*name).into());
        match &delta["function"]["arguments"] {
            Value::Null => {}
            Value::String(piece) => call.arguments.push_str(piece),
            whole => call.arguments = whole.to_string(),
        }
        if delta["extra_content"].is_object() {
            call.extra_content = Some(delta["extra_content"].clone());
        }
    }

    /// The calls, if any, once the stream has ended. `earlier` is how many the chat has had.
    pub fn finish(mut self, earlier: usize) -> Result<Vec<ToolCall>, Failure> {
        // A connection that closes early looks like one that is done.
        let reason = self.finish_reason.ok_or(Failure::BrokenOff)?;
        self.calls.iter_mut().for_each(|call| call.arguments = self.veil.whole(&call.arguments));
        let mut sealed = Some(self.sealed_reasoning).filter(|sealed| !sealed.is_empty());
        let named = self.calls.into_iter().take(MOST_CALLS).filter(|call| !call.name.is_empty());
        let calls: Vec<_> = named.enumerate().map(|(at, call)| call.finish(earlier + at, sealed.take())).collect();
        match reason.as_str() {
            // Gemini says "stop" after calls.
            _ if !calls.is_empty() => Ok(calls),
            "length" => Err(Failure::TooLong),
            "error" => Err(Failure::BrokenOff),
            reason if reason.starts_with("content_filter") => Err(Failure::Filtered),
            _ => Ok(calls),
        }
    }
}

impl PartialCall {
    fn is_whole(&self) -> bool {
        self.arguments.trim_end().ends_with('}') && serde_json::from_str::<Value>(&self.arguments).is_ok()
    }

    fn finish(self, position: usize, sealed_reasoning: Option<Vec<Value>>) -> ToolCall {
        let arguments = match self.arguments.trim() {
            "" | "null" => json!({}),
            written => serde_json::from_str(written).unwrap_or_else(|_| written.into()),
        };
        let mut data = Map::new();
        data.extend(self.extra_content.map(|extra| ("extra_content".into(), extra)));
        data.extend(sealed_reasoning.map(|sealed| ("reasoning_details".into(), sealed.into())));
        ToolCall {
            id: if self.id.is_empty() { invented_id(position) } else { self.id },
            name: self.name,
            arguments,
            provider_data: (!data.is_empty()).then_some(data.into()),
        }
    }
}

/// Nine letters and digits, which is all that Mistral's templates take.
pub(super) fn invented_id(position: usize) -> String {
    format!("call{position:05}")
}

/// Holds back leading blanks, and the `<think>` block that opens a reply when the server does not take it out.
enum Speech {
    Opening(String),
    Speaking,
}

impl Default for Speech {
    fn default() -> Self {
        Self::Opening(String::new())
    }
}

impl Speech {
    fn add(&mut self, piece: &str) -> Option<String> {
        let Self::Opening(held) = self else { return Some(piece.into()) };
        held.push_str(piece);
        let said = match held.trim_start() {
            start if "<think>".starts_with(start) => return None,
            start if start.starts_with("<think>") => start.split_once("</think>")?.1.trim_start(),
            start => start,
        };
        let said = (!said.is_empty()).then(|| said.to_owned())?;
        *self = Self::Speaking;
        Some(said)
    }
}

fn as_text(bytes: Vec<u8>) -> Option<String> {
    String::from_utf8(bytes).ok().filter(|text| !text.is_empty())
}

/// The tokens of all the texts in a value.
fn size(value: &Value) -> u64 {
    match value {
        Value::String(text) => tokens(text) as u64,
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    }
}

fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
