//! A teacher's changes to a plan.

use collex_protocol::{
    Activity, ActivityChange, ActivityKind, LessonChanges, LessonObject, LessonObjectChange, LessonPlan,
    MAX_ACTIVITIES, MAX_LESSON_OBJECTS, MAX_LESSON_TEXT, MAX_LESSON_TITLE, RecordRef, Wording,
};
use itertools::Itertools;

use super::{LessonError, Materials, Phrasebook, draft, show::Teller};
use crate::quiz::Setter;

/// The plan with all these changes, or an error. It blocks, to read pictures for new questions.
pub fn revise(
    old: &LessonPlan,
    changes: LessonChanges,
    materials: &Materials,
    phrasebook: Phrasebook,
) -> Result<LessonPlan, LessonError> {
    // A form sends every text back. Held against the old plan, those that were left alone stay templates.
    let teller = Teller { plan: old, shelf: &materials.shelf, phrasebook };
    let mut plan = old.clone();
    teller.reword(&mut plan.introduction, changes.introduction.as_ref(), teller.introduction(), MAX_LESSON_TEXT)?;
    if let Some(objects) = changes.objects {
        plan.objects = teller.objects(&objects, materials)?;
    }
    if let Some(activities) = changes.activities {
        if !(1..=MAX_ACTIVITIES).contains(&activities.len()) {
            return Err(LessonError::Invalid(format!("a lesson has from 1 to {MAX_ACTIVITIES} activities")));
        }
        plan.activities = activities.iter().map(|change| teller.changed_activity(change)).try_collect()?;
    }
    if let Some(minutes) = changes.minutes {
        if usize::from(draft::minutes(minutes)?) < plan.activities.len() {
            return Err(LessonError::Invalid("there are more activities than minutes".into()));
        }
        draft::scale(&mut plan.activities, minutes);
    }
    draft::minutes(plan.minutes())?;
    plan.topic = draft::topic(changes.topic.as_ref().unwrap_or(&old.topic))?;
    plan.age = draft::age(changes.age.unwrap_or(old.age))?;
    plan.language = draft::language(changes.language.as_ref().unwrap_or(&old.language))?;

    if changes.templates || plan.language != old.language {
        let own = plan.activities.iter().filter(|it| it.kind == ActivityKind::Own).cloned().collect_vec();
        let outdated = plan.wordings_mut().filter(|it| changes.templates || matches!(it, Wording::Model(_)));
        outdated.for_each(|wording| *wording = Wording::Stock);
        // These have no template to go back to.
        let reset = plan.activities.iter_mut().filter(|it| it.kind == ActivityKind::Own);
        reset.zip(own).for_each(|(activity, own)| *activity = own);
        plan.writer = None;
    }

    // An object may have been removed as unfit for the class, so it leaves the quiz as well.
    let is_kept = |record: &RecordRef| plan.objects.iter().any(|object| object.record == *record);
    let removed = old.objects.iter().map(|object| &object.record).filter(|record| !is_kept(record)).collect_vec();
    if !removed.is_empty() {
        plan.quiz.retain(|question| !question.records().iter().any(|record| removed.contains(&record)));
        Setter::by_chance(materials).without(&removed).fill(&mut plan, old.quiz.len());
    }
    Ok(plan)
}

impl Teller<'_> {
    fn objects(&self, changes: &[LessonObjectChange], materials: &Materials) -> Result<Vec<LessonObject>, LessonError> {
        if changes.is_empty() {
            return Err(LessonError::NoPictures);
        }
        if changes.len() > MAX_LESSON_OBJECTS.max(self.plan.objects.len()) {
            return Err(LessonError::Invalid(format!("a lesson can have at most {MAX_LESSON_OBJECTS} objects")));
        }
        let old = |record: &RecordRef| self.plan.objects.iter().find(|object| object.record == *record);
        let taken = changes.iter().filter_map(|change| old(&change.record)).map(|it| it.variant).collect_vec();
        let mut free = (0..).filter(|variant| !taken.contains(variant));
        let changed = |LessonObjectChange { record, story, questions }: &LessonObjectChange| {
            if !materials.at_hand.contains(record) {
                let RecordRef { collection, id } = record;
                return Err(LessonError::Invalid(format!("there is no record {collection}/{id} with a picture")));
            }
            let new = || LessonObject::new(record.clone(), free.next().unwrap_or_default());
            let mut object = old(record).cloned().unwrap_or_else(new);
            if questions.len() > object.questions.len() {
                return Err(LessonError::Invalid("an object can have at most two questions".into()));
            }
            let (stock_story, stock_questions) = (self.story(&object), self.questions(&object));
            self.reword(&mut object.story, story.as_ref(), stock_story, MAX_LESSON_TEXT)?;
            for ((wording, given), stock) in object.questions.iter_mut().zip(questions).zip(stock_questions) {
                self.reword(wording, Some(given), stock, MAX_LESSON_TEXT)?;
            }
            Ok(object)
        };
        let mut objects: Vec<_> = changes.iter().unique_by(|change| &change.record).map(changed).try_collect()?;
        // The teacher was not shown these, so did not remove them, and a curator may show them again.
        for (at, unseen) in self.plan.objects.iter().enumerate().filter(|(_, object)| self.record(object).is_none()) {
            objects.insert(at.min(objects.len()), unseen.clone());
        }
        Ok(objects)
    }

    fn changed_activity(&self, change: &ActivityChange) -> Result<Activity, LessonError> {
        let &ActivityChange { kind, minutes, .. } = change;
        if minutes == 0 {
            return Err(LessonError::Invalid("an activity must last at least a minute".into()));
        }
        let old = self.plan.activities.iter().find(|old| old.kind == kind && kind != ActivityKind::Own);
        let (mut title, mut text) = old.map(|old| (old.title.clone(), old.text.clone())).unwrap_or_default();
        let [stock_title, stock_text] = self.activity(kind);
        let given_title = change.title.as_ref().filter(|title| !title.trim().is_empty());
        self.reword(&mut title, given_title, stock_title, MAX_LESSON_TITLE)?;
        self.reword(&mut text, change.text.as_ref(), stock_text, MAX_LESSON_TEXT)?;
        Ok(Activity { kind, minutes, title, text })
    }

    fn reword(
        &self,
        wording: &mut Wording,
        given: Option<&String>,
        stock: String,
        longest: usize,
    ) -> Result<(), LessonError> {
        let Some(given) = given else { return Ok(()) };
        let is_given = |text: &str| text.split_whitespace().eq(given.split_whitespace());
        if is_given(&stock) {
            // From a form that was opened before a model wrote, the template is no wish to undo that.
            if matches!(wording, Wording::Teacher(_)) {
                *wording = Wording::Stock;
            }
        } else if !is_given(&self.read(wording, stock)) {
            let text = given.trim().replace(|letter: char| letter.is_control() && letter != '\n', "");
            if text.chars().count() > longest {
                return Err(LessonError::Invalid(format!("one of the texts has more than {longest} characters")));
            }
            *wording = Wording::Teacher(text);
        }
        Ok(())
    }
}
