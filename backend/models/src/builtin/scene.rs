//! What the visitor has before their eyes, and so what "it", "the third" and "more" mean.
//!
//! It is derived from the log at every step. The model never reads it: that would cost time, and a record's text
//! could then steer the model.

use collex_protocol::{Call, CollectionName, Fit, Handles, Outcome, RecordRef, Sight, ToolCall, Turn};
use itertools::Itertools;

use super::{call::Target, offer::Offer};

/// Something that can be pointed at.
#[derive(Debug, Clone, PartialEq)]
pub enum Shown {
    Record(RecordRef),
    Collection(CollectionName),
    /// A theme, and the record on its card.
    Idea(String, RecordRef),
}

/// The latest page of records.
#[derive(Debug, Clone)]
pub struct Page {
    pub request: ToolCall,
    /// The offset of the page after it.
    pub end: u64,
}

#[derive(Debug, Default)]
pub struct Scene {
    list: Vec<Shown>,
    /// The one thing last talked about, or else the head of the list.
    subject: Option<Shown>,
    /// As `subject`, but it stays when the talk turns to a collection.
    pub record: Option<RecordRef>,
    /// The records that were talked about one by one, latest first.
    pub chosen: Vec<RecordRef>,
    pub page: Option<Page>,
    /// Every list of records, latest first.
    listed_before: Vec<RecordRef>,
    /// The picture to look at is the visitor's photo.
    pub is_on_photo: bool,
    /// What the last turn saw.
    pub sight: Option<Sight>,
    has_outcomes: bool,
}

impl Scene {
    pub fn after(turns: &[Turn], handles: &Handles) -> Self {
        let mut scene = Self::default();
        for turn in turns {
            // The lists of one turn are shown as one.
            let mut list = vec![];
            turn.calls().for_each(|call| scene.see(call, handles, &mut list));
            scene.has_outcomes |= turn.outcomes().next().is_some();
        }
        scene.sight = turns.last().and_then(|turn| turn.sights().next_back().cloned());
        scene
    }

    fn see(&mut self, call: &Call, handles: &Handles, list: &mut Vec<Shown>) {
        let Some(outcome) = &call.outcome else { return };
        let argument = |name| call.request.arguments.get(name);
        let records = || outcome.records().into_iter().map(|found| Shown::Record(found.record));
        match outcome {
            Outcome::Records { records: found, fit, .. } => {
                let offset = argument("offset").and_then(|offset| offset.as_u64()).unwrap_or(0);
                let end = offset.saturating_add(found.len() as u64);
                self.page = Some(Page { request: call.request.clone(), end });
                self.show(list, records());
                let like = argument("like").and_then(|like| like.as_str()).unwrap_or_default();
                match (handles.records.get(like), found.first()) {
                    // After "more like the first", "it" is still that one.
                    (Some(like), _) => self.choose(like),
                    (None, Some(first)) if *fit == Fit::SameObject => self.choose(&first.record),
                    _ => self.is_on_photo = handles.photos.get(like).is_some(),
                }
            }
            Outcome::Collections { collections, .. } if !collections.is_empty() => {
                self.page = None;
                list.clear();
                self.show(list, collections.iter().cloned().map(Shown::Collection));
            }
            Outcome::Ideas { ideas } if !ideas.is_empty() => {
                self.page = None;
                list.clear();
                self.show(list, ideas.iter().map(|idea| Shown::Idea(idea.theme.clone(), idea.example.record.clone())));
            }
            Outcome::Connections { .. } | Outcome::Compared(_) => {
                self.show(&mut vec![], records());
                if let Some(record) = argument("record").and_then(|record| handles.records.get(record.as_str()?)) {
                    self.choose(record);
                }
            }
            Outcome::Lesson { .. } => {
                self.page = None;
                self.show(&mut vec![], records());
            }
            // The list in view stays, so that "and the fifth" can follow.
            Outcome::Saved { records, .. } if records.len() == 1 => self.choose(&records[0]),
            Outcome::Record { record } => self.choose(record),
            Outcome::Seen(sight) => match &sight.record {
                Some(record) => self.choose(record),
                None => self.is_on_photo = true,
            },
            // A record whose picture could not be looked at is still the one being talked about.
            Outcome::Failed { .. } => {
                let record = argument("picture").and_then(|picture| handles.records.get(picture.as_str()?));
                record.into_iter().for_each(|record| self.choose(record));
            }
            Outcome::Collection { collection } => self.turn_to(Shown::Collection(collection.clone())),
            _ => {}
        }
    }

    fn show(&mut self, list: &mut Vec<Shown>, more: impl Iterator<Item = Shown>) {
        // A record that is on an idea's card gets no second card.
        let is_same =
            |one: &Shown, other: &Shown| one == other || one.record().is_some_and(|it| Some(it) == other.record());
        let more = more.filter(|shown| !list.iter().any(|listed| is_same(listed, shown))).collect_vec();
        if !more.is_empty() {
            list.extend(more);
            self.listed_before.splice(0..0, list.iter().filter_map(Shown::record).cloned());
            self.list = list.clone();
            self.turn_to(list[0].clone());
        }
    }

    fn choose(&mut self, record: &RecordRef) {
        self.chosen.retain(|earlier| earlier != record);
        self.chosen.insert(0, record.clone());
        self.turn_to(Shown::Record(record.clone()));
    }

    fn turn_to(&mut self, subject: Shown) {
        self.record = subject.record().cloned().or(self.record.take());
        self.subject = Some(subject);
        self.is_on_photo = false;
    }

    /// `None` for a name, and for a place beyond the end of the list.
    pub fn pointed_at(&self, target: &Target) -> Option<&Shown> {
        match target {
            Target::It => self.subject.as_ref(),
            Target::Position(at) => self.list.get(*at),
            Target::Last => self.list.last(),
            Target::Named(_) => None,
        }
    }

    pub fn listed(&self) -> usize {
        self.list.len()
    }

    /// The records of the latest list.
    pub fn list(&self) -> impl Iterator<Item = &RecordRef> {
        self.list.iter().filter_map(Shown::record)
    }

    /// The record that "it" is, then the latest list.
    pub fn in_view(&self) -> impl Iterator<Item = &RecordRef> {
        self.record.iter().chain(self.list())
    }

    /// Every record that has been shown, the likeliest to be meant first.
    pub fn ever_shown(&self) -> impl Iterator<Item = &RecordRef> {
        self.record.iter().chain(&self.chosen).chain(&self.listed_before).unique()
    }

    /// "It" was talked about, and is not merely the head of a list.
    pub fn is_chosen(&self) -> bool {
        self.record.is_some() && self.record.as_ref() == self.chosen.first()
    }

    pub fn offer(&self, photo: bool) -> Offer {
        let record = self.is_on_photo || matches!(self.subject, Some(Shown::Record(_)));
        Offer { photo, shown: self.has_outcomes, page: self.page.is_some(), record, listed: self.listed() }
    }
}

impl Shown {
    pub fn record(&self) -> Option<&RecordRef> {
        match self {
            Self::Record(record) | Self::Idea(_, record) => Some(record),
            Self::Collection(_) => None,
        }
    }

    pub fn collection(&self) -> &CollectionName {
        match self {
            Self::Record(record) | Self::Idea(_, record) => &record.collection,
            Self::Collection(collection) => collection,
        }
    }
}
