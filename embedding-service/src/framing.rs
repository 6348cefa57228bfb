//! How a picture is laid into the model's square, and which parts of it get vectors of their own.

use collex_inference::siglip::Window;
use collex_pictures::{Filter, RgbImage, resize};
use collex_protocol::Region;

/// A longer picture is squashed to this, or too little of it would be left.
const MAX_ASPECT: f32 = 4.0;
/// How much of the square a picture on a plain ground takes, so that a cut-out does not touch the edges.
const WITH_MARGIN: f32 = 0.9;
/// How far a channel may be from the ground's and still be the ground.
const TOLERANCE: u8 = 8;
/// Grids of overlapping windows: how many lie side by side, and their side as a fraction of the picture's.
const GRIDS: [(u8, f32); 2] = [(2, 0.54), (4, 0.34)];

#[derive(Clone, Copy)]
pub(crate) enum Framing {
    /// Squashed, as in training, and without regions.
    Plain,
    /// In its own proportions, and with regions.
    Views,
}

/// The parts of a picture that have vectors, in the order of [`Views::regions`](crate::Views::regions).
///
/// Stored region vectors rely on this order.
pub fn regions() -> impl Iterator<Item = Region> {
    GRIDS.into_iter().flat_map(|(across, side)| {
        let start = move |step: u8| f32::from(step) / f32::from(across - 1) * (1.0 - side);
        (0..across * across).map(move |at| Region {
            x: start(at % across),
            y: start(at / across),
            width: side,
            height: side,
        })
    })
}

impl Framing {
    /// A square of `side` pixels, and the windows on it that want vectors.
    pub fn frame(self, picture: &RgbImage, side: u32, filter: Filter) -> (RgbImage, Vec<Window>) {
        if let Self::Plain = self {
            return (resize(picture, side, side, filter), vec![]);
        }
        let (ground, is_plain) = ground(picture);
        let room = side as f32 * if is_plain { WITH_MARGIN } else { 1.0 };
        let aspect = (picture.width() as f32 / picture.height() as f32).clamp(MAX_ASPECT.recip(), MAX_ASPECT);
        let [width, height] = [aspect, aspect.recip()].map(|share| ((room * share.min(1.0)).round() as u32).max(1));
        let (left, top) = ((side - width) / 2, (side - height) / 2);

        let mut square = RgbImage::from_pixel(side, side, ground.into());
        for (x, y, pixel) in resize(picture, width, height, filter).enumerate_pixels() {
            square.put_pixel(left + x, top + y, *pixel);
        }
        let span = |offset: u32, size: u32, start: f32, length: f32| {
            offset as f32 + start * size as f32..offset as f32 + (start + length) * size as f32
        };
        let window = |region: Region| Window {
            across: span(left, width, region.x, region.width),
            down: span(top, height, region.y, region.height),
        };
        (square, regions().map(window).collect())
    }
}

/// The median colour of a picture's edge, and whether most of the edge has it.
fn ground(picture: &RgbImage) -> ([u8; 3], bool) {
    let (width, height) = picture.dimensions();
    let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let columns = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
    let edge: Vec<[u8; 3]> = rows.chain(columns).map(|(x, y)| picture.get_pixel(x, y).0).collect();
    let colour: [u8; 3] = std::array::from_fn(|channel| {
        *edge.iter().map(|pixel| pixel[channel]).collect::<Vec<_>>().select_nth_unstable(edge.len() / 2).1
    });
    let is_ground =
        |pixel: &&[u8; 3]| pixel.iter().zip(colour).all(|(value, ground)| value.abs_diff(ground) <= TOLERANCE);
    (colour, 3 * edge.iter().filter(is_ground).count() >= 2 * edge.len())
}
