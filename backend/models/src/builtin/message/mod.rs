//! A visitor's message, and what can be read off it without the model.
//!
//! The model knows little but English, so a message in another `language` is first put into English word by word
//! (`gloss`, from the `glossary`). All else reads that English: `cues`, `topics`, `refinement` and `wording`. Whatever
//! is searched for or said back is traced to the visitor's own words again. Only `keeping` reads those itself.

pub mod cues;
mod gloss;
mod glossary;
pub mod keeping;
pub mod language;
mod phrasebook;
pub mod refinement;
pub mod topics;
pub mod wording;

use collex_prompts::built_in::Language;
pub use gloss::is_slip;
use gloss::{Kind, Piece};
pub use glossary::is_subject;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use wording::{is_capitalised, plain};

use super::{call::Words, suggestions};

/// In bytes. Search by look still gets all of a message.
const LONGEST_MESSAGE: usize = 1_500;

#[derive(Debug, Clone, Default)]
pub struct Message {
    pub language: Language,
    /// Tidied, or word by word.
    pub english: String,
    original: String,
    /// None for English.
    pieces: Vec<Piece>,
}

impl Message {
    pub fn new(text: &str, language: Language) -> Self {
        // On one line and without the arrow, a message cannot pass for an example in a prompt.
        let line = text[..text.floor_char_boundary(LONGEST_MESSAGE)].replace("=>", " ");
        let words = line.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let original: String = words.filter(|word| !word.is_empty()).join(" ").nfc().collect();
        let pieces = if language.is_english() { vec![] } else { gloss::pieces(&original, language) };
        let english = match suggestions::clicked(text, language) {
            Some(clicked) => clicked.english,
            None if language.is_english() => gloss::tidied(&original),
            None => gloss::written(&original, &pieces),
        };
        Self { language, english, original, pieces }
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    /// Whether it has the cue of this name.
    pub fn says(&self, cue: &str) -> bool {
        !cues::found(&self.english, cue).is_empty()
    }

    /// The last catalogue number or other code in it.
    pub fn code(&self) -> Option<&str> {
        gloss::codes(&self.english).last().map(|code| code.as_str())
    }

    /// From the first to the last capitalised word that does not start a sentence: a title, or a name.
    pub fn name(&self) -> Option<String> {
        let words = self.english.split(' ').collect_vec();
        let is_name = |at: &usize| {
            !words[at - 1].ends_with(['.', '?', '!']) && is_capitalised(words[*at]) && !wording::is_small(words[*at])
        };
        let (first, last) = (1..words.len()).filter(is_name).minmax().into_option()?;
        Some(words[first..=last].join(" ").trim_matches(|mark: char| !mark.is_alphanumeric()).into())
    }

    /// These words of its English, with the visitor's own for them.
    pub fn words(&self, english: &str) -> Words {
        let (picked, original) = (self.picked(english), &self.original);
        let (Some(&first), Some(&last)) = (picked.first(), picked.last()) else { return Words::plain(english) };
        let is_whole = (first..last).all(|at| picked.contains(&at) || self.pieces[at].english.is_empty());
        let own = if is_whole {
            original[self.pieces[first].at.start..self.pieces[last].stem_end].to_owned()
        } else {
            picked.iter().map(|at| &original[self.pieces[*at].at.start..self.pieces[*at].stem_end]).join(" ")
        };
        Words::new(&own, english)
    }

    /// Those of these words that the glossary lacked.
    pub fn untranslated(&self, english: &str) -> Vec<&str> {
        let pieces = self.picked(english).into_iter().map(|at| &self.pieces[at]);
        pieces.filter(|piece| piece.kind == Kind::Unknown).map(|piece| piece.english.as_str()).collect()
    }

    /// The pieces that gave these words. Of several that give a word, it is the one nearest to the rarest word.
    fn picked(&self, english: &str) -> Vec<usize> {
        let parts = |text: &str| {
            let words = text.split([' ', '-', '\'', ':']).map(plain).filter(|word| !word.is_empty());
            // "19th" and "1880s" are rewritten from bare numbers.
            words
                .map(|word| word.strip_suffix("th").or(word.strip_suffix('s')).unwrap_or(&word).to_owned())
                .collect_vec()
        };
        let givers = |word| self.pieces.iter().positions(|piece| parts(&piece.english).contains(&word)).collect_vec();
        let all = parts(english).into_iter().map(givers).filter(|givers| !givers.is_empty()).collect_vec();
        let anchor = all.iter().min_by_key(|givers| givers.len()).map_or(0, |givers| givers[0]);
        let nearest = all.into_iter().filter_map(|givers| givers.into_iter().min_by_key(|at| at.abs_diff(anchor)));
        nearest.sorted().dedup().collect()
    }
}
