//! `collex mcp`: the Model Context Protocol over stdio.
//!
//! A client keeps this process for days, so it never owns the data folder: each call is a job for the owner. If there
//! is none, it starts a holder, a second process that keeps the models loaded between calls and gives way to any other
//! command. Only a process's end frees the indexes, which is why that is not a task in this one.

use std::{
    path::{Path, PathBuf},
    process::Stdio,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use collex_agent::Caller;
use collex_catalog::Scope;
use collex_server::mcp::{Call, Server, Toolbox, failure};
use collex_visitors::{GoesWith, VisitorId};
use futures::FutureExt;
use rmcp::{ServiceExt, model::CallToolResult, service::ServerInitializeError};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    sync::Mutex,
    time::{sleep, timeout},
};

use crate::{
    job::{Done, Job},
    museum::Museum,
    owner::{Access, Owner, follow},
    settings::Settings,
};

/// After so long without a call, the holder ends and frees the models' memory.
const IDLE: Duration = Duration::from_secs(600);
/// Long enough for a command that is waiting for the folder to take it first.
const PAUSE: Duration = Duration::from_millis(150);
const PARTING: Duration = Duration::from_secs(2);
const TRIES: usize = 50;

pub async fn serve(folder: &Path) -> Result<()> {
    let relay = Arc::new(Relay { folder: folder.to_owned(), holder: Mutex::default() });
    let for_calls = relay.clone();
    let server = Server(move |call| for_calls.clone().call(call).boxed());
    match server.serve(rmcp::transport::stdio()).await {
        Ok(running) => _ = running.waiting().await?,
        Err(ServerInitializeError::ConnectionClosed(_)) => {}
        Err(error) => return Err(error).context("`collex mcp` is for an MCP client to start"),
    }
    // Waiting closes its stdin.
    timeout(PARTING, async { relay.holder.lock().await.as_mut()?.wait().await.ok() }).await.ok();
    Ok(())
}

struct Relay {
    folder: PathBuf,
    holder: Mutex<Option<Child>>,
}

impl Relay {
    async fn call(self: Arc<Self>, call: Call) -> CallToolResult {
        self.pass_on(call).await.unwrap_or_else(|error| failure(format!("{error:#}")))
    }

    async fn pass_on(&self, call: Call) -> Result<CallToolResult> {
        for _ in 0..TRIES {
            let Some(owner) = self.owner().await? else { continue };
            match owner.submit(&Job::Tool { call: call.clone(), start_page: owner.serving.clone() }).await? {
                Some(messages) => {
                    let Done::Tool(result) = follow(messages).await? else { bail!("the reply is to another job") };
                    return Ok(result);
                }
                None => sleep(PAUSE).await,
            }
        }
        bail!("another CollEX holds {} and cannot be reached from here", self.folder.display())
    }

    /// `None` if the folder was free, and now has an owner to be asked for again.
    async fn owner(&self) -> Result<Option<Owner>> {
        let mut holder = self.holder.lock().await;
        if let Access::Owned(owner) = Access::beside_holder(&self.folder).await? {
            return Ok(Some(owner));
        }
        sleep(PAUSE).await;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["mcp", "--hold", "--data"]).arg(&self.folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let child = holder.insert(command.spawn().context("cannot start collex again")?);
        let said = BufReader::new(child.stdout.take().expect("it is piped")).lines().next_line().await?;
        ensure!(said.is_some(), "{} could not be opened; `collex doctor` says why", self.folder.display());
        Ok(None)
    }
}

/// Owns the folder until another command wants it, nothing has come for a while, or stdin closes. It prints a line once
/// the folder has an owner.
pub async fn hold(folder: &Path, settings: &Settings) -> Result<()> {
    let Access::Free(lock) = Access::beside_holder(folder).await? else {
        println!("owned already");
        return Ok(());
    };
    let museum = Museum::open(folder, settings).await?;
    let ownership = lock.giving_way().publish(museum.clone(), None).await?;
    tokio::spawn(museum.monitor.clone().keep_saving());
    println!("holding");
    let (mut stdin, mut nowhere) = (tokio::io::stdin(), tokio::io::sink());
    tokio::select! {
        () = ownership.wanted_or_idle(IDLE) => {}
        _ = tokio::io::copy(&mut stdin, &mut nowhere) => {}
    }
    ownership.release().await;
    museum.monitor.save().await;
    Ok(())
}

impl Museum {
    /// Whoever can read the data folder could see more, but their agent's provider gets only what is public.
    pub async fn call_tool(&self, call: Call, start_page: Option<String>) -> CallToolResult {
        let Self { agent, catalog, monitor, .. } = self;
        let caller = Caller { visitor: VisitorId::command_line(), scope: Scope::Everything };
        Toolbox { agent, catalog, monitor, caller, start_page, goes_with: GoesWith::Nothing }.call(call).await
    }
}
