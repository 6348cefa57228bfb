//! Putting a message into English word by word. Words that the glossary lacks stay as they are.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use collex_prompts::built_in::{Language, rewrites, slips};
use itertools::Itertools;
use regex::{Captures, Regex};

use super::glossary::{Glossary, LONGEST_PHRASE, WORD};

/// Such as a catalogue number, whose letters are no words.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[A-Za-z0-9]+(?:[._/-][A-Za-z0-9]+)*").expect("a valid pattern"));
static NO_CODE: LazyLock<Regex> = LazyLock::new(|| {
    let numbers = r"\d{1,4}(?:s|st|nd|rd|th|e|ern?|-?an|mm|cm|k?g)?(?:-century)?|\d{3,4}-\d{2,4}|\d{1,3}\.\d+";
    Regex::new(&format!(r"(?i)^(?:pre-|post-|mid-|ke-|n[or]\.)?(?:{numbers})$")).expect("a valid pattern")
});
static ROMAN_CENTURY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([XVI]{1,5})(?:e|ème)? century|century ([XVI]{1,5})\b").expect("a valid pattern"));
static REWRITES: LazyLock<Vec<(&str, Regex)>> =
    LazyLock::new(|| rewrites().map(|(into, from)| (into, Regex::new(from).expect("a valid pattern"))).collect());
static SLIPS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| slips().map(|(word, slip)| (slip, word)).collect());
static LETTERS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^\s,?!;:]+").expect("a valid pattern"));

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Request,
    Subject,
    /// The glossary lacks it: it may be a name, or a rarer subject.
    Unknown,
    /// A number or a code.
    Figure,
}

#[derive(Debug, Clone)]
pub struct Piece {
    /// Where it stands in the message.
    pub at: Range<usize>,
    /// Where it ends without its particles.
    pub stem_end: usize,
    pub english: String,
    pub kind: Kind,
}

/// The catalogue numbers and other codes in a text.
pub fn codes(text: &str) -> impl Iterator<Item = regex::Match<'_>> {
    let is_code = |text: &str| text.contains(|sign: char| sign.is_ascii_digit()) && !NO_CODE.is_match(text);
    CODE.find_iter(text).filter(move |found| is_code(found.as_str()))
}

pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}')
}

pub fn pieces(text: &str, language: Language) -> Vec<Piece> {
    let (glossary, codes) = (Glossary::of(language), codes(text).map(|code| code.range()).collect_vec());
    let words = WORD.find_iter(text).collect_vec();
    let (mut pieces, mut next) = (vec![], 0);
    while let Some(word) = words.get(next) {
        let piece = |at: Range<usize>, english, kind| Piece { stem_end: at.end, at, english, kind };
        if let Some(code) = codes.iter().find(|code| code.start == word.start()) {
            pieces.push(piece(code.clone(), text[code.clone()].into(), Kind::Figure));
            next += words[next..].iter().take_while(|word| word.start() < code.end).count();
            continue;
        }
        let known = (1..=LONGEST_PHRASE.min(words.len() - next)).rev().find_map(|length| {
            let phrase = words[next..next + length].iter().map(|word| word.as_str()).collect_vec();
            let at = word.start()..words[next + length - 1].end();
            Some((length, glossary.look_up(&phrase).filter(|_| !text[at.clone()].contains([',', '?', '，']))?, at))
        });
        // As in "1880er" and "19e".
        let ends_number = text[..word.start()].ends_with(|sign: char| sign.is_ascii_digit())
            && word.as_str().starts_with(|letter: char| letter.is_ascii_lowercase());
        next += known.as_ref().filter(|_| !ends_number).map_or(1, |(length, ..)| *length);
        pieces.push(match known {
            _ if ends_number => piece(word.range(), word.as_str().into(), Kind::Figure),
            Some((_, (meaning, says, ending), at)) => Piece {
                stem_end: text.floor_char_boundary(at.end - ending),
                english: format!("{} {says}", meaning.english).trim().into(),
                kind: if meaning.is_subject { Kind::Subject } else { Kind::Request },
                at,
            },
            None if word.as_str().starts_with(char::is_numeric) => {
                piece(word.range(), word.as_str().chars().map(western_digit).collect(), Kind::Figure)
            }
            None => match glossary.compound(word.as_str()) {
                Some([head, tail]) => piece(word.range(), format!("{} {}", head.english, tail.english), Kind::Subject),
                None => {
                    let stems = if language.tag() == "ko" { glossary.stems_of(word.as_str()) } else { vec![] };
                    let stem = stems.iter().rfind(|it| it.text.chars().count() > 1).map_or(word.as_str(), |it| it.text);
                    Piece { stem_end: word.start() + stem.len(), ..piece(word.range(), stem.into(), Kind::Unknown) }
                }
            },
        });
    }
    with_unknown_signs_joined(text, pieces)
}

