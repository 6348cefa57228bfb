//! The graphics processor, in a build with the feature `cuda` or `metal`.
//!
//! Only the products of a model at f32 run on it. The int8 kernels, attention and norms are written for the processor.

use std::sync::LazyLock;

use candle_core::{Device, utils};

/// The processor where the build has neither feature, or the machine has no such device.
pub(crate) fn fastest() -> &'static Device {
    static FASTEST: LazyLock<Device> = LazyLock::new(|| {
        let found = if utils::cuda_is_available() { Device::new_cuda(0) } else { Device::metal_if_available(0) };
        match &found {
            Ok(Device::Cpu) => {}
            Ok(device) => tracing::info!("f32 layers are multiplied on {:?}", device.location()),
            Err(error) => tracing::warn!("the graphics processor cannot be used, so the main one is: {error}"),
        }
        found.unwrap_or(Device::Cpu)
    });
    &FASTEST
}
