//! The one filter: scope and conditions as a tantivy query. The vector search is given the entries that pass it, or
//! their collections where those pass whole.

use std::ops::Bound::{self, Excluded, Included};

use collex_catalog::{CollectionKey, Entry, Listed, Scope};
use collex_protocol::{CollectionName, Condition, Test};
use itertools::Itertools;
use tantivy::{
    Term,
    query::{BooleanQuery, InvertedIndexRangeQuery, Occur, Query, TermSetQuery},
};

use super::{WordIndex, all, any, constant, exactly, keys, spelling};
use crate::{
    Result, SearchError,
    facts::{dates, measures},
    looks::Passing,
};

/// How many different licence texts are searched.
const MAX_LICENCES: usize = 1_000;
/// For no more than these, building a set takes longer than looking each one up.
const FEW_TERMS: usize = 64;

/// The documents that a search may return.
pub(crate) struct Among<'a> {
    pub(super) query: Box<dyn Query>,
    /// Of the records' collections; empty for a search of collections.
    pub(super) listing: &'a [Listed],
    /// Where the records that pass are all those of some collections.
    whole: Option<Vec<&'a Listed>>,
    everything: bool,
}

impl WordIndex {
    pub fn among_collections<'a>(&self, listing: &[Listed]) -> Among<'a> {
        Among {
            query: self.these(listing.iter().map(|listed| Entry::Collection(listed.key))),
            listing: &[],
            whole: None,
            everything: false,
        }
    }

