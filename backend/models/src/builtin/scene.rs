//! What the visitor has before their eyes, and so what "it", "the third" and "more" mean.
//!
//! It is derived from the log at every step. The model never reads it: that would cost time, and a record's text
//! could then steer the model.

use collex_protocol::{Call, CollectionName, Handles, Outcome, RecordRef, ToolCall, Turn};

use super::call::Target;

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
    pub page: Option<Page>,
    /// The latest list of records, led by `record`.
    pub records: Vec<RecordRef>,
}

impl Scene {
    pub fn after(turns: &[Turn], handles: &Handles) -> Self {
        let mut scene = Self::default();
        turns.iter().flat_map(Turn::calls).for_each(|call| scene.see(call, handles));
        scene.records.splice(0..0, scene.record.clone());
        scene
    }

    fn see(&mut self, call: &Call, handles: &Handles) {
        let argument = |name| call.request.arguments.get(name);
        match &call.outcome {
            Some(Outcome::Records { records, .. }) => {
                let offset = argument("offset").and_then(|offset| offset.as_u64()).unwrap_or(0);
                let end = offset.saturating_add(records.len() as u64);
                self.page = Some(Page { request: call.request.clone(), end });
                if !records.is_empty() {
                    self.records = records.iter().map(|found| found.record.clone()).collect();
                    self.show(self.records.iter().cloned().map(Shown::Record).collect());
                }
                // After "more like the first", "it" is still that one.
                if let Some(like) = argument("like").and_then(|like| handles.records.get(like.as_str()?)) {
                    self.turn_to(Shown::Record(like.clone()));
                }
            }
            Some(Outcome::Collections { collections, .. }) if !collections.is_empty() => {
                self.page = None;
                self.show(collections.iter().cloned().map(Shown::Collection).collect());
            }
            Some(Outcome::Ideas { ideas }) if !ideas.is_empty() => {
                self.page = None;
                self.records = ideas.iter().map(|idea| idea.example.record.clone()).collect();
                self.show(
                    ideas.iter().map(|idea| Shown::Idea(idea.theme.clone(), idea.example.record.clone())).collect(),
                );
            }
            Some(Outcome::Record { record }) => self.turn_to(Shown::Record(record.clone())),
            Some(Outcome::Collection { collection }) => self.turn_to(Shown::Collection(collection.clone())),
            _ => {}
        }
    }

    fn show(&mut self, list: Vec<Shown>) {
        self.turn_to(list[0].clone());
        self.list = list;
    }

    fn turn_to(&mut self, subject: Shown) {
        self.record = subject.record().cloned().or(self.record.take());
        self.subject = Some(subject);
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
