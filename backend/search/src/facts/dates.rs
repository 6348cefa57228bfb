//! Reads the span of years out of a catalogue date: `ca. 1890`, `525–480 B.C.`, `late 19th century`, `1880er`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

/// Both ends included; years before Christ are negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Years {
    pub from: i32,
    pub to: i32,
}

impl Years {
    /// `None` if the text names no time, as "n.d." does.
    pub fn read(text: &str) -> Option<Self> {
        read(text)
    }

    pub fn middle(self) -> i32 {
        self.from.midpoint(self.to)
    }

    /// The first year of the decade that its middle falls in.
    pub fn decade(self) -> i32 {
        self.middle().div_euclid(10) * 10
    }
}

/// A larger number with no era is a code, not a year.
const LATEST_YEAR: i32 = 2200;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Days and times, separators of thousands, dynasties, and years of the Hijra. What a group matches is kept.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) \b([0-9]{4})[-/.][0-9]{1,2}[-/.][0-9]{1,2}(?:[t\s][0-9]{2}:[0-9:.+z-]+|\b)
        | \b[0-9]{1,2}[-/.]\s?[0-9]{1,2}[-/.]\s?([0-9]{4})\b
        | \b([0-9]{4})[01][0-9][0-3][0-9]\b
        | \b([0-9]{1,3})[,.]([0-9]{3})\b
        | \bdynast(?:y|ies)\s[0-9]{1,2}(?:[-–][0-9]{1,2})?\b | \b(?:[0-9]{1,2}(?:st|nd|rd|th|\.)[-–\s]*){1,2}dynast
        | \b[0-9]+(?:[-–][0-9]+)?\s?a\.?h\b | \ba\.?h\.?\s?[0-9]+(?:[-–][0-9]+)?",
    )
});
/// Years before Christ as a database writes them: `-500`, `-500 - -400`, `-30 to 14`.
static SIGNED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(-[0-9]{1,6})(?:\s*(?:[-–/]|to|bis)\s*(-?[0-9]{1,6}))?$"));
static UNIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?<thousand>millenni|jahrtausend|\bjt\b)|centur|\bcent\b|(?:st|nd|rd|th)[ -]c\b|jahrhundert|\bjh|siècle|siglo|século|secolo|世纪|世紀",
    )
});
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)
        (?<before>b\.?\s?c(?:\.?e)?\b | v\.?\s?(?:chr|u\.?\s?z) | av\.?\s?j | \ba\.\s?(?:de\s)?c\b | до\s?н\.?\s?э | 公元前 | 紀元前 | 기원전)
        | (?<after>\ba\.?\s?d\b | \bc\.?e\b | n\.?\s?chr | \bapr?\.?\s?j\. | \bd\.\s?c\b | н\.\s?э)
        | \b(?<nth>first|second|third|fourth|last|erste|zweite|dritte|vierte|letzte|[1-4])(?:st|nd|rd|th|[.snr])?[\s-]*
          (?<share>half|hälfte|third|drittel|quarter|viertel)
        | \b(?<stage>early|beginning|anfang|früh|mid|mitte|late|end|spät)
        | \b(?<roman>[ivx]{1,5})(?:e|ème|er)?\b
        | (?<dash>[-–—/]\s*)?(?<number>[0-9]+)(?<decade>['’]?s\b|er)?(?<open>[-?x](?:[\]\s?]*$))?",
    )
});

/// One mention of a time, before its era is known.
struct Mention {
    number: i32,
    length: i32,
    /// Which part of a century, in percent.
    part: (i32, i32),
    before_christ: Option<bool>,
}

