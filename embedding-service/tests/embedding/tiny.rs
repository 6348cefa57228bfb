//! A SigLIP checkpoint of random weights. Like so400m's, its sizes are multiples of nothing convenient.

use std::{fs, path::PathBuf};

use collex_embedding::{Embedder, ModelStore, Precision};
use serde_json::{Map, json};
use tempfile::{TempDir, tempdir};

const WIDTH: usize = 54;
const MLP: usize = 100;
const PATCH: usize = 14;
const LETTERS: &str = " abcdefghijklmnopqrstuvwxyz";

pub struct TinyModel(TempDir);

impl TinyModel {
    pub fn new(seed: u64) -> Self {
        let model = Self(tempdir().unwrap());
        model.write(seed);
        model
    }

    pub fn folder(&self) -> PathBuf {
        self.0.path().join("tiny")
    }

    pub fn store(&self) -> PathBuf {
        self.0.path().join("store")
    }

    pub fn embedder(&self, precision: Precision) -> Embedder {
        Embedder::local(self.folder().to_str().unwrap(), precision, ModelStore::new(self.store()))
    }

    pub fn write(&self, seed: u64) {
        let tower = json!({ "num_hidden_layers": 2, "num_attention_heads": 3, "image_size": 7 * PATCH + 6, "patch_size": PATCH });
        let tokens = ["<pad>".into(), "<eos>".into()].into_iter().chain(LETTERS.chars().map(String::from));
        let vocabulary: Map<_, _> = tokens.zip(0..).map(|(token, id)| (token, id.into())).collect();
        let files = [
            ("config.json", json!({ "model_type": "siglip", "text_config": tower, "vision_config": tower })),
            ("preprocessor_config.json", json!({})),
            ("tokenizer_config.json", json!({ "eos_token": "<eos>", "pad_token": { "content": "<pad>" } })),
            (
                "tokenizer.json",
                json!({ "version": "1.0", "model": { "type": "BPE", "vocab": vocabulary, "merges": [] } }),
            ),
        ];
        fs::create_dir_all(self.folder()).unwrap();
        for (name, content) in files {
            fs::write(self.folder().join(name), content.to_string()).unwrap();
        }
        fs::write(self.folder().join("model.safetensors"), safetensors(seed)).unwrap();
    }
}

fn shapes() -> Vec<(String, Vec<usize>)> {
    let mut layers = vec![
        ("vision_model.embeddings.patch_embedding.".to_owned(), vec![WIDTH, 3, PATCH, PATCH]),
        ("vision_model.post_layernorm.".into(), vec![WIDTH]),
        ("vision_model.head.attention.in_proj_".into(), vec![3 * WIDTH, WIDTH]),
        ("vision_model.head.attention.out_proj.".into(), vec![WIDTH, WIDTH]),
        ("vision_model.head.layernorm.".into(), vec![WIDTH]),
        ("text_model.final_layer_norm.".into(), vec![WIDTH]),
        ("text_model.head.".into(), vec![WIDTH, WIDTH]),
    ];
    let blocks = ["text", "vision"].map(|tower| [0, 1].map(|at| format!("{tower}_model.encoder.layers.{at}"))).concat();
    for block in &blocks {
        layers
            .extend(["q", "k", "v", "out"].map(|part| (format!("{block}.self_attn.{part}_proj."), vec![WIDTH, WIDTH])));
        layers.extend([1, 2].map(|at| (format!("{block}.layer_norm{at}."), vec![WIDTH])));
    }
    for block in blocks.iter().map(String::as_str).chain(["vision_model.head"]) {
        layers
            .extend([(format!("{block}.mlp.fc1."), vec![MLP, WIDTH]), (format!("{block}.mlp.fc2."), vec![WIDTH, MLP])]);
    }
    let mut tensors = vec![
        ("text_model.embeddings.token_embedding.weight".into(), vec![LETTERS.len() + 2, WIDTH]),
        ("text_model.embeddings.position_embedding.weight".into(), vec![20, WIDTH]),
        ("vision_model.embeddings.position_embedding.weight".into(), vec![7 * 7, WIDTH]),
        ("vision_model.head.probe".into(), vec![1, 1, WIDTH]),
    ];
    for (layer, shape) in layers {
        tensors.extend([(format!("{layer}bias"), vec![shape[0]]), (format!("{layer}weight"), shape)]);
    }
    tensors
}

fn safetensors(mut seed: u64) -> Vec<u8> {
    let (mut header, mut data) = (Map::new(), vec![]);
    for (name, shape) in shapes() {
        let (start, size) = (
            data.len(),
            if name.ends_with("bias") {
                0.01
            } else if shape.len() == 1 {
                2.
            } else {
                0.2
            },
        );
        for _ in 0..shape.iter().product() {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            data.extend((((seed >> 40) as f32 / (1 << 23) as f32 - 1.) * size).to_le_bytes());
        }
        header.insert(name, json!({ "dtype": "F32", "shape": shape, "data_offsets": [start, data.len()] }));
    }
    let header = serde_json::to_vec(&header).unwrap();
    [&(header.len() as u64).to_le_bytes()[..], &header, &data].concat()
}
