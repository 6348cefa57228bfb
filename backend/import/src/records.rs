//! From what was read to records: lays out the columns, then gives each record its id, title, fields and pictures.

use std::{
    collections::{HashMap, HashSet, hash_map},
    path::Path,
};

use collex_catalog::{CollectionKey, RecordDraft, Scope};
use collex_protocol::{CollectionName, Curation, FieldRole, RecordId, RecordRef};
use itertools::Itertools;

use crate::{
    ColumnRole, Problem, Result,
    columns::{Layout, Notes, Wishes, names},
    files::{Found, references},
    ids::{IdMaker, digest},
    matching::{Matcher, Matches},
    pipeline::{Collected, Entry, Run},
    reading::{SourcePicture, SourceRecord},
    source::{Part, Reader},
};

/// A record whose pictures have been looked for, but not read.
pub(crate) struct Shaped {
    pub file: String,
    pub line: Option<u64>,
    pub draft: RecordDraft,
    pub pictures: Vec<(SourcePicture, Result<Found, String>)>,
}

pub(crate) enum Change {
    Put(Box<Shaped>),
    Delete(RecordId),
}

pub(crate) struct Shaper<'a> {
    part: &'a Part,
    pub layout: Layout,
    /// If the catalogue has a collection of this name, and where that came from.
    pub existing: Option<(CollectionKey, Vec<String>)>,
    /// Of the columns that are not fields.
    roles: Vec<(String, ColumnRole)>,
    /// Whether pictures are found by the names of their files, since the source names none.
    pub matches_files: bool,
}

impl<'a> Shaper<'a> {
    pub fn new(run: &mut Run, part: &'a Part, collected: &Collected) -> Result<Self> {
        let existing = run.catalog.sources_of(&collected.name)?;
        let curation = match (&existing, &part.reader) {
            (_, Reader::Export(export)) => export.curation(),
            (Some((key, _)), _) => run.catalog.curation(*key)?,
            (None, _) => Curation::default(),
        };
        let wishes = Wishes {
            options: run.options,
            curation: &curation,
            last_time: last_time(run, collected, existing.iter().flat_map(|(_, locations)| locations))?,
            guesses: part.is_table() || matches!(part.reader, Reader::Json(_)),
        };
        let at = |message: String| Problem::at(&part.file, None, message);
        let mut layout = Layout::of(&collected.survey, wishes, &part.finder).map_err(at)?;
        for column in &mut layout.columns {
            part.description.label(&column.name).into_iter().for_each(|label| column.label.clone_from(label));
        }
        let names = || layout.columns.iter().map(|column| &column.name).join(", ");
        let mut unknown = layout.unknown.iter().map(|name| format!("there is no column \"{name}\" among {}", names()));
        // A slip in the name of a private column must not publish it.
        if let Some(why) = collected.is_all.then(|| unknown.next()).flatten() {
            return Err(at(why).into());
        }
        for remark in unknown.chain(layout.remarks.iter().cloned()).map(at) {
            if !run.report.problems.contains(&remark) {
                run.report.note(remark);
            }
        }
        let own = layout.columns.iter().filter(|column| !matches!(column.role, ColumnRole::Field(_)));
        let roles = own.map(|column| (column.name.clone(), column.role)).collect();
        let matches_files =
            !collected.survey.illustrated && layout.with_role(ColumnRole::Pictures).all(|it| it.filled == 0);
        Ok(Self { part, layout, existing, roles, matches_files })
    }

