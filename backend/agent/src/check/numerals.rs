//! Finds the numbers of a text, in digits, words or Roman numerals.

use itertools::Itertools;

use super::{
    cue::Cue,
    lexicon::{Meaning, Tongue},
    reading::{Reading, Stretch},
    tokens::Shape,
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Digits,
    /// With a separator of thousands, which a year never has.
    Grouped,
    Words,
    /// "Hundreds".
    Vague,
    /// "Sixth" or "VI", which count only beside "century".
    Ordinal,
}

#[derive(Debug, Clone, Default)]
pub struct Numeral {
    pub at: Stretch,
    pub value: f64,
    /// The worth of its last digit.
    pub step: f64,
    pub form: Form,
    /// Where the numeral is a whole date, whose year is its value.
    pub month_and_day: Option<(u8, u8)>,
}

pub fn numerals(reading: &Reading) -> Vec<Numeral> {
    let (mut found, mut at) = (vec![], 0);
    while at < reading.len() {
        let numeral = match reading.tokens[at].shape {
            _ if reading.is_masked(at) || reading.is(at, Cue::Filler) => None,
            Shape::Digits => whole_date(reading, at).or_else(|| Some(digits(reading, at))),
            Shape::Word => one_unit(reading, at).or_else(|| ordinal(reading, at)).or_else(|| words(reading, at)),
            _ => None,
        };
        at = numeral.as_ref().map_or(at + 1, |numeral| numeral.at.end);
        found.extend(numeral);
    }
    found
}

fn integer(reading: &Reading, at: usize) -> Option<u32> {
    reading.tokens.get(at)?.text.parse().ok()
}

/// `1910-03-24`, `24.03.1910` or `3/24/1910`.
fn whole_date(reading: &Reading, at: usize) -> Option<Numeral> {
    let dotted = reading.tokens[at].text.split('.').map(|piece| piece.parse().ok()).collect::<Option<Vec<u32>>>();
    let (pieces, tokens) = match dotted.as_deref() {
        Some(&[day, month, year]) => ([day, month, year], 1),
        _ if [1, 3].iter().all(|next| reading.is_mark(at + next, "-/") && reading.gap(at + next).is_empty()) => {
            ([integer(reading, at)?, integer(reading, at + 2)?, integer(reading, at + 4)?], 5)
        }
        _ => return None,
    };
    let (year, month, day) = match pieces {
        [year @ 1000..=2100, month @ 1..=12, day @ 1..=31]
        | [day @ 1..=31, month @ 1..=12, year @ 1000..=2100]
        | [month @ 1..=12, day @ 1..=31, year @ 1000..=2100] => (year, month, day),
        _ => return None,
    };
    let month_and_day = Some((month as u8, day as u8));
    Some(Numeral { at: at..at + tokens, value: year.into(), step: 1.0, form: Form::Digits, month_and_day })
}

fn digits(reading: &Reading, start: usize) -> Numeral {
    let (mut text, mut end) = (reading.tokens[start].text.clone(), start + 1);
    let is_group = |at: usize| integer(reading, at).is_some() && reading.tokens[at].text.len() == 3;
    while text.find(',').unwrap_or(text.len()) <= 3 && is_group(end) && reading.gap(end).chars().count() == 1 {
        text = format!("{text},{}", reading.tokens[end].text);
        end += 1;
    }
    let (whole, last) = text.rsplit_once(['.', ',']).unwrap_or((&text, ""));
    let is_point = text[whole.len()..].starts_with('.') && reading.tongue == Tongue::English;
    let grouped = last.len() == 3 && whole != "0" && !is_point;
    let whole = whole.replace(['.', ','], "");
    let (plain, decimals) =
        if grouped { (format!("{whole}{last}"), 0) } else { (format!("{whole}.{last}"), last.len()) };
    let (mut value, mut step) = (plain.parse().unwrap_or(f64::NAN), 0.1_f64.powi(decimals as i32));
    let mut form = if grouped { Form::Grouped } else { Form::Digits };

    // "5 1/8" and "2 million"
    if let (Some(above), true, Some(below @ 2..=64)) =
        (integer(reading, end), reading.is_mark(end + 1, "/"), integer(reading, end + 2))
    {
        (value, step, end) = (value + f64::from(above) / f64::from(below), 1.0 / f64::from(below), end + 3);
    } else if let Some((factor @ 100.0.., after)) = number_word(reading, end) {
        (value, step, form, end) = (value * factor, step * factor, Form::Grouped, after);
    }
    Numeral { at: start..end, value, step, form, month_and_day: None }
}

