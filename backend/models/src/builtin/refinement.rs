//! What a message adds to its search or count: "before 1900", "taller than 10 cm", "not Roman", "oldest", "by decade".
//!
//! They are read from the message rather than written by the model, which would miscopy numbers.

use std::{ops::Range, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;

use super::{
    call::{Choice, ShortCall, Target, Words},
    names,
    wording::{Wording, plain},
};

const DATE: &str = r"(?:(?:(?:early|mid|late)[- ])?\d{1,2}(?:st|nd|rd|th|\.)[- ]?(?:century|jahrhunderts?|jh\.?)|\d{3,4}(?:s|ern?)?)(?: ?(?:b\.?c\.?e?\.?|v\. ?chr\.?|a\.?d\.?))?";
const AMOUNT: &str =
    r"\d+(?:[.,]\d+)? ?(?:[mc]?m|[mk]?g|inch(?:es)?|in|ft|oz|lbs?|(?:[cz]enti|milli)?met(?:er|re)s?|(?:kilo)?gramm?s?)";
/// Conditions take units by their signs.
static UNIT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:(c)enti|(m)illi|(k)ilo)?(?:(m)et(?:er|re)|(g)ramm?)s?$").expect("a valid pattern")
});
/// Each sign of a condition, and its opposite.
const OPPOSITES: [(&str, &str); 5] = [(">=", "<"), ("<=", ">"), (">", "<="), ("<", ">="), ("=", "!=")];
/// What is left of "the oldest one you have" once the order is taken out.
const FILLERS: [&str; 8] = ["the", "a", "one", "ones", "die", "der", "das", "of"];

static PATTERNS: LazyLock<Vec<(&str, &str, Regex)>> = LazyLock::new(|| {
    let compiled = |(what, pattern): (&'static str, &str)| {
        let (kind, value) = what.split_once(' ')?;
        // It must end a word, or "from 1923.45" would be a year.
        let whole =
            format!(r"(?i)\b(?:{})(?:[.,?!]*(?:\s|$))", pattern.replace("DATE", DATE).replace("AMOUNT", AMOUNT));
        Some((kind, value, Regex::new(&whole).expect("a valid pattern")))
    };
    collex_prompts::built_in::refinements().filter_map(compiled).collect()
});

/// A tool's argument, and the visitor's words for it.
#[derive(Debug)]
pub struct Said<'a> {
    pub argument: String,
    pub words: &'a str,
}

#[derive(Debug, Default)]
pub struct Refinement<'a> {
    pub period: Option<Said<'a>>,
    /// Measurements, and fields that must be blank or filled in.
    pub limits: Vec<Said<'a>>,
    /// Words that the records must not have.
    pub denied: Vec<Said<'a>>,
    /// Words of a count that its call left unused.
    pub qualifiers: Vec<String>,
    pub order: Option<Said<'a>>,
    pub grouping: Option<Said<'a>>,
    /// The words of the message that the above account for, the qualifiers aside.
    taken: Vec<String>,
    message: &'a str,
    wording: Wording,
}

/// Where the message first has each pattern of this kind, and the argument that it gives.
fn matches<'m>(message: &'m str, wanted: &'m str) -> impl Iterator<Item = (Range<usize>, String)> + 'm {
    PATTERNS.iter().filter(move |(kind, ..)| *kind == wanted).filter_map(|(_, value, pattern)| {
        let (found, mut argument) = (pattern.captures(message)?, String::new());
        found.expand(value, &mut argument);
        let whole = found.get_match();
        Some((whole.start()..whole.start() + whole.as_str().trim_end_matches([' ', ',', '?', '!']).len(), argument))
    })
}

/// Each place where the message says this, outside quotation marks.
fn says(message: &str, what: &str) -> Vec<Range<usize>> {
    let patterns = PATTERNS.iter().filter(|(kind, value, _)| (*kind, *value) == ("says", what));
    let found = patterns.flat_map(|(.., pattern)| pattern.find_iter(message));
    // "Forget-me-not" and "not, I think" deny nothing.
    let found = found.filter(|it| what != "not" || it.as_str().trim_end().ends_with(char::is_alphabetic));
    let is_free =
        |before: &str| !before.ends_with('-') && before.matches(['"', '“', '”', '„']).count().is_multiple_of(2);
    found.map(|it| it.range()).filter(|at| is_free(&message[..at.start])).collect()
}

