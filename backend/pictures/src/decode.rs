//! Decoding by content, never by file name.

use std::io::Cursor;

use fast_image_resize::{FilterType, IntoImageViewMut, ResizeAlg, ResizeOptions, Resizer};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage, metadata::Orientation};

use crate::jpeg;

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
    #[error("the file is not a JPEG, PNG, TIFF, WebP, GIF or BMP picture")]
    NotAPicture,
    #[error("the picture file is cut short; copy or download it again")]
    CutShort,
    #[error("the picture is damaged or of an unusual kind: {0}")]
    Damaged(#[from] ImageError),
    #[error("the picture could not be read or stored: {0}")]
    Io(#[from] std::io::Error),
}

/// The picture as a person would see it: upright, with transparency on white.
pub fn decode(file: &[u8]) -> Result<RgbImage, PictureError> {
    decode_and_orient(file).map(|(picture, _)| picture)
}

/// Also says how the picture was turned.
pub(crate) fn decode_and_orient(file: &[u8]) -> Result<(RgbImage, Orientation), PictureError> {
    if file.is_empty() {
        return Err(PictureError::Empty);
    }
    if let Some(format) = unsupported_format(file) {
        return Err(PictureError::Unsupported(format));
    }
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return Err(PictureError::NotAPicture);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 8);
    reader.limits(limits);

    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooManyPixels { width, height });
    }
    if width == 0 || height == 0 {
        return Err(PictureError::Empty);
    }
    if jpeg::segments(file) == Err(jpeg::Flaw::CutShort) {
        return Err(PictureError::CutShort);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from(on_white(DynamicImage::from_decoder(decoder)?));
    picture.apply_orientation(orientation);
    Ok((picture.into_rgb8(), orientation))
}

/// Formats that people really have, so that the message can name them.
fn unsupported_format(file: &[u8]) -> Option<&'static str> {
    match file.get(4..12)? {
        b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1" => Some("HEIC"),
        b"ftypavif" | b"ftypavis" => Some("AVIF"),
        b"jP  \r\n\x87\n" => Some("JPEG 2000"),
        _ => None,
    }
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let layered = picture.into_rgba8();
    let mut flat = RgbImage::new(layered.width(), layered.height());
    for (to, from) in flat.pixels_mut().zip(layered.pixels()) {
        let [red, green, blue, alpha] = from.0.map(u32::from);
        to.0 = [red, green, blue].map(|value| ((value * alpha + 255 * (255 - alpha) + 127) / 255) as u8);
    }
    flat
}

/// Scales to exactly this size, whatever the aspect ratio.
pub fn resize(picture: &RgbImage, width: u32, height: u32, filter: FilterType) -> RgbImage {
    let mut resized = RgbImage::new(width, height);
    resize_into(picture, &mut resized, filter);
    resized
}

pub(crate) fn resize_into<P: IntoImageViewMut>(from: &P, to: &mut P, filter: FilterType) {
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter));
    Resizer::new().resize(from, to, &options).expect("both pictures have the same kind of pixel");
}
