//! All that tools have returned in a chat, as the reader may see it now.

use std::collections::HashMap;

use collex_models::{Transcript, builtin::language_of};
use collex_protocol::{Condition, Fit, Handles, Outcome, Part, RecordRef, Shelf, Test, Turn};
use itertools::Itertools;

use super::{
    evidence::{Entry, Passage},
    lexicon::Tongue,
    tokens::{spoken, tokens},
    totals::{Tally, tallies},
};

/// A position in [`Known::records`].
pub type Which = usize;

pub struct Known {
    pub handles: Handles,
    pub shelf: Shelf,
    pub records: Vec<(RecordRef, Entry)>,
    positions: HashMap<RecordRef, Which>,
    /// In the order of their handles; `None` for one that is out of scope.
    pub collections: Vec<Option<Entry>>,
    /// What the latest turn with records returned.
    pub view: Vec<Which>,
    /// The latest list, in order.
    pub page: Vec<Which>,
    /// Whether any search of this chat found what it was after.
    pub has_matches: bool,
    pub tallies: Vec<Tally>,
    /// What counts found to be there: their words, conditions and groups, and the themes of ideas.
    pub counted: Vec<Passage>,
    /// What a search by look found in a record's picture.
    pub pictured: Vec<(Which, Passage)>,
    /// What a machine saw, in a record's picture or else in an upload.
    pub seen: Vec<(Option<Which>, Passage)>,
    /// The latest questions, and what this turn searched for.
    pub asked: Vec<Passage>,
    pub has_photo: bool,
    /// The names of the lists that were saved to, and the topics of the lessons that were made.
    pub kept_names: Vec<Vec<String>>,
    /// The ages and minutes of those lessons.
    pub lesson_numbers: Vec<f64>,
}

/// The language of the latest question whose words give it away.
pub fn tongue_of(turns: &[Turn]) -> Tongue {
    let recent = &turns[turns.len().saturating_sub(20)..];
    recent.iter().fold(Tongue::default(), |before, turn| before.or_that_of(tokens(&turn.question.text).iter()))
}

/// What the server itself says, in the language that the built-in model would answer in.
pub fn notice(turns: &[Turn], id: &str) -> String {
    let language = language_of(turns);
    Tongue::ALL.into_iter().find(|tongue| tongue.language() == language).unwrap_or_default().notice(id)
}

impl Known {
    pub fn new(transcript: &Transcript, tongue: Tongue) -> Self {
        let Transcript { turns, handles, shelf, .. } = transcript;
        let entry = |reference: &RecordRef| {
            let record = shelf.records.get(reference)?;
            Some((reference.clone(), Entry::of_record(record, shelf.collection(&record.collection))))
        };
        let collections = handles.collections.all().iter().map(|name| shelf.collection(name).map(Entry::of_collection));
        let records = handles.records.all().iter().filter_map(entry).collect_vec();
        let positions = records.iter().enumerate().map(|(which, (record, _))| (record.clone(), which)).collect();
        let mut known = Self {
            handles: handles.clone(),
            shelf: shelf.clone(),
            records,
            positions,
            collections: collections.collect(),
            view: vec![],
            page: vec![],
            has_matches: false,
            tallies: vec![],
            counted: vec![],
            pictured: vec![],
            seen: vec![],
            asked: turns.iter().rev().take(2).flat_map(|turn| Passage::all(&turn.question.text, tongue)).collect(),
            has_photo: !handles.photos.all().is_empty(),
            kept_names: vec![],
            lesson_numbers: vec![],
        };
        known.tallies = tallies(&known, turns);
        turns.iter().for_each(|turn| known.add(turn));
        let arguments = turns.last().into_iter().flat_map(Turn::calls).map(|call| &call.request.arguments);
        known.asked.extend(arguments.flat_map(sought).map(|words| Passage::new(&words, Tongue::English)));
        for (which, (reference, _)) in known.records.iter().enumerate() {
            let read = shelf.records[reference].pictures.iter().map(|picture| &picture.machine_read);
            let texts = read.flat_map(|read| read.caption.iter().chain(&read.text));
            known.seen.extend(texts.map(|text| (Some(which), Passage::new(text, Tongue::English))));
        }
        known
    }

