//! From a text to the fixed number of tokens that SigLIP reads.
//!
//! The model has no attention mask and pools the last position, so wrong padding would silently change every vector.

use std::fs;

use serde::Deserialize;
use tokenizers::{OffsetReferential, OffsetType, PreTokenizer, Tokenizer};

use super::bpe::Merges;
use crate::{InferenceError, ModelFiles, Result};

/// More characters than 63 tokens can cover; the rest is not looked at.
const MAX_CHARACTERS: usize = 2048;

pub struct TextTokenizer {
    /// With `merges`, this knows only its added tokens, and just normalises and splits.
    tokenizer: Tokenizer,
    merges: Option<Merges>,
    end: u32,
    padding: u32,
    length: usize,
    drops_punctuation: bool,
}

#[derive(Deserialize)]
struct Settings {
    eos_token: TokenName,
    pad_token: TokenName,
    #[serde(default)]
    tokenizer_class: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum TokenName {
    Plain(String),
    Detailed { content: String },
}

impl TextTokenizer {
    pub fn load(files: &ModelFiles, length: usize) -> Result<Self> {
        let path = files.path("tokenizer.json");
        let (json, merges) = match Merges::cached(&path, &files.derived_folder(&["tokenizer.json"])?)? {
            Some((json, merges)) => (json, Some(merges)),
            None => (fs::read(&path).map_err(InferenceError::at(&path))?, None),
        };
        let mut tokenizer = Tokenizer::from_bytes(json).map_err(InferenceError::at(&path))?;
        tokenizer.with_padding(None);
        // A visitor who types "<eos>" means those five characters.
        tokenizer.set_encode_special_tokens(true);

        let settings: Settings = files.json("tokenizer_config.json")?;
        let id = |(TokenName::Plain(name) | TokenName::Detailed { content: name })| {
            tokenizer.token_to_id(&name).ok_or_else(|| InferenceError::at(&path)(format!("it has no token {name}")))
        };
        // The first SigLIP never saw ASCII punctuation, but its `tokenizer.json` lets `/`, `<` and `>` through.
        let drops_punctuation = settings.tokenizer_class.starts_with("SiglipTokenizer");
        Ok(Self {
            drops_punctuation,
            end: id(settings.eos_token)?,
            padding: id(settings.pad_token)?,
            tokenizer,
            merges,
            length,
        })
    }

    /// Lower-cased as in training, cut short if need be, closed and padded.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let mut text = text.chars().take(MAX_CHARACTERS).collect::<String>().to_lowercase();
        text.retain(|character| !(self.drops_punctuation && character.is_ascii_punctuation()));
        let mut ids = self.ids(&text).map_err(|error| InferenceError::Compute(error.to_string()))?;
        ids.truncate(self.length.saturating_sub(1));
        ids.push(self.end);
        ids.resize(self.length, self.padding);
        Ok(ids)
    }

    fn ids(&self, text: &str) -> tokenizers::Result<Vec<u32>> {
        let Some(merges) = &self.merges else {
            return Ok(self.tokenizer.encode_fast(text, false)?.get_ids().to_vec());
        };
        let mut pieces =
            self.tokenizer.get_added_vocabulary().extract_and_normalize(self.tokenizer.get_normalizer(), text);
        if let Some(splitter) = self.tokenizer.get_pre_tokenizer() {
            splitter.pre_tokenize(&mut pieces)?;
        }
        let pieces = pieces.get_splits(OffsetReferential::Normalized, OffsetType::None);
        let ids = pieces.into_iter().flat_map(|(piece, _, added)| match added {
            Some(tokens) => tokens.iter().map(|token| token.id).collect(),
            None => merges.encode(piece),
        });
        Ok(ids.collect())
    }
}
