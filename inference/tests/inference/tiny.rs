//! Tiny language models with seeded weights, written as GGUF files or as the hub's folders.

use std::{
    collections::HashMap,
    f32::consts::TAU,
    fs::{self, File},
    path::Path,
};

use candle_core::{
    Device, Tensor,
    quantized::{
        GgmlDType, QTensor,
        gguf_file::{self, Value},
    },
};
use serde_json::json;

use crate::layers::noise;

const WIDTH: usize = 256;
const DEPTH: usize = 2;
const HEADS: usize = 4;
const KEY_HEADS: usize = 2;
const THETA: f32 = 500.;
/// Llama 3's scaling, for a context so short that it shows in a few tokens.
const STRETCH: f32 = 8.;
const TRAINED_CONTEXT: f32 = 32.;
/// After the start and end tokens and the bytes. Each is an earlier token and one more character.
const WORDS: [&str; 6] = [" t", " th", " the", "12", "123", "1234"];

#[derive(Clone, Copy)]
pub struct Tiny {
    pub architecture: &'static str,
    pub head_width: usize,
    pub encoding: GgmlDType,
    /// llama.cpp's name for a byte-level tokenizer; `None` for SentencePiece.
    pub splitting: Option<&'static str>,
}

impl Tiny {
    fn is_llama_3(self) -> bool {
        self.splitting == Some("llama-bpe")
    }

    /// Each with its name in transformers and in llama.cpp.
    fn tensors(self) -> Vec<(String, String, Tensor)> {
        let (queries, keys, tokens) = (HEADS * self.head_width, KEY_HEADS * self.head_width, self.tokens().len());
        let mut seed = 0;
        let mut values = |rows, columns, size: f64| {
            seed += 7919;
            (noise(seed, rows, columns) * size).unwrap()
        };
        let mut tensors = vec![];
        let mut add = |ours: &str, theirs: &str, tensor| tensors.push((ours.to_owned(), theirs.to_owned(), tensor));
        let around_one = |row: Tensor| (row.squeeze(0).unwrap() + 1.).unwrap();
        add("model.embed_tokens.weight", "token_embd.weight", values(tokens, WIDTH, 0.2));
        add("model.norm.weight", "output_norm.weight", around_one(values(1, WIDTH, 0.5)));
        if self.architecture == "llama" {
            add("lm_head.weight", "output.weight", values(tokens, WIDTH, 0.1));
        }
        for layer in 0..DEPTH {
            let mut add = |ours: &str, theirs: &str, kind: &str, tensor| {
                add(&format!("model.layers.{layer}.{ours}.{kind}"), &format!("blk.{layer}.{theirs}.{kind}"), tensor)
            };
            for (ours, theirs) in [("input_layernorm", "attn_norm"), ("post_attention_layernorm", "ffn_norm")] {
                add(ours, theirs, "weight", around_one(values(1, WIDTH, 0.5)));
            }
            for (part, rows) in [("q", queries), ("k", keys), ("v", keys)] {
                let (ours, theirs) = (format!("self_attn.{part}_proj"), format!("attn_{part}"));
                add(&ours, &theirs, "weight", values(rows, WIDTH, 0.13));
                if self.architecture == "qwen2" {
                    add(&ours, &theirs, "bias", values(1, rows, 0.7).squeeze(0).unwrap());
                }
                if self.architecture == "qwen3" && part != "v" {
                    let weights = around_one(values(1, self.head_width, 0.9));
                    add(&format!("self_attn.{part}_norm"), &format!("attn_{part}_norm"), "weight", weights);
                }
            }
            add("self_attn.o_proj", "attn_output", "weight", values(WIDTH, queries, 0.1));
            for part in ["gate", "up", "down"] {
                add(&format!("mlp.{part}_proj"), &format!("ffn_{part}"), "weight", values(WIDTH, WIDTH, 0.08));
            }
        }
        tensors
    }

    fn spelt(self, text: &str) -> String {
        text.replace(' ', if self.splitting.is_some() { "Ġ" } else { "▁" })
    }

    fn tokens(self) -> Vec<String> {
        let mut tokens = vec!["<s>".to_owned(), "</s>".to_owned()];
        let mut stand_ins = 'Ā'..;
        tokens.extend((0..=u8::MAX).map(|byte| match (self.splitting, byte) {
            (Some(_), b'!'..=b'~' | 0xa1..=0xac | 0xae..) | (None, b'!'..=b'~') => char::from(byte).to_string(),
            (Some(_), _) => stand_ins.next().unwrap().to_string(),
            (None, b' ') => self.spelt(" "),
            (None, _) => format!("<0x{byte:02X}>"),
        }));
        tokens.extend(WORDS.map(|word| self.spelt(word)));
        tokens
    }

    fn merges(self) -> [String; WORDS.len()] {
        WORDS.map(|word| format!("{} {}", self.spelt(&word[..word.len() - 1]), &word[word.len() - 1..]))
    }

