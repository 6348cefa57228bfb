//! Tells whether two pictures show the very same view, however cropped, scaled or tilted.
//!
//! An embedding cannot: two watercolours of one apple variety are as close as a photo and its original. So corners
//! are found at several scales, described by brightness comparisons around them (as in ORB, Rublee et al. 2011), and
//! matched; what counts is how many matches agree on one shift, turn and scale.

use std::{collections::HashSet, f32::consts::TAU, sync::LazyLock};

use fast_image_resize::{FilterType, pixels::U8};
use image::{GrayImage, RgbImage};

use crate::decode::resize_into;

const LARGEST_SIDE: f32 = 440.0;
const SMALLEST_SIDE: f32 = 100.0;
const SCALE_STEP: f32 = 1.26;
/// Of the patch that describes a corner, in pixels of its scale.
const RADIUS: i32 = 13;
const BITS: usize = 256;
const MAX_DIFFERING_BITS: u32 = 72;
/// Poses are tried from pairs of this many best matches.
const SEEDS: usize = 48;
/// How far a match may lie from where a pose puts it, in fractions of the longer side, and in radians.
const POSITION_TOLERANCE: f32 = 0.02;
const ANGLE_TOLERANCE: f32 = 0.5;

/// Pairs of points in the patch. Any scattered set will do, as long as it is always the same.
static COMPARISONS: LazyLock<Vec<[f32; 4]>> = LazyLock::new(|| {
    let mut bytes = [0; BITS * 4];
    blake3::Hasher::new().finalize_xof().fill(&mut bytes);
    let point = |angle: u8, distance: u8| {
        let (sin, cos) = (f32::from(angle) / 256.0 * TAU).sin_cos();
        let reach = (f32::from(distance) / 255.0).powf(0.7) * (RADIUS as f32 - 0.5);
        (cos * reach, sin * reach)
    };
    let pair = |&[a, b, c, d]: &[u8; 4]| [point(a, b).0, point(a, b).1, point(c, d).0, point(c, d).1];
    bytes.as_chunks().0.iter().map(pair).collect()
});

struct Landmark {
    /// In fractions of the picture's longer side.
    x: f32,
    y: f32,
    angle: f32,
    bits: [u64; BITS / 64],
}

pub struct Landmarks(Vec<Landmark>);

impl Landmarks {
    pub fn of(picture: &RgbImage) -> Self {
        let mut level = image::imageops::grayscale(picture);
        let longest = picture.width().max(picture.height()) as f32;
        let mut side = LARGEST_SIDE.min(longest * 1.6);
        let mut landmarks = vec![];
        while side >= SMALLEST_SIDE {
            let scaled = |length: u32| ((length as f32 * side / longest).round() as u32).max(1);
            let mut smaller = GrayImage::new(scaled(picture.width()), scaled(picture.height()));
            resize_into::<U8>(&level, &mut smaller, FilterType::Bilinear);
            level = smaller;
            landmarks.extend(Plane::from(&level).landmarks(side));
            side /= SCALE_STEP;
        }
        Self(landmarks)
    }

    /// In how many separate places the two pictures match under one pose. Unrelated pictures stay below about 8.
    pub fn agreement(&self, other: &Self) -> usize {
        let matches = self.mutual_matches(other);
        let seeds = &matches[..matches.len().min(SEEDS)];
        let pairs =
            seeds.iter().enumerate().flat_map(|(at, first)| seeds[..at].iter().map(move |second| (first, second)));
        let poses = pairs.filter_map(|(&first, &second)| Pose::through(first, second));
        let Some(best) = poses.max_by_key(|pose| matches.iter().filter(|&&pair| pose.explains(pair)).count()) else {
            return 0;
        };
        // One corner is found at several scales, and should count once.
        let place = |(own, _): &Match| ((own.x / POSITION_TOLERANCE) as u32, (own.y / POSITION_TOLERANCE) as u32);
        matches.iter().filter(|&&pair| best.explains(pair)).map(place).collect::<HashSet<_>>().len()
    }

    /// The landmarks that are each other's closest, closest first.
    fn mutual_matches<'a>(&'a self, other: &'a Self) -> Vec<Match<'a>> {
        let (mut forward, mut back) = (vec![(u32::MAX, 0); self.0.len()], vec![(u32::MAX, 0); other.0.len()]);
        for (i, own) in self.0.iter().enumerate() {
            for (j, theirs) in other.0.iter().enumerate() {
                let differing = own.bits.iter().zip(&theirs.bits).map(|(a, b)| (a ^ b).count_ones()).sum();
                forward[i] = forward[i].min((differing, j));
                back[j] = back[j].min((differing, i));
            }
        }
        let mut mutual: Vec<_> = forward.into_iter().zip(0..).collect();
        mutual.retain(|&((differing, j), i)| differing <= MAX_DIFFERING_BITS && back[j].1 == i);
        mutual.sort_unstable();
        mutual.into_iter().map(|((_, j), i)| (&self.0[i], &other.0[j])).collect()
    }
}

type Match<'a> = (&'a Landmark, &'a Landmark);

/// A turn and a scale (as a complex factor), about one matched pair.
struct Pose<'a> {
    anchor: Match<'a>,
    real: f32,
    imaginary: f32,
    turn: f32,
}

