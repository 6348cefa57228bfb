//! Calls about many records: searching, paging, counting and ideas.

use collex_protocol::{Collection, Count, Fit, Outcome, Part, SearchMode};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{FAILED, Halt, Plan, Results, WHICH_COLLECTION, words};
use crate::builtin::{
    call::{Target, Words},
    names,
    speech::Filling,
};

/// Cards that only illustrate an answer: one row.
const FEW: usize = 4;

impl<'a> Plan<'a> {
    pub(super) fn search(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, within) = self.scoped(wanted, within)?;
        let results = match &wanted {
            Some(wanted) => {
                let results = self.matches(wanted, within)?;
                self.speech.say("found", &[words(&wanted.own)]);
                if results.total.is_none() {
                    self.speech.say("found-by-look", &[]);
                }
                results
            }
            None => {
                let results = self.refined_page(json!({ "collection": within.map(|it| &it.name) }))?;
                match (results.found, &self.refinement.period) {
                    ([], Some(period)) => self.speech.say("found-none", &[words(period.words)]),
                    _ => self.speech.say("listed", &[]),
                }
                results
            }
        };
        self.say_within(within);
        self.say_period();
        if let Some(order) = &self.refinement.order {
            self.speech.say("sorted", &[words(order.words)]);
        }
        if let Some(first) = results.found.first().filter(|_| wanted.is_some() || self.refinement.order.is_some()) {
            self.speech.say("found-first", &[Filling::Record(self.on_shelf(&first.record)?)]);
        }
        if results.total > Some(results.found.len() as u64) {
            self.speech.say("more-offer", &[]);
        }
        Ok(())
    }

    /// Searches, and ends the answer there unless something matches.
    pub(super) fn matches(&mut self, wanted: &Words, within: Option<&Collection>) -> Result<Results<'a>, Halt> {
        let query = self.in_catalogue(wanted, within)?;
        let (asked, collection) = (&self.turn.question.text, within.map(|it| &it.name));
        let results = self.refined_page(json!({ "query": query, "asked": asked, "collection": collection }))?;
        let sentence = match results {
            Results { found: [], .. } => "found-none",
            Results { fit: Fit::Nearest, .. } => "found-nearest",
            _ => return Ok(results),
        };
        self.speech.say(sentence, &[words(&wanted.own)]);
        self.say_within(within);
        self.say_period();
        Err(Halt::Done)
    }

    fn refined_page(&self, mut arguments: Value) -> Result<Results<'a>, Halt> {
        arguments["where"] = json!(self.refinement.conditions());
        arguments["sort"] = json!(self.refinement.order.as_ref().map(|order| &order.argument));
        self.page("search_records", arguments)
    }

    fn say_period(&mut self) {
        if let Some(period) = &self.refinement.period {
            self.speech.say("dated", &[words(period.words)]);
        }
    }

    pub(super) fn more(&mut self) -> Result<(), Halt> {
        let page = self.scene.page.as_ref().ok_or(Halt::Instead("more-none"))?;
        let Value::Object(mut arguments) = page.request.arguments.clone() else { return Err(FAILED) };
        arguments.insert("offset".into(), page.end.into());
        arguments.remove("limit");
        let tool = if page.request.name == "similar_records" { "similar_records" } else { "search_records" };
        Err(Halt::Instead(match self.page(tool, arguments.into())? {
            Results { found: [], .. } => "more-none",
            Results { fit: Fit::Nearest, .. } => "more-nearest",
            _ => "more",
        }))
    }

    pub(super) fn count(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, within) = self.scoped(wanted, within)?;
        let query = wanted.as_ref().map(|wanted| self.in_catalogue(wanted, within)).transpose()?;
        let refined = self.refinement.period.is_some() || self.refinement.grouping.is_some();
        if query.is_none() && !refined {
            let Some(collection) = within else { return self.statistics() };
            return self.size(collection);
        }
        let counted = self.refined_count(query, within)?;
        let count = Filling::Counted("count", counted.count);
        let (Some(wanted), Some(query)) = (&wanted, query) else {
            self.speech.say("count-all", &[count]);
            self.say_rule(counted, within);
            return Ok(());
        };
        // The records of a collection of watercolours need not say that they are.
        let named =
            names::collection(wanted, &self.transcript.shelf.collections).filter(|_| counted.count == 0 && !refined);
        if let Some(collection) = named.filter(|named| within.is_none_or(|within| within == *named)) {
            self.speech.say("count-none", &[words(query)]);
            return self.size(collection);
        }
        self.speech.say(if counted.count > 0 { "count" } else { "count-none" }, &[count, words(query)]);
        self.say_rule(counted, within);
        if counted.count == 0 || counted.grouped.is_some() {
            return Ok(());
        }
        // The cards are some of the very records that were counted, the most telling first.
        let conditions = Some(counted.records().conditions).filter(|conditions| !conditions.is_empty());
        self.illustrate(json!({ "query": query, "collection": counted.collection, "where": conditions }))
    }

    fn say_rule(&mut self, counted: &Count, within: Option<&Collection>) {
        if let Some(rule) = counted.by_value.as_ref().filter(|rule| rule.mentions > counted.count) {
            let labels = rule.fields.iter().map(|label| self.speech.label(label)).join(", ");
            self.speech
                .say("count-value", &[Filling::Quoted("labels", &labels), Filling::Counted("count", rule.mentions)]);
        }
        self.say_within(within);
        self.say_period();
        if let Some(facet) = &counted.grouped {
            self.speech
                .labelled(facet.groups.iter().map(|group| (group.label.as_str(), Part::Count { count: group.count })));
            if facet.blanks > 0 {
                self.speech.say("count-blanks", &[Filling::Counted("count", facet.blanks)]);
            }
        }
    }

    pub(super) fn decline(&mut self, subject: &Words) -> Result<(), Halt> {
        self.speech.say("beyond", &[]);
        let query = self.in_catalogue(subject, None).map_err(Halt::or_done)?;
        if self.counted(Some(query), None).map_err(Halt::or_done)? > 0 {
            self.illustrate(json!({ "query": query, "mode": SearchMode::Words }))?;
            self.speech.paragraph();
            self.speech.say("related", &[words(query)]);
        }
        Ok(())
    }

    pub(super) fn ideas(&mut self, topic: Option<&Words>) -> Result<(), Halt> {
        let query = topic.map(|topic| self.in_catalogue(topic, None)).transpose()?;
        match (self.tool("suggest_ideas", json!({ "topic": query }))?.ideas(), topic) {
            ([], Some(topic)) => self.speech.say("ideas-none", &[words(&topic.own)]),
            ([], None) => return self.search(None, None),
            (ideas, _) => {
                self.speech.say("ideas", &[]);
                self.speech.numbered(ideas.iter().map(|idea| (Part::Idea { idea: idea.clone() }, None)));
            }
        }
        Ok(())
    }

    fn size(&mut self, collection: &Collection) -> Result<(), Halt> {
        let count = Filling::Counted("count", self.counted(None, Some(collection))?);
        self.speech.say("collection-size", &[Filling::Collection(&collection.name), count]);
        Ok(())
    }

    /// Shows a few records of this search, unless the turn has reached a limit.
    fn illustrate(&self, mut arguments: Value) -> Result<(), Halt> {
        arguments["limit"] = FEW.into();
        self.page("search_records", arguments).map(drop).map_err(Halt::or_done)
    }

    /// What to look for, and in which collection. A name that no collection has becomes part of the words.
    fn scoped(
        &self,
        wanted: Option<&Words>,
        within: Option<&Target>,
    ) -> Result<(Option<Words>, Option<&'a Collection>), Halt> {
        let wanted = wanted.and_then(|wanted| self.refinement.without(wanted));
        let wanted = wanted.as_ref();
        let Some(target) = within else { return Ok((wanted.cloned(), None)) };
        match (self.collection(target), target) {
            (Some(collection), Target::Named(name)) if wanted == Some(name) => Ok((None, Some(collection))),
            (Some(collection), _) => Ok((wanted.cloned(), Some(collection))),
            (None, Target::Named(name)) => match self.refinement.without(name).filter(|name| !names::is_blank(name)) {
                Some(name) => Ok((Some(wanted.map_or(name.clone(), |wanted| wanted.and(&name))), None)),
                None => Ok((wanted.cloned(), None)),
            },
            // Before anything has been shown, "there" can only be the catalogue.
            (None, Target::It) => Ok((wanted.cloned(), None)),
            (None, _) => Err(WHICH_COLLECTION),
        }
    }

    fn counted(&self, words: Option<&str>, within: Option<&Collection>) -> Result<u64, Halt> {
        Ok(self.count_records(json!({ "query": words, "collection": within.map(|it| &it.name) }))?.count)
    }

    fn refined_count(&self, words: Option<&str>, within: Option<&Collection>) -> Result<&'a Count, Halt> {
        self.count_records(json!({
            "query": words,
            "collection": within.map(|it| &it.name),
            "where": self.refinement.conditions(),
            "group_by": self.refinement.grouping.as_ref().map(|grouping| &grouping.argument),
        }))
    }

    fn count_records(&self, arguments: Value) -> Result<&'a Count, Halt> {
        let Outcome::Count(counted) = self.tool("count_records", arguments)? else { return Err(FAILED) };
        Ok(counted)
    }

    /// The visitor's own words if any record has them, or else their English.
    fn in_catalogue<'w>(&self, words: &'w Words, within: Option<&Collection>) -> Result<&'w str, Halt> {
        match &words.english {
            Some(english) if self.counted(Some(&words.own), within)? == 0 => Ok(english),
            _ => Ok(&words.own),
        }
    }
}
