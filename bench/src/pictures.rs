//! Files and texts to vectors, and whole imports.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Result, ensure};
use collex_catalog::{Catalog, Scope};
use collex_embedding::{DEFAULT_MODEL, Embedder, Priority};
use collex_inference::Kernel;
use collex_tests::museum::Museum;
use image::{codecs::jpeg::JpegEncoder, imageops::FilterType};
use serde::Deserialize;
use serde_json::json;
use walkdir::WalkDir;

use crate::{
    peers::Peers,
    table::{Peer, Table},
    timing::{Times, since},
};

const FILES: usize = 32;
const LARGE_FILES: usize = 16;
/// Each is imported so many times under another hash, so that what a new catalogue costs once weighs little.
const COPIES: u8 = 8;
const RUNS: usize = 3;
const QUERIES: [&str; 4] = ["a ship in a storm", "Schale aus grünem Glas", "portrait of a child with a dog", "青铜器"];
/// A peer counts from this mean cosine to the f32 model.
const FAITHFUL: f64 = 0.99;

/// Spread evenly over a folder.
pub struct Pictures(Vec<PathBuf>);

#[derive(Deserialize)]
struct Engine {
    name: String,
    picture: Timed,
    text: Timed,
    large_ms: f64,
}

#[derive(Deserialize)]
struct Timed {
    ms: f64,
    cosine: f64,
}

impl Pictures {
    pub fn under(folder: &Path) -> Result<Self> {
        let mut files = vec![];
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if image::ImageFormat::from_path(&path).is_ok_and(|format| format == image::ImageFormat::Jpeg) {
                files.push(path);
            }
        }
        ensure!(files.len() >= FILES, "{} has fewer than {FILES} JPEG pictures", folder.display());
        Ok(Self(files.iter().step_by(files.len() / FILES).take(FILES).cloned().collect()))
    }

    /// `import_ms` is what a picture took when the folder was imported.
    pub async fn time(&self, table: &Table, peers: &Peers, embedder: &Embedder, import_ms: f64) -> Result<()> {
        let pictures = Times::of(0..=RUNS, async |_| {
            let files = self.0.iter().map(|path| Ok(fs::read(path)?.into())).collect::<Result<_>>()?;
            embedder.pictures(files, Priority::Import).await?.into_iter().try_for_each(|vector| Ok(vector.map(drop)?))
        });
        let picture_ms = pictures.await?.median() / FILES as f64;
        let text_ms = embed_queries(embedder).await?;

        let folder = tempfile::tempdir()?;
        let large = self.enlarged(folder.path())?;
        let large_ms = import(&Museum::empty(), folder.path())?;

        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("onnx");
        let task = json!({ "model": DEFAULT_MODEL, "kept": kept, "files": self.0, "large": large, "texts": QUERIES });
        let engines: Vec<Engine> = peers.run("embedding.py", task)?.unwrap_or_default();
        let fastest = |timed: fn(&Engine) -> (f64, f64)| -> Peer {
            let faithful = engines.iter().filter(|engine| timed(engine).1 >= FAITHFUL);
            faithful.map(|engine| (engine.name.clone(), timed(engine).0)).min_by(|a, b| a.1.total_cmp(&b.1))
        };
        let for_pictures = fastest(|engine| (engine.picture.ms, engine.picture.cosine));
        let target = if Kernel::fastest().name().contains("vnni") { 3. } else { 2. };
        table.faster("Picture file to vector", picture_ms, for_pictures.clone(), target);
        table.faster("Text to vector", text_ms, fastest(|engine| (engine.text.ms, engine.text.cosine)), target);
        table.faster("Whole import, a picture", import_ms, for_pictures, 2.);
        let for_large = fastest(|engine| (engine.large_ms, engine.picture.cosine));
        table.faster("Whole import, a 24-megapixel picture", large_ms, for_large, 2.);
        Ok(())
    }

    /// Some of the pictures as a camera would save them, with grain, without which they would decode too quickly.
    fn enlarged(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut random = fastrand::Rng::with_seed(1);
        let enlarge = |(at, path): (usize, &PathBuf)| {
            let mut large = image::open(path)?.resize_exact(6000, 4000, FilterType::Triangle).into_rgb8();
            large.iter_mut().for_each(|value| *value = value.saturating_add_signed(random.i8(-4..=4)));
            let mut file = vec![];
            JpegEncoder::new_with_quality(&mut file, 90).encode_image(&large)?;
            let name = |copy| folder.join(format!("photo {at} {copy}.jpg"));
            (0..COPIES).try_for_each(|copy| fs::write(name(copy), [&file[..], &[copy]].concat()))?;
            Ok(name(0))
        };
        self.0.iter().step_by(FILES / LARGE_FILES).enumerate().map(enlarge).collect()
    }
}

/// The median time for one query.
pub async fn embed_queries(embedder: &Embedder) -> Result<f64> {
    let queries = QUERIES.iter().cycle().take(RUNS * QUERIES.len() + 1);
    let embed = async |&query: &&str| Ok(embedder.texts(vec![query.into()], Priority::Query).await?);
    Ok(Times::of(queries, embed).await?.median())
}

/// The whole command's time, divided by the pictures that it stored.
pub fn import(museum: &Museum, source: &Path) -> Result<f64> {
    let start = Instant::now();
    museum.json([OsStr::new("import"), source.as_os_str(), OsStr::new("--no-fetch")]);
    let ms = since(start);
    let pictures = Catalog::open(&museum.data())?.statistics(&Scope::Everything)?.pictures;
    ensure!(pictures > 0, "no record of {} has a picture", source.display());
    Ok(ms / pictures as f64)
}

pub fn import_words(museum: &Museum, source: &Path) {
    museum.json([OsStr::new("import"), source.as_os_str(), OsStr::new("--no-fetch"), OsStr::new("--no-embed")]);
}
