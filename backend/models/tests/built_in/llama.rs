//! The language model against a reference: transformers' greedy output in f32.

use collex_inference::{ComputePool, InferenceError, Llama, ModelStore, Priority, Progress};
use collex_models::DEFAULT_BUILT_IN_MODEL;

/// What SmolLM2-1.7B-Instruct writes after the prompt below, with each token's probability.
#[rustfmt::skip]
const REFERENCE: [(&str, f32); 16] = [
    (" a", 0.332), (" tiny", 0.148), (" shell", 0.317), (".", 0.708), ("\n", 0.771), ("The", 0.563), (" curator", 0.92),
    (" opened", 0.881), (" drawer", 0.993), (" ", 0.999), ("1", 0.634), ("2", 0.378), (" and", 0.994), (" found", 0.993),
    (" a", 0.826), (" tiny", 0.941),
];

#[tokio::test]
#[ignore = "runs the built-in model"]
async fn it_writes_what_transformers_writes() {
    let store = ModelStore::new(ModelStore::default_folder());
    let files = store.fetch(DEFAULT_BUILT_IN_MODEL, Llama::FILES, &Progress::new("")).await.unwrap();
    let (llama, mut turn) = (Llama::load(&files).unwrap(), ComputePool::shared().turn(Priority::Chat));
    let kinds = ["red", "green", "broken", "tiny", "ancient"];
    let things = kinds.iter().flat_map(|kind| ["shells", "coins", "beads", "keys"].map(|it| format!("{kind} {it}")));
    let drawers: String = (1..).zip(things).map(|(number, it)| format!("Drawer {number} holds {it}.\n")).collect();
    let prefix = llama.prefix(&drawers, &mut turn).unwrap();

    let (prompt, anything) = ("The curator opened drawer 11 and found", "start: /(?s:.){80}/");
    let written = llama.complete(&prefix, prompt, anything, &mut turn).unwrap();

    let tokens: Vec<_> = written.tokens.iter().map(|(bytes, chance)| (&written.text[bytes.clone()], *chance)).collect();
    println!("{tokens:.3?}");
    assert!(tokens.len() >= REFERENCE.len());
    let mut total_error = 0.;
    for ((text, chance), (expected, reference)) in tokens.into_iter().zip(REFERENCE) {
        let error = (chance - reference).abs();
        // Rounding can move one token this far, with the narrow weights of a processor without VNNI.
        assert!(text == expected && error < 0.15, "{text:?} {chance}, not {expected:?} {reference}");
        total_error += error;
    }
    assert!(total_error / (REFERENCE.len() as f32) < 0.03, "{total_error}");
    assert!(llama.count("<|im_end|>").unwrap() > 1, "a special token stays text");
    let endless = llama.complete(&prefix, &" and".repeat(500), anything, &mut turn);
    assert!(matches!(endless, Err(InferenceError::Compute(_))));
}
