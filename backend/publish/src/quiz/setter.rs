//! Thinking up questions. They ask about the lesson's own objects; other records at hand only supply wrong choices.

use std::collections::HashMap;

use collex_protocol::{FieldRole, LessonPlan, MAX_QUIZ_QUESTIONS, QuizKind, QuizQuestion, Record, RecordRef, Shelf};
use fastrand::Rng;
use itertools::Itertools;

use super::{
    detail::Mosaic,
    facts,
    settle::{settle, settle_among},
};
use crate::lesson::{LessonError, Materials, first_picture};

const CHOICES: usize = 4;
/// From this cosine on, two pictures look too much alike to be choices for one detail.
const LOOK_ALIKE: f32 = 0.92;

/// Its calls block, to read pictures.
pub struct Setter<'a> {
    materials: &'a Materials,
    at_hand: Vec<&'a Record>,
    mosaics: HashMap<RecordRef, Option<Mosaic>>,
    chance: Rng,
}

impl<'a> Setter<'a> {
    pub fn new(materials: &'a Materials, seed: u64) -> Self {
        let at_hand = materials.at_hand.iter().filter_map(|record| materials.shelf.records.get(record)).collect();
        Self { materials, at_hand, mosaics: HashMap::new(), chance: Rng::with_seed(seed) }
    }

    pub fn by_chance(materials: &'a Materials) -> Self {
        Self::new(materials, fastrand::u64(..))
    }

    pub fn without(mut self, records: &[&RecordRef]) -> Self {
        self.at_hand.retain(|record| !records.contains(&&record.reference()));
        self
    }

    /// Adds questions until there are `count`, or no more can be asked.
    pub fn fill(&mut self, plan: &mut LessonPlan, count: usize) {
        self.drop_unsound(plan);
        while plan.quiz.len() < count && self.add(plan, None).is_ok() {}
    }

    /// Without a kind, it takes the one that the quiz has least of.
    pub fn add(&mut self, plan: &mut LessonPlan, kind: Option<QuizKind>) -> Result<(), LessonError> {
        self.drop_unsound(plan);
        if plan.quiz.len() >= MAX_QUIZ_QUESTIONS {
            return Err(LessonError::Invalid(format!("a quiz can have at most {MAX_QUIZ_QUESTIONS} questions")));
        }
        let question = self.first_of(kind.map_or_else(|| rarest_first(plan), |kind| vec![kind]), plan)?;
        plan.quiz.push(question);
        Ok(())
    }

    /// `at` counts the questions that are shown, from 0. Without a kind, it keeps the kind if it can.
    pub fn replace(&mut self, plan: &mut LessonPlan, at: usize, kind: Option<QuizKind>) -> Result<(), LessonError> {
        self.drop_unsound(plan);
        let old = plan.quiz.get(at).ok_or(LessonError::NoSuchQuestion)?.kind();
        let any = || [old].into_iter().chain(rarest_first(plan)).unique().collect();
        plan.quiz[at] = self.first_of(kind.map_or_else(any, |kind| vec![kind]), plan)?;
        Ok(())
    }

    pub fn remove(&mut self, plan: &mut LessonPlan, at: usize) -> Result<(), LessonError> {
        self.drop_unsound(plan);
        (at < plan.quiz.len()).then(|| drop(plan.quiz.remove(at))).ok_or(LessonError::NoSuchQuestion)
    }

    fn drop_unsound(&self, plan: &mut LessonPlan) {
        plan.quiz.retain(|question| settle(question, &self.materials.shelf).is_some());
    }

    fn first_of(&mut self, kinds: Vec<QuizKind>, plan: &LessonPlan) -> Result<QuizQuestion, LessonError> {
        kinds.into_iter().find_map(|kind| self.invent(kind, plan)).ok_or(LessonError::NoOtherQuestion)
    }

