//! Copies of one picture, found without comparing all pairs.
//!
//! A picture is reduced to a bit for each number of its vector: is it above the collection's mean? Twins agree in most
//! bits, so sorting by a few of them often puts twins side by side. Each sorting takes other bits, each picture is
//! compared with a fixed number of neighbours, and only its closest are checked by their vectors: n log n in all.
//!
//! Vectors alone seldom settle it: a copy that was saved again can have a cosine of 0.90 with its original, and two
//! watercolours of apples 0.98. Between those, the pictures' [`Sketch`]es decide.

use std::collections::{HashMap, HashSet};

use collex_catalog::{Catalog, Content, RecordKey};
use collex_pictures::PictureSize;
use collex_protocol::PictureHash;
use itertools::Itertools;
use rayon::prelude::*;

use super::sketch::Sketch;
use crate::{Result, ranking::dot};

const SURE_COSINE: f32 = 0.985;
const LOWEST_COSINE: f32 = 0.88;
const LOWEST_LIKENESS: f32 = 0.85;
/// Each takes a millisecond or two. Beyond this many, the pairs with the lowest cosines are left unsettled.
const MOST_SKETCHES: usize = 8_000;
/// How many of its closest a picture is checked against.
const CLOSEST: usize = 4;
const SORTINGS: usize = 48;
const NEIGHBOURS: usize = 8;
/// How many pictures the mean is taken of.
const SAMPLE: usize = 2048;
const VECTORS_AT_ONCE: usize = 1024;

pub struct Twins {
    /// Positions among the pictures, the earlier first.
    pub pairs: Vec<(usize, usize)>,
    /// How many pictures have a vector, less those left unsettled.
    pub compared: usize,
}

/// Pictures of one record are never paired.
pub fn among(catalog: &Catalog, model: &str, pictures: &[(RecordKey, PictureHash)]) -> Result<Twins> {
    let vectors = |positions: &[usize]| {
        catalog.vectors_of(model, &positions.iter().map(|&at| Content::Picture(pictures[at].1.clone())).collect_vec())
    };
    let all = (0..pictures.len()).collect_vec();
    let sample = vectors(&all.iter().copied().step_by(all.len().div_ceil(SAMPLE).max(1)).collect_vec())?;
    let sample = sample.into_iter().flatten().collect_vec();
    let mean_of = |number: usize| sample.iter().map(|vector| vector[number]).sum::<f32>() / sample.len() as f32;
    let mean = (0..sample.first().map_or(0, Vec::len)).map(mean_of).collect_vec();
    if mean.is_empty() {
        return Ok(Twins { pairs: vec![], compared: 0 });
    }

    let mut signed = vec![];
    for positions in all.chunks(VECTORS_AT_ONCE) {
        let embedded = positions.iter().zip(vectors(positions)?).filter_map(|(&at, vector)| Some((at, vector?)));
        signed.extend(embedded.map(|(at, vector)| Signed::new(at, &vector, &mean)));
    }
    let mut candidates = vec![];
    for (a, b) in closest(&signed, mean.len(), |a, b| pictures[a].0 != pictures[b].0) {
        if let [Some(one), Some(other)] = &vectors(&[a, b])?[..] {
            candidates.extend(Some((dot(one, other), a, b)).filter(|(cosine, ..)| *cosine >= LOWEST_COSINE));
        }
    }
    candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (sure, doubtful) = candidates.split_at(candidates.partition_point(|(cosine, ..)| *cosine >= SURE_COSINE));
    let in_doubt = doubtful.iter().flat_map(|&(_, a, b)| [a, b]).unique().collect_vec();
    let sketch = |at: &usize| {
        let file = std::fs::read(catalog.pictures().path(&pictures[*at].1, PictureSize::Thumbnail)).ok()?;
        Some((*at, Sketch::of(&collex_pictures::decode(&file).ok()?)))
    };
    let sketches: HashMap<_, _> = in_doubt.par_iter().take(MOST_SKETCHES).filter_map(sketch).collect();
    let is_copy = |(_, a, b): &&(f32, usize, usize)| {
        sketches.get(a).zip(sketches.get(b)).is_some_and(|(one, other)| one.likeness(other) >= LOWEST_LIKENESS)
    };
    // Three copies make two pairs, each later one with the earliest.
    let mut later = HashSet::new();
    let pairs = sure.iter().chain(doubtful.iter().filter(is_copy)).map(|&(_, a, b)| (a, b)).sorted();
    let pairs = pairs.filter(|&(_, b)| later.insert(b)).collect();
    Ok(Twins { pairs, compared: signed.len() - in_doubt.len().saturating_sub(MOST_SKETCHES) })
}

struct Signed {
    position: usize,
    bits: Vec<u64>,
}

impl Signed {
    fn new(position: usize, vector: &[f32], mean: &[f32]) -> Self {
        let word = |(numbers, means): (&[f32], &[f32])| {
            numbers.iter().zip(means).rev().fold(0, |word, (number, mean)| word << 1 | u64::from(number > mean))
        };
        Self { position, bits: vector.chunks(64).zip(mean.chunks(64)).map(word).collect() }
    }

    /// 32 bits, read round the circle from `first`.
    fn key(&self, first: usize, width: usize) -> u32 {
        let bit = |number: usize| (self.bits[number / 64] >> (number % 64) & 1) as u32;
        (first..first + 32).fold(0, |key, number| key << 1 | bit(number % width))
    }

    fn distance(&self, other: &Self) -> u32 {
        self.bits.iter().zip(&other.bits).map(|(own, other)| (own ^ other).count_ones()).sum()
    }
}

/// Each position with the [`CLOSEST`] that it met in any sorting and `may_pair` with.
fn closest(signed: &[Signed], width: usize, may_pair: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let mut best: Vec<Vec<(u32, usize)>> = vec![vec![]; signed.len()];
    let mut order = (0..signed.len()).collect_vec();
    for sorting in 0..SORTINGS {
        order.sort_by_cached_key(|&at| signed[at].key(sorting * width / SORTINGS, width));
        for (rank, &a) in order.iter().enumerate() {
            let neighbours = order[rank + 1..].iter().take(NEIGHBOURS);
            for &b in neighbours.filter(|&&b| may_pair(signed[a].position, signed[b].position)) {
                let distance = signed[a].distance(&signed[b]);
                for (own, other) in [(a, b), (b, a)] {
                    let met = (distance, signed[other].position);
                    if let Err(place @ ..CLOSEST) = best[own].binary_search(&met) {
                        best[own].insert(place, met);
                        best[own].truncate(CLOSEST);
                    }
                }
            }
        }
    }
    let pairs =
        signed.iter().zip(best).flat_map(|(own, best)| best.into_iter().map(|(_, other)| (own.position, other)));
    pairs.map(|(a, b)| (a.min(b), a.max(b))).sorted().dedup().collect()
}
