//! Carries out a short call: which real tools it takes, and what to say of their outcomes.
//!
//! Each call is written as straight-line code and run again from the top at every step of the turn. A tool that has
//! already been called gives its outcome; the first that has not ends the step with [`Halt::Call`]. So nothing is
//! kept between steps, and the model runs once a turn.

use collex_protocol::{Collection, Fit, Found, Outcome, Part, Record, RecordRef, Turn};
use serde_json::{Value, json};

use super::{
    call::{Choice, ShortCall, Target, Words},
    facts, names,
    scene::{Scene, Shown},
    speech::{Filling, Speech},
};
use crate::Transcript;

pub enum Next {
    Call(&'static str, Value),
    Say(Vec<Part>),
}

enum Halt {
    Call(&'static str, Value),
    /// Say this stock sentence, and nothing else.
    Instead(&'static str),
    /// The answer so far is all there is to say.
    Done,
}

const FAILED: Halt = Halt::Instead("failed");
const WHICH_RECORD: Halt = Halt::Instead("which-record");
const WHICH_COLLECTION: Halt = Halt::Instead("which-collection");

/// Cards that only illustrate an answer: one row.
const FEW: usize = 4;

/// A page of records.
#[derive(Clone, Copy)]
struct Results<'a> {
    found: &'a [Found],
    total: Option<u64>,
    fit: Fit,
}

struct Plan<'a> {
    transcript: &'a Transcript,
    turn: &'a Turn,
    scene: &'a Scene,
    speech: Speech,
}

/// The call that looks for the object in the message's photo. Words cannot change it, so it need not wait for the model.
pub fn photo_search(transcript: &Transcript, turn: &Turn) -> Option<(&'static str, Value)> {
    let photo = transcript.handles.photos.handle(turn.question.photo.as_ref()?)?;
    Some(("similar_records", json!({ "like": photo })))
}

pub fn next(transcript: &Transcript, turn: &Turn, scene: &Scene, choice: &Choice) -> Next {
    let mut plan = Plan { transcript, turn, scene, speech: Speech::new(choice.language) };
    let ended = match photo_search(transcript, turn) {
        Some((tool, arguments)) => plan.photo(tool, arguments, &choice.call),
        None => plan.carry_out(&choice.call),
    };
    match ended {
        Err(Halt::Call(tool, arguments)) => return Next::Call(tool, arguments),
        Err(Halt::Instead(sentence)) => {
            plan.speech = Speech::new(choice.language);
            plan.speech.say(sentence, &[]);
        }
        Ok(()) | Err(Halt::Done) => {}
    }
    Next::Say(plan.speech.finish())
}

impl<'a> Plan<'a> {
    fn carry_out(&mut self, call: &ShortCall) -> Result<(), Halt> {
        match call {
            ShortCall::Help => Err(Halt::Instead("help")),
            ShortCall::Hello => Err(Halt::Instead("hello")),
            ShortCall::Thanks => Err(Halt::Instead("thanks")),
            ShortCall::Unclear | ShortCall::Also(_) | ShortCall::Narrow(_) => Err(Halt::Instead("unclear")),
            ShortCall::General(subject) => self.decline(subject),
            _ if self.transcript.shelf.collections.is_empty() => Err(Halt::Instead("empty")),
            ShortCall::Search { words, within } => self.search(words.as_ref(), within.as_ref()),
            ShortCall::Count { words, within } => self.count(words.as_ref(), within.as_ref()),
            ShortCall::More => self.more(),
            ShortCall::Similar { like, within } => self.similar(like, within.as_ref()),
            ShortCall::Details(target) => self.details(target),
            ShortCall::Fact { topics, of } => self.facts(topics, of),
            ShortCall::Collection(target) => self.about(target),
            ShortCall::Collections(words) => self.collections(words.as_ref()),
            ShortCall::Statistics => self.statistics(),
            ShortCall::Ideas(topic) => self.ideas(topic.as_ref()),
        }
    }

