//! What a message adds to its search or count: "before 1900", "taller than 10 cm", "not Roman", "oldest", "by decade".
//!
//! They are read from the message rather than written by the model, which would miscopy numbers.

use std::{ops::Range, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;

use super::{
    Message, cues,
    wording::{self, is_capitalised, plain},
};
use crate::builtin::{
    call::{ShortCall, Target, Words},
    names,
};

const DATE: &str =
    r"(?:(?:(?:early|mid|late)[- ])?\d{1,2}(?:st|nd|rd|th)[- ]?century|\d{3,4}s?)(?: ?(?:b\.?c\.?e?\.?|a\.?d\.?))?";
const AMOUNT: &str = r"\d+(?:[.,]\d+)? ?(?:[mc]?m|inch(?:es)?|in|ft|(?:centi|milli)?met(?:er|re)s?)";
const WEIGHT: &str = r"\d+(?:[.,]\d+)? ?(?:[mk]?g|oz|lbs?|(?:kilo)?grams?)";
/// Conditions take units by their signs.
static UNIT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:(c)enti|(m)illi|(k)ilo)?(?:(m)et(?:er|re)|(g)ram)s?$").expect("a valid pattern")
});
/// Each sign of a condition, and its opposite.
const OPPOSITES: [(&str, &str); 5] = [(">=", "<"), ("<=", ">"), (">", "<="), ("<", ">="), ("=", "!=")];

static PATTERNS: LazyLock<Vec<(&str, &str, Regex)>> = LazyLock::new(|| {
    let compiled = |(what, pattern): (&'static str, &str)| {
        let (kind, value) = what.split_once(' ')?;
        let pattern = pattern.replace("DATE", DATE).replace("AMOUNT", AMOUNT).replace("WEIGHT", WEIGHT);
        Some((kind, value, cues::whole_words(&pattern)))
    };
    collex_prompts::built_in::refinements().filter_map(compiled).collect()
});

/// A tool's argument, and the visitor's words for it.
#[derive(Debug, Clone)]
pub struct Said {
    pub argument: String,
    pub words: Words,
}

#[derive(Debug, Default)]
pub struct Refinement {
    pub period: Option<Said>,
    /// Measurements, and fields that must be blank or filled in.
    pub limits: Vec<Said>,
    /// Words that the records must not have, each with the whole denial.
    pub denied: Vec<(Words, Words)>,
    /// Words of a count that its call left unused.
    pub qualifiers: Vec<Words>,
    pub order: Option<Said>,
    /// "The older ones": only the first half of the order is wanted.
    pub halves: bool,
    pub grouping: Option<Said>,
    /// The English words of the message that the above account for, the qualifiers aside.
    taken: Vec<String>,
}

/// Where the text first has each pattern of this kind, and the argument that it gives.
fn matches<'t>(text: &'t str, wanted: &'t str) -> impl Iterator<Item = (Range<usize>, String)> + 't {
    PATTERNS.iter().filter(move |(kind, ..)| *kind == wanted).filter_map(|(_, value, pattern)| {
        let (found, mut argument) = (pattern.captures(text)?, String::new());
        found.expand(value, &mut argument);
        let at = found.get_match().range();
        // "From 1923.45" has no year.
        let goes_on = text[at.end..].strip_prefix(['.', '-']).is_some_and(|it| it.starts_with(char::is_alphanumeric));
        (!goes_on).then_some((at, argument))
    })
}

/// Each "not" outside quotation marks. "Forget-me-not" and "not, I think" deny nothing.
fn nots(text: &str) -> Vec<Range<usize>> {
    let is_free =
        |before: &str| !before.ends_with('-') && before.matches(['"', '“', '”', '„']).count().is_multiple_of(2);
    let found = cues::found(text, "not").into_iter();
    found.filter(|at| is_free(&text[..at.start]) && text[at.end..].starts_with(' ')).collect()
}

impl Refinement {
    pub fn of(message: &Message) -> Self {
        let (text, mut nots) = (message.english.as_str(), nots(&message.english));
        let mut stretches = vec![];
        let mut condition = |(mut at, mut argument): (Range<usize>, String)| {
            nots.retain(|not| !at.contains(&not.start));
            let denies = |not: &Range<usize>| text.get(not.end..at.start).is_some_and(wording::only_links);
            if let Some(not) = nots.iter().position(denies)
                && let Some((sign, opposite)) = OPPOSITES.iter().find(|(sign, _)| argument.contains(sign))
            {
                at.start = nots.remove(not).start;
                argument = argument.replacen(sign, opposite, 1);
            }
            stretches.push(at.clone());
            Said { argument: UNIT.replace(&argument, "$1$2$3$4$5").into(), words: message.words(&text[at]) }
        };
        let period = matches(text, "where").next().map(&mut condition);
        let limits = matches(text, "limit").map(&mut condition).collect_vec();
        // "Older than 1900" is no order, and "the largest collection" is a grouping.
        let mut first = |kind| {
            let is_free = |at: &Range<usize>| !stretches.iter().any(|it| it.start < at.end && at.start < it.end);
            let (at, argument) = matches(text, kind).find(|(at, _)| is_free(at))?;
            stretches.push(at.clone());
            Some(Said { argument, words: message.words(&text[at]) })
        };
        let (grouping, order, half) = (first("by"), first("sort"), first("half"));
        let denied = nots.into_iter().filter_map(|not| {
            let (phrase, length) = wording::denied(&text[not.end..])?;
            stretches.push(not.start..not.end + length);
            Some((message.words(&phrase), message.words(&text[not.start..not.end + length])))
        });
        let denied = denied.collect_vec();
        let taken = stretches.into_iter().flat_map(|at| text[at].split(' ').map(plain)).collect();
        let halves = order.is_none() && half.is_some();
        Self { period, limits, denied, qualifiers: vec![], order: order.or(half), halves, grouping, taken }
    }

