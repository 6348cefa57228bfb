//! Which language a chat is in. A message changes it only if its words give another away, so "Monet" and "ok" do not.

use std::{collections::HashSet, sync::LazyLock};

use collex_prompts::built_in::{Language, cues, small_words, topics};
use collex_protocol::Turn;

use super::{
    LONGEST_MESSAGE,
    gloss::{self, Kind, is_han},
    glossary::WORD,
};
use crate::builtin::suggestions;

/// What a word counts for. A word of a request counts 1.
const SUBJECT: f32 = 0.7;
/// Of that, for one that may be part of a name or a title, or is a single letter.
const DOUBTFUL: f32 = 0.3;
/// By how much another language must lead the chat's.
const LEAD: f32 = 0.5;
/// A neighbouring language shares a few words, but not this share of them.
const LEAST_KNOWN: f32 = 0.4;

static REQUEST_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let glossed = Language::default().glossary().filter(|(_, meaning)| !meaning.is_subject).map(|(form, _)| form);
    let asking = topics().filter(|(what, _)| what.ends_with("asks")).chain(cues());
    let asking =
        asking.flat_map(|(_, pattern)| pattern.split(|it: char| !it.is_alphabetic())).filter(|it| it.len() > 3);
    let asking = asking.flat_map(|word| [word.to_owned(), format!("{word}s")]);
    let mut words = words_of(glossed.chain(small_words().map(|(_, word)| word)));
    words.extend(asking);
    words.retain(|word| !["ok", "okay", "lol", "cool", "wow", "oh", "hmm"].contains(&word.as_str()));
    words
});
static OTHER_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let english = Language::default();
    let examples = english.examples().flat_map(|(message, _)| message.split(' ').filter(|it| !is_capitalised(it)));
    let mut words = words_of(english.glossary().map(|(form, _)| form).chain(examples));
    words.remove("ok");
    words
});

fn words_of<'a>(texts: impl Iterator<Item = &'a str>) -> HashSet<String> {
    texts.flat_map(|text| WORD.find_iter(text)).map(|word| word.as_str().to_lowercase()).collect()
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn is_english(word: &str) -> bool {
    let word = word.to_lowercase();
    OTHER_WORDS.contains(&word) || OTHER_WORDS.contains(word.trim_end_matches('s'))
}

/// That of the latest message whose words give it away; English if none does.
pub fn language_of(turns: &[Turn]) -> Language {
    // Only the last few are read, so that a long chat costs no more.
    (turns.len().saturating_sub(12)..turns.len()).fold(Language::default(), |so_far, at| {
        let text = &turns[at].question.text;
        if suggestions::clicked_idea(text, &turns[..at]).is_some() { so_far } else { detect(text, so_far) }
    })
}

/// The language of a message in a chat that has so far been in `so_far`.
pub fn detect(text: &str, so_far: Language) -> Language {
    if let Some(clicked) = suggestions::clicked(text, so_far) {
        return clicked.language;
    }
    let text = &text[..text.floor_char_boundary(LONGEST_MESSAGE)];
    let (kept, _) = evidence(text, so_far);
    let others = Language::all().map(|language| (language, evidence(text, language)));
    let likely = others.filter(|(_, (score, known))| *score >= kept + LEAD && *known >= LEAST_KNOWN);
    // Of equals the first wins.
    likely.min_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a)).map_or(so_far, |(language, _)| language)
}

/// Whether it is in a language that has no glossary.
pub fn is_unspoken(text: &str) -> bool {
    let is_long = text.split_whitespace().count() > 2 || !text.is_ascii();
    is_long && detect(text, Language::default()).is_english() && evidence(text, Language::default()).1 < LEAST_KNOWN
}

/// How much speaks for the language, and the share of the words, names aside, that it has.
fn evidence(text: &str, language: Language) -> (f32, f32) {
    let in_script =
        |is_its: fn(char) -> bool| WORD.find_iter(text).filter(|it| it.as_str().starts_with(is_its)).count();
    // Two a word, since these languages need fewer words than the English of a title beside them.
    let by_script = |words: usize| (2.0 * words as f32, 1.0);
    match language.tag() {
        "ru" => by_script(in_script(|letter| matches!(letter, '\u{400}'..='\u{4ff}'))),
        "bn" => by_script(in_script(|letter| matches!(letter, '\u{980}'..='\u{9ff}'))),
        "ko" => by_script(in_script(|letter| matches!(letter, '\u{ac00}'..='\u{d7af}'))),
        "zh" if text.contains(|kana| matches!(kana, '\u{3040}'..='\u{30ff}')) => (0.0, 0.0),
        "zh" => by_script(in_script(is_han).div_ceil(2)),
        _ => by_words(text, language),
    }
}

fn by_words(text: &str, language: Language) -> (f32, f32) {
    let tidied = gloss::tidied(text);
    let text = if language.is_english() { &tidied } else { text };
    let (mut score, mut known, mut words, mut asks, mut has_unknown) = (0.0, 0.0, 0.0, false, false);
    let pieces = gloss::pieces(text, language);
    let is_capital = |nth: usize| pieces.get(nth).is_some_and(|piece| is_capitalised(&text[piece.at.clone()]));
    for (nth, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.kind != Kind::Figure) {
        let own = &text[piece.at.clone()];
        let kind = match piece.kind {
            _ if language.is_english() && REQUEST_WORDS.contains(&own.to_lowercase()) => Kind::Request,
            Kind::Unknown if language.is_english() && is_english(own) => Kind::Subject,
            kind => kind,
        };
        let length = WORD.find_iter(own).count() as f32;
        // German writes every noun so, and a keyboard any first word.
        let is_plain = match kind {
            // As in "Still Life with Fruit".
            _ if nth > 1 && is_capital(nth - 1) && is_capital(nth + 1) && language.tag() != "de" => false,
            _ if !is_capitalised(own) || own == "I" => true,
            Kind::Request => nth == 0 || language.tag() == "de",
            _ => !language.is_english() && (nth == 0 || language.tag() == "de"),
        };
        let weight = match kind {
            Kind::Request => 1.0,
            Kind::Subject if language.is_english() || !is_english(own) => SUBJECT,
            _ => 0.0,
        };
        let is_telling = is_plain && (own.chars().count() > 1 || own == "I");
        score += length * weight * if is_telling { 1.0 } else { DOUBTFUL };
        asks |= kind == Kind::Request && is_telling;
        has_unknown |= kind == Kind::Unknown;
        if kind != Kind::Unknown || !is_capitalised(own) {
            words += length;
            known += if kind == Kind::Unknown { 0.0 } else { length };
        }
    }
    let marks = match language.tag() {
        "es" => text.contains(['¿', '¡']),
        "pt" => text.contains(['ã', 'õ']),
        _ => false,
    };
    // "Citrus limon" is no Spanish.
    let is_accident = has_unknown && !asks && !marks && !language.is_english();
    (if is_accident { 0.0 } else { score + f32::from(marks) }, known / f32::max(words, 1.0))
}
