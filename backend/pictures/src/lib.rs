//! Turns files into upright RGB pictures within stated limits, and keeps them by content hash.

mod decode;
mod jpeg;
mod landmarks;
mod store;

pub use decode::{MAX_BYTES, MAX_PIXELS, PictureError, decode, resize};
pub use fast_image_resize::FilterType as Filter;
pub use image::RgbImage;
pub use landmarks::Landmarks;
pub use store::{PictureSize, PictureStore, crop, cut, hash, to_jpeg};
