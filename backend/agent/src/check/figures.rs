//! What the numbers of a text are: dates, ages, measurements, shares or plain counts, each with its hedge.

use collex_search::Years;

use super::{
    cue::Cue,
    lexicon::{Meaning, Tongue},
    numerals::{Form, Numeral, numerals},
    reading::{Reading, Stretch},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    pub at: Stretch,
    pub amount: Amount,
    pub bound: Bound,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Exact,
    About,
    /// Or after.
    Over,
    /// Or before.
    Under,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Amount {
    Date(Date),
    /// In years.
    Age(f64),
    Size(Size),
    Percent(f64),
    Number(f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Date {
    /// `None` for a day of no stated year.
    pub years: Option<Years>,
    /// For a century or a decade: by how many years its ends are open to taste.
    pub slack: Option<i32>,
    pub month: Option<u8>,
    pub day: Option<u8>,
    /// Four digits and nothing else, which may also be a count.
    pub bare: bool,
}

/// In millimetres or grams.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub amount: f64,
    /// The worth of its last digit.
    pub step: f64,
    pub is_weight: bool,
    pub side: Option<Cue>,
}

/// A numeral with the words that cling to it.
#[derive(Debug, Clone, Default)]
struct Point {
    numeral: Numeral,
    at: Stretch,
    cues: Vec<Cue>,
    unit: Option<Meaning>,
    month: Option<u8>,
    day: Option<u8>,
    yearless: bool,
}

const PERIODS: [Cue; 2] = [Cue::Century, Cue::Millennium];
const ERAS: [Cue; 2] = [Cue::Bc, Cue::Ad];
const BOUNDS: [Cue; 5] = [Cue::About, Cue::Over, Cue::Under, Cue::Before, Cue::After];

pub fn figures(reading: &Reading) -> Vec<Figure> {
    let mut points: Vec<Point> = vec![];
    for numeral in numerals(reading) {
        let floor = points.last().map_or(0, |last| last.at.end);
        if numeral.at.start >= floor {
            points.push(Point::new(reading, numeral, floor));
        }
    }
    let mut points = with_months(reading, points);
    // "130 × 45 mm" and "5 to 7 cm" give the unit once.
    for at in (1..points.len()).rev() {
        let (left, right) = (&points[at - 1], &points[at]);
        let between = left.at.end..right.at.start;
        let times = between.len() == 1 && ["x", "×", "by"].contains(&reading.tokens[between.start].text.as_str());
        let range = left.numeral.value < right.numeral.value && left.is_joined(right, reading);
        if left.unit.is_none() && !left.is_dated() && (times || range) {
            points[at - 1].unit = right.unit;
        }
    }
    let (mut figures, mut rest) = (Vec::<Figure>::new(), &points[..]);
    while let [point, later @ ..] = rest {
        let range = later.first().filter(|next| point.is_joined(next, reading)).and_then(|next| point.range(next));
        rest = &later[usize::from(range.is_some())..];
        let floor = figures.last().map_or(0, |last| last.at.end);
        figures.extend(range.or_else(|| point.alone(reading, floor)));
    }
    figures
}

/// Makes one point of a day, a month and a year.
fn with_months(reading: &Reading, points: Vec<Point>) -> Vec<Point> {
    let month = |at: usize| {
        let named = reading
            .tags(at)
            .iter()
            .find_map(|tag| if let Meaning::Month(month) = tag.meaning { Some(month) } else { None });
        named.filter(|_| reading.tongue != Tongue::English || reading.tokens[at].capital)
    };
    let is_slight = |at: &usize| reading.is(*at, Cue::Small) || reading.is_mark(*at, ",");
    let mut merged: Vec<Point> = vec![];
    for mut point in points {
        let small = Some(point.numeral.value as u8).filter(|_| (1.0..=31.0).contains(&point.numeral.value));
        let before =
            (0..point.numeral.at.start).rev().take(2).find(|at| !is_slight(at)).filter(|at| month(*at).is_some());
        let after = (point.at.end..reading.len()).take(2).find(|at| !is_slight(at)).filter(|at| month(*at).is_some());
        let last = merged.last_mut().filter(|last| (last.at.end..point.at.start).all(|at| is_slight(&at)));
        match (last, small) {
            (Some(last), Some(_)) if point.has(&[Cue::MonthMark]) => (last.month, last.at.end) = (small, point.at.end),
            (Some(last), Some(_)) if point.has(&[Cue::DayMark]) => (last.day, last.at.end) = (small, point.at.end),
            // 19世纪80年代
            (Some(last), _)
                if last.has(&[Cue::Century]) && point.has(&[Cue::Decade]) && point.numeral.value < 100.0 =>
            {
                point.numeral.value += (last.numeral.value - 1.0) * 100.0;
                point.at.start = last.at.start;
                *last = point;
            }
            (Some(last), None) if last.yearless => {
                *last = Point { month: last.month, day: last.day, at: last.at.start..point.at.end, ..point };
            }
            _ => {
                if let Some(named) = after.filter(|_| small.is_some()).or(before).filter(|_| point.unit.is_none()) {
                    (point.month, point.day, point.yearless) = (month(named), small, small.is_some());
                    point.at = point.at.start.min(named)..point.at.end.max(named + 1);
                }
                merged.push(point);
            }
        }
    }
    merged
}

impl Point {
    fn new(reading: &Reading, numeral: Numeral, floor: usize) -> Self {
        let (month, day) = numeral.month_and_day.unzip();
        let mut point = Self { at: numeral.at.clone(), numeral, month, day, ..Self::default() };
        while point.take_next(reading) {}
        while point.take_previous(reading, floor) {}
        point
    }

    fn take_next(&mut self, reading: &Reading) -> bool {
        let tongue = reading.tongue;
        // The genitive in "১৮৮০-এর দশকে".
        let at = self.at.end + usize::from(tongue == Tongue::Bengali && reading.is(self.at.end, Cue::Small));
        let is_first = self.at.end == self.numeral.at.end;
        let glued = is_first && !reading.gap(at).contains(char::is_whitespace);
        let end = self.at.end;
        for tag in reading.tags(at).iter().filter(|tag| tag.at.start == at) {
            let cue = match tag.meaning {
                Meaning::Length(_) | Meaning::Weight(_) if is_first || self.has(&BOUNDS) && self.unit.is_none() => {
                    (self.unit, self.at.end) = (Some(tag.meaning), self.at.end.max(tag.at.end));
                    continue;
                }
                Meaning::Cue(cue) => cue,
                _ => continue,
            };
            let cue = match cue {
                Cue::Suffix if glued => cue,
                Cue::Decade if (glued || tongue.is_eastern()) && self.numeral.value % 10.0 == 0.0 => cue,
                Cue::Year
                    if is_first
                        && self.numeral.value >= 100.0
                        && matches!(tongue, Tongue::English | Tongue::Indonesian) =>
                {
                    Cue::Age
                }
                Cue::Age if !self.is_dated() => cue,
                Cue::Year | Cue::Percent | Cue::Counter | Cue::MonthMark | Cue::DayMark => cue,
                _ if PERIODS.contains(&cue) || ERAS.contains(&cue) => cue,
                _ if tongue.is_eastern() && (BOUNDS.contains(&cue) || Cue::STAGES.contains(&cue)) => cue,
                _ => continue,
            };
            self.cues.push(cue);
            self.at.end = self.at.end.max(tag.at.end);
        }
        let word = reading.tokens.get(at).map_or("", |token| token.text.as_str());
        let ends_here =
            reading.tokens.get(at + 1).is_none_or(|next| !next.is_spoken()) || reading.gap(at + 1).starts_with('.');
        match word {
            "in" if is_first && ends_here => self.unit = Some(Meaning::Length(25.4)),
            "%" if is_first => self.cues.push(Cue::Percent),
            "?" if reading.is_mark(at + 1, ")]") => self.cues.push(Cue::About),
            _ => return self.at.end > end,
        }
        self.at.end = at + 1;
        true
    }

    fn take_previous(&mut self, reading: &Reading, floor: usize) -> bool {
        let start = self.at.start;
        // Past "of the", and the hyphen of "mid-19th".
        for at in (floor..start).rev().take(3) {
            if reading.is_mark(at, "~≈") {
                self.cues.push(Cue::About);
                self.at.start = at;
            }
            for tag in reading.tags(at).iter().filter(|tag| tag.at.end == at + 1 && tag.at.start >= floor) {
                let Meaning::Cue(cue) = tag.meaning else { continue };
                let adjacent = at + 1 == start || at + 2 == start && reading.is_mark(at + 1, "-");
                let clings = match cue {
                    Cue::Century | Cue::Millennium => adjacent && !self.has(&PERIODS) && self.numeral.value <= 21.0,
                    Cue::Decade => {
                        tag.at.len() == 1 && reading.tokens[at].text.len() > 3 && !reading.tongue.is_eastern()
                    }
                    Cue::Year | Cue::Bc | Cue::Ad => adjacent,
                    Cue::Percent => adjacent && reading.tongue == Tongue::Chinese,
                    Cue::Over | Cue::Under => adjacent,
                    _ => BOUNDS.contains(&cue) || Cue::STAGES.contains(&cue) || cue == Cue::Between,
                };
                if clings {
                    self.cues.push(cue);
                    self.at.start = self.at.start.min(tag.at.start);
                }
            }
            if self.at.start < start || !(reading.is_any(at, &[Cue::Small, Cue::OfThe]) || reading.is_mark(at, "-")) {
                break;
            }
        }
        self.at.start < start
    }

    fn has(&self, cues: &[Cue]) -> bool {
        self.cues.iter().any(|cue| cues.contains(cue))
    }

    fn is_dated(&self) -> bool {
        // "Year 5" is a class at school.
        let is_year = self.has(&[Cue::Year, Cue::Decade]) && self.numeral.value >= 100.0 && !self.has(&[Cue::Age]);
        is_year || self.has(&PERIODS) || self.has(&ERAS) || self.month.is_some()
    }

    fn could_be_a_year(&self) -> bool {
        let Numeral { value, form, step, .. } = self.numeral;
        let plain = form == Form::Digits && step == 1.0 || form == Form::Words && value % 1000.0 != 0.0;
        plain && (1000.0..=2100.0).contains(&value) && self.is_only_a_number()
    }

    fn is_only_a_number(&self) -> bool {
        self.unit.is_none() && !self.has(&[Cue::Counter, Cue::Percent, Cue::Age])
    }

    /// Russian "г." is both a year and a gram.
    fn is_measured(&self) -> bool {
        self.unit.is_some() && !(self.has(&[Cue::Year]) && (self.numeral.value >= 1000.0 || self.has(&ERAS)))
    }

    fn is_joined(&self, next: &Self, reading: &Reading) -> bool {
        let is_pair = self.has(&[Cue::Between])
            || reading.has(next.at.end..next.at.end + 1, &[Cue::Between])
            || next.has(&PERIODS)
            || self.has(&PERIODS);
        let joins = |at: usize| {
            reading.is_mark(at, "-–—−‑/~")
                || reading.is_any(at, &[Cue::To, Cue::Or])
                || is_pair && reading.is(at, Cue::And)
        };
        let between = self.at.end..next.at.start;
        let touching = between.is_empty() && self.numeral.form == Form::Ordinal && next.numeral.form == Form::Ordinal;
        between.len() <= 3
            && between.clone().all(|at| joins(at) || reading.is(at, Cue::Small))
            && (touching || (self.at.end - 1..next.numeral.at.start).any(joins))
    }

    fn bound(&self) -> Bound {
        match () {
            () if self.has(&[Cue::Over, Cue::After]) || self.numeral.form == Form::Vague => Bound::Over,
            () if self.has(&[Cue::Under, Cue::Before]) => Bound::Under,
            () if self.has(&[Cue::About]) => Bound::About,
            () => Bound::Exact,
        }
    }

    /// Two points as one span of years.
    fn range(&self, next: &Self) -> Option<Figure> {
        let (mut from, mut to) = (self.clone(), next.clone());
        let (first, last) = (from.numeral.value, to.numeral.value);
        let descends = first > last && last >= 100.0 && first < 1000.0;
        let is_dated = [&from, &to].iter().any(|end| end.is_dated() || end.could_be_a_year()) || descends;
        if !is_dated || [&from, &to].iter().any(|end| end.is_measured() || end.has(&[Cue::Age]) || end.yearless) {
            return None;
        }
        for group in [PERIODS, ERAS] {
            let own = [&from, &to].map(|end| end.cues.iter().copied().find(|cue| group.contains(cue)));
            let takes = |end: &Self| group == ERAS || end.numeral.value <= 21.0;
            from.cues.extend(own[1].filter(|_| own[0].is_none() && takes(&from)));
            to.cues.extend(own[0].filter(|_| own[1].is_none() && takes(&to)));
        }
        if descends && !from.has(&ERAS) {
            [&mut from, &mut to].into_iter().for_each(|end| end.cues.push(Cue::Bc));
        }
        // "1887–88"
        if first >= 1000.0 && last < 100.0 && !to.has(&PERIODS) && !to.has(&ERAS) {
            to.numeral.value += first - first % if last < 10.0 { 10.0 } else { 100.0 };
        }
        let (early, late) = (from.date()?, to.date()?);
        let (a, b) = (early.years?, late.years?);
        let years = Some(Years { from: a.from.min(b.from), to: a.to.max(b.to) });
        let date = Date { years, slack: early.slack.max(late.slack), month: None, day: None, bare: false };
        let bound = if from.has(&[Cue::About]) || to.has(&[Cue::About]) { Bound::About } else { Bound::Exact };
        Some(Figure { at: from.at.start..to.at.end, amount: Amount::Date(date), bound })
    }

    fn date(&self) -> Option<Date> {
        let number = Some(self.numeral.value as i32).filter(|number| (1..10_000_000).contains(number))?;
        let stages = Cue::STAGES.iter().zip(["early", "mid", "late", "first half", "second half"]);
        let stage: String = stages.filter(|(cue, _)| self.cues.contains(cue)).map(|it| format!("{} ", it.1)).collect();
        let era = if self.has(&[Cue::Bc]) { "BC" } else { "AD" };
        let vague = |slack| Some(if stage.is_empty() { 0 } else { slack });
        let hundreds = if self.has(&[Cue::Bc]) { number / 100 + 1 } else { (number + 100) / 100 };
        let (years, slack) = match () {
            () if self.yearless => (None, None),
            () if self.has(&[Cue::Millennium]) => {
                (Years::read(&format!("{stage}{number}th millennium {era}")), vague(100))
            }
            () if self.has(&[Cue::Century]) => (Years::read(&format!("{stage}{number}th century {era}")), vague(10)),
            () if self.has(&[Cue::Decade]) && number % 100 == 0 => {
                (Years::read(&format!("{stage}{hundreds}th century {era}")), vague(10))
            }
            () if self.has(&[Cue::Decade]) && number % 10 == 0 => {
                (Years::read(&format!("{stage}{number}s {era}")), vague(1))
            }
            () if self.numeral.form == Form::Ordinal => return None,
            () => {
                let year = if self.has(&[Cue::Bc]) { -number } else { number };
                (Some(Years { from: year, to: year }), None)
            }
        };
        Some(Date { years, slack, month: self.month, day: self.day, bare: !self.is_dated() })
    }

    /// `floor` is where the figure before it ends.
    fn alone(&self, reading: &Reading, floor: usize) -> Option<Figure> {
        let Numeral { value, step, form, .. } = self.numeral;
        let previous =
            (0..self.at.start).rev().take(3).find(|&at| !reading.is(at, Cue::Small) && !reading.is_mark(at, ":"));
        let follows = |cues: &[Cue]| previous.is_some_and(|at| reading.is_any(at, cues));
        let is_early_year = (100.0..1000.0).contains(&value) && follows(&[Cue::Made, Cue::DateWord]);
        let mut at = self.at.clone();
        let amount = match self.unit {
            _ if form == Form::Ordinal && !self.has(&PERIODS) && self.day.is_none() => return None,
            Some(Meaning::Length(factor) | Meaning::Weight(factor)) if self.is_measured() => {
                let is_weight = matches!(self.unit, Some(Meaning::Weight(_)));
                let side = if is_weight { None } else { side(reading, &mut at, floor) };
                Amount::Size(Size { amount: value * factor, step: step * factor, is_weight, side })
            }
            _ if self.is_dated() || self.could_be_a_year() || is_early_year && self.is_only_a_number() => {
                Amount::Date(self.date()?)
            }
            // A lesser age is a pupil's.
            _ if self.has(&[Cue::Age]) => Amount::Age(Some(value).filter(|years| *years >= 20.0)?),
            _ if self.has(&[Cue::Percent]) => Amount::Percent(value),
            _ if self.has(&[Cue::Suffix, Cue::Year, Cue::Decade]) => return None,
            // "One" is mostly an article, and Chinese and Korean numerals are also parts of other words.
            _ if form == Form::Words
                && value <= 1.0
                && !reading.has(at.start.saturating_sub(1)..at.start, &[Cue::Only]) =>
            {
                return None;
            }
            _ if form == Form::Words
                && matches!(reading.tongue, Tongue::Chinese | Tongue::Korean)
                && !self.has(&[Cue::Counter]) =>
            {
                return None;
            }
            _ => Amount::Number(value),
        };
        Some(Figure { at, amount, bound: self.bound() })
    }
}

/// Which side a length is of. A word after it, as in "13 cm high", becomes part of the figure.
fn side(reading: &Reading, at: &mut Stretch, floor: usize) -> Option<Cue> {
    let named = |at: usize| Cue::SIDES.into_iter().find(|side| reading.is(at, *side));
    let before = (floor..at.start)
        .rev()
        .take(8)
        .take_while(|&at| !reading.is_mark(at, ";") && !reading.is(at, Cue::And))
        .find_map(named);
    let next =
        (at.end..at.end + 2).find(|&at| !reading.is(at, Cue::Small) || named(at).is_some()).unwrap_or(at.end + 2);
    let opens_the_next = reading.is_mark(next, "|")
        || reading.is_mark(next + 1, ":")
        || before.is_some() && reading.tongue != Tongue::English;
    match named(next).filter(|_| !opens_the_next) {
        Some(after) => {
            at.end = next + 1;
            Some(after)
        }
        None => before,
    }
}
