//! What an import would make of a source. It takes the same path, and writes nothing.

use std::{ops::ControlFlow, sync::Arc};

use collex_catalog::Catalog;
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};

use crate::{
    Column, Input, Listing, Options, Problem, Progress, Result,
    files::Found,
    pipeline::{Collected, Consumer, Run},
    progress::Meter,
    records::{Change, Shaped, Shaper},
    report::clipped,
    source::{Part, Reader, Source},
};

const FIRST: usize = 5;
const NAMED_FAULTS: u64 = 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub collections: Vec<CollectionPreview>,
    pub problems: Vec<Problem>,
    pub more_problems: u64,
    /// How many files or collections could not be read to their end.
    pub failed: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CollectionPreview {
    pub name: CollectionName,
    /// Whether the catalogue has a collection of this name.
    pub exists: bool,
    /// Whether that came from elsewhere, so that the import must name it.
    pub other_source: bool,
    /// For people, such as "Excel".
    pub format: String,
    pub records: u64,
    pub skipped: u64,
    pub columns: Vec<Column>,
    pub first: Vec<PreviewRecord>,
    /// Whether some ids are made from the content, for want of others.
    pub made_ids: bool,
    pub picture_files: u64,
    pub picture_links: u64,
    /// Files that records name and that are not there.
    pub missing_pictures: u64,
    pub unmatched_pictures: Listing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PreviewRecord {
    pub id: String,
    pub title: Option<String>,
    /// Field name and value, private ones too.
    pub values: Vec<(String, String)>,
    /// Paths or addresses.
    pub pictures: Vec<String>,
}

/// Reads all of a source, or a stretch of one on the web. Opens and fetches no picture. Blocks.
pub fn preview(
    catalog: &Catalog,
    source: &Input,
    options: &Options,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Preview> {
    let mut meter = Meter::new(progress);
    let mut source = Source::open(catalog, source, options, &mut meter)?;
    let (mut run, mut preview) = (Run::new(catalog, options, meter), Preview::default());
    run.read(&mut source, &mut preview)?;
    let report = run.report;
    Ok(Preview { problems: report.problems, more_problems: report.more_problems, failed: report.failed, ..preview })
}

impl Consumer for Preview {
    fn take(&mut self, run: &mut Run, part: &Part, collected: &mut Collected) -> Result<ControlFlow<()>> {
        let shaper = Shaper::new(run, part, collected)?;
        let is_restored = matches!(&part.reader, Reader::Export(export) if export.is_of(run.catalog));
        let sources = shaper.existing.as_ref().map(|(_, sources)| sources);
        let mut shown = CollectionPreview {
            name: collected.name.clone(),
            exists: sources.is_some(),
            other_source: !is_restored && sources.is_some_and(|sources| !sources.contains(&collected.location)),
            format: part.format(),
            records: 0,
            skipped: 0,
            columns: shaper.layout.columns.clone(),
            first: vec![],
            made_ids: shaper.makes_ids(collected),
            picture_files: 0,
            picture_links: 0,
            missing_pictures: 0,
            unmatched_pictures: Listing::default(),
        };
        shaper.each(run, collected, &mut |run, change| {
            if let Change::Put(record) = change {
                shown.add(run, *record);
            }
            run.meter.advance(0)
        })?;
        shown.skipped = collected.skipped;
        if Arc::strong_count(&part.finder.files) == 1 {
            shown.unmatched_pictures.extend(part.finder.files.unused());
        }
        if collected.is_partial {
            run.report.note(Problem::at(
                &part.file,
                None,
                format!("only the first {} records were read", shown.records),
            ));
        }
        self.collections.push(shown);
        Ok(if collected.is_partial { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }
}

impl CollectionPreview {
    fn add(&mut self, run: &mut Run, Shaped { file, line, draft, pictures }: Shaped) {
        self.records += 1;
        for (picture, found) in &pictures {
            match found {
                Ok(Found::File(_)) => self.picture_files += 1,
                Ok(Found::Address(_)) => self.picture_links += 1,
                Err(why) => {
                    self.missing_pictures += 1;
                    if self.missing_pictures <= NAMED_FAULTS {
                        run.report.note(Problem::at(&file, line, format!("the picture {}: {why}", picture.reference)));
                    }
                }
            }
        }
        if self.first.len() < FIRST {
            self.first.push(PreviewRecord {
                id: draft.id.to_string(),
                title: draft.title,
                values: draft.values.into_iter().map(|(name, value)| (name, clipped(&value, 500).to_owned())).collect(),
                pictures: pictures.into_iter().map(|(picture, _)| picture.reference).collect(),
            });
        }
    }
}
