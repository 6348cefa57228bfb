//! SigLIP and SigLIP 2 at a fixed resolution: pictures and texts as unit vectors in one space.
//!
//! [`Siglip`] is an opened checkpoint. Its two towers load separately, so a text search never pays for vision.

mod attention;
mod bpe;
mod config;
mod encoder;
mod patches;
mod text;
mod tokenizer;
mod vision;

use candle_core::Tensor;
use config::Config;
pub use config::Resampling;
pub(crate) use config::{Preprocessing, Tower};
pub(crate) use encoder::LayerNorm;
pub(crate) use patches::PatchEncoder;
pub use text::TextTower;
pub use tokenizer::TextTokenizer;
pub use vision::{Patches, VisionTower, Window};

use crate::{Checkpoint, InferenceError, ModelFiles, Precision, Result};

pub struct Siglip {
    files: ModelFiles,
    config: Config,
    checkpoint: Checkpoint,
}

impl Siglip {
    /// What a model needs beside its weights.
    pub const FILES: &[&str] = &["config.json", "preprocessor_config.json", "tokenizer_config.json", "tokenizer.json"];

    /// Blocks, as do the towers' constructors.
    pub fn open(files: ModelFiles, precision: Precision) -> Result<Self> {
        let config = files.json::<Config>("config.json")?.checked()?;
        Ok(Self { checkpoint: Checkpoint::open(&files, precision)?, files, config })
    }

    pub fn text_tower(&self) -> Result<TextTower> {
        TextTower::load(&self.checkpoint, &self.config.text_config, &self.files)
    }

    pub fn vision_tower(&self) -> Result<VisionTower> {
        let preprocessing: Preprocessing = self.files.json("preprocessor_config.json")?;
        VisionTower::load(&self.checkpoint, &self.config.vision_config, preprocessing)
    }
}

/// Each row of each tensor, at length one.
fn unit_vectors(pooled: &[Tensor]) -> Result<Vec<Vec<f32>>> {
    let mut vectors = Tensor::cat(pooled, 0)?.flatten_from(1)?.to_vec2::<f32>()?;
    for vector in &mut vectors {
        let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
        if !length.is_normal() {
            return Err(InferenceError::Unsupported("its weights give a vector without a direction".into()));
        }
        vector.iter_mut().for_each(|value| *value /= length);
    }
    Ok(vectors)
}
