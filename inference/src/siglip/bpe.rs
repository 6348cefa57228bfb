//! SigLIP 2's byte-pair merges as a table that is searched where it lies on disk.
//!
//! Building the usual tokenizer from its 34 MB of JSON takes about a second and hundreds of megabytes, at every start.
//! So the vocabulary and merges are turned once into sorted numbers, and the library is left the rest of the file.

use std::{
    collections::HashMap,
    fs::{self, File},
    path::Path,
};

use memmap2::Mmap;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{InferenceError, Result, store::write_atomically};

/// Left, right, rank, result; sorted. A left side that is no token marks the entries for characters and bytes.
type Entry = [u32; 4];
const CHARACTER: u32 = u32::MAX;
const BYTE: u32 = u32::MAX - 1;

pub(super) struct Merges(Mmap);

impl Merges {
    /// The tokenizer's JSON without its vocabulary, and the table that stands in for it.
    /// `None` if the tokenizer is of another kind or `folder` cannot be written.
    pub fn cached(tokenizer: &Path, folder: &Path) -> Result<Option<(Vec<u8>, Self)>> {
        let (rest_path, table_path) = (folder.join("tokenizer.v1.json"), folder.join("merges.v1"));
        let saved = || {
            // SAFETY: the file is only ever replaced by a rename, never changed in place.
            let table = unsafe { Mmap::map(&File::open(&table_path).ok()?) }.ok()?;
            let whole = bytemuck::try_cast_slice::<u8, Entry>(&table).is_ok_and(|entries| !entries.is_empty());
            whole.then_some((fs::read(&rest_path).ok()?, Self(table)))
        };
        if let Some(saved) = saved() {
            return Ok(Some(saved));
        }
        let Some((rest, table)) = split(&fs::read(tokenizer).map_err(InferenceError::at(tokenizer))?) else {
            return Ok(None);
        };
        let written = write_atomically(&rest_path, rest.to_string().as_bytes())
            .and_then(|()| write_atomically(&table_path, bytemuck::cast_slice(&table)));
        Ok(written.ok().and_then(|()| saved()))
    }

    /// Starts from characters, or the bytes of unknown ones, and merges the best-ranked, leftmost pair until none is left.
    pub fn encode(&self, piece: &str) -> Vec<u32> {
        let mut ids = vec![];
        for character in piece.chars() {
            match self.find(CHARACTER, character.into()) {
                Some((_, id)) => ids.push(id),
                None => {
                    ids.extend(character.to_string().bytes().filter_map(|byte| Some(self.find(BYTE, byte.into())?.1)))
                }
            }
        }
        let mut pairs: Vec<_> = ids.windows(2).map(|pair| self.find(pair[0], pair[1])).collect();
        while let Some((_, at, id)) =
            pairs.iter().enumerate().filter_map(|(at, pair)| pair.map(|(rank, id)| (rank, at, id))).min()
        {
            ids.splice(at..at + 2, [id]);
            pairs.remove(at);
            for neighbour in at.saturating_sub(1)..pairs.len().min(at + 1) {
                pairs[neighbour] = self.find(ids[neighbour], ids[neighbour + 1]);
            }
        }
        ids
    }

    fn find(&self, left: u32, right: u32) -> Option<(u32, u32)> {
        let entries: &[Entry] = bytemuck::cast_slice(&self.0);
        let at = entries.binary_search_by_key(&(left, right), |entry| (entry[0], entry[1])).ok()?;
        Some((entries[at][2], entries[at][3]))
    }
}

#[derive(Deserialize)]
struct TokenizerFile {
    model: Model,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
struct Model {
    vocab: HashMap<String, u32>,
    merges: Vec<(String, String)>,
    byte_fallback: bool,
    #[serde(default)]
    ignore_merges: bool,
    dropout: Option<f32>,
    continuing_subword_prefix: Option<String>,
    end_of_word_suffix: Option<String>,
}

/// `None` for anything but plain byte-pair encoding in which every character can be spelt.
fn split(json: &[u8]) -> Option<(Value, Vec<Entry>)> {
    let TokenizerFile { model, mut rest } = serde_json::from_slice(json).ok()?;
    let affixed = model.continuing_subword_prefix.is_some() || model.end_of_word_suffix.is_some();
    if !model.byte_fallback || model.ignore_merges || model.dropout.is_some() || affixed {
        return None;
    }
    let id = |token: &str| model.vocab.get(token).copied();

    let mut table = vec![];
    for (rank, (left, right)) in (0..).zip(&model.merges) {
        table.push([id(left)?, id(right)?, rank, id(&format!("{left}{right}"))?]);
    }
    for (token, &id) in &model.vocab {
        table.extend(token.parse::<char>().map(|character| [CHARACTER, character.into(), 0, id]));
    }
    for byte in 0..=u8::MAX {
        match id(&format!("<0x{byte:02X}>")) {
            Some(id) => table.push([BYTE, byte.into(), 0, id]),
            None if byte.is_ascii() && id(&char::from(byte).to_string()).is_some() => {}
            None => return None,
        }
    }
    table.sort_unstable();

    // Added tokens keep their ids only if the vocabulary has them.
    let added = rest.get("added_tokens")?.as_array()?.iter();
    let vocabulary: Option<Map<_, _>> =
        added.map(|token| Some((token["content"].as_str()?.into(), token["id"].clone()))).collect();
    rest.insert("model".into(), json!({ "type": "BPE", "vocab": vocabulary?, "merges": [] }));
    Some((rest.into(), table))
}
