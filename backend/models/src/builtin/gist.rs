//! What the read-out of the model's hidden states learns of a message, and which classes stand for it.

use collex_prompts::built_in::Language;
use itertools::Itertools;

use super::{
    call::{ShortCall, Target},
    message::{Message, cues, keeping, refinement::Refinement, topics, wording},
    offer::Offer,
};

/// Scores run from about 0 to 1. Left out of the fit in turn, hardly any example is wrong beyond these.
const SURELY_NOT: f32 = 0.2;
const SURELY: f32 = 0.7;

#[derive(Debug, Clone, Copy)]
pub struct Gist {
    pub verb: &'static str,
    /// Whether the message names its subject, rather than pointing at it; `None` when unsure.
    pub names: Option<bool>,
    /// It may confine the call to one collection.
    pub confines: bool,
}

pub struct Example {
    pub message: Message,
    pub verb: &'static str,
    pub call: ShortCall,
}

/// The labelled messages. Their classes are the verbs, then "names" and "confines".
pub struct Examples {
    pub all: Vec<Example>,
    verbs: Vec<&'static str>,
}

impl Examples {
    pub fn new() -> Self {
        let all = Language::all().flat_map(|language| {
            language.examples().filter_map(move |(message, call)| {
                let (verb, call) = (call.split(':').next()?, ShortCall::parse(call)?);
                Some(Example { message: Message::new(message, language), verb, call })
            })
        });
        let all = all.collect_vec();
        Self { verbs: all.iter().map(|example| example.verb).unique().collect(), all }
    }

    pub fn classes(&self, Example { verb, call, .. }: &Example) -> Vec<usize> {
        use ShortCall::*;
        let named = |target: &Target| matches!(target, Target::Named(_));
        let (names, confines) = match call {
            Search { words, within } | Count { words, within } => {
                (words.clone().is_some_and(|words| named(&words.into())), within.is_some())
            }
            Similar { like, within } => (named(like), within.is_some()),
            Also(it) | Details(it) | Collection(it) | Kin(it) | Fact { of: it, .. } | Look { at: it, .. } => {
                (named(it), false)
            }
            Collections(words) | Ideas(words) | Lesson(words) => (words.is_some(), false),
            Save(targets) => (targets.iter().any(named), false),
            Narrow(_) | General(_) => (true, false),
            More | Again | Compare(_) | Statistics | Help | Hello | Thanks | Unclear => (false, false),
        };
        self.verbs.iter().map(|other| other == verb).chain([names, confines]).positions(|is| is).collect()
    }

    /// `scores` has one for each class.
    pub fn gist(&self, scores: &[f32], offer: Offer, message: &Message) -> Gist {
        let (verbs, traits) = scores.split_at(self.verbs.len());
        let refinement = Refinement::of(message);
        let has_topic = !topics::asked(&message.english).0.is_empty();
        let places = cues::places_meant(&message.english, offer.listed).len();
        let has_subject =
            traits[0] > SURELY_NOT && !wording::phrases(&topics::asked(&message.english).1, &[]).is_empty();
        let is_a_bare_subject =
            has_subject && !has_topic && places == 0 && !message.says("question") && !message.says("it");
        let further = |verb| match verb {
            // As in "ok, strawberries".
            "thanks" | "hello" | "more" if has_subject && traits[0] >= SURELY => -0.4,
            "fact" if is_a_bare_subject => -0.3,
            "count" if refinement.grouping.is_some() => 0.8,
            "search" if refinement.order.is_some() || refinement.period.is_some() => 0.3,
            "search" if is_a_bare_subject => 0.15,
            "fact" if has_topic && (offer.record || offer.photo || message.code().is_some()) => 0.25,
            "compare" if places > 1 && !has_topic => 0.5,
            // These two leave something behind, so they must be the clear choice.
            "save" => -0.3,
            "lesson" => -0.6,
            _ => 0.0,
        };
        let bonus = |verb| cues::bonus(&message.english, verb) + keeping::bonus(message, verb) + further(verb);
        let offered = self.verbs.iter().zip(verbs).filter(|(verb, _)| offer.has(verb, message));
        let scored = offered.map(|(verb, score)| (*verb, score + bonus(*verb)));
        let best = scored.k_largest_by(3, |a, b| a.1.total_cmp(&b.1)).collect_vec();
        tracing::debug!(message = message.english, ?best, ?traits, "the built-in model read");
        Gist {
            verb: best.first().map_or("search", |(verb, _)| verb),
            names: (!(SURELY_NOT..SURELY).contains(&traits[0])).then_some(traits[0] >= SURELY),
            confines: traits[1] >= SURELY_NOT,
        }
    }
}
