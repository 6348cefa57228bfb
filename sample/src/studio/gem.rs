//! Light inside a transparent convex crystal, followed from face to face.

use glam::Vec3;

use super::finish::Spot;
use super::light::{FILL, KEY, room};
use crate::geometry::Plane;
use crate::noise::{noise, ramp};

const BOUNCES: usize = 3;

#[derive(Clone)]
pub struct Gem {
    pub planes: Vec<Plane>,
    /// The colours at the foot and the tip of the main axis.
    pub colours: [Vec3; 2],
    /// How far the tip is from the centre, in the units of the grain.
    pub half_length: f32,
    /// The distance that light travels to take on the colour.
    pub thickness: f32,
    pub refractive_index: f32,
    /// From 0 for clear to 1 for a crystal that only glows.
    pub cloudiness: f32,
}

impl Gem {
    pub fn shade(&self, spot: &Spot) -> Vec3 {
        // Real faces are never quite flat.
        let ripple = noise(spot.grain * Vec3::new(2.5, 2.5, 5.0));
        let normal = (spot.normal + 0.012 * ripple).normalize();
        let inward = spot.sight.refract(normal, self.refractive_index.recip());
        let (through, depth) = self.follow(spot.position, inward);

        let inside = spot.position + inward * depth.min(self.thickness) * 0.5;
        let veil = 0.7 * ripple + 0.5 * noise(inside * 17.0);
        let lit = 0.3 + 0.75 * normal.dot(KEY).max(0.0) * (0.4 + 0.6 * spot.lamp) + 0.2 * normal.dot(FILL).max(0.0);
        let cloud = (self.cloudiness * (1.0 + 0.4 * veil)).clamp(0.0, 1.0);
        let light = (through * (1.0 - cloud) + lit * cloud) * spot.openness;

        let zone = ramp(-0.45, 0.45, spot.grain.z / self.half_length + 0.12 * ripple);
        let strength = 0.62 + 0.38 * (depth / self.thickness).min(2.0) - 0.12 * light.min(2.0);
        let colour = self.colours[0].lerp(self.colours[1], zone).powf(strength);
        let shine = self.reflectance(-spot.sight.dot(normal)) * room(spot.sight.reflect(normal));
        // Tinting the shine a little keeps a face that mirrors the lamp from losing its colour.
        colour * light + (0.55 + 0.9 * colour) * shine * (0.4 + 0.6 * spot.lamp)
    }

    /// The light that comes back along a ray, and how far the ray first travels inside.
    fn follow(&self, mut point: Vec3, mut direction: Vec3) -> (f32, f32) {
        let (mut light, mut share, mut depth) = (0.0, 1.0, None);
        for _ in 0..BOUNCES {
            let (mut distance, mut normal) = (f32::MAX, direction);
            for plane in &self.planes {
                let (approach, gap) = (plane.normal.dot(direction), -plane.height_of(point));
                if approach > 1e-4 && gap < distance * approach {
                    (distance, normal) = (gap / approach, plane.normal);
                }
            }
            depth.get_or_insert(distance.max(0.0));
            point += direction * distance;
            let outward = direction.refract(-normal, self.refractive_index);
            // A little escapes even past the critical angle, so that the far faces show through.
            let (escaping, towards) = if outward == Vec3::ZERO {
                (0.25, normal)
            } else {
                (0.75 * (1.0 - self.reflectance(outward.dot(normal))), outward)
            };
            light += share * escaping * (0.1 + 1.15 * room(towards));
            share *= 1.0 - escaping;
            direction = direction.reflect(normal);
        }
        (light + share * room(direction), depth.unwrap_or_default())
    }

    /// Schlick's approximation to the share of light that a face reflects, capped so that colours stay visible.
    fn reflectance(&self, cosine: f32) -> f32 {
        let head_on = ((self.refractive_index - 1.0) / (self.refractive_index + 1.0)).powi(2).min(0.06);
        head_on + (1.0 - head_on) * (1.0 - cosine.clamp(0.0, 1.0)).powi(5)
    }
}
