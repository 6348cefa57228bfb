//! Writes records to the catalogue: their pictures in parallel, then one transaction a batch.

use std::{
    collections::{HashMap, hash_map},
    ops::ControlFlow,
};

use collex_catalog::{
    Catalog, CatalogError, CollectionDraft, CollectionKey, PictureFault, PictureLink, RecordDraft, Scope,
};
use collex_pictures::{PictureError, PictureStore};
use collex_protocol::{CollectionName, Picture, RecordId, RecordRef};
use itertools::Itertools;
use rayon::prelude::*;

use crate::{
    ImportError, Problem, Result, Step,
    cards::card_fields,
    files::{Found, read_picture},
    ids::digest,
    pipeline::{Collected, Consumer, Run},
    reading::SourcePicture,
    records::{Change, Shaped, Shaper},
    restore::Export,
    source::{Part, Reader},
    web::{self, Documents},
};

/// A batch ends at any of these, so that progress is lively with pictures and commits are few without.
pub(crate) const BATCH_RECORDS: usize = 2_048;
pub(crate) const BATCH_PICTURES: usize = 32;
const BATCH_BYTES: usize = 32 << 20;
/// Of one collection. A table that came without its photos would otherwise bury every other problem.
const NAMED_FAULTS: u64 = 50;

#[derive(Default)]
pub(crate) struct Store {
    written: Vec<Written>,
    /// How many records each collection had from each place before this import.
    before: HashMap<CollectionKey, HashMap<String, u32>>,
}

#[derive(PartialEq)]
struct Written {
    key: CollectionKey,
    name: CollectionName,
    location: String,
}

impl Consumer for Store {
    fn take(&mut self, run: &mut Run, part: &Part, collected: &mut Collected) -> Result<ControlFlow<()>> {
        let shaper = Shaper::new(run, part, collected)?;
        if collected.survey.records == 0 && shaper.existing.is_none() {
            return Ok(ControlFlow::Continue(()));
        }
        let key = self.describe(run, part, collected, &shaper)?;
        let known = run.catalog.collection(&Scope::Curator, &collected.name)?;
        let mut batch = Batch {
            into: Written { key, name: collected.name.clone(), location: collected.location.clone() },
            has_pictures: known.is_some_and(|known| !known.covers.is_empty()),
            matches_files: shaper.matches_files,
            is_photos: matches!(part.reader, Reader::Photos),
            records: vec![],
            deleted: vec![],
            load: (0, 0),
            faults: 0,
        };
        run.meter.begin(Step::Reading, Some(&collected.name), Some(collected.entries.len()));
        shaper.each(run, collected, &mut |run, change| batch.add(run, change))?;
        batch.write(run)?;
        if let Some(more) = batch.faults.checked_sub(NAMED_FAULTS).filter(|&more| more > 0) {
            let why = format!("{more} more picture files are missing or unreadable; the quality report lists them all");
            run.report.note(Problem::at(&part.file, None, why));
        }
        Ok(ControlFlow::Continue(()))
    }

    fn restore(&mut self, run: &mut Run, part: &Part, export: &Export) -> Result<bool> {
        export.restore(run, part, self).map(|()| true)
    }
}

impl Store {
    /// The private marks are in place before the first record is.
    fn describe(
        &mut self,
        run: &mut Run,
        part: &Part,
        collected: &Collected,
        shaper: &Shaper,
    ) -> Result<CollectionKey> {
        let (about, layout) = (&collected.about, &shaper.layout);
        let (private, public): (Vec<_>, Vec<_>) = layout.fields().partition(|(_, private)| *private);
        let mut draft = CollectionDraft {
            texts: about.texts.clone(),
            licence: about.licence.clone(),
            source: about.source.clone(),
            contacts: about.contacts.clone(),
            fields: layout.fields().map(|(field, _)| field).collect(),
            private: private.into_iter().map(|(field, _)| field.name).collect(),
            ..CollectionDraft::new(collected.name.clone(), &collected.location)
        };
        if draft.licence.is_some() || draft.source.is_some() || !draft.contacts.is_empty() {
            draft.texts.entry(String::new()).or_default();
        }
        let key = self.put_collection(run, part, &draft, run.options.collection.is_some())?;
        run.catalog.curate(key, |curation| curation.private.extend(layout.marks.clone()))?;
        if collected.survey.records > 0 {
            let notes = serde_json::to_string(&layout.notes).map_err(std::io::Error::from)?;
            run.catalog.remember(key, &draft.location, &notes)?;
            let sample = collected.survey.sample.iter().map(|record| shaper.shape(record.clone())).collect_vec();
            run.catalog
                .set_card_fields(key, &card_fields(&public.into_iter().map(|it| it.0).collect_vec(), &sample))?;
        }
        Ok(key)
    }

