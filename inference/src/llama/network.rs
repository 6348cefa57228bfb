//! The transformer itself: its weights and one pass over some tokens.

use std::iter::repeat_n;

use candle_core::{Device, Tensor};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Silu, SumSquare};

use super::{
    Prefix,
    attention::{Heads, Recent, SharedHead},
    rotary::{Rotary, Rotation},
    shape::Shape,
};
use crate::{Checkpoint, InferenceError, Linear, Result, Table, Turn};

/// Multiplications worth one step in the pool, a few milliseconds. Waking it for less would cost a good part of them.
const STEP: usize = 1 << 30;
/// Fetching the weights takes as long as multiplying them by this many tokens.
const FREE_TOKENS: usize = 8;

pub(crate) struct Network {
    embeddings: Table,
    layers: Vec<Layer>,
    norm: Norm,
    output: Linear,
    pub(super) heads: Heads,
    rotary: Rotary,
}

struct Layer {
    attention_norm: Norm,
    query_key_value: Linear,
    /// For each head's query and key, in Qwen3.
    head_norms: Option<[Norm; 2]>,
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
    fn load(checkpoint: &Checkpoint, name: &str, width: usize, shape: &Shape) -> Result<Self> {
        let weights = checkpoint.tensor(&format!("{name}.weight"))?.to_vec1()?;
        if weights.len() == width { Ok(Self { weights, epsilon: shape.epsilon }) } else { Err(misfit(name)) }
    }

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

impl Layer {
    fn load(checkpoint: &Checkpoint, name: &str, shape: &Shape) -> Result<Self> {
        let name = |part: &str| format!("{name}.{part}");
        let norm = |part, width| Norm::load(checkpoint, &name(part), width, shape);
        let layer = Self {
            attention_norm: norm("input_layernorm", shape.width)?,
            query_key_value: checkpoint
                .stacked_linear(&["q", "k", "v"].map(|it| name(&format!("self_attn.{it}_proj"))))?,
            head_norms: match checkpoint.contains(&name("self_attn.q_norm.weight")) {
                true => {
                    Some([norm("self_attn.q_norm", shape.heads.width)?, norm("self_attn.k_norm", shape.heads.width)?])
                }
                false => None,
            },
            attention_output: checkpoint.linear(&name("self_attn.o_proj"))?,
            mlp_norm: norm("post_attention_layernorm", shape.width)?,
            gate_up: checkpoint.stacked_linear(&["mlp.gate_proj", "mlp.up_proj"].map(name))?,
            down: checkpoint.linear(&name("mlp.down_proj"))?,
        };
        let fits = layer.query_key_value.outputs() == shape.heads.row_width()
            && layer.query_key_value.inputs() == shape.width
            && layer.gate_up.inputs() == shape.width
            && layer.gate_up.outputs() == 2 * layer.down.inputs();
        if fits { Ok(layer) } else { Err(misfit(&name("*"))) }
    }

    fn weights(&self) -> usize {
        let layers = [&self.query_key_value, &self.attention_output, &self.gate_up, &self.down];
        layers.iter().map(|layer| layer.inputs() * layer.outputs()).sum()
    }

