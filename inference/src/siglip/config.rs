//! A checkpoint's settings. The files leave out whatever has the base model's value.

use serde::Deserialize;

use crate::{InferenceError, Result};

#[derive(Deserialize)]
pub(super) struct Config {
    #[serde(default)]
    model_type: String,
    #[serde(default)]
    pub text_config: Tower,
    #[serde(default)]
    pub vision_config: Tower,
}

/// Widths are not here: the tensors' shapes say them.
#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Tower {
    pub num_hidden_layers: usize,
    pub num_attention_heads: usize,
    pub layer_norm_eps: f32,
    hidden_act: String,
    pub image_size: usize,
    pub patch_size: usize,
}

const ACTIVATION: &str = "gelu_pytorch_tanh";

impl Default for Tower {
    fn default() -> Self {
        Self {
            num_hidden_layers: 12,
            num_attention_heads: 12,
            layer_norm_eps: 1e-6,
            hidden_act: ACTIVATION.into(),
            image_size: 224,
            patch_size: 16,
        }
    }
}

impl Tower {
    pub fn check(&self) -> Result<()> {
        let refuse = |why| Err(InferenceError::Unsupported(why));
        if self.hidden_act != ACTIVATION {
            return refuse(format!("its activation is {}, not {ACTIVATION}", self.hidden_act));
        }
        let sizes_fit = (1..=self.image_size).contains(&self.patch_size) && self.image_size <= 4096;
        if self.num_hidden_layers == 0 || self.num_attention_heads == 0 || !sizes_fit {
            return refuse("config.json gives impossible sizes".into());
        }
        Ok(())
    }
}

impl Config {
    pub fn checked(self) -> Result<Self> {
        if self.model_type != "siglip" {
            return Err(InferenceError::Unsupported(format!(
                "it is a \"{}\" model; choose a SigLIP or SigLIP 2 of fixed resolution",
                self.model_type
            )));
        }
        self.text_config.check()?;
        self.vision_config.check()?;
        Ok(self)
    }
}

#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Preprocessing {
    /// Pillow's number for the filter.
    resample: u8,
    pub image_mean: [f32; 3],
    pub image_std: [f32; 3],
}

impl Default for Preprocessing {
    fn default() -> Self {
        Self { resample: 3, image_mean: [0.5; 3], image_std: [0.5; 3] }
    }
}

/// The filter that a model's pictures were scaled with in training.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resampling {
    Bilinear,
    Bicubic,
}

impl Preprocessing {
    pub fn resampling(&self) -> Resampling {
        if self.resample == 2 { Resampling::Bilinear } else { Resampling::Bicubic }
    }
}
