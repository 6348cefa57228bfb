//! Asking the language model what a message wants.
//!
//! It reads the message twice. First its hidden states give the gist (verb, language), through a read-out fitted to the
//! labelled examples. Then it is shown that verb's nearest examples, and writes the call.

use async_trait::async_trait;
use collex_inference::{
    Classifier, Completion, ComputePool, InferenceError, Llama, ModelStore, OnDemand, Prefix, Priority, Progress, Turn,
    blocking,
};
use collex_prompts::built_in::{ARGUMENTS, VERB};
use collex_protocol::ModelStatus;
use itertools::Itertools;
use tokio::sync::Semaphore;

use super::{
    call::{Choice, ShortCall, Words},
    gist::Examples,
    offer::Offer,
};
use crate::ModelError;

/// The model reads this much of a message. Search still gets all of it.
const MESSAGE_TOKENS: usize = 160;
/// The message also comes before its examples, so that they are read in its light; that chose better calls.
const PREVIEW_TOKENS: usize = 40;
/// Of the examples nearest to the message. They cannot be cached, so they take most of a request's time.
const EXAMPLE_TOKENS: usize = 90;
const MOST_EXAMPLES: usize = 4;
/// A less likely translation is dropped. A wrong word finds the wrong records with confidence ("poires" became
/// "apples" at 0.75), whereas search by look understands most languages as they are.
const SURE_TRANSLATION: f32 = 0.85;
/// Looks cannot be counted, so a count takes more risk; its answer names the word that was counted.
const LIKELY_TRANSLATION: f32 = 0.3;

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
    examples: Examples,
    classifier: Classifier,
    arguments: Prefix,
}

impl SmallModel {
    pub fn new(model: &str, store: ModelStore) -> Self {
        let name = model.to_owned();
        let load = move |progress: Progress| {
            let (name, store) = (name.clone(), store.clone());
            async move {
                let files = store.fetch(&name, Llama::FILES, &progress).await?;
                let llama = blocking(move || Llama::load(&files)).await?;
                ComputePool::shared().run(Priority::Chat, |turn| Loaded::new(llama, turn)).await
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
        let completing = ComputePool::shared().run(Priority::Chat, move |turn| loaded.call_for(&line, offer, turn));
        let completion = completing.await.map_err(|error| broken(&error))?;
        tracing::debug!(line = completion.text.trim(), "the built-in model chose");
        let mut choice =
            Choice::parse(&without_doubtful_translations(&completion)).ok_or_else(|| broken(&completion.text))?;
        if let ShortCall::Search { words: Some(Words { own, .. }), .. } = &mut choice.call
            && !message.to_lowercase().contains(&own.to_lowercase())
        {
            // The grammar allows the message's words in any order, but search by look reads them as a phrase.
            *own = own
                .split(' ')
                .unique()
                .sorted_by_key(|word| message.to_lowercase().find(&word.to_lowercase()))
                .join(" ");
        }
        Ok(choice)
    }
}

impl Loaded {
    fn new(llama: Llama, turn: &mut Turn) -> Result<Self, InferenceError> {
        let examples = Examples::new();
        let labelled =
            examples.all.iter().map(|it| (VERB.rest(it.message, "", ""), examples.classes(it))).collect_vec();
        let classifier = llama.classifier(VERB.cached(), &labelled, turn)?;
        Ok(Self { arguments: llama.prefix(ARGUMENTS.cached(), turn)?, llama, examples, classifier })
    }

    fn call_for(&self, message: &str, offer: Offer, turn: &mut Turn) -> Result<Completion, InferenceError> {
        let message = self.llama.clip(message, MESSAGE_TOKENS)?.trim_end();
        let verdict = self.llama.classify(&self.classifier, &VERB.rest(message, "", ""), turn)?;
        let gist = self.examples.gist(&verdict.scores, offer, message);

        let alike = self.examples.all.iter().zip(verdict.likeness).filter(|(example, _)| example.verb == gist.verb);
        let mut nearest = String::new();
        for (example, _) in alike.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MOST_EXAMPLES) {
            // The nearest ends up last, where it weighs most.
            let more = format!("\"{}\" => {}\n{nearest}", example.message, example.choice);
            if self.llama.count(&more)? <= EXAMPLE_TOKENS {
                nearest = more;
            }
        }
        let prompt = ARGUMENTS.rest(message, self.llama.clip(message, PREVIEW_TOKENS)?, &nearest);
        tracing::trace!(?gist, prompt, "asking the built-in model");
        self.llama.complete(&self.arguments, &prompt, &offer.grammar(gist, message), turn)
    }
}

fn without_doubtful_translations(completion: &Completion) -> String {
    let least = if completion.text.contains(" count: ") { LIKELY_TRANSLATION } else { SURE_TRANSLATION };
    let mut start = 0;
    let kept = completion.text.trim_end().split(';').map(|argument| {
        let stretch = start..start + argument.len();
        start = stretch.end + 1;
        let Some((own, english)) = argument.split_once(" = ") else { return argument };
        let probability = completion.probability(stretch.end - english.len()..stretch.end);
        tracing::debug!(own, english, probability, "the built-in model translated");
        if probability < least { own } else { argument }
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
