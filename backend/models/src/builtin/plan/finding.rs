//! Calls about many records: searching, paging and ideas.

use collex_protocol::{Collection, Fit, Part, Record, SearchMode};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    FAILED, Halt, Plan, Results, WHICH_COLLECTION,
    sifting::{Sifted, mentions},
    together, words,
};
use crate::builtin::{
    call::{Target, Words},
    evidence,
    message::{
        topics::{self, Topic},
        wording::{self, is_capitalised},
    },
    names,
    speech::Filling,
};

/// Cards that only illustrate an answer: one row.
pub(super) const FEW: u64 = 4;
const FEWEST_IDEAS: usize = 3;

type Scoped<'a> = (Option<Words>, Option<Words>, Option<&'a Collection>);

impl<'a> Plan<'a> {
    pub(super) fn search(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, name, within) = self.scoped(wanted, within)?;
        let further = name.into_iter().chain(self.refinement.qualifiers.clone());
        let wanted = wanted.into_iter().chain(further).reduce(|all, more| all.and(&more));
        let mut is_by_look = false;
        let results = match &wanted {
            Some(wanted) if self.search_each(wanted, within)? => return Ok(()),
            Some(wanted) => {
                let (results, sifted) = self.matches_in(wanted, within, None)?;
                is_by_look = self.is_by_look(wanted, results);
                // What only looks like the Mona Lisa is not it.
                if is_by_look && self.is_a_name(wanted) {
                    self.speech.say("found-nearest", &[words(&wanted.own)]);
                    return Ok(());
                }
                self.speech.say(if is_by_look { "found-by-look" } else { "found" }, &[words(&wanted.own)]);
                self.say_conditions(&sifted);
                results
            }
            None => {
                let sifted = self.sift(&[], within)?;
                let results = self.refined_page(json!({}), &sifted)?;
                let said =
                    self.refinement.period.iter().chain(&self.refinement.limits).map(|it| &it.words.own).join(", ");
                let is_none = results.found.is_empty() && !said.is_empty();
                self.speech.say(if is_none { "found-none" } else { "listed" }, &[words(&said)]);
                self.say_conditions(&sifted);
                results
            }
        };
        if let Some(order) = &self.refinement.order {
            self.speech.say("sorted", &[words(&order.words.own)]);
        }
        let has_first = (wanted.is_some() && !is_by_look) || self.refinement.order.is_some();
        if let Some(first) = results.found.first().filter(|_| has_first) {
            self.say_first(self.on_shelf(&first.record)?);
        }
        self.offer_more(results);
        Ok(())
    }

    fn is_a_name(&self, wanted: &Words) -> bool {
        let english = wanted.in_english();
        let is_noun = self.message.language.tag() == "de" && !self.message.untranslated(english).is_empty();
        english.contains(' ') && english.split(' ').all(is_capitalised) && !is_noun
    }

    /// No record has the words, even with a slip.
    fn is_by_look(&self, wanted: &Words, results: Results) -> bool {
        let found = self.shelved(results.found.iter().map(|found| &found.record));
        results.total.is_none() && !names::is_misspelt_in(wanted, found.first())
    }

    /// With the date or the size that put it first.
    fn say_first(&mut self, first: &Record) {
        self.speech.say("found-first", &[Filling::Record(first)]);
        if let Some(topic) = self.ordering_topic() {
            match evidence::on(first, topic, &[]) {
                none if none.is_empty() => {
                    self.speech.say("missing", &[Filling::Topic(topic.name), Filling::Record(first)])
                }
                told => self.speech.evidence(first, &told),
            }
        }
    }

    pub(super) fn ordering_topic(&self) -> Option<&'static Topic> {
        topics::named(self.refinement.order.as_ref()?.argument.trim_start_matches('-'))
    }

    pub(super) fn offer_more(&mut self, results: Results) {
        if results.total > Some(results.found.len() as u64) {
            self.speech.say("more-offer", &[]);
        }
    }

    /// A search for each of "apples or pears"; false if the words are one subject.
    fn search_each(&mut self, wanted: &Words, within: Option<&'a Collection>) -> Result<bool, Halt> {
        let (english, each) = (wanted.in_english(), self.alternatives(wanted.in_english()));
        if each.is_empty() || self.refinement.order.is_some() {
            return Ok(false);
        }
        let whole = self.look_up(wanted, within)?;
        let apart = together(each.iter().map(|one| self.look_up(one, within)))?;
        // "Flowers and Fruit" is a title, and "black and white" a look.
        let is_either = english.contains(" or ") && !self.message.says("quoted");
        let are_subjects = apart.iter().all(|one| one.counted.by_value.is_some() || is_capitalised(&one.query));
        if !is_either && (whole.counted.count > 0 || !are_subjects) {
            return Ok(false);
        }
        let used = each.iter().flat_map(|one| one.in_english().split(' ').map(wording::plain)).collect_vec();
        let common = wording::phrases(english, &used).into_iter().filter(|it| !wording::is_medium(it)).collect_vec();
        let sifted = self.sift(&[], within)?;
        let pages = together(apart.iter().map(|one| {
            let query = [&one.query].into_iter().chain(&common).join(" ");
            // Other painters look like Renoir.
            let mode = (one.counted.count > 0 && common.is_empty()).then_some(SearchMode::Words);
            self.refined_page(json!({ "query": query, "mode": mode, "limit": FEW }), &sifted)
        }))?;
        for (one, results) in each.iter().zip(pages) {
            let found = if self.is_by_look(one, results) { "found-by-look" } else { "found" };
            self.speech.say(failure(results).unwrap_or(found), &[words(&one.own)]);
        }
        self.say_conditions(&sifted);
        Ok(true)
    }

    /// Searches, and ends the answer there unless something matches.
    pub(super) fn matches(
        &mut self,
        wanted: &Words,
        within: Option<&'a Collection>,
        limit: Option<u64>,
    ) -> Result<Results<'a>, Halt> {
        Ok(self.matches_in(wanted, within, limit)?.0)
    }

    fn matches_in(
        &mut self,
        wanted: &Words,
        within: Option<&'a Collection>,
        limit: Option<u64>,
    ) -> Result<(Results<'a>, Sifted<'a>), Halt> {
        let refinement = &self.refinement;
        let (arguments, sifted) = if self.follows || !refinement.is_plain() {
            // These select from what a count would count: a strawberry named "Pine Apple" is not the oldest apple.
            let mut sifted = self.sift(std::slice::from_ref(wanted), within)?;
            let by_look = std::mem::take(&mut sifted.unknown).into_iter().map(|words| words.in_english().to_owned());
            let query = by_look.chain(sifted.query()).join(" ");
            (json!({ "query": Some(query).filter(|query| !query.is_empty()), "limit": limit }), sifted)
        } else {
            let query = self.in_catalogue(wanted, within)?;
            let (query, within) = self.apart_from_title(&query, within)?.unwrap_or((query, within));
            let asked = limit.is_none().then_some(&self.turn.question.text);
            (json!({ "query": query, "asked": asked, "limit": limit }), self.sift(&[], within)?)
        };
        let results = self.refined_page(arguments, &sifted)?;
        let Some(sentence) = failure(results) else { return Ok((results, sifted)) };
        self.speech.say(sentence, &[words(&wanted.own)]);
        self.say_conditions(&sifted);
        Err(Halt::Done)
    }

    /// In a collection of carved ambers every ram is a carved ram, though few of their records say so.
    fn apart_from_title(
        &self,
        query: &str,
        within: Option<&Collection>,
    ) -> Result<Option<(String, Option<&'a Collection>)>, Halt> {
        let titled = |word| Some((word, names::titled(word, &self.transcript.shelf.collections)?));
        let telling = query.split(' ').filter(|word| !wording::is_small(word)).collect_vec();
        let found =
            telling.iter().copied().find_map(titled).filter(|(_, it)| within.is_none_or(|within| within == *it));
        let Some((word, collection)) =
            found.filter(|_| telling.len() > 1 && !telling.iter().all(|it| is_capitalised(it)))
        else {
            return Ok(None);
        };
        let rest = telling.iter().filter(|other| **other != word).join(" ");
        let counts = [(query, within), (query, Some(collection)), (&rest, Some(collection))];
        let counts =
            together(counts.into_iter().map(|(words, within)| self.counted(Some(words), within).map(mentions)))?;
        let is_better = counts[0] > 0 && counts[1] == counts[0] && counts[2] > counts[0];
        Ok(is_better.then_some((rest, Some(collection))))
    }

    /// The record that "the oldest clock" is, or without a name "the oldest one" of the latest search.
    pub(super) fn first_in_order(&mut self, name: Option<&Words>) -> Result<&'a Record, Halt> {
        let results = match (name, &self.scene.page) {
            (Some(name), _) => self.matches(name, None, None)?,
            (None, Some(page)) if page.request.name == "search_records" => {
                let mut arguments = page.request.arguments.clone();
                arguments["sort"] = json!(self.refinement.order.as_ref().map(|order| &order.argument));
                arguments["offset"] = Value::Null;
                self.page("search_records", arguments)?
            }
            (None, _) => self.refined_page(json!({}), &self.sift(&[], None)?)?,
        };
        self.on_shelf(&results.found.first().ok_or(super::WHICH_RECORD)?.record)
    }

    fn refined_page(&self, mut arguments: Value, sifted: &Sifted) -> Result<Results<'a>, Halt> {
        arguments["collection"] = json!(sifted.within.map(|it| &it.name));
        arguments["where"] = json!(sifted.conditions);
        arguments["sort"] = json!(self.refinement.order.as_ref().map(|order| &order.argument));
        if self.follows {
            // What narrows "more like the first" is still like the first.
            arguments["like"] = match self.scene.page.as_ref().map(|page| &page.request.arguments["like"]) {
                Some(Value::String(like)) => json!([like]),
                like => like.cloned().unwrap_or_default(),
            };
            if self.refinement.halves {
                arguments["limit"] = self.scene.listed().div_ceil(2).max(1).into();
            }
        }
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
        if subject.in_english().split(' ').all(wording::is_small) {
            return Ok(());
        }
        let phrase = self.look_up(subject, None).map_err(Halt::or_done)?;
        if phrase.counted.count > 0 {
            self.illustrate(json!({ "query": phrase.query, "mode": SearchMode::Words }), FEW)?;
            self.speech.paragraph();
            self.speech.say("related", &[words(&phrase.query)]);
        }
        Ok(())
    }

    pub(super) fn ideas(&mut self, topic: Option<&Words>) -> Result<(), Halt> {
        let query = topic.map(|topic| self.in_catalogue(topic, None)).transpose()?;
        let ideas = self.tool("suggest_ideas", json!({ "topic": query }))?.ideas();
        // One or two ideas are no list to choose from, so the topic's records follow them.
        let few = query.as_deref().filter(|_| ideas.len() < FEWEST_IDEAS);
        let has_more = few.is_some() && mentions(self.counted(few, None)?) > ideas.len() as u64;
        match (ideas, topic) {
            ([], Some(_)) if has_more => {}
            ([], Some(topic)) => self.speech.say("ideas-none", &[words(&topic.own)]),
            ([], None) => return self.search(None, None),
            (ideas, _) => {
                self.speech.say("ideas", &[]);
                self.speech.numbered(ideas.iter().map(|idea| (Part::Idea { idea: idea.clone() }, None)));
            }
        }
        if let Some(topic) = topic.filter(|_| has_more) {
            let search = json!({ "query": query, "mode": SearchMode::Words });
            self.page("search_records", search).map_err(Halt::or_done)?;
            self.speech.paragraph();
            self.speech.say("related", &[words(&topic.own)]);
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
        let Some(target) = within else {
            // As in "what is in the poster collection?".
            let is_called = |name: &&str| self.message.english.contains(&format!("{name} collection"));
            let name = wanted.as_ref().map(Words::in_english).filter(is_called);
            let titled = name.and_then(|name| names::titled(name, &self.transcript.shelf.collections));
            return Ok((wanted.filter(|_| titled.is_none()), None, titled));
        };
        let collection = match target {
            // "The Cleveland Museum of Art" is not the collection of another museum of art.
            Target::Named(name) if !self.message.says("collection") && !self.follows && !names::is_blank(name) => {
                name.versions().find_map(|name| names::titled(name, &self.transcript.shelf.collections))
            }
            _ => self.collection(target),
        };
        match (collection, target) {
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

    /// The visitor's own words or their English, whichever more records have.
    pub(super) fn in_catalogue(&self, words: &Words, within: Option<&Collection>) -> Result<String, Halt> {
        if words.english.is_none() {
            return Ok(words.own.clone());
        }
        let phrase = self.look_up(words, within)?;
        // Search by look reads one language better than a mixture of two.
        let is_mixed = phrase.counted.count == 0 && !phrase.query.is_ascii();
        Ok(if is_mixed { words.own.clone() } else { phrase.query })
    }
}

/// The sentence for a search that matched nothing.
fn failure(results: Results) -> Option<&'static str> {
    match results {
        Results { found: [], .. } => Some("found-none"),
        Results { fit: Fit::Nearest, .. } => Some("found-nearest"),
        _ => None,
    }
}