    /// The outcome of this call. Null arguments are left out.
    fn tool(&self, name: &'static str, mut arguments: Value) -> Result<&'a Outcome, Halt> {
        if let Value::Object(arguments) = &mut arguments {
            arguments.retain(|_, value| !value.is_null());
        }
        let made = self.turn.calls().find(|call| call.request.name == name && call.request.arguments == arguments);
        match made.map(|call| &call.outcome) {
            Some(Some(Outcome::Failed { .. })) => Err(FAILED),
            Some(Some(outcome)) => Ok(outcome),
            None if !self.transcript.must_answer => Err(Halt::Call(name, arguments)),
            _ => Err(Halt::Instead("cut-short")),
        }
    }

    fn page(&self, tool: &'static str, arguments: Value) -> Result<Results<'a>, Halt> {
        let Outcome::Records { records, total, fit } = self.tool(tool, arguments)? else { return Err(FAILED) };
        Ok(Results { found: records, total: *total, fit: *fit })
    }

    fn counted(&self, words: Option<&str>, within: Option<&Collection>) -> Result<u64, Halt> {
        let arguments = json!({ "query": words, "collection": within.map(|it| &it.name) });
        let Outcome::Count { count, .. } = self.tool("count_records", arguments)? else { return Err(FAILED) };
        Ok(*count)
    }

    /// The visitor's own words if any record has them, or else their English.
    fn in_catalogue<'w>(&self, words: &'w Words, within: Option<&Collection>) -> Result<&'w str, Halt> {
        match &words.english {
            Some(english) if self.counted(Some(&words.own), within)? == 0 => Ok(english),
            _ => Ok(&words.own),
        }
    }

    fn on_shelf(&self, record: &RecordRef) -> Result<&'a Record, Halt> {
        self.transcript.shelf.records.get(record).ok_or(WHICH_RECORD)
    }