fn read(text: &str) -> Option<Years> {
    if let Some(signed) = SIGNED.captures(&text.trim().replace('−', "-")) {
        let from = signed[1].parse().ok()?;
        let to = signed.get(2).map_or(Some(from), |to| to.as_str().parse().ok())?;
        return (from <= to && to <= LATEST_YEAR).then_some(Years { from, to });
    }
    let lower = text.to_lowercase();
    let text = NOISE.replace_all(&lower, "$1$2$3$4$5");
    let tokens: Vec<Captures> = TOKEN.captures_iter(&text).collect();
    let digits = |token: &Captures| token.name("number").map_or(0, |number| number.len());
    let is_era = |token: &Captures| token.name("before").or(token.name("after")).is_some();
    // A number below 100 is a year only in the same breath as an era: "AD 79", "44–27 B.C.".
    let joined = |left: &Captures, right: &Captures| {
        let between = &text[left.get_match().end()..right.get_match().start()];
        between.trim_matches([' ', '.', '-', '–']).is_empty()
    };
    let by_era = |at: usize| {
        let onwards = tokens[at..].iter().tuple_windows().take_while(|(left, right)| joined(left, right));
        let back = tokens[..=at].iter().rev().tuple_windows().take_while(|(right, left)| joined(left, right));
        onwards.take(2).chain(back.take(2)).any(|(_, further)| is_era(further))
    };
    // Beside Arabic numerals, a Roman one numbers a king.
    let is_arabic = tokens.iter().any(|token| digits(token) > 0);
    // Plain years are more exact than the century beside them.
    let unit = UNIT.captures(&text).filter(|_| tokens.iter().all(|token| digits(token) < 3));
    let unit = unit.map(|unit| if unit.name("thousand").is_some() { 1000 } else { 100 });

    let (mut mentions, mut part, mut announced) = (Vec::<Mention>::new(), None, None);
    for (at, token) in tokens.iter().enumerate() {
        if is_era(token) {
            // "525–480 B.C." and "B.C. 525–480" name the era once, for both.
            let era = Some(token.name("before").is_some());
            let mut unmarked = mentions.iter_mut().filter(|mention| mention.before_christ.is_none()).peekable();
            announced = era.filter(|_| unmarked.peek().is_none());
            unmarked.for_each(|mention| mention.before_christ = era);
        } else if let Some(share) = share(token) {
            part = Some(part.map_or(share, |(from, to): (i32, i32)| (from.min(share.0), to.max(share.1))));
        } else if let Some((number, length)) = match unit {
            Some(_) if is_arabic && digits(token) == 0 => None,
            Some(length) => ordinal(token).map(|number| (number, length)),
            None => year(token, mentions.last(), by_era(at)),
        } {
            mentions.push(Mention { number, length, part: part.take().unwrap_or((0, 100)), before_christ: announced });
        }
    }
    let spans = mentions.iter().map(|mention| mention.years(unit.is_some())).filter(|years| years.to <= LATEST_YEAR);
    spans.reduce(|a, b| Years { from: a.from.min(b.from), to: a.to.max(b.to) })
}

impl Mention {
    fn years(&self, is_ordinal: bool) -> Years {
        let Self { number, length, part, before_christ } = *self;
        let start = match (is_ordinal, before_christ == Some(true)) {
            (true, true) => -number * length,
            // Museums file 1800 to 1899 under the 19th century.
            (true, false) => (number - 1) * length,
            (false, true) => 1 - number - length,
            (false, false) => number,
        };
        let (from, to) = if length == 1 { (0, 100) } else { part };
        Years { from: start + length * from / 100, to: start + length * to / 100 - 1 }
    }
}

/// A year or a decade, as its first year and its length.
fn year(token: &Captures, previous: Option<&Mention>, has_era: bool) -> Option<(i32, i32)> {
    let digits = token.name("number").filter(|digits| digits.len() <= 6)?.as_str();
    let number: i32 = digits.parse().ok()?;
    let length = if token.name("decade").is_some() && number % 10 == 0 { 10 } else { 1 };
    let range_start = previous.filter(|previous| token.name("dash").is_some() && previous.number >= 1000);
    match (digits.len(), range_start) {
        (1 | 2, Some(start)) if !has_era || start.before_christ == Some(false) => {
            // "1887–88" ends a range; "1887-03" names a month.
            let end = start.number - start.number % 10_i32.pow(digits.len() as u32) + number;
            (end > start.number).then_some((end, length))
        }
        (1 | 2, _) if !has_era => None,
        // Libraries write "188-" for some year of the 1880s.
        (3, _) if token.name("open").is_some() && (100..=202).contains(&number) => Some((number * 10, 10)),
        _ => (number > 0).then_some((number, length)),
    }
}

fn ordinal(token: &Captures) -> Option<i32> {
    let Some(roman) = token.name("roman") else {
        return token.name("number")?.as_str().parse().ok().filter(|&n| n > 0);
    };
    let value =
        |numeral| [('i', 1), ('v', 5)].into_iter().find(|&(known, _)| known == numeral).map_or(10, |(_, value)| value);
    let from_the_right = roman.as_str().chars().rev().map(value);
    Some(
        from_the_right
            .fold((0, 0), |(sum, top), value| (sum + if value < top { -value } else { value }, value.max(top)))
            .0,
    )
}

fn share(token: &Captures) -> Option<(i32, i32)> {
    if let Some(stage) = token.name("stage") {
        return Some(match stage.as_str() {
            "early" | "beginning" | "anfang" | "früh" => (0, 34),
            "mid" | "mitte" => (33, 67),
            _ => (66, 100),
        });
    }
    let parts = match token.name("share")?.as_str() {
        "half" | "hälfte" => 2,
        "third" | "drittel" => 3,
        _ => 4,
    };
    let nth = match &token["nth"] {
        "first" | "erste" | "1" => 1,
        "second" | "zweite" | "2" => 2,
        "third" | "dritte" | "3" => parts.min(3),
        _ => parts,
    };
    Some((100 * (nth - 1) / parts, 100 * nth / parts))
}