    /// Different fields must all hold. Several `=` on one field are alternatives, but each `any=` must hold.
    pub fn among_records<'a>(
        &self,
        scope: &Scope,
        listing: &'a [Listed],
        collection: Option<&CollectionName>,
        conditions: &[Condition],
    ) -> Result<Among<'a>> {
        let in_scope = match scope {
            Scope::Everything | Scope::Curator => self.in_any(listing)?,
            Scope::Only { collections, records } => {
                let single = self.these(records.iter().copied().map(Entry::Record));
                any(collections.iter().map(|&key| self.in_collection(key)).chain([single]))
            }
        };
        let (mut clauses, mut alternatives) = (vec![], vec![]);
        if let Some(name) = collection {
            clauses.push((Occur::Must, self.equal(keys::COLLECTION, name.as_str(), listing, in_scope.as_ref())?));
        }
        for Condition { field, test, value } in conditions {
            let key = keys::resolve(field, listing)?;
            match test {
                Test::Is | Test::IsNot if value.is_empty() => {
                    let wanted = if *test == Test::Is { Occur::MustNot } else { Occur::Must };
                    clauses.push((wanted, self.filled(&key)));
                }
                Test::Is if key == keys::ANY => {
                    clauses.push((Occur::Must, self.equal(&key, value, listing, in_scope.as_ref())?))
                }
                Test::Is => alternatives.push((key.clone(), self.equal(&key, value, listing, in_scope.as_ref())?)),
                Test::IsNot => clauses.push((Occur::MustNot, self.equal(&key, value, listing, in_scope.as_ref())?)),
                _ => clauses.push((Occur::Must, self.compared(&key, *test, value, listing)?)),
            }
        }
        clauses
            .extend(alternatives.into_iter().into_group_map().into_values().map(|values| (Occur::Must, any(values))));
        clauses.push((Occur::Must, in_scope));
        let whole = whole_collections(scope, listing, collection, conditions);
        let everything =
            *scope == Scope::Everything && whole.as_ref().is_some_and(|whole| whole.len() == listing.len());
        Ok(Among { query: Box::new(BooleanQuery::new(clauses)), listing, whole, everything })
    }

    pub fn passing(&self, among: &Among) -> Result<Passing> {
        Ok(match &among.whole {
            _ if among.everything => Passing::All,
            Some(whole) => Passing::Collections {
                keys: whole.iter().map(|listed| listed.key).collect(),
                records: whole.iter().map(|listed| listed.collection.records as usize).sum(),
            },
            None => Passing::Entries(self.selection(among.query.as_ref())?.entries()?.into_iter().sorted().collect()),
        })
    }

    pub(super) fn these(&self, entries: impl IntoIterator<Item = Entry>) -> Box<dyn Query> {
        let terms =
            entries.into_iter().map(|entry| Term::from_field_i64(self.fields.entry, entry.into())).collect_vec();
        if terms.len() <= FEW_TERMS { any(terms.into_iter().map(exactly)) } else { Box::new(TermSetQuery::new(terms)) }
    }

    /// Unless the index lags behind a collection's hiding or removal, that is every record, for which one term will do.
    fn in_any(&self, listing: &[Listed]) -> Result<Box<dyn Query>> {
        let (searcher, every) = (self.reader.searcher(), keys::term(keys::COLLECTION, ""));
        let every = Term::from_field_text(self.fields.values, &every);
        let each = listing.iter().map(|listed| Term::from_field_i64(self.fields.collection, listed.key.0));
        let listed: u64 = each.clone().map(|term| searcher.doc_freq(&term)).sum::<Result<_, _>>()?;
        Ok(if listed == searcher.doc_freq(&every)? { exactly(every) } else { any(each.map(exactly)) })
    }

    pub(super) fn in_collection(&self, key: CollectionKey) -> Box<dyn Query> {
        exactly(Term::from_field_i64(self.fields.collection, key.0))
    }

    fn value(&self, key: &str, comparable: &str) -> Box<dyn Query> {
        exactly(Term::from_field_text(self.fields.values, &keys::term(key, comparable)))
    }

    fn filled(&self, key: &str) -> Box<dyn Query> {
        let measured = keys::measured(key);
        let has_amount = self.range(Included(keys::term(&measured, "")), Excluded(keys::end(&measured)));
        let own = self.value(if key == keys::DATE { keys::DECADE } else { key }, "");
        any([own, has_amount])
    }

    fn equal(&self, key: &str, value: &str, listing: &[Listed], in_scope: &dyn Query) -> Result<Box<dyn Query>> {
        let mut analyzer = spelling::analyzer();
        let words = spelling::terms(&mut analyzer, value);
        let word = |forms: &Vec<String>| {
            any(forms
                .iter()
                .map(|form| exactly(Term::from_field_text(self.fields.value_words, &keys::term(key, form)))))
        };
        let with_words = all(words.iter().map(word));
        let whole = self.value(key, &keys::comparable(key, value));
        Ok(match key {
            keys::COLLECTION => {
                let named = listing.iter().find(|listed| listed.collection.name.as_str() == value);
                let unknown = || SearchError::NoSuchCollection(value.to_owned());
                self.in_collection(named.ok_or_else(unknown)?.key)
            }
            keys::PICTURE => match value.to_lowercase().as_str() {
                "yes" | "true" => self.value(key, "yes"),
                "no" | "false" => self.value(key, "no"),
                _ => return Err(SearchError::Invalid("picture can be yes or no".into())),
            },
            keys::ANY => self.value(key, &spelling::stems(&mut analyzer, value)),
            keys::DECADE => self.value(key, &years(value)?.decade().to_string()),
            keys::DATE => all([
                self.compared(key, Test::AtLeast, value, listing)?,
                self.compared(key, Test::AtMost, value, listing)?,
            ]),
            keys::LICENCE => {
                let licences = self.selection(in_scope)?.facets(&[key.to_owned()], MAX_LICENCES, listing)?;
                let granting =
                    licences.iter().flat_map(|facet| &facet.groups).filter(|group| grants(&group.value, value));
                any(granting.map(|group| self.value(key, &keys::comparable(key, &group.value))).chain([whole]))
            }
            // "Deborah Passmore" is no one's whole name as the catalogue writes it.
            _ if self.has_any(all([whole.box_clone(), in_scope.box_clone()]).as_ref())? => whole,
            _ => match measures::quantity(value).filter(|quantity| quantity.has_unit) {
                Some(_) => self.compared(key, Test::Is, value, listing)?,
                None if keys::is_code(value) => whole,
                None => with_words,
            },
        })
    }

    fn compared(&self, key: &str, test: Test, value: &str, listing: &[Listed]) -> Result<Box<dyn Query>> {
        let (key, amount) = if key == keys::DECADE {
            // By the middle year, as decades are counted, so that a span of them has exactly their records.
            let to_its_end = if matches!(test, Test::AtMost | Test::Above) { 9 } else { 0 };
            (keys::DATE.to_owned(), (years(value)?.decade() + to_its_end).into())
        } else if key == keys::DATE {
            // `<` and `>` hold for all of a record's years, `<=` and `>=` for some.
            let years = years(value)?;
            let (key, year) = match test {
                Test::Below => (keys::TO, years.from),
                Test::AtMost => (keys::FROM, years.to),
                Test::Above => (keys::FROM, years.to),
                _ => (keys::TO, years.from),
            };
            (key.to_owned(), year.into())
        } else {
            let invalid = |why: &str| {
                SearchError::Invalid(format!("{}{}{value} {why}", key.trim_start_matches('@'), test.sign()))
            };
            let quantity = measures::quantity(value).ok_or_else(|| invalid("needs a number"))?;
            if !quantity.has_unit && keys::fields(listing).all(|field| field.name != key) {
                return Err(invalid("needs a unit, such as mm, cm, in, g or kg"));
            }
            (if quantity.has_unit { keys::measured(key) } else { key.to_owned() }, quantity.amount)
        };
        let (at, first, end) = (keys::number(&key, amount), Included(keys::term(&key, "")), Excluded(keys::end(&key)));
        Ok(match test {
            Test::Below => self.range(first, Excluded(at)),
            Test::AtMost => self.range(first, Included(at)),
            Test::Above => self.range(Excluded(at), end),
            Test::AtLeast => self.range(Included(at), end),
            Test::Is | Test::IsNot => self.range(Included(at.clone()), Included(at)),
        })
    }

    fn range(&self, from: Bound<String>, to: Bound<String>) -> Box<dyn Query> {
        let term = |text: String| Term::from_field_text(self.fields.numbers, &text);
        Box::new(InvertedIndexRangeQuery::new(from.map(term), to.map(term)))
    }
}

