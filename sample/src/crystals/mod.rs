//! The crystal habits: ideal crystals cut from their real faces, alone or grouped on rock.

mod diagram;
mod habit;

use glam::{Affine3A, Vec3, Vec3Swizzles};
use serde::Deserialize;

use self::habit::Habit;
use crate::SampleError;
use crate::collection::{Drawing, Record};
use crate::geometry::pose;
use crate::noise::{hash, noise};
use crate::picture::{Colour, Picture};
use crate::studio::mesh::sphere;
use crate::studio::{Finish, Gem, Mesh, Scene};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crystal {
    habit: Habit,
    look: Look,
    group: Vec<Individual>,
    /// The colour of the rock that the group grows on.
    rock: Option<Colour>,
    backdrop: Colour,
    /// Whether a line drawing follows the picture.
    #[serde(default)]
    diagram: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum Look {
    Metallic(Colour),
    Striated(Colour),
    Clear { colour: Colour, foot: Option<Colour>, refractive_index: f32, cloudiness: f32 },
}

/// One crystal of a group: its centre, its radius and its [`pose`].
#[derive(Deserialize)]
struct Individual([f32; 3], f32, [f32; 3]);

impl Drawing for Crystal {
    const FOLDER: &str = "crystal-habits";
    const DATA: &str = include_str!("../../data/crystal-habits.toml");

    fn pictures(record: &Record<Self>) -> Result<Vec<(String, Picture)>, SampleError> {
        let crystal = &record.drawing;
        let mut pictures = vec![("Shaded drawing".to_owned(), crystal.scene().photograph(crystal.backdrop.0, 18.0))];
        if crystal.diagram {
            let caption = "Line drawing with the Miller indices of its forms".to_owned();
            pictures.push((caption, diagram::draw(&record.title, &crystal.habit)?));
        }
        Ok(pictures)
    }
}

impl Crystal {
    fn scene(&self) -> Scene {
        let (planes, solid) = (self.habit.planes(), self.habit.solid());
        let mut scene = Scene::default();
        for &Individual(centre, radius, angles) in &self.group {
            let scale = radius / solid.radius();
            let placing = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), pose(angles), centre.into());
            let finish = match self.look {
                Look::Metallic(colour) => Finish::Metal(colour.0),
                Look::Striated(colour) => Finish::Striated(colour.0),
                Look::Clear { colour, foot, refractive_index, cloudiness } => Finish::Gem(Gem {
                    planes: planes.iter().map(|plane| plane.moved(placing)).collect(),
                    colours: [foot.unwrap_or(colour).0, colour.0],
                    half_length: solid.radius(),
                    thickness: 1.6 * scale * planes.iter().map(|plane| plane.distance).fold(f32::MAX, f32::min),
                    refractive_index,
                    cloudiness,
                }),
            };
            scene.add(Mesh::solid(&solid, 0.014 / scale).moved(placing), finish);
        }
        if let Some(colour) = self.rock {
            // The backdrop's colour gives each specimen a rock of its own.
            scene.add(rock(self.backdrop.0 * 90.0), Finish::Stone(colour.0));
        }
        scene
    }
}

/// A broken block of rock whose top lies at about y = -0.35.
fn rock(seed: Vec3) -> Mesh {
    let chance = |index: i32, what: i32| hash(index, what, seed.element_sum().to_bits() as i32);
    // Spread by the golden angle, so that no side is left unbroken.
    let fracture = |index: i32| {
        let normal = sphere(index as f32 * 0.382 + 0.1 * chance(index, 0), 0.14 + 0.62 * index as f32 / 26.0);
        normal / (0.8 + 0.2 * chance(index, 1))
    };
    let fractures: Vec<Vec3> = (0..26).map(fracture).collect();
    Mesh::surface(100, 56, |round, down| {
        let direction = sphere(round, 0.72 * down).xzy();
        let block = fractures.iter().map(|fracture| fracture.xzy().dot(direction)).fold(0.9, f32::max).recip();
        let crag = |size: f32| (0.4 - noise(direction * size + seed).abs()) / size;
        let point = direction * (block + 0.22 * crag(4.0) + 0.24 * crag(13.0)) * Vec3::new(0.94, 0.5, 0.72);
        point.with_y(point.y.max(-0.2) - 0.76)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::Collection;

    fn records() -> Vec<Record<Crystal>> {
        Collection::read().unwrap().records
    }

    #[test]
    fn every_crystal_is_closed_and_shows_the_forms_and_faces_that_its_record_states() {
        for record in records() {
            let (id, habit) = (&record.id, &record.drawing.habit);
            let solid = habit.solid();
            assert_eq!(solid.vertices.len() + solid.faces.len(), solid.edges().len() + 2, "Euler's formula for {id}");
            assert_eq!(solid.faces.len(), habit.planes().len(), "a face of {id} is cut away");
            assert_eq!(solid.faces.len().to_string(), record.field("faces"), "faces of {id}");
            let symbols: Vec<_> = habit.forms.iter().map(|&(indices, _)| habit.symbol(indices)).collect();
            assert_eq!(symbols.join("; "), record.field("forms"), "forms of {id}");
        }
    }

    #[test]
    fn faces_meet_at_the_angles_that_a_goniometer_measures() {
        let angles = [
            ("amethyst", [1, 0, 0], [1, 0, 1], 38.2),
            ("calcite-rhombohedron", [1, 0, 4], [-1, 1, 4], 74.9),
            ("pyrite-pyritohedron", [2, 1, 0], [2, -1, 0], 53.1),
            ("gypsum", [1, 2, 0], [1, -2, 0], 68.5),
            ("topaz", [1, 1, 0], [1, -1, 0], 55.7),
            ("zircon", [1, 0, 1], [0, 1, 1], 56.7),
        ];
        let records = records();
        for (id, one, other, degrees) in angles {
            let habit = &records.iter().find(|record| record.id == id).unwrap().drawing.habit;
            let between_normals = habit.normal(one).angle_between(habit.normal(other)).to_degrees();
            assert!((between_normals - degrees).abs() < 0.25, "{id}: {between_normals}");
        }
    }
}
