//! Keeping a store free of leftovers, without removing a picture whose row is about to be written.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::Arc,
};

use collex_basics::PictureHash;
use parking_lot::{Mutex, RwLock};

use crate::{PictureSize, PictureStore, store::REDUCED};

/// How the name of a file begins until it is complete.
pub(crate) const PARTIAL: &str = ".tmp";

/// What all clones of a store know of each other.
#[derive(Debug, Default)]
pub(crate) struct Activity {
    /// How many holds there are on each picture.
    held: Mutex<HashMap<PictureHash, usize>>,
    /// Shared by all who are writing a partial file.
    pub writing: RwLock<()>,
}

#[derive(Debug)]
pub(crate) struct Hold {
    activity: Arc<Activity>,
    hashes: Mutex<Vec<PictureHash>>,
}

impl Hold {
    pub fn extend_to(&self, hash: &PictureHash) {
        *self.activity.held.lock().entry(hash.clone()).or_default() += 1;
        self.hashes.lock().push(hash.clone());
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut held = self.activity.held.lock();
        for hash in self.hashes.get_mut().drain(..) {
            match held.get_mut(&hash) {
                Some(holds) if *holds > 1 => *holds -= 1,
                _ => drop(held.remove(&hash)),
            }
        }
    }
}

impl PictureStore {
    /// The same store. What is added through it is not removed while it or a clone lives, so keep it until the rows
    /// that refer to those pictures are committed.
    pub fn holding(&self) -> Self {
        let hold = Hold { activity: self.activity.clone(), hashes: Mutex::default() };
        Self { hold: Some(Arc::new(hold)), ..self.clone() }
    }

    /// Leaves a picture that is held. No row may come to refer to it between the caller's look and this call.
    pub fn remove(&self, hash: &PictureHash) -> io::Result<()> {
        let held = self.activity.held.lock();
        if held.contains_key(hash) {
            return Ok(());
        }
        folders().try_for_each(|folder| remove_file(&self.path_in(folder, hash)))
    }

    /// Whether both sizes are there, and neither is cut short.
    pub fn has(&self, hash: &PictureHash) -> bool {
        let ends_well = |path: PathBuf| -> io::Result<bool> {
            let (mut file, mut end) = (File::open(path)?, [0; 2]);
            file.seek(SeekFrom::End(-2))?;
            file.read_exact(&mut end)?;
            Ok(end == [0xff, 0xd9])
        };
        PictureSize::ALL.into_iter().all(|size| ends_well(self.path(hash, size)).unwrap_or(false))
    }

    /// Removes the partial files that a crash left, and returns every picture that has a file.
    pub fn take_stock(&self) -> io::Result<HashSet<PictureHash>> {
        let mut stored = HashSet::new();
        for size in folders() {
            for folder in entries(&self.root.join(size))? {
                for file in entries(&folder)? {
                    let name = file.file_name().unwrap_or_default().to_string_lossy();
                    if name.starts_with(PARTIAL) {
                        let _none_is_writing = self.activity.writing.write();
                        remove_file(&file)?;
                    }
                    stored.extend(name.strip_suffix(".jpg").and_then(|hash| hash.parse::<PictureHash>().ok()));
                }
            }
        }
        Ok(stored)
    }
}

fn folders() -> impl Iterator<Item = &'static str> {
    PictureSize::ALL.into_iter().map(PictureSize::folder).chain([REDUCED])
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(vec![]);
    }
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
