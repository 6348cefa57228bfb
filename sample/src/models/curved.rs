//! The knots and surfaces of the cabinet, from their equations.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::Deserialize;

use crate::noise::ramp;
use crate::studio::Mesh;
use crate::studio::mesh::{beside, circle};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Curved {
    Trefoil,
    FigureEight,
    BorromeanRings,
    MoebiusStrip,
    KleinBottle,
    Torus,
    Hyperboloid,
    Saddle,
}

impl Curved {
    /// The pieces, in the order in which the record names their materials.
    pub fn pieces(self) -> Vec<Mesh> {
        match self {
            Self::Trefoil => vec![Mesh::tube(0.15, 220, trefoil)],
            Self::FigureEight => vec![rope(figure_eight)],
            Self::BorromeanRings => (0..3).map(|ring| Mesh::tube(0.07, 120, |t| borromean(ring, t))).collect(),
            Self::MoebiusStrip => {
                vec![Mesh::surface(160, 10, moebius), Mesh::tube(0.018, 260, |t| moebius(2.0 * t, 0.0))]
            }
            Self::KleinBottle => vec![Mesh::surface(150, 48, klein_bottle)],
            Self::Torus => vec![Mesh::surface(96, 48, |u, v| circle(u) * 0.7 + 0.3 * beside(circle, u, v))],
            Self::Hyperboloid => hyperboloid(),
            Self::Saddle => saddle(),
        }
    }
}

fn trefoil(turns: f32) -> Vec3 {
    let t = turns * TAU;
    Vec3::new(t.sin() + 2.0 * (2.0 * t).sin(), t.cos() - 2.0 * (2.0 * t).cos(), -(3.0 * t).sin()) / 3.0
}

fn figure_eight(turns: f32) -> Vec3 {
    let t = turns * TAU;
    (circle(3.0 * turns) * (2.0 + 1.1 * (2.0 * t).cos()) + Vec3::Z * 0.9 * (4.0 * t).sin()) / 3.1
}

/// Flat circles cannot form the link, so each ring rises and dips three times.
fn borromean(ring: usize, turns: f32) -> Vec3 {
    let third = ring as f32 / 3.0 + 0.25;
    circle(third) * 0.36 + circle(third + turns) * 0.62 + Vec3::Z * 0.11 * (3.0 * TAU * turns).sin()
}

/// Three strands laid round a closed curve.
fn rope(curve: fn(f32) -> Vec3) -> Mesh {
    let strand = |start: f32| {
        Mesh::surface(520, 7, move |along, round| {
            let lay = start + 26.0 * along;
            curve(along) + 0.042 * beside(curve, along, lay) + 0.046 * beside(curve, along, lay + round)
        })
    };
    [0.0, 1.0 / 3.0, 2.0 / 3.0].into_iter().map(strand).collect()
}

fn moebius(round: f32, across: f32) -> Vec3 {
    let (offset, half_turn) = (0.56 * (across - 0.5), circle(round / 2.0));
    circle(round) * (0.8 + offset * half_turn.x) + Vec3::Z * offset * half_turn.y
}

/// The bottle shape: the neck bends over, passes through the wall and widens into the base from inside.
fn klein_bottle(along: f32, round: f32) -> Vec3 {
    let (turn, round) = (circle(along), circle(round));
    let belly = 3.4 * ramp(0.42, 0.64, along) * ramp(0.8, 0.64, along);
    let radius = 3.4 - 1.3 * turn.x + belly;
    let middle = Vec3::new(6.0 * turn.x * (1.0 + turn.y), 0.0, 16.0 * turn.y);
    let outwards = if along < 0.5 { Vec3::new(turn.x, 0.0, turn.y) } else { Vec3::NEG_X };
    (middle + radius * (outwards * round.x + Vec3::Y * round.y)) / 17.0
}

/// Two rings on a spindle, and the two families of straight threads between them.
fn hyperboloid() -> Vec<Mesh> {
    const THREADS: usize = 40;
    let rim = |turns: f32, height: f32| circle(turns) * 0.72 + Vec3::Z * height;
    let threads = |twist: f32| {
        let starts = (0..THREADS).map(|thread| thread as f32 / THREADS as f32);
        starts.map(|start| Mesh::rod(rim(start, -0.9), rim(start + twist, 0.9), 0.0055)).collect()
    };
    let mut frame = Mesh::rod(Vec3::Z * -0.9, Vec3::Z * 0.9, 0.022);
    for height in [-0.9, 0.9] {
        frame.add(Mesh::tube(0.03, 80, |turns| rim(turns, height)));
        frame.add(Mesh::ball(Vec3::Z * height, 0.05));
        frame.add((0..4).map(|spoke| Mesh::rod(Vec3::Z * height, rim(spoke as f32 / 4.0, height), 0.014)).collect());
    }
    vec![frame, threads(0.35), threads(-0.35)]
}

/// A round piece of z = kxy, with its rim. Its grain follows x and y, along which the surface is straight.
fn saddle() -> Vec<Mesh> {
    let lift = |point: Vec3| point.with_z(0.85 * point.x * point.y);
    let mut surface = Mesh::surface(96, 20, |round, out| lift(circle(round) * (0.001 + out)));
    surface.vertices.iter_mut().for_each(|vertex| vertex.grain = (vertex.position + 1.0) / 2.0);
    vec![surface, Mesh::tube(0.022, 120, |round| lift(circle(round)))]
}

#[cfg(test)]
mod tests {
    use glam::Vec3Swizzles;

    use super::*;

    /// Going once along `curve` as seen from above: at each crossing with `other`, whether it passes over.
    fn crossings(curve: impl Fn(f32) -> Vec3, other: impl Fn(f32) -> Vec3) -> Vec<bool> {
        const STEPS: usize = 401;
        let at = |step: usize| (step as f32 + 0.3) / STEPS as f32;
        let mut passes = Vec::new();
        for (i, j) in (0..STEPS).flat_map(|i| (0..STEPS).map(move |j| (i, j))) {
            let [a, b, c, d] = [curve(at(i)), curve(at(i + 1)), other(at(j)), other(at(j + 1))];
            let side = |from: Vec3, to: Vec3, point: Vec3| (to - from).xy().perp_dot((point - from).xy()) > 0.0;
            if side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b) && (a.z - c.z).abs() > 0.1 {
                passes.push(a.z > c.z);
            }
        }
        passes
    }

    #[test]
    fn the_knots_alternate_through_three_and_four_crossings() {
        for (knot, count) in [(trefoil as fn(f32) -> Vec3, 3), (figure_eight, 4)] {
            let passes = crossings(knot, knot);
            assert_eq!(passes.len(), 2 * count);
            assert!(passes.windows(2).all(|pair| pair[0] != pair[1]), "{passes:?}");
        }
    }

    #[test]
    fn each_borromean_ring_lies_wholly_over_one_neighbour_and_under_the_other() {
        for ring in 0..3 {
            let passes = |other: usize| crossings(|t| borromean(ring, t), |t| borromean((ring + other) % 3, t));
            let (next, previous) = (passes(1), passes(2));
            assert_eq!((&next[..], &previous[..]), (&[next[0]; 2][..], &[!next[0]; 2][..]));
        }
    }

    #[test]
    fn the_moebius_strip_comes_back_with_its_edges_swapped() {
        assert!(moebius(1.0, 0.0).abs_diff_eq(moebius(0.0, 1.0), 1e-5));
    }
}
