//! Decides whether a photo is of one of its look-alikes, by laying it over their pictures.

use collex_catalog::{Entry, Scope};
use collex_pictures::{Landmarks, PictureSize, decode};
use collex_protocol::SearchMode;
use itertools::Itertools;
use rayon::prelude::*;

use crate::{Inner, Match, Query, Result, look::Look, ranking::Ranked, words::WordMatches};

/// How many look-alikes are examined.
const CANDIDATES: usize = 10;
/// Places in which the two must agree.
const AGREEMENT: usize = 16;

impl Inner {
    /// If the query's photo shows one of the first entries, moves that to the front and returns true.
    pub(crate) fn identify(
        &self,
        scope: &Scope,
        query: &Query,
        look: Option<&Look>,
        ranked: &mut [Ranked],
    ) -> Result<bool> {
        let Some(photo) = look.and_then(|look| look.photo.as_ref()).filter(|_| query.mode != SearchMode::Titles) else {
            return Ok(false);
        };
        let first = ranked.iter().take(CANDIDATES).map(|found| found.entry).collect_vec();
        let candidates = self.matches(scope, &first, &[], &WordMatches::default(), look)?;
        let shown = self.shown(photo, &candidates).map(|at| Entry::Record(candidates[at].key));
        let Some(at) = first.iter().position(|&entry| Some(entry) == shown) else { return Ok(false) };
        ranked[at].fits = true;
        ranked[at].shows_it = true;
        ranked[..=at].rotate_right(1);
        Ok(true)
    }

    /// The position of the candidate that the photo shows, if any.
    fn shown(&self, photo: &[u8], candidates: &[Match]) -> Option<usize> {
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
