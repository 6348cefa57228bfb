//! What kind of answer an English question wants, and which answers are possible.
//!
//! A wrong list of answers forces a wrong reply, so alternatives are listed only where the wording leaves no doubt.

use collex_prompts::vision::Request;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

const AUXILIARIES: &[&str] = &[
    "is", "are", "was", "were", "does", "do", "did", "has", "have", "had", "can", "could", "will", "would", "isn't",
    "aren't", "doesn't",
];
const QUESTION_WORDS: &[&str] = &["what", "what's", "which", "who", "whose", "where", "when", "why", "how"];
/// "Can you describe it?" is no yes-or-no question.
const REQUESTS: &[&str] =
    &["tell", "describe", "explain", "say", "list", "name", "identify", "read", "count", "give", "show", "check"];
const ARTICLES: &[&str] = &["a", "an", "the", "its", "his", "her", "their"];
const PREPOSITIONS: &[&str] = &["on", "in", "at", "to", "from", "of", "with", "by"];
const COMPARATIVES: &[&str] = &[
    "than", "more", "less", "fewer", "larger", "bigger", "smaller", "taller", "shorter", "longer", "wider", "higher",
    "lower", "darker", "lighter", "brighter", "closer", "older", "same",
];
const LONGEST_ALTERNATIVE: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    YesNo,
    Choice,
    Comparison,
    Count,
    Open,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::YesNo => "yes_no",
            Self::Choice => "choice",
            Self::Comparison => "comparison",
            Self::Count => "count",
            Self::Open => "open",
        }
    }
}

/// What a question's wording says of its answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub kind: Kind,
    /// Every possible answer, where they can be listed.
    pub choices: Vec<String>,
}

/// The ways in which a model is helped with a question. `docs/vision.md` has what each is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aids {
    /// The record's title, place, date and collection.
    pub hints: bool,
    /// Being told the kind of question.
    pub kind: bool,
    /// Being held to the possible answers of a closed question.
    pub constraint: bool,
}

impl Aids {
    pub const ALL: Self = Self { hints: true, kind: true, constraint: true };
    pub const NONE: Self = Self { hints: false, kind: false, constraint: false };
}

/// A question with the aids that go with it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Enquiry {
    pub question: String,
    /// The visitor's own words, for a model that can answer in their language.
    pub asked: Option<String>,
    pub hints: Vec<String>,
    pub kind: Option<Kind>,
    /// If there are any, the answer is one of them.
    pub choices: Vec<String>,
    /// The answer is a number.
    pub number: bool,
}

impl Enquiry {
    pub fn new(question: &str, asked: Option<&str>, hints: &[String], aids: Aids) -> Self {
        // The wording of other languages is not analysed, and they would all pass for open.
        let form = is_english(question).then(|| Form::of(question));
        let asked = asked.filter(|asked| !is_english(asked));
        let closed = form.as_ref().filter(|_| aids.constraint && asked.is_none());
        Self {
            question: question.to_owned(),
            asked: asked.map(str::to_owned),
            hints: if aids.hints { hints.to_vec() } else { vec![] },
            kind: form.as_ref().filter(|_| aids.kind && !wants_prose(question)).map(|form| form.kind),
            choices: closed.map(|form| form.choices.clone()).unwrap_or_default(),
            number: closed.is_some_and(|form| form.kind == Kind::Count),
        }
    }

    pub(crate) fn request(&self) -> Request<'_> {
        let Self { question, asked, hints, kind, choices, .. } = self;
        Request::Answer { question, asked: asked.as_deref(), hints, kind: kind.map(Kind::name), choices }
    }
}

impl Form {
    pub fn of(question: &str) -> Self {
        let sentence = question.trim().trim_end_matches(['?', '.', '!', ' ']);
        let lower = words(sentence);
        let has = |list: &[&str]| lower.iter().any(|word| list.contains(&word.as_str()));
        let unlisted = |kind| Self { kind, choices: vec![] };
        let Some(first) = lower.first().filter(|_| !sentence.contains('?')) else { return unlisted(Kind::Open) };
        let asks_more = lower.iter().tuple_windows().any(|(one, next)| {
            one == "and" && (QUESTION_WORDS.contains(&next.as_str()) || AUXILIARIES.contains(&next.as_str()))
        });
        if asks_more || first == "why" {
            return unlisted(Kind::Open);
        }
        if lower.iter().tuple_windows().any(|(one, next)| one == "how" && next == "many") {
            return unlisted(Kind::Count);
        }
        let or_else = |kind| if has(COMPARATIVES) { Kind::Comparison } else { kind };
        let is_request = lower.get(1).is_some_and(|word| word == "you") && has(REQUESTS);
        let is_closed = AUXILIARIES.contains(&first.as_str()) && !is_request && !has(QUESTION_WORDS);
        // "Are there any cracks or chips?" does not ask which.
        let offers = has(&["or"]) && !sentence.ends_with(" or not") && (!has(&["any", "there"]) || has(COMPARATIVES));
        match (offers, is_closed) {
            (true, _) if is_closed || sentence.contains([',', ':']) => {
                Self { kind: or_else(Kind::Choice), choices: alternatives(sentence, is_closed).unwrap_or_default() }
            }
            (false, true) => Self { kind: or_else(Kind::YesNo), choices: vec!["Yes".into(), "No".into()] },
            _ => unlisted(or_else(Kind::Open)),
        }
    }
}

