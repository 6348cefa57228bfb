//! Which records each clause of a sentence is about.

use collex_protocol::Part;
use itertools::Itertools;

use super::{
    claims::{Claim, MAKING},
    cue::Cue,
    figures::Amount,
    known::{Known, Which},
    lexicon::Kind,
    reading::{Key, Stretch, shared},
    statement::{Mention, Statement},
};

/// What the answer was last about.
#[derive(Debug, Clone, Default)]
pub struct Topic {
    /// What "it" could be.
    pub records: Vec<Which>,
    /// What "they" are; where empty, the records in view.
    pub group: Vec<Which>,
    /// A collection, by its position in [`Known::collections`].
    pub collection: Option<usize>,
    /// The sentence ended with a colon, and things that the museum has will follow.
    pub lists_holdings: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Subject {
    pub records: Vec<Which>,
    /// The claims have to hold for one record of each of these lists.
    pub each_of: Vec<Vec<Which>>,
    /// Collections and counts are evidence too.
    pub is_broad: bool,
    /// The clause says that the museum has something, and names no record.
    pub is_holding: bool,
    /// The sentence itself points at the records, by name or by "it".
    pub is_pointed_at: bool,
}

impl Subject {
    fn pointed_at(records: Vec<Which>) -> Self {
        Self { records, is_pointed_at: true, ..Self::default() }
    }

    fn broad(records: Vec<Which>) -> Self {
        Self { records, is_broad: true, ..Self::default() }
    }
}

pub struct Subjects<'a> {
    statement: &'a Statement,
    /// For each clause, what it is about where it names no record itself.
    pub of_clauses: Vec<Subject>,
    /// The records that the answer last spoke of together.
    pub group: Vec<Which>,
}

impl<'a> Subjects<'a> {
    pub fn new(statement: &'a Statement, known: &Known, topic: &Topic, is_item: bool) -> Self {
        let reading = &statement.reading;
        let of_fields = statement.handles.iter().filter(|part| matches!(part, Part::Field { .. } | Part::Idea { .. }));
        let of_fields = of_fields.filter_map(|part| known.which(part.record()?)).unique().collect_vec();
        let in_collection = |position: usize| {
            let name = &known.handles.collections.all()[position];
            known.everything().into_iter().filter(|which| known.records[*which].0.collection == *name).collect_vec()
        };
        let mut current = match (statement.collections.first(), topic.collection) {
            (None, Some(position)) => Subject::broad(in_collection(position)),
            _ => Subject { is_broad: topic.records.len() != 1, records: topic.records.clone(), ..Subject::default() },
        };
        let (mut of_clauses, mut has_named, mut last) = (vec![], false, None::<&Mention>);
        for (number, clause) in statement.clauses.iter().enumerate() {
            let has = |cues: &[Cue]| reading.has(clause.clone(), cues);
            // "Made in 1890, A is…", and not "12 jugs, among them A".
            let is_counting = statement
                .figures
                .iter()
                .any(|it| clause.contains(&it.at.start) && matches!(it.amount, Amount::Number(_)))
                || clause.clone().any(|at| matches!(statement.handle(at), Some(Part::Count { .. })));
            let first_ahead =
                statement.mentions.iter().find(|mention| mention.at.start >= clause.start && !mention.aside);
            let first_ahead =
                first_ahead.filter(|it| !is_counting && !(clause.end..it.at.start).any(|at| reading.is_mark(at, ";")));
            let is_field = |at: usize| matches!(statement.handle(at), Some(Part::Field { .. } | Part::Idea { .. }));
            let goes_by_fields = clause.clone().any(is_field) || !is_counting && !of_fields.is_empty();
            let is_it = has(&[Cue::It]) && !has(&[Cue::They]) && !(has(&[Cue::Holdings]) && has(&[Cue::Collections]));
            let collection = statement.collections.iter().find(|(at, _)| clause.contains(&at.start));
            let is_listed = topic.lists_holdings && is_item && number == 0 && statement.mentions.is_empty();
            let is_of_one = has_named || current.records.len() == 1;
            let is_holding = has(&[Cue::Holdings])
                && (!is_of_one || has(&[Cue::Ours, Cue::Also]) && !is_it && !has(&MAKING) && !has(&[Cue::Acquired]));
            if is_listed || is_holding && (!is_it || !is_of_one) {
                let records = collection.map_or_else(|| known.everything(), |(_, position)| in_collection(*position));
                current = Subject { is_holding: true, ..Subject::broad(records) };
            } else if has(&[Cue::All])
                || has(&[Cue::They]) && !is_of_one
                || has(&[Cue::They]) && number == 0 && topic.group.len() > 1
            {
                let named = statement
                    .mentions
                    .iter()
                    .filter(|it| it.at.start < clause.start)
                    .map(|it| it.records.clone())
                    .collect_vec();
                let before = if topic.group.len() > 1 { &topic.group } else { &known.view };
                let lists = if named.len() > 1 { named } else { before.iter().map(|which| vec![*which]).collect() };
                // "Both" need not be all eight in view.
                let is_each = has(&[Cue::All])
                    && !(is_of_one && lists.len() != 2 && topic.group.len() < 2)
                    && (!reading.tongue.is_eastern() || lists.len() < 4);
                if has(&[Cue::They]) || is_each || !is_of_one {
                    let records = lists.concat();
                    current = if is_each {
                        Subject { each_of: lists, ..Subject::pointed_at(records) }
                    } else {
                        Subject::broad(records)
                    };
                }
            } else if has_named { // It stays with the record named before.
            } else if let Some(mention) = first_ahead.filter(|_| !is_it) {
                current = Subject::pointed_at(statement.group_of(mention).concat());
            } else if let Some((_, position)) =
                collection.filter(|_| !is_it && (number == 0 || !is_of_one) && !goes_by_fields)
            {
                current = Subject::broad(in_collection(*position));
            } else if goes_by_fields && !(is_it && is_of_one) {
                current = Subject::pointed_at(of_fields.clone());
            } else if reading.has(clause.start..clause.start + 4, &[Cue::Another, Cue::Oldest, Cue::Newest])
                && !is_it
                && !(is_of_one && number > 0)
            {
                current = Subject::broad(known.view.clone());
            } else if let Some(records) = described(statement, known, clause, &current.records, is_it) {
                current = Subject { is_pointed_at: records.len() == 1 || is_it, records, ..Subject::default() };
            } else if is_it && !current.is_holding && topic.collection.is_none() {
                current = Subject::pointed_at(current.records);
            }
            // A bracket or a "which" after a record is about that record.
            let beside = last.filter(|last| last.at.end == clause.start);
            of_clauses.push(match beside {
                Some(last) if reading.is_mark(clause.start, "(") => Subject::pointed_at(last.records.clone()),
                Some(last)
                    if !reading.has(clause.start..clause.start + 2, &[Cue::And, Cue::It])
                        && current.each_of.is_empty()
                        && !current.is_holding =>
                {
                    Subject::pointed_at(last.records.iter().chain(&current.records).copied().unique().collect())
                }
                _ => current.clone(),
            });
            if let Some(main) = statement.mentions_in(clause).find(|mention| !mention.aside) {
                (current, has_named) = (Subject::pointed_at(statement.group_of(main).concat()), true);
            }
            last = statement.mentions_in(clause).next_back().or(last);
        }
        Self { statement, of_clauses, group: topic.group.clone() }
    }

