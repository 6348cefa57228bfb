//! A record's date, as a number only where the catalogue gives nothing but that.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use collex_protocol::{FieldRole, Record};
use collex_search::Years;
use itertools::Itertools;

use super::one_line;

#[derive(Debug, Clone, PartialEq)]
pub enum Dating {
    Year(i32),
    Day(NaiveDate),
    /// As the catalogue has it: "ca. 1890", "1832 - 1836", "Modern".
    Written(String),
}

impl Dating {
    pub fn of(record: &Record) -> Option<Self> {
        let is_main = |name: &str| ["date", "dated", "datierung", "datum"].contains(&name.to_lowercase().as_str());
        if let Some(main) = record.fields_of(FieldRole::Date).find(|field| is_main(&field.name)) {
            return Some(Self::read(&main.text()));
        }
        let values = record.fields_of(FieldRole::Date).flat_map(|field| &field.values).unique().collect_vec();
        let timed = values.iter().filter_map(|text| Some((text.as_str(), Years::read(text)?))).collect_vec();
        let Some(&(first, _)) = timed.first() else { return values.first().map(|text| Self::read(text)) };
        let dating = Self::read(first);
        let Some(year) = dating.year() else { return Some(dating) };
        // A bare year is often only for sorting, beside a field that has the doubt or the other end of a span.
        if let Some((fuller, _)) = timed[1..].iter().find(|(text, _)| text.contains(&year.to_string())) {
            return Some(Self::read(fuller));
        }
        let agree = timed.iter().all(|(_, years)| (years.from..=years.to).contains(&year));
        Some(if agree { dating } else { Self::read(&timed.iter().map(|(text, _)| text).join("; ")) })
    }

    fn read(text: &str) -> Self {
        let text = one_line(text);
        let year = text.parse().ok().filter(|year| text.len() == 4 && (1000..=2200).contains(year));
        let day = text.parse::<NaiveDate>().ok().filter(|day| day.year() >= 1000 && day.to_string() == text);
        year.map(Self::Year).or(day.map(Self::Day)).unwrap_or(Self::Written(text))
    }

    pub fn year(&self) -> Option<i32> {
        match self {
            Self::Year(year) => Some(*year),
            Self::Day(day) => Some(day.year()),
            Self::Written(_) => None,
        }
    }
}

impl fmt::Display for Dating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => write!(f, "{year}"),
            Self::Day(day) => write!(f, "{day}"),
            Self::Written(text) => f.write_str(text),
        }
    }
}
