//! The int8 product on x86-64, written once over three instruction sets and chosen at run time.
//!
//! A task is one panel of weights against a block of input rows. It goes through the rows a tile at a time, with the
//! tile's sums in registers, and meanwhile fetches the next panel from memory.

use std::{arch::x86_64::*, mem::MaybeUninit, ops::Range, slice};

use rayon::prelude::*;

use super::{
    QuantisedWeights,
    product::Scaling,
    quantise::QuantisedRows,
    weights::{GROUP, PANEL, STRIP},
};

/// Input bytes per task: with a panel they should fit the second-level cache.
const BLOCK_BYTES: usize = 640 << 10;
const LINE: usize = STRIP * GROUP;
const MAX_TILE_ROWS: usize = 6;

/// Proof that the processor has an instruction set: only [`Self::available`] makes one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Instructions(Set);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Set {
    Avx512Vnni,
    AvxVnni,
    Avx2,
}

impl Instructions {
    pub fn available() -> impl Iterator<Item = Self> {
        let avx2 = is_x86_feature_detected!("avx2");
        let sets = [
            (Set::Avx512Vnni, is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni")),
            (Set::AvxVnni, avx2 && is_x86_feature_detected!("avxvnni")),
            (Set::Avx2, avx2),
        ];
        sets.into_iter().filter_map(|(set, present)| present.then_some(Self(set)))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Avx512Vnni => "avx512-vnni",
            Set::AvxVnni => "avx-vnni",
            Set::Avx2 => "avx2",
        }
    }

    pub fn may_saturate(self) -> bool {
        self.0 == Set::Avx2
    }

    /// Writes all of `output`.
    pub fn multiply(
        self,
        input: &QuantisedRows,
        weights: &QuantisedWeights,
        scaling: &Scaling,
        output: &mut [MaybeUninit<f32>],
    ) {
        let (rows, outputs, depth) = (input.scales.len(), weights.outputs, weights.depth());
        assert!(output.len() == rows * outputs && input.stride >= depth && input.bytes.len() == rows * input.stride);
        let blocks = (rows * depth).div_ceil(BLOCK_BYTES).min(rows);
        let panels = outputs.div_ceil(PANEL);
        let work = Work { input, strips: weights.parts().0, depth, outputs, scaling, output: output.as_mut_ptr() };
        (0..blocks * panels).into_par_iter().for_each(|task| {
            let (block, panel) = (task / panels, task % panels);
            let rows = block * rows / blocks..(block + 1) * rows / blocks;
            // SAFETY: `self` proves the instructions, the sizes are checked above, and no two tasks share an output.
            unsafe {
                match self.0 {
                    Set::Avx512Vnni => task_avx512_vnni(&work, rows, panel),
                    Set::AvxVnni => task_avx_vnni(&work, rows, panel),
                    Set::Avx2 => task_avx2(&work, rows, panel),
                }
            }
        });
    }
}

struct Work<'a> {
    input: &'a QuantisedRows,
    strips: &'a [i8],
    depth: usize,
    outputs: usize,
    scaling: &'a Scaling<'a>,
    output: *mut MaybeUninit<f32>,
}

// SAFETY: `output` is the only field that is not `Sync`, and tasks write disjoint parts of it.
unsafe impl Sync for Work<'_> {}

#[target_feature(enable = "avx512f,avx512vnni")]
unsafe fn task_avx512_vnni(work: &Work, rows: Range<usize>, panel: usize) {
    // SAFETY: the caller's promises are passed on.
    unsafe { task::<Avx512Vnni, 4>(work, rows, panel) }
}

#[target_feature(enable = "avx2,avxvnni")]
unsafe fn task_avx_vnni(work: &Work, rows: Range<usize>, panel: usize) {
    // SAFETY: the caller's promises are passed on.
    unsafe { task::<Avx<true>, 2>(work, rows, panel) }
}

#[target_feature(enable = "avx2")]
unsafe fn task_avx2(work: &Work, rows: Range<usize>, panel: usize) {
    // SAFETY: the caller's promises are passed on.
    unsafe { task::<Avx<false>, 2>(work, rows, panel) }
}

