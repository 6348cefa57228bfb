//! Sentences that put records in order of age.

use collex_models::Fault;
use collex_search::Years;
use itertools::Itertools;

use super::{
    Flaw,
    amounts::Dated,
    claims::{Claim, Stance, Value},
    cue::Cue,
    evidence::About,
    judge::Judge,
    known::Which,
};

impl Judge<'_> {
    fn years(&self, which: Which) -> Option<Years> {
        Some(self.known.entry(which).about(About::Date).flat_map(Dated::in_date_field).next()?.years)
    }

    /// The first of these two cues in the sentence, as a claim, unless it is denied or supposed.
    fn ordering(&self, cues: [Cue; 2]) -> Option<Claim> {
        let at = self.reading().all().find(|&at| self.reading().is_any(at, &cues))?;
        let end = (at..).find(|&at| !self.reading().is_any(at, &cues))?;
        Some(Claim::new(self.statement, at..end, Value::Noun(vec![]))).filter(|claim| claim.stance == Stance::Asserted)
    }

    fn misordered(&self, claim: &Claim, records: [Which; 2]) -> Flaw {
        let instead = records.into_iter().flat_map(|which| self.recorded(which, &[About::Date])).collect();
        Flaw { instead, ..Flaw::new(Fault::Fact, self.written(claim)) }
    }

    /// "A is older than B."
    pub fn wrong_comparison(&self) -> Option<Flaw> {
        let claim = self.ordering([Cue::Older, Cue::Newer])?;
        let at = claim.at.start;
        let other = self.statement.mentions_in(&(at..self.statement.clause(at).end)).next()?;
        // As a whole, "older than" would be taken to describe the record after it.
        let subject = self.subjects.of(&Claim { at: at..at, ..claim.clone() });
        let (&[this], &[that]) = (&subject.records[..], &other.records[..]) else { return None };
        let (own, others) = (self.years(this)?.middle(), self.years(that)?.middle());
        let is_wrong = this != that && (own == others || (own < others) != self.reading().is(at, Cue::Older));
        is_wrong.then(|| self.misordered(&claim, [this, that]))
    }

    /// "A is the oldest", of the records just listed or else of those in view.
    pub fn wrong_superlative(&self) -> Option<Flaw> {
        let (reading, claim) = (self.reading(), self.ordering([Cue::Oldest, Cue::Newest])?);
        let clause = self.statement.clause(claim.at.start);
        let [this] = self.statement.mentions.iter().exactly_one().ok()?.records[..] else { return None };
        // "One of the oldest", "the oldest lion"
        let is_narrowed = reading.has(claim.at.start.saturating_sub(1)..claim.at.start + 1, &[Cue::OfThe])
            || !reading.keys(clause.clone()).is_empty()
            || reading.has(clause, &[Cue::Generic]);
        let rivals = if self.subjects.group.len() > 1 { &self.subjects.group } else { &self.known.view };
        let own = self.years(this).filter(|_| !is_narrowed && rivals.contains(&this))?;
        let precedes = |a: Years, b: Years| a.from < b.from && a.to < b.to;
        let beats = |years| match reading.is(claim.at.start, Cue::Oldest) {
            true => precedes(years, own),
            false => precedes(own, years),
        };
        let that = rivals.iter().find(|which| self.years(**which).is_some_and(beats))?;
        Some(self.misordered(&claim, [this, *that]))
    }
}
