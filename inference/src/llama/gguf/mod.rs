//! A model in llama.cpp's format: its settings, tensor names and tokenizer, put into the terms of the hub's.

mod tokenizer;

use std::{fs::File, io::Cursor, path::Path};

use candle_core::quantized::gguf_file::{Content, Value};
use memmap2::Mmap;
use serde_json::json;

use super::{Config, End, Llama, Network, PROMPTS, Vocabulary, rotary::Pairs};
use crate::{Checkpoint, InferenceError, ModelFiles, Result};

/// A part of a tensor's name in a GGUF file, and in transformers.
const NAMES: [(&str, &str); 15] = [
    ("token_embd", "model.embed_tokens"),
    ("output_norm", "model.norm"),
    ("output", "lm_head"),
    ("blk", "model.layers"),
    ("attn_norm", "input_layernorm"),
    ("attn_q", "self_attn.q_proj"),
    ("attn_k", "self_attn.k_proj"),
    ("attn_v", "self_attn.v_proj"),
    ("attn_q_norm", "self_attn.q_norm"),
    ("attn_k_norm", "self_attn.k_norm"),
    ("attn_output", "self_attn.o_proj"),
    ("ffn_norm", "post_attention_layernorm"),
    ("ffn_gate", "mlp.gate_proj"),
    ("ffn_up", "mlp.up_proj"),
    ("ffn_down", "mlp.down_proj"),
];
/// Llama 3's stretching of each rotary period.
const STRETCHES: &str = "rope_freqs.weight";

pub(super) fn load(files: &ModelFiles, path: &Path) -> Result<Llama> {
    let mut header = Header::read(path)?;
    let config = header.config();
    let mut shape = config.shape()?;
    header.check(&config.model_type, shape.heads.width)?;

    let checkpoint = Checkpoint::of_gguf(files, path, &header.0, renamed)?;
    if config.model_type == "llama" {
        shape.rotary.pairs = Pairs::Neighbours;
    }
    if checkpoint.contains(STRETCHES) {
        let stretches = checkpoint.tensor(STRETCHES)?.to_vec1::<f32>()?;
        shape.rotary.periods.iter_mut().zip(stretches).for_each(|(period, stretch)| *period *= stretch);
    }
    // Before the weights, which take a while the first time.
    let (tokenizer, sources) = match tokenizer::beside(files, &header) {
        Some(tokenizer) => (tokenizer, &[tokenizer::FILE][..]),
        None => (tokenizer::within(&mut header)?, &[][..]),
    };
    let network = Network::load(&checkpoint, "model", shape)?;
    Ok(Llama {
        vocabulary: Vocabulary::new(tokenizer, network.vocabulary_size(), End::Token(config.end_token()?))?,
        network,
        opening: tokenizer::opening(&header).into_iter().collect(),
        folder: files.derived_folder(sources)?.join(PROMPTS),
    })
}

fn renamed(name: &str) -> String {
    let part = |part| NAMES.iter().find(|(theirs, _)| *theirs == part).map_or(part, |(_, ours)| *ours);
    name.split('.').map(part).collect::<Vec<_>>().join(".")
}

struct Header(Content);

impl Header {
    fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(InferenceError::at(path))?;
        // SAFETY: the mapping is only read, and only within this function.
        let bytes = unsafe { Mmap::map(&file) }.map_err(InferenceError::at(path))?;
        Content::read(&mut Cursor::new(&bytes[..])).map(Self).map_err(|error| {
            let why = error.to_string();
            InferenceError::at(path)(format!(
                "it is not a complete GGUF file of a kind that candle reads ({}); \
                 download it again, as Q8_0 or one of the K kinds such as Q4_K_M",
                why.lines().next().unwrap_or_default()
            ))
        })
    }

    fn get(&self, key: &str) -> Option<&Value> {
        self.0.metadata.get(key)
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.to_string().ok().map(String::as_str)
    }

    fn whole(&self, key: &str) -> Option<usize> {
        let value = self.get(key)?;
        value.to_u64().ok().or_else(|| value.to_i32().ok()?.try_into().ok())?.try_into().ok()
    }

    fn list(&self, key: &str) -> &[Value] {
        self.get(key).and_then(|value| value.to_vec().ok()).map_or(&[], Vec::as_slice)
    }

    fn config(&self) -> Config {
        let architecture = self.text("general.architecture").unwrap_or_default();
        let whole = |key| self.whole(&format!("{architecture}.{key}"));
        let real = |key| self.get(&format!("{architecture}.{key}"))?.to_f32().ok();
        let scaling = self.text(&format!("{architecture}.rope.scaling.type"));
        let factor = real("rope.scaling.factor").or(real("rope.scale_linear"));
        Config {
            model_type: architecture.into(),
            hidden_size: whole("embedding_length").unwrap_or_default(),
            num_hidden_layers: whole("block_count").unwrap_or_default(),
            num_attention_heads: whole("attention.head_count").unwrap_or_default(),
            num_key_value_heads: whole("attention.head_count_kv"),
            head_dim: whole("attention.key_length"),
            rms_norm_eps: real("attention.layer_norm_rms_epsilon"),
            rope_theta: real("rope.freq_base"),
            rope_scaling: json!({ "type": scaling.unwrap_or("linear"), "factor": factor.unwrap_or(1.) }),
            eos_token_id: json!(self.whole("tokenizer.ggml.eos_token_id")),
        }
    }

    /// Refuses what a known architecture allows and the network lacks.
    fn check(&self, architecture: &str, head_width: usize) -> Result<()> {
        let whole = |key| self.whole(&format!("{architecture}.{key}"));
        let why = if self.whole("split.count").is_some_and(|parts| parts > 1) {
            "it is one part of several; join them with llama-gguf-split --merge".into()
        } else if whole("expert_count").is_some_and(|experts| experts > 0) {
            format!("its architecture is \"{architecture}\" with experts; run it in llama-server or Ollama")
        } else if whole("rope.dimension_count").is_some_and(|turned| turned != head_width) {
            format!(
                "its architecture is \"{architecture}\" with partly rotated heads; run it in llama-server or Ollama"
            )
        } else {
            return Ok(());
        };
        Err(InferenceError::Unsupported(why))
    }
}