/// # Safety
/// The processor has `D`'s instructions, `rows` and `panel` exist, and nothing else writes their outputs.
#[inline(always)]
unsafe fn task<D: Dot, const VECTORS: usize>(work: &Work, rows: Range<usize>, panel: usize) {
    let Work { input, depth, outputs, .. } = *work;
    let width = VECTORS * D::LANES;
    let tiles = rows.len().div_ceil(D::ROWS);
    let panel_weights = &work.strips[panel * PANEL * depth..][..PANEL * depth];
    // All tiles together fetch the next panel, each a like share. A few rows need no help: they stream anyway.
    let step = (LINE * width / STRIP).div_ceil(tiles).min(LINE);
    let mut ahead = panel_weights.as_ptr_range().end;

    for column in (panel * PANEL..outputs.min((panel + 1) * PANEL)).step_by(width) {
        let weights = panel_weights[column % PANEL * depth..].as_ptr();
        let count = width.min(outputs - column);
        for tile in 0..tiles {
            // Evenly, since a last tile of one row would take almost as long as a full one.
            let tile = rows.start + tile * rows.len() / tiles..rows.start + (tile + 1) * rows.len() / tiles;
            let bytes = input.bytes[tile.start * input.stride..tile.end * input.stride].as_ptr();
            let operands = Operands { bytes, stride: input.stride, weights, depth, ahead, step };
            for row in tile.clone() {
                for line in (0..width).step_by(LINE / size_of::<f32>()) {
                    // SAFETY: a prefetch may name any address.
                    unsafe {
                        _mm_prefetch::<_MM_HINT_T1>(work.output.wrapping_add(row * outputs + column + line).cast())
                    };
                }
            }
            let mut sums = [[MaybeUninit::uninit(); VECTORS]; MAX_TILE_ROWS];
            // SAFETY: the slices above hold the tile's rows and `width` outputs' strips.
            unsafe {
                match tile.len() {
                    1 => operands.sum::<D, 1, VECTORS>(&mut sums),
                    2 => operands.sum::<D, 2, VECTORS>(&mut sums),
                    3 => operands.sum::<D, 3, VECTORS>(&mut sums),
                    4 => operands.sum::<D, 4, VECTORS>(&mut sums),
                    5 => operands.sum::<D, 5, VECTORS>(&mut sums),
                    _ => operands.sum::<D, MAX_TILE_ROWS, VECTORS>(&mut sums),
                }
            }
            ahead = ahead.wrapping_add(step * depth / GROUP);
            for (row, sums) in tile.zip(&sums) {
                // SAFETY: `sum` has written this row's `width` integers, and these outputs belong to this task.
                let (sums, out) = unsafe {
                    let out = slice::from_raw_parts_mut(work.output.add(row * outputs + column), count);
                    (slice::from_raw_parts(sums.as_ptr().cast(), width), out)
                };
                // The same call, but vectorised: the compiler knows the length, and that nothing overlaps `whole`.
                if count == width {
                    let whole = &mut [MaybeUninit::uninit(); PANEL][..width];
                    work.scaling.write(row, column, sums, whole);
                    out.copy_from_slice(whole);
                } else {
                    work.scaling.write(row, column, sums, out);
                }
            }
        }
    }
}

struct Operands {
    bytes: *const u8,
    stride: usize,
    weights: *const i8,
    depth: usize,
    /// Where to prefetch, which may be anywhere, and how far to move on with each group of inputs.
    ahead: *const i8,
    step: usize,
}

