//! Turns what was typed into tantivy queries. Quotes are the only syntax, and nothing can be a syntax error.

use std::collections::HashSet;

use collex_catalog::Entry;
use collex_protocol::{FieldRole, Record};
use itertools::Itertools;
use tantivy::{
    DocAddress, Searcher, Term,
    query::{Bm25StatisticsProvider, PhraseQuery, Query, TermQuery},
    schema::{Field, IndexRecordOption},
};

use super::{Among, WordIndex, all, any, boosted, constant, exactly, living::Living, spelling};
use crate::Result;

const TITLE_WEIGHT: f32 = 2.0;
const NOTES_WEIGHT: f32 = 0.5;
const VARIANT_WEIGHT: f32 = 0.7;
/// Far above any BM25 score, so that an exact title or identifier comes first, then a title that quotes the text,
/// and both can be told from the score.
const EXACT: f32 = 1e6;
const QUOTES_IT: f32 = 1e4;
/// Fewer words may well stand in a row by chance.
const SHORTEST_QUOTATION: usize = 3;
/// A longer text is a description, which has words enough without guessing at more.
const MAX_VARIED_WORDS: usize = 6;

#[derive(Debug, Clone, Copy)]
pub(crate) struct WordMatch {
    pub entry: Entry,
    /// About 1 with every word in the title, and ½ with every word in a short field.
    pub strength: f32,
    pub all_words: bool,
    /// It has all the words, if some of them only inside a compound or in another spelling.
    /// Such a match is shown but never counted.
    pub by_variant: bool,
    /// It has all the words, or variants that can hardly be other words.
    pub sure: bool,
    /// The text is its whole title or identifier.
    pub exact: bool,
    /// Its title has the text word for word.
    pub quoted: bool,
}

#[derive(Default)]
pub(crate) struct WordMatches {
    /// How many have all the words.
    pub total: u64,
    /// Those with all the words, best first, then those with variants of them, then those with some.
    pub best: Vec<WordMatch>,
    /// Selects the `total`.
    pub(super) query: Option<Box<dyn Query>>,
    /// Every term that was looked for.
    terms: HashSet<String>,
}

/// What stood between spaces or quotes. `77.AO.81` and `花瓶` are several terms, which must occur in a row.
struct Word {
    typed: String,
    terms: Vec<Vec<String>>,
    quoted: bool,
}

impl WordIndex {
    /// With a `depth` of 0 it only counts.
    pub fn search(&self, text: &str, among: &Among, depth: usize) -> Result<WordMatches> {
        let living = self.reader.living();
        let searcher = living.searcher.clone();
        let words = words(text);
        let mut terms: HashSet<String> = words.iter().flat_map(|word| word.terms.concat()).collect();
        // For each word, the ways of having it: as typed, also by a sure variant, and by any variant.
        let (mut tiers, mut loose, mut ideal) = ([vec![], vec![], vec![]], vec![], 0.0);
        for word in &words {
            let rarities: Vec<f32> = word.terms.iter().map(|forms| self.rarity(&living, &forms[0])).try_collect()?;
            ideal += TITLE_WEIGHT * rarities.iter().sum::<f32>();
            let named =
                self.collections_named(word, among)?.into_iter().map(|all| constant(all, rarities[0] * NOTES_WEIGHT));
            let as_typed = any(named.chain([self.anywhere(&word.terms)]));
            let mut ways = vec![(0, as_typed.box_clone())];
            if let ([forms], false) = (word.terms.as_slice(), word.quoted || words.len() > MAX_VARIED_WORDS) {
                let known = self.has_any(as_typed.as_ref())?;
                for variant in self.variants(&searcher, &spelling::whole(&word.typed), &forms[0], known)? {
                    // A rare compound must not outscore the word itself.
                    let weight = VARIANT_WEIGHT * (rarities[0] / self.rarity(&living, &variant.term)?).min(1.0);
                    // Beside another word that matches, even a short word's slip is no accident.
                    let sure = variant.sure || (!known && words.len() > 1);
                    ways.push((
                        if sure { 1 } else { 2 },
                        boosted(self.anywhere(&[vec![variant.term.clone()]]), weight),
                    ));
                    terms.insert(variant.term);
                }
            }
            for (tier, each_word) in tiers.iter_mut().enumerate() {
                each_word.push(any(ways.iter().filter(|(from, _)| *from <= tier).map(|(_, way)| way.box_clone())));
            }
            loose.extend(word.terms.iter().map(|forms| self.anywhere(std::slice::from_ref(forms))));
        }
        let [strict, surely_varied, varied] = tiers;
        let whole = Some(spelling::whole(text)).filter(|whole| !whole.is_empty());
        let exact = whole.map(|whole| constant(exactly(Term::from_field_text(self.fields.whole, &whole)), EXACT));
        let in_a_row = Some(spelling::terms(&mut spelling::analyzer(), text));
        let in_a_row = in_a_row.filter(|terms| terms.len() >= SHORTEST_QUOTATION && words.len() > 1);
        let quoting = in_a_row.map(|terms| constant(in_field(self.fields.title, &terms), QUOTES_IT));
        let query = among.narrowing(any(exact.into_iter().chain(quoting).chain([all(strict)])));
        if depth == 0 {
            return Ok(WordMatches { total: query.count(&searcher)? as u64, best: vec![], query: Some(query), terms });
        }

        let (with_all, total) = living.best(query.as_ref(), depth)?;
        let mut tiers = vec![with_all];
        if total < depth {
            for query in [all(surely_varied), all(varied), any(loose)] {
                tiers.push(living.best(among.narrowing(query).as_ref(), depth)?.0);
            }
        }
        let found = tiers.into_iter().enumerate().flat_map(|(tier, hits)| hits.into_iter().map(move |hit| (hit, tier)));
        let found = found.unique_by(|&((_, address), _)| address).collect_vec();
        let entries = entries(&searcher, found.iter().map(|&((_, address), _)| address))?;
        let best = entries.into_iter().zip(found).map(|(entry, ((score, _), tier))| WordMatch {
            entry,
            strength: (score / ideal).min(1.25),
            all_words: tier == 0,
            by_variant: tier == 1 || tier == 2,
            sure: tier <= 1,
            exact: score >= EXACT,
            quoted: score >= QUOTES_IT,
        });
        Ok(WordMatches { total: total as u64, best: best.collect(), query: Some(query), terms })
    }

