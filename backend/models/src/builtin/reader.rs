//! Asking the language model what a message wants.
//!
//! First its hidden states give the gist, through a read-out fitted to the labelled examples. Where the message leaves
//! the arguments in doubt, it is then shown that verb's nearest examples, and writes the call.

use async_trait::async_trait;
use collex_inference::{
    Classifier, Completion, ComputePool, InferenceError, Llama, ModelStore, OnDemand, Prefix, Priority, Progress, Turn,
    blocking,
};
use collex_prompts::built_in::{ARGUMENTS, ENGLISH, VERB};
use collex_protocol::{ModelStatus, Tokens};
use itertools::Itertools;
use tokio::sync::Semaphore;

use super::{
    arguments::Arguments,
    call::{Choice, ShortCall, Words},
    gist::{Examples, Gist},
    message::{Message, keeping::Particulars, wording::is_capitalised},
    offer::Offer,
};
use crate::ModelError;

/// The model reads this much of a message. Search still gets all of it.
const MESSAGE_TOKENS: usize = 160;
/// The message also comes before its examples, so that they are read in its light; that chose better calls.
const PREVIEW_TOKENS: usize = 40;
/// Of the examples nearest to the message. They cannot be cached, so they take most of a request's time.
const EXAMPLE_TOKENS: usize = 72;
const MOST_EXAMPLES: usize = 4;
/// A less likely translation is dropped. A wrong word finds the wrong records with confidence ("poires" became
/// "apples" at 0.75), whereas search by look understands most languages as they are.
const SURE_TRANSLATION: f32 = 0.8;
/// Looks cannot be counted, so a count takes more risk; its answer names the word that was counted.
const LIKELY_TRANSLATION: f32 = 0.4;
const A_WORD: &str = r"start: /( [A-Za-z-]{2,20}){1,3}\n/";
const A_QUESTION: &str = r#"start: /( [A-Za-z0-9À-ÿ'",.?!-]{1,24}){1,30}\n/"#;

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
    async fn choose(&self, message: &Message, offer: Offer) -> Result<(Choice, Tokens), ModelError>;

    /// The message as one English question.
    async fn translate(&self, message: &Message) -> Result<String, ModelError> {
        Ok(message.english.clone())
    }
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
    english: Prefix,
}

/// One request to the loaded model, and what it has cost.
struct Request<'a> {
    model: &'a Loaded,
    turn: &'a mut Turn,
    message: &'a Message,
    tokens: Tokens,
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

    async fn request<T: Send + 'static>(
        &self,
        message: &Message,
        work: impl FnOnce(&mut Request) -> Result<T, InferenceError> + Send + 'static,
    ) -> Result<(T, Tokens), ModelError> {
        let (model, message) = (self.loaded.get().await.map_err(unavailable)?, message.clone());
        let _admitted = self.admission.acquire().await;
        let working = ComputePool::shared().run(Priority::Chat, move |turn| {
            let mut request = Request { model: &model, turn, message: &message, tokens: Tokens::default() };
            Ok((work(&mut request)?, request.tokens))
        });
        working.await.map_err(broken)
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

    async fn choose(&self, message: &Message, offer: Offer) -> Result<(Choice, Tokens), ModelError> {
        let (call, tokens) = self.request(message, move |request| request.call(offer)).await?;
        tracing::debug!(%call, "the built-in model chose");
        Ok((Choice { language: message.language, call }, tokens))
    }

    async fn translate(&self, message: &Message) -> Result<String, ModelError> {
        let translating = self.request(message, |request| {
            request.in_english(request.message.original(), &request.message.english, A_QUESTION)
        });
        Ok(translating.await?.0.text.trim().into())
    }
}

impl Loaded {
    fn new(llama: Llama, turn: &mut Turn) -> Result<Self, InferenceError> {
        let examples = Examples::new();
        let labelled = examples.all.iter().map(|it| (VERB.rest(&it.message.english, "", ""), examples.classes(it)));
        let classifier = llama.classifier(VERB.cached(), &labelled.collect_vec(), turn)?;
        let (arguments, english) = (llama.prefix(ARGUMENTS.cached(), turn)?, llama.prefix(ENGLISH.cached(), turn)?);
        // This compiles the patterns, which the first question should not wait for.
        let (first, offer) = (&examples.all[0].message, Offer::default());
        examples.gist(&llama.classify(&classifier, &first.english, turn)?.scores, offer, first);
        Ok(Self { llama, examples, classifier, arguments, english })
    }
}

