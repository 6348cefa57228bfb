//! A crystal's shape, from its unit cell, its symmetry and the Miller indices of its forms.

use glam::{Mat3, Vec3};
use serde::Deserialize;

use crate::geometry::{Plane, PointGroup, Polyhedron};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    class: PointGroup,
    /// The lengths a, b and c, in ångströms.
    cell: [f32; 3],
    /// The angles α, β and γ, in degrees.
    #[serde(default = "right_angles")]
    angles: [f32; 3],
    /// Each form's indices hkl, and how far from the centre its faces lie. The nearer they are, the larger.
    pub forms: Vec<([i8; 3], f32)>,
}

fn right_angles() -> [f32; 3] {
    [90.0; 3]
}

impl Habit {
    /// The cell's edges as columns, with c along z and a in the plane of x and z.
    fn axes(&self) -> Mat3 {
        let [a, b, c] = self.cell;
        let [alpha, beta, gamma] = self.angles.map(f32::to_radians);
        let x = (gamma.cos() - alpha.cos() * beta.cos()) / beta.sin();
        let y = (alpha.sin().powi(2) - x * x).sqrt();
        Mat3::from_cols(a * Vec3::new(beta.sin(), 0.0, beta.cos()), b * Vec3::new(x, y, alpha.cos()), c * Vec3::Z)
    }

    pub fn normal(&self, indices: [i8; 3]) -> Vec3 {
        (self.axes().inverse().transpose() * Vec3::from(indices.map(f32::from))).normalize()
    }

    pub fn planes(&self) -> Vec<Plane> {
        let faces = |&(indices, distance)| {
            self.class.orbit(self.normal(indices)).into_iter().map(move |normal| Plane { normal, distance })
        };
        self.forms.iter().flat_map(faces).collect()
    }

    pub fn solid(&self) -> Polyhedron {
        Polyhedron::from_planes(&self.planes())
    }

    /// Which of the forms a face belongs to.
    pub fn form_of(&self, normal: Vec3) -> Option<usize> {
        let holds = |indices| self.class.orbit(self.normal(indices)).iter().any(|face| face.abs_diff_eq(normal, 1e-3));
        self.forms.iter().position(|&(indices, _)| holds(indices))
    }

    /// A form as crystallographers write it, with four indices on hexagonal axes and a bar for a minus.
    pub fn symbol(&self, [h, k, l]: [i8; 3]) -> String {
        let indices = if self.angles[2] == 120.0 { vec![h, k, -h - k, l] } else { vec![h, k, l] };
        let digit = |index: &i8| format!("{}{}", index.abs(), if *index < 0 { "\u{305}" } else { "" });
        format!("{{{}}}", indices.iter().map(digit).collect::<String>())
    }
}
