//! A whole leaf as flat shapes: its blades, veins and stalk, arranged and then fitted to the sheet.

use glam::{Affine2, Vec2};
use serde::Deserialize;

use super::Leaf;
use crate::noise::{hash, noise, ramp};

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    #[default]
    Simple,
    /// Leaflets from one point: an upright one, then a pair for each angle and relative size.
    Palmate(Vec<[f32; 2]>),
    /// Pairs of leaflets along a stalk, `gap` apart, and one at its end. `taper` shrinks them towards that end.
    Pinnate { pairs: usize, gap: f32, angle: f32, taper: f32 },
}

pub type Polygon = Vec<Vec2>;

#[derive(Default)]
pub struct Figure {
    pub blades: Vec<Polygon>,
    pub veins: Vec<Polygon>,
    /// Pale markings on the blades.
    pub bands: Vec<Polygon>,
    pub stalk: Polygon,
}

impl Arrangement {
    /// Where each blade goes, and how far the stalk runs on among them.
    fn placings(&self) -> (Vec<Affine2>, f32) {
        let placing = |size: f32, angle: f32, height: f32| {
            Affine2::from_scale_angle_translation(Vec2::splat(size), angle.to_radians(), Vec2::Y * height)
        };
        match *self {
            Self::Simple => (vec![Affine2::IDENTITY], 0.0),
            Self::Palmate(ref pairs) => {
                let sides =
                    pairs.iter().flat_map(|&[angle, size]| [angle, -angle].map(|turn| placing(size, turn, 0.0)));
                (sides.chain([Affine2::IDENTITY]).collect(), 0.0)
            }
            Self::Pinnate { pairs, gap, angle, taper } => {
                let (mut placings, mut height, mut size) = (Vec::new(), 0.0, 1.0);
                for pair in 0..pairs {
                    let along = pair as f32 / pairs as f32;
                    size = (0.72 + 0.28 * ramp(0.0, 0.3, along)) * (1.0 - taper * ramp(0.25, 1.2, along) / 0.9);
                    for side in [1, -1] {
                        let turn = angle * (1.12 - 0.36 * along) + 5.0 * (hash(pair as i32, side, 4) - 0.5);
                        placings.push(placing(size, side as f32 * turn, height));
                    }
                    height += gap * (0.3 + 0.7 * size);
                }
                height -= 0.3 * gap;
                placings.push(placing(size, 0.0, height));
                (placings, height)
            }
        }
    }
}

impl Figure {
    /// The leaf as large as fits between the corners `low` and `high`.
    pub fn new(leaf: &Leaf, low: Vec2, high: Vec2) -> Self {
        let (placings, reach) = leaf.arrangement.placings();
        // The leaflets of a compound leaf are drawn smaller: they need fewer points and bolder veins.
        let coarseness = (placings.len() as f32).powf(0.3);
        let mut figure = Self::default();
        for (seed, placing) in (0..).step_by(2).zip(placings) {
            let mut blade = Vec::new();
            for (seed, side) in [(seed, 1.0), (seed + 1, -1.0)] {
                let place = |points: Polygon| {
                    points.into_iter().map(move |p| placing.transform_point2(p * Vec2::new(side, 1.0)))
                };
                blade.reverse();
                blade.extend(place(leaf.outline.edge(leaf.margin, 0.25 * coarseness, seed)));
                let veins = leaf.venation.grow(&leaf.outline, seed).into_iter().filter(|vein| vein.path.len() > 2);
                figure
                    .veins
                    .extend(veins.map(|vein| place(ribbon(&vein.path, vein.width * coarseness, 0.22)).collect()));
                figure.bands.extend(leaf.band.iter().map(|band| place(band.curve(2.0)).collect()));
            }
            figure.blades.push(blade);
        }
        let end = leaf.outline.base().y + reach + 1.0;
        let path: Vec<_> =
            (0..=60).map(|step| Vec2::Y * (-leaf.stalk + (end + leaf.stalk) * step as f32 / 60.0)).collect();
        figure.stalk = ribbon(&path, 2.3 * coarseness, if reach > 0.0 { 0.3 } else { 0.68 });
        figure.relax(leaf, end + leaf.stalk + 100.0);
        figure.fit(low, high);
        figure
    }

    fn points(&mut self) -> impl Iterator<Item = &mut Vec2> {
        self.blades.iter_mut().chain(&mut self.veins).chain(&mut self.bands).chain([&mut self.stalk]).flatten()
    }

    /// No real leaf is straight, or the same on both sides.
    fn relax(&mut self, leaf: &Leaf, length: f32) {
        let lean = Vec2::from_angle(-leaf.lean.to_radians());
        for point in self.points() {
            let drift = |layer: f32| noise((*point / 34.0).extend(layer + leaf.lean));
            let sweep = leaf.lean.signum() * 0.2 * (point.y - 0.15 * length).powi(2) / length;
            *point =
                lean.rotate(*point + 1.7 * Vec2::new(drift(0.0), drift(7.0)) + Vec2::X * sweep) * Vec2::new(1.0, -1.0);
        }
    }

    fn fit(&mut self, low: Vec2, high: Vec2) {
        let (least, most) =
            self.points().fold((Vec2::MAX, Vec2::MIN), |(least, most), p| (least.min(*p), most.max(*p)));
        let scale = ((high - low) / (most - least)).min_element();
        self.points().for_each(|point| *point = (*point - least.midpoint(most)) * scale + low.midpoint(high));
    }
}

/// The outline of a line that narrows from `width` to the share `taper` of it.
fn ribbon(path: &[Vec2], width: f32, taper: f32) -> Polygon {
    let last = path.len() - 1;
    let side = |index: usize, sign: f32| {
        let forward = (path[(index + 1).min(last)] - path[index.saturating_sub(1)]).normalize_or_zero();
        path[index] + forward.perp() * sign * width / 2.0 * (1.0 - (1.0 - taper) * index as f32 / last as f32)
    };
    (0..=last).map(|index| side(index, 1.0)).chain((0..=last).rev().map(|index| side(index, -1.0))).collect()
}
