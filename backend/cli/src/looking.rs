//! The commands that look at pictures.

use anyhow::Result;
use clap::Subcommand;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{job::Phase, museum::Museum, print::Output};

#[derive(Subcommand)]
pub enum Command {}

#[derive(Subcommand)]
pub enum Evaluation {}

#[derive(Serialize, Deserialize)]
pub enum Job {}

#[derive(Serialize, Deserialize)]
pub enum Done {}

impl Command {
    pub fn into_job(self) -> Result<Job> {
        match self {}
    }
}

impl Evaluation {
    pub fn into_job(self) -> Result<Job> {
        match self {}
    }
}

impl Job {
    pub async fn carry_out(self, _: &Museum, _: watch::Sender<Phase>) -> Result<Done> {
        match self {}
    }
}

impl Done {
    pub fn print(self, _: Output) -> Result<()> {
        match self {}
    }
}
