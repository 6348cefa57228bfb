//! The int8 layer against the f32 one, with every kernel that this processor has.

use candle_core::{Device, Tensor};
use collex_inference::{Kernel, Linear};
use proptest::{prelude::*, test_runner::RngSeed};

/// Seven standard deviations of the error that 7-bit weights cause. A wrong sum is off by about 1.
const ROUNDING: f32 = 0.125;

/// Evenly spread over −1 to 1.
pub fn noise(seed: u64, rows: usize, columns: usize) -> Tensor {
    let mut state = seed;
    let values = (0..rows * columns).map(|_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 40) as f32 / (1 << 23) as f32 - 1.
    });
    Tensor::from_vec(values.collect(), (rows, columns), &Device::Cpu).unwrap()
}

pub fn rows(tensor: &Tensor) -> Vec<Vec<f32>> {
    tensor.to_vec2().unwrap()
}

fn length(values: &[f32]) -> f32 {
    values.iter().map(|value| value * value).sum::<f32>().sqrt()
}

/// The largest error of any output, in units of a typical output of that input and those weights.
fn worst_error(found: &Tensor, expected: &Tensor, x: &Tensor, weight: &Tensor) -> f32 {
    assert_eq!(found.dims(), expected.dims());
    let weight_lengths: Vec<f32> = rows(weight).iter().map(|row| length(row)).collect();
    let mut worst = 0f32;
    for (errors, x) in rows(&(found - expected).unwrap()).iter().zip(rows(x)) {
        let typical_input = length(&x) / (x.len() as f32).sqrt();
        for (error, weight) in errors.iter().zip(&weight_lengths) {
            assert!(error.is_finite());
            worst = worst.max(error.abs() / (typical_input * weight));
        }
    }
    worst
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn int8_stays_close_to_f32_at_any_shape(count in 1..40usize, inputs in 1..300usize, outputs in 1..200usize, seed: u64) {
        let (weight, bias) = (noise(seed, outputs, inputs), noise(!seed, 1, outputs).squeeze(0).unwrap());
        let (x, residual) = (noise(seed ^ 1, count, inputs), noise(seed ^ 2, count, outputs));
        let expected = (x.matmul(&weight.t().unwrap()).unwrap().broadcast_add(&bias).unwrap() + &residual).unwrap();
        let run = |layer: Linear| layer.forward_fused(&x, None, Some(&residual)).unwrap();

        let exact = run(Linear::exact(weight.clone(), Some(bias.clone())).unwrap());
        prop_assert!(worst_error(&exact, &expected, &x, &weight) < 1e-3);
        for kernel in Kernel::available() {
            let error = worst_error(&run(Linear::quantised(weight.clone(), Some(bias.clone()), kernel).unwrap()), &expected, &x, &weight);
            prop_assert!(error < ROUNDING, "{kernel:?} is off by {error}");
        }
    }

    #[test]
    fn a_row_gives_the_same_result_in_any_batch(count in 2..30usize, inputs in 1..200usize, outputs in 1..150usize, seed: u64) {
        let x = noise(seed, count, inputs);
        for kernel in Kernel::available() {
            let layer = Linear::quantised(noise(!seed, outputs, inputs), None, kernel).unwrap();
            for (at, together) in rows(&layer.forward(&x).unwrap()).into_iter().enumerate() {
                prop_assert_eq!(rows(&layer.forward(&x.narrow(0, at, 1).unwrap()).unwrap()), [together]);
            }
        }
    }
}

#[test]
fn many_long_rows_are_split_into_blocks_without_a_gap() {
    let (x, weight) = (noise(1, 331, 4304), noise(2, 70, 4304));
    let expected = x.matmul(&weight.t().unwrap()).unwrap();
    for kernel in Kernel::available() {
        let found = Linear::quantised(weight.clone(), None, kernel).unwrap().forward(&x).unwrap();
        assert!(worst_error(&found, &expected, &x, &weight) < ROUNDING, "{kernel:?}");
    }
}

