//! `collex serve`: the pages open at once, while models and indexes catch up behind them.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use axum::serve::ListenerExt;
use collex_import::Options;
use collex_server::{App, Desk, Importing};
use collex_visitors::Account;
use futures::FutureExt;
use tokio::net::TcpListener;

use crate::{
    curating,
    museum::{Museum, plain},
    owner::{Access, Lock},
    settings::Settings,
};

/// How long other commands' jobs get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

pub async fn serve(folder: &Path, settings: Settings, open: bool) -> Result<()> {
    let lock = wait_for(folder).await?;
    let wanted = SocketAddr::new(settings.host, settings.port);
    let taken = || format!("cannot listen on {wanted}; choose another port with --port");
    let listener = TcpListener::bind(wanted).await.with_context(taken)?;
    let address = reachable(listener.local_addr()?);
    let page = start_page(address, &settings);

    let museum = Museum::open(folder, &settings).await?;
    let ownership = lock.publish(museum.clone(), Some(page.clone())).await?;
    let Museum { catalog, visitors, search, agent, providers, .. } = museum.clone();
    let (indexer, models, chats) = (search.clone(), agent.clone(), agent.clone());
    tokio::spawn(async move { indexer.keep_up().await });
    tokio::spawn(async move { models.prepare().await.inspect_err(|why| tracing::warn!("{why}")) });
    tokio::spawn(async move { chats.keep_withdrawing().await });
    tokio::spawn(collex_import::keep_fetching(catalog.clone(), settings.import_hosts.clone()));

    let account = Account::open(folder).map_err(plain)?;
    let importing = Importing {
        data_folder: folder,
        upload_megabytes: settings.upload_megabytes,
        allowed_hosts: settings.import_hosts,
    };
    let desk = Desk::open(account.clone(), providers, search.clone(), importing).context("cannot clear old uploads")?;
    let router = collex_server::router(App {
        agent,
        search,
        catalog,
        visitors,
        desk,
        base_path: settings.base_path,
        allowed_hosts: settings.allowed_hosts.into_iter().chain([address.ip().to_string()]).collect(),
        islands: settings.islands,
        import_sample: Arc::new(move || import_sample(museum.clone()).boxed()),
    });
    eprintln!("CollEX is serving the data folder {} at", folder.display());
    println!("{page}");
    curating::invite(&account, &page)?;
    if open {
        tokio::task::spawn_blocking(move || webbrowser::open(&page));
    }
    // Streamed words are tiny packets, which must not wait for each other.
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    tokio::select! {
        served = axum::serve(listener, router) => served?,
        told = told_to_stop() => told?,
    }
    tokio::time::timeout(GRACE, ownership.release()).await.ok();
    Ok(())
}

pub fn start_page(listening_on: SocketAddr, settings: &Settings) -> String {
    format!("http://{}{}/", reachable(listening_on), settings.base_path)
}

/// A server that listens on every address is visited on loopback.
fn reachable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, address.port()).into() } else { address }
}

/// A command that holds the folder will finish; another server will not.
async fn wait_for(folder: &Path) -> Result<Lock> {
    let mut told = false;
    loop {
        match Access::to(folder).await? {
            Access::Free(lock) => return Ok(lock),
            Access::Owned(owner) => match owner.serving {
                Some(page) => bail!("this data folder is already being served at {page}"),
                None if !std::mem::replace(&mut told, true) => {
                    eprintln!("Waiting for another collex command to finish")
                }
                None => tokio::time::sleep(Duration::from_millis(200)).await,
            },
        }
    }
}

async fn import_sample(museum: Museum) -> Result<(), String> {
    let imported = tokio::spawn(async move { museum.import(None, Options::default(), |_| true).await }).await;
    match imported.map_err(anyhow::Error::from).flatten() {
        Ok(report) if report.failed == 0 => Ok(()),
        Ok(_) => Err("The catalogue already has other collections with the sample's names.".into()),
        Err(error) => {
            tracing::error!("the sample could not be imported: {error:#}");
            Err("The sample could not be imported. The terminal that runs CollEX says why.".into())
        }
    }
}

#[cfg(unix)]
async fn told_to_stop() -> std::io::Result<()> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn told_to_stop() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