    /// A sound question that the quiz does not have yet, if it can be about an object that it asks least about.
    fn invent(&mut self, kind: QuizKind, plan: &LessonPlan) -> Option<QuizQuestion> {
        let is_taught = |record: &&Record| plan.objects.iter().any(|object| object.record == record.reference());
        let mut all = self.at_hand.clone();
        self.chance.shuffle(&mut all);
        all.sort_by_key(|record| !is_taught(record));
        let asked_about = |record: &&Record| {
            plan.quiz.iter().filter(|question| subject(question) == Some(&record.reference())).count()
        };
        let taught = all.iter().copied().filter(is_taught).sorted_by_key(asked_about).collect_vec();

        let shelf = &self.materials.shelf;
        let is_good = |new: &QuizQuestion| {
            let clashes = |old| repeats(old, new) || answers(old, new, shelf) || answers(new, old, shelf);
            !plan.quiz.iter().any(clashes) && settle(new, shelf).is_some()
        };
        let unasked = taught.iter().copied().filter(|record| {
            !plan.quiz.iter().any(|old| old.kind() == kind && subject(old) == Some(&record.reference()))
        });
        let question = match kind {
            QuizKind::Detail => unasked.filter_map(|record| self.detail(record, &all)).find(is_good),
            QuizKind::OddOneOut => odd_ones_out(&taught, &all).find(is_good),
            QuizKind::DateOrder => date_orders(&taught).find(is_good),
            QuizKind::Who => {
                let who = |records| QuizQuestion::Who { records, of: 0 };
                unasked.map(|record| self.with_choices(record, &all, who)).find(is_good)
            }
            QuizKind::Where => {
                let places = unasked.flat_map(|it| it.fields_of(FieldRole::Place).map(move |field| (it, &field.name)));
                let asked = places.map(|(record, field)| {
                    self.with_choices(record, &all, |records| QuizQuestion::Where {
                        records,
                        of: 0,
                        field: field.clone(),
                    })
                });
                asked.into_iter().find(is_good)
            }
        };
        question.map(|question| self.shuffled(question))
    }

    /// The subject first, and then as many others as leave it the only right choice.
    fn with_choices(
        &self,
        subject: &Record,
        all: &[&Record],
        ask: impl Fn(Vec<RecordRef>) -> QuizQuestion,
    ) -> QuizQuestion {
        let mut chosen = vec![subject];
        for &other in all {
            chosen.push(other);
            if chosen.len() > CHOICES || settle_among(&ask(vec![]), &chosen, &self.materials.shelf).is_none() {
                chosen.pop();
            }
        }
        ask(references(&chosen))
    }

    fn detail(&mut self, subject: &'a Record, all: &[&'a Record]) -> Option<QuizQuestion> {
        for record in all {
            let read = || Mosaic::of(record.pictures.first()?, &self.materials.pictures);
            self.mosaics.entry(record.reference()).or_insert_with(read);
        }
        let mosaic = |record: &Record| self.mosaics.get(&record.reference())?.as_ref();
        let own = mosaic(subject)?;
        let mut details = own.details();
        self.chance.shuffle(&mut details);
        details.into_iter().find_map(|detail| {
            let differs = |other: &&Record| {
                self.materials.looks.likeness(subject, other).is_none_or(|likeness| likeness < LOOK_ALIKE)
                    && mosaic(other).is_some_and(|other| own.is_unlike(detail, other))
            };
            let chosen = [subject].into_iter().chain(all.iter().copied().filter(differs)).take(CHOICES).collect_vec();
            let pictures = chosen.iter().filter_map(|record| first_picture(record)).collect();
            let region = own.region(detail);
            (chosen.len() > 2).then(|| QuizQuestion::Detail { records: references(&chosen), pictures, of: 0, region })
        })
    }

    fn shuffled(&mut self, mut question: QuizQuestion) -> QuizQuestion {
        for one in 1..question.records().len() {
            let other = self.chance.usize(..=one);
            let (records, of) = match &mut question {
                QuizQuestion::Detail { records, pictures, of, .. } => {
                    pictures.swap(one, other);
                    (records, Some(of))
                }
                QuizQuestion::Who { records, of } | QuizQuestion::Where { records, of, .. } => (records, Some(of)),
                QuizQuestion::OddOneOut { records, .. } | QuizQuestion::DateOrder { records } => (records, None),
            };
            records.swap(one, other);
            // The subject begins in first place, so it is never at `one`.
            of.filter(|of| **of == other).into_iter().for_each(|of| *of = one);
        }
        question
    }
}