    pub fn put_collection(
        &mut self,
        run: &Run,
        part: &Part,
        draft: &CollectionDraft,
        named: bool,
    ) -> Result<CollectionKey> {
        let key = run.catalog.put_collection(draft, named).map_err(|error| match error {
            CatalogError::OtherSource { .. } => ImportError::from(Problem::at(&part.file, None, error)),
            other => other.into(),
        })?;
        if let hash_map::Entry::Vacant(before) = self.before.entry(key) {
            before.insert(run.catalog.records_by_source(key)?);
        }
        let written = Written { key, name: draft.name.clone(), location: draft.location.clone() };
        self.written.extend((!self.written.contains(&written)).then_some(written));
        Ok(key)
    }

    /// A source that brings most of another's records is that one, moved or renamed, and answers for the rest too.
    fn succeed(&self, catalog: &Catalog, Written { key, location, .. }: &Written) -> Result<()> {
        // A harvest may ask only for what has changed.
        if web::address(location).is_some() {
            return Ok(());
        }
        let was_read = |place: &String| self.written.iter().any(|it| it.key == *key && it.location == *place);
        let others = self.before[key].iter().filter(|(place, _)| !was_read(place)).collect_vec();
        let left = if others.is_empty() { HashMap::new() } else { catalog.records_by_source(*key)? };
        for (place, had) in others {
            if left.get(place).is_some_and(|left| left * 2 < *had) {
                catalog.move_source(*key, place, location)?;
            }
        }
        Ok(())
    }

    /// Only now is it known what is missing, since a record may have moved from one file to another.
    pub fn finish(self, run: &mut Run, web: &Documents) -> Result<()> {
        self.written
            .iter()
            .unique_by(|written| written.key)
            .try_for_each(|written| self.succeed(run.catalog, written))?;
        self.written.iter().try_for_each(|written| missing(run, written))?;
        run.catalog.forget_unlinked()?;
        for Written { key, name, .. } in self.written.into_iter().unique_by(|written| written.key) {
            let (fields, curation) = (run.catalog.collection_draft(key)?.fields, run.catalog.curation(key)?);
            let private = fields.iter().filter(|field| curation.is_private(&field.name));
            run.report.private.extend(private.map(|field| format!("{name}/{}", field.name)));
            if !run.options.no_fetch {
                web::fetch_for(run, web.client(), key, &name)?;
            }
            run.report.unfetched += run.catalog.count_unfetched(Some(key))?;
            run.report.collections.push(name);
        }
        Ok(())
    }
}

fn missing(run: &mut Run, Written { key, name, location }: &Written) -> Result<()> {
    let seen = run.seen.get(name);
    let is_missing = |id: &RecordId| seen.is_none_or(|seen| !seen.contains_key(&digest([id.as_str()])));
    let missing = run.catalog.records_from(*key, location, is_missing)?;
    let is_complete = seen.is_some_and(|seen| !seen.is_empty()) && !run.incomplete.contains(name);
    if run.options.delete_missing && is_complete {
        for ids in missing.chunks(BATCH_RECORDS) {
            run.report.deleted += run.catalog.remove_records(*key, ids)?;
        }
        return Ok(());
    }
    if run.options.delete_missing && !missing.is_empty() {
        let why = "no record was deleted, because not all of the source could be read; mend it and import again";
        run.report.problems.push(Problem::at(location, None, why));
    }
    run.report.missing.extend(missing.iter().map(|id| format!("{name}/{id}")));
    let deletable = missing.into_iter().filter(|_| is_complete);
    run.report.missing_records.extend(deletable.map(|id| RecordRef { collection: name.clone(), id }));
    Ok(())
}

struct Batch {
    into: Written,
    /// Whether the collection had any before this import.
    has_pictures: bool,
    /// Whether pictures are matched by name, so that nothing says which a record should have.
    matches_files: bool,
    /// Whether a record is nothing without its picture.
    is_photos: bool,
    records: Vec<Shaped>,
    /// These come after the records.
    deleted: Vec<RecordId>,
    /// Picture files and bytes.
    load: (usize, usize),
    faults: u64,
}

impl Batch {
    fn add(&mut self, run: &mut Run, change: Change) -> Result<()> {
        match change {
            Change::Delete(id) => self.deleted.push(id),
            Change::Put(record) => {
                self.deleted.retain(|id| *id != record.draft.id);
                self.load.0 += record.pictures.iter().filter(|(_, found)| matches!(found, Ok(Found::File(_)))).count();
                self.load.1 += record.draft.values.iter().map(|(_, value)| value.len() + 64).sum::<usize>();
                self.records.push(*record);
            }
        }
        let is_full = self.records.len() + self.deleted.len() >= BATCH_RECORDS;
        if is_full || self.load.0 >= BATCH_PICTURES || self.load.1 >= BATCH_BYTES { self.write(run) } else { Ok(()) }
    }