    fn collection(&self, target: &Target) -> Option<&'a Collection> {
        let shelf = &self.transcript.shelf;
        match (target, &shelf.collections[..]) {
            (Target::Named(name), all) => names::collection(name, all),
            (Target::It, [only]) => Some(only),
            _ => shelf.collection(self.scene.pointed_at(target)?.collection()),
        }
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
            (None, Target::Named(name)) => Ok((Some(wanted.map_or(name.clone(), |wanted| wanted.and(name))), None)),
            (None, _) => Err(WHICH_COLLECTION),
        }
    }

    fn say_within(&mut self, collection: Option<&Collection>) {
        // Only a collection that a tool has returned can be named.
        if let Some(it) = collection.filter(|it| self.transcript.handles.collections.handle(&it.name).is_some()) {
            self.speech.say("within", &[Filling::Collection(&it.name)]);
        }
    }

    /// Searches, and ends the answer there unless something matches.
    fn matches(&mut self, wanted: &Words, within: Option<&Collection>) -> Result<Results<'a>, Halt> {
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

    fn search(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, within) = self.scoped(wanted, within)?;
        let results = match &wanted {
            Some(wanted) => {
                let results = self.matches(wanted, within)?;
                self.speech.say("found", &[words(&wanted.own)]);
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

    fn more(&mut self) -> Result<(), Halt> {
        let page = self.scene.page.as_ref().ok_or(Halt::Instead("unclear"))?;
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

    fn count(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, within) = self.scoped(wanted, within)?;
        let Some(wanted) = &wanted else {
            let Some(collection) = within else { return self.statistics() };
            let count = Filling::Counted("count", self.counted(None, within)?);
            self.speech.say("collection-size", &[Filling::Collection(&collection.name), count]);
            return Ok(());
        };
        let query = self.in_catalogue(wanted, within)?;
        let count = self.counted(Some(query), within)?;
        self.speech
            .say(if count > 0 { "count" } else { "count-none" }, &[Filling::Counted("count", count), words(query)]);
        self.say_within(within);
        if count > 0 { self.illustrate(query, within) } else { Ok(()) }
    }

    /// Shows a few records with these words, unless the turn has reached a limit.
    fn illustrate(&self, query: &str, within: Option<&Collection>) -> Result<(), Halt> {
        let arguments =
            json!({ "query": query, "mode": "words", "collection": within.map(|it| &it.name), "limit": FEW });
        self.page("search_records", arguments).map(drop).map_err(Halt::or_done)
    }

    fn decline(&mut self, subject: &Words) -> Result<(), Halt> {
        self.speech.say("beyond", &[]);
        let query = self.in_catalogue(subject, None).map_err(Halt::or_done)?;
        if self.counted(Some(query), None).map_err(Halt::or_done)? > 0 {
            self.illustrate(query, None)?;
            self.speech.paragraph();
            self.speech.say("related", &[words(query)]);
        }
        Ok(())
    }

    fn in_view(&self, name: &Words) -> Option<&'a Record> {
        let records = self.scene.records.iter().filter_map(|record| self.transcript.shelf.records.get(record));
        names::record(name, &records.collect::<Vec<_>>())
    }

    /// The record that is meant: one in view if it fits, or else the best of a search.
    fn record(&mut self, target: &Target) -> Result<&'a Record, Halt> {
        let shelved = |record| self.transcript.shelf.records.get(record);
        let name = match target {
            Target::Named(name) => name,
            Target::It => return self.on_shelf(self.scene.record.as_ref().ok_or(WHICH_RECORD)?),
            _ => return self.on_shelf(self.scene.pointed_at(target).and_then(Shown::record).ok_or(WHICH_RECORD)?),
        };
        if let Some(record) = self.in_view(name) {
            return Ok(record);
        }
        let found: Vec<_> = self.matches(name, None)?.found.iter().filter_map(|found| shelved(&found.record)).collect();
        let named = names::record(name, &found);
        if named.is_none() && found.len() > 1 {
            self.speech.say("record-best", &[]);
        }
        named.or(found.first().copied()).ok_or(WHICH_RECORD)
    }

    /// Makes the record the subject of the chat. Its fields are on the shelf already, so a limit is no obstacle.
    fn open(&self, record: &Record) -> Result<(), Halt> {
        let handle = self.transcript.handles.records.handle(&record.reference());
        match self.tool("get_record", json!({ "record": handle })) {
            Err(call @ Halt::Call(..)) => Err(call),
            _ => Ok(()),
        }
    }

    fn details(&mut self, target: &Target) -> Result<(), Halt> {
        match self.scene.pointed_at(target) {
            Some(Shown::Collection(_)) => return self.about(target),
            Some(Shown::Idea(theme, _)) => {
                return self.search(Some(&Words { own: theme.clone(), english: None }), None);
            }
            _ => {}
        }
        let record = self.record(target)?;
        self.speech.overview(record);
        self.open(record)
    }

    fn facts(&mut self, topics: &[String], of: &Target) -> Result<(), Halt> {
        if matches!(self.scene.pointed_at(of), Some(Shown::Collection(_)))
            && (*of != Target::It || self.scene.record.is_none())
        {
            return self.about(of);
        }
        // "What is the capital of France?" has the form of a question about a record.
        if let Target::Named(subject) = of
            && !topics.iter().any(|topic| facts::is_catalogued(topic, &self.transcript.shelf.collections))
            && self.in_view(subject).is_none()
        {
            return self.decline(subject);
        }
        let record = self.record(of)?;
        self.speech.facts(record, self.transcript.shelf.collection(&record.collection), topics);
        self.open(record)
    }

    fn similar(&mut self, like: &Target, within: Option<&Target>) -> Result<(), Halt> {
        let within = within.map(|target| self.collection(target).ok_or(WHICH_COLLECTION)).transpose()?;
        let record = self.record(like)?;
        let like = self.transcript.handles.records.handle(&record.reference());
        let compare = record.pictures.is_empty().then_some("titles");
        let arguments = json!({ "like": like, "compare": compare, "collection": within.map(|it| &it.name) });
        let none = self.page("similar_records", arguments)?.found.is_empty();
        self.speech.say(if none { "similar-none" } else { "similar" }, &[Filling::Record(record)]);
        self.say_within(within);
        Ok(())
    }

    fn photo(&mut self, tool: &'static str, arguments: Value, call: &ShortCall) -> Result<(), Halt> {
        let results = self.page(tool, arguments)?;
        let record = self.on_shelf(&results.found.first().ok_or(Halt::Instead("similar-none"))?.record)?;
        let sentence = match results.fit {
            Fit::SameObject => "photo-same",
            Fit::Similar | Fit::Matches => "photo-similar",
            Fit::Nearest => return Err(Halt::Instead("photo-nearest")),
        };
        self.speech.say(sentence, &[Filling::Record(record)]);
        self.speech.paragraph();
        let collection = self.transcript.shelf.collection(&record.collection);
        match (call, collection) {
            (ShortCall::Fact { topics, .. }, _) => self.speech.facts(record, collection, topics),
            (ShortCall::Collection(_), Some(collection)) => self.speech.collection(collection),
            _ if results.fit == Fit::SameObject => self.speech.overview(record),
            _ => {}
        }
        Ok(())
    }

    fn about(&mut self, target: &Target) -> Result<(), Halt> {
        let collection = match (self.collection(target), target) {
            (Some(collection), _) => collection,
            (None, Target::Named(name)) => return self.collections(Some(name)),
            (None, _) => return self.collections(None),
        };
        self.tool("get_collection", json!({ "collection": collection.name }))?;
        self.speech.collection(collection);
        Ok(())
    }

    fn collections(&mut self, wanted: Option<&Words>) -> Result<(), Halt> {
        let outcome = self.tool("find_collections", json!({ "query": wanted.map(Words::in_english) }))?;
        let Outcome::Collections { collections, total } = outcome else { return Err(FAILED) };
        match wanted {
            None => self.speech.say("collections-all", &[Filling::Counted("count", *total)]),
            Some(wanted) if *total == 0 => {
                self.speech.say("collections-none", &[words(&wanted.own)]);
                if !collections.is_empty() {
                    self.speech.say("collections-found", &[words(&wanted.own)]);
                }
            }
            Some(wanted) => self.speech.say("collections-found", &[words(&wanted.own)]),
        }
        self.speech.numbered(collections.iter().map(|name| Part::Collection { collection: name.clone() }));
        Ok(())
    }

    fn statistics(&mut self) -> Result<(), Halt> {
        let Outcome::Statistics(all) = self.tool("statistics", json!({}))? else { return Err(FAILED) };
        let counts = [("records", all.records), ("collections", all.collections), ("pictures", all.pictures)];
        self.speech.say("statistics", &counts.map(|(name, count)| Filling::Counted(name, count)));
        Ok(())
    }

    fn ideas(&mut self, topic: Option<&Words>) -> Result<(), Halt> {
        let query = topic.map(|topic| self.in_catalogue(topic, None)).transpose()?;
        match (self.tool("suggest_ideas", json!({ "topic": query }))?.ideas(), topic) {
            ([], Some(topic)) => self.speech.say("ideas-none", &[words(&topic.own)]),
            ([], None) => return self.search(None, None),
            (ideas, _) => {
                self.speech.say("ideas", &[]);
                self.speech.numbered(ideas.iter().map(|idea| Part::Idea { idea: idea.clone() }));
            }
        }
        Ok(())
    }
}

impl Halt {
    /// For a call that the answer can do without.
    fn or_done(self) -> Self {
        if matches!(self, Self::Call(..)) { self } else { Self::Done }
    }
}

fn words(text: &str) -> Filling<'_> {
    Filling::Quoted("words", text)
}
