//! The rotation that makes 8 bits enough.
//!
//! A few channels of a transformer are far larger than the rest, and would leave the others almost no levels. So
//! inputs and weights are both rotated first, by a Hadamard transform of each 64 channels. That spreads the outliers,
//! leaves every dot product as it was, and needs no calibration data.

/// Rows are padded with zeros to a multiple of this.
pub(super) const BLOCK: usize = 64;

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

pub(super) fn rotate(blocks: &mut [[f32; BLOCK]]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        // SAFETY: the processor has the instructions.
        return unsafe { rotate_avx512(blocks) };
    } else if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: the processor has the instructions.
        return unsafe { rotate_avx2(blocks) };
    }
    rotate_anywhere(blocks);
}

fn rotate_anywhere(blocks: &mut [[f32; BLOCK]]) {
    for block in blocks {
        block.iter_mut().zip(SIGNS).for_each(|(value, sign)| *value *= sign);
        for apart in [1, 2, 4, 8, 16, 32] {
            butterflies(block, apart, |low, high| (low + high, low - high));
        }
    }
}

/// The same arithmetic. Left to itself, the compiler spends four times as many instructions on it.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn rotate_avx2(blocks: &mut [[f32; BLOCK]]) {
    use std::arch::x86_64::*;

    let signs: [__m256; 8] = bytemuck::cast(SIGNS);
    for block in blocks {
        let mut vectors: [__m256; 8] = bytemuck::cast(*block);
        for (vector, signs) in vectors.iter_mut().zip(signs) {
            let x = _mm256_mul_ps(*vector, signs);
            let x =
                _mm256_fmadd_ps(x, _mm256_setr_ps(1., -1., 1., -1., 1., -1., 1., -1.), _mm256_permute_ps::<0xb1>(x));
            let x =
                _mm256_fmadd_ps(x, _mm256_setr_ps(1., 1., -1., -1., 1., 1., -1., -1.), _mm256_permute_ps::<0x4e>(x));
            *vector = _mm256_fmadd_ps(
                x,
                _mm256_setr_ps(1., 1., 1., 1., -1., -1., -1., -1.),
                _mm256_permute2f128_ps::<1>(x, x),
            );
        }
        for apart in [1, 2, 4] {
            butterflies(&mut vectors, apart, |low, high| (_mm256_add_ps(low, high), _mm256_sub_ps(low, high)));
        }
        *block = bytemuck::cast(vectors);
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn rotate_avx512(blocks: &mut [[f32; BLOCK]]) {
    use std::{arch::x86_64::*, mem::transmute};

    // SAFETY: either is 64 numbers, and any bits will do for them.
    let as_vectors = |block| unsafe { transmute::<[f32; BLOCK], [__m512; 4]>(block) };
    let negated = |lanes| _mm512_mask_blend_ps(lanes, _mm512_set1_ps(1.), _mm512_set1_ps(-1.));
    for block in blocks {
        let mut vectors = as_vectors(*block);
        for (vector, signs) in vectors.iter_mut().zip(as_vectors(SIGNS)) {
            let x = _mm512_mul_ps(*vector, signs);
            let x = _mm512_fmadd_ps(x, negated(0xaaaa), _mm512_permute_ps::<0xb1>(x));
            let x = _mm512_fmadd_ps(x, negated(0xcccc), _mm512_permute_ps::<0x4e>(x));
            let x = _mm512_fmadd_ps(x, negated(0xf0f0), _mm512_shuffle_f32x4::<0xb1>(x, x));
            *vector = _mm512_fmadd_ps(x, negated(0xff00), _mm512_shuffle_f32x4::<0x4e>(x, x));
        }
        for apart in [1, 2] {
            butterflies(&mut vectors, apart, |low, high| (_mm512_add_ps(low, high), _mm512_sub_ps(low, high)));
        }
        // SAFETY: as above.
        *block = unsafe { transmute::<[__m512; 4], [f32; BLOCK]>(vectors) };
    }
}

/// Replaces each pair of items `apart` apart.
#[inline(always)]
fn butterflies<T: Copy, const N: usize>(items: &mut [T; N], apart: usize, mix: impl Fn(T, T) -> (T, T)) {
    for pair in 0..N / 2 {
        let low = pair / apart * 2 * apart + pair % apart;
        (items[low], items[low + apart]) = mix(items[low], items[low + apart]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saved weights have to suit any processor that reads them.
    #[test]
    fn every_processor_rotates_alike_and_keeps_lengths() {
        let block: [f32; BLOCK] = std::array::from_fn(|at| (at as f32 * 1.7).sin() * at as f32);
        let (mut here, mut anywhere) = ([block], [block]);
        rotate(&mut here);
        rotate_anywhere(&mut anywhere);

        assert_eq!(here, anywhere);
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            here = [block];
            // SAFETY: the processor has the instructions.
            unsafe { rotate_avx2(&mut here) };
            assert_eq!(here, anywhere);
        }
        let square = |block: &[f32]| block.iter().map(|value| value * value).sum::<f32>();
        assert!((square(&here[0]) / square(&block) - 1.).abs() < 1e-5);
    }
}
