//! The built-in chat model: a small language model that chooses, and never writes what a visitor reads.
//!
//! Once a turn the model (`reader`) reads the message, gets its `gist`, and writes a short `call` under a grammar of
//! what is on `offer`. `plan` turns that into real tool calls, with `follow_up`, `scene` and `names` to say what "and
//! pears?", "the third" and "that bee" mean, and answers with stock sentences and references (`speech`, `facts`).

mod call;
mod facts;
mod follow_up;
mod gist;
mod names;
mod offer;
mod plan;
mod reader;
mod refinement;
mod scene;
mod speech;
mod wording;

use async_stream::try_stream;
use async_trait::async_trait;
pub use call::{Choice, ShortCall, Target, Words};
use collex_inference::ModelStore;
use collex_protocol::{ModelInfo, ModelStatus, Outcome, Part, ToolCall, Turn};
use futures::{StreamExt, stream::BoxStream};
use itertools::Itertools;
pub use offer::Offer;
use plan::Next;
pub use reader::{Reader, SmallModel};
use refinement::Refinement;
use scene::Scene;
use serde_json::{Value, json};
use wording::Wording;

use crate::{ChatModel, ModelError, Reply, Transcript};

pub const DEFAULT_BUILT_IN_MODEL: &str = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

/// The picker's name for the model, and the key under which a tool call keeps the short call behind it.
const NAME: &str = "built-in";
/// The key under which it keeps whether that call follows up the search or count before.
const FOLLOWS: &str = "follows";

pub struct BuiltIn {
    reader: Box<dyn Reader>,
}

impl BuiltIn {
    /// `model` is a hub name or a folder. Nothing is fetched or loaded before its first use.
    pub fn new(model: &str, store: ModelStore) -> Self {
        Self::with_reader(SmallModel::new(model, store))
    }

    pub fn with_reader(reader: impl Reader + 'static) -> Self {
        Self { reader: Box::new(reader) }
    }

    async fn step(&self, transcript: &Transcript) -> Result<Vec<Reply>, ModelError> {
        let (turn, earlier) =
            transcript.turns.split_last().ok_or(ModelError::Broken("There is no question.".into()))?;
        let call = |calls: Vec<(&str, Value)>, provider_data: Option<Value>| {
            let calls = calls.into_iter().enumerate().map(|(at, (name, arguments))| {
                let id = format!("call_{}_{}_{}", transcript.turns.len(), turn.steps.len() + 1, at + 1);
                ToolCall { id, name: name.into(), arguments, provider_data: provider_data.clone() }
            });
            vec![Reply::Calls(calls.collect())]
        };
        if let Some((name, arguments)) = plan::photo_search(transcript, turn)
            && turn.steps.is_empty()
            && !transcript.must_answer
        {
            return Ok(call(vec![(name, arguments)], None));
        }

        let scene = Scene::after(earlier, &transcript.handles);
        let (choice, follows) = match recorded_choice(turn) {
            Some(choice) => (choice, is_follow_up(turn)),
            None => self.choose(turn, earlier, &scene).await?,
        };
        let own = Refinement::beside(&turn.question.text, &choice);
        let refinement = if follows { own.after(latest_refinement(earlier)) } else { own };
        Ok(match plan::next(transcript, turn, &scene, &choice, refinement) {
            Next::Call(calls) => call(calls, Some(json!({ NAME: choice.to_string(), FOLLOWS: follows }))),
            Next::Say(parts) => parts.into_iter().map(as_reply).collect(),
        })
    }

    async fn choose(&self, turn: &Turn, earlier: &[Turn], scene: &Scene) -> Result<(Choice, bool), ModelError> {
        let before: Vec<Choice> = earlier.iter().rev().filter_map(recorded_choice).collect();
        if let Some(call) = without_reading(turn, earlier) {
            return Ok((Choice { language: before.first().map(|it| it.language).unwrap_or_default(), call }, false));
        }
        let shown = earlier.iter().any(|turn| turn.outcomes().next().is_some());
        let offer = Offer { photo: turn.question.photo.is_some(), shown, page: scene.page.is_some() };
        let Choice { language, call } = self.reader.choose(&turn.question.text, offer).await?;
        let before: Vec<_> = before.into_iter().map(|it| it.call).collect();
        let (call, follows) = call.in_context(&turn.question.text, Wording(language), &before);
        Ok((Choice { language, call }, follows))
    }
}

/// The call for a turn in which the visitor wrote nothing: a bare photo, or a click on an idea.
fn without_reading(turn: &Turn, earlier: &[Turn]) -> Option<ShortCall> {
    let text = turn.question.text.trim();
    if text.is_empty() {
        return Some(ShortCall::Unclear);
    }
    let mut ideas = earlier.iter().flat_map(Turn::outcomes).flat_map(Outcome::ideas);
    let clicked = ideas.find(|idea| text.strip_prefix("Show me ") == Some(&idea.theme))?;
    // These two would split the call when it is read back from the log.
    let own = clicked.theme.replace([';', '='], " ");
    Some(ShortCall::Search { words: Some(Words { own, english: None }), within: None })
}

fn recorded_choice(turn: &Turn) -> Option<Choice> {
    turn.calls().find_map(|call| Choice::parse(call.request.provider_data.as_ref()?.get(NAME)?.as_str()?))
}

fn is_follow_up(turn: &Turn) -> bool {
    turn.calls().any(|call| call.request.provider_data.as_ref().is_some_and(|data| data[FOLLOWS] == true))
}

/// That of the latest search or count, with what it kept from those that it followed up.
fn latest_refinement(turns: &[Turn]) -> Refinement<'_> {
    let calls = turns.iter().rev().filter_map(|turn| Some((turn, recorded_choice(turn)?)));
    let chain = calls
        .filter(|(_, choice)| matches!(choice.call, ShortCall::Search { .. } | ShortCall::Count { .. }))
        .take_while_inclusive(|(turn, _)| is_follow_up(turn))
        .map(|(turn, choice)| Refinement::beside(&turn.question.text, &choice));
    chain.collect_vec().into_iter().rev().reduce(|earlier, later| later.after(earlier)).unwrap_or_default()
}

/// Stock sentences are this program's own wording, so they go as typed parts, whose words the check trusts.
fn as_reply(part: Part) -> Reply {
    Reply::Part(part)
}

#[async_trait]
impl ChatModel for BuiltIn {
    fn info(&self) -> ModelInfo {
        ModelInfo { name: NAME.into(), label: "Built-in model".into(), destination: None }
    }

    fn status(&self) -> Option<ModelStatus> {
        self.reader.status()
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.reader.prepare().await
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        try_stream! {
            for reply in self.step(&transcript).await? {
                yield reply;
            }
        }
        .boxed()
    }
}