    fn add(&mut self, turn: &Turn) {
        let read = |text: &str| Passage::new(text, Tongue::English);
        let returned = turn.outcomes().flat_map(|outcome| self.among(outcome)).unique().collect_vec();
        if !returned.is_empty() {
            self.view = returned;
        }
        for (arguments, outcome) in
            turn.calls().filter_map(|call| Some((&call.request.arguments, call.outcome.as_ref()?)))
        {
            match outcome {
                Outcome::Records { records, fit, .. } if !records.is_empty() => {
                    self.page = self.among(outcome);
                    self.has_matches |= *fit != Fit::Nearest;
                    if let (Fit::Matches, Some(query)) = (fit, arguments["query"].as_str()) {
                        let by_look = records.iter().filter(|found| found.picture.is_some());
                        let by_look = by_look.filter_map(|found| self.which(&found.record)).collect_vec();
                        self.pictured.extend(by_look.into_iter().map(|which| (which, read(query))));
                    }
                }
                Outcome::Connections { .. } | Outcome::Compared(_) => self.page = self.among(outcome),
                Outcome::Saved { title, .. } => self.kept_names.push(spoken(title)),
                Outcome::Lesson { topic, age, minutes, .. } => {
                    self.page = self.among(outcome);
                    self.has_matches = true;
                    self.kept_names.push(spoken(topic));
                    self.lesson_numbers.extend([f64::from(*age), f64::from(*minutes)]);
                }
                Outcome::Count(count) if count.count > 0 => {
                    self.has_matches = true;
                    let groups = count.grouped.iter().flat_map(|facet| &facet.groups).map(|group| group.label.clone());
                    let texts = count.words.iter().cloned().chain(count.conditions.iter().map(worded)).chain(groups);
                    self.counted.extend(texts.map(|text| read(&text)));
                }
                Outcome::Ideas { ideas } => {
                    self.has_matches = true;
                    self.counted.extend(ideas.iter().map(|idea| read(&idea.theme)));
                }
                Outcome::Collections { total: 1.., .. } | Outcome::Collection { .. } | Outcome::Statistics(_) => {
                    self.has_matches = true;
                }
                Outcome::Seen(sight) if sight.is_on(&self.shelf) => {
                    let which = sight.record.as_ref().and_then(|record| self.which(record));
                    let found = sight.boxes.iter().map(|located| &located.name);
                    let texts = [&sight.text].into_iter().chain(&sight.closer).chain(found);
                    self.seen.extend(texts.map(|text| (which, read(text))));
                }
                _ => {}
            }
        }
    }

    pub fn which(&self, record: &RecordRef) -> Option<Which> {
        self.positions.get(record).copied()
    }

    pub fn entry(&self, which: Which) -> &Entry {
        &self.records[which].1
    }

    /// The latest first.
    pub fn everything(&self) -> Vec<Which> {
        const MOST: usize = 120;
        self.view.iter().copied().chain((0..self.records.len()).rev()).unique().take(MOST).collect()
    }

    fn among(&self, outcome: &Outcome) -> Vec<Which> {
        outcome.records().iter().filter_map(|found| self.which(&found.record)).collect()
    }

    /// The records that a turn opened, looked at, or recognised in a photo.
    pub fn opened(&self, turn: &Turn) -> Vec<Which> {
        let opened = turn.outcomes().flat_map(|outcome| match outcome {
            Outcome::Record { .. } | Outcome::Seen(_) | Outcome::Compared(_) => self.among(outcome),
            Outcome::Records { fit: Fit::SameObject, .. } => self.among(outcome).into_iter().take(1).collect(),
            _ => vec![],
        });
        opened.unique().collect()
    }

    /// The records that a turn's answer names or cites.
    pub fn spoken_of(&self, turn: &Turn) -> Vec<Which> {
        turn.answer.iter().filter_map(Part::record).filter_map(|record| self.which(record)).unique().collect()
    }
}

/// The words and conditions among a call's arguments.
pub fn sought(arguments: &serde_json::Value) -> Vec<String> {
    let words = ["query", "asked", "topic", "focus"].into_iter().filter_map(|name| arguments[name].as_str());
    let conditions =
        arguments["where"].as_array().into_iter().flatten().filter_map(|written| written.as_str()?.parse().ok());
    words.map(String::from).chain(conditions.map(|condition| worded(&condition))).collect()
}

pub fn worded(condition: &Condition) -> String {
    let value = &condition.value;
    match condition.test {
        Test::Is => value.clone(),
        Test::IsNot => String::new(),
        Test::Below | Test::AtMost => format!("under {value}"),
        Test::Above | Test::AtLeast => format!("over {value}"),
    }
}
