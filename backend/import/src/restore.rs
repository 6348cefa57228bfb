//! Imports what `export` wrote. Its records are taken as they are, and pictures keep their hashes, so that nothing
//! counts as changed. Its marks and corrections fill in, and never undo what a curator has decided here.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use collex_catalog::{Catalog, CatalogError, CollectionDraft, PictureFault};
use collex_pictures::{PictureError, PictureStore};
use collex_protocol::{CollectionName, Curation, Picture};
use itertools::Itertools;
use rayon::prelude::*;

use crate::{
    Problem, Result, Step,
    columns::plain,
    export::{Head, Line, RECORDS, VERSION, picture_file},
    files::{Found, PictureFinder, read_picture},
    pipeline::Run,
    ration::Ration,
    reading::{About, Item, Sink, SourcePicture, SourceRecord},
    source::Part,
    store::{BATCH_PICTURES, BATCH_RECORDS, Store},
};

const MAX_LINE_BYTES: u64 = 64 << 20;

type Numbered = (u64, Result<Line, Problem>);

pub(crate) struct Export {
    head: Head,
    records: PathBuf,
}

impl Export {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let file = File::open(path).map_err(|error| Problem::unreadable(path, error))?;
        let head: Head = serde_json::from_reader(BufReader::new(Ration::new("the file", MAX_LINE_BYTES).of(file)))
            .map_err(|error| {
                Problem::new(path, None, format!("this export is damaged, or of a newer CollEX: {error}"))
            })?;
        if head.version > VERSION {
            return Err(Problem::new(path, None, "this export is of a newer CollEX; update CollEX to import it"));
        }
        let records = path.with_file_name(RECORDS);
        fs::metadata(&records).map_err(|error| Problem::unreadable(&records, error))?;
        Ok(Self { head, records })
    }

    pub fn name(&self) -> &CollectionName {
        &self.head.name
    }

    pub fn curation(&self) -> Curation {
        self.head.curation.clone()
    }

    pub fn is_of(&self, catalog: &Catalog) -> bool {
        self.head.catalogue == catalog.id()
    }

    /// The outer error ends the file. The inner one is of a line.
    fn lines(&self) -> Result<impl Iterator<Item = Result<Numbered, Problem>>, Problem> {
        let (path, ration) = (&self.records, Ration::new("a record", MAX_LINE_BYTES));
        let file = File::open(path).map_err(|error| Problem::unreadable(path, error))?;
        Ok((1..).zip(BufReader::new(ration.of(file)).lines()).map(move |(number, text)| {
            ration.renew();
            let line = serde_json::from_str(&text.map_err(|error| Problem::unreadable(path, error))?);
            Ok((
                number,
                line.map_err(|error| Problem::new(path, Some(number), format!("the record is damaged: {error}"))),
            ))
        }))
    }

    /// For a preview.
    pub fn read(&self, sink: Sink) -> Result<(), Problem> {
        _ = sink(Item::Collection(About { records: Some(self.head.records), ..About::default() }));
        _ = self.head.fields.iter().try_for_each(|field| sink(Item::Field(field.clone())));
        for line in self.lines()? {
            let (number, line) = line?;
            let item = line.map_or_else(Item::Skipped, |Line { draft, .. }| {
                let files = draft.pictures.iter().map(|picture| picture_file(&picture.hash));
                let pictures = files.chain(draft.links.into_iter().map(|link| link.address));
                Item::Record(SourceRecord {
                    file: self.records.display().to_string(),
                    line: Some(number),
                    id: Some(draft.id.to_string()),
                    title: draft.title,
                    values: draft.values,
                    translations: draft.translations,
                    pictures: pictures.map(|reference| SourcePicture { reference, caption: None }).collect(),
                })
            });
            if sink(item).is_break() {
                break;
            }
        }
        Ok(())
    }

    pub fn restore(&self, run: &mut Run, part: &Part, store: &mut Store) -> Result<()> {
        let (head, catalog, name) = (&self.head, run.catalog, run.name_for(part, None)?);
        let marks = self.marks(run, part)?;
        let draft = CollectionDraft {
            texts: head.texts.clone(),
            licence: head.licence.clone(),
            source: head.source.clone(),
            contacts: head.contacts.clone(),
            fields: head.fields.clone(),
            private: head.curation.private.iter().filter(|(_, private)| **private).map(|it| it.0.clone()).collect(),
            ..CollectionDraft::new(name.clone(), &part.location)
        };
        let key = store.put_collection(run, part, &draft, run.options.collection.is_some() || self.is_of(catalog))?;
        catalog.curate(key, |here| {
            let there = self.curation();
            here.hidden |= there.hidden;
            here.title = here.title.take().or(there.title);
            here.description = here.description.take().or(there.description);
            here.contacts = here.contacts.take().or(there.contacts);
            here.card_fields = here.card_fields.take().or(there.card_fields);
            here.private = there.private.into_iter().chain(std::mem::take(&mut here.private)).chain(marks).collect();
        })?;
        catalog.set_card_fields(key, &head.card_fields)?;

        run.meter.begin(Step::Reading, Some(&name), Some(head.records));
        // Until the last line has been read.
        let was_complete = run.incomplete.insert(name.clone());
        let (mut lines, mut sound) = (self.lines()?.peekable(), 0);
        while lines.peek().is_some() {
            let (mut batch, mut pictures) = (vec![], 0);
            while let Some(line) = lines.next_if(|_| batch.len() < BATCH_RECORDS && pictures < BATCH_PICTURES) {
                let (number, line) = line?;
                let at = |why| Problem::new(&self.records, Some(number), why);
                match line
                    .and_then(|line| run.claim(&name, line.draft.id.clone(), Some(number)).map(|_| line).map_err(at))
                {
                    Ok(line) => {
                        pictures += line.draft.pictures.len() + line.fetched.len();
                        batch.push((number, line));
                    }
                    Err(problem) => run.report.skip(problem),
                }
            }
            let held = catalog.pictures().holding();
            let lost: Vec<_> =
                batch.par_iter_mut().map(|(_, line)| store_pictures(&held, &part.finder, line)).collect();
            for ((number, _), lost) in batch.iter().zip(lost) {
                lost?.into_iter().for_each(|why| run.report.note(Problem::new(&self.records, Some(*number), why)));
            }
            let (mut fetched, mut records) = (vec![], vec![]);
            for (_, line) in batch {
                fetched.extend(line.fetched.into_iter().map(|(address, picture)| (address, Ok(picture))));
                records.push((line.draft, line.correction));
            }
            catalog.put_fetched(&fetched)?;
            run.report.tally += catalog.restore_records(key, &part.location, &records)?;
            sound += records.len() as u64;
            run.meter.advance(records.len() as u64)?;
        }
        if sound < head.records {
            let why = format!("only {sound} of the export's {} records could be read", head.records);
            run.report.fail(Problem::new(&self.records, None, why));
        } else if was_complete {
            run.incomplete.remove(&name);
        }
        Ok(())
    }

    fn marks(&self, run: &Run, part: &Part) -> Result<BTreeMap<String, bool>, Problem> {
        let names = || self.head.fields.iter().map(|field| &field.name);
        let mark = |(written, private): (&String, &bool)| {
            let name = names().find(|name| *name == written || **name == plain(written));
            let unknown = || {
                Problem::at(&part.file, None, format!("there is no column \"{written}\" among {}", names().join(", ")))
            };
            Ok((name.ok_or_else(unknown)?.clone(), *private))
        };
        run.options.private.iter().map(mark).collect()
    }
}

