//! Decoding by content, never by file name.

use std::{
    fmt,
    io::{Cursor, ErrorKind},
    panic,
};

use fast_image_resize::{FilterType, IntoImageViewMut, PixelTrait, ResizeAlg, ResizeOptions, Resizer, pixels::U8x3};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage, metadata::Orientation,
};

use crate::{
    format::{self, Format},
    heif, jpeg, jpeg2000, tiff,
};

/// Above an uncompressed 16-bit scan from a 100-megapixel camera.
pub const MAX_BYTES: u64 = 640 << 20;
/// Above the 200 megapixels of the largest phone sensors.
pub const MAX_PIXELS: u64 = 210_000_000;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture file is empty")]
    Empty,
    #[error("the picture file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the picture has {width} × {height} pixels, above the limit of {} megapixels", MAX_PIXELS / 1_000_000)]
    TooManyPixels { width: u32, height: u32 },
    #[error("{0} pictures cannot be read; save it as JPEG or PNG")]
    Unsupported(&'static str),
    #[error("the file is not a JPEG, PNG, TIFF, WebP, GIF, BMP, JPEG 2000, AVIF or HEIC picture")]
    NotAPicture,
    #[error("the {0} file is cut short; copy or download it again")]
    CutShort(&'static str),
    #[error("the {format} picture is damaged or of an unusual kind ({why}); save it again, as JPEG or PNG")]
    Damaged { format: &'static str, why: String },
    #[error("the picture could not be read or stored: {0}")]
    Io(#[from] std::io::Error),
}

/// What a decoder found wrong. It becomes a [`PictureError`] that names the format.
pub(crate) enum Fault {
    CutShort,
    TooManyPixels(u32, u32),
    Damaged(String),
}

impl Fault {
    pub(crate) fn damaged(why: impl fmt::Display) -> Self {
        Self::Damaged(why.to_string())
    }
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::CutShort,
            other => Self::damaged(other),
        }
    }
}

pub(crate) struct Decoded {
    pub picture: RgbImage,
    /// What is still to be done to `picture`, or, once [`upright`] returns it, what was.
    pub orientation: Orientation,
    /// The ICC profile that says what its colours mean.
    pub profile: Option<Vec<u8>>,
}

/// The picture as a person would see it: upright, with transparency on white. Of several pages or frames, the first.
pub fn decode(file: &[u8]) -> Result<RgbImage, PictureError> {
    upright(file).map(|decoded| decoded.picture)
}

pub(crate) fn upright(file: &[u8]) -> Result<Decoded, PictureError> {
    if file.is_empty() {
        return Err(PictureError::Empty);
    }
    let unknown = || format::unsupported(file).map_or(PictureError::NotAPicture, PictureError::Unsupported);
    let format = Format::of(file).ok_or_else(unknown)?;
    // A decoder that trips over one bad file must not take an import or the server with it.
    let outcome = panic::catch_unwind(|| as_filed(file, format));
    match outcome.unwrap_or_else(|_| Err(Fault::damaged("its decoder gave up"))) {
        Ok(decoded) => Ok(Decoded { picture: turned(decoded.picture, decoded.orientation), ..decoded }),
        Err(Fault::CutShort) => Err(PictureError::CutShort(format.name())),
        Err(Fault::TooManyPixels(width, height)) => Err(PictureError::TooManyPixels { width, height }),
        Err(Fault::Damaged(why)) => Err(PictureError::Damaged { format: format.name(), why }),
    }
}

fn as_filed(file: &[u8], format: Format) -> Result<Decoded, Fault> {
    match format {
        Format::Jpeg if jpeg::segments(file) == Err(jpeg::Flaw::CutShort) => Err(Fault::CutShort),
        Format::Jpeg => read(file, ImageFormat::Jpeg),
        Format::Png => read(file, ImageFormat::Png),
        Format::WebP => read(file, ImageFormat::WebP),
        Format::Gif => read(file, ImageFormat::Gif),
        Format::Bmp => read(file, ImageFormat::Bmp),
        Format::Tiff => tiff::decode(file),
        Format::Jpeg2000 => jpeg2000::decode(file),
        Format::Avif | Format::Heic => heif::decode(file),
    }
}

pub(crate) fn read(file: &[u8], format: ImageFormat) -> Result<Decoded, Fault> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 8);
    reader.limits(limits);
    run(reader.into_decoder()?)
}

pub(crate) fn run(mut decoder: impl ImageDecoder) -> Result<Decoded, Fault> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten();
    Ok(Decoded { picture: on_white(DynamicImage::from_decoder(decoder)?), orientation, profile })
}

/// For a size that a file declares, before anything of that size is allocated.
pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Fault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Fault::damaged("it has no pixels")),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Fault::TooManyPixels(width, height)),
    }
}

pub(crate) fn turned(picture: RgbImage, orientation: Orientation) -> RgbImage {
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    picture.into_rgb8()
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let layered = picture.into_rgba8();
    let mut flat = RgbImage::new(layered.width(), layered.height());
    for (to, from) in flat.pixels_mut().zip(layered.pixels()) {
        let [red, green, blue, alpha] = from.0;
        to.0 = [red, green, blue].map(|value| over_white(value, alpha));
    }
    flat
}

pub(crate) fn over_white(value: u8, alpha: u8) -> u8 {
    let (value, alpha) = (u32::from(value), u32::from(alpha));
    ((value * alpha + 255 * (255 - alpha) + 127) / 255) as u8
}

/// Scales to exactly this size, whatever the aspect ratio.
pub fn resize(picture: &RgbImage, width: u32, height: u32, filter: FilterType) -> RgbImage {
    let mut resized = RgbImage::new(width, height);
    resize_into::<U8x3>(picture, &mut resized, filter);
    resized
}

/// The pixel is named, or the code for every kind of pixel would be compiled, which takes a minute.
pub(crate) fn resize_into<P: PixelTrait>(
    from: &impl IntoImageViewMut,
    to: &mut impl IntoImageViewMut,
    filter: FilterType,
) {
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter));
    let (from, mut to) = from.image_view::<P>().zip(to.image_view_mut::<P>()).expect("both pictures have that pixel");
    Resizer::new().resize_typed(&from, &mut to, &options).expect("nothing is cropped");
}
