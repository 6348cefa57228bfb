//! The veins of half a blade, grown from the midrib or the base towards the edge.

use glam::Vec2;
use serde::Deserialize;

use super::outline::{Outline, bend, encloses};
use crate::noise::{hash, ramp};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Venation {
    /// So many pairs leave the midrib at an angle, and curl by so many degrees towards the tip.
    Pinnate { pairs: usize, angle: f32, curl: f32 },
    /// A vein runs from the midrib into each lobe.
    Lobes,
    /// The main veins all start at the base.
    Palmate,
    /// No midrib: fine veins fork again and again as they spread.
    Fan,
}

/// A line that tapers from `width` at its start.
pub struct Vein {
    pub path: Vec<Vec2>,
    pub width: f32,
}

impl Vein {
    fn bent(from: Vec2, via: Vec2, to: Vec2, width: f32) -> Self {
        Self { path: (0..=24).map(|step| bend(from, via, to, step as f32 / 24.0)).collect(), width }
    }

    fn distance(&self, point: Vec2) -> f32 {
        self.path.iter().map(|on| on.distance_squared(point)).fold(f32::MAX, f32::min).sqrt()
    }
}

impl Venation {
    pub fn grow(self, outline: &Outline, seed: i32) -> Vec<Vein> {
        let (base, tip, edge) = (outline.base(), outline.tip(), outline.curve(3.0));
        let mut main = vec![Vein::bent(base, base.midpoint(tip), base.lerp(tip, 0.985), 1.5)];
        let branches = match self {
            Self::Fan => return fan(outline, &edge),
            Self::Pinnate { pairs, angle, curl } => side_veins(&main, 0, &edge, pairs, [angle, curl], seed),
            Self::Lobes => {
                main.extend(outline.vein_ends().map(|end| {
                    let start = Vec2::new(0.0, (end.y - end.x * (0.85 + 0.2 * hash(seed, 0, 2))).max(base.y + 2.0));
                    Vein::bent(start, start.midpoint(end) + Vec2::new(-1.5, 1.0), start.lerp(end, 0.97), 0.85)
                }));
                (1..main.len()).flat_map(|vein| side_veins(&main, vein, &edge, 4, [48.0, 15.0], seed)).collect()
            }
            Self::Palmate => {
                let ray = |end: Vec2| Vein::bent(base, base.midpoint(end) - Vec2::Y * 1.5, base.lerp(end, 0.97), 1.2);
                main.extend(outline.vein_ends().map(ray));
                (0..main.len()).flat_map(|vein| side_veins(&main, vein, &edge, 6, [44.0, 14.0], seed)).collect()
            }
        };
        main.extend(branches);
        main
    }
}

/// Branches of one main vein. Each stops at the edge, or where another main vein is nearer.
fn side_veins(
    main: &[Vein],
    parent: usize,
    edge: &[Vec2],
    pairs: usize,
    [angle, curl]: [f32; 2],
    seed: i32,
) -> Vec<Vein> {
    const STEP: f32 = 1.2;
    let stem = &main[parent];
    let (from, to) = (stem.path[0], stem.path[stem.path.len() - 1]);
    let sides: &[f32] = if parent == 0 { &[-1.0] } else { &[-1.0, 1.0] };
    let mut veins = Vec::new();
    for (pair, &side) in (0..pairs).flat_map(|pair| sides.iter().map(move |side| (pair, side))) {
        let along = (pair as f32 + 0.25 + 0.4 * hash(seed, side as i32, parent as i32)) / (pairs as f32 + 0.5);
        let mut point = bend(from, 2.0 * stem.path[12] - from.midpoint(to), to, along);
        let mut heading = (to - from).to_angle() + side * (angle * (1.12 - 0.35 * along)).to_radians();
        let mut path = vec![point];
        for _ in 0..60 {
            point += Vec2::from_angle(heading) * STEP;
            heading -= side * curl.to_radians() * STEP / 30.0;
            let rivals = main.iter().enumerate().filter(|(index, _)| *index != parent);
            if !encloses(edge, point)
                || rivals.into_iter().any(|(_, rival)| rival.distance(point) < 0.9 * stem.distance(point))
            {
                break;
            }
            path.push(point);
        }
        veins.push(Vein { path, width: stem.width * (0.5 - 0.2 * along) });
    }
    veins
}

fn fan(outline: &Outline, edge: &[Vec2]) -> Vec<Vein> {
    const VEINS: usize = 40;
    // The veins end on the rim, which runs from the outer corner to the notch.
    let corner = outline.vein_ends().next().unwrap_or(outline.tip());
    let rim: Vec<Vec2> = edge.iter().copied().skip_while(|point| point.distance(corner) > 0.1).collect();
    let course = |vein: usize, part: f32| {
        let at = (vein as f32 + 0.3) / VEINS as f32 * 0.86 * (rim.len() - 1) as f32;
        let end = rim[at as usize].lerp(rim[at as usize + 1], at.fract());
        bend(outline.base(), Vec2::new(0.0, 27.0), end, part)
    };
    let grow = |vein: usize| {
        // Odd veins fork last from their neighbours, every fourth one earlier, and so on.
        let rank = vein.trailing_zeros().min(3);
        let parent = if rank == 3 { vein } else { vein - (1 << rank) };
        let fork = [0.62, 0.38, 0.2, 0.0][rank as usize] * (0.85 + 0.3 * hash(vein as i32, 0, 3));
        let parts = (0..=24).map(|step| fork + (1.0 - fork) * step as f32 / 24.0);
        let path = parts.map(|part| course(parent, part).lerp(course(vein, part), ramp(fork, fork + 0.2, part)));
        Vein { path: path.collect(), width: 0.36 }
    };
    (0..VEINS).map(grow).collect()
}
