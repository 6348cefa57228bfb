//! A GGUF file's tokenizer, in the form of a `tokenizer.json`.

use std::collections::HashMap;

use candle_core::quantized::{gguf_file, tokenizer::TokenizerFromGguf};
use serde_json::{Value, json};
use tokenizers::Tokenizer;

use super::Header;
use crate::{ModelFiles, Result, llama::vocabulary::unusable};

pub(super) const FILE: &str = "tokenizer.json";
const KIND: &str = "tokenizer.ggml.model";
/// Names the rule by which text is cut into words.
const SPLITTING: &str = "tokenizer.ggml.pre";
const TOKENS: &str = "tokenizer.ggml.tokens";
/// llama.cpp's kinds of token: unknown, control, user-defined and unused.
const SPECIAL_KINDS: std::ops::RangeInclusive<i32> = 2..=5;

/// A file says more than a header can, but in a folder of several models it may be another's.
pub(super) fn beside(files: &ModelFiles, header: &Header) -> Option<Value> {
    let (tokenizer, tokens) = (files.json::<Value>(FILE).ok()?, header.list(TOKENS));
    let agrees = |(token, id): (&String, &Value)| {
        id.as_u64().and_then(|id| tokens.get(id as usize)?.to_string().ok()) == Some(token)
    };
    let vocabulary = tokenizer["model"]["vocab"].as_object()?;
    // Converters respell a few added tokens.
    let same = vocabulary.iter().filter(|entry| agrees(*entry)).count() * 100 >= vocabulary.len() * 99;
    (same || tokens.is_empty()).then_some(tokenizer)
}

pub(super) fn within(header: &mut Header) -> Result<Value> {
    match header.text(KIND).unwrap_or_default() {
        "gpt2" => byte_level(header),
        "llama" => Ok(sentence_piece(header)),
        other => Err(unusable(format!("it is of the kind \"{other}\"; put the model's {FILE} beside the file"))),
    }
}

/// The token that every text starts with. Older files leave it to the kind of tokenizer whether there is one.
pub(super) fn opening(header: &Header) -> Option<u32> {
    let usual = header.text(KIND) == Some("llama") || is_llama_3(header);
    let wanted = header.get("tokenizer.ggml.add_bos_token").and_then(|value| value.to_bool().ok()).unwrap_or(usual);
    header.whole("tokenizer.ggml.bos_token_id").filter(|_| wanted)?.try_into().ok()
}

fn is_llama_3(header: &Header) -> bool {
    matches!(header.text(SPLITTING), Some("llama3" | "llama-v3" | "llama-bpe" | "falcon3"))
}

/// candle's reading, mended: it knows Llama 3 by only one of its names, and puts a space before any other's texts.
fn byte_level(header: &mut Header) -> Result<Value> {
    if is_llama_3(header) {
        header.0.metadata.insert(SPLITTING.into(), gguf_file::Value::String("llama3".into()));
        header.0.metadata.insert("tokenizer.ggml.ignore_merges".into(), gguf_file::Value::Bool(true));
    }
    let mut tokenizer = serde_json::to_value(Tokenizer::from_gguf(&header.0).map_err(unusable)?).map_err(unusable)?;
    let words = json!({ "type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true });
    match header.text(SPLITTING).unwrap_or("gpt-2") {
        "smollm" | "starcoder" | "refact" => {
            let digits = json!({ "type": "Digits", "individual_digits": true });
            tokenizer["pre_tokenizer"] = json!({ "type": "Sequence", "pretokenizers": [digits, words] });
        }
        splitting if tokenizer["pre_tokenizer"]["type"] == "ByteLevel" => {
            if splitting != "gpt-2" {
                tracing::warn!(splitting, "words are split as GPT-2 does; put the model's {FILE} beside the GGUF file");
            }
            tokenizer["pre_tokenizer"] = words;
        }
        _ => {}
    }
    Ok(tokenizer)
}

/// SentencePiece joins whichever neighbours make the token with the best score, which is BPE with all such merges.
fn sentence_piece(header: &Header) -> Value {
    let tokens = header.list(TOKENS).iter().map(|token| token.to_string().map_or("", String::as_str));
    let (scores, kinds) = (header.list("tokenizer.ggml.scores"), header.list("tokenizer.ggml.token_type"));
    let ids: HashMap<&str, usize> = tokens.clone().zip(0..).collect();
    let (mut merges, mut special) = (vec![], vec![]);
    for (id, token) in tokens.enumerate() {
        if kinds.get(id).and_then(|kind| kind.to_i32().ok()).is_some_and(|kind| SPECIAL_KINDS.contains(&kind)) {
            special.push(json!({
                "id": id, "content": token, "special": true,
                "single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
            }));
            continue;
        }
        let score = scores.get(id).and_then(|score| score.to_f32().ok()).unwrap_or_default();
        let halves = token.char_indices().skip(1).map(|(at, _)| token.split_at(at));
        merges.extend(halves.filter(|(a, b)| ids.contains_key(a) && ids.contains_key(b)).map(|halves| (score, halves)));
    }
    merges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let merges: Vec<_> = merges.into_iter().map(|(_, halves)| halves).collect();
    let replace = |from: &str, to: &str| json!({ "type": "Replace", "pattern": { "String": from }, "content": to });
    json!({
        "added_tokens": special,
        "normalizer": replace(" ", "▁"),
        "model": { "type": "BPE", "byte_fallback": true, "vocab": ids, "merges": merges },
        "decoder": { "type": "Sequence", "decoders": [replace("▁", " "), { "type": "ByteFallback" }, { "type": "Fuse" }] },
    })
}
