//! The built-in chat model: a small language model that chooses, and never writes what a visitor reads.
//!
//! A `message` is first put into English. Once a turn the model (`reader`) gets its `gist` among what is on `offer`, and
//! with its `arguments` that is a short `call`. `plan` turns it into real tool calls, with `context`, `scene` and `names`
//! to say what "and pears?", "the third" and "that bee" mean. It answers with stock sentences and references (`speech`,
//! `facts`, `evidence`), and adds `suggestions`.

mod arguments;
mod call;
mod context;
mod evidence;
mod facts;
mod gist;
mod message;
mod names;
mod offer;
mod plan;
mod reader;
mod scene;
mod speech;
mod suggestions;

use async_stream::try_stream;
use async_trait::async_trait;
pub use call::{Choice, Looking, ShortCall, Target, Words};
use collex_inference::ModelStore;
use collex_prompts::built_in::Language;
use collex_protocol::{ModelInfo, ModelStatus, Tokens, ToolCall, Turn};
use futures::{StreamExt, stream::BoxStream};
use itertools::Itertools;
pub use message::{
    Message,
    keeping::Particulars,
    language::{detect as language_of_message, language_of},
};
use message::{language::is_unspoken, refinement::Refinement};
pub use offer::Offer;
use plan::Next;
pub use reader::{Reader, SmallModel};
use scene::Scene;
use serde_json::{Value, json};
pub use suggestions::follow_ups;

use crate::{ChatModel, ModelError, Reply, Transcript, vision::Interpreter};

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

    async fn step(&self, mut transcript: Transcript) -> Result<Vec<Reply>, ModelError> {
        let (turn, earlier) =
            transcript.turns.split_last().ok_or(ModelError::Broken("There is no question.".into()))?;
        let call = |calls: Vec<(&str, Value)>, provider_data: Option<Value>| {
            let calls = calls.into_iter().enumerate().map(|(at, (name, arguments))| {
                let id = format!("call_{}_{}_{}", transcript.turns.len(), turn.steps.len() + 1, at + 1);
                ToolCall { id, name: name.into(), arguments, provider_data: provider_data.clone() }
            });
            Reply::Calls(calls.collect())
        };
        if let Some((name, arguments)) = plan::photo_search(&transcript, turn)
            && turn.steps.is_empty()
            && !transcript.must_answer
        {
            return Ok(vec![call(vec![(name, arguments)], None)]);
        }

        let (scene, mut replies) = (Scene::after(earlier, &transcript.handles), vec![]);
        let (choice, follows) = match recorded_choice(turn) {
            Some(choice) => (choice, is_follow_up(turn)),
            None => {
                let (choice, follows, tokens) = self.choose(&transcript.turns, &scene).await?;
                replies.extend(tokens.map(Reply::Used));
                (choice, follows)
            }
        };
        let message = Message::new(&turn.question.text, choice.language);
        let own = Refinement::beside(&message, &choice.call, follows);
        let refinement = if follows { own.after(latest_refinement(earlier), &message) } else { own };
        match plan::next(&transcript, &scene, &message, &choice.call, refinement, follows) {
            Next::Call(calls) => replies.push(call(calls, Some(json!({ NAME: choice.to_string(), FOLLOWS: follows })))),
            Next::Say(parts) => {
                transcript.turns.last_mut().into_iter().for_each(|turn| turn.answer.clone_from(&parts));
                replies.extend(parts.into_iter().map(Reply::Part));
                replies.push(Reply::FollowUps(follow_ups(&transcript, choice.language)));
            }
        }
        Ok(replies)
    }

    /// The last turn's complete call, whether it follows up the one before, and the cost if the model had to run.
    async fn choose(&self, turns: &[Turn], scene: &Scene) -> Result<(Choice, bool, Option<Tokens>), ModelError> {
        let (turn, earlier) = turns.split_last().expect("there is a question");
        let (text, language) = (turn.question.text.trim(), language_of(turns));
        if let Some(theme) = suggestions::clicked_idea(text, earlier) {
            let call = ShortCall::Search { words: Some(Words::plain(theme)), within: None };
            return Ok((Choice { language, call }, false, None));
        }
        let (Choice { language, call }, tokens) = match suggestions::clicked(text, language) {
            Some(clicked) => (Choice { language, call: clicked.call }, None),
            None if text.is_empty() => (Choice { language, call: ShortCall::Unclear }, None),
            None => {
                let offer = scene.offer(turn.question.photo.is_some());
                let (choice, tokens) = self.reader.choose(&Message::new(text, language), offer).await?;
                (choice, Some(tokens))
            }
        };
        // After saving, the talk goes on from what came before.
        let before = earlier.iter().rev().filter_map(earlier_call).filter(|call| !matches!(call, ShortCall::Save(_)));
        let before = before.collect_vec();
        let has_saved =
            matches!(earlier.last().and_then(recorded_choice), Some(Choice { call: ShortCall::Save(_), .. }));
        let (call, follows) = match (call, before.first()) {
            (ShortCall::Also(place @ (Target::Position(_) | Target::Last)), _) if has_saved => {
                (ShortCall::Save(vec![place]), false)
            }
            // Too few ideas were followed by a page of records.
            (ShortCall::More, Some(ShortCall::Ideas(_))) if scene.page.is_some() => (ShortCall::More, false),
            (call, _) => call.in_context(&Message::new(text, language), &before),
        };
        // Later steps read the call back from the log, and must get the same.
        let choice = Choice { language, call };
        Ok((Choice::parse(&choice.to_string()).unwrap_or(choice), follows, tokens))
    }
}