impl Among<'_> {
    /// Scores as `query` does.
    pub(super) fn narrowing(&self, query: Box<dyn Query>) -> Box<dyn Query> {
        all([query, constant(self.query.box_clone(), 0.0)])
    }
}

/// The collections that pass, if nothing else is asked of a record.
fn whole_collections<'a>(
    scope: &Scope,
    listing: &'a [Listed],
    collection: Option<&CollectionName>,
    conditions: &[Condition],
) -> Option<Vec<&'a Listed>> {
    let names_one = |Condition { field, test, value }: &Condition| {
        let is_named = keys::resolve(field, listing).is_ok_and(|key| key == keys::COLLECTION);
        is_named && matches!(test, Test::Is | Test::IsNot) && !value.is_empty()
    };
    let has_singles = matches!(scope, Scope::Only { records, .. } if !records.is_empty());
    let passes = |listed: &&Listed| {
        let name = &listed.collection.name;
        let named = |test| conditions.iter().filter(move |it| it.test == test).map(|it| it.value.as_str());
        collection.is_none_or(|collection| collection == name)
            && (named(Test::Is).next().is_none() || named(Test::Is).contains(&name.as_str()))
            && !named(Test::IsNot).contains(&name.as_str())
    };
    (!has_singles && conditions.iter().all(names_one)).then(|| listing.iter().filter(passes).collect())
}

/// Whether a licence text names this licence, and not a stricter one: "CC BY" is not in "CC BY-NC 4.0".
fn grants(text: &str, licence: &str) -> bool {
    let padded = |text: &str| format!(" {} ", spelling::whole(text));
    padded(text)
        .split(&padded(licence))
        .skip(1)
        .any(|rest| !["nc ", "nd ", "sa "].iter().any(|term| rest.starts_with(term)))
}

fn years(value: &str) -> Result<dates::Years> {
    let plain = value.parse().ok().map(|year| dates::Years { from: year, to: year });
    let unreadable =
        || SearchError::Invalid(format!("\"{value}\" is not a date; try 1890, 1880s, 500 B.C. or 19th century"));
    plain
        .filter(|years| years.from.unsigned_abs() < 10_000_000)
        .or_else(|| dates::Years::read(value))
        .ok_or_else(unreadable)
}
