//! `collex serve`: the pages open at once, while models and indexes catch up behind them.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use collex_import::Options;
use collex_server::{App, Desk, Gate, Importing};
use collex_visitors::Account;
use futures::FutureExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::{
    curating, logging,
    museum::{Museum, plain},
    owner::{Access, Lock},
    settings::Settings,
    stopping::{Signals, wind_down},
};

pub async fn serve(folder: &Path, settings: Settings, open: bool) -> Result<()> {
    let hosting = settings.hosting(folder)?;
    let lock = match wait_for(folder).await? {
        Folder::Ours(lock) => lock,
        Folder::ServedAt(page) if open => {
            logging::tell("CollEX is serving this data folder already, at");
            println!("{page}");
            return Ok(tokio::task::spawn_blocking(move || open_browser(&page)).await?);
        }
        Folder::ServedAt(page) => bail!("this data folder is already being served at {page}"),
    };
    let wanted = SocketAddr::new(settings.host, settings.port);
    let taken = || format!("cannot listen on {wanted}; choose another port with `collex serve --port`");
    let listener = TcpListener::bind(wanted).await.with_context(taken)?;
    let address = reachable(listener.local_addr()?);
    let page = start_page(address, &settings);

    let public_page = curating::public_page(&settings);

    let museum = Museum::open(folder, &settings).await?;
    let ownership = lock.publish(museum.clone(), Some(page.clone())).await?;
    let Museum { catalog, visitors, search, agent, providers, .. } = museum.clone();
    let (indexer, models, chats) = (search.clone(), agent.clone(), agent.clone());
    tokio::spawn(async move { indexer.keep_up().await });
    tokio::spawn(async move { models.prepare().await.inspect_err(|why| tracing::warn!("{why}")) });
    tokio::spawn(async move { chats.keep_withdrawing().await });
    tokio::spawn(collex_import::keep_fetching(catalog.clone(), settings.import_hosts.clone()));
    tokio::spawn(museum.clone().keep_tidy());
    tokio::spawn(museum.monitor.clone().keep_saving());

    let (patience, retention) = (hosting.patience, hosting.retention);
    let gate = Gate::open(hosting, listener.local_addr()?, &visitors).map_err(plain)?;
    let nearby = gate.on_local_network().map(|origin| format!("{origin}{}/", settings.base_path));
    let account = Account::open(folder).map_err(plain)?;
    let importing = Importing {
        data_folder: folder,
        upload_megabytes: settings.upload_megabytes,
        allowed_hosts: settings.import_hosts,
    };
    let desk = Desk::open(account.clone(), providers, search.clone(), importing).context("cannot clear old uploads")?;
    let for_sample = museum.clone();
    let router = collex_server::router(App {
        agent,
        search,
        catalog,
        visitors,
        desk,
        monitor: museum.monitor.clone(),
        base_path: settings.base_path,
        gate,
        islands: settings.islands,
        import_sample: Arc::new(move || import_sample(for_sample.clone()).boxed()),
    });
    let mut signals = Signals::listen()?;
    let address = if logging::is_json() { format!(" {page}") } else { String::new() };
    logging::tell(format!("CollEX is serving the data folder {} at{address}", folder.display()));
    println!("{page}");
    if let Some(nearby) = nearby.filter(|_| settings.public_url.is_none()) {
        logging::tell(format!("Other devices on this network reach it at {nearby}"));
    }
    curating::invite(&account, &public_page.unwrap_or(page.clone()))?;
    // Only now, since the steps above use the file that it may hold for a while.
    tokio::spawn(collex_server::keep_expiring(museum.visitors.clone(), retention));
    if open {
        tokio::task::spawn_blocking(move || open_browser(&page));
    }
    let closing = CancellationToken::new();
    let mut requests =
        tokio::spawn(collex_server::serve(listener, router, patience, closing.clone().cancelled_owned()));
    tokio::select! {
        ended = &mut requests => bail!("the server ended by itself: {ended:?}"),
        () = signals.next() => closing.cancel(),
    }
    logging::tell("Finishing what is under way. Press Ctrl-C again to stop at once.");
    wind_down(&museum, ownership, requests, Duration::from_secs(settings.shutdown_seconds.into()), signals).await
}

fn open_browser(page: &str) {
    if let Err(error) = webbrowser::open(page) {
        tracing::warn!("no browser could be opened, so open the address yourself: {error}");
    }
}

pub fn start_page(listening_on: SocketAddr, settings: &Settings) -> String {
    format!("http://{}{}/", reachable(listening_on), settings.base_path)
}

/// A server that listens on every address is visited on loopback.
fn reachable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, address.port()).into() } else { address }
}

enum Folder {
    Ours(Lock),
    /// Another server's start page.
    ServedAt(String),
}

/// A command that holds the folder will finish. Another server will not.
async fn wait_for(folder: &Path) -> Result<Folder> {
    let mut told = false;
    loop {
        match Access::to(folder).await? {
            Access::Free(lock) => return Ok(Folder::Ours(lock)),
            Access::Owned(owner) => match owner.serving {
                Some(page) => return Ok(Folder::ServedAt(page)),
                None if !std::mem::replace(&mut told, true) => {
                    logging::tell("Waiting for another collex command to finish")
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
