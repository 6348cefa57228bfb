//! Whether a record bears out a name in the role that the sentence gives it: maker, donor, place or subject.

use super::{
    claims::Aspect,
    cue::Cue,
    evidence::{About, About::*, Passage, Source},
    lexicon::Tongue,
    names,
    reading::{Reading, Stretch},
    support::Trial,
    tokens::Shape,
};

impl<'a> Trial<'a, '_> {
    /// Whether the name is given as the maker's and nobody else's.
    fn is_credit(&self) -> bool {
        let (reading, at) = (self.reading(), &self.claim.at);
        if matches!(self.claim.aspect, Aspect::Acquisition | Aspect::Finding) && self.claim.is_certain_of_aspect {
            return false;
        }
        let owns_it = reading.gap(at.end).starts_with(['\'', '’']) && self.statement.is_mention(at.end + 1);
        let acts =
            reading.is(at.end, Cue::Made) && (reading.is(at.end + 1, Cue::It) || self.statement.is_mention(at.end + 1));
        let Some(before) = names::introduction(reading, at) else { return owns_it || acts };
        let is_by = reading.is(before, Cue::By)
            && match reading.tongue {
                // Not "seen by Hubble".
                Tongue::English => {
                    before == 0
                        || reading.has(before - 1..before + 1, &[Cue::Made])
                        || reading.is(before - 1, Cue::Is)
                        || self.statement.is_object_noun(before - 1)
                        || reading.tokens[before - 1].shape != Shape::Word
                        || reading.is_masked(before - 1)
                        || reading.concepts(before - 1..before).next().is_some()
                }
                Tongue::French | Tongue::Spanish | Tongue::Portuguese => {
                    reading.has(before.saturating_sub(1)..before + 1, &[Cue::Made, Cue::Is])
                        || reading.tokens[before].text != "de" && self.claim.is_about_making()
                }
                _ => self.claim.is_about_making() || reading.is(before, Cue::Made),
            };
        let is_labelled = (self.statement.clause(at.start).start..at.start)
            .rev()
            .take(3)
            .any(|at| reading.is_any(at, &[Cue::MakerWord, Cue::Credited]));
        owns_it || acts || is_by || is_labelled || reading.is(at.end, Cue::Credited)
    }

    pub fn name(&self) -> Option<&'a Source> {
        let is_hedged = self.claim.is_hedged(self.statement) || self.reading().says(&[Cue::Circle]);
        let is_certain = |passage: &Passage| !passage.is_unsure() && !passage.reading.says(&[Cue::Circle]);
        let maker = || self.having(&[Maker], |passage, _| is_hedged || is_certain(passage));
        let is_sure_enough = |passage: &Passage, at: &Stretch| {
            let is_one_of_two = passage.reading.has(passage.reading.around(at, 1), &[Cue::Or]);
            self.claim.is_hedged(self.statement)
                || !passage.is_unsure() && (!is_one_of_two || self.reading().says(&[Cue::Or]))
        };
        let origin = || self.having(&[Culture, Place], is_sure_enough);
        match (self.claim.aspect, self.claim.is_certain_of_aspect) {
            _ if self.is_credit() => maker().or_else(|| self.having(&[Culture], is_sure_enough)),
            (Aspect::Acquisition, true) => self
                .anywhere(&[Acquisition, Home, Remark])
                .or_else(|| self.anywhere(&[Title, Subject]).filter(|_| !self.follows_by())),
            (Aspect::Finding, true) if self.is_the_finder() && self.finding_fields().next().is_some() => origin()
                .or_else(|| {
                    let tongue = self.reading().tongue;
                    self.finding_fields()
                        .find(|source| source.passages().iter().any(|it| it.find(&self.claim.value, tongue).is_some()))
                }),
            (Aspect::Finding, true) => origin()
                .or_else(maker)
                .or_else(|| self.anywhere(&[Remark, Title, Home]))
                .or_else(|| self.having(&[Prose, Acquisition], |passage, _| passage.reading.says(&[Cue::Found]))),
            (Aspect::Making, true) => {
                let is_subject = !self.follows_by() || self.reading().tongue != Tongue::English;
                let is_its_place = names::introduction(self.reading(), &self.claim.at)
                    .is_some_and(|at| at > 0 && self.reading().is(at - 1, Cue::Made));
                let others: &[About] = if is_its_place && self.entry.has(Culture) {
                    &[Title]
                } else if is_its_place {
                    &[Title, Subject]
                } else {
                    &[Title, Subject, Home, Remark]
                };
                maker().or_else(origin).or_else(|| self.anywhere(others).filter(|_| is_subject))
            }
            _ => maker()
                .or_else(origin)
                .or_else(|| self.anywhere(&[Title, Subject, Remark, Home, Code, Material, About::Date]))
                .or_else(|| {
                    self.anywhere(&[Acquisition])
                        .filter(|_| self.claim.aspect == Aspect::Acquisition || !self.follows_by())
                })
                .or_else(|| self.in_context(&[Prose], 1)),
        }
    }

    /// "Collected by Smith" and "Smith collected it".
    fn is_the_finder(&self) -> bool {
        let (reading, end) = (self.reading(), self.claim.at.end);
        matches!(reading.tongue, Tongue::English | Tongue::German) && self.follows_by()
            || reading.is(end, Cue::Found) && (reading.is(end + 1, Cue::It) || self.statement.is_mention(end + 1))
    }

    /// Such as "collector" and "recorded by".
    fn finding_fields(&self) -> impl Iterator<Item = &'a Source> {
        self.entry
            .sources
            .iter()
            .filter(|source| Reading::of(&source.label.join(" "), Tongue::English).says(&[Cue::Found]))
    }

    fn follows_by(&self) -> bool {
        names::introduction(self.reading(), &self.claim.at).is_some_and(|at| self.reading().is(at, Cue::By))
    }
}
