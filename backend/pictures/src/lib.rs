//! Turns files into upright RGB pictures within stated limits, and keeps them by content hash.

mod decode;
mod format;
mod heif;
mod jpeg;
mod jpeg2000;
mod landmarks;
mod store;
mod tiff;
mod upkeep;

pub use decode::{MAX_BYTES, MAX_PIXELS, PictureError, decode, resize};
pub use fast_image_resize::FilterType as Filter;
pub use format::{EXTENSIONS, SIGNATURE_BYTES, looks_like_picture};
pub use image::RgbImage;
pub use landmarks::Landmarks;
pub use store::{PictureSize, PictureStore, crop, cut, hash, to_jpeg};