    /// Takes id, title and pictures out of the columns.
    pub fn shape(&self, mut record: SourceRecord) -> SourceRecord {
        let (mut id, mut titles, mut named, mut captions) = (None, vec![], vec![], vec![]);
        let several = |cell: String| match self.part.is_table() && cell.contains('|') {
            true => cell.split('|').map(|value| value.trim().to_owned()).collect(),
            false => vec![cell],
        };
        for (name, value) in std::mem::take(&mut record.values) {
            match self.roles.iter().find(|(own, _)| *own == name).map(|(_, role)| role) {
                Some(ColumnRole::Id) => _ = id.get_or_insert(value),
                Some(ColumnRole::Title) => titles.push(value),
                Some(ColumnRole::Pictures) => named.extend(references(&value).into_iter().map(str::to_owned)),
                Some(ColumnRole::Captions) => captions.extend(several(value)),
                _ if !value.contains('|') => record.values.push((name, value)),
                _ => record
                    .values
                    .extend(several(value).into_iter().filter(|it| !it.is_empty()).map(|it| (name.clone(), it))),
            }
        }
        // Lists in JSON have no gaps, so where one is shorter there is no telling which caption is whose.
        if !self.part.is_table() && captions.len() != named.len() {
            captions.clear();
        }
        let captions =
            captions.into_iter().map(|it| Some(it).filter(|it| !it.is_empty())).chain(std::iter::repeat(None));
        let captioned =
            named.into_iter().zip(captions).map(|(reference, caption)| SourcePicture { reference, caption });
        record.pictures.extend(captioned.filter(|picture| !picture.reference.is_empty()));
        record.id = id.or(record.id);
        let title = if titles.is_empty() { record.title } else { Some(titles.join("; ")) };
        record.title = title.map(|title| title.split_whitespace().join(" "));
        record
    }

    /// Goes through what was read, in order. A record without a usable id of its own is reported and left out.
    pub fn each(
        &self,
        run: &mut Run,
        collected: &mut Collected,
        each: &mut dyn FnMut(&mut Run, Change) -> Result<()>,
    ) -> Result<()> {
        let (mut maker, mut matched) = self.first_pass(run, collected)?;
        let (name, finder) = (collected.name.clone(), &self.part.finder);
        for (number, entry) in (0..).zip(collected.entries.read()?) {
            let mut record = match entry? {
                Entry::Record(record) => record,
                Entry::Deleted(id) => {
                    run.seen.entry(name.clone()).or_default().remove(&digest([id.as_str()]));
                    id.parse().into_iter().try_for_each(|id| each(run, Change::Delete(id)))?;
                    continue;
                }
            };
            if let Some((made, is_repeated)) =
                maker.as_mut().filter(|_| self.lacks_id(&record)).map(|it| it.make(&record))
            {
                if is_repeated {
                    let why = format!("an earlier record is just the same; both were kept, this one as \"{made}\"");
                    run.report.note(Problem::at(&record.file, record.line, why));
                }
                record.id = Some(made);
            }
            let SourceRecord { file, line, id, title, values, translations, pictures } = self.shape(record);
            let id = id
                .ok_or_else(|| "the row has no id".to_owned())
                .and_then(|id| id.parse().map_err(|why| format!("{why}")));
            if id.is_err() {
                run.incomplete.insert(name.clone());
            }
            let id = match id.and_then(|id| run.claim(&name, id, line)) {
                Ok(id) => id,
                Err(why) => {
                    run.report.skip(Problem { file, line, message: why });
                    collected.skipped += 1;
                    continue;
                }
            };
            let named = pictures.into_iter().map(|picture| {
                let found = finder.find(&picture.reference, Path::new(&file).parent());
                (picture, found)
            });
            let by_name = matched.remove(&number).into_iter().flatten().map(|at| &finder.files.all[at]).map(|it| {
                (SourcePicture { reference: it.name.clone(), caption: None }, Ok(Found::File(it.path.clone())))
            });
            let pictures = named.chain(by_name).collect_vec();
            for (_, found) in &pictures {
                if let Ok(Found::File(path)) = found {
                    finder.mark_used(path);
                }
            }
            let title = title.filter(|title| title != id.as_str());
            let draft = RecordDraft { title, values, translations, ..RecordDraft::new(id) };
            each(run, Change::Put(Box::new(Shaped { file, line, draft, pictures })))?;
        }
        Ok(())
    }

    pub fn makes_ids(&self, collected: &Collected) -> bool {
        let named = self.layout.with_role(ColumnRole::Id).map(|column| column.filled).sum::<u64>();
        collected.survey.anonymous && !self.layout.insists_on_id() && named < collected.survey.records
    }

    fn lacks_id(&self, record: &SourceRecord) -> bool {
        let column = self.roles.iter().find(|(_, role)| *role == ColumnRole::Id);
        record.id.is_none() && column.is_none_or(|(column, _)| record.values.iter().all(|(name, _)| name != column))
    }

