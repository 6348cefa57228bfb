//! Calls about many records: searching, paging and ideas.

use collex_protocol::{Collection, Fit, Part, SearchMode};
use serde_json::{Value, json};

use super::{FAILED, Halt, Plan, Results, WHICH_COLLECTION, sifting::Sifted, words};
use crate::builtin::{
    call::{Target, Words},
    names,
    speech::Filling,
};

/// Cards that only illustrate an answer: one row.
pub(super) const FEW: u64 = 4;

type Scoped<'a> = (Option<Words>, Option<Words>, Option<&'a Collection>);

impl<'a> Plan<'a> {
    pub(super) fn search(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, name, within) = self.scoped(wanted, within)?;
        let sifted = self.sift(vec![], within)?;
        let further = sifted.words.iter().map(|words| Words { own: words.clone(), english: None });
        let wanted = wanted.into_iter().chain(name).chain(further).reduce(|all, more| all.and(&more));
        let results = match &wanted {
            Some(wanted) => {
                let results = self.matches(wanted, &sifted)?;
                self.speech.say("found", &[words(&wanted.own)]);
                if results.total.is_none() {
                    self.speech.say("found-by-look", &[]);
                }
                results
            }
            None => {
                let results = self.refined_page(json!({}), &sifted)?;
                match (results.found, &self.refinement.period) {
                    ([], Some(period)) => self.speech.say("found-none", &[words(period.words)]),
                    _ => self.speech.say("listed", &[]),
                }
                results
            }
        };
        self.say_conditions(&sifted);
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
    pub(super) fn matches(&mut self, wanted: &Words, sifted: &Sifted) -> Result<Results<'a>, Halt> {
        let query = self.in_catalogue(wanted, sifted.within)?;
        // A message that denies something would bring up that very thing.
        let asked = self.refinement.denied.is_empty().then_some(&self.turn.question.text);
        let results = self.refined_page(json!({ "query": query, "asked": asked }), sifted)?;
        let sentence = match results {
            Results { found: [], .. } => "found-none",
            Results { fit: Fit::Nearest, .. } => "found-nearest",
            _ => return Ok(results),
        };
        self.speech.say(sentence, &[words(&wanted.own)]);
        self.say_conditions(sifted);
        Err(Halt::Done)
    }

    fn refined_page(&self, mut arguments: Value, sifted: &Sifted) -> Result<Results<'a>, Halt> {
        arguments["collection"] = json!(sifted.within.map(|it| &it.name));
        arguments["where"] = json!(sifted.conditions);
        arguments["sort"] = json!(self.refinement.order.as_ref().map(|order| &order.argument));
        self.page("search_records", arguments)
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

    pub(super) fn decline(&mut self, subject: &Words) -> Result<(), Halt> {
        self.speech.say("beyond", &[]);
        let query = self.in_catalogue(subject, None).map_err(Halt::or_done)?;
        if self.counted(Some(query), None).map_err(Halt::or_done)? > 0 {
            self.illustrate(json!({ "query": query, "mode": SearchMode::Words }), FEW)?;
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

    /// Shows a few records of this search, unless the turn has reached a limit.
    pub(super) fn illustrate(&self, mut arguments: Value, limit: u64) -> Result<(), Halt> {
        arguments["limit"] = limit.into();
        self.page("search_records", arguments).map(drop).map_err(Halt::or_done)
    }

    /// What to look for, a name given as a place that is no collection, and the collection to look in.
    pub(super) fn scoped(&self, wanted: Option<&Words>, within: Option<&Target>) -> Result<Scoped<'a>, Halt> {
        let wanted = wanted.and_then(|wanted| self.refinement.without(wanted));
        let Some(target) = within else { return Ok((wanted, None, None)) };
        match (self.collection(target), target) {
            (Some(collection), Target::Named(name)) if wanted.as_ref() == Some(name) => {
                Ok((None, None, Some(collection)))
            }
            (Some(collection), _) => Ok((wanted, None, Some(collection))),
            (None, Target::Named(name)) => match self.refinement.without(name).filter(|name| !names::is_blank(name)) {
                name if wanted.is_none() || wanted == name => Ok((name, None, None)),
                name => Ok((wanted, name, None)),
            },
            // Before anything has been shown, "there" can only be the catalogue.
            (None, Target::It) => Ok((wanted, None, None)),
            (None, _) => Err(WHICH_COLLECTION),
        }
    }

    /// The visitor's own words if any record has them, or else their English.
    pub(super) fn in_catalogue<'w>(&self, words: &'w Words, within: Option<&Collection>) -> Result<&'w str, Halt> {
        match &words.english {
            Some(english) if self.counted(Some(&words.own), within)? == 0 => Ok(english),
            _ => Ok(&words.own),
        }
    }
}
