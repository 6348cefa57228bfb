//! Turns what was typed into tantivy queries. There is no query syntax, so nothing can be a syntax error.

use collex_catalog::{CollectionKey, Entry, Listed, RecordKey, Scope};
use itertools::Itertools;
use tantivy::{
    DocAddress, Searcher, Term,
    collector::{Count, DocSetCollector, TopDocs},
    query::{BooleanQuery, BoostQuery, ConstScoreQuery, Occur, PhraseQuery, Query, TermQuery, TermSetQuery},
    schema::{Field, IndexRecordOption},
};

use super::{WordIndex, spelling};
use crate::Result;

const TITLE_WEIGHT: f32 = 2.0;
const NOTES_WEIGHT: f32 = 0.5;
/// Far above any BM25 score, so that an exact title or identifier comes first and can be told from the score.
const EXACT: f32 = 1e5;

/// The documents that a search may return. This is the one filter: the vector search is given its result.
#[derive(Clone, Copy)]
pub(crate) enum Among<'a> {
    Records { scope: &'a Scope, listing: &'a [Listed], collection: Option<CollectionKey> },
    Collections(&'a [Listed]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct WordMatch {
    pub entry: Entry,
    /// About 1 with every word in the title, and ½ with every word in a short field.
    pub strength: f32,
    pub all_words: bool,
    /// The text is its whole title or identifier.
    pub exact: bool,
}

#[derive(Debug, Default)]
pub(crate) struct WordMatches {
    /// How many have all the words.
    pub total: u64,
    /// Those with all the words, best first, then those with some.
    pub best: Vec<WordMatch>,
}

/// What stood between spaces. `77.AO.81` and `花瓶` are several terms, which must occur in a row.
struct Word(Vec<Vec<String>>);

impl WordIndex {
    pub fn search(&self, text: &str, among: Among, depth: usize) -> Result<WordMatches> {
        let searcher = self.reader.searcher();
        let words = words(text);
        if words.is_empty() {
            return Ok(WordMatches::default());
        }
        let whole = Term::from_field_text(self.fields.whole, &spelling::whole(text));
        let exact = constant(Box::new(TermQuery::new(whole, IndexRecordOption::Basic)), EXACT);
        let each = words.iter().map(|word| self.word_or_its_collections(&searcher, word, among)).try_collect()?;
        let all = self.within(any([Box::new(BooleanQuery::intersection(each)), exact]), among);
        let terms = words.iter().flat_map(|word| &word.0).unique();
        let some = self.within(any(terms.clone().map(|forms| self.anywhere(std::slice::from_ref(forms)))), among);

        let mut ideal = 0.0;
        for forms in terms {
            ideal += TITLE_WEIGHT * self.rarity(&searcher, &forms[0])?;
        }
        let top = || TopDocs::with_limit(depth.max(1)).order_by_score();
        let (with_all, total) = searcher.search(&all, &(top(), Count))?;
        let with_some = searcher.search(&some, &top())?;

        let found = with_all.into_iter().map(|hit| (hit, true)).chain(with_some.into_iter().map(|hit| (hit, false)));
        let found = found.unique_by(|&((_, address), _)| address).collect_vec();
        let entries = entries(&searcher, found.iter().map(|&((_, address), _)| address))?;
        let best = entries.into_iter().zip(found).map(|(entry, ((score, _), all_words))| WordMatch {
            entry,
            strength: (score / ideal).min(1.25),
            all_words,
            exact: score >= EXACT,
        });
        Ok(WordMatches { total: total as u64, best: best.collect() })
    }

    /// The entries that pass the filter; `None` where it lets everything through.
    pub fn passing(&self, among: Among) -> Result<Option<Vec<Entry>>> {
        if let Among::Records { scope: Scope::Everything, collection: None, .. } = among {
            return Ok(None);
        }
        let searcher = self.reader.searcher();
        let addresses = searcher.search(&self.filter(among), &DocSetCollector)?;
        entries(&searcher, addresses.into_iter()).map(Some)
    }

    /// A page of the entries that pass the filter, in the order of import, and how many there are.
    pub fn list(&self, among: Among, offset: usize, limit: usize) -> Result<(Vec<RecordKey>, u64)> {
        let in_order =
            TopDocs::with_limit(limit.max(1)).and_offset(offset).order_by_fast_field("entry", tantivy::Order::Asc);
        let (page, total) = self.reader.searcher().search(&self.filter(among), &(in_order, Count))?;
        Ok((page.into_iter().filter_map(|(key, _)| key.map(RecordKey)).take(limit).collect(), total as u64))
    }

