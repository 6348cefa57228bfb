//! Exact counts, each with the rule that it was made by.

use collex_catalog::{Entry, Scope};
use collex_protocol::{ByValue, Condition, Count, CountRequest, SearchMode, Test};
use itertools::Itertools;

use crate::{
    Inner, Query, Result, Search, facts,
    words::{Selection, keys, spelling},
};

const MAX_GROUPS: usize = 30;
/// How many of the counted records are read to name the fields that have the value.
const READ: usize = 50;

impl Search {
    /// Where the words are a field's whole value, it counts the records with that value: a strawberry named
    /// "Pine Apple" is no apple.
    pub async fn count(&self, scope: &Scope, request: CountRequest) -> Result<Count> {
        let scope = scope.clone();
        self.blocking(move |inner| inner.count(&scope, request)).await
    }
}

impl Inner {
    pub(crate) fn count(&self, scope: &Scope, request: CountRequest) -> Result<Count> {
        let CountRequest { q: text, collection, conditions, by } = request.clone();
        let query = Query { text, collection, conditions, mode: SearchMode::Words, ..Query::default() }.checked()?;
        self.recalling(scope)?.answer(request, || self.count_afresh(scope, query, by.as_deref()))
    }

    fn count_afresh(&self, scope: &Scope, query: Query, group_by: Option<&str>) -> Result<Count> {
        let listing = self.catalog.listing(scope)?;
        let meeting =
            |conditions: &[Condition]| self.words.among_records(scope, &listing, query.collection.as_ref(), conditions);
        let among = meeting(&query.conditions)?;
        let mut by_value = None;
        let counted = match &query.text {
            None => self.words.select_all(&among)?,
            Some(text) => {
                let mentioning = self.words.select(&self.words.search(text, &among, 0)?, [])?;
                let as_value = [query.conditions.clone(), vec![Condition::new("any", Test::Is, text)]].concat();
                let valued = self.words.select_all(&meeting(&as_value)?)?;
                // One collection may file its horses under "Horses" while the others only name them in titles.
                if valued.count() > 0 && valued.count() * 3 >= mentioning.count() {
                    by_value =
                        Some(ByValue { fields: self.fields_with(scope, &valued, text)?, mentions: mentioning.count() });
                    valued
                } else {
                    mentioning
                }
            }
        };
        let key = group_by.map(|field| keys::to_group_by(field, &listing)).transpose()?;
        let grouped = counted.facets(key.as_slice(), MAX_GROUPS, &listing)?.pop();
        let Query { text: words, collection, conditions, .. } = query;
        Ok(Count { count: counted.count(), words, collection, conditions, by_value, grouped })
    }

    fn fields_with(&self, scope: &Scope, records: &Selection, value: &str) -> Result<Vec<String>> {
        let entries = records.entries()?.into_iter().sorted();
        let spread = entries.step_by((records.count() as usize).div_ceil(READ)).filter_map(Entry::record);
        let mut analyzer = spelling::analyzer();
        let wanted = spelling::stems(&mut analyzer, value);
        let fields =
            self.catalog.records(scope, &spread.collect_vec())?.into_iter().flat_map(|(_, record)| record.fields);
        let having = fields
            .filter(|field| facts::headings(field).any(|heading| spelling::stems(&mut analyzer, heading) == wanted));
        Ok(having.map(|field| field.label).unique().collect())
    }
}
