//! The short names by which a model refers to what tools returned: `r3`, `c1`, `n2`, `i4`, `s1`, `p1`.
//!
//! They are derived from the log, never stored, so a handle exists only if a tool returned its thing in this chat.
//! In an answer a model writes `[r3]` for a record, `[r3.date]` for one of its fields, `[c1]` or `[c1.description]`
//! for a collection, `[n2]` for a count, `[i4]` for an idea and `[s1]` for what was seen in a picture. In tool arguments
//! it writes the bare handle, or `p1` for an uploaded photo. General knowledge goes between `<general>` and `</general>`.

use crate::{CollectionName, Idea, Outcome, Part, PictureHash, RecordRef, Sight, Turn};

#[derive(Debug, Clone, Default)]
pub struct Handles {
    pub records: Numbered<RecordRef, 'r'>,
    pub collections: Numbered<CollectionName, 'c'>,
    pub counts: Numbered<u64, 'n'>,
    pub ideas: Numbered<Idea, 'i'>,
    pub sights: Numbered<Sight, 's'>,
    pub photos: Numbered<PictureHash, 'p'>,
}

/// Things of one kind, numbered from 1 in order of first appearance.
#[derive(Debug, Clone)]
pub struct Numbered<T, const LETTER: char>(Vec<T>);

impl<T, const LETTER: char> Default for Numbered<T, LETTER> {
    fn default() -> Self {
        Self(vec![])
    }
}

impl<T: PartialEq + Clone, const LETTER: char> Numbered<T, LETTER> {
    pub fn add(&mut self, item: &T) {
        if !self.0.contains(item) {
            self.0.push(item.clone());
        }
    }

    pub fn get(&self, handle: &str) -> Option<&T> {
        let number: usize = handle.trim().strip_prefix([LETTER, LETTER.to_ascii_uppercase()])?.parse().ok()?;
        self.0.get(number.checked_sub(1)?)
    }

    pub fn handle(&self, item: &T) -> Option<String> {
        self.0.iter().position(|known| known == item).map(|at| format!("{LETTER}{}", at + 1))
    }

    pub fn all(&self) -> &[T] {
        &self.0
    }
}

impl Handles {
    pub fn of(turns: &[Turn]) -> Self {
        let mut handles = Self::default();
        for turn in turns {
            turn.question.photo.iter().for_each(|photo| handles.photos.add(photo));
            turn.outcomes().for_each(|outcome| handles.add(outcome));
        }
        handles
    }

    pub fn add(&mut self, outcome: &Outcome) {
        outcome.collections().iter().for_each(|name| self.collections.add(name));
        for found in outcome.records() {
            self.records.add(&found.record);
            self.collections.add(&found.record.collection);
        }
        match outcome {
            Outcome::Statistics(all) => {
                [all.collections, all.records, all.pictures].iter().for_each(|count| self.counts.add(count));
            }
            Outcome::Collections { total, .. } | Outcome::Records { total: Some(total), .. } => self.counts.add(total),
            Outcome::Count(count) => {
                count.numbers().for_each(|number| self.counts.add(&number));
                count.collection.iter().for_each(|name| self.collections.add(name));
            }
            Outcome::Ideas { ideas } => {
                for idea in ideas {
                    self.ideas.add(idea);
                    self.counts.add(&idea.records);
                }
            }
            Outcome::Seen(sight) => self.sights.add(sight),
            _ => {}
        }
    }

    /// A part as a model would write it; `None` if no tool returned what it refers to.
    pub fn markup(&self, part: &Part) -> Option<String> {
        let inner = match part {
            Part::Text { text } | Part::Notice { text } => return Some(text.clone()),
            Part::General { text } => return Some(format!("<general>{text}</general>")),
            Part::Quote { record, text, .. } => return self.records.handle(record).map(|_| format!("“{text}”")),
            Part::Cite { record, .. } => return self.records.handle(record).map(|_| String::new()),
            Part::Seen { sight } => self.sights.handle(sight)?,
            Part::Withheld => return None,
            Part::Record { record } => self.records.handle(record)?,
            Part::Field { record, name } => format!("{}.{name}", self.records.handle(record)?),
            Part::Collection { collection } => self.collections.handle(collection)?,
            Part::About { collection, topic } => {
                format!("{}.{}", self.collections.handle(collection)?, serde_json::to_value(topic).ok()?.as_str()?)
            }
            Part::Count { count } => self.counts.handle(count)?,
            Part::Idea { idea } => self.ideas.handle(idea)?,
        };
        Some(format!("[{inner}]"))
    }
}
