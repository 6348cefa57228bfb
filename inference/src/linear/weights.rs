//! A layer's int8 weights, in the same form on disk and in memory, so that loading is mapping a file.
//!
//! Outputs are grouped in strips of 16. A strip holds four inputs of each of its outputs, then the next four: one
//! cache line is one operand of a dot-product instruction. After the strips come a scale and an offset per output.

use std::{fs::File, io, path::Path};

use candle_core::Tensor;
use memmap2::{Mmap, MmapMut, MmapOptions};
use rayon::prelude::*;

use super::{
    Kernel,
    quantise::{ZERO, quantise},
    rotation::BLOCK,
};
use crate::{InferenceError, Result, store::write_atomically};

/// Part of the file name. Raise it whenever the layout or the rotation changes.
const FORMAT: u32 = 1;
pub(super) const STRIP: usize = 16;
/// Inputs that one lane multiplies at once.
pub(super) const GROUP: usize = 4;
/// Outputs are padded to whole panels, which are the unit of parallel work.
pub(super) const PANEL: usize = 4 * STRIP;

pub(crate) struct QuantisedWeights {
    pub(super) kernel: Kernel,
    pub(super) outputs: usize,
    pub(super) inputs: usize,
    bytes: Mmap,
}

impl QuantisedWeights {
    /// Quantises the rows that `pieces` yields, one per output.
    pub(super) fn new(
        kernel: Kernel,
        outputs: usize,
        inputs: usize,
        pieces: impl IntoIterator<Item = Result<Tensor>>,
    ) -> Result<Self> {
        let no_memory = |error: io::Error| InferenceError::Compute(format!("no memory for a layer: {error}"));
        let (columns, depth) = padded(outputs, inputs);
        let mut bytes = MmapMut::map_anon(size(outputs, inputs)).map_err(no_memory)?;
        let (strips, rest) = bytes.split_at_mut(columns * depth);
        let (scales, offsets) = rest.split_at_mut(columns * size_of::<f32>());
        let (scales, offsets): (&mut [f32], &mut [i32]) =
            (bytemuck::cast_slice_mut(scales), bytemuck::cast_slice_mut(offsets));

        // Row by row first, since pieces need not end where strips do.
        let (range, mut done) = (kernel.weight_levels(), 0);
        for piece in pieces {
            let piece = piece?.flatten_all()?.to_vec1::<f32>()?;
            let rows = strips[done * depth..].par_chunks_mut(depth).zip(&mut scales[done..]).zip(&mut offsets[done..]);
            rows.zip(piece.par_chunks(inputs)).for_each_init(Vec::new, |row, (((levels, scale), offset), weights)| {
                weights.clone_into(row);
                row.resize(depth, 0.);
                *scale = quantise(row, range, 0, levels);
                *offset = -i32::from(ZERO) * levels.iter().map(|&level| i32::from(level as i8)).sum::<i32>();
            });
            done += piece.len() / inputs;
        }
        strips.par_chunks_mut(STRIP * depth).for_each_init(Vec::new, |rows, strip| {
            let strip = strip.as_chunks_mut::<GROUP>().0;
            (*strip).clone_into(rows);
            for (at, group) in strip.iter_mut().enumerate() {
                *group = rows[at % STRIP * (depth / GROUP) + at / STRIP];
            }
        });
        Ok(Self { kernel, outputs, inputs, bytes: bytes.make_read_only().map_err(no_memory)? })
    }

    /// The weights saved in `folder` under `name`. `pieces` is read only if they are not there yet.
    pub(crate) fn cached(
        folder: &Path,
        name: &str,
        kernel: Kernel,
        outputs: usize,
        inputs: usize,
        pieces: impl IntoIterator<Item = Result<Tensor>>,
    ) -> Result<Self> {
        let path = folder.join(format!("{name}{}.v{FORMAT}", kernel.weight_levels().name()));
        let saved = || {
            let file = File::open(&path).ok()?;
            // SAFETY: these files are only ever replaced by a rename, never changed in place.
            let bytes = unsafe { MmapOptions::new().populate().map(&file) }.ok()?;
            (bytes.len() == size(outputs, inputs)).then_some(Self { kernel, outputs, inputs, bytes })
        };
        if let Some(weights) = saved() {
            return Ok(weights);
        }
        let fresh = Self::new(kernel, outputs, inputs, pieces)?;
        if let Err(error) = write_atomically(&path, &fresh.bytes) {
            tracing::debug!(%error, path = %path.display(), "quantised weights stay in memory only");
        }
        // Mapped from the file, the memory is shared between processes and the system may reclaim it.
        Ok(saved().unwrap_or(fresh))
    }

    /// Inputs, with padding.
    pub(super) fn depth(&self) -> usize {
        padded(self.outputs, self.inputs).1
    }

    /// The strips; then each output's scale; then what to add to its sum to undo the inputs' [`ZERO`].
    pub(super) fn parts(&self) -> (&[i8], &[f32], &[i32]) {
        let (columns, depth) = padded(self.outputs, self.inputs);
        let (strips, rest) = self.bytes.split_at(columns * depth);
        let (scales, offsets) = rest.split_at(columns * size_of::<f32>());
        (bytemuck::cast_slice(strips), bytemuck::cast_slice(scales), bytemuck::cast_slice(offsets))
    }

    /// One row of `depth` levels per output.
    pub(super) fn rows(&self) -> Vec<i8> {
        let (strips, groups) = (self.parts().0.as_chunks::<GROUP>().0, self.depth() / GROUP);
        let row = |output: usize| {
            strips[output / STRIP * STRIP * groups + output % STRIP..].iter().step_by(STRIP).take(groups)
        };
        (0..self.outputs).flat_map(row).flatten().copied().collect()
    }
}

fn padded(outputs: usize, inputs: usize) -> (usize, usize) {
    (outputs.next_multiple_of(PANEL), inputs.next_multiple_of(BLOCK))
}

fn size(outputs: usize, inputs: usize) -> usize {
    let (columns, depth) = padded(outputs, inputs);
    columns * (depth + size_of::<f32>() + size_of::<i32>())
}
