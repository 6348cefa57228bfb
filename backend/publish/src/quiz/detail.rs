//! Finding a part of a picture that shows something, and that the other pictures have nothing like.

use collex_pictures::{Filter, PictureSize, PictureStore, decode, resize};
use collex_protocol::{Picture, Region};
use itertools::{Itertools, iproduct};

/// In pixels. A part of a smaller picture would be a blur.
const SHORTEST_SIDE: u32 = 360;
/// A picture's shorter side in cells, and a detail's.
const CELLS: usize = 28;
const DETAIL: usize = 10;
/// In levels of 255. The mean step between a detail's neighbouring cells, below which it is blank.
const LEAST_TEXTURE: f32 = 5.0;
/// How far a cell must be from the backdrop's colour to be of the object, and what share of a detail must be so.
const NOT_BACKDROP: f32 = 14.0;
const LEAST_OBJECT: f32 = 0.55;
/// The mean difference to the likest part of another picture, below which the two could be confused.
const LEAST_DIFFERENCE: f32 = 15.0;
/// Among how many of the best details chance chooses.
const BEST: usize = 6;

pub fn bears_detail(picture: &Picture) -> bool {
    let (short, long) = (picture.width.min(picture.height), picture.width.max(picture.height));
    short >= SHORTEST_SIDE && long <= short * 3
}

type Colour = [f32; 3];

fn difference(one: Colour, other: Colour) -> f32 {
    ((one[0] - other[0]).abs() + (one[1] - other[1]).abs() + (one[2] - other[2]).abs()) / 3.0
}

/// A picture as a coarse grid of colours.
pub struct Mosaic {
    across: usize,
    down: usize,
    cells: Vec<Colour>,
}

/// The top left cell of a detail.
pub type Corner = (usize, usize);

impl Mosaic {
    /// `None` for a picture that is too small, or cannot be read.
    pub fn of(picture: &Picture, store: &PictureStore) -> Option<Self> {
        let path = bears_detail(picture).then(|| store.path(&picture.hash, PictureSize::Thumbnail))?;
        let thumbnail = decode(&std::fs::read(path).ok()?).ok()?;
        let short = picture.width.min(picture.height) as usize;
        let [across, down] = [picture.width, picture.height].map(|side| side as usize * CELLS / short);
        let small = resize(&thumbnail, across as u32, down as u32, Filter::Box);
        Some(Self { across, down, cells: small.pixels().map(|pixel| pixel.0.map(f32::from)).collect() })
    }

    fn corners(&self) -> impl Iterator<Item = Corner> + use<> {
        iproduct!(0..=self.across - DETAIL, 0..=self.down - DETAIL)
    }

    fn rows(&self, (x, y): Corner) -> impl Iterator<Item = &[Colour]> {
        (y..y + DETAIL).map(move |row| &self.cells[row * self.across + x..][..DETAIL])
    }

    fn part(&self, corner: Corner) -> Vec<Colour> {
        self.rows(corner).flatten().copied().collect()
    }

    /// The median colour of the edge.
    fn backdrop(&self) -> Colour {
        let rows = self.cells.chunks(self.across).enumerate();
        let edge = rows.flat_map(|(y, row)| match y == 0 || y + 1 == self.down {
            true => row.to_vec(),
            false => vec![row[0], row[self.across - 1]],
        });
        let edge = edge.sorted_by(|a, b| a.iter().sum::<f32>().total_cmp(&b.iter().sum())).collect_vec();
        edge[edge.len() / 2]
    }

    /// The details with the most to see, best first. Those near the middle count more: captions and scale bars lie
    /// at the edge.
    pub fn details(&self) -> Vec<Corner> {
        let backdrop = self.backdrop();
        let rated = self.corners().filter(|(x, y)| x % 2 == 1 && y % 2 == 1).filter_map(|corner| {
            let part = self.part(corner);
            let across = part.chunks(DETAIL).flat_map(|row| row.iter().zip(&row[1..]));
            let steps = across.chain(part.iter().zip(&part[DETAIL..])).map(|(a, b)| difference(*a, *b)).collect_vec();
            let texture = steps.iter().sum::<f32>() / steps.len() as f32;
            let object = part.iter().filter(|cell| difference(**cell, backdrop) >= NOT_BACKDROP).count() as f32;
            let off = |start: usize, length: usize| ((start + DETAIL / 2) as f32 / length as f32 - 0.5).abs();
            let centrality = 1.0 - 1.5 * off(corner.0, self.across).hypot(off(corner.1, self.down));
            let shows_something = texture >= LEAST_TEXTURE && object >= LEAST_OBJECT * part.len() as f32;
            shows_something.then_some((corner, texture * centrality))
        });
        rated.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(BEST).map(|(corner, _)| corner).collect()
    }

    /// Whether no part of the other picture looks like this detail.
    pub fn is_unlike(&self, detail: Corner, other: &Self) -> bool {
        let part = self.part(detail);
        let least = LEAST_DIFFERENCE * part.len() as f32;
        other.corners().all(|corner| {
            let mut sum = 0.0;
            other.rows(corner).flatten().zip(&part).any(|(a, b)| {
                sum += difference(*a, *b);
                sum >= least
            })
        })
    }

    pub fn region(&self, (x, y): Corner) -> Region {
        let (across, down, side) = (self.across as f32, self.down as f32, DETAIL as f32);
        Region { x: x as f32 / across, y: y as f32 / down, width: side / across, height: side / down }
    }
}
