//! A Llama-family language model that completes a prompt under a grammar, or sorts it with a [`Classifier`].
//!
//! It is built for short requests after one long, shared [`Prefix`]. The prefix is read once and kept on disk; a
//! request's own attention cache lasts only as long as the request. Start at [`Llama::complete`].

mod attention;
mod classifier;
mod gguf;
mod kept;
mod network;
mod prefix;
mod rotary;
mod shape;
mod vocabulary;

use std::{ops::Range, path::PathBuf};

pub(crate) use attention::Recent;
pub use classifier::{Classifier, Verdict};
use llguidance::{api::TopLevelGrammar, toktrie::SimpleVob};
pub(crate) use network::Network;
pub use prefix::Prefix;
pub(crate) use shape::Config;
pub(crate) use vocabulary::{End, Vocabulary};

use crate::{Checkpoint, InferenceError, ModelFiles, Precision, Result, Turn};

/// Of a request's prompt and completion together. Each costs 0.8 MB while the request runs.
const MOST_TOKENS: usize = 448;
/// Reading a few more tokens is almost free, since a pass is bound by fetching the weights.
const GUESSED_TOKENS: usize = 7;
const PROMPTS: &str = "prompts";

pub struct Llama {
    network: Network,
    vocabulary: Vocabulary,
    /// What every text starts with, for models that were trained so.
    opening: Vec<u32>,
    /// Where prefixes and classifiers are kept.
    folder: PathBuf,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Completion {
    pub text: String,
    /// Each token's bytes within `text`, and its probability among those that the grammar allowed.
    pub tokens: Vec<(Range<usize>, f32)>,
}

impl Completion {
    /// The probability of the tokens that wrote this stretch of the text.
    pub fn probability(&self, stretch: Range<usize>) -> f32 {
        let within = self.tokens.iter().filter(|(bytes, _)| bytes.start < stretch.end && stretch.start < bytes.end);
        within.map(|(_, probability)| probability).product()
    }
}

impl Llama {
    /// What to fetch besides the weights.
    pub const FILES: &[&str] = &["config.json", "tokenizer.json"];

    /// Blocks; the first time it quantises the weights, those of a GGUF file too.
    pub fn load(files: &ModelFiles) -> Result<Self> {
        if let Some(path) = files.gguf() {
            return gguf::load(files, &path);
        }
        let config: Config = files.json("config.json")?;
        let shape = config.shape()?;
        let network = Network::load(&Checkpoint::open(files, Precision::Int8)?, "model", shape)?;
        let vocabulary =
            Vocabulary::new(files.json("tokenizer.json")?, network.vocabulary_size(), End::Token(config.end_token()?))?;
        let (opening, folder) = (vocabulary.opening()?, files.derived_folder(Self::FILES)?.join(PROMPTS));
        Ok(Self { network, vocabulary, opening, folder })
    }

    /// Reads `text`, unless an earlier run has.
    pub fn prefix(&self, text: &str, turn: &mut Turn) -> Result<Prefix> {
        let tokens = [&self.opening[..], &self.vocabulary.encode(text)?].concat();
        Prefix::cached(&self.folder, tokens, &self.network, turn)
    }

    /// How many tokens `text` is.
    pub fn count(&self, text: &str) -> Result<usize> {
        Ok(self.vocabulary.encode(text)?.len())
    }

    /// As much of the start of `text` as fits in so many tokens.
    pub fn clip<'a>(&self, text: &'a str, tokens: usize) -> Result<&'a str> {
        self.vocabulary.clip(text, tokens)
    }

    /// The likeliest token at each step, among those that the Lark `grammar` allows, until the grammar ends.
    ///
    /// Text that spells a special token stays text. Tokens that the grammar forces, and a guess at those after them,
    /// are read in the same pass, which changes nothing but the number of passes.
    pub fn complete(&self, prefix: &Prefix, prompt: &str, grammar: &str, turn: &mut Turn) -> Result<Completion> {
        let mut matcher = self.vocabulary.matcher(TopLevelGrammar::from_lark(grammar.into()));
        let mut tokens = self.vocabulary.encode(prompt)?;
        let start = tokens.len();
        if start == 0 {
            return Err(InferenceError::Compute("the prompt is empty".into()));
        }
        let (mut recent, mut probabilities) = (self.network.nothing_read(), vec![]);
        loop {
            tokens.extend(matcher.consume_ff_tokens());
            probabilities.resize(tokens.len() - start, 1.);
            if matcher.is_stopped() {
                break;
            }
            if tokens.len() + GUESSED_TOKENS > MOST_TOKENS {
                return Err(InferenceError::Compute(format!("the request took more than {MOST_TOKENS} tokens")));
            }
            let mut guess = guess(&[prefix.tokens(), &tokens].concat());
            guess.truncate(matcher.validate_tokens(&guess).map_err(ungrammatical)?);
            let unread = [&tokens[recent.length..], &guess].concat();
            let hidden = self.network.read(&unread, Some(prefix), &mut recent, turn)?;
            for (at, logits) in self.network.logits(&hidden, guess.len() + 1, turn)?.iter().enumerate() {
                let (token, probability) = likeliest(logits, &matcher.compute_mask_or_eos().map_err(ungrammatical)?)?;
                matcher.consume_token(token).map_err(ungrammatical)?;
                tokens.push(token);
                probabilities.push(probability);
                if matcher.is_stopped() || guess.get(at) != Some(&token) {
                    break;
                }
            }
            recent.length = tokens.len() - 1;
        }
        match matcher.get_error() {
            Some(error) => Err(ungrammatical(error)),
            None => self.spell(&tokens[start..], &probabilities),
        }
    }

    fn spell(&self, tokens: &[u32], probabilities: &[f32]) -> Result<Completion> {
        let (mut bytes, mut spans) = (vec![], vec![]);
        for (&token, &probability) in tokens.iter().zip(probabilities) {
            let start = bytes.len();
            bytes.extend(self.vocabulary.bytes(token));
            spans.push((start..bytes.len(), probability));
        }
        Ok(Completion { text: String::from_utf8(bytes).map_err(ungrammatical)?, tokens: spans })
    }
}

pub(crate) fn ungrammatical(error: impl std::fmt::Display) -> InferenceError {
    InferenceError::Compute(format!("the grammar failed: {error}"))
}

/// What followed the last token before: where most of the three last tokens match, and there the latest.
fn guess(tokens: &[u32]) -> Vec<u32> {
    let agreement =
        |end: &usize| tokens[..*end].iter().rev().zip(tokens.iter().rev()).take(3).take_while(|(a, b)| a == b).count();
    let best = (1..tokens.len()).filter(|end| agreement(end) > 0).max_by_key(agreement);
    best.map_or(vec![], |end| tokens[end..].iter().copied().take(GUESSED_TOKENS).collect())
}

fn likeliest(logits: &[f32], allowed: &SimpleVob) -> Result<(u32, f32)> {
    let candidates = || (0..).zip(logits.iter().copied()).filter(|(token, _)| allowed.is_allowed(*token));
    let (token, best) =
        candidates().max_by(|a, b| a.1.total_cmp(&b.1)).ok_or_else(|| ungrammatical("it allows nothing"))?;
    Ok((token, candidates().map(|(_, logit)| (logit - best).exp()).sum::<f32>().recip()))
}
