//! The commands that bring collections in and take them out.

mod printing;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use clap::{ArgGroup, Args, Subcommand};
use collex_import::{ColumnRole, Input, Options, Preview, Progress, Report, Step};
use collex_protocol::CollectionName;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    job::Phase,
    museum::{Museum, plain},
    print::Output,
};

/// Gathers the batches of an import into fewer commits of the word index.
const INDEX_PAUSE: Duration = Duration::from_millis(300);

#[derive(Subcommand)]
pub enum Command {
    /// Import a table, JSON, a folder of pictures, an archive, an exchange format or a web address
    Import(Import),
    /// Write a collection with its private fields, corrections and pictures, in a form that imports back
    Export {
        collection: CollectionName,
        /// A new or empty folder, or a new .zip file
        to: PathBuf,
    },
}

#[derive(Args)]
#[command(group(ArgGroup::new("what").required(true).args(["source", "sample"])))]
pub struct Import {
    /// A file, a folder or a web address
    source: Option<PathBuf>,
    /// Import the built-in sample of drawn teaching objects
    #[arg(long, conflicts_with_all = ["collection", "dry_run"])]
    sample: bool,
    /// Import under this name, also into an existing collection
    #[arg(long, value_name = "NAME")]
    collection: Option<CollectionName>,
    /// Show how the source would be read, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Say what a column is, as in "Inv. Nr.=id": id, title, pictures, maker, date, other and more. It is remembered
    #[arg(long, value_name = "NAME=ROLE", value_parser = correction)]
    column: Vec<(String, ColumnRole)>,
    /// Keep this column from visitors, indexes and models
    #[arg(long, value_name = "NAME")]
    private: Vec<String>,
    /// Show this column although it looks private
    #[arg(long, value_name = "NAME")]
    public: Vec<String>,
    /// Delete the records that are no longer in the source
    #[arg(long)]
    delete_missing: bool,
    /// Fetch from this host although it is private or loopback
    #[arg(long, value_name = "HOST[:PORT]")]
    allow_host: Vec<String>,
    /// Leave pictures given as web addresses to `collex serve` or `collex index`
    #[arg(long)]
    no_fetch: bool,
    /// Leave the vectors to `collex serve` or `collex index`
    #[arg(long)]
    no_embed: bool,
}

fn correction(written: &str) -> Result<(String, ColumnRole), String> {
    let (name, role) = written.rsplit_once('=').ok_or("write the column's name, \"=\" and its role")?;
    Ok((name.to_owned(), role.parse()?))
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Without a source, the sample.
    Import {
        source: Option<Input>,
        options: Options,
        embed: bool,
    },
    Preview {
        source: Input,
        options: Options,
    },
    Export {
        collection: CollectionName,
        to: PathBuf,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    /// The records are in, even if `not_embedded` says why their vectors are not.
    Imported {
        report: Box<Report>,
        not_embedded: Option<String>,
    },
    Previewed(Preview),
    Exported {
        records: u64,
        to: PathBuf,
    },
}

impl Command {
    /// Paths become absolute, since another process may carry the job out.
    pub fn into_job(self) -> Result<Job> {
        let import = match self {
            Self::Export { collection, to } => return Ok(Job::Export { collection, to: std::path::absolute(to)? }),
            Self::Import(import) => import,
        };
        let source = import.source.map(|typed| match typed.to_str().map(Input::typed) {
            Some(address @ Input::Address(_)) => Ok(address),
            _ => std::path::absolute(typed).map(Input::Path),
        });
        if let Some(name) = import.private.iter().find(|name| import.public.contains(name)) {
            bail!("\"{name}\" cannot be both private and public");
        }
        let marked = |names: Vec<String>, private| names.into_iter().map(move |name| (name, private));
        let options = Options {
            collection: import.collection,
            label: None,
            columns: import.column.into_iter().collect(),
            private: marked(import.public, false).chain(marked(import.private, true)).collect(),
            delete_missing: import.delete_missing,
            no_fetch: import.no_fetch,
            allowed_hosts: import.allow_host,
        };
        Ok(match source.transpose()? {
            Some(source) if import.dry_run => Job::Preview { source, options },
            source => Job::Import { source, options, embed: !import.no_embed },
        })
    }
}

impl Job {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        let (catalog, mut progress) = (&museum.catalog, shown_in(&doing));
        match self {
            Self::Import { source, options, embed } => {
                let report = Box::new(museum.import(source, options, progress).await?);
                doing.send_replace(Phase::Embedding);
                let not_embedded = if embed { museum.search.index_looks().await.err() } else { None };
                Ok(Done::Imported { report, not_embedded: not_embedded.map(|error| error.to_string()) })
            }
            Self::Preview { source, mut options } => {
                options.allowed_hosts.extend(museum.import_hosts.clone());
                let preview =
                    catalog.run(move |catalog| collex_import::preview(catalog, &source, &options, &mut progress));
                Ok(Done::Previewed(preview.await.map_err(plain)?))
            }
            Self::Export { collection, to } => {
                let path = to.clone();
                let records =
                    catalog.run(move |catalog| collex_import::export(catalog, &collection, &path, &mut progress));
                Ok(Done::Exported { records: records.await.map_err(plain)?, to })
            }
        }
    }
}

