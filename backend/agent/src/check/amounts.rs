//! Whether a date, an age or a size that a model states is the one that a field has, hedges included.

use collex_search::Years;

use super::{
    evidence::{Passage, Source},
    figures::{Amount, Bound, Date, Figure, Size},
};

/// A date as a field gives it.
#[derive(Debug, Clone, Copy)]
pub struct Dated {
    pub years: Years,
    date: Option<Date>,
    bound: Bound,
}

impl Dated {
    pub fn in_passage(passage: &Passage) -> impl Iterator<Item = Self> {
        passage.figures.iter().filter_map(|figure| {
            let Amount::Date(date) = figure.amount else { return None };
            Some(Self { years: date.years?, date: Some(date), bound: figure.bound })
        })
    }

    /// In a field of dates, a doubt anywhere is a doubt of the date.
    pub fn in_date_field(source: &Source) -> Vec<Self> {
        let of_passage = |passage: &Passage| {
            let mut dates: Vec<Self> = Self::in_passage(passage).collect();
            if dates.is_empty() {
                dates.extend(Years::read(&passage.reading.text).map(|years| Self {
                    years,
                    date: None,
                    bound: Bound::Exact,
                }));
            }
            for dated in dates.iter_mut().filter(|dated| dated.bound == Bound::Exact && passage.is_unsure()) {
                dated.bound = Bound::About;
            }
            dates
        };
        source.passages().iter().flat_map(of_passage).collect()
    }

    /// Its first and its last year, as in "1873–1955".
    pub fn ends(self) -> [Self; 2] {
        let year = |year, bound| Self { years: Years { from: year, to: year }, bound, ..self };
        [year(self.years.from, self.bound), year(self.years.to, Bound::Exact)]
    }

    pub fn is_range(self) -> bool {
        self.years.from < self.years.to
    }

    /// `is_hedged` is for a "probably" elsewhere in the sentence.
    pub fn bears_out(self, said: Date, bound: Bound, is_hedged: bool) -> bool {
        let is_same = |part: fn(Date) -> Option<u8>| part(said).is_none() || part(said) == self.date.and_then(part);
        if !is_same(|date| date.month) || !is_same(|date| date.day) {
            return false;
        }
        let (Some(years), recorded) = (said.years, self.years) else { return true };
        let keeps_hedge = self.bound == Bound::Exact || self.bound == bound || self.bound == Bound::About && is_hedged;
        let overlap = |slack: i32| recorded.to.min(years.to + slack) - recorded.from.max(years.from - slack) + 1;
        match (bound, said.slack) {
            _ if years == recorded => keeps_hedge,
            _ if matches!(self.bound, Bound::Over | Bound::Under) => false,
            (Bound::Under, _) => recorded.to <= years.from,
            (Bound::Over, _) => recorded.from >= years.to,
            // A century or decade has to hold most of the span.
            (_, Some(slack)) => overlap(slack) * 4 >= (recorded.to - recorded.from + 1) * 3,
            _ if bound == Bound::About && years.from == years.to => {
                overlap(if years.from % 10 == 0 { 2 } else { 0 }) > 0
            }
            _ => false,
        }
    }

    pub fn is_of_age(self, age: f64, bound: Bound) -> bool {
        let now = 1970.0 + chrono::Utc::now().timestamp() as f64 / (365.25 * 86_400.0);
        let (least, most) = (now - f64::from(self.years.to), now - f64::from(self.years.from));
        match bound {
            Bound::Over => age <= most,
            Bound::Under => least <= age && age <= most * 1.5,
            Bound::Exact | Bound::About => (least * 0.94..=most * 1.06).contains(&age),
        }
    }
}

/// Whether a span that is said of several records runs from the first of some of them to the last.
pub fn spans(said: Date, dates: &[Dated]) -> bool {
    let Some(years) = said.years.filter(|years| years.from < years.to) else { return false };
    let reach = said.slack.map_or(0, |slack| slack + 1);
    let within =
        dates.iter().map(|dated| dated.years).filter(|it| years.from - reach <= it.from && it.to <= years.to + reach);
    let Some(hull) = within.reduce(|a, b| Years { from: a.from.min(b.from), to: a.to.max(b.to) }) else { return false };
    let is_one_records = dates.iter().any(|dated| dated.years == hull && dated.bound != Bound::Exact);
    if said.slack.is_some() {
        hull.from < years.from + 100 && years.to - 100 < hull.to
    } else {
        hull == years && !is_one_records
    }
}

/// Rounding and a change of unit are allowed; "about" allows a little more.
pub fn is_same_size(said: Size, bound: Bound, recorded: Size) -> bool {
    let off = (said.amount - recorded.amount).abs();
    let is_rounded = off <= said.step / 2.0 + 1e-6;
    said.is_weight == recorded.is_weight
        && match bound {
            Bound::Exact => is_rounded && off <= recorded.amount * 0.05,
            Bound::About => off <= recorded.amount * if is_rounded { 0.2 } else { 0.1 },
            Bound::Over => (said.amount..=said.amount * 2.0).contains(&recorded.amount),
            Bound::Under => (said.amount / 2.0..=said.amount).contains(&recorded.amount),
        }
}

pub fn is_same_number(said: f64, bound: Bound, counted: f64) -> bool {
    match bound {
        Bound::Exact => said == counted,
        Bound::About => (said - counted).abs() <= counted * 0.1,
        Bound::Over => (said..=said * 5.0).contains(&counted),
        Bound::Under => (said / 2.0..=said).contains(&counted),
    }
}

/// Whether a figure is in a passage at all, whatever it is about there.
pub fn find(said: &Figure, passage: &Passage) -> Option<Figure> {
    let is_same = |recorded: &&Figure| match (said.amount, recorded.amount) {
        (Amount::Date(date), Amount::Date(other)) => other.years.is_some_and(|years| {
            let dated = Dated { years, date: Some(other), bound: recorded.bound };
            dated.bears_out(date, said.bound, false)
                || dated.ends().iter().any(|end| end.bears_out(date, said.bound, false))
        }),
        (Amount::Size(size), Amount::Size(other)) => is_same_size(size, said.bound, other),
        (Amount::Number(number), Amount::Number(other)) => is_same_number(number, said.bound, other),
        (said, recorded) => said == recorded,
    };
    passage.figures.iter().find(is_same).cloned()
}
