//! Solids and their symmetries, which the crystals and the mathematical models share.

mod polyhedron;
mod symmetry;

use glam::{Quat, Vec3};

pub use polyhedron::{Face, Plane, Polyhedron};
pub use symmetry::PointGroup;

/// Turns an object whose own axis is z upright, then spins it about that axis, tips it towards the viewer and leans
/// it to the right. In degrees.
pub fn pose([spin, tip, lean]: [f32; 3]) -> Quat {
    Quat::from_rotation_z(-lean.to_radians())
        * Quat::from_rotation_x((tip - 90.0).to_radians())
        * Quat::from_rotation_z(spin.to_radians())
}

pub fn centre(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

/// The position of `point` in `points`, to which it is added unless it is there already.
fn place_among(points: &mut Vec<Vec3>, point: Vec3) -> usize {
    points.iter().position(|known| known.abs_diff_eq(point, 1e-3)).unwrap_or_else(|| {
        points.push(point);
        points.len() - 1
    })
}