pub fn western_digit(digit: char) -> char {
    let value = ['০', '０'].into_iter().find_map(|zero| (digit as u32).checked_sub(zero as u32).filter(|it| *it < 10));
    value.and_then(|value| char::from_digit(value, 10)).unwrap_or(digit)
}

/// One sign beside unknown ones is a part of their word: 马蒂斯 is no horse.
fn with_unknown_signs_joined(text: &str, mut pieces: Vec<Piece>) -> Vec<Piece> {
    let is_unknown = |piece: &Piece| piece.kind == Kind::Unknown && text[piece.at.clone()].starts_with(is_han);
    let is_sign =
        |piece: &Piece| piece.kind == Kind::Subject && text[piece.at.clone()].chars().exactly_one().is_ok_and(is_han);
    for at in 2..pieces.len() {
        let is_one_sign = text[pieces[at - 1].at.clone()].chars().count() == 1;
        let is_enclosed =
            pieces[at - 2].at.end == pieces[at - 1].at.start && pieces[at - 1].at.end == pieces[at].at.start;
        if is_one_sign
            && is_enclosed
            && is_unknown(&pieces[at - 2])
            && is_unknown(&pieces[at])
            && !pieces[at - 1].english.is_empty()
        {
            pieces[at - 1].kind = Kind::Unknown;
        }
    }
    let joined = pieces.into_iter().coalesce(|one, next| {
        let belong =
            (is_unknown(&one) && (is_unknown(&next) || is_sign(&next))) || (is_sign(&one) && is_unknown(&next));
        if !belong || one.at.end != next.at.start {
            return Err((one, next));
        }
        let at = one.at.start..next.at.end;
        Ok(Piece { english: text[at.clone()].into(), stem_end: at.end, at, kind: Kind::Unknown })
    });
    joined.collect()
}

/// The pieces as one text, with the message's punctuation.
pub fn written(text: &str, pieces: &[Piece]) -> String {
    let marks = |between: &str| {
        let western =
            |mark| "？?，,、,。.।.！!：:；;".chars().tuples().find(|(it, _)| *it == mark).map_or(mark, |it| it.1);
        between.chars().filter(|mark| !"¿¡".contains(*mark)).map(western).collect::<String>()
    };
    let (mut english, mut read, mut is_as_typed) = (String::new(), 0, false);
    for piece in pieces {
        let between = marks(&text[read..piece.at.start]);
        let stays = matches!(piece.kind, Kind::Unknown | Kind::Figure)
            && piece.english.chars().all(|letter| letter < '\u{530}');
        english += &if stays && is_as_typed { between } else { between.replace(['-', '\'', '’'], "") + " " };
        english += &piece.english;
        (read, is_as_typed) = (piece.at.end, stays);
    }
    let english = (english + &marks(&text[read..])).split_whitespace().join(" ").replace(" ?", "?").replace(" ,", ",");
    let english = ROMAN_CENTURY.replace_all(&english, |found: &Captures| {
        let numeral = found.get(1).or(found.get(2)).map_or("", |numeral| numeral.as_str());
        let sum: usize = [('X', 10), ('V', 5), ('I', 1)].iter().map(|(it, n)| numeral.matches(*it).count() * n).sum();
        format!("{}th century", sum - 2 * usize::from(numeral.ends_with("IX") || numeral.ends_with("IV")))
    });
    REWRITES.iter().fold(english.into(), |text, (into, from)| from.replace_all(&text, *into).into())
}

/// English without the slips and short forms that would hide what is asked.
pub fn tidied(text: &str) -> String {
    let text = text.replace('’', "'").split_whitespace().join(" ");
    let mended = LETTERS.replace_all(&text, |found: &Captures| {
        let word = found[0].to_lowercase();
        let slipped = || SLIPS.iter().filter(|(key, is)| **is == "*" && is_slip(&word, key)).map(|it| *it.0).min();
        let is_name = found.get_match().start() > 0 && word != found[0];
        match SLIPS.get(word.as_str()) {
            Some(&"*") => found[0].into(),
            _ if is_name => found[0].into(),
            Some(meant) => (*meant).into(),
            None => {
                slipped().filter(|key| *key != format!("{word}s") && word != "forth").unwrap_or(&found[0]).to_owned()
            }
        }
    });
    mended.into()
}

/// Whether a letter was dropped, doubled or swapped with the next. A wrong letter more often makes another word.
pub fn is_slip(typed: &str, word: &str) -> bool {
    let single = |word: &str| word.chars().dedup().collect::<String>();
    let letters = |word: &str| word.chars().sorted().collect::<String>();
    let is_near = typed.len() >= 4 && typed.chars().next() == word.chars().next();
    is_near
        && strsim::osa_distance(typed, word) == 1
        && (typed.len() < word.len() || single(typed) == single(word) || letters(typed) == letters(word))
}
