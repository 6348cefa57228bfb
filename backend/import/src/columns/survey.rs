//! What one pass over a source shows of its columns.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use collex_protocol::{FieldInfo, FieldRole};

use super::names;
use crate::{reading::SourceRecord, report::clipped};

pub(crate) const MAX_COLUMNS: usize = 2_000;
const SAMPLE_VALUES: usize = 100;
const SAMPLE_RECORDS: usize = 2_000;
/// With this, the sample of a very wide table is smaller instead.
const SAMPLE_BYTES: usize = 32 << 20;
const SAMPLE_LENGTH: usize = 500;

#[derive(Default)]
pub(crate) struct Survey {
    pub(super) columns: Vec<Surveyed>,
    places: HashMap<String, usize>,
    pub records: u64,
    /// Whether the reader itself gave any record a picture.
    pub illustrated: bool,
    /// Whether the reader left any record without an id.
    pub anonymous: bool,
    /// Evenly spread over the source, with long values cut short.
    pub sample: Vec<SourceRecord>,
    sample_bytes: usize,
    /// How often the sample has been thinned to half.
    thinned: u32,
}

pub(super) struct Surveyed {
    pub info: FieldInfo,
    pub filled: u64,
    /// Whether any record has more than one value.
    pub repeats: bool,
    /// The first values.
    pub samples: Vec<String>,
    /// Hashes of the values, kept only where the name suggests that they might tell records apart.
    distinct: Option<HashSet<u64>>,
    /// The number of the last record that had it.
    last: u64,
}

impl Survey {
    pub fn declare(&mut self, info: FieldInfo) -> Result<usize, String> {
        if let Some(&at) = self.places.get(&info.name) {
            self.columns[at].info = info;
            return Ok(at);
        }
        if self.columns.len() == MAX_COLUMNS {
            return Err(format!("there are more than {MAX_COLUMNS} columns"));
        }
        let name = &info.name;
        let may_identify = names::identifies(name)
            || names::may_be_id(name)
            || names::names_pictures(name)
            || info.role == FieldRole::Link;
        self.places.insert(name.clone(), self.columns.len());
        let distinct = may_identify.then(HashSet::new);
        self.columns.push(Surveyed { info, filled: 0, repeats: false, samples: vec![], distinct, last: 0 });
        Ok(self.columns.len() - 1)
    }

    pub fn add(&mut self, record: &SourceRecord) -> Result<(), String> {
        let number = self.records + 1;
        for (name, value) in &record.values {
            let at = match self.places.get(name) {
                Some(&at) => at,
                None => self.declare(names::field(name))?,
            };
            self.columns[at].add(number, value);
        }
        self.illustrated |= !record.pictures.is_empty();
        self.anonymous |= record.id.is_none();
        if self.records.trailing_zeros() >= self.thinned {
            self.keep(record);
        }
        self.records = number;
        Ok(())
    }

    fn keep(&mut self, record: &SourceRecord) {
        let values = record.values.iter().map(|(name, value)| (name.clone(), clipped(value, SAMPLE_LENGTH).to_owned()));
        let (id, title) =
            (record.id.clone(), record.title.as_ref().map(|title| clipped(title, SAMPLE_LENGTH).to_owned()));
        let kept = SourceRecord { id, title, values: values.collect(), ..SourceRecord::default() };
        self.sample_bytes += kept.bytes();
        self.sample.push(kept);
        if self.sample.len() > SAMPLE_RECORDS || self.sample_bytes > SAMPLE_BYTES {
            self.sample = std::mem::take(&mut self.sample).into_iter().step_by(2).collect();
            self.sample_bytes = self.sample.iter().map(SourceRecord::bytes).sum();
            self.thinned += 1;
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.places.contains_key(name)
    }
}

impl Surveyed {
    fn add(&mut self, record: u64, value: &str) {
        if self.samples.len() < SAMPLE_VALUES {
            self.samples.push(clipped(value, SAMPLE_LENGTH).to_owned());
        }
        if std::mem::replace(&mut self.last, record) == record {
            self.repeats = true;
            return;
        }
        self.filled += 1;
        if let Some(distinct) = &mut self.distinct {
            let mut hasher = DefaultHasher::new();
            value.hash(&mut hasher);
            distinct.insert(hasher.finish());
        }
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn distinct(&self) -> u64 {
        self.distinct.as_ref().map_or(0, |distinct| distinct.len() as u64)
    }

    pub fn share(&self, holds: impl Fn(&str) -> bool) -> f32 {
        self.samples.iter().filter(|value| holds(value)).count() as f32 / self.samples.len().max(1) as f32
    }

    pub fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.share(holds) > 0.5
    }
}

impl SourceRecord {
    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let values = self.values.iter().map(|(name, value)| 48 + name.len() + value.len());
        let translations = self.translations.iter().map(|translated| 72 + translated.value.len());
        self.title.as_ref().map_or(0, String::len) + values.chain(translations).sum::<usize>()
    }
}
