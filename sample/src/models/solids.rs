//! The polyhedra of the cabinet: convex ones from their vertices, and stars with their true, crossing faces.

use glam::Vec3;
use serde::Deserialize;

use crate::geometry::{Face, PointGroup, Polyhedron};

const GOLDEN: f32 = 1.618_034;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solid {
    Tetrahedron,
    Cube,
    Octahedron,
    Dodecahedron,
    Icosahedron,
    TruncatedIcosahedron,
    Rhombicosidodecahedron,
    SmallStellatedDodecahedron,
    GreatStellatedDodecahedron,
    GreatDodecahedron,
    StellaOctangula,
}

impl Solid {
    /// The solid with its vertices on the unit sphere.
    pub fn polyhedron(self) -> Polyhedron {
        const G: f32 = GOLDEN;
        match self {
            Self::Tetrahedron => convex(PointGroup::Hextetrahedral, &[[1.0, 1.0, 1.0]]),
            Self::Cube => convex(PointGroup::Hexoctahedral, &[[1.0, 1.0, 1.0]]),
            Self::Octahedron => convex(PointGroup::Hexoctahedral, &[[1.0, 0.0, 0.0]]),
            Self::Dodecahedron => convex(PointGroup::Diploidal, &[[1.0, 1.0, 1.0], [0.0, G, 1.0 / G]]),
            Self::Icosahedron => convex(PointGroup::Diploidal, &[[0.0, 1.0, G]]),
            Self::TruncatedIcosahedron => {
                convex(PointGroup::Diploidal, &[[0.0, 1.0, 3.0 * G], [1.0, 2.0 + G, 2.0 * G], [G, 2.0, 2.0 * G + 1.0]])
            }
            Self::Rhombicosidodecahedron => {
                convex(PointGroup::Diploidal, &[[1.0, 1.0, G * G * G], [G * G, G, 2.0 * G], [2.0 + G, 0.0, G * G]])
            }
            Self::SmallStellatedDodecahedron => star(Self::Icosahedron, 1, 2),
            Self::GreatStellatedDodecahedron => star(Self::Dodecahedron, 5, 2),
            Self::GreatDodecahedron => star(Self::Icosahedron, 1, 1),
            Self::StellaOctangula => with_its_opposite(Self::Tetrahedron.polyhedron()),
        }
    }
}

fn convex(symmetry: PointGroup, seeds: &[[f32; 3]]) -> Polyhedron {
    Polyhedron::hull(&seeds.iter().flat_map(|&seed| symmetry.orbit(Vec3::from(seed).normalize())).collect::<Vec<_>>())
}

/// Twelve faces on the vertices of `frame`, one across each fivefold axis. A face takes the five vertices that come
/// after the `skip` highest, and joins them in steps of one for a pentagon or two for a pentagram.
fn star(frame: Solid, skip: usize, step: usize) -> Polyhedron {
    let vertices = frame.polyhedron().vertices;
    let face = |normal: Vec3| {
        let mut by_height: Vec<usize> = (0..vertices.len()).collect();
        by_height.sort_by(|&a, &b| vertices[b].dot(normal).total_cmp(&vertices[a].dot(normal)));
        let ring = &mut by_height[skip..skip + 5];
        let (u, v) = normal.any_orthonormal_pair();
        let bearing = |vertex: usize| vertices[vertex].dot(v).atan2(vertices[vertex].dot(u));
        ring.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
        Face { normal, corners: (0..5).map(|corner| ring[corner * step % 5]).collect() }
    };
    let faces = Solid::Icosahedron.polyhedron().vertices.into_iter().map(face).collect();
    Polyhedron { vertices, faces }
}

fn with_its_opposite(mut solid: Polyhedron) -> Polyhedron {
    let count = solid.vertices.len();
    let opposite =
        |face: &Face| Face { normal: -face.normal, corners: face.corners.iter().map(|c| c + count).collect() };
    solid.faces.extend(solid.faces.iter().map(opposite).collect::<Vec<_>>());
    solid.vertices.extend(solid.vertices.iter().map(|vertex| -*vertex).collect::<Vec<_>>());
    solid
}