fn recorded_choice(turn: &Turn) -> Option<Choice> {
    turn.calls().find_map(|call| Choice::parse(call.request.provider_data.as_ref()?.get(NAME)?.as_str()?))
}

/// What a turn did. One that only searched for a photo, or that another model answered, has no short call on record.
fn earlier_call(turn: &Turn) -> Option<ShortCall> {
    recorded_choice(turn).map(|choice| choice.call).or_else(|| {
        let request = &turn.calls().rfind(|call| call.request.name.ends_with("_records"))?.request;
        let words = request.arguments["query"].as_str().map(Words::plain);
        Some(ShortCall::Search { words, within: request.arguments["collection"].as_str().map(|_| Target::It) })
    })
}

fn is_follow_up(turn: &Turn) -> bool {
    turn.calls().any(|call| call.request.provider_data.as_ref().is_some_and(|data| data[FOLLOWS] == true))
}

/// That of the latest search or count, with what it kept from those that it followed up.
fn latest_refinement(turns: &[Turn]) -> Refinement {
    let calls = turns.iter().rev().filter_map(|turn| Some((turn, recorded_choice(turn)?)));
    let chain =
        calls.filter(|(_, choice)| choice.call.sought().is_some()).take_while_inclusive(|(it, _)| is_follow_up(it));
    chain.collect_vec().into_iter().rev().fold(Refinement::default(), |earlier, (turn, choice)| {
        let message = Message::new(&turn.question.text, choice.language);
        Refinement::beside(&message, &choice.call, is_follow_up(turn)).after(earlier, &message)
    })
}

#[async_trait]
impl ChatModel for BuiltIn {
    fn info(&self) -> ModelInfo {
        ModelInfo { name: NAME.into(), label: "Built-in model".into(), destination: None }
    }

    fn status(&self) -> Option<ModelStatus> {
        self.reader.status()
    }

    /// The model reads one message at a time, in under a second. The other turns meanwhile run their tools.
    fn at_once(&self) -> usize {
        4
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.reader.prepare().await
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        try_stream! {
            for reply in self.step(transcript).await? {
                yield reply;
            }
        }
        .boxed()
    }
}

#[async_trait]
impl Interpreter for BuiltIn {
    /// A short question about a picture, or the name of a thing, in English. English comes back as it is.
    async fn in_english(&self, text: &str) -> Result<String, ModelError> {
        let message = Message::new(text, language_of_message(text, Language::default()));
        let is_a_known_name = !message.english.contains(' ') && message.untranslated(&message.english).is_empty();
        match message.language.is_english() {
            true if !is_unspoken(text) => Ok(text.into()),
            false if is_a_known_name => Ok(message.english),
            _ => self.reader.translate(&message).await,
        }
    }
}
