//! What a sentence claims: each value in it, which field that is about, and whether it is asserted at all.

use collex_protocol::{Part, RecordRef};
use itertools::Itertools;

use super::{
    cue::Cue,
    figures::{Amount, Bound, Figure},
    known::Known,
    lexicon::{Concept, Kind, Tongue},
    names,
    reading::{Key, Reading, Stretch},
    statement::Statement,
};

#[derive(Debug, Clone)]
pub struct Claim {
    pub at: Stretch,
    pub value: Value,
    pub aspect: Aspect,
    /// The aspect is that of its own clause, and not carried over from another.
    pub is_certain_of_aspect: bool,
    pub stance: Stance,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Figure(Figure),
    Concept(Concept),
    Name(Vec<String>),
    /// A quotation or a code, in the pieces between its ellipses.
    Words(Vec<Vec<String>>),
    /// Something that is said to be in the collections, in words that the lexicon lacks.
    Noun(Vec<Key>),
    /// Likewise, what something is said to be made of.
    Stuff(Vec<Key>),
    Field(RecordRef, String),
}

/// Which event in an object's life a value belongs to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aspect {
    Making,
    Acquisition,
    /// Its maker's.
    Life,
    Finding,
    Unstated,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stance {
    Asserted,
    Denied,
    /// Supposed, or said not to be recorded.
    Open,
}

pub const MAKING: [Cue; 7] =
    [Cue::Made, Cue::MadeOf, Cue::Credited, Cue::DateWord, Cue::MakerWord, Cue::MaterialWord, Cue::OriginWord];

impl Claim {
    pub fn new(statement: &Statement, at: Stretch, value: Value) -> Self {
        let (aspect, is_certain_of_aspect) = aspect(statement, &at);
        Self { stance: stance(statement, &at), at, value, aspect, is_certain_of_aspect }
    }

    pub fn is_about_making(&self) -> bool {
        self.aspect == Aspect::Making && self.is_certain_of_aspect
    }

    pub fn is_of(&self, kind: Kind) -> bool {
        matches!(self.value, Value::Concept(concept) if concept.kind == kind)
    }

    pub fn amount(&self) -> Option<Amount> {
        if let Value::Figure(figure) = &self.value { Some(figure.amount) } else { None }
    }

    /// Whether two claims are of one sort, such as two dates.
    pub fn is_like(&self, other: &Self) -> bool {
        use std::mem::discriminant;
        match (&self.value, &other.value) {
            (Value::Figure(a), Value::Figure(b)) => discriminant(&a.amount) == discriminant(&b.amount),
            (Value::Concept(a), Value::Concept(b)) => a.kind == b.kind,
            (a, b) => discriminant(a) == discriminant(b),
        }
    }

    pub fn is_hedged(&self, statement: &Statement) -> bool {
        let reading = &statement.reading;
        let is_queried = (self.at.end..self.at.end + 2).any(|at| reading.is_mark(at, "?") && at + 1 < reading.len());
        // A "perhaps" reaches into later clauses, until one starts afresh.
        let clause = statement.clause(self.at.start);
        let start = if stands_alone(statement, &clause) { clause.start } else { 0 };
        is_queried || reading.has(start..clause.end, &[Cue::Perhaps])
    }
}

/// `is_heading` is for a heading or a bold label, whose capitals mark no names.
pub fn claims(statement: &Statement, known: &Known, is_heading: &dyn Fn(usize) -> bool) -> Vec<Claim> {
    let reading = &statement.reading;
    let mut values =
        statement.figures.iter().map(|figure| (figure.at.clone(), Value::Figure(figure.clone()))).collect_vec();
    let is_in_figure = |at: usize| statement.figures.iter().any(|figure| figure.at.contains(&at));
    for (at, concept) in reading.concepts(reading.all()) {
        // "A light bronze", and not "a light bronze plaque".
        let is_colour = concept.kind == Kind::Material
            && reading.has(reading.around(&at, 1), &[Cue::Colour])
            && !statement.is_object_noun(at.end);
        if !matches!(concept.kind, Kind::Part | Kind::State) && !is_colour && !is_in_figure(at.start) {
            values.push((at, Value::Concept(concept)));
        }
    }
    let names = names::find(statement, known).into_iter();
    let names = names.filter(|(at, _)| !is_in_figure(at.start) && !is_heading(at.start));
    values.extend(names.map(|(at, words)| (at, Value::Name(words))));
    values.extend(statement.codes.iter().map(|at| (at.clone(), words(reading, at))));
    for quotation in statement.quotations.iter().filter(|quotation| !quotation.is_italic) {
        let is_reported = reading.says(&[Cue::Says]);
        let is_named = reading.tokens[quotation.at.start].capital && !quotation.may_be_translated;
        if reading.is_masked(quotation.at.start) || is_reported || is_named {
            values.push((quotation.at.clone(), words(reading, &quotation.at)));
        }
    }
    for at in reading.all() {
        match statement.handle(at) {
            Some(Part::Field { record, name }) => values.push((at..at + 1, Value::Field(record.clone(), name.clone()))),
            Some(&Part::Count { count }) => {
                let figure = Figure { at: at..at + 1, amount: Amount::Number(count as f64), bound: Bound::Exact };
                values.push((at..at + 1, Value::Figure(figure)));
            }
            _ => values.extend(stuff(statement, at)),
        }
    }
    values.sort_by_key(|(at, _)| at.start);
    values.into_iter().map(|(at, value)| Claim::new(statement, at, value)).collect()
}

