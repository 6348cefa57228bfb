//! Point groups: the rotations and reflections that turn one face or vertex into all of its kind.

use glam::{Mat3, Vec3};
use serde::Deserialize;

use super::place_among;

/// Named in the data files by Hermann–Mauguin symbol. The main axis is z, or y in the monoclinic class.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum PointGroup {
    #[serde(rename = "-1")]
    Pinacoidal,
    #[serde(rename = "2/m")]
    Prismatic,
    #[serde(rename = "mmm")]
    RhombicDipyramidal,
    #[serde(rename = "4/m")]
    TetragonalDipyramidal,
    #[serde(rename = "4/mmm")]
    DitetragonalDipyramidal,
    #[serde(rename = "32")]
    TrigonalTrapezohedral,
    #[serde(rename = "3m")]
    DitrigonalPyramidal,
    #[serde(rename = "-3m")]
    HexagonalScalenohedral,
    #[serde(rename = "6/mmm")]
    DihexagonalDipyramidal,
    #[serde(rename = "m-3")]
    Diploidal,
    #[serde(rename = "-43m")]
    Hextetrahedral,
    #[serde(rename = "m-3m")]
    Hexoctahedral,
}

impl PointGroup {
    fn generators(self) -> Vec<Mat3> {
        let turn = |axis: Vec3, fold: f32| Mat3::from_axis_angle(axis.normalize(), std::f32::consts::TAU / fold);
        let (inversion, diagonal) = (-Mat3::IDENTITY, turn(Vec3::ONE, 3.0));
        match self {
            Self::Pinacoidal => vec![inversion],
            Self::Prismatic => vec![turn(Vec3::Y, 2.0), inversion],
            Self::RhombicDipyramidal => vec![turn(Vec3::Z, 2.0), turn(Vec3::X, 2.0), inversion],
            Self::TetragonalDipyramidal => vec![turn(Vec3::Z, 4.0), inversion],
            Self::DitetragonalDipyramidal => vec![turn(Vec3::Z, 4.0), turn(Vec3::X, 2.0), inversion],
            Self::TrigonalTrapezohedral => vec![turn(Vec3::Z, 3.0), turn(Vec3::X, 2.0)],
            Self::DitrigonalPyramidal => vec![turn(Vec3::Z, 3.0), -turn(Vec3::X, 2.0)],
            Self::HexagonalScalenohedral => vec![turn(Vec3::Z, 3.0), turn(Vec3::X, 2.0), inversion],
            Self::DihexagonalDipyramidal => vec![turn(Vec3::Z, 6.0), turn(Vec3::X, 2.0), inversion],
            Self::Diploidal => vec![diagonal, turn(Vec3::Z, 2.0), inversion],
            Self::Hextetrahedral => vec![diagonal, -turn(Vec3::Z, 4.0)],
            Self::Hexoctahedral => vec![diagonal, turn(Vec3::Z, 4.0), inversion],
        }
    }

    /// Every image of `seed`, beginning with itself.
    pub fn orbit(self, seed: Vec3) -> Vec<Vec3> {
        const LARGEST_ORDER: usize = 48;
        let (generators, mut images) = (self.generators(), vec![seed]);
        for index in 0..LARGEST_ORDER {
            let Some(&image) = images.get(index) else { break };
            for generator in &generators {
                place_among(&mut images, *generator * image);
            }
        }
        images
    }
}

#[cfg(test)]
mod tests {
    use super::PointGroup::*;
    use super::*;

    #[test]
    fn a_general_form_has_as_many_faces_as_its_class_is_named_for() {
        let classes = [
            (Pinacoidal, 2),
            (Prismatic, 4),
            (RhombicDipyramidal, 8),
            (TetragonalDipyramidal, 8),
            (DitetragonalDipyramidal, 16),
            (TrigonalTrapezohedral, 6),
            (DitrigonalPyramidal, 6),
            (HexagonalScalenohedral, 12),
            (DihexagonalDipyramidal, 24),
            (Diploidal, 24),
            (Hextetrahedral, 24),
            (Hexoctahedral, 48),
        ];
        for (class, faces) in classes {
            assert_eq!(class.orbit(Vec3::new(0.2, 0.5, 0.9)).len(), faces, "{class:?}");
        }
    }
}
