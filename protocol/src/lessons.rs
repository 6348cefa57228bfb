//! Lessons and their quizzes.
//!
//! A [`LessonPlan`] is what is stored. It holds references, and no stock wording, so a change of age or language, or a
//! curator's correction, shows at once. A [`ShownLesson`] is a plan as one reader sees it now.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{CollectionName, LessonId, ListId, Part, Picture, PictureHash, RecordRef, Region};

pub const LESSON_AGES: RangeInclusive<u8> = 4..=99;
pub const LESSON_MINUTES: RangeInclusive<u16> = 10..=240;
pub const USUAL_AGE: u8 = 10;
pub const USUAL_MINUTES: u16 = 45;
pub const MAX_LESSON_OBJECTS: usize = 12;
pub const MAX_ACTIVITIES: usize = 12;
pub const MAX_QUIZ_QUESTIONS: usize = 12;
/// In characters: of a topic or an activity's title, and of any other text.
pub const MAX_LESSON_TITLE: usize = 120;
pub const MAX_LESSON_TEXT: usize = 2_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    pub id: LessonId,
    /// Seconds since 1970.
    pub updated: i64,
    pub plan: LessonPlan,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonSummary {
    pub id: LessonId,
    pub topic: String,
    pub age: u8,
    pub minutes: u16,
    /// Seconds since 1970.
    pub updated: i64,
}