    /// `attend` turns each token's queries, keys and values into what it attends to.
    fn forward(
        &self,
        hidden: &Tensor,
        heads: Heads,
        attend: impl FnOnce(&[f32]) -> Vec<f32>,
    ) -> candle_core::Result<Tensor> {
        let normed = |row: &[f32], normed: &mut [f32]| self.attention_norm.apply(row, normed);
        let mut projected =
            self.query_key_value.forward_fused(hidden, Some(&normed), None)?.flatten_all()?.to_vec1()?;
        if let Some([query, key]) = &self.head_norms {
            let mut normed = vec![0.; heads.width];
            for row in projected.chunks_mut(heads.row_width()) {
                let norms = repeat_n(query, heads.queries).chain(repeat_n(key, heads.keys));
                for (head, norm) in row.chunks_mut(heads.width).zip(norms) {
                    norm.apply(head, &mut normed);
                    head.copy_from_slice(&normed);
                }
            }
        }
        let attended = Tensor::from_vec(attend(&projected), (hidden.dim(0)?, ()), &Device::Cpu)?;
        let hidden = self.attention_output.forward_fused(&attended, None, Some(hidden))?;

        let normed = |row: &[f32], normed: &mut [f32]| self.mlp_norm.apply(row, normed);
        let gate_up = self.gate_up.forward_fused(&hidden, Some(&normed), None)?;
        self.down.forward_fused(&gate_up, Some(&gated), Some(&hidden))
    }
}

fn misfit(name: &str) -> InferenceError {
    InferenceError::Unsupported(format!("{name} does not have the size that the model's settings give"))
}

impl Network {
    /// The network whose tensors, but for `lm_head`, are under `name`.
    pub fn load(checkpoint: &Checkpoint, name: &str, shape: Shape) -> Result<Self> {
        let layer = |number| Layer::load(checkpoint, &format!("{name}.layers.{number}"), &shape);
        let tokens = format!("{name}.embed_tokens");
        let network = Self {
            embeddings: checkpoint.table(&format!("{tokens}.weight"))?,
            layers: (0..shape.depth).map(layer).collect::<Result<_>>()?,
            norm: Norm::load(checkpoint, &format!("{name}.norm"), shape.width, &shape)?,
            output: checkpoint.linear(if checkpoint.contains("lm_head.weight") { "lm_head" } else { &tokens })?,
            heads: shape.heads,
            rotary: shape.rotary,
        };
        if network.width() == shape.width { Ok(network) } else { Err(misfit("the output layer")) }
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

    /// The input for each token.
    pub fn embed(&self, tokens: &[u32]) -> Result<Tensor> {
        self.embeddings.rows(tokens)
    }

    /// Reads `tokens` after the prefix and `recent`, adds them to `recent`, and returns a hidden state for each.
    pub fn read(
        &self,
        tokens: &[u32],
        prefix: Option<&Prefix>,
        recent: &mut Recent,
        turn: &mut Turn,
    ) -> Result<Tensor> {
        self.read_inputs(self.embed(tokens)?, prefix, recent, turn)
    }

    /// The same for inputs that need not be tokens.
    pub fn read_inputs(
        &self,
        inputs: Tensor,
        prefix: Option<&Prefix>,
        recent: &mut Recent,
        turn: &mut Turn,
    ) -> Result<Tensor> {
        let length = inputs.dim(0)?;
        let hidden = self.pass(inputs, &[length], self.depth(), prefix, recent, turn)?;
        recent.length += length;
        Ok(hidden)
    }

    /// The hidden states after `depth` layers of several texts, end to end. Each follows the prefix and `recent`, and
    /// none sees another.
    pub fn read_apart(
        &self,
        texts: &[&[u32]],
        depth: usize,
        prefix: Option<&Prefix>,
        recent: &mut Recent,
        turn: &mut Turn,
    ) -> Result<Tensor> {
        let lengths: Vec<_> = texts.iter().map(|text| text.len()).collect();
        self.pass(self.embed(&texts.concat())?, &lengths, depth, prefix, recent, turn)
    }

    fn pass(
        &self,
        mut hidden: Tensor,
        lengths: &[usize],
        depth: usize,
        prefix: Option<&Prefix>,
        recent: &mut Recent,
        turn: &mut Turn,
    ) -> Result<Tensor> {
        let (heads, earlier) = (self.heads, recent.length);
        let position = prefix.map_or(0, |prefix| prefix.tokens().len()) + earlier;
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let rotations: Vec<Rotation> = (position..).take(longest).map(|at| self.rotary.at(at)).collect();
        let layers_a_step = (STEP / (self.layers[0].weights() * hidden.dim(0)?.max(FREE_TOKENS))).max(1);

        let mut layers: Vec<_> = self.layers.iter().zip(&mut recent.layers).enumerate().take(depth).collect();
        for step in layers.chunks_mut(layers_a_step) {
            hidden = turn.step(|| {
                step.iter_mut().try_fold(hidden, |hidden, (number, (layer, cache))| {
                    let shared = |head| prefix.map_or_else(SharedHead::default, |prefix| prefix.head(*number, head));
                    layer.forward(&hidden, heads, |mut unread| {
                        let mut attended = vec![];
                        for &length in lengths {
                            let (text, rest) = unread.split_at(length * heads.row_width());
                            attended.extend(heads.attend(text, &rotations[..length], shared, cache, earlier));
                            unread = rest;
                        }
                        attended
                    })
                })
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
