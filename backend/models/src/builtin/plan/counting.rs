//! Counts. A number is never given for another question than the one asked without saying so.

use collex_protocol::{Collection, Count, Fit, Outcome, Part};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{FAILED, Halt, Plan, finding::FEW, words};
use crate::builtin::{
    call::{Target, Words},
    names,
    speech::Filling,
};

impl<'a> Plan<'a> {
    pub(super) fn count(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, name, mut within) = self.scoped(wanted, within)?;
        let mut subject = wanted.as_ref().map(|wanted| self.in_catalogue(wanted, within)).transpose()?;
        let name = name.as_ref().map(|name| self.in_catalogue(name, within)).transpose()?;
        let refinement = &self.refinement;
        let is_qualified = name.is_some() || !refinement.qualifiers.is_empty();
        let is_refined = is_qualified
            || !refinement.conditions().is_empty()
            || !refinement.denied.is_empty()
            || refinement.grouping.is_some();
        let mut parts = vec![];
        if let (Some(wanted), Some(query)) = (&wanted, subject)
            && self.counted(Some(query), within)? == 0
        {
            // The records of a collection of watercolours need not say that they are.
            let named = names::collection(wanted, &self.transcript.shelf.collections);
            parts = self.refinement.parts(query);
            match named.filter(|named| within.is_none_or(|within| within == *named)) {
                // Nor need a print say "by".
                _ if parts.len() > 1 => {}
                None => return self.uncounted(wanted, query, within),
                Some(named) => {
                    if !is_refined {
                        self.speech.say("count-none", &[words(query)]);
                    }
                    (subject, within, parts) = (None, Some(named), vec![]);
                }
            }
        }
        if subject.is_none() && !is_refined {
            return match within {
                Some(collection) => self.size(collection),
                None => self.statistics(),
            };
        }
        // A subject on its own is left to the tool, which states its rule.
        let alone = subject.filter(|_| !is_qualified && parts.is_empty());
        let whole = subject.filter(|_| is_qualified && parts.is_empty());
        let phrases = parts.iter().cloned().chain(whole.into_iter().chain(name).map(Into::into));
        let sifted = self.sift(phrases.collect(), within)?;
        // A qualifier can be left out, but what is to be counted cannot.
        let is_void = subject.is_none() && sifted.kept.is_empty() && sifted.within.is_none();
        if let Some(unknown) = sifted.unknown.iter().find(|phrase| is_void || parts.contains(phrase)) {
            return self.uncounted(&Words { own: unknown.clone(), english: None }, unknown, within);
        }
        let query = alone.into_iter().chain(sifted.words.iter().map(String::as_str)).join(" ");
        let counted = self.count_records(json!({
            "query": Some(query).filter(|query| !query.is_empty()),
            "collection": sifted.within.map(|it| &it.name),
            "where": sifted.conditions,
            "group_by": self.refinement.grouping.as_ref().map(|grouping| &grouping.argument),
        }))?;
        let count = Filling::Counted("count", counted.count);
        let named = alone.into_iter().chain(sifted.kept.iter().map(String::as_str)).join(" + ");
        self.speech.say(if named.is_empty() { "count-all" } else { "count" }, &[count, words(&named)]);
        if let Some(rule) = counted.by_value.as_ref().filter(|rule| rule.mentions > counted.count) {
            let labels = rule.fields.iter().map(|label| self.speech.label(label)).join(", ");
            self.speech
                .say("count-value", &[Filling::Quoted("labels", &labels), Filling::Counted("count", rule.mentions)]);
        }
        self.say_conditions(&sifted);
        if let Some(facet) = &counted.grouped {
            self.speech
                .labelled(facet.groups.iter().map(|group| (group.label.as_str(), Part::Count { count: group.count })));
            if facet.blanks > 0 {
                self.speech.say("count-blanks", &[Filling::Counted("count", facet.blanks)]);
            }
        }
        // "No prints by Hokusai" may only mean that his records do not say "print".
        if counted.count == 0 && counted.grouped.is_none() && sifted.kept.len() > 1 {
            let each: Vec<_> = sifted.kept.iter().map(|phrase| self.counted(Some(phrase), within)).try_collect()?;
            self.speech.say("count-each", &[]);
            self.speech.labelled(sifted.kept.iter().zip(each).map(|(it, count)| (it.as_str(), Part::Count { count })));
        }
        if named.is_empty() || counted.count == 0 || counted.grouped.is_some() {
            return Ok(());
        }
        let records = counted.records();
        let search = json!({
            "query": records.q,
            "mode": records.mode,
            "collection": records.collection,
            "where": records.conditions,
        });
        self.illustrate(search, counted.count.min(FEW))
    }

    /// No record has the words. In another language that says little, and search by look understands most.
    fn uncounted(&mut self, wanted: &Words, query: &str, within: Option<&Collection>) -> Result<(), Halt> {
        if !self.foreign {
            self.speech.say("count-none", &[words(query)]);
            self.say_within(within);
            return Ok(());
        }
        self.speech.say("count-by-look", &[words(&wanted.own)]);
        self.say_within(within);
        let search = json!({
            "query": wanted.own,
            "collection": within.map(|it| &it.name),
            "where": self.refinement.conditions(),
        });
        let results = self.page("search_records", search).map_err(Halt::or_done)?;
        if results.found.is_empty() {
            self.speech.say("found-none", &[words(&wanted.own)]);
        } else if results.fit == Fit::Nearest {
            self.speech.say("found-nearest", &[words(&wanted.own)]);
        }
        Ok(())
    }

    fn size(&mut self, collection: &Collection) -> Result<(), Halt> {
        let count = Filling::Counted("count", self.counted(None, Some(collection))?);
        self.speech.say("collection-size", &[Filling::Collection(&collection.name), count]);
        Ok(())
    }

    pub(super) fn counted(&self, words: Option<&str>, within: Option<&Collection>) -> Result<u64, Halt> {
        Ok(self.count_records(json!({ "query": words, "collection": within.map(|it| &it.name) }))?.count)
    }

    pub(super) fn count_records(&self, arguments: Value) -> Result<&'a Count, Halt> {
        let Outcome::Count(counted) = self.tool("count_records", arguments)? else { return Err(FAILED) };
        Ok(counted)
    }
}
