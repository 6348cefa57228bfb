//! A small model in llama.cpp's format, written once from its safetensors checkpoint and then kept.

use std::{
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use candle_core::{
    Tensor,
    quantized::{
        GgmlDType, QTensor,
        gguf_file::{self, Value},
    },
};
use collex_inference::{Checkpoint, ModelFiles, ModelStore, Precision, Progress};
use serde_json::Value as Json;

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
const FILES: &[&str] = &["config.json", "tokenizer.json"];

pub async fn small_model() -> Result<PathBuf> {
    let files = ModelStore::new(ModelStore::default_folder()).fetch(MODEL, FILES, &Progress::new(MODEL)).await?;
    let folder = files.derived_folder(FILES)?;
    let path = folder.join("smollm2-q8_0.gguf");
    if !path.exists() {
        std::fs::create_dir_all(&folder)?;
        let partial = tempfile::NamedTempFile::new_in(&folder)?;
        convert(&files, partial.path())?;
        partial.persist(&path)?;
    }
    Ok(path)
}

fn convert(files: &ModelFiles, path: &Path) -> Result<()> {
    let config: Json = files.json("config.json")?;
    let metadata = metadata(&config, &files.json("tokenizer.json")?)?;
    let tensors = tensors(&config, &Checkpoint::open(files, Precision::F32)?)?;
    let metadata: Vec<_> = metadata.iter().map(|(name, value)| (*name, value)).collect();
    let tensors: Vec<_> = tensors.iter().map(|(name, tensor)| (name.as_str(), tensor)).collect();
    let mut file = BufWriter::new(std::fs::File::create(path)?);
    gguf_file::write(&mut file, &metadata, &tensors)?;
    Ok(file.flush()?)
}

fn number(config: &Json, name: &str) -> Result<f64> {
    config[name].as_f64().with_context(|| format!("config.json has no {name}"))
}

fn metadata(config: &Json, tokenizer: &Json) -> Result<Vec<(&'static str, Value)>> {
    let whole = |name| number(config, name).map(|number| Value::U32(number as u32));
    let real = |name| number(config, name).map(|number| Value::F32(number as f32));
    let text = |text: &str| Value::String(text.into());

    let mut vocabulary: Vec<_> = tokenizer["model"]["vocab"].as_object().context("no vocabulary")?.iter().collect();
    vocabulary.sort_by_key(|(_, id)| id.as_u64());
    let special = tokenizer["added_tokens"].as_array().context("no special tokens")?;
    let (normal, control) = (1, 3);
    let kind = |id: &Json| Value::I32(if special.iter().any(|token| token["id"] == *id) { control } else { normal });
    let merges = tokenizer["model"]["merges"].as_array().context("no merges")?;
    let merges = merges.iter().map(|merge| merge.as_str().map(text)).collect::<Option<_>>().context("odd merges")?;

    Ok(vec![
        ("general.architecture", text("llama")),
        ("llama.block_count", whole("num_hidden_layers")?),
        ("llama.context_length", whole("max_position_embeddings")?),
        ("llama.embedding_length", whole("hidden_size")?),
        ("llama.feed_forward_length", whole("intermediate_size")?),
        ("llama.attention.head_count", whole("num_attention_heads")?),
        ("llama.attention.head_count_kv", whole("num_key_value_heads")?),
        ("llama.attention.layer_norm_rms_epsilon", real("rms_norm_eps")?),
        ("llama.rope.freq_base", real("rope_theta")?),
        ("tokenizer.ggml.model", text("gpt2")),
        ("tokenizer.ggml.pre", text("smollm")),
        ("tokenizer.ggml.tokens", Value::Array(vocabulary.iter().map(|(token, _)| text(token)).collect())),
        ("tokenizer.ggml.token_type", Value::Array(vocabulary.iter().map(|(_, id)| kind(id)).collect())),
        ("tokenizer.ggml.merges", Value::Array(merges)),
        ("tokenizer.ggml.bos_token_id", whole("bos_token_id")?),
        ("tokenizer.ggml.eos_token_id", whole("eos_token_id")?),
        ("tokenizer.ggml.add_bos_token", Value::Bool(false)),
    ])
}

fn tensors(config: &Json, checkpoint: &Checkpoint) -> Result<Vec<(String, QTensor)>> {
    let heads = number(config, "num_attention_heads")? as usize;
    let key_heads = number(config, "num_key_value_heads")? as usize;
    let layer = [
        ("input_layernorm", "attn_norm", None),
        ("self_attn.q_proj", "attn_q", Some(heads)),
        ("self_attn.k_proj", "attn_k", Some(key_heads)),
        ("self_attn.v_proj", "attn_v", None),
        ("self_attn.o_proj", "attn_output", None),
        ("post_attention_layernorm", "ffn_norm", None),
        ("mlp.gate_proj", "ffn_gate", None),
        ("mlp.up_proj", "ffn_up", None),
        ("mlp.down_proj", "ffn_down", None),
    ];
    let layers = (0..number(config, "num_hidden_layers")? as usize)
        .flat_map(|at| layer.map(|(from, to, heads)| (format!("layers.{at}.{from}"), format!("blk.{at}.{to}"), heads)));
    let ends =
        [("embed_tokens", "token_embd"), ("norm", "output_norm")].map(|(from, to)| (from.into(), to.into(), None));

    let mut tensors = vec![];
    for (from, to, rotated_heads) in layers.chain(ends) {
        let mut tensor = checkpoint.tensor(&format!("model.{from}.weight"))?;
        if let Some(heads) = rotated_heads {
            tensor = interleave(&tensor, heads)?;
        }
        let format = if tensor.rank() == 1 { GgmlDType::F32 } else { GgmlDType::Q8_0 };
        tensors.push((format!("{to}.weight"), QTensor::quantize(&tensor, format)?));
    }
    Ok(tensors)
}

/// The checkpoint rotates each head's two halves against each other, and llama.cpp its neighbouring pairs.
fn interleave(weights: &Tensor, heads: usize) -> Result<Tensor> {
    let (rows, width) = weights.dims2()?;
    Ok(weights.reshape((heads, 2, rows / heads / 2, width))?.transpose(1, 2)?.reshape((rows, width))?)
}