    /// Making ids and matching file names both need to have seen every record.
    fn first_pass(&self, run: &mut Run, collected: &mut Collected) -> Result<(Option<IdMaker>, Matches)> {
        let files = &self.part.finder.files;
        let mut maker = self.makes_ids(collected).then(|| IdMaker::new(self.layout.notes.recipe.clone()));
        let mut matcher = (self.matches_files && !files.all.is_empty()).then(|| Matcher::new(files));
        if maker.is_none() && matcher.is_none() {
            return Ok((None, HashMap::new()));
        }
        let having = |role| self.layout.with_role(ColumnRole::Field(role)).map(|column| column.name.as_str());
        let mut offered = HashSet::new();
        let numbers = having(FieldRole::CatalogueNumber).collect_vec();
        let others = having(FieldRole::Identifier).filter(|name| names::identifies(name)).collect_vec();
        for (number, entry) in (0..).zip(collected.entries.read()?) {
            let Entry::Record(record) = entry? else { continue };
            run.meter.advance(0)?;
            maker.iter_mut().filter(|_| self.lacks_id(&record)).for_each(|maker| maker.count(&record));
            if let Some(matcher) = &mut matcher {
                let record = self.shape(record);
                // A duplicate is left out, and must not contest the pictures of the record that stays.
                if record.id.as_deref().is_some_and(|id| !offered.insert(digest([id]))) {
                    continue;
                }
                let of = |names: &[&str]| {
                    let values = record.values.iter().filter(|(name, _)| names.contains(&name.as_str()));
                    values.map(|(_, value)| value.as_str()).collect_vec()
                };
                matcher.offer(number, [of(&numbers), Vec::from_iter(record.id.as_deref()), of(&others)]);
            }
        }
        if let Some(maker) = maker.as_mut().filter(|_| self.existing.is_some()) {
            self.recognise(run, collected, maker)?;
        }
        Ok((maker, matcher.map(Matcher::matches).unwrap_or_default()))
    }

    fn recognise(&self, run: &mut Run, collected: &mut Collected, maker: &mut IdMaker) -> Result<()> {
        let (catalog, collection) = (run.catalog, collected.name.clone());
        let stored = |id: &str| {
            let Ok(id) = id.parse() else { return Ok(None) };
            let key = catalog.record_key(&Scope::Curator, &RecordRef { collection: collection.clone(), id })?;
            Ok(key.map(|key| catalog.record_draft(key)).transpose()?.map(|draft| draft.values))
        };
        for entry in collected.entries.read()? {
            run.meter.advance(0)?;
            if let Entry::Record(record) = entry?
                && self.lacks_id(&record)
            {
                maker.recognise(&record, || self.shape(record.clone()).values, stored)?;
            }
        }
        Ok(())
    }
}

/// A newer export under another file name is read as the one before it was.
fn last_time<'a>(
    run: &Run,
    collected: &Collected,
    locations: impl DoubleEndedIterator<Item = &'a String>,
) -> Result<Option<Notes>> {
    let of = |location: &str| -> Result<Option<Notes>> {
        Ok(run.catalog.remembered(&collected.name, location)?.and_then(|notes| serde_json::from_str(&notes).ok()))
    };
    if let Some(own) = of(&collected.location)? {
        return Ok(Some(own));
    }
    let others = locations.rev().filter_map(|location| of(location).transpose());
    others.process_results(|mut others| others.find(|notes| notes.fit(&collected.survey)))
}

impl Run<'_> {
    /// Fails if this import has already given the id to a record of that collection.
    pub(crate) fn claim(
        &mut self,
        collection: &CollectionName,
        id: RecordId,
        line: Option<u64>,
    ) -> Result<RecordId, String> {
        match self.seen.entry(collection.clone()).or_default().entry(digest([id.as_str()])) {
            hash_map::Entry::Vacant(free) => {
                free.insert(line);
                Ok(id)
            }
            hash_map::Entry::Occupied(first) => {
                let by = first.get().map_or("by an earlier record".into(), |line| format!("on line {line}"));
                Err(format!("the id \"{id}\" is already used {by}; this duplicate was left out"))
            }
        }
    }
}