    pub fn of(&self, claim: &Claim) -> Subject {
        let (statement, at) = (self.statement, &claim.at);
        let clause = statement.clause(at.start);
        let before = statement.mentions_in(&clause).rfind(|mention| mention.at.start < at.start);
        let after = statement.mentions_in(&clause).find(|mention| mention.at.start >= at.end);
        let own = &self.of_clauses[statement.clause_of(at.start)];
        let is_it = statement.reading.has(clause.start..at.start, &[Cue::It]);
        let is_apart = |mention: &&Mention| {
            own.is_holding && (at.end..mention.at.start).any(|at| statement.reading.is(at, Cue::Alike))
        };
        let attributive = after.filter(|mention| mention.at.start == at.end);
        let Some(mention) =
            attributive.or(before).or(after
                .filter(|it| !(it.aside || is_apart(it) || is_it && own.is_pointed_at && it.at.start > at.end + 3)))
        else {
            return own.clone();
        };
        let each_of = if attributive.is_some() { vec![mention.records.clone()] } else { statement.group_of(mention) };
        // "A, like B, is…" and "A is like B in its date" are about A.
        let main =
            statement.mentions_in(&clause).find(|it| !it.aside).filter(|_| mention.aside && attributive.is_none());
        let records = each_of.concat().into_iter().chain(main.into_iter().flat_map(|it| it.records.clone())).collect();
        Subject {
            each_of: if main.is_some() || each_of.len() == 1 { vec![] } else { each_of },
            ..Subject::pointed_at(records)
        }
    }
}

impl Statement {
    /// The records of each mention in its list.
    fn group_of(&self, mention: &Mention) -> Vec<Vec<Which>> {
        self.mentions.iter().filter(|other| other.group == mention.group).map(|other| other.records.clone()).collect()
    }
}

/// The records that the opening words of a clause describe, as "the lion pendant" does.
pub fn described(
    statement: &Statement,
    known: &Known,
    clause: &Stretch,
    current: &[Which],
    is_it: bool,
) -> Option<Vec<Which>> {
    let reading = &statement.reading;
    let is_verb = |at: usize| {
        reading.is_any(at, &[Cue::Is, Cue::Acquired, Cue::SizeWord, Cue::Holdings, Cue::Says, Cue::Not])
            || reading.is_any(at, &MAKING)
    };
    let reach = reading.around(&(clause.start..clause.start), 6).end.min(clause.end);
    let end = (clause.start..reach)
        .find(|&at| is_verb(at) || at > clause.start && reading.is_any(at - 1, &Cue::PLAIN_NOUNS))
        .unwrap_or(reach);
    // "This lion", and not "it shows a lion".
    let pronoun = (clause.start..end).find(|&at| reading.is(at, Cue::It));
    if current.len() == 1
        && is_it
        && !pronoun.is_some_and(|at| statement.is_object_noun(at + 1) || reading.is(at + 1, Cue::Counter))
    {
        return None;
    }
    let mut keys = reading.keys(clause.start..end);
    keys.retain(|key| !key.is_of(Kind::Material) && !key.is_of(Kind::Origin));
    best_fitting(known, &keys, current)
}

/// The records whose titles have most of these words; the current one is kept where it fits as well.
pub fn best_fitting(known: &Known, keys: &[Key], current: &[Which]) -> Option<Vec<Which>> {
    let fit = |which: &Which| shared(keys, &known.entry(*which).title_keys());
    let mut best =
        known.everything().into_iter().filter(|which| !keys.is_empty() && fit(which) > 0).max_set_by_key(fit);
    let most = fit(best.first()?);
    if best.iter().any(|which| current.contains(which)) {
        best.retain(|which| current.contains(which));
    } else if let [one] = current {
        let told = known.entry(*one).sources.iter().flat_map(|source| source.keys()).collect_vec();
        if shared(keys, &told) >= most {
            best.retain({
                let is_unique = best.len() == 1;
                move |_| is_unique
            });
            best.push(*one);
        }
    }
    Some(best)
}