    /// As [`of`](Self::of), with the words that this call leaves unused if it is a count.
    pub fn beside(message: &Message, call: &ShortCall, follows: bool) -> Self {
        let mut refinement = Self::of(message);
        let named: Vec<&Words> = match call {
            _ if !refinement.asks_how_many(message) && !follows => return refinement,
            ShortCall::Count { words, within: Some(Target::Named(name)) } => words.iter().chain([name]).collect(),
            // The words may only be a way of pointing.
            ShortCall::Count { within: Some(Target::Position(_) | Target::Last), .. } => return refinement,
            ShortCall::Count { words, .. } => words.iter().collect(),
            _ => return refinement,
        };
        refinement.qualifiers = refinement.unused(message, &named).iter().map(|it| message.words(it)).collect();
        refinement
    }

    pub fn asks_how_many(&self, message: &Message) -> bool {
        self.grouping.is_some() || message.says("count") || message.says("which-more")
    }

    /// The telling phrases of the question that neither these words nor the refinement account for.
    pub fn unused(&self, message: &Message, words: &[&Words]) -> Vec<String> {
        let own = words.iter().flat_map(|words| words.versions().flat_map(|it| it.split(' ')).map(plain));
        let used = own.chain(self.taken.iter().cloned()).collect_vec();
        let text = message.english.as_str();
        let Some(asks) = cues::found(text, "count").into_iter().next() else { return wording::phrases(text, &used) };
        // The rest is talk around the question. Some languages put their subject before "how many".
        let sentence = text[..asks.start].rfind(['.', '?', '!']).map_or(0, |mark| mark + 1);
        let is_subject_first = matches!(message.language.tag(), "zh" | "ko" | "bn" | "id");
        let question = text[asks.start..].split(['?', '!']).next().unwrap_or_default();
        let end = cues::found(question, "aside").first().map_or(question.len(), |aside| aside.start);
        let phrases =
            wording::phrases(&text[if is_subject_first { sentence } else { asks.start }..asks.start + end], &used);
        // As in "lemons, how many?".
        if phrases.is_empty() && end <= asks.len() {
            wording::phrases(&text[sentence..asks.start], &used)
        } else {
            phrases
        }
    }

    /// Keeps what the message that this one follows up had said, unless this one says otherwise.
    pub fn after(mut self, earlier: Self, message: &Message) -> Self {
        // A new limit replaces one on the same field in the same direction.
        let sign = |said: &Said| said.argument.split_inclusive(['<', '>', '=']).next().map(str::to_owned);
        self.limits = self.limits.into_iter().chain(earlier.limits).unique_by(sign).collect();
        let is_repeated = |words: &Words| names::mentions(&message.english, words.in_english());
        self.denied.extend(earlier.denied.into_iter().filter(|(words, _)| !is_repeated(words)));
        // "And by Newton?" puts one name in the place of another.
        let is_name = |words: &Words| is_capitalised(words.in_english());
        let renames = self.qualifiers.iter().any(is_name) && !message.says("count-them");
        let kept = earlier.qualifiers.into_iter().filter(|it| !(is_repeated(it) || renames && is_name(it)));
        self.qualifiers.extend(kept);
        Self { period: self.period.or(earlier.period), order: self.order.or(earlier.order), ..self }
    }

    /// The message itself gives no period, size, denial, order or grouping.
    pub fn is_plain(&self) -> bool {
        self.taken.is_empty()
    }

    pub fn conditions(&self) -> Vec<String> {
        self.period.iter().chain(&self.limits).map(|said| said.argument.clone()).collect()
    }

    /// The words to search for, without those that the refinement accounts for.
    pub fn without(&self, words: &Words) -> Option<Words> {
        let is_taken = |word: &&str| self.taken.contains(&plain(word));
        if !words.in_english().split(' ').any(|word| is_taken(&word) && !wording::is_small(word)) {
            return Some(words.clone());
        }
        let rest = |text: &str| text.split(' ').filter(|word| !is_taken(word) && !wording::is_small(word)).join(" ");
        let english = rest(words.in_english());
        (!english.is_empty()).then(|| Words::new(&rest(&words.own), &english))
    }
}
