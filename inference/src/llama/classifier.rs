//! Sorting texts into classes by the model's own hidden states, fitted to labelled examples.
//!
//! A small model understands more than it can act on: a linear read-out of its inner layers is right far more often
//! than the label it would write, and can learn from more examples than fit in a prompt. The fit is kernel ridge
//! regression, which has a closed form. It is made on first use and kept on disk, so no trained weights are shipped.

use std::collections::HashMap;

use candle_core::{Device, Tensor};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::{Llama, MOST_TOKENS, Prefix, kept::Kept};
use crate::{InferenceError, Result, Turn};

/// Added to each example's likeness to itself, which is 1. From 0.03 to 0.3 it makes little difference.
const RIDGE: f32 = 0.1;
/// Examples read in one pass.
const BATCH: usize = 16;
/// Tells the file of the examples' states from that of the instruction. It is no token and no class.
const STATES_MARK: u32 = 1 << 31;

pub struct Classifier {
    instruction: Prefix,
    /// Of each channel over the examples. A few channels are huge, and would otherwise decide everything.
    mean: Tensor,
    spread: Tensor,
    /// A unit row for each example.
    states: Tensor,
    /// What likeness to each example adds to each class.
    weights: Tensor,
    /// Each class's share of the examples: the score of a text that is like none of them.
    shares: Tensor,
}

#[derive(Debug)]
pub struct Verdict {
    /// For each class, about 1 if the text is of it and 0 if not.
    pub scores: Vec<f32>,
    /// For each example, its cosine to the text.
    pub likeness: Vec<f32>,
}

impl Llama {
    /// Learns from texts, each with the classes that it is in (numbered from 0), unless an earlier run has.
    /// Each text is read after `instruction`.
    pub fn classifier(
        &self,
        instruction: &str,
        examples: &[(String, Vec<usize>)],
        turn: &mut Turn,
    ) -> Result<Classifier> {
        let instruction = self.prefix(instruction, turn)?;
        let texts = examples.iter().map(|(text, _)| self.tokens_to_sort(text)).collect::<Result<Vec<_>>>()?;
        let labels: Vec<&[usize]> = examples.iter().map(|(_, classes)| &classes[..]).collect();
        let (count, width) = (texts.len(), 2 * self.network.width());
        let classes =
            labels.iter().copied().flatten().max().ok_or(InferenceError::Compute("there are no examples".into()))? + 1;
        let shapes = [(1, width), (1, width), (count, width), (count, classes), (1, classes)];

        // Classes count down from the top, where no token is.
        let marks = |at: usize| labels[at].iter().map(|class| !(*class as u32));
        let labelled = texts.iter().enumerate().flat_map(|(at, text)| marks(at).chain(text.iter().copied()));
        let kept = Kept::of(&self.folder, &instruction.tokens().iter().copied().chain(labelled).collect::<Vec<_>>());
        let values = match kept.read(shapes.iter().map(|(rows, columns)| rows * columns * size_of::<f32>()).sum()) {
            Some(bytes) => bytemuck::cast_slice(&bytes).to_vec(),
            None => {
                let states = self.kept_states(&instruction, &texts, turn)?;
                let values = turn.step(|| fit(&states, &labels, classes))?;
                kept.write(bytemuck::cast_slice(&values));
                values
            }
        };
        let mut unread = &values[..];
        let [mean, spread, states, weights, shares] = shapes.map(|(rows, columns)| {
            let (part, rest) = unread.split_at(rows * columns);
            unread = rest;
            Tensor::from_slice(part, (rows, columns), &Device::Cpu)
        });
        Ok(Classifier {
            instruction,
            mean: mean?,
            spread: spread?,
            states: states?,
            weights: weights?,
            shares: shares?,
        })
    }

    pub fn classify(&self, classifier: &Classifier, text: &str, turn: &mut Turn) -> Result<Verdict> {
        let Classifier { instruction, mean, spread, states, weights, shares } = classifier;
        let state = self.states(instruction, &[self.tokens_to_sort(text)?], turn)?;
        turn.step(|| {
            let likeness = standardised(&state, mean, spread)?.matmul(&states.t()?)?;
            let scores = likeness.matmul(weights)?.add(shares)?.flatten_all()?.to_vec1()?;
            candle_core::Result::Ok(Verdict { scores, likeness: likeness.flatten_all()?.to_vec1()? })
        })
    }

    fn tokens_to_sort(&self, text: &str) -> Result<Vec<u32>> {
        let tokens = Some(self.vocabulary.encode(text)?).filter(|tokens| (1..=MOST_TOKENS).contains(&tokens.len()));
        tokens.ok_or_else(|| InferenceError::Compute(format!("a text to sort must have 1 to {MOST_TOKENS} tokens")))
    }

