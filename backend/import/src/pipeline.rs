//! Takes each reader's items, tidies and surveys them, and sets them aside on disk for a [`Consumer`].
//!
//! What a column means can depend on its last value, and the time left on the number of records, so nothing is
//! written until a collection has been read. Only a source on the web, which may take hours, goes on in stretches.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow,
    sync::Arc,
    time::{Duration, Instant},
};

use collex_catalog::Catalog;
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    ImportError, Options, Problem, Report, Result, Step,
    columns::Survey,
    ids::Digest,
    progress::Meter,
    reading::{About, Item, SourceRecord},
    restore::Export,
    source::{Part, Reader, Source},
    spool::Spool,
};

const STRETCH: Duration = Duration::from_secs(15);

pub(crate) struct Run<'a> {
    pub catalog: &'a Catalog,
    pub options: &'a Options,
    pub meter: Meter<'a>,
    pub report: Report,
    /// The ids given out so far, each with its line.
    pub seen: HashMap<CollectionName, HashMap<Digest, Option<u64>>>,
    /// The collections of which something could not be read, so that no record can be called missing.
    pub incomplete: HashSet<CollectionName>,
}

pub(crate) trait Consumer {
    /// Breaks if it wants no further stretch of this collection.
    fn take(&mut self, run: &mut Run, part: &Part, collected: &mut Collected) -> Result<ControlFlow<()>>;

    /// An export can be taken as it is, without being read as items. Says whether it was.
    fn restore(&mut self, _run: &mut Run, _part: &Part, _export: &Export) -> Result<bool> {
        Ok(false)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Entry {
    Record(SourceRecord),
    Deleted(String),
}

/// What has been read of one collection.
pub(crate) struct Collected {
    pub name: CollectionName,
    pub location: String,
    pub about: About,
    pub survey: Survey,
    /// Since the last stretch.
    pub entries: Spool<Entry>,
    pub skipped: u64,
    /// Whether the options can be meant for nothing else, so that a column which they name must be here.
    pub is_all: bool,
    /// Whether more may follow.
    pub is_partial: bool,
}

struct Intake<'a> {
    part: &'a Part,
    source: &'a Source,
    is_only: bool,
    open: Option<Collected>,
    since: Instant,
    taken: bool,
}

impl<'a> Run<'a> {
    pub fn new(catalog: &'a Catalog, options: &'a Options, meter: Meter<'a>) -> Self {
        Self { catalog, options, meter, report: Report::default(), seen: HashMap::new(), incomplete: HashSet::new() }
    }

    /// Fails only if there is one part and nothing of it could be taken. Otherwise the report counts the failures.
    pub fn read(&mut self, source: &mut Source, consumer: &mut dyn Consumer) -> Result<()> {
        let parts = std::mem::take(&mut source.parts);
        let is_only = parts.len() == 1;
        for part in parts {
            let (first, mut taken) = (self.report.problems.len(), false);
            let read = part.map_err(ImportError::from).and_then(|part| {
                let mut intake = Intake { part: &part, source, is_only, open: None, since: Instant::now(), taken };
                let read = intake.run(self, consumer);
                taken = intake.taken;
                // The last of the parts that share these pictures knows which are left over.
                let files = Arc::into_inner(part.finder.files).filter(|_| taken);
                self.report.unmatched_pictures.extend(files.iter().flat_map(|files| files.unused()));
                read
            });
            self.report.problems[first..].sort_by_cached_key(|it| (it.file.clone(), it.line.unwrap_or(u64::MAX)));
            match read {
                Err(ImportError::Unusable(problem)) if taken || !is_only => {
                    self.incomplete.extend(self.options.collection.clone());
                    self.report.fail(problem);
                }
                other => other.map_err(|error| source.aliases.in_error(error))?,
            }
        }
        self.report.problems.iter_mut().for_each(|problem| source.aliases.apply(problem));
        Ok(())
    }

    pub fn name_for(&self, part: &Part, own: Option<&CollectionName>) -> Result<CollectionName, Problem> {
        let named = self.options.collection.as_ref().or(own).cloned();
        let of_part = || part.name.nfc().collect::<String>().parse();
        named
            .map_or_else(of_part, Ok)
            .map_err(|why| Problem::at(&part.file, None, format!("{why}; name it with --collection")))
    }
}

impl Intake<'_> {
    fn run(&mut self, run: &mut Run, consumer: &mut dyn Consumer) -> Result<()> {
        if let Reader::Export(export) = &self.part.reader
            && consumer.restore(run, self.part, export)?
        {
            return Ok(());
        }
        let (part, source) = (self.part, self.source);
        let (mut outcome, mut flow) = (Ok(()), ControlFlow::Continue(()));
        let read = part.read(&source.web, &mut |item| {
            flow?;
            flow = self.take(run, consumer, item).unwrap_or_else(|error| {
                outcome = Err(error);
                ControlFlow::Break(())
            });
            flow
        });
        if read.is_err() || outcome.is_err() {
            run.incomplete.extend(self.open.as_ref().map(|open| open.name.clone()));
        }
        outcome?;
        if flow.is_continue() {
            let is_empty = !self.taken && self.open.as_ref().is_none_or(|open| open.entries.len() + open.skipped == 0);
            if is_empty && read.is_ok() && run.report.problems.last().is_none_or(|last| last.file != part.file) {
                run.report.note(Problem::at(&part.file, None, "there are no records in it"));
            }
            _ = self.hand_over(run, consumer, false)?;
        }
        Ok(read?)
    }