impl Request<'_> {
    fn call(&mut self, offer: Offer) -> Result<ShortCall, InferenceError> {
        let (Loaded { llama, examples, classifier, .. }, message) = (self.model, self.message);
        let text = llama.clip(&message.english, MESSAGE_TOKENS)?.trim_end();
        let prompt = VERB.rest(text, "", "");
        self.tokens.read += llama.count(&prompt)? as u64;
        let verdict = llama.classify(classifier, &prompt, self.turn)?;
        let gist = examples.gist(&verdict.scores, offer, message);
        let arguments = Arguments::new(message, offer, gist);
        let mut call = match arguments.evident() {
            Some(call) => call,
            None => arguments.mended(self.write_call(text, gist, offer, &verdict.likeness)?),
        };
        let least = if matches!(call, ShortCall::Count { .. }) { LIKELY_TRANSLATION } else { SURE_TRANSLATION };
        // Their words come from what is left of the message, where "Obststunde" is only "Obst".
        let rest = match call {
            ShortCall::Save(_) => Some(Particulars::of_saving(message).rest),
            ShortCall::Lesson(_) => Some(Particulars::of_lesson(message).rest),
            _ => None,
        };
        for words in call.words_mut() {
            *words = self.with_own(rest.as_ref().unwrap_or(message), &words.own, least)?;
        }
        Ok(call)
    }

    fn write_call(
        &mut self,
        text: &str,
        gist: Gist,
        offer: Offer,
        likeness: &[f32],
    ) -> Result<ShortCall, InferenceError> {
        let Loaded { llama, examples, arguments, .. } = self.model;
        // The calls of the other examples are not in the words of their gloss.
        let alike = examples.all.iter().zip(likeness);
        let alike = alike.filter(|(example, _)| example.verb == gist.verb && example.message.language.is_english());
        let mut nearest = String::new();
        for (example, _) in alike.k_largest_by(MOST_EXAMPLES, |a, b| a.1.total_cmp(b.1)) {
            // The nearest ends up last, where it weighs most.
            let more = format!("\"{}\" => {}\n{nearest}", example.message.english, example.call);
            if llama.count(&more)? <= EXAMPLE_TOKENS {
                nearest = more;
            }
        }
        let prompt = ARGUMENTS.rest(text, llama.clip(text, PREVIEW_TOKENS)?, &nearest);
        let line = self.complete(arguments, &prompt, &offer.grammar(gist, text))?.text;
        let mut call = ShortCall::parse(line.trim()).ok_or(InferenceError::Compute(format!("{line} is no call")))?;
        // The grammar allows the message's words in any order, but search by look reads them as a phrase.
        for Words { own, .. } in call.words_mut().into_iter().filter(|words| !text.contains(&words.own)) {
            *own = own.split(' ').unique().sorted_by_key(|word| text.find(word)).join(" ");
        }
        Ok(call)
    }

    /// These words with the visitor's own for them. One that the glossary lacks is put to the model.
    fn with_own(&mut self, message: &Message, english: &str, least: f32) -> Result<Words, InferenceError> {
        let words = message.words(english);
        let is_name = |word: &str| is_capitalised(word) && word.is_ascii() && message.language.tag() != "de";
        let [word] = message.untranslated(english)[..] else { return Ok(words) };
        if is_name(word) {
            return Ok(words);
        }
        let completion = self.in_english(word, word, A_WORD)?;
        let (translation, probability) = (completion.text.trim(), completion.probability(0..completion.text.len() - 1));
        tracing::debug!(word, translation, probability, "the built-in model translated");
        Ok(if probability < least { words } else { Words::new(&words.own, &english.replacen(word, translation, 1)) })
    }

    fn in_english(&mut self, original: &str, gloss: &str, grammar: &str) -> Result<Completion, InferenceError> {
        let Loaded { llama, english, .. } = self.model;
        // An original that takes this many tokens is in a script that the model cannot read.
        let original = if llama.count(original)? > PREVIEW_TOKENS { "" } else { original };
        let prompt = ENGLISH.rest(llama.clip(gloss, MESSAGE_TOKENS / 2)?, original, "");
        self.complete(english, &prompt.replacen(" \n", "\n", 1), grammar)
    }

    fn complete(&mut self, prefix: &Prefix, prompt: &str, grammar: &str) -> Result<Completion, InferenceError> {
        let completion = self.model.llama.complete(prefix, prompt, grammar, self.turn)?;
        self.tokens.read += self.model.llama.count(prompt)? as u64;
        self.tokens.written += completion.tokens.len() as u64;
        Ok(completion)
    }
}

fn unavailable(error: InferenceError) -> ModelError {
    tracing::error!(%error, "the built-in model did not load");
    ModelError::Unavailable(match error {
        InferenceError::Download { .. } => {
            "The built-in model could not be downloaded. Check the connection and try again; the download resumes."
                .into()
        }
        InferenceError::Unsupported(why) => format!("The built-in model cannot be run: {why}. Choose another model."),
        _ => "The built-in model could not be loaded; the program's log says why. Try again, or choose another model."
            .into(),
    })
}

fn broken(cause: InferenceError) -> ModelError {
    tracing::error!(%cause, "the built-in model failed");
    ModelError::Broken("The built-in model could not make sense of that. Try a shorter message.".into())
}