    fn write(&mut self, run: &mut Run) -> Result<()> {
        let (catalog, records) = (run.catalog, std::mem::take(&mut self.records));
        let done = records.len() + self.deleted.len();
        let held = catalog.pictures().holding();
        let stored: Vec<_> = match std::mem::take(&mut self.load) {
            (0, _) => records.into_iter().map(|record| self.with_pictures(catalog, &held, record)).collect(),
            _ => records.into_par_iter().map(|record| self.with_pictures(catalog, &held, record)).collect(),
        };
        let mut drafts = vec![];
        for stored in stored {
            let (draft, problems) = stored?;
            if self.is_photos && draft.pictures.is_empty() {
                problems.into_iter().for_each(|problem| run.report.skip(problem));
                continue;
            }
            for problem in problems {
                self.faults += 1;
                if self.faults <= NAMED_FAULTS {
                    run.report.note(problem);
                }
            }
            drafts.push(draft);
        }
        run.report.tally += catalog.put_records(self.into.key, &self.into.location, &drafts)?;
        drop(held);
        if !self.deleted.is_empty() {
            run.report.deleted += catalog.remove_records(self.into.key, &std::mem::take(&mut self.deleted))?;
        }
        run.meter.advance(done as u64)
    }

    /// A picture that cannot be read is left out, unless the record has it from an earlier import: a disk that is not
    /// mounted must not strip a collection. A store that cannot be written ends the import.
    fn with_pictures(
        &self,
        catalog: &Catalog,
        held: &PictureStore,
        record: Shaped,
    ) -> Result<(RecordDraft, Vec<Problem>), CatalogError> {
        let Shaped { file, line, mut draft, pictures } = record;
        if self.matches_files && pictures.is_empty() {
            draft.pictures = self.earlier(catalog, &draft.id)?.map(|before| before.pictures).unwrap_or_default();
        }
        let mut files = vec![];
        for (picture, found) in pictures {
            let bytes = match found {
                Ok(Found::Address(address)) => {
                    if draft.links.iter().all(|link| link.address != address.as_str()) {
                        draft.links.push(PictureLink { address: address.into(), caption: picture.caption });
                    }
                    continue;
                }
                Ok(Found::File(path)) => read_picture(&path),
                Err(why) => Err(why),
            };
            let stored = match bytes.map(|bytes| held.add(&bytes)) {
                Ok(Err(PictureError::Io(error))) => return Err(error.into()),
                stored => stored.and_then(|stored| stored.map_err(|error| error.to_string())),
            };
            files.push((picture, stored));
        }
        let has_faults = files.iter().any(|(_, stored)| stored.is_err());
        let before = if has_faults { self.earlier(catalog, &draft.id)? } else { None };
        let mut stand_ins = before.map(|before| stand_ins(before, &files)).unwrap_or_default();
        let mut problems = vec![];
        for (at, (SourcePicture { reference, caption }, stored)) in files.into_iter().enumerate() {
            let kept = stand_ins.remove(&at);
            if let Err(why) = &stored {
                let fate = if kept.is_some() { "stays as it was imported before" } else { "was left out" };
                problems.push(Problem::at(&file, line, format!("the picture {reference} {fate}: {why}")));
            }
            match kept.map_or(stored, Ok) {
                Ok(picture) => draft.pictures.push(Picture { caption, ..picture }),
                Err(why) => draft.faults.push(PictureFault { reference, why }),
            }
        }
        Ok((draft, problems))
    }

    fn earlier(&self, catalog: &Catalog, id: &RecordId) -> Result<Option<RecordDraft>, CatalogError> {
        if !self.has_pictures {
            return Ok(None);
        }
        let key =
            catalog.record_key(&Scope::Curator, &RecordRef { collection: self.into.name.clone(), id: id.clone() })?;
        key.map(|key| catalog.record_draft(key)).transpose()
    }
}

/// A record's earlier pictures for the files that cannot be read now, by the files' places.
fn stand_ins(before: RecordDraft, files: &[(SourcePicture, Result<Picture, String>)]) -> HashMap<usize, Picture> {
    let was_read = |at: &usize| before.faults.iter().all(|fault| fault.reference != files[*at].0.reference);
    let (had, is_lost) = ((0..files.len()).filter(was_read).collect_vec(), |at: &usize| files[*at].1.is_err());
    if had.len() == before.pictures.len() {
        return had.into_iter().zip(before.pictures).filter(|(at, _)| is_lost(at)).collect();
    }
    // The list has changed, as when a new photo is sent without the old ones.
    let is_here =
        |picture: &Picture| files.iter().any(|(_, now)| now.as_ref().is_ok_and(|now| now.hash == picture.hash));
    let (lost, rest) = (
        had.into_iter().filter(is_lost).collect_vec(),
        before.pictures.into_iter().filter(|it| !is_here(it)).collect_vec(),
    );
    if rest.len() <= lost.len() { lost.into_iter().zip(rest).collect() } else { HashMap::new() }
}
