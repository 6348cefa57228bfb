//! A plan in words: its references looked up, and templates wherever no one has written anything.

use collex_protocol::{
    Activity, ActivityKind, Lesson, LessonObject, LessonPlan, Part, QuizQuestion, Record, Shelf, ShownActivity,
    ShownLesson, ShownObject, Wording,
};
use itertools::Itertools;

use super::{
    Phrasebook, Speech,
    draft::Band,
    label::{exhibit, label, story},
};
use crate::quiz::pose;

/// How many stock questions of each sort an age has.
const VARIANTS: usize = 5;

/// An object that is not on the shelf is left out, and so is a question without exactly one right choice.
pub fn show(Lesson { id, updated, plan }: &Lesson, shelf: &Shelf, phrasebook: Phrasebook) -> ShownLesson {
    let teller = Teller { plan, shelf, phrasebook };
    let objects = plan.objects.iter().filter_map(|object| Some((object, teller.record(object)?))).collect_vec();
    let fellows = objects.iter().map(|(_, record)| record).collect_vec();
    let object = |(object, record): &(&LessonObject, Record)| {
        let asked_of_it = plan.quiz.iter().filter(|question| question.records().contains(&object.record));
        let quizzed = asked_of_it.filter_map(|question| match question {
            QuizQuestion::OddOneOut { field, .. } | QuizQuestion::Where { field, .. } => Some(field.as_str()),
            _ => None,
        });
        let questions = object.questions.iter().zip(teller.questions(object));
        Some(ShownObject {
            exhibit: exhibit(record, shelf)?,
            identifier: record.identifier().to_owned(),
            facts: label(record, &fellows, &quizzed.collect_vec(), teller.speech()),
            story: teller.read(&object.story, teller.story(object)),
            questions: questions.map(|(wording, stock)| teller.read(wording, stock)).collect(),
        })
    };
    let activity = |Activity { kind, minutes, title, text }: &Activity| {
        let [stock_title, stock_text] = teller.activity(*kind);
        let (title, text) = (teller.read(title, stock_title), teller.read(text, stock_text));
        ShownActivity { kind: *kind, minutes: *minutes, title, text }
    };
    let is_general = |wording: &mut Wording| matches!(wording, Wording::Model(parts) if parts.iter().any(|part| matches!(part, Part::General { .. })));
    let has_general_knowledge = plan.clone().wordings_mut().any(is_general);
    ShownLesson {
        id: id.clone(),
        updated: *updated,
        topic: plan.topic.clone(),
        age: plan.age,
        minutes: plan.minutes(),
        language: plan.language.clone(),
        list: plan.list.clone(),
        introduction: teller.read(&plan.introduction, teller.introduction()),
        objects: objects.iter().filter_map(object).collect(),
        activities: plan.activities.iter().map(activity).collect(),
        quiz: plan.quiz.iter().filter_map(|question| pose(question, shelf, &plan.language, phrasebook)).collect(),
        writer: plan.writer.clone(),
        has_general_knowledge,
    }
}

/// Knows the template for each text of a plan.
pub(super) struct Teller<'a> {
    pub plan: &'a LessonPlan,
    pub shelf: &'a Shelf,
    pub phrasebook: Phrasebook,
}

impl Teller<'_> {
    fn speech(&self) -> Speech<'_> {
        Speech { language: &self.plan.language, phrasebook: self.phrasebook }
    }

    pub(super) fn record(&self, object: &LessonObject) -> Option<Record> {
        Some(self.shelf.records.get(&object.record)?.clone().in_language(&self.plan.language))
    }

    fn template(&self, name: &str) -> String {
        let id = format!("lesson-{}-{name}", Band::of(self.plan.age).name());
        self.speech().say(&id, &[("topic", &self.plan.topic)])
    }

    pub fn introduction(&self) -> String {
        self.template("introduction")
    }

    pub fn story(&self, object: &LessonObject) -> String {
        self.record(object).map(|record| story(&record)).unwrap_or_default()
    }

    /// A second round of objects pairs the questions differently.
    pub fn questions(&self, &LessonObject { variant, .. }: &LessonObject) -> [String; 2] {
        [("see", variant), ("think", variant + variant / VARIANTS)]
            .map(|(sort, variant)| self.template(&format!("{sort}-{}", variant % VARIANTS + 1)))
    }

    /// Its title and its text.
    pub fn activity(&self, kind: ActivityKind) -> [String; 2] {
        let text = match kind {
            ActivityKind::Own => String::new(),
            ActivityKind::Quiz => self.speech().say("lesson-do-quiz", &[]),
            _ => self.template(kind.name()),
        };
        [self.speech().say(&format!("lesson-activity-{}", kind.name()), &[]), text]
    }

    pub fn read(&self, wording: &Wording, stock: String) -> String {
        let parts = match wording {
            Wording::Stock => return stock,
            Wording::Teacher(text) => return text.clone(),
            Wording::Model(parts) => parts,
        };
        // Models add emphasis even when asked for plain text.
        let plain = |markdown: &str| markdown.replace(['*', '`'], "");
        let read = |part: &Part| match part {
            Part::Text { text } => Some(plain(text)),
            Part::General { text } => Some(format!("{}*", plain(text).trim_end())),
            _ => part.read_in(self.shelf, &self.plan.language),
        };
        // With a gap, what is left could say something else.
        let whole: Option<String> = parts.iter().map(read).collect();
        whole.map_or(stock, |text| text.split_whitespace().join(" "))
    }
}
