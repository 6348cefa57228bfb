//! Materials: how a spot of plaster, paint, wood, metal, stone or crystal answers the light.

use glam::Vec3;

use super::gem::Gem;
use super::light::{FILL, KEY, room};
use crate::noise::{noise, ramp};
use crate::picture::rgb;

/// A visible point of a surface.
pub struct Spot {
    pub position: Vec3,
    /// On the side of the viewer.
    pub normal: Vec3,
    pub grain: Vec3,
    /// From the eye to the spot.
    pub sight: Vec3,
    /// How much of the main lamp reaches it, from 0 to 1.
    pub lamp: f32,
    /// 1 in the open, less in a hollow.
    pub openness: f32,
}

#[derive(Clone)]
pub enum Finish {
    Plaster,
    /// Plaster scored with so many lines of each parameter.
    RuledPlaster([f32; 2]),
    Paint(Vec3),
    Wood(Vec3),
    Metal(Vec3),
    /// Metal with the growth lines of a pyrite cube, at right angles on neighbouring faces.
    Striated(Vec3),
    Stone(Vec3),
    Gem(Gem),
}

pub const BRASS: Finish = Finish::Metal(rgb(0xe2b960));
const PLASTER: Vec3 = rgb(0xf1eadb);

impl Finish {
    pub fn shade(&self, spot: &Spot) -> Vec3 {
        match self {
            Self::Plaster => matt(spot, PLASTER * (1.0 + 0.025 * noise(spot.position * 30.0)), 0.02),
            Self::RuledPlaster([columns, rows]) => {
                let line = |at: f32| ramp(0.44, 0.48, (at.fract() - 0.5).abs());
                let ink = line(spot.grain.x * columns).max(line(spot.grain.y * rows));
                matt(spot, PLASTER.lerp(rgb(0x6b5040), 0.75 * ink), 0.02)
            }
            Self::Paint(colour) => matt(spot, *colour * (1.0 + 0.04 * noise(spot.position * 9.0)), 0.06),
            Self::Wood(colour) => matt(spot, wood(*colour, spot.position), 0.025),
            Self::Metal(colour) => metal(spot, *colour, 0.0),
            Self::Striated(colour) => {
                let size = spot.grain.abs();
                let across = spot.grain[(size.max_position() + 1) % 3];
                metal(spot, *colour, noise(Vec3::new(across * 24.0, 0.0, 0.0)))
            }
            Self::Stone(colour) => {
                let speckle = 0.16 * noise(spot.position * 11.0) + 0.2 * noise(spot.position * 55.0);
                matt(spot, *colour * (1.0 + speckle), 0.0)
            }
            Self::Gem(gem) => gem.shade(spot),
        }
    }
}

fn matt(spot: &Spot, colour: Vec3, gloss: f32) -> Vec3 {
    let key = Vec3::new(0.86, 0.82, 0.75) * spot.normal.dot(KEY).max(0.0) * spot.lamp;
    let fill = Vec3::new(0.13, 0.15, 0.18) * spot.normal.dot(FILL).max(0.0);
    let ambient = 0.22 + 0.07 * spot.normal.y;
    // A lamp is never evenly bright across a flat face.
    let falloff = 1.0 + 0.12 * spot.position.dot(KEY);
    let sheen = gloss * room(spot.sight.reflect(spot.normal)) * (0.3 + 0.7 * spot.lamp);
    colour * (key + (fill + ambient) * spot.openness) * falloff + sheen
}

fn metal(spot: &Spot, colour: Vec3, groove: f32) -> Vec3 {
    // Broad streaks stand in for the things in the room that a flat face would mirror.
    let streak = noise(spot.position * Vec3::new(2.2, 1.0, 2.2) + spot.position.y + 1.5 * spot.normal);
    let tarnish = 0.6 * streak + 0.4 * noise(spot.position * 23.0);
    let mirrored = room((spot.sight.reflect(spot.normal) + 0.035 * tarnish + 0.06 * groove).normalize());
    let diffuse = 0.1 + 0.42 * spot.normal.dot(KEY).max(0.0) * spot.lamp;
    let light = (0.62 * mirrored * (0.55 + 0.45 * spot.lamp) + diffuse) * (1.0 + 0.55 * streak) * spot.openness;
    // Dim reflections have bounced twice and are deeper in colour; bright ones wash out.
    let tint = (colour * colour / colour.max_element()).lerp(colour, ramp(-0.3, 0.7, light));
    tint * light * (1.0 + 0.07 * tarnish + 0.12 * groove) + 0.2 * ramp(0.9, 1.8, light)
}

fn wood(colour: Vec3, point: Vec3) -> Vec3 {
    let trunk = Vec3::new(point.x + 0.35 * point.y + 0.9, point.y - 0.35 * point.x, point.z + 0.2 * point.y + 0.5);
    let radius = trunk.with_y(0.0).length() + 0.07 * noise(trunk * Vec3::new(3.0, 0.9, 3.0));
    let ring = (radius.abs() * 17.0).fract();
    let late_wood = ramp(0.2, 0.85, ring) * ramp(1.0, 0.85, ring);
    let pores = noise(trunk * Vec3::new(90.0, 5.0, 90.0));
    colour.lerp(colour * Vec3::new(0.55, 0.45, 0.36), 0.5 * late_wood) * (1.0 + 0.11 * pores)
}
