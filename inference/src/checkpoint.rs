//! A model's weights by name, as tensors, linear layers and token tables.
//!
//! The files are read piecewise rather than mapped, so only what a model keeps counts as its memory.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use candle_core::{
    DType, Device, Tensor,
    quantized::{GgmlDType, ggml_file::qtensor_from_ggml, gguf_file::Content},
};
use parking_lot::Mutex;
use serde::Deserialize;

use crate::{InferenceError, Kernel, Linear, ModelFiles, Precision, Result, device, linear::QuantisedWeights};

/// The format's own limit.
const MAX_HEADER_BYTES: u64 = 100_000_000;

pub struct Checkpoint {
    tensors: HashMap<String, StoredTensor>,
    /// The int8 kernel and the folder of its weights; `None` for f32.
    quantised: Option<(Kernel, PathBuf)>,
}

impl Checkpoint {
    /// Reads the headers. Like everything here it blocks: call it through [`crate::blocking`].
    pub fn open(files: &ModelFiles, precision: Precision) -> Result<Self> {
        if let Some(path) = files.gguf() {
            return Err(InferenceError::at(&path)(
                "only the chat model can be a GGUF file; give a folder or a hub name",
            ));
        }
        let mut tensors = HashMap::new();
        for path in files.weights() {
            tensors.extend(read_header(&path).map_err(InferenceError::at(&path))?);
        }
        Self::new(tensors, files, precision)
    }

    /// The tensors of the GGUF file at `path`, whose header is `content`, each under the name that `rename` gives it.
    pub(crate) fn of_gguf(
        files: &ModelFiles,
        path: &Path,
        content: &Content,
        rename: impl Fn(&str) -> String,
    ) -> Result<Self> {
        let file = File::open(path).map_err(InferenceError::at(path))?;
        let length = file.metadata().map_err(InferenceError::at(path))?.len();
        let file = Arc::new((path.to_owned(), Mutex::new(file)));
        let mut tensors = HashMap::new();
        for (name, info) in &content.tensor_infos {
            let (start, encoding) =
                (content.tensor_data_offset.saturating_add(info.offset), Encoding::Ggml(info.ggml_dtype));
            let shape = info.shape.dims().to_vec();
            if encoding.bytes(&shape).and_then(|bytes| start.checked_add(bytes)).is_none_or(|end| end > length) {
                return Err(InferenceError::at(path)("it is not a complete GGUF file; download it again"));
            }
            tensors.insert(rename(name), StoredTensor { file: file.clone(), start, encoding, shape });
        }
        Self::new(tensors, files, Precision::Int8)
    }

    fn new(tensors: HashMap<String, StoredTensor>, files: &ModelFiles, precision: Precision) -> Result<Self> {
        let quantised = match precision {
            Precision::F32 => None,
            Precision::Int8 => Some((Kernel::fastest(), files.derived_folder(&[])?)),
        };
        Ok(Self { tensors, quantised })
    }

    pub fn contains(&self, name: &str) -> bool {
        self.tensors.contains_key(name)
    }

    /// The whole tensor, as f32.
    pub fn tensor(&self, name: &str) -> Result<Tensor> {
        let stored = self.stored(name)?;
        Ok(stored.read(0..stored.rows())?.reshape(stored.shape.as_slice())?)
    }

    /// A table such as the token embeddings, which stays on disk.
    pub fn table(&self, name: &str) -> Result<Table> {
        Ok(Table(self.stored(name)?.clone()))
    }

    /// The layer made of `{name}.weight` and, if there is one, `{name}.bias`.
    pub fn linear(&self, name: &str) -> Result<Linear> {
        self.stacked_linear(&[name])
    }

    /// Layers that read the same input (query, key and value, say) as one, with their outputs side by side.
    ///
    /// In int8 the first call quantises and saves the weights, and later ones only map that file.
    pub fn stacked_linear(&self, names: &[impl AsRef<str>]) -> Result<Linear> {
        self.layer(&names.iter().map(|name| format!("{}.", name.as_ref())).collect::<Vec<_>>(), Precision::Int8)
    }

    /// The layer of the tensors `{prefix}weight` and `{prefix}bias`, at the checkpoint's precision or `at_least`.
    pub(crate) fn layer(&self, prefixes: &[String], at_least: Precision) -> Result<Linear> {
        let parts =
            prefixes.iter().map(|prefix| self.stored(&format!("{prefix}weight"))).collect::<Result<Vec<_>>>()?;
        let bias = if prefixes.iter().any(|prefix| self.contains(&format!("{prefix}bias"))) {
            let biases =
                prefixes.iter().map(|prefix| self.tensor(&format!("{prefix}bias"))).collect::<Result<Vec<_>>>()?;
            Some(Tensor::cat(&biases, 0)?)
        } else {
            None
        };
        let inputs = parts.first().map_or(0, |part| part.width());
        if inputs == 0 || parts.iter().any(|part| part.width() != inputs) {
            return Err(InferenceError::Unsupported(format!("{} do not read one input", prefixes.join(", "))));
        }

        let Some((kernel, folder)) = self.quantised.as_ref().filter(|_| at_least == Precision::Int8) else {
            let weights = parts.iter().map(|part| part.read(0..part.rows())).collect::<Result<Vec<_>>>()?;
            // For the odd f32 layer of an int8 model, the way to a graphics processor and back is not worth it.
            let device = if self.quantised.is_none() { device::fastest() } else { &Device::Cpu };
            return Ok(Linear::exact(Tensor::cat(&weights, 0)?.to_device(device)?, bias)?);
        };
        let outputs = parts.iter().map(|part| part.rows()).sum();
        let pieces = parts.iter().flat_map(|part| part.pieces());
        let weights = QuantisedWeights::cached(folder, &prefixes.join("+"), *kernel, outputs, inputs, pieces)?;
        Ok(Linear::with_weights(weights, bias)?)
    }

