//! From pixels to a state for each patch: the vision tower without its head, as SmolVLM uses it too.

use candle_core::{Device, Tensor};
use rayon::prelude::*;

use super::{
    config::{Preprocessing, Tower},
    encoder::{Encoder, Keep},
};
use crate::{Checkpoint, InferenceError, Linear, Precision, Result, Turn};

pub(crate) struct PatchEncoder {
    /// Of the square that it reads, in pixels.
    pub side: usize,
    pub patch_side: usize,
    pub preprocessing: Preprocessing,
    patch: Linear,
    positions: Tensor,
    encoder: Encoder,
}

impl PatchEncoder {
    pub fn load(checkpoint: &Checkpoint, name: &str, tower: &Tower, preprocessing: Preprocessing) -> Result<Self> {
        Ok(Self {
            side: tower.image_size,
            patch_side: tower.patch_size,
            preprocessing,
            // In int8, rounding puts a texture on plain backgrounds: the worst cosine fell from 0.995 to 0.958.
            patch: checkpoint.layer(&[format!("{name}.embeddings.patch_embedding.")], Precision::F32)?,
            positions: checkpoint.tensor(&format!("{name}.embeddings.position_embedding.weight"))?,
            encoder: Encoder::load(checkpoint, &format!("{name}.encoder"), tower)?,
        })
    }

    /// The patches along a side.
    pub fn across(&self) -> usize {
        self.side / self.patch_side
    }

    /// Of a patch's state.
    pub fn width(&self) -> usize {
        self.patch.outputs()
    }

    /// One row of normalised values for each patch of a square RGB picture.
    pub fn cut(&self, rgb: &[u8]) -> Result<Tensor> {
        let Self { side, patch_side, preprocessing: Preprocessing { image_mean, image_std, .. }, .. } = *self;
        if rgb.len() != side * side * 3 {
            return Err(InferenceError::Compute(format!("it needs a picture of {side} × {side} RGB pixels")));
        }
        let (pixels, across) = (rgb.as_chunks::<3>().0, self.across());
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
        Ok(Tensor::from_vec(values, (1, across * across, 3 * patch_side * patch_side), &Device::Cpu)?)
    }

    /// For each picture that was [cut](Self::cut), `[1, patches, width]` before the last norm.
    pub fn encode(&self, pictures: Vec<&Tensor>, turn: &mut Turn) -> Result<Vec<Tensor>> {
        let input = |picture| self.patch.forward_fused(picture, None, Some(&self.positions));
        let inputs = turn.step(|| pictures.into_par_iter().map(input).collect::<candle_core::Result<_>>())?;
        self.encoder.forward(inputs, Keep::All, turn)
    }
}
