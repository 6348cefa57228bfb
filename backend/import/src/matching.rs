//! Gives picture files to records by name, as `1987_12_a.jpg` to `1987.12`.
//!
//! A file goes to the record whose identifier takes up most of its name. If two fit equally well, it goes to neither.

use std::{cmp::Ordering, collections::HashMap};

use itertools::Itertools;

use crate::files::{PictureFiles, stem};

/// How many pieces may follow an identifier, as in `_detail_2`.
const VIEW_PIECES: usize = 2;

/// The pieces of the name left over, whether leading zeros differ, and the kind of identifier.
type Misfit = (usize, bool, usize);

/// The files of each record, in order. Both are known by their places.
pub(crate) type Matches = HashMap<u64, Vec<usize>>;

pub(crate) struct Matcher {
    /// The identifiers that each file could have, without leading zeros: the file, what is left over, and as written.
    candidates: HashMap<String, Vec<(usize, usize, String)>>,
    /// For each file, the record that fits best so far, if only one does.
    best: Vec<Option<(Misfit, Option<u64>)>>,
}

impl Matcher {
    pub fn new(files: &PictureFiles) -> Self {
        let mut candidates: HashMap<_, Vec<_>> = HashMap::new();
        for (file, name) in files.all.iter().map(|file| &file.name).enumerate() {
            let own = pieces(stem(name));
            let folder = name.rsplit('/').nth(1).map(pieces).unwrap_or_default();
            let splits = (0..=VIEW_PIECES.min(own.len())).map(|left| (left, own.split_at(own.len() - left)));
            let starts =
                splits.filter(|(_, (start, rest))| is_view(start, rest)).map(|(left, (start, _))| (left, start));
            // As in `1987.12/front.jpg`, and then it outranks the `2` of `1987.12/2.jpg`.
            let says_more = folder.len() > own.len();
            let ranked =
                starts.map(|(left, start)| (left + 1, start)).chain([(if says_more { 0 } else { 9 }, &folder[..])]);
            for (left, start) in ranked.filter(|(_, start)| !start.is_empty()) {
                candidates.entry(unpadded(start)).or_default().push((file, left, start.join(" ")));
            }
        }
        Self { candidates, best: vec![None; files.all.len()] }
    }

    /// The record's identifiers by kind, the most binding first.
    pub fn offer(&mut self, record: u64, kinds: [Vec<&str>; 3]) {
        let placed = kinds.iter().enumerate().flat_map(|(place, kind)| kind.iter().map(move |it| (place, pieces(it))));
        for (place, identifier) in placed {
            for (file, left, written) in self.candidates.get(&unpadded(&identifier)).into_iter().flatten() {
                let misfit = (*left, *written != identifier.join(" "), place);
                let best = self.best[*file].get_or_insert((misfit, Some(record)));
                match misfit.cmp(&best.0) {
                    Ordering::Less => *best = (misfit, Some(record)),
                    Ordering::Equal if best.1 != Some(record) => best.1 = None,
                    _ => {}
                }
            }
        }
    }

    pub fn matches(self) -> Matches {
        self.best.into_iter().enumerate().filter_map(|(file, best)| Some((best?.1?, file))).into_group_map()
    }
}

/// Whether the rest of a name may only number or name a view. `1987_13` is no view of the record `1987`.
fn is_view(start: &[String], rest: &[String]) -> bool {
    let is_number = |piece: &String| piece.starts_with(|c: char| c.is_ascii_digit());
    let is_small = |piece: &String| piece.trim_start_matches('0').len() <= if start.len() == 1 { 1 } else { 2 };
    rest.iter().all(|piece| !is_number(piece) || is_small(piece))
}

/// Runs of letters and runs of digits, in lower case.
pub(crate) fn pieces(text: &str) -> Vec<String> {
    let runs = text.chars().flat_map(char::to_lowercase).chunk_by(|c| (c.is_alphanumeric(), c.is_ascii_digit()));
    runs.into_iter().filter(|((kept, _), _)| *kept).map(|(_, run)| run.collect()).collect()
}

fn unpadded(pieces: &[String]) -> String {
    pieces.iter().map(|piece| piece.trim_start_matches('0')).join(" ")
}
