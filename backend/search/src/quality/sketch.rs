//! A picture's pattern of light and dark, which saving it again or scaling it leaves alone.

use collex_pictures::{Filter, RgbImage, resize};

use crate::ranking::dot;

const SIDE: usize = 32;
/// In grey levels. Unbounded, the edge of the paper would outweigh whatever is drawn on it.
const STEEPEST: f32 = 4.0;

/// The steps in brightness between neighbouring cells, scaled to unit length.
pub struct Sketch(Vec<f32>);

impl Sketch {
    pub fn of(picture: &RgbImage) -> Self {
        let small = resize(picture, SIDE as u32, SIDE as u32, Filter::Box);
        let grey = |[red, green, blue]: [f32; 3]| 0.299 * red + 0.587 * green + 0.114 * blue;
        let cells: Vec<f32> = small.pixels().map(|pixel| grey(pixel.0.map(f32::from))).collect();
        let across = cells.chunks(SIDE).flat_map(|row| row.iter().zip(&row[1..]));
        let down = cells.iter().zip(&cells[SIDE..]);
        let steps: Vec<f32> = across.chain(down).map(|(from, to)| (to - from).clamp(-STEEPEST, STEEPEST)).collect();
        let length = dot(&steps, &steps).sqrt().max(f32::EPSILON);
        Self(steps.into_iter().map(|step| step / length).collect())
    }

    /// 1 for the same pattern, and about 0 for unrelated ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0)
    }
}
