//! `cargo xtask bench`: times what a user waits for, beside the peers, and prints the table of `docs/performance.md`.
//!
//! Models are timed as a library and everything else through the real binary. Product and peer never run at once.

mod chatting;
mod large;
mod peers;
mod pictures;
mod searching;
mod site;
mod survey;
mod table;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision};
use collex_tests::museum::Museum;

use crate::{
    large::Large,
    peers::Peers,
    pictures::Pictures,
    survey::{Catalogue, Survey},
    table::Table,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "cargo xtask bench")]
struct Arguments {
    /// A source that `collex import` reads, with at least 32 JPEG pictures.
    folder: PathBuf,
    /// A Python that has the peers' packages. Without it, only CollEX is timed.
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// The built-in chat model as llama.cpp runs it.
    #[arg(long, value_name = "FILE", requires = "python")]
    gguf: Option<PathBuf>,
    /// A source whose records are repeated to fill the large catalogues. The default is FOLDER.
    #[arg(long, value_name = "SOURCE")]
    catalogue: Option<PathBuf>,
    /// The sizes of the large catalogues.
    #[arg(long, value_delimiter = ',', default_value = "64469,1000000")]
    records: Vec<usize>,
    /// Time only these.
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Pictures,
    Chat,
    Search,
    Survey,
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let wanted = |part| arguments.only.is_empty() || arguments.only.contains(&part);
    let peers = Peers { python: arguments.python.clone(), gguf: arguments.gguf.clone() };
    let embedder = Embedder::local(DEFAULT_MODEL, Precision::Int8, ModelStore::new(ModelStore::default_folder()));
    let pictures = Pictures::under(&arguments.folder)?;
    let table = Table::start();

    embedder.prepare().await?;
    let small = Museum::empty().with_built_in_model().with_built_in_vision();
    let import_ms = pictures::import(&small, &arguments.folder)?;
    if wanted(Part::Pictures) {
        pictures.time(&table, &peers, &embedder, import_ms).await?;
    }
    if wanted(Part::Chat) {
        chatting::time_the_model(&table, &peers).await?;
        chatting::time_questions(&table, &peers, &small).await?;
    }
    let mut survey = Survey::default();
    if wanted(Part::Search) || wanted(Part::Survey) {
        let words = Museum::empty();
        pictures::import_words(&words, arguments.catalogue.as_ref().unwrap_or(&arguments.folder));
        for (at, &records) in arguments.records.iter().enumerate() {
            let large = Large::fill(records, &words, &small, &embedder.identity().await?)?;
            searching::index(&table, &large);
            if wanted(Part::Search) {
                searching::time(&table, &large, &embedder, at == 0, &arguments.folder).await?;
            }
            if wanted(Part::Survey) {
                let catalogue = if at == 0 { Catalogue::FirstLarge } else { Catalogue::Larger };
                survey.take(format!("{records} records"), &large.museum, catalogue).await?;
            }
        }
    }
    if wanted(Part::Survey) {
        survey.take("The folder".into(), &small, Catalogue::Folder).await?;
        survey.print();
    }
    Ok(())
}
