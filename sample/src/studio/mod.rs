//! A small photographic studio in software, for the crystals and the models.
//!
//! SVG cannot hide one face behind part of another or bend light, so these are drawn pixel by pixel. In a scene y is
//! up, z is towards the viewer, and the object is about two units across.

mod finish;
mod gem;
mod light;
pub mod mesh;
mod raster;

use glam::{Affine3A, Vec3};

use self::finish::Spot;
pub use self::finish::{BRASS, Finish};
pub use self::gem::Gem;
use self::light::OwnShadow;
pub use self::light::view_from;
pub use self::mesh::Mesh;
use self::raster::Raster;
use crate::field::Field;
use crate::noise::ramp;
use crate::picture::{Picture, SIDE, pixel, place};

#[derive(Default)]
pub struct Scene {
    mesh: Mesh,
    finishes: Vec<Finish>,
    /// For each triangle, an index into `finishes`.
    finish_of: Vec<usize>,
}

impl Scene {
    pub fn add(&mut self, mesh: Mesh, finish: Finish) {
        self.mesh.add(mesh);
        self.finish_of.resize(self.mesh.triangles.len(), self.finishes.len());
        self.finishes.push(finish);
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.mesh.vertices.iter().map(|vertex| vertex.position)
    }

    /// The scene standing on a table of the given colour, seen from `elevation` degrees above it.
    pub fn photograph(&self, backdrop: Vec3, elevation: f32) -> Picture {
        let exposure = Exposure::new(self, backdrop, elevation);
        let draft = Picture::from_fn(|x, y| pixel(exposure.sample(2 * x, 2 * y)));
        // Only pixels that differ from a neighbour are worth all four of their samples.
        Picture::from_fn(|x, y| {
            let own = draft.at(x, y);
            let differs = |x: usize, y: usize| {
                let other = draft.at(x.min(SIDE - 1), y.min(SIDE - 1));
                (0..3).any(|channel| own[channel].abs_diff(other[channel]) > 14)
            };
            if !(differs(x + 1, y) || differs(x, y + 1) || differs(x + 1, y + 1)) {
                return own;
            }
            let samples = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| exposure.sample(2 * x + i, 2 * y + j));
            pixel(samples.iter().sum::<Vec3>() / 4.0)
        })
    }
}

/// A scene with its camera and shadows worked out, at two samples to a pixel each way.
struct Exposure<'a> {
    scene: &'a Scene,
    camera: Affine3A,
    /// The view is parallel, but reflections are reckoned from here so that they vary across a flat face.
    eye: Vec3,
    raster: Raster,
    shadow: OwnShadow,
    /// How near things are round about each place; a spot well behind that lies in a hollow.
    surroundings: Field,
    backdrop: Vec3,
    backdrop_light: Field,
}

impl<'a> Exposure<'a> {
    fn new(scene: &'a Scene, backdrop: Vec3, elevation: f32) -> Self {
        const COARSE: usize = 8;
        let direction = Vec3::new(0.0, elevation.to_radians().sin(), elevation.to_radians().cos());
        let camera = view_from(direction, &scene.mesh, 0.8);
        let raster = Raster::new(&scene.mesh, camera, 2 * SIDE);
        let nearness = |x, y| raster.nearness(x * COARSE, y * COARSE).unwrap_or(-0.25);
        Self {
            scene,
            camera,
            eye: direction * 4.5,
            surroundings: Field::from_fn(2 * SIDE / COARSE, nearness).blurred(5),
            raster,
            shadow: OwnShadow::new(&scene.mesh),
            backdrop,
            backdrop_light: light::backdrop(&scene.mesh, camera),
        }
    }

    fn sample(&self, x: usize, y: usize) -> Vec3 {
        let place = place(x, y) / 2.0;
        let Some(triangle) = self.raster.triangle(x, y) else { return self.backdrop * self.backdrop_light.at(place) };
        let corners = self.scene.mesh.triangles[triangle];
        let weights = self.raster.weights(corners, x, y);
        let [a, b, c] = corners.map(|corner| &self.scene.mesh.vertices[corner]);
        let blend = |a: Vec3, b: Vec3, c: Vec3| a * weights.x + b * weights.y + c * weights.z;

        let position = blend(a.position, b.position, c.position);
        let mut normal = blend(a.normal, b.normal, c.normal).normalize_or(Vec3::Z);
        if (a.normal + b.normal + c.normal).dot(self.eye) < 0.0 {
            normal = -normal;
        }
        let hollow = self.surroundings.at(place) - self.camera.transform_point3(position).z;
        let spot = Spot {
            position,
            normal,
            grain: blend(a.grain, b.grain, c.grain),
            sight: (position - self.eye).normalize(),
            lamp: self.shadow.lamp_seen(position, normal),
            openness: 1.0 - 0.5 * ramp(-0.01, 0.12, hollow),
        };
        soften_highlights(self.scene.finishes[self.scene.finish_of[triangle]].shade(&spot))
    }
}

/// Rolls bright light off towards white, as film does, instead of clipping it.
fn soften_highlights(light: Vec3) -> Vec3 {
    const KNEE: f32 = 0.7;
    let excess = (light - KNEE).max(Vec3::ZERO);
    light.min(Vec3::splat(KNEE)) + excess / (1.0 + excess / (1.0 - KNEE))
}
