//! `collex enrich`. The pictures without a reading are the queue, and each reading is stored at once, so it can be
//! stopped at any time and goes on from there.

use anyhow::{Context, Result, bail};
use clap::{ArgGroup, Args};
use collex_catalog::{Catalog, Reading, RecordKey, Scope};
use collex_models::vision::ILLEGIBLE;
use collex_protocol::{CollectionName, Look, LookTask, PictureHash, RecordPath};
use collex_tools::LookError;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    job::Phase,
    museum::{Museum, plain},
    print::{Output, harmless},
};

/// After so many failures in a row, it is the model that is at fault and not the pictures.
const FAILURES_IN_A_ROW: usize = 3;
const PROBLEMS_LISTED: usize = 100;

#[derive(Args, Serialize, Deserialize)]
#[command(group(ArgGroup::new("what").required(true).multiple(true)))]
pub struct Enrich {
    /// Write a short caption of each picture
    #[arg(long, group = "what")]
    captions: bool,
    /// Read the text in each picture
    #[arg(long, group = "what")]
    text: bool,
    #[arg(long, value_name = "NAME")]
    collection: Option<CollectionName>,
    /// Stop after so many pictures
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// built-in, or the name of a provider
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
}

/// In pictures.
#[derive(Default, Serialize, Deserialize)]
pub struct Enriched {
    captioned: usize,
    with_text: usize,
    without_text: usize,
    /// They are tried again next time.
    failed: usize,
    /// Beyond the limit.
    left: usize,
    problems: Vec<String>,
}

/// A picture, a record that shows it, and what it lacks.
type Unread = (PictureHash, RecordKey, Vec<Reading>);

impl Enrich {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Enriched> {
        let eyes = museum.vision.eyes(&museum.agent, self.model.as_deref(), None)?.in_background();
        let (model, limit) = (eyes.model().map_err(plain)?, self.limit.unwrap_or(usize::MAX));
        let mut queue = museum.catalog.run(move |catalog| self.queue(catalog)).await?;
        let mut enriched = Enriched { left: queue.len().saturating_sub(limit), ..Enriched::default() };
        queue.truncate(limit);
        if !queue.is_empty() {
            model.prepare().await.map_err(plain)?;
        }
        let (total, mut in_a_row) = (queue.len() as u64, 0);
        for ((picture, key, readings), done) in queue.into_iter().zip(0..) {
            doing.send_replace(Phase::Working { what: "Looking at pictures".into(), done, total });
            let records = museum.catalog.run(move |catalog| catalog.records(&Scope::Everything, &[key])).await;
            // It may have been hidden or changed since the queue was made.
            let Some((_, record)) = records.map_err(plain)?.pop() else { continue };
            let Ok(subject) = eyes.exactly(&record, &picture) else { continue };
            // A caption may repeat its hints, and would outlive a field's being made private.
            let subject = subject.with_title_alone();
            for reading in readings {
                let task =
                    if reading == Reading::Text { LookTask::Read } else { LookTask::Caption { detailed: false } };
                let look = eyes.look(subject.clone(), Look { task, crop: None, again: false }, None);
                let text = match look.await {
                    Ok(sight) if sight.text == ILLEGIBLE => String::new(),
                    Ok(sight) => sight.text,
                    Err(LookError::Blank) => String::new(),
                    Err(error) => {
                        in_a_row += usize::from(matches!(error, LookError::Model(_)));
                        if in_a_row == FAILURES_IN_A_ROW {
                            bail!("{error} What has been read is kept; run the command again to go on.");
                        }
                        enriched.fail(format!("{}: {error}", String::from(RecordPath(record.reference()))));
                        break;
                    }
                };
                in_a_row = 0;
                enriched.count(reading, &text);
                let picture = picture.clone();
                museum
                    .catalog
                    .run(move |catalog| catalog.put_reading(&picture, reading, &text))
                    .await
                    .map_err(plain)?;
            }
        }
        museum.search.index_words().await.map_err(plain)?;
        Ok(enriched)
    }

    /// A picture's readings come together, so that it is encoded once.
    fn queue(&self, catalog: &Catalog) -> Result<Vec<Unread>> {
        let listing = catalog.listing(&Scope::Everything).map_err(plain)?;
        let key = |name: &CollectionName| {
            let listed = listing.iter().find(|listed| listed.collection.name == *name);
            listed.map(|listed| listed.key).with_context(|| format!("there is no collection named \"{name}\""))
        };
        let within = self.collection.as_ref().map(key).transpose()?;
        let mut lacking = vec![];
        for (_, reading) in [(self.captions, Reading::Caption), (self.text, Reading::Text)].iter().filter(|it| it.0) {
            lacking.extend(catalog.unread(*reading, within).map_err(plain)?.into_iter().map(|it| (it, *reading)));
        }
        let by_picture = lacking.into_iter().into_group_map().into_iter();
        let queue = by_picture.map(|((record, picture), readings)| (picture, record, readings));
        Ok(queue.sorted_by_key(|(picture, record, _)| (record.0, picture.clone())).collect())
    }
}

impl Enriched {
    fn count(&mut self, reading: Reading, text: &str) {
        match (reading, text.is_empty()) {
            (Reading::Caption, empty) => self.captioned += usize::from(!empty),
            (Reading::Text, false) => self.with_text += 1,
            (Reading::Text, true) => self.without_text += 1,
        }
    }

    fn fail(&mut self, problem: String) {
        self.failed += 1;
        if self.problems.len() < PROBLEMS_LISTED {
            self.problems.push(problem);
        }
    }

    pub fn print(self, out: Output) -> Result<()> {
        let Self { captioned, with_text, without_text, failed, left, problems } = &self;
        problems.iter().for_each(|problem| eprintln!("{}", harmless(problem)));
        let line = format!("Pictures captioned: {captioned}, with text: {with_text}, without text: {without_text}.");
        out.write(&self, [line].into_iter().chain((*left > 0).then(|| format!("Left for next time: {left}."))))?;
        if *failed > 0 {
            bail!("{failed} of the pictures could not be looked at; the next run tries them again");
        }
        Ok(())
    }
}
