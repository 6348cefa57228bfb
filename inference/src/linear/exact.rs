//! The f32 matrix product: by rten-gemm on the processor, where candle's own does without AVX-512, and else by candle.

use candle_core::{Result, Tensor};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_tensor::NdTensorView;

pub(super) enum Exact {
    Packed(PackedBMatrix<f32>),
    OnDevice(Tensor),
}

impl Exact {
    /// From an `[outputs, inputs]` weight.
    pub fn new(weight: Tensor) -> Result<Self> {
        if !weight.device().is_cpu() {
            return Ok(Self::OnDevice(weight.t()?));
        }
        let (shape, values) = (weight.dims2()?.into(), weight.flatten_all()?.to_vec1::<f32>()?);
        Ok(Self::Packed(executor().prepack_b(NdTensorView::from_data(shape, values.as_slice()).transposed())))
    }

    /// A row of outputs for each of so many rows of `input`.
    pub fn of(&self, input: Vec<f32>, rows: usize) -> Result<Vec<f32>> {
        match self {
            Self::Packed(weights) => {
                let input = GemmInputA::Unpacked(NdTensorView::from_data([rows, weights.rows()], input.as_slice()));
                let mut output = vec![0.; rows * weights.cols()];
                executor()
                    .gemm(&mut output, input, GemmInputB::Packed(weights), GemmOptions::default())
                    .expect("the layer has checked the shapes");
                Ok(output)
            }
            Self::OnDevice(weights) => {
                Tensor::from_vec(input, (rows, ()), weights.device())?.matmul(weights)?.flatten_all()?.to_vec1()
            }
        }
    }
}

fn executor() -> GemmExecutor<f32, f32, f32> {
    GemmExecutor::new()
}
