//! A first plan, and the bounds that every plan keeps to.

use collex_prompts::built_in::Language;
use collex_protocol::{
    Activity, ActivityKind, LESSON_AGES, LESSON_MINUTES, LessonObject, LessonPlan, LessonWish, ListId,
    MAX_LESSON_TITLE, USUAL_AGE, USUAL_MINUTES, Wording,
};
use itertools::Itertools;

use super::{LessonError, Materials};
use crate::quiz::Setter;

/// Each activity with its share of 45 minutes, and the shortest lesson that has room for it.
const COURSE: [(ActivityKind, u16, u16); 6] = [
    (ActivityKind::Welcome, 5, 0),
    (ActivityKind::Look, 15, 0),
    (ActivityKind::Compare, 7, 35),
    (ActivityKind::Create, 10, 25),
    (ActivityKind::Quiz, 5, 0),
    (ActivityKind::Close, 3, 15),
];

/// Which templates a lesson has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Band {
    Young,
    Middle,
    Older,
}

impl Band {
    pub fn of(age: u8) -> Self {
        match age {
            ..8 => Self::Young,
            8..13 => Self::Middle,
            _ => Self::Older,
        }
    }

    pub fn name(self) -> &'static str {
        ["young", "middle", "older"][self as usize]
    }
}

/// A wish that has been checked.
#[derive(Debug, Clone)]
pub struct Brief {
    pub topic: String,
    age: u8,
    minutes: u16,
    language: String,
}

impl Brief {
    pub fn new(wish: &LessonWish) -> Result<Self, LessonError> {
        Ok(Self {
            topic: topic(wish.topic.as_deref().unwrap_or_default())?,
            age: age(wish.age.unwrap_or(USUAL_AGE))?,
            minutes: minutes(wish.minutes.unwrap_or(USUAL_MINUTES))?,
            language: language(wish.language.as_deref().unwrap_or("en"))?,
        })
    }

    /// How many objects a class has the time and patience for.
    pub fn objects(&self) -> usize {
        usize::from(self.minutes / 9).clamp(3, if Band::of(self.age) == Band::Young { 5 } else { 8 })
    }

    /// A plan on the first `objects` at hand. The others serve the quiz. It blocks, to read pictures.
    pub fn draft(self, list: ListId, objects: usize, materials: &Materials) -> LessonPlan {
        let taught = materials.at_hand.iter().take(objects).cloned().enumerate();
        let mut plan = LessonPlan {
            topic: self.topic,
            age: self.age,
            language: self.language,
            list,
            introduction: Wording::Stock,
            objects: taught.map(|(variant, record)| LessonObject::new(record, variant)).collect(),
            activities: vec![],
            quiz: vec![],
            writer: None,
            read_by_model: vec![],
        };
        let questions = if Band::of(self.age) == Band::Young { 4 } else { 6 };
        Setter::by_chance(materials).fill(&mut plan, questions);
        let is_possible = |kind| match kind {
            ActivityKind::Compare => plan.objects.len() > 1,
            ActivityKind::Quiz => !plan.quiz.is_empty(),
            _ => true,
        };
        let course = COURSE.into_iter().filter(|&(kind, _, shortest)| self.minutes >= shortest && is_possible(kind));
        let activity = |(kind, minutes, _)| Activity { kind, minutes, title: Wording::Stock, text: Wording::Stock };
        plan.activities = course.map(activity).collect();
        scale(&mut plan.activities, self.minutes);
        plan
    }
}

/// Shares out exactly `total` minutes in the present proportions. Each activity keeps at least one.
pub fn scale(activities: &mut [Activity], total: u16) {
    let spare = u32::from(total).saturating_sub(activities.len() as u32);
    let are_equal = activities.iter().map(|activity| activity.minutes).all_equal();
    let weight = |activity: &Activity| if are_equal { 1 } else { u32::from(activity.minutes.saturating_sub(1)) };
    let whole = activities.iter().map(weight).sum::<u32>().max(1);
    let (mut reached, mut given) = (0, 0);
    for activity in activities {
        reached += weight(activity);
        let due = (spare * reached + whole / 2) / whole;
        (activity.minutes, given) = (1 + (due - given) as u16, due);
    }
}

pub(super) fn topic(given: &str) -> Result<String, LessonError> {
    let line = given.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|it| !it.is_empty());
    match line.format(" ").to_string() {
        topic if topic.is_empty() => Err(LessonError::NoTopic),
        topic if topic.chars().count() <= MAX_LESSON_TITLE => Ok(topic),
        _ => Err(LessonError::Invalid(format!("a topic can have at most {MAX_LESSON_TITLE} characters"))),
    }
}

pub(super) fn age(age: u8) -> Result<u8, LessonError> {
    let refusal = || format!("the age must be from {} to {}", LESSON_AGES.start(), LESSON_AGES.end());
    Some(age).filter(|age| LESSON_AGES.contains(age)).ok_or_else(|| LessonError::Invalid(refusal()))
}

pub(super) fn minutes(minutes: u16) -> Result<u16, LessonError> {
    let refusal = || format!("a lesson must last from {} to {} minutes", LESSON_MINUTES.start(), LESSON_MINUTES.end());
    Some(minutes).filter(|minutes| LESSON_MINUTES.contains(minutes)).ok_or_else(|| LessonError::Invalid(refusal()))
}

/// Models also write `pt-BR` or `German`.
pub(super) fn language(given: &str) -> Result<String, LessonError> {
    let name = given.trim().split(['-', '_']).next().unwrap_or_default();
    let known = Language::all().find(|it| [it.tag(), it.name()].iter().any(|own| own.eq_ignore_ascii_case(name)));
    known.map(|language| language.tag().to_owned()).ok_or_else(|| {
        LessonError::Invalid(format!("the language must be one of {}", Language::all().map(Language::tag).join(", ")))
    })
}
