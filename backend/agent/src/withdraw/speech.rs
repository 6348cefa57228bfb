//! Cuts whole sentences out of an answer. It was logged as it streamed, so a sentence spans many parts.

use std::ops::Range;

use collex_protocol::{Part, Shelf};
use unicode_segmentation::UnicodeSegmentation;

use super::secrets::{GAP, Secrets};

/// Holds the place of a reference. A capital letter, so that it can begin a sentence.
const REFERENCE: char = 'Ⓡ';

/// What is left of each part of a passage.
pub fn cleaned(parts: &[&Part], secrets: &Secrets) -> Vec<Option<Part>> {
    let (mut text, mut places) = (String::new(), vec![]);
    for part in parts {
        let start = text.len();
        match (words_of(part), part) {
            (Some(words), _) => text.push_str(words),
            (None, Part::Cite { .. }) => {}
            (None, _) => text.push(REFERENCE),
        }
        // A citation takes no room, and belongs to the words before it.
        places.push(if start == text.len() {
            text.trim_end().len().saturating_sub(1)..start
        } else {
            start..text.len()
        });
    }
    let cuts = cuts(&text, parts, &places, secrets);
    let left = |(part, place): (&&Part, &Range<usize>)| match words_of(part) {
        Some("") => Some((*part).clone()),
        Some(_) => {
            Some(without(&text, place, &cuts)).filter(|left| !left.is_empty()).map(|left| with_words(part, left))
        }
        None => match cuts.iter().find(|cut| cut.contains(&place.start)) {
            None => Some((*part).clone()),
            Some(cut) => (cut.start == place.start && !matches!(part, Part::Cite { .. }))
                .then(|| Part::Text { text: GAP.to_owned() }),
        },
    };
    parts.iter().zip(&places).map(left).collect()
}

fn cuts(text: &str, parts: &[&Part], places: &[Range<usize>], secrets: &Secrets) -> Vec<Range<usize>> {
    let (mut cuts, mut about_the_gone) = (Vec::<Range<usize>>::new(), false);
    for (start, sentence) in sentences(text) {
        let within =
            parts.iter().zip(places).filter(|(_, place)| (start..start + sentence.len()).contains(&place.start));
        let references: Vec<&Part> = within.map(|(part, _)| *part).filter(|part| words_of(part).is_none()).collect();
        // "It is of amber" speaks of the record that the line named last.
        let mut subjects = references.iter().filter_map(|part| is_gone(part, &secrets.shelf)).peekable();
        if subjects.peek().is_some() {
            about_the_gone = subjects.all(|gone| gone);
        }
        let words = sentence.replace(REFERENCE, " ");
        let reveals = references.iter().any(|part| reveals(part, secrets))
            || secrets.are_in(&words)
            || about_the_gone && words.contains(char::is_alphabetic);
        if reveals {
            // The mark of a list's item and the space after a sentence stay, and with them the Markdown's shape.
            let said = sentence.trim_start_matches([' ', '\t']);
            let said = said.strip_prefix("- ").or(said.strip_prefix("* ")).unwrap_or(said);
            let from = start + sentence.len() - said.len();
            let to = from + said.trim_end().len();
            match cuts.last_mut() {
                Some(last) if text[last.end..from].trim_matches(' ').is_empty() => last.end = to,
                _ => cuts.push(from..to),
            }
        }
        about_the_gone &= !sentence.ends_with('\n');
    }
    cuts
}

/// A stop after an initial or a short abbreviation, as in "Dr. A. Smith", ends no sentence.
fn sentences(text: &str) -> Vec<(usize, &str)> {
    let is_cut_short = |sentence: &str| {
        let last = sentence.strip_suffix(". ").and_then(|said| said.rsplit([' ', '.']).next());
        last.is_some_and(|word| {
            word.starts_with(char::is_uppercase) && word != REFERENCE.to_string() && word.len() <= 2
        })
    };
    let mut sentences: Vec<(usize, &str)> = vec![];
    for (start, sentence) in text.split_sentence_bound_indices() {
        match sentences.last_mut() {
            Some((from, open)) if is_cut_short(open) => *open = &text[*from..start + sentence.len()],
            _ => sentences.push((start, sentence)),
        }
    }
    sentences
}

/// `None` for a part that speaks of no record or collection.
fn is_gone(part: &Part, shelf: &Shelf) -> Option<bool> {
    match part {
        Part::Collection { collection } | Part::About { collection, .. } => {
            Some(shelf.collection(collection).is_none())
        }
        _ => part.record().map(|record| !shelf.records.contains_key(record)),
    }
}

fn reveals(part: &Part, secrets: &Secrets) -> bool {
    match part {
        Part::Idea { idea } => secrets.rule_out_idea(idea),
        Part::Seen { sight } => secrets.rule_out_sight(sight),
        Part::Quote { .. } | Part::Cite { .. } | Part::Field { .. } => part.read(&secrets.shelf).is_none(),
        _ => false,
    }
}

fn words_of(part: &Part) -> Option<&str> {
    match part {
        Part::Text { text } | Part::General { text } | Part::Notice { text } => Some(text),
        _ => None,
    }
}

fn with_words(part: &Part, text: String) -> Part {
    match part {
        Part::General { .. } => Part::General { text },
        Part::Notice { .. } => Part::Notice { text },
        _ => Part::Text { text },
    }
}

/// That place of the text, with a gap where a cut begins.
fn without(text: &str, place: &Range<usize>, cuts: &[Range<usize>]) -> String {
    let mut left = String::new();
    for (at, letter) in text[place.clone()].char_indices().map(|(at, letter)| (place.start + at, letter)) {
        match cuts.iter().find(|cut| cut.contains(&at)) {
            Some(cut) if cut.start == at => left.push_str(GAP),
            Some(_) => {}
            None => left.push(letter),
        }
    }
    left
}