/// This JSON is what is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonPlan {
    pub topic: String,
    pub age: u8,
    /// A tag, such as `de`.
    pub language: String,
    /// Where further objects, and the quiz's other pictures, come from. It may have been deleted since.
    pub list: ListId,
    pub introduction: Wording,
    pub objects: Vec<LessonObject>,
    pub activities: Vec<Activity>,
    pub quiz: Vec<QuizQuestion>,
    pub writer: Option<LessonWriter>,
    /// Every record that a model has read for this lesson, and so may have copied from.
    pub read_by_model: Vec<RecordRef>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wording {
    /// The template for the lesson's age and language.
    #[default]
    Stock,
    Teacher(String),
    /// Sentences that passed the check.
    Model(Vec<Part>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonObject {
    pub record: RecordRef,
    /// Chooses its stock questions, which so stay with it when the order changes.
    pub variant: usize,
    /// Told once the class has looked.
    pub story: Wording,
    /// One to look closely by, and one to think about.
    pub questions: [Wording; 2],
}

impl LessonObject {
    pub fn new(record: RecordRef, variant: usize) -> Self {
        Self { record, variant, story: Wording::Stock, questions: Default::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub kind: ActivityKind,
    pub minutes: u16,
    pub title: Wording,
    pub text: Wording,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActivityKind {
    Welcome,
    Look,
    Compare,
    Create,
    Quiz,
    Close,
    /// One that the teacher added.
    Own,
}

impl ActivityKind {
    pub fn name(self) -> &'static str {
        ["welcome", "look", "compare", "create", "quiz", "close", "own"][self as usize]
    }
}

/// The model that last wrote a lesson's text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonWriter {
    pub model: String,
    /// How many of its sentences failed the check, and were left out.
    pub withheld: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuizKind {
    /// Which picture is this detail from?
    Detail,
    OddOneOut,
    DateOrder,
    Who,
    Where,
}

impl QuizKind {
    pub const ALL: [Self; 5] = [Self::Detail, Self::OddOneOut, Self::DateOrder, Self::Who, Self::Where];

    /// As in JSON.
    pub fn name(self) -> &'static str {
        ["detail", "odd_one_out", "date_order", "who", "where"][self as usize]
    }
}

/// It holds no answer: that is worked out from the catalogue each time, and a question that has lost it is not shown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum QuizQuestion {
    /// `pictures` are the first pictures of `records` as they were compared, and the detail is from the one `of`.
    Detail {
        records: Vec<RecordRef>,
        pictures: Vec<PictureHash>,
        of: usize,
        region: Region,
    },
    OddOneOut {
        records: Vec<RecordRef>,
        field: String,
    },
    DateOrder {
        records: Vec<RecordRef>,
    },
    /// The choices are the makers of `records`, and the picture is that of the one `of`.
    Who {
        records: Vec<RecordRef>,
        of: usize,
    },
    Where {
        records: Vec<RecordRef>,
        of: usize,
        field: String,
    },
}

impl QuizQuestion {
    pub fn kind(&self) -> QuizKind {
        match self {
            Self::Detail { .. } => QuizKind::Detail,
            Self::OddOneOut { .. } => QuizKind::OddOneOut,
            Self::DateOrder { .. } => QuizKind::DateOrder,
            Self::Who { .. } => QuizKind::Who,
            Self::Where { .. } => QuizKind::Where,
        }
    }

    /// In the order of the choices.
    pub fn records(&self) -> &[RecordRef] {
        match self {
            Self::Detail { records, .. }
            | Self::OddOneOut { records, .. }
            | Self::DateOrder { records }
            | Self::Who { records, .. }
            | Self::Where { records, .. } => records,
        }
    }
}

impl LessonPlan {
    /// A lesson is as long as its activities, so its timing always adds up.
    pub fn minutes(&self) -> u16 {
        self.activities.iter().fold(0, |sum, activity| sum.saturating_add(activity.minutes))
    }

    /// Every record that the lesson or its quiz shows, each once, the lesson's objects first.
    pub fn records(&self) -> Vec<RecordRef> {
        let mut records: Vec<RecordRef> = vec![];
        let objects = self.objects.iter().map(|object| &object.record);
        for record in objects.chain(self.quiz.iter().flat_map(QuizQuestion::records)) {
            if !records.contains(record) {
                records.push(record.clone());
            }
        }
        records
    }

    pub fn wordings_mut(&mut self) -> impl Iterator<Item = &mut Wording> {
        let of_objects = self.objects.iter_mut().flat_map(|it| it.questions.iter_mut().chain([&mut it.story]));
        let of_activities = self.activities.iter_mut().flat_map(|it| [&mut it.title, &mut it.text]);
        of_objects.chain(of_activities).chain([&mut self.introduction])
    }
}

/// What a new lesson should be.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LessonWish {
    /// What to gather objects on. With `list`, it defaults to the list's title.
    pub topic: Option<String>,
    /// Words to search for, if not the topic's own.
    pub query: Option<String>,
    /// Of the pupils, from 4 to 99; 10 unless given.
    pub age: Option<u8>,
    /// From 10 to 240; 45 unless given.
    pub minutes: Option<u16>,
    /// One of the pages' languages, as a tag.
    pub language: Option<String>,
    /// Gathers from this collection only.
    pub collection: Option<CollectionName>,
    /// Uses the objects of this list, and gathers none.
    pub list: Option<ListId>,
    /// Uses these objects, and gathers none.
    pub records: Vec<RecordRef>,
}

/// What is left out stays as it is. An empty text is left out of the lesson.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LessonChanges {
    pub topic: Option<String>,
    pub age: Option<u8>,
    /// A new length, to which the activities are scaled.
    pub minutes: Option<u16>,
    pub language: Option<String>,
    pub introduction: Option<String>,
    /// All the objects, in their new order.
    pub objects: Option<Vec<LessonObjectChange>>,
    /// All the activities, in their new order.
    pub activities: Option<Vec<ActivityChange>>,
    /// `true` brings back the templates in place of all text.
    pub templates: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonObjectChange {
    #[serde(flatten)]
    pub record: RecordRef,
    pub story: Option<String>,
    /// At most two.
    #[serde(default)]
    pub questions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ActivityChange {
    pub kind: ActivityKind,
    pub minutes: u16,
    pub title: Option<String>,
    pub text: Option<String>,
}

/// A lesson in its own language, with the catalogue's facts as they are now.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShownLesson {
    pub id: LessonId,
    /// Seconds since 1970.
    pub updated: i64,
    pub topic: String,
    pub age: u8,
    /// The sum of the activities' minutes.
    pub minutes: u16,
    pub language: String,
    pub list: ListId,
    pub introduction: String,
    pub objects: Vec<ShownObject>,
    pub activities: Vec<ShownActivity>,
    pub quiz: Vec<ShownQuestion>,
    pub writer: Option<LessonWriter>,
    /// Some sentences are a model's general knowledge, and not from the catalogue. Each ends in an asterisk.
    pub has_general_knowledge: bool,
}

/// A record's picture with what must be printed beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Exhibit {
    #[serde(flatten)]
    pub record: RecordRef,
    pub title: String,
    pub picture: Picture,
    /// The collection, and the record's own credit line and rights.
    pub credit: String,
    pub licence: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShownObject {
    #[serde(flatten)]
    pub exhibit: Exhibit,
    pub identifier: String,
    pub facts: Vec<LessonFact>,
    pub story: String,
    /// Always two. One that the teacher has left out is empty.
    pub questions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonFact {
    pub label: String,
    pub value: String,
    /// How the worksheet asks for it, if it does.
    pub asked: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShownActivity {
    pub kind: ActivityKind,
    pub minutes: u16,
    pub title: String,
    pub text: String,
}

/// A question as a pupil gets it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PosedQuestion {
    pub kind: QuizKind,
    pub prompt: String,
    /// What is looked at. Several are lettered from A.
    pub exhibits: Vec<Exhibit>,
    /// For `detail` and `odd_one_out`, the exhibits' letters.
    pub choices: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShownQuestion {
    #[serde(flatten)]
    pub posed: PosedQuestion,
    /// The position of the one right choice, from 0.
    pub right: usize,
    /// What the catalogue says.
    pub because: String,
    /// For `detail`: the part of the right exhibit's picture that is shown.
    pub detail: Option<Region>,
}
