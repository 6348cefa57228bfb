//! Cuts a long field down to the sentences that a question is about, wherever in the field they are.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

const GAP: &str = "… ";

/// So short that "repaired", "repairs" and "repariert" meet.
fn stems(text: &str) -> Vec<String> {
    let telling = text.unicode_words().filter(|word| word.len() > 3 || !word.is_ascii());
    telling.map(|word| word.to_lowercase().chars().take(4).collect()).unique().collect()
}

pub(super) fn is_asked_about(text: &str, asked: &str) -> bool {
    let asked = stems(asked);
    stems(text).iter().any(|stem| asked.contains(stem))
}

/// Whole sentences in their order, of about `most` characters: those with the rarest of the asked words, then the first.
pub(super) fn excerpt(text: &str, asked: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    let (asked, sentences) = (stems(asked), text.split_sentence_bounds().collect_vec());
    let hits = sentences.iter().map(|it| stems(it).into_iter().filter(|stem| asked.contains(stem)).collect_vec());
    let hits = hits.collect_vec();
    let spread = hits.iter().flatten().counts();
    let worth = |at: &usize| hits[*at].iter().map(|stem| 1000 / spread[stem]).sum::<usize>();
    let (mut kept, mut used) = (vec![], GAP.len());
    for at in (0..sentences.len()).sorted_by_cached_key(|at| std::cmp::Reverse(worth(at))) {
        let length = sentences[at].chars().count() + if worth(&at) > 0 { GAP.len() } else { 0 };
        if used + length <= most || kept.is_empty() {
            used += length;
            kept.push(at);
        } else if worth(&at) == 0 {
            break;
        }
    }
    let shown = |at: usize| if kept.contains(&at) { sentences[at] } else { GAP };
    (0..sentences.len()).map(shown).dedup_by(|a, b| *a == GAP && *b == GAP).collect()
}
