//! Between text and tokens, for the model and for the grammar engine alike.

use std::{fs, sync::Arc};

use llguidance::{
    Matcher, ParserFactory,
    api::TopLevelGrammar,
    toktrie::{InferenceCapabilities, TokEnv, TokRxInfo, TokTrie, TokenizerEnv},
};
use tokenizers::Tokenizer;

use crate::{InferenceError, ModelFiles, Result};

pub(super) struct Vocabulary {
    tokens: Arc<Tokens>,
    grammars: ParserFactory,
}

struct Tokens {
    tokenizer: Tokenizer,
    trie: TokTrie,
}

impl Vocabulary {
    pub fn load(files: &ModelFiles, size: usize, end_token: u32) -> Result<Self> {
        let path = files.path("tokenizer.json");
        let json = fs::read(&path).map_err(InferenceError::at(&path))?;
        let mut tokenizer = Tokenizer::from_bytes(&json).map_err(InferenceError::at(&path))?;
        // Otherwise a message could end its own turn by spelling the token that does.
        tokenizer.set_encode_special_tokens(true);
        let json = serde_json::from_slice(&json).map_err(InferenceError::at(&path))?;
        let mut bytes = llguidance::token_bytes_from_tokenizer_json(&json).map_err(InferenceError::at(&path))?;
        if bytes.len() > size || end_token as usize >= size {
            return Err(InferenceError::Unsupported("the tokenizer has tokens that the model lacks".into()));
        }
        bytes.resize(size, vec![]);
        let tokens =
            Arc::new(Tokens { tokenizer, trie: TokTrie::from(&TokRxInfo::new(size as u32, end_token), &bytes) });
        let mut grammars = ParserFactory::new(&(tokens.clone() as TokEnv), InferenceCapabilities::default(), &[])
            .map_err(InferenceError::at(&path))?;
        grammars.quiet();
        Ok(Self { tokens, grammars })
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
    pub fn matcher(&self, lark: &str) -> Matcher {
        Matcher::new(self.grammars.create_parser(TopLevelGrammar::from_lark(lark.into())))
    }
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
