//! Times files to vectors and text to vector, and compares vectors with another implementation's.
//!
//! `docs/embeddings.md` gives the method and the figures.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision, Priority};
use collex_inference::Kernel;
use serde_json::json;

const QUERIES: [&str; 4] =
    ["beautiful minerals", "ein roter Apfel mit Blättern", "a statue of a goose on a plinth", "琥珀"];

#[derive(Parser)]
struct Arguments {
    /// Time the first pictures of this folder, and four queries one by one.
    #[arg(required_unless_present_any = ["compare", "dump"])]
    folder: Option<PathBuf>,
    #[arg(long, default_value_t = 32)]
    count: usize,
    /// Timed runs, after one to warm up; the median is reported.
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// Report cosines to the vectors in this JSON object, whose keys are picture files and texts.
    #[arg(long, value_name = "FILE")]
    compare: Option<PathBuf>,
    /// Print such an object for these picture files and texts.
    #[arg(long, value_name = "ITEM", num_args = 1..)]
    dump: Vec<String>,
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
    if let Some(folder) = &arguments.folder {
        speed(&embedder, folder, &arguments).await?;
    }
    if let Some(reference) = &arguments.compare {
        compare(&embedder, reference).await?;
    }
    if !arguments.dump.is_empty() {
        let mut vectors = BTreeMap::new();
        for item in &arguments.dump {
            vectors.insert(item, vector(&embedder, item).await?);
        }
        println!("{}", json!(vectors));
    }
    Ok(())
}

async fn speed(embedder: &Embedder, folder: &Path, arguments: &Arguments) -> Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    paths.truncate(arguments.count);
    ensure!(!paths.is_empty() && arguments.runs > 0, "there is nothing to time");

    let start = Instant::now();
    vector(embedder, QUERIES[0]).await?;
    let cold_ms = start.elapsed().as_millis();

    let pictures = async || {
        let files = paths.iter().map(|path| Ok(fs::read(path)?.into())).collect::<Result<_>>()?;
        embedder.pictures(files, Priority::Import).await?.into_iter().try_for_each(|vector| Ok(vector.map(drop)?))
    };
    let texts = async || {
        for query in QUERIES {
            embedder.texts(vec![query.into()], Priority::Query).await?;
        }
        Ok(())
    };
    let (image_ms, image_best_ms) = timed(pictures, paths.len(), arguments.runs).await?;
    let (text_ms, text_best_ms) = timed(texts, QUERIES.len(), arguments.runs).await?;
    let figures = json!({
        "precision": arguments.precision, "kernel": Kernel::fastest().name(), "image_ms": image_ms, "text_ms": text_ms,
        "image_best_ms": image_best_ms, "text_best_ms": text_best_ms, "first_text_from_cold_ms": cold_ms,
    });
    println!("{figures}");
    Ok(())
}

/// The median and the best time for one of `items`, in milliseconds.
async fn timed(work: impl AsyncFn() -> Result<()>, items: usize, runs: usize) -> Result<(f64, f64)> {
    work().await?;
    let mut times = vec![];
    for _ in 0..runs {
        let start = Instant::now();
        work().await?;
        times.push((start.elapsed().as_secs_f64() * 1e4 / items as f64).round() / 10.);
    }
    times.sort_by(f64::total_cmp);
    Ok((times[runs / 2], times[0]))
}

async fn compare(embedder: &Embedder, reference: &Path) -> Result<()> {
    let reference: BTreeMap<String, Vec<f32>> = serde_json::from_slice(&fs::read(reference)?)?;
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (item, expected) in &reference {
        let cosine: f32 = vector(embedder, item).await?.iter().zip(expected).map(|(ours, theirs)| ours * theirs).sum();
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
