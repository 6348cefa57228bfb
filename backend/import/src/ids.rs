//! Ids for records that have none. They come from the content, so the order of rows and columns does not matter.
//!
//! An id is made from a few columns that identify a record, and so survives edits to the others. Where several rows
//! agree in those, all their columns count, and rows that are the same throughout are numbered. A record that
//! is in the catalogue keeps its id when such a namesake comes or goes, and with it the curator's marks.

use std::collections::{HashMap, HashSet};

use collex_protocol::FieldRole;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Column, ColumnRole, Result, reading::SourceRecord};

pub(crate) type Digest = [u8; 16];
type Values = Vec<(String, String)>;

/// Which columns ids are made from. None is private, or an id would let one test guesses at its value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Recipe {
    identifying: Vec<String>,
    all: Vec<String>,
}

impl Recipe {
    /// `unique` names the columns in which every record has a value of its own.
    pub fn new(earlier: Option<Self>, columns: &[Column], unique: &[&str]) -> Self {
        let is_there = |name: &String| columns.iter().any(|column| &column.name == name);
        if let Some(earlier) = earlier.filter(|earlier| earlier.identifying.iter().all(is_there)) {
            return earlier;
        }
        let public = columns.iter().filter(|column| !column.private).sorted_by_key(|column| &column.name).collect_vec();
        let having = |roles: &[ColumnRole]| {
            public.iter().filter(|column| roles.contains(&column.role)).map(|column| column.name.clone()).collect_vec()
        };
        let mut keys = having(&[ColumnRole::Field(FieldRole::Link), ColumnRole::Pictures]).into_iter();
        let described = [ColumnRole::Title, ColumnRole::Field(FieldRole::Maker), ColumnRole::Field(FieldRole::Date)];
        let identifying =
            keys.find(|name| unique.contains(&name.as_str())).map_or_else(|| having(&described), |key| vec![key]);
        // A column that counts the rows has no name, or says so.
        let counts = |name: &str| {
            name.starts_with("column_") || name.contains("index") || name.starts_with("lfd") || name == "row"
        };
        let all = public.iter().map(|column| column.name.clone()).filter(|name| !counts(name)).collect();
        Self { identifying, all }
    }
}

pub(crate) struct IdMaker {
    recipe: Recipe,
    /// How many records agree in the identifying columns.
    alike: HashMap<Digest, u32>,
    same: HashMap<Digest, u32>,
    /// The catalogue's ids that were made from all columns.
    known: HashSet<Digest>,
    /// For an id that was made from the identifying columns, the row most like its record: the differences and the row.
    heirs: HashMap<Digest, (usize, Digest)>,
}

impl IdMaker {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, alike: HashMap::new(), same: HashMap::new(), known: HashSet::new(), heirs: HashMap::new() }
    }

    /// Every record that needs an id is counted before the first is given one.
    pub fn count(&mut self, record: &SourceRecord) {
        *self.alike.entry(digest_of(record, &self.recipe.identifying)).or_default() += 1;
    }

    /// Once all are counted, looks for a row in the catalogue. `stored` gives the fields of the record with an id.
    pub fn recognise(
        &mut self,
        record: &SourceRecord,
        fields: impl FnOnce() -> Values,
        stored: impl Fn(&str) -> Result<Option<Values>>,
    ) -> Result<()> {
        let (short, whole) = self.digests(record);
        if short == whole {
            return Ok(());
        }
        let is_known = stored(&written(whole))?.is_some();
        self.known.extend(is_known.then_some(whole));
        if !is_known && self.alike.get(&short) == Some(&1) {
            return Ok(());
        }
        let Some(before) = stored(&written(short))? else { return Ok(()) };
        let [before, now] = [before, fields()].map(HashSet::<_>::from_iter);
        let differences = before.symmetric_difference(&now).filter(|(name, _)| self.recipe.all.contains(name)).count();
        if !is_known || differences == 0 {
            let best = self.heirs.entry(short).or_insert((differences, whole));
            *best = (*best).min((differences, whole));
        }
        Ok(())
    }

    fn digests(&self, record: &SourceRecord) -> (Digest, Digest) {
        (digest_of(record, &self.recipe.identifying), digest_of(record, &self.recipe.all))
    }

    /// Also says whether an earlier record was just the same.
    pub fn make(&mut self, record: &SourceRecord) -> (String, bool) {
        let (short, whole) = self.digests(record);
        let is_alone = self.alike.get(&short) == Some(&1) && !self.recipe.identifying.is_empty();
        if is_alone && !self.known.contains(&whole) || self.heirs.get(&short).is_some_and(|(_, heir)| *heir == whole) {
            self.heirs.remove(&short);
            return (written(short), false);
        }
        let number = self.same.entry(whole).or_default();
        *number += 1;
        if *number == 1 { (written(whole), false) } else { (format!("{}-{number}", written(whole)), true) }
    }
}

fn written(digest: Digest) -> String {
    format!("{:016x}", u128::from_be_bytes(digest) >> 64)
}

fn digest_of(record: &SourceRecord, columns: &[String]) -> Digest {
    let of = |column| record.values.iter().filter(move |(name, _)| name == column).map(|(_, value)| value.as_str());
    let pictures = record.pictures.iter().map(|picture| picture.reference.as_str());
    digest(columns.iter().flat_map(|column| of(column).chain([""])).chain(record.title.as_deref()).chain(pictures))
}

pub(crate) fn digest<'a>(texts: impl IntoIterator<Item = &'a str>) -> Digest {
    let mut hasher = blake3::Hasher::new();
    texts.into_iter().for_each(|text| _ = hasher.update(text.as_bytes()).update(b"\0"));
    *hasher.finalize().as_bytes().first_chunk().expect("a hash has 32 bytes")
}