    /// `changes` add to the header or replace what it has.
    pub fn write_gguf(self, path: &Path, changes: &[(&str, Value)]) {
        let (text, whole) = (|text: &str| Value::String(text.into()), |number: usize| Value::U32(number as u32));
        let settings = [
            ("block_count", whole(DEPTH)),
            ("context_length", whole(512)),
            ("embedding_length", whole(WIDTH)),
            ("feed_forward_length", whole(WIDTH)),
            ("attention.head_count", whole(HEADS)),
            ("attention.head_count_kv", whole(KEY_HEADS)),
            ("attention.key_length", whole(self.head_width)),
            ("attention.value_length", whole(self.head_width)),
            ("attention.layer_norm_rms_epsilon", Value::F32(1e-5)),
            ("rope.freq_base", Value::F32(THETA)),
        ];
        let tokens = self.tokens();
        let kind = |token: &String| match token.as_str() {
            "<s>" | "</s>" => 3,
            byte if byte.starts_with("<0x") => 6,
            _ => 1,
        };
        let mut tokenizer = vec![
            ("tokens", Value::Array(tokens.iter().map(|token| text(token)).collect())),
            ("token_type", Value::Array(tokens.iter().map(kind).map(Value::I32).collect())),
            ("bos_token_id", whole(0)),
            ("eos_token_id", whole(1)),
        ];
        tokenizer.extend(match self.splitting {
            Some(splitting) => [
                ("model", text("gpt2")),
                ("pre", text(splitting)),
                ("merges", Value::Array(self.merges().map(Value::String).into())),
            ],
            None => [
                ("model", text("llama")),
                ("add_space_prefix", Value::Bool(false)),
                ("scores", Value::Array((0..tokens.len()).map(|id| Value::F32(-(id as f32))).collect())),
            ],
        });
        let mut header = HashMap::from([("general.architecture".to_owned(), text(self.architecture))]);
        header.extend(settings.map(|(key, value)| (format!("{}.{key}", self.architecture), value)));
        header.extend(tokenizer.into_iter().map(|(key, value)| (format!("tokenizer.ggml.{key}"), value)));
        header.extend(changes.iter().map(|(key, value)| (key.to_string(), value.clone())));

        let mut tensors: Vec<_> = self.tensors().into_iter().map(|(_, name, tensor)| (name, tensor)).collect();
        if self.is_llama_3() {
            let stretch = |pair: usize| match TAU * THETA.powf(2. * pair as f32 / self.head_width as f32) {
                wavelength if wavelength < TRAINED_CONTEXT / 4. => 1.,
                wavelength if wavelength > TRAINED_CONTEXT => STRETCH,
                wavelength => {
                    let smooth = (TRAINED_CONTEXT / wavelength - 1.) / 3.;
                    1. / ((1. - smooth) / STRETCH + smooth)
                }
            };
            let stretches = Tensor::from_iter((0..self.head_width / 2).map(stretch), &Device::Cpu).unwrap();
            tensors.push(("rope_freqs.weight".into(), stretches));
        }
        let stored = |(name, mut tensor): (String, Tensor)| {
            if self.architecture == "llama" && (name.ends_with("attn_q.weight") || name.ends_with("attn_k.weight")) {
                let halves = tensor.reshape(((), 2, self.head_width / 2, WIDTH)).unwrap();
                tensor = halves.transpose(1, 2).unwrap().reshape(tensor.shape()).unwrap();
            }
            let encoding = if tensor.rank() == 1 { GgmlDType::F32 } else { self.encoding };
            (name, QTensor::quantize(&tensor, encoding).unwrap())
        };
        let tensors: Vec<_> = tensors.into_iter().map(stored).collect();
        let header: Vec<_> = header.iter().map(|(key, value)| (key.as_str(), value)).collect();
        let tensors: Vec<_> = tensors.iter().map(|(name, tensor)| (name.as_str(), tensor)).collect();
        gguf_file::write(&mut File::create(path).unwrap(), &header, &tensors).unwrap();
    }

    pub fn write_folder(self, folder: &Path) {
        let tensors: HashMap<_, _> = self.tensors().into_iter().map(|(name, _, tensor)| (name, tensor)).collect();
        candle_core::safetensors::save(&tensors, folder.join("model.safetensors")).unwrap();
        let scaling = json!({
            "rope_type": "llama3", "factor": STRETCH, "original_max_position_embeddings": TRAINED_CONTEXT,
            "low_freq_factor": 1, "high_freq_factor": 4,
        });
        let config = json!({
            "model_type": self.architecture, "hidden_size": WIDTH, "num_hidden_layers": DEPTH,
            "num_attention_heads": HEADS, "num_key_value_heads": KEY_HEADS, "head_dim": self.head_width,
            "rms_norm_eps": 1e-5, "rope_theta": THETA, "rope_scaling": self.is_llama_3().then_some(scaling),
            "eos_token_id": [1, 0],
        });
        fs::write(folder.join("config.json"), config.to_string()).unwrap();
        self.write_tokenizer(folder);
    }

    /// A byte-level `tokenizer.json` that keeps numbers whole.
    pub fn write_tokenizer(self, folder: &Path) {
        let bytes = json!({ "type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true });
        let vocabulary: HashMap<String, usize> = self.tokens().into_iter().zip(0..).collect();
        let template =
            json!([{ "SpecialToken": { "id": "<s>", "type_id": 0 } }, { "Sequence": { "id": "A", "type_id": 0 } }]);
        let opening = json!({
            "type": "TemplateProcessing", "single": template, "pair": template,
            "special_tokens": { "<s>": { "id": "<s>", "ids": [0], "tokens": ["<s>"] } },
        });
        let tokenizer = json!({
            "added_tokens": [], "pre_tokenizer": bytes, "decoder": bytes,
            "post_processor": self.is_llama_3().then_some(opening),
            "model": { "type": "BPE", "vocab": vocabulary, "merges": self.merges() },
        });
        fs::write(folder.join("tokenizer.json"), tokenizer.to_string()).unwrap();
    }
}
