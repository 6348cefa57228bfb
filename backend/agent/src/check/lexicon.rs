//! The words that the check knows, from the files in `words/`, whose README gives the format.

use std::{collections::HashMap, sync::LazyLock};

use collex_prompts::built_in::Language;

use super::{
    cue::Cue,
    tokens::{Script, Shape, Token, tokens},
};

/// The languages, in the order of the files' columns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tongue {
    #[default]
    English,
    German,
    French,
    Spanish,
    Portuguese,
    Russian,
    Chinese,
    Korean,
    Indonesian,
    Bengali,
}

use Tongue::*;

impl Tongue {
    pub const ALL: [Self; 10] =
        [English, German, French, Spanish, Portuguese, Russian, Chinese, Korean, Indonesian, Bengali];

    /// The language of these tokens; `self` where they do not tell.
    pub fn or_that_of<'a>(self, tokens: impl Iterator<Item = &'a Token>) -> Self {
        let words: Vec<&Token> = tokens.filter(|token| token.shape == Shape::Word).take(60).collect();
        let score = |tongue: Self| {
            let (script, vocabulary) = (tongue.script(), tongue.vocabulary());
            let knows = |word: &Token| vocabulary.starting(&word.text).any(|phrase| phrase.is_the_word(word, tongue));
            let tells = |word: &&&Token| word.script() == Some(script) && (script != Script::Latin || knows(word));
            // Names and catalogue values are in Latin letters whatever the language around them.
            words.iter().filter(tells).count() * if script == Script::Latin { 2 } else { 5 }
                + usize::from(tongue == self)
        };
        Self::ALL.into_iter().rev().max_by_key(|tongue| score(*tongue)).unwrap_or(self)
    }

    pub fn language(self) -> Language {
        Language::named(&format!("{self:?}")).unwrap_or_default()
    }

    fn script(self) -> Script {
        match self {
            Russian => Script::Cyrillic,
            Chinese => Script::Han,
            Korean => Script::Hangul,
            Bengali => Script::Bengali,
            _ => Script::Latin,
        }
    }

    /// It has no capitals, and "about", "early" and "more than" follow their number.
    pub fn is_eastern(self) -> bool {
        matches!(self, Chinese | Korean | Bengali)
    }

    /// The verb, and with it "not", ends the clause.
    pub fn ends_with_verb(self) -> bool {
        matches!(self, Korean | Bengali)
    }

    /// An entry of `notices.txt`.
    pub fn notice(self, id: &str) -> String {
        let entry = entries(include_str!("../../words/notices.txt")).into_iter().find(|(head, _)| head == id);
        entry.expect("the notice is in the file").1.swap_remove(self as usize)
    }

    fn vocabulary(self) -> &'static Vocabulary {
        &LEXICON.vocabularies[self as usize]
    }

    /// Every phrase that starts at the first of these tokens.
    pub fn phrases(self, tokens: &[Token]) -> impl Iterator<Item = &'static Phrase> {
        self.vocabulary().starting(&tokens[0].text).filter(move |phrase| phrase.starts(tokens, self))
    }

    /// The numbers in a word that is made of nothing else, such as "siebenundfünfzig".
    pub fn compound_number(self, word: &str) -> Option<Vec<f64>> {
        if word.is_empty() {
            return Some(vec![]);
        }
        self.vocabulary().starting(word).find_map(|phrase| {
            let [only] = &phrase.words[..] else { return None };
            let first = match phrase.meaning {
                Meaning::Number(value) => Some(value),
                Meaning::Cue(Cue::And) if self == German => None,
                _ => return None,
            };
            Some(first.into_iter().chain(self.compound_number(word.strip_prefix(&only.stem)?)?).collect())
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meaning {
    Cue(Cue),
    Concept(Concept),
    Number(f64),
    /// At least so many.
    Many(f64),
    Nth(u8),
    Month(u8),
    /// A unit, in millimetres.
    Length(f64),
    /// A unit, in grams.
    Weight(f64),
}

/// The same thing in every language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Concept {
    pub kind: Kind,
    number: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Material,
    Origin,
    Thing,
    Part,
    /// What happened to a record, or which of two contraries it is.
    State,
    Maker,
}

impl Concept {
    /// Bronze is bronze, and is a metal.
    pub fn is_a(self, other: Self) -> bool {
        std::iter::successors(Some(self), |concept| LEXICON.broader[concept.number]).any(|concept| concept == other)
    }

    pub fn has_contrary(self) -> bool {
        self.kind == Kind::State && LEXICON.broader[self.number].is_some()
    }

    pub fn is_contrary_to(self, other: Self) -> bool {
        self != other && self.has_contrary() && LEXICON.broader[self.number] == LEXICON.broader[other.number]
    }
}

#[derive(Debug)]
pub struct Phrase {
    words: Vec<Pattern>,
    pub meaning: Meaning,
    inflects: bool,
}

#[derive(Debug)]
struct Pattern {
    stem: String,
    any_start: bool,
    any_end: bool,
}

impl Phrase {
    fn new(written: &str, tongue: Tongue, meaning: Meaning, is_noun: bool) -> Self {
        let patterns = |word: &str| {
            let (any_start, any_end) = (word.starts_with('*'), word.ends_with('*'));
            let pattern = move |token: Token| {
                let takes_particles = token.script() == Some(Script::Hangul) && token.text.chars().count() > 1;
                Pattern { stem: token.text, any_start, any_end: any_end || takes_particles }
            };
            tokens(word).into_iter().map(pattern)
        };
        Self {
            words: written.split_whitespace().flat_map(patterns).collect(),
            meaning,
            inflects: is_noun || tongue == Korean,
        }
    }

    pub fn tokens(&self) -> usize {
        self.words.len()
    }

    /// Of two phrases that fit the same words, the one with more letters is meant.
    pub fn letters(&self) -> usize {
        self.words.iter().map(|word| word.stem.len()).sum()
    }

    fn is_the_word(&self, word: &Token, tongue: Tongue) -> bool {
        !matches!(self.meaning, Meaning::Length(_) | Meaning::Weight(_))
            && self.starts(std::slice::from_ref(word), tongue)
    }

    fn starts(&self, tokens: &[Token], tongue: Tongue) -> bool {
        let fits = |(at, (pattern, token)): (usize, (&Pattern, &Token))| {
            let ending = match pattern.any_start {
                true => token.text.rsplit_once(&pattern.stem).map(|(_, ending)| ending),
                false => token.text.strip_prefix(&pattern.stem),
            };
            let inflects = self.inflects && at + 1 == self.words.len();
            ending.is_some_and(|ending| {
                ending.is_empty()
                    || pattern.any_end
                    || inflects && tongue.vocabulary().endings.iter().any(|known| known == ending)
            })
        };
        tokens.len() >= self.words.len() && self.words.iter().zip(tokens).enumerate().all(fits)
    }
}

#[derive(Default)]
struct Vocabulary {
    by_first_stem: HashMap<String, Vec<Phrase>>,
    compound_ends: Vec<Phrase>,
    endings: Vec<String>,
}

impl Vocabulary {
    /// The phrases that might start with this word, the longest stems first.
    fn starting(&self, word: &str) -> impl Iterator<Item = &Phrase> {
        let stems = word.char_indices().rev().map(|(at, letter)| &word[..at + letter.len_utf8()]);
        stems.filter_map(|stem| self.by_first_stem.get(stem)).flatten().chain(&self.compound_ends)
    }
}

#[derive(Default)]
struct Lexicon {
    vocabularies: [Vocabulary; 10],
    /// By a concept's number.
    broader: Vec<Option<Concept>>,
}

impl Lexicon {
    fn add(&mut self, columns: &[String], meaning: Meaning, is_noun: bool) {
        for (tongue, column) in Tongue::ALL.into_iter().zip(columns) {
            let vocabulary = &mut self.vocabularies[tongue as usize];
            for phrase in column.split(',').map(|written| Phrase::new(written, tongue, meaning, is_noun)) {
                match phrase.words.first() {
                    Some(first) if first.any_start => vocabulary.compound_ends.push(phrase),
                    Some(first) => vocabulary.by_first_stem.entry(first.stem.clone()).or_default().push(phrase),
                    None => {}
                }
            }
        }
    }

    fn add_concepts(&mut self, kind: Kind, file: &str) {
        let mut named = HashMap::new();
        for (head, columns) in entries(file) {
            let (name, broader) = head.split_once(" < ").map_or((&*head, None), |(name, of)| (name, Some(named[of])));
            let concept = Concept { kind, number: self.broader.len() };
            named.insert(name.to_owned(), concept);
            self.broader.push(broader);
            self.add(&columns, Meaning::Concept(concept), true);
        }
    }
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for (file, are_nouns) in
        [(include_str!("../../words/cues.txt"), false), (include_str!("../../words/nouns.txt"), true)]
    {
        for (head, columns) in entries(file) {
            let cue = serde_json::from_value(head.into()).expect("the head names a cue");
            lexicon.add(&columns, Meaning::Cue(cue), are_nouns);
        }
    }
    for (head, columns) in entries(include_str!("../../words/numbers.txt")) {
        let (class, value) = head.split_once(' ').expect("the head has a value");
        let value: f64 = value.parse().expect("the value is a number");
        let meaning = match class {
            "number" => Meaning::Number(value),
            "many" => Meaning::Many(value),
            "nth" => Meaning::Nth(value as u8),
            "month" => Meaning::Month(value as u8),
            "length" => Meaning::Length(value),
            "weight" => Meaning::Weight(value),
            _ => panic!("{class} is no kind of number"),
        };
        lexicon.add(&columns, meaning, false);
    }
    lexicon.add_concepts(Kind::Material, include_str!("../../words/materials.txt"));
    lexicon.add_concepts(Kind::Origin, include_str!("../../words/origins.txt"));
    lexicon.add_concepts(Kind::Thing, include_str!("../../words/things.txt"));
    lexicon.add_concepts(Kind::Part, include_str!("../../words/parts.txt"));
    lexicon.add_concepts(Kind::State, include_str!("../../words/states.txt"));
    lexicon.add_concepts(Kind::Maker, include_str!("../../words/makers.txt"));
    for (_, columns) in entries(include_str!("../../words/endings.txt")) {
        for (vocabulary, column) in lexicon.vocabularies.iter_mut().zip(columns) {
            vocabulary.endings = super::tokens::spoken(&column);
        }
    }
    lexicon
});

/// Each entry's head and its ten columns.
fn entries(file: &str) -> Vec<(String, Vec<String>)> {
    let joined = file.replace("\r\n", "\n").replace("\n  |", " |");
    let entry = |line: &str| {
        let (head, columns) = line.split_once('=').expect("an entry has a head");
        let columns: Vec<String> = columns.split('|').map(|column| column.trim().to_owned()).collect();
        assert_eq!(columns.len(), Tongue::ALL.len(), "{head} needs a column for each language");
        (head.trim().to_owned(), columns)
    };
    joined.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(entry).collect()
}
