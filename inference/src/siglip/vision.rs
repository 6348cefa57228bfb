//! From pixels to a vector, and to one for each window on them.

use std::ops::Range;

use candle_core::{Device, Tensor};
use rayon::prelude::*;

use super::{
    PatchEncoder, Resampling,
    attention::attend,
    config::{Preprocessing, Tower},
    encoder::{LayerNorm, Mlp, thirds},
    unit_vectors,
};
use crate::{Checkpoint, Linear, Precision, Result, Turn};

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
    encoder: PatchEncoder,
    head: PoolingHead,
}

impl VisionTower {
    pub(super) fn load(checkpoint: &Checkpoint, tower: &Tower, preprocessing: Preprocessing) -> Result<Self> {
        Ok(Self {
            encoder: PatchEncoder::load(checkpoint, "vision_model", tower, preprocessing)?,
            head: PoolingHead::load(checkpoint, tower)?,
        })
    }

    /// The model reads a square of this many pixels.
    pub fn side(&self) -> u32 {
        self.encoder.side as u32
    }

    pub fn resampling(&self) -> Resampling {
        self.encoder.preprocessing.resampling()
    }

    /// Cuts up a square RGB picture of [`Self::side`]. Pixels beyond the last whole patch are dropped, as in training.
    pub fn patches(&self, rgb: &[u8], windows: &[Window]) -> Result<Patches> {
        let (patch_side, across) = (self.encoder.patch_side, self.encoder.across());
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
            values: self.encoder.cut(rgb)?,
            windows: windows.iter().map(numbers).collect::<candle_core::Result<_>>()?,
        })
    }

    /// Unit vectors for each picture: that of the whole, then one for each of its windows.
    pub fn embed(&self, pictures: &[Patches], turn: &mut Turn) -> Result<Vec<Vec<Vec<f32>>>> {
        if pictures.is_empty() {
            return Ok(vec![]);
        }
        let encoded = self.encoder.encode(pictures.iter().map(|picture| &picture.values).collect(), turn)?;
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
