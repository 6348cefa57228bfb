//! Puts word matches and look-alikes in one order, and says which of them really fit.
//!
//! Words add to an entry's cosine rather than being merged by rank, so that a passing mention does not push aside
//! a picture that plainly shows the thing. The cosines here are SigLIP2's.

use std::collections::HashMap;

use collex_catalog::Entry;
use itertools::Itertools;

use crate::words::WordMatch;

/// What a match by words counts for in looks if it has no picture, or a picture that cannot show the words (a name).
const UNRELATED: f32 = 0.05;
const ALL_WORDS: f32 = 0.02;
const PER_STRENGTH: f32 = 0.08;
/// To have every word of a longer text is less of an accident, so each further word makes strength count more.
const PER_FURTHER_WORD: f32 = 0.04;
const MAX_FURTHER_WORDS: usize = 3;
/// From this strength on, the words are in a title or a short field.
const FIRM: f32 = 0.35;
/// A difference between two cosines that is more than chance.
const CLEARLY_MORE: f32 = 0.015;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ranked {
    pub entry: Entry,
    pub fits: bool,
    pub words: Option<WordMatch>,
    /// It fits by its look.
    pub shows_it: bool,
    score: f32,
}

/// Best first. A look-alike fits from `threshold` on.
pub(crate) fn rank(text: Option<&str>, words: &[WordMatch], looks: &[(Entry, f32)], threshold: f32) -> Vec<Ranked> {
    let mut evidence: HashMap<Entry, (Option<WordMatch>, Option<f32>)> = HashMap::new();
    words.iter().for_each(|found| evidence.entry(found.entry).or_default().0 = Some(*found));
    looks.iter().for_each(|&(entry, cosine)| evidence.entry(entry).or_default().1 = Some(cosine));
    // Where the catalogue names the thing, a mere resemblance is not it: other painters' work looks like Van Gogh.
    // But a picture that has the look more than any named one is: a nebula called Little Fox must not hide the foxes.
    let named = evidence.values().filter(|(words, _)| words.is_some_and(|found| found.sure && found.strength >= FIRM));
    let named_cosines = named.map(|&(_, cosine)| cosine).collect_vec();
    let best_named = named_cosines.iter().flatten().copied().reduce(f32::max);
    let unnamed_threshold = match best_named {
        Some(cosine) => threshold.max(cosine + CLEARLY_MORE),
        None if named_cosines.is_empty() => threshold,
        None => f32::INFINITY,
    };
    let long_words = text.unwrap_or_default().split_whitespace().filter(|word| word.len() > 2);
    let further_words = long_words.skip(1).take(MAX_FURTHER_WORDS).count();
    let per_strength = PER_STRENGTH + PER_FURTHER_WORD * further_words as f32;

    let ranked = evidence.into_iter().map(|(entry, (words, cosine))| {
        let score = match words {
            Some(found) if found.all_words || found.by_variant => {
                cosine.unwrap_or(0.0).max(UNRELATED) + ALL_WORDS + per_strength * found.strength
            }
            Some(found) => cosine.unwrap_or(UNRELATED) + PER_STRENGTH * found.strength.min(1.0).powi(2),
            None => cosine.unwrap_or(0.0),
        };
        let shows_it =
            cosine.is_some_and(|cosine| cosine >= if words.is_some() { threshold } else { unnamed_threshold });
        Ranked { entry, fits: shows_it || words.is_some_and(|found| found.sure), words, shows_it, score }
    });
    let mut ranked: Vec<_> = ranked.collect();
    // A compound or another spelling comes below the word as typed. Where no record has that, it comes before mere
    // looks, which for a mistyped name are noise.
    let mistyped = !words.iter().any(|found| found.all_words);
    let class = |found: &Ranked| {
        let verbatim = found.words.map(|words| (words.exact, words.quoted, mistyped && words.sure)).unwrap_or_default();
        (verbatim, found.fits, found.shows_it || found.words.is_some_and(|words| words.all_words))
    };
    ranked.sort_by(|a, b| class(b).cmp(&class(a)).then(b.score.total_cmp(&a.score)).then(a.entry.cmp(&b.entry)));
    ranked
}

/// Of two unit vectors, their cosine.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    // Separate sums, since one would keep the compiler from using vector instructions.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let lanes = a.iter().zip(b).fold([0.0; 8], |sums, (a, b)| std::array::from_fn(|at| sums[at] + a[at] * b[at]));
    lanes.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

pub(crate) fn sum(weighted: impl IntoIterator<Item = (f32, impl AsRef<[f32]>)>) -> Vec<f32> {
    let mut sum = vec![];
    for (weight, vector) in weighted {
        sum.resize(vector.as_ref().len(), 0.0);
        sum.iter_mut().zip(vector.as_ref()).for_each(|(sum, value)| *sum += weight * value);
    }
    sum
}

/// The weighted mean of unit vectors, at unit length again.
pub(crate) fn blend(weighted: impl IntoIterator<Item = (f32, impl AsRef<[f32]>)>) -> Vec<f32> {
    let sum = sum(weighted);
    let length = dot(&sum, &sum).sqrt().max(f32::EPSILON);
    sum.into_iter().map(|value| value / length).collect()
}
