//! Passes records on in the order that the pipeline expects: the collection, then each field before its first value.

use std::collections::HashSet;

use collex_protocol::Translation;

use super::{entry::Entry, terms::Field};
use crate::{
    Problem,
    reading::{About, Item, Sink},
};

/// The collection is announced only after this many items, since its labels in other languages stand in its records.
const HELD_ITEMS: usize = 100;
/// Where values bring their own labels, a careless source has no end of them. The rest share one field.
const MAX_FIELDS: usize = 1_000;

/// Why reading ends early.
pub(super) enum Halt {
    /// The sink wants no more.
    Stopped,
    Failed(Problem),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

pub(super) type Outcome<T = ()> = Result<T, Halt>;

pub(super) struct Output<'a> {
    sink: Sink<'a>,
    /// A reader fills this in before its first record.
    pub about: About,
    /// `None` once the collection has been announced.
    held: Option<Vec<Item>>,
    declared: HashSet<String>,
}

impl<'a> Output<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, about: About::default(), held: Some(vec![]), declared: HashSet::new() }
    }

    pub fn texts(&mut self, language: &str) -> &mut Translation {
        self.about.texts.entry(language.to_owned()).or_default()
    }

    /// Ends this collection. What follows belongs to another.
    pub fn next_collection(&mut self) -> Outcome {
        self.flush()?;
        (self.held, self.declared) = (Some(vec![]), HashSet::new());
        Ok(())
    }

    pub fn record(&mut self, entry: Entry) -> Outcome {
        let (mut record, fields) = entry.finish();
        for field in fields {
            if self.declared.len() < MAX_FIELDS || self.declared.contains(&field.info.name) {
                self.declare(field)?;
                continue;
            }
            let shared = Field::named("other_details");
            for (name, value) in record.values.iter_mut().filter(|(name, _)| *name == field.info.name) {
                (*name, *value) = (shared.info.name.clone(), format!("{}: {value}", field.info.label));
            }
            record.translations.retain(|translated| translated.field.as_ref() != Some(&field.info.name));
            self.declare(shared)?;
        }
        self.send(Item::Record(record))
    }

    fn declare(&mut self, Field { info, labels }: Field) -> Outcome {
        if !self.declared.insert(info.name.clone()) {
            return Ok(());
        }
        for (language, label) in labels {
            self.texts(&language).labels.insert(info.name.clone(), label);
        }
        self.send(Item::Field(info))
    }

    /// A fault in one document of many costs only the rest of that document.
    pub fn skip_if_failed(&mut self, outcome: Outcome) -> Outcome {
        match outcome {
            Err(Halt::Failed(problem)) => self.send(Item::Skipped(problem)),
            other => other,
        }
    }

    pub fn send(&mut self, item: Item) -> Outcome {
        let Some(held) = &mut self.held else {
            return (self.sink)(item).continue_value().ok_or(Halt::Stopped);
        };
        held.push(item);
        if held.len() < HELD_ITEMS { Ok(()) } else { self.flush() }
    }

    pub fn has_items(&self) -> bool {
        self.held.as_ref().is_some_and(|held| !held.is_empty())
    }

    pub fn flush(&mut self) -> Outcome {
        let Some(held) = self.held.take() else { return Ok(()) };
        let about = Item::Collection(std::mem::take(&mut self.about));
        [about].into_iter().chain(held).try_for_each(|item| self.send(item))
    }
}
