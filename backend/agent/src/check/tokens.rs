//! Cuts text into words, numbers and marks, folded so that spelling variants are equal.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A handle stands in a sentence as one character from here on. Planes 15 and 16 are for private use.
pub const FIRST_STAND_IN: u32 = 0xF_0000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Word,
    Digits,
    Mark,
    /// The sentence's handle with this position.
    Handle(usize),
}

#[derive(Debug, Clone)]
pub struct Token {
    pub text: String,
    /// In bytes.
    pub span: Range<usize>,
    pub shape: Shape,
    pub capital: bool,
}

impl Token {
    pub fn is_mark(&self, any_of: &str) -> bool {
        self.shape == Shape::Mark && any_of.contains(&self.text)
    }

    /// A word or a number.
    pub fn is_spoken(&self) -> bool {
        matches!(self.shape, Shape::Word | Shape::Digits)
    }

    pub fn script(&self) -> Option<Script> {
        self.text.chars().next().and_then(Script::of)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    /// And any other that is not named here.
    Latin,
    Cyrillic,
    Han,
    Hangul,
    Bengali,
}

impl Script {
    fn of(letter: char) -> Option<Self> {
        (letter.is_alphabetic() || is_combining_mark(letter)).then_some(match letter {
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{980}'..='\u{9ff}' => Self::Bengali,
            '〇' | '\u{3400}'..='\u{9fff}' => Self::Han,
            '\u{1100}'..='\u{11ff}' | '\u{ac00}'..='\u{d7af}' => Self::Hangul,
            _ => Self::Latin,
        })
    }
}

/// ASCII, Arabic, Persian, Devanagari, Bengali and full-width.
fn digit(letter: char) -> Option<char> {
    let value = |zero: char| char::from_digit((letter as u32).checked_sub(zero as u32)?, 10);
    ['0', '٠', '۰', '०', '০', '０'].into_iter().find_map(value)
}

/// Full stops, apostrophes, emphasis and hyphens before letters are no tokens. Each Chinese character is one.
pub fn tokens(text: &str) -> Vec<Token> {
    let letters: Vec<(usize, char)> = text.char_indices().collect();
    let letter = |at: usize| letters.get(at).map_or(' ', |(_, letter)| *letter);
    let (mut tokens, mut at) = (vec![], 0);
    while let Some(&(start, first)) = letters.get(at) {
        let spaced = at == 0 || letter(at - 1).is_whitespace();
        at += 1;
        let shape = if let Some(position) = (first as u32).checked_sub(FIRST_STAND_IN) {
            Shape::Handle(position as usize)
        } else if digit(first).is_some() {
            while digit(letter(at)).is_some() || matches!(letter(at), '.' | ',') && digit(letter(at + 1)).is_some() {
                at += 1;
            }
            Shape::Digits
        } else if let Some(script) = Script::of(first) {
            let goes_on = |next: char| is_combining_mark(next) || Script::of(next) == Some(script);
            while script != Script::Han && goes_on(letter(at)) {
                at += 1;
            }
            Shape::Word
        } else if first.is_whitespace()
            || ".'’*_`\\".contains(first)
            || "-‐‑".contains(first) && !spaced && letter(at).is_alphabetic()
        {
            continue;
        } else {
            Shape::Mark
        };
        let span = start..letters.get(at).map_or(text.len(), |(end, _)| *end);
        let written = &text[span.clone()];
        let text = match shape {
            Shape::Digits => written.chars().map(|letter| digit(letter).unwrap_or(letter)).collect(),
            Shape::Word => fold(written),
            _ => written.nfkc().collect(),
        };
        tokens.push(Token { text, span, shape, capital: first.is_uppercase() });
    }
    tokens
}

fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let lower: String = word.nfc().flat_map(char::to_lowercase).collect();
    // In the shortest words an accent is all that tells "é" from "e", or "né" from "ne".
    if lower.chars().next().and_then(Script::of) == Some(Script::Latin) && lower.chars().count() > 2 {
        lower.nfkd().filter(|letter| !is_combining_mark(*letter)).collect::<String>().replace('ß', "ss")
    } else {
        lower.replace('ё', "е")
    }
}

/// The words and numbers alone.
pub fn spoken(text: &str) -> Vec<String> {
    tokens(text).into_iter().filter(Token::is_spoken).map(|token| token.text).collect()
}

/// Wherever these words follow one another, whatever marks are between them.
pub fn occurrences(tokens: &[Token], words: &[String]) -> Vec<Range<usize>> {
    let from = |start: usize| {
        let mut rest = (start..tokens.len()).filter(|&at| tokens[at].shape != Shape::Mark);
        let last = words.iter().try_fold(start, |_, word| rest.next().filter(|&at| tokens[at].text == *word))?;
        Some(start..last + 1)
    };
    (0..tokens.len()).filter(|&at| Some(&tokens[at].text) == words.first()).filter_map(from).collect()
}
