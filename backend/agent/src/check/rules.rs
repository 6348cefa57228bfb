//! The rules that go by what a sentence is doing: saying what is there or is shown, offering, or echoing.

use collex_protocol::Part;
use itertools::Itertools;

use super::{
    claims::{self, Claim, Value},
    cue::Cue,
    figures::Amount,
    judge::Judge,
    known::Known,
    lexicon::{Kind, Tongue},
    reading::{Stretch, shared},
    statement::Statement,
    subject::{Subject, Subjects},
    tokens::occurrences,
};

/// Claims that the museum has things for which the lexicon has no word.
pub fn holdings(statement: &Statement, subjects: &Subjects, known: &Known) -> Vec<Claim> {
    let reading = &statement.reading;
    let holding = statement
        .clauses
        .iter()
        .zip(&subjects.of_clauses)
        .filter(|(clause, subject)| subject.is_holding && !reading.has((*clause).clone(), &[Cue::Not]));
    let claim = |(clause, _): (&Stretch, &Subject)| {
        let is_further = reading.has(clause.clone(), &[Cue::Also]) || !known.has_matches;
        let cue = clause.clone().rfind(|&at| reading.is(at, Cue::Holdings));
        let is_identified = |at: usize| {
            statement.is_object_noun(at)
                || reading.is_any(at, &Cue::PLAIN_NOUNS)
                || reading.is_masked(at)
                || statement.handle(at).is_some_and(|part| !matches!(part, Part::Count { .. }))
        };
        if let Some(title) =
            statement.quotations.iter().find(|it| it.may_be_translated && clause.contains(&it.at.start))
        {
            let keys = reading.keys(title.at.clone());
            let is_a_known_title =
                known.everything().iter().any(|which| shared(&keys, &known.entry(*which).title_keys()) > 0);
            let is_unknown = statement.mentions.is_empty() && !is_a_known_title;
            return is_unknown.then(|| Claim::new(statement, title.at.clone(), claims::words(reading, &title.at)));
        }
        // In another language than the catalogue's, an unknown noun may be the translation of a true one.
        let is_comparable =
            known.view.first().map_or(Tongue::English, |which| known.entry(*which).tongue()) == reading.tongue;
        let is_noun = |at: &usize| {
            let is_verb = reading.tongue == Tongue::English
                && ["ed", "ing", "ly"].iter().any(|end| reading.tokens[*at].text.ends_with(end));
            reading.is_unknown(*at) && !is_verb
        };
        let run = match (is_comparable, cue) {
            (true, Some(cue)) if is_further || reading.has(clause.clone(), &[Cue::Ours]) => {
                let is_slight = |at: usize| {
                    reading.is_any(at, &[Cue::Small, Cue::Also, Cue::Only, Cue::Another])
                        || statement.figures.iter().any(|it| it.at.contains(&at))
                        || matches!(statement.handle(at), Some(Part::Count { .. }))
                };
                let start = (cue + 1..clause.end).find(|&at| !is_slight(at)).unwrap_or(clause.end);
                // "A piece of moon rock"
                let of = (start..clause.end)
                    .take(4)
                    .find(|&at| reading.tokens[at].text == "of" && reading.is_any(at - 1, &Cue::PLAIN_NOUNS));
                let start = of
                    .and_then(|of| (of..clause.end).find(|&at| !is_slight(at) && !reading.is(at, Cue::OfThe)))
                    .unwrap_or(start);
                let end = (start..clause.end).find(|&at| {
                    reading.is(at, Cue::Small) && !is_identified(at)
                        || !reading.tokens[at].is_spoken() && statement.handle(at).is_none()
                });
                // "A narwhal tusk is also on display."
                if start == clause.end { clause.start..cue } else { start..end.unwrap_or(clause.end) }
            }
            (true, None) if clause.start == 0 => {
                0..clause.clone().find(|&at| reading.is_mark(at, ":")).unwrap_or(clause.end)
            }
            // "…and a narwhal tusk"
            (true, None)
                if reading.has(clause.start..clause.start + 2, &[Cue::And])
                    && clause.len() <= 5
                    && !reading.has(clause.clone(), &[Cue::Is, Cue::Ours, Cue::It, Cue::They]) =>
            {
                clause.clone()
            }
            (false, Some(_)) if is_further => clause.clone(),
            _ => return None,
        };
        let nouns = run.clone().filter(is_noun).collect_vec();
        let is_checked_otherwise = !is_comparable
            && (reading.concepts(run.clone()).next().is_some() || statement.mentions_in(clause).next().is_some());
        let at = *nouns.first()?..nouns.last()? + 1;
        let keys = nouns.iter().flat_map(|&at| reading.keys(at..at + 1)).collect_vec();
        (!run.clone().any(is_identified) && !is_checked_otherwise && !keys.is_empty())
            .then(|| Claim::new(statement, at, Value::Noun(keys)))
    };
    holding.filter_map(claim).collect()
}

