//! Triangle meshes, made from flat faces, parametric surfaces, tubes and turned profiles.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3};

use crate::geometry::{Face, Polyhedron, centre};

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Where the vertex lies in its material. It stays the same when the mesh is moved.
    pub grain: Vec3,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[usize; 3]>,
}

impl Mesh {
    /// A flat face whose rim is shaded as if rounded off, so that the edges catch the light.
    pub fn face(solid: &Polyhedron, face: &Face, rim: f32) -> Self {
        let (polygon, mut mesh) = (solid.polygon(face), Self::default());
        let middle = centre(&polygon);
        let inset = |corner: Vec3| corner.lerp(middle, (rim / corner.distance(middle)).min(0.3));
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let rounded = (face.normal + 0.7 * (from - middle).reject_from(to - from).normalize()).normalize();
            let flat = [middle, inset(from), inset(to)].map(|position| (position, face.normal));
            let corners = flat.into_iter().chain([(from, rounded), (to, rounded)]);
            mesh.add(Self {
                vertices: corners.map(|(position, normal)| Vertex { position, normal, grain: position }).collect(),
                triangles: vec![[0, 1, 2], [1, 3, 4], [1, 4, 2]],
            });
        }
        mesh
    }

    pub fn solid(solid: &Polyhedron, rim: f32) -> Self {
        solid.faces.iter().map(|face| Self::face(solid, face, rim)).collect()
    }

    /// The surface traced as both parameters go from 0 to 1. They become the grain.
    pub fn surface(columns: usize, rows: usize, point: impl Fn(f32, f32) -> Vec3) -> Self {
        const STEP: f32 = 1e-3;
        let mut mesh = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let (u, v) = (column as f32 / columns as f32, row as f32 / rows as f32);
                let (along, across) =
                    (point(u + STEP, v) - point(u - STEP, v), point(u, v + STEP) - point(u, v - STEP));
                let normal = along.cross(across).normalize_or(Vec3::Z);
                mesh.vertices.push(Vertex { position: point(u, v), normal, grain: Vec3::new(u, v, 0.0) });
                if row > 0 && column > 0 {
                    let here = mesh.vertices.len() - 1;
                    let above = here - columns - 1;
                    mesh.triangles.extend([[here, here - 1, above], [above, here - 1, above - 1]]);
                }
            }
        }
        mesh
    }

    /// A tube round a curve that never runs along z.
    pub fn tube(radius: f32, steps: usize, curve: impl Fn(f32) -> Vec3) -> Self {
        Self::surface(steps, 12, |along, round| curve(along) + radius * beside(&curve, along, round))
    }

    pub fn rod(from: Vec3, to: Vec3, radius: f32) -> Self {
        let turn = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize());
        Self::surface(12, 1, |round, along| from.lerp(to, along) + turn * circle(round) * radius)
    }

    pub fn ball(centre: Vec3, radius: f32) -> Self {
        Self::surface(16, 10, |round, down| centre + radius * sphere(round, down))
    }

    /// A profile of (radius, height) points, turned about z as on a lathe.
    pub fn turned(profile: &[(f32, f32)]) -> Self {
        let ring = |(radius, height): (f32, f32), round: f32| circle(round) * radius + Vec3::Z * height;
        let band = |ends: &[(f32, f32)]| Self::surface(64, 1, |u, v| ring(ends[0], u).lerp(ring(ends[1], u), v));
        profile.windows(2).map(band).collect()
    }

    pub fn add(&mut self, other: Self) {
        let first = self.vertices.len();
        self.vertices.extend(other.vertices);
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|corner| corner + first)));
    }

    /// The mesh after a rotation, an even scaling and a shift.
    pub fn moved(mut self, by: Affine3A) -> Self {
        for vertex in &mut self.vertices {
            vertex.position = by.transform_point3(vertex.position);
            vertex.normal = by.transform_vector3(vertex.normal).normalize();
        }
        self
    }
}

impl FromIterator<Mesh> for Mesh {
    fn from_iter<I: IntoIterator<Item = Mesh>>(meshes: I) -> Self {
        let mut whole = Self::default();
        meshes.into_iter().for_each(|mesh| whole.add(mesh));
        whole
    }
}

/// The point of the unit circle about z after so many turns.
pub fn circle(turns: f32) -> Vec3 {
    let (sin, cos) = (turns * TAU).sin_cos();
    Vec3::new(cos, sin, 0.0)
}

/// The point of the unit sphere so many turns round and so far from the top to the bottom.
pub fn sphere(round: f32, down: f32) -> Vec3 {
    circle(round) * (down * PI).sin() + Vec3::Z * (down * PI).cos()
}

/// The unit vector at right angles to a curve, so many turns round it.
pub fn beside(curve: impl Fn(f32) -> Vec3, along: f32, round: f32) -> Vec3 {
    let tangent = (curve(along + 2e-3) - curve(along - 2e-3)).normalize();
    let (side, round) = (tangent.cross(Vec3::Z).normalize(), circle(round));
    side * round.x + tangent.cross(side) * round.y
}
