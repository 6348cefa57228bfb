//! What a network's tensors do not say about it, and how `config.json` says it.

use std::f32::consts::TAU;

use serde::Deserialize;
use serde_json::Value;

use super::{
    attention::Heads,
    rotary::{Pairs, Rotary},
};
use crate::{InferenceError, Result};

/// They differ only in biases and norms, which a checkpoint has or has not.
const ARCHITECTURES: [&str; 4] = ["llama", "mistral", "qwen2", "qwen3"];
const MOST_HEADS: usize = 256;
const WIDEST_HEAD: usize = 256;

pub(crate) struct Shape {
    pub(super) width: usize,
    pub(super) depth: usize,
    pub(super) heads: Heads,
    pub(super) epsilon: f32,
    pub(super) rotary: Rotary,
}

/// Everything is optional, so that a model of another kind is refused by its name and not for a missing field.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Config {
    pub(super) model_type: String,
    pub(super) hidden_size: usize,
    pub(super) num_hidden_layers: usize,
    pub(super) num_attention_heads: usize,
    pub(super) num_key_value_heads: Option<usize>,
    pub(super) head_dim: Option<usize>,
    pub(super) rms_norm_eps: Option<f32>,
    pub(super) rope_theta: Option<f32>,
    #[serde(alias = "rope_parameters")]
    pub(super) rope_scaling: Value,
    /// One or several.
    pub(super) eos_token_id: Value,
}

impl Config {
    pub fn shape(&self) -> Result<Shape> {
        let refuse = |why| Err(InferenceError::Unsupported(why));
        if !ARCHITECTURES.contains(&self.model_type.as_str()) {
            let (name, known) = (&self.model_type, ARCHITECTURES.join(", "));
            return refuse(format!(
                "its architecture is \"{name}\"; choose one of {known}, or run it in llama-server or Ollama"
            ));
        }
        let (width, depth, queries) = (self.hidden_size, self.num_hidden_layers, self.num_attention_heads);
        let heads = Heads {
            queries,
            keys: self.num_key_value_heads.unwrap_or(queries),
            width: self.head_dim.unwrap_or(width / queries.max(1)),
        };
        let heads_fit = (1..=MOST_HEADS).contains(&queries) && queries.is_multiple_of(heads.keys);
        if depth == 0 || !heads_fit || !(2..=WIDEST_HEAD).contains(&heads.width) || !heads.width.is_multiple_of(2) {
            return refuse("its settings give impossible sizes".into());
        }
        Ok(Shape { width, depth, heads, epsilon: self.rms_norm_eps.unwrap_or(1e-6), rotary: self.rotary(heads.width)? })
    }

    fn rotary(&self, head_width: usize) -> Result<Rotary> {
        let scaling = &self.rope_scaling;
        let number = |name: &str| {
            let missing = || InferenceError::Unsupported(format!("its scaling of positions has no {name}"));
            scaling[name].as_f64().map(|number| number as f32).ok_or_else(missing)
        };
        let theta = self.rope_theta.or(number("rope_theta").ok()).unwrap_or(10_000.);
        let mut rotary = Rotary::new(head_width, theta, Pairs::Halves);
        match scaling["rope_type"].as_str().or(scaling["type"].as_str()) {
            None | Some("default" | "none") => {}
            Some("linear") => {
                let factor = number("factor")?;
                rotary.periods.iter_mut().for_each(|period| *period *= factor);
            }
            // Pairs that turn often within the trained context stay, slow ones are stretched, the rest in between.
            Some("llama3") => {
                let (factor, context) = (number("factor")?, number("original_max_position_embeddings")?);
                let (few, many) = (number("low_freq_factor")?, number("high_freq_factor")?);
                for period in &mut rotary.periods {
                    let kept = ((context / (TAU * *period) - few) / (many - few)).clamp(0., 1.);
                    *period /= kept + (1. - kept) / factor;
                }
            }
            Some(other) => {
                return Err(InferenceError::Unsupported(format!("it scales positions by \"{other}\"")));
            }
        }
        Ok(rotary)
    }

    pub fn end_token(&self) -> Result<u32> {
        let token = self.eos_token_id.get(0).unwrap_or(&self.eos_token_id);
        u32::deserialize(token).map_err(|_| InferenceError::Unsupported("its settings name no end token".into()))
    }
}