    /// No record of a bee says "bee". A word of a collection's title stands for all its records, unless some of
    /// them use the word themselves: "American" in a museum's name says nothing about each painting.
    fn collections_named(&self, word: &Word, among: &Among) -> Result<Vec<Box<dyn Query>>> {
        let named = self.among_collections(among.listing).narrowing(in_field(self.fields.title, &word.terms));
        let mut collections = vec![];
        for entry in self.selection(named.as_ref())?.entries()? {
            let Entry::Collection(key) = entry else { continue };
            if !self.has_any(all([self.anywhere(&word.terms), self.in_collection(key)]).as_ref())? {
                collections.push(self.in_collection(key));
            }
        }
        Ok(collections)
    }

    fn anywhere(&self, terms: &[Vec<String>]) -> Box<dyn Query> {
        let weights = [(self.fields.title, TITLE_WEIGHT), (self.fields.facts, 1.0), (self.fields.notes, NOTES_WEIGHT)];
        any(weights.map(|(field, weight)| boosted(in_field(field, terms), weight)))
    }

    /// BM25's inverse document frequency, in the field where the term is commonest.
    fn rarity(&self, living: &Living, term: &str) -> Result<f32> {
        let mut having = 0;
        for field in [self.fields.title, self.fields.facts, self.fields.notes] {
            having = having.max(living.doc_freq(&Term::from_field_text(field, term))?);
        }
        let lacking = living.searcher.num_docs().saturating_sub(having);
        Ok(((lacking as f32 + 0.5) / (having as f32 + 0.5)).ln_1p())
    }
}

impl WordMatches {
    /// The names of the record's fields that have some of the words, with `title` and `id` among them.
    pub fn found_in(&self, record: &Record) -> Vec<String> {
        if self.terms.is_empty() {
            return vec![];
        }
        let mut analyzer = spelling::analyzer();
        let fields = record.fields.iter().filter(|field| field.role != FieldRole::Link);
        let values = fields.flat_map(|field| field.values.iter().map(|value| (field.name.as_str(), value.as_str())));
        let texts = [("title", record.title.as_str()), ("id", record.id.as_str())].into_iter().chain(values);
        let having = texts.filter(|(_, text)| {
            spelling::terms(&mut analyzer, text).iter().flatten().any(|term| self.terms.contains(term))
        });
        having.map(|(name, _)| name.to_owned()).dedup().collect()
    }
}

fn words(text: &str) -> Vec<Word> {
    let mut pieces =
        text.split(['"', '“', '”', '„', '«', '»', '「', '」']).zip([false, true].into_iter().cycle()).collect_vec();
    // A quote that is never closed is an inch sign or a slip.
    pieces.last_mut().into_iter().for_each(|(_, quoted)| *quoted = false);
    let typed = pieces.into_iter().flat_map(|(piece, quoted)| {
        piece.split(move |c: char| !quoted && c.is_whitespace()).map(move |word| (word, quoted))
    });
    let mut analyzer = spelling::analyzer();
    let words = typed.unique().map(|(typed, quoted)| Word {
        typed: typed.to_owned(),
        terms: spelling::terms(&mut analyzer, typed),
        quoted,
    });
    let (telling, common): (Vec<_>, Vec<_>) = words
        .filter(|word| !word.terms.is_empty())
        .partition(|word| word.quoted || !spelling::is_stop_word(&word.typed));
    if telling.is_empty() { common } else { telling }
}

fn in_field(field: Field, terms: &[Vec<String>]) -> Box<dyn Query> {
    let term = |form: &String| Term::from_field_text(field, form);
    match terms {
        [forms] => {
            any(forms.iter().map(|form| Box::new(TermQuery::new(term(form), IndexRecordOption::WithFreqs)) as _))
        }
        _ => Box::new(PhraseQuery::new(terms.iter().map(|forms| term(&forms[0])).collect())),
    }
}

fn entries(searcher: &Searcher, addresses: impl Iterator<Item = DocAddress>) -> Result<Vec<Entry>> {
    let columns: Vec<_> =
        searcher.segment_readers().iter().map(|segment| segment.fast_fields().i64("entry")).try_collect()?;
    let entry =
        |at: DocAddress| columns[at.segment_ord as usize].first(at.doc_id).expect("every document has an entry");
    Ok(addresses.map(entry).map(Entry::from).collect())
}
