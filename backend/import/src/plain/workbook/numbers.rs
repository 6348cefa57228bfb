//! A workbook's numbers and dates as its cells show them. `7` formatted as `000` is the id `007`.

use calamine::ExcelDateTime;
use itertools::Itertools;

/// The signs of a number format, each with whether it only stands for itself. Brackets hold colours and locales.
fn signs(code: &str) -> Vec<(char, bool)> {
    let (mut signs, mut rest) = (vec![], code.chars());
    while let Some(c) = rest.next() {
        match c {
            ';' => break,
            '"' => signs.extend(rest.by_ref().take_while(|&c| c != '"').map(|c| (c, true))),
            '\\' => signs.extend(rest.next().map(|c| (c, true))),
            '_' | '*' => _ = rest.next(),
            '[' => {
                let inner: String = rest.by_ref().take_while(|&c| c != ']').collect();
                let currency = inner.strip_prefix('$').and_then(|rest| rest.split('-').next()).unwrap_or_default();
                signs.extend(currency.chars().map(|c| (c, true)));
            }
            c => signs.push((c.to_ascii_lowercase(), false)),
        }
    }
    signs
}

/// Thousands are not grouped, since the sign for that depends on who opens the file.
pub(super) fn number(value: f64, code: &str) -> String {
    let mut signs = signs(code);
    signs.retain(|sign| *sign != (',', false));
    let has = |c| signs.contains(&(c, false));
    let is_digit = |sign: &(char, bool)| matches!(sign, ('0' | '#', false));
    if !signs.iter().any(is_digit) || has('e') || has('?') || value.abs() >= 1e15 {
        // Excel keeps fifteen digits, and hides the binary dust beyond.
        return format!("{value:.14e}").parse().unwrap_or(value).to_string();
    }
    let (whole, fraction) = signs.split_at(signs.iter().position(|sign| *sign == ('.', false)).unwrap_or(signs.len()));
    let places = fraction.iter().filter(|sign| is_digit(sign)).count().min(15);
    let scaled = value.abs() * if has('%') { 100.0 } else { 1.0 } * 10_f64.powi(places as i32);
    let digits = format!("{:0>width$}", format!("{:.0}", scaled.round()), width = places + 1);
    let (before, after) = digits.split_at(digits.len() - places);

    let mut left = before.trim_start_matches('0').chars().rev();
    let mut shown = vec![];
    let first_digit = whole.iter().position(is_digit);
    for (at, sign) in whole.iter().enumerate().rev() {
        shown.extend(if is_digit(sign) { left.next().or((sign.0 == '0').then_some('0')) } else { Some(sign.0) });
        if Some(at) == first_digit {
            shown.extend(left.by_ref());
        }
    }
    shown.extend(left.chain((value < 0.0).then_some('-')));
    shown.reverse();
    let needed = fraction.iter().filter(|sign| **sign == ('0', false)).count().max(after.trim_end_matches('0').len());
    let mut right = after.chars().take(needed);
    for sign in fraction.iter().filter(|sign| needed > 0 || **sign != ('.', false)) {
        shown.extend(if is_digit(sign) { right.next() } else { Some(sign.0) });
    }
    shown.into_iter().collect()
}

/// Year first, whoever opens the file, and no more exact than the cell shows it.
pub(super) fn date(value: &ExcelDateTime, code: &str) -> String {
    if value.is_duration() {
        let seconds = (value.as_f64() * 86_400.0).round() as i64;
        return format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    }
    let signs = signs(code);
    let shows = |c| signs.contains(&(c, false));
    let (year, month, day, hour, minute, second, _) = value.to_ymd_hms_milli();
    let day = match (shows('y'), shows('m'), shows('d')) {
        _ if value.as_f64() < 1.0 => None,
        (true, false, false) => Some(format!("{year:04}")),
        (true, true, false) => Some(format!("{year:04}-{month:02}")),
        _ => Some(format!("{year:04}-{month:02}-{day:02}")),
    };
    let timed = day.is_none() || (hour, minute, second) != (0, 0, 0) && (shows('h') || !shows('y'));
    let seconds = if second > 0 { format!(":{second:02}") } else { String::new() };
    day.into_iter().chain(timed.then(|| format!("{hour:02}:{minute:02}{seconds}"))).join(" ")
}
