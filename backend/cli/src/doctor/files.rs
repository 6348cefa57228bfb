//! The disk, the databases and the picture files. These are read beside whoever owns the folder.

use std::{io::Write, path::Path};

use collex_pictures::PictureStore;
use collex_storage::Database;
use itertools::Itertools;

use super::{Finding, MAKE_ROOM};
use crate::data_folder::DATABASES;

/// In megabytes.
const TOO_LITTLE: u64 = 50;
const LITTLE: u64 = 1000;

pub fn disk(folder: &Path) -> Vec<Finding> {
    let place = folder.display();
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[1; 4096]).and(file.sync_all()));
    let room = match written.and_then(|()| fs4::available_space(folder)).map(|bytes| bytes / 1_000_000) {
        Ok(free @ ..TOO_LITTLE) => Finding::fault("disk", format!("Only {free} MB are free in {place}."), MAKE_ROOM),
        Ok(free @ ..LITTLE) => Finding::warning("disk", format!("Only {free} MB are free in {place}."), MAKE_ROOM),
        Ok(free) => Finding::ok("disk", format!("{:.1} GB are free in {place}.", free as f64 / 1e3)),
        Err(why) => {
            let advice = "Run CollEX as the user who owns that folder, on a disk that can be written.";
            Finding::fault("disk", format!("{place} cannot be written: {why}"), advice)
        }
    };
    let shared = is_open_to_others(folder).then(|| {
        let message = "Other users of this machine can enter the data folder, which holds visitors' chats.";
        Finding::warning("privacy", message, &format!("Run `chmod 700` on {place}."))
    });
    [room].into_iter().chain(shared).collect()
}

#[cfg(unix)]
fn is_open_to_others(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|folder| std::os::unix::fs::MetadataExt::mode(&folder) & 0o007 != 0)
}

#[cfg(not(unix))]
fn is_open_to_others(_: &Path) -> bool {
    false
}

/// Also says whether both can be opened.
pub fn databases(folder: &Path) -> (Vec<Finding>, bool) {
    let (mut findings, mut are_sound) = (vec![], true);
    for database in DATABASES.into_iter().filter(|database| folder.join(database.file).exists()) {
        match database.snapshot(folder).and_then(|snapshot| snapshot.damage()) {
            Ok(None) => {
                findings.extend([Finding::ok(database.file, "Every page is sound."), pictures(folder, database)])
            }
            damaged => {
                let why = damaged.map_or_else(|error| error.to_string(), Option::unwrap_or_default);
                let advice = "Keep a copy of this folder, and `collex restore` your latest backup into a new one.";
                findings.push(Finding::fault(database.file, format!("It cannot be read: {why}"), advice));
                are_sound = false;
            }
        }
    }
    (findings, are_sound)
}

fn pictures(folder: &Path, database: Database) -> Finding {
    let (check, store) = (database.picture_folder, PictureStore::for_records(folder.join(database.picture_folder)));
    let used = || database.snapshot(folder)?.pictures();
    let is_lost = |hash: &&String| !hash.parse().is_ok_and(|hash| store.has(&hash));
    let surveyed = used().and_then(|before| {
        let lost = before.iter().filter(is_lost).cloned().collect_vec();
        // Those that were deleted meanwhile are not lost.
        let still = if lost.is_empty() { before } else { used()? };
        Ok((still.len(), lost.iter().filter(|hash| still.contains(*hash)).filter(is_lost).cloned().collect_vec()))
    });
    match surveyed {
        Ok((all, lost)) if lost.is_empty() => Finding::ok(check, format!("None of {all} is missing.")),
        Ok((all, lost)) => {
            let message = format!("{} of {all} are missing or cut short, such as {}.jpg.", lost.len(), lost[0]);
            let again = if check == collex_catalog::DATABASE.picture_folder {
                "import their collections again"
            } else {
                "let the chats that have them expire"
            };
            Finding::fault(check, message, &format!("Copy {check}/ back from a backup, or {again}."))
        }
        Err(why) => Finding::warning(check, format!("They could not be listed: {why}"), "Run this again."),
    }
}
