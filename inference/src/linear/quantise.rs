//! From a row of floats to bytes and one scale.

use std::mem::MaybeUninit;

use rayon::prelude::*;

use super::{
    Prepare,
    rotation::{BLOCK, rotate},
};
use crate::vector::{ROUNDER, vectorised};

/// Inputs are unsigned, as the processors' instructions want them, and this byte stands for zero.
pub(super) const ZERO: u8 = 128;

/// How large the levels of a row may be.
#[derive(Clone, Copy)]
pub(super) enum Levels {
    /// Each fits a byte.
    Byte,
    /// Four weights times any inputs fit 16 bits, in which x86 without VNNI adds its products. The four are the same
    /// half of two groups in a row. Their signs mostly differ, so this is finer than giving each weight 7 bits.
    Narrow,
}

impl Levels {
    /// For the names of saved weights.
    pub fn name(self) -> &'static str {
        match self {
            Self::Byte => "max127",
            Self::Narrow => "sum124",
        }
    }

    /// The value of one level, if they are to reach all of `row`.
    #[inline(always)]
    fn scale(self, row: &[f32]) -> f32 {
        // Magnitudes order as their bits do.
        let mut largest = 0;
        let levels = match self {
            Self::Byte => {
                for value in row {
                    largest = largest.max(value.abs().to_bits());
                }
                127.
            }
            Self::Narrow => {
                for &[a, b, c, d, e, f, g, h] in row.as_chunks().0 {
                    for four in [[a, b, e, f], [c, d, g, h]] {
                        for sign in [1., -1.] {
                            let total: f32 = four.iter().map(|value| (sign * value).max(0.)).sum();
                            largest = largest.max(total.abs().to_bits());
                        }
                    }
                }
                // 128 × 255 would just fit, and each of the four may be rounded up.
                124.
            }
        };
        f32::from_bits(largest).max(1e-30) / levels
    }
}

/// A layer's input, ready to be multiplied.
pub(super) struct QuantisedRows {
    pub bytes: Vec<u8>,
    pub scales: Vec<f32>,
    /// Bytes from one row to the next.
    pub stride: usize,
}

impl QuantisedRows {
    pub fn new(x: &[f32], width: usize, inputs: usize, prepare: Prepare) -> Self {
        let depth = inputs.next_multiple_of(BLOCK);
        // Rows a power of two apart would compete for the same few cache lines.
        let stride = depth | BLOCK;
        let rows = x.len() / width;
        let (mut bytes, mut scales) = (Vec::with_capacity(rows * stride), vec![0.; rows]);
        // Each thread clears the rows that it fills, or they would first have to move to its cache.
        let unwritten = bytes.spare_capacity_mut()[..rows * stride].par_chunks_mut(stride);
        x.par_chunks(width).zip(unwritten).zip(&mut scales).with_min_len(8).for_each_init(
            || vec![0.; depth],
            |input, ((row, bytes), scale)| {
                prepare(row, &mut input[..inputs]);
                input[inputs..].fill(0.);
                bytes.fill(MaybeUninit::new(0));
                // SAFETY: they have just been filled.
                *scale = quantise(input, Levels::Byte, ZERO, unsafe { bytes.assume_init_mut() });
            },
        );
        // SAFETY: every row has been written.
        unsafe { bytes.set_len(rows * stride) };
        Self { bytes, scales, stride }
    }
}

/// Rotates `row`, rounds it to levels on either side of `zero` (wrapping), and returns the value of one level.
pub(super) fn quantise(row: &mut [f32], levels: Levels, zero: u8, bytes: &mut [u8]) -> f32 {
    rotate(row.as_chunks_mut().0);
    vectorised(
        #[inline(always)]
        || {
            let scale = levels.scale(row);
            let (inverse, offset) = (scale.recip(), ROUNDER + f32::from(zero));
            for (byte, value) in bytes.iter_mut().zip(row.iter()) {
                *byte = (value * inverse + offset).to_bits() as u8;
            }
            scale
        },
    )
}
