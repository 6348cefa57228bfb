//! Polyhedra as shared vertices and the faces that run round them, cut from half-spaces or wrapped round points.

use std::collections::BTreeSet;

use glam::{Affine3A, Vec3};

use super::place_among;

/// The boundary of the half-space `normal · point <= distance`.
#[derive(Clone, Copy)]
pub struct Plane {
    pub normal: Vec3,
    pub distance: f32,
}

impl Plane {
    pub fn height_of(&self, point: Vec3) -> f32 {
        self.normal.dot(point) - self.distance
    }

    /// The plane after a rotation, an even scaling and a shift.
    pub fn moved(&self, by: Affine3A) -> Self {
        let normal = by.transform_vector3(self.normal).normalize();
        Self { normal, distance: normal.dot(by.transform_point3(self.normal * self.distance)) }
    }

    /// The part of a convex polygon that lies inside.
    fn clip(&self, polygon: &[Vec3]) -> Vec<Vec3> {
        let mut inside = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (start, end) = (self.height_of(from), self.height_of(to));
            if start <= 0.0 {
                inside.push(from);
            }
            if (start <= 0.0) != (end <= 0.0) {
                inside.push(from.lerp(to, start / (start - end)));
            }
        }
        inside
    }
}

pub struct Face {
    /// Points outwards.
    pub normal: Vec3,
    /// Indices of vertices, in order round the face.
    pub corners: Vec<usize>,
}

pub struct Polyhedron {
    pub vertices: Vec<Vec3>,
    pub faces: Vec<Face>,
}

impl Polyhedron {
    /// The intersection of half-spaces. Each face is a large square in its plane, cut down by all the others.
    pub fn from_planes(planes: &[Plane]) -> Self {
        const LARGE: f32 = 16.0;
        let mut solid = Self { vertices: Vec::new(), faces: Vec::new() };
        for (index, plane) in planes.iter().enumerate() {
            let (u, v) = plane.normal.any_orthonormal_pair();
            let square = [u, v, -u, -v].map(|corner| plane.normal * plane.distance + corner * LARGE).to_vec();
            let others = planes[..index].iter().chain(&planes[index + 1..]);
            let polygon = others.fold(square, |polygon, other| other.clip(&polygon));
            let mut corners: Vec<_> = polygon.iter().map(|&corner| place_among(&mut solid.vertices, corner)).collect();
            corners.dedup();
            if corners.first() == corners.last() {
                corners.pop();
            }
            if corners.len() >= 3 {
                solid.faces.push(Face { normal: plane.normal, corners });
            }
        }
        solid
    }

    /// The convex hull of points round the origin, found as the dual of their dual.
    pub fn hull(points: &[Vec3]) -> Self {
        let dual = |points: &[Vec3]| {
            let polar = |point: &Vec3| Plane { normal: point.normalize(), distance: point.length_recip() };
            Self::from_planes(&points.iter().map(polar).collect::<Vec<_>>())
        };
        dual(&dual(points).vertices)
    }

    pub fn edges(&self) -> BTreeSet<(usize, usize)> {
        self.faces.iter().flat_map(Face::edges).collect()
    }

    pub fn polygon(&self, face: &Face) -> Vec<Vec3> {
        face.corners.iter().map(|&corner| self.vertices[corner]).collect()
    }

    pub fn radius(&self) -> f32 {
        self.vertices.iter().map(|vertex| vertex.length()).fold(0.0, f32::max)
    }
}

impl Face {
    /// Each edge with its lower index first, so that neighbouring faces name it alike.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(&a, &b)| (a.min(b), a.max(b)))
    }
}
