//! Cuts text into the terms that are indexed and searched for, so that spellings of one word meet.

use tantivy::tokenizer::{
    Language, PreTokenizedStream, PreTokenizedString, Stemmer, StopWordFilter, TextAnalyzer, Token, Tokenizer,
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Longer than any word; what is longer is cut off, in records and queries alike.
const LONGEST_WORD: usize = 80;

pub(crate) fn analyzer() -> TextAnalyzer {
    TextAnalyzer::builder(Spellings).filter(Stemmer::new(Language::English)).build()
}

/// The terms of a text by position. A word with an umlaut has two: `kafer` and `kaefer`.
pub(crate) fn terms(analyzer: &mut TextAnalyzer, text: &str) -> Vec<Vec<String>> {
    let mut positions: Vec<Vec<String>> = vec![];
    analyzer.token_stream(text).process(&mut |token| {
        positions.resize_with(token.position + 1, Vec::new);
        positions[token.position].push(token.text.clone());
    });
    positions
}

/// A whole value, also without regard to plurals.
pub(crate) fn stems(analyzer: &mut TextAnalyzer, text: &str) -> String {
    terms(analyzer, text).iter().map(|forms| forms[0].as_str()).collect::<Vec<_>>().join(" ")
}

/// The plurals that the stemmer does not know.
fn singular(word: String) -> String {
    match word.as_str() {
        "leaves" | "wolves" | "calves" | "shelves" | "scarves" | "hooves" | "loaves" | "halves" => {
            word.replace("ves", "f")
        }
        "knives" | "wives" => word.replace("ves", "fe"),
        "men" | "women" | "horsemen" | "fishermen" | "gentlemen" => word.replace("men", "man"),
        "feet" | "teeth" | "geese" => word.replace("ee", "oo"),
        "children" => "child".into(),
        "mice" => "mouse".into(),
        "oxen" => "ox".into(),
        "fungi" => "fungus".into(),
        _ => word,
    }
}

/// English only: the lists of other languages hold words such as "war", "hat" and "man".
pub(crate) fn is_stop_word(word: &str) -> bool {
    let stop_words = StopWordFilter::new(Language::English).expect("tantivy has English stop words");
    !TextAnalyzer::builder(Spellings).filter(stop_words).build().token_stream(word).advance()
}

/// A whole title or identifier, without regard to case, accents, spacing or punctuation.
pub(crate) fn whole(text: &str) -> String {
    words(text).iter().map(|word| folded(word)).collect::<Vec<_>>().join(" ")
}

#[derive(Clone)]
struct Spellings;

impl Tokenizer for Spellings {
    type TokenStream<'a> = PreTokenizedStream;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> PreTokenizedStream {
        let mut tokens = vec![];
        for (position, word) in words(text).into_iter().enumerate() {
            let mut push = |text| tokens.push(Token { position, text, position_length: 1, ..Token::default() });
            if word.is_ascii() {
                push(singular(word));
                continue;
            }
            push(folded(&word));
            if word.contains(['ä', 'ö', 'ü']) {
                push(folded(&word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")));
            }
        }
        PreTokenizedString { text: String::new(), tokens }.into()
    }
}

fn words(text: &str) -> Vec<String> {
    let lower =
        if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().collect::<String>().to_lowercase() };
    let mut words = vec![];
    for run in lower.split(|c: char| !(c.is_alphanumeric() || is_combining_mark(c) || matches!(c, '\'' | '’'))) {
        let run = run.strip_suffix("'s").or_else(|| run.strip_suffix("’s")).unwrap_or(run);
        for piece in run.split(['\'', '’']).flat_map(|piece| piece.split_inclusive(stands_alone)) {
            let last = piece.char_indices().next_back().filter(|&(_, c)| stands_alone(c));
            let (word, sign) = piece.split_at(last.map_or(piece.len(), |(at, _)| at));
            let kept = [word, sign].into_iter().filter(|word| !word.is_empty());
            words.extend(kept.map(|word| word.chars().take(LONGEST_WORD).collect()));
        }
    }
    words
}

/// Scripts without spaces between words (Korean attaches its particles) are indexed sign by sign, and a query
/// finds its signs in a row.
fn stands_alone(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{323af}')
}

fn folded(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    // Only the accents of Latin, Greek and Cyrillic go: in other scripts such marks are vowels.
    for c in word.nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).nfc() {
        match c {
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            other => plain.push(other),
        }
    }
    plain
}
