//! From a reader's rows to the catalogue: pictures in parallel, then one transaction a batch.

use std::path::Path;

use collex_catalog::{Catalog, CatalogError, RecordDraft, Scope};
use collex_pictures::PictureError;
use collex_protocol::{CollectionName, Picture, RecordRef};
use itertools::Itertools;
use rayon::prelude::*;

use crate::{
    ImportError, Options, Problem, Progress, Report,
    cards::card_fields,
    folder::{CollectionFolder, SourceRecord, read_picture},
};

/// A batch ends at either, so that progress is lively with pictures and commits are few without.
const BATCH_ROWS: usize = 4_096;
const BATCH_PICTURES: usize = 64;

pub(crate) fn run(
    catalog: &Catalog,
    folder: CollectionFolder,
    options: &Options,
    report: &mut Report,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<(), ImportError> {
    let CollectionFolder { draft, table, rows } = folder;
    let key = catalog.put_collection(&draft, options.collection.is_some()).map_err(|error| match error {
        CatalogError::OtherSource { .. } => ImportError::Unusable(Problem::new(&table, None, error)),
        other => other.into(),
    })?;
    let (records, mut problems): (Vec<SourceRecord>, Vec<Problem>) = rows.into_iter().partition_result();
    report.skipped += problems.len() as u64;
    catalog.set_card_fields(key, &card_fields(&draft.fields, &records))?;

    let (rows, mut done) = (records.len() as u64, 0);
    let batches = records.into_iter().batching(|rest| {
        let (mut batch, mut pictures) = (vec![], 0);
        while let Some(record) = (batch.len() < BATCH_ROWS && pictures < BATCH_PICTURES).then(|| rest.next()).flatten()
        {
            pictures += record.pictures.len();
            batch.push(record);
        }
        (!batch.is_empty()).then_some(batch)
    });
    for batch in batches {
        let stored: Vec<_> =
            batch.into_par_iter().map(|record| with_pictures(catalog, &draft.name, &table, options, record)).collect();
        let (drafts, faults): (Vec<_>, Vec<_>) = stored.into_iter().process_results(|stored| stored.unzip())?;
        problems.extend(faults.into_iter().flatten());
        report.tally += catalog.put_records(key, &draft.location, &drafts)?;
        done += drafts.len() as u64;
        if !progress(Progress { collection: draft.name.clone(), done, rows }) {
            return Err(ImportError::Cancelled);
        }
    }
    problems.sort_by_key(|problem| problem.line);
    report.problems.extend(problems);
    report.collections.push(draft.name);
    Ok(())
}

/// A picture that cannot be read is left out, unless the record has it from an earlier import: a disk that is not
/// mounted must not strip a collection. A store that cannot be written ends the import.
fn with_pictures(
    catalog: &Catalog,
    collection: &CollectionName,
    table: &Path,
    options: &Options,
    record: SourceRecord,
) -> Result<(RecordDraft, Vec<Problem>), CatalogError> {
    let (mut pictures, mut problems) = (vec![], vec![]);
    let listed = record.pictures.len();
    for (at, (written, caption)) in record.pictures.into_iter().enumerate() {
        let is_address = written.starts_with("http://") || written.starts_with("https://");
        let why = match read_picture(table, &written).map(|file| catalog.pictures().add(&file)) {
            Ok(Ok(picture)) => {
                pictures.push(Picture { caption, ..picture });
                continue;
            }
            Ok(Err(PictureError::Io(error))) => return Err(error.into()),
            Ok(Err(error)) => error.to_string(),
            Err(_) if is_address && options.no_fetch => continue,
            Err(_) if is_address => "web addresses are not fetched; put the file in the collection's folder".into(),
            Err(why) => why,
        };
        let before =
            catalog.record(&Scope::Everything, &RecordRef { collection: collection.clone(), id: record.id.clone() })?;
        let kept =
            before.filter(|before| before.pictures.len() == listed).map(|mut before| before.pictures.swap_remove(at));
        let fate = if kept.is_some() { "stays as it was imported before" } else { "was left out" };
        problems.push(Problem::new(table, Some(record.line), format!("the picture {written} {fate}: {why}")));
        pictures.extend(kept.map(|picture| Picture { caption, ..picture }));
    }
    Ok((RecordDraft { title: record.title, values: record.values, pictures, ..RecordDraft::new(record.id) }, problems))
}
