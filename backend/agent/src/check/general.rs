//! Keeps general knowledge from being a way to say unchecked things about a record.

use itertools::Itertools;

use super::{
    claims::{Claim, MAKING, Value},
    cue::Cue,
    evidence::{About, Source},
    figures::Amount,
    judge::Judge,
    known::Which,
    lexicon::{Kind, Tongue},
    reading::shared,
};

impl Judge<'_> {
    /// Whether a sentence keeps clear of records and holdings, as general knowledge must. `follows_general` is
    /// whether an "it" would point back at general knowledge.
    pub fn is_general(&self, follows_general: bool) -> bool {
        let (statement, reading) = (self.statement, self.reading());
        if !statement.mentions.is_empty()
            || !statement.handles.is_empty()
            || !statement.collections.is_empty()
            || !statement.codes.is_empty()
        {
            return false;
        }
        let is_of_the_museum = statement.clauses.iter().any(|clause| {
            let has = |cues: &[Cue]| reading.has(clause.clone(), cues);
            has(&[Cue::Holdings]) && has(&[Cue::Ours, Cue::Shown])
                || has(&[Cue::Here])
                || has(&[Cue::Acquired]) && self.names_an_owner()
                || has(&[Cue::Catalogue]) && !has(&[Cue::Not])
                || has(&[Cue::Collections])
                    && !has(&[Cue::Not])
                    && self.claims.iter().any(|it| clause.contains(&it.at.start))
        });
        if is_of_the_museum || self.known.records.is_empty() {
            return !is_of_the_museum;
        }
        let is_one_year = |claim: &Claim| match claim.amount() {
            Some(Amount::Date(date)) => date.slack.is_none() && date.years.is_some_and(|it| it.from == it.to),
            _ => false,
        };
        let is_dated = self.claims.iter().any(|claim| claim.is_about_making() && is_one_year(claim));
        let has_pronoun = reading.has(0..4, &[Cue::It, Cue::They])
            || reading.says(&[Cue::It]) && !follows_general && reading.says(&MAKING);
        let is_of_its_making = reading.says(&MAKING)
            || reading.says(&[Cue::Acquired, Cue::SizeWord])
            || self.claims.iter().any(|claim| {
                matches!(claim.amount(), Some(Amount::Size(_)))
                    || claim.is_of(Kind::Material)
                        && reading.has(claim.at.start.saturating_sub(2)..claim.at.start, &[Cue::Is])
            });
        let is_fragment = reading.is_any(0, &MAKING)
            || reading.len() < 4
            || reading.tongue.is_eastern() && (0..4).any(|at| self.is_record_noun(at));
        let points = self.points_at_a_record(&[Cue::Generic]) || self.opens_with_a_detail();
        !(points || is_dated || is_fragment || has_pronoun && (!follows_general || is_of_its_making))
    }

    /// "This pendant", "the pendant", "der Anhänger". Nouns of the kinds in `also` count too.
    pub fn points_at_a_record(&self, also: &[Cue]) -> bool {
        let reading = self.reading();
        reading.all().any(|at| {
            let mut noun = (at + 1..reading.around(&(at + 1..at + 1), 3).end)
                .take_while(|&at| !reading.is_any(at, &[Cue::Is, Cue::Small]) || reading.is(at, Cue::Records));
            if reading.is_any(at, &[Cue::It, Cue::They]) {
                let has_noun = noun.any(|at| self.is_record_noun(at) || self.statement.is_object_noun(at));
                return has_noun && !reading.is(at + 1, Cue::Is)
                    || reading.tokens.get(at + 1).is_some_and(|next| next.text == "one");
            }
            // "Historically, the pendant"
            let opens =
                at < 2 && reading.is(at, Cue::Small) || at == 2 && reading.is_mark(1, ",") && reading.is(at, Cue::The);
            opens
                && !reading.tongue.is_eastern()
                && noun.any(|at| (self.is_record_noun(at) || reading.is_any(at, also)) && !self.is_plural(at))
        })
    }

    /// "The woman wears…", after a record that tells of one.
    fn opens_with_a_detail(&self) -> bool {
        let reading = self.reading();
        let [one] = self.subjects.of_clauses[0].records[..] else { return false };
        let told = || self.known.entry(one).sources.iter().flat_map(Source::keys).collect_vec();
        reading.is(0, Cue::The)
            && reading.len() > 1
            && (!reading.tokens[1].capital || reading.tongue == Tongue::German)
            && !self.is_plural(1)
            && shared(&reading.keys(1..2), &told()) > 0
    }

    /// "Object", or a word of some record's title.
    fn is_record_noun(&self, at: usize) -> bool {
        let mut keys = self.reading().keys(at..at + 1);
        keys.retain(|key| !key.is_of(Kind::Material) && !key.is_of(Kind::Origin));
        let is_in_title = |which: Which| shared(&keys, &self.known.entry(which).title_keys()) > 0;
        self.reading().is(at, Cue::Records) || !keys.is_empty() && self.known.everything().into_iter().any(is_in_title)
    }

    fn is_plural(&self, at: usize) -> bool {
        let reading = self.reading();
        let has_singular_verb = reading.tokens.get(at + 1).is_some_and(|it| ["is", "was"].contains(&&*it.text));
        reading.tongue == Tongue::English && reading.tokens[at].text.ends_with('s') && !has_singular_verb
    }

    /// Whether it has a name from the title of a collection, or from a provenance.
    fn names_an_owner(&self) -> bool {
        let entries = self.known.view.iter().map(|which| self.known.entry(*which));
        let owners = entries.flat_map(|entry| entry.about(About::Home).chain(entry.about(About::Acquisition)));
        let passages = owners.flat_map(Source::passages).collect_vec();
        let mut names = self.claims.iter().filter(|claim| matches!(claim.value, Value::Name(_)));
        names.any(|name| self.is_in(name, passages.iter().copied()))
    }
}