pub fn words(reading: &Reading, at: &Stretch) -> Value {
    let written = reading.written(at).replace("...", "…");
    Value::Words(written.split('…').map(super::tokens::spoken).filter(|piece| !piece.is_empty()).collect())
}

/// The unknown words after "made of" or "Material:".
fn stuff(statement: &Statement, at: usize) -> Option<(Stretch, Value)> {
    let reading = &statement.reading;
    let is_label = reading.is(at, Cue::MaterialWord) && (reading.is_mark(at + 1, ":") || reading.is_mark(at, "|"));
    if !(is_label || reading.is(at, Cue::MadeOf) && !reading.is(at + 1, Cue::MadeOf)) || reading.tongue.is_eastern() {
        return None;
    }
    let rest = at + 1..statement.clause(at).end;
    let is_named = |at: usize| statement.handle(at).is_some() || reading.is_any(at, &[Cue::Unknown, Cue::Not]);
    if rest.clone().any(is_named)
        || reading.concepts(rest.clone()).any(|(_, it)| matches!(it.kind, Kind::Material | Kind::Origin))
    {
        return None;
    }
    let start = rest.clone().take(3).find(|&at| !reading.is(at, Cue::Small) && !reading.is_mark(at, ":"))?;
    // Past the animal in "boar's tusk".
    let start = (start..rest.end)
        .find(|&at| reading.concepts(at..at + 1).next().is_none() && reading.tokens[at].text != "s")?;
    let run = start..(start..rest.end).find(|&at| !reading.is_unknown(at)).unwrap_or(rest.end);
    (!run.is_empty()).then(|| (run.clone(), Value::Stuff(reading.keys(run))))
}

/// Whether a clause has its own subject and verb, and so takes nothing over from the one before.
fn stands_alone(statement: &Statement, clause: &Stretch) -> bool {
    let is_subject = |at: usize| statement.reading.is(at, Cue::It) || statement.is_mention(at);
    clause.clone().any(|at| is_subject(at) && statement.reading.is(at + 1, Cue::Is))
}

