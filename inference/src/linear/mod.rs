//! The linear layer that every model uses, in f32 (the reference) or int8.
//!
//! Nearly all of a transformer's time goes here. `quantise` says how values become bytes, `weights` how they lie on
//! disk, and `product` how they are multiplied. `exact` multiplies in f32.

mod exact;
mod product;
mod quantise;
mod rotation;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::{fmt, str::FromStr};

use candle_core::{CpuStorage, CustomOp1, CustomOp2, Layout, Result, Shape, Tensor, bail};
use exact::Exact;
pub use product::Kernel;
use product::Product;
use quantise::QuantisedRows;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
pub(crate) use weights::QuantisedWeights;

use crate::vector::values;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    #[default]
    Int8,
    F32,
}

impl FromStr for Precision {
    type Err = String;

    fn from_str(name: &str) -> std::result::Result<Self, String> {
        match name.to_lowercase().as_str() {
            "int8" => Ok(Self::Int8),
            "f32" => Ok(Self::F32),
            _ => Err(format!("\"{name}\" is not a precision; use int8 or f32")),
        }
    }
}

impl fmt::Display for Precision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Int8 => "int8",
            Self::F32 => "f32",
        })
    }
}

/// Turns one row of a tensor into one row of a layer's input, which may be of another width.
pub type Prepare<'a> = &'a (dyn Fn(&[f32], &mut [f32]) + Sync);

/// `x · Wᵀ + b` over the last axis of an f32 tensor.
///
/// In int8 each row is quantised on its own and summed in integers, so its result does not depend on its batch.
pub struct Linear {
    weights: Weights,
    bias: Vec<f32>,
    inputs: usize,
}

enum Weights {
    Exact(Exact),
    Quantised(Product),
}

impl Linear {
    /// An f32 layer from an `[outputs, inputs]` weight.
    pub fn exact(weight: Tensor, bias: Option<Tensor>) -> Result<Self> {
        let (outputs, inputs) = weight.dims2()?;
        Self::new(Weights::Exact(Exact::new(weight)?), outputs, inputs, bias)
    }

    /// An int8 layer quantised in memory. Models use [`crate::Checkpoint::linear`], which keeps the result on disk.
    pub fn quantised(weight: Tensor, bias: Option<Tensor>, kernel: Kernel) -> crate::Result<Self> {
        let (outputs, inputs) = weight.dims2()?;
        Ok(Self::with_weights(QuantisedWeights::new(kernel, outputs, inputs, [Ok(weight)])?, bias)?)
    }

    pub(crate) fn with_weights(weights: QuantisedWeights, bias: Option<Tensor>) -> Result<Self> {
        let (outputs, inputs) = (weights.outputs, weights.inputs);
        Self::new(Weights::Quantised(Product::new(weights)), outputs, inputs, bias)
    }

    fn new(weights: Weights, outputs: usize, inputs: usize, bias: Option<Tensor>) -> Result<Self> {
        let bias = bias.map_or_else(|| Ok(vec![0.; outputs]), |bias| bias.to_vec1())?;
        if bias.len() != outputs || outputs == 0 || inputs == 0 {
            bail!("a layer of {inputs} inputs, {outputs} outputs and {} biases makes no sense", bias.len());
        }
        Ok(Self { weights, bias, inputs })
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.forward_fused(x, None, None)
    }

    /// `layer(prepare(x)) + residual`, without the tensors in between.
    ///
    /// `prepare` is the place for a norm or an activation: it runs in parallel, while its row is in the cache anyway.
    pub fn forward_fused(&self, x: &Tensor, prepare: Option<Prepare>, residual: Option<&Tensor>) -> Result<Tensor> {
        let (operation, x) = (Forward { layer: self, prepare }, x.contiguous()?);
        match residual {
            Some(residual) => x.apply_op2_no_bwd(&residual.contiguous()?, &operation),
            None => x.apply_op1_no_bwd(&operation),
        }
    }
}

struct Forward<'a> {
    layer: &'a Linear,
    prepare: Option<Prepare<'a>>,
}

impl Forward<'_> {
    fn run(&self, x: &[f32], shape: &Shape, residual: Option<&[f32]>) -> Result<(CpuStorage, Shape)> {
        let Linear { weights, bias, inputs } = self.layer;
        let Some((&width @ 1.., leading)) = shape.dims().split_last() else { bail!("{shape:?} has no rows") };
        let rows = x.len() / width;
        if self.prepare.is_none() && width != *inputs {
            bail!("a layer of {inputs} inputs was given {shape:?}");
        }
        if residual.is_some_and(|residual| residual.len() != rows * bias.len()) {
            bail!("the residual is not {rows} rows of {}", bias.len());
        }
        let prepare = self.prepare.unwrap_or(&|row, input| input.copy_from_slice(row));

        let output = match weights {
            _ if rows == 0 => vec![],
            Weights::Quantised(product) => product.of(&QuantisedRows::new(x, width, *inputs, prepare), bias, residual),
            Weights::Exact(product) => {
                let mut input = vec![0.; rows * inputs];
                x.par_chunks(width).zip(input.par_chunks_mut(*inputs)).for_each(|(row, input)| prepare(row, input));
                let mut output = product.of(input, rows)?;
                output.chunks_mut(bias.len()).for_each(|row| add(row, bias));
                add(&mut output, residual.unwrap_or_default());
                output
            }
        };
        Ok((CpuStorage::F32(output), [leading, &[bias.len()]].concat().into()))
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

impl CustomOp1 for Forward<'_> {
    fn name(&self) -> &'static str {
        "linear"
    }

    fn cpu_fwd(&self, x: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        self.run(values(x, layout)?, layout.shape(), None)
    }
}

impl CustomOp2 for Forward<'_> {
    fn name(&self) -> &'static str {
        "linear-with-residual"
    }

    fn cpu_fwd(
        &self,
        x: &CpuStorage,
        layout: &Layout,
        residual: &CpuStorage,
        of: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        self.run(values(x, layout)?, layout.shape(), Some(values(residual, of)?))
    }
}
