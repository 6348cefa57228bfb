//! The studio's lamps, and the shadows that they cast.

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles};

use super::mesh::Mesh;
use super::raster::Raster;
use crate::field::Field;
use crate::noise::ramp;

/// Towards the main lamp: high, in front and to the left.
pub const KEY: Vec3 = Vec3::new(-0.48, 0.64, 0.6);
/// Towards a weaker lamp on the right.
pub const FILL: Vec3 = Vec3::new(0.856, 0.192, 0.48);
/// Towards a lamp behind the object, which shines through crystals.
const BACK: Vec3 = Vec3::new(0.36, 0.48, -0.8);

/// How bright the room is in a direction: what a polished face mirrors.
#[inline]
pub fn room(direction: Vec3) -> f32 {
    let lamp = |towards: Vec3, from: f32, to: f32| ramp(from, to, direction.dot(towards));
    let walls = 0.1 + 0.3 * ramp(-0.3, 0.9, direction.y);
    let table = 0.55 * lamp(Vec3::new(-0.48, -0.8, 0.36), 0.45, 1.0);
    walls + table + 2.0 * lamp(KEY, 0.62, 0.97) + 1.1 * lamp(FILL, 0.72, 0.96) + 1.5 * lamp(BACK, 0.7, 0.95)
}

/// A parallel view from `direction` in which the mesh spans `fill` of the unit square.
pub fn view_from(direction: Vec3, mesh: &Mesh, fill: f32) -> Affine3A {
    let right = Vec3::Y.cross(direction).normalize();
    let turn = Mat3::from_cols(right, right.cross(direction), direction).transpose();
    let seen = mesh.vertices.iter().map(|vertex| turn * vertex.position);
    let (low, high) = seen.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
    let scale = fill / (high - low).xy().max_element();
    Affine3A::from_translation(Vec3::new(0.5, 0.5, 0.0))
        * Affine3A::from_mat3(turn * scale)
        * Affine3A::from_translation(turn.transpose() * -low.midpoint(high))
}

/// The shadows that an object casts on itself.
pub struct OwnShadow {
    view: Affine3A,
    nearness: Field,
}

impl OwnShadow {
    const SIDE: usize = 320;

    pub fn new(mesh: &Mesh) -> Self {
        let view = view_from(KEY, mesh, 0.95);
        let raster = Raster::new(mesh, view, Self::SIDE);
        Self { view, nearness: Field::from_fn(Self::SIDE, |x, y| raster.nearness(x, y).unwrap_or(-0.5)) }
    }

    /// How much of the main lamp a point sees.
    pub fn lamp_seen(&self, point: Vec3, normal: Vec3) -> f32 {
        if normal.dot(KEY) <= 0.0 {
            return 0.0;
        }
        // Lifting the point keeps a surface from shadowing itself.
        let seen = self.view.transform_point3(point + normal * 0.03);
        let taps = [(1.2, 0.4), (-0.9, 0.8), (-0.3, -1.2)];
        let lit = |tap| ramp(0.05, 0.0, self.nearness.at(seen.xy() + Vec2::from(tap) / Self::SIDE as f32) - seen.z);
        ramp(0.0, 0.2, normal.dot(KEY)) * taps.into_iter().map(lit).sum::<f32>() / taps.len() as f32
    }
}

/// The light on the table and the wall behind it, as the camera sees them.
pub fn backdrop(mesh: &Mesh, camera: Affine3A) -> Field {
    const SIDE: usize = 160;
    let table = mesh.vertices.iter().map(|vertex| vertex.position.y).fold(f32::MAX, f32::min);
    // Each point slides down to the table; its shadow fades with the height that it had.
    let shadow = |slide: Vec3, reach: f32, blur: usize| {
        let flatten = Affine3A::from_mat3(Mat3::from_cols(Vec3::X, slide, Vec3::Z));
        let lower = Affine3A::from_translation(Vec3::Y * -table);
        let mut view = camera * lower.inverse() * flatten * lower;
        (view.matrix3.x_axis.z, view.matrix3.y_axis.z, view.matrix3.z_axis.z) = (0.0, -1.0, 0.0);
        view.translation.z = table;
        let raster = Raster::new(mesh, view, SIDE);
        Field::from_fn(SIDE, |x, y| raster.nearness(x, y).map_or(0.0, |depth| (depth / reach).exp())).blurred(blur)
    };
    let (contact, cast) = (shadow(Vec3::ZERO, 0.16, 2), shadow(Vec3::new(0.45, 0.0, -0.25), 1.3, 6));
    Field::from_places(SIDE, |place| {
        let glow = 1.15 - 0.55 * ramp(0.05, 0.85, place.distance(Vec2::new(0.46, 0.46)));
        (glow + 0.3 * ramp(0.6, 0.95, place.y)) * (1.0 - 0.8 * contact.at(place)) * (1.0 - 0.65 * cast.at(place))
    })
}