fn aspect(statement: &Statement, of: &Stretch) -> (Aspect, bool) {
    let (reading, clause) = (&statement.reading, statement.clause(of.start));
    let cue = |at: usize| {
        let others = [(Cue::Acquired, Aspect::Acquisition), (Cue::Life, Aspect::Life), (Cue::Found, Aspect::Finding)];
        // "Acquisition date" is not the date.
        let near = if reading.is(at, Cue::DateWord) { at.saturating_sub(1)..at + 1 } else { at..at + 1 };
        // The collector of a gift owned it, and did not find it.
        if reading.is(at, Cue::Found) && reading.tokens[at].text == "collector" && reading.has(0..at, &[Cue::Acquired])
        {
            return Some((at, Aspect::Acquisition));
        }
        let other = others.into_iter().find(|(cue, _)| reading.has(near.clone(), &[*cue])).map(|(_, aspect)| aspect);
        other.or(reading.is_any(at, &MAKING).then_some(Aspect::Making)).map(|aspect| (at, aspect))
    };
    // "This 1977 pendant was a gift."
    let is_date = statement.figures.iter().any(|it| it.at == *of && matches!(it.amount, Amount::Date(_)));
    if is_date
        && reading.tongue == Tongue::English
        && (statement.is_object_noun(of.end) || statement.is_mention(of.end) && !reading.is_mark(of.end, "|"))
    {
        return (Aspect::Making, true);
    }
    // "…in 1977, the year it was made."
    let is_glossed = statement.clauses.get(statement.clause_of(of.start) + 1).is_some_and(|next| {
        let has = |cues: &[Cue]| reading.has(next.clone(), cues);
        let has_its_own = statement.figures.iter().any(|figure| next.contains(&figure.at.start));
        has(&[Cue::Year]) && has(&[Cue::Made]) && !has(&[Cue::Not, Cue::Says, Cue::Unknown, Cue::After]) && !has_its_own
    });
    if is_date && is_glossed {
        return (Aspect::Making, true);
    }
    // "Made and donated in 1977" says both.
    if is_date && reading.is(clause.start, Cue::And) && clause.start > 0 && reading.is(clause.start - 1, Cue::Made) {
        let has_its_own = statement.figures.iter().any(|figure| figure.at.start < clause.start);
        if !has_its_own && reading.tongue == Tongue::English && reading.is(clause.start + 1, Cue::Acquired) {
            return (Aspect::Making, true);
        }
    }
    let before = (clause.start..of.start).rev().find_map(cue);
    let after = (of.end..clause.end).find_map(cue);
    let own = match (before, after) {
        (Some(before), Some(after)) if reading.tongue.is_eastern() && of.start - before.0 > 1 => Some(after),
        _ => before.or(after),
    };
    let carried = || {
        (0..clause.start)
            .rev()
            .find_map(cue)
            .or((clause.end..reading.len()).find_map(cue).filter(|_| reading.tongue != Tongue::English))
    };
    let is_row = reading.is_mark(0, "|");
    match own {
        Some((_, aspect)) => (aspect, true),
        // Of a row, only the first cell speaks for the others.
        None if is_row => {
            statement.clauses[0].clone().find_map(cue).map_or((Aspect::Unstated, false), |it| (it.1, true))
        }
        None if stands_alone(statement, &clause) => (Aspect::Unstated, false),
        None => (carried().map_or(Aspect::Unstated, |it| it.1), false),
    }
}

fn stance(statement: &Statement, of: &Stretch) -> Stance {
    let (reading, number) = (&statement.reading, statement.clause_of(of.start));
    let clause = statement.clauses[number].clone();
    let scope = if reading.tongue.ends_with_verb() { of.end..clause.end } else { clause.start..of.start };
    let is_unsaid = |clause: Stretch| reading.has(clause.clone(), &[Cue::Not]) && reading.has(clause, &[Cue::Says]);
    let reports_the_unsaid = number > 0
        && reading.has(clause.start..clause.start + 2, &[Cue::That])
        && is_unsaid(statement.clauses[number - 1].clone());
    let is_supposed = reading.has(scope.clone(), &[Cue::Whether]) && !statement.is_mention(of.end);
    // "No. 5"
    let negates = |at: &usize| {
        let is_number = reading.tokens[*at].text == "no" && reading.gap(at + 1).starts_with('.');
        reading.is(*at, Cue::Not) && !is_number
    };
    let negation = scope.clone().filter(negates).min_by_key(|at| at.abs_diff(of.start));
    match negation {
        _ if is_supposed || reports_the_unsaid => Stance::Open,
        Some(_) if is_unsaid(clause.clone()) && !(scope.clone()).any(|at| reading.is_mark(at, ":")) => Stance::Open,
        Some(at) => {
            let mut between = at.min(of.end) + 1..at.max(of.start);
            let is_near = reading.around(of, 8).contains(&at);
            let ends_it = |at: usize| {
                statement.is_mention(at)
                    || reading.is_mark(at, ":")
                    || reading.tokens[at].text == "until"
                    || reading.is(at, Cue::It) && reading.is(at + 1, Cue::Is)
            };
            if is_near && !between.any(ends_it) { Stance::Denied } else { Stance::Asserted }
        }
        // "Swords are not among the results", "Eine Krone haben wir nicht."
        None if reading.has(of.end..clause.end, &[Cue::Not])
            && reading.has(of.end..clause.end, &[Cue::Holdings, Cue::Catalogue, Cue::Records, Cue::Search])
            && !reading.has(clause.start..of.start, &[Cue::Holdings, Cue::It, Cue::Is, Cue::Made])
            && statement.mentions_in(&clause).next().is_none() =>
        {
            Stance::Open
        }
        // "…not gold, silver or bronze."
        None if number > 0
            && reading.is_mark(clause.start, ",、")
            && reading.has(clause.start..reading.len(), &[Cue::Or]) =>
        {
            let is_item = |at: usize| {
                reading.is(at, Cue::Or) || reading.concepts(at..at + 1).next().is_some() || reading.is_unknown(at)
            };
            let previous = clause.start - 1;
            match (clause.start + 1..clause.end).all(is_item) && is_item(previous) {
                true => stance(statement, &(previous..clause.start)),
                false => Stance::Asserted,
            }
        }
        None => Stance::Asserted,
    }
}
