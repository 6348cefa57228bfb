//! Asking the language model what a message wants.

use async_trait::async_trait;
use collex_inference::{
    Completion, ComputePool, InferenceError, Llama, ModelStore, OnDemand, Prefix, Priority, Progress, blocking,
};
use collex_prompts::built_in::PREFIX;
use collex_protocol::ModelStatus;
use itertools::Itertools;
use tokio::sync::Semaphore;

use super::{call::Choice, examples, offer::Offer};
use crate::ModelError;

/// The model reads this much of a message. Search still gets all of it.
const MESSAGE_TOKENS: usize = 160;
/// The message also comes before its examples, so that they are read in its light; that chose better calls.
const PREVIEW_TOKENS: usize = 40;
/// Of the examples nearest to the message. They cannot be cached, so they take most of a request's time.
const EXAMPLE_TOKENS: usize = 100;
const MOST_EXAMPLES: usize = 6;
/// A translation less likely than this is a guess, and a wrong word would find the wrong records with confidence.
const LEAST_TRANSLATION_PROBABILITY: f32 = 0.2;

/// Whatever chooses the short call for a message.
#[async_trait]
pub trait Reader: Send + Sync {
    fn status(&self) -> Option<ModelStatus> {
        None
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        Ok(())
    }

    /// Dropping the future halts the model.
    async fn choose(&self, message: &str, offer: Offer) -> Result<Choice, ModelError>;
}

/// A Llama that runs in this program.
pub struct SmallModel {
    loaded: OnDemand<Loaded>,
    /// One request at a time, in order of arrival: each holds an attention cache, and they share the cores anyway.
    admission: Semaphore,
}

struct Loaded {
    llama: Llama,
    prefix: Prefix,
}

impl SmallModel {
    pub fn new(model: &str, store: ModelStore) -> Self {
        let name = model.to_owned();
        let load = move |progress: Progress| {
            let (name, store) = (name.clone(), store.clone());
            async move {
                let files = store.fetch(&name, Llama::FILES, &progress).await?;
                let llama = blocking(move || Llama::load(&files)).await?;
                // With the first word of a request, so that the blank line before it is tokenised as the others are.
                let prefix = format!("{PREFIX}\nMessage");
                let reading = move |turn: &mut _| Ok(Loaded { prefix: llama.prefix(&prefix, turn)?, llama });
                ComputePool::shared().run(Priority::Chat, reading).await
            }
        };
        Self { loaded: OnDemand::new(Progress::new(model), load), admission: Semaphore::new(1) }
    }
}

#[async_trait]
impl Reader for SmallModel {
    fn status(&self) -> Option<ModelStatus> {
        Some(self.loaded.status())
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.loaded.get().await.map(drop).map_err(unavailable)
    }

    async fn choose(&self, message: &str, offer: Offer) -> Result<Choice, ModelError> {
        let loaded = self.loaded.get().await.map_err(unavailable)?;
        let _admitted = self.admission.acquire().await;
        // On one line and without the arrow, a message cannot pass for an example.
        let letters: String = message.chars().take(8 * MESSAGE_TOKENS).collect();
        let line = letters.replace("=>", " ").split_whitespace().join(" ");
        let completing = ComputePool::shared().run(Priority::Chat, move |turn| {
            let line = loaded.llama.clip(&line, MESSAGE_TOKENS)?.trim_end();
            let offer = offer.for_message(line);
            loaded.llama.complete(&loaded.prefix, &loaded.prompt(line, offer)?, &offer.grammar(line), turn)
        });
        let completion = completing.await.map_err(|error| broken(&error))?;
        tracing::debug!(line = completion.text.trim(), "the built-in model chose");
        Choice::parse(&without_doubtful_translations(&completion)).ok_or_else(|| broken(&completion.text))
    }
}

impl Loaded {
    fn prompt(&self, message: &str, offer: Offer) -> Result<String, InferenceError> {
        let message = if offer.photo { format!("(photo) {message}") } else { message.into() };
        let (mut prompt, mut tokens) = (format!("This message:\n\"{message}\" =>"), 0);
        for example in examples::nearest(&message, offer).take(MOST_EXAMPLES) {
            let line = format!("\"{}\" => {}\n", example.message, example.choice);
            tokens += self.llama.count(&line)?;
            if tokens > EXAMPLE_TOKENS {
                break;
            }
            // The nearest ends up last, where it weighs most.
            prompt.insert_str(0, &line);
        }
        prompt.insert_str(0, &format!(": \"{}\"\nOther messages:\n", self.llama.clip(&message, PREVIEW_TOKENS)?));
        tracing::trace!(prompt, "asking the built-in model");
        Ok(prompt)
    }
}

fn without_doubtful_translations(completion: &Completion) -> String {
    let mut start = 0;
    let kept = completion.text.trim_end().split(';').map(|argument| {
        let stretch = start..start + argument.len();
        start = stretch.end + 1;
        let Some((own, english)) = argument.split_once(" = ") else { return argument };
        let probability = completion.probability(stretch.end - english.len()..stretch.end);
        tracing::debug!(own, english, probability, "the built-in model translated");
        if probability < LEAST_TRANSLATION_PROBABILITY { own } else { argument }
    });
    kept.collect_vec().join(";")
}

fn unavailable(error: InferenceError) -> ModelError {
    tracing::error!(%error, "the built-in model did not load");
    ModelError::Unavailable(match error {
        InferenceError::Download { .. } => {
            "The built-in model could not be downloaded. Check the connection and try again; the download resumes."
        }
        _ => "The built-in model could not be loaded; the program's log says why. Try again, or choose another model.",
    }.into())
}

fn broken(cause: &dyn std::fmt::Display) -> ModelError {
    tracing::error!(%cause, "the built-in model failed");
    ModelError::Broken("The built-in model could not make sense of that. Try a shorter message.".into())
}
