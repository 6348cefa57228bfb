//! The edge of a leaf blade: a smooth curve through a few points, with the teeth of its margin cut into it.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use serde::Deserialize;

use crate::noise::{hash, ramp};

/// The right half of a blade about 100 long, from its base to its tip, written as `x,y` points. A `!` after a point
/// makes it a corner, and a `*` makes a main vein end there.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Outline(Vec<Landmark>);

#[derive(Clone, Copy)]
struct Landmark {
    at: Vec2,
    corner: bool,
    vein: bool,
}

impl TryFrom<String> for Outline {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let landmark = |word: &str| {
            let (x, y) = word.trim_end_matches(['!', '*']).split_once(',')?;
            let at = Vec2::new(x.parse().ok()?, y.parse().ok()?);
            Some(Landmark { at, corner: word.contains('!'), vein: word.contains('*') })
        };
        let landmarks: Option<Vec<_>> = text.split_whitespace().map(landmark).collect();
        landmarks.filter(|points| points.len() >= 3).map(Self).ok_or_else(|| format!("`{text}` is not an outline"))
    }
}

/// The number of teeth, waves or lobes on each side and, where it varies, their depth.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Margin {
    #[default]
    Entire,
    Wavy(f32, f32),
    Serrate(f32, f32),
    DoublySerrate(f32, f32),
    /// Cut nearly to the midrib.
    Lobed(f32),
}

impl Outline {
    pub fn base(&self) -> Vec2 {
        self.0[0].at
    }

    pub fn tip(&self) -> Vec2 {
        self.0[self.0.len() - 1].at
    }

    pub fn vein_ends(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().filter(|landmark| landmark.vein).map(|landmark| landmark.at)
    }

    /// Points `spacing` apart along a cardinal spline through the landmarks.
    pub fn curve(&self, spacing: f32) -> Vec<Vec2> {
        let marks = &self.0;
        let mirrored = |index: usize| marks[index].at * Vec2::new(-1.0, 1.0);
        let heading = |index: usize| {
            let before = if index == 0 { mirrored(1) } else { marks[index - 1].at };
            let after = marks.get(index + 1).map_or_else(|| mirrored(index - 1), |next| next.at);
            (!marks[index].corner).then(|| (after - before).normalize())
        };
        let mut points = vec![self.base()];
        for index in 1..marks.len() {
            let (from, to) = (marks[index - 1].at, marks[index].at);
            let (length, chord) = (from.distance(to), (to - from).normalize());
            let [leaving, arriving] = [index - 1, index].map(|end| heading(end).unwrap_or(chord) * length / 3.0);
            let steps = (length / spacing).ceil();
            points.extend((1..=steps as usize).map(|step| {
                let (t, middle) = (step as f32 / steps, [from + leaving, to - arriving]);
                bend(from, middle[0], middle[1], t).lerp(bend(middle[0], middle[1], to, t), t)
            }));
        }
        points
    }

    /// The curve with its margin. `seed` makes the teeth of one side differ a little from those of the next.
    pub fn edge(&self, margin: Margin, spacing: f32, seed: i32) -> Vec<Vec2> {
        let curve = self.curve(spacing);
        let last = curve.len() - 1;
        let cut = |(index, &point): (usize, &Vec2)| {
            let along = index as f32 / last as f32;
            let forward = (curve[(index + 1).min(last)] - curve[index.saturating_sub(1)]).normalize_or_zero();
            // Teeth lean towards the tip of their own lobe, which is the way that leads from the base.
            let leads_out = forward.dot(point - self.base()) > 0.0 || self.vein_ends().count() < 3;
            let saw = |count: f32| {
                let phase = along * count + hash(seed, 0, 0);
                let rise = if leads_out { phase.fract() } else { 1.0 - phase.fract() };
                let size = 0.8 + 0.4 * hash(seed, phase as i32, 1);
                size * (rise / 0.85).powf(1.4).min((1.0 - rise) / 0.15) - 0.4
            };
            let offset = match margin {
                Margin::Entire => 0.0,
                Margin::Wavy(count, depth) => depth * (TAU * (along * count + hash(seed, 0, 0))).sin(),
                Margin::Serrate(count, depth) => depth * saw(count),
                Margin::DoublySerrate(count, depth) => depth * (saw(count) + 0.5 * saw(3.0 * count)),
                Margin::Lobed(count) => {
                    let width = point.x * (0.22 + 0.78 * (PI * along * count).sin().abs().powf(0.4));
                    return Vec2::new(width, point.y + 0.25 * width);
                }
            };
            point - forward.perp() * offset * ramp(0.03, 0.2, along) * ramp(1.0, 0.96, along)
        };
        curve.iter().enumerate().map(cut).collect()
    }
}

/// A point of the quadratic Bézier curve that is pulled towards `via`.
pub fn bend(from: Vec2, via: Vec2, to: Vec2, part: f32) -> Vec2 {
    from.lerp(via, part).lerp(via.lerp(to, part), part)
}

/// Whether a point lies between a half outline and the midrib.
pub fn encloses(half: &[Vec2], point: Vec2) -> bool {
    let crosses = |pair: &&[Vec2]| {
        let (a, b) = (pair[0], pair[1]);
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    half.windows(2).filter(crosses).count() % 2 == 1
}
