//! Unmasked attention as one operation, which reads queries, keys and values where the projection left them.
//!
//! Each vector lane works for one query. Keys and values are then only read number by number, so they need no
//! repacking, and the softmax needs no sums across lanes.

use std::ops::Range;

use candle_core::{CpuStorage, CustomOp3, Layout, Result, Shape, Tensor, bail};
use rayon::prelude::*;
use rten_simd::{
    Isa, SimdOp, SimdUnaryOp,
    ops::{BitOps, FloatOps, NumOps},
};
use rten_vecmath::Exp;

/// For more than these, a head's keys and values are read so often that it pays to bring their rows together first.
const FEW_QUERIES: usize = 256;

/// All three are `[sequences, positions, width]`, perhaps as views. The result has the shape of `query`.
pub(super) fn attend(query: &Tensor, key: &Tensor, value: &Tensor, heads: usize) -> Result<Tensor> {
    query.apply_op3_no_bwd(key, value, &Attention { heads })?.transpose(1, 2)?.reshape(query.shape())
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

        let mut output = vec![0.; sequences * queries * width];
        output.par_chunks_mut(queries * depth).enumerate().for_each_init(
            <(Vec<f32>, Vec<f32>, Vec<f32>)>::default,
            |buffers, (task, output)| {
                let (sequence, head) = (task / self.heads, task % self.heads);
                let [query, key, value] = inputs.map(|(values, layout): (&[f32], _)| Matrix {
                    values: &values[layout.start_offset() + sequence * layout.stride()[0] + head * depth..],
                    shape: [layout.dims()[1], depth],
                    strides: [layout.stride()[1], 1],
                });
                let (scratch, keys, values) = buffers;
                let (key, value) =
                    if queries > FEW_QUERIES { (key.packed(keys), value.packed(values)) } else { (key, value) };
                Head { query, key, value, scratch, output }.dispatch();
            },
        );
        Ok((CpuStorage::F32(output), (sequences, self.heads, queries, depth).into()))
    }
}

#[derive(Clone, Copy)]
struct Matrix<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [usize; 2],
}

impl Matrix<'_> {
    /// A copy without gaps between its rows, each of which must be contiguous.
    fn packed(self, room: &mut Vec<f32>) -> Matrix<'_> {
        let [rows, columns] = self.shape;
        room.clear();
        self.values.chunks(self.strides[0]).take(rows).for_each(|row| room.extend(&row[..columns]));
        Matrix { values: room, shape: self.shape, strides: [columns, 1] }
    }

    fn transposed(self) -> Self {
        let ([rows, columns], [down, across]) = (self.shape, self.strides);
        Self { values: self.values, shape: [columns, rows], strides: [across, down] }
    }
}

/// One head of one sequence.
struct Head<'a> {
    query: Matrix<'a>,
    key: Matrix<'a>,
    value: Matrix<'a>,
    scratch: &'a mut Vec<f32>,
    output: &'a mut [f32],
}

impl SimdOp for Head<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(mut self, isa: I) {
        let (lanes, queries) = (isa.f32().len(), self.query.shape[0]);
        for start in (0..queries).step_by(2 * lanes) {
            let block = start..queries.min(start + 2 * lanes);
            // The most sums that fit the registers: AVX-512 has 32 of them, AVX2 has 16.
            match (block.len() > lanes, lanes >= 16) {
                (true, true) => self.attend::<I, 2, 8>(isa, block),
                (true, false) => self.attend::<I, 2, 4>(isa, block),
                (false, _) => self.attend::<I, 1, 8>(isa, block),
            }
        }
    }
}

impl Head<'_> {
    /// For a block of at most `VECTORS` vectors' worth of queries.
    #[inline(always)]
    fn attend<I: Isa, const VECTORS: usize, const ROWS: usize>(&mut self, isa: I, block: Range<usize>) {
        let ops = isa.f32();
        let ([keys, depth], lanes) = (self.key.shape, ops.len());
        let width = VECTORS * lanes;
        self.scratch.resize((depth + keys + 1) * width + lanes, 0.);
        // A vector that straddles two cache lines takes twice as long to read.
        let aligned = self.scratch.as_ptr().align_offset(size_of::<I::F32>()).min(lanes);
        let (columns, rest) = self.scratch[aligned..].split_at_mut(depth * width);
        let (scores, inverse_totals) = rest.split_at_mut(keys * width);

        let scale = (depth as f32).sqrt().recip();
        for (lane, query) in block.clone().enumerate() {
            let query = &self.query.values[query * self.query.strides[0]..][..depth];
            for (column, value) in columns.chunks_exact_mut(width).zip(query) {
                column[lane] = value * scale;
            }
        }
        multiply::<I, VECTORS, ROWS>(isa, self.key, columns, scores);

        for lane in (0..width).step_by(lanes) {
            let (mut highest, mut total) = (ops.splat(f32::MIN), ops.zero());
            for scores in scores.chunks_exact(width) {
                highest = ops.max(highest, ops.load(&scores[lane..]));
            }
            for scores in scores.chunks_exact_mut(width) {
                // The floor keeps negligible weights from becoming slow subnormal numbers.
                let weight = Exp::apply(isa, ops.max(ops.sub(ops.load(&scores[lane..]), highest), ops.splat(-60.)));
                total = ops.add(total, weight);
                ops.store(weight, &mut scores[lane..]);
            }
            ops.store(ops.reciprocal(total), &mut inverse_totals[lane..]);
        }

        multiply::<I, VECTORS, ROWS>(isa, self.value.transposed(), scores, columns);
        for (lane, output) in self.output[block.start * depth..block.end * depth].chunks_exact_mut(depth).enumerate() {
            for (output, column) in output.iter_mut().zip(columns.chunks_exact(width)) {
                *output = column[lane] * inverse_totals[lane];
            }
        }
    }
}

/// `product = left · right`, where the rows of `right` and `product` are `VECTORS` vectors wide.
#[inline(always)]
fn multiply<I: Isa, const VECTORS: usize, const ROWS: usize>(isa: I, left: Matrix, right: &[f32], product: &mut [f32]) {
    let ops = isa.f32();
    let ([rows, columns], [down, across], width) = (left.shape, left.strides, VECTORS * ops.len());
    assert!(right.len() == columns * width && (rows - 1) * down + (columns - 1) * across < left.values.len());
    for (tile, product) in product.chunks_mut(ROWS * width).enumerate() {
        // A short last tile repeats its last row.
        let starts: [usize; ROWS] = std::array::from_fn(|row| (tile * ROWS + row).min(rows - 1) * down);
        let mut sums = [[ops.zero(); VECTORS]; ROWS];
        for (column, right) in right.chunks_exact(width).enumerate() {
            let right = ops.load_many::<VECTORS>(right);
            for (sums, start) in sums.iter_mut().zip(starts) {
                // SAFETY: the row and column exist, and the assertion covers the last of each.
                let factor = ops.splat(unsafe { *left.values.get_unchecked(start + column * across) });
                for (sum, right) in sums.iter_mut().zip(right) {
                    *sum = ops.mul_add(factor, right, *sum);
                }
            }
        }
        for (row, sums) in sums.into_iter().enumerate() {
            if let Some(product) = product.get_mut(row * width..(row + 1) * width) {
                for (vector, sum) in sums.into_iter().enumerate() {
                    ops.store(sum, &mut product[vector * ops.len()..]);
                }
            }
        }
    }
}
