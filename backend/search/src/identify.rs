//! Decides whether a photo is of one of its look-alikes, by laying it over their pictures.

use collex_pictures::{Landmarks, PictureSize, decode};
use itertools::Itertools;
use rayon::prelude::*;

use crate::{Inner, Match};

/// How many look-alikes are examined.
pub(crate) const CANDIDATES: usize = 10;
/// Places in which the two must agree.
const AGREEMENT: usize = 16;

impl Inner {
    /// The position of the candidate that the photo shows, if any.
    pub(crate) fn identify(&self, photo: &[u8], candidates: &[Match]) -> Option<usize> {
        let photo = Landmarks::of(&decode(photo).ok()?);
        let agreement = |candidate: &Match| {
            let picture = candidate.record.picture(candidate.picture.as_ref())?;
            let file = std::fs::read(self.catalog.pictures().path(&picture.hash, PictureSize::Thumbnail)).ok()?;
            Some(photo.agreement(&Landmarks::of(&decode(&file).ok()?)))
        };
        let agreements: Vec<usize> = candidates.par_iter().map(|candidate| agreement(candidate).unwrap_or(0)).collect();
        let best = agreements.iter().position_min_by_key(|&&places| std::cmp::Reverse(places))?;
        // A mount, a scale bar or a printed label agrees with every sheet of a series, so the winner must stand out.
        // It is held against the third, since a catalogue may well have one picture twice.
        let shared = agreements.iter().sorted().nth_back(2).copied().unwrap_or(0);
        tracing::debug!(?agreements, "laid a photo over its look-alikes");
        (agreements[best] >= AGREEMENT.max(2 * shared)).then_some(best)
    }
}
