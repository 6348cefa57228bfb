//! `collex eval chat`. The files are read and written by the command, whichever process does the work.

use std::{fs, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use collex_eval::chat::{Cases, ChatReport};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    job::Phase,
    museum::{Museum, plain},
    print::Output,
};

#[derive(Args)]
pub struct ChatEvaluation {
    /// The conversations, in TOML
    file: PathBuf,
    /// Can be given more than once, to compare [default: the default model]
    #[arg(long, value_name = "NAME")]
    model: Vec<String>,
    /// Also write a report with every answer
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Ask nothing, and write so many conversations about your catalogue to a new FILE
    #[arg(long, value_name = "N", conflicts_with_all = ["model", "html"], value_parser = clap::value_parser!(u16).range(1..))]
    generate: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Generate { conversations: usize, file: PathBuf },
    Run { cases: Cases, models: Vec<String>, html: Option<PathBuf> },
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    Generated { cases: Cases, file: PathBuf },
    Ran { report: ChatReport, html: Option<PathBuf> },
}

impl ChatEvaluation {
    pub fn into_job(self) -> Result<Job> {
        let Self { file, model, html, generate } = self;
        if let Some(conversations) = generate {
            return Ok(Job::Generate { conversations: conversations.into(), file });
        }
        let read = || fs::read_to_string(&file)?.parse().map_err(plain);
        Ok(Job::Run { cases: read().with_context(|| format!("cannot read {}", file.display()))?, models: model, html })
    }
}

impl Job {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        Ok(match self {
            Self::Generate { conversations, file } => {
                let cases = collex_eval::chat::generate(&museum.search, conversations).await.map_err(plain)?;
                Done::Generated { cases, file }
            }
            Self::Run { cases, models, html } => {
                let total = (cases.turns().count() * models.len().max(1)) as u64;
                let progress =
                    |done| drop(doing.send_replace(Phase::Working { what: "Asking".into(), done: done as u64, total }));
                let report = collex_eval::chat::chat(&museum.agent, &museum.catalog, &cases, &models, progress).await;
                Done::Ran { report: report.map_err(plain)?, html }
            }
        })
    }
}

impl Done {
    pub fn print(self, out: Output) -> Result<()> {
        let cannot_write = |file: &PathBuf| format!("cannot write {}", file.display());
        match self {
            Self::Generated { cases, file } => {
                let written = fs::File::create_new(&file).and_then(|mut new| new.write_all(cases.to_toml().as_bytes()));
                written.with_context(|| cannot_write(&file))?;
                let turns = cases.turns().count();
                out.write(
                    &serde_json::json!({ "turns": turns }),
                    [format!("Wrote {turns} turns to {}", file.display())],
                )
            }
            Self::Ran { report, html } => {
                out.write(&report, report.table())?;
                html.iter().try_for_each(|file| fs::write(file, report.html()).with_context(|| cannot_write(file)))
            }
        }
    }
}