/// "A kilogram", and not "a foot".
fn one_unit(reading: &Reading, at: usize) -> Option<Numeral> {
    let is_unit = reading.tags(at + 1).iter().any(|tag| matches!(tag.meaning, Meaning::Length(_) | Meaning::Weight(_)));
    let is_one = reading.tongue == Tongue::English && ["a", "an"].contains(&reading.tokens[at].text.as_str());
    let is_whole = at == 0 || !["half", "of"].contains(&reading.tokens[at - 1].text.as_str());
    let is_plain = || reading.tokens[at + 1].text.len() > 3 && reading.tokens[at + 1].text != "foot";
    (is_one && is_unit && is_whole && is_plain()).then(|| Numeral {
        at: at..at + 1,
        value: 1.0,
        step: 1.0,
        ..Numeral::default()
    })
}

fn number_word(reading: &Reading, at: usize) -> Option<(f64, usize)> {
    reading.tags(at).iter().find_map(|tag| match tag.meaning {
        Meaning::Number(value) if tag.at.start == at => Some((value, tag.at.end)),
        _ => None,
    })
}

fn ordinal(reading: &Reading, at: usize) -> Option<Numeral> {
    let named = reading.tags(at).iter().find_map(|tag| match tag.meaning {
        Meaning::Nth(nth) => Some((f64::from(nth), tag.at.end, Form::Ordinal)),
        Meaning::Many(least) => Some((least, tag.at.end, Form::Vague)),
        _ => None,
    });
    // A small "x" stands between measurements.
    let token = Some(&reading.tokens[at]).filter(|token| token.capital || token.text.len() > 1);
    let (value, end, form) = named.or_else(|| Some((roman(&token?.text)?, at + 1, Form::Ordinal)))?;
    let is_era = reading.is_any(at, &[Cue::Bc, Cue::Ad]);
    (!is_era).then_some(Numeral { at: at..end, value, step: 1.0, form, month_and_day: None })
}

/// As far as centuries go.
fn roman(word: &str) -> Option<f64> {
    let numeral = ["eme", "er", "e"].iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    let ones = numeral.trim_start_matches('x');
    let units = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"].iter().position(|known| *known == ones)?;
    Some((10 * (numeral.len() - ones.len()) + units) as f64).filter(|value| (1.0..=21.0).contains(value))
}

fn words(reading: &Reading, start: usize) -> Option<Numeral> {
    let tongue = reading.tongue;
    let piece = |at: usize| {
        let compound = || {
            let word = &reading.tokens.get(at).filter(|token| reading.is_unknown(at) && token.text.len() < 60)?.text;
            Some((tongue.compound_number(word).filter(|values| values.len() > 1)?, at + 1))
        };
        number_word(reading, at).map(|(value, end)| (vec![value], end)).or_else(compound)
    };
    let (mut values, mut end) = piece(start)?;
    while values.len() < 12 {
        // "A hundred and two" and "cincuenta y siete" are one number; "two and three" are two.
        let last = values[values.len() - 1];
        let bridged = reading.is(end, Cue::And) && last >= 20.0 && last % 10.0 == 0.0;
        match piece(end + usize::from(bridged)) {
            Some((more, after)) if !bridged || more[0] < last => {
                values.extend(more);
                end = after;
            }
            _ => break,
        }
    }
    Some(Numeral { at: start..end, value: sum(&values, tongue), step: 1.0, form: Form::Words, month_and_day: None })
}

fn sum(values: &[f64], tongue: Tongue) -> f64 {
    match values {
        // 一九七七
        [_, _, _, ..] if values.iter().all(|value| *value < 10.0) => {
            return values.iter().fold(0.0, |sum, digit| sum * 10.0 + digit);
        }
        // Nineteen seventy-seven
        [hundreds @ 10.0..=20.0, 10.0..100.0, ..] if tongue == Tongue::English => {
            return hundreds * 100.0 + sum(&values[1..], tongue);
        }
        _ => {}
    }
    // Each multiplier takes the smaller terms before it.
    let mut terms: Vec<f64> = vec![];
    for &value in values {
        let multiplies = [10.0, 100.0, 1e3, 1e4, 1e6].contains(&value);
        let smaller = terms.iter().rev().take_while(|term| multiplies && **term < value).count();
        let taken = terms.drain(terms.len() - smaller..).sum1::<f64>();
        terms.push(taken.unwrap_or(1.0) * value);
    }
    terms.iter().sum()
}
