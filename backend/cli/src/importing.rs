//! The commands that bring collections in.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Subcommand};
use collex_import::{Options, Origin, Progress, Report};
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    job::Phase,
    museum::{Museum, plain},
    print::{Output, harmless},
};

#[derive(Subcommand)]
pub enum Command {
    /// Import a collection folder, or a folder of them
    #[command(group(ArgGroup::new("what").required(true).args(["source", "sample"])))]
    Import {
        source: Option<PathBuf>,
        /// Import the built-in sample of drawn teaching objects
        #[arg(long, conflicts_with = "collection")]
        sample: bool,
        /// Import under this name, also into an existing collection
        #[arg(long, value_name = "NAME")]
        collection: Option<CollectionName>,
        /// Pass over pictures given as web addresses
        #[arg(long)]
        no_fetch: bool,
        /// Leave the vectors to `collex serve` or `collex index`
        #[arg(long)]
        no_embed: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Without a source, the sample.
    Import { source: Option<PathBuf>, options: Options, embed: bool },
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    /// The records are in, even if `not_embedded` says why their vectors are not.
    Imported { report: Report, not_embedded: Option<String> },
}

impl Command {
    pub fn into_job(self) -> Result<Job> {
        let Self::Import { source, sample: _, collection, no_fetch, no_embed } = self;
        let source = source.map(std::path::absolute).transpose()?;
        Ok(Job::Import { source, options: Options { collection, no_fetch }, embed: !no_embed })
    }
}

impl Job {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        let Self::Import { source, options, embed } = self;
        let reading = doing.clone();
        let progress = move |at: Progress| {
            reading
                .send(Phase::Working { what: format!("Reading {}", at.collection), done: at.done, total: at.rows })
                .is_ok()
        };
        let report = museum.import(source, options, progress).await?;
        doing.send_replace(Phase::Embedding);
        let not_embedded = if embed { museum.search.index_looks().await.err() } else { None };
        Ok(Done::Imported { report, not_embedded: not_embedded.map(|error| error.to_string()) })
    }
}

impl Done {
    pub fn print(self, out: Output) -> Result<()> {
        let Self::Imported { report, not_embedded } = self;
        imported(out, &report, not_embedded)
    }
}

impl Museum {
    /// Imports a source, or without one the sample, and makes it searchable by words.
    pub async fn import(
        &self,
        source: Option<PathBuf>,
        options: Options,
        mut progress: impl FnMut(Progress) -> bool + Send + 'static,
    ) -> Result<Report> {
        let report = self.catalog.run(move |catalog| {
            if let Some(source) = source {
                return collex_import::import(catalog, &source, Origin::Path, &options, &mut progress).map_err(plain);
            }
            let drawn = tempfile::tempdir().context("cannot draw the sample")?;
            collex_sample::write(drawn.path()).map_err(plain)?;
            let origin = Origin::Label("the built-in sample");
            collex_import::import(catalog, drawn.path(), origin, &options, &mut progress).map_err(plain)
        });
        let report = report.await;
        self.search.index_words().await.map_err(plain)?;
        report
    }
}

fn imported(out: Output, report: &Report, not_embedded: Option<String>) -> Result<()> {
    if !out.json {
        report.problems.iter().for_each(|problem| eprintln!("{}", harmless(&problem.to_string())));
    }
    let Report { tally, skipped, failed, .. } = report;
    let (added, updated, unchanged) = (tally.added, tally.updated, tally.unchanged);
    out.write(report, [format!("{added} added, {updated} updated, {unchanged} unchanged, {skipped} skipped")])?;
    ensure!(*failed == 0, "{failed} of the collections could not be imported");
    ensure!(*skipped == 0 || added + updated + unchanged > 0, "no row could be imported");
    match not_embedded {
        Some(why) => {
            bail!("the records can be searched by words, but not yet by look: {why}. Run `collex index` to finish")
        }
        None => Ok(()),
    }
}
