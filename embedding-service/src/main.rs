//! The embedding model as a service of its own, for a machine with more cores or for several catalogues.

use std::{net::IpAddr, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision, router};
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Serves SigLIP vectors for texts and pictures over HTTP.
#[derive(Parser)]
#[command(name = "collex-embedding", version)]
struct Arguments {
    /// A SigLIP model's name on the Hugging Face hub, or a folder that holds one.
    #[arg(long, env = "COLLEX_EMBEDDING_MODEL", default_value = DEFAULT_MODEL)]
    model: String,
    /// int8, or f32 for the slower reference.
    #[arg(long, env = "COLLEX_EMBEDDING_PRECISION", default_value_t)]
    precision: Precision,
    /// Where downloads and quantised weights are kept.
    #[arg(long, env = "COLLEX_MODELS", value_name = "FOLDER", default_value_os_t = ModelStore::default_folder())]
    store: PathBuf,
    /// The address to listen on. The service checks no credentials, so keep it on a private network.
    #[arg(long, default_value = "127.0.0.1")]
    host: IpAddr,
    /// 0 picks a free port.
    #[arg(long, default_value_t = 8081)]
    port: u16,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Arguments { model, precision, store, host, port } = Arguments::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "info".into());
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).with_ansi(false).init();

    let embedder = Embedder::local(&model, precision, ModelStore::new(store));
    let identity = embedder.identity().await?;
    let listener = TcpListener::bind((host, port)).await;
    let listener =
        listener.with_context(|| format!("cannot listen on {host}, port {port}; choose another with --port"))?;
    println!("http://{}", listener.local_addr()?);

    let loading = embedder.clone();
    tokio::spawn(async move {
        tracing::info!("preparing {identity}; GET /model shows how far it is");
        match loading.prepare().await {
            Ok(()) => tracing::info!("ready"),
            Err(error) => tracing::error!("{error} (the next request tries again)"),
        }
    });
    Ok(axum::serve(listener, router(embedder)).await?)
}