impl<'a> Pose<'a> {
    fn through(anchor: Match<'a>, second: Match) -> Option<Self> {
        let (x, y) = (second.0.x - anchor.0.x, second.0.y - anchor.0.y);
        let (to_x, to_y) = (second.1.x - anchor.1.x, second.1.y - anchor.1.y);
        let span = x * x + y * y;
        let (real, imaginary) = ((to_x * x + to_y * y) / span, (to_y * x - to_x * y) / span);
        let pose = Self { anchor, real, imaginary, turn: imaginary.atan2(real) };
        let plausible = span > 0.005 && (0.3..3.3).contains(&real.hypot(imaginary));
        (plausible && pose.explains(anchor) && pose.explains(second)).then_some(pose)
    }

    fn explains(&self, (own, theirs): Match) -> bool {
        let (x, y) = (own.x - self.anchor.0.x, own.y - self.anchor.0.y);
        let off_x = self.anchor.1.x + self.real * x - self.imaginary * y - theirs.x;
        let off_y = self.anchor.1.y + self.imaginary * x + self.real * y - theirs.y;
        off_x * off_x + off_y * off_y < POSITION_TOLERANCE * POSITION_TOLERANCE
            && (theirs.angle - own.angle - self.turn).cos() > ANGLE_TOLERANCE.cos()
    }
}

/// One number a pixel, row by row. Filters run over it as one long row, which spoils only a border that is not used.
struct Plane {
    width: usize,
    values: Vec<f32>,
}

impl From<&GrayImage> for Plane {
    fn from(picture: &GrayImage) -> Self {
        Self { width: picture.width() as usize, values: picture.iter().copied().map(f32::from).collect() }
    }
}

impl Plane {
    /// Each pixel from itself and its two neighbours `step` away.
    fn filtered(&self, step: usize, combine: impl Fn(f32, f32, f32) -> f32) -> Self {
        let mut values = vec![0.0; self.values.len()];
        let around = self.values.iter().zip(&self.values[step..]).zip(&self.values[2 * step..]);
        for (value, ((&before, &own), &after)) in values[step..].iter_mut().zip(around) {
            *value = combine(before, own, after);
        }
        Self { width: self.width, values }
    }

    fn blurred(&self, reach: usize) -> Self {
        let mean = |before, own, after| (before + 2.0 * own + after) * 0.25;
        self.filtered(reach, mean).filtered(reach * self.width, mean)
    }

    fn times(&self, other: &Self) -> Self {
        Self { width: self.width, values: self.values.iter().zip(&other.values).map(|(a, b)| a * b).collect() }
    }

    fn landmarks(&self, side: f32) -> Vec<Landmark> {
        let (width, height, border) = (self.width, self.values.len() / self.width, RADIUS as usize + 3);
        if width.min(height) <= 2 * border {
            return vec![];
        }
        let smooth = self.blurred(1);
        let [across, down] = [1, width].map(|step| smooth.filtered(step, |before, _, after| after - before));
        let [xx, xy, yy] =
            [across.times(&across), across.times(&down), down.times(&down)].map(|p| p.blurred(1).blurred(2).values);
        // The smaller eigenvalue of the gradients: large only where brightness changes in two directions.
        let cornerness =
            |((xx, xy), yy): ((&f32, &f32), &f32)| xx + yy - ((xx - yy) * (xx - yy) + 4.0 * xy * xy).sqrt();
        let strength: Vec<f32> = xx.iter().zip(&xy).zip(&yy).map(cornerness).collect();

        let neighbours = [1, width - 1, width, width + 1];
        let is_peak = |&at: &usize| {
            strength[at] > 2.0
                && neighbours.iter().all(|step| strength[at] > strength[at - step].max(strength[at + step]))
        };
        let inside = (border..height - border).flat_map(|y| y * width + border..(y + 1) * width - border);
        let mut peaks: Vec<usize> = inside.filter(is_peak).collect();
        peaks.sort_unstable_by(|&a, &b| strength[b].total_cmp(&strength[a]));
        let soft = smooth.blurred(1);
        peaks.into_iter().take((side * 0.4) as usize).map(|at| soft.landmark(at, side)).collect()
    }

    fn landmark(&self, at: usize, side: f32) -> Landmark {
        let value = |x: i32, y: i32| self.values[at.wrapping_add_signed(y as isize * self.width as isize + x as isize)];
        // The patch faces towards its brighter side.
        let (mut right, mut down) = (0.0, 0.0);
        for y in -RADIUS..=RADIUS {
            let reach = (RADIUS * RADIUS - y * y).isqrt();
            for x in -reach..=reach {
                right += x as f32 * value(x, y);
                down += y as f32 * value(x, y);
            }
        }
        let angle = f32::atan2(down, right);
        let (sin, cos) = angle.sin_cos();
        let nearest = |offset: f32| (offset + RADIUS as f32 + 0.5) as i32 - RADIUS;
        let turned = |x: f32, y: f32| value(nearest(cos * x - sin * y), nearest(sin * x + cos * y));
        let mut bits = [0; BITS / 64];
        for (bit, &[x, y, other_x, other_y]) in COMPARISONS.iter().enumerate() {
            bits[bit / 64] |= u64::from(turned(x, y) < turned(other_x, other_y)) << (bit % 64);
        }
        Landmark { x: (at % self.width) as f32 / side, y: (at / self.width) as f32 / side, angle, bits }
    }
}
