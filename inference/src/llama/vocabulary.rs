//! Between text and tokens, for the model and for the grammar engine alike.

use std::{fmt::Display, sync::Arc};

use llguidance::{
    Matcher, ParserFactory,
    api::TopLevelGrammar,
    toktrie::{InferenceCapabilities, TokEnv, TokRxInfo, TokTrie, TokenizerEnv},
};
use serde_json::Value;
use tokenizers::Tokenizer;

use crate::{InferenceError, Result};

pub(crate) struct Vocabulary {
    tokens: Arc<Tokens>,
    grammars: ParserFactory,
}

/// The token that ends the model's writing.
pub(crate) enum End {
    Token(u32),
    Spelt(&'static str),
}

struct Tokens {
    tokenizer: Tokenizer,
    trie: TokTrie,
}

impl Vocabulary {
    /// From the content of a `tokenizer.json`, for a model of `size` tokens.
    pub fn new(mut json: Value, size: usize, end: End) -> Result<Self> {
        without_leading_space(&mut json);
        let mut tokenizer = Tokenizer::from_bytes(json.to_string()).map_err(unusable)?;
        // Otherwise a message could end its own turn by spelling the token that does.
        tokenizer.set_encode_special_tokens(true);
        let mut bytes = llguidance::token_bytes_from_tokenizer_json(&json).map_err(unusable)?;
        let end_token = match end {
            End::Token(token) => token,
            End::Spelt(name) => special(&tokenizer, name)?,
        };
        if bytes.len() > size || end_token as usize >= size {
            return Err(InferenceError::Unsupported("the tokenizer has tokens that the model lacks".into()));
        }
        bytes.resize(size, vec![]);
        let tokens =
            Arc::new(Tokens { tokenizer, trie: TokTrie::from(&TokRxInfo::new(size as u32, end_token), &bytes) });
        let mut grammars =
            ParserFactory::new(&(tokens.clone() as TokEnv), InferenceCapabilities::default(), &[]).map_err(unusable)?;
        grammars.quiet();
        Ok(Self { tokens, grammars })
    }

    /// The special token that is spelt so.
    pub fn special(&self, name: &str) -> Result<u32> {
        special(&self.tokens.tokenizer, name)
    }

    pub fn end_token(&self) -> u32 {
        self.tokens.trie.eos_token()
    }

    /// What the tokenizer would put before a text.
    pub fn opening(&self) -> Result<Vec<u32>> {
        let encoding = self.tokens.tokenizer.encode_fast("a", true).map_err(unreadable)?;
        let marked = encoding.get_ids().iter().zip(encoding.get_special_tokens_mask());
        Ok(marked.take_while(|(_, added)| **added == 1).map(|(token, _)| *token).collect())
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.tokens.tokenizer.encode_fast(text, false).map_err(unreadable)?.get_ids().to_vec())
    }

    pub fn clip<'a>(&self, text: &'a str, tokens: usize) -> Result<&'a str> {
        let encoding = self.tokens.tokenizer.encode(text, false).map_err(unreadable)?;
        Ok(encoding.get_offsets().get(tokens).map_or(text, |(start, _)| &text[..text.floor_char_boundary(*start)]))
    }

    /// None for a special token.
    pub fn bytes(&self, token: u32) -> Vec<u8> {
        self.tokens.trie.decode_ext(&[token], false)
    }

    /// A faulty grammar gives a matcher that has stopped with an error.
    pub fn matcher(&self, grammar: TopLevelGrammar) -> Matcher {
        Matcher::new(self.grammars.create_parser(grammar))
    }
}

/// SentencePiece puts a space before each text, but ours are pieces of a longer one, and a grammar's are exact.
fn without_leading_space(json: &mut Value) {
    if let Some(steps) = json.pointer_mut("/normalizer/normalizers").and_then(Value::as_array_mut) {
        steps.retain(|step| step["type"] != "Prepend");
    }
    if let Some(scheme) = json.pointer_mut("/pre_tokenizer/prepend_scheme") {
        *scheme = "never".into();
    }
}

fn special(tokenizer: &Tokenizer, name: &str) -> Result<u32> {
    tokenizer.token_to_id(name).ok_or_else(|| unusable(format!("it has no token {name}")))
}

pub(super) fn unusable(why: impl Display) -> InferenceError {
    InferenceError::Unsupported(format!("its tokenizer cannot be used: {why}"))
}

fn unreadable(error: tokenizers::Error) -> InferenceError {
    InferenceError::Compute(error.to_string())
}

impl TokenizerEnv for Tokens {
    fn tok_trie(&self) -> &TokTrie {
        &self.trie
    }

    fn tokenize_bytes(&self, bytes: &[u8]) -> Vec<u32> {
        self.trie.tokenize_with_greedy_fallback(bytes, |text| match self.tokenizer.encode_fast(text, false) {
            Ok(encoding) => encoding.get_ids().to_vec(),
            Err(_) => self.trie.greedy_tokenize(text.as_bytes()),
        })
    }
}
