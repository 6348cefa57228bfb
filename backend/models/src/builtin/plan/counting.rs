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
        let is_compound = name.is_some() || !refinement.qualifiers.is_empty();
        let is_refined = is_compound
            || !refinement.conditions().is_empty()
            || !refinement.denied.is_empty()
            || refinement.grouping.is_some();
        if let (Some(wanted), Some(query)) = (&wanted, subject)
            && self.counted(Some(query), within)? == 0
        {
            // The records of a collection of watercolours need not say that they are.
            let named = names::collection(wanted, &self.transcript.shelf.collections);
            let Some(named) = named.filter(|named| within.is_none_or(|within| within == *named)) else {
                return self.uncounted(wanted, query, within);
            };
            if !is_refined {
                self.speech.say("count-none", &[words(query)]);
            }
            (subject, within) = (None, Some(named));
        }
        if subject.is_none() && !is_refined {
            return match within {
                Some(collection) => self.size(collection),
                None => self.statistics(),
            };
        }
        // A subject on its own is left to the tool, which states its rule.
        let alone = subject.filter(|_| !is_compound);
        let phrases = subject.filter(|_| is_compound).into_iter().chain(name);
        let sifted = self.sift(phrases.map(Into::into).collect(), within)?;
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
