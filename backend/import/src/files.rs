//! The picture files that came with a source, and how a record's reference leads to one. None leads out of the source.

use std::{
    fs,
    path::{Component, Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use collex_pictures::EXTENSIONS;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use url::Url;

use crate::web;

pub(crate) struct PictureFile {
    pub path: PathBuf,
    /// Its path within the source, with `/`.
    pub name: String,
    used: AtomicBool,
}

impl PictureFile {
    pub fn new(path: PathBuf, name: String) -> Self {
        Self { path, name: name.nfc().collect(), used: AtomicBool::new(false) }
    }
}

#[derive(Default)]
pub(crate) struct PictureFiles {
    pub all: Vec<PictureFile>,
    /// Sorted by their names read [`backwards`], since every object's folder may have a `front.jpg`.
    by_name: Vec<(String, usize)>,
    /// Sorted by their paths.
    by_path: Vec<usize>,
}

impl PictureFiles {
    pub fn new(mut all: Vec<PictureFile>) -> Self {
        // `1.jpg` before `1_a.jpg`, and `1_2.jpg` before `1_10.jpg`.
        all.sort_by_cached_key(|file| {
            let pieces = crate::matching::pieces(without_ending(&file.name));
            (
                pieces.into_iter().map(|piece| (piece.parse::<u64>().unwrap_or(u64::MAX), piece)).collect_vec(),
                file.name.clone(),
            )
        });
        let by_name = all.iter().enumerate().map(|(at, file)| (backwards(&folded(&file.name)), at)).sorted().collect();
        let by_path = (0..all.len()).sorted_by_key(|&at| &all[at].path).collect();
        Self { all, by_name, by_path }
    }

    pub fn unused(&self) -> impl Iterator<Item = String> {
        self.all.iter().filter(|file| !file.used.load(Ordering::Relaxed)).map(|file| file.name.clone())
    }

    /// The one file that a reference can mean, whatever its letter case, and wherever the folder stood at the museum.
    fn meant_by(&self, written: &str) -> Option<&PictureFile> {
        let written = folded(written);
        if stem(&written).is_empty() {
            return None;
        }
        let key = backwards(&written);
        let ends = key.match_indices('/').map(|(at, _)| &key[..=at]).collect_vec();
        let exactly = |end: &str| self.named(end, |own| own == end);
        let ending_in = |end: &str| self.named(end, |own| own.starts_with(end));
        let (namesakes, shorter) = (ending_in(ends.first()?), &ends[..ends.len() - 1]);
        let near = || shorter.iter().flat_map(|&end| exactly(end)).chain(ending_in(&key));
        let ends_alike = |a: &str, b: &str| Path::new(a).ends_with(b) || Path::new(b).ends_with(a);
        let same_name = |name: &str| Path::new(name).file_name() == Path::new(&written).file_name();
        self.alone(exactly(&key).iter(), |name| name == written)
            .or_else(|| self.alone(near(), |name| ends_alike(name, &written)))
            // The table may name the TIFF of which only a JPEG came along.
            .or_else(|| self.alone(near(), |name| ends_alike(without_ending(name), without_ending(&written))))
            .or_else(|| is_absolute(&written).then(|| self.alone(namesakes.iter(), same_name)).flatten())
    }

    /// From this key on, for as long as the keys fit.
    fn named(&self, key: &str, fits: impl Fn(&str) -> bool) -> &[(String, usize)] {
        let rest = &self.by_name[self.by_name.partition_point(|(own, _)| own.as_str() < key)..];
        &rest[..rest.partition_point(|(own, _)| fits(own))]
    }

    fn alone<'a>(
        &self,
        among: impl Iterator<Item = &'a (String, usize)>,
        fits: impl Fn(&str) -> bool,
    ) -> Option<&PictureFile> {
        among.map(|(_, at)| &self.all[*at]).filter(|file| fits(&folded(&file.name))).exactly_one().ok()
    }
}

/// `fotos/12/front.jpg` is `front/12/fotos/`, so that names which end alike begin alike.
fn backwards(name: &str) -> String {
    without_ending(name).rsplit('/').filter(|step| !matches!(*step, "" | ".")).flat_map(|step| [step, "/"]).collect()
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Found {
    File(PathBuf),
    Address(Url),
}

#[derive(Clone, Default)]
pub(crate) struct PictureFinder {
    /// Where a relative path starts: beside the table, then at the top of the source. All are canonical.
    pub folders: Vec<PathBuf>,
    /// Of a source that was fetched.
    pub address: Option<Url>,
    pub files: Arc<PictureFiles>,
}

impl PictureFinder {
    /// `beside` is the folder of the file that holds the reference.
    pub fn find(&self, written: &str, beside: Option<&Path>) -> Result<Found, String> {
        if let Some(address) = web::address(written) {
            return Ok(Found::Address(address));
        }
        if let Some(base) = &self.address {
            let joined = base.join(written).ok().and_then(|joined| web::address(joined.as_str()));
            return joined.map(Found::Address).ok_or_else(|| "it is not a web address".into());
        }
        let written = written.replace('\\', "/");
        let decoded = percent_encoding::percent_decode_str(&written).decode_utf8_lossy();
        let spellings = [written.as_str(), &decoded].into_iter().dedup();
        let starts = beside.filter(|beside| self.folders.iter().any(|root| beside.starts_with(root)));
        let starts = starts.into_iter().chain(self.folders.iter().map(PathBuf::as_path)).dedup();
        let direct = spellings.clone().find_map(|path| starts.clone().find_map(|folder| self.within(folder, path)));
        let climbs = written.split('/').contains("..");
        let sought = || spellings.clone().filter(|_| !climbs).find_map(|path| self.files.meant_by(path));
        match direct.or_else(|| sought().map(|file| file.path.clone())) {
            Some(path) => Ok(Found::File(path)),
            None if climbs || is_absolute(&written) => Err("it is outside the source's folder".into()),
            None => Err("there is no such file".into()),
        }
    }

    /// A folder of pictures may be a link to a larger disk, but no single picture may lead elsewhere.
    fn within(&self, folder: &Path, written: &str) -> Option<PathBuf> {
        let path = folder.join(written).canonicalize().ok().filter(|path| path.is_file())?;
        let linked = match Path::new(written).components().find(|step| *step != Component::CurDir) {
            Some(Component::Normal(first)) => folder.join(first).canonicalize().ok().filter(|first| first.is_dir()),
            _ => None,
        };
        self.folders.iter().chain(&linked).any(|root| path.starts_with(root)).then_some(path)
    }

    pub fn mark_used(&self, path: &Path) {
        let PictureFiles { all, by_path, .. } = &*self.files;
        let rest = &by_path[by_path.partition_point(|&at| all[at].path.as_path() < path)..];
        let same = rest.iter().map(|&at| &all[at]).take_while(|file| file.path == path);
        same.for_each(|file| file.used.store(true, Ordering::Relaxed));
    }
}

pub(crate) fn read_picture(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("it cannot be read: {error}");
    if fs::metadata(path).map_err(unreadable)?.len() > collex_pictures::MAX_BYTES {
        return Err(collex_pictures::PictureError::TooLarge.to_string());
    }
    fs::read(path).map_err(unreadable)
}

/// The pictures in one cell. A comma or semicolon parts them only if each side is plainly a picture.
pub(crate) fn references(cell: &str) -> Vec<&str> {
    let is_address = |text: &&str| web::address(text).is_some();
    let is_file = |text: &&str| has_picture_ending(text) && !is_address(text);
    let are_pictures = |parts: &[&str]| parts.iter().all(is_address) || parts.iter().all(is_file);
    cell.split(['|', '\n']).flat_map(|piece| parted(piece, are_pictures)).collect()
}

/// Parts a list at its semicolons or else its commas, but only if the parts are then as expected.
pub(crate) fn parted(list: &str, are_expected: impl Fn(&[&str]) -> bool) -> Vec<&str> {
    let ways = [';', ','].map(|sign| list.split(sign).map(str::trim).filter(|part| !part.is_empty()).collect_vec());
    ways.into_iter().find(|parts| parts.len() > 1 && are_expected(parts)).unwrap_or_else(|| vec![list.trim()])
}

pub(crate) fn has_picture_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

pub(crate) fn without_ending(name: &str) -> &str {
    name.rsplit_once('.').filter(|_| has_picture_ending(name)).map_or(name, |(rest, _)| rest)
}

pub(crate) fn stem(name: &str) -> &str {
    without_ending(name.rsplit('/').next().unwrap_or(name))
}

fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// On any system: `/scans/a.jpg`, `C:/scans/a.jpg` or `file:///scans/a.jpg`.
fn is_absolute(written: &str) -> bool {
    written.starts_with('/') || written.contains(":/")
}
