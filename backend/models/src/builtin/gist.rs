//! What the read-out of the model's hidden states learns of a message, and which classes stand for it.

use collex_prompts::built_in::Language;
use itertools::Itertools;

use super::{
    call::{Choice, ShortCall, Target},
    offer::Offer,
};

/// Scores run from about 0 to 1. Left out of the fit in turn, hardly any example is wrong beyond these.
const SURELY_NOT: f32 = 0.2;
const SURELY: f32 = 0.7;
/// Below this the message is taken for English, or for a language without stock sentences.
const LEAST_LANGUAGE_SCORE: f32 = 0.45;

#[derive(Debug, Clone, Copy)]
pub struct Gist {
    pub verb: &'static str,
    /// `None` when unsure.
    pub language: Option<Language>,
    /// Whether the message names its subject, rather than pointing at it; `None` when unsure.
    pub names: Option<bool>,
    /// It may confine the call to one collection.
    pub confines: bool,
}

pub struct Example {
    pub message: &'static str,
    pub verb: &'static str,
    pub choice: Choice,
}

/// The labelled messages. Their classes are the verbs, then the languages, then "names" and "confines".
pub struct Examples {
    pub all: Vec<Example>,
    verbs: Vec<&'static str>,
}

impl Examples {
    pub fn new() -> Self {
        let all = Language::all().flat_map(|language| {
            language.examples().filter_map(move |(message, call)| {
                let choice = Choice::parse(&format!("{} {call}", language.name()))?;
                Some(Example { message, verb: call.split(':').next()?, choice })
            })
        });
        let all = all.collect_vec();
        Self { verbs: all.iter().map(|example| example.verb).unique().collect(), all }
    }

    pub fn classes(&self, Example { verb, choice, .. }: &Example) -> Vec<usize> {
        use ShortCall::*;
        let named = |target: &Target| matches!(target, Target::Named(_));
        let (names, confines) = match &choice.call {
            Search { words, within } | Count { words, within } => {
                (words.clone().is_some_and(|words| named(&words.into())), within.is_some())
            }
            Similar { like, within } => (named(like), within.is_some()),
            Also(target) | Details(target) | Collection(target) | Fact { of: target, .. } => (named(target), false),
            Collections(words) | Ideas(words) => (words.is_some(), false),
            Narrow(_) | General(_) => (true, false),
            More | Statistics | Help | Hello | Thanks | Unclear => (false, false),
        };
        let verbs = self.verbs.iter().map(|other| other == verb);
        verbs
            .chain(Language::all().map(|other| other == choice.language))
            .chain([names, confines])
            .positions(|is| is)
            .collect()
    }

    /// `scores` has one for each class.
    pub fn gist(&self, scores: &[f32], offer: Offer, message: &str) -> Gist {
        let (verbs, rest) = scores.split_at(self.verbs.len());
        let (languages, traits) = rest.split_at(Language::all().count());
        let offered = self.verbs.iter().zip(verbs).filter(|(verb, _)| offer.has(verb, message));
        let language = Language::all().zip(languages).max_by(|a, b| a.1.total_cmp(b.1));
        Gist {
            verb: offered.max_by(|a, b| a.1.total_cmp(b.1)).map_or("search", |(verb, _)| verb),
            language: language.filter(|(_, score)| **score >= LEAST_LANGUAGE_SCORE).map(|(language, _)| language),
            names: (!(SURELY_NOT..SURELY).contains(&traits[0])).then_some(traits[0] >= SURELY),
            confines: traits[1] >= SURELY_NOT,
        }
    }
}
