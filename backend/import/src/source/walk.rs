//! Lists what a folder holds.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use walkdir::WalkDir;

use super::kind::{Kind, is_clutter};
use crate::{
    Problem,
    columns::{names::Words, plain},
    files::PictureFile,
};

const MAX_DEPTH: usize = 32;
const PICTURE_FOLDERS: Words = Words(
    "image* img* photo* picture* pic pics scan* media jpg* jpeg* tif* png* *foto *fotos *bild *bilder abbildung*",
);

#[derive(Default)]
pub(super) struct Contents {
    /// In the order of their paths.
    pub data: Vec<(PathBuf, Kind)>,
    pub archives: Vec<PathBuf>,
    pub pictures: Vec<PictureFile>,
    pub unreadable: Vec<Problem>,
}

impl Contents {
    /// Follows no link to a folder but those directly in `root`, which must be canonical.
    pub fn of(root: &Path) -> Self {
        Self::of_entries(root, entries(root))
    }

    /// A file that was named on its own may lie among much else, so only what is plainly its pictures is taken.
    pub fn beside(file: &Path) -> Self {
        let root = file.parent().unwrap_or(file);
        let (folders, files): (Vec<_>, Vec<_>) = entries(root).into_iter().partition(|path| path.is_dir());
        let is_only = folders.len() == 1;
        let is_meant = |folder: &PathBuf| {
            let name = folder.file_name().unwrap_or_default();
            is_only || Some(name) == file.file_stem() || PICTURE_FOLDERS.within(&plain(&name.to_string_lossy()))
        };
        Self::of_entries(root, files.into_iter().chain(folders.into_iter().filter(is_meant)).collect())
    }

    fn of_entries(root: &Path, entries: Vec<PathBuf>) -> Self {
        let mut contents = Self::default();
        for top in entries {
            let name = PathBuf::from(top.file_name().unwrap_or_default());
            let top = if top.is_dir() { top.canonicalize().unwrap_or(top) } else { top };
            let walk = WalkDir::new(&top).follow_root_links(false).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
            let is_ours = |folder: &Path| folder.join("catalogue.sqlite").exists();
            let wanted = walk.filter_entry(|entry| {
                let is_hidden = entry.depth() > 0 && is_clutter(&entry.file_name().to_string_lossy());
                !(is_hidden || entry.file_type().is_dir() && is_ours(entry.path()))
            });
            for entry in wanted {
                match entry {
                    Ok(entry) if entry.file_type().is_file() => contents.add(entry.path(), &name, &top),
                    // A link to a file counts only if it stays inside.
                    Ok(entry) if entry.path_is_symlink() => {
                        let target = entry.path().canonicalize();
                        if target.is_ok_and(|target| target.is_file() && target.starts_with(root)) {
                            contents.add(entry.path(), &name, &top);
                        }
                    }
                    Ok(_) => {}
                    Err(error) => contents.unreadable.push(Problem::unreadable(error.path().unwrap_or(root), &error)),
                }
            }
        }
        contents
    }

    fn add(&mut self, path: &Path, top_name: &Path, top: &Path) {
        match Kind::by_name(path) {
            Kind::Picture => {
                let steps = top_name.iter().chain(path.strip_prefix(top).unwrap_or(path));
                self.pictures
                    .push(PictureFile::new(path.to_owned(), steps.map(|step| step.to_string_lossy()).join("/")));
            }
            Kind::Unknown => {}
            kind if kind.is_archive() => self.archives.push(path.to_owned()),
            kind => self.data.push((path.to_owned(), kind)),
        }
    }
}

/// What is directly in a folder, in order.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(|entry| !is_clutter(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).sorted().collect()
}

/// A file in a folder, in whatever letter case.
pub(super) fn named(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries
        .find(|entry| entry.file_name().eq_ignore_ascii_case(name))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
}