impl<'a> Refinement<'a> {
    pub fn of(message: &'a str, wording: Wording) -> Self {
        let mut nots = says(message, "not");
        let mut condition = |(mut at, mut argument): (Range<usize>, String)| {
            nots.retain(|not| !at.contains(&not.start));
            let denies =
                |not: &Range<usize>| message.get(not.end..at.start).is_some_and(|between| wording.only_links(between));
            if let Some(not) = nots.iter().position(denies)
                && let Some((sign, opposite)) = OPPOSITES.iter().find(|(sign, _)| argument.contains(sign))
            {
                at.start = nots.remove(not).start;
                argument = argument.replacen(sign, opposite, 1);
            }
            Said {
                argument: UNIT.replace(&argument.replace("Zenti", "centi"), "$1$2$3$4$5").into(),
                words: &message[at],
            }
        };
        let period = matches(message, "where").next().map(&mut condition);
        let limits = matches(message, "limit").map(&mut condition).collect_vec();
        let first = |kind| matches(message, kind).next().map(|(at, argument)| Said { argument, words: &message[at] });
        let (order, grouping) = (first("sort"), first("by"));
        let denied = nots.into_iter().filter_map(|not| {
            let (argument, length) = wording.denied(&message[not.end..])?;
            Some(Said { argument, words: &message[not.start..not.end + length] })
        });
        let denied = denied.collect_vec();
        let said = period.iter().chain(&limits).chain(&denied).chain(&order).chain(&grouping);
        let taken = said.flat_map(|said| said.words.split(' ').map(plain)).collect();
        Self { period, limits, denied, qualifiers: vec![], order, grouping, taken, message, wording }
    }

    /// As [`of`](Self::of), with the words that this call leaves unused if it is a count.
    pub fn beside(message: &'a str, choice: &Choice) -> Self {
        let mut refinement = Self::of(message, Wording(choice.language));
        let named = match &choice.call {
            _ if !refinement.asks_how_many() => return refinement,
            ShortCall::Count { words, within: Some(Target::Named(name)) } => words.iter().chain([name]).collect(),
            // The words may only be a way of pointing.
            ShortCall::Count { within: Some(Target::Position(_) | Target::Last), .. } => return refinement,
            ShortCall::Count { words, .. } => words.iter().collect(),
            ShortCall::Statistics => vec![],
            _ => return refinement,
        };
        refinement.qualifiers = refinement.unused(&named);
        refinement
    }

    /// The telling phrases of the question that neither these words nor the refinement account for.
    pub fn unused(&self, words: &[&Words]) -> Vec<String> {
        let own = words.iter().flat_map(|words| words.own.split(' ').map(plain));
        let used = own.chain(self.taken.iter().cloned()).collect_vec();
        // What comes before "how many" or after its question mark is talk around the question.
        let start = says(self.message, "count").first().map_or(0, |at| at.start);
        self.wording.phrases(self.message[start..].split(['?', '!']).next().unwrap_or_default(), &used)
    }

    /// Keeps what the message that this one follows up had said, unless this one says otherwise.
    pub fn after(mut self, earlier: Self) -> Self {
        // A new limit replaces one on the same field in the same direction.
        let sign = |said: &Said| said.argument.split_inclusive(['<', '>', '=']).next().map(str::to_owned);
        self.limits = self.limits.into_iter().chain(earlier.limits).unique_by(sign).collect();
        let is_still_denied = |said: &Said| !names::mentions(self.message, &said.argument);
        self.denied.extend(earlier.denied.into_iter().filter(is_still_denied));
        let is_still_wanted = |phrase: &String| !names::mentions(self.message, phrase);
        self.qualifiers.extend(earlier.qualifiers.into_iter().filter(is_still_wanted));
        Self {
            period: self.period.or(earlier.period),
            order: self.order.or(earlier.order),
            grouping: self.grouping.or(earlier.grouping),
            ..self
        }
    }

    pub fn asks_how_many(&self) -> bool {
        !says(self.message, "count").is_empty()
    }

    pub fn speaks_of_making(&self) -> bool {
        !says(self.message, "made").is_empty()
    }

    /// The telling phrases of a subject: "prints by Hokusai" has two.
    pub fn parts(&self, subject: &str) -> Vec<String> {
        self.wording.phrases(subject, &[])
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
        let taken = &self.taken;
        if taken.is_empty() {
            return Some(words.clone());
        }
        let is_spare = |word: &&str| taken.contains(&plain(word)) || FILLERS.contains(&plain(word).as_str());
        let rest =
            |text: &str| Some(text.split(' ').filter(|word| !is_spare(word)).join(" ")).filter(|rest| !rest.is_empty());
        // The model may take "oldest" for the name of the thing, which then comes right after it.
        let ordered =
            || rest(&plain(self.message.split_once(self.order.as_ref()?.words)?.1.split_whitespace().next()?));
        let own =
            rest(&words.own).or_else(ordered).filter(|own| !own.split(' ').all(|word| self.wording.is_small(word)))?;
        Some(Words { own, english: words.english.as_deref().and_then(rest) }).filter(|rest| !rest.is_anything())
    }
}
