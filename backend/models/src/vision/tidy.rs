//! Makes the small model's words fit to show: it stops in mid-sentence, repeats itself and pads its lists.

use itertools::Itertools;

/// More boxes than this hide the picture.
const MOST_NAMES: usize = 6;
const LONGEST_NAME: usize = 3;
/// Small words, and words for the picture as a whole.
const NAMES_NOTHING: &str = "- a an the and or of on in at to from by with into over under above below behind beside near \
    around inside is are was has have it its this that these those which who there here we i you they he she his her their \
    them can see also some few many other another different one two three four five six seven eight nine ten group \
    image picture photo photograph painting drawing background foreground front back top bottom left right side middle \
    center centre object objects thing things something colour color colours colors looks like seems placed written";
const NOUNS_IN_ING: &str = "building ring earring wing king string ceiling railing clothing carving";
const QUALITIES: &str = "black white grey gray brown red green blue yellow purple pink dark light large small blurred";

/// Up to the last full stop, or else all of it with an ellipsis.
pub(super) fn whole_sentences(text: &str) -> String {
    let ends = text.match_indices(['.', '!', '?']).map(|(at, _)| at + 1);
    // "1." opens an item of a list.
    let closes = |end: &usize| !text[..end - 1].ends_with(|c: char| c.is_ascii_digit());
    match ends.filter(|end| text[*end..].chars().next().is_none_or(char::is_whitespace)).rfind(closes) {
        Some(end) => text[..end].to_owned(),
        None => format!("{}…", text.trim_end_matches([',', ';', ' '])),
    }
}

/// Without blank lines, or a line that only repeats the one before.
pub(super) fn lines(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).dedup().join("\n")
}

/// Whether most lines differ only in their digits: "Page 1", "Page 2" and so on.
pub(super) fn only_counts(text: &str) -> bool {
    let wordings = text.lines().map(|line| line.replace(|c: char| c.is_ascii_digit(), "")).unique().count();
    4 * wordings < text.lines().count()
}

/// The things that a description names: the stretches between its small words and its verbs.
pub(super) fn names(description: &str, is_whole: bool) -> Vec<String> {
    let is_verb = |word: &str| word.ends_with("ing") && !NOUNS_IN_ING.split(' ').contains(word);
    let separates = |word: &&str| NAMES_NOTHING.split_whitespace().contains(*word) || is_verb(word);
    let description = description.to_lowercase();
    let mut clauses = description.split(|c: char| !c.is_alphabetic() && !" -".contains(c)).collect_vec();
    if !is_whole {
        clauses.pop();
    }
    let names = clauses.into_iter().flat_map(|clause| {
        let words = clause.split_whitespace().collect_vec();
        let stretches = words.split(separates).filter(|words| (1..=LONGEST_NAME).contains(&words.len()));
        stretches.map(|words| words.join(" ")).collect_vec()
    });
    names.filter(|name| !is_only_a_quality(name)).unique().take(MOST_NAMES).collect()
}

fn is_only_a_quality(name: &str) -> bool {
    name.split(' ').all(|word| QUALITIES.split(' ').contains(word))
}

/// Without its article.
pub(super) fn bare(name: &str) -> &str {
    match name.split_once(' ') {
        Some((first, rest)) if ["a", "an", "the", "its", "some"].contains(&first.to_lowercase().as_str()) => rest,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_on_and_on_is_no_reading() {
        assert!(only_counts(&(1..20).map(|number| format!("Page {number}")).join("\n")));
        assert!(!only_counts("Drawer 1\nDrawer 2\nFlint axes"));
    }

    #[test]
    fn an_answer_that_ran_on_ends_with_its_last_sentence() {
        assert_eq!(whole_sentences("A jug of 1.5 litres. It has: 1. a"), "A jug of 1.5 litres.");
        assert_eq!(whole_sentences("A jug, a cup, "), "A jug, a cup…");
    }

    #[test]
    fn a_description_gives_each_thing_once_and_no_broken_word() {
        let said = "a painting of two dogs sitting on a red chair. In the background there is a building and dogs.";
        assert_eq!(names(said, true), ["dogs", "red chair", "building"]);
        assert_eq!(names("a bed which is white in color, a table, a win", false), ["bed", "table"]);
    }
}
