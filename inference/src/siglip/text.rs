//! From tokens to a vector.

use candle_core::Tensor;

use super::{
    TextTokenizer,
    config::Tower,
    encoder::{Encoder, Keep, LayerNorm},
    unit_vectors,
};
use crate::{Checkpoint, Linear, ModelFiles, Result, Table, Turn};

/// The most texts that go through a layer as one tensor: about the size of a picture.
const GROUP: usize = 3;

pub struct TextTower {
    tokenizer: TextTokenizer,
    tokens: Table,
    positions: Tensor,
    encoder: Encoder,
    norm: LayerNorm,
    head: Linear,
}

impl TextTower {
    pub(super) fn load(checkpoint: &Checkpoint, tower: &Tower, files: &ModelFiles) -> Result<Self> {
        let positions = checkpoint.tensor("text_model.embeddings.position_embedding.weight")?;
        let head = checkpoint.linear("text_model.head")?;
        Ok(Self {
            tokenizer: TextTokenizer::load(files, positions.dim(0)?)?,
            tokens: checkpoint.table("text_model.embeddings.token_embedding.weight")?,
            positions,
            encoder: Encoder::load(checkpoint, "text_model.encoder", tower)?,
            norm: LayerNorm::load(checkpoint, "text_model.final_layer_norm", tower, &head)?,
            head,
        })
    }

    /// How many texts keep this many threads busy.
    pub fn batch_size(threads: usize) -> usize {
        GROUP * threads
    }

    /// A unit vector for each text. Texts are cut to the model's length, usually 63 tokens.
    pub fn embed(&self, texts: &[String], turn: &mut Turn) -> Result<Vec<Vec<f32>>> {
        if texts.is_empty() {
            return Ok(vec![]);
        }
        let group = texts.len().div_ceil(turn.threads()).min(GROUP);
        let groups = texts.chunks(group).map(|texts| self.inputs(texts)).collect::<Result<_>>()?;
        // The vector is read at the last position, be it padding or not.
        let last = self.encoder.forward(groups, Keep::Last, turn)?;
        unit_vectors(&[turn.step(|| self.norm.then(&self.head, &Tensor::cat(&last, 0)?))?])
    }

    fn inputs(&self, texts: &[String]) -> Result<Tensor> {
        let input = |text: &String| Ok((self.tokens.rows(&self.tokenizer.encode(text)?)? + &self.positions)?);
        Ok(Tensor::stack(&texts.iter().map(input).collect::<Result<Vec<_>>>()?, 0)?)
    }
}
