//! Helpers for the loops that candle leaves scalar: a tensor's values as a slice, and compilation for this processor.

use candle_core::{CpuStorage, Layout, Result, bail};
use rten_simd::{
    Isa, Simd, SimdOp,
    ops::{BitOps, IntOps, NumOps},
};

/// Adding 1.5 × 2²³ leaves the rounded integer in a float's low bits; unlike `round` and `as`, that vectorises.
pub(crate) const ROUNDER: f32 = 12_582_912.;

/// Runs `work` compiled for the widest vectors that this processor has.
///
/// Only inlined code is compiled that way, so mark the closure and whatever it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    struct Work<F>(F);
    impl<T, F: FnOnce() -> T> SimdOp for Work<F> {
        type Output = T;

        #[inline(always)]
        fn eval<I: Isa>(self, _: I) -> T {
            self.0()
        }
    }
    Work(work).dispatch()
}

/// 2ˣ to five digits, in half the instructions of rten's `Exp`. Beyond ±60 it stays level, so that what is computed
/// from it neither overflows nor becomes a slow subnormal number.
#[inline(always)]
pub(crate) fn power_of_two<I: Isa>(isa: I, x: I::F32) -> I::F32 {
    /// For the fraction, from -½ to ½; the highest power first.
    const TERMS: [f32; 5] = [0.009_560_52, 0.055_917_12, 0.240_249_81, 0.693_121_97, 0.999_999_17];
    let (ops, whole) = (isa.f32(), isa.i32());
    let x = ops.clamp(x, ops.splat(-60.), ops.splat(60.));
    let rounded = ops.add(x, ops.splat(ROUNDER));
    let fraction = ops.sub(x, ops.sub(rounded, ops.splat(ROUNDER)));
    let mut power = ops.splat(TERMS[0]);
    for &term in &TERMS[1..] {
        power = ops.mul_add(power, fraction, ops.splat(term));
    }
    whole.add(power.reinterpret_cast(), whole.shift_left::<23>(rounded.reinterpret_cast())).reinterpret_cast()
}

/// The values of a contiguous f32 tensor, inside a custom operation.
pub(crate) fn values<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    match layout.contiguous_offsets() {
        Some((start, end)) => Ok(&storage.as_slice()?[start..end]),
        None => bail!("expected a contiguous tensor"),
    }
}
