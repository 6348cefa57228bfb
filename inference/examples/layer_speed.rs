//! Times the linear layer with each kernel that this processor has, at the shapes of SigLIP and of a Llama.

use std::time::Instant;

use candle_core::{Device, Tensor};
use collex_inference::{ComputePool, Kernel, Linear, Priority, Result};

/// Enough weights that they come from memory, as a model's do, and not from a cache.
const WEIGHTS: usize = 200 << 20;
const RUNS: usize = 7;

fn main() -> Result<()> {
    println!("kernel       inputs outputs  rows   GOP/s  weights GB/s");
    for (inputs, outputs, row_counts) in [(768, 3072, &[64, 196][..]), (2048, 8192, &[1, 4, 16, 128])] {
        let weight = Tensor::randn(0f32, 1., (outputs, inputs), &Device::Cpu)?;
        for kernel in Kernel::available() {
            let layers = (0..WEIGHTS / (inputs * outputs)).map(|_| Linear::quantised(weight.clone(), None, kernel));
            let layers = layers.collect::<Result<Vec<_>>>()?;
            for &rows in row_counts {
                let x = Tensor::randn(0f32, 1., (rows, inputs), &Device::Cpu)?;
                let mut best = f64::MAX;
                for _ in 0..RUNS {
                    let start = Instant::now();
                    let mut turn = ComputePool::shared().turn(Priority::Query);
                    turn.step(|| layers.iter().try_for_each(|layer| layer.forward(&x).map(drop)))?;
                    best = best.min(start.elapsed().as_secs_f64());
                }
                let read = (layers.len() * inputs * outputs) as f64 / best / 1e9;
                println!(
                    "{:12} {inputs:6} {outputs:7} {rows:5} {:7.0} {read:13.1}",
                    kernel.name(),
                    2. * rows as f64 * read
                );
            }
        }
    }
    Ok(())
}
