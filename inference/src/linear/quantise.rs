//! From a row of floats to bytes and one scale.
//!
//! A few channels of a transformer are far larger than the rest, and would leave the others almost no levels. So
//! inputs and weights are both rotated first, by a Hadamard transform of each 64 channels. That spreads the outliers,
//! leaves every dot product as it was, and needs no calibration data.

use std::array;

use rayon::prelude::*;

use super::Prepare;
use crate::vector::vectorised;

/// The width of the rotation. Rows are padded with zeros to a multiple of it.
pub(super) const BLOCK: usize = 64;
/// Inputs are unsigned, as the processors' instructions want them, and this byte stands for zero.
pub(super) const ZERO: u8 = 128;

const LANES: usize = 16;
type Lanes = [f32; LANES];

/// Arbitrary signs, without which a block of like values (after GELU, say) would pile up in one channel.
/// Their size makes the transform keep lengths.
const SIGNS: [f32; BLOCK] = {
    let mut signs = [0.125; BLOCK];
    let mut at = 0;
    while at < BLOCK {
        if 0x9e37_79b9_7f4a_7c15_u64 >> at & 1 == 1 {
            signs[at] = -0.125;
        }
        at += 1;
    }
    signs
};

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
        let (mut bytes, mut scales) = (vec![0; rows * stride], vec![0.; rows]);
        x.par_chunks(width).zip(bytes.par_chunks_mut(stride)).zip(&mut scales).with_min_len(8).for_each_init(
            || vec![0.; depth],
            |input, ((row, bytes), scale)| {
                prepare(row, &mut input[..inputs]);
                input[inputs..].fill(0.);
                *scale = quantise(input, i8::MAX, ZERO, bytes);
            },
        );
        Self { bytes, scales, stride }
    }
}

/// Rotates `row`, rounds it to `zero ± limit` (wrapping), and returns the value of one level.
pub(super) fn quantise(row: &mut [f32], limit: i8, zero: u8, bytes: &mut [u8]) -> f32 {
    /// Adding 1.5 × 2²³ leaves the rounded integer in a float's low bits; unlike `round` and `as`, that vectorises.
    const ROUNDER: f32 = 12_582_912.;
    vectorised(
        #[inline(always)]
        || {
            for block in row.as_chunks_mut().0 {
                rotate(block);
            }
            // Magnitudes order as their bits do.
            let mut largest = 0;
            for value in row.iter() {
                largest = largest.max(value.abs().to_bits());
            }
            let scale = f32::from_bits(largest).max(1e-30) / f32::from(limit);
            let (inverse, offset) = (scale.recip(), ROUNDER + f32::from(zero));
            for (byte, value) in bytes.iter_mut().zip(row.iter()) {
                *byte = (value * inverse + offset).to_bits() as u8;
            }
            scale
        },
    )
}

#[inline(always)]
fn rotate(block: &mut [f32; BLOCK]) {
    let (parts, signs) = (block.as_chunks_mut::<LANES>().0, SIGNS.as_chunks::<LANES>().0);
    let [a, b, c, d] = [
        within(&parts[0], &signs[0]),
        within(&parts[1], &signs[1]),
        within(&parts[2], &signs[2]),
        within(&parts[3], &signs[3]),
    ];
    for lane in 0..LANES {
        let (ab, a_b, cd, c_d) = (a[lane] + b[lane], a[lane] - b[lane], c[lane] + d[lane], c[lane] - d[lane]);
        (parts[0][lane], parts[1][lane], parts[2][lane], parts[3][lane]) = (ab + cd, a_b + c_d, ab - cd, a_b - c_d);
    }
}

#[inline(always)]
fn within(part: &Lanes, signs: &Lanes) -> Lanes {
    butterfly::<8>(butterfly::<4>(butterfly::<2>(butterfly::<1>(array::from_fn(|lane| part[lane] * signs[lane])))))
}

/// Sums and differences of lanes `APART` apart, in the form that compiles to one shuffle.
#[inline(always)]
fn butterfly<const APART: usize>(lanes: Lanes) -> Lanes {
    array::from_fn(|lane| lanes[lane ^ APART] + lanes[lane] * if lane & APART == 0 { 1. } else { -1. })
}