    fn filter(&self, among: Among) -> Box<dyn Query> {
        let entries = |entries: &mut dyn Iterator<Item = Entry>| -> Box<dyn Query> {
            Box::new(TermSetQuery::new(entries.map(|entry| Term::from_field_i64(self.fields.entry, entry.into()))))
        };
        match among {
            Among::Collections(listing) => entries(&mut listing.iter().map(|listed| Entry::Collection(listed.key))),
            Among::Records { scope, listing, collection } => {
                let in_scope = match scope {
                    Scope::Everything => any(listing.iter().map(|listed| self.in_collection(listed.key))),
                    Scope::Only { collections, records } => {
                        let single = entries(&mut records.iter().copied().map(Entry::Record));
                        any(collections.iter().map(|&key| self.in_collection(key)).chain([single]))
                    }
                };
                let chosen = collection.map(|key| self.in_collection(key));
                Box::new(BooleanQuery::intersection([in_scope].into_iter().chain(chosen).collect()))
            }
        }
    }

    fn within(&self, query: Box<dyn Query>, among: Among) -> BooleanQuery {
        BooleanQuery::new(vec![(Occur::Must, query), (Occur::Must, constant(self.filter(among), 0.0))])
    }

    fn in_collection(&self, key: CollectionKey) -> Box<dyn Query> {
        Box::new(TermQuery::new(Term::from_field_i64(self.fields.collection, key.0), IndexRecordOption::Basic))
    }

    /// No record of a bee says "bee". A word of a collection's title stands for all its records, unless some of
    /// them use the word themselves: "American" in a museum's name says nothing about each painting.
    fn word_or_its_collections(&self, searcher: &Searcher, word: &Word, among: Among) -> Result<Box<dyn Query>> {
        let mut ways = vec![self.anywhere(&word.0)];
        if let Among::Records { listing, .. } = among {
            let named = self.within(in_field(self.fields.title, &word.0), Among::Collections(listing));
            for entry in entries(searcher, searcher.search(&named, &DocSetCollector)?.into_iter())? {
                let Entry::Collection(key) = entry else { continue };
                let used = BooleanQuery::intersection(vec![self.anywhere(&word.0), self.in_collection(key)]);
                if used.count(searcher)? == 0 {
                    ways.push(constant(self.in_collection(key), self.rarity(searcher, &word.0[0][0])? * NOTES_WEIGHT));
                }
            }
        }
        Ok(any(ways))
    }

    fn anywhere(&self, terms: &[Vec<String>]) -> Box<dyn Query> {
        let weighted = |field, weight| -> Box<dyn Query> { Box::new(BoostQuery::new(in_field(field, terms), weight)) };
        any([
            weighted(self.fields.title, TITLE_WEIGHT),
            weighted(self.fields.facts, 1.0),
            weighted(self.fields.notes, NOTES_WEIGHT),
        ])
    }

    /// BM25's inverse document frequency, in the field where the term is commonest.
    fn rarity(&self, searcher: &Searcher, term: &str) -> Result<f32> {
        let mut having = 0;
        for field in [self.fields.title, self.fields.facts, self.fields.notes] {
            having = having.max(searcher.doc_freq(&Term::from_field_text(field, term))?);
        }
        let lacking = searcher.num_docs().saturating_sub(having);
        Ok(((lacking as f32 + 0.5) / (having as f32 + 0.5)).ln_1p())
    }
}

fn words(text: &str) -> Vec<Word> {
    let typed = text.split_whitespace().unique().collect_vec();
    let telling = typed.iter().copied().filter(|word| !spelling::is_stop_word(word)).collect_vec();
    let mut analyzer = spelling::analyzer();
    let kept = if telling.is_empty() { typed } else { telling };
    kept.into_iter().map(|word| Word(spelling::terms(&mut analyzer, word))).filter(|word| !word.0.is_empty()).collect()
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

fn any(queries: impl IntoIterator<Item = Box<dyn Query>>) -> Box<dyn Query> {
    Box::new(BooleanQuery::union(queries.into_iter().collect()))
}

fn constant(query: Box<dyn Query>, score: f32) -> Box<dyn Query> {
    Box::new(ConstScoreQuery::new(query, score))
}

fn entries(searcher: &Searcher, addresses: impl Iterator<Item = DocAddress>) -> Result<Vec<Entry>> {
    let columns: Vec<_> =
        searcher.segment_readers().iter().map(|segment| segment.fast_fields().i64("entry")).try_collect()?;
    let entry =
        |at: DocAddress| columns[at.segment_ord as usize].first(at.doc_id).expect("every document has an entry");
    Ok(addresses.map(entry).map(Entry::from).collect())
}
