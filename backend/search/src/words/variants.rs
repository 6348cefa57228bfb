//! The indexed terms that a typed one may also mean: a compound that holds it, its singular, or what a slip hides.

use std::collections::BTreeSet;

use itertools::Itertools;
use tantivy::{Searcher, Term, schema::Field};

use super::{WordIndex, keys};
use crate::Result;

/// Of each kind.
const MAX_VARIANTS: usize = 24;

#[derive(Debug)]
pub(super) struct Variant {
    pub term: String,
    /// It can hardly be another word. Short words are often a letter away from, or a part of, unrelated ones:
    /// pizza and piazza, lion and medallion.
    pub sure: bool,
}

impl WordIndex {
    /// `typed` is the word before stemming, and `known` says that the index has its `term`.
    pub(super) fn variants(&self, searcher: &Searcher, typed: &str, term: &str, known: bool) -> Result<Vec<Variant>> {
        let (length, is_code) = (typed.chars().count(), typed.contains(|c: char| c.is_ascii_digit()));
        // A short number is a year or an amount, and no part of a longer one.
        if length < 4 || (known && length == 4 && is_code) {
            return Ok(vec![]);
        }
        let texts = [self.fields.title, self.fields.facts, self.fields.notes];
        let longer_by = |other: &str, stem: &str| other.chars().count().saturating_sub(stem.chars().count());
        let shortest_part = if is_code { 1 } else { 3 };
        let mut variants = vec![];

        // The stemmer takes the "e" off "Blumenvase" and leaves it on "Vase".
        for stem in [term, term.trim_end_matches('e')].into_iter().dedup().filter(|stem| stem.len() >= 3) {
            let backwards: String = stem.chars().rev().collect();
            let ending = starting(searcher, &[self.fields.endings], &backwards, |other| {
                longer_by(other, stem) >= shortest_part
            })?;
            variants.extend(
                ending
                    .iter()
                    .map(|other| Variant { term: other.chars().rev().collect(), sure: length >= 6 || is_code }),
            );
        }
        let is_plural = |other: &str| matches!(&other[term.len()..], "n" | "en" | "er");
        let longer =
            starting(searcher, &texts, term, |other| longer_by(other, term) >= shortest_part || is_plural(other))?;
        variants.extend(longer.into_iter().map(|term| Variant { term, sure: length >= 7 || is_code }));
        if known || is_code {
            return Ok(variants);
        }

        let singulars = ["n", "en", "er"]
            .into_iter()
            .filter_map(|ending| term.strip_suffix(ending))
            .filter(|stem| stem.len() >= 4)
            .collect_vec();
        let initial: String = term.chars().take(1).collect();
        // Two slips are looked for only in a long word, and only if one explains nothing.
        for slips in 1..=if length > 8 { 2 } else { 1 } {
            let is_slip = |other: &str| {
                other.len().abs_diff(term.len()) <= slips + 2
                    && [term, typed].iter().any(|word| strsim::osa_distance(word, other) <= slips)
            };
            let close = starting(searcher, &texts, &initial, |other| singulars.contains(&other) || is_slip(other))?;
            if !close.is_empty() {
                for other in close {
                    let as_maker = Term::from_field_text(self.fields.value_words, &keys::term(keys::MAKER, &other));
                    let long_enough = match slips {
                        1 => term.len() >= 7 || (length >= 6 && searcher.doc_freq(&as_maker)? > 0),
                        _ => length >= 11,
                    };
                    // "Kinder" is a plural, but "badger" is none.
                    let is_singular = singulars.contains(&other.as_str()) && !term.ends_with("er");
                    variants.push(Variant { sure: long_enough || is_singular, term: other });
                }
                break;
            }
        }
        Ok(variants)
    }
}

fn starting(
    searcher: &Searcher,
    fields: &[Field],
    start: &str,
    keep: impl Fn(&str) -> bool,
) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    for (segment, &field) in searcher.segment_readers().iter().cartesian_product(fields) {
        let index = segment.inverted_index(field)?;
        let mut terms = index.terms().range().ge(start).into_stream()?;
        while found.len() < MAX_VARIANTS && terms.advance() && terms.key().starts_with(start.as_bytes()) {
            found.extend(std::str::from_utf8(terms.key()).ok().filter(|term| keep(term)).map(str::to_owned));
        }
    }
    Ok(found)
}
