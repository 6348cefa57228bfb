//! The list of a backup's files, each with its length and digest, and the copying that keeps to it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Component, Path},
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    data_folder::{create_private_file, create_private_folder, refuse_newer},
    progress::{Display, Stage},
};

const FILE: &str = "backup.json";
/// Raise it when an earlier program could no longer restore a backup rightly.
const FORMAT: u32 = 1;
/// Files between two signs of progress.
const STRETCH: usize = 256;

/// By their paths within the backup, written with `/`.
pub type Files = BTreeMap<String, Seal>;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Seal {
    bytes: u64,
    blake3: String,
}

impl Seal {
    pub fn of(file: impl Read) -> io::Result<Self> {
        let mut hasher = blake3::Hasher::new();
        hasher.update_reader(file)?;
        Ok(Self { bytes: hasher.count(), blake3: hasher.finalize().to_hex().to_string() })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    collex: String,
    pub made: String,
    pub files: Files,
}

impl Manifest {
    pub fn of(files: Files) -> Self {
        let made = chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, true);
        Self { format: FORMAT, collex: env!("CARGO_PKG_VERSION").into(), made, files }
    }

    pub fn bytes(&self) -> u64 {
        self.files.values().map(|seal| seal.bytes).fold(0, u64::saturating_add)
    }

    pub fn write(&self, backup: &Path) -> Result<()> {
        let mut file = create_private_file(&backup.join(FILE))?;
        file.write_all(&serde_json::to_vec_pretty(self)?)?;
        file.sync_all()?;
        self.sync_names(backup);
        Ok(())
    }

    /// Makes the names of its files in this folder safe from a power cut.
    pub fn sync_names(&self, folder: &Path) {
        let within = self.files.keys().flat_map(|name| Path::new(name).ancestors().skip(1)).unique();
        sync_folders(within.map(|within| folder.join(within)));
    }

    /// Reads the manifest of a backup, and every byte that it lists.
    pub fn verified(backup: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let place = backup.display();
        let text = fs::read(backup.join(FILE))
            .with_context(|| format!("{place} is not a folder that `collex backup` wrote: cannot read its {FILE}"))?;
        let damaged = || format!("the backup {place} is damaged, so nothing was restored; use another");
        let Head { format } = serde_json::from_slice(&text).context(FILE).with_context(damaged)?;
        ensure!(format <= FORMAT, "{place} was written by a newer CollEX; update CollEX to restore it");
        refuse_newer(backup)?;
        let manifest: Self = serde_json::from_slice(&text).context(FILE).with_context(damaged)?;
        manifest.verify(backup).with_context(damaged)?;
        Ok(manifest)
    }

    fn verify(&self, backup: &Path) -> Result<()> {
        ensure!(self.files.contains_key(collex_catalog::DATABASE.file), "{FILE} lists no catalogue");
        let check = |name: &str| {
            ensure!(stays_inside(name) && backup.join(name).is_file(), "it is not in the backup");
            self.expect(name, Seal::of(File::open(backup.join(name))?)?)
        };
        each("Checking", &self.names(), check).map(drop)
    }

    pub fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    pub fn expect(&self, name: &str, found: Seal) -> Result<()> {
        ensure!(self.files.get(name) == Some(&found), "it is not as it was written");
        Ok(())
    }
}

/// Whether a relative path cannot lead out of its folder.
pub fn stays_inside(name: &str) -> bool {
    Path::new(name).components().all(|step| matches!(step, Component::Normal(_)))
}

/// The copy is for its owner alone, and on the disk when this returns. The seal is that of the original.
pub fn copy(mut from: File, to: &Path) -> io::Result<Seal> {
    to.parent().map_or(Ok(()), create_private_folder)?;
    let mut copy = create_private_file(to)?;
    io::copy(&mut from, &mut copy)?;
    copy.sync_all()?;
    from.rewind()?;
    Seal::of(from)
}

/// Works on several files at once, so that their waits for the disk overlap. A failure names its file.
pub fn each<T: Send>(what: &str, names: &[String], work: impl Fn(&str) -> Result<T> + Sync) -> Result<Vec<T>> {
    let (mut done, mut display) = (vec![], Display::default());
    for stretch in names.chunks(STRETCH) {
        let results: Result<Vec<T>> = stretch.par_iter().map(|name| work(name).with_context(|| name.clone())).collect();
        done.extend(results?);
        if names.len() > STRETCH {
            display.show(Stage::Working { what: what.into(), done: done.len() as u64, total: names.len() as u64 });
        }
    }
    Ok(done)
}

/// As far as the system can: not every one opens or syncs a folder.
pub fn sync_folders(folders: impl IntoIterator<Item = impl AsRef<Path>>) {
    folders.into_iter().filter_map(|folder| File::open(folder).ok()).for_each(|folder| drop(folder.sync_all()));
}
