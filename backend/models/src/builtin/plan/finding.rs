//! Calls about many records: searching, paging, counting and ideas.

use collex_protocol::{Collection, Fit, Outcome, Part, SearchMode};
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
                self.speech.say("listed", &[]);
                self.page("search_records", json!({ "collection": within.map(|it| &it.name) }))?
            }
        };
        self.say_within(within);
        if let (Some(_), Some(first)) = (wanted, results.found.first()) {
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
        let results =
            self.page("search_records", json!({ "query": query, "asked": asked, "collection": collection }))?;
        let sentence = match results {
            Results { found: [], .. } => "found-none",
            Results { fit: Fit::Nearest, .. } => "found-nearest",
            _ => return Ok(results),
        };
        self.speech.say(sentence, &[words(&wanted.own)]);
        self.say_within(within);
        Err(Halt::Done)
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
        let Some(wanted) = &wanted else {
            let Some(collection) = within else { return self.statistics() };
            return self.size(collection);
        };
        let query = self.in_catalogue(wanted, within)?;
        let count = self.counted(Some(query), within)?;
        // The records of a collection of watercolours need not say that they are.
        let named = names::collection(wanted, &self.transcript.shelf.collections);
        if let Some(collection) = named.filter(|named| count == 0 && within.is_none_or(|within| within == *named)) {
            self.speech.say("count-none", &[words(query)]);
            return self.size(collection);
        }
        self.speech
            .say(if count > 0 { "count" } else { "count-none" }, &[Filling::Counted("count", count), words(query)]);
        self.say_within(within);
        if count > 0 { self.illustrate(query, SearchMode::Both, within) } else { Ok(()) }
    }

    pub(super) fn decline(&mut self, subject: &Words) -> Result<(), Halt> {
        self.speech.say("beyond", &[]);
        let query = self.in_catalogue(subject, None).map_err(Halt::or_done)?;
        if self.counted(Some(query), None).map_err(Halt::or_done)? > 0 {
            self.illustrate(query, SearchMode::Words, None)?;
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

    /// Shows a few records with these words, unless the turn has reached a limit.
    fn illustrate(&self, query: &str, mode: SearchMode, within: Option<&Collection>) -> Result<(), Halt> {
        let arguments = json!({ "query": query, "mode": mode, "collection": within.map(|it| &it.name), "limit": FEW });
        self.page("search_records", arguments).map(drop).map_err(Halt::or_done)
    }

    /// What to look for, and in which collection. A name that no collection has becomes part of the words.
    fn scoped(
        &self,
        wanted: Option<&Words>,
        within: Option<&Target>,
    ) -> Result<(Option<Words>, Option<&'a Collection>), Halt> {
        let Some(target) = within else { return Ok((wanted.cloned(), None)) };
        match (self.collection(target), target) {
            (Some(collection), Target::Named(name)) if wanted == Some(name) => Ok((None, Some(collection))),
            (Some(collection), _) => Ok((wanted.cloned(), Some(collection))),
            (None, Target::Named(name)) if names::is_blank(name) => Ok((wanted.cloned(), None)),
            (None, Target::Named(name)) => Ok((Some(wanted.map_or(name.clone(), |wanted| wanted.and(name))), None)),
            (None, _) => Err(WHICH_COLLECTION),
        }
    }

    fn counted(&self, words: Option<&str>, within: Option<&Collection>) -> Result<u64, Halt> {
        let arguments = json!({ "query": words, "collection": within.map(|it| &it.name) });
        let Outcome::Count(counted) = self.tool("count_records", arguments)? else { return Err(FAILED) };
        Ok(counted.count)
    }

    /// The visitor's own words if any record has them, or else their English.
    fn in_catalogue<'w>(&self, words: &'w Words, within: Option<&Collection>) -> Result<&'w str, Halt> {
        match &words.english {
            Some(english) if self.counted(Some(&words.own), within)? == 0 => Ok(english),
            _ => Ok(&words.own),
        }
    }
}
