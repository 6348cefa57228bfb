//! Colours a leaf's flat shapes: mottling, the net of fine veins, relief, and a shadow on the paper.

use glam::{Vec2, Vec3};
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::Leaf;
use super::figure::{Figure, Polygon};
use super::veins::Venation;
use crate::field::Field;
use crate::noise::{cells, noise, ramp};
use crate::picture::{Picture, SIDE, pixel, place};
use crate::print::{PAGE, PAPER};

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
                mask.fill_path(
                    &path,
                    FillRule::Winding,
                    true,
                    Transform::from_scale(SIDE as f32 / PAGE, SIDE as f32 / PAGE),
                );
            }
        }
        Self(mask)
    }

    fn at(&self, x: usize, y: usize) -> f32 {
        f32::from(self.0.data()[y * SIDE + x]) / 255.0
    }

    fn softened(&self, radius: usize) -> Field {
        let block = |x, y| (0..16).map(|cell| self.at(4 * x + cell % 4, 4 * y + cell / 4)).sum::<f32>() / 16.0;
        Field::from_fn(SIDE / 4, block).blurred(radius)
    }
}

pub fn paint(leaf: &Leaf, figure: &Figure) -> Picture {
    let (blades, veins, stalk) = (Cover::of(&figure.blades), Cover::of(&figure.veins), Cover::of([&figure.stalk]));
    let shadow = Cover::of(figure.blades.iter().chain([&figure.stalk])).softened(1);
    let (inland, furrows, near_veins) = (blades.softened(4), veins.softened(1), veins.softened(4));
    let bands = leaf.band.as_ref().map(|_| Cover::of(&figure.bands).softened(1));
    let [main, second, vein_colour, stalk_colour] = leaf.colours.map(|colour| colour.0);
    let mottle = |place: Vec2, size: f32| noise((place * size).extend(leaf.lean));
    // The second colour takes over in patches and from the edge, and spares the veins.
    let turned = Field::from_places(SIDE / 4, |place| {
        0.3 + 0.5 * mottle(place, 5.0) + 1.1 * (1.0 - inland.at(place)) - 2.0 * near_veins.at(place)
    });
    // The blade swells between its veins, under a light from the upper left.
    let relief = Field::from_places(SIDE / 4, |place| {
        let slope = |field: &Field| field.at(place + 0.003) - field.at(place - 0.003);
        -1.1 * slope(&furrows) - 4.0 * slope(&near_veins) + 1.2 * slope(&inland) + 0.06 * mottle(place, 9.0)
    });

    let blade_colour = |x: usize, y: usize, place: Vec2| -> Vec3 {
        let flecks = mottle(place, 42.0);
        let mut colour = main.lerp(second, ramp(-0.2, 1.1, turned.at(place) + 0.12 * flecks));
        if let Some(bands) = &bands {
            colour = colour.lerp(vein_colour, 0.8 * bands.at(place));
        }
        if !matches!(leaf.venation, Venation::Fan) {
            colour = colour.lerp(vein_colour, 0.14 * ramp(0.14, 0.0, cells(place * 52.0 + 0.2 * flecks)));
        }
        let relief = (relief.at(place) + 0.04 * flecks).clamp(-0.4, 0.4);
        let rim = 0.62 + 0.38 * ramp(0.4, 0.75, shadow.at(place));
        let sheen = leaf.gloss * ramp(0.0, 0.4, relief);
        (colour * (1.0 + relief) * rim + sheen).lerp(vein_colour, 0.8 * veins.at(x, y))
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
            let colour = (stalk_colour * roundness).lerp(vein_colour, 0.7 * ramp(0.15, 0.6, inland.at(place)));
            light = light.lerp(colour, stem.sqrt());
        }
        pixel(light)
    })
}
