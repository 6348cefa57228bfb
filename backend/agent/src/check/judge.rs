//! The verdict on one sentence: each claim is held against the records that its clause is about.

use collex_models::{Fault, Recorded};
use collex_protocol::Part;
use itertools::Itertools;

use super::{
    Flaw,
    amounts::{Dated, spans},
    claims::{Aspect, Claim, MAKING, Stance, Value},
    cue::Cue,
    evidence::{About, Entry, Passage, Source},
    figures::{Amount, Bound},
    known::{Known, Which},
    lexicon::Kind,
    reading::Reading,
    statement::Statement,
    subject::{Subject, Subjects},
    support::Trial,
    totals::Total,
};

/// What bears a sentence out.
#[derive(Default)]
pub struct Backing<'a> {
    /// Each with the position of its claim.
    pub sources: Vec<(usize, Which, &'a Source)>,
    /// The records that fit the last clause to claim anything.
    pub fitting: Vec<Which>,
    /// Some of it rests on what a machine saw.
    pub is_machine_read: bool,
}

/// The records that bear a claim out, each with the field that does.
type Bearing<'a> = Vec<(Which, Option<&'a Source>)>;

pub struct Judge<'a> {
    pub known: &'a Known,
    pub statement: &'a Statement,
    pub subjects: &'a Subjects<'a>,
    pub claims: &'a [Claim],
}