/// The claim that one record shows something for which the lexicon has no word. Any of its words will bear it out.
pub fn depiction(statement: &Statement, subjects: &Subjects, known: &Known) -> Option<Claim> {
    let reading = &statement.reading;
    let verb = reading.all().find(|&at| reading.is(at, Cue::Depicts))?;
    let shown = (verb + 1..reading.len()).find(|&at| !reading.is(at, Cue::Depicts))?..reading.len();
    let keys = reading.keys(shown.clone());
    // "It shows how…" and "it shows signs of age" name no thing.
    let is_vague = ["how", "what", "that", "why"].contains(&reading.tokens[shown.start].text.as_str())
        || reading.has(shown.clone(), &Cue::PLAIN_NOUNS);
    let is_checked_otherwise = reading.concepts(shown.clone()).next().is_some()
        || shown.clone().any(|at| reading.is_masked(at) || statement.handle(at).is_some());
    let noun =
        shown.clone().find(|&at| reading.is_unknown(at) && statement.clause_of(at) == statement.clause_of(verb))?;
    let claim = Claim::new(statement, noun..noun + 1, Value::Noun(keys.clone()));
    let subject = subjects.of(&claim);
    let is_comparable = matches!(subject.records[..], [one] if known.entry(one).tongue() == reading.tongue);
    (subject.is_pointed_at && is_comparable && !keys.is_empty() && !is_vague && !is_checked_otherwise).then_some(claim)
}

