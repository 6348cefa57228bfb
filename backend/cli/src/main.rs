//! The `collex` command. It turns arguments into a [`Job`], and has the owner of the data folder carry it out:
//! this process if the folder is free, and otherwise the one that holds it.

mod arguments;
mod curating;
mod importing;
mod job;
mod looking;
mod measuring;
mod museum;
mod owner;
mod print;
mod progress;
mod serve;
mod settings;

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result, bail};
use clap::Parser;
use futures::StreamExt;
use tracing_subscriber::EnvFilter;

use crate::{
    arguments::{Arguments, Command},
    job::{Done, Message},
    museum::Museum,
    owner::Access,
    settings::Settings,
};

const OWNER_TRIES: usize = 50;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let filter = EnvFilter::try_from_env("COLLEX_LOG").unwrap_or_else(|_| EnvFilter::new("error,collex=warn"));
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).with_ansi(false).init();

    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let outcome = runtime.block_on(run(arguments));
    // A model that is still loading holds nothing that needs saving.
    runtime.shutdown_background();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", print::harmless(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> Result<()> {
    let folder = settings::data_folder(arguments.data)?;
    let mut settings = Settings::load(&folder)?;
    let job = match arguments.command {
        Command::Serve { port, host, open } => {
            settings.port = port.unwrap_or(settings.port);
            settings.host = host.unwrap_or(settings.host);
            return serve::serve(&folder, settings, open).await;
        }
        Command::CuratorLink => return curating::print_link(&folder, &settings, arguments.json).await,
        Command::Job(command) => command.into_job()?,
    };
    let finish = |done| print::print(done, arguments.json);
    for _ in 0..OWNER_TRIES {
        match Access::to(&folder).await? {
            Access::Free(lock) => {
                let museum = Museum::open(&folder, &settings).await?;
                let ownership = lock.publish(museum.clone(), None).await?;
                let outcome = follow(job.run(museum.clone())).await.and_then(finish);
                ownership.release().await;
                // A server does this as it runs.
                museum.agent.settle_withdrawals().await.map_err(museum::plain)?;
                return outcome;
            }
            // The owner may be finishing just now, in which case the folder is free next time round.
            Access::Owned(owner) => match owner.submit(&job).await? {
                Some(messages) => return follow(messages).await.and_then(finish),
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            },
        }
    }
    bail!("another CollEX holds {} and cannot be reached from here", folder.display())
}

/// Shows a job's progress until it is done.
async fn follow(mut messages: job::Messages) -> Result<Done> {
    let mut display = progress::Display::default();
    loop {
        match messages.next().await.context("the CollEX that holds the data folder stopped before it had finished")? {
            Message::Progress(stage) => display.show(stage),
            Message::Done(done) => return Ok(done),
            Message::Failed(why) => bail!(why),
        }
    }
}
