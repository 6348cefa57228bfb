//! The mathematical models: polyhedra, knots and surfaces, drawn as if made for a teaching cabinet.

mod curved;
mod solids;

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles};
use serde::Deserialize;

use self::curved::Curved;
use self::solids::Solid;
use crate::SampleError;
use crate::collection::{Drawing, Record};
use crate::geometry::{Polyhedron, pose};
use crate::picture::{Colour, Picture, rgb};
use crate::studio::{BRASS, Finish, Mesh, Scene};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    shape: Shape,
    /// Given to the shape's pieces in turn.
    materials: Vec<Material>,
    pose: [f32; 3],
    /// A caption and a pose for each further picture.
    #[serde(default)]
    views: Vec<(String, [f32; 3])>,
    /// Whether it is held up on a stand or rests on the table.
    #[serde(default)]
    stand: bool,
    backdrop: Colour,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Shape {
    /// Each face is a piece.
    Faces(Solid),
    /// Faces with the same number of sides form a piece, the fewest sides first.
    FaceKinds(Solid),
    /// Each face forms a piece with the one opposite.
    FacePairs(Solid),
    /// The rods along the edges are one piece and the balls at the vertices another.
    Frame(Solid),
    Curved(Curved),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Material {
    Plaster,
    Brass,
    Ruled([f32; 2]),
    Paint(Colour),
    Wood(Colour),
    Metal(Colour),
    Hemp(Colour),
}

impl Drawing for Model {
    const FOLDER: &str = "mathematical-models";
    const DATA: &str = include_str!("../../data/mathematical-models.toml");

    fn pictures(record: &Record<Self>) -> Result<Vec<(String, Picture)>, SampleError> {
        let model = &record.drawing;
        let views = [("General view".to_owned(), model.pose)].into_iter().chain(model.views.clone());
        Ok(views.map(|(caption, angles)| (caption, model.scene(angles).photograph(model.backdrop.0, 16.0))).collect())
    }
}

impl Model {
    fn scene(&self, angles: [f32; 3]) -> Scene {
        let mut scene = Scene::default();
        // Before it is posed, a solid stands on a vertex if it is held up, and otherwise on a face.
        let bottom = self.shape.solid().map(Solid::polyhedron).map_or(Vec3::NEG_Z, |solid| {
            if self.stand { solid.vertices[0].normalize() } else { solid.faces[0].normal }
        });
        let placing = Affine3A::from_quat(pose(angles) * Quat::from_rotation_arc(bottom, Vec3::NEG_Z));
        for (piece, material) in self.shape.pieces().into_iter().zip(self.materials.iter().cycle()) {
            scene.add(piece.moved(placing), material.finish());
        }
        if self.stand {
            add_stand(&mut scene);
        }
        scene
    }
}

impl Shape {
    fn solid(self) -> Option<Solid> {
        match self {
            Self::Faces(solid) | Self::FaceKinds(solid) | Self::FacePairs(solid) | Self::Frame(solid) => Some(solid),
            Self::Curved(_) => None,
        }
    }

    fn pieces(self) -> Vec<Mesh> {
        match self {
            Self::Faces(solid) => faces_grouped_by(&solid.polyhedron(), |_, face| face),
            Self::FaceKinds(solid) => {
                faces_grouped_by(&solid.polyhedron(), |solid, face| solid.faces[face].corners.len())
            }
            Self::FacePairs(solid) => faces_grouped_by(&solid.polyhedron(), |solid, face| {
                let parallel = |other: &usize| solid.faces[*other].normal.dot(solid.faces[face].normal) < -0.999;
                (0..face).find(parallel).unwrap_or(face)
            }),
            Self::Frame(solid) => {
                let solid = solid.polyhedron();
                let rod = |(from, to): (usize, usize)| Mesh::rod(solid.vertices[from], solid.vertices[to], 0.03);
                let balls = solid.vertices.iter().map(|&vertex| Mesh::ball(vertex, 0.075));
                vec![solid.edges().into_iter().map(rod).collect(), balls.collect()]
            }
            Self::Curved(curved) => curved.pieces(),
        }
    }
}

fn faces_grouped_by(solid: &Polyhedron, group_of: impl Fn(&Polyhedron, usize) -> usize) -> Vec<Mesh> {
    let mut groups = std::collections::BTreeMap::<usize, Mesh>::new();
    for (index, face) in solid.faces.iter().enumerate() {
        groups.entry(group_of(solid, index)).or_default().add(Mesh::face(solid, face, 0.02));
    }
    groups.into_values().collect()
}

impl Material {
    fn finish(self) -> Finish {
        match self {
            Self::Plaster => Finish::Plaster,
            Self::Brass => BRASS,
            Self::Ruled(lines) => Finish::RuledPlaster(lines),
            Self::Paint(colour) => Finish::Paint(colour.0),
            Self::Wood(colour) => Finish::Wood(colour.0),
            Self::Metal(colour) => Finish::Metal(colour.0),
            Self::Hemp(colour) => Finish::Stone(colour.0),
        }
    }
}

/// A turned foot, and a brass stem that rises to the lowest point near the model's axis.
fn add_stand(scene: &mut Scene) {
    let table = scene.points().map(|point| point.y).fold(0.0, f32::min) - 0.34;
    let awkwardness = |point: &Vec3| point.y + 3.0 * point.x.abs() + 0.5 * point.z.abs();
    let top = scene.points().min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).unwrap_or_default();
    let [x, z] = top.xz().to_array();
    let upright = Affine3A::from_rotation_translation(pose([0.0; 3]), Vec3::new(x, table, z));
    let foot = [(0.44, 0.0), (0.45, 0.02), (0.45, 0.05), (0.43, 0.07), (0.38, 0.075), (0.36, 0.11), (0.01, 0.115)];
    let stem = [(0.1, 0.11), (0.09, 0.135), (0.045, 0.15), (0.024, 0.2), (0.022, top.y - table + 0.008)];
    scene.add(Mesh::turned(&foot).moved(upright), Finish::Wood(rgb(0x5c3622)));
    scene.add(Mesh::turned(&stem).moved(upright), BRASS);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::Collection;

    #[test]
    fn every_polyhedron_has_equal_edges_flat_faces_and_the_numbers_that_its_record_states() {
        let mut checked = 0;
        for record in Collection::<Model>::read().unwrap().records {
            let Some(solid) = record.drawing.shape.solid() else { continue };
            let (id, solid) = (&record.id, solid.polyhedron());
            let [vertices, edges, faces] =
                [solid.vertices.len(), solid.edges().len(), solid.faces.len()].map(|n| n as i32);
            let stated = ["vertices", "edges", "faces", "euler_characteristic"].map(|name| record.field(name));
            assert_eq!([vertices, edges, faces, vertices - edges + faces].map(|n| n.to_string()), stated, "{id}");

            let lengths: Vec<_> =
                solid.edges().iter().map(|&(a, b)| solid.vertices[a].distance(solid.vertices[b])).collect();
            assert!(lengths.iter().all(|length| (length - lengths[0]).abs() < 1e-3), "edges of {id}");
            for face in &solid.faces {
                let heights: Vec<_> = solid.polygon(face).iter().map(|corner| corner.dot(face.normal)).collect();
                assert!(heights.iter().all(|height| (height - heights[0]).abs() < 1e-3), "a face of {id}");
            }
            checked += 1;
        }
        assert_eq!(checked, 12);
    }
}
