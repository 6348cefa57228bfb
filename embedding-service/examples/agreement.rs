//! Compares vectors with another implementation's. `docs/embeddings.md` gives the figures.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision, Priority};
use serde_json::json;

#[derive(Parser)]
struct Arguments {
    /// A JSON object of vectors, whose keys are picture files and texts.
    reference: PathBuf,
    #[arg(long, default_value = DEFAULT_MODEL)]
    model: String,
    #[arg(long, default_value_t)]
    precision: Precision,
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let embedder =
        Embedder::local(&arguments.model, arguments.precision, ModelStore::new(ModelStore::default_folder()));
    let reference: BTreeMap<String, Vec<f32>> = serde_json::from_slice(&fs::read(arguments.reference)?)?;
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (item, expected) in &reference {
        let cosine: f32 = vector(&embedder, item).await?.iter().zip(expected).map(|(ours, theirs)| ours * theirs).sum();
        kinds.entry(if Path::new(item).is_file() { "image" } else { "text" }).or_default().push((cosine, item));
    }
    for (kind, mut cosines) in kinds {
        cosines.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mean = cosines.iter().map(|(cosine, _)| cosine).sum::<f32>() / cosines.len() as f32;
        let worst = &cosines[..cosines.len().min(5)];
        println!("{}", json!({ "kind": kind, "count": cosines.len(), "cosine_mean": mean, "worst": worst }));
    }
    Ok(())
}

async fn vector(embedder: &Embedder, item: &str) -> Result<Vec<f32>> {
    if Path::new(item).is_file() {
        embedder
            .pictures(vec![fs::read(item)?.into()], Priority::Query)
            .await?
            .remove(0)
            .with_context(|| item.to_owned())
    } else {
        Ok(embedder.texts(vec![item.into()], Priority::Query).await?.remove(0))
    }
}