impl<'a> Judge<'a> {
    pub fn reading(&self) -> &'a Reading {
        &self.statement.reading
    }

    pub fn verdict(&self) -> Result<Backing<'a>, Flaw> {
        let mut backing = Backing::default();
        self.denials()?;
        self.states()?;
        self.wrong_comparison().or_else(|| self.wrong_superlative()).map_or(Ok(()), Err)?;
        let asserted = self.claims.iter().filter(|claim| claim.stance == Stance::Asserted);
        let with_subjects = asserted.map(|claim| (claim, self.subjects.of(claim)));
        let with_subjects = with_subjects.filter(|(claim, subject)| !self.is_exempt(claim, subject)).collect_vec();
        let mut narrowed: Option<(Vec<Which>, Vec<Which>)> = None;
        for alike in
            with_subjects.chunk_by(|a, b| a.1.records == b.1.records && self.clause_of(a.0) == self.clause_of(b.0))
        {
            let (claims, mut subject) = (alike.iter().map(|it| it.0).collect_vec(), alike[0].1.clone());
            let named = subject.records.clone();
            // All that is said of one "it" has to hold for one record.
            let is_one = subject.is_pointed_at && subject.each_of.is_empty() && self.statement.mentions.len() < 2;
            if let Some((_, fitting)) = narrowed.take().filter(|(before, _)| is_one && *before == named) {
                subject.records = fitting;
            }
            let fitting = self.hold(&claims, &subject, &mut backing)?;
            if !fitting.is_empty() {
                narrowed = Some((named, fitting.clone()));
                backing.fitting = fitting;
            }
        }
        Ok(backing)
    }

    fn clause_of(&self, claim: &Claim) -> usize {
        self.statement.clause_of(claim.at.start)
    }

    /// The records for which all these claims of one clause hold; none if only counts and collections bear them out.
    fn hold(&self, claims: &[&Claim], subject: &Subject, backing: &mut Backing<'a>) -> Result<Vec<Which>, Flaw> {
        let (totals, facts): (Vec<&Claim>, Vec<&Claim>) =
            claims.iter().partition(|claim| self.is_total(claim, subject));
        let mut tried: Vec<(&Claim, Bearing<'a>)> = vec![];
        let mut is_all_of_records = true;
        for claim in facts {
            let bearing =
                subject.records.iter().filter_map(|&which| Some((which, self.source(claim, subject, which)?)));
            let bearing = bearing.collect_vec();
            if subject.is_broad && self.is_of_the_whole(claim, subject, !totals.is_empty())
                || self.is_a_span(claim, subject)
            {
                is_all_of_records &= !bearing.is_empty();
            } else if !bearing.is_empty() {
                tried.push((claim, bearing));
            } else if self.was_seen(claim, subject) {
                backing.is_machine_read = true;
            } else {
                return Err(self.flaw(claim, subject));
            }
        }
        // Of two cultures or two dates in one clause, a record need only have one, unless it is the only record.
        let fits = |which: &Which, claim: &Claim| {
            let bears = |(_, bearing): &&(&Claim, Bearing)| bearing.iter().any(|it| it.0 == *which);
            tried.iter().filter(bears).any(|(other, _)| other.is_like(claim))
        };
        let fitting = subject
            .records
            .iter()
            .copied()
            .filter(|which| tried.iter().all(|(claim, _)| fits(which, claim)))
            .collect_vec();
        let lists = if subject.each_of.is_empty() { std::slice::from_ref(&subject.records) } else { &subject.each_of };
        if let Some(unfit) = lists.iter().find(|list| !list.iter().any(|which| fitting.contains(which)))
            && let Some((claim, _)) =
                tried.iter().rev().find(|(claim, _)| !unfit.iter().all(|which| fits(which, claim)))
        {
            return Err(self.flaw(claim, &Subject { records: unfit.clone(), ..subject.clone() }));
        }
        if let ([claim], false) = (self.claims, tried.is_empty())
            && self.reading().says(&[Cue::Most])
            && fitting.len() * 3 <= subject.records.len()
        {
            return Err(self.flaw(claim, subject));
        }
        for claim in totals {
            let said = (!tried.is_empty()).then_some(fitting.len());
            self.total(claim, subject, if is_all_of_records { said } else { Some(0) })?;
        }
        if fitting.len() == 1 || !subject.each_of.is_empty() || self.statement.mentions.len() > 1 {
            for (claim, bearing) in &tried {
                let cited = bearing.iter().filter(|(which, _)| fitting.contains(which));
                backing.sources.extend(cited.filter_map(|(which, source)| Some((claim.at.start, *which, (*source)?))));
            }
        }
        Ok(if tried.is_empty() { vec![] } else { fitting })
    }

    /// `Some(None)` where the record bears the claim out, but no field of it does.
    fn source(&self, claim: &Claim, subject: &Subject, which: Which) -> Option<Option<&'a Source>> {
        let (statement, entry) = (self.statement, self.known.entry(which));
        if let Value::Field(record, name) = &claim.value {
            let source = entry.sources.iter().find(|source| source.field.as_ref() == Some(name))?;
            let is_misused = claim.is_about_making()
                && matches!(source.about, About::Acquisition | About::Code)
                && self.reading().has(claim.at.start.saturating_sub(2)..claim.at.start, &MAKING)
                || claim.aspect == Aspect::Acquisition
                    && claim.is_certain_of_aspect
                    && matches!(source.about, About::Date | About::Maker);
            return (self.known.records[which].0 == *record && !is_misused).then_some(None);
        }
        let found = self.trial(claim, subject, entry).source();
        let is_pictured = || {
            let is_thing = claim.is_of(Kind::Thing) || matches!(claim.value, Value::Noun(_));
            is_thing
                && self
                    .known
                    .pictured
                    .iter()
                    .any(|(of, query)| *of == which && query.find(&claim.value, statement.reading.tongue).is_some())
        };
        found.map(Some).or_else(|| is_pictured().then_some(None))
    }

    pub fn trial<'b>(&self, claim: &'b Claim, subject: &Subject, entry: &'a Entry) -> Trial<'a, 'b>
    where
        'a: 'b,
    {
        let (reading, clause) = (self.reading(), self.statement.clause(claim.at.start));
        let is_first = !self
            .claims
            .iter()
            .any(|other| other.is_like(claim) && (clause.start..claim.at.start).contains(&other.at.start));
        let is_offered = subject.is_holding
            && is_first
            && !(clause.start..claim.at.start).any(|at| reading.is_any(at, &[Cue::Records, Cue::Related]));
        let is_called = claim.at.start > 1
            && reading.is(claim.at.start - 2, Cue::Is)
            && reading.is(claim.at.start - 1, Cue::Small)
            && !reading.is(claim.at.start - 2, Cue::Holdings)
            && reading.tokens[claim.at.start - 1].text != "on";
        Trial { statement: self.statement, claim, entry, is_identity: is_offered || is_called }
    }

    pub fn is_in<'b>(&self, claim: &Claim, passages: impl IntoIterator<Item = &'b Passage>) -> bool {
        passages.into_iter().any(|passage| passage.find(&claim.value, self.reading().tongue).is_some())
    }

    /// Whether a count or a collection's own text says it.
    fn is_of_the_whole(&self, claim: &Claim, subject: &Subject, has_total: bool) -> bool {
        let named = &self.statement.collections;
        let is_about_collections = subject.records.is_empty()
            || !named.is_empty()
            || self.reading().says(&[Cue::Collections, Cue::It])
            || matches!(claim.value, Value::Name(_));
        let collections = self
            .known
            .collections
            .iter()
            .enumerate()
            .filter(|(position, _)| named.is_empty() || named.iter().any(|it| it.1 == *position));
        let sources = collections.filter_map(|(_, entry)| entry.as_ref()).flat_map(|entry| &entry.sources);
        let sources =
            sources.filter(|source| is_about_collections || source.about == About::Title && !claim.is_of(Kind::Origin));
        let is_counted = (has_total || subject.records.is_empty() || !claim.is_about_making())
            && self.is_in(claim, &self.known.counted);
        is_counted || self.is_in(claim, sources.flat_map(Source::passages))
    }

    /// "They date from 600 to 480 B.C."
    fn is_a_span(&self, claim: &Claim, subject: &Subject) -> bool {
        let Some(Amount::Date(date)) = claim.amount() else { return false };
        let sources = subject.records.iter().flat_map(|which| self.known.entry(*which).about(About::Date));
        let dates = sources.flat_map(Dated::in_date_field).collect_vec();
        let covers = |dated: &Dated| {
            date.years.is_some_and(|years| years.from <= dated.years.from && dated.years.to <= years.to + 1)
        };
        let is_several = subject.records.len() > 1
            && (!subject.is_pointed_at || self.statement.mentions.len() > 1 || !subject.each_of.is_empty());
        is_several
            && claim.aspect != Aspect::Acquisition
            && spans(date, &dates)
            && (subject.each_of.is_empty() || dates.iter().all(covers))
    }

    /// What a machine saw backs only a sentence that speaks of the picture or of the machine.
    fn was_seen(&self, claim: &Claim, subject: &Subject) -> bool {
        let reading = self.reading();
        let is_marked = reading.says(&[Cue::Machine])
            || self.statement.handles.iter().any(|part| matches!(part, Part::Seen { .. }));
        let is_of_the_picture = reading.says(&[Cue::Picture, Cue::Upload]) && !claim.is_about_making();
        let seen = self.known.seen.iter().filter(|(of, _)| of.is_none_or(|of| subject.records.contains(&of)));
        // A chat model may have looked at the upload itself.
        let is_of_the_upload = self.known.has_photo
            && reading.says(&[Cue::Upload])
            && self.statement.mentions.is_empty()
            && matches!((&claim.value, claim.amount()), (Value::Concept(_), _) | (_, Some(Amount::Number(_))));
        let is_of_the_catalogue = reading.has(self.statement.clause(claim.at.start), &[Cue::Catalogue])
            || subject.is_holding && !is_marked && reading.says(&[Cue::Also]);
        !is_of_the_catalogue
            && ((is_marked || is_of_the_picture) && self.is_in(claim, seen.map(|it| &it.1))
                || is_of_the_upload && !subject.is_holding)
    }

    /// Whether a number counts records, rather than something of one record.
    fn is_total(&self, claim: &Claim, subject: &Subject) -> bool {
        let Value::Figure(figure) = &claim.value else { return false };
        let is_a_fact = || subject.records.iter().any(|which| self.source(claim, subject, *which).is_some());
        let (reading, clause) = (self.reading(), self.statement.clause(claim.at.start));
        // "It broke into two pieces."
        let is_of_one = subject.is_pointed_at && subject.records.len() == 1 && !reading.says(&[Cue::Holdings]);
        let counts_records = self.statement.handle(claim.at.start).is_some()
            || reading.has(claim.at.end..claim.at.end + 2, &[Cue::Records, Cue::Collections]) && !is_of_one
            || reading.has(clause, &[Cue::Holdings])
                && (subject.is_holding || reading.says(&[Cue::Ours]) && !subject.is_pointed_at);
        match figure.amount {
            Amount::Number(_) | Amount::Percent(_) => counts_records || !is_a_fact(),
            Amount::Date(date) if date.bare && !claim.is_about_making() => {
                let total = Total::new(self.known, self.statement, claim);
                date.years.is_some_and(|years| total.is_counted(years.from.into(), figure.bound))
            }
            _ => false,
        }
    }

    fn total(&self, claim: &Claim, subject: &Subject, fitting: Option<usize>) -> Result<(), Flaw> {
        let Value::Figure(figure) = &claim.value else { return Ok(()) };
        let (reading, total) = (self.reading(), Total::new(self.known, self.statement, claim));
        let clause = self.statement.clause(claim.at.start);
        let speaks_of_records = reading
            .has(clause.clone(), &[Cue::Holdings, Cue::Records, Cue::Collections, Cue::Shown])
            || self.statement.handle(claim.at.start).is_some();
        let is_of_one = subject.records.len() == 1
            && !speaks_of_records
            && !subject.is_broad
            && !reading.has(clause.clone(), &[Cue::All, Cue::They]);
        let is_backed = match figure.amount {
            Amount::Percent(percent) => total.is_a_share(percent, figure.bound),
            Amount::Number(number) => {
                let is_named = self.statement.mentions.len() as f64 == number
                    && !reading.has(clause, &[Cue::Total, Cue::Only])
                    && (!reading.says(&[Cue::Holdings]) || reading.says(&[Cue::Shown]) || !total.is_near_a_count());
                let is_described = subject.is_broad
                    && !reading.has(claim.at.end..claim.at.end + 2, &[Cue::Records])
                    && self.is_described_so(claim);
                // "The oldest of the three"
                let is_in_view = number == self.known.view.len() as f64
                    && reading.has(claim.at.start.saturating_sub(1)..claim.at.start, &[Cue::OfThe, Cue::They]);
                is_named
                    || is_in_view
                    || is_described
                    || !is_of_one
                        && (total.is_counted(number, figure.bound)
                            || figure.bound == Bound::Exact && total.is_of_the_page(number, fitting))
            }
            _ => true,
        };
        match (is_backed, is_of_one) {
            (true, _) => Ok(()),
            (false, true) => Err(self.flaw(claim, subject)),
            (false, false) => Err(Flaw { instead: total.instead(), ..Flaw::new(Fault::Total, self.written(claim)) }),
        }
    }

    /// "From five American museums", "CC BY 4.0".
    fn is_described_so(&self, claim: &Claim) -> bool {
        let subject = Subject::default();
        let is_borne_out = |entry| self.trial(claim, &subject, entry).source().is_some();
        !self.reading().has(claim.at.end..claim.at.end + 2, &[Cue::Pictures])
            && self.known.collections.iter().flatten().any(is_borne_out)
    }

    /// As the model wrote it.
    pub fn written(&self, claim: &Claim) -> String {
        let handle = self.statement.handle(claim.at.start).and_then(|part| self.known.handles.markup(part));
        handle.unwrap_or_else(|| self.reading().written(&claim.at).to_owned())
    }

    fn flaw(&self, claim: &Claim, subject: &Subject) -> Flaw {
        let fault = match &claim.value {
            _ if subject.is_holding || subject.records.is_empty() => Fault::Holding,
            Value::Words(_) if self.statement.quotations.iter().any(|it| it.at == claim.at) => Fault::Quotation,
            _ => Fault::Fact,
        };
        let records = subject.records.iter().copied().filter(|_| fault != Fault::Holding).take(4);
        let instead = records
            .flat_map(|which| self.recorded(which, &self.trial(claim, subject, self.known.entry(which)).expected()));
        Flaw { instead: instead.collect(), ..Flaw::new(fault, self.written(claim)) }
    }

    pub fn recorded(&self, which: Which, abouts: &[About]) -> Vec<Recorded> {
        let (record, entry) = &self.known.records[which];
        let recorded = |source: &Source| {
            let handle = format!("{}.{}", self.known.handles.records.handle(record)?, source.field.as_ref()?);
            Some(Recorded { handle, value: source.values.join("; ") })
        };
        abouts.iter().flat_map(|about| entry.about(*about)).filter_map(recorded).take(3).collect()
    }
}
