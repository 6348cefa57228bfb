//! The `collex` command. It turns arguments into a [`Job`], and has the owner of the data folder carry it out:
//! this process if the folder is free, and otherwise the one that holds it.

mod arguments;
mod backup;
mod curating;
mod data_folder;
mod doctor;
mod hosting;
mod importing;
mod job;
mod logging;
mod looking;
mod mcp;
mod measuring;
mod museum;
mod owner;
mod print;
mod progress;
mod scaling;
mod serve;
mod settings;
mod stopping;
mod tidying;
mod tokens;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::{
    arguments::{Arguments, Command},
    print::Output,
    settings::Settings,
};

/// The system's allocator hands large buffers back at once, and fetching them anew costs a query a tenth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let outcome = runtime.block_on(run(arguments)).map_err(data_folder::advise);
    // A model that is still loading holds nothing that needs saving.
    runtime.shutdown_background();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            logging::fail(print::harmless(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> Result<()> {
    stopping::outlast_file_limits();
    let (folder, out) = (data_folder::create(arguments.data)?, Output { json: arguments.json });
    // Other commands speak to a person. A setting that is wrong is reported further on.
    let is_server = matches!(arguments.command, None | Some(Command::Serve { .. }));
    let format = is_server.then(|| Settings::load(&folder).ok()).flatten().map(|settings| settings.log_format);
    logging::start(format.unwrap_or_default());
    // These are needed most when something is wrong, so they come before the checks.
    match &arguments.command {
        Some(Command::Doctor) => return doctor::examine(&folder, out).await,
        Some(Command::Restore { backup, check }) => return backup::restore(&folder, backup, *check, out).await,
        _ => data_folder::refuse_unfit(&folder)?,
    }
    if let Some(Command::Backup { to }) = &arguments.command {
        return backup::back_up(&folder, to, out);
    }
    let mut settings = Settings::load(&folder)?;
    let Some(command) = arguments.command else { return serve::serve(&folder, settings, true).await };
    let job = match command {
        Command::Serve { port, host, open } => {
            settings.port = port.unwrap_or(settings.port);
            settings.host = host.unwrap_or(settings.host);
            return serve::serve(&folder, settings, open).await;
        }
        Command::Mcp { hold: false } => return mcp::serve(&folder).await,
        Command::Mcp { hold: true } => return mcp::hold(&folder, &settings).await,
        Command::CuratorLink => return curating::print_link(&folder, &settings, out).await,
        Command::Doctor | Command::Restore { .. } | Command::Backup { .. } => unreachable!("they are dealt with above"),
        Command::Token(command) => return tokens::run(command, &folder, out),
        Command::Job(command) => command.into_job()?,
    };
    owner::delegate(&folder, &settings, job, |done| print::print(done, out)).await
}