impl Judge<'_> {
    /// Whether a value is named without being said of a record or of the holdings.
    pub fn is_exempt(&self, claim: &Claim, subject: &Subject) -> bool {
        let (reading, at) = (self.reading(), &claim.at);
        let clause = self.statement.clause(at.start);
        if self.statement.handle(at.start).is_some() {
            return false;
        }
        if self.is_of_what_was_kept(claim) {
            return true;
        }
        let before = if reading.tongue.is_eastern() { reading.all() } else { 0..at.start };
        let latest = |cues: &[Cue]| before.clone().rfind(|&at| reading.is_any(at, cues));
        // "This bronze plaque"
        let is_pointed_at = (clause.start..at.start)
            .rev()
            .find(|&at| reading.is_any(at, &[Cue::It, Cue::Small, Cue::Offer]))
            .is_some_and(|at| reading.is(at, Cue::It));
        let is_of_a_record = is_pointed_at && !reading.tongue.is_eastern()
            || self.statement.mentions_in(&clause).next().is_some()
            || subject.is_pointed_at
                && (claim.is_about_making()
                    || reading.has(clause.start..at.start, &[Cue::It]) && reading.has(clause.clone(), &[Cue::Is]));
        let is_thing = claim.is_of(Kind::Thing);
        let is_asked = || self.is_in(claim, &self.known.asked);

        // "I searched for bronze", and not "the nearest is a bronze".
        let is_echo = latest(&[Cue::Search]).is_some_and(|cue| {
            let asserts = |at: usize| {
                reading.is_any(at, &[Cue::Is, Cue::Holdings])
                    || reading.is_mark(at, ":")
                    || self.statement.is_mention(at)
            };
            !(cue + 1..at.start).any(asserts)
                && !(reading.tongue.is_eastern()
                    && (is_of_a_record || subject.is_holding && !reading.has(clause.clone(), &[Cue::Search])))
        });
        let is_in_quotes = self.statement.quotations.iter().any(|it| !it.is_italic && it.at.contains(&at.start));
        let is_query = is_in_quotes
            && !is_of_a_record
            && !subject.is_pointed_at
            && (reading.says(&[Cue::Not, Cue::Search])
                || self.claims.iter().any(|it| matches!(it.amount(), Some(Amount::Number(_)))));
        let is_offer = (self.statement.is_question() || latest(&[Cue::Offer]).is_some())
            && !reading.has(clause.clone(), &[Cue::Holdings])
            && !subject.is_holding;
        let is_example = is_offer
            && !is_of_a_record
            && (self.statement.mentions.is_empty()
                || !claim.is_about_making() && claim.amount().is_none() && !reading.is_mark(clause.start, "(,"))
            && !self.is_presupposed(claim);
        let is_likeness = is_thing && reading.has(at.start.saturating_sub(3)..at.start, &[Cue::Alike]);
        let is_chatter = !subject.is_pointed_at
            && !subject.is_holding
            && (subject.records.is_empty() || reading.says(&[Cue::Activity]))
            && !claim.is_about_making();
        let is_heading_number = at.start == 1
            && reading.is_mark(0, "|")
            && reading.is_mark(at.end, "|")
            && !self.statement.mentions.is_empty();
        match (&claim.value, claim.amount()) {
            _ if (is_echo || is_query) && is_asked() => true,
            (_, Some(Amount::Number(number))) => {
                let is_activity = (at.end..(at.end + 3).min(clause.end))
                    .find(|&at| reading.is_any(at, &Cue::PLAIN_NOUNS) || self.statement.is_object_noun(at))
                    .is_some_and(|at| reading.is(at, Cue::Activity))
                    || at.start > 0 && reading.is(at.start - 1, Cue::Activity) && !reading.is_mark(at.start - 1, "|");
                number <= 120.0
                    && (is_activity
                        || is_heading_number
                        || is_offer && !is_of_a_record && number <= 12.0
                        || is_chatter && is_asked())
            }
            (Value::Words(_), _) => is_offer && !reading.says(&[Cue::Says]) && is_in_quotes,
            _ => {
                is_example
                    || is_likeness
                    || is_thing && (is_offer || is_chatter) && !self.is_presupposed(claim)
                    || is_chatter
                        && is_asked()
                        && reading.says(&[Cue::Activity, Cue::Generic])
                        && claim.amount().is_none()
            }
        }
    }

    /// Whether it is a list's name, or a lesson's topic, age or length, in a sentence about that list or lesson.
    fn is_of_what_was_kept(&self, claim: &Claim) -> bool {
        let (reading, clause) = (self.reading(), self.statement.clause(claim.at.start));
        // In "I saved it, and it was made in Rome" a list named "Rome" backs nothing.
        let is_of_a_record = !reading.has(clause.clone(), &[Cue::Keeping])
            && (claim.amount().is_none()
                || reading.has(clause.clone(), &[Cue::It])
                || self.statement.mentions_in(&clause).next().is_some());
        if !reading.says(&[Cue::Keeping]) || is_of_a_record {
            return false;
        }
        let is_beside_the_name = |name: &Stretch| {
            let is_spare = |at: usize| name.contains(&at) || reading.is(at, Cue::Keeping);
            name.start < claim.at.end && claim.at.start < name.end && claim.at.clone().all(is_spare)
        };
        let mut names = self.known.kept_names.iter().flat_map(|name| occurrences(&reading.tokens, name));
        names.any(|name| is_beside_the_name(&name))
            || matches!(claim.amount(), Some(Amount::Number(number) | Amount::Age(number)) if self.known.lesson_numbers.contains(&number))
    }

    /// "Shall I show you the golden crown?" takes it for granted that there is one.
    fn is_presupposed(&self, claim: &Claim) -> bool {
        let reading = self.reading();
        let opening = (0..claim.at.start).rev().take(3).find(|&at| reading.is(at, Cue::Small));
        let noun = (claim.at.start..reading.len())
            .take(3)
            .find(|&at| reading.concepts(at..at + 1).any(|(_, it)| it.kind == Kind::Thing));
        opening.is_some_and(|at| reading.tokens[at].text == "the")
            && noun.is_some_and(|at| !reading.tokens[at].text.ends_with('s'))
    }
}