/// Takes the pictures that cannot be had out of the record, and says why.
fn store_pictures(held: &PictureStore, finder: &PictureFinder, line: &mut Line) -> Result<Vec<String>, CatalogError> {
    let add = |picture: &Picture| -> Result<Result<Picture, String>, CatalogError> {
        let bytes = match finder.find(&picture_file(&picture.hash), None) {
            _ if held.has(&picture.hash) => Ok(vec![]),
            Ok(Found::File(path)) => read_picture(&path),
            other => Err(other.err().unwrap_or_default()),
        };
        match bytes.map(|bytes| held.add_as(picture.hash.clone(), &bytes)) {
            Ok(Err(PictureError::Io(error))) => Err(error.into()),
            Ok(stored) => {
                Ok(stored.map(|it| Picture { caption: picture.caption.clone(), ..it }).map_err(|why| why.to_string()))
            }
            Err(why) => Ok(Err(why)),
        }
    };
    let mut lost = vec![];
    for picture in std::mem::take(&mut line.draft.pictures) {
        match add(&picture)? {
            Ok(picture) => line.draft.pictures.push(picture),
            Err(why) => {
                let reference = picture_file(&picture.hash);
                lost.push(format!("the picture {reference} was left out: {why}"));
                line.draft.faults.push(PictureFault { reference, why });
            }
        }
    }
    // One that is lost is fetched again.
    for (address, picture) in std::mem::take(&mut line.fetched) {
        line.fetched.extend(add(&picture)?.ok().map(|picture| (address, picture)));
    }
    Ok(lost)
}