    fn stored(&self, name: &str) -> Result<&StoredTensor> {
        self.tensors.get(name).ok_or_else(|| InferenceError::Unsupported(format!("there is no tensor {name}")))
    }
}

/// Rows read from disk as they are needed: SigLIP2's token table is half of its checkpoint.
pub struct Table(StoredTensor);

impl Table {
    /// One f32 row for each id.
    pub fn rows(&self, ids: &[u32]) -> Result<Tensor> {
        let mut rows: Vec<Tensor> = Vec::with_capacity(ids.len());
        for (at, &id) in ids.iter().enumerate() {
            // Padding repeats one id.
            let repeated = rows.last().filter(|_| ids[at - 1] == id).cloned();
            rows.push(repeated.map_or_else(|| self.0.read(id as usize..id as usize + 1), Ok)?);
        }
        Ok(Tensor::cat(&rows, 0)?)
    }
}

#[derive(Clone)]
struct StoredTensor {
    file: Arc<(PathBuf, Mutex<File>)>,
    start: u64,
    encoding: Encoding,
    shape: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Plain(DType),
    /// In blocks, which a row must fill.
    Ggml(GgmlDType),
}

impl Encoding {
    /// `None` for a shape that cannot be stored.
    fn bytes(self, shape: &[usize]) -> Option<u64> {
        let (block, block_bytes) = match self {
            Self::Plain(dtype) => (1, dtype.size_in_bytes()),
            Self::Ggml(dtype) => (dtype.block_size(), dtype.type_size()),
        };
        let values = shape.iter().try_fold(1u64, |values, &axis| values.checked_mul(axis as u64))?;
        let whole_blocks = block == 1 || (shape.len() > 1 && shape.last()?.is_multiple_of(block));
        (values / block as u64).checked_mul(block_bytes as u64).filter(|_| whole_blocks)
    }
}

impl StoredTensor {
    fn rows(&self) -> usize {
        self.shape.first().copied().unwrap_or(1)
    }

    /// All other axes, flattened.
    fn width(&self) -> usize {
        self.shape.iter().skip(1).product()
    }

    fn read(&self, rows: Range<usize>) -> Result<Tensor> {
        if rows.end > self.rows() {
            return Err(InferenceError::Unsupported(format!(
                "a table of {} rows has no row {}",
                self.rows(),
                rows.start
            )));
        }
        let row_bytes = self.encoding.bytes(&[1, self.width()]).unwrap_or_default() as usize;
        let mut bytes = vec![0; rows.len() * row_bytes];
        let (path, file) = &*self.file;
        let mut file = file.lock();
        file.seek(SeekFrom::Start(self.start + (rows.start * row_bytes) as u64))
            .and_then(|_| file.read_exact(&mut bytes))
            .map_err(InferenceError::at(path))?;
        drop(file);
        let (shape, cpu) = ([rows.len(), self.width()], &Device::Cpu);
        Ok(match self.encoding {
            Encoding::Plain(dtype) => Tensor::from_raw_buffer(&bytes, dtype, &shape, cpu)?.to_dtype(DType::F32)?,
            Encoding::Ggml(dtype) => qtensor_from_ggml(dtype, &bytes, shape.into(), cpu)?.dequantize(cpu)?,
        })
    }

    /// All rows, a few megabytes at a time.
    fn pieces(&self) -> impl Iterator<Item = Result<Tensor>> {
        let step = ((1 << 19) / self.width().max(1)).max(64);
        (0..self.rows()).step_by(step).map(move |start| self.read(start..(start + step).min(self.rows())))
    }
}

/// Tensors that are not floating-point, such as saved position ids, are left out.
fn read_header(path: &Path) -> io::Result<Vec<(String, StoredTensor)>> {
    #[derive(Deserialize)]
    struct Entry {
        dtype: String,
        shape: Vec<usize>,
        data_offsets: (u64, u64),
    }
    let damaged = || io::Error::other("it is not a complete safetensors file; delete it or copy it again");

    let mut file = File::open(path)?;
    let mut length = [0; 8];
    file.read_exact(&mut length).map_err(|_| damaged())?;
    let length = u64::from_le_bytes(length).min(MAX_HEADER_BYTES);
    let data_bytes = file.metadata()?.len().checked_sub(8 + length).ok_or_else(damaged)?;
    let mut header = vec![0; length as usize];
    file.read_exact(&mut header)?;
    let mut entries: HashMap<String, serde_json::Value> = serde_json::from_slice(&header).map_err(|_| damaged())?;
    entries.remove("__metadata__");

    let file = Arc::new((path.to_owned(), Mutex::new(file)));
    let mut tensors = vec![];
    for (name, entry) in entries {
        let Entry { dtype, shape, data_offsets: (start, end) } =
            serde_json::from_value(entry).map_err(|_| damaged())?;
        let encoding = Encoding::Plain(match dtype.as_str() {
            "F32" => DType::F32,
            "F16" => DType::F16,
            "BF16" => DType::BF16,
            _ => continue,
        });
        if end > data_bytes || encoding.bytes(&shape).and_then(|bytes| start.checked_add(bytes)) != Some(end) {
            return Err(damaged());
        }
        tensors.push((name, StoredTensor { file: file.clone(), start: 8 + length + start, encoding, shape }));
    }
    Ok(tensors)
}
