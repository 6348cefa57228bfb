//! Unmasked attention as one operation, which reads queries, keys and values where the projection left them.
//!
//! For the scores, each vector lane works for one query, so the softmax needs no sums across lanes. For the output,
//! each works for one channel. Only the queries then have to be transposed.

use std::{cell::RefCell, f32::consts::LOG2_E, mem::MaybeUninit, ops::Range};

use candle_core::{CpuStorage, CustomOp3, Layout, Result, Shape, Tensor, bail};
use rayon::prelude::*;
use rten_simd::{
    Isa, SimdOp,
    ops::{BitOps, FloatOps, NumOps},
};

use crate::vector::power_of_two;

/// The most numbers that a row of sums can have: four vectors of AVX-512.
const WIDEST: usize = 64;

thread_local! {
    /// Kept, since clearing a new one would take a good part of a short text's attention.
    static SCRATCH: RefCell<Vec<f32>> = RefCell::default();
}

/// All three are `[sequences, positions, width]`, perhaps as views. The result has the shape of `query`.
pub(super) fn attend(query: &Tensor, key: &Tensor, value: &Tensor, heads: usize) -> Result<Tensor> {
    query.apply_op3_no_bwd(key, value, &Attention { heads })
}

struct Attention {
    heads: usize,
}

impl CustomOp3 for Attention {
    fn name(&self) -> &'static str {
        "attention"
    }

    fn cpu_fwd(
        &self,
        query: &CpuStorage,
        query_layout: &Layout,
        key: &CpuStorage,
        key_layout: &Layout,
        value: &CpuStorage,
        value_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let ((sequences, queries, width), keys) = (query_layout.shape().dims3()?, key_layout.shape().dims3()?.1);
        let fits =
            |layout: &Layout, positions| layout.dims() == [sequences, positions, width] && layout.stride()[2] == 1;
        let shapes_fit = fits(query_layout, queries) && fits(key_layout, keys) && fits(value_layout, keys);
        if !shapes_fit || queries * keys * width == 0 || !width.is_multiple_of(self.heads) {
            bail!("{} heads cannot attend from {:?} to {:?}", self.heads, query_layout.shape(), key_layout.shape());
        }
        let depth = width / self.heads;
        let inputs =
            [(query.as_slice()?, query_layout), (key.as_slice()?, key_layout), (value.as_slice()?, value_layout)];

        let (length, mut output) = (sequences * queries * width, Vec::with_capacity(sequences * queries * width));
        let mut heads: Vec<_> = (0..sequences * self.heads).map(|_| Vec::with_capacity(queries)).collect();
        for (at, part) in output.spare_capacity_mut()[..length].chunks_mut(depth).enumerate() {
            heads[at / (queries * self.heads) * self.heads + at % self.heads].push(part);
        }
        heads.into_par_iter().enumerate().for_each(|(task, output)| {
            let (sequence, head) = (task / self.heads, task % self.heads);
            let [query, key, value] = inputs.map(|(values, layout): (&[f32], _)| Matrix {
                values: &values[layout.start_offset() + sequence * layout.stride()[0] + head * depth..],
                shape: [layout.dims()[1], depth],
                strides: [layout.stride()[1], 1],
            });
            SCRATCH.with_borrow_mut(|scratch| Head { query, key, value, scratch, output }.dispatch());
        });
        // SAFETY: each head has written its part of every row.
        unsafe { output.set_len(length) };
        Ok((CpuStorage::F32(output), (sequences, queries, width).into()))
    }
}

#[derive(Clone, Copy)]
struct Matrix<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [usize; 2],
}

impl Matrix<'_> {
    /// Its rows must be contiguous.
    #[inline(always)]
    fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.strides[0]..][..self.shape[1]]
    }

    /// A copy whose rows are `stride` apart. Where the projection left them, they compete for a few lines of the cache.
    #[inline(always)]
    fn packed(self, room: &mut [f32], stride: usize) -> Matrix<'_> {
        for (row, room) in room.chunks_exact_mut(stride).enumerate() {
            room[..self.shape[1]].copy_from_slice(self.row(row));
        }
        Matrix { values: room, shape: self.shape, strides: [stride, 1] }
    }
}

/// One head of one sequence.
struct Head<'a> {
    query: Matrix<'a>,
    key: Matrix<'a>,
    value: Matrix<'a>,
    scratch: &'a mut Vec<f32>,
    /// A row for each query.
    output: Vec<&'a mut [MaybeUninit<f32>]>,
}

impl SimdOp for Head<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        // The most sums that fit the registers: AVX-512 has 32 of them, AVX2 has 16.
        if isa.f32().len() >= 16 { self.attend::<I, 4>(isa) } else { self.attend::<I, 2>(isa) }
    }
}

