//! SmolVLM: SigLIP's patch encoder in front of a Llama, which answers questions about a picture.
//!
//! [`SmolVlm::see`] does everything that depends only on the picture. Each [`SmolVlm::answer`] or [`SmolVlm::weigh`]
//! then reads nothing but its own question. Every call blocks, and belongs in the [`crate::ComputePool`].

mod answer;
mod eyes;
mod tiles;
mod weigh;

pub use answer::{Answer, Ending};
use candle_core::Tensor;
use eyes::Eyes;
use image::RgbImage;
use rten_simd::SimdOp;
use rten_vecmath::Softmax;
use serde::Deserialize;
use tiles::Tiles;
pub use tiles::Tiling;

use crate::{
    Checkpoint, InferenceError, ModelFiles, Precision, Result, Turn,
    llama::{self, End, Network, Recent, Vocabulary},
    siglip::Tower,
};

/// Of a question and the start of its answer together.
const MOST_PROMPT_TOKENS: usize = 512;
const TURN_START: &str = "<|im_start|>";
const TURN_END: &str = "<end_of_utterance>";
const AROUND_PICTURE: &str = "<fake_token_around_image>";

pub struct SmolVlm {
    eyes: Eyes,
    network: Network,
    vocabulary: Vocabulary,
    end_token: u32,
}

/// The attention cache of a prompt up to the end of its picture. It suits only the model that made it.
pub struct SeenPicture(Recent);

impl SeenPicture {
    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Prompt<'a> {
    /// Text that spells a special token stays text, here and in `answer_start`.
    pub question: &'a str,
    /// Words put into the model's mouth, which its answer continues.
    pub answer_start: &'a str,
    /// A regular expression that the whole answer must match.
    pub pattern: Option<&'a str>,
    pub most_tokens: usize,
}

impl<'a> Prompt<'a> {
    pub fn new(question: &'a str) -> Self {
        Self { question, answer_start: "", pattern: None, most_tokens: 64 }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Config {
    model_type: String,
    scale_factor: usize,
    text_config: llama::Config,
    vision_config: Tower,
}

impl SmolVlm {
    /// What to fetch besides the weights.
    pub const FILES: &[&str] = &["config.json", "preprocessor_config.json", "tokenizer.json"];

    /// The first time in int8, it quantises the weights.
    pub fn load(files: &ModelFiles, precision: Precision) -> Result<Self> {
        let config: Config = files.json("config.json")?;
        if !["idefics3", "smolvlm"].contains(&config.model_type.as_str()) {
            let kind = config.model_type;
            return Err(InferenceError::Unsupported(format!("it is a \"{kind}\" model; choose a SmolVLM")));
        }
        config.vision_config.check()?;
        let shape = config.text_config.shape()?;
        let checkpoint = Checkpoint::open(files, precision)?;
        let preprocessing = files.json("preprocessor_config.json")?;
        let eyes = Eyes::load(&checkpoint, &config.vision_config, preprocessing, config.scale_factor)?;
        let network = Network::load(&checkpoint, "model.text_model", shape)?;
        let vocabulary =
            Vocabulary::new(files.json("tokenizer.json")?, network.vocabulary_size(), End::Spelt(TURN_END))?;
        Ok(Self { eyes, network, end_token: vocabulary.end_token(), vocabulary })
    }

    /// As much of the start of `text` as fits in so many tokens.
    pub fn clip<'a>(&self, text: &'a str, tokens: usize) -> Result<&'a str> {
        self.vocabulary.clip(text, tokens)
    }

    /// Reads a picture of any size, a tile at a time, so that only the cache grows with their number.
    pub fn see(&self, picture: &RgbImage, tiling: Tiling, turn: &mut Turn) -> Result<SeenPicture> {
        let tiles = turn.step(|| Tiles::of(picture, tiling, self.eyes.side()))?;
        let (vocabulary, around) = (&self.vocabulary, self.vocabulary.special(AROUND_PICTURE)?);
        let mut recent = self.network.nothing_read();
        let mut read = |square: &RgbImage, before: &[u32], after: &[u32]| {
            let mut inputs = vec![self.network.embed(before)?, self.eyes.inputs(square, turn)?];
            if !after.is_empty() {
                inputs.push(self.network.embed(after)?);
            }
            self.network.read_inputs(Tensor::cat(&inputs, 0)?, None, &mut recent, turn)
        };

        let mut unread = [vec![vocabulary.special(TURN_START)?], vocabulary.encode("User:")?].concat();
        for (row, squares) in (1..).zip(&tiles.rows) {
            for (column, square) in (1..).zip(squares) {
                unread.extend([around, vocabulary.special(&format!("<row_{row}_col_{column}>"))?]);
                read(square, &unread, &[])?;
                unread.clear();
            }
            unread = vocabulary.encode(if row == tiles.rows.len() { "\n\n" } else { "\n" })?;
        }
        unread.extend([around, vocabulary.special("<global-img>")?]);
        read(&tiles.whole, &unread, &[around])?;
        Ok(SeenPicture(recent))
    }

    /// Reads the rest of the prompt. Returns the cache, and each token's chance of coming next.
    fn hear(&self, picture: Option<&SeenPicture>, prompt: &Prompt, turn: &mut Turn) -> Result<(Recent, Vec<f32>)> {
        let (vocabulary, question) = (&self.vocabulary, prompt.question.trim());
        let mut tokens = match picture {
            Some(_) => vocabulary.encode(question)?,
            None => [vec![vocabulary.special(TURN_START)?], vocabulary.encode(&format!("User: {question}"))?].concat(),
        };
        tokens.push(self.end_token);
        // The space before a word belongs to that word's token, so the prompt must not end with one.
        tokens.extend(vocabulary.encode(format!("\nAssistant: {}", prompt.answer_start).trim_end_matches(' '))?);
        // The turns' own words take about ten.
        if tokens.len() > MOST_PROMPT_TOKENS + 12 {
            return Err(InferenceError::Compute(format!("a question may have at most {MOST_PROMPT_TOKENS} tokens")));
        }
        let mut recent = picture.map_or_else(|| self.network.nothing_read(), |picture| picture.0.clone());
        let next = self.next_after(&tokens, &mut recent, turn)?;
        Ok((recent, next))
    }

    fn next_after(&self, tokens: &[u32], recent: &mut Recent, turn: &mut Turn) -> Result<Vec<f32>> {
        let hidden = self.network.read(tokens, None, recent, turn)?;
        Ok(self.chances(&hidden, 1, turn)?.remove(0))
    }

    /// For each of the `last` hidden states, each token's chance of coming after it.
    fn chances(&self, hidden: &Tensor, last: usize, turn: &mut Turn) -> Result<Vec<Vec<f32>>> {
        let mut rows = self.network.logits(hidden, last, turn)?;
        for row in &mut rows {
            Softmax::new_mut(row).dispatch();
        }
        Ok(rows)
    }
}
