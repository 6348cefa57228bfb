//! `collex backup`: a folder with all that cannot be rebuilt, as it stood at one moment. `restore` brings it back.
//!
//! It reads the data folder beside whoever owns it, and so needs neither that process nor valid settings.

mod manifest;
mod restore;

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use collex_pictures::{PictureSize, PictureStore};
use collex_storage::{Database, Snapshot};
use itertools::Itertools;
use serde_json::json;
use tempfile::TempDir;

use self::manifest::{Files, Manifest, Seal, copy, each, stays_inside, sync_folders};
pub use self::restore::restore;
use crate::{
    data_folder::{DATABASES, create_private_file, create_private_folder},
    museum::plain,
    print::Output,
    settings::Settings,
};

const SETTINGS: [&str; 2] = ["collex.toml", "providers.toml"];
/// How the name of a backup begins until it is complete.
const PARTIAL: &str = ".collex-partial-";
const IN_USE: &str = "in-use";
/// Each round copies only the pictures that are new since the last.
const ROUNDS: usize = 50;
/// A picture that so many snapshots in a row refer to in vain is lost, rather than just deleted.
const LOST_AFTER: usize = 3;

pub fn back_up(folder: &Path, to: &Path, out: Output) -> Result<()> {
    let place = folder.display();
    let catalogue = folder.join(collex_catalog::DATABASE.file);
    ensure!(catalogue.exists(), "there is no catalogue in {place}; name the data folder with --data");
    let to = std::path::absolute(to)?;
    let is_free = !to.exists() || fs::read_dir(&to).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} exists already; name a new folder, since a backup replaces nothing", to.display());

    let unwritten = || format!("no backup was written to {}", to.display());
    let partial = Partial::beside(&to).with_context(unwritten)?;
    let (files, lost) = fill(folder, &partial.contents()).with_context(unwritten)?;
    let manifest = Manifest::of(files);
    manifest.write(&partial.contents()).and_then(|()| partial.rename_to(&to)).with_context(unwritten)?;

    if let Some(first) = lost.first() {
        let count = lost.len();
        eprintln!("{count} picture files, such as {first}, are missing from {place} itself; see `collex doctor`.");
    }
    let (files, bytes) = (manifest.files.len(), manifest.bytes());
    let line = format!("Backed up {files} files, {:.1} MB, to {}.", bytes as f64 / 1e6, to.display());
    out.write(&json!({ "path": to, "files": files, "bytes": bytes, "missing": lost }), [line])
}

/// Returns the files that were written, and the picture files that the data folder itself lacks.
fn fill(folder: &Path, into: &Path) -> Result<(Files, BTreeSet<String>)> {
    let (mut files, mut lacking, mut lacking_for) = (Files::new(), BTreeSet::new(), 0);
    for round in 0..ROUNDS {
        let mut snapshots = snapshots(folder)?;
        let wanted = picture_files(&snapshots)?;
        if round == 0 {
            // This one may take hours, in which the logs of the databases must not grow.
            snapshots.clear();
        }
        let new = wanted.iter().filter(|name| !files.contains_key(*name)).cloned().collect_vec();
        files.extend(copy_present(folder, into, &new)?);
        let absent: BTreeSet<String> = new.into_iter().filter(|name| !files.contains_key(name)).collect();
        lacking_for = if absent == lacking { lacking_for + 1 } else { 1 };
        lacking = absent;
        if snapshots.is_empty() || !lacking.is_empty() && lacking_for < LOST_AFTER {
            continue;
        }
        // What was deleted meanwhile must not live on here.
        for (name, _) in files.extract_if(.., |name, _| !wanted.contains(name)) {
            fs::remove_file(into.join(name))?;
        }
        // The chats first: until their snapshot ends, a deleted one cannot be wiped from their log.
        let copied = snapshots.into_iter().rev().map(|(database, snapshot)| copy_database(database, snapshot, into));
        for database in copied.collect::<Result<Vec<_>>>()? {
            files.insert(database.file.into(), seal_sound(database, into)?);
        }
        files.extend(copy_present(folder, into, &settings_files(folder))?);
        return Ok((files, lacking));
    }
    bail!("pictures were being deleted all the while; try again when that is over")
}

