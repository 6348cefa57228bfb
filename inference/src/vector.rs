//! Helpers for the loops that candle leaves scalar: a tensor's values as a slice, and compilation for this processor.

use candle_core::{CpuStorage, Layout, Result, bail};
use rten_simd::{Isa, SimdOp};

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

/// The values of a contiguous f32 tensor, inside a custom operation.
pub(crate) fn values<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    match layout.contiguous_offsets() {
        Some((start, end)) => Ok(&storage.as_slice()?[start..end]),
        None => bail!("expected a contiguous tensor"),
    }
}
