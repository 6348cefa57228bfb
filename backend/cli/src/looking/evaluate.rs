//! `collex eval vision`, and making cases for it.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use collex_catalog::Catalog;
use collex_embedding::Precision;
use collex_eval::vision::{Cases, Report, drawn, from_catalogue, measure};
use collex_protocol::{RecordPath, RecordRef};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    job::Phase,
    museum::{Museum, plain},
    print::Output,
};

#[derive(Subcommand)]
pub enum Evaluation {
    /// How well a vision model answers, reads and points
    Vision {
        /// One JSON object a line, as vision-cases writes them
        cases: PathBuf,
        /// built-in, or the name of a provider
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
        /// Of the built-in model: int8 or f32
        #[arg(long)]
        precision: Option<Precision>,
        /// Also switch hints, the kind of question and constrained answers, one at a time
        #[arg(long)]
        ablate: bool,
    },
    /// Make cases for `eval vision`, from drawn pictures and from the catalogue
    VisionCases(Making),
}

#[derive(Args, Serialize, Deserialize)]
pub struct Making {
    /// A new or empty folder
    folder: PathBuf,
    /// Drawn scenes, each with twelve questions and three things to find
    #[arg(long, value_name = "N", default_value_t = 16)]
    scenes: u8,
    /// Printed labels in each script
    #[arg(long, value_name = "N", default_value_t = 8)]
    labels: u8,
    /// A font with Chinese characters, without which there are no Chinese labels
    #[arg(long, value_name = "FILE")]
    chinese_font: Option<PathBuf>,
    /// A field that says in a few words what each picture shows; can be given more than once
    #[arg(long, value_name = "COLLECTION/FIELD", value_parser = field_path)]
    shows: Vec<RecordPath>,
    /// Records to ask about for each such field, with four questions each
    #[arg(long, value_name = "N", default_value_t = 12)]
    records: usize,
    /// Another seed draws other pictures
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A field is written as a record is.
fn field_path(text: &str) -> Result<RecordPath, &'static str> {
    text.to_owned().try_into().map_err(|_| "it should be written collection/field")
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Measure { cases: Cases, model: Option<String>, precision: Option<Precision>, ablate: bool },
    Make(Making),
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    Measured(Report),
    Made { file: PathBuf, cases: usize },
}

impl Evaluation {
    pub fn into_job(self) -> Result<super::Job> {
        Ok(super::Job::Evaluate(match self {
            Self::Vision { cases: file, model, precision, ablate } => {
                let read = || {
                    let file = path::absolute(&file)?;
                    Cases::read(&fs::read_to_string(&file)?, file.parent().unwrap_or(Path::new("/"))).map_err(plain)
                };
                let cases = read().with_context(|| format!("cannot read {}", file.display()))?;
                Job::Measure { cases, model, precision, ablate }
            }
            Self::VisionCases(making) => {
                let chinese_font = making.chinese_font.map(path::absolute).transpose()?;
                Job::Make(Making { folder: path::absolute(&making.folder)?, chinese_font, ..making })
            }
        }))
    }
}

impl Job {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        match self {
            Self::Make(making) => museum.catalog.run(|catalog| making.write(catalog)).await,
            Self::Measure { cases, model, precision, ablate } => {
                let eyes = museum.vision.eyes(&museum.agent, model.as_deref(), precision)?;
                let total = cases.0.len() as u64;
                let progress = |done| {
                    doing.send_replace(Phase::Working { what: "Looking".into(), done: done as u64, total });
                };
                measure(&eyes, &museum.catalog, &cases, ablate, progress).await.map(Done::Measured).map_err(plain)
            }
        }
    }
}

impl Making {
    fn write(self, catalog: &Catalog) -> Result<Done> {
        let folder = &self.folder;
        let is_free = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
        ensure!(is_free, "{} is not empty; name a new folder", folder.display());
        let read = |path: PathBuf| fs::read(&path).with_context(|| format!("cannot read {}", path.display()));
        let font = self.chinese_font.map(read).transpose()?;
        let (mut cases, mut files) = drawn(self.scenes.into(), self.labels.into(), font, self.seed).map_err(plain)?;
        for RecordPath(RecordRef { collection, id: field }) in &self.shows {
            cases.0.extend(from_catalogue(catalog, collection, field.as_str(), self.records).map_err(plain)?.0);
        }
        files.push(("cases.jsonl".into(), cases.written().into()));
        let write = || {
            fs::create_dir_all(folder)?;
            files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
        };
        write().with_context(|| format!("cannot write to {}", folder.display()))?;
        Ok(Done::Made { file: folder.join("cases.jsonl"), cases: cases.0.len() })
    }
}

impl Done {
    pub fn print(self, out: Output) -> Result<()> {
        match self {
            Self::Measured(report) => out.write(&report, report.table()),
            Self::Made { file, cases } => out.write(
                &serde_json::json!({ "file": file, "cases": cases }),
                [format!("Wrote {cases} cases to {}.", file.display())],
            ),
        }
    }
}