impl Operands {
    /// # Safety
    /// The processor has `D`'s instructions, and the pointers reach `ROWS` rows and `VECTORS` vectors of outputs.
    #[inline(always)]
    unsafe fn sum<D: Dot, const ROWS: usize, const VECTORS: usize>(
        &self,
        out: &mut [[MaybeUninit<D::Vector>; VECTORS]],
    ) {
        // SAFETY: every read is of a group below `depth`, in a row or strip that the caller vouches for.
        unsafe {
            let zeros = [[D::splat(0); VECTORS]; ROWS];
            let (mut totals, mut ahead) = (zeros, self.ahead);
            for run in 0..self.depth / GROUP / D::RUN {
                let mut sums = if D::RUN == 1 { totals } else { zeros };
                for group in run * D::RUN..(run + 1) * D::RUN {
                    _mm_prefetch::<_MM_HINT_T1>(ahead);
                    ahead = ahead.wrapping_add(self.step);
                    let mut weights = [D::splat(0); VECTORS];
                    for (vector, weights) in weights.iter_mut().enumerate() {
                        let (strip, lane) = (vector * D::LANES / STRIP, vector * D::LANES % STRIP);
                        let at = strip * STRIP * self.depth + group * LINE + lane * GROUP;
                        *weights = self.weights.add(at).cast::<D::Vector>().read_unaligned();
                    }
                    for (row, sums) in sums.iter_mut().enumerate() {
                        let inputs =
                            D::splat(self.bytes.add(row * self.stride + group * GROUP).cast::<i32>().read_unaligned());
                        for (sum, weights) in sums.iter_mut().zip(weights) {
                            *sum = D::add_products(*sum, inputs, weights);
                        }
                    }
                }
                for (totals, sums) in totals.iter_mut().zip(sums) {
                    for (total, sum) in totals.iter_mut().zip(sums) {
                        *total = D::end_run(*total, sum);
                    }
                }
            }
            for (out, sums) in out.iter_mut().zip(totals) {
                for (out, sum) in out.iter_mut().zip(sums) {
                    out.write(sum);
                }
            }
        }
    }
}

/// An instruction set's dot product. Its functions may only be called where the processor has that set.
trait Dot {
    type Vector: Copy;
    const LANES: usize = size_of::<Self::Vector>() / size_of::<i32>();
    /// As many rows as leave a tile's sums and operands in registers.
    const ROWS: usize;
    /// Groups whose products are added in 16 bits, from zero. With one, they go straight into the 32-bit totals.
    const RUN: usize = 1;

    unsafe fn splat(value: i32) -> Self::Vector;
    /// Adds to each lane the products of its four unsigned inputs and four signed weights.
    unsafe fn add_products(sums: Self::Vector, inputs: Self::Vector, weights: Self::Vector) -> Self::Vector;

    /// The totals after a run that came to `sums`.
    #[inline(always)]
    unsafe fn end_run(_totals: Self::Vector, sums: Self::Vector) -> Self::Vector {
        sums
    }
}

struct Avx512Vnni;

impl Dot for Avx512Vnni {
    type Vector = __m512i;
    const ROWS: usize = 6;

    #[inline(always)]
    unsafe fn splat(value: i32) -> __m512i {
        // SAFETY: the caller vouches for the instructions.
        unsafe { _mm512_set1_epi32(value) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: __m512i, inputs: __m512i, weights: __m512i) -> __m512i {
        // SAFETY: the caller vouches for the instructions.
        unsafe { _mm512_dpbusd_epi32(sums, inputs, weights) }
    }
}

struct Avx<const VNNI: bool>;

impl<const VNNI: bool> Dot for Avx<VNNI> {
    type Vector = __m256i;
    const ROWS: usize = if VNNI { 6 } else { 3 };
    // Widening takes a multiplication, so doing it half as often saves a quarter of them. `Levels::Narrow` leaves room.
    const RUN: usize = if VNNI { 1 } else { 2 };

    #[inline(always)]
    unsafe fn splat(value: i32) -> __m256i {
        // SAFETY: the caller vouches for the instructions.
        unsafe { _mm256_set1_epi32(value) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
        // SAFETY: the caller vouches for the instructions.
        unsafe {
            if VNNI {
                _mm256_dpbusd_avx_epi32(sums, inputs, weights)
            } else {
                _mm256_add_epi16(sums, _mm256_maddubs_epi16(inputs, weights))
            }
        }
    }

    #[inline(always)]
    unsafe fn end_run(totals: __m256i, sums: __m256i) -> __m256i {
        // SAFETY: the caller vouches for the instructions.
        unsafe { if VNNI { sums } else { _mm256_add_epi32(totals, _mm256_madd_epi16(sums, _mm256_set1_epi16(1))) } }
    }
}
