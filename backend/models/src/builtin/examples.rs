//! Finding the labelled examples that are worded most like a message.
//!
//! A model this small follows a near example far better than a rule, but only a few hundred examples would fit in
//! the cached prefix. So it is shown the nearest few just before the message. They only inform; the model chooses.

use std::{collections::HashMap, sync::LazyLock};

use collex_prompts::built_in::Language;
use itertools::Itertools;

use super::{
    call::Choice,
    offer::{Offer, is_mark, is_unspaced},
};

/// Below this cosine an example shares only a word or two with the message, and misleads.
const LEAST_LIKENESS: f32 = 0.08;

pub struct Example {
    pub message: &'static str,
    pub choice: Choice,
}

/// A TF-IDF index of the examples' wording.
struct Index {
    examples: Vec<Example>,
    /// For each feature, the examples that have it and its weight in their unit vectors.
    postings: HashMap<String, Vec<(usize, f32)>>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let labelled = Language::all().flat_map(|language| {
        language.examples().filter_map(move |(message, call)| {
            Some(Example { message, choice: Choice::parse(&format!("{} {call}", language.name()))? })
        })
    });
    let examples = labelled.collect_vec();
    let all = examples.iter().map(|example| features(&example.wording())).collect_vec();
    let spread = all.iter().flatten().counts();
    let mut postings: HashMap<_, Vec<_>> = HashMap::new();
    for (at, features) in all.iter().enumerate() {
        let weight = |feature| rarity(spread[feature], examples.len());
        let length = features.iter().map(|feature| weight(feature).powi(2)).sum::<f32>().sqrt();
        for feature in features {
            postings.entry(feature.clone()).or_default().push((at, weight(feature) / length));
        }
    }
    Index { examples, postings }
});

impl Example {
    /// The message without its subject: an example about clocks should be found by how it asks, not by clocks.
    fn wording(&self) -> String {
        self.choice.call.named().fold(self.message.into(), |message, words| message.replace(&words.own, " _ "))
    }
}

fn rarity(examples_with: usize, examples: usize) -> f32 {
    (examples as f32 / examples_with as f32).ln()
}

/// Words, pairs of words (with the message's start and end), and the stems of long words.
fn features(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.to_lowercase().chars() {
        match letter {
            _ if is_unspaced(letter) => spaced.extend([' ', letter, ' ']),
            '0'..='9' => spaced.push('0'),
            _ if letter.is_alphanumeric() || letter == '_' || !is_mark(letter) => spaced.push(letter),
            _ => spaced.push(' '),
        }
    }
    let words = spaced.split_whitespace().collect_vec();
    let framed = ["^"].iter().chain(&words).chain(&["$"]);
    let pairs = framed.tuple_windows().filter(|(a, b)| **a != "_" && **b != "_").map(|(a, b)| format!("{a} {b}"));
    let stems =
        words.iter().filter(|word| word.chars().count() > 3).map(|word| word.chars().take(4).chain(['-']).collect());
    words.iter().filter(|word| **word != "_").map(|word| word.to_string()).chain(pairs).chain(stems).unique().collect()
}

/// The examples whose calls are on offer, nearest first.
pub fn nearest(message: &str, offer: Offer) -> impl Iterator<Item = &'static Example> {
    let Index { examples, postings } = &*INDEX;
    let (mut products, mut square) = (vec![0.; examples.len()], 0f32);
    for posting in features(message).iter().filter_map(|feature| postings.get(feature)) {
        let weight = rarity(posting.len(), examples.len());
        square += weight * weight;
        posting.iter().for_each(|(at, other)| products[*at] += weight * other);
    }
    let least = LEAST_LIKENESS * square.sqrt();
    let near =
        examples.iter().zip(products).filter(move |(it, product)| *product > least && offer.suits(&it.choice.call));
    near.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|(example, _)| example)
}