/// Told to be brief, a model answers "Why is it yellow?" with one word.
fn wants_prose(question: &str) -> bool {
    let words = words(question);
    let asks_how = words.iter().tuple_windows().any(|(one, next)| one == "how" && AUXILIARIES.contains(&next.as_str()));
    asks_how || words.iter().any(|word| ["why", "describe", "explain", "about"].contains(&word.as_str()))
}

/// From "Is it red, green or blue" or "Which is larger, the star or the square".
fn alternatives(sentence: &str, opens_with_one: bool) -> Option<Vec<String>> {
    let (before, last) = sentence.split(" or ").collect_tuple()?;
    let mut pieces = before.trim_end_matches(',').split([',', ':']).map(|piece| piece.split_whitespace().collect_vec());
    let (opening, last) = (pieces.next()?, last.split_whitespace().collect_vec());
    let mut listed = pieces.collect_vec();
    if opens_with_one && !before.contains(':') {
        let like = listed.first().unwrap_or(&last);
        let class =
            [ARTICLES, PREPOSITIONS].into_iter().find(|class| like.first().is_some_and(|it| class.contains(it)));
        let start = match class {
            // Not the second word, which begins the subject.
            Some(class) => opening.iter().rposition(|word| class.contains(word)).filter(|at| *at > 1)?,
            None if like.len() == 1 && !opening.contains(&"and") => opening.len().checked_sub(1)?,
            None => return None,
        };
        listed.insert(0, opening[start..].to_vec());
    }
    listed.push(last);
    let plain = |words: &Vec<&str>| {
        (1..=LONGEST_ALTERNATIVE).contains(&words.len()) && !words.iter().any(|word| word.contains([',', ':']))
    };
    let all = listed.iter().map(|words| words.join(" ")).collect_vec();
    (all.len() > 1 && listed.iter().all(plain) && all.iter().all_unique()).then_some(all)
}

fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
    pieces.filter(|word| !word.is_empty()).map(|word| word.to_lowercase().replace('’', "'")).collect()
}

/// Whether a sentence is plainly English. Language detectors are unsure of so few words, so this looks for small words
/// that English shares with no other widespread language.
pub fn is_english(text: &str) -> bool {
    const ONLY_ENGLISH: &[&str] = &[
        "the", "this", "that", "these", "those", "there", "it", "its", "it's", "they", "you", "she", "does", "any",
        "and", "with", "describe", "please", "look", "many", "picture", "isn't", "colour",
    ];
    let words = words(text);
    let opens_so = matches!(words.first().map(String::as_str), Some("are" | "is" | "can"));
    let is_dutch = words.iter().any(|word| ["het", "een", "dit", "er", "de", "deze"].contains(&word.as_str()));
    let tells = |word: &String| ONLY_ENGLISH.contains(&word.as_str()) || QUESTION_WORDS.contains(&word.as_str());
    2 * words.iter().filter(|word| word.is_ascii()).count() > words.len()
        && (opens_so && !is_dutch || words.iter().any(tells))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Kind::*, *};

    #[test]
    fn the_wording_gives_the_kind_and_only_sure_alternatives() {
        for (question, kind, choices) in [
            ("Is there a handle?", YesNo, "Yes|No"),
            ("Can you see a dog?", YesNo, "Yes|No"),
            ("Are there any cracks or chips?", YesNo, "Yes|No"),
            ("Is it signed or not?", YesNo, "Yes|No"),
            ("Is the jug taller than the cup?", Comparison, "Yes|No"),
            ("Which is larger, the jug or the cup?", Comparison, "the jug|the cup"),
            ("Is it red, green or blue?", Choice, "red|green|blue"),
            ("Is the bird on the left or on the right?", Choice, "on the left|on the right"),
            ("Is this a photograph or an oil painting?", Choice, "a photograph|an oil painting"),
            ("Is it black and white or coloured?", Choice, ""),
            ("Is the woman or the man sitting?", Choice, ""),
            ("How many legs does it have?", Count, ""),
            ("Can you describe its base?", Open, ""),
            ("Do you know what this is?", Open, ""),
            ("Is it damaged, and where?", Open, ""),
            ("Is it damaged? Badly?", Open, ""),
            ("What is at its base?", Open, ""),
        ] {
            let form = Form::of(question);
            assert_eq!((form.kind, form.choices.join("|").as_str()), (kind, choices), "{question}");
        }
    }

    #[test]
    fn only_english_is_analysed() {
        for question in ["Is he smiling?", "what colour", "What does 花瓶 mean here?"] {
            assert!(is_english(question), "{question}");
        }
        for question in ["Was ist das?", "Is dit een vaas?", "¿Has visto a un perro?", "这是什么", "Что это?"]
        {
            let enquiry = Enquiry::new(question, None, &[], Aids::ALL);
            assert_eq!((enquiry.kind, enquiry.choices.len()), (None, 0), "{question}");
        }
    }

    #[test]
    fn a_question_that_wants_prose_is_not_told_to_be_brief() {
        assert_eq!(Enquiry::new("Why is the sky red?", None, &[], Aids::ALL).kind, None);
        assert_eq!(Enquiry::new("What is in the sky?", None, &[], Aids::ALL).kind, Some(Open));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(4), ..Default::default() })]

        #[test]
        fn alternatives_are_two_or_more_and_none_is_blank(question in "((Is|Which|or|or|the|a|on|red|é|,|:|\\?) ?){0,12}") {
            let choices = Form::of(&question).choices;
            prop_assert!(choices.len() != 1 && choices.iter().all(|choice| !choice.trim().is_empty()));
        }
    }
}
