//! The transformer layers that both towers are made of.

use std::{f32::consts::LOG2_E, mem::MaybeUninit};

use candle_core::{D, Tensor};
use rayon::prelude::*;
use rten_simd::{
    Isa, SimdOp, SimdUnaryOp,
    ops::{BitOps, FloatOps, NumOps},
};
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::{attention::attend, config::Tower};
use crate::{Checkpoint, InferenceError, Linear, Priority, Result, Turn, vector::power_of_two};

pub(super) struct Encoder {
    layers: Vec<Layer>,
}

/// Which positions the caller will read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    All,
    Last,
}

impl Encoder {
    pub fn load(checkpoint: &Checkpoint, name: &str, tower: &Tower) -> Result<Self> {
        let layers =
            (0..tower.num_hidden_layers).map(|at| Layer::load(checkpoint, &format!("{name}.layers.{at}"), tower));
        Ok(Self { layers: layers.collect::<Result<_>>()? })
    }

    /// Takes groups of `[sequences, positions, width]` through every layer.
    ///
    /// With a group for each thread, a group's values stay in one core's cache; with fewer, threads share a group.
    pub fn forward(&self, mut groups: Vec<Tensor>, keep: Keep, turn: &mut Turn) -> Result<Vec<Tensor>> {
        // Nothing is more urgent than a query, and waking the pool for each of its short layers costs a tenth of it.
        let layers_a_step = if turn.priority() == Priority::Query { 12 } else { 1 };
        let layers: Vec<_> = self.layers.iter().enumerate().collect();
        for step in layers.chunks(layers_a_step) {
            let through = |group| {
                step.iter().try_fold(group, |x, (at, layer)| {
                    layer.forward(&x, if at + 1 == layers.len() { keep } else { Keep::All })
                })
            };
            groups = turn.step(|| groups.into_par_iter().map(through).collect::<candle_core::Result<_>>())?;
        }
        Ok(groups)
    }
}

struct Layer {
    heads: usize,
    norm: LayerNorm,
    query_key_value: Linear,
    out: Linear,
    mlp: Mlp,
}

impl Layer {
    fn load(checkpoint: &Checkpoint, name: &str, tower: &Tower) -> Result<Self> {
        let projections = ["q", "k", "v"].map(|part| format!("{name}.self_attn.{part}_proj"));
        let query_key_value = checkpoint.stacked_linear(&projections)?;
        Ok(Self {
            heads: tower.num_attention_heads,
            norm: LayerNorm::load(checkpoint, &format!("{name}.layer_norm1"), tower, &query_key_value)?,
            query_key_value,
            out: checkpoint.linear(&format!("{name}.self_attn.out_proj"))?,
            mlp: Mlp::load(checkpoint, name, "layer_norm2", tower)?,
        })
    }

    fn forward(&self, x: &Tensor, keep: Keep) -> candle_core::Result<Tensor> {
        let [query, key, value] = thirds(&self.norm.then(&self.query_key_value, x)?)?;
        let kept = |all: &Tensor| match keep {
            Keep::All => Ok(all.clone()),
            Keep::Last => all.narrow(1, all.dim(1)? - 1, 1),
        };
        let attended = attend(&kept(&query)?, &key, &value, self.heads)?;
        self.mlp.forward(&self.out.forward_fused(&attended, None, Some(&kept(x)?))?)
    }
}

/// Views of the query, key and value that lie side by side in `stacked`.
pub(super) fn thirds(stacked: &Tensor) -> candle_core::Result<[Tensor; 3]> {
    let width = stacked.dim(D::Minus1)? / 3;
    let third = |at| stacked.narrow(D::Minus1, at * width, width);
    Ok([third(0)?, third(1)?, third(2)?])
}

/// `x + narrow(gelu(widen(norm(x))))`.
pub(super) struct Mlp {
    norm: LayerNorm,
    widen: Linear,
    narrow: Linear,
}

impl Mlp {
    pub fn load(checkpoint: &Checkpoint, name: &str, norm: &str, tower: &Tower) -> Result<Self> {
        let (widen, narrow) =
            (checkpoint.linear(&format!("{name}.mlp.fc1"))?, checkpoint.linear(&format!("{name}.mlp.fc2"))?);
        if widen.outputs() != narrow.inputs() {
            return Err(InferenceError::Unsupported(format!("the halves of {name}.mlp do not fit together")));
        }
        Ok(Self { norm: LayerNorm::load(checkpoint, &format!("{name}.{norm}"), tower, &widen)?, widen, narrow })
    }

    pub fn forward(&self, x: &Tensor) -> candle_core::Result<Tensor> {
        let gelu = |row: &[f32], input: &mut [f32]| {
            // SAFETY: the operation writes only numbers.
            Gelu.map(row, unsafe { as_output(input) });
        };
        self.narrow.forward_fused(&self.norm.then(&self.widen, x)?, Some(&gelu), Some(x))
    }
}

/// GELU's tanh form, as `x · sigmoid(2u)`: that equals `x · (1 + tanh u) / 2` and takes half the instructions.
struct Gelu;

impl SimdUnaryOp<f32> for Gelu {
    #[inline(always)]
    fn eval<I: Isa>(&self, isa: I, x: I::F32) -> I::F32 {
        /// -2 √(2 / π), for powers of two.
        const LINEAR: f32 = -1.595_769 * LOG2_E;
        let ops = isa.f32();
        let exponent = ops.mul(x, ops.mul_add(ops.mul(x, x), ops.splat(LINEAR * 0.044_715), ops.splat(LINEAR)));
        ops.div(x, ops.add(ops.one(), power_of_two(isa, exponent)))
    }
}

pub(crate) struct LayerNorm {
    weight: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl LayerNorm {
    /// The norm that comes before `next`.
    pub fn load(checkpoint: &Checkpoint, name: &str, tower: &Tower, next: &Linear) -> Result<Self> {
        Self::of_width(checkpoint, name, tower, next.inputs())
    }

    pub fn of_width(checkpoint: &Checkpoint, name: &str, tower: &Tower, width: usize) -> Result<Self> {
        let vector =
            |part| Ok::<_, InferenceError>(checkpoint.tensor(&format!("{name}.{part}"))?.reshape(width)?.to_vec1()?);
        Ok(Self { weight: vector("weight")?, bias: vector("bias")?, epsilon: tower.layer_norm_eps })
    }

    /// `next(norm(x))`.
    pub fn then(&self, next: &Linear, x: &Tensor) -> candle_core::Result<Tensor> {
        next.forward_fused(x, Some(&|row, input| self.apply(row, input)), None)
    }

    pub fn apply(&self, row: &[f32], normed: &mut [f32]) {
        let mean = Sum::new(row).dispatch() / row.len() as f32;
        let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
        let options = NormalizeOptions {
            pre_scale_bias: mean,
            scale: (variance + self.epsilon).sqrt().recip(),
            element_scale: Some(&self.weight),
            element_bias: Some(&self.bias),
            bias: 0.,
        };
        // SAFETY: the operation writes only numbers.
        Normalize::new(row, unsafe { as_output(normed) }, options).dispatch();
    }
}

/// The form in which rten's operations take a destination.
///
/// # Safety
/// Nothing uninitialised may be written to the result.
unsafe fn as_output(values: &mut [f32]) -> &mut [MaybeUninit<f32>] {
    // SAFETY: the layouts are the same, and the caller keeps the values initialised.
    unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len()) }
}
