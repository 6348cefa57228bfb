//! Sentences that deny what the catalogue says, or say its contrary.

use collex_models::Fault;
use itertools::Itertools;

use super::{
    Flaw,
    amounts::Dated,
    claims::{Claim, Stance, Value},
    cue::Cue,
    evidence::{About, Passage, Source},
    judge::Judge,
    lexicon::{Concept, Kind},
    reading::Stretch,
};

impl Judge<'_> {
    /// "It is not Etruscan", "no date is recorded" and "we have no lions", where the catalogue says otherwise.
    pub fn denials(&self) -> Result<(), Flaw> {
        let reading = self.reading();
        if reading.says(&[Cue::Precise, Cue::Another, Cue::Acquired, Cue::Life, Cue::Found, Cue::Whether, Cue::Picture])
            || self.statement.is_question()
        {
            return Ok(());
        }
        for (clause, subject) in self.statement.clauses.iter().zip(&self.subjects.of_clauses) {
            let has = |cues: &[Cue]| reading.has(clause.clone(), cues);
            let mention = self.statement.mentions_in(clause).next();
            let one = mention.map_or(&subject.records, |it| &it.records).iter().copied().exactly_one().ok();
            let denial = |abouts: &[About]| Flaw {
                instead: one.map(|which| self.recorded(which, abouts)).unwrap_or_default(),
                ..Flaw::new(Fault::Denial, reading.written(clause))
            };
            if self.denies_a_maker(clause) {
                return Err(denial(&[]));
            }
            let is_plain = !clause.clone().any(|at| reading.is_unknown(at) && !reading.tongue.is_eastern());
            match self.claims.iter().filter(|claim| clause.contains(&claim.at.start)).collect_vec()[..] {
                [] if has(&[Cue::Unknown]) || has(&[Cue::Not]) && has(&[Cue::Says, Cue::Catalogue]) => {
                    let Some(entry) =
                        one.map(|which| self.known.entry(which)).filter(|_| is_plain && !has(&[Cue::About]))
                    else {
                        continue;
                    };
                    let fields = [
                        (Cue::MakerWord, About::Maker),
                        (Cue::DateWord, About::Date),
                        (Cue::MaterialWord, About::Material),
                    ];
                    for (_, about) in fields.into_iter().filter(|(word, _)| has(&[*word])) {
                        let mut passages = entry.about(about).flat_map(|source| source.passages());
                        let is_given = |it: &Passage| {
                            !it.reading.says(&[Cue::Unknown, Cue::Not])
                                && (about != About::Date || Dated::in_passage(it).next().is_some())
                        };
                        if passages.any(is_given) {
                            return Err(denial(&[about]));
                        }
                    }
                }
                [claim] if claim.stance == Stance::Denied && is_plain && claim.is_of(Kind::Thing) => {
                    let titles =
                        self.known.view.iter().flat_map(|which| self.known.entry(*which).sources[0].passages());
                    let is_bare =
                        !has(&[Cue::It, Cue::They, Cue::Generic, Cue::Pictures, Cue::Collections, Cue::Search])
                            && mention.is_none()
                            && self.statement.collections.is_empty();
                    if has(&[Cue::Ours, Cue::Holdings])
                        && is_bare
                        && !reading.tongue.is_eastern()
                        && self.is_in(claim, titles)
                    {
                        return Err(denial(&[]));
                    }
                }
                [claim]
                    if claim.stance == Stance::Denied
                        && is_plain
                        && !has(&[Cue::Holdings, Cue::Ours, Cue::Perhaps, Cue::Only]) =>
                {
                    let trial = one.map(|which| self.trial(claim, subject, self.known.entry(which)));
                    let about = trial.and_then(|trial| trial.source()).map(|source| source.about);
                    if let Some(about @ (About::Date | About::Culture | About::Material | About::Maker)) = about {
                        return Err(denial(&[about]));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// "We have nothing by her", beside her works.
    fn denies_a_maker(&self, clause: &Stretch) -> bool {
        let reading = self.reading();
        let claims = self.claims.iter().filter(|claim| clause.contains(&claim.at.start)).collect_vec();
        let is_a_denied_name = |claim: &&Claim| {
            claim.stance == Stance::Denied && (matches!(claim.value, Value::Name(_)) || claim.is_of(Kind::Maker))
        };
        // Any other word may narrow it: "no drawings by her".
        let is_bare = |at: usize| {
            !reading.tokens[at].is_spoken()
                || claims
                    .iter()
                    .any(|claim| claim.at.contains(&at) || claim.at.start == at + 1 && reading.is_unknown(at))
                || reading.is_any(at, &[Cue::Small, Cue::Not, Cue::By, Cue::Records, Cue::Ours, Cue::Holdings])
        };
        let has_made = |which: &usize| {
            let makers = || self.known.entry(*which).about(About::Maker).flat_map(Source::passages);
            claims.iter().all(|claim| self.is_in(claim, makers()))
        };
        !claims.is_empty()
            && claims.iter().all(is_a_denied_name)
            && reading.has(clause.clone(), &[Cue::Ours])
            && (clause.start..reading.len()).all(is_bare)
            && self.known.view.iter().any(has_made)
    }

    /// "Bought" of a gift, "male" of a female, and "repaired" or "never repaired" against the record's word.
    pub fn states(&self) -> Result<(), Flaw> {
        let reading = self.reading();
        if self.statement.is_question() || reading.says(&[Cue::Offer, Cue::Search, Cue::Related, Cue::Unknown]) {
            return Ok(());
        }
        for (at, said) in reading.concepts(reading.all()).filter(|(_, concept)| concept.kind == Kind::State) {
            let claim = Claim::new(self.statement, at, Value::Concept(said));
            let subject = self.subjects.of(&claim);
            let (&[which], false) = (&subject.records[..], subject.is_broad) else { continue };
            let passages = || self.known.entry(which).sources.iter().flat_map(Source::passages);
            let having = |test: &dyn Fn(Concept) -> bool| {
                passages().filter(|it| it.reading.concepts(it.reading.all()).any(|it| test(it.1))).collect_vec()
            };
            let agreeing = having(&|concept| concept == said);
            let fault = match claim.stance {
                Stance::Asserted if agreeing.is_empty() && !claim.is_hedged(self.statement) => {
                    let is_contradicted = || !having(&|concept| concept.is_contrary_to(said)).is_empty();
                    (!said.has_contrary() || is_contradicted()).then_some(Fault::Fact)
                }
                Stance::Denied if !said.has_contrary() && reading.keys(reading.all()).len() == 1 => {
                    let is_affirmed = |it: &&Passage| !it.reading.says(&[Cue::Not]) && !it.is_unsure();
                    agreeing.iter().any(is_affirmed).then_some(Fault::Denial)
                }
                _ => None,
            };
            if let Some(fault) = fault {
                return Err(Flaw::new(fault, self.written(&claim)));
            }
        }
        Ok(())
    }
}
