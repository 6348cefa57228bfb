//! From a square of pixels to inputs for the language model.

use candle_core::Tensor;
use image::RgbImage;

use crate::{
    Checkpoint, InferenceError, Linear, Result, Turn,
    siglip::{LayerNorm, PatchEncoder, Preprocessing, Tower},
};

pub(super) struct Eyes {
    encoder: PatchEncoder,
    norm: LayerNorm,
    /// A block of this many patches across and down becomes one input.
    block: usize,
    connector: Linear,
}

impl Eyes {
    pub fn load(checkpoint: &Checkpoint, tower: &Tower, preprocessing: Preprocessing, block: usize) -> Result<Self> {
        let encoder = PatchEncoder::load(checkpoint, "model.vision_model", tower, preprocessing)?;
        let connector = checkpoint.linear("model.connector.modality_projection.proj")?;
        if !encoder.across().is_multiple_of(block) || connector.inputs() != block * block * encoder.width() {
            return Err(InferenceError::Unsupported("its connector does not fit its patches".into()));
        }
        let norm = LayerNorm::of_width(checkpoint, "model.vision_model.post_layernorm", tower, encoder.width())?;
        Ok(Self { encoder, norm, block, connector })
    }

    /// Of the squares that it reads, in pixels.
    pub fn side(&self) -> u32 {
        self.encoder.side as u32
    }

    /// A row for each block of patches.
    pub fn inputs(&self, square: &RgbImage, turn: &mut Turn) -> Result<Tensor> {
        let patches = self.encoder.encode(vec![&self.encoder.cut(square)?], turn)?.remove(0);
        let (block, blocks, width) = (self.block, self.encoder.across() / self.block, self.encoder.width());
        let normed = |row: &[f32], normed: &mut [f32]| {
            row.chunks(width).zip(normed.chunks_mut(width)).for_each(|(patch, normed)| self.norm.apply(patch, normed));
        };
        turn.step(|| {
            let by_block = patches.reshape((blocks, block, blocks, block * width))?.transpose(1, 2)?;
            self.connector.forward_fused(&by_block.reshape((blocks * blocks, ()))?, Some(&normed), None)
        })
    }
}
