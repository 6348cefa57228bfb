//! The leaves: each drawn on a herbarium sheet, with a second picture of its printed label.

mod figure;
mod outline;
mod paint;
mod veins;

use glam::Vec2;
use serde::Deserialize;

use self::figure::{Arrangement, Figure};
use self::outline::{Margin, Outline};
use self::veins::Venation;
use crate::SampleError;
use crate::collection::{Drawing, Record};
use crate::picture::{Colour, Picture};
use crate::print::{INK, PAPER, italic, print, roman};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leaf {
    /// Of the blade, or of each leaflet.
    outline: Outline,
    #[serde(default)]
    margin: Margin,
    venation: Venation,
    #[serde(default)]
    arrangement: Arrangement,
    /// A pale marking across the blade.
    band: Option<Outline>,
    /// The stalk's length, where a blade's is 100.
    stalk: f32,
    /// Degrees to the right.
    lean: f32,
    /// The middle of the blade, its edges and patches, the veins and the stalk.
    colours: [Colour; 4],
    #[serde(default)]
    gloss: f32,
}

impl Drawing for Leaf {
    const FOLDER: &str = "leaves";
    const DATA: &str = include_str!("../../data/leaves.toml");

    fn pictures(record: &Record<Self>) -> Result<Vec<(String, Picture)>, SampleError> {
        Ok(vec![("The leaf on its sheet".to_owned(), sheet(record)?), ("Printed label".to_owned(), label(record)?)])
    }
}

fn sheet(record: &Record<Leaf>) -> Result<Picture, SampleError> {
    let figure = Figure::new(&record.drawing, Vec2::new(60.0, 48.0), Vec2::new(660.0, 636.0));
    let mut svg = format!(
        r##"<rect x="20.5" y="20.5" width="679" height="679" fill="none" stroke="{INK}" stroke-opacity=".3"/>
            <rect x="464.5" y="640.5" width="222" height="46" fill="#fbf8ee" stroke="{INK}" stroke-opacity=".6"/>"##
    );
    svg += &italic([575.5, 661.0], 15.0, record.field("scientific_name"));
    svg += &roman([575.5, 678.0], 10.5, record.field("catalogue_number"));
    if record.drawing.stalk >= 20.0 {
        // The strip of gummed paper that holds the stalk down.
        let (at, next) = (figure.stalk[6], figure.stalk[8]);
        let (x, y, turn) = (at.x, at.y, (next - at).to_angle().to_degrees());
        svg += &format!(
            r##"<rect x="-6" y="-21" width="12" height="52" transform="translate({x} {y}) rotate({turn})"
                      fill="#fbf8ee" fill-opacity=".88" stroke="#b9ab8a" stroke-width=".7"/>"##
        );
    }
    print(paint::paint(&record.drawing, &figure), &svg)
}

fn label(record: &Record<Leaf>) -> Result<Picture, SampleError> {
    let card = format!(
        r##"<rect x="47" y="135" width="632" height="460" fill="#6b5a3a" fill-opacity=".18"/>
            <rect x="44" y="130" width="632" height="460" fill="#fdfaf1"/>
            <g fill="none" stroke="{INK}">
              <rect x="60" y="146" width="600" height="428" stroke-width="2.5"/>
              <path d="M66.5 152.5h587v415h-587zM110 222.5h500M110 496.5h500"/>
            </g>"##
    );
    let lines = [
        roman([360.0, 200.0], 22.0, "COLLEX TEACHING HERBARIUM"),
        italic([360.0, 286.0], 38.0, record.field("scientific_name")),
        roman([360.0, 322.0], 20.0, record.field("authority")),
        roman([360.0, 374.0], 24.0, &format!("Family {}", record.field("family"))),
        roman([360.0, 424.0], 24.0, record.field("common_name")),
        roman([360.0, 462.0], 24.0, record.field("german_name")),
        roman([360.0, 529.0], 24.0, &format!("No. {}", record.field("catalogue_number"))),
        italic([360.0, 554.0], 14.0, "A drawing, not a collected specimen"),
    ];
    print(PAPER.clone(), &(card + &lines.concat()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::Collection;

    #[test]
    fn every_leaf_is_drawn_with_the_margin_veins_and_leaflets_that_its_record_states() {
        for record in Collection::<Leaf>::read().unwrap().records {
            let (id, leaf) = (&record.id, &record.drawing);
            let toothed = matches!(leaf.margin, Margin::Serrate(..) | Margin::DoublySerrate(..));
            assert_eq!(toothed, record.field("margin").contains("serrate"), "margin of {id}");
            let venation = match leaf.venation {
                Venation::Pinnate { .. } | Venation::Lobes => "pinnate",
                Venation::Palmate => "palmate",
                Venation::Fan => "dichotomous",
            };
            assert_eq!(venation, record.field("venation"), "venation of {id}");
            let blades = Figure::new(leaf, Vec2::ZERO, Vec2::ONE).blades.len();
            assert_eq!(blades > 1, record.field("leaf_type").contains("compound"), "leaflets of {id}");
        }
    }
}