impl Head<'_> {
    #[inline(always)]
    fn attend<I: Isa, const VECTORS: usize>(mut self, isa: I) {
        let (ops, [keys, depth]) = (isa.f32(), self.key.shape);
        let (lanes, padded) = (ops.len(), depth.next_multiple_of(WIDEST));
        self.scratch.resize(self.scratch.len().max(2 * keys * padded + (depth + keys) * WIDEST + lanes), 0.);
        // A vector that straddles two cache lines takes twice as long to read.
        let aligned = self.scratch.as_ptr().align_offset(size_of::<I::F32>()).min(lanes);
        let (key, rest) = self.scratch[aligned..].split_at_mut(keys * padded);
        let (value, room) = rest.split_at_mut(keys * padded);
        let (key, value) = (self.key.packed(key, padded), self.value.packed(value, padded));

        for (block, output) in self.output.chunks_mut(VECTORS * lanes).enumerate() {
            let queries = block * VECTORS * lanes..block * VECTORS * lanes + output.len();
            let mut inverse_totals = [0.; WIDEST];
            let weights = if queries.len() > lanes {
                weights::<I, VECTORS, 6>(isa, self.query, queries, key, room, &mut inverse_totals)
            } else {
                weights::<I, 1, 8>(isa, self.query, queries, key, room, &mut inverse_totals)
            };
            for channel in (0..depth).step_by(VECTORS * lanes) {
                let value = Matrix { values: &value.values[channel..], ..value };
                multiply::<I, VECTORS, 6>(
                    isa,
                    weights,
                    value,
                    #[inline(always)]
                    |query, sums| {
                        for (sum, output) in sums.into_iter().zip(output[query][channel..].chunks_mut(lanes)) {
                            let mean = ops.mul(sum, ops.splat(inverse_totals[query]));
                            let (to, count) = (output.as_mut_ptr().cast(), output.len());
                            // SAFETY: either writes as many lanes as `output` has numbers.
                            unsafe {
                                // Masked stores are slow on AMD's AVX2 processors.
                                if count == lanes {
                                    ops.store_ptr(mean, to);
                                } else {
                                    ops.store_ptr_mask(mean, to, ops.first_n_mask(count));
                                }
                            }
                        }
                    },
                );
            }
        }
    }
}

/// For each of at most `VECTORS` vectors' worth of queries, each key's weight, and one over their total.
#[inline(always)]
fn weights<'a, I: Isa, const VECTORS: usize, const ROWS: usize>(
    isa: I,
    query: Matrix,
    queries: Range<usize>,
    key: Matrix,
    room: &'a mut [f32],
    inverse_totals: &mut [f32],
) -> Matrix<'a> {
    let (ops, [keys, depth]) = (isa.f32(), key.shape);
    let width = VECTORS * ops.len();
    let (columns, scores) = room[..(depth + keys) * width].split_at_mut(depth * width);
    let scale = LOG2_E / (depth as f32).sqrt();
    for (lane, row) in queries.clone().enumerate() {
        for (column, value) in columns.chunks_exact_mut(width).zip(query.row(row)) {
            column[lane] = value * scale;
        }
    }

    let (mut highest, mut totals) = ([ops.splat(f32::MIN); VECTORS], [ops.zero(); VECTORS]);
    let columns = Matrix { values: columns, shape: [depth, width], strides: [width, 1] };
    multiply::<I, VECTORS, ROWS>(
        isa,
        key,
        columns,
        #[inline(always)]
        |key, sums| {
            let scores = &mut scores[key * width..][..width];
            for ((sum, highest), scores) in sums.into_iter().zip(&mut highest).zip(scores.chunks_exact_mut(ops.len())) {
                *highest = ops.max(*highest, sum);
                ops.store(sum, scores);
            }
        },
    );

    for scores in scores.chunks_exact_mut(width) {
        for ((total, highest), scores) in totals.iter_mut().zip(highest).zip(scores.chunks_exact_mut(ops.len())) {
            let weight = power_of_two(isa, ops.sub(ops.load(scores), highest));
            *total = ops.add(*total, weight);
            ops.store(weight, scores);
        }
    }
    for (total, inverse) in totals.into_iter().zip(inverse_totals.chunks_exact_mut(ops.len())) {
        ops.store(ops.reciprocal(total), inverse);
    }
    Matrix { values: scores, shape: [queries.len(), keys], strides: [1, width] }
}

/// Hands `write` each row of `left · right`, for the first `VECTORS` vectors of `right`'s contiguous rows.
#[inline(always)]
fn multiply<I: Isa, const VECTORS: usize, const ROWS: usize>(
    isa: I,
    left: Matrix,
    right: Matrix,
    mut write: impl FnMut(usize, [I::F32; VECTORS]),
) {
    let ops = isa.f32();
    let ([rows, columns], [down, across]) = (left.shape, left.strides);
    assert!((rows - 1) * down + (columns - 1) * across < left.values.len());
    assert!((columns - 1) * right.strides[0] + VECTORS * ops.len() <= right.values.len());
    for first in (0..rows).step_by(ROWS) {
        // A short last tile repeats its last row.
        let starts: [usize; ROWS] = std::array::from_fn(|row| (first + row).min(rows - 1) * down);
        let mut sums = [[ops.zero(); VECTORS]; ROWS];
        for column in 0..columns {
            let mut vectors = [ops.zero(); VECTORS];
            for (at, vector) in vectors.iter_mut().enumerate() {
                // SAFETY: the second assertion covers the last row.
                *vector =
                    unsafe { ops.load_ptr(right.values.as_ptr().add(column * right.strides[0] + at * ops.len())) };
            }
            for (sums, start) in sums.iter_mut().zip(starts) {
                // SAFETY: the row and column exist, and the first assertion covers the last of each.
                let factor = ops.splat(unsafe { *left.values.get_unchecked(start + column * across) });
                for (sum, vector) in sums.iter_mut().zip(vectors) {
                    *sum = ops.mul_add(factor, vector, *sum);
                }
            }
        }
        for (row, sums) in sums.into_iter().enumerate() {
            if first + row < rows {
                write(first + row, sums);
            }
        }
    }
}
