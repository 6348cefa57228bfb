//! Finding the labelled examples that are worded most like a message.
//!
//! A model this small follows a near example far better than a rule, but only a few hundred examples would fit in
//! the cached prefix. So it is shown the nearest few just before the message. They only inform; the model chooses.

use std::{collections::HashMap, mem::discriminant, sync::LazyLock};

use collex_prompts::built_in::Language;
use itertools::Itertools;

use super::{
    call::Choice,
    offer::{Offer, PLACES, is_mark, is_unspaced},
};

/// Below this cosine, or this share of the nearest one's, an example only has a word or two in common, and misleads.
const LEAST_LIKENESS: f32 = 0.1;
const LEAST_SHARE: f32 = 0.4;
/// Of one kind of call. More would crowd out the other readings of the message.
const MOST_OF_A_KIND: usize = 2;
/// Stands for a subject: in an example its argument, in a message any word that no example has.
const BLANK: &str = "_";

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
    let all = examples.iter().map(|example| features(&example.wording(), |_| true)).collect_vec();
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
        self.choice
            .call
            .named()
            .fold(self.message.into(), |message, words| message.replace(&words.own, &format!(" {BLANK} ")))
    }
}

fn rarity(examples_with: usize, examples: usize) -> f32 {
    (examples as f32 / examples_with as f32).ln()
}

/// Words, pairs of words (with the text's start and end), and the stems of long words.
fn features(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let text = PLACES.iter().fold(text.to_lowercase(), |text, (_, said)| said.replace_all(&text, " nth ").into());
    let mut spaced = String::new();
    for letter in text.chars() {
        match letter {
            _ if is_unspaced(letter) => spaced.extend([' ', letter, ' ']),
            '0'..='9' => spaced.push('0'),
            _ if is_mark(letter) && !BLANK.contains(letter) => spaced.push(' '),
            _ => spaced.push(letter),
        }
    }
    let words = spaced.split_whitespace();
    let stems =
        words.clone().filter(|word| word.chars().count() > 3).map(|word| word.chars().take(4).chain(['-']).collect());
    let words = words.map(|word| if is_known(word) { word } else { BLANK });
    let telling = |word: &str| !["^", BLANK, "$"].contains(&word);
    let pairs = ["^"].into_iter().chain(words.clone()).chain(["$"]).tuple_windows();
    let pairs = pairs.filter(|(a, b)| telling(a) || telling(b)).map(|(a, b)| format!("{a} {b}"));
    words.filter(|word| telling(word)).map(String::from).chain(pairs).chain(stems).unique().collect()
}

/// The near examples whose calls are on offer, nearest first.
pub fn nearest(message: &str, offer: Offer) -> impl Iterator<Item = &'static Example> {
    let Index { examples, postings } = &*INDEX;
    let (mut products, mut square) = (vec![0.; examples.len()], 0f32);
    for posting in features(message, |word| postings.contains_key(word)).iter().filter_map(|it| postings.get(it)) {
        let weight = rarity(posting.len(), examples.len());
        square += weight * weight;
        posting.iter().for_each(|(at, other)| products[*at] += weight * other);
    }
    let suitable = examples.iter().zip(products).filter(|(example, _)| offer.suits(&example.choice.call));
    let ranked = suitable.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let least = ranked.first().map_or(0., |(_, best)| LEAST_SHARE * best).max(LEAST_LIKENESS * square.sqrt());
    let mut kinds = HashMap::<_, usize>::new();
    ranked.into_iter().take_while(move |(_, product)| *product > least).map(|(example, _)| example).filter(
        move |example| {
            let seen = kinds.entry(discriminant(&example.choice.call)).or_default();
            *seen += 1;
            *seen <= MOST_OF_A_KIND
        },
    )
}
