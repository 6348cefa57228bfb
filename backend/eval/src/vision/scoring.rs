//! When a reply counts as right.

use collex_protocol::Region;
use itertools::Itertools;

/// A box of more than this share of the picture points at nothing in particular.
const LARGEST_BOX: f32 = 0.4;

/// Relaxed accuracy: lower-cased and without punctuation, the reply equals, starts or ends with the answer.
///
/// It must do so in whole words, or "nothing" would pass for "no" and "13" for "3".
pub fn is_right(reply: &str, answer: &str) -> bool {
    let (reply, answer) = (words(reply), words(answer));
    !answer.is_empty() && (reply.starts_with(&answer) || reply.ends_with(&answer))
}

/// In scripts that are written without spaces, each character is one.
fn words(text: &str) -> Vec<String> {
    let spaced = text.to_lowercase().chars().fold(String::new(), |mut spaced, c| {
        match c {
            '\u{3040}'..='\u{9fff}' => spaced.extend([' ', c, ' ']),
            '\'' | '’' => {}
            _ => spaced.push(if c.is_alphanumeric() { c } else { ' ' }),
        }
        spaced
    });
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// The edits that turn a reading into the truth, and the truth's length. Case and punctuation count, and any run of
/// spaces and line breaks is one space.
pub fn character_errors(reading: &str, truth: &str) -> (usize, usize) {
    let [reading, truth] = [reading, truth].map(|text| text.split_whitespace().join(" "));
    (strsim::levenshtein(&reading, &truth), truth.chars().count())
}

/// Whether a box holds most of the thing, and not most of the picture unless the thing fills it.
pub(super) fn points_at(found: Region, truth: Region) -> bool {
    let area = |region: Region| region.width * region.height;
    found.overlap(truth) >= area(truth) / 2.0 && area(found) <= LARGEST_BOX.max(2.0 * area(truth))
}