#[test]
fn one_huge_channel_does_not_drown_the_others() {
    let quiet = noise(1, 8, 767);
    let x = Tensor::cat(&[&Tensor::full(200f32, (8, 1), &Device::Cpu).unwrap(), &quiet], 1).unwrap();
    let quiet_weight = noise(2, 64, 767);
    let weight = quiet_weight.pad_with_zeros(1, 1, 0).unwrap();
    let expected = rows(&quiet.matmul(&quiet_weight.t().unwrap()).unwrap()).concat();

    // Unrotated, a level would be 1.6, and nearly every other channel would round to zero.
    for kernel in Kernel::available() {
        let found = rows(&Linear::quantised(weight.clone(), None, kernel).unwrap().forward(&x).unwrap()).concat();
        let product: f32 = found.iter().zip(&expected).map(|(found, expected)| found * expected).sum();
        assert!(product / (length(&found) * length(&expected)) > 0.97, "{kernel:?}");
    }
}

#[test]
fn the_largest_values_do_not_saturate() {
    // A lone channel rotates to the largest level in all 64, for inputs and weights alike.
    let identity = Tensor::eye(64, candle_core::DType::F32, &Device::Cpu).unwrap();
    for kernel in Kernel::available() {
        let found = Linear::quantised(identity.clone(), None, kernel).unwrap().forward(&identity).unwrap();
        assert!(worst_error(&found, &identity, &identity, &identity) < 1e-3, "{kernel:?}");
    }
}

#[test]
fn inputs_that_match_the_signs_of_the_weights_do_not_overflow() {
    // `back` undoes the layer's rotation, so each input is at its largest, with the sign of one output's weight.
    let hadamard =
        |row: usize, column: usize| if (row & column).count_ones().is_multiple_of(2) { 0.125 } else { -0.125f32 };
    let sign = |column: usize| if 0x9e37_79b9_7f4a_7c15_u64 >> column & 1 == 1 { -1. } else { 1. };
    let back = (0..64 * 64).map(|at| hadamard(at / 64, at % 64) * sign(at % 64)).collect();
    let back = Tensor::from_vec(back, (64, 64), &Device::Cpu).unwrap();
    let rotated = noise(1, 500, 64);
    let (weight, x) = (rotated.matmul(&back).unwrap(), rotated.sign().unwrap().matmul(&back).unwrap());
    let expected = x.matmul(&weight.t().unwrap()).unwrap();
    for kernel in Kernel::available() {
        let found = Linear::quantised(weight.clone(), None, kernel).unwrap().forward(&x).unwrap();
        assert!(worst_error(&found, &expected, &x, &weight) < ROUNDING, "{kernel:?}");
    }
}

#[test]
fn a_prepared_row_may_have_another_width() {
    let (x, weight) = (noise(1, 5, 80), noise(2, 7, 40));
    let gated = (x.narrow(1, 0, 40).unwrap() * x.narrow(1, 40, 40).unwrap()).unwrap();
    let gate = |row: &[f32], input: &mut [f32]| (0..40).for_each(|at| input[at] = row[at] * row[at + 40]);

    for layer in
        [Linear::exact(weight.clone(), None).unwrap(), Linear::quantised(weight, None, Kernel::fastest()).unwrap()]
    {
        assert_eq!(rows(&layer.forward_fused(&x, Some(&gate), None).unwrap()), rows(&layer.forward(&gated).unwrap()));
        assert!(layer.forward(&x).is_err());
        assert!(layer.forward_fused(&gated, None, Some(&x)).is_err());
    }
}

#[test]
fn zeros_give_the_bias() {
    let bias = noise(1, 1, 9);
    let layer = Linear::quantised(noise(2, 9, 20), Some(bias.squeeze(0).unwrap()), Kernel::fastest()).unwrap();
    assert_eq!(rows(&layer.forward(&noise(3, 1, 20).zeros_like().unwrap()).unwrap()), rows(&bias));
}
