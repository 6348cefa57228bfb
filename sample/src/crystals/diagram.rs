//! A textbook line drawing of a crystal, with hidden edges dashed and a key to its forms.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

use super::habit::Habit;
use crate::SampleError;
use crate::geometry::pose;
use crate::picture::Picture;
use crate::print::{INK, PAGE, PAPER, print, roman};
use crate::studio::{Mesh, view_from};

const TINTS: [&str; 4] = ["#d9c9a3", "#a9c0c4", "#d8a892", "#b5c29a"];

pub fn draw(title: &str, habit: &Habit) -> Result<Picture, SampleError> {
    let solid = habit.solid();
    // The customary view: the a axis points at the reader, a little to the left and down.
    let upright = Affine3A::from_quat(pose([-108.4, 9.5, 0.0]));
    let view = view_from(Vec3::Z, &Mesh::solid(&solid, 0.0).moved(upright), 0.66) * upright;
    let point = |vertex: usize| {
        let Vec2 { x, y } = view.transform_point3(solid.vertices[vertex]).xy() * PAGE;
        format!("{x},{} ", y - 10.0)
    };

    let mut svg = roman([360.0, 68.0], 28.0, title);
    let mut hidden = solid.edges();
    for face in solid.faces.iter().filter(|face| view.transform_vector3(face.normal).z > 0.0) {
        let points: String = face.corners.iter().copied().map(point).collect();
        let tint = TINTS[habit.form_of(face.normal).unwrap_or_default() % TINTS.len()];
        svg += &format!(
            r#"<polygon points="{points}" fill="{tint}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>"#
        );
        face.edges().for_each(|edge| _ = hidden.remove(&edge));
    }
    let dashes: String = hidden.into_iter().map(|(from, to)| format!("M{}L{}", point(from), point(to))).collect();
    svg += &format!(r#"<path d="{dashes}" fill="none" stroke="{INK}" stroke-opacity=".45" stroke-dasharray="5 5"/>"#);

    for (index, (&(indices, _), tint)) in habit.forms.iter().zip(TINTS.iter().cycle()).enumerate() {
        let x = 360.0 + 155.0 * (index as f32 - (habit.forms.len() - 1) as f32 / 2.0);
        svg += &format!(r#"<rect x="{}" y="622" width="44" height="18" fill="{tint}" stroke="{INK}"/>"#, x - 22.0);
        svg += &roman([x, 674.0], 22.0, &habit.symbol(indices));
    }
    print(PAPER.clone(), &svg)
}
