//! Puts word matches and look-alikes in one order, and says which of them really fit.
//!
//! Words add to an entry's cosine rather than being merged by rank, so that a passing mention does not push aside
//! a picture that plainly shows the thing. The cosines here are SigLIP2's.

use std::collections::HashMap;

use collex_catalog::Entry;

use crate::words::WordMatch;

/// From this cosine on, a picture is taken to show what a text describes.
pub(crate) const SHOWS_IT: f32 = 0.105;
/// What a match by words counts for in looks if it has no picture, or a picture that cannot show the words (a name).
const UNRELATED: f32 = 0.05;
const ALL_WORDS: f32 = 0.02;
const PER_STRENGTH: f32 = 0.08;
/// From this strength on, the words are in a title or a short field.
const FIRM: f32 = 0.35;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ranked {
    pub entry: Entry,
    pub fits: bool,
    exact: bool,
    score: f32,
}

/// Best first. A look-alike fits from `threshold` on.
pub(crate) fn rank(words: &[WordMatch], looks: &[(Entry, f32)], threshold: f32) -> Vec<Ranked> {
    let mut evidence: HashMap<Entry, (Option<WordMatch>, Option<f32>)> = HashMap::new();
    words.iter().for_each(|found| evidence.entry(found.entry).or_default().0 = Some(*found));
    looks.iter().for_each(|&(entry, cosine)| evidence.entry(entry).or_default().1 = Some(cosine));
    // Where the catalogue names the thing, a mere resemblance is not it: other painters' work looks like Van Gogh.
    let named = words.iter().any(|found| found.all_words && found.strength >= FIRM);

    let ranked = evidence.into_iter().map(|(entry, (words, cosine))| {
        let all_words = words.is_some_and(|found| found.all_words);
        let score = match words {
            Some(found) if all_words => {
                cosine.unwrap_or(0.0).max(UNRELATED) + ALL_WORDS + PER_STRENGTH * found.strength
            }
            Some(found) => cosine.unwrap_or(UNRELATED) + PER_STRENGTH * found.strength.min(1.0).powi(2),
            None => cosine.unwrap_or(0.0),
        };
        let shows_it = cosine.is_some_and(|cosine| cosine >= threshold) && (!named || words.is_some());
        Ranked { entry, fits: all_words || shows_it, exact: words.is_some_and(|found| found.exact), score }
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by(|a, b| {
        (b.exact, b.fits).cmp(&(a.exact, a.fits)).then(b.score.total_cmp(&a.score)).then(a.entry.cmp(&b.entry))
    });
    ranked
}

pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The weighted mean of unit vectors, at unit length again.
pub(crate) fn blend(parts: &[(f32, Vec<f32>)]) -> Vec<f32> {
    let width = parts.first().map_or(0, |(_, vector)| vector.len());
    let sum: Vec<f32> = (0..width).map(|at| parts.iter().map(|(weight, vector)| weight * vector[at]).sum()).collect();
    let length = dot(&sum, &sum).sqrt().max(f32::EPSILON);
    sum.into_iter().map(|value| value / length).collect()
}