    /// As [`states`](Self::states), but it reads only the texts that the last fit did not have.
    fn kept_states(&self, instruction: &Prefix, texts: &[Vec<u32>], turn: &mut Turn) -> Result<Tensor> {
        let kept = Kept::of(&self.folder, &[instruction.tokens(), &[STATES_MARK]].concat());
        // A row is a text's digest and then its state.
        let (digest, width) =
            (|text: &[u32]| Sha256::digest(bytemuck::cast_slice::<u32, u8>(text)), 2 * self.network.width());
        let (bytes, key) = (kept.read_all(), Sha256::output_size());
        let rows = bytes.as_deref().unwrap_or_default().chunks_exact(key + width * size_of::<f32>());
        let mut states: HashMap<Vec<u8>, Vec<f32>> =
            rows.map(|row| (row[..key].to_vec(), bytemuck::cast_slice(&row[key..]).to_vec())).collect();
        let unread: Vec<_> = texts.iter().filter(|text| !states.contains_key(&digest(text)[..])).cloned().collect();
        for batch in unread.chunks(BATCH) {
            let read = self.states(instruction, batch, turn)?.to_vec2()?;
            states.extend(batch.iter().map(|text| digest(text).to_vec()).zip(read));
        }
        let (mut file, mut values) = (vec![], vec![]);
        for key in texts.iter().map(|text| digest(text)) {
            file.extend_from_slice(&key);
            file.extend_from_slice(bytemuck::cast_slice(&states[&key[..]]));
            values.extend_from_slice(&states[&key[..]]);
        }
        kept.write(&file);
        Ok(Tensor::from_vec(values, (texts.len(), width), &Device::Cpu)?)
    }

    /// For each text, its last token's state beside the mean of all its tokens' states.
    fn states(&self, instruction: &Prefix, texts: &[Vec<u32>], turn: &mut Turn) -> Result<Tensor> {
        // Earlier layers know the words but not yet the request; later ones turn to the next token.
        let depth = (self.network.depth() * 3).div_ceil(4);
        let texts: Vec<&[u32]> = texts.iter().map(Vec::as_slice).collect();
        let hidden =
            self.network.read_apart(&texts, depth, Some(instruction), &mut self.network.nothing_read(), turn)?;
        let (mut start, mut states) = (0, vec![]);
        for text in texts {
            let own = hidden.narrow(0, start, text.len())?;
            states.push(Tensor::cat(&[own.get(text.len() - 1)?, own.mean(0)?], 0)?);
            start += text.len();
        }
        Ok(Tensor::stack(&states, 0)?)
    }
}

fn standardised(states: &Tensor, mean: &Tensor, spread: &Tensor) -> candle_core::Result<Tensor> {
    let states = states.broadcast_sub(mean)?.broadcast_div(spread)?;
    states.broadcast_div(&(states.sqr()?.sum_keepdim(1)?.sqrt()? + 1e-6)?)
}

/// The tensors of a [`Classifier`], end to end.
fn fit(states: &Tensor, labels: &[&[usize]], classes: usize) -> candle_core::Result<Vec<f32>> {
    let mean = states.mean_keepdim(0)?;
    let spread = (states.broadcast_sub(&mean)?.sqr()?.mean_keepdim(0)?.sqrt()? + 1e-6)?;
    let states = standardised(states, &mean, &spread)?;

    let share = |class| labels.iter().filter(|label| label.contains(&class)).count() as f32 / labels.len() as f32;
    let shares: Vec<f32> = (0..classes).map(share).collect();

    // Solves (likeness + RIDGE) · weights = labels - shares. It is positive definite, so no pivot is small.
    let mut rows: Vec<Vec<f32>> = states.matmul(&states.t()?)?.to_vec2()?;
    for (at, (row, label)) in rows.iter_mut().zip(labels).enumerate() {
        row[at] += RIDGE;
        row.extend((0..classes).map(|class| f32::from(label.contains(&class)) - shares[class]));
    }
    for at in 0..rows.len() {
        let pivot: Vec<f32> = rows[at][at..].iter().map(|value| value / rows[at][at]).collect();
        rows.par_iter_mut().for_each(|row| {
            let factor = row[at];
            row[at..].iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        });
        rows[at][at..].copy_from_slice(&pivot);
    }

    let mut values = Tensor::cat(&[mean, spread, states], 0)?.flatten_all()?.to_vec1()?;
    values.extend(rows.iter().flat_map(|row| &row[labels.len()..]));
    values.extend(shares);
    Ok(values)
}
