//! Pictures on disk, named by the hash of the file they came from.
//!
//! An upright JPEG keeps its pixels as they are, and anything else is encoded afresh. Either way, nothing that is
//! served carries a camera's location or other metadata.

use std::{
    borrow::Cow,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use collex_basics::{Picture, PictureHash, Region};
use fast_image_resize::FilterType;
use image::{RgbImage, metadata::Orientation};
use jpeg_encoder::{ColorType, Encoder};

use crate::{
    PictureError,
    decode::{Decoded, upright},
    jpeg, resize,
    upkeep::{Activity, Hold, PARTIAL},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureSize {
    Thumbnail,
    Full,
}

impl PictureSize {
    pub const ALL: [Self; 2] = [Self::Thumbnail, Self::Full];

    pub(crate) fn folder(self) -> &'static str {
        match self {
            Self::Thumbnail => "thumbnail",
            Self::Full => "full",
        }
    }

    fn quality(self) -> u8 {
        match self {
            Self::Thumbnail => 82,
            Self::Full => 95,
        }
    }
}

const THUMBNAIL_SIDE: u32 = 480;
/// A picture with a longer side than this gets a reduced copy, so that embedding it need not decode it again.
const LARGE_SIDE: u32 = 2048;
/// Twice what the largest embedding model reads.
const REDUCED_SIDE: u32 = 1024;
pub(crate) const REDUCED: &str = "reduced";
const MAX_PROFILE_BYTES: usize = 64 << 10;

pub fn hash(file: &[u8]) -> PictureHash {
    let digest = blake3::hash(file);
    u128::from_be_bytes(*digest.as_bytes().first_chunk().expect("a digest has 32 bytes")).into()
}

#[derive(Debug, Clone)]
pub struct PictureStore {
    pub(crate) root: PathBuf,
    pub(crate) longest_side: u32,
    pub(crate) activity: Arc<Activity>,
    pub(crate) hold: Option<Arc<Hold>>,
}

impl PictureStore {
    /// For a catalogue: the full size is large enough to zoom into.
    pub fn for_records(root: PathBuf) -> Self {
        Self { root, longest_side: 8192, activity: Arc::default(), hold: None }
    }

    /// For visitors' photos, which are only searched with and shown small.
    pub fn for_uploads(root: PathBuf) -> Self {
        Self { longest_side: 2048, ..Self::for_records(root) }
    }

    /// Where the JPEG of this size is.
    pub fn path(&self, hash: &PictureHash, size: PictureSize) -> PathBuf {
        self.path_in(size.folder(), hash)
    }

    /// The smallest JPEG that will do for an embedding. A thumbnail will not: its cosine to the picture is only 0.95.
    pub fn path_to_embed(&self, hash: &PictureHash) -> PathBuf {
        Some(self.path_in(REDUCED, hash))
            .filter(|path| path.is_file())
            .unwrap_or_else(|| self.path(hash, PictureSize::Full))
    }

    pub(crate) fn path_in(&self, folder: &str, hash: &PictureHash) -> PathBuf {
        self.root.join(folder).join(&hash.as_str()[..2]).join(format!("{hash}.jpg"))
    }

    /// Stores a picture file, safe from a power cut. One that is already there is not decoded again.
    pub fn add(&self, file: &[u8]) -> Result<Picture, PictureError> {
        self.add_as(hash(file), file)
    }

    /// For a picture that comes back from an export, and so is no longer the file that it was named after.
    pub fn add_as(&self, hash: PictureHash, file: &[u8]) -> Result<Picture, PictureError> {
        if let Some(hold) = &self.hold {
            hold.extend_to(&hash);
        }
        let (full_path, thumbnail_path) =
            (self.path(&hash, PictureSize::Full), self.path(&hash, PictureSize::Thumbnail));
        let (width, height) = match image::image_dimensions(&full_path) {
            Ok(size) if self.has(&hash) => size,
            _ => {
                let Decoded { picture, orientation, profile } = upright(file)?;
                let encode = |picture: &RgbImage, size| encode(picture, size, profile.as_deref());
                let full = within(&picture, self.longest_side);
                let as_filed = orientation == Orientation::NoTransforms && matches!(full, Cow::Borrowed(_));
                let copy = as_filed.then(|| jpeg::without_metadata(file)).flatten();
                self.write(&full_path, &copy.map_or_else(|| encode(&full, PictureSize::Full), Ok)?)?;
                let (short, long) = (full.width().min(full.height()), full.width().max(full.height()));
                // Of a scroll, too few pixels would be left across.
                let is_large = long > LARGE_SIDE && long <= 4 * short;
                let reduced = is_large.then(|| scaled(&full, REDUCED_SIDE, FilterType::Box));
                if let Some(reduced) = &reduced {
                    self.write(&self.path_in(REDUCED, &hash), &encode(reduced, PictureSize::Full)?)?;
                }
                let thumbnail = within(reduced.as_ref().unwrap_or(&full), THUMBNAIL_SIDE);
                self.write(&thumbnail_path, &encode(&thumbnail, PictureSize::Thumbnail)?)?;
                full.dimensions()
            }
        };
        Ok(Picture::new(hash, width, height))
    }

    /// Renames into place, so that a crash never leaves half a picture under its final name.
    fn write(&self, path: &Path, jpeg: &[u8]) -> io::Result<()> {
        let _writing = self.activity.writing.read();
        let folder = path.parent().expect("store paths have a folder");
        let new_folders = folder.ancestors().take_while(|folder| !folder.is_dir()).count();
        fs::create_dir_all(folder)?;
        let mut partial = tempfile::NamedTempFile::with_prefix_in(PARTIAL, folder)?;
        partial.write_all(jpeg)?;
        partial.as_file().sync_all()?;
        partial.persist(path)?;
        // A name is safe once its folder is, where the system can open a folder at all.
        let changed = folder.ancestors().take(1 + new_folders);
        changed.filter_map(|folder| fs::File::open(folder).ok()).for_each(|folder| drop(folder.sync_all()));
        Ok(())
    }
}

/// A part of a picture file, as a JPEG of at most 2,048 pixels a side. It has at least one pixel.
pub fn crop(file: &[u8], region: Region) -> Result<Vec<u8>, PictureError> {
    to_jpeg(&cut(&crate::decode(file)?, region, 2048))
}

/// A part of a picture, scaled down to at most `side` pixels a side. It has at least one pixel.
pub fn cut(picture: &RgbImage, region: Region, side: u32) -> RgbImage {
    if region == Region::WHOLE {
        return within(picture, side).into_owned();
    }
    let span = |start: f32, length: f32, size: u32| {
        (((start * size as f32) as u32).min(size - 1), ((length * size as f32).round() as u32).max(1))
    };
    let ((x, width), (y, height)) =
        (span(region.x, region.width, picture.width()), span(region.y, region.height, picture.height()));
    within(&image::imageops::crop_imm(picture, x, y, width, height).to_image(), side).into_owned()
}

/// Pixels alone, with no metadata.
pub fn to_jpeg(picture: &RgbImage) -> Result<Vec<u8>, PictureError> {
    Ok(encode(picture, PictureSize::Full, None)?)
}

fn within(picture: &RgbImage, side: u32) -> Cow<'_, RgbImage> {
    if picture.width().max(picture.height()) <= side {
        return Cow::Borrowed(picture);
    }
    Cow::Owned(scaled(picture, side, FilterType::CatmullRom))
}

fn scaled(picture: &RgbImage, side: u32, filter: FilterType) -> RgbImage {
    let longest = picture.width().max(picture.height());
    let share = |length: u32| ((f64::from(length) * f64::from(side) / f64::from(longest)).round() as u32).max(1);
    resize(picture, share(picture.width()), share(picture.height()), filter)
}

fn encode(picture: &RgbImage, size: PictureSize, profile: Option<&[u8]>) -> io::Result<Vec<u8>> {
    let mut jpeg = vec![];
    let mut encoder = Encoder::new(&mut jpeg, size.quality());
    // Without its profile, a scan in a wide gamut looks dull. One for grey or CMYK does not fit these pixels.
    let fits = |profile: &&[u8]| profile.get(16..20) == Some(b"RGB ") && profile.len() <= MAX_PROFILE_BYTES;
    if let Some(profile) = profile.filter(fits) {
        encoder.add_icc_profile(profile).map_err(io::Error::other)?;
    }
    encoder
        .encode(picture, picture.width() as u16, picture.height() as u16, ColorType::Rgb)
        .map_err(io::Error::other)?;
    Ok(jpeg)
}