    fn take(&mut self, run: &mut Run, consumer: &mut dyn Consumer, item: Item) -> Result<ControlFlow<()>> {
        let part = self.part;
        let open = match (item, &mut self.open) {
            (Item::Remark(problem), _) => {
                run.report.note(problem);
                return Ok(ControlFlow::Continue(()));
            }
            (Item::Collection(about), _) => {
                _ = self.hand_over(run, consumer, false)?;
                self.open = Some(self.begin(run, about)?);
                return Ok(ControlFlow::Continue(()));
            }
            (item, None) => {
                self.open = Some(self.begin(run, About::default())?);
                return self.take(run, consumer, item);
            }
            (Item::Field(field), Some(open)) => {
                open.survey.declare(field).map_err(|why| Problem::at(&part.file, None, why))?;
                open
            }
            (Item::Skipped(problem), Some(open)) => {
                run.incomplete.insert(open.name.clone());
                run.report.skip(problem);
                open.skipped += 1;
                open
            }
            (Item::Deleted(id), Some(open)) => {
                open.entries.push(&Entry::Deleted(tidy(id)))?;
                open
            }
            (Item::Record(record), Some(open)) => {
                let record = tidied(record);
                open.survey.add(&record).map_err(|why| Problem::at(&record.file, record.line, why))?;
                open.entries.push(&Entry::Record(record))?;
                run.meter.advance(1)?;
                open
            }
        };
        if !(part.is_remote() && open.entries.len() > 0 && self.since.elapsed() > STRETCH) {
            return Ok(ControlFlow::Continue(()));
        }
        self.hand_over(run, consumer, true)
    }

    fn begin(&self, run: &mut Run, mut about: About) -> Result<Collected> {
        self.part.description.complete(&mut about);
        let name = run.name_for(self.part, about.name.as_ref())?;
        let location = match (&about.name, &run.options.collection) {
            (Some(own), Some(_)) => format!("{}#{own}", self.part.location),
            _ => self.part.location.clone(),
        };
        run.meter.begin(Step::Surveying, Some(&name), about.records);
        let is_all = self.is_only && about.name.is_none() && !self.part.is_remote();
        let entries = Spool::new(self.source.scratch.path())?;
        Ok(Collected {
            name,
            location,
            about,
            survey: Survey::default(),
            entries,
            skipped: 0,
            is_all,
            is_partial: false,
        })
    }

    fn hand_over(&mut self, run: &mut Run, consumer: &mut dyn Consumer, is_partial: bool) -> Result<ControlFlow<()>> {
        let Some(open) = self.open.as_mut().filter(|open| open.entries.len() > 0) else {
            return Ok(ControlFlow::Continue(()));
        };
        open.is_partial = is_partial;
        let flow = consumer.take(run, self.part, open)?;
        open.entries = Spool::new(self.source.scratch.path())?;
        (self.taken, self.since) = (true, Instant::now());
        if is_partial {
            run.meter.begin(Step::Surveying, Some(&open.name), open.about.records);
            run.meter.advance(open.survey.records)?;
        }
        Ok(flow)
    }
}

/// A record is the same whichever system saved it.
fn tidied(mut record: SourceRecord) -> SourceRecord {
    let filled = |text: Option<String>| text.map(tidy).filter(|text| !text.is_empty());
    let keep = |text: &mut String| {
        *text = tidy(std::mem::take(text));
        !text.is_empty()
    };
    (record.id, record.title) = (filled(record.id), filled(record.title));
    record.values.retain_mut(|(name, value)| keep(value) && !name.is_empty());
    record.translations.retain_mut(|translated| keep(&mut translated.value) && !translated.language.is_empty());
    record
}

fn tidy(text: String) -> String {
    if text.trim().len() == text.len() && text.bytes().all(|byte| byte.is_ascii() && byte != b'\r' && byte != 0) {
        return text;
    }
    let plain = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    plain.trim().nfc().collect()
}