/// Cancels once nobody follows the job.
fn shown_in(doing: &watch::Sender<Phase>) -> impl FnMut(Progress) -> bool + Send + use<> {
    let doing = doing.clone();
    move |at| {
        let name = at.collection.as_ref().map_or("", CollectionName::as_str);
        let what = match at.step {
            Step::Unpacking => "Opening the source".to_owned(),
            Step::Surveying => format!("Reading {name}"),
            Step::Reading => format!("Importing {name}"),
            Step::Fetching => "Fetching pictures".to_owned(),
            Step::Writing => format!("Exporting {name}"),
        };
        doing.send(Phase::Working { what, done: at.done, total: at.total.unwrap_or(0) }).is_ok()
    }
}

impl Done {
    pub fn print(self, out: Output) -> Result<()> {
        match self {
            Self::Imported { report, not_embedded } => printing::imported(out, &report, not_embedded),
            Self::Previewed(preview) => printing::previewed(out, &preview),
            Self::Exported { records, to } => {
                let line = format!("Wrote {records} records to {}, with their private fields.", to.display());
                out.write(&serde_json::json!({ "records": records, "path": to }), [line])
            }
        }
    }
}

impl Museum {
    /// Imports a source, or without one the sample. Its records can be searched by words as they arrive.
    pub async fn import(
        &self,
        source: Option<Input>,
        mut options: Options,
        mut progress: impl FnMut(Progress) -> bool + Send + 'static,
    ) -> Result<Report> {
        options.allowed_hosts.extend(self.import_hosts.clone());
        let mut written = self.catalog.watch();
        let importing = self.catalog.run(move |catalog| {
            if let Some(source) = source {
                return collex_import::import(catalog, &source, &options, &mut progress).map_err(plain);
            }
            let drawn = tempfile::tempdir().context("cannot draw the sample")?;
            collex_sample::write(drawn.path()).map_err(plain)?;
            options.label = Some("the built-in sample".into());
            collex_import::import(catalog, &Input::Path(drawn.path().into()), &options, &mut progress).map_err(plain)
        });
        // A failure here comes up again below.
        let indexing = async {
            while written.changed().await.is_ok() && self.search.index_words().await.is_ok() {
                tokio::time::sleep(INDEX_PAUSE).await;
            }
            std::future::pending().await
        };
        let report = tokio::select! {
            report = importing => report,
            never = indexing => never,
        };
        if report.is_err() {
            // First, since it may be room that is lacking.
            self.tidy().await;
        }
        let indexed = self.search.index_words().await.map_err(plain);
        report.and_then(|report| indexed.and(Ok(report)))
    }

    /// Does what imports have left for later, and says how things stand.
    pub async fn complete(&self, doing: &watch::Sender<Phase>) -> Result<String> {
        let (hosts, mut progress) = (self.import_hosts.clone(), shown_in(doing));
        let fetching = self.catalog.run(move |catalog| collex_import::fetch_pictures(catalog, &hosts, &mut progress));
        let failed = fetching.await.map_err(plain)?.failed;
        self.tidy().await;
        self.search.mend_words().await.map_err(plain)?;
        doing.send_replace(Phase::Embedding);
        self.search.index_looks().await.map_err(plain)?;
        let rest = format!(" {failed} pictures could not be fetched, and will be tried again next time.");
        Ok(format!("Everything can be searched by words and by look.{}", if failed > 0 { &rest } else { "" }))
    }
}
