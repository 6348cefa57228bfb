//! Cutting a picture into the squares that the model reads.

use fast_image_resize::{FilterType, IntoImageView, IntoImageViewMut, ResizeAlg, ResizeOptions, Resizer, pixels::U8x3};
use image::{RgbImage, imageops::crop_imm};

use crate::{InferenceError, Result};

/// Along the longer side. The model was trained on no more.
const MOST_TILES: u32 = 4;

/// How closely the model looks. Each tile costs as much as the whole picture, which is always read too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tiling {
    /// No tiles: enough for questions and captions.
    Whole,
    /// As many tiles as the picture's own pixels fill, for reading text.
    Fitted,
    /// Four tiles along the longer side however small the picture is, as transformers cuts it.
    Reference,
}

pub(super) struct Tiles {
    pub rows: Vec<Vec<RgbImage>>,
    pub whole: RgbImage,
}

impl Tiles {
    pub fn of(picture: &RgbImage, tiling: Tiling, side: u32) -> Result<Self> {
        let (width, height) = picture.dimensions();
        if width == 0 || height == 0 {
            return Err(InferenceError::Compute("the picture is empty".into()));
        }
        // The detour over this size is how the model's pictures were scaled in training.
        let enlarged = || scaled(picture, with_longer_side((width, height), MOST_TILES * side));
        let (sheet, (columns, rows)) = match tiling {
            Tiling::Whole => (enlarged()?, (1, 1)),
            Tiling::Fitted => match fitted_grid((width, height), side) {
                (1, 1) => (enlarged()?, (1, 1)),
                (columns, rows) => (scaled(picture, (columns * side, rows * side))?, (columns, rows)),
            },
            Tiling::Reference => {
                let enlarged = enlarged()?;
                let (columns, rows) = (enlarged.width().div_ceil(side), enlarged.height().div_ceil(side));
                (scaled(&enlarged, (columns * side, rows * side))?, (columns, rows))
            }
        };
        let tile = |column, row| crop_imm(&sheet, column * side, row * side, side, side).to_image();
        let row = |row| (0..columns).map(|column| tile(column, row)).collect();
        let rows = if columns * rows > 1 { (0..rows).map(row).collect() } else { vec![] };
        Ok(Self { rows, whole: scaled(&sheet, (side, side))? })
    }
}

/// Columns and rows.
fn fitted_grid((width, height): (u32, u32), side: u32) -> (u32, u32) {
    let (width, height) = with_longer_side((width, height), width.max(height).min(MOST_TILES * side));
    (width.div_ceil(side), height.div_ceil(side))
}

/// The shorter side is made even, as transformers makes it.
fn with_longer_side((width, height): (u32, u32), longer: u32) -> (u32, u32) {
    let aspect = f64::from(width) / f64::from(height);
    let even = |shorter: f64| (shorter as u32).next_multiple_of(2).max(1);
    if width >= height {
        (longer, even(f64::from(longer) / aspect))
    } else {
        (even(f64::from(longer) * aspect), longer)
    }
}

/// Across and then down, as Pillow does it: the order shows at sharp edges, where the first pass is clipped.
fn scaled(picture: &RgbImage, (width, height): (u32, u32)) -> Result<RgbImage> {
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Lanczos3));
    let pass = |from: &RgbImage, width, height| {
        let mut to = RgbImage::new(width, height);
        // The pixel is named, or the code for every kind of pixel would be compiled.
        let resized = (from.image_view::<U8x3>().zip(to.image_view_mut()))
            .and_then(|(from, mut to)| Resizer::new().resize_typed(&from, &mut to, &options).ok());
        resized.ok_or_else(|| InferenceError::Compute("the picture could not be scaled".into()))?;
        Ok(to)
    };
    pass(&pass(picture, width, picture.height())?, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(width: u32, height: u32, tiling: Tiling) -> (usize, usize) {
        let tiles = Tiles::of(&RgbImage::new(width, height), tiling, 512).unwrap();
        assert!(tiles.rows.iter().flatten().chain([&tiles.whole]).all(|square| square.dimensions() == (512, 512)));
        (tiles.rows.first().map_or(0, Vec::len), tiles.rows.len())
    }

    #[test]
    fn pictures_of_every_shape_are_cut_into_a_bounded_number_of_squares() {
        assert_eq!(grid(640, 480, Tiling::Whole), (0, 0));
        assert_eq!(grid(640, 480, Tiling::Reference), (4, 3));
        assert_eq!(grid(1, 1, Tiling::Reference), (4, 4));
        assert_eq!(grid(1, 9000, Tiling::Reference), (1, 4));
        assert_eq!(grid(300, 200, Tiling::Fitted), (0, 0));
        assert_eq!(grid(1000, 1500, Tiling::Fitted), (2, 3));
        assert_eq!(grid(9000, 1, Tiling::Fitted), (4, 1));
        assert!(Tiles::of(&RgbImage::new(0, 5), Tiling::Whole, 512).is_err());
    }
}
