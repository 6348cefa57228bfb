//! Colours a leaf's flat shapes: mottling, the net of fine veins, relief, and a shadow on the paper.

use glam::{Vec2, Vec3};
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::Leaf;
use super::figure::{Figure, Polygon};
use super::veins::Venation;
use crate::field::Field;
use crate::noise::{cells, noise, ramp};
use crate::picture::{Picture, SIDE, pixel, place};
use crate::print::PAPER;

/// How much of each pixel some shapes cover.
struct Cover(Mask);

impl Cover {
    fn of<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Self {
        let mut mask = Mask::new(SIDE as u32, SIDE as u32).expect("SIDE is a valid size");
        for polygon in polygons {
            let mut path = PathBuilder::new();
            path.move_to(polygon[0].x, polygon[0].y);
            polygon[1..].iter().for_each(|point| path.line_to(point.x, point.y));
            if let Some(path) = path.finish() {
                mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
            }
        }
        Self(mask)
    }

    fn at(&self, x: usize, y: usize) -> f32 {
        f32::from(self.0.data()[y * SIDE + x]) / 255.0
    }

    /// Blurred at a third of the resolution.
    fn softened(&self, radius: usize) -> Field {
        let block = |x, y| (0..9).map(|cell| self.at(3 * x + cell % 3, 3 * y + cell / 3)).sum::<f32>() / 9.0;
        Field::from_fn(SIDE / 3, block).blurred(radius)
    }
}

pub fn paint(leaf: &Leaf, figure: &Figure) -> Picture {
    let (blades, veins, stalk) = (Cover::of(&figure.blades), Cover::of(&figure.veins), Cover::of([&figure.stalk]));
    let shadow = Cover::of(figure.blades.iter().chain([&figure.stalk])).softened(1);
    let (inland, furrows, near_veins) = (blades.softened(5), veins.softened(2), veins.softened(6));
    let bands = Cover::of(&figure.bands).softened(1);
    let [main, second, vein_colour, stalk_colour] = leaf.colours.map(|colour| colour.0);
    let netted = !matches!(leaf.venation, Venation::Fan);
    // The light comes from the upper left.
    let slope = |field: &Field, place: Vec2| field.at(place + 0.003) - field.at(place - 0.003);

    let blade_colour = |x: usize, y: usize, place: Vec2| -> Vec3 {
        let mottle = |size: f32| noise((place * size).extend(leaf.lean));
        let (patches, flecks) = (mottle(5.0), mottle(42.0));
        let turned = 0.3 + 0.4 * patches + 0.1 * flecks + 1.1 * (1.0 - inland.at(place)) - 2.0 * near_veins.at(place);
        let mut colour = main.lerp(second, ramp(-0.2, 1.1, turned)).lerp(vein_colour, 0.7 * bands.at(place));
        let mut relief = -1.5 * slope(&furrows, place) - 5.0 * slope(&near_veins, place) + 1.2 * slope(&inland, place);
        if netted {
            let net = 0.2 * ramp(0.09, 0.0, cells(place * 36.0 + 0.2 * flecks))
                + 0.09 * ramp(0.22, 0.0, cells(place * 105.0));
            colour = colour.lerp(vein_colour, 0.7 * net);
            relief += 0.04 * flecks;
        }
        let rim = 0.62 + 0.38 * ramp(0.4, 0.8, shadow.at(place));
        let sheen = leaf.gloss * ramp(0.0, 0.5, relief + 0.12 * patches);
        (colour * (1.0 + relief.clamp(-0.45, 0.5)) * rim + sheen).lerp(vein_colour, 0.85 * veins.at(x, y))
    };

    Picture::from_fn(|x, y| {
        let (place, paper) = (place(x, y), PAPER.at(x, y));
        let (shade, blade, stem) = (shadow.at(place - Vec2::new(0.004, 0.006)), blades.at(x, y), stalk.at(x, y));
        if shade + blade + stem < 0.004 {
            return paper;
        }
        let paper = Vec3::new(paper[0].into(), paper[1].into(), paper[2].into()) / 255.0;
        let mut light = paper * paper * (1.0 - Vec3::new(0.46, 0.5, 0.55) * shade);
        if blade > 0.0 {
            light = light.lerp(blade_colour(x, y, place), blade.sqrt());
        }
        if stem > 0.0 {
            let roundness = 0.6 + 0.45 * stalk.at((x + 2).min(SIDE - 1), y);
            light = light.lerp(stalk_colour * roundness, stem.sqrt());
        }
        pixel(light)
    })
}
