//! The transformer itself: its shape, its weights and one pass over some tokens.

use candle_core::{Device, Tensor};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Silu, SumSquare};
use serde::Deserialize;

use super::{
    Prefix,
    attention::{Heads, Recent, Rotation, WIDTH},
};
use crate::{Checkpoint, InferenceError, Linear, ModelFiles, Precision, Result, Table, Turn};

#[derive(Deserialize)]
struct Config {
    model_type: String,
    hidden_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    num_key_value_heads: usize,
    rms_norm_eps: f32,
    rope_theta: f32,
    rope_scaling: Option<serde_json::Value>,
    eos_token_id: u32,
}

pub(super) struct Network {
    embeddings: Table,
    layers: Vec<Layer>,
    norm: Norm,
    output: Linear,
    pub heads: Heads,
    rope_theta: f32,
    pub end_token: u32,
}

struct Layer {
    attention_norm: Norm,
    query_key_value: Linear,
    attention_output: Linear,
    mlp_norm: Norm,
    gate_up: Linear,
    down: Linear,
}

struct Norm {
    weights: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    fn apply(&self, row: &[f32], normed: &mut [f32]) {
        let scale = (SumSquare::new(row).dispatch() / row.len() as f32 + self.epsilon).sqrt().recip();
        for ((normed, value), weight) in normed.iter_mut().zip(row).zip(&self.weights) {
            *normed = value * scale * weight;
        }
    }
}

fn gated(gate_up: &[f32], product: &mut [f32]) {
    let (gate, up) = gate_up.split_at(product.len());
    product.copy_from_slice(gate);
    Silu {}.map_mut(product);
    product.iter_mut().zip(up).for_each(|(product, up)| *product *= up);
}

impl Network {
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let config: Config = files.json("config.json")?;
        let heads = Heads { queries: config.num_attention_heads, keys: config.num_key_value_heads };
        let unsupported = || {
            let kind = format!("a Llama with heads {WIDTH} wide and unscaled positions, as SmolLM2 is");
            InferenceError::Unsupported(format!("the built-in chat model must be {kind}"))
        };
        let plain = config.model_type == "llama" && config.rope_scaling.is_none() && config.num_hidden_layers > 0;
        if !plain || heads.keys == 0 || !heads.queries.is_multiple_of(heads.keys) {
            return Err(unsupported());
        }

        let checkpoint = Checkpoint::open(files, Precision::Int8)?;
        let norm = |name: &str| -> Result<Norm> {
            Ok(Norm { weights: checkpoint.tensor(&format!("{name}.weight"))?.to_vec1()?, epsilon: config.rms_norm_eps })
        };
        let layer = |number| {
            let name = |part: &str| format!("model.layers.{number}.{part}");
            let layer = Layer {
                attention_norm: norm(&name("input_layernorm"))?,
                query_key_value: checkpoint
                    .stacked_linear(&["q", "k", "v"].map(|it| name(&format!("self_attn.{it}_proj"))))?,
                attention_output: checkpoint.linear(&name("self_attn.o_proj"))?,
                mlp_norm: norm(&name("post_attention_layernorm"))?,
                gate_up: checkpoint.stacked_linear(&["mlp.gate_proj", "mlp.up_proj"].map(name))?,
                down: checkpoint.linear(&name("mlp.down_proj"))?,
            };
            let fits = layer.query_key_value.outputs() == heads.row_width()
                && layer.query_key_value.inputs() == config.hidden_size
                && layer.gate_up.outputs() == 2 * layer.down.inputs();
            if fits { Ok(layer) } else { Err(unsupported()) }
        };
        Ok(Self {
            embeddings: checkpoint.table("model.embed_tokens.weight")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_>>()?,
            norm: norm("model.norm")?,
            output: checkpoint.linear(if checkpoint.contains("lm_head.weight") {
                "lm_head"
            } else {
                "model.embed_tokens"
            })?,
            heads,
            rope_theta: config.rope_theta,
            end_token: config.eos_token_id,
        })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.output.outputs()
    }

    /// Of a hidden state.
    pub fn width(&self) -> usize {
        self.output.inputs()
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn nothing_read(&self) -> Recent {
        Recent::new(self.depth(), self.heads)
    }

    /// Reads `tokens` after the prefix and `recent`, adds them to `recent`, and returns a hidden state for each.
    pub fn read(&self, tokens: &[u32], prefix: &Prefix, recent: &mut Recent, turn: &mut Turn) -> Result<Tensor> {
        let hidden = self.read_apart(&[tokens], self.depth(), prefix, recent, turn)?;
        recent.length += tokens.len();
        Ok(hidden)
    }

    /// The hidden states after `depth` layers of several texts, end to end. Each follows the prefix and `recent`, and
    /// none sees another.
    pub fn read_apart(
        &self,
        texts: &[&[u32]],
        depth: usize,
        prefix: &Prefix,
        recent: &mut Recent,
        turn: &mut Turn,
    ) -> Result<Tensor> {
        let (earlier, position) = (recent.length, prefix.tokens().len() + recent.length);
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let rotations: Vec<_> = (position..).take(longest).map(|at| Rotation::at(at, self.rope_theta)).collect();
        let mut hidden = self.embeddings.rows(&texts.concat())?;
        for (number, (layer, cache)) in self.layers.iter().zip(&mut recent.layers).enumerate().take(depth) {
            hidden = turn.step(|| {
                let normed = |row: &[f32], normed: &mut [f32]| layer.attention_norm.apply(row, normed);
                let projected = layer.query_key_value.forward_fused(&hidden, Some(&normed), None)?;
                let projected = projected.flatten_all()?.to_vec1()?;
                let (mut unread, mut attended) = (&projected[..], vec![]);
                for text in texts {
                    let (rows, rotations) = (text.len() * self.heads.row_width(), &rotations[..text.len()]);
                    attended.extend(self.heads.attend(
                        &unread[..rows],
                        rotations,
                        |head| prefix.head(number, head),
                        cache,
                        earlier,
                    ));
                    unread = &unread[rows..];
                }
                let attended = Tensor::from_vec(attended, (hidden.dim(0)?, ()), &Device::Cpu)?;
                let hidden = layer.attention_output.forward_fused(&attended, None, Some(&hidden))?;

                let normed = |row: &[f32], normed: &mut [f32]| layer.mlp_norm.apply(row, normed);
                let gate_up = layer.gate_up.forward_fused(&hidden, Some(&normed), None)?;
                layer.down.forward_fused(&gate_up, Some(&gated), Some(&hidden))
            })?;
        }
        Ok(hidden)
    }

    /// For each of the `last` hidden states, the logits of the token after it.
    pub fn logits(&self, hidden: &Tensor, last: usize, turn: &mut Turn) -> Result<Vec<Vec<f32>>> {
        let hidden = hidden.narrow(0, hidden.dim(0)? - last, last)?;
        turn.step(|| {
            self.output.forward_fused(&hidden, Some(&|row, normed| self.norm.apply(row, normed)), None)?.to_vec2()
        })
    }
}
