//! Each family of language model, as a GGUF file and as a folder, against what llama.cpp makes of the same file.

use std::{fs, path::Path};

use candle_core::quantized::{GgmlDType, gguf_file::Value};
use collex_inference::{ComputePool, Llama, ModelStore, Priority, Progress, Result};
use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::tempdir;

use crate::tiny::Tiny;

const LLAMA_2: Tiny = Tiny { architecture: "llama", head_width: 64, encoding: GgmlDType::Q4K, splitting: None };
const LLAMA_3: Tiny = Tiny { head_width: 128, encoding: GgmlDType::F16, splitting: Some("llama-bpe"), ..LLAMA_2 };
const SMOL: Tiny = Tiny { head_width: 96, encoding: GgmlDType::Q8_0, splitting: Some("smollm"), ..LLAMA_2 };
const QWEN_2: Tiny = Tiny { architecture: "qwen2", encoding: GgmlDType::Q6K, splitting: Some("qwen2"), ..LLAMA_2 };
const QWEN_3: Tiny = Tiny { architecture: "qwen3", head_width: 128, encoding: GgmlDType::BF16, ..QWEN_2 };

/// Longer than a tile of the attention cache.
const PREFIX: &str =
    "Drawer 7 holds shells from the coast, drawer 8 holds coins, and the last one holds keys of brass.";
const PROMPTS: [&str; 6] = ["Q", "Open it", "What is in drawer 8?", "Größe", "Show me brass", "z z z"];

/// After the prefix and each prompt, the logit of "a" less that of "b", from llama-server's `n_probs`.
const REFERENCE: [(Tiny, [f32; 6]); 5] = [
    (LLAMA_2, [0.13, 0.35, 0.57, 0.58, -0.21, -0.21]),
    (LLAMA_3, [-1.38, -1.09, -1.14, 0.0, -1.15, -0.94]),
    (SMOL, [-1.28, -1.32, -0.96, -1.91, -1.58, -1.88]),
    (QWEN_2, [0.16, -0.21, 0.95, -3.57, -0.71, -1.7]),
    (QWEN_3, [-2.05, -2.58, -2.5, 1.33, -1.56, -2.04]),
];

fn load(model: &Path) -> Result<Llama> {
    let store = ModelStore::new(model.with_extension("store"));
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    Llama::load(&runtime.block_on(store.fetch(model.to_str().unwrap(), Llama::FILES, &Progress::new("test")))?)
}

fn assert_leans(llama: &Llama, reference: [f32; 6]) {
    let turn = &mut ComputePool::shared().turn(Priority::Chat);
    let prefix = llama.prefix(PREFIX, turn).unwrap();
    let leanings = PROMPTS.map(|prompt| {
        let written = llama.complete(&prefix, prompt, "start: /[ab]/", turn).unwrap();
        let chance = written.probability(0..1);
        (chance / (1. - chance)).ln() * if written.text == "a" { 1. } else { -1. }
    });
    let close = leanings.iter().zip(reference).all(|(found, expected)| (found - expected).abs() < 0.25);
    assert!(close, "{leanings:.2?}, not {reference:?}");
}

#[test]
fn a_gguf_file_gives_what_llama_cpp_gives() {
    for (tiny, reference) in REFERENCE {
        let folder = tempdir().unwrap();
        let file = folder.path().join("model.gguf");
        tiny.write_gguf(&file, &[]);
        assert_leans(&load(&file).unwrap(), reference);
    }
}

#[test]
fn a_folder_gives_the_same() {
    for (tiny, reference) in [REFERENCE[1], REFERENCE[4]] {
        let root = tempdir().unwrap();
        let folder = root.path().join("model");
        fs::create_dir(&folder).unwrap();
        tiny.write_folder(&folder);
        assert_leans(&load(&folder).unwrap(), reference);
    }
}

#[test]
fn each_tokenizer_splits_its_own_way_and_a_special_token_stays_text() {
    for (tiny, of_a_number) in [(LLAMA_2, 1), (LLAMA_3, 2), (SMOL, 4), (QWEN_2, 4)] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("model.GGUF");
        tiny.write_gguf(&file, &[]);
        let llama = load(&file).unwrap();
        assert_eq!(
            ["1234", " the", "the", "é", "</s>"].map(|text| llama.count(text).unwrap()),
            [of_a_number, 1, 3, 2, 4]
        );

        let turn = &mut ComputePool::shared().turn(Priority::Chat);
        let prefix = llama.prefix(PREFIX, turn).unwrap();
        assert_eq!(llama.complete(&prefix, "Q", "start: \"x the 1234 é\"", turn).unwrap().text, "x the 1234 é");
    }
}

#[test]
fn a_tokenizer_beside_the_file_counts_only_if_it_is_that_models() {
    for (tiny, of_a_number) in [(SMOL, 1), (Tiny { splitting: None, ..SMOL }, 4)] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("model.gguf");
        SMOL.write_gguf(&file, &[]);
        tiny.write_tokenizer(folder.path());
        assert_eq!(load(&file).unwrap().count("1234").unwrap(), of_a_number);
    }
}

#[test]
fn what_cannot_be_run_is_refused_by_name() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("model.gguf");
    let refusal = || load(&file).err().expect("it is refused").to_string();
    assert!(refusal().contains("no such file"));

    let text = |text: &str| Value::String(text.into());
    for (key, value, expected) in [
        ("general.architecture", text("gemma3"), "its architecture is \"gemma3\""),
        ("llama.expert_count", Value::U32(8), "with experts"),
        ("llama.rope.scaling.type", text("yarn"), "yarn"),
        ("llama.attention.head_count_kv", Value::U32(0), "impossible sizes"),
        ("llama.attention.head_count_kv", Value::U32(4), "does not have the size"),
        ("split.count", Value::U16(2), "llama-gguf-split"),
        ("tokenizer.ggml.model", text("t5"), "tokenizer.json beside"),
    ] {
        SMOL.write_gguf(&file, &[(key, value)]);
        assert!(refusal().contains(expected), "{key}: {}", refusal());
    }
    let whole = fs::read(&file).unwrap();
    for length in [0, 100, whole.len() / 2] {
        fs::write(&file, &whole[..length]).unwrap();
        assert!(refusal().contains("not a complete GGUF file"), "{length}: {}", refusal());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn wrong_sizes_in_a_header_are_refused_or_run_but_never_panic(
        key in prop::sample::select(&[
            "llama.block_count", "llama.embedding_length", "llama.attention.head_count", "llama.attention.key_length",
            "tokenizer.ggml.bos_token_id", "tokenizer.ggml.eos_token_id",
        ][..]),
        value in prop::sample::select(&[0, 1, 3, 128, u32::MAX][..]),
    ) {
        let folder = tempdir().unwrap();
        let file = folder.path().join("model.gguf");
        LLAMA_3.write_gguf(&file, &[(key, Value::U32(value))]);
        let turn = &mut ComputePool::shared().turn(Priority::Chat);
        let written = load(&file).and_then(|llama| llama.complete(&llama.prefix("Q", turn)?, "Q", "start: /[ab]/", turn));
        prop_assert!(written.is_err() || ["a", "b"].contains(&written.unwrap().text.as_str()));
    }
}