/// Begun within a few instructions of each other, before anything is copied.
fn snapshots(folder: &Path) -> Result<Vec<(Database, Snapshot)>> {
    let present = DATABASES.into_iter().filter(|database| folder.join(database.file).exists());
    present.map(|database| Ok((database, database.snapshot(folder).map_err(plain).context(database.file)?))).collect()
}

fn picture_files(snapshots: &[(Database, Snapshot)]) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for (database, snapshot) in snapshots {
        let store = PictureStore::for_records(database.picture_folder.into());
        for hash in snapshot.pictures().map_err(plain).context(database.file)? {
            let hash = hash.parse()?;
            let name = |size| store.path(&hash, size).iter().map(|step| step.to_string_lossy()).join("/");
            names.extend(PictureSize::ALL.map(name));
        }
    }
    Ok(names)
}

/// Those that may be there. A logo is known only by valid settings, and counts only within the folder.
fn settings_files(folder: &Path) -> Vec<String> {
    let logo = Settings::load(folder).ok().and_then(|settings| settings.logo);
    let logo = logo.map(|logo| logo.trim().trim_start_matches("./").to_owned());
    let logo = logo.filter(|logo| stays_inside(logo) && folder.join(logo).is_file());
    SETTINGS.map(String::from).into_iter().chain(logo).unique().collect()
}

/// Passes over those that are gone.
fn copy_present(folder: &Path, into: &Path, names: &[String]) -> Result<Files> {
    let copied = each("Copying", names, |name| match File::open(folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => Ok(Some((name.to_owned(), copy(file?, &into.join(name))?))),
    })?;
    Ok(copied.into_iter().flatten().collect())
}

fn copy_database(database: Database, snapshot: Snapshot, into: &Path) -> Result<Database> {
    let path = into.join(database.file);
    create_private_file(&path)?;
    snapshot.copy_to(&path).map_err(plain).context(database.file)?;
    Ok(database)
}

/// A damaged backup might take the place of the last sound one.
fn seal_sound(database: Database, into: &Path) -> Result<Seal> {
    if let Some(damage) = database.snapshot(into).and_then(|copy| copy.damage()).map_err(plain)? {
        bail!("{} is damaged ({damage}); keep your earlier backups, and run `collex doctor`", database.file);
    }
    Ok(Seal::of(File::open(into.join(database.file))?)?)
}

/// Where a backup grows, on the disk of its final name. It goes when this does.
struct Partial {
    _lock: File,
    folder: TempDir,
}

impl Partial {
    /// Also clears away what a killed backup left there.
    fn beside(to: &Path) -> Result<Self> {
        let parent = to.parent().context("name a folder inside another")?;
        fs::create_dir_all(parent)?;
        let entries = fs::read_dir(parent)?.flatten();
        for left in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PARTIAL)) {
            if File::open(left.path().join(IN_USE)).is_ok_and(|lock| lock.try_lock().is_ok()) {
                fs::remove_dir_all(left.path()).ok();
            }
        }
        let folder = TempDir::with_prefix_in(PARTIAL, parent)?;
        let lock = File::create(folder.path().join(IN_USE))?;
        lock.lock()?;
        let partial = Self { _lock: lock, folder };
        create_private_folder(&partial.contents())?;
        Ok(partial)
    }

    fn contents(&self) -> PathBuf {
        self.folder.path().join("backup")
    }

    fn rename_to(&self, to: &Path) -> Result<()> {
        // Only an empty folder gives way.
        fs::remove_dir(to).ok();
        fs::rename(self.contents(), to)?;
        sync_folders(to.parent());
        Ok(())
    }
}
