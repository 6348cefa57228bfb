//! The int8 matrix product: choosing a kernel for this processor, and turning its integer sums back into floats.
//!
//! rten-gemm serves every processor. On x86-64 a kernel of our own goes first, because rten-gemm cannot use packed
//! weights straight from a file, nor scale its sums while they are still in the cache.

use std::mem::MaybeUninit;

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_tensor::NdTensorView;

#[cfg(target_arch = "x86_64")]
use super::x86;
use super::{
    QuantisedWeights,
    quantise::{Levels, QuantisedRows},
};
use crate::vector::vectorised;

/// A way of multiplying that this processor supports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kernel(Kind);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    X86(x86::Instructions),
    Rten,
}

impl Kernel {
    /// Fastest first.
    pub fn available() -> Vec<Self> {
        let kinds = [Kind::Rten].into_iter();
        #[cfg(target_arch = "x86_64")]
        let kinds = x86::Instructions::available().map(Kind::X86).chain(kinds);
        kinds.map(Self).collect()
    }

    /// The fastest, unless `COLLEX_KERNEL` names another that is available; that is for comparing them.
    pub fn fastest() -> Self {
        let (kernels, wanted) = (Self::available(), std::env::var("COLLEX_KERNEL").unwrap_or_default());
        *kernels.iter().find(|kernel| kernel.name() == wanted).unwrap_or(&kernels[0])
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::X86(instructions) => instructions.name(),
            Kind::Rten => "rten",
        }
    }

    pub(super) fn weight_levels(self) -> Levels {
        let may_saturate = match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::X86(instructions) => instructions.may_saturate(),
            Kind::Rten => executor().may_saturate(),
        };
        if may_saturate { Levels::Narrow } else { Levels::Byte }
    }
}

fn executor() -> GemmExecutor<u8, i8, i32> {
    GemmExecutor::new()
}

/// Weights in the form that their kernel reads.
pub(super) enum Product {
    #[cfg(target_arch = "x86_64")]
    X86(x86::Instructions, QuantisedWeights),
    Rten {
        packed: PackedBMatrix<i8>,
        scales: Vec<f32>,
        offsets: Vec<i32>,
    },
}

impl Product {
    pub fn new(weights: QuantisedWeights) -> Self {
        match weights.kernel.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::X86(instructions) => Self::X86(instructions, weights),
            Kind::Rten => {
                let (rows, (_, scales, offsets)) = (weights.rows(), weights.parts());
                let matrix = NdTensorView::from_data([weights.outputs, weights.depth()], rows.as_slice());
                Self::Rten {
                    packed: executor().prepack_b(matrix.transposed()),
                    scales: scales.into(),
                    offsets: offsets.into(),
                }
            }
        }
    }

    /// A row of `bias.len()` outputs for each input row.
    pub fn of(&self, input: &QuantisedRows, bias: &[f32], residual: Option<&[f32]>) -> Vec<f32> {
        let (rows, outputs) = (input.scales.len(), bias.len());
        let mut output = Vec::with_capacity(rows * outputs);
        let unwritten = &mut output.spare_capacity_mut()[..rows * outputs];
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::X86(instructions, weights) => {
                let (_, scales, offsets) = weights.parts();
                let scaling = Scaling { rows: &input.scales, scales, offsets, bias, residual };
                instructions.multiply(input, weights, &scaling, unwritten);
            }
            Self::Rten { packed, scales, offsets } => {
                let matrix =
                    NdTensorView::from_slice_with_strides([rows, packed.rows()], &input.bytes, [input.stride, 1]);
                let matrix = GemmInputA::Unpacked(matrix.expect("the rows fit their buffer"));
                let mut sums = vec![0; rows * outputs];
                executor()
                    .gemm(&mut sums, matrix, GemmInputB::Packed(packed), GemmOptions::default())
                    .expect("the layer has checked the shapes");
                let scaling = Scaling { rows: &input.scales, scales, offsets, bias, residual };
                unwritten.par_chunks_mut(outputs).zip(sums.par_chunks(outputs)).enumerate().for_each(
                    |(row, (out, sums))| {
                        vectorised(
                            #[inline(always)]
                            || scaling.write(row, 0, sums, out),
                        )
                    },
                );
            }
        }
        // SAFETY: either kernel has written every output of every row.
        unsafe { output.set_len(rows * outputs) };
        output
    }
}

/// Everything between an integer sum and a layer's output.
pub(super) struct Scaling<'a> {
    rows: &'a [f32],
    scales: &'a [f32],
    offsets: &'a [i32],
    bias: &'a [f32],
    residual: Option<&'a [f32]>,
}

impl Scaling<'_> {
    /// Fills `out`, which starts at `column` of `row`.
    #[inline(always)]
    pub fn write(&self, row: usize, column: usize, sums: &[i32], out: &mut [MaybeUninit<f32>]) {
        let (count, row_scale) = (out.len(), self.rows[row]);
        let (sums, scales) = (&sums[..count], &self.scales[column..][..count]);
        let (offsets, bias) = (&self.offsets[column..][..count], &self.bias[column..][..count]);
        let value = |at: usize| (sums[at] + offsets[at]) as f32 * (row_scale * scales[at]) + bias[at];
        match self.residual {
            None => {
                for (at, out) in out.iter_mut().enumerate() {
                    out.write(value(at));
                }
            }
            Some(residual) => {
                let residual = &residual[row * self.bias.len() + column..][..count];
                for (at, out) in out.iter_mut().enumerate() {
                    out.write(value(at) + residual[at]);
                }
            }
        }
    }
}
