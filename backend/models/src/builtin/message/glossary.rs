//! Looking words up in the glossary, whatever their case, accents and endings.

use std::{collections::HashMap, sync::LazyLock};

use collex_prompts::built_in::{Language, Meaning};
use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// A word, a number or one Chinese sign. A Korean ending is a word of its own after a name in Latin letters.
pub static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\p{Han}|\p{Hangul}+|\p{Nd}+|[[\p{L}\p{M}]--[\p{Han}\p{Hangul}]]+").expect("a valid pattern")
});
/// In words, or in Chinese signs.
pub const LONGEST_PHRASE: usize = 6;

static GLOSSARIES: LazyLock<Vec<Glossary>> = LazyLock::new(|| Language::all().map(Glossary::new).collect());

/// Whether the glossary has this English word, or its singular, as a subject.
pub fn is_subject(word: &str) -> bool {
    let singulars =
        [word.into(), word.trim_end_matches('s').into(), word.trim_end_matches("es").into(), word.replace("ies", "y")];
    let is_so =
        |word: &String| Glossary::of(Language::default()).look_up(&[word]).is_some_and(|(it, ..)| it.is_subject);
    singulars.iter().any(is_so)
}

pub struct Glossary {
    language: Language,
    as_written: HashMap<String, Meaning>,
    /// The rest are keyed without accents.
    folded: HashMap<String, Meaning>,
    stems: HashMap<String, Meaning>,
    beginnings: HashMap<String, Meaning>,
    endings: Vec<(String, &'static str)>,
}

/// A word without an ending.
pub struct Stem<'a> {
    pub text: &'a str,
    /// What the ending says.
    pub says: &'static str,
}

impl Glossary {
    pub fn of(language: Language) -> &'static Self {
        GLOSSARIES.iter().find(|glossary| glossary.language == language).expect("every language has one")
    }

    fn new(language: Language) -> Self {
        let [as_written, folded, stems, beginnings] = Default::default();
        let mut glossary = Self { language, as_written, folded, stems, beginnings, endings: vec![] };
        // Folded, the Russian "й" is "и".
        glossary.endings = language.endings().map(|(ending, says)| (glossary.fold(ending), says)).unique().collect();
        let mut cut = vec![];
        for (form, meaning) in language.glossary() {
            let form: String = form.nfc().collect();
            let spaced = WORD.find_iter(&form).map(|word| word.as_str().to_lowercase()).join(" ");
            // Korean is spaced as the writer likes.
            let joined = (language.tag() == "ko").then(|| spaced.replace(' ', ""));
            for key in [spaced].into_iter().chain(joined) {
                let folded = glossary.fold(&key);
                if form.ends_with('*') {
                    glossary.beginnings.entry(folded).or_insert(meaning);
                    continue;
                }
                // The short words of requests are the start of too many others.
                let letters = folded.chars().count();
                if glossary.adds_particles() || meaning.is_subject || letters >= 4 {
                    glossary.stems.entry(folded.clone()).or_insert(meaning);
                }
                if !glossary.adds_particles() && (meaning.is_subject || letters >= 5) {
                    // A Russian adjective ends in two letters, of which the last is an ending too.
                    let stems = glossary.stems_of(&folded).into_iter().take(if language.tag() == "ru" { 2 } else { 1 });
                    cut.extend(stems.map(|stem| (stem.text.to_owned(), meaning)));
                }
                glossary.as_written.entry(key).or_insert(meaning);
                glossary.folded.entry(folded).or_insert(meaning);
            }
        }
        for (stem, meaning) in cut.into_iter().sorted_by_key(|(_, meaning)| !meaning.is_subject) {
            glossary.stems.entry(stem).or_insert(meaning);
        }
        glossary
    }

    /// Its endings are put after the whole word, and do not replace a part of it.
    pub fn adds_particles(&self) -> bool {
        matches!(self.language.tag(), "ko" | "id" | "bn")
    }

    fn fold(&self, text: &str) -> String {
        let bare: String = text.nfd().filter(|mark| !matches!(mark, '\u{300}'..='\u{36f}')).nfc().collect();
        match self.language.tag() {
            "de" => bare.replace('ß', "ss").replace("ae", "a").replace("oe", "o").replace("ue", "u"),
            _ => bare,
        }
    }

    /// What is left of the text by each ending that it may have, longest first.
    pub fn stems_of<'a>(&self, text: &'a str) -> Vec<Stem<'a>> {
        let shortest = match self.language.tag() {
            "ko" => 1,
            "bn" => 2,
            _ => 3,
        };
        let without_one = |text: &'a str| {
            let stems = self.endings.iter().filter_map(|(it, says)| Some(Stem { text: text.strip_suffix(it)?, says }));
            stems.filter(|stem| stem.text.rsplit(' ').next().is_some_and(|last| last.chars().count() >= shortest))
        };
        let mut stems = without_one(text).collect_vec();
        if self.adds_particles() {
            let further = stems.iter().flat_map(|stem| {
                without_one(stem.text).map(|it| Stem { says: it.says.max(stem.says), text: it.text }).collect_vec()
            });
            stems.extend(further.collect_vec());
        }
        stems.sort_by_key(|stem| usize::MAX - stem.text.len());
        stems
    }

    /// The meaning of these words together, what their ending says, and how many bytes of ending are no part of them.
    pub fn look_up(&self, words: &[&str]) -> Option<(Meaning, &'static str, usize)> {
        let key = words.join(" ").to_lowercase();
        if let Some(meaning) = self.as_written.get(&key) {
            return Some((*meaning, "", 0));
        }
        let key = self.fold(&key);
        let whole = || Some((*self.folded.get(&key).or(self.stems.get(&key))?, "", 0));
        let inflected = || {
            self.stems_of(&key).into_iter().find_map(|stem| {
                let ending = if self.adds_particles() { key.len() - stem.text.len() } else { 0 };
                Some((*self.stems.get(stem.text)?, stem.says, ending))
            })
        };
        let begun = || {
            let last = key.rfind(' ').map_or(0, |space| space + 1);
            let mut ends = (last + 1..=key.len()).rev().filter(|end| key.is_char_boundary(*end));
            ends.find_map(|end| Some((*self.beginnings.get(&key[..end])?, "", 0)))
        };
        whole().or_else(inflected).or_else(begun)
    }

    /// The two halves of a German compound such as "Widderköpfe".
    pub fn compound(&self, word: &str) -> Option<[Meaning; 2]> {
        let mut cuts = word.char_indices().map(|(at, _)| at).skip(3).filter(|at| word.len() - at >= 3);
        let halves = |at| Some([self.look_up(&[&word[..at]])?.0, self.look_up(&[&word[at..]])?.0]);
        let is_of_subjects = |[head, tail]: &[Meaning; 2]| head.is_subject && tail.english.len() > 3;
        (self.language.tag() == "de").then(|| cuts.find_map(|at| halves(at).filter(is_of_subjects)))?
    }
}
