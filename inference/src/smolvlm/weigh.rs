//! Closed questions: how likely each of some given answers is.

use super::{Prompt, SeenPicture, SmolVlm};
use crate::{InferenceError, Result, Turn};

const MOST_CHOICES: usize = 64;
/// Only so much of a choice is weighed.
const MOST_TOKENS: usize = 32;
/// Spellings read in one pass. Each of their tokens needs a chance for every token of the vocabulary.
const BATCH: usize = 8;
/// What may follow a whole answer, besides the end of the turn.
const CLOSERS: [&str; 5] = [".", ",", "!", ";", "\n"];

impl SmolVlm {
    /// Each choice's share of their joint probability of being the whole answer, with or without a capital letter.
    ///
    /// The prompt's `pattern` and `most_tokens` play no part.
    pub fn weigh(
        &self,
        picture: Option<&SeenPicture>,
        prompt: &Prompt,
        choices: &[&str],
        turn: &mut Turn,
    ) -> Result<Vec<f32>> {
        if !(1..=MOST_CHOICES).contains(&choices.len()) || choices.iter().any(|choice| choice.trim().is_empty()) {
            return Err(InferenceError::Compute(format!("it takes 1 to {MOST_CHOICES} choices, none of them empty")));
        }
        let mut spelt = vec![];
        for (choice, text) in choices.iter().enumerate() {
            for spelling in spellings(text.trim().trim_end_matches('.')) {
                let mut tokens = self.vocabulary.encode(&format!(" {spelling}"))?;
                tokens.truncate(MOST_TOKENS);
                spelt.push((choice, tokens));
            }
        }
        let mut closers = vec![self.end_token];
        for closer in CLOSERS {
            closers.extend(self.vocabulary.encode(closer)?);
        }

        let (mut recent, first) = self.hear(picture, prompt, turn)?;
        // As logarithms, since a long choice's chance is too small for a float.
        let mut scores = vec![];
        let ln = |chance: f32| chance.max(f32::MIN_POSITIVE).ln();
        for batch in spelt.chunks(BATCH) {
            let texts: Vec<&[u32]> = batch.iter().map(|(_, tokens)| &tokens[..]).collect();
            let hidden = self.network.read_apart(&texts, self.network.depth(), None, &mut recent, turn)?;
            let chances = self.chances(&hidden, hidden.dim(0)?, turn)?;
            let mut after = chances.iter();
            for text in texts {
                let (mut score, mut next) = (0., &first);
                for (&token, then) in text.iter().zip(&mut after) {
                    score += ln(next[token as usize]);
                    next = then;
                }
                let whole = text.len() < MOST_TOKENS;
                scores.push(score + if whole { ln(closers.iter().map(|&it| next[it as usize]).sum()) } else { 0. });
            }
        }

        let (best, mut shares) = (scores.iter().copied().fold(f32::MIN, f32::max), vec![0.; choices.len()]);
        spelt.iter().zip(scores).for_each(|((choice, _), score)| shares[*choice] += (score - best).exp());
        let total: f32 = shares.iter().sum();
        Ok(shares.iter().map(|share| share / total).collect())
    }
}

fn spellings(text: &str) -> Vec<String> {
    let (initial, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    let mut spellings = vec![initial.to_uppercase() + rest, initial.to_lowercase() + rest];
    spellings.dedup();
    spellings
}
