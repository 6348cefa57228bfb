//! From pixels to a vector, and to one for each window on them.

use std::ops::Range;

use candle_core::{Device, Tensor};
use rayon::prelude::*;

use super::{
    Resampling,
    attention::attend,
    config::{Preprocessing, Tower},
    encoder::{Encoder, Keep, LayerNorm, Mlp, thirds},
    unit_vectors,
};
use crate::{Checkpoint, InferenceError, Linear, Precision, Result, Turn};

/// A picture as the model reads it: one row of normalised values for each patch.
pub struct Patches {
    values: Tensor,
    /// The numbers of the patches in each window.
    windows: Vec<Tensor>,
}

/// A part of the model's square, in pixels.
pub struct Window {
    pub across: Range<f32>,
    pub down: Range<f32>,
}

pub struct VisionTower {
    side: usize,
    patch_side: usize,
    preprocessing: Preprocessing,
    patch: Linear,
    positions: Tensor,
    encoder: Encoder,
    head: PoolingHead,
}

impl VisionTower {
    pub(super) fn load(checkpoint: &Checkpoint, tower: &Tower, preprocessing: Preprocessing) -> Result<Self> {
        Ok(Self {
            side: tower.image_size,
            patch_side: tower.patch_size,
            preprocessing,
            // In int8, rounding puts a texture on plain backgrounds: the worst cosine fell from 0.995 to 0.958.
            patch: checkpoint.layer(&["vision_model.embeddings.patch_embedding.".into()], Precision::F32)?,
            positions: checkpoint.tensor("vision_model.embeddings.position_embedding.weight")?,
            encoder: Encoder::load(checkpoint, "vision_model.encoder", tower)?,
            head: PoolingHead::load(checkpoint, tower)?,
        })
    }

    /// The model reads a square of this many pixels.
    pub fn side(&self) -> u32 {
        self.side as u32
    }

    pub fn resampling(&self) -> Resampling {
        self.preprocessing.resampling()
    }

    /// Cuts up a square RGB picture of [`Self::side`]. Pixels beyond the last whole patch are dropped, as in training.
    pub fn patches(&self, rgb: &[u8], windows: &[Window]) -> Result<Patches> {
        let Self { side, patch_side, preprocessing: Preprocessing { image_mean, image_std, .. }, .. } = *self;
        if rgb.len() != side * side * 3 {
            return Err(InferenceError::Compute(format!("it needs a picture of {side} × {side} RGB pixels")));
        }
        let (pixels, across) = (rgb.as_chunks::<3>().0, side / patch_side);
        let mut values = Vec::with_capacity(rgb.len());
        for patch in 0..across * across {
            let corner = patch / across * patch_side * side + patch % across * patch_side;
            for channel in 0..3 {
                let (scale, offset) = (1. / (255. * image_std[channel]), image_mean[channel] / image_std[channel]);
                for line in 0..patch_side {
                    let line = &pixels[corner + line * side..][..patch_side];
                    values.extend(line.iter().map(|pixel| f32::from(pixel[channel]) * scale - offset));
                }
            }
        }
        // To the nearest edge between patches, but never empty.
        let covered = |pixels: &Range<f32>| {
            let [start, end] = [pixels.start, pixels.end].map(|edge| (edge / patch_side as f32).round() as usize);
            let start = start.min(across - 1);
            start..end.clamp(start + 1, across)
        };
        let numbers = |window: &Window| {
            let row = |row| covered(&window.across).map(move |column| (row * across + column) as u32);
            Tensor::from_iter(covered(&window.down).flat_map(row), &Device::Cpu)
        };
        Ok(Patches {
            values: Tensor::from_vec(values, (1, across * across, 3 * patch_side * patch_side), &Device::Cpu)?,
            windows: windows.iter().map(numbers).collect::<candle_core::Result<_>>()?,
        })
    }

    /// Unit vectors for each picture: that of the whole, then one for each of its windows.
    pub fn embed(&self, pictures: &[Patches], turn: &mut Turn) -> Result<Vec<Vec<Vec<f32>>>> {
        if pictures.is_empty() {
            return Ok(vec![]);
        }
        let input = |picture: &Patches| self.patch.forward_fused(&picture.values, None, Some(&self.positions));
        let inputs = turn.step(|| pictures.par_iter().map(input).collect::<candle_core::Result<_>>())?;
        let encoded = self.encoder.forward(inputs, Keep::All, turn)?;
        let pool = |(x, picture): (&Tensor, &Patches)| self.head.forward(x, &picture.windows);
        let pooled =
            turn.step(|| encoded.par_iter().zip(pictures).map(pool).collect::<candle_core::Result<Vec<_>>>())?;
        pooled.into_iter().map(|pooled| unit_vectors(&[pooled])).collect()
    }
}

/// One learned query that attends to all patches. Shown only some of them, it describes that part of the picture.
struct PoolingHead {
    heads: usize,
    norm: LayerNorm,
    query_key_value: Linear,
    query: Tensor,
    out: Linear,
    mlp: Mlp,
}

impl PoolingHead {
    fn load(checkpoint: &Checkpoint, tower: &Tower) -> Result<Self> {
        let projection = |precision| checkpoint.layer(&["vision_model.head.attention.in_proj_".into()], precision);
        let [query, ..] =
            thirds(&projection(Precision::F32)?.forward(&checkpoint.tensor("vision_model.head.probe")?)?)?;
        let query_key_value = projection(Precision::Int8)?;
        Ok(Self {
            heads: tower.num_attention_heads,
            norm: LayerNorm::load(checkpoint, "vision_model.post_layernorm", tower, &query_key_value)?,
            query_key_value,
            query,
            out: checkpoint.linear("vision_model.head.attention.out_proj")?,
            mlp: Mlp::load(checkpoint, "vision_model.head", "layernorm", tower)?,
        })
    }

    fn forward(&self, patches: &Tensor, windows: &[Tensor]) -> candle_core::Result<Tensor> {
        let [_, key, value] = thirds(&self.norm.then(&self.query_key_value, patches)?)?;
        let (key, value) = (key.contiguous()?, value.contiguous()?);
        let mut attended = vec![attend(&self.query, &key, &value, self.heads)?];
        for window in windows {
            attended.push(attend(
                &self.query,
                &key.index_select(window, 1)?,
                &value.index_select(window, 1)?,
                self.heads,
            )?);
        }
        self.mlp.forward(&self.out.forward(&Tensor::cat(&attended, 0)?)?)
    }
}
