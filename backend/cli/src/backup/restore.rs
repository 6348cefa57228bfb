//! `collex restore`. No other command takes the data folder for complete until it is.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use collex_catalog::Catalog;
use serde_json::json;

use super::manifest::{Manifest, copy, each, sync_folders};
use crate::{
    data_folder::{DATABASES, RESTORING, refuse_newer},
    doctor::{self, Examination, Level},
    museum::plain,
    owner::{Access, LOCK_FILE},
    print::Output,
    settings::Settings,
};

pub async fn restore(folder: &Path, backup: &Path, only_check: bool, out: Output) -> Result<()> {
    if !only_check {
        refuse_newer(folder)?;
        refuse_occupied(folder)?;
    }
    let manifest = Manifest::verified(backup)?;
    let (files, made) = (manifest.files.len(), &manifest.made);
    let report = json!({ "files": files, "bytes": manifest.bytes(), "made": made });
    if only_check {
        return out.write(&report, [format!("The backup of {made} is whole: {files} files.")]);
    }
    match Access::to(folder).await? {
        Access::Free(_lock) => put_back(&manifest, backup, folder)?,
        Access::Owned(_) => bail!("another CollEX has begun to use {}; stop it first", folder.display()),
    }
    // The data is back, whatever the backup's settings make of this machine.
    let findings = async { doctor::by_owner(folder, &Settings::load(folder)?, Examination::Indexes).await }.await;
    let troubles = match findings {
        Ok(findings) => findings.into_iter().filter(|it| it.level == Level::Fault).map(|it| it.message).collect(),
        Err(error) => vec![format!("{error:#}")],
    };
    for trouble in troubles {
        eprintln!("The indexes will be built at the next start; see `collex doctor`. For now: {trouble}");
    }
    out.write(&report, [format!("Restored the backup of {made} into {}.", folder.display())])
}

/// What a restore that was interrupted has left does not count.
fn refuse_occupied(folder: &Path) -> Result<()> {
    ensure!(
        folder.join(RESTORING).exists() || contents(folder)?.is_empty(),
        "{} is not empty, and a restore replaces nothing; name a new folder with --data, or stop CollEX and move \
         this one aside",
        folder.display()
    );
    Ok(())
}

fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?.into_iter();
    // The root of a new volume has `lost+found`.
    let counts = |entry: &fs::DirEntry| !matches!(entry.file_name().to_str(), Some(LOCK_FILE | "lost+found"));
    Ok(entries.filter(counts).map(|entry| entry.path()).collect())
}

/// Into the folder itself, which may be the root of a volume and so cannot be renamed into place.
fn put_back(manifest: &Manifest, backup: &Path, folder: &Path) -> Result<()> {
    refuse_occupied(folder)?;
    // An interrupted restore may have been of another backup.
    let databases = DATABASES.map(|database| ["", "-wal", "-shm"].map(|ending| format!("{}{ending}", database.file)));
    for name in databases.as_flattened().iter().map(String::as_str).chain(super::SETTINGS) {
        fs::remove_file(folder.join(name)).ok();
    }
    File::create(folder.join(RESTORING))?;
    sync_folders([folder]);
    let copy_back = |name: &str| manifest.expect(name, copy(File::open(backup.join(name))?, &folder.join(name))?);
    each("Restoring", &manifest.names(), copy_back).context("the restore is incomplete")?;
    manifest.sync_names(folder);
    let catalog = Catalog::open(folder).map_err(plain)?;
    catalog.sweep_pictures().and_then(|()| catalog.renew_id()).map_err(plain)?;
    fs::remove_file(folder.join(RESTORING))?;
    sync_folders([folder]);
    Ok(())
}