fn references(records: &[&Record]) -> Vec<RecordRef> {
    records.iter().map(|record| record.reference()).collect()
}

fn rarest_first(plan: &LessonPlan) -> Vec<QuizKind> {
    let asked = |kind: &QuizKind| plan.quiz.iter().filter(|question| question.kind() == *kind).count();
    QuizKind::ALL.into_iter().sorted_by_key(asked).collect()
}

fn subject(question: &QuizQuestion) -> Option<&RecordRef> {
    match question {
        QuizQuestion::Detail { of, .. } | QuizQuestion::Who { of, .. } | QuizQuestion::Where { of, .. } => {
            question.records().get(*of)
        }
        _ => None,
    }
}

/// Whether a pupil would feel asked the same thing again.
fn repeats(old: &QuizQuestion, new: &QuizQuestion) -> bool {
    let shared = old.records().iter().filter(|record| new.records().contains(record)).count();
    match (old, new) {
        (QuizQuestion::OddOneOut { field, .. }, QuizQuestion::OddOneOut { field: other, .. }) => {
            shared > if field == other { 1 } else { 3 }
        }
        (QuizQuestion::DateOrder { .. }, QuizQuestion::DateOrder { .. }) => shared > 1,
        _ => false,
    }
}

/// "Three of these are by Monet" says who made one of them, or who did not.
fn answers(telling: &QuizQuestion, asking: &QuizQuestion, shelf: &Shelf) -> bool {
    let QuizQuestion::OddOneOut { records, field } = telling else { return false };
    let asked = match asking {
        QuizQuestion::Who { .. } => FieldRole::Maker,
        QuizQuestion::Where { .. } => FieldRole::Place,
        _ => return false,
    };
    let subject = subject(asking).filter(|subject| records.contains(subject));
    subject.and_then(|subject| shelf.records.get(subject)?.field(field)).is_some_and(|told| told.role == asked)
}

/// Those with the widest gaps first, where a pupil can reason and need not remember.
fn date_orders(taught: &[&Record]) -> impl Iterator<Item = QuizQuestion> {
    let dated = taught.iter().filter_map(|record| Some((facts::sure_date(record)?.0, record.reference())));
    let threes = dated.sorted_by_key(|(years, _)| years.from).combinations(3);
    let widest = threes.sorted_by_key(|it| (it[0].0.to - it[1].0.from).max(it[1].0.to - it[2].0.from));
    widest.map(|three| QuizQuestion::DateOrder { records: three.into_iter().map(|(_, record)| record).collect() })
}

/// Three records that share a class, with one that does not. A maker, a date or an origin cannot be seen, so for those all
/// four must have been taught.
fn odd_ones_out(taught: &[&Record], all: &[&Record]) -> impl Iterator<Item = QuizQuestion> {
    let fields = taught.iter().flat_map(|record| record.fields.iter().map(move |field| (*record, field)));
    let fields = fields.unique_by(|(record, field)| (&record.collection, &field.name));
    let mut questions = vec![];
    for (record, field) in fields.sorted_by_key(|(record, field)| !record.card_fields.contains(&field.name)) {
        let classed: Vec<(String, &Record)> = if field.role == FieldRole::Date {
            taught.iter().filter_map(|it| Some((facts::century(it)?, *it))).collect()
        } else {
            let is_unseen = matches!(field.role, FieldRole::Maker | FieldRole::Culture | FieldRole::Place);
            let fellows = (if is_unseen { taught } else { all }).iter().filter(|it| it.collection == record.collection);
            fellows.filter_map(|it| Some((facts::class(it, &field.name)?, *it))).collect()
        };
        for value in classed.iter().map(|(value, _)| value).unique() {
            let (alike, others): (Vec<_>, Vec<_>) = classed.iter().partition(|(own, _)| own == value);
            for (three, odd) in alike.chunks_exact(3).cartesian_product(others.iter().take(CHOICES)) {
                let four = three.iter().chain([odd]).map(|(_, record)| *record).collect_vec();
                if four.iter().any(|record| taught.contains(record)) {
                    questions.push(QuizQuestion::OddOneOut { records: references(&four), field: field.name.clone() });
                }
            }
        }
    }
    questions.into_iter()
}
